//! Mods: how their files combine, which files are refused, and what a campaign keeps.

mod campaign;
mod examples;
mod installed;
mod layers;
mod zips;

use assets::{mods::Mod, Assets, EnemyDef};
use shadow_raiders::testing::{project, repository, shipped};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A folder to write mods in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a mod's folder, with a plain manifest unless `files` has one.
    pub fn write(&self, name: &str, files: &[(&str, &str)]) -> PathBuf {
        let manifest = format!("name = \"{name}\"\nversion = \"1.0.0\"\n");
        for (file, text) in [("mod.toml", manifest.as_str())].iter().chain(files) {
            let path = self.path(name).join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        self.path(name)
    }

    fn make(&self, name: &str, files: &[(&str, &str)]) -> Mod {
        Mod::open(&self.write(name, files)).unwrap()
    }
}

pub fn example_path(name: &str) -> PathBuf {
    repository().join("examples/mods").join(name)
}

fn example(name: &str) -> Mod {
    Mod::open(&example_path(name)).unwrap()
}

fn load(mods: &[&Mod]) -> Result<Assets, String> {
    let project = project().with_mods(mods.iter().map(|&it| it.clone()).collect());
    project.load_assets().map_err(|it| it.to_string())
}

fn enemy<'a>(assets: &'a Assets, id: &str) -> &'a EnemyDef {
    &assets.enemies[&id.into()]
}

fn refusal(path: &Path) -> String {
    Mod::open(path).unwrap_err().to_string()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|it| text.contains(it)),
        "{parts:?} in {text}"
    );
}
