//! How the game is started.

use crate::assets::{FloorNumber, Problem, Problems};
use crate::chance::Seed;
use crate::lab::{Outfit, OutfitError};
use crate::profile::{Refusal, SetupError};
use crate::raid::RaidError;
use std::net::SocketAddr;
use std::path::PathBuf;

/// What the window opens on.
#[derive(Clone, Debug, Default, PartialEq)]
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

/// Start from the default, which is the first floor with a fresh seed, and set what differs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Practice {
    pub floor: FloorNumber,
    pub seed: Option<Seed>,
    /// The defense session, from 1.
    pub session: Option<u32>,
    pub outfit: Outfit,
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
    #[error(transparent)]
    Outfit(Box<OutfitError>),
    #[error("{0}")]
    Unknown(String),
    #[error("{0}")]
    Network(String),
}

impl From<Problem> for LaunchError {
    fn from(problem: Problem) -> Self {
        Self::Files(problem.into())
    }
}
