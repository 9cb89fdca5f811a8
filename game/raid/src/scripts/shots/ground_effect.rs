//! A circle on the ground: a bomb or a patch. The drawn circle is exactly the area of effect.
//!
//! Its tests are in `enemy/tests/roster.rs` and `effect/tests`.

use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{reached, ActorId, Blow, Faction, Figure, RuleEvent, Timer, MAX_PATCH_TRIGGERS};
use crate::world::{foes_in, Board, Light, NodeContext, World};
use crate::{director::actor, DT};
use assets::{Origin, PatchKind, SpriteId, Trigger};
use base::grid::{Cone, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum GroundEffectKind {
    /// Its circle shows from the throw; it is in the air for the first `flight` seconds.
    Bomb {
        thrown_from: Vec2,
        flight: f32,
        sprite: SpriteId,
    },
    #[default]
    Fire,
    /// Any patch but fire.
    Patch {
        acts_as: PatchKind,
        sprite: Option<SpriteId>,
    },
}

actor! {
    /// A bomb or a patch, which a rule leaves.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0b")]
    #[located(id, at)]
    #[saved_as("Hazard")]
    pub struct GroundEffect {
        pub id: ActorId,
        pub kind: GroundEffectKind,
        pub at: Vec2,
        pub radius: f32,
        pub age: f32,
        /// The age at which it explodes or goes out.
        pub lifetime: f32,
        /// The attack of the actor that created it.
        attack: Blow,
        interval: f32,
        next_firing: Timer,
    }
}

impl GroundEffect {
    pub(crate) fn lobbed(
        attack: Blow,
        at: Vec2,
        radius: f32,
        (speed, fuse): (f32, f32),
        sprite: SpriteId,
    ) -> Self {
        let flight = attack.from.distance(at) / speed;
        Self {
            lifetime: flight + fuse,
            ..Self::shell(attack, at, radius, flight, sprite)
        }
    }

    /// A bomb with no fuse, which explodes on landing.
    pub(crate) fn shell(
        attack: Blow,
        at: Vec2,
        radius: f32,
        flight: f32,
        sprite: SpriteId,
    ) -> Self {
        let kind = GroundEffectKind::Bomb {
            thrown_from: attack.from,
            flight,
            sprite,
        };
        Self {
            kind,
            at,
            radius,
            lifetime: flight,
            attack,
            ..Default::default()
        }
    }

    pub(crate) fn patch(
        attack: Blow,
        at: Vec2,
        radius: f32,
        (lifetime, interval): (f32, f32),
        acts_as: PatchKind,
        sprite: Option<SpriteId>,
    ) -> Self {
        let kind = match acts_as {
            PatchKind::Fire if sprite.is_none() => GroundEffectKind::Fire,
            _ => GroundEffectKind::Patch { acts_as, sprite },
        };
        Self {
            kind,
            at,
            radius,
            lifetime,
            attack,
            interval,
            next_firing: Timer(interval),
            ..Default::default()
        }
    }

    /// Whether it is a danger to raiders.
    pub fn is_hostile(&self) -> bool {
        self.attack.side != Faction::Raiders
    }

    /// The asset whose rule left it.
    pub fn source(&self) -> Option<&Origin> {
        self.attack.lineage.credit()
    }

    /// Triggers the `inside` rules for up to `most` foes in the circle. Returns whether there were any.
    fn trigger_inside(&self, most: usize, tick: &mut Tick) -> bool {
        let share = MAX_PATCH_TRIGGERS / tick.world.board.effects_alive.max(1) as usize;
        let inside = foes_in(
            Cone::all_round(self.at, self.radius),
            self.attack.side,
            tick.world,
        )
        .take(most.min(share));
        inside
            .map(|(id, at)| tick.follow_up(&self.attack, RuleEvent::about(Trigger::Inside, id, at)))
            .count()
            > 0
    }
}

impl Actor for GroundEffect {
    fn act(&mut self, tick: &mut Tick) {
        self.age += DT;
        let mut is_over = reached(self.age, self.lifetime);
        match self.kind {
            GroundEffectKind::Bomb { .. } if is_over => {
                tick.follow_up(&self.attack, RuleEvent::new(Trigger::Landed, self.at))
            }
            GroundEffectKind::Bomb { .. } => {}
            GroundEffectKind::Patch {
                acts_as: PatchKind::Trap,
                ..
            } => is_over |= self.trigger_inside(1, tick),
            _ if self.next_firing.tick() => {
                self.next_firing = Timer(self.interval);
                let most = match self.is_hostile() {
                    true => usize::MAX,
                    false => tick.world.config().effects.most_in_a_tick as usize,
                };
                self.trigger_inside(most, tick);
            }
            _ => {}
        }
        if is_over {
            tick.order(Order::Leave);
        }
    }

    fn receive(&mut self, boss: ActorId, message: Message, tick: &mut Tick) {
        if matches!(message, Message::BossFightOver) && self.attack.is_from_boss(boss) {
            tick.order(Order::Leave);
        }
    }

    fn is_an_effect(&self) -> bool {
        true
    }

    fn publish(&self, board: &mut Board, world: &World) {
        board.effects_alive += u32::from(self.source().is_some());
        if let GroundEffectKind::Patch {
            acts_as: kind @ (PatchKind::Bush | PatchKind::Smoke | PatchKind::Decoy),
            ..
        } = self.kind
        {
            board.patches.push((kind, self.at, self.radius));
        }
        if matches!(
            self.kind,
            GroundEffectKind::Fire
                | GroundEffectKind::Patch {
                    acts_as: PatchKind::Fire,
                    ..
                }
        ) {
            board.lights.push(Light::new(
                self.at,
                self.radius + world.config().light.fire_reach,
                None,
            ));
        }
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        Some(Figure::new("fire_patch", site.at))
    }
}
