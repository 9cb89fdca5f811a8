//! The bot in the chamber: it spends its timber, and then calls extraction.

use super::{aim::StepPlan, observation::Observation};
use assets::BuildingKind;
use base::grid::{Vec2, TILE};
use shadow_raiders::{Building, Deal, Offer, Refusal};

pub(super) fn aim(known: &Observation, pad: Vec2) -> StepPlan {
    let at = known.at();
    let Some((slot, offer)) = next_purchase(known) else {
        return StepPlan {
            toward: (pad.distance(at) > TILE / 2.0).then_some(pad),
            ..Default::default()
        };
    };
    if known
        .slot_in_reach()
        .is_some_and(|near| near.slot == slot.slot)
    {
        return StepPlan {
            builds: offer.deal.is_ok(),
            ..Default::default()
        };
    }
    let side = (at - slot.body.at).normalize_or(Vec2::Y);
    StepPlan {
        toward: Some(slot.body.at + side * (slot.body.radius + known.raider.body.radius)),
        ..Default::default()
    }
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
