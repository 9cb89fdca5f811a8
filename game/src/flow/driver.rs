//! Who has a raid's controls.

use super::LaunchError;
use crate::assets::Problem;
use crate::profile::RaidSetup;
use std::path::Path;

pub(super) enum Driver {
    Player,
}

impl Driver {
    pub fn bot(_: &RaidSetup) -> Self {
        Self::Player
    }

    pub fn replay(file: &Path) -> Result<(RaidSetup, Self), LaunchError> {
        Err(Problem::in_file(file, "cannot be shown by this build").into())
    }
}
