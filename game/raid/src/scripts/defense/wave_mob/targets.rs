//! Whom a wave mob goes for, and where it heads to get at them.

use super::WaveMob;
use crate::model::{ActorId, Collider};
use crate::{
    world::{nearest, World},
    DT,
};
use assets::SiegeTarget;
use base::grid::Vec2;
use serde::{Deserialize, Serialize};
use warren::{Chamber, Doorway};

/// A mob that makes less than this share of its stride toward its foe is being held up.
const LEAST_PROGRESS: f32 = 0.3;

/// Kept only for a mob that has been held up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Frustration {
    /// For how long it has been held up.
    seconds: f32,
    /// What it has turned to, after it could not get at its foe.
    turned_to: Option<SiegeTarget>,
}

impl WaveMob {
    /// Picks the first of: a gate in its way, a nearby raider or soldier, the nearest building (once the mob is
    /// inside), any raider. A hunter's raider, what it has turned to or its def's `goes_for` ranks right after the gate.
    pub(super) fn choose_foe(&mut self, chamber: &Chamber, world: &World) -> Option<Collider> {
        let (board, rules, at) = (&world.board, &world.config().defense, self.body.at);
        let (doorway, is_inside) = (chamber.doorway(self.door), chamber.rect.contains(at));
        self.has_entered =
            is_inside && (self.has_entered || (at - doorway.entry).dot(self.door.inward()) >= 0.0);
        let gate = board.gates.iter().find(|(side, _)| *side == self.door);
        if let Some(&(_, id)) = gate.filter(|_| !is_inside && !self.passes_gates()) {
            return Some(self.gate_face(id, doorway));
        }

        let raider = |reach| {
            nearest(&board.raiders, at, reach, |raider| raider.body.at)
                .map(|raider| raider.body.collider())
        };
        let soldier = || {
            nearest(&board.infantry, at, rules.engage_unit, |(_, soldier)| {
                soldier.at
            })
            .map(|&(_, soldier)| soldier)
        };
        let building = || nearest(&board.buildings, at, f32::INFINITY, |it| it.at).copied();
        let turned_to = self.frustration.and_then(|it| it.turned_to);
        let close_by = match turned_to.or(self.def.siege.as_ref().map(|it| it.goes_for)) {
            _ if self.is_hunter => raider(f32::INFINITY),
            Some(SiegeTarget::Raider) => raider(f32::INFINITY),
            Some(SiegeTarget::Fort) if !board.buildings.is_empty() => building(),
            _ => raider(rules.engage_player).or_else(soldier),
        };
        if !self.has_entered {
            return close_by.filter(|foe| is_inside || world.grid.clear_line(at, foe.at));
        }
        close_by.or_else(building).or_else(|| raider(f32::INFINITY))
    }

    /// The point to walk to. Mobs lead a moving foe by different amounts, so a crowd spreads across the foe's path.
    pub(super) fn intercept_point(&self, foe: &Collider, chamber: &Chamber, world: &World) -> Vec2 {
        const LEADS: u32 = 4;
        let pursuit = &world.config().defense.pursuit;
        if pursuit.cut_off == 0.0 || !self.has_entered || foe.velocity == Vec2::ZERO {
            return foe.at;
        }
        let lead = pursuit.cut_off * (self.body.id.0 % LEADS) as f32 / (LEADS - 1) as f32;
        let seconds_away = self.body.gap_to(foe).max(0.0) / self.def.speed.max(1.0);
        chamber
            .rect
            .clamp(foe.at + foe.velocity * lead.min(seconds_away), 0.0)
    }

    /// The nearest point of a gate.
    fn gate_face(&self, gate: ActorId, doorway: &Doorway) -> Collider {
        Collider {
            id: gate,
            at: doorway.gate.clamp(self.body.at, 0.0),
            velocity: Vec2::ZERO,
            radius: 0.0,
            is_fixed: true,
        }
    }

    /// The gate that shields `foe`, if any. Raiders and soldiers pass gates, so they can stand in or behind one.
    pub(super) fn gate_sheltering(
        &self,
        foe: &Collider,
        chamber: &Chamber,
        world: &World,
    ) -> Option<Collider> {
        let is_out_of_reach = self.body.gap_to(foe) > world.config().combat.mob_melee_gap;
        world.board.gates.iter().find_map(|&(side, gate)| {
            let doorway = chamber.doorway(side);
            let shelters = doorway.gate.contains(foe.at) || doorway.door.contains(foe.at);
            (shelters && is_out_of_reach && !self.passes_gates())
                .then(|| self.gate_face(gate, doorway))
        })
    }

    /// Call after a step. A mob that has been held up for too long gives up a raider for the fort, and anything else for a raider.
    pub(super) fn note_progress(&mut self, foe: Option<Collider>, stride: f32, world: &World) {
        let Some((patience, foe)) = world
            .config()
            .defense
            .hunt
            .patience
            .zip(foe)
            .filter(|_| self.has_entered && !self.is_hunter)
        else {
            return;
        };
        let is_out_of_reach = self.body.gap_to(&foe) > world.config().combat.mob_melee_gap;
        if is_out_of_reach
            && stride > 0.0
            && self.body.velocity.dot(self.heading) * DT < LEAST_PROGRESS * stride
        {
            let it = self.frustration.get_or_insert_default();
            it.seconds += DT;
            if it.seconds >= patience {
                let other = if world.board.raider(foe.id).is_some() {
                    SiegeTarget::Fort
                } else {
                    SiegeTarget::Raider
                };
                (it.seconds, it.turned_to) = (0.0, Some(other));
            }
        } else if let Some(it) = &mut self.frustration {
            it.seconds = (it.seconds - DT).max(0.0);
        }
    }
}
