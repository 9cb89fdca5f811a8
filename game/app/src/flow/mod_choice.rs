//! Which mods are loaded: the installed ones that are on, and then those from the command line.

use super::content::{Content, Media};
use crate::ui::{brief, Screens};
use assets::{say, text::Phrase};
use base::files::Problems;
use session::mods::{load_without_broken, LeftOff, Loaded, ModList};
use shadow_raiders::Project;
use std::path::Path;

pub(super) struct ModChoice {
    pub installed: ModList,
    /// The project as it was launched, with the mods from the command line.
    pub launched: Project,
    /// Practice from the command line runs without the installed mods, as the other commands do.
    pub uses_installed: bool,
    /// The broken mods that the player has been told of.
    told: Vec<LeftOff>,
}

impl ModChoice {
    pub fn new(launched: Project, profile: &Path) -> Self {
        Self {
            installed: ModList::read(profile),
            launched,
            uses_installed: false,
            told: Vec::new(),
        }
    }

    /// Makes the next load use the installed mods, and reports trouble with their list.
    pub fn use_installed(&mut self, screens: &mut Screens) {
        self.uses_installed = true;
        let damage = self
            .installed
            .damage
            .iter()
            .map(|it| say!("mods-list-damaged", cause = Phrase::verbatim(it)));
        let mut lines = Vec::from_iter(damage);
        match self.installed.recover() {
            Ok(has_recovered) => lines.extend(has_recovered.then(|| say!("mods-crashed"))),
            Err(problem) => lines.extend([say!("mods-crashed"), Phrase::verbatim(problem)]),
        }
        screens.alert(say!("mods-all-off"), lines);
    }

    /// Returns the project with the mods that work, and its content.
    pub fn load(
        &mut self,
        in_use: Option<&Media>,
        screens: &mut Screens,
    ) -> Result<(Project, Content), Problems> {
        let load = |it: &Project| Content::load(it, in_use);
        let Loaded {
            project,
            content,
            left_off,
        } = match self.uses_installed {
            true => self.installed.guarded(|it| it.load(&self.launched, load))?,
            false => load_without_broken(self.launched.clone(), load)?,
        };
        let news = left_off.iter().filter(|it| !self.told.contains(it));
        self.report(&Vec::from_iter(news.cloned()), screens);
        self.told = left_off;
        Ok((project, content))
    }

    pub fn report(&self, left_off: &[LeftOff], screens: &mut Screens) {
        let line = |it: &LeftOff| {
            let installed = self
                .installed
                .mods
                .iter()
                .find(|other| other.path == it.source);
            let name = installed.map_or(it.source.display().to_string(), |it| it.title());
            let cause = brief(it.problems.0.first()?, it.source.parent()?);
            Some(say!(
                "mods-left-off-line",
                name = Phrase::verbatim(name),
                cause = cause
            ))
        };
        screens.alert(
            say!("mods-left-off-title"),
            left_off.iter().filter_map(line).collect(),
        );
    }
}
