//! The colours of tells and effects. No tell relies on colour alone: each also has its own shape.

use crate::canvas::{rgb, Ink, Quad};
use assets::Rarity;
use glam::Vec3;
use shadow_raiders::Seat;

pub(crate) const WHITE: Vec3 = Vec3::ONE;
pub(crate) const NIGHT: Vec3 = rgb(0x0c0a14);
pub(crate) const CALM: Vec3 = rgb(0xfff0b0);
pub(crate) const GAZE: Vec3 = rgb(0xffd23c);
pub(crate) const WARY: Vec3 = rgb(0xffa030);
pub(crate) const DANGER: Vec3 = rgb(0xff4238);
pub(crate) const PEACE: Vec3 = rgb(0x78c4ff);
pub(crate) const GOLD: Vec3 = rgb(0xffd04a);
pub(crate) const BRASS: Vec3 = rgb(0xc8a860);
pub(crate) const FIRE: Vec3 = rgb(0xff8a2a);
pub(crate) const HEALTH: Vec3 = rgb(0x62e07a);
pub(crate) const PORTAL: Vec3 = rgb(0x58dcff);
pub(crate) const CORRUPTION: Vec3 = rgb(0xb050ff);
pub(crate) const BROOD: Vec3 = rgb(0xb8e040);
pub(crate) const ROT: Vec3 = rgb(0x4a1230);
pub(crate) const DUST: Vec3 = rgb(0xcfc4b4);

/// A seat's colour, as 0xRRGGBB. The four differ in lightness as well as in hue.
pub fn seat_colour(seat: Seat) -> u32 {
    match seat {
        Seat::Host => 0xffd84a,
        Seat::Second => 0x58dcff,
        Seat::Third => 0xff7ac8,
        Seat::Fourth => 0xd8ffd0,
    }
}

pub(crate) fn of_rarity(rarity: Rarity) -> Vec3 {
    rgb(match rarity {
        Rarity::Common => 0xf0dcb0,
        Rarity::Rare => 0x48a4ff,
        Rarity::Epic => 0xc05cff,
        Rarity::Legendary => 0xffb020,
    })
}

/// Replacements for the colours that depend on telling red from green: safety becomes blue, and danger amber.
const SAFE_COLOURS: [(Vec3, Vec3); 6] = [
    (GAZE, rgb(0x46a8ff)),
    (CALM, rgb(0xa8d8ff)),
    (HEALTH, rgb(0x7cd0ff)),
    (PEACE, rgb(0xe8f0ff)),
    (DANGER, rgb(0xffa000)),
    (BROOD, rgb(0xfff4c8)),
];

/// Recolours a finished frame for colour-blind players.
pub(crate) fn use_safe_colours(quads: &mut [Quad]) {
    let swaps = SAFE_COLOURS.map(|(from, to)| (Ink::of(from).tint, Ink::of(to).tint));
    for vertex in quads.as_flattened_mut() {
        if let Some((_, to)) = swaps.iter().find(|(from, _)| from[..3] == vertex.tint[..3]) {
            vertex.tint[..3].copy_from_slice(&to[..3]);
        }
    }
}

#[test]
fn safe_colours_keep_calm_and_danger_apart_without_red_or_green_cones() {
    use glam::Mat3;
    // Machado, Oliveira and Fernandes (2009), at full severity: protanopia, then deuteranopia.
    let eyes = [
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
    ];
    let safe = |colour: Vec3| SAFE_COLOURS.iter().find(|it| it.0 == colour).unwrap().1;
    for eye in eyes.map(|rows| Mat3::from_cols_array_2d(&rows).transpose()) {
        // Brightness varies with the light, so only the hue is compared.
        let apart = |a: Vec3, b: Vec3| (eye * a.powf(2.2)).angle_between(eye * b.powf(2.2));
        for calm in [GAZE, CALM, HEALTH] {
            let (before, after) = (apart(calm, DANGER), apart(safe(calm), safe(DANGER)));
            assert!(
                after > 0.6 && after > 2.0 * before,
                "{calm}: {before}, then {after}"
            );
        }
    }
}
