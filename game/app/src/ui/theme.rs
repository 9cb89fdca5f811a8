//! The colours and text styles that all screens share.

use assets::{say, text::Phrase, BuildingKind, Rarity, Tint};
use fyrox::core::color::Color;
use shadow_raiders::Seat;

pub(crate) use elements::{fade, TextStyle};

pub(crate) const INK: Color = Color::opaque(0x0b, 0x08, 0x14);
pub(crate) const PARCHMENT: Color = Color::opaque(0xf4, 0xec, 0xd8);
/// For secondary text.
pub(crate) const MIST: Color = Color::opaque(0xb4, 0xaa, 0xcc);
pub(crate) const GOLD: Color = Color::opaque(0xf6, 0xcb, 0x68);
pub(crate) const BRASS: Color = Color::opaque(0x9c, 0x7c, 0x4a);
pub(crate) const SLATE: Color = Color::opaque(0x54, 0x47, 0x76);
pub(crate) const TEAL: Color = Color::opaque(0x6c, 0xdc, 0xd6);
pub(crate) const MOSS: Color = Color::opaque(0x8c, 0xdc, 0x78);
pub(crate) const BLOOD: Color = Color::opaque(0xff, 0x6a, 0x62);
pub(crate) const TIMBER: Color = Color::opaque(0xe6, 0xb2, 0x78);
pub(crate) const SKY: Color = Color::opaque(0x7c, 0xbc, 0xff);
pub(crate) const CORRUPTION: Color = Color::opaque(150, 70, 220);
/// The corruption's colour, light enough to read as text.
pub(crate) const ORCHID: Color = Color::opaque(0xd4, 0x9c, 0xff);

pub(crate) const DISABLED_OPACITY: f32 = 0.5;

pub(crate) fn of_tint(tint: &Tint) -> Color {
    tint.rgb().map_or(PARCHMENT, |[red, green, blue]| {
        Color::opaque(red, green, blue)
    })
}

/// Always show the seat's name too, so that nothing depends on colour alone.
pub(crate) fn of_seat(seat: Seat) -> Color {
    let [_, red, green, blue] = view::seat_colour(seat).to_be_bytes();
    Color::opaque(red, green, blue)
}

/// A rarity's name and colour. Always show both, so that nothing depends on colour alone.
pub(crate) fn rarity(rarity: Rarity) -> (Phrase, Color) {
    match rarity {
        Rarity::Common => (say!("rarity-common"), MIST),
        Rarity::Rare => (say!("rarity-rare"), SKY),
        Rarity::Epic => (say!("rarity-epic"), ORCHID),
        Rarity::Legendary => (say!("rarity-legendary"), GOLD),
    }
}

pub(crate) const DISPLAY: TextStyle = TextStyle::new(40.0, true).shadowed();
pub(crate) const HEADING: TextStyle = TextStyle::new(26.0, true).shadowed();
pub(crate) const LEAD: TextStyle = TextStyle::new(20.0, true);
pub(crate) const STRONG: TextStyle = TextStyle::new(17.0, true);
pub(crate) const BODY: TextStyle = TextStyle::new(17.0, false);
pub(crate) const SMALL: TextStyle = TextStyle::new(15.0, false);
pub(crate) const TAG: TextStyle = TextStyle::new(13.0, true);

/// A building's name and its sprite sheet.
pub(super) fn building(kind: BuildingKind) -> (Phrase, &'static str) {
    match kind {
        BuildingKind::Base => (say!("building-base"), "base"),
        BuildingKind::Tower => (say!("building-tower"), "tower"),
        BuildingKind::Gate => (say!("building-gate"), "gate_rail_h"),
        BuildingKind::Barracks => (say!("building-barracks"), "barracks"),
    }
}
