//! The camp's Party tab: the four seats, and hosting or joining on the local network.

use crate::ui::command::{Browse, Lobby};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{of_seat, HEADING, LEAD, MIST, SLATE, SMALL, STRONG};
use crate::{ui::caps::key_cap, ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase};
use session::input::Action;
use session::lan::{GameFinder, Guest, Member};
use session::party::{Controller, Link};
use shadow_raiders::Seat;

const SEAT_HEIGHT: f32 = 68.0;
const GAMES_PER_PAGE: usize = 3;
const MAX_ADDRESSES: usize = 3;

pub(super) fn tab(context: &Context, page: Page) -> Element {
    let members = &context.party.members;
    let seats = Seat::ALL.map(|seat| match members.get(seat as usize) {
        Some(member) => taken(context, seat, member),
        None => empty(context, seat as usize == members.len()),
    });
    let seats = column(8.0, [caption(say!("party-title"))])
        .with(seats.map(|it| it.height(SEAT_HEIGHT)))
        .with([right_half(context)]);
    let network = match &context.party.link {
        Link::None => alone(context),
        Link::Finding(finder) => finding(page, finder),
        Link::Hosting {
            addresses, beacon, ..
        } => hosting(addresses, beacon.is_some()),
        Link::Visiting(guest) => visiting(guest),
    };
    context.two_panes(
        seats,
        well(10.0, [caption(say!("network-title"))]).with(network),
    )
}

fn taken(context: &Context, seat: Seat, member: &Member) -> Element {
    let friend = context.party.friend(seat);
    let own_seat = match &context.party.link {
        Link::Visiting(guest) => guest.own_seat(),
        _ => Some(Seat::Host),
    };
    let whose = match friend.map(|it| it.controller) {
        Some(Controller::RightHalf) => say!("party-arrow-keys"),
        Some(Controller::Pad(_)) => say!("pad"),
        _ if member.name.is_none() => say!("party-bot-role"),
        _ if own_seat == Some(seat) => say!("party-you"),
        _ if seat == Seat::Host => say!("party-the-host"),
        _ => say!("party-remote"),
    };
    let who = column(
        0.0,
        [
            text(STRONG, member.label(seat)).color(of_seat(seat)),
            text(SMALL, whose).color(MIST),
        ],
    );
    let weapon = member
        .weapon
        .as_ref()
        .filter(|it| context.assets.gear.contains_key(it))
        .map_or(Phrase::NOTHING, |it| context.assets.name(it));
    let tools = match friend {
        Some(_) => vec![
            button(weapon, Lobby::NextWeapon(seat))
                .padding(4.0, 0.0)
                .width(124.0),
            button('×', Lobby::Dismiss(seat))
                .padding(0.0, 0.0)
                .width(42.0),
        ],
        None => vec![text(STRONG, weapon).color(MIST)],
    };
    row(8.0, [context.art.icon("raider", 46.0), who.grow()])
        .with(tools)
        .padding(10.0, 0.0)
        .skin(Skin::Chip(of_seat(seat)))
}

fn empty(context: &Context, is_next: bool) -> Element {
    let content = match is_next && !context.party.is_visiting() {
        true => vec![
            note(say!("party-join-here")).grow(),
            button(say!("party-add-bot"), Lobby::AddBot).width(120.0),
        ],
        false => vec![text(SMALL, say!("party-empty")).color(MIST)],
    };
    row(8.0, content).padding(12.0, 0.0).skin(Skin::Chip(SLATE))
}

/// The keys of a friend who shares the keyboard.
fn right_half(context: &Context) -> Element {
    let Some(seat) = context.party.seat_of(Controller::RightHalf) else {
        return stack([]);
    };
    let bindings = context.party.bindings(seat, context.bindings);
    let key = |(action, does): (Action, Phrase)| {
        row(
            4.0,
            [
                keycap(key_cap(bindings.key(action), context.controls)),
                text(SMALL, does).color(MIST),
            ],
        )
    };
    column(
        6.0,
        [
            row(
                12.0,
                [
                    (Action::Dash, say!("action-dash")),
                    (Action::Ability, say!("action-ability")),
                    (Action::Salve, say!("party-salve")),
                ]
                .map(key),
            ),
            row(
                12.0,
                [
                    (Action::Build, say!("action-build")),
                    (Action::Spikes, say!("action-spikes")),
                ]
                .map(key),
            )
            .with([row(
                4.0,
                [
                    keycap(Phrase::verbatim("Enter")),
                    text(SMALL, say!("party-take-boon")).color(MIST),
                ],
            )]),
        ],
    )
}

fn alone(context: &Context) -> Vec<Element> {
    vec![
        note(say!("network-note")),
        button(
            say!(
                "network-name",
                name = context
                    .settings
                    .name
                    .non_empty()
                    .unwrap_or(say!("network-no-name"))
            ),
            Browse::Open(ScreenId::Name),
        ),
        spacer(),
        button(say!("network-find"), Lobby::Find),
        button(say!("network-by-address"), Browse::Open(ScreenId::Address)),
        button(say!("network-host"), Lobby::Host),
    ]
}

fn finding(page: Page, finder: &GameFinder) -> Vec<Element> {
    let found = Vec::from_iter(finder.found());
    let (shown, pager) = page.paged(found.len(), GAMES_PER_PAGE);
    let games = found[shown].iter().map(|it| {
        let face = column(
            0.0,
            [
                text(
                    STRONG,
                    it.host
                        .non_empty()
                        .map_or(say!("network-join-nameless"), |name| {
                            say!("network-join-named", name = name)
                        }),
                )
                .centre(),
                text(SMALL, it.at.ip()).color(MIST).centre(),
            ],
        );
        button_with(Skin::Button, face, Lobby::Join(it.at)).height(56.0)
    });
    let state = if found.is_empty() {
        say!("network-looking")
    } else {
        say!("network-found")
    };
    vec![
        note(state),
        column(8.0, games).with(pager),
        spacer(),
        button(say!("network-stop-looking"), Lobby::Disconnect),
    ]
}

fn hosting(addresses: &[String], is_announced: bool) -> Vec<Element> {
    let how = if is_announced {
        say!("hosting-announced")
    } else {
        say!("hosting-unannounced")
    };
    vec![
        text(HEADING, say!("hosting-title")),
        note(how),
        column(
            2.0,
            addresses
                .iter()
                .take(MAX_ADDRESSES)
                .map(|it| text(LEAD, Phrase::verbatim(it))),
        ),
        note(say!("hosting-advice")),
        spacer(),
        button(say!("hosting-stop"), Lobby::Disconnect),
    ]
}

fn visiting(guest: &Guest) -> Vec<Element> {
    let (title, state) = match guest.own_seat() {
        _ if guest.members().is_empty() => (say!("guest-joining"), say!("guest-waiting")),
        Some(_) => (say!("guest-title"), say!("guest-at-camp")),
        None => (say!("guest-title"), say!("guest-late")),
    };
    vec![
        text(HEADING, title),
        note(state),
        labelled_value(say!("guest-host"), guest.host()),
        labelled_value(
            say!("guest-round-trip"),
            say!(
                "milliseconds",
                number = guest.round_trip().as_millis() as u64
            ),
        ),
        spacer(),
        button(say!("guest-leave"), Lobby::Disconnect),
    ]
}
