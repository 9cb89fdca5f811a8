//! The game on a local network: hosting, joining, and playing a host's raid as a guest.

use super::raids::{Origin, Raids};
use super::{launch::Practice, seats, shared::Shared};
use crate::ui::{CampTab, ScreenId};
use assets::{say, text::Phrase};
use fyrox::{plugin::PluginContext, scene::SceneContainer};
use session::lan::{Announcer, Disconnect, Guest, GuestEvent, Host, HostEvent};
use session::party::Link;
use shadow_raiders::DT;
use std::net::SocketAddr;
use std::time::Duration;

pub(super) const PARTY: ScreenId = ScreenId::Camp(CampTab::Party);

#[derive(Default)]
pub(super) struct Network {
    /// A practice raid from the command line that starts when enough guests have joined.
    pub pending_practice: Option<Practice>,
    /// Updates that a guest has added to this frame, to catch up with the host's turns.
    extra_updates: u32,
    /// Intents that a guest has sent since the last frame was drawn.
    intents_sent: u32,
}

pub(super) fn host(at: SocketAddr, shared: &mut Shared) -> Result<(), Phrase> {
    let host = Box::new(Host::open(at, &shared.files.assets)?);
    let beacon = (!at.ip().is_loopback())
        .then(|| Announcer::start(&shared.saves.settings.name, host.bound().port()));
    shared.players.party.link = Link::Hosting {
        addresses: host.addresses(),
        beacon: beacon.and_then(Result::ok),
        host,
    };
    Ok(())
}

pub(super) fn join(host: SocketAddr, shared: &mut Shared) -> Result<(), Phrase> {
    if !shared.players.party.friends.is_empty() {
        return Err(say!("guest-dismiss-first"));
    }
    let guest = Guest::join(
        host,
        &shared.files.assets,
        shared.saves.settings.name.clone(),
        shared.own_kit(),
    )?;
    shared.players.party.link = Link::Visiting(guest.into());
    shared.screens.jump(PARTY);
    Ok(())
}

impl Network {
    /// Handles incoming messages. `seconds` is the real time since the last call.
    pub fn poll(
        &mut self,
        seconds: f32,
        ctx: &mut PluginContext,
        raids: &mut Raids,
        shared: &mut Shared,
    ) {
        let elapsed = Duration::try_from_secs_f32(seconds).unwrap_or_default();
        match &mut shared.players.party.link {
            Link::None => {}
            Link::Finding(finder) if shared.screens.id() == PARTY => finder.poll(),
            Link::Finding(_) => shared.players.party.link = Link::None,
            Link::Visiting(guest) => guest.poll(elapsed),
            Link::Hosting { host, .. } => {
                for news in host.poll(elapsed) {
                    match news {
                        HostEvent::Drifted(..) => shared.screens.toast(Phrase::sentences([
                            news.phrase(),
                            say!("has-drifted-comfort"),
                        ])),
                        _ => shared.screens.toast(news.phrase()),
                    }
                }
            }
        }
        while let Some(cue) = shared.players.party.guest().and_then(Guest::take_event) {
            take_event(cue, ctx, raids, shared);
        }
        shared.sync_members();
        let present = shared.players.party.members.len();
        if let Some(practice) = self
            .pending_practice
            .take_if(|it| present > it.allies.max(1) as usize)
        {
            raids.try_to_start(Origin::CommandLine(practice), ctx, shared);
        }
    }

    /// Returns whether this update was added by [`Self::follow_host`]. Such an update takes no real time.
    pub fn take_extra_update(&mut self) -> bool {
        let is_extra = self.extra_updates > 0;
        self.extra_updates -= u32::from(is_extra);
        is_extra
    }

    /// On a guest: sends one intent for each tick of local time, and begins the host's next turn if it has arrived.
    pub fn follow_host(
        &mut self,
        is_extra: bool,
        ctx: &mut PluginContext,
        raids: &mut Raids,
        shared: &mut Shared,
    ) {
        let Some(active) = raids.active.as_ref().filter(|it| it.is_shared) else {
            return;
        };
        let intent =
            (!is_extra).then(|| seats::take_intent(active.seat, active, ctx.scenes, shared));
        let Some(guest) = shared.players.party.guest() else {
            return;
        };
        if let Some(intent) = intent {
            if guest.has_begun() {
                guest.send_intent(intent);
            }
            self.intents_sent += 1;
            let due = 1 + (*ctx.lag / DT).round() as u32;
            self.extra_updates = guest.turns_to_play(due).saturating_sub(due);
            *ctx.lag += self.extra_updates as f32 * DT;
        }
        if let Some(orders) = guest.take_turn() {
            raids.begin_tick(orders, ctx.scenes, shared);
        }
    }

    /// Predicts a guest's position from the intents that the host has not confirmed, and flushes outgoing messages.
    pub fn end_frame(&mut self, scenes: &SceneContainer, raids: &mut Raids, shared: &mut Shared) {
        let party = &mut shared.players.party;
        let sent = std::mem::take(&mut self.intents_sent);
        if let (Some(active), Some(guest), 1..) = (&mut raids.active, party.guest(), sent) {
            if let Some(raid) = active.raid(scenes) {
                (active.view).set_predicted(raid.viewer_after(guest.pending()), sent);
            }
        }
        party.host().into_iter().for_each(Host::flush);
        party.guest().into_iter().for_each(Guest::flush);
    }
}

fn take_event(cue: GuestEvent, ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
    match cue {
        GuestEvent::Begin(summons) => {
            if !raids.try_to_start(Origin::Visit(summons), ctx, shared) {
                shared.players.party.link = Link::None;
            }
        }
        GuestEvent::Over => {
            shared.screens.alert(
                say!("parted-raid-over"),
                vec![say!("parted-by-host"), say!("parted-comfort")],
            );
            raids.exit_to(ctx.scenes, shared, PARTY);
        }
        GuestEvent::Parted(why) => {
            let (title, comfort) = match why {
                Disconnect::NoAnswer(_) | Disconnect::Refused(_) => {
                    (say!("parted-cannot-join"), None)
                }
                _ => (say!("parted-title"), Some(say!("parted-comfort"))),
            };
            shared
                .screens
                .alert(title, [why.phrase()].into_iter().chain(comfort).collect());
            shared.players.party.link = Link::None;
            if raids.is_shared() {
                raids.exit_to(ctx.scenes, shared, PARTY);
            }
        }
    }
}
