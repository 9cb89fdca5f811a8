//! Hosting and joining: the network half of the Party tab, and the host's list of guests in mid-raid.

use super::daily::{name_button, server_button};
use crate::ui::command::{Browse, Lobby};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{GOLD, HEADING, MIST, SMALL, STRONG};
use crate::{ui::context::Context, ui::context::Platform};
use assets::mods::ModLabel;
use assets::{say, text::Phrase};
use session::lan::{GameFinder, Guest, Host, Knock, PublicKey};
use session::party::Link;

const GAMES_PER_PAGE: usize = 3;
/// An invitation is shown in groups of this many characters, between which a line can break.
const GROUP: usize = 13;

pub(super) fn pane(context: &Context, page: Page) -> Element {
    let content = match &context.party.link {
        Link::None => alone(context),
        Link::Finding(finder) => finding(page, finder),
        Link::Hosting { host, beacon } => hosting(host, beacon.is_some()),
        Link::Visiting(guest) => visiting(guest),
    };
    well(10.0, [caption(say!("network-title"))]).with(content)
}

/// Opened from the host's pause menu.
pub(super) fn guests(context: &Context) -> Element {
    let mut body = Vec::new();
    if let Link::Hosting { host, .. } = &context.party.link {
        body.extend(host.guest_list().map(|(key, name)| {
            let name = name.non_empty().unwrap_or(say!("guest-nameless"));
            row(8.0, [text(STRONG, name).grow(), remove_button(key)])
        }));
        body.extend(host.knock().map(knock));
        body.push(button(say!("hosting-copy"), Lobby::CopyInvitation));
    }
    body.push(primary(say!("back"), Browse::Back));
    dialog(heading(say!("guests-title")), 420.0, body)
}

pub(super) fn remove_button(guest: PublicKey) -> Element {
    (button(say!("hosting-remove"), Lobby::Remove(guest)).padding(4.0, 0.0)).size(104.0, 42.0)
}

fn alone(context: &Context) -> Vec<Element> {
    let find =
        (context.platform == Platform::Desktop).then(|| button(say!("network-find"), Lobby::Find));
    let rejoin = |_| primary(say!("network-rejoin"), Lobby::Rejoin);
    vec![
        (context.profile.visits.latest_pass()).map_or(note(say!("network-note")), rejoin),
        row(8.0, [name_button(context).grow()]).with(server_button(context).map(Element::grow)),
        spacer(),
        column(10.0, find).with([
            button(say!("network-paste"), Lobby::Paste),
            button(say!("network-host"), Lobby::Host),
        ]),
    ]
}

fn finding(page: Page, finder: &GameFinder) -> Vec<Element> {
    let found = Vec::from_iter(finder.found());
    let (shown, pager) = page.paged(found.len(), GAMES_PER_PAGE);
    let games = found[shown].iter().map(|it| {
        let named = |name| say!("network-join-named", name = name);
        let title = (it.host.non_empty()).map_or(say!("network-join-nameless"), named);
        let address = it
            .at
            .addresses
            .first()
            .map(|it| text(SMALL, it.ip()).color(MIST).centre());
        let face = column(0.0, [text(STRONG, title).centre()]).with(address);
        button_with(Skin::Button, face, Lobby::Knock(it.at.key)).height(56.0)
    });
    let state = match found.is_empty() {
        true => say!("network-looking"),
        false => say!("network-found"),
    };
    vec![
        note(state),
        column(8.0, games).with(pager),
        spacer(),
        button(say!("network-stop-looking"), Lobby::Disconnect),
    ]
}

fn hosting(host: &Host, is_announced: bool) -> Vec<Element> {
    let invitation = || {
        let text_of = host.invitation().to_string().replace(',', ", ");
        let (site, rest) = text_of.split_at(text_of.find('=').map_or(0, |it| it + 1));
        let (code, addresses) = rest.split_at(rest.find('@').unwrap_or(rest.len()));
        let letters = Vec::from_iter(code.chars());
        let groups = letters.chunks(GROUP).map(String::from_iter);
        let groups = [site.to_owned()]
            .into_iter()
            .chain(groups)
            .chain([addresses.to_owned()]);
        let groups = Vec::from_iter(groups.filter(|it| !it.is_empty()));
        let shown = say!(
            "hosting-invitation",
            text = Phrase::verbatim(groups.join(" "))
        );
        let how = match is_announced {
            _ if host.is_on_relay() => say!("hosting-relayed"),
            _ if host.invitation().host.relay.is_some() => say!("hosting-no-relay"),
            true => say!("hosting-announced"),
            false => say!("hosting-unannounced"),
        };
        column(8.0, [note(how), text(SMALL, shown).color(GOLD).wrap()])
    };
    vec![
        text(HEADING, say!("hosting-title")),
        host.knock().map_or_else(invitation, knock),
        spacer(),
        button(say!("hosting-copy"), Lobby::CopyInvitation),
        button(say!("hosting-stop"), Lobby::Disconnect),
    ]
}

fn knock(knock: &Knock) -> Element {
    let name = knock.name.non_empty().unwrap_or(say!("guest-nameless"));
    let question = say!("knock-question", name = name, address = knock.from);
    let answers = [
        button(say!("knock-decline"), Lobby::Decline(knock.key)),
        button(say!("knock-accept"), Lobby::Accept(knock.key)),
    ];
    let question = text(STRONG, question).color(GOLD).wrap();
    column(8.0, [question, row(8.0, answers.map(Element::grow))])
}

fn visiting(guest: &Guest) -> Vec<Element> {
    let (title, state) = match guest.own_seat() {
        _ if guest.is_reconnecting() => (say!("guest-reconnecting"), say!("guest-seat-kept")),
        _ if guest.is_knocking() => (say!("guest-joining"), say!("guest-knocking")),
        _ if guest.members().is_empty() => (say!("guest-joining"), say!("guest-waiting")),
        _ if guest.can_return() => (say!("guest-title"), say!("guest-stepped-out")),
        Some(_) => (say!("guest-title"), say!("guest-at-camp")),
        None => (say!("guest-title"), say!("guest-late")),
    };
    let millis = guest.round_trip().as_millis() as u64;
    let round_trip = say!("milliseconds", number = millis);
    let can_return = guest.can_return() && !guest.is_reconnecting();
    let details = match can_return {
        true => primary(say!("guest-return"), Lobby::ReturnToRaid),
        false => column(
            10.0,
            [
                labelled_value(
                    say!("guest-host"),
                    super::mods::shortened(guest.host().label(), 32),
                ),
                labelled_value(say!("guest-round-trip"), round_trip),
            ],
        ),
    };
    let leave = button(say!("guest-leave"), Lobby::Disconnect);
    let mods = Some(guest.host_mods()).filter(|it| !it.is_empty());
    let mods = mods.map(|it| say!("host-has-mods", mods = ModLabel::list(it)));
    let state = Phrase::sentences([state].into_iter().chain(mods));
    vec![text(HEADING, title), note(state), details, spacer(), leave]
}
