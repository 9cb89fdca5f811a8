//! Seeded random numbers. Each purpose has its own stream, so extra rolls for one purpose do not affect another.

use super::seed::Seed;
use crate::floor_number::FloorNumber;
use crate::range::{NumberRange, WholeRange};
use rand::{seq::SliceRandom, Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Rooms and rock, for one attempt at a floor.
    Layout(u32),
    /// The rooms' contents, for one attempt at a floor.
    Contents(u32),
    /// One actor's behaviour.
    Actor(u32),
    /// One actor's drops. They are separate from its behaviour, so that resuming a raid cannot reroll them.
    Drops(u32),
    /// The mobs of one packet of a hold-out.
    Waves(u32),
    /// The trader's stock after this many wins.
    Trader(u32),
    /// The bot's random choices.
    Bot,
    /// Visuals and audio, which never affect the rules.
    Looks(u32),
    /// The boons that one seat is offered.
    Offers(u32),
    /// Chance rolls in one seat's rules.
    Rules(u32),
    /// Chance rolls in the rules of one creature or zone.
    Affixes(u32),
    /// Which guards an oath makes elites.
    Oaths,
    /// The extra guards that are added for one seat.
    Reinforcements(u32),
    /// The random choices of the bot in an ally's seat.
    Ally(u32),
    /// Which goals a floor deals.
    Goals,
    /// Lamps, patrol routes and ways round, for one attempt at a floor.
    Stealth(u32),
}

impl Stream {
    fn number(self) -> u64 {
        let (purpose, index) = match self {
            Self::Layout(index) => (0, index),
            Self::Contents(index) => (1, index),
            Self::Actor(index) => (2, index),
            Self::Drops(index) => (3, index),
            Self::Waves(index) => (4, index),
            Self::Trader(index) => (5, index),
            Self::Bot => (6, 0),
            Self::Looks(index) => (7, index),
            Self::Offers(index) => (8, index),
            Self::Rules(index) => (9, index),
            Self::Affixes(index) => (10, index),
            Self::Oaths => (11, 0),
            Self::Reinforcements(index) => (12, index),
            Self::Ally(index) => (13, index),
            Self::Goals => (14, 0),
            Self::Stealth(index) => (15, index),
        };
        (purpose << 32) | u64::from(index)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice(ChaCha8Rng);

impl Default for Dice {
    fn default() -> Self {
        Self(ChaCha8Rng::from_seed(Default::default()))
    }
}

impl Dice {
    pub fn new(seed: Seed, floor: FloorNumber, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        key[8..12].copy_from_slice(&floor.biome.to_le_bytes());
        key[12..16].copy_from_slice(&floor.floor.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream.number());
        Self(rng)
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        self.0.gen()
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.unit() < chance
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.0.gen() {
            1.0
        } else {
            -1.0
        }
    }

    pub fn angle(&mut self) -> f32 {
        self.between(-std::f32::consts::PI, std::f32::consts::PI)
    }

    pub fn between(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * self.unit()
    }

    pub fn number(&mut self, range: NumberRange) -> f32 {
        self.between(range.min, range.max)
    }

    /// Both ends included; `min` where the range is empty.
    pub fn integer(&mut self, min: i32, max: i32) -> i32 {
        self.0.gen_range(min..=max.max(min))
    }

    pub fn whole(&mut self, range: WholeRange) -> u32 {
        self.0.gen_range(range.min..=range.max.max(range.min))
    }

    /// `amount` rounded down or up, so that it is right on average.
    pub fn round(&mut self, amount: f32) -> u32 {
        (amount + self.unit()) as u32
    }

    /// A roll of `range` multiplied by `worth`, and at least 1.
    pub fn amount(&mut self, range: WholeRange, worth: f32) -> u32 {
        let rolled = self.whole(range) as f32;
        self.round(rolled * worth).max(1)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.choose(&mut self.0)
    }

    pub fn pick_weighted<'a, T>(
        &mut self,
        choices: &'a [T],
        weight: impl Fn(&T) -> f32,
    ) -> Option<&'a T> {
        choices.choose_weighted(&mut self.0, weight).ok()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
