//! Test helpers that several crates share. They do not depend on the game.

mod hostile;
mod wire;

pub use hostile::{hostile_variants, pointers};
pub use wire::{Conditions, Wire};

use std::{fs, path::Path};
use walkdir::WalkDir;

/// A property test runner that generates the same cases every time. `PROPTEST_CASES` overrides the count.
pub fn seeded(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let asked = std::env::var("PROPTEST_CASES").ok();
    let cases = asked.and_then(|it| it.parse().ok()).unwrap_or(cases);
    let config = Config {
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::with_cases(cases)
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Copies a file, or a folder with all that it holds.
pub fn copy_tree(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
        let mut copy = to.to_owned();
        copy.extend(entry.path().strip_prefix(from).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy).unwrap(),
            false => drop(fs::copy(entry.path(), copy).unwrap()),
        }
    }
}

/// A figure of this process's memory, such as `VmRSS:`, where the system reports it.
pub fn megabytes(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
