//! Supplies a raid's intents from players, bots or a replay, and records them.

use super::viewer::Viewer;
use assets::Assets;
use base::grid::Vec2;
use session::bot::{Bot, Policy};
use session::lan::SeatIntents;
use session::replay::{Divergence, Recording, Step};
use shadow_raiders::{Intent, Raid, RaidSetup, Raider, Seat};
use std::sync::Arc;

/// A bot that is not in a fight waits once it is this many pixels north of every human player.
const MAX_BOT_LEAD: f32 = 300.0;

/// How a raid is played, with the data needed to start it.
pub(super) enum RaidSource {
    Play(RaidSetup),
    Autoplay(RaidSetup),
    Replay(Box<Recording>),
    /// Another machine's raid, seen from this seat.
    Visit(RaidSetup, Seat),
}

enum InputSource {
    Player,
    Bot,
    Replay(Box<Viewer>),
}

pub(super) struct Driver {
    source: InputSource,
    /// A seat's bot is created the first time that the seat has no human input.
    bots: [Option<Box<Bot>>; Seat::ALL.len()],
    /// `None` for a replay, and after `take_recording`.
    recording: Option<Recording>,
}

impl Driver {
    pub fn player(assets: &Assets, setup: &RaidSetup) -> Self {
        Self {
            source: InputSource::Player,
            bots: Default::default(),
            recording: Some(Recording::start(assets, setup)),
        }
    }

    pub fn bot(assets: &Assets, setup: &RaidSetup) -> Self {
        Self {
            source: InputSource::Bot,
            ..Self::player(assets, setup)
        }
    }

    pub fn replay(viewer: Viewer) -> Self {
        Self {
            source: InputSource::Replay(viewer.into()),
            bots: Default::default(),
            recording: None,
        }
    }

    pub fn is_player(&self) -> bool {
        matches!(self.source, InputSource::Player)
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        match &self.source {
            InputSource::Replay(viewer) => Some(viewer),
            _ => None,
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match &mut self.source {
            InputSource::Replay(viewer) => Some(viewer),
            _ => None,
        }
    }

    /// Builds the next tick's input. Bots play the seats that have no entry in `orders`. `None` when a replay ends.
    pub fn step(&mut self, raid: &Raid, mut orders: SeatIntents) -> Option<Step> {
        let cheat = orders[Seat::Host as usize].and_then(|it| it.cheat);
        match &mut self.source {
            InputSource::Player => {}
            InputSource::Bot => orders[Seat::Host as usize] = None,
            InputSource::Replay(viewer) => return viewer.playback.step(),
        }
        let mut intents = Vec::new();
        for raider in raid.raiders() {
            let seat = raider.seat;
            let intent = orders[seat as usize].unwrap_or_else(|| {
                let bot = self.bots[seat as usize]
                    .get_or_insert_with(|| Bot::in_seat(seat, Policy::Sneak, raid.warren()).into());
                let intent = bot.intent(raid);
                Intent {
                    steer: if should_wait(raider, raid, &orders) {
                        Vec2::ZERO
                    } else {
                        intent.steer
                    },
                    cheat: cheat.filter(|_| seat == Seat::Host),
                    ..intent
                }
            });
            self.recording
                .iter_mut()
                .for_each(|it| it.record_intent(seat, intent));
            intents.push(intent);
        }
        Some(Step {
            intents,
            retune: None,
        })
    }

    /// Call after each tick. Returns the divergence the first time that a replay differs from its recording.
    pub fn record_result(&mut self, raid: &Raid) -> Option<Divergence> {
        self.recording
            .iter_mut()
            .for_each(|it| it.record_result(raid));
        self.viewer_mut()?.new_divergence(raid)
    }

    /// Returns whether the raid should use the new assets. A replay keeps the assets that it was recorded with.
    pub fn record_retune(&mut self, assets: &Arc<Assets>) -> bool {
        let recording = self.recording.as_mut();
        recording.map(|it| it.record_retune(assets)).is_some()
    }

    /// Returns `None` if no tick was played.
    pub fn take_recording(&mut self) -> Option<Recording> {
        self.recording.take().filter(|it| it.ticks() > 0)
    }
}

/// Keeps a bot near the human players. Otherwise it would finish the floor alone.
fn should_wait(bot: &Raider, raid: &Raid, orders: &SeatIntents) -> bool {
    let people = raid
        .raiders()
        .filter(|it| orders[it.seat as usize].is_some());
    let foremost = people.map(|it| it.body.at.y).reduce(f32::min);
    let is_calm =
        !bot.is_hunted && raid.boss().is_none() && raid.raiders().all(|it| it.body.is_alive());
    is_calm && foremost.is_some_and(|it| it - bot.body.at.y > MAX_BOT_LEAD)
}
