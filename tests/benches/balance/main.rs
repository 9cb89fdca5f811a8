//! The balance check: the bot plays with human limits, and each result is compared with its target.

mod aims;
mod boons;
mod figure;
mod hold_out;
mod party;
mod stealth;
mod trials;
mod weapons;

use base::{chance::Seed, FloorNumber};
use clap::{value_parser, Parser, ValueEnum};
use figure::Table;
use shadow_raiders::Project;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use trials::{BenchResult, Trials};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Floors,
    Fort,
    HoldOut,
    Stealth,
    Weapons,

    Party,
    Boons,
    Novice,
    Expert,
}

/// Exits with 1 if an aim is missed.
#[derive(Parser)]
struct Gate {
    /// Measure only these
    parts: Vec<Part>,
    /// Judge this assets folder, given from the project's root
    #[arg(long, value_name = "DIR", default_value = "data")]
    data: PathBuf,
    /// Raid only this floor in `floors`; repeat it for more
    #[arg(long, value_name = "F")]
    floor: Vec<FloorNumber>,
    /// Campaigns for each figure
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(2..=10_000))]
    campaigns: u64,
    /// Raids for each figure
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(2..=100_000))]
    raids: u64,
    /// Play 2 campaigns and 16 raids for each figure, for a quick look while tuning. A miss then does not fail.
    #[arg(long, conflicts_with_all = ["campaigns", "raids"])]
    coarse: bool,
    /// The first seed. Try another to see whether a tuning holds on raids that it was not tuned on
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

impl Gate {
    /// Returns how many aims were missed.
    fn run(&self) -> BenchResult<u32> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut project = Project::at(&root);
        project.data = root.join(&self.data);
        let (campaigns, raids) = if self.coarse {
            (2, 16)
        } else {
            (self.campaigns, self.raids)
        };
        let mut trials = Trials::new(project, campaigns, raids)?;
        trials.simulation.seed = Seed(self.seed.into());
        let wants = |part| self.parts.contains(&part) || self.parts.is_empty();
        let (mut table, mut appendix) = (Table::begin(), Vec::new());
        if [
            Part::Floors,
            Part::Fort,
            Part::HoldOut,
            Part::Stealth,
            Part::Weapons,
            Part::Party,
            Part::Boons,
        ]
        .into_iter()
        .any(wants)
        {
            let casual = trials.with_skill("casual", "normal")?;
            let campaigns = casual.campaigns()?;
            aims::campaign(&casual, &campaigns, &mut table);
            if wants(Part::Floors) {
                appendix = aims::floors(&casual, &campaigns, &self.floor, &mut table)?;
            }
            let parts = [Part::Fort, Part::HoldOut, Part::Stealth, Part::Party]
                .into_iter()
                .zip([aims::fort, hold_out::judge, stealth::judge, party::judge]);
            for (_, judge) in parts.filter(|(part, _)| wants(*part)) {
                judge(&casual, &campaigns, &mut table)?;
            }
            if wants(Part::Weapons) {
                appendix.extend(weapons::compare(&casual, &campaigns)?);
            }
            if wants(Part::Boons) {
                appendix.extend(boons::judge(&casual, &campaigns, &mut table)?);
            }
        }
        if wants(Part::Novice) {
            aims::novice(&trials, &mut table)?;
        }
        if wants(Part::Expert) {
            aims::expert(&trials, &mut table)?;
        }
        println!("\n{}", appendix.join("\n"));
        Ok(table.misses)
    }
}

fn main() -> ExitCode {
    let gate = Gate::parse();
    match gate.run() {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(misses) if gate.coarse => {
            eprintln!("Aims missed: {misses}. With so few raids, that may be noise.");
            return ExitCode::SUCCESS;
        }
        Ok(misses) => eprintln!("Aims missed: {misses}"),
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}
