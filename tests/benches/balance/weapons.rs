//! Checks that each weapon is the best at the job that it was designed for.

use crate::figure::{Estimate, Table};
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
    /// Whether a higher value is better.
    is_a_gain: bool,
    /// `None` for a raid that does not count.
    measure: fn(&BotRun) -> Option<f32>,
}

const JOBS: [Job; 4] = [
    Job {
        weapon: "short_bow",
        name: "covering ground with no creature in the way, in seconds",

        policy: Policy::Rush,
        ground: Ground::EmptyFloor,
        is_a_gain: false,
        measure: |it| (it.outcome == Ending::Extracted).then_some(it.seconds),
    },
    Job {
        weapon: "longbow",
        name: "staying unseen with no boons, in times spotted",
        policy: Policy::Sneak,
        ground: Ground::FloorWithoutShrines,
        is_a_gain: false,
        measure: |it| Some(it.times_spotted as f32),
    },
    Job {
        weapon: "repeater",
        name: "open war, in damage before the chamber",

        policy: Policy::Brawl,
        ground: Ground::Floor,
        is_a_gain: false,
        measure: |it| Some(it.damage_before_chamber),
    },
    Job {
        weapon: "scatter_bow",
        name: "thinning a crowd with no fort, in kills",

        policy: Policy::Sneak,
        ground: Ground::BareChamber,
        is_a_gain: true,
        measure: |it| Some(it.kills as f32),
    },
];

pub fn judge(casual: &Trials, campaigns: &[Campaign], table: &mut Table) -> BenchResult<()> {
    let (assets, models) = (casual.assets(), first_attempts(campaigns, FLOOR));
    for job in &JOBS {
        let trials = match job.ground {
            Ground::BareChamber => casual.clone(),
            Ground::FloorWithoutShrines => casual.without_hold_out().without_offers(),
            Ground::Floor | Ground::EmptyFloor => casual.without_hold_out(),
        };

        let results_with = |weapon: &str| -> BenchResult<Vec<Option<f32>>> {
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
            Ok(runs.iter().map(job.measure).collect())
        };
        let mean = |results: &[Option<f32>]| Estimate::mean(results.iter().flatten().copied());
        let (own, mut rivals, mut is_best) = (results_with(job.weapon)?, Vec::new(), true);
        for rival in JOBS
            .iter()
            .map(|it| it.weapon)
            .filter(|&it| it != job.weapon)
        {
            let theirs = results_with(rival)?;
            // Compare runs on the same seed, so that differences between floors cancel out.
            let gap = Estimate::mean(
                own.iter()
                    .zip(&theirs)
                    .filter_map(|(own, theirs)| Some((*own)? - (*theirs)?)),
            );
            is_best &= if job.is_a_gain {
                gap.interval[0] > 0.0
            } else {
                gap.interval[1] < 0.0
            };
            rivals.push(format!("`{rival}` {:.1}", mean(&theirs).value));
        }
        let best = if job.is_a_gain { "most" } else { "least" };
        let aim = format!("`{}` {best}, beyond noise", job.weapon);
        table.row(
            &format!("On {FLOOR}: {}", job.name),
            &aim,
            format!("{}; {}", mean(&own), rivals.join(", ")),
            is_best,
        );
    }
    Ok(())
}
