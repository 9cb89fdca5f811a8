//! What a purchase at a slot would do, or why it is refused. The popup and the purchase share this code.

#[cfg(test)]
mod tests;

use super::building::Building;
use super::deal::{Deal, Offer};
use crate::model::{Phase, Refusal};
use crate::world::World;
use assets::at_level;

impl Building {
    /// The checks run in this order: the phase, the Base, restoring, the highest level, the cost.
    pub(crate) fn offer(&self, timber: u32, world: &World) -> Offer {
        self.offer_in(world.board.phase, timber, world)
    }

    pub(crate) fn offer_in(&self, phase: Phase, timber: u32, world: &World) -> Offer {
        // 0.6 * 25 is slightly over 15 in floating point, and must not round up to 16.
        const ROUNDING: f32 = 1e-3;
        let rules = &world.config().defense;
        let (costs, has_fallen) = (rules.costs(self.kind), self.has_fallen());
        let next_cost = costs.get(self.level as usize).copied();
        let (level, cost) = match next_cost {
            _ if has_fallen => (
                self.level,
                (at_level(costs, self.level) as f32 * rules.restore_cost_mult - ROUNDING).ceil()
                    as u32,
            ),
            Some(cost) => (self.level + 1, cost.saturating_sub(self.paid)),
            None => (self.level, 0),
        };
        let is_window_open = matches!(phase, Phase::Idle { fill } if fill <= rules.build_lock);
        let takes_part_payment =
            !has_fallen && next_cost.is_some_and(|cost| cost > rules.timber_budget);

        let deal = if !(is_window_open || (has_fallen && phase.is_fight_on())) {
            Err(Refusal::ExtractionCalled)
        } else if world.board.base_level() < self.unlock {
            Err(Refusal::Locked(self.unlock))
        } else if !has_fallen && next_cost.is_none() {
            Err(Refusal::HighestLevel)
        } else if timber >= cost {
            Ok(if has_fallen {
                Deal::Restore
            } else {
                Deal::Build
            })
        } else if takes_part_payment && timber > 0 {
            Ok(Deal::PartPay(timber))
        } else {
            Err(Refusal::Timber(cost - timber))
        };
        Offer {
            slot: self.slot,
            kind: self.kind,
            level,
            cost,
            deal,
        }
    }
}
