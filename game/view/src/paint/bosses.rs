//! The tells of boss attacks, and the indicators for creatures' hearing, sleep and alarms.

use super::{actors::HEIGHT_IN_RADII, Painter};
use crate::canvas::{rgb_of, Ink, Layer};
use crate::palette::{DANGER, GAZE, PEACE, WARY};
use base::grid::{Cone, Vec2};
use shadow_raiders::{Enemy, Mark, MarkShape};

impl Painter<'_> {
    /// Draws boss tells, even in the dark. A mark has a thin edge while it tracks the raider, then fills up.
    pub(super) fn marks(&mut self) {
        for mark in self.raid.marks() {
            match mark.shape {
                MarkShape::Area(cone) => self.marked_area(cone, &mark),
                MarkShape::Lane {
                    from, to, radius, ..
                } => self.marked_lane([from, to], radius, &mark),
                MarkShape::Arrival(Cone { at, range, .. }) => {
                    let ink = Ink::of(rgb_of(mark.colour));
                    self.canvas.dashed_ring(
                        (at, range * (2.0 - mark.share)),
                        12.0,
                        2.0 * mark.share,
                        2.0,
                        ink,
                    );
                    self.glow(Layer::Marks, at, 2.0 * range * mark.share, ink.faded(0.7));
                }
            }
        }
    }

    fn marked_area(&mut self, cone: Cone, mark: &Mark) {
        let (grid, ink) = (self.raid.grid(), Ink::of(DANGER));
        let share = (!mark.is_tracking).then_some(mark.share);
        let mut edge = self.canvas.warning_area(cone, share, grid, ink);
        if self.aids.shaped_tells {
            self.threat_pattern(cone, !mark.is_tracking, ink);
        }
        if cone.half_angle < std::f32::consts::PI {
            edge.insert(0, cone.at);
            edge.push(cone.at);
        }
        self.marked_edge(&edge, mark);
    }

    fn marked_lane(&mut self, [from, to]: [Vec2; 2], radius: f32, mark: &Mark) {
        let (along, ink) = ((to - from).normalize_or_zero(), Ink::of(DANGER));
        let (side, end) = (along.perp() * radius.max(3.0), to + along * radius);
        let strip = |end: Vec2| [from + side, end + side, end - side, from - side];
        self.canvas
            .patch(Layer::Marks, strip(end).map(|it| (it, ink.faded(0.2))));
        if !mark.is_tracking {
            self.canvas.patch(
                Layer::Marks,
                strip(from.lerp(end, mark.share)).map(|it| (it, ink.faded(0.4))),
            );
        }
        self.marked_edge(&strip(end), mark);
    }

    fn marked_edge(&mut self, edge: &[Vec2], mark: &Mark) {
        let (ink, width) = match mark.is_tracking {
            true => (Ink::of(DANGER), 1.2),
            false => (Ink::of(rgb_of(mark.colour)).whitened(0.6 * mark.share), 2.4),
        };
        self.canvas.path(Layer::Marks, edge, width, ink);
        self.canvas.path(Layer::Air, edge, width, ink.faded(0.35));
    }

    /// Draws the area in which a creature hears footsteps, with ripples that move inward.
    pub(super) fn earshot(&mut self, enemy: &Enemy) {
        let Some(range) = enemy
            .earshot()
            .filter(|it| *it > 0.0 && enemy.body.is_alive() && !enemy.has_eyes())
        else {
            return;
        };
        let (at, grid) = (self.position_of(enemy.body.id), self.raid.grid());
        let ink = Ink::of(if enemy.alert() > 0.0 { DANGER } else { GAZE }).half_fogged();
        let edge = Cone::all_round(at, range).outline(grid);
        self.canvas.fan(
            Layer::Marks,
            at,
            &edge,
            range,
            [ink.faded(0.02), ink.faded(0.14)],
        );
        self.canvas.path(Layer::Marks, &edge, 1.4, ink.faded(0.7));
        for ripple in [0.0, 0.33, 0.67] {
            let reach = range * (1.0 - (0.4 * self.clock + ripple).fract());
            let ring = Vec::from_iter(
                edge.iter()
                    .map(|it| at + (*it - at).clamp_length_max(reach)),
            );
            self.canvas.path(Layer::Marks, &ring, 1.0, ink.faded(0.35));
        }
    }

    /// Draws a creature's own light, the Zs above a sleeper, and the rings around one that runs for help.
    pub(super) fn behaviour_marks(&mut self, enemy: &Enemy, opacity: f32) {
        let (body, at) = (&enemy.body, self.position_of(enemy.body.id));
        if let Some(glow) = &enemy.def.glow {
            self.lamp(at, 60.0 + 4.0 * body.radius, rgb_of(glow) * 0.6 * opacity);
        }
        let head = at - Vec2::Y * HEIGHT_IN_RADII * body.radius;
        for letter in [0.0, 0.5]
            .into_iter()
            .filter(|_| enemy.wakefulness() == 0.0)
        {
            let age = (0.5 * self.clock + letter).fract();
            let middle = head + Vec2::new(8.0 + 10.0 * age, -20.0 * age);
            let size = 2.5 + 2.5 * age;
            let strokes = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
                .map(|it| middle + Vec2::from(it) * size);
            self.canvas.path(
                Layer::Air,
                &strokes,
                1.6,
                Ink::of(PEACE).faded(opacity * (1.0 - age * age)),
            );
        }
        if enemy.is_running_for_help() {
            let age = (2.5 * self.clock).fract();
            self.canvas.dashed_ring(
                (at, body.radius + 26.0 * age),
                10.0,
                0.0,
                2.4,
                Ink::of(WARY).faded(opacity * (1.0 - age)),
            );
        }
    }
}
