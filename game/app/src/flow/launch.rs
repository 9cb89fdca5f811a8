//! How the game is started.

use assets::Assets;
use base::files::{name_of, Problem, Problems};
use base::{chance::Seed, FloorNumber};
use session::profile::Refusal;
use shadow_raiders::{read_layout, Project, RaidError, RaidSetup, SetupError};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

/// What the game shows first.
#[derive(Clone, Default)]
pub enum Launch {
    #[default]
    Title,
    /// Starts a raid at once. The profile is not changed.
    Practice(Practice),
    /// Shows a recording. With a tick, it begins paused there.
    Replay(PathBuf, Option<u32>),
    /// Hosts a game at this address. The practice raid, if any, starts when guests have filled its party.
    Host(SocketAddr, Option<Practice>),
    /// Joins a host.
    Join(session::lan::Ticket),
}

type SetupHook = dyn Fn(&mut RaidSetup, &Project, &Arc<Assets>) -> Result<(), String>;

/// Options for a practice raid. The default is the first floor with a random seed.
#[derive(Clone, Default)]
pub struct Practice {
    pub floor: FloorNumber,
    pub seed: Option<Seed>,
    /// The defense session, from 1.
    pub session: Option<u32>,
    /// Changes the gear, fort and session that the raider starts with.
    pub outfit: Option<Arc<SetupHook>>,
    /// The names of the starting boons, and of an ability that replaces the weapon's.
    pub boons: Vec<String>,
    pub ability: Option<String>,
    /// The names of goals that replace the floor's own.
    pub goals: Vec<String>,
    pub is_sandbox: bool,
    /// The bot plays.
    pub is_autoplay: bool,
    /// A scene to use instead of the default. The editor's Play button sets this.
    pub scene: Option<PathBuf>,
    /// The name of a hand-drawn room to start in.
    pub room: Option<String>,
    /// The name of a creature or a boss to place by the sandbox's extraction pad.
    pub enemy: Option<String>,
    /// The number of raiders besides the player. Bots play those seats until people join.
    pub allies: u32,
}

impl Practice {
    /// Returns the raid's setup and the scene to play it in.
    pub(super) fn set_up(
        &self,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<(RaidSetup, PathBuf), LaunchError> {
        let mut scene = project.raid_scene();
        let mut setup = RaidSetup::practice(assets, self.floor, self.seed)?;
        let (mut room, mut own_scene) = (self.room.clone(), self.scene.clone());
        if !self.goals.is_empty() && self.scene.is_none() && self.room.is_none() {
            setup = RaidSetup::for_goals(assets, &self.goals, self.floor, self.seed)?;
        }
        if let Some(file) = &self.scene {
            let layout = read_layout(&project.layers(), file, self.floor, assets)?;
            // Report the scene's mistakes even if the floor is generated, because a designer is testing it.
            Problems::check_empty(layout.problems(file))?;
            if layout.is_a_room() {
                (room, own_scene) = (Some(name_of(file)), None);
            } else if layout.is_hand_made() {
                setup = layout.into_setup(file, assets, setup.warren.seed)?;
            }
        }
        if let Some(name) = room {
            setup = RaidSetup::in_room(assets, &name, self.floor, self.seed)?;
        }
        if !self.goals.is_empty() {
            setup.warren.goals = self
                .goals
                .iter()
                .map(|it| assets.find_goal(it))
                .collect::<Result<_, _>>()?;
        }
        if let Some(apply) = &self.outfit {
            apply(&mut setup, project, assets)?;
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
