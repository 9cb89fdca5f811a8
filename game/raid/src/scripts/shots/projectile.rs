//! A shot in flight. Each tick's travel is swept, so it cannot tunnel through a wall or a body.
//!
//! Its tests are in `raider/tests/bow.rs` and `enemy/tests/attacks.rs`.

use super::tricks::ArrowMods;
use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{ActorId, Blow, Collider, EventKind, Faction, Figure, RuleEvent};
use crate::world::{Board, CreatureInfo, KegInfo, NodeContext, World};
use crate::{director::actor, DT};
use assets::{Combat, Origin, SpriteId, Trigger};
use base::grid::{angle_between, bearing, first_contact, Cell, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    /// A unit vector.
    pub direction: Vec2,
    pub speed: f32,
    pub reach: f32,
}

impl Flight {
    /// Where to aim so that a shot at `speed` meets a body that keeps going.
    pub fn lead(from: Vec2, target: &Collider, speed: f32) -> Vec2 {
        target.at + target.velocity * (from.distance(target.at) / speed)
    }
}

/// Who fired a friendly shot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Arrow {
    Raider {
        crit_mult: f32,
    },
    /// Hits wave mobs only.
    Tower,
}

actor! {
    /// A shot in flight.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0a")]
    #[located(id, at)]
    pub struct Projectile {
        pub id: ActorId,
        pub at: Vec2,
        /// A unit vector.
        pub direction: Vec2,
        pub speed: f32,
        pub radius: f32,
        pub sprite: SpriteId,
        pub(super) reach_left: f32,
        /// `None` for a creature's shot.
        pub(super) arrow: Option<Arrow>,
        pub(super) blow: Blow,
        /// The trigger to fire when the flight ends.
        pub(super) ending: Option<Trigger>,
        pub(super) tricks: ArrowMods,
        /// How many more bodies it can pass through.
        pub(super) passes_left: u32,
        pub(super) pierced: Vec<ActorId>,
    }
}

/// Whether an attack from `direction` comes from a creature's blind spot.
pub(crate) fn in_blind_spot(creature: &CreatureInfo, direction: Vec2, combat: &Combat) -> bool {
    if combat.backstab_from_fov {
        !creature.cone.spans(direction)
    } else {
        angle_between(creature.body.facing, bearing(-direction)).abs() <= combat.backstab_arc
    }
}

impl Projectile {
    fn new(blow: Blow, flight: Flight, sprite: SpriteId) -> Self {
        let Flight {
            direction,
            speed,
            reach,
        } = flight;
        Self {
            at: blow.from,
            direction,
            speed,
            sprite,
            reach_left: reach,
            blow,
            ..Default::default()
        }
    }

    /// A shot that a rule fires. It does not hit the body `starts_in`.
    pub(crate) fn from_rule(
        blow: Blow,
        flight: Flight,
        sprite: SpriteId,
        radius: f32,
        starts_in: Option<ActorId>,
    ) -> Self {
        Self {
            arrow: (blow.side == Faction::Raiders).then_some(Arrow::Raider { crit_mult: 1.0 }),
            radius,
            ending: Some(Trigger::Landed),
            pierced: Vec::from_iter(starts_in),
            ..Self::new(blow, flight, sprite)
        }
    }

    /// Adds the effects of a raider's bow and boons to this arrow.
    pub(crate) fn with(self, pierce: u32, tricks: ArrowMods, ending: Option<Trigger>) -> Self {
        Self {
            passes_left: pierce,
            tricks,
            ending,
            ..self
        }
    }

    /// The boon or the ability that gives the shot its colour.
    pub fn source(&self) -> Option<&Origin> {
        self.blow.lineage.credit().or(self.tricks.first_origin())
    }

    pub(crate) fn friendly(blow: Blow, flight: Flight, arrow: Arrow, combat: &Combat) -> Self {
        let sprite = match arrow {
            Arrow::Raider { .. } => "arrow",
            Arrow::Tower => "tower_arrow",
        };
        Self {
            arrow: Some(arrow),
            radius: combat.arrow_radius,
            ..Self::new(blow, flight, sprite.into())
        }
    }

    pub fn is_hostile(&self) -> bool {
        self.arrow.is_none()
    }

    /// The distance to, and the id of, the first body that the shot touches within `reach`.
    fn first_body(&self, reach: f32, world: &World) -> Option<(f32, ActorId)> {
        let board = &world.board;
        let contact = |body: &Collider| {
            let distance = first_contact(
                self.at,
                self.direction,
                reach,
                body.at,
                body.radius + self.radius,
            )?;
            // A body's edge can overhang a wall's corner, and a shot must not reach it through that.
            let is_exposed = || {
                world
                    .grid
                    .clear_line(self.at + self.direction * distance, body.at)
            };
            (!self.pierced.contains(&body.id) && is_exposed()).then_some((distance, body.id))
        };
        let earliest = |a: &(f32, ActorId), b: &(f32, ActorId)| a.0.total_cmp(&b.0);
        let middle = self.at + self.direction * reach / 2.0;
        let span = reach / 2.0 + self.radius;
        let mobs = board.wave_mobs.touching(middle, span);
        let is_marked = |id| {
            board
                .party_member(self.blow.by)
                .is_some_and(|it| it.mark == Some(id))
        };
        let marked_lamps = board
            .lamps
            .iter()
            .filter(|it| it.is_lit && is_marked(it.body.id))
            .map(|it| &it.body);
        // The bow aims automatically, so it hits a keg that endangers a raider only if the player tapped that keg.
        let may_hit = |keg: &&KegInfo| {
            self.is_hostile() || is_marked(keg.body.id) || board.is_safe_to_set_off(keg)
        };
        let kegs = board
            .kegs
            .iter()
            .filter(|it| contact(&it.body).is_some())
            .filter(may_hit)
            .map(|it| &it.body);
        match self.arrow {
            Some(Arrow::Raider { .. }) => board
                .creature_crowd
                .touching(middle, span)
                .chain(mobs)
                .chain(kegs)
                .chain(marked_lamps)
                .filter_map(contact)
                .min_by(earliest),
            Some(Arrow::Tower) => mobs.filter_map(contact).min_by(earliest),
            None => {
                let exposed = board
                    .raiders
                    .iter()
                    .filter(|raider| world.invulnerability(raider) <= 0.0);
                exposed
                    .filter_map(|raider| contact(&raider.body.collider()))
                    .chain(
                        board
                            .fort()
                            .take_while(|_| self.blow.side == Faction::Waves)
                            .filter_map(contact),
                    )
                    .chain(
                        board
                            .creature_crowd
                            .touching(middle, span)
                            .take_while(|_| self.blow.side == Faction::Hazards)
                            .chain(kegs)
                            .filter_map(contact),
                    )
                    .min_by(earliest)
            }
        }
    }

    /// Hurts `victim`. Returns whether the shot flies on.
    fn strike(&mut self, victim: ActorId, at: Vec2, tick: &mut Tick) -> bool {
        let (world, mut blow) = (tick.world, self.blow.clone());
        if let Some(Arrow::Raider { crit_mult }) = self.arrow {
            // The crit is decided on impact, so a creature that turns toward the arrow in time avoids it.
            if world
                .board
                .creature(victim)
                .is_some_and(|it| in_blind_spot(it, -self.direction, &world.config().combat))
            {
                blow = blow.crit(crit_mult);
            }
        }
        tick.hurt(victim, blow);
        self.pierced.push(victim);
        self.fork_and_chain(at, tick);
        let passes = self
            .passes_left
            .checked_sub(1)
            .map(|less| self.passes_left = less);
        passes.is_some() || self.try_pierce(at, tick)
    }

    fn end(&self, tick: &mut Tick) {
        let occasion = |when| RuleEvent::new(when, self.at).aimed(bearing(self.direction));
        match self.ending {
            // Spare the bodies that the shot has already hurt directly.
            Some(Trigger::Landed) => tick.follow_up(
                &self.blow,
                RuleEvent {
                    spared: self.pierced.clone(),
                    ..occasion(Trigger::Landed)
                },
            ),
            Some(Trigger::LastArrow) => [Trigger::ArrowLanded, Trigger::LastArrow]
                .into_iter()
                .for_each(|it| tick.follow_up(&self.blow, occasion(it))),
            Some(when) => tick.follow_up(&self.blow, occasion(when)),
            None => {}
        }
        tick.report(
            self.at,
            EventKind::ShotEnded {
                sprite: self.sprite.clone(),
            },
        );
        tick.order(Order::Leave);
    }
}

impl Actor for Projectile {
    fn act(&mut self, tick: &mut Tick) {
        let stride = (self.speed * DT).min(self.reach_left);
        let clear = tick.world.grid.cast(self.at, self.direction, stride);
        while let Some((distance, victim)) = self.first_body(clear, tick.world) {
            if !self.strike(victim, self.at + self.direction * distance, tick) {
                self.at += self.direction * distance;
                return self.end(tick);
            }
        }
        if clear < stride {
            let cover = tick
                .world
                .board
                .frail_cover_on(Cell::at(self.at + self.direction * (clear + 0.5)));
            cover
                .into_iter()
                .for_each(|it| tick.hurt(it, self.blow.clone()));
        }
        self.at = tick.world.short_of_walls(self.at, self.direction, stride);
        self.reach_left -= stride;
        if clear < stride || self.reach_left <= 0.0 {
            self.end(tick);
        }
    }

    fn receive(&mut self, boss: ActorId, message: Message, tick: &mut Tick) {
        if matches!(message, Message::BossFightOver) && self.blow.is_from_boss(boss) {
            tick.order(Order::Leave);
        }
    }

    fn is_an_effect(&self) -> bool {
        true
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.effects_alive += u32::from(self.blow.lineage.credit().is_some());
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        Some(Figure::new("arrow", site.at))
    }
}
