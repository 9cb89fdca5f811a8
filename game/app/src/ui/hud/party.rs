//! The party's HUD: a corner card for each other raider, name tags, and markers for downed raiders.

use super::{place_label, vitals::ABOVE_HEAD, Hud};
use crate::ui::kit::*;
use crate::ui::parts::keycap;
use crate::ui::theme::*;
use assets::{say, Origin};
use base::grid::Vec2;
use session::input::Action;
use shadow_raiders::{Raider, Seat};

pub(crate) const CARD_WIDTH: f32 = 212.0;
const MAX_BOONS: usize = 5;
/// Interface pixels from the window's edge to an off-screen raider's arrow. The arrow must clear the cards.
const EDGE_INSET: Vec2 = Vec2::new(CARD_WIDTH + 44.0, 56.0);

pub(crate) fn has_allies(hud: &Hud) -> bool {
    !hud.live.raid.setup().allies.is_empty()
}

fn name(hud: &Hud, seat: Seat, style: TextStyle) -> Element {
    text(style.shadowed(), hud.party.label(seat)).color(of_seat(seat))
}

fn name_tag(hud: &Hud, seat: Seat) -> Element {
    stack([name(hud, seat, TAG)])
        .padding(4.0, 0.0)
        .skin(Skin::Flat(fade(INK, 0.8)))
}

/// Whether a local player stands on the extraction pad while another living raider does not.
pub(crate) fn is_the_pad_waiting(hud: &Hud) -> bool {
    let raid = hud.live.raid;
    let is_on_it = |it: &Raider| {
        raid.warren().chamber.is_some_and(|chamber| {
            chamber.pad.distance(it.body.at) <= raid.assets().config.defense.pad_radius
        })
    };
    hud.for_each_player(|it| is_on_it(it.live.raid.viewer()))
        .contains(&true)
        && raid.raiders().any(|it| it.body.is_alive() && !is_on_it(it))
}

/// The first player's name, shown at the top of their corner.
pub(crate) fn own_name(hud: &Hud) -> Option<Element> {
    has_allies(hud).then(|| name(hud, hud.live.raid.viewer().seat, LEAD))
}

/// The cards of the other raiders, one for each remaining corner.
pub(crate) fn cards(hud: &Hud) -> [Option<Element>; 3] {
    let mut others = hud.live.raid.friends().map(|it| it.seat);
    std::array::from_fn(|_| hud.with_seat(others.next()?, card))
}

fn card(hud: &Hud) -> Element {
    let raider = hud.live.raid.viewer();
    let (state, share, colour) = match raider.downed_status() {
        Some((_, revived)) if revived > 0.0 => (say!("friend-getting-up"), revived, TEAL),
        Some((seconds, _)) => (say!("friend-down", seconds = seconds.ceil()), 0.0, BLOOD),
        None if raider.body.is_alive() => (
            raider.body.hp.ceil().into(),
            raider.body.health(),
            hud.good_color(),
        ),
        None => (say!("friend-out"), 0.0, MIST),
    };
    let purse = [
        ("salve", raider.salves, PARCHMENT),
        ("coin", raider.haul.gold, GOLD),
        ("timber", raider.timber, TIMBER),
    ];
    let lines = [
        row(
            6.0,
            [
                name(hud, raider.seat, STRONG),
                spacer(),
                text(TAG, state).color(colour),
            ],
        ),
        stack([]).height(8.0).skin(Skin::Meter(share, colour)),
        row(
            12.0,
            purse.map(|(icon, count, colour)| hud.amount(icon, TAG, count, colour)),
        ),
    ];
    column(5.0, lines)
        .with(
            hud.live
                .co_players
                .contains(&raider.seat)
                .then(|| buttons(hud, raider)),
        )
        .with((!raider.boons().is_empty()).then(|| hud.boon_row(raider.boons(), 28.0, MAX_BOONS)))
        .padding(10.0, 8.0)
        .width(CARD_WIDTH)
        .skin(Skin::Chip(of_seat(raider.seat)))
}

/// The dash and ability icons. Each is dimmed during its cooldown.
fn buttons(hud: &Hud, raider: &Raider) -> Element {
    let button = |icon: Element, action, is_ready: bool| {
        row(3.0, [icon.opacity(if is_ready { 1.0 } else { 0.3 })]).with(hud.cap(action).map(keycap))
    };
    let ability = raider
        .ability()
        .map(|it| hud.effect_icon(&Origin::Ability(it.clone()), 26.0));
    row(
        10.0,
        [button(
            hud.art.icon("icon_dash", 26.0),
            Action::Dash,
            raider.can_dash(),
        )],
    )
    .with(ability.map(|it| button(it, Action::Ability, raider.ability_cooldown() == 0.0)))
}

pub(crate) fn name_tags(hud: &Hud) -> Element {
    let shown = hud
        .live
        .raid
        .friends()
        .chain([hud.live.raid.viewer()])
        .filter(|it| has_allies(hud) && (it.body.is_alive() || it.is_downed()));
    let mut tags = Vec::new();
    stack(shown.flat_map(|raider| {
        let at = hud.live.places[raider.seat as usize];
        if hud.is_on_screen(at) {
            over_head(hud, raider, at, &mut tags)
        } else {
            edge_arrow(hud, raider, at, &mut tags)
        }
    }))
}

fn over_head(hud: &Hud, raider: &Raider, at: Vec2, tags: &mut Vec<Vec2>) -> [Element; 2] {
    let config = &hud.live.raid.assets().config;
    let label = name_tag(hud, raider.seat);
    let head = hud.project(at - Vec2::Y * ABOVE_HEAD);
    let (Some((seconds, revived)), rules) = (raider.downed_status(), &config.party) else {
        let clearance = 16.0 * config.ui.vitals_scale
            + if raider.body.health() < 1.0 {
                22.0
            } else {
                7.0
            };
        return [
            stack([]),
            label.pin(place_label(hud, tags, head - Vec2::Y * clearance)),
        ];
    };
    let centre = hud.project(at);
    let radius = rules.revive_reach * hud.live.lens.zoom() / hud.viewport.scale;
    let (share, colour, plea) = match revived > 0.0 {
        true => (revived, TEAL, say!("friend-getting-up")),
        false => (
            seconds / rules.bleed_time,
            fade(BLOOD, 0.6 + 0.4 * hud.pulse(1.5)),
            say!("friend-plea", seconds = seconds.ceil()),
        ),
    };
    let rings = vec![
        Shape::arc(centre, radius, 8.0, 1.0, fade(INK, 0.6)),
        Shape::arc(centre, radius, 4.5, share, colour),
    ];
    let words = column(
        0.0,
        [
            name(hud, raider.seat, TAG).centre(),
            text(TAG, plea).centre(),
        ],
    )
    .padding(6.0, 2.0)
    .skin(Skin::Flat(fade(INK, 0.75)));
    [canvas(rings), words.pin(centre + Vec2::Y * (radius + 26.0))]
}

fn edge_arrow(hud: &Hud, raider: &Raider, at: Vec2, tags: &mut Vec<Vec2>) -> [Element; 2] {
    let middle = hud.viewport.size / 2.0;
    let heading = (hud.project(at) - middle).normalize_or(Vec2::Y);
    let centre =
        middle + heading * ((middle - EDGE_INSET).max(middle / 2.0) / heading.abs()).min_element();
    let height = if raider.is_downed() {
        34.0 + 12.0 * hud.pulse(1.5)
    } else {
        26.0
    };
    let arrow = Shape::Sprite {
        picture: hud.art.sprite("icon_arrow"),
        centre,
        height,
        heading,
        color: of_seat(raider.seat),
    };
    [
        canvas(vec![arrow]),
        name_tag(hud, raider.seat).pin(place_label(
            hud,
            tags,
            centre - heading * Vec2::new(60.0, 28.0),
        )),
    ]
}
