//! A soldier from the barracks, who attacks the nearest wave mob in sight and can pass through gates.
//!
//! Its tests are in `building/tests.rs`.

use crate::actor::{Actor, Tick};
use crate::model::{Blow, Body, Cause, EventKind, Figure, Guide, Timer};
use crate::world::{Board, NodeContext, World};
use crate::{director::actor, setup::SlotId, DT};
use assets::at_level;
use base::grid::{bearing, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

actor! {
    /// A soldier that the barracks spawns.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0e")]
    #[located(body.id, body.at)]
    pub struct Infantry {
        pub body: Body,
        pub barracks: SlotId,
        level: u32,
        next_blow: Timer,
    }
}

impl Infantry {
    pub fn new(barracks: SlotId, level: u32, at: Vec2, world: &World) -> Self {
        let mut soldier = Self {
            body: Body::new(at, 0.0, 0.0),
            barracks,
            level,
            ..Default::default()
        };
        soldier.retune(world);
        soldier
    }
}

impl Actor for Infantry {
    fn act(&mut self, tick: &mut Tick) {
        if !tick.tick_timers(&mut self.body) {
            return;
        }
        let (world, at) = (tick.world, self.body.at);
        let rules = &world.config().defense.barracks;
        let reach = world.config().combat.mob_melee_gap;
        let may_strike = self.next_blow.tick();
        let mut step = Vec2::ZERO;
        if let Some(mob) = world
            .board
            .wave_mobs
            .nearest(at, rules.unit_seek, |mob| world.grid.clear_line(at, mob.at))
        {
            let gap = self.body.gap_to(mob);
            self.body.facing = bearing(mob.at - at);
            step = (mob.at - at)
                .clamp_length_max((rules.unit_speed * DT).min(gap - reach / 2.0).max(0.0));
            if may_strike && gap <= reach {
                self.next_blow = Timer(rules.unit_atk_cd);
                self.body.since_attack = 0.0;
                tick.report(at, EventKind::Swung { toward: mob.at });
                tick.hurt(
                    mob.id,
                    Blow::of(
                        &self.body,
                        Cause::Melee,
                        at_level(&rules.unit_dmg, self.level),
                    ),
                );
            }
        }
        let step = self
            .body
            .keep_apart(step, &world.board.wave_mobs, 0.0, &world.board.obstacles);
        self.body.move_to(
            world
                .grid
                .slide(at, step, world.friend_footprint(self.body.radius)),
        );
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        Some(&mut self.body)
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if self.body.is_alive() {
            board.infantry.push((self.barracks, self.body.collider()));
        }
    }

    fn retune(&mut self, world: &World) {
        let rules = &world.config().defense.barracks;
        self.body.radius = rules.unit_radius;
        self.body.set_max_hp(at_level(&rules.unit_hp, self.level));
        self.body.at = world
            .grid
            .nudge_to_fit(self.body.at, world.friend_footprint(self.body.radius));
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let seeks = site.assets.config.defense.barracks.unit_seek;
        Some(Figure::new("infantry", site.at).with(Guide::Reach(seeks)))
    }
}
