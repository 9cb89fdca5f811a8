//! Checks that involve several keys, and so cannot be expressed as one key's limits.

mod behaviours;
mod bosses;
mod creatures;
mod effects;
mod fort;
mod goals;
mod holders;
mod maps;
mod rooms;
mod shapes;
mod stealth;
mod story;
mod wiring;

pub(crate) use maps::map_faults;
pub use rooms::room_faults;
pub use wiring::Wiring;

use crate::{defs::GearSlot, kind::AssetKind, Assets};
use std::fmt::Display;

const MAX_LADDER_LENGTH: usize = 1000;

/// A failed check, and the key to change.
pub(crate) struct Fault {
    pub kind: AssetKind,
    pub asset: String,
    pub key: String,
    pub message: String,
}

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn add(
        &mut self,
        kind: AssetKind,
        asset: impl Display,
        key: impl Display,
        message: impl Display,
    ) {
        self.0.push(Fault {
            kind,
            asset: asset.to_string(),
            key: key.to_string(),
            message: message.to_string(),
        });
    }

    fn in_config(&mut self, key: impl Display, message: impl Display) {
        self.add(AssetKind::Config, "game", key, message);
    }
}

pub(crate) fn faults(assets: &Assets) -> Vec<Fault> {
    let mut faults = Faults::default();
    // First and alone, because several checks go through every floor.
    if assets.ladder().nth(MAX_LADDER_LENGTH).is_some() {
        faults.in_config(
            "campaign.biomes",
            format!("has more than the limit of {MAX_LADDER_LENGTH} floors in all"),
        );
        return faults.0;
    }
    check_shares(assets, &mut faults);
    check_campaign(assets, &mut faults);
    behaviours::check(assets, &mut faults);
    goals::check(assets, &mut faults);
    bosses::check(assets, &mut faults);
    creatures::check(assets, &mut faults);
    effects::check(assets, &mut faults);
    holders::check(assets, &mut faults);
    fort::check(&assets.config.defense, &mut faults);
    shapes::check(assets, &mut faults);
    stealth::check(assets, &mut faults);
    story::check(assets, &mut faults);
    faults.0
}

fn check_shares(assets: &Assets, faults: &mut Faults) {
    let config = &assets.config;
    let (dressing, defense) = (&config.dressing, &config.defense);
    let sums = [
        (
            "dressing.pillar_chance",
            "outcrop_chance and grove_chance",
            dressing.pillar_chance + dressing.outcrop_chance + dressing.grove_chance,
        ),
        (
            "loot.rare_chance",
            "epic_chance",
            config.loot.rare_chance + config.loot.epic_chance,
        ),
        (
            "defense.trash_share",
            "heavy_share",
            defense.trash_share + defense.heavy_share,
        ),
    ];
    for (key, others, sum) in sums {
        if sum > 1.0 + f32::EPSILON {
            faults.in_config(
                key,
                format!("with {others} it adds up to {sum}; allowed: 1 at most"),
            );
        }
    }
    let orders = [
        (
            "dressing.rare_from",
            dressing.rare_from,
            "epic_from",
            dressing.epic_from,
        ),
        ("defense.sides1", defense.sides1, "sides2", defense.sides2),
        (
            "campaign.min_salves",
            config.campaign.min_salves as f32,
            "player.potions_max",
            config.player.potions_max as f32,
        ),
    ];
    for (key, value, other, most) in orders {
        if value > most {
            faults.in_config(
                key,
                format!("found {value}; allowed: at most {other}, which is {most}"),
            );
        }
    }
}

fn check_campaign(assets: &Assets, faults: &mut Faults) {
    let campaign = &assets.config.campaign;
    if campaign.biomes.is_empty() {
        faults.in_config("campaign.biomes", "is empty; list at least one biome");
    }
    if let Some(floor) = assets
        .config
        .daily
        .floor
        .as_ref()
        .filter(|it| assets.floors.contains_key(*it))
    {
        if assets.ladder().all(|it| it.id != floor) {
            faults.in_config(
                "daily.floor",
                format!("`{floor}` is not a floor of any biome in campaign.biomes"),
            );
        }
    }
    for (id, _) in assets
        .biomes
        .iter()
        .filter(|(_, biome)| biome.floors.is_empty())
    {
        faults.add(
            AssetKind::Biome,
            id,
            "floors",
            "is empty; list at least one floor",
        );
    }
    for (id, gear) in &assets.gear {
        match (gear.slot, &gear.weapon) {
            (GearSlot::Weapon, None) => faults.add(
                AssetKind::Gear,
                id,
                "slot",
                "a weapon needs a [weapon] table",
            ),
            (GearSlot::Weapon, _) | (_, None) => {}
            _ => faults.add(
                AssetKind::Gear,
                id,
                "weapon",
                "only gear with slot = \"weapon\" can shoot",
            ),
        }
    }
    let starters: Option<Vec<_>> = campaign
        .starter_gear
        .iter()
        .map(|id| assets.gear.get(id))
        .collect();
    let Some(starters) = starters else { return };
    for &slot in GearSlot::ALL {
        let count = starters.iter().filter(|gear| gear.slot == slot).count();
        if count > 1 || (count == 0 && slot == GearSlot::Weapon) {
            let message = format!("fills the {slot} slot {count} times; allowed: one weapon, and at most one piece in each other slot");
            faults.in_config("campaign.starter_gear", message);
        }
    }
}
