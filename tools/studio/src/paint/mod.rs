//! The painting toolkit: shapes, a pen that outlines and shades them, and the canvas beneath it.

mod canvas;
mod colour;
mod coverage;
mod noise;
mod pen;
mod shape;

pub use canvas::{Canvas, Image};
pub use colour::{dark, light, mix, Colour, INK, WHITE};
pub use noise::{clouds, ramp, Dice};
pub use pen::Pen;
pub use shape::{limb, oval, poly, rect, rock, shape, slab, star, Shape};

/// Any number, so that drawings can say `oval(0, -12, 8, 6.5)`.
pub trait Num: Copy {
    fn get(self) -> f32;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Num for $kind {
            fn get(self) -> f32 {
                self as f32
            }
        }
    )*};
}
numbers!(i32, usize, f64);

impl Num for f32 {
    fn get(self) -> f32 {
        self
    }
}

/// The sine of a phase counted in whole turns.
pub fn wave(turns: f32) -> f32 {
    (turns * std::f32::consts::TAU).sin()
}

/// The point at `radius` from the origin, `turns` clockwise from the right.
pub fn polar(turns: f32, radius: f32) -> (f32, f32) {
    (wave(turns + 0.25) * radius, wave(turns) * radius)
}
