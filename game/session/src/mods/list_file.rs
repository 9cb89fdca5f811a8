//! `mods.toml`: the order of the installed mods, and which of them are on.

use base::files::{disk, Problem, Source};
use serde::{Deserialize, Serialize};
use std::path::Path;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ListFile {
    version: u32,
    #[serde(default, rename = "mod")]
    mods: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    /// The name of a zip or a folder in the folder of mods.
    pub file: String,
    pub on: bool,
}

/// A file that does not exist lists nothing.
pub(super) fn read(path: &Path) -> Result<Vec<Entry>, Problem> {
    if !disk::exists(path) {
        return Ok(Vec::new());
    }
    match Source::read(path)?.parse_toml()? {
        ListFile {
            version: VERSION,
            mods,
        } => Ok(mods),
        ListFile { version, .. } => {
            let message =
                format!("has version {version}, and this release reads version {VERSION}");
            Err(Problem::in_file(path, message))
        }
    }
}

pub(super) fn write(path: &Path, mods: Vec<Entry>) -> Result<(), Problem> {
    let text = toml::to_string(&ListFile {
        version: VERSION,
        mods,
    });
    Source::new(path, &text.expect("the list has only plain keys")).save()
}
