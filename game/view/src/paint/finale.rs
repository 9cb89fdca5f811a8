//! The pad, the doorways, the seal and the spikes.

use super::{tells::TOP, Painter};
use crate::atlas::{Builtin, Clip};
use crate::canvas::{Ink, Layer, Pose};
use crate::palette::{BRASS, DANGER, NIGHT, PORTAL};
use crate::terrain::tile_hash;
use base::grid::{Cell, Vec2, TILE};
use shadow_raiders::{Phase, DT};
use std::f32::consts::TAU;
use warren::Chamber;

/// The radius of the pad in its sprite sheet, at scale 1.
const PAD_RADIUS: f32 = 60.0;
const SMALL_SPIKES: u32 = 2;

impl Painter<'_> {
    pub(super) fn pad(&mut self) {
        let Some(chamber) = &self.raid.warren().chamber else {
            return;
        };
        self.floor_pattern(chamber);
        self.doorways(chamber);
        let (at, radius) = (chamber.pad, self.config.defense.pad_radius);
        if !self.lens.shows(at, 3.0 * radius) {
            return;
        }
        let (clip, gauge, power) = match self.raid.phase() {
            Phase::Idle { fill: 0.0 } => (Clip::Idle, 0.0, 0.25),
            Phase::Idle { fill } => (Clip::Active, fill, 0.25 + 0.3 * fill),
            Phase::HoldOut { ticks, duration } => (Clip::Active, ticks as f32 * DT / duration, 0.5),
            Phase::Finale | Phase::Spikes { .. } => (Clip::Active, 1.0, 0.6),
            Phase::Open { boarding } => (Clip::Open, boarding, 0.8),
        };
        let sprite = self.atlas.builtin(Builtin::Pad).looped(clip, self.clock);
        let pose = Pose::at(at).scaled(radius / PAD_RADIUS);
        self.canvas
            .sprite(Layer::Terrain, sprite, pose, Ink::SCENERY.lit(0.5));
        self.lamp(
            at,
            3.0 * radius,
            PORTAL * power * (0.6 + 0.15 * self.pulse(0.5, 0.0)),
        );

        let (ink, ring) = (Ink::glow(PORTAL).fogged(), (at, radius + 6.0));
        if gauge > 0.0 {
            let done = TOP..TOP + TAU * gauge.min(1.0);
            self.canvas
                .ring(Layer::Marks, ring, 7.0, Ink::of(NIGHT).fogged().faded(0.6));
            self.canvas
                .arc(Layer::Marks, ring, done.clone(), 11.0, ink.faded(0.3));
            self.canvas.arc(
                Layer::Marks,
                ring,
                done,
                4.0,
                Ink::of(PORTAL).fogged().whitened(0.4),
            );
        } else {
            let age = (0.5 * self.clock).fract();
            let beckoning = (at, radius + 26.0 * (1.0 - age));
            self.canvas
                .ring(Layer::Marks, beckoning, 2.0, ink.faded(0.7 * age));
        }
        let mote = self.atlas.builtin(Builtin::Mote).still();
        for index in 0..(30.0 * power) as u32 {
            let age = (0.5 * self.clock + index as f32 * 0.382).fract();
            let root = at + Vec2::from_angle(index as f32 * 2.4) * radius * 0.75;
            let ink = ink.faded(4.0 * age * (1.0 - age));
            self.canvas
                .sprite(Layer::Air, mote, root - Vec2::Y * 70.0 * age, ink);
        }
    }

    /// The floor pattern: dark paths with brass edges, from each entrance to a ring around the pad.
    fn floor_pattern(&mut self, chamber: &Chamber) {
        const HALF_WALK: f32 = 30.0;
        let (pad, radius) = (chamber.pad, self.config.defense.pad_radius + TILE);
        let dark = Ink::SCENERY.tinted(NIGHT).faded(0.2);
        let brass = Ink::SCENERY.tinted(BRASS).faded(0.55);
        self.canvas.disc(Layer::Terrain, pad, radius, [dark; 2]);
        for (ring, width) in [(radius, 2.5), (radius - 7.0, 1.0)] {
            self.canvas.ring(Layer::Terrain, (pad, ring), width, brass);
        }
        let start = (radius * radius - HALF_WALK * HALF_WALK).sqrt();
        for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let (from, to) = (pad + out * start, chamber.rect.clamp(pad + out * 1e4, 0.0));
            let sides = [-HALF_WALK, HALF_WALK].map(|side| out.perp() * side);
            let corners = [
                from + sides[0],
                to + sides[0],
                to + sides[1],
                from + sides[1],
            ];
            self.canvas
                .patch(Layer::Terrain, corners.map(|at| (at, dark)));
            for side in sides {
                self.canvas
                    .line(Layer::Terrain, from + side, to + side, 2.0, brass);
            }
        }
    }

    /// Chevrons at the mobs' doorways, and the seal across the raider's entrance.
    fn doorways(&mut self, chamber: &Chamber) {
        let is_sealed =
            self.raid.phase().is_fight_on() || matches!(self.raid.phase(), Phase::Spikes { .. });
        for doorway in &chamber.doorways {
            let inward = doorway.side.inward();
            for rank in 0..3 {
                let tip = doorway.door.centre() - inward * (22.0 * rank as f32 - 10.0);
                let wave = self.pulse(if is_sealed { 1.2 } else { 0.4 }, 1.4 * rank as f32);
                let ink = Ink::of(DANGER).fogged().faded(0.2 + 0.35 * wave);
                let wing = |side: f32| tip - inward * 14.0 + inward.perp() * 24.0 * side;
                self.canvas
                    .path(Layer::Marks, &[wing(-1.0), tip, wing(1.0)], 4.0, ink);
            }
            self.lamp(
                doorway.apron.centre(),
                150.0,
                DANGER * if is_sealed { 0.4 } else { 0.2 },
            );
        }
        if is_sealed {
            let y = chamber.rect.max().y - 4.0;
            let ends = [chamber.shaft.min(), chamber.shaft.max()].map(|end| end.with_y(y));
            let ink = Ink::of(DANGER).faded(0.6 + 0.4 * self.pulse(1.2, 0.0));
            self.canvas.line(
                Layer::Marks,
                ends[0],
                ends[1],
                12.0,
                Ink::of(NIGHT).faded(0.45),
            );
            self.canvas.dashes(Layer::Marks, ends, self.clock, 4.0, ink);
            self.lamp(ends[0].midpoint(ends[1]), 90.0, DANGER * 0.5);
        }
    }

    /// Draws each spike as one large cluster and a few small ones, all within its kill radius.
    pub(super) fn spikes(&mut self) {
        let (sheet, rules) = (self.atlas.builtin(Builtin::Spike), &self.config.defense);
        for spike in &self.raid.finale().spikes {
            if spike.risen == 0.0 || !self.is_on_screen(spike.at) {
                continue;
            }
            let cell = Cell::at(spike.at);
            // The height overshoots as the spike rises.
            let risen = spike.risen * (1.0 + 1.6 * spike.risen * (1.0 - spike.risen));
            for index in 0..=SMALL_SPIKES {
                let pick = tile_hash(cell, index);
                let (out, size) = match index {
                    0 => (
                        0.1 + 0.08 * (pick % 4) as f32,
                        1.15 + 0.1 * (pick % 5) as f32,
                    ),
                    _ => (0.55, 0.45 + 0.06 * (pick % 6) as f32),
                };
                let angle =
                    TAU * index as f32 / SMALL_SPIKES as f32 + (tile_hash(cell, 9) % 60) as f32;
                let at = spike.at + Vec2::from_angle(angle) * rules.spike_radius * out;
                let around = [Vec2::ONE, Vec2::NEG_ONE].map(|side| at + side * TILE / 8.0);
                if around
                    .iter()
                    .any(|&it| self.raid.grid().is_wall(Cell::at(it)))
                {
                    continue;
                }
                let sprite = sheet.variant(pick);
                let scale = size * rules.spike_height / (-sprite.min.y).max(1.0);
                let pose =
                    Pose::at(at).stretched(Vec2::new(0.5 + 0.5 * spike.risen, risen) * scale);
                let lean = (at.x - self.raid.warren().chamber.map_or(at.x, |it| it.pad.x)) / 40.0;
                let ink = Ink::PLAIN.fogged().whitened(0.6 * (1.0 - spike.risen));
                self.canvas
                    .sprite(Layer::Upright(at.y), sprite, pose.leaning(lean * size), ink);
                if index == 0 {
                    self.lamp(at, 75.0, PORTAL * 0.3 * spike.risen);
                    let burst = 4.0 * spike.risen * (1.0 - spike.risen);
                    self.glow(
                        Layer::Air,
                        at - Vec2::Y * 16.0,
                        52.0 * burst,
                        Ink::glow(PORTAL).fogged().faded(0.5 * burst),
                    );
                }
            }
        }
    }
}
