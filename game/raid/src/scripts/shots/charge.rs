//! A shot being charged, by a creature of the warren or a mob of the hold-out.

use super::fan;
use crate::model::{reached, Body, Timer};
use crate::DT;
use assets::{Combat, EnemyDef, RangedSettings};
use base::grid::{bearing, turn_toward, Vec2};
use serde::{Deserialize, Serialize};

/// A shot's wind-up. The vision cone, the drawn aim line and the shot all follow the body's facing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    /// From 0 when the charge starts to 1 when the shot fires.
    pub progress: f32,
    /// The aim has stopped tracking the target, which is the player's cue to dodge.
    pub is_frozen: bool,
    left: Timer,
}

impl Charge {
    pub fn begin(ranged: &RangedSettings) -> Self {
        Self {
            progress: 0.0,
            is_frozen: false,
            left: Timer(ranged.charge_dur),
        }
    }

    /// The charge a tick later; `None` when the shot is due.
    pub fn advance(
        mut self,
        body: &mut Body,
        target: Vec2,
        ranged: &RangedSettings,
        combat: &Combat,
    ) -> Option<Self> {
        if !self.is_frozen {
            body.facing = turn_toward(
                body.facing,
                bearing(target - body.at),
                combat.charge_turn * DT,
            );
        }
        let is_due = self.left.tick();
        self.is_frozen = reached(combat.charge_lock_lead, self.left.0);
        self.progress = 1.0 - self.left.0 / ranged.charge_dur;
        (!is_due).then_some(self)
    }
}

/// A creature or a wave mob that is charging a shot.
#[derive(Clone, Copy)]
pub struct Shooter<'a> {
    pub body: &'a Body,
    pub def: &'a EnemyDef,
    pub ranged: &'a RangedSettings,
    pub charge: Charge,
}

impl<'a> Shooter<'a> {
    pub fn of(body: &'a Body, def: &'a EnemyDef, charge: Option<Charge>) -> Option<Self> {
        Some(Self {
            body,
            def,
            charge: charge.filter(|_| body.is_alive())?,
            ranged: def.ranged.as_ref()?,
        })
    }

    /// The angle of each shot if it fired now. Empty for a bomb, which shows a circle instead.
    pub fn lines(self) -> impl Iterator<Item = f32> {
        let (count, spread) = self
            .def
            .fan
            .as_ref()
            .map_or((1, 0.0), |fan| (fan.count, fan.spread));
        fan(
            self.body.facing,
            if self.def.bomb.is_none() { count } else { 0 },
            spread,
        )
    }
}
