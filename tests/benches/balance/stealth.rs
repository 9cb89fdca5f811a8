//! Checks that a raider can stay unseen, that doing so takes care, and that it pays.

use crate::figure::{Estimate, Table};
use crate::trials::{first_attempts, BenchResult, Campaign, Trials};
use base::{chance::Seed, FloorNumber};
use lab::{BotRun, Distribution};
use session::bot::Policy;
use shadow_raiders::{RaidSetup, StealthGrade};

/// The least share of an expert's raids that earn the ghost grade, in percent, by biome.
const GHOST_AIMS: [f32; 3] = [50.0, 30.0, 15.0];
const SNEAKED_FLOOR: FloorNumber = FloorNumber { biome: 2, floor: 3 };

fn ghosts(runs: &[BotRun]) -> Estimate {
    Estimate::share(runs.iter().map(|it| it.grade == Some(StealthGrade::Ghost)))
}

pub fn judge(casual: &Trials, campaigns: &[Campaign], table: &mut Table) -> BenchResult<()> {
    let expert = casual.with_skill("expert", "normal")?;
    let floors = Vec::from_iter(casual.assets().ladder().map(|it| it.number));
    let models = floors
        .iter()
        .flat_map(|&floor| first_attempts(campaigns, floor));
    let models = Vec::from_iter(models.filter(|it| it.warren.lair().is_none()));
    let (mut sneaked, mut fought) = (Vec::new(), Vec::new());
    let biomes = models.chunk_by(|a, b| a.warren.floor.biome == b.warren.floor.biome);
    for (models, aim) in biomes.zip(GHOST_AIMS) {
        let runs = expert.with_policy(Policy::Ghost).raids(models, |_| {})?;
        let (share, biome) = (ghosts(&runs), models[0].warren.floor.biome);
        let measure =
            format!("`expert` `ghost` earns the ghost grade in biome {biome}, with no boss, %");
        table.row(
            &measure,
            &format!("{aim} or more"),
            share,
            share.value >= aim,
        );
        sneaked.extend(runs);
        fought.extend(expert.with_policy(Policy::Brawl).raids(models, |_| {})?);
    }
    haul(&sneaked, &fought, table);

    let runs = casual.raids(&first_attempts(campaigns, SNEAKED_FLOOR), |_| {})?;
    let median = Distribution::of(runs.iter().map(|it| it.times_spotted as f32)).median;
    let measure =
        format!("Times that `casual` `sneak` is spotted on {SNEAKED_FLOOR}, at the median");
    table.row(&measure, "4 at most", median, median <= 4.0);

    let rushed = ghosts(&expert.with_policy(Policy::Rush).raids(&models, |_| {})?);
    table.row(
        "`expert` `rush` earns the ghost grade, %",
        "Under 5",
        rushed,
        rushed.value < 5.0,
    );
    second_ways(casual, &floors, table)
}

/// Compares what the two policies bank on the same seeds. A lost raid banks nothing.
fn haul(sneaked: &[BotRun], fought: &[BotRun], table: &mut Table) {
    for (index, name) in ["gold", "blueprints", "gear"].into_iter().enumerate() {
        let of = |it: &BotRun| [it.gold, it.blueprints, it.gear][index];
        let mean = |runs: &[BotRun]| Estimate::mean(runs.iter().map(|it| of(it) as f32));
        let share = mean(sneaked).percent_of(mean(fought));
        table.row(
            &format!("`ghost`'s {name} in those raids, % of `brawl`'s"),
            "100 or more",
            share,
            share.value >= 100.0,
        );
    }
}

fn second_ways(trials: &Trials, floors: &[FloorNumber], table: &mut Table) -> BenchResult<()> {
    let mut has_one = Vec::new();
    for &floor in floors {
        for seed in (trials.simulation.seed.0..).take(trials.raids as usize) {
            let setup = RaidSetup::practice(trials.assets(), floor, Some(Seed(seed)))?;
            has_one.push(warren::bypassed_rooms(&setup.warren) > 0);
        }
    }
    let share = Estimate::share(has_one);
    table.row(
        "Floors with a second way past a guarded room, %",
        "90 or more",
        share,
        share.value >= 90.0,
    );
    Ok(())
}
