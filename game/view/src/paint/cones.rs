//! Vision cones. Each is drawn from the same values that the game rule uses.

use super::Painter;
use crate::canvas::{Ink, Layer};
use crate::palette::{DANGER, GAZE};
use base::grid::{heading, Cone, Vec2};
use shadow_raiders::Presence;
use std::f32::consts::PI;

impl Painter<'_> {
    pub(super) fn cones(&mut self) {
        for enemy in self.raid.enemies() {
            let is_in_light = matches!(
                self.raid.presence(enemy),
                Presence::Seen | Presence::Concealed
            );
            if is_in_light || self.frame.debug {
                self.earshot(enemy);
            }
            let cone = self
                .raid
                .drawn_cone(enemy)
                .filter(|_| is_in_light || self.frame.debug);
            if let Some(cone) =
                cone.filter(|cone| cone.range > 0.0 && self.lens.shows(cone.at, cone.range))
            {
                let at = self.position_of(enemy.body.id);
                let near = match self.raid.warren().is_dark_at(at) {
                    true => self.raid.shadow_range_of(enemy),
                    false => cone.range,
                };
                if near < cone.range {
                    self.outer_band(Cone { at, ..cone }, near);
                }
                self.cone(
                    Cone {
                        at,
                        range: near,
                        ..cone
                    },
                    self.is_roused(enemy),
                );
            }
        }
    }

    /// The far edge of a cone, short of walls and smoke.
    fn edge_of(&self, cone: Cone) -> Vec<Vec2> {
        let outline = cone.outline(self.raid.grid()).into_iter();
        outline
            .map(|it| self.raid.short_of_smoke(cone.at, it))
            .collect()
    }

    /// The part of a cone beyond `near`, where the creature sees only what stands in light.
    /// It has a dashed edge, and is filled where light falls on it.
    fn outer_band(&mut self, cone: Cone, near: f32) {
        /// The fill samples the light this many pixels apart.
        const STEP: f32 = 16.0;
        let (edge, ink) = (self.edge_of(cone), Ink::of(GAZE).half_fogged());
        let corner = |end: Vec2, distance: f32| {
            let at = cone.at + (end - cone.at).clamp_length_max(distance);
            let lit = if self.raid.warren().is_dark_at(at) {
                self.lamplight.at(at).share
            } else {
                1.0
            };
            (at, ink.faded(0.05 + 0.33 * lit))
        };
        let rings = ((cone.range - near) / STEP).ceil() as u32;
        for pair in edge.windows(2) {
            let reach = pair[0].distance(cone.at).max(pair[1].distance(cone.at));
            for inner in (0..rings)
                .map(|it| near + STEP * it as f32)
                .take_while(|it| *it < reach)
            {
                let ends = [(0, inner), (1, inner), (1, inner + STEP), (0, inner + STEP)];
                self.canvas.patch(
                    Layer::Marks,
                    ends.map(|(side, distance)| corner(pair[side], distance)),
                );
            }
        }
        let line = ink.faded(0.6);
        for dash in edge.windows(2).step_by(2) {
            self.canvas.line(Layer::Marks, dash[0], dash[1], 1.1, line);
        }
        for &end in edge
            .first()
            .into_iter()
            .chain(edge.last())
            .filter(|_| cone.half_angle < PI)
        {
            self.canvas
                .dashes(Layer::Marks, [cone.at, end], 0.0, 1.1, line);
        }
    }

    /// A roused creature's cone (`is_danger`) is red, has a thick edge, and ripples outward.
    fn cone(&mut self, cone: Cone, is_danger: bool) {
        let mut edge = self.edge_of(cone);
        let (ink, fill, line, width) = match is_danger {
            true => (Ink::of(DANGER), [0.42, 0.2], 0.9, 2.0),
            false => (Ink::of(GAZE), [0.46, 0.26], 0.8, 1.3),
        };
        let ink = ink.half_fogged();
        let fill = fill.map(|opacity| ink.faded(opacity));
        self.canvas
            .fan(Layer::Marks, cone.at, &edge, cone.range, fill);
        if self.aids.shaped_tells {
            self.threat_pattern(cone, is_danger, ink);
        }
        if is_danger {
            let reach = cone.range * (1.2 * self.clock).fract();
            let pulled_in = |point: &Vec2| cone.at + (*point - cone.at).clamp_length_max(reach);
            let ripple: Vec<_> = edge.iter().map(pulled_in).collect();
            self.canvas
                .path(Layer::Marks, &ripple, 1.5, ink.faded(0.45));
        }
        if cone.half_angle < PI {
            edge.insert(0, cone.at);
            edge.push(cone.at);
        }
        self.canvas
            .path(Layer::Marks, &edge, width, ink.faded(line));
        // Bushes do not block sight, so the edge shows through them.
        self.canvas.path(Layer::Air, &edge, width, ink.faded(0.3));
    }

    /// The accessibility pattern: spokes for active danger, and dots for possible danger.
    pub(super) fn threat_pattern(&mut self, cone: Cone, is_danger: bool, ink: Ink) {
        const APART: f32 = 24.0;
        let rays = (2.0 * cone.half_angle * cone.range / APART).ceil().max(4.0);
        let ink = ink.whitened(0.7);
        for ray in 0..rays as u32 {
            let along =
                heading(cone.facing + cone.half_angle * ((2 * ray + 1) as f32 / rays - 1.0));
            let reach = self.raid.grid().cast(cone.at, along, cone.range);
            if is_danger {
                self.canvas.line(
                    Layer::Marks,
                    cone.at + along * 0.3 * reach,
                    cone.at + along * reach,
                    2.4,
                    ink,
                );
            } else {
                for share in [0.6, 0.9].into_iter().filter(|it| it * cone.range <= reach) {
                    self.canvas.disc(
                        Layer::Marks,
                        cone.at + along * share * cone.range,
                        2.4,
                        [ink; 2],
                    );
                }
            }
        }
    }
}
