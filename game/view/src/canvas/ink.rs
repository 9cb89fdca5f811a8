//! How something is coloured and blended.

use assets::Tint;
use glam::Vec3;

/// Red, green and blue from 0 to 1.
pub(crate) const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    )
}

pub(crate) fn rgb_of(tint: &Tint) -> Vec3 {
    let [red, green, blue] = tint.rgb().unwrap_or([255; 3]);
    rgb(u32::from_be_bytes([0, red, green, blue]))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub tint: [u8; 4],
    /// The shares that the shader reads, at the places below.
    pub(super) style: [u8; 4],
}

const LIT: usize = 0;
const ADDED: usize = 1;
const WHITENED: usize = 2;
const FOGGED: usize = 3;

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

impl Ink {
    /// Part of the place: it takes the light, and is hidden until it has been seen.
    pub const SCENERY: Self = Self {
        tint: [255; 4],
        style: [255, 0, 0, 255],
    };
    /// Takes the light, and shows wherever it is.
    pub const LIT: Self = Self {
        tint: [255; 4],
        style: [255, 0, 0, 0],
    };
    /// Shows as painted, even in the dark.
    pub const PLAIN: Self = Self {
        tint: [255; 4],
        style: [0; 4],
    };

    pub fn of(colour: Vec3) -> Self {
        Self::PLAIN.tinted(colour)
    }

    /// Adds its colour to what lies beneath.
    pub fn glow(colour: Vec3) -> Self {
        Self::of(colour).styled(ADDED, 1.0)
    }

    pub fn tinted(mut self, colour: Vec3) -> Self {
        self.tint = [byte(colour.x), byte(colour.y), byte(colour.z), self.tint[3]];
        self
    }

    /// Multiplies its opacity.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.tint[3] = (f32::from(self.tint[3]) * opacity) as u8;
        self
    }

    /// How much the light affects it.
    pub fn lit(self, share: f32) -> Self {
        self.styled(LIT, share)
    }

    pub fn whitened(self, share: f32) -> Self {
        self.styled(WHITENED, share)
    }

    /// Hidden where the raider has not yet looked.
    pub fn fogged(self) -> Self {
        self.styled(FOGGED, 1.0)
    }

    /// Faint, but not hidden, where the raider has not yet looked.
    pub fn half_fogged(self) -> Self {
        self.styled(FOGGED, 0.6)
    }

    fn styled(mut self, place: usize, share: f32) -> Self {
        self.style[place] = byte(share);
        self
    }
}
