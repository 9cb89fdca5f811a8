//! Everything that the game reads from the assets folder and the mods, loaded in one step.

use super::live_files::LiveFiles;
use crate::ui::Art;
use assets::text::Languages;
use base::files::{Layers, Problem, Problems};
use session::mods::check_floors;
use shadow_raiders::Project;
use view::Sounds;

pub(super) struct Content {
    pub files: LiveFiles,
    pub art: Art,
    pub sounds: Sounds,
    pub languages: Languages,
    /// Those of the game's own translations, which do not stop it.
    pub text_problems: Vec<Problem>,
}

/// The art and sounds in use, and where they came from. Most mods have none, and checking them is slow.
pub(super) struct Media {
    pub layers: Layers,
    pub art: Art,
    pub sounds: Sounds,
}

impl Content {
    pub fn load(project: &Project, in_use: Option<&Media>) -> Result<Self, Problems> {
        let (files, layers) = (LiveFiles::watch(project)?, project.layers());
        check_floors(project, &files.assets)?;
        let (languages, problems) = Languages::load(&layers);
        let is_in_mod = |it: &Problem| layers.mods.iter().any(|folder| it.file.starts_with(folder));
        let (in_mods, text_problems) = problems.into_iter().partition(is_in_mod);
        Problems::check_empty(in_mods)?;
        let unchanged = |folder| in_use.filter(|it| it.layers.each(folder) == layers.each(folder));
        Ok(Self {
            art: unchanged("art").map_or_else(|| Art::load(&layers), |it| Ok(it.art.clone()))?,
            sounds: unchanged("sound")
                .map_or_else(|| Sounds::load(&layers), |it| Ok(it.sounds.clone()))?,
            files,
            languages,
            text_problems,
        })
    }
}
