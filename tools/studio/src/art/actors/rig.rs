//! The rig: a pose is a few blend weights, and a clip is a sequence of poses.

use crate::{paint::*, sheet::Sheet};

/// All weights run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// The position in the breathing or walking cycle.
    pub phase: f32,
    pub stride: f32,
    pub wind: f32,
    pub strike: f32,
    /// The instant of a blow or shot, for smears and muzzle flashes.
    pub flash: f32,
    pub hurt: f32,
    pub fall: f32,
}

pub fn actor(name: &str, paint: fn(&Pen, Pose)) -> Sheet {
    posed(Sheet::fitted("actors", name), paint)
}

/// A boss is drawn in the same units as the others and enlarged, with a bolder line.
pub fn boss(name: &str, paint: fn(&Pen, Pose)) -> Sheet {
    posed(Sheet::fitted_large("actors", name, 180, 260), |pen, pose| paint(&pen.scale(1.5).weight(1.2), pose))
}

fn posed(sheet: Sheet, paint: impl Fn(&Pen, Pose)) -> Sheet {
    let rest = Pose::default();
    sheet
        .clip("idle", 4, 6, |pen, f| paint(pen, Pose { phase: f.phase, ..rest }))
        .clip("move", 8, 14, |pen, f| paint(pen, Pose { phase: f.phase, stride: 1.0, ..rest }))
        .clip("windup", 3, 9, |pen, f| paint(pen, Pose { phase: f.phase, wind: [0.4, 0.8, 1.0][f.index], ..rest }))
        .clip("attack", 3, 12, |pen, f| paint(pen, Pose::blow(f.index)))
        .clip("flinch", 2, 12, |pen, f| {
            let hurt = 1.0 - f.progress * 0.5;
            paint(&pen.wash(0xfff0e4, hurt * hurt * 0.5), Pose { hurt, ..rest });
        })
        .clip("die", 5, 12, |pen, f| {
            let fall = [0.08, 0.35, 0.75, 0.96, 1.0][f.index];
            paint(&pen.wash(0x2a2433, f.progress.powi(2) * 0.35), Pose { fall, hurt: 1.0 - f.progress, ..rest });
        })
}

impl Pose {
    /// One of the three frames of a blow and its follow-through.
    pub fn blow(frame: usize) -> Self {
        Self { strike: [1.0, 0.85, 0.35][frame], flash: [1.0, 0.4, 0.0][frame], ..Self::default() }
    }

    /// The cycle as a sine wave, delayed by `lag` turns.
    pub fn sway(&self, lag: f32) -> f32 {
        wave(self.phase - lag) * (1.0 - self.fall)
    }

    /// Blends a value between its settings at rest, wound up and striking.
    pub fn blend(&self, rest: impl Num, wound: impl Num, struck: impl Num) -> f32 {
        rest.get() + (wound.get() - rest.get()) * self.wind + (struck.get() - rest.get()) * self.strike
    }

    /// Blends a hand's position; it swings with the stride and is flung up by a hit.
    pub fn hand(&self, [rest, wound, struck]: [(i32, i32); 3], swing: f32) -> (f32, f32) {
        let x = self.blend(rest.0, wound.0, struck.0) + self.sway(0.25) * self.stride * swing;
        (x, self.blend(rest.1, wound.1, struck.1) + self.sway(0.15) * 0.8 - self.hurt * 6.0)
    }

    /// Where a foot is, relative to its place at rest.
    pub fn step(&self, lag: f32, length: f32) -> (f32, f32) {
        (self.sway(lag - 0.25) * length * self.stride, self.sway(lag).min(0.0) * length * 0.7 * self.stride)
    }

    /// How far the body sinks with each breath and rises with each step.
    pub fn bob(&self) -> f32 {
        self.sway(0.0) * 1.1 * (1.0 - self.stride) - self.sway(0.0).abs() * 3.0 * self.stride
    }

    /// Tips a figure onto its back, so that it ends lying across its anchor.
    pub fn topple<'a>(&self, pen: &Pen<'a>, height: f32) -> Pen<'a> {
        let hop = wave(self.fall * 0.5) * 7.0;
        let ground = pen.at(self.fall * height * 0.45 - self.hurt * 3.0, -hop - self.fall * 5.0);
        ground.stretch(1, 1.0 - self.fall.powi(8) * 0.25).turn(-88.0 * self.fall)
    }

    /// Cloth or a tail that trails to the left of its root at the origin.
    pub fn flutter(&self, cloth: &str) -> Shape {
        let strength = 0.07 + self.stride * 0.09;
        shape(cloth).warp(|x, y| (x, y + self.sway(-x / 45.0) * x.min(0.0) * strength))
    }

    /// A slanted, glowing eye that squints when hit and goes out in death. A negative size mirrors it.
    pub fn eye(&self, pen: &Pen, x: impl Num, y: impl Num, size: impl Num, colour: Colour) {
        let pen = pen.at(x, y).stretch(size, size.get().abs());
        if self.fall > 0.5 {
            return pen.line("-0.8,-0.7 0.8,0.7 | 0.8,-0.7 -0.8,0.7", 0.5, INK);
        }
        pen.alpha(0.5 + self.wind * 0.2).glow(0, 0, 2.5 + self.wind * 0.5, colour);
        let pen = pen.stretch(1, 1.0 - self.hurt * 0.6);
        pen.fill("-1.1,-0.9! 1.1,-0.1! 0.5,0.75 -0.7,0.6", colour);
        pen.fill(oval(0, 0.1, 0.5, 0.42), mix(colour, WHITE, 0.8));
    }

    /// The arc that a blow leaves in the air, about the origin.
    pub fn smear(&self, pen: &Pen, radius: f32, colour: Colour) {
        let arc = "0.1,-1! 0.75,-0.66 1.02,0 0.85,0.5! 0.76,0 0.58,-0.56";
        pen.alpha(self.flash * 0.8).scale(radius).fill(arc, colour);
    }

    /// Light that gathers at the origin in a wind-up and bursts with the shot.
    pub fn charge(&self, pen: &Pen, radius: f32, colour: Colour) {
        if self.wind > 0.0 {
            pen.spark(0, 0, radius * self.wind * 0.5, colour);
            pen.turn(self.wind * 90.0).fill(star(4, radius * self.wind * 1.3, 1.2), mix(colour, WHITE, 0.7));
        }
        if self.flash > 0.0 {
            pen.glow(0, 0, radius * 1.7, colour);
            pen.fill(star(7, radius * 1.4 * self.flash, radius * 0.55 * self.flash), mix(colour, WHITE, 0.6));
        }
    }
}

/// The lower half of anything that walks on two legs.
pub struct Legs {
    pub hip: f32,
    pub apart: f32,
    pub thick: f32,
    pub cloth: Colour,
    pub boot: Colour,
    /// Degrees that the body leans into an attack; negative for recoil.
    pub lunge: f32,
}

impl Legs {
    /// Paints the legs and returns a pen at the hips that leans with the body.
    pub fn stand<'a>(&self, pen: &Pen<'a>, pose: Pose) -> Pen<'a> {
        let hips = (pose.blend(0, -3, self.lunge * 0.35), pose.blend(0, 2.5, 1.5) + pose.bob() - self.hip);
        for (side, lag, shade) in [(1.0, 0.5, 0.3), (-1.0, 0.0, 0.0)] {
            let (forward, lift) = pose.step(lag, self.hip * 0.55);
            let brace = side * (pose.wind + pose.strike) * 3.5;
            let ankle = (side * self.apart + forward + brace, lift - self.thick);
            let top = (hips.0 + side * self.apart * 0.7, hips.1);
            let knee = ((top.0 + ankle.0) / 2.0 + 1.5 - lift * 0.7, (top.1 + ankle.1) / 2.0);
            pen.cord(Shape::through([top, knee, ankle]), self.thick * 2.0, dark(self.cloth, shade));
            let foot = pen.to(ankle).turn(-lift * 4.0 - forward).scale(self.thick.max(2.8) / 4.0);
            foot.solid("-4.5,-4! 4,-4! 4.5,-1! 9,1 9.5,4.5! -5,4.5!", dark(self.boot, shade));
        }
        let lean = pose.blend(0, -10, self.lunge) + pose.stride * 7.0 - pose.hurt * 15.0;
        pen.to(hips).turn(lean).stretch(1.0 + pose.wind * 0.05, 1.0 - pose.wind * 0.05)
    }
}

/// One leg of anything that walks on four.
pub struct Haunch {
    pub length: f32,
    pub thick: f32,
    pub hide: Colour,
    pub foot: Colour,
}

impl Haunch {
    /// Hangs the leg from the origin. `end` is 1 for a foreleg and -1 for a hind leg, which splay apart in death.
    pub fn hang(&self, pen: &Pen, pose: Pose, end: f32, lag: f32, shade: f32) {
        let (pen, t) = (pen.turn(-end * (pose.fall * 72.0 + pose.strike * 18.0)), self.thick);
        let (x, lift) = pose.step(lag, self.length * 0.45);
        let y = self.length + lift - t * 0.6;
        let (kx, ky) = (x / 2.0 + end * (1.0 - lift * 0.5) - 1.5, y * 0.55);
        let front = [(t * 1.5, 0.0), (kx + t * 0.9, ky), (x + t * 0.7, y)];
        let back = [(x - t * 0.7, y), (kx - t * 0.9, ky), (-t * 1.6, 0.0), (0.0, -t * 1.5)];
        pen.solid(Shape::through(front.into_iter().chain(back)), dark(self.hide, shade));
        pen.at(x, y).scale(t / 4.0).solid("-3.4,-2! 3.4,-2.4! 6.4,2.8! -3.8,2.8!", dark(self.foot, shade));
    }
}

/// An arm with a bent elbow and a fist.
pub fn arm(pen: &Pen, shoulder: (f32, f32), hand: (f32, f32), thick: f32, sleeve: Colour, fist: Colour) {
    let (dx, dy) = (hand.0 - shoulder.0, hand.1 - shoulder.1);
    let elbow = (shoulder.0 + dx * 0.5 - dy * 0.2, shoulder.1 + dy * 0.5 + dx * 0.2);
    pen.cord(Shape::through([shoulder, elbow, hand]), thick * 2.0, sleeve);
    pen.solid(oval(hand.0, hand.1, thick + 0.8, thick + 0.6), fist);
}
