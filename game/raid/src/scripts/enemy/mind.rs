//! Gives a creature's turn to the first of its behaviours that applies.
//!
//! Its tests are in `tests/minds.rs`.

use super::{errands::Activity, notice::Thing, reaction::Pursuit, Enemy};
use crate::model::{Timer, MAX_OVERLOOKED};
use crate::{actor::Tick, world::RaiderInfo};
use assets::{Behaviour, Situation};
use base::grid::Vec2;
use serde::{Deserialize, Serialize};

/// Behaviours are named by their index in `EnemyDef::behaviours`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Mind {
    /// The behaviour that had the last turn.
    pub following: Option<usize>,
    /// The reaction that is under way.
    pub pursuit: Option<Pursuit>,
    /// The reactions that cannot begin until their timers run out.
    resting: Vec<(usize, Timer)>,
    /// The things that a reaction does not notice until their timers run out, oldest first.
    overlooked: Vec<(usize, Thing, Timer)>,
}

impl Mind {
    fn tick_timers(&mut self) {
        self.resting.retain_mut(|it| !it.1.tick());
        self.overlooked.retain_mut(|it| !it.2.tick());
    }

    pub fn rest(&mut self, behaviour: usize, seconds: f32) {
        self.resting.push((behaviour, Timer(seconds)));
    }

    pub fn is_resting(&self, behaviour: usize) -> bool {
        self.resting.iter().any(|it| it.0 == behaviour)
    }

    pub fn overlook(&mut self, behaviour: usize, thing: Thing, seconds: f32) {
        if self.overlooked.len() >= MAX_OVERLOOKED {
            self.overlooked.remove(0);
        }
        self.overlooked.push((behaviour, thing, Timer(seconds)));
    }

    pub fn overlooks(&self, behaviour: usize, thing: Thing) -> bool {
        self.overlooked
            .iter()
            .any(|it| (it.0, it.1) == (behaviour, thing))
    }

    #[cfg(test)]
    pub fn size(&self) -> usize {
        self.resting.len() + self.overlooked.len()
    }

    pub fn cancel_wind_up(&mut self) {
        self.pursuit.take_if(|it| it.is_winding_up());
    }
}

impl Enemy {
    /// The behaviour that had its last turn, with its index. `None` if none applied, and during a boss fight.
    pub fn following(&self) -> Option<(usize, &Behaviour)> {
        let index = self.mind.following.filter(|_| !self.is_in_a_boss_fight())?;
        Some((index, self.def.behaviours().nth(index)?))
    }

    fn meets(&self, behaviour: &Behaviour) -> bool {
        behaviour.only_if().iter().all(|situation| match situation {
            Situation::Calm {} => self.alert() == 0.0,
            Situation::Roused {} => self.alert() > 0.0,
            Situation::Fighting {} => self.has_eyes(),
            Situation::Health { share } => share.contains(self.body.health()),
            Situation::Carrying {} => !self.loot().is_empty(),
            Situation::Wary {} => self.is_wary(),
        })
    }

    /// Whether it has such a behaviour whose conditions hold, and is not reacting or asleep by an earlier one.
    pub(super) fn is_free_for(&self, is_it: impl Fn(&Behaviour) -> bool) -> bool {
        let busy = self
            .following()
            .filter(|it| matches!(it.1, Behaviour::React { .. } | Behaviour::Doze { .. }));
        let mut allowed = self
            .def
            .behaviours()
            .take(busy.map_or(usize::MAX, |it| it.0 + 1));
        allowed.any(|it| is_it(it) && self.meets(it))
    }

    /// Returns the step that the creature wants to take.
    pub(super) fn take_turn(&mut self, tick: &mut Tick) -> Vec2 {
        self.mind.tick_timers();
        let (def, mut sight) = (self.def.clone(), None);
        let turn = def.behaviours().enumerate().find_map(|(index, behaviour)| {
            // A creature that runs for help does not look about.
            if !matches!(behaviour, Behaviour::RunForHelp { .. }) && sight.is_none() {
                sight = Some(self.detect(tick));
            }
            let step = self
                .meets(behaviour)
                .then(|| self.follow(index, behaviour, sight.flatten(), tick))??;
            Some((index, behaviour, step))
        });
        self.mind.following = turn.map(|it| it.0);
        self.mind
            .pursuit
            .take_if(|it| Some(it.behaviour) != self.mind.following);
        if !matches!(turn, Some((_, Behaviour::Chase { .. }, _))) {
            self.charge = None;
        }
        if !matches!(turn, Some((_, Behaviour::Inspect { .. }, _))) {
            self.vigilance.lead = None;
        }

        if turn.is_none() {
            sight.get_or_insert_with(|| self.detect(tick));
            self.drop_errand(tick);
        }
        turn.map_or(Vec2::ZERO, |it| it.2)
    }

    /// `None` if the behaviour does not apply now.
    fn follow(
        &mut self,
        index: usize,
        behaviour: &Behaviour,
        quarry: Option<&RaiderInfo>,
        tick: &mut Tick,
    ) -> Option<Vec2> {
        match (behaviour, self.errand) {
            (Behaviour::React { .. }, _) => self.react(index, &behaviour.reaction()?, tick),
            (Behaviour::RunForHelp { .. }, _) => self.run_for_help(tick),
            (Behaviour::Chase { .. }, _) => Some(self.chase(quarry?, tick)),
            (Behaviour::Inspect { .. }, _) => self.inspect(tick),
            (Behaviour::Search { .. }, Activity::Search(_) | Activity::Scan { .. })
            | (Behaviour::Investigate { .. }, Activity::Investigate { .. }) => {
                Some(self.run_activity(tick))
            }
            (Behaviour::Search { .. } | Behaviour::Investigate { .. }, _) => None,
            (Behaviour::Sweep { .. }, _) => self.is_calm_at_its_post().then_some(Vec2::ZERO),
            (Behaviour::Doze { .. }, _) => (self.wakefulness() == 0.0).then_some(Vec2::ZERO),
            (Behaviour::Patrol { .. }, Activity::Chase(_)) => None,
            (Behaviour::Patrol { .. }, _) => {
                self.drop_errand(tick);
                Some(if self.has_eyes() {
                    Vec2::ZERO
                } else {
                    self.run_activity(tick)
                })
            }
        }
    }

    /// Ends a search or an investigation that no behaviour carries out. A creature that sees a raider only watches.
    fn drop_errand(&mut self, tick: &mut Tick) {
        match self.errand {
            Activity::Chase(at) => self.face(at - self.body.at, self.turn_rate(at, tick.world)),
            Activity::Search(_) | Activity::Scan { .. } if !self.has_eyes() => self.give_up(tick),
            Activity::Investigate { .. } => self.dwell(tick.world),
            _ => {}
        }
    }
}
