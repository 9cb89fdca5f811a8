//! How the game is started.

use assets::Assets;
use base::files::{name_of, Problem, Problems};
use base::{chance::Seed, FloorNumber};
use session::profile::Refusal;
use shadow_raiders::{read_layout, Project, RaidError, RaidSetup, SetupError};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

/// What the window opens on.
#[derive(Clone, Default)]
pub enum Launch {
    #[default]
    Title,
    /// Straight into a raid that leaves the profile alone.
    Practice(Practice),
    /// Shows a recording.
    Replay(PathBuf),
    /// Opens the camp to guests at this address. A practice raid begins once they fill its party.
    Host(SocketAddr, Option<Practice>),
    /// Joins the host at this address.
    Join(SocketAddr),
}

type PutOn = dyn Fn(&mut RaidSetup, &Project, &Arc<Assets>) -> Result<(), String>;

/// Start from the default, which is the first floor with a fresh seed, and set what differs.
#[derive(Clone, Default)]
pub struct Practice {
    pub floor: FloorNumber,
    pub seed: Option<Seed>,
    /// The defense session, from 1.
    pub session: Option<u32>,
    /// Changes the gear, fort and session that the raider starts with.
    pub outfit: Option<Arc<PutOn>>,
    /// The names of the boons to begin with, and of an ability in place of the weapon's.
    pub boons: Vec<String>,
    pub ability: Option<String>,
    pub is_sandbox: bool,
    /// The bot plays.
    pub is_autoplay: bool,
    /// Another scene than the stock one, as the editor's Play asks for.
    pub scene: Option<PathBuf>,
    /// The name of a drawn room to begin at.
    pub room: Option<String>,
    /// The name of a creature or a boss that waits by the pad of the sandbox.
    pub enemy: Option<String>,
    /// Raiders beside the player. Bots keep their seats until people join.
    pub allies: u32,
}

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
            setup = RaidSetup::in_room(assets, &name, self.floor, self.seed)?;
        }
        if let Some(put_on) = &self.outfit {
            put_on(&mut setup, project, assets)?;
        }
        setup.session = self.session.unwrap_or(setup.session);
        let boons: Result<_, String> = self.boons.iter().map(|it| assets.find_boon(it)).collect();
        setup.boons = boons?;
        setup.ability = self
            .ability
            .as_deref()
            .map(|it| assets.find_ability(it))
            .transpose()?;
        if self.is_sandbox {
            (scene, setup) = (project.sandbox_scene(), setup.into_sandbox());
        }
        if let Some(name) = &self.enemy {
            setup.post_in_chamber(assets.find_enemy(name)?, assets);
        }
        Ok((setup, own_scene.unwrap_or(scene)))
    }
}

/// Why a raid, or the game, could not start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Files(#[from] Problems),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Raid(#[from] RaidError),
    #[error("{0}")]
    Other(String),
}

impl From<String> for LaunchError {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<Problem> for LaunchError {
    fn from(problem: Problem) -> Self {
        Self::Files(problem.into())
    }
}
