//! Containers, loot, shots, bombs and fires.

use super::{tells::TOP, Painter};
use crate::atlas::{Builtin, Clip};
use crate::canvas::{Ink, Layer, Pose};
use crate::effects::CHEST_HEIGHT;
use crate::palette::{of_rarity, DANGER, FIRE, GOLD, PEACE, ROT, WARY};
use crate::sprites::{container_sheet, pickup_sheet, PICKUP_SCALE};
use assets::{ContainerKind, PickupKind, Rarity};
use base::grid::{bearing, Cone, Vec2};
use shadow_raiders::{Container, GroundEffect, GroundEffectKind, Item};
use std::f32::consts::TAU;

/// The radius of the burning patch in its sprite sheet, at scale 1.
const FIRE_RADIUS: f32 = 30.0;
const BOMB_ARC: f32 = 60.0;

impl Painter<'_> {
    pub(super) fn containers(&mut self) {
        for container in self.raid.containers() {
            let (at, known) = (container.at, self.known(container.at));
            if known == 0.0 {
                continue;
            }
            let sheet = container_sheet(self.atlas, self.art, container.kind);
            let (standing, rarity) = (Layer::Upright(at.y), container.rarity as u32);
            let (layer, sprite) = match (container.kind, container.open_for) {
                (ContainerKind::Chest, None) => (standing, sheet.frame(Clip::Idle, rarity)),
                (ContainerKind::Chest, Some(_)) => (standing, sheet.frame(Clip::Open, rarity)),
                (_, None) => (standing, sheet.still()),
                (_, Some(seconds)) => (Layer::Marks, sheet.once(Clip::Open, seconds)),
            };
            if layer == standing {
                self.shadow(at + Vec2::Y * 7.0, 16.0, 1.0);
            }
            let is_cracked = self
                .raid
                .raiders()
                .any(|it| it.cracking == Some(container.id));
            let rattle = (45.0 * self.clock).sin() * (0.02 + 0.07 * container.progress);
            let pose = Pose::at(at).turned(rattle * f32::from(is_cracked));
            self.canvas
                .sprite(layer, sprite, pose, Ink::SCENERY.lit(0.85));
            if container.kind == ContainerKind::Chest && container.open_for.is_none() {
                self.chest_glow(container, known);
            }
        }
    }

    /// A rarer chest has a wider light and more sparkles.
    fn chest_glow(&mut self, chest: &Container, known: f32) {
        let (colour, rank) = (of_rarity(chest.rarity), chest.rarity as u32 + 1);
        let breath = 0.8 + 0.2 * self.pulse(0.5, chest.at.x);
        self.lamp(
            chest.at,
            58.0 + 14.0 * rank as f32,
            colour * (0.14 + 0.12 * rank as f32) * breath,
        );
        let ink = Ink::glow(colour).faded(known);
        self.glow(
            Layer::Marks,
            chest.at,
            38.0 + 5.0 * rank as f32,
            ink.faded((0.2 + 0.1 * rank as f32) * breath),
        );
        let mote = self.atlas.builtin(Builtin::Mote).still();
        for index in 0..2 * rank {
            let age = (0.45 * self.clock + index as f32 / (2 * rank) as f32).fract();
            let at =
                chest.at + Vec2::new(19.0 * (index as f32 * 2.4 + age).sin(), 2.0 - 42.0 * age);
            let ink = ink.faded(4.0 * age * (1.0 - age));
            self.canvas
                .sprite(Layer::Air, mote, Pose::at(at).scaled(0.8), ink);
        }
    }

    pub(super) fn pickups(&mut self) {
        for pickup in self.raid.pickups() {
            let (at, known) = (self.position_of(pickup.id), self.known(pickup.at));
            if known == 0.0 {
                continue;
            }
            let of_kind = |kind| pickup_sheet(self.atlas, self.art, kind);
            let sheet = match &pickup.item {
                Item::Timber(_) => of_kind(PickupKind::Timber),
                Item::Coins(_) => of_kind(PickupKind::Coin),
                Item::Blueprints(_) => of_kind(PickupKind::Blueprint),
                Item::Salve => of_kind(PickupKind::Salve),
                Item::Gear(gear) => {
                    let def = self.raid.assets().gear.get(&gear.def);
                    self.atlas.named(def.map_or("", |def| def.sprite.as_str()))
                }
            };
            let mut scale = PICKUP_SCALE;
            if let Item::Gear(gear) = &pickup.item {
                self.beacon(at, gear.rarity, known);
                scale = 1.0;
            }
            let lift = 6.0 + pickup.height + 3.0 * self.pulse(0.7, pickup.id.0 as f32 % 11.0);
            let pose = Pose::at(at - Vec2::Y * lift).scaled(scale);
            self.shadow(at + Vec2::Y * 3.0, 8.0, 0.8);
            self.glow(Layer::Marks, at, 20.0, Ink::glow(GOLD).fogged().faded(0.16));
            let sprite = sheet.looped(Clip::Idle, self.clock);
            self.canvas
                .sprite(Layer::Upright(at.y), sprite, pose, Ink::SCENERY.lit(0.6));
        }
    }

    /// A shaft of light over a piece of gear. Rarer gear has a taller shaft.
    fn beacon(&mut self, at: Vec2, rarity: Rarity, known: f32) {
        let (colour, height) = (of_rarity(rarity), 50.0 + 22.0 * rarity as u32 as f32);
        let glow = self.atlas.builtin(Builtin::Glow).still();
        let upper_half = glow.cropped(Vec2::ZERO, Vec2::new(1.0, 0.5));
        let pose = Pose::at(at).stretched(Vec2::new(36.0, 2.0 * height) / glow.size());
        self.canvas.sprite(
            Layer::Marks,
            upper_half,
            pose,
            Ink::glow(colour).faded(known),
        );
        self.lamp(at, 70.0, colour * 0.6);
    }

    pub(super) fn shots(&mut self) {
        for shot in self.raid.projectiles() {
            let at = self.position_of(shot.id);
            if !self.is_on_screen(at) {
                continue;
            }
            let shown = at - Vec2::Y * CHEST_HEIGHT;
            let colour = if shot.is_hostile() {
                WARY
            } else {
                self.colour_of(shot.source()).unwrap_or(PEACE)
            };
            let tail = shown - shot.direction * 0.07 * shot.speed;
            let side = shot.direction.perp() * 2.0;
            let (head, clear) = (Ink::glow(colour).faded(0.55), Ink::glow(colour).faded(0.0));
            let trail = [
                (shown + side, head),
                (shown - side, head),
                (tail, clear),
                (tail, clear),
            ];
            self.canvas.patch(Layer::Air, trail);
            self.shadow(at, 5.0, 0.7);
            let sprite = self
                .atlas
                .named(shot.sprite.as_str())
                .looped(Clip::Idle, self.clock);
            let pose = Pose::at(shown).turned(bearing(shot.direction));
            self.canvas.sprite(Layer::Air, sprite, pose, Ink::PLAIN);
            if shot.is_hostile() {
                self.lamp(at, 55.0, colour * 0.4);
            }
        }
    }

    pub(super) fn ground_effects(&mut self) {
        for effect in self.raid.ground_effects() {
            if !self.lens.shows(effect.at, 2.0 * effect.radius) {
                continue;
            }
            if self.aids.shaped_tells && effect.is_hostile() {
                self.threat_pattern(
                    Cone::all_round(effect.at, effect.radius),
                    true,
                    Ink::of(DANGER),
                );
            }
            match &effect.kind {
                GroundEffectKind::Fire => self.fire(effect),
                GroundEffectKind::Patch { acts_as, sprite } => {
                    self.patch(effect, *acts_as, sprite.as_ref())
                }
                GroundEffectKind::Bomb {
                    thrown_from,
                    flight,
                    sprite,
                } => {
                    self.fuse_circle(effect);
                    let flown = (effect.age / flight.max(f32::EPSILON)).min(1.0);
                    let at = thrown_from.lerp(effect.at, flown);
                    let lift = 5.0 + BOMB_ARC * 4.0 * flown * (1.0 - flown);
                    let pose = Pose::at(at - Vec2::Y * lift).turned(TAU * flown);
                    let bomb = self
                        .atlas
                        .named(sprite.as_str())
                        .looped(Clip::Idle, self.clock);
                    self.shadow(at, 7.0, 1.0);
                    self.canvas
                        .sprite(Layer::Upright(at.y), bomb, pose, Ink::PLAIN);
                }
            }
        }
    }

    /// The blast's area, clipped by walls. It fills from the centre as the fuse burns.
    fn fuse_circle(&mut self, bomb: &GroundEffect) {
        let burnt = (bomb.age / bomb.lifetime).min(1.0);
        let ink = Ink::of(self.colour_of(bomb.source()).unwrap_or(DANGER));
        let (reach, grid) = (Cone::all_round(bomb.at, bomb.radius), self.raid.grid());
        let edge = self.canvas.warning_area(reach, Some(burnt), grid, ink);
        self.canvas
            .path(Layer::Marks, &edge, 5.0, Ink::of(ROT).faded(0.7));
        self.canvas
            .path(Layer::Marks, &edge, 2.2, ink.whitened(0.2 + 0.6 * burnt));
        let left = TOP..TOP + TAU * (1.0 - burnt);
        self.canvas
            .arc(Layer::Marks, (bomb.at, 15.0), left, 2.0, Ink::PLAIN);
    }

    fn fire(&mut self, fire: &GroundEffect) {
        let dying = (4.0 * (fire.lifetime - fire.age)).clamp(0.3, 1.0);
        let flames = self
            .atlas
            .builtin(Builtin::FirePatch)
            .looped(Clip::Idle, self.clock);
        let pose = Pose::at(fire.at).scaled(fire.radius / FIRE_RADIUS);
        self.canvas
            .sprite(Layer::Marks, flames, pose, Ink::PLAIN.faded(dying));
        self.canvas.ring(
            Layer::Marks,
            (fire.at, fire.radius),
            1.2,
            Ink::of(if fire.is_hostile() { FIRE } else { PEACE }).faded(0.7),
        );
        let flicker = 0.6 + 0.15 * self.pulse(2.7, fire.at.x);
        self.lamp(fire.at, 3.0 * fire.radius, FIRE * flicker * dying);
    }
}
