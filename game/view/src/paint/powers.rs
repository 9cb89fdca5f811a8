//! The visuals of boons and abilities: ground patches, statuses, staggers, and the aiming mark.

use super::{actors::HEIGHT_IN_RADII, Painter};
use crate::atlas::{Builtin, Clip};
use crate::canvas::{rgb_of, Ink, Layer, Pose};
use crate::palette::{DANGER, GOLD};
use assets::{Origin, PatchKind, SpriteId};
use base::grid::{bearing, heading, Cone, Vec2};
use glam::Vec3;
use shadow_raiders::{Ailments, Body, GroundEffect};
use std::f32::consts::TAU;

/// The radius of the aiming mark for an ability that has no area, in pixels.
const POINT_MARK: f32 = 14.0;

impl Painter<'_> {
    pub(super) fn colour_of(&self, source: Option<&Origin>) -> Option<Vec3> {
        Some(rgb_of(self.raid.assets().style(source?)?.colour))
    }

    pub(super) fn patch(
        &mut self,
        patch: &GroundEffect,
        acts_as: PatchKind,
        sheet: Option<&SpriteId>,
    ) {
        let at = patch.at;
        let radius = patch.radius;
        let colour = self.colour_of(patch.source()).unwrap_or(DANGER);
        let opacity = (6.0 * patch.age)
            .min(2.0 * (patch.lifetime - patch.age))
            .clamp(0.0, 1.0);
        let ink = Ink::of(colour).faded(opacity);
        self.canvas
            .dashed_ring((at, radius), 14.0, 0.2 * self.clock, 1.4, ink.faded(0.6));
        match acts_as {
            PatchKind::Smoke => {
                for puff in (0..9u8).map(f32::from) {
                    let out = heading(2.4 * puff + 0.3 * self.clock) * radius * 0.2 * puff.sqrt();
                    self.glow(Layer::Air, at + out, 0.75 * radius, ink.faded(0.5));
                }
            }
            PatchKind::Decoy | PatchKind::Fire => self.lamp(at, 90.0, colour * 0.5 * opacity),
            _ => self
                .canvas
                .disc(Layer::Marks, at, radius, [ink.faded(0.08), ink.faded(0.25)]),
        }
        if let Some(sheet) = sheet {
            let sprite = self
                .atlas
                .named(sheet.as_str())
                .looped(Clip::Idle, self.clock);
            let (layer, ink) = match acts_as {
                PatchKind::Decoy => (Layer::Upright(at.y), ink.whitened(0.3).faded(0.85)),
                PatchKind::Bush => (Layer::Upright(at.y), Ink::LIT.faded(opacity)),
                _ => (Layer::Marks, Ink::PLAIN.faded(opacity)),
            };
            let scale = if acts_as == PatchKind::Decoy {
                1.0
            } else {
                1.8 * radius / sprite.size().max_element().max(1.0)
            };
            self.canvas
                .sprite(layer, sprite, Pose::at(at).scaled(scale), ink);
        }
    }

    /// A glow and an icon for each status, and stars that circle the head of a staggered body.
    pub(super) fn ailments(&mut self, body: &Body, ailments: &Ailments, opacity: f32) {
        if !body.is_alive() {
            return;
        }
        let (at, assets) = (self.position_of(body.id), self.raid.assets());
        let head = at - Vec2::Y * HEIGHT_IN_RADII * body.radius;
        for (place, def) in
            (0..=u8::MAX).zip(ailments.statuses().filter_map(|id| assets.statuses.get(id)))
        {
            self.glow(
                Layer::Marks,
                at,
                2.6 * body.radius,
                Ink::glow(rgb_of(&def.colour)).faded(0.7 * opacity),
            );
            let pose =
                Pose::at(head + Vec2::new(-body.radius - 10.0, 4.0 + 15.0 * f32::from(place)))
                    .scaled(0.55);
            self.canvas.sprite(
                Layer::Air,
                self.atlas.named(def.sprite.as_str()).still(),
                pose,
                Ink::PLAIN.faded(opacity),
            );
        }
        for star in (0..3u8).filter(|_| ailments.is_staggered()) {
            let out = heading(9.0 * self.clock + TAU * f32::from(star) / 3.0)
                * Vec2::new(1.3 * body.radius, 5.0);
            let sprite = self.atlas.builtin(Builtin::HitSpark).still();
            self.canvas.sprite(
                Layer::Air,
                sprite,
                Pose::at(head + out).scaled(0.55),
                Ink::of(GOLD).faded(opacity),
            );
        }
    }

    /// The area that the ability would affect. It is faint while the ability is on cooldown.
    pub(super) fn aiming_mark(&mut self, point: Vec2) {
        let Some((def, lands)) = self.raid.landing(point) else {
            return;
        };
        let (raider, area) = (self.raid.viewer(), def.area());
        let from = self.position_of(raider.body.id);
        let ink = Ink::of(rgb_of(&def.colour)).faded(if raider.ability_cooldown() > 0.0 {
            0.35
        } else {
            1.0
        });
        let radius = area.map_or(POINT_MARK, |it| it.radius);
        let cone = match area.and_then(|it| it.arc) {
            Some(arc) => Cone::of_degrees(from, bearing(point - raider.body.at), arc, radius),
            None => {
                self.canvas.dashes(
                    Layer::Air,
                    [from, lands],
                    3.0 * self.clock,
                    2.0,
                    ink.faded(0.8),
                );
                Cone::all_round(lands, radius)
            }
        };
        let edge = cone.outline(self.raid.grid());
        self.canvas.fan(
            Layer::Marks,
            cone.at,
            &edge,
            radius,
            [ink.faded(0.12), ink.faded(0.35)],
        );
        self.canvas.path(Layer::Air, &edge, 2.2, ink);
    }
}
