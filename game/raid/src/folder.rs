//! Reads a whole assets folder. This is not in `assets`, because drawn rooms are scenes that use this crate's scripts.

use crate::{project::Project, scene::read_rooms};
use assets::mods::{check_order, name_own_files};
use assets::{AssetSources, Assets};
use base::files::{Layers, Problems};
use std::path::Path;

fn read_layers(layers: &Layers) -> Result<AssetSources, Problems> {
    let mut sources = AssetSources::read_texts(layers)?;
    sources.files.extend(read_rooms(layers)?);
    Ok(sources)
}

/// Reads every asset under `folder`.
pub fn read_sources(folder: &Path) -> Result<AssetSources, Problems> {
    read_layers(&folder.into())
}

/// Reads and checks every asset under `folder`.
pub fn load_assets(folder: &Path) -> Result<Assets, Problems> {
    read_sources(folder)?.check()
}

impl Project {
    /// Reads the assets and the mods' changes to them.
    pub fn read_sources(&self) -> Result<AssetSources, Problems> {
        check_order(&self.mods)?;
        Ok(AssetSources {
            mods: self.mods.iter().map(|it| it.manifest.label()).collect(),
            ..read_layers(&self.layers())?
        })
    }

    pub fn load_assets(&self) -> Result<Assets, Problems> {
        let assets = self.read_sources().and_then(|it| it.check());
        assets.map_err(|it| name_own_files(&self.mods, it))
    }
}
