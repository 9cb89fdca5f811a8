//! Build slots, and the buildings and gates that stand on them.

use super::Painter;
use crate::atlas::{Builtin, Clip, Sprite};
use crate::canvas::{Ink, Layer, Pose};
use crate::palette::{FIRE, GOLD, HEALTH, NIGHT, PORTAL, WHITE};
use crate::terrain::tile_hash;
use assets::{at_level, BuildingKind};
use base::grid::{TileRect, Vec2, TILE};
use shadow_raiders::{Building, Refusal};

const PIP_SPACING: f32 = 8.0;
const RECOIL_SECONDS: f32 = 0.15;

impl Painter<'_> {
    pub(super) fn fort(&mut self) {
        let in_reach = self.raid.slot_in_reach().map(|building| building.slot);
        for building in self.raid.buildings() {
            let known = self.known(building.body.at);
            if known == 0.0 && building.doorway.is_none() {
                continue;
            }
            let deal = self.raid.offer_off_pad(building).deal;
            let is_on_sale = matches!(deal, Ok(_) | Err(Refusal::Timber(_)));
            let is_chosen = is_on_sale && in_reach == Some(building.slot);
            if is_chosen || (is_on_sale && !building.is_standing()) {
                self.slot(building, deal.is_ok(), is_chosen);
            }
            match building.doorway {
                _ if building.level == 0 => continue,
                Some(doorway) => self.gate(building, doorway.gate),
                None => self.building(building),
            }
            if building.is_standing() {
                self.gauges(building, known);
                self.fitting(building, known);
            }
        }
    }

    fn fitting(&mut self, building: &Building, known: f32) {
        if let Some(def) = building
            .fitting()
            .and_then(|it| self.raid.assets().fittings.get(it))
        {
            let icon = self.atlas.named(def.sprite.as_str()).still();
            let at =
                building.body.at + Vec2::new(building.body.radius + 6.0, -building.body.radius);
            self.canvas.sprite(
                Layer::Air,
                icon,
                Pose::at(at).scaled(0.6),
                Ink::PLAIN.faded(known),
            );
        }
    }

    fn building_sprite(&self, kind: BuildingKind, level: u32) -> Sprite {
        let sheet = match kind {
            BuildingKind::Base => Builtin::Base,
            BuildingKind::Tower => Builtin::Tower,
            BuildingKind::Barracks => Builtin::Barracks,
            BuildingKind::Gate => Builtin::GatePost,
        };
        self.atlas
            .builtin(sheet)
            .frame(Clip::Idle, level.saturating_sub(1))
    }

    /// A dashed outline, animated while the slot is affordable, around a translucent preview of the building.
    fn slot(&mut self, building: &Building, is_affordable: bool, is_chosen: bool) {
        let (at, march) = (building.body.at, self.clock * f32::from(is_affordable));
        let ink = Ink::of(if is_affordable { GOLD } else { WHITE }).fogged();
        let (ink, width) = if is_chosen {
            (ink, 2.6)
        } else {
            (ink.faded(0.85), 1.9)
        };
        if let Some(doorway) = building.doorway {
            let (min, max) = (doorway.gate.min() + 6.0, doorway.gate.max() - 6.0);
            self.canvas
                .rect(Layer::Marks, min, max, Ink::of(NIGHT).fogged().faded(0.25));
            let corners = [min, max.with_y(min.y), max, min.with_y(max.y), min];
            for side in corners.windows(2) {
                self.canvas
                    .dashes(Layer::Marks, [side[0], side[1]], march, width, ink);
            }
        } else {
            let radius = building.body.radius + 9.0;
            self.canvas.disc(
                Layer::Marks,
                at,
                radius,
                [Ink::of(NIGHT).fogged().faded(0.35); 2],
            );
            self.canvas
                .dashed_ring((at, radius), 13.0, 0.5 * march, width, ink);
        }
        if building.level == 0 {
            let ghost =
                Ink::PLAIN
                    .fogged()
                    .whitened(0.15)
                    .faded(if is_chosen { 0.7 } else { 0.36 });
            let sprite = self.building_sprite(building.kind, 1);
            self.canvas.sprite(Layer::Upright(at.y), sprite, at, ghost);
        }
        if is_chosen && building.kind == BuildingKind::Tower {
            let range = at_level(&self.config.defense.tower.range, building.level + 1);
            self.canvas
                .dashed_ring((at, range), 22.0, 0.0, 1.2, ink.faded(0.45));
        }
    }

    /// The sideways shake after a hit, in pixels.
    fn hit_shake(&self, building: &Building) -> f32 {
        2.5 * (1.0 - building.body.since_hit / RECOIL_SECONDS).max(0.0) * (60.0 * self.clock).sin()
    }

    fn building(&mut self, building: &Building) {
        let (body, at) = (&building.body, building.body.at);
        if building.has_fallen() {
            let rubble = self.atlas.builtin(Builtin::Rubble).still();
            return self.canvas.sprite(Layer::Marks, rubble, at, Ink::SCENERY);
        }
        let recoil = (1.0 - body.since_attack / RECOIL_SECONDS).max(0.0);
        let pose = Pose::at(at).stretched(Vec2::new(1.0, 1.0 - 0.06 * recoil));
        let sprite = self.building_sprite(building.kind, building.level);
        self.shadow(at + Vec2::Y * 6.0, 1.25 * body.radius, 1.0);
        let pose = pose.leaning(self.hit_shake(building));
        self.canvas
            .sprite(Layer::Upright(at.y), sprite, pose, Ink::SCENERY.lit(0.8));
        match building.kind {
            BuildingKind::Base => self.lamp(at, 120.0, PORTAL * 0.3),
            _ => self.lamp(at, 85.0, FIRE * (0.22 + 0.04 * self.pulse(1.7, at.x))),
        }
    }

    /// A rail on each tile, with posts between them. Posts disappear as the gate loses health.
    fn gate(&mut self, gate: &Building, tiles: TileRect) {
        if gate.has_fallen() {
            for cell in tiles.cells() {
                let shard = self
                    .atlas
                    .builtin(Builtin::Shard)
                    .variant(tile_hash(cell, 0));
                let pose = Pose::at(cell.centre()).turned(tile_hash(cell, 1) as f32 % 6.0);
                self.canvas
                    .sprite(Layer::Marks, shard, pose.scaled(1.5), Ink::SCENERY);
            }
            return;
        }
        let (rails, along) = match tiles.w > tiles.h {
            true => (Builtin::GateRailAcross, Vec2::X),
            false => (Builtin::GateRailDown, Vec2::Y),
        };
        let rail = self.atlas.builtin(rails).frame(Clip::Idle, gate.level - 1);
        let (ink, lean) = (Ink::SCENERY.lit(0.8), self.hit_shake(gate));
        for at in tiles.cells().map(|cell| cell.centre()) {
            self.canvas
                .sprite(Layer::Upright(at.y), rail, Pose::at(at).leaning(lean), ink);
        }
        let (post, gaps) = (self.building_sprite(gate.kind, gate.level), tiles.area());
        for index in 0..=gaps {
            let at = tiles.centre() + along * TILE * (index as f32 - gaps as f32 / 2.0);
            if post_stands(index, gaps + 1, gate.body.health()) {
                // Sorted in front of the rails on both sides. Otherwise a rail to the south would hide the post.
                let layer = Layer::Upright(at.y + 1.0 + along.y * TILE / 2.0);
                self.shadow(at + Vec2::Y * 3.0, 10.0, 1.0);
                self.canvas
                    .sprite(layer, post, Pose::at(at).scaled(1.15).leaning(lean), ink);
            }
        }
    }

    /// A pip for each level, and a health bar while the building is damaged.
    fn gauges(&mut self, building: &Building, known: f32) {
        let (body, level) = (&building.body, building.level.min(12));
        let below = body.at + Vec2::Y * (0.7 * body.radius + 7.0);
        for pip in 0..level {
            let at = below + Vec2::X * PIP_SPACING * (pip as f32 - (level - 1) as f32 / 2.0);
            for (size, colour) in [(4.6, NIGHT), (3.0, GOLD)] {
                let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                let ink = Ink::of(colour).faded(known);
                self.canvas
                    .patch(Layer::Air, corners.map(|out| (at + out * size, ink)));
            }
        }
        if body.hp < body.max_hp {
            let size = Vec2::new(2.2 * body.radius, 4.0);
            let ink = Ink::of(HEALTH).faded(known);
            self.canvas
                .bar(below + Vec2::Y * 9.0, size, body.health(), ink);
        }
    }
}

/// Posts fall from the middle outward, and the last stands until the gate is down.
fn post_stands(index: i32, posts: i32, health: f32) -> bool {
    let from_the_ends = (2 * index).min(2 * (posts - 1 - index) + 1);
    (from_the_ends as f32) < health * posts as f32
}

#[test]
fn a_gate_loses_posts_in_step_with_its_health() {
    let standing = |health| (0..7).filter(|&post| post_stands(post, 7, health)).count();
    assert_eq!([1.0, 0.8, 0.5, 0.01].map(standing), [7, 6, 4, 1]);
}
