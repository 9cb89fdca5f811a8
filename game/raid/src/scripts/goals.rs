//! The keeper of a raid's goals. It counts the party's deeds until the hold-out, and pays each goal that is met.

#[cfg(test)]
mod tests;

use crate::actor::{Actor, Located, Message, Tick};
use crate::model::{ActorId, Cause, EventKind, Item, Outcome, Phase, RaidEvent};
use crate::world::{Board, World};
use crate::{director::actor, DT};
use assets::{ContainerKind, EnemyDef, Feat, GoalDef, GoalId};
use base::grid::Vec2;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalState {
    #[default]
    Open,
    Met,
    Missed,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GoalProgress {
    pub id: GoalId,
    pub state: GoalState,
    /// The events so far, for each of the def's needs.
    counts: Vec<u32>,
}

impl GoalProgress {
    /// The count so far, and the count to reach or not to pass, for each need that has a count above 1.
    pub fn scores<'a>(&'a self, def: &'a GoalDef) -> impl Iterator<Item = (u32, u32)> + 'a {
        let bounds = def.need.iter().map(|it| it.most().unwrap_or(it.least()));
        let scores = bounds
            .enumerate()
            .map(|(index, bound)| (self.count(index).min(bound), bound));
        scores.filter(|it| it.1 > 1)
    }

    fn count(&self, need: usize) -> u32 {
        self.counts.get(need).copied().unwrap_or(0)
    }

    /// Whether every `at_least` has been reached.
    pub fn has_enough(&self, def: &GoalDef) -> bool {
        def.need
            .iter()
            .enumerate()
            .all(|(index, it)| self.count(index) >= it.least())
    }

    /// `is_over` says that nothing more will be counted.
    fn judge(&self, def: &GoalDef, seconds: f32, is_over: bool) -> GoalState {
        let mut needs = def.need.iter().enumerate();
        let is_broken =
            needs.any(|(index, it)| it.most().is_some_and(|most| self.count(index) > most));
        let is_late = def.seconds.is_some_and(|limit| seconds > limit);
        match self.has_enough(def) {
            _ if is_broken => GoalState::Missed,
            true if is_over || def.need.iter().all(|it| it.most().is_none()) => GoalState::Met,
            false if is_over || is_late => GoalState::Missed,
            _ => GoalState::Open,
        }
    }
}

actor! {
    /// Keeps the score of a raid's goals.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a1b")]
    pub struct GoalKeeper {
        id: ActorId,
        pub goals: Vec<GoalProgress>,
        ticks: u32,
        has_reached_the_chamber: bool,
        /// A raider dealt the last blow that was reported, so a death that follows it is a kill.
        was_a_raiders_blow: bool,
    }
}

impl Located for GoalKeeper {
    fn id(&self) -> ActorId {
        self.id
    }

    fn set_id(&mut self, id: ActorId) {
        self.id = id;
    }
}

impl GoalKeeper {
    /// `None` if the floor has no goals.
    pub fn of_floor(world: &World) -> Option<Self> {
        let ids = world.setup.warren.goals.iter().cloned();
        let goals = Vec::from_iter(ids.map(|id| GoalProgress {
            id,
            ..Default::default()
        }));
        (!goals.is_empty()).then(|| Self {
            goals,
            ..Default::default()
        })
    }

    /// The time that has counted against the goals.
    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * DT
    }

    /// The feats that an event counts as, each with its amount.
    fn feats(
        &mut self,
        event: &RaidEvent,
        creature: Option<&EnemyDef>,
        board: &Board,
    ) -> Vec<(Feat, u32)> {
        let is_a_raider = |id| board.party_member(id).is_some();
        if let EventKind::Hit { by, .. } = event.what {
            self.was_a_raiders_blow = is_a_raider(by);
        }
        let is_a_guard = creature.is_some_and(|it| it.nest.is_none());
        let feat = match event.what {
            EventKind::Opened {
                kind: ContainerKind::Chest,
            } => return vec![(Feat::ChestOpened, 1), (Feat::ContainerOpened, 1)],
            EventKind::Took {
                item: Item::Coins(count),
            } => return vec![(Feat::GoldTaken, count)],
            EventKind::Took {
                item: Item::Timber(count),
            } => return vec![(Feat::TimberTaken, count)],
            EventKind::Opened { .. } => Feat::ContainerOpened,
            EventKind::Died if is_a_guard && self.was_a_raiders_blow => Feat::Kill,
            EventKind::Hit { .. } if is_a_guard && event.cause == Some(Cause::Backstab) => {
                Feat::Backstab
            }
            EventKind::Hit { .. } if is_a_raider(event.who) => Feat::HitTaken,
            EventKind::Shot { .. } if is_a_raider(event.who) => Feat::Shot,
            EventKind::NestDestroyed => Feat::NestDestroyed,
            EventKind::Spotted => Feat::Spotted,
            EventKind::Alarmed | EventKind::Alarm { .. } => Feat::Alarm,
            EventKind::Stole { .. } => Feat::Theft,
            EventKind::Dashed => Feat::Dash,
            EventKind::Swigging => Feat::Salve,
            EventKind::Chose { .. } => Feat::BoonChosen,
            EventKind::KeyTaken { .. } => Feat::KeyTaken,
            EventKind::DoorOpened { for_a_guard: false } => Feat::DoorOpened,
            EventKind::LeverPulled => Feat::LeverPulled,
            EventKind::ZoneEntered => Feat::ZoneEntered,
            _ => return Vec::new(),
        };
        vec![(feat, 1)]
    }

    /// The undecided goals with their defs, other than any whose file has been removed.
    fn open_goals<'a>(
        &'a mut self,
        world: &'a World,
    ) -> impl Iterator<Item = (&'a mut GoalProgress, &'a GoalDef)> {
        let open = self
            .goals
            .iter_mut()
            .filter(|it| it.state == GoalState::Open);
        open.filter_map(|goal| {
            let def = world.assets.goals.get(&goal.id)?;
            Some((goal, &**def))
        })
    }

    fn count(&mut self, feat: Feat, amount: u32, creature: Option<&EnemyDef>, world: &World) {
        for (goal, def) in self.open_goals(world) {
            goal.counts.resize(def.need.len(), 0);
            for (need, count) in def.need.iter().zip(&mut goal.counts) {
                if need.subject().0 == feat && need.accepts(creature, &world.assets) {
                    *count = count.saturating_add(amount);
                }
            }
        }
    }

    fn settle(&mut self, is_over: bool, tick: &mut Tick) {
        let (world, seconds) = (tick.world, self.seconds());
        for (goal, def) in self.open_goals(world) {
            goal.state = goal.judge(def, seconds, is_over);
            let goal_id = || goal.id.clone();
            match goal.state {
                GoalState::Open => {}
                GoalState::Missed => {
                    tick.report(Vec2::ZERO, EventKind::GoalMissed { goal: goal_id() })
                }
                GoalState::Met => {
                    tick.report(Vec2::ZERO, EventKind::GoalMet { goal: goal_id() });
                    let (gold, blueprints) = def.reward(world.rung.loot_mul);
                    for raider in world.board.party() {
                        tick.tell(raider.body.id, Message::Reward { gold, blueprints });
                    }
                }
            }
        }
    }
}

impl Actor for GoalKeeper {
    fn act(&mut self, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        self.ticks = self.ticks.saturating_add(1);
        let is_inside = |at| world.chamber().is_some_and(|it| it.rect.contains(at));
        if !self.has_reached_the_chamber && board.raiders.iter().any(|it| is_inside(it.body.at)) {
            self.has_reached_the_chamber = true;
            self.count(Feat::ChamberReached, 1, None, world);
        }
        self.settle(!matches!(board.phase, Phase::Idle { .. }), tick);
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        let Message::Happened(event, creature) = message else {
            return;
        };
        for (feat, amount) in self.feats(&event, creature.as_deref(), &tick.world.board) {
            self.count(feat, amount, creature.as_deref(), tick.world);
        }
        // A map that is played alone has no hold-out.
        if matches!(
            event.what,
            EventKind::Ended {
                outcome: Outcome::Extracted(_)
            }
        ) {
            self.settle(true, tick);
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        let is_counting = self.goals.iter().any(|it| it.state == GoalState::Open);
        board.goal_keeper = is_counting.then_some(self.id);
    }
}
