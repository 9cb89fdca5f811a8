//! `profile`: the saved campaign. It only reads, so it is safe beside a running game.

use crate::output::{count, print_json, print_lines, print_note};
use crate::{files::Files, CommandStatus, Failure};
use assets::{Assets, BuildingKind};
use serde_json::{json, Value};
use session::profile::{Notice, Profile, Store};
use shadow_raiders::{GearItem, SlotId};

#[derive(clap::Args)]
pub struct ShowProfile {
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

impl ShowProfile {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let (assets, folder) = (files.assets()?, files.profile()?);
        let loaded = Store::peek(&folder, &assets)?;
        if loaded.notices.contains(&Notice::StartedAfresh) {
            let damage = loaded
                .notices
                .iter()
                .filter(|&it| *it != Notice::StartedAfresh);
            let mut lines: Vec<_> = damage.map(Notice::to_string).collect();
            lines.push("there is no good copy to read".to_owned());
            return Err(lines.join("\n").into());
        }
        loaded.notices.iter().for_each(print_note);
        if !folder.exists() {
            print_note(format!("Nothing is saved in {} yet.", folder.display()));
        }
        if self.json {
            print_json(as_json(&loaded.profile, &assets))?;
        } else {
            let heading = format!("Profile in {}", folder.display());
            print_lines(
                [heading]
                    .into_iter()
                    .chain(as_text(&loaded.profile, &assets)),
            )?;
        }
        Ok(CommandStatus::Passed)
    }
}

/// Every slot that is built or part-paid.
fn buildings<'a>(
    profile: &'a Profile,
    assets: &'a Assets,
) -> impl Iterator<Item = (SlotId, BuildingKind, u32, u32)> + 'a {
    let slots = (0..).map(SlotId).zip(&assets.config.defense.slots);
    slots
        .map(|(id, slot)| {
            (
                id,
                slot.kind,
                profile.fort().level(id),
                profile.fort().paid(id),
            )
        })
        .filter(|&(_, _, level, paid)| level > 0 || paid > 0)
}

/// Every piece, and whether it is worn.
fn gear(profile: &Profile) -> impl Iterator<Item = (&GearItem, bool)> {
    let worn = profile.loadout().0.iter().map(|item| (item, true));
    worn.chain(profile.stash().iter().map(|item| (item, false)))
}

fn missing_assets(profile: &Profile) -> Vec<String> {
    profile.missing_assets().map(ToString::to_string).collect()
}

fn as_json(profile: &Profile, assets: &Assets) -> Value {
    let buildings = buildings(profile, assets)
        .map(|(slot, kind, level, paid)| json!({ "slot": slot, "kind": kind, "level": level, "paid": paid }));
    let gear = gear(profile).map(|(item, worn)| {
        let slot = item.slot(assets);
        json!({ "def": item.def, "rarity": item.rarity, "level": item.level, "slot": slot, "worn": worn })
    });
    let suspended = profile.suspended().map(|raid| {
        json!({
            "floor": raid.warren.floor,
            "seed": raid.warren.seed,
            "seed_code": raid.warren.seed.to_string(),
            "ticks": raid.saved_ticks(),
        })
    });
    json!({
        "floors_cleared": profile.floors_cleared(),
        "next_floor": profile.next_floor(assets),
        "session": profile.session(),
        "difficulty": profile.difficulty(),
        "gold": profile.gold(),
        "blueprints": profile.blueprints(),
        "salves": profile.salves(assets),
        "power": profile.loadout().power(assets),
        "buildings": Vec::from_iter(buildings),
        "gear": Vec::from_iter(gear),
        "suspended": suspended,
        "figures": profile.figures(),
        "history": profile.history(),
        "missing_assets": missing_assets(profile),
        "missing_mods": profile.missing_mods(),
        "stored_buildings": profile.stored_buildings(),
    })
}

fn as_text(profile: &Profile, assets: &Assets) -> Vec<String> {
    let figures = profile.figures();
    let suspended = (profile.suspended())
        .map(|raid| format!("floor {}, seed {}", raid.warren.floor, raid.warren.seed));
    let mut lines = vec![
        format!(
            "Floors cleared  {} of {}",
            profile.floors_cleared(),
            assets.ladder().count()
        ),
        format!("Session         {}", profile.session()),
        format!("Gold            {}", profile.gold()),
        format!("Blueprints      {}", profile.blueprints()),
        format!("Salves          {}", profile.salves(assets)),
        format!("Power           {}", profile.loadout().power(assets)),
        format!(
            "Raids           {} won, {} lost",
            figures.wins, figures.deaths
        ),
        format!("Suspended raid  {}", suspended.as_deref().unwrap_or("none")),
        format!("Gear            {}", count(gear(profile).count(), "piece")),
    ];
    lines.extend(gear(profile).map(|(item, worn)| {
        let (name, place) = match item.def(assets) {
            Some(def) => (def.name.as_str(), if worn { "worn" } else { "stashed" }),
            None => (item.def.as_str(), "no longer in the game"),
        };
        format!("  {name}, {}, level {} ({place})", item.rarity, item.level)
    }));
    let built = buildings(profile, assets).count();
    lines.push(format!("Fort            {}", count(built, "building")));
    lines.extend(
        buildings(profile, assets).map(|(slot, kind, level, paid)| match paid {
            0 => format!("  slot {}: {kind}, level {level}", slot.0),
            _ => format!(
                "  slot {}: {kind}, level {level}, {paid} timber toward the next",
                slot.0
            ),
        }),
    );
    let stored = profile.stored_buildings();
    if stored > 0 {
        lines.push(format!(
            "  {} kept for slots that are gone",
            count(stored, "building")
        ));
    }
    let missing = missing_assets(profile);
    if !missing.is_empty() {
        lines.push(format!("Missing assets  {}", missing.join(", ")));
    }
    let missing = Vec::from_iter(profile.missing_mods().iter().map(ToString::to_string));
    if !missing.is_empty() {
        lines.push(format!("Missing mods    {}", missing.join(", ")));
    }
    lines
}
