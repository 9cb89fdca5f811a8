//! The seats that local players control: their intents, their boon offers and their haul.

use super::{active_raid::ActiveRaid, shared::Shared};
use crate::ui::{Browse, ScreenId};
use base::grid::Vec2;
use fyrox::scene::SceneContainer;
use session::{lan::SeatIntents, party::Party, profile::Switch};
use shadow_raiders::{Intent, Outcome, RaidReport, Refusal, Seat, Viewpoint, DT};

/// The seats of the local human players, starting with the first player's.
pub(super) fn local_seats(
    active: &ActiveRaid,
    scenes: &SceneContainer,
    party: &Party,
) -> Vec<Seat> {
    let raid = active.raid(scenes).filter(|_| !active.is_replay());
    let is_in_raid = |seat| raid.is_some_and(|raid| raid.seen_by(seat).is_some());
    let friends = (party.seated()).filter(|(seat, it)| it.is_a_person() && is_in_raid(*seat));
    [active.seat]
        .into_iter()
        .chain(friends.map(|it| it.0))
        .collect()
}

/// Consumes the pending input of the player in `seat`.
pub(super) fn take_intent(
    seat: Seat,
    active: &ActiveRaid,
    scenes: &SceneContainer,
    shared: &mut Shared,
) -> Intent {
    let (settings, players) = (&shared.saves.settings, &mut shared.players);
    let bindings = players.party.bindings(seat, &settings.bindings).clone();
    let assists = if active.is_daily {
        Default::default()
    } else {
        settings.assists()
    };
    let controls = players.controls_of(seat);
    controls.lurking.keys_toggle = settings.is_on(Switch::ToggleLurk);
    // A toggled lurk must not outlast its raid, or keep a raider who is under attack from fighting back.
    let raid = active.raid(scenes).and_then(|it| it.seen_by(seat));
    if raid.is_none_or(|it| it.ticks() == 0 || it.viewer().body.since_hit <= DT) {
        controls.lurking.stop();
    }
    let intent = controls.next_intent(&bindings, &shared.files.assets.config.action_input);
    let aim = controls.aiming.take_release();
    if !shared.screens.is_playing() {
        // A networked raid keeps running under a menu, and the menu keys must not move the raider.
        return Intent {
            assists,
            pick: intent.pick,
            fit: intent.fit,
            lurk: intent.lurk,
            ..Default::default()
        };
    }
    let can_fit = |raid: &Viewpoint| {
        let mut offers = raid
            .slot_in_reach()
            .into_iter()
            .flat_map(|it| raid.fittings_for(it));
        offers.any(|it| it.2 != Some(Refusal::ExtractionCalled))
    };
    // The spikes cannot be called before the hold-out, so their key opens the fittings.
    if intent.spikes && raid.as_ref().is_some_and(can_fit) {
        shared
            .screens
            .browse(Browse::Open(ScreenId::Fittings(seat)));
        shared.players.clear_input();
    }
    let ability = aim.and_then(|aim| active.aim_point(aim, seat, scenes));
    Intent {
        assists,
        ability,
        ..intent
    }
}

/// Collects the next tick's intents from all human players, local and remote.
pub(super) fn take_intents(
    active: &ActiveRaid,
    scenes: &SceneContainer,
    shared: &mut Shared,
) -> SeatIntents {
    let mut orders = SeatIntents::default();
    for seat in local_seats(active, scenes, &shared.players.party) {
        orders[seat as usize] = Some(take_intent(seat, active, scenes, shared));
    }
    if let Some(host) = shared.players.party.host() {
        host.take_intents(&mut orders);
    }
    orders
}

/// The world positions at which local players are aiming their abilities.
pub(super) fn aims(
    active: &ActiveRaid,
    scenes: &SceneContainer,
    shared: &mut Shared,
) -> Vec<(Seat, Vec2)> {
    let people = local_seats(active, scenes, &shared.players.party).into_iter();
    let aim = |seat| {
        let aim = shared.players.controls_of(seat).aiming.held()?;
        Some((seat, active.aim_point(aim, seat, scenes)?))
    };
    people
        .filter(|_| active.is_played())
        .filter_map(aim)
        .collect()
}

/// Shows a pending boon offer to its player. Unless the raid is networked, it pauses until a card is chosen.
pub(super) fn show_offer(active: &ActiveRaid, scenes: &SceneContainer, shared: &mut Shared) {
    let Some(raid) = active.raid(scenes).filter(|it| it.report().is_none()) else {
        return;
    };
    let Shared {
        players, screens, ..
    } = shared;
    let is_pick_sent =
        (players.party.guest()).is_some_and(|it| it.pending().any(|it| it.pick.is_some()));
    let is_open = |it: Viewpoint| {
        !it.viewer().offer().is_empty() && it.viewer().body.is_alive() && !it.has_a_pick_waiting()
    };
    let people = local_seats(active, scenes, &players.party).into_iter();
    let chooser = people.skip(usize::from(!active.is_played())).find(|&seat| {
        raid.seen_by(seat).is_some_and(is_open)
            && !is_pick_sent
            && !players.controls_of(seat).has_a_pick_waiting()
    });
    match chooser {
        Some(seat) if screens.is_playing() => {
            screens.interrupt();
            screens.jump(ScreenId::Offer(seat));
        }
        None if matches!(screens.id(), ScreenId::Offer(_)) => screens.jump(ScreenId::Raid),
        _ => {}
    }
}

/// Adds the hauls of local friends and bots to the player's, because they have no campaign of their own.
pub(super) fn pool_hauls(mut report: RaidReport, raid: &Viewpoint, party: &Party) -> RaidReport {
    let reports = party
        .seated()
        .filter_map(|(seat, _)| raid.seen_by(seat)?.report());
    let has_won = |it: &RaidReport| matches!(it.outcome, Outcome::Extracted(_));
    let is_won = has_won(&report);
    for haul in reports.filter(|it| has_won(it) == is_won).map(|it| it.haul) {
        report.haul.gold = report.haul.gold.saturating_add(haul.gold);
        report.haul.blueprints = report.haul.blueprints.saturating_add(haul.blueprints);
        report.haul.gear.extend(haul.gear);
    }
    report
}
