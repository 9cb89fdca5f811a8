//! The command line, run as users' scripts run it: exit status, standard output and standard error.

mod floors;
mod install;
mod lan;
mod limits;
mod mods;
mod pack;
mod raids;
mod released;
mod testing;
mod tuning;
mod usage;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use test_support::copy_tree;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A user with a home folder of their own and no display.
struct User {
    home: TempDir,
    /// The working directory. It starts as the checkout.
    folder: PathBuf,
    program: PathBuf,
}

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
    wants_json: bool,
}

impl User {
    fn new() -> Self {
        Self {
            home: TempDir::with_prefix("maison é ").unwrap(),
            folder: repository(),
            program: env!("CARGO_BIN_EXE_shadow-raiders").into(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// `line` is split at spaces, and a word that starts with `~/` lies in the home folder.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        let expand = |word: &str| {
            word.strip_prefix("~/")
                .map_or(word.into(), |it| self.path(it))
        };
        command
            .args(line.split_whitespace().map(expand))
            .current_dir(&self.folder)
            .env("HOME", self.home.path())
            .env("XDG_CACHE_HOME", self.path("cache"))
            .env("XDG_DATA_HOME", self.path("share"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::null());
        command
    }

    fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        Ran {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
            wants_json: line.contains("--json"),
        }
    }

    /// Copies the shipped assets to `~/mod`, with the line that sets each key replaced.
    fn make_mod(&self, edits: &[(&str, &str)]) {
        copy_tree(&repository().join("data"), &self.path("mod"));
        for (file, new) in edits {
            let file = self.path("mod").join(file);
            let key = new.split_inclusive('=').next().unwrap();
            let text = fs::read_to_string(&file).unwrap();
            let old = text.lines().find(|line| line.starts_with(key)).unwrap();
            fs::write(&file, text.replacen(old, new, 1)).unwrap();
        }
    }
}

impl Ran {
    #[track_caller]
    fn ends_with(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    /// Passes only where standard output is one JSON value and nothing else.
    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.ends_with(0).out).unwrap()
    }

    #[track_caller]
    fn refuses_with(self, words: &str) {
        let ran = self.ends_with(1);
        assert!(ran.err.contains(words), "{}\n{}", ran.out, ran.err);
        if ran.wants_json {
            let refusal: Value = serde_json::from_str(&ran.out).unwrap();
            assert!(
                refusal["error"].as_str().unwrap().contains(words),
                "{refusal}"
            );
        } else {
            assert_eq!(ran.out, "");
        }
    }
}
