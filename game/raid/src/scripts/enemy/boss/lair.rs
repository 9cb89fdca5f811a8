//! Whom a boss fights, and when it gives up. It never leaves its lair, so one that cannot fight back calms and heals.

use super::{Boss, Stage};
use crate::actor::{Message, Order, Tick};
use crate::model::{reached, EventKind};
use crate::world::{nearest, RaiderInfo, World};
use crate::{scripts::enemy::walk::MIN_PROGRESS, scripts::enemy::Enemy, DT};

impl Enemy {
    /// The doorway counts as inside. For a boss with no lair, so does the whole map.
    pub(super) fn is_in_lair(&self, raider: &RaiderInfo) -> bool {
        let lair = self.placed.leash;
        lair.is_none_or(|it| it.grown(1).contains(raider.body.at))
    }

    /// The nearest raider in its lair, or else the nearest outside.
    pub(super) fn choose_quarry<'a>(&self, world: &'a World) -> Option<&'a RaiderInfo> {
        let (raiders, at) = (&world.board.raiders, self.body.at);
        let inside = raiders.iter().filter(|it| self.is_in_lair(it));
        nearest(inside, at, f32::INFINITY, |it| it.body.at)
            .or_else(|| nearest(raiders, at, f32::INFINITY, |it| it.body.at))
    }

    /// The boss is hurt and an attack is due, but no attack is possible and the boss is getting no nearer.
    fn is_stuck(&self, boss: &Boss, world: &World) -> bool {
        matches!(boss.stage, Stage::Closing(pause) if !pause.is_running())
            && self.body.health() < 1.0
            && self.body.velocity.length() <= self.speed(world) * MIN_PROGRESS
    }

    /// Called after the boss moves. The timer counts down instead of resetting, so that stepping into the lair
    /// for a moment does not keep the fight going.
    pub(super) fn calm_if_unable_to_fight(
        &mut self,
        boss: &mut Boss,
        can_act: bool,
        tick: &mut Tick,
    ) {
        let world = tick.world;
        let rules = &world.config().lairs;
        let is_empty = !world.board.raiders.iter().any(|it| self.is_in_lair(it));
        let cannot_fight = is_empty || (can_act && self.is_stuck(boss, world));
        if cannot_fight {
            boss.alone_for += DT;
        } else if can_act {
            boss.alone_for = (boss.alone_for - DT).max(0.0);
        }
        if cannot_fight
            && reached(boss.alone_for, rules.patience)
            && matches!(boss.stage, Stage::Closing(_))
        {
            self.calm(boss, tick);
        }
    }

    fn calm(&mut self, boss: &mut Boss, tick: &mut Tick) {
        *boss = Boss {
            memory: boss.memory.clone(),
            party: boss.party,
            ..Default::default()
        };
        self.body.set_health(1.0);
        self.senses.forget();
        self.dwell(tick.world);
        tick.order(Order::TellAll(Message::BossFightOver));
        tick.report(self.body.at, EventKind::BossCalmed);
    }
}
