//! The state of one actor's rules: their cooldowns, their dice, and what is left of this tick's limits.

use crate::{world::World, DT};
use assets::Origin;
use base::chance::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RuleState {
    /// Each rule that has fired, and how many seconds ago.
    fired: Vec<(Origin, usize, f32)>,
    /// `None` for a creature's shot.
    dice: Option<Dice>,
    #[serde(skip)]
    left: Limits,
}

#[derive(Clone, Copy, Debug, Default)]
struct Limits {
    depth: usize,
    outcomes: usize,
    actors: usize,
}

impl RuleState {
    pub fn new(dice: Dice) -> Self {
        Self {
            dice: Some(dice),
            ..Default::default()
        }
    }

    /// The state for a creature's shot. Its rules are few and fixed, so they need no limits.
    pub fn unlimited() -> Self {
        let left = Limits {
            depth: usize::MAX,
            outcomes: usize::MAX,
            actors: usize::MAX,
        };
        Self {
            left,
            ..Default::default()
        }
    }

    /// Advances the cooldowns by a tick, and renews the limits.
    pub fn begin_tick(&mut self, world: &World) {
        self.fired.iter_mut().for_each(|it| it.2 += DT);
        self.renew_limits(world);
    }

    pub fn renew_limits(&mut self, world: &World) {
        let (limits, alive) = (&world.config().effects, world.board.effects_alive);
        self.left = Limits {
            depth: limits.most_depth as usize,
            outcomes: limits.most_in_a_tick as usize,
            actors: limits.most_alive.saturating_sub(alive) as usize,
        };
    }

    pub(crate) fn allows(&self, depth: usize) -> bool {
        depth < self.left.depth && self.left.outcomes > 0
    }

    /// Counts one outcome against this tick's limit. Returns false if the limit is used up.
    pub(crate) fn spend(&mut self) -> bool {
        take_one(&mut self.left.outcomes)
    }

    pub(crate) fn spend_spawn(&mut self) -> bool {
        self.spend() && take_one(&mut self.left.actors)
    }

    /// `None` for a creature's shot.
    pub(crate) fn dice(&mut self) -> Option<&mut Dice> {
        self.dice.as_mut()
    }

    pub(crate) fn chance(&mut self, chance: f32) -> bool {
        self.dice.as_mut().is_some_and(|dice| dice.chance(chance))
    }

    /// Seconds since a rule fired; `None` if it never has.
    pub(crate) fn since(&self, origin: &Origin, rule: usize) -> Option<f32> {
        self.fired
            .iter()
            .find(|it| it.1 == rule && it.0 == *origin)
            .map(|it| it.2)
    }

    pub(crate) fn record_firing(&mut self, origin: &Origin, rule: usize) {
        match self
            .fired
            .iter_mut()
            .find(|it| it.1 == rule && it.0 == *origin)
        {
            Some(it) => it.2 = 0.0,
            None => self.fired.push((origin.clone(), rule, 0.0)),
        }
    }
}

fn take_one(left: &mut usize) -> bool {
    left.checked_sub(1).map(|less| *left = less).is_some()
}
