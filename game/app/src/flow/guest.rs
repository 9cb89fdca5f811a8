//! The game as a guest: joining a host, acting on what the host sends, and banking each result once.

use super::raids::{Origin, Raids};
use super::shared::Shared;
use crate::ui::ScreenId;
use assets::{say, text::Phrase};
use fyrox::{plugin::PluginContext, scene::SceneContainer};
use session::lan::{play_on_alone, Disconnect, Guest, GuestEvent, RaidInvite, Ticket};
use session::{party::Link, profile::GuestResult};
use shadow_raiders::Intent;

pub(super) fn join(ticket: Ticket, shared: &mut Shared) -> Result<(), Phrase> {
    if !shared.players.party.friends.is_empty() {
        return Err(say!("guest-dismiss-first"));
    }
    // Without its save, the game could neither bank a haul nor rejoin.
    if let Some(why) = shared.saves.lockout() {
        return Err(why.clone());
    }
    // A page may only talk to the site that served it.
    if shared
        .system
        .page()
        .is_some_and(|it| it.site() != ticket.host().relay)
    {
        return Err(say!("invitation-other-site"));
    }
    let pass = shared.saves.profile.visits.pass_for(ticket.host().key);
    let player = (shared.saves.settings.name.clone(), shared.own_kit());
    let guest = Guest::join(ticket, pass, &shared.project, &shared.files.assets, player)?;
    shared.players.party.link = Link::Visiting(guest.into());
    shared.screens.jump(ScreenId::PARTY);
    Ok(())
}

/// Handles the events that come before the next turn. It loads one raid at most, so that a frame is drawn between two.
pub(super) fn handle_events(ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
    while let Some(event) = shared.players.party.guest().and_then(Guest::take_event) {
        match event {
            GuestEvent::Joined(pass) => {
                shared.saves.profile.visits.keep_pass(pass);
                shared.save_profile();
            }
            GuestEvent::Begin(invite) => return begin(invite, ctx, raids, shared),
            GuestEvent::Result(result) => bank(*result, raids, shared),
            GuestEvent::Over => {
                set_in_raid(false, shared);
                if raids.is_shared() {
                    let lines = vec![say!("parted-by-host"), say!("parted-comfort")];
                    shared.screens.alert(say!("parted-raid-over"), lines);
                    raids.exit_to(ctx.scenes, shared, ScreenId::PARTY);
                }
            }
            GuestEvent::Lost(pending) => lose_host(&pending, ctx.scenes, raids, shared),
            GuestEvent::Parted(why) => part(why, ctx.scenes, raids, shared),
        }
    }
}

fn set_in_raid(is_in_raid: bool, shared: &mut Shared) {
    shared.saves.profile.visits.set_in_raid(is_in_raid);
    shared.save_profile();
}

fn begin(invite: Box<RaidInvite>, ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
    if shared.saves.profile.visits.has_banked(invite.raid) {
        return;
    }
    match raids.try_to_start(Origin::Visit(invite), ctx, shared) {
        true => set_in_raid(true, shared),
        false => shared.players.party.link = Link::None,
    }
}

/// The host is told only once the result is on disk. Otherwise it sends the result again on the next connection.
fn bank(result: GuestResult, raids: &mut Raids, shared: &mut Shared) {
    let raid = result.raid;
    raids.finish_as_guest(result, shared);
    if let (None, Some(guest)) = (shared.save_profile(), shared.players.party.guest()) {
        guest.confirm(raid);
    }
}

/// The host may have vanished just as the party got out. If not, the guest waits at camp while it reconnects.
fn lose_host(
    pending: &[Intent],
    scenes: &mut SceneContainer,
    raids: &mut Raids,
    shared: &mut Shared,
) {
    let (Some(active), Some(Origin::Visit(invite))) = (&raids.active, &raids.origin) else {
        return;
    };
    let Some(raid) = active.raid(scenes).filter(|_| active.is_shared) else {
        return;
    };
    match play_on_alone(invite.raid, &raid, pending, &shared.project) {
        Some(result) => raids.finish_as_guest(result, shared),
        None => raids.exit_to(scenes, shared, ScreenId::PARTY),
    }
}

fn part(why: Disconnect, scenes: &mut SceneContainer, raids: &mut Raids, shared: &mut Shared) {
    let Link::Visiting(guest) = std::mem::take(&mut shared.players.party.link) else {
        return;
    };
    let visits = &mut shared.saves.profile.visits;
    if why.is_final() {
        visits.forget_pass(guest.host().key);
    } else if matches!(why, Disconnect::NoAnswer(_)) {
        // The pass stays, but the game no longer opens on it.
        visits.set_in_raid(false);
    }
    shared.save_profile();
    let (title, comfort) = match guest.members() {
        [] => (say!("parted-cannot-join"), None),
        _ => (say!("parted-title"), Some(say!("parted-comfort"))),
    };
    (shared.screens).alert(title, [why.phrase()].into_iter().chain(comfort).collect());
    if raids.is_shared() {
        raids.exit_to(scenes, shared, ScreenId::PARTY);
    }
}
