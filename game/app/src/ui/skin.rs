//! Panel styles: dark stone plates with cut corners and a brass rim, to match the logo.

use super::theme::{fade, BRASS, GOLD, INK, PARCHMENT};
use base::grid::Vec2;
use elements::{circle, rectangle, Mesh, Shape};
use fyrox::core::color::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skin {
    Flat(Color),
    /// A large framed plate that holds a screen's content.
    Card,
    /// A recessed area in a card.
    Well,
    /// A small see-through plate over the world, with a rim of this colour.
    Chip(Color),
    Button,
    /// The screen's main button.
    Primary,
    /// The selected button of a group. A bar marks it, as well as its colour.
    Chosen,
    /// A square frame for an icon, with a glow of this colour.
    Socket(Color),
    /// A round button over the world.
    Orb,
    /// A keyboard key, for showing a binding.
    Keycap,
    /// Dark in the middle, fading out to both sides.
    Band,
    /// A thin line that fades out to both sides, with a diamond in its middle.
    Rule,
    /// A progress bar, filled to a fraction from 0 to 1.
    Meter(f32, Color),
    /// A meter with a knob.
    Slider(f32),
}

const fn rgba(hex: u32) -> Color {
    let [r, g, b, a] = hex.to_be_bytes();
    Color::from_rgba(r, g, b, a)
}

impl elements::Skin for Skin {
    fn paint(&self, mesh: &mut Mesh, size: Vec2, is_focused: bool) {
        let mut plate = |cut: f32, top: u32, bottom: u32, rim: Color| {
            let outline = cut_corners(size, 0.0, cut);
            let (top, bottom) = (rgba(top), rgba(bottom));
            mesh.fill(&outline, |at| top.lerp(bottom, at.y / size.y));
            mesh.stroke(&cut_corners(size, 0.6, cut), true, 1.3, rim);
        };
        match *self {
            Self::Flat(color) => mesh.quad(rectangle(Vec2::ZERO, size).map(|at| (at, color))),
            Self::Card => {
                plate(14.0, 0x231a38fa, 0x120d20fc, BRASS);
                card_trim(mesh, size);
            }
            Self::Well => plate(6.0, 0x0a0714a0, 0x0e0a1a80, rgba(0x3a2f5280)),
            Self::Chip(rim) => plate(7.0, 0x1c152eec, 0x0e0a1aec, rim),
            Self::Button if is_focused => plate(8.0, 0x584488ff, 0x372a5cff, GOLD),
            Self::Button => plate(8.0, 0x372b56f4, 0x231a3af4, rgba(0x64548cff)),
            Self::Primary if is_focused => plate(8.0, 0xffe49aff, 0xf09a3aff, PARCHMENT),
            Self::Primary => plate(8.0, 0xf0c868ff, 0xcf7a2aff, rgba(0xffe6a8ff)),
            Self::Chosen => {
                plate(8.0, 0x28626eff, 0x173a4cff, rgba(0x62d6d0ff));
                let (corner, bar) = (Vec2::new(10.0, size.y - 5.0), Vec2::new(size.x - 20.0, 3.0));
                Shape::Block(corner, bar, rgba(0x9af0e8ff)).paint(mesh);
            }
            Self::Socket(color) => {
                plate(6.0, 0x0c0818ff, 0x161026ff, color);
                let light = |at: Vec2| fade(color, 0.4 * at.y / size.y);
                mesh.fill(&cut_corners(size, 1.0, 6.0), light);
            }
            Self::Keycap => plate(3.0, 0xf2e8d0ff, 0xbfb294ff, INK),
            Self::Orb => {
                let outline = circle(size / 2.0, size.x / 2.0);
                let (top, bottom) = (rgba(0x342850e0), rgba(0x120d20e0));
                mesh.fill(&outline, |at| top.lerp(bottom, at.y / size.y));
                mesh.stroke(&outline, true, 2.0, BRASS);
            }
            Self::Band => {
                tapered(mesh, size, 0.0, size.y, fade(INK, 0.82));
                tapered(mesh, size, 0.0, 1.2, BRASS);
                tapered(mesh, size, size.y - 1.2, 1.2, BRASS);
            }
            Self::Rule => {
                tapered(mesh, size, size.y / 2.0 - 0.6, 1.2, BRASS);
                Shape::diamond(size / 2.0, 4.0, GOLD).paint(mesh);
            }
            Self::Meter(share, color) => meter(mesh, Vec2::ZERO, size, share, color),
            Self::Slider(share) => {
                let corner = Vec2::new(0.0, size.y / 2.0 - 4.0);
                meter(mesh, corner, Vec2::new(size.x, 8.0), share, BRASS);
                let knob = Vec2::new(size.x * share, size.y / 2.0);
                Shape::diamond(knob, 12.0, INK).paint(mesh);
                Shape::diamond(knob, 9.5, GOLD).paint(mesh);
            }
        }
        if is_focused {
            focus_ring(mesh, size, matches!(self, Self::Slider(_)));
        }
    }
}

fn cut_corners(size: Vec2, inset: f32, cut: f32) -> [Vec2; 8] {
    let cut = cut.min(size.min_element() / 3.0);
    let (near, far) = (Vec2::splat(inset), size - inset);
    [
        (near.x + cut, near.y),
        (far.x - cut, near.y),
        (far.x, near.y + cut),
        (far.x, far.y - cut),
        (far.x - cut, far.y),
        (near.x + cut, far.y),
        (near.x, far.y - cut),
        (near.x, near.y + cut),
    ]
    .map(Vec2::from)
}

fn card_trim(mesh: &mut Mesh, size: Vec2) {
    let shadow = [(0.0, fade(INK, 0.55)), (14.0, fade(INK, 0.0))];
    mesh.ribbon(&cut_corners(size, 0.0, 14.0), true, &shadow);
    mesh.stroke(&cut_corners(size, 5.0, 11.0), true, 1.0, fade(BRASS, 0.3));
    let rim = cut_corners(size, 0.6, 14.0);
    for corner in [1, 3, 5, 7] {
        let (from, to) = (rim[corner], rim[(corner + 1) % rim.len()]);
        let lead = (rim[corner - 1] - from).normalize_or_zero() * 16.0;
        mesh.stroke(&[from + lead, from, to, to - lead.perp()], false, 2.6, GOLD);
    }
}

/// The focus has its own outline, so that it does not depend on colour alone.
fn focus_ring(mesh: &mut Mesh, size: Vec2, is_wide: bool) {
    let reach = Vec2::new(if is_wide { 13.0 } else { 0.0 }, 0.0);
    let outline = cut_corners(size + 2.0 * reach, -2.5, 9.5).map(|at| at - reach);
    let glow = [(0.0, fade(GOLD, 0.4)), (7.0, fade(GOLD, 0.0))];
    mesh.ribbon(&outline, true, &glow);
    mesh.stroke(&outline, true, 2.0, PARCHMENT);
}

fn tapered(mesh: &mut Mesh, size: Vec2, top: f32, height: f32, color: Color) {
    let clear = fade(color, 0.0);
    let stops = [(0.0, clear), (0.25, color), (0.75, color), (1.0, clear)];
    for pair in stops.windows(2) {
        let corner = |(x, color): (f32, Color), y: f32| (Vec2::new(x * size.x, y), color);
        let (left, right, bottom) = (pair[0], pair[1], top + height);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        mesh.quad(corners.map(|(stop, y)| corner(stop, y)));
    }
}

fn meter(mesh: &mut Mesh, corner: Vec2, size: Vec2, share: f32, color: Color) {
    Shape::Block(corner, size, fade(INK, 0.9)).paint(mesh);
    let filled = (size - 2.0) * Vec2::new(share.clamp(0.0, 1.0), 1.0);
    let [a, b, c, d] = rectangle(corner + 1.0, filled);
    let (light, dark) = (color.lerp(Color::WHITE, 0.25), color.lerp(INK, 0.25));
    mesh.quad([(a, light), (b, light), (c, dark), (d, dark)]);
}
