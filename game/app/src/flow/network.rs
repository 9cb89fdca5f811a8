//! The game on a network: hosting, polling, and keeping a guest in step with its host's turns.

use super::raids::{Origin, Raids};
use super::{guest, launch::Practice, seats, shared::Shared};
use crate::ui::ScreenId;
use assets::{say, text::Phrase};
use fyrox::{plugin::PluginContext, scene::SceneContainer};
use session::lan::{Announcer, Guest, Host, HostEvent};
use session::party::Link;
use shadow_raiders::DT;
use std::net::SocketAddr;
use std::time::Duration;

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
    let mut host = Box::new(Host::open(
        at,
        shared.server().as_ref(),
        &shared.project,
        &shared.files.assets,
    )?);
    host.accept_knocks();
    let (name, key) = (&shared.saves.settings.name, host.invitation().host.key);
    let port = host.port().filter(|_| !at.ip().is_loopback());
    let beacon = port.and_then(|port| Announcer::start(name, key, port).ok());
    shared.players.party.link = Link::Hosting { host, beacon };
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
            Link::Finding(finder) if shared.screens.id() == ScreenId::PARTY => finder.poll(),
            Link::Finding(_) => shared.players.party.link = Link::None,
            Link::Visiting(guest) => guest.poll(elapsed),
            Link::Hosting { host, .. } => {
                for event in host.poll(elapsed) {
                    let advice = match event {
                        HostEvent::Drifted(..) => Some(say!("has-drifted-comfort")),
                        HostEvent::Knocked(_) if shared.screens.id() == ScreenId::PARTY => None,
                        HostEvent::Knocked(_) if raids.active.is_some() => {
                            Some(say!("knock-in-menu"))
                        }
                        HostEvent::Knocked(_) => Some(say!("knock-on-tab")),
                        _ => None,
                    };
                    let sentences = [event.phrase()].into_iter().chain(advice);
                    shared.screens.toast(Phrase::sentences(sentences));
                }
            }
        }
        guest::handle_events(ctx, raids, shared);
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
        if active.view.has_its_art() {
            guest.send_ready();
        }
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
