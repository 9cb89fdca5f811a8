//! The raid that the command line's practice flags ask for.

use super::{LaunchError, Practice};
use crate::assets::{name_of, Assets, Problems};
use crate::project::Project;
use crate::raid::{read_layout, RaidSetup};
use std::path::PathBuf;
use std::sync::Arc;

impl Practice {
    /// Also gives the scene to play it in.
    pub(super) fn set_up(
        &self,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<(RaidSetup, PathBuf), LaunchError> {
        let mut scene = project.raid_scene();
        let mut setup = RaidSetup::practice(assets, self.floor, self.seed)?;
        let (mut room, mut own_scene) = (self.room.clone(), self.scene.clone());
        if let Some(file) = &self.scene {
            let layout = read_layout(&project.data, file, self.floor, assets)?;
            // A mistake is refused here, though the floor be generated: the designer is looking.
            Problems::unless_none(layout.problems(file))?;
            if layout.is_a_room() {
                (room, own_scene) = (Some(name_of(file)), None);
            } else if layout.is_hand_made() {
                setup = layout.into_setup(file, assets, setup.warren.seed)?;
            }
        }
        if let Some(name) = room {
            setup = RaidSetup::in_room(assets, &name, self.floor, self.seed)
                .map_err(LaunchError::Unknown)?;
        }
        let dressed = self.outfit.put_on(&mut setup, project, assets);
        dressed.map_err(|error| LaunchError::Outfit(error.into()))?;
        setup.session = self.session.unwrap_or(setup.session);
        let boons: Result<_, _> = self.boons.iter().map(|it| assets.find_boon(it)).collect();
        setup.boons = boons.map_err(LaunchError::Unknown)?;
        setup.ability = self
            .ability
            .as_deref()
            .map(|it| assets.find_ability(it))
            .transpose()
            .map_err(LaunchError::Unknown)?;
        if self.is_sandbox {
            (scene, setup) = (project.sandbox_scene(), setup.into_sandbox());
        }
        if let Some(name) = &self.enemy {
            setup.post_in_chamber(
                assets.find_enemy(name).map_err(LaunchError::Unknown)?,
                assets,
            );
        }
        Ok((setup, own_scene.unwrap_or(scene)))
    }
}
