//! Short-lived sparks, shards and bursts. They follow the view's clock and affect no game rule.

use crate::atlas::{Atlas, Builtin, Clip};
use crate::canvas::{Canvas, Ink, Layer, Pose};
use crate::light::Lamp;
use base::{chance::Dice, grid::Vec2};
use glam::Vec3;

/// New particles beyond this limit are dropped. It is enough to make a large battle look busy.
const MAX_COUNT: usize = 900;
const GRAVITY: f32 = 620.0;
const BOUNCE: f32 = 0.35;
const DRAG: f32 = 3.5;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// A sheet's clip, played once over its life.
    Burst(Builtin),
    /// One of a sheet's variants: it is thrown, falls and bounces.
    Debris(Builtin, u32),
    /// A streak of light that flies and slows.
    Spark,
    /// A dot of light that floats up.
    Ember,
    /// A ring that expands to the radius `size`.
    Shockwave,
    /// A light on the ground, with the radius `size`.
    Flare(Vec3),
    /// A mark on the ground.
    Stain(Builtin),
}

#[derive(Clone, Copy)]
pub(crate) struct Particle {
    pub shape: Shape,
    pub ink: Ink,
    /// `x` and `y` are on the ground, and `z` is the height above it.
    pub at: Vec3,
    pub velocity: Vec3,
    /// A sprite's scale, or the radius of a ring or of a light.
    pub size: f32,
    pub angle: f32,
    pub age: f32,
    pub life: f32,
}

impl Particle {
    pub fn new(shape: Shape, at: Vec2, life: f32) -> Self {
        Self {
            shape,
            ink: Ink::PLAIN,
            at: at.extend(0.0),
            velocity: Vec3::ZERO,
            size: 1.0,
            angle: 0.0,
            age: 0.0,
            life,
        }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn raised(mut self, height: f32) -> Self {
        self.at.z = height;
        self
    }

    fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        self.at += self.velocity * seconds;
        let kept = (-DRAG * seconds).exp();
        self.velocity *= Vec3::new(kept, kept, 1.0);
        if let Shape::Debris(..) | Shape::Spark = self.shape {
            self.velocity.z -= GRAVITY * seconds;
            self.angle += self.velocity.x * 0.12 * seconds;
            if self.at.z < 0.0 {
                (self.at.z, self.velocity.z) = (0.0, -self.velocity.z * BOUNCE);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, atlas: &Atlas, lamps: &mut Vec<Lamp>) {
        let (done, ground) = (self.age / self.life, self.at.truncate());
        let shown = ground - Vec2::Y * self.at.z;
        let pose = Pose::at(shown).scaled(self.size).turned(self.angle);
        let late_fade = self.ink.faded((3.0 * (1.0 - done)).min(1.0));
        match self.shape {
            Shape::Burst(sheet) => {
                let frame = atlas.builtin(sheet).at_progress(Clip::Idle, done);
                canvas.sprite(Layer::Air, frame, pose, self.ink);
            }
            Shape::Debris(sheet, variant) => {
                let piece = atlas.builtin(sheet).variant(variant);
                canvas.sprite(Layer::Upright(ground.y), piece, pose, late_fade);
            }
            Shape::Spark => {
                let heading = self.velocity.truncate() - Vec2::Y * self.velocity.z;
                let tail = shown - heading * 0.035;
                canvas.line(Layer::Air, tail, shown, 1.8 * self.size, late_fade);
            }
            Shape::Ember => {
                let mote = atlas.builtin(Builtin::Mote).still();
                canvas.sprite(Layer::Air, mote, pose.scaled(1.0 - 0.5 * done), late_fade);
            }
            Shape::Shockwave => {
                let radius = self.size * (1.0 - (1.0 - done).powi(3));
                let ink = self.ink.faded(1.0 - done);
                canvas.halo(Layer::Marks, ground, radius, 22.0, ink.faded(0.5));
                canvas.ring(Layer::Marks, (ground, radius), 2.5, ink);
            }
            Shape::Flare(colour) => lamps.push(Lamp {
                at: ground,
                reach: self.size,
                colour: colour * (1.0 - done),
            }),
            Shape::Stain(sheet) => {
                canvas.sprite(Layer::Marks, atlas.builtin(sheet).still(), pose, late_fade);
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Particles {
    live: Vec<Particle>,
    pub dice: Dice,
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < MAX_COUNT {
            self.live.push(particle);
        }
    }

    /// Emits copies of `model` in random directions, at up to `speed`, with random variation.
    pub fn spray(&mut self, model: Particle, count: u32, speed: f32) {
        for index in 0..count {
            let out = Vec2::from_angle(self.dice.angle()) * speed * self.dice.between(0.3, 1.0);
            let mut particle = Particle {
                velocity: out.extend(speed * self.dice.between(0.4, 1.2)),
                size: model.size * self.dice.between(0.7, 1.2),
                life: model.life * self.dice.between(0.7, 1.3),
                angle: self.dice.angle(),
                ..model
            };
            if let Shape::Debris(_, variant) = &mut particle.shape {
                *variant += index;
            }
            self.add(particle);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.live.iter_mut().for_each(|it| it.advance(seconds));
        self.live.retain(|it| it.age < it.life);
    }

    pub fn draw(&self, canvas: &mut Canvas, atlas: &Atlas, lamps: &mut Vec<Lamp>) {
        for particle in &self.live {
            particle.draw(canvas, atlas, lamps);
        }
    }
}
