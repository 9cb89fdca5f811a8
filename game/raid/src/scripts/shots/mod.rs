//! Shots in flight, and the bombs and patches that lie on the ground.

mod branching;
mod charge;
mod ground_effect;
mod projectile;
mod tricks;

pub(crate) use charge::Charge;
pub use charge::Shooter;
pub use ground_effect::{GroundEffect, GroundEffectKind};
pub(crate) use projectile::{in_blind_spot, Arrow, Flight, Projectile};
pub(crate) use tricks::ArrowMods;

use crate::actor::Tick;
use crate::model::{Blow, Body, EventKind, RuleEvent};
use assets::{EnemyDef, EnemyId, Origin, Trigger};
use base::grid::{bearing, heading, Cell, Grid, Vec2};

/// `count` angles, `spread` degrees apart, centred on `aim`.
pub(crate) fn fan(aim: f32, count: u32, spread: f32) -> impl Iterator<Item = f32> {
    (0..count)
        .map(move |index| aim + (index as f32 - (count - 1) as f32 / 2.0) * spread.to_radians())
}

/// Where a barrage's shells land, each with its index. Shells that would land in a wall are left out.
pub(crate) fn spiral(
    centre: Vec2,
    aim: f32,
    count: u32,
    scatter: f32,
    grid: &Grid,
) -> impl Iterator<Item = (f32, Vec2)> + '_ {
    /// In radians. Turning by it spreads any number of points evenly.
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let last = count.max(2) as f32 - 1.0;
    (0..count)
        .map(|index| index as f32)
        .map(move |index| {
            (
                index,
                centre + heading(aim + GOLDEN_ANGLE * index) * scatter * (index / last).sqrt(),
            )
        })
        .filter(|(_, at)| !grid.is_wall(Cell::at(*at)))
}

/// Fires a creature's charged shot by running the rules derived from its def.
pub(crate) fn fire_volley(
    mut blow: Blow,
    shooter: &Body,
    (kind, def): (&EnemyId, &EnemyDef),
    target: Vec2,
    tick: &mut Tick,
) {
    blow.lineage = blow.lineage.then(&Origin::Creature(kind.clone()), None);
    let aim = if def.bomb.is_some() {
        bearing(target - shooter.at)
    } else {
        shooter.facing
    };
    tick.follow_up(&blow, RuleEvent::new(Trigger::Use, target).aimed(aim));
    let sound = def.ranged.as_ref().map(|it| it.sound.clone());
    tick.report(shooter.at, EventKind::Shot { sound });
}
