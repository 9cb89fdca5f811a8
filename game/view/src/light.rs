//! The light on the ground, as a small texture that covers the screen.

use crate::canvas::rgb_of;
use crate::fog::{Fog, SPOT_SIZE};
use crate::lamplight::Lamplight;
use assets::BiomeArt;
use base::grid::Vec2;
use glam::Vec3;
use shadow_raiders::{smoothstep, Lens};
use warren::Warren;

/// The margin beyond each screen edge, in fog spots, because a tall sprite samples the light at its feet.
const MARGIN: i32 = 8;
const REMEMBERED_GAIN: f32 = 1.75;
const UNKNOWN_GAIN: f32 = 2.5;
/// Replaces `UNKNOWN_GAIN` in a biome with a `deep` sheet, whose rock is meant to be seen.
const DEEP_GAIN: f32 = 3.0;
/// The raider's light at the edge of sight, and the extra light close to the raider.
const SIGHT_GAIN: f32 = 0.97;
const LANTERN_GAIN: f32 = 0.42;
const LANTERN_REACH: f32 = 210.0;
/// The strength of light and dark patches that hide the repetition of tiles.
const DAPPLE: f32 = 0.12;
const VIGNETTE: f32 = 0.16;

/// In shadow: the colour of what the raider sees, and the multipliers on the light near the raider, on remembered
/// rooms and on decorative lights.
const MOONLIGHT: Vec3 = Vec3::new(0.5, 0.52, 0.7);
const LANTERN_IN_SHADOW: f32 = 0.3;
const REMEMBERED_IN_SHADOW: f32 = 0.68;
const GLOW_IN_SHADOW: f32 = 0.45;
/// The share of the raider's own light that is added to a lamp's.
const WARMTH_IN_LAMPLIGHT: f32 = 0.75;
/// The multiplier on unexplored rock where there is shadow, so that it is darker than any room.
const UNKNOWN_IN_SHADOW: f32 = 0.72;
/// The share of a lamp's light that shows where the raider does not see.
const REMEMBERED_LAMP: f32 = 0.4;

/// A decorative point light, which no rule knows of.
#[derive(Clone, Copy)]
pub(crate) struct Lamp {
    pub at: Vec2,
    pub reach: f32,
    pub colour: Vec3,
}

pub(crate) struct Lighting<'a> {
    pub fog: &'a Fog,
    pub art: &'a BiomeArt,
    pub raider: Vec2,
    pub lamps: &'a [Lamp],
    pub lamplight: &'a Lamplight,
    pub warren: &'a Warren,
    pub brightness: f32,
    pub clock: f32,
}

#[derive(Default)]
pub(crate) struct LightMap {
    corner: [i32; 2],
    size: [usize; 2],
    texels: Vec<u8>,
}

/// The top-left fog spot of the screen and its margin, and their size in spots.
pub(crate) fn screen_spots(lens: Lens) -> ([i32; 2], [usize; 2]) {
    let (min, spots) = (
        lens.area()[0] / SPOT_SIZE,
        lens.window() / lens.zoom() / SPOT_SIZE,
    );
    (
        [min.x, min.y].map(|it| it.floor() as i32 - MARGIN),
        [spots.x, spots.y].map(|it| it as usize + 2 * MARGIN as usize),
    )
}

impl LightMap {
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn texels(&self) -> &[u8] {
        &self.texels
    }

    pub fn area(&self) -> [Vec2; 2] {
        let min = Vec2::new(self.corner[0] as f32, self.corner[1] as f32) * SPOT_SIZE;
        let size = Vec2::new(self.size[0] as f32, self.size[1] as f32) * SPOT_SIZE;
        [min, min + size]
    }

    pub fn shade(&mut self, lens: Lens, lighting: &Lighting) {
        (self.corner, self.size) = screen_spots(lens);
        let [width, height] = self.size;
        self.texels.resize(width * height * 4, 0);

        // Sprites already have the biome's hue, so the ambient colour is partly desaturated.
        let ambient = rgb_of(&lighting.art.ambient);
        let ambient = ambient.lerp(Vec3::splat(ambient.max_element()), 0.35);
        let warmth = rgb_of(&lighting.art.light);
        let clock = lighting.clock;
        let flicker = 1.0 + 0.03 * (clock * 7.3).sin() + 0.02 * (clock * 12.1).sin();
        let glows = self.glows(lighting.lamps);
        let [columns, rows] = [0, 1].map(|axis| self.strips(axis, lighting));
        let unknown_gain = if lighting.art.deep.is_some() {
            DEEP_GAIN
        } else {
            UNKNOWN_GAIN
        };
        let unknown_gain = unknown_gain
            * if lighting.warren.is_dark {
                UNKNOWN_IN_SHADOW
            } else {
                1.0
            };
        // The texture stores half the light, so that light can exceed 1. The shader doubles it.
        let to_byte = 127.5 * lighting.brightness;

        let mut texels = self.texels.chunks_exact_mut(4).zip(&glows);
        for row in &rows {
            for (column, (texel, glow)) in columns.iter().zip(&mut texels) {
                let spot = lighting.fog.spot(column.spot, row.spot);
                let mist = column.waves[0] * row.waves[1] + column.waves[1] * row.waves[0];
                let unknown = unknown_gain * (1.0 + 0.24 * mist);
                let is_dark = spot.known > 0.0
                    && lighting
                        .warren
                        .is_dark_at(Vec2::new(column.place, row.place));
                let in_shadow = |share: f32| if is_dark { share } else { 1.0 };
                let gloom = unknown
                    + (REMEMBERED_GAIN * in_shadow(REMEMBERED_IN_SHADOW) - unknown) * spot.known;
                let gloom = gloom * column.vignette * row.vignette * (1.0 - 0.85 * spot.seen);
                let mut sight = 0.0;
                if spot.seen > 0.0 {
                    let distance = (column.from_raider + row.from_raider).sqrt();
                    let lantern = smoothstep(1.0 - distance / LANTERN_REACH) * flicker;
                    let dapple = 1.0 + DAPPLE * column.dapple * row.dapple;
                    sight = spot.seen
                        * (SIGHT_GAIN * dapple
                            + LANTERN_GAIN * in_shadow(LANTERN_IN_SHADOW) * lantern);
                }
                let mut light =
                    ambient * gloom + Vec3::from(*glow) * spot.known * in_shadow(GLOW_IN_SHADOW);
                if is_dark {
                    let lit = lighting.lamplight.spot(column.spot, row.spot);
                    let lamp_gain =
                        spot.known * (REMEMBERED_LAMP + (1.0 - REMEMBERED_LAMP) * spot.seen);
                    light += MOONLIGHT.lerp(WARMTH_IN_LAMPLIGHT * warmth, lit.share) * sight
                        + lit.colour * lamp_gain;
                } else {
                    light += warmth * sight;
                }
                let light = light * to_byte;
                (texel[0], texel[1], texel[2]) = (light.x as u8, light.y as u8, light.z as u8);
                texel[3] = (spot.known * 255.0) as u8;
            }
        }
    }

    /// Precomputes the values that are constant along each column (axis 0) or row (axis 1).
    fn strips(&self, axis: usize, lighting: &Lighting) -> Vec<Strip> {
        let count = self.size[axis];
        let strip = |index: usize| {
            let spot = self.corner[axis] + index as i32;
            let place = (spot as f32 + 0.5) * SPOT_SIZE;
            let off_centre = 2.0 * index as f32 / count as f32 - 1.0;
            Strip {
                spot,
                place,
                from_raider: (place - lighting.raider[axis]).powi(2),
                vignette: 1.0 - 2.0 * VIGNETTE * off_centre * off_centre,
                dapple: (place / 37.0).sin() * 0.5 + (place / 61.0 + 1.0).sin() * 0.7,
                waves: [
                    (place / 150.0 + lighting.clock * 0.21).sin(),
                    (place / 83.0 - lighting.clock * 0.33).sin(),
                ],
            }
        };
        (0..count).map(strip).collect()
    }

    fn glows(&self, lamps: &[Lamp]) -> Vec<[f32; 3]> {
        let [width, height] = self.size;
        let mut light = vec![[0.0; 3]; width * height];
        for lamp in lamps {
            let at = (lamp.at - self.area()[0]) / SPOT_SIZE - 0.5;
            let reach = lamp.reach / SPOT_SIZE;
            let span = |middle: f32, most: usize| {
                (middle - reach) as usize..((middle + reach + 1.0) as usize).min(most)
            };
            for y in span(at.y, height) {
                for x in span(at.x, width) {
                    let (dx, dy) = (x as f32 - at.x, y as f32 - at.y);
                    let share = (1.0 - (dx * dx + dy * dy) / (reach * reach)).max(0.0);
                    let sum = &mut light[y * width + x];
                    sum[0] += lamp.colour.x * share * share;
                    sum[1] += lamp.colour.y * share * share;
                    sum[2] += lamp.colour.z * share * share;
                }
            }
        }
        light
    }
}

struct Strip {
    spot: i32,
    /// In pixels.
    place: f32,
    /// The squared distance along this axis.
    from_raider: f32,
    vignette: f32,
    dapple: f32,
    waves: [f32; 2],
}
