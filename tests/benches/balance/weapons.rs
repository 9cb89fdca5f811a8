//! Measures each weapon at the jobs that the weapons were designed for. There is no aim to meet.

use crate::figure::Estimate;
use crate::trials::{first_attempts, hold_out_only, BenchResult, Campaign, Trials};
use assets::GearSlot;
use base::FloorNumber;
use lab::{BotRun, Ending};
use session::bot::Policy;
use shadow_raiders::{Fort, GearItem, RaidSetup};

const FLOOR: FloorNumber = FloorNumber { biome: 2, floor: 3 };

enum Ground {
    Floor,
    /// Blinding boons make a creature spot the raider repeatedly, which would hide the weapon's effect.
    FloorWithoutShrines,
    EmptyFloor,
    BareChamber,
}

struct Job {
    weapon: &'static str,
    name: &'static str,

    policy: Policy,
    ground: Ground,

    /// `None` for a raid that does not count.
    measure: fn(&BotRun) -> Option<f32>,
}

const JOBS: [Job; 4] = [
    Job {
        weapon: "short_bow",
        name: "Covering ground with no creature in the way, in seconds",

        policy: Policy::Rush,
        ground: Ground::EmptyFloor,
        measure: |it| (it.outcome == Ending::Extracted).then_some(it.seconds),
    },
    Job {
        weapon: "longbow",
        name: "Staying unseen with no boons, in times spotted",
        policy: Policy::Sneak,
        ground: Ground::FloorWithoutShrines,
        measure: |it| Some(it.times_spotted as f32),
    },
    Job {
        weapon: "repeater",
        name: "Open war, in damage before the chamber",

        policy: Policy::Brawl,
        ground: Ground::Floor,
        measure: |it| Some(it.damage_before_chamber),
    },
    Job {
        weapon: "scatter_bow",
        name: "Thinning a crowd with no fort, in kills",

        policy: Policy::Sneak,
        ground: Ground::BareChamber,
        measure: |it| Some(it.kills as f32),
    },
];

/// Returns a table to print below.
pub fn compare(casual: &Trials, campaigns: &[Campaign]) -> BenchResult<Vec<String>> {
    let names = JOBS.map(|it| format!(" `{}` |", it.weapon)).concat();
    let mut lines = vec![format!(
        "\n| On {FLOOR} | Designed for it |{names}\n|---|---|{}",
        "---|".repeat(JOBS.len())
    )];
    let (assets, models) = (casual.assets(), first_attempts(campaigns, FLOOR));
    for job in &JOBS {
        let trials = match job.ground {
            Ground::BareChamber => casual.clone(),
            Ground::FloorWithoutShrines => casual.without_hold_out().without_offers(),
            Ground::Floor | Ground::EmptyFloor => casual.without_hold_out(),
        };

        let results_with = |weapon: &str| -> BenchResult<String> {
            let arm = |setup: &mut RaidSetup| {
                if let Some(worn) = setup.loadout.worn(GearSlot::Weapon, assets).cloned() {
                    setup.loadout = setup.loadout.with(
                        &GearItem {
                            def: weapon.into(),
                            ..worn
                        },
                        assets,
                    );
                }
                match job.ground {
                    Ground::Floor | Ground::FloorWithoutShrines => {}
                    Ground::EmptyFloor => setup.warren.enemies.clear(),
                    Ground::BareChamber => {
                        hold_out_only(setup);
                        setup.fort = Fort::default();
                    }
                }
            };
            let runs = trials.with_policy(job.policy).raids(&models, arm)?;
            Ok(Estimate::mean(runs.iter().filter_map(job.measure)).to_string())
        };
        let results: BenchResult<Vec<_>> = JOBS.iter().map(|it| results_with(it.weapon)).collect();
        lines.push(format!(
            "| {} | `{}` | {} |",
            job.name,
            job.weapon,
            results?.join(" | ")
        ));
    }
    Ok(lines)
}
