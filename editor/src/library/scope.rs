//! Where edits are written: into the open mod, and as differences where an asset has values below it.

use base::files::Problem;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Debug, Default)]
pub struct Scope {
    /// The open mod's folder. Nothing outside it may be written.
    pub mod_folder: Option<PathBuf>,
    /// By the path of the asset's document.
    pub patches: BTreeMap<PathBuf, Patch>,
}

/// A file that states how an asset differs from `below`. It need not exist yet.
#[derive(Debug)]
pub struct Patch {
    pub file: PathBuf,
    pub below: Value,
}

impl Scope {
    pub fn check_writable(&self, path: &Path) -> Result<(), Problem> {
        match self
            .mod_folder
            .as_ref()
            .is_none_or(|it| path.starts_with(it))
        {
            true => Ok(()),
            false => Err(Problem::in_file(
                path,
                "is not part of the open mod; close the mod to change it",
            )),
        }
    }
}
