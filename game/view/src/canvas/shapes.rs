//! Lines, rings, fans and bars.

use super::ink::{rgb, Ink};
use super::{Canvas, Layer, Vertex};
use base::grid::{Cone, Grid, Vec2};
use std::f32::consts::TAU;
use std::ops::Range;

/// A stroke's quad is this many times the requested width, to leave room for its soft edges.
const FEATHER: f32 = 1.5;

impl Canvas {
    /// An untextured quad with a colour at each corner.
    pub fn patch(&mut self, layer: Layer, corners: [(Vec2, Ink); 4]) {
        let solid = self.stroke.uv_min.midpoint(self.stroke.uv_max).to_array();
        let quad = corners.map(|(at, ink)| Vertex::new(at, at.y, solid, ink));
        self.push(layer, quad);
    }

    pub fn rect(&mut self, layer: Layer, min: Vec2, max: Vec2, ink: Ink) {
        let corners = [min, max.with_y(min.y), max, min.with_y(max.y)];
        self.patch(layer, corners.map(|at| (at, ink)));
    }

    /// A triangle fan from `hub` to `rim`. The opacity blends from the first of `inks` to the second over `reach`.
    pub fn fan(&mut self, layer: Layer, hub: Vec2, rim: &[Vec2], reach: f32, inks: [Ink; 2]) {
        let shaded = |at: Vec2| {
            let [inner, outer] = inks.map(|ink| f32::from(ink.tint[3]));
            let mut ink = inks[1];
            ink.tint[3] = (inner + (outer - inner) * at.distance(hub) / reach) as u8;
            (at, ink)
        };
        for pair in rim.windows(2) {
            let hub = (hub, inks[0]);
            self.patch(layer, [hub, shaded(pair[0]), shaded(pair[1]), hub]);
        }
    }

    pub fn disc(&mut self, layer: Layer, centre: Vec2, radius: f32, inks: [Ink; 2]) {
        let rim: Vec<_> = (directions(radius, 0.0..TAU))
            .map(|out| centre + out * radius)
            .collect();
        self.fan(layer, centre, &rim, radius, inks);
    }

    /// A band inside a circle that fades away toward the centre.
    pub fn halo(&mut self, layer: Layer, centre: Vec2, radius: f32, depth: f32, ink: Ink) {
        let inner = (radius - depth).max(0.0);
        let outs: Vec<_> = directions(radius, 0.0..TAU).collect();
        for pair in outs.windows(2) {
            let corners = [
                (centre + pair[0] * radius, ink),
                (centre + pair[1] * radius, ink),
                (centre + pair[1] * inner, ink.faded(0.0)),
                (centre + pair[0] * inner, ink.faded(0.0)),
            ];
            self.patch(layer, corners);
        }
    }

    /// One segment of a stroke. Each end is a point, and the offset from that point to the stroke's edge.
    fn stroke(&mut self, layer: Layer, [(a, a_side), (b, b_side)]: [(Vec2, Vec2); 2], ink: Ink) {
        let (uv_min, uv_max) = (self.stroke.uv_min, self.stroke.uv_max);
        let corner = |at: Vec2, v| Vertex::new(at, at.y, [(uv_min.x + uv_max.x) / 2.0, v], ink);
        let quad = [
            corner(a + a_side, uv_min.y),
            corner(b + b_side, uv_min.y),
            corner(b - b_side, uv_max.y),
            corner(a - a_side, uv_max.y),
        ];
        self.push(layer, quad);
    }

    pub fn line(&mut self, layer: Layer, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        let side = (to - from).normalize_or_zero().perp() * (width * FEATHER / 2.0);
        self.stroke(layer, [(from, side), (to, side)], ink);
    }

    pub fn path(&mut self, layer: Layer, points: &[Vec2], width: f32, ink: Ink) {
        for pair in points.windows(2) {
            self.line(layer, pair[0], pair[1], width, ink);
        }
    }

    /// A dashed line. Adding 1 to `march` slides the dashes along by one period.
    pub fn dashes(
        &mut self,
        layer: Layer,
        [from, to]: [Vec2; 2],
        march: f32,
        width: f32,
        ink: Ink,
    ) {
        const PERIOD: f32 = 14.0;
        const DASH: f32 = 8.0;
        let (along, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let point = |distance: f32| from + along * distance.clamp(0.0, length);
        for dash in -1..=(length / PERIOD) as i32 {
            let start = (dash as f32 + march.fract()) * PERIOD;
            self.line(layer, point(start), point(start + DASH), width, ink);
        }
    }

    pub fn arc(
        &mut self,
        layer: Layer,
        circle: (Vec2, f32),
        angles: Range<f32>,
        width: f32,
        ink: Ink,
    ) {
        let (centre, radius) = circle;
        let ends: Vec<_> = directions(radius, angles)
            .map(|out| (centre + out * radius, out * (width * FEATHER / 2.0)))
            .collect();
        for pair in ends.windows(2) {
            self.stroke(layer, [pair[0], pair[1]], ink);
        }
    }

    pub fn ring(&mut self, layer: Layer, circle: (Vec2, f32), width: f32, ink: Ink) {
        self.arc(layer, circle, 0.0..TAU, width, ink);
    }

    /// A ring of dashes about `period` pixels apart, rotated by `turn` radians.
    pub fn dashed_ring(
        &mut self,
        circle: (Vec2, f32),
        period: f32,
        turn: f32,
        width: f32,
        ink: Ink,
    ) {
        let count = (TAU * circle.1 / period).round().max(3.0);
        for dash in 0..count as u32 {
            let start = turn + TAU * dash as f32 / count;
            let angles = start..start + 0.55 * TAU / count;
            self.arc(Layer::Marks, circle, angles, width, ink);
        }
    }

    /// A progress bar, centred on `at` and filled from the left.
    pub fn bar(&mut self, at: Vec2, size: Vec2, share: f32, ink: Ink) {
        let opacity = f32::from(ink.tint[3]) / 255.0;
        let (min, max) = (at - size / 2.0, at + size / 2.0);
        let end = max.with_x(min.x + size.x * share.clamp(0.0, 1.0));
        let dark = |hex| Ink::of(rgb(hex)).faded(opacity);
        self.rect(Layer::Air, min - 1.0, max + 1.0, dark(0x0c0a14));
        self.rect(Layer::Air, min, max, dark(0x3a3044));
        self.rect(Layer::Air, min, end, ink);
        let shine = end.with_y(min.y + size.y * 0.35);
        self.rect(Layer::Air, min, shine, Ink::PLAIN.faded(0.3 * opacity));
    }
}

/// Unit vectors from one angle to another, close enough together to look round at `radius`.
fn directions(radius: f32, angles: Range<f32>) -> impl Iterator<Item = Vec2> {
    let sweep = angles.end - angles.start;
    let steps = (sweep.abs() * radius.max(1.0).sqrt() * 0.8) as u32 + 1;
    (0..=steps).map(move |step| Vec2::from_angle(angles.start + sweep * step as f32 / steps as f32))
}

impl Canvas {
    /// Shades the area that an attack will hit, and more darkly the `share` of it that the wind-up has filled.
    /// Returns the area's outline.
    pub fn warning_area(
        &mut self,
        cone: Cone,
        share: Option<f32>,
        walls: &Grid,
        ink: Ink,
    ) -> Vec<Vec2> {
        let mut shade = |share: f32, opacities: [f32; 2]| {
            let range = cone.range * share;
            let edge = Cone { range, ..cone }.outline(walls);
            let inks = opacities.map(|it| ink.faded(it));
            self.fan(Layer::Marks, cone.at, &edge, cone.range, inks);
            edge
        };
        let edge = shade(1.0, [0.1, 0.25]);
        if let Some(share) = share {
            shade(share, [0.2, 0.5]);
        }
        edge
    }
}
