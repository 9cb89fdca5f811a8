//! Reads a whole assets folder. This is not in `assets`, because drawn rooms are scenes that use this crate's scripts.

use crate::{project::Project, scene::read_rooms};
use assets::{AssetSources, Assets};
use base::files::Problems;
use std::path::Path;

/// Reads every asset under `folder`.
pub fn read_sources(folder: &Path) -> Result<AssetSources, Problems> {
    let mut sources = AssetSources::read_texts(folder)?;
    sources.files.extend(read_rooms(folder)?);
    Ok(sources)
}

/// Reads and checks every asset under `folder`.
pub fn load_assets(folder: &Path) -> Result<Assets, Problems> {
    read_sources(folder)?.check()
}

impl Project {
    pub fn load_assets(&self) -> Result<Assets, Problems> {
        load_assets(&self.data)
    }
}
