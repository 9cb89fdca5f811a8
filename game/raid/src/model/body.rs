//! The state of anything that can be hit, and the separation of overlapping bodies.

use super::crowd::{Collider, Crowd};
use super::{id::ActorId, status::Statuses};
use crate::{setup::maybe_infinite, DT};
use base::grid::{heading, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    pub id: ActorId,
    pub at: Vec2,
    /// How it moved on the last tick, in pixels a second.
    pub velocity: Vec2,
    pub radius: f32,
    pub facing: f32,
    pub hp: f32,
    pub max_hp: f32,
    /// Seconds since it was last hit; infinite if never.
    #[serde(with = "maybe_infinite")]
    pub since_hit: f32,
    /// Seconds since it last struck or shot; infinite if never.
    #[serde(with = "maybe_infinite")]
    pub since_attack: f32,
    /// Seconds since it died.
    pub dead_for: f32,
    pub statuses: Statuses,
}

impl Default for Body {
    fn default() -> Self {
        Self::new(Vec2::ZERO, 0.0, 0.0)
    }
}

impl Body {
    pub fn new(at: Vec2, radius: f32, hp: f32) -> Self {
        Self {
            id: ActorId::default(),
            at,
            velocity: Vec2::ZERO,
            radius,
            facing: 0.0,
            hp,
            max_hp: hp,
            since_hit: f32::INFINITY,
            since_attack: f32::INFINITY,
            dead_for: 0.0,
            statuses: Statuses::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    /// Share of full health.
    pub fn health(&self) -> f32 {
        if self.max_hp > 0.0 {
            self.hp / self.max_hp
        } else {
            0.0
        }
    }

    pub(crate) fn set_health(&mut self, share: f32) {
        self.hp = self.max_hp * share.clamp(0.0, 1.0);
    }

    /// Changes maximum health, and scales current health in proportion.
    pub(crate) fn set_max_hp(&mut self, max_hp: f32) {
        if max_hp != self.max_hp {
            let share = if self.max_hp > 0.0 {
                self.health()
            } else {
                1.0
            };
            self.max_hp = max_hp;
            self.set_health(share);
        }
    }

    /// Advances the timers at the start of a tick. Returns whether the body is alive.
    pub(crate) fn tick_timers(&mut self) -> bool {
        self.velocity = Vec2::ZERO;
        self.since_hit += DT;
        self.since_attack += DT;
        if !self.is_alive() {
            self.dead_for += DT;
        }
        self.is_alive()
    }

    pub(crate) fn move_to(&mut self, to: Vec2) {
        self.velocity = (to - self.at) / DT;
        self.at = to;
    }

    /// The distance between this body's edge and another's.
    pub(crate) fn gap_to(&self, other: &Collider) -> f32 {
        self.at.distance(other.at) - self.radius - other.radius
    }

    pub(crate) fn collider(&self) -> Collider {
        Collider {
            id: self.id,
            at: self.at,
            velocity: self.velocity,
            radius: self.radius,
            is_fixed: false,
        }
    }

    pub(crate) fn fixed_collider(&self) -> Collider {
        Collider {
            is_fixed: true,
            ..self.collider()
        }
    }

    /// Steers `step` around the bodies that this one touches, and pushes it out of any overlap.
    ///
    /// The smaller of two bodies yields more, so a large mob moves through a crowd instead of blocking it.
    /// Members of `crowd` with a radius under `smallest` are ignored.
    pub(crate) fn keep_apart(
        &self,
        mut step: Vec2,
        crowd: &Crowd,
        smallest: f32,
        obstacles: &[Collider],
    ) -> Vec2 {
        /// The overlap, as a share of the summed radii, at which all movement toward the other body is cancelled.
        const GIVE: f32 = 0.15;
        /// Resolving more than half of an overlap per tick makes a crowd jitter.
        const STIFFNESS: f32 = 0.5;
        const MAX_PUSH: f32 = 3.0;

        let mut push = Vec2::ZERO;
        let mut give_way = |other: &Collider| {
            let (offset, apart) = (self.at - other.at, self.radius + other.radius);
            let distance = offset.length();
            // Two bodies at the same point have no direction between them, so the id picks one.
            let away = if distance > 0.0 {
                offset / distance
            } else {
                heading(self.id.0 as f32)
            };
            let (mine, theirs) = (self.radius * self.radius, other.radius * other.radius);
            let yields = if other.is_fixed {
                1.0
            } else {
                theirs / (mine + theirs)
            };
            let overlap = apart - distance;
            let firmness = (2.0 * yields * overlap / (GIVE * apart)).min(1.0);
            step -= away * step.dot(away).min(0.0) * firmness;
            push += away * overlap * yields * STIFFNESS;
        };
        for row in crowd.rows_touching(self.at, self.radius) {
            self.touching(row)
                .filter(|it| it.radius >= smallest)
                .for_each(&mut give_way);
        }
        for other in obstacles {
            if self.touches(other) {
                give_way(other);
            }
        }
        step + push.clamp_length_max(MAX_PUSH)
    }

    #[inline]
    fn touches(&self, other: &Collider) -> bool {
        let apart = self.radius + other.radius;
        (self.at.distance_squared(other.at) < apart * apart) & (other.id != self.id)
    }

    /// In a crowd, the CPU cannot predict whether the next body touches. To avoid mispredicted branches,
    /// this builds a bit mask of the touching bodies without branching.
    #[inline]
    fn touching<'a>(&'a self, others: &'a [Collider]) -> impl Iterator<Item = &'a Collider> {
        others.chunks(u64::BITS as usize).flat_map(|batch| {
            let mut marks = batch.iter().rev().fold(0u64, |marks, other| {
                (marks << 1) | u64::from(self.touches(other))
            });
            std::iter::from_fn(move || {
                let next = batch.get(marks.trailing_zeros() as usize)?;
                marks &= marks - 1;
                Some(next)
            })
        })
    }
}
