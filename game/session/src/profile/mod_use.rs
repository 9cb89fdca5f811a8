//! Which mods a campaign has been played with.

use assets::mods::ModLabel;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ModUse {
    /// The mods that were on during any raid. One that was only tried in the menu is not among them.
    played: Vec<ModLabel>,
    /// The mods of the assets that the campaign was last fitted to.
    current: Vec<ModLabel>,
}

impl ModUse {
    pub fn new(current: &[ModLabel]) -> Self {
        Self {
            played: Vec::new(),
            current: current.to_vec(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn note_raid(&mut self) {
        self.played.retain(|it| !it.is_among(&self.current));
        self.played.extend(self.current.iter().cloned());
    }

    /// The mods that the campaign was played with, and that are not on now.
    pub fn missing(&self) -> Vec<ModLabel> {
        self.played
            .iter()
            .filter(|it| !it.is_among(&self.current))
            .cloned()
            .collect()
    }

    /// Whether `mods` are the current ones in the same order, whatever their versions.
    pub fn has_same(&self, mods: &[ModLabel]) -> bool {
        self.current
            .iter()
            .map(ModLabel::id)
            .eq(mods.iter().map(ModLabel::id))
    }

    /// Moves to other mods, and returns those that are missing only now.
    pub fn refit(&mut self, mods: &[ModLabel]) -> Vec<ModLabel> {
        let before = std::mem::replace(&mut self.current, mods.to_vec());
        self.missing()
            .into_iter()
            .filter(|it| it.is_among(&before))
            .collect()
    }
}
