//! Colours, and the lighting rule of all the art: shadows shift towards violet, and highlights towards cream.

/// `0xRRGGBB`.
pub type Colour = u32;

/// The outline colour.
pub const INK: Colour = 0x140e1e;
pub const WHITE: Colour = 0xffffff;

pub(super) fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| ((colour >> shift) & 255) as f32 / 255.0)
}

fn pack(channels: [f32; 3]) -> Colour {
    channels.iter().fold(0, |all, c| all << 8 | (c.clamp(0.0, 1.0) * 255.0).round() as u32)
}

pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    let (a, b, t) = (channels(from), channels(to), amount.clamp(0.0, 1.0));
    pack([0, 1, 2].map(|i| a[i] + (b[i] - a[i]) * t))
}

pub fn dark(colour: Colour, amount: f32) -> Colour {
    let [r, g, b] = channels(colour);
    mix(colour, pack([r * 0.22 + 0.02, g * 0.14 + 0.02, b * 0.26 + 0.07]), amount)
}

pub fn light(colour: Colour, amount: f32) -> Colour {
    let [r, g, b] = channels(colour);
    mix(colour, pack([r * 1.5 + 0.24, g * 1.5 + 0.22, b * 1.35 + 0.14]), amount)
}
