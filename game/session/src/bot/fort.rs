//! The bot in the chamber: it spends its timber on buildings and what is left on fittings, and then calls extraction.

use super::{aim::StepPlan, observation::Observation};
use assets::{BuildingKind, EnemyDef, FittingId, SiegeTarget};
use base::chance::{Dice, Stream};
use base::grid::{first_contact, Vec2, TILE};
use shadow_raiders::{Building, Deal, Offer, Refusal};

pub(super) fn aim(known: &Observation, pad: Vec2, fits_at_random: bool) -> StepPlan {
    let at = known.at();
    let building = next_purchase(known).map(|(slot, offer)| {
        (
            slot,
            StepPlan {
                builds: offer.deal.is_ok(),
                ..Default::default()
            },
        )
    });
    let fitting = || {
        next_fitting(known, fits_at_random).map(|(slot, index)| {
            (
                slot,
                StepPlan {
                    fits: Some(index),
                    ..Default::default()
                },
            )
        })
    };
    let Some((slot, purchase)) = building.or_else(fitting) else {
        return StepPlan {
            toward: (pad.distance(at) > TILE / 2.0).then(|| round_buildings(known, pad, pad)),
            ..Default::default()
        };
    };
    if known
        .slot_in_reach()
        .is_some_and(|near| near.slot == slot.slot)
    {
        return purchase;
    }
    let side = (at - slot.body.at).normalize_or(Vec2::Y);
    let beside = slot.body.at + side * (slot.body.radius + known.raider.body.radius);
    StepPlan {
        toward: Some(round_buildings(known, beside, slot.body.at)),
        ..Default::default()
    }
}

/// `goal`, or a point beside the nearest building in the way, other than one at `target`.
fn round_buildings(known: &Observation, goal: Vec2, target: Vec2) -> Vec2 {
    let (at, own) = (known.at(), known.raider.body.radius);
    let way = (goal - at).normalize_or_zero();
    let blocks = |&(centre, radius): &(Vec2, f32)| {
        centre != target
            && (centre - at).dot(way) > 0.0
            && first_contact(at, way, goal.distance(at), centre, radius + own).is_some()
    };
    let nearest = known
        .obstacles()
        .filter(blocks)
        .min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)));
    nearest.map_or(goal, |(centre, radius)| {
        centre
            + (at - centre)
                .reject_from_normalized(way)
                .normalize_or(way.perp())
                * (radius + own + TILE / 2.0)
    })
}

/// How much of a mob's threat is to the raider. What is quick, or hunts, reaches them most.
fn menace(mob: &EnemyDef) -> f32 {
    let intent = match mob.siege.as_ref().map(|it| it.goes_for) {
        Some(SiegeTarget::Raider) => 6.0,
        Some(SiegeTarget::Fort) => 0.3,
        _ => 1.0,
    };
    intent * mob.speed.powi(2)
}

/// The fitting that answers the most menace for its cost, on the building nearest to the pad that takes it.
fn next_fitting<'a>(known: &Observation<'a>, at_random: bool) -> Option<(&'a Building, u32)> {
    let (raid, pad) = (known.raid(), known.pad?);
    let assets = raid.assets();
    assets
        .fittings
        .values()
        .find(|it| it.cost <= known.raider.timber)?;
    let wave = raid.coming_wave();
    let line_up = wave.line_up();
    let worth = |index: u32, id: &FittingId| {
        let (def, fitted) = (
            &assets.fittings[id],
            known.slots().filter(|it| it.fitting() == Some(id)).count(),
        );
        let mobs = line_up
            .iter()
            .filter_map(|&(id, _, cost)| Some((assets.enemies.get(id)?, cost as f32)));
        let answered = mobs
            .filter(|it| def.is_meant_for(it.0))
            .map(|(mob, cost)| cost * menace(mob));
        match at_random {
            true => Dice::new(
                raid.warren().seed,
                raid.warren().floor,
                Stream::Ally(index + 16 * known.raider.timber),
            )
            .unit(),
            false => answered.sum::<f32>() / (def.cost.max(1) * (1 + fitted as u32)) as f32,
        }
    };
    let offers = known.slots().flat_map(|slot| {
        raid.fittings_for(slot)
            .map(move |(index, id, _)| (slot, index, id))
    });
    let affordable = offers.filter(|it| assets.fittings[it.2].cost <= known.raider.timber);
    let ranked = affordable
        .map(|(slot, index, id)| (worth(index, id), -slot.body.at.distance(pad), slot, index));
    let best = ranked
        .filter(|it| it.0 > 0.0)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    Some((best.2, best.3))
}

fn next_purchase<'a>(known: &Observation<'a>) -> Option<(&'a Building, Offer)> {
    let base = known
        .slots()
        .find(|it| it.kind == BuildingKind::Base)?
        .level;
    let is_affordable = |(slot, offer): &(&Building, Offer)| match offer.deal {
        // Crossing the pad locks building for a moment. That must not change which slot the bot picks.
        Err(Refusal::ExtractionCalled) => {
            slot.unlock <= base && offer.level > slot.level && offer.cost <= known.raider.timber
        }
        deal => deal.is_ok(),
    };
    let towers = known
        .slots()
        .filter(|it| it.kind == BuildingKind::Tower && it.level > 0)
        .count();
    let last_unlock = known.slots().map(|it| it.unlock).max()?;
    // Lower comes first: a few towers, the Base up to its last unlock, gates, and then the rest.
    let urgency = |(_, offer): &(&Building, Offer)| match offer.kind {
        _ if matches!(offer.deal, Ok(Deal::PartPay(_))) => 30,
        BuildingKind::Tower if offer.level == 1 && towers < 4 => 1,
        BuildingKind::Base if offer.level <= last_unlock => 2,
        BuildingKind::Gate => 2 * offer.level + 1,
        BuildingKind::Tower => 4 * offer.level,
        BuildingKind::Barracks => 4 * offer.level + 5,
        BuildingKind::Base => 20,
    };
    known
        .slots()
        .filter_map(|slot| Some((slot, known.offer(slot)?)))
        .filter(is_affordable)
        .min_by_key(urgency)
}
