//! Who has a raid's controls, and the recording of what they do with them.

use crate::assets::Assets;
use crate::input::Intent;
use crate::lab::{Bot, Divergence, Playback, Policy, Recording, Step};
use crate::profile::RaidSetup;
use crate::raid::{Raid, Seat};
use crate::ui::Replaying;
use std::sync::Arc;

/// What a raid is begun from.
pub(super) enum Plan {
    Play(RaidSetup),
    Autoplay(RaidSetup),
    Replay(Box<Recording>),
}

enum Hands {
    Player,
    Bot(Box<Bot>),
    Replay {
        playback: Box<Playback>,
        last_tick: u32,
        has_drifted: bool,
    },
}

pub(super) struct Driver {
    hands: Hands,
    /// `None` for a replay, and once it has been taken.
    recording: Option<Recording>,
}

impl Driver {
    pub fn player(assets: &Assets, setup: &RaidSetup) -> Self {
        Self {
            hands: Hands::Player,
            recording: Some(Recording::start(assets, setup)),
        }
    }

    pub fn bot(assets: &Assets, setup: &RaidSetup) -> Self {
        Self {
            hands: Hands::Bot(Box::new(Bot::new(Policy::Sneak, &setup.warren))),
            ..Self::player(assets, setup)
        }
    }

    pub fn replay(playback: Playback, ticks: usize) -> Self {
        let first_tick = playback.setup().delta.as_ref().map_or(0, |it| it.ticks);
        let hands = Hands::Replay {
            playback: Box::new(playback),
            last_tick: first_tick.saturating_add(ticks as u32),
            has_drifted: false,
        };
        Self {
            hands,
            recording: None,
        }
    }

    pub fn is_player(&self) -> bool {
        matches!(self.hands, Hands::Player)
    }

    pub fn replaying(&self, speed: u32) -> Option<Replaying> {
        match self.hands {
            Hands::Replay { last_tick, .. } => Some(Replaying { last_tick, speed }),
            _ => None,
        }
    }

    /// What the next tick is given, when the player's devices ask for `asked`.
    /// `None` where a recording has run out.
    pub fn step(&mut self, raid: &Raid, asked: Intent) -> Option<Step> {
        let intent = match &mut self.hands {
            Hands::Player => asked,
            Hands::Bot(bot) => Intent {
                cheat: asked.cheat,
                ..bot.intent(raid)
            },
            Hands::Replay { playback, .. } => return playback.step(),
        };
        self.recording
            .iter_mut()
            .for_each(|it| it.note_intent(intent));
        Some(Step {
            intent,
            retune: None,
        })
    }

    /// What a replay's allies do in the step that was given last.
    pub fn allies(&self) -> &[(Seat, Intent)] {
        match &self.hands {
            Hands::Replay { playback, .. } => playback.allies(),
            _ => &[],
        }
    }

    /// After that tick. Returns, once, where a replay stopped matching.
    pub fn note_result(&mut self, raid: &Raid) -> Option<Divergence> {
        self.recording
            .iter_mut()
            .for_each(|it| it.note_result(raid));
        let Hands::Replay {
            playback,
            has_drifted,
            ..
        } = &mut self.hands
        else {
            return None;
        };
        let divergence = playback.check(raid)?.clone();
        (!std::mem::replace(has_drifted, true)).then_some(divergence)
    }

    /// Returns whether the raid is to take the new tuning. A replay keeps its own.
    pub fn note_retune(&mut self, assets: &Arc<Assets>) -> bool {
        let recording = self.recording.as_mut();
        recording.map(|it| it.note_retune(assets)).is_some()
    }

    /// `None` where not a tick was played.
    pub fn take_recording(&mut self) -> Option<Recording> {
        self.recording.take().filter(|it| it.ticks() > 0)
    }
}
