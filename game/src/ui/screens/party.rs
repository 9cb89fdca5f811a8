//! The camp's Party tab: the four seats, and hosting or joining on the local network.

use crate::input::Action;
use crate::lan::{Finder, Guest, Member};
use crate::party::{Hands, Link};
use crate::raid::Seat;
use crate::ui::elements::{column, row, spring, stack, text, Element, Skin};
use crate::ui::parts::*;
use crate::ui::theme::{of_seat, HEADING, LEAD, MIST, SLATE, SMALL, STRONG};
use crate::ui::{Browse, Context, Gather, Screen};

const SEAT_HEIGHT: f32 = 68.0;
const GAMES_A_PAGE: usize = 3;
const MOST_ADDRESSES: usize = 3;

pub(super) fn tab(context: &Context) -> Element {
    let members = &context.party.members;
    let seats = Seat::ALL.map(|seat| match members.get(seat as usize) {
        Some(member) => taken(context, seat, member),
        None => empty(context, seat as usize == members.len()),
    });
    let seats = column(8.0, [caption("The party")])
        .with(seats.map(|it| it.height(SEAT_HEIGHT)))
        .with([right_half(context)]);
    let network = match &context.party.link {
        Link::None => alone(context),
        Link::Finding(finder) => finding(context, finder),
        Link::Hosting {
            addresses, beacon, ..
        } => hosting(addresses, beacon.is_some()),
        Link::Visiting(guest) => visiting(guest),
    };
    context.two_up(seats, well(10.0, [caption("Local network")]).with(network))
}

fn taken(context: &Context, seat: Seat, member: &Member) -> Element {
    let friend = context.party.friend(seat);
    let own_seat = match &context.party.link {
        Link::Visiting(guest) => guest.own_seat(),
        _ => Some(Seat::Host),
    };
    let whose = match friend.map(|it| it.hands) {
        Some(Hands::RightHalf) => "Arrow keys",
        Some(Hands::Pad(_)) => "Pad",
        _ if member.name.is_none() => "It revives",
        _ if own_seat == Some(seat) => "You",
        _ if seat == Seat::Host => "The host",
        _ => "On the network",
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
        .and_then(|it| context.assets.gear.get(it))
        .map_or("", |it| &it.name);
    let tools = match friend {
        Some(_) => vec![
            button(weapon, Gather::NextWeapon(seat))
                .padding(4.0, 0.0)
                .width(124.0),
            button("×", Gather::Dismiss(seat))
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
            note("To join here, press Start on another pad, or Right Shift.").grow(),
            button("Add a bot", Gather::AddBot).width(120.0),
        ],
        false => vec![text(SMALL, "Empty").color(MIST)],
    };
    row(8.0, content).padding(12.0, 0.0).skin(Skin::Chip(SLATE))
}

/// The keys of a friend who shares the keyboard.
fn right_half(context: &Context) -> Element {
    let Some(seat) = context.party.seat_of(Hands::RightHalf) else {
        return stack([]);
    };
    let bindings = context.party.bindings(seat, context.bindings);
    let key = |(action, does): (Action, &str)| {
        row(
            4.0,
            [
                keycap(context.controls.cap(bindings.key(action))),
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
                    (Action::Dash, "Dash"),
                    (Action::Ability, "Ability"),
                    (Action::Salve, "Salve"),
                ]
                .map(key),
            ),
            row(
                12.0,
                [(Action::Build, "Build"), (Action::Spikes, "Spikes")].map(key),
            )
            .with([row(
                4.0,
                [keycap("Enter"), text(SMALL, "Take a boon").color(MIST)],
            )]),
        ],
    )
}

fn alone(context: &Context) -> Vec<Element> {
    vec![
        note("The ladder and the fort are the host's. Each guest wears their own gear, and banks their own haul."),
        button(format!("Name: {}", context.settings.name.or("none")), Browse::Open(Screen::Name)),
        spring(),
        button("Find games", Gather::Find),
        button("Join by address", Browse::Open(Screen::Address)),
        button("Host a game", Gather::Host),
    ]
}

fn finding(context: &Context, finder: &Finder) -> Vec<Element> {
    let found = Vec::from_iter(finder.found());
    let (shown, pager) = context.paged(found.len(), GAMES_A_PAGE);
    let games = found[shown].iter().map(|it| {
        let face = column(
            0.0,
            [
                text(STRONG, format!("Join {}", it.host.or("this game"))).centre(),
                text(SMALL, it.at.ip()).color(MIST).centre(),
            ],
        );
        plate(Skin::Button, face, Gather::Join(it.at)).height(56.0)
    });
    let state = if found.is_empty() {
        "Looking for games. Where none shows, join by address."
    } else {
        "Games near you:"
    };
    vec![
        note(state),
        column(8.0, games).with(pager),
        spring(),
        button("Stop looking", Gather::Part),
    ]
}

fn hosting(addresses: &[String], is_announced: bool) -> Vec<Element> {
    let how = if is_announced {
        "Guests can find your game, or join it at"
    } else {
        "Guests can join your game at"
    };
    vec![
        text(HEADING, "You are hosting"),
        note(how),
        column(
            2.0,
            addresses
                .iter()
                .take(MOST_ADDRESSES)
                .map(|it| text(LEAD, it)),
        ),
        note("Once all are here, set out from the Raid tab."),
        spring(),
        button("Stop hosting", Gather::Part),
    ]
}

fn visiting(guest: &Guest) -> Vec<Element> {
    let (title, state) = match guest.own_seat() {
        _ if guest.members().is_empty() => ("Joining", "Waiting for the host to answer."),
        Some(_) => (
            "You are a guest",
            "The host chooses the raid. Until then, the camp is yours.",
        ),
        None => (
            "You are a guest",
            "The host's raid is under way. You go along on the next.",
        ),
    };
    vec![
        text(HEADING, title),
        note(state),
        figure("Host", guest.host()),
        figure(
            "Round trip",
            format!("{} ms", guest.round_trip().as_millis()),
        ),
        spring(),
        button("Leave the party", Gather::Part),
    ]
}
