//! Carries out the camp's commands: gear, campaigns and the party.

use super::guest;
use super::network::{self, Network};
use super::saves::{alert_changes, forget_picked_floor};
use super::{raids::Raids, shared::Shared};
use crate::ui::Selection;
use crate::ui::{key_cap, Browse, CampScreen, CampTab, Campaign, Inventory, Lobby, ScreenId};
use assets::{say, text::Phrase, GearSlot};
use session::invitation::{Invitation, DEFAULT_PORT};
use session::lan::GameFinder;
use session::lan::{Guest, Ticket};
use session::party::{Controller, Friend, Link};
use session::profile::{Name, Piece, Profile};
use shadow_raiders::Seat;
use std::net::Ipv4Addr;

/// More letters than any field takes.
const MAX_PASTED: usize = 256;

pub(super) fn change_gear(deal: Inventory, shared: &mut Shared) {
    let (assets, profile) = (&shared.files.assets, &mut shared.saves.profile);
    let slot = match deal {
        Inventory::Equip(stashed) => profile.stash().get(stashed).and_then(|it| it.slot(assets)),
        _ => None,
    };
    if let Err(refusal) = deal.apply(profile, assets) {
        return shared.refuse(refusal.phrase());
    }
    // The selection follows an item that moves. After a sale or a purchase the focus leaves the button,
    // so that a second press does not sell or buy the next item by accident.
    let moved_to = match deal {
        Inventory::Equip(_) => slot.map(Piece::Worn),
        Inventory::Unequip(_) | Inventory::BuyBack(_)
            if shared.screens.id() == ScreenId::Camp(CampTab::Gear) =>
        {
            profile.stash().len().checked_sub(1).map(Piece::Stashed)
        }
        _ => None,
    };
    if let Some(camp) = shared.screens.find::<CampScreen>() {
        camp.selection = moved_to.map_or(camp.selection, Selection::Owned);
        if !matches!(deal, Inventory::Upgrade(_) | Inventory::BuySalve) {
            shared.screens.focus = Some(Browse::Inspect(camp.selection).into());
        }
    }
    shared.mixer.play(match deal {
        Inventory::Equip(_) | Inventory::Unequip(_) => "gear",
        Inventory::Upgrade(_) => "blueprint",
        Inventory::Sell(_) | Inventory::Buy(_) | Inventory::BuyBack(_) | Inventory::BuySalve => {
            "coin"
        }
    });
    shared.save_profile();
}

pub(super) fn change_campaign(
    campaign: Campaign,
    raids: &mut Raids,
    shared: &mut Shared,
) -> Result<(), Phrase> {
    let gone = || say!("choice-gone");
    let assets = &shared.files.assets.clone();
    let difficulty = |index: usize| assets.difficulty_ids().get(index).cloned().ok_or_else(gone);
    let (profile, from, changes) = match campaign {
        Campaign::SetDifficulty(index) => {
            shared.saves.profile.set_difficulty(difficulty(index)?);
            shared.screens.browse(Browse::Back);
            shared.save_profile();
            return Ok(());
        }
        Campaign::ToggleOath(index) => {
            let oath = assets.oaths.keys().nth(index).ok_or_else(gone)?;
            shared.saves.profile.toggle_oath(oath, assets);
            shared.save_profile();
            return Ok(());
        }
        Campaign::Begin(index) => {
            let mut profile = Profile::new(assets);
            profile.set_difficulty(difficulty(index)?);
            (profile, None, Vec::new())
        }
        Campaign::Resume(index) => {
            let archived = shared.saves.archived.get(index).cloned().ok_or_else(gone)?;
            (
                archived.profile.map_err(Phrase::verbatim)?,
                Some(archived.file),
                archived.changes,
            )
        }
    };
    shared
        .saves
        .change_campaign(profile, from.as_deref(), assets)?;
    alert_changes(&changes, &mut shared.screens);
    raids.unseen_milestones.clear();
    forget_picked_floor(&mut shared.screens);
    shared.screens.jump(ScreenId::Camp(CampTab::Raid));
    Ok(())
}

pub(super) fn change_party(
    command: Lobby,
    network: &mut Network,
    shared: &mut Shared,
) -> Result<(), Phrase> {
    let typed = shared.screens.top().typed().unwrap_or_default().to_owned();
    let party = &mut shared.players.party;
    match command {
        Lobby::AddBot if party.has_room() => party.friends.push(Friend::new(Controller::Bot)),
        Lobby::Dismiss(seat) if party.friend(seat).is_some() => {
            drop(party.friends.remove(seat as usize - 1))
        }
        Lobby::AddBot | Lobby::Dismiss(_) => {}
        Lobby::Admit(controller) => admit(controller, shared)?,
        Lobby::NextWeapon(seat) => give_next_weapon(seat, shared),
        Lobby::SetName => {
            shared.saves.settings.name = Name::new(&typed);
            shared.screens.browse(Browse::Back);
        }
        Lobby::Host => network::host((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), shared)?,
        Lobby::Find => {
            let failed = |why| say!("network-no-search", cause = Phrase::verbatim(why));
            party.link = Link::Finding(GameFinder::start().map_err(failed)?);
        }
        Lobby::Knock(key) => {
            if let Link::Finding(finder) = &party.link {
                let found = finder.found().find(|it| it.at.key == key);
                let host = found.ok_or(say!("choice-gone"))?.at.clone();
                guest::join(Ticket::Knock(host), shared)?;
            }
        }
        Lobby::Accept(key) | Lobby::Decline(key) => {
            if let Some(host) = party.host() {
                host.answer_knock(key, command == Lobby::Accept(key));
            }
        }
        Lobby::Remove(key) => {
            party.host().into_iter().for_each(|it| it.remove(key));
            shared.screens.toast(say!("hosting-removed"));
        }
        Lobby::CopyInvitation => {
            if let Some(host) = party.host() {
                shared.system.copy(host.invitation().to_string())?;
                shared.screens.toast(say!("hosting-copied"));
            }
        }
        Lobby::Paste => {
            if let Some(text) = shared.system.paste()? {
                use_pasted(&text, shared)?;
            }
        }
        Lobby::Rejoin => {
            let pass = shared.saves.profile.visits.latest_pass();
            guest::join(
                Ticket::Pass(pass.ok_or(say!("choice-gone"))?.host.clone()),
                shared,
            )?;
        }
        Lobby::ReturnToRaid => party.guest().into_iter().for_each(Guest::return_to_raid),
        Lobby::Disconnect => (party.link, network.pending_practice) = (Link::None, None),
    }
    shared.sync_members();
    Ok(())
}

/// Types the clipboard's text into the screen's field or, on the Party tab, joins with it.
pub(super) fn use_pasted(text: &str, shared: &mut Shared) -> Result<(), Phrase> {
    if shared.screens.top().typed().is_some() {
        let letters = text
            .trim()
            .chars()
            .filter(|it| !it.is_control())
            .take(MAX_PASTED);
        letters.for_each(|it| shared.screens.browse(Browse::Type(it)));
    } else if shared.screens.id() == ScreenId::PARTY && shared.players.party.link.is_free() {
        let invitation = text.parse::<Invitation>().map_err(|it| it.phrase())?;
        guest::join(Ticket::Invitation(invitation), shared)?;
    }
    Ok(())
}

/// Adds a local player: in a free seat at camp, or in place of a bot during a raid.
fn admit(controller: Controller, shared: &mut Shared) -> Result<(), Phrase> {
    let is_at_camp = matches!(shared.screens.id(), ScreenId::Camp(_));
    let players = &mut shared.players;
    if players.party.is_visiting() {
        return Err(say!("guest-one-raider"));
    }
    let clash = shared.saves.settings.bindings.key_on_the_right_half();
    if let Some(key) = clash.filter(|_| controller == Controller::RightHalf) {
        return Err(say!(
            "party-key-taken",
            key = key_cap(key, &players.controls)
        ));
    }
    let seat = (players.party.admit(controller, is_at_camp)).ok_or_else(|| say!("party-full"))?;
    if is_at_camp {
        shared.screens.jump(ScreenId::PARTY);
    }
    shared.sync_members();
    shared.mixer.play("gear");
    let name = shared.players.party.label(seat);
    shared.screens.toast(say!("has-joined", name = name));
    Ok(())
}

fn give_next_weapon(seat: Seat, shared: &mut Shared) {
    let member = shared.players.party.members.get(seat as usize);
    let carried = member.and_then(|it| it.weapon.clone());
    let weapons = (shared.files.assets.gear.iter())
        .filter(|(_, it)| it.slot == GearSlot::Weapon && it.least_rarity == assets::Rarity::Common)
        .map(|(id, _)| id);
    let next = weapons
        .clone()
        .find(|&it| Some(it) > carried.as_ref())
        .or(weapons.clone().next());
    if let Some(friend) = shared.players.party.friend_mut(seat) {
        friend.weapon = next.cloned();
    }
}
