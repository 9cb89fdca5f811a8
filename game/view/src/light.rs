//! The light on the ground, as a small texture that covers the screen.

use crate::canvas::rgb_of;
use crate::fog::{Fog, SPOT_SIZE};
use assets::BiomeArt;
use base::grid::Vec2;
use glam::Vec3;
use shadow_raiders::{smoothstep, Lens};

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

/// A point light.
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
    pub brightness: f32,
    pub clock: f32,
}

#[derive(Default)]
pub(crate) struct LightMap {
    corner: [i32; 2],
    size: [usize; 2],
    texels: Vec<u8>,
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
        let min = lens.area()[0] / SPOT_SIZE;
        let spots = lens.window() / lens.zoom() / SPOT_SIZE;
        self.corner = [min.x, min.y].map(|it| it.floor() as i32 - MARGIN);
        self.size = [spots.x, spots.y].map(|it| it as usize + 2 * MARGIN as usize);
        let [width, height] = self.size;
        self.texels.resize(width * height * 4, 0);

        // Sprites already have the biome's hue, so the ambient colour is partly desaturated.
        let ambient = rgb_of(&lighting.art.ambient);
        let ambient = ambient
            .lerp(Vec3::splat(ambient.max_element()), 0.35)
            .to_array();
        let warmth = rgb_of(&lighting.art.light).to_array();
        let clock = lighting.clock;
        let flicker = 1.0 + 0.03 * (clock * 7.3).sin() + 0.02 * (clock * 12.1).sin();
        let lamplight = self.lamplight(lighting.lamps);
        let [columns, rows] = [0, 1].map(|axis| self.strips(axis, lighting));
        let unknown_gain = if lighting.art.deep.is_some() {
            DEEP_GAIN
        } else {
            UNKNOWN_GAIN
        };
        // The texture stores half the light, so that light can exceed 1. The shader doubles it.
        let to_byte = 127.5 * lighting.brightness;

        let mut texels = self.texels.chunks_exact_mut(4).zip(&lamplight);
        for row in &rows {
            for (column, (texel, lamp)) in columns.iter().zip(&mut texels) {
                let spot = lighting.fog.spot(column.spot, row.spot);
                let mist = column.waves[0] * row.waves[1] + column.waves[1] * row.waves[0];
                let unknown = unknown_gain * (1.0 + 0.24 * mist);
                let gloom = unknown + (REMEMBERED_GAIN - unknown) * spot.known;
                let gloom = gloom * column.vignette * row.vignette * (1.0 - 0.85 * spot.seen);
                let mut sight = 0.0;
                if spot.seen > 0.0 {
                    let distance = (column.from_raider + row.from_raider).sqrt();
                    let lantern = smoothstep(1.0 - distance / LANTERN_REACH) * flicker;
                    let dapple = 1.0 + DAPPLE * column.dapple * row.dapple;
                    sight = spot.seen * (SIGHT_GAIN * dapple + LANTERN_GAIN * lantern);
                }
                let channel = |it: usize| {
                    ((ambient[it] * gloom + warmth[it] * sight + lamp[it] * spot.known) * to_byte)
                        as u8
                };
                (texel[0], texel[1], texel[2]) = (channel(0), channel(1), channel(2));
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

    fn lamplight(&self, lamps: &[Lamp]) -> Vec<[f32; 3]> {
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
    /// The squared distance along this axis.
    from_raider: f32,
    vignette: f32,
    dapple: f32,
    waves: [f32; 2],
}
