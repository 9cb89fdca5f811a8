//! Text for special rooms: the sign at a door or a cursed chest, and a ringing bell's countdown.

use super::{party::has_allies, Hud};
use crate::ui::kit::*;
use crate::ui::theme::*;
use assets::{say, Origin, Tint};
use base::grid::{TileRect, Vec2, TILE};

/// A sign is shown within this distance, in world pixels.
const READING_RANGE: f32 = 3.0 * TILE;
const WIDTH: f32 = 270.0;
/// Interface pixels from a door or chest to the centre of its sign. The offset keeps the entrance visible.
const SIGN_OFFSET: f32 = WIDTH / 2.0 + 80.0;

pub(crate) fn all(hud: &Hud) -> Element {
    stack(
        countdown(hud)
            .or_else(|| at_a_door(hud))
            .or_else(|| at_a_chest(hud)),
    )
}

fn is_near(hud: &Hud, at: Vec2) -> bool {
    let raid = hud.live.raid;
    raid.viewer().body.at.distance(at) <= READING_RANGE && raid.sees(at) && !raid.viewer().is_hunted
}

fn at_a_door(hud: &Hud) -> Option<Element> {
    let (raid, at) = (hud.live.raid, hud.live.raid.viewer().body.at);
    let mut rooms = raid.warren().rooms.iter().zip(&raid.warren().doors);
    let (room, door) = rooms.find(|(room, door)| {
        room.feature.is_some() && !room.rect.contains(at) && is_near(hud, door.centre())
    })?;
    let sign = raid.assets().config.sign(room.feature?);
    let [name, description] = raid.assets().sign_texts(room.feature?);
    let head = [
        text(STRONG, name).color(of_tint(&sign.colour)),
        text(SMALL, description).wrap(),
    ];
    Some(card(
        hud,
        door.centre(),
        &sign.colour,
        head.into_iter().chain(modifier_rows(hud, room.rect)),
    ))
}

fn at_a_chest(hud: &Hud) -> Option<Element> {
    let raid = hud.live.raid;
    let chest = raid
        .containers()
        .find(|it| it.curse.is_some() && it.open_for.is_none() && is_near(hud, it.at))?;
    let sign = &raid.assets().config.features.cursed;
    let head = [text(STRONG, say!("sign-curse")).color(of_tint(&sign.colour))];
    Some(card(
        hud,
        chest.at,
        &sign.colour,
        head.into_iter()
            .chain(modifier_row(hud, Origin::Curse(chest.curse.clone()?))),
    ))
}

/// The elite affixes and chest curses in a room.
fn modifier_rows(hud: &Hud, room: TileRect) -> Vec<Element> {
    let raid = hud.live.raid;
    let elites = raid
        .enemies()
        .filter(|it| it.body.is_alive() && room.contains(it.body.at));
    let chests = raid
        .containers()
        .filter(|it| it.open_for.is_none() && room.contains(it.at));
    let origins = elites
        .flat_map(|it| it.affixes())
        .cloned()
        .map(Origin::Affix)
        .chain(chests.filter_map(|it| it.curse.clone()).map(Origin::Curse));
    origins.filter_map(|it| modifier_row(hud, it)).collect()
}

fn modifier_row(hud: &Hud, origin: Origin) -> Option<Element> {
    let assets = hud.live.raid.assets();
    let (style, [name, description]) = (assets.style(&origin)?, assets.origin_texts(&origin));
    let words = column(
        0.0,
        [
            text(TAG, name.capitals()).color(of_tint(style.colour)),
            text(SMALL, description).wrap(),
        ],
    );
    Some(row(8.0, [hud.effect_icon(&origin, 34.0), words.grow()]))
}

fn card(hud: &Hud, at: Vec2, rim: &Tint, lines: impl IntoIterator<Item = Element>) -> Element {
    let (at, size) = (hud.project(at), hud.viewport.size);
    let place = match hud.viewport.is_portrait {
        true => size * Vec2::new(0.5, 0.7),
        // The party's cards take up both sides, so offset the sign towards the centre.
        false if has_allies(hud) => at + Vec2::X * SIGN_OFFSET.copysign(size.x / 2.0 - at.x),
        false => at + Vec2::X * SIGN_OFFSET.copysign(size.x - at.x - SIGN_OFFSET - WIDTH / 2.0),
    };
    column(4.0, lines)
        .padding(12.0, 8.0)
        .width(WIDTH)
        .skin(Skin::Chip(of_tint(rim)))
        .pin(place)
}

fn countdown(hud: &Hud) -> Option<Element> {
    let (bell, left) = hud
        .live
        .raid
        .bells()
        .find_map(|it| Some((it, it.seconds_left()?)))?;
    Some(stack([text(HEADING, left.ceil()).color(GOLD)]).pin(hud.project(bell.at - Vec2::Y * 72.0)))
}
