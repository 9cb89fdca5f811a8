//! How something is coloured and blended.

use assets::Tint;
use glam::Vec3;

/// Converts 0xRRGGBB to red, green and blue from 0 to 1.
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
    /// Blend factors for the shader, indexed by the constants below.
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
    /// For scenery: affected by light, and hidden until explored.
    pub const SCENERY: Self = Self {
        tint: [255; 4],
        style: [255, 0, 0, 255],
    };
    /// Affected by light, but not hidden by fog.
    pub const LIT: Self = Self {
        tint: [255; 4],
        style: [255, 0, 0, 0],
    };
    /// Unaffected by light and fog.
    pub const PLAIN: Self = Self {
        tint: [255; 4],
        style: [0; 4],
    };

    pub fn of(colour: Vec3) -> Self {
        Self::PLAIN.tinted(colour)
    }

    /// Additive blending.
    pub fn glow(colour: Vec3) -> Self {
        Self::of(colour).styled(ADDED, 1.0)
    }

    pub fn tinted(mut self, colour: Vec3) -> Self {
        self.tint = [byte(colour.x), byte(colour.y), byte(colour.z), self.tint[3]];
        self
    }

    /// Multiplies the opacity.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.tint[3] = (f32::from(self.tint[3]) * opacity) as u8;
        self
    }

    /// Sets how much the light affects it, from 0 to 1.
    pub fn lit(self, share: f32) -> Self {
        self.styled(LIT, share)
    }

    pub fn whitened(self, share: f32) -> Self {
        self.styled(WHITENED, share)
    }

    /// Hidden in unexplored areas.
    pub fn fogged(self) -> Self {
        self.styled(FOGGED, 1.0)
    }

    /// Faint, but not hidden, in unexplored areas.
    pub fn half_fogged(self) -> Self {
        self.styled(FOGGED, 0.6)
    }

    fn styled(mut self, place: usize, share: f32) -> Self {
        self.style[place] = byte(share);
        self
    }
}
