//! The camp's Party tab: the four seats, beside the network's pane.

use super::network;
use crate::ui::command::Lobby;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{of_seat, MIST, SLATE, SMALL, STRONG};
use crate::{ui::caps::key_cap, ui::context::Context};
use assets::{say, text::Phrase};
use session::input::Action;
use session::lan::Member;
use session::party::{Controller, Link};
use shadow_raiders::Seat;

const SEAT_HEIGHT: f32 = 68.0;

pub(super) fn tab(context: &Context, page: Page) -> Element {
    let members = &context.party.members;
    let seats = Seat::ALL.map(|seat| match members.get(seat as usize) {
        Some(member) => taken(context, seat, member),
        None => empty(context, seat as usize == members.len()),
    });
    let seats = column(8.0, [caption(say!("party-title"))])
        .with(seats.map(|it| it.height(SEAT_HEIGHT)))
        .with([right_half(context)]);
    context.two_panes(seats, network::pane(context, page))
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
    let delay = member.delay.map(|it| match it.is_relayed {
        true => say!("party-delay-relayed", number = it.milliseconds),
        false => say!("milliseconds", number = it.milliseconds),
    });
    let whose = match delay {
        Some(delay) if own_seat != Some(seat) => delay,
        _ => Phrase::dotted([whose].into_iter().chain(delay)),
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
        None => vec![match &context.party.link {
            Link::Hosting { host, .. } if seat != Seat::Host => {
                let key = host.members().get(seat as usize).and_then(|it| it.0);
                key.map_or(stack([]), network::remove_button)
            }
            _ if member.weapon.is_none() => stack([]),
            _ => text(STRONG, weapon).color(MIST),
        }],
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
