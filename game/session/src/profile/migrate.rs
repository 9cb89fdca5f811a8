//! Upgrades a profile of save version 1 or 2 to the current version.
//!
//! Those versions stored a count of cleared floors and an index for each building, but not which
//! floors and slots they meant. The two candidates are the ones that those releases shipped, and
//! the ones in the assets that the save is first opened with.

use super::progress::{LadderEntry, Progress};
use super::slots::{KnownSlots, SlotPlace};
use super::{campaign::Profile, refit::AssetChange};
use assets::{Assets, BuildingKind};
use base::{grid::Vec2, FloorNumber};
use shadow_raiders::{OldRaid, RaidMode};

const SHIPPED_BIOMES: [&str; 3] = ["mosswood", "crypt", "cinder"];
const SHIPPED_FLOORS_A_BIOME: u32 = 5;
const SHIPPED_SLOTS: [(BuildingKind, f32, f32); 17] = {
    use BuildingKind::{Barracks, Base, Gate, Tower};
    [
        (Base, 0.5, 0.27),
        (Tower, 0.13, 0.32),
        (Tower, 0.13, 0.68),
        (Barracks, 0.27, 0.85),
        (Tower, 0.87, 0.32),
        (Tower, 0.87, 0.68),
        (Gate, 0.025, 0.5),
        (Gate, 0.975, 0.5),
        (Gate, 0.5, 0.03),
        (Barracks, 0.73, 0.85),
        (Barracks, 0.5, 0.83),
        (Tower, 0.35, 0.16),
        (Tower, 0.65, 0.16),
        (Tower, 0.37, 0.41),
        (Tower, 0.63, 0.41),
        (Tower, 0.37, 0.686),
        (Tower, 0.63, 0.686),
    ]
};

/// Brings a profile of any version up to date, and fits it to `assets`.
pub(super) fn upgrade(
    profile: &mut Profile,
    mut old_raid: Option<OldRaid>,
    assets: &Assets,
) -> Vec<AssetChange> {
    name_floors_and_slots(profile, assets);
    if let Some(old_raid) = &mut old_raid {
        let mut slots = profile.slots.clone();
        slots.refit(&SlotPlace::all(assets), &mut profile.fort.clone());
        old_raid.move_slots(&slots.index_for_raid());
    }
    let mut changes = profile.refit(assets);
    if let Some((old_raid, raid)) = old_raid.zip(profile.suspended.as_mut()) {
        old_raid.migrate(raid, assets);
        // Its haul may name assets that are missing.
        changes.extend(profile.refit(assets));
    }
    changes
}

/// Fills in the floor ids and slots that an old save lacks. Does nothing to a profile that has them.
fn name_floors_and_slots(profile: &mut Profile, assets: &Assets) {
    if profile.progress.ladder().is_empty() {
        profile.progress = Progress::on(ladder_of(profile, assets), profile.floors_cleared);
        for record in &mut profile.history {
            record.floor_id = profile.progress.id_of(record.floor).cloned();
        }
    }
    if profile.slots.is_empty() {
        profile.slots = KnownSlots::new(slots_of(assets));
        profile.slots.index_for_raid();
    }
}

fn shipped_ladder() -> Vec<LadderEntry> {
    let entries = (1..).zip(SHIPPED_BIOMES).flat_map(|(biome, name)| {
        (1..=SHIPPED_FLOORS_A_BIOME).map(move |floor| LadderEntry {
            id: format!("{name}_{floor}").as_str().into(),
            biome: name.into(),
            number: FloorNumber { biome, floor },
        })
    });
    entries.collect()
}

fn ladder_of(profile: &Profile, assets: &Assets) -> Vec<LadderEntry> {
    let (shipped, present) = (shipped_ladder(), LadderEntry::all(assets));
    if shipped == present {
        return present;
    }
    let raid = profile.suspended.as_ref().map(|it| &it.warren);
    let own_raids = (profile.history.iter()).filter(|it| it.mode == RaidMode::Campaign);
    let mut played = own_raids.map(|it| it.floor).chain(raid.map(|it| it.floor));
    let is_possible = |ladder: &[LadderEntry], floor| ladder.iter().any(|it| it.number == floor);
    if profile.floors_cleared as usize > present.len()
        || played.any(|floor| !is_possible(&present, floor) && is_possible(&shipped, floor))
    {
        return shipped;
    }
    let is_shipped = |entry: &LadderEntry| shipped.iter().any(|it| it.id == entry.id);
    let has_own_floors = !present.iter().all(is_shipped);
    // A suspended raid stores its map, and only the floor that it was made on generates that map again.
    let is_present = match raid.and_then(|raid| Some((raid, assets.rung(raid.floor).ok()?))) {
        Some((raid, rung)) => {
            warren::generate(assets, &rung, raid.seed).is_ok_and(|it| it.grid == raid.grid)
                && (has_own_floors || rung.step == profile.floors_cleared)
        }
        None => has_own_floors,
    };
    if is_present {
        present
    } else {
        shipped
    }
}

/// The slots that an old save meant: the shipped ones, if the config only adds to, removes or reorders them.
fn slots_of(assets: &Assets) -> Vec<SlotPlace> {
    let shipped = SHIPPED_SLOTS.map(|(kind, x, y)| SlotPlace {
        kind,
        at: Vec2::new(x, y),
    });
    let present = SlotPlace::all(assets);
    let has_all = |these: &[SlotPlace], of: &[SlotPlace]| of.iter().all(|it| these.contains(it));
    let is_derived = has_all(&shipped, &present) || has_all(&present, &shipped);
    if is_derived && !present.starts_with(&shipped) {
        shipped.to_vec()
    } else {
        present
    }
}
