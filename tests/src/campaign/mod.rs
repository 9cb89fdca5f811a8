//! The campaign between raids, and its files.

mod banking;
mod camp;
mod changed_assets;
mod lore;
mod old_saves;
mod resuming;
mod store;

use assets::Rarity;
use base::{chance::Seed, FloorNumber};
use session::profile::Profile;
use shadow_raiders::Tally;
use shadow_raiders::{testing::shipped, Exit, GearItem, Haul, Outcome, RaidReport, RaidSetup};

pub const WIN: Outcome = Outcome::Extracted(Exit::Spikes);

fn item(def: &str, rarity: Rarity) -> GearItem {
    GearItem::new(def.into(), rarity)
}

/// The report of a raid in which nothing was found, built or drunk.
pub fn report(raid: &RaidSetup, outcome: Outcome) -> RaidReport {
    RaidReport {
        floor: raid.warren.floor,
        seed: raid.warren.seed,
        mode: raid.mode,
        outcome,
        seconds: 100.0,
        haul: Haul::default(),
        fort: raid.fort.clone(),
        salves: raid.salves,
        goals: Vec::new(),
        stealth: Default::default(),
        tally: Tally::default(),
    }
}

fn start(profile: &mut Profile, floor: FloorNumber) -> RaidSetup {
    let seed = Seed(profile.figures().raids.into());
    profile.start_raid(shipped(), floor, Some(seed)).unwrap()
}

/// A profile that has won its first raid, with this haul.
fn after_winning(gold: u32, blueprints: u32, gear: &[GearItem]) -> Profile {
    let mut profile = Profile::new(shipped());
    let mut won = report(&start(&mut profile, FloorNumber::FIRST), WIN);
    won.haul = Haul {
        gold,
        blueprints,
        gear: gear.to_vec(),
    };
    profile.bank(shipped(), &won);
    profile
}

fn death() -> Outcome {
    Outcome::Died {
        killer: "Goblin".into(),
    }
}
