//! The host's jitter buffer for one guest: validates intents on arrival, and hands out one per tick.

use crate::profile::Settings;
use base::grid::Vec2;
use shadow_raiders::{Intent, TICKS_PER_SECOND};
use std::collections::VecDeque;

/// What each seat does in one tick. The bot plays a seat that has `None`.
pub type SeatIntents = [Option<Intent>; shadow_raiders::Seat::ALL.len()];

/// The last steering is repeated for up to this many ticks without an intent. After that the raider stops.
const LONGEST_GAP: u32 = TICKS_PER_SECOND / 4;
/// Intents that stay queued for this many ticks only add latency, so the queue is trimmed this often.
const TRIM_EVERY: u32 = TICKS_PER_SECOND;
const MOST_WAITING: usize = TICKS_PER_SECOND as usize;

/// Drops vectors that are not finite or are absurdly large.
pub fn sanitize_intent(intent: Intent) -> Intent {
    let is_somewhere = |it: &Vec2| it.is_finite() && it.abs().max_element() <= 1e6;
    Intent {
        steer: Some(intent.steer).filter(is_somewhere).unwrap_or_default(),
        tap: intent.tap.filter(is_somewhere),
        ability: intent.ability.filter(is_somewhere),
        ..intent
    }
}

#[derive(Default)]
pub(super) struct IntentBuffer {
    /// Each intent, with the number of received intents that were merged into it.
    waiting: VecDeque<(Intent, usize)>,
    held: Intent,
    gap: u32,
    /// The shortest that the queue has been since the last trim.
    least_spare: Option<usize>,
    pub received: u32,
    pub ticks: u32,
}

impl IntentBuffer {
    /// Keeps only what a player's own controls and settings could have asked for.
    pub fn push(&mut self, intent: Intent) {
        let intent = Intent {
            cheat: None,
            assists: Settings::clamp_assists(intent.assists),
            ..sanitize_intent(intent)
        };
        self.waiting.push_back((intent, 1));
        self.received = self.received.saturating_add(1);
        if self.waiting.len() > MOST_WAITING {
            self.merge_the_oldest();
        }
    }

    /// The intent for the next tick, and how many received intents it consumed.
    pub fn take(&mut self) -> (Intent, usize) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TRIM_EVERY) {
            (1..self.least_spare.take().unwrap_or(0)).for_each(|_| self.merge_the_oldest());
        }
        let next = self.waiting.pop_front();
        let spare = self.waiting.len();
        self.least_spare = Some(self.least_spare.map_or(spare, |it| it.min(spare)));
        match next {
            Some((intent, _)) => (self.held, self.gap) = (intent.held(), 0),
            None if self.gap < LONGEST_GAP => self.gap += 1,
            None => self.held.steer = Vec2::ZERO,
        }
        next.unwrap_or((self.held, 0))
    }

    /// Merges the two oldest intents, keeping the button presses of both.
    fn merge_the_oldest(&mut self) {
        if let [earlier, later, ..] = self.waiting.make_contiguous() {
            *later = (later.0.with_presses_of(earlier.0), later.1 + earlier.1);
            self.waiting.pop_front();
        }
    }
}
