//! The floor's alarm. It adds up what creatures report, and runs the rules of each level that it reaches.
//!
//! Its tests are the scenarios in `tests/scenarios/stealth`.

use super::effect::{Holder, RuleState};
use crate::actor::{Actor, Message, Tick};
use crate::model::{reached, ActorId, Blow, Cause, EventKind, Faction, Phase, RuleEvent, Timer};
use crate::world::{AlarmInfo, Board, World};
use crate::{director::actor, setup::RaidMode};
use assets::{AlarmDef, AlarmId, Assets, Notice, Origin, Trigger};
use base::{chance::Stream, grid::Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What a creature has seen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub what: Notice,
    /// The raider, or the piece of evidence.
    pub about: ActorId,
    pub at: Vec2,
}

actor! {
    /// Keeps the alarm's level.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a1d")]
    #[located(id, at)]
    pub struct Alarm {
        id: ActorId,
        /// The place of the last report.
        pub at: Vec2,
        /// 0 until it is raised.
        pub level: u32,
        pub points: f32,
        /// What raised the present level.
        pub cause: Option<Notice>,
        /// Each piece of evidence counts once.
        counted: BTreeSet<(ActorId, Notice)>,
        /// The time that is left of the present incident, and the points that it has counted for.
        incident: (Timer, f32),
        next_beat: Timer,
        memory: RuleState,
    }
}

impl Alarm {
    /// `None` if the config lists no levels, and in the tutorial.
    pub(crate) fn of_floor(world: &World) -> Option<Self> {
        let has_one =
            !world.config().alarm.levels.is_empty() && world.setup.mode != RaidMode::Tutorial;
        has_one.then(Self::default)
    }

    /// The level that it has reached, if any.
    pub fn def<'a>(&self, assets: &'a Assets) -> Option<(&'a AlarmId, &'a AlarmDef)> {
        level_def(self.level.checked_sub(1)?, assets)
    }

    /// How far it has come from its level toward the next, from 0 to 1.
    pub fn progress(&self, assets: &Assets) -> f32 {
        let from = self.def(assets).map_or(0.0, |it| it.1.points);
        level_def(self.level, assets).map_or(0.0, |(_, next)| {
            ((self.points - from) / (next.points - from)).clamp(0.0, 1.0)
        })
    }

    /// Adds the report's points. Returns false if this evidence has been reported before.
    fn count(&mut self, report: Report, world: &World) -> bool {
        if report.what != Notice::Raider && !self.counted.insert((report.about, report.what)) {
            return false;
        }
        let rules = &world.config().alarm;
        if !self.incident.0.is_running() {
            self.incident = (Timer(rules.incident_time), 0.0);
        }
        let more = (rules.points_for(report.what) - self.incident.1).max(0.0);
        (self.at, self.points, self.incident.1) =
            (report.at, self.points + more, self.incident.1 + more);
        true
    }

    fn run_rules(&mut self, levels: std::ops::Range<u32>, when: Trigger, tick: &mut Tick) {
        let attack = Blow {
            side: Faction::Warren,
            ..Blow::new(self.id, self.at, Cause::Melee, 0.0)
        };
        let (holder, occasion, assets) = (
            Holder::new(attack, None),
            RuleEvent::new(when, self.at),
            &tick.world.assets,
        );
        for (id, _) in levels.filter_map(|it| level_def(it, assets)) {
            holder.run(
                &Origin::Alarm(id.clone()),
                &occasion,
                &mut self.memory,
                tick,
            );
        }
    }
}

/// `index` counts from 0.
fn level_def(index: u32, assets: &Assets) -> Option<(&AlarmId, &AlarmDef)> {
    let id = assets.config.alarm.levels.get(index as usize)?;
    Some((id, assets.alarms.get(id)?))
}

fn is_before_the_hold_out(world: &World) -> bool {
    matches!(world.board.phase, Phase::Idle { .. })
}

impl Actor for Alarm {
    fn on_spawn(&mut self, world: &World) {
        self.memory = RuleState::new(world.dice(Stream::Affixes(self.id.0)));
    }

    fn act(&mut self, tick: &mut Tick) {
        self.memory.begin_tick(tick.world);
        self.incident.0.tick();
        if self.next_beat.tick() && is_before_the_hold_out(tick.world) {
            self.next_beat = Timer(tick.world.config().effects.beat);
            self.run_rules(0..self.level, Trigger::Timer, tick);
        }
    }

    fn receive(&mut self, reporter: ActorId, message: Message, tick: &mut Tick) {
        let (Message::Report(report), world) = (message, tick.world) else {
            return;
        };
        if !is_before_the_hold_out(world) || !self.count(report, world) {
            return;
        }
        let Report { what, at, .. } = report;
        tick.report_for(reporter, at, EventKind::Reported { what });
        self.run_rules(0..self.level, Trigger::Reported, tick);
        while level_def(self.level, &world.assets)
            .is_some_and(|it| reached(self.points, it.1.points))
        {
            (self.level, self.cause) = (self.level + 1, Some(what));
            tick.report_for(
                reporter,
                at,
                EventKind::Alarm {
                    level: self.level,
                    what,
                },
            );
            self.run_rules(self.level - 1..self.level, Trigger::Raised, tick);
        }
    }

    fn publish(&self, board: &mut Board, world: &World) {
        let hold_out = self.def(&world.assets).map_or(1.0, |it| it.1.hold_out);
        board.alarm = Some(AlarmInfo {
            id: self.id,
            hold_out,
        });
    }
}
