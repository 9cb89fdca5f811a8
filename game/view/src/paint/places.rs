//! Special rooms' door signs, the markers on elites and cursed chests, and critters.

use super::{actors::HEIGHT_IN_RADII, Painter};
use crate::atlas::Clip;
use crate::canvas::{rgb_of, Ink, Layer, Pose};
use assets::Origin;
use base::grid::Vec2;
use shadow_raiders::Enemy;

impl Painter<'_> {
    pub(super) fn door_signs(&mut self) {
        let (warren, config) = (self.raid.warren(), self.config);
        for (room, door) in warren.rooms.iter().zip(&warren.doors) {
            let (at, known) = (door.centre(), self.known(door.centre()));
            if let Some(sign) = room
                .feature
                .filter(|_| known > 0.0)
                .map(|it| config.sign(it))
            {
                let (colour, breath) = (rgb_of(&sign.colour), self.pulse(0.5, at.x));
                self.glow(
                    Layer::Marks,
                    at,
                    60.0,
                    Ink::glow(colour).faded(known * (0.4 + 0.2 * breath)),
                );
                self.lamp(at, 110.0, colour * 0.5 * known);
                let pose = Pose::at(at - Vec2::Y * (26.0 + 4.0 * breath));
                self.canvas.sprite(
                    Layer::Air,
                    self.atlas.named(sign.sprite.as_str()).still(),
                    pose,
                    Ink::PLAIN.faded(0.9 * known),
                );
            }
        }
        for chest in self.raid.containers().filter(|it| it.open_for.is_none()) {
            let style = chest
                .curse
                .clone()
                .and_then(|it| self.raid.assets().style(&Origin::Curse(it)));
            if let Some((style, icon)) = style
                .and_then(|it| Some((it, it.sprite?)))
                .filter(|_| self.known(chest.at) > 0.0)
            {
                let ink = Ink::of(rgb_of(style.colour)).fogged();
                self.canvas.dashed_ring(
                    (chest.at, self.config.loot.crack_reach),
                    12.0,
                    -0.4 * self.clock,
                    2.0,
                    ink,
                );
                self.canvas.sprite(
                    Layer::Air,
                    self.atlas.named(icon.as_str()).still(),
                    Pose::at(chest.at - Vec2::Y * 46.0).scaled(0.75),
                    Ink::PLAIN.fogged(),
                );
            }
        }
    }

    /// For each affix, a rotating ring at the elite's feet and an icon beside its head.
    pub(super) fn affixes(&mut self, enemy: &Enemy, opacity: f32) {
        let (body, at) = (&enemy.body, self.position_of(enemy.body.id));
        let assets = self.raid.assets();
        let defs = enemy
            .affixes()
            .iter()
            .filter(|_| body.is_alive())
            .filter_map(|id| assets.affixes.get(id));
        for (place, def) in (0..=u8::MAX).map(f32::from).zip(defs) {
            let colour = rgb_of(&def.colour);
            self.canvas.dashed_ring(
                (at, body.radius + 7.0 + 5.0 * place),
                11.0,
                (1.0 - 2.0 * place) * self.clock,
                2.4,
                Ink::of(colour).faded(opacity),
            );
            self.lamp(at, 70.0, colour * 0.4 * opacity);
            let pose = Pose::at(
                at + Vec2::new(
                    body.radius + 12.0,
                    4.0 + 17.0 * place - HEIGHT_IN_RADII * body.radius,
                ),
            )
            .scaled(0.6);
            self.canvas.sprite(
                Layer::Air,
                self.atlas.named(def.sprite.as_str()).still(),
                pose,
                Ink::PLAIN.faded(opacity),
            );
        }
    }

    pub(super) fn critters(&mut self) {
        for it in self.effects.critters.all() {
            let seen = self.known(it.at) * self.fog.at(it.at).seen;
            if seen > 0.05 {
                let clip = if it.is_moving() {
                    Clip::Move
                } else {
                    Clip::Idle
                };
                let sprite = self
                    .atlas
                    .named(it.def.sprite.as_str())
                    .looped(clip, self.clock + it.offset);
                let pose = Pose::at(it.at - Vec2::Y * it.def.height).mirrored(it.faces_left);
                self.shadow(it.at, 4.0, 0.7 * seen);
                self.canvas.sprite(
                    Layer::Upright(it.at.y),
                    sprite,
                    pose,
                    Ink::LIT.lit(0.4).faded(seen),
                );
            }
        }
    }
}
