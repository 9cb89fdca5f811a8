//! The balance targets for campaigns, floors, bosses and the fort.

use crate::figure::{Estimate, Table};
use crate::hold_out::won_hold_outs;
use crate::trials::{first_attempts, hold_out_only, BenchResult, Campaign, Trials};
use base::FloorNumber;
use lab::{BotRun, Ending, Summary};
use session::profile::Readiness;
use shadow_raiders::{Fort, RaidSetup};

const FORT_NEEDED_FROM: u32 = 8;

/// Returns the campaigns' mean number of raids, a description of their lengths, and whether all were won.
fn lengths(campaigns: &[Campaign], trials: &Trials) -> (f32, String, bool) {
    let lengths = || campaigns.iter().map(|it| it.0.len());
    let mean = Estimate::mean(lengths().map(|it| it as f32));
    let least = lengths().min();
    let most = lengths().max();
    let words = format!(
        "{mean}; all from {} to {}",
        least.unwrap_or(0),
        most.unwrap_or(0)
    );
    (
        mean.value,
        words,
        campaigns.iter().all(|it| it.is_won(trials.assets())),
    )
}

pub fn campaign(casual: &Trials, campaigns: &[Campaign], table: &mut Table) {
    let (mean, words, are_won) = lengths(campaigns, casual);
    table.row(
        "Raids in a `casual` sneak campaign",
        "18 to 35",
        words,
        are_won && (18.0..=35.0).contains(&mean),
    );

    let assets = casual.assets();
    let readiness = assets.ladder().flat_map(|rung| {
        let of = |it: RaidSetup| Readiness::of(&it.loadout, &rung, &it.difficulty, assets);
        Vec::from_iter(first_attempts(campaigns, rung.number).into_iter().map(of))
    });
    let (hits, hardest) = readiness.fold((f32::INFINITY, 0.0f32), |(hits, hardest), it| {
        (
            hits.min(it.hits_to_die),
            hardest.max(100.0 * it.hardest_hit),
        )
    });
    table.row(
        "Ordinary hits to die, for the frailest arrival on any floor",
        "5 or more",
        hits,
        hits >= 5.0,
    );
    table.row(
        "The hardest hit on any arrival, % of health",
        "45 at most",
        hardest.round(),
        hardest <= 45.0,
    );
}

pub fn novice(trials: &Trials, table: &mut Table) -> BenchResult<()> {
    let start = RaidSetup::practice(trials.assets(), FloorNumber::FIRST, None)?;
    let wins = Estimate::wins(
        &trials
            .with_skill("novice", "normal")?
            .raids(&[start], |_| {})?,
    );
    table.row(
        "`novice` wins 1-1, %",
        "80 or more",
        wins,
        wins.value >= 80.0,
    );
    let campaigns = trials.with_skill("novice", "gentle")?.campaigns()?;
    let (_, words, are_won) = lengths(&campaigns, trials);
    table.row(
        "Raids in a `novice` campaign on gentle",
        "40 at most, in each",
        words,
        are_won && campaigns.iter().all(|it| it.0.len() <= 40),
    );
    Ok(())
}

pub fn expert(trials: &Trials, table: &mut Table) -> BenchResult<()> {
    let expert = trials.with_skill("expert", "harsh")?;
    let top = trials
        .assets()
        .ladder()
        .last()
        .ok_or("there are no floors")?
        .number;
    let wins = Estimate::wins(&expert.raids(&first_attempts(&expert.campaigns()?, top), |_| {})?);
    table.row(
        &format!("`expert` on harsh wins {top}, %"),
        "25 to 60",
        wins,
        (25.0..=60.0).contains(&wins.value),
    );
    Ok(())
}

/// Returns a table of the floors, to print below. An empty `only` means all.
pub fn floors(
    casual: &Trials,
    campaigns: &[Campaign],
    only: &[FloorNumber],
    table: &mut Table,
) -> BenchResult<Vec<String>> {
    let mut lines = vec!["| Floor | Power on arrival | Won, % | Damage before the chamber | Damage in the hold-out | Most deaths |\n|---|---|---|---|---|---|".to_owned()];
    let (mut rates, mut stuck) = (Vec::new(), Vec::new());
    for floor in casual
        .assets()
        .ladder()
        .map(|it| it.number)
        .filter(|it| only.is_empty() || only.contains(it))
    {
        let runs = casual.raids(&first_attempts(campaigns, floor), |_| {})?;
        let (wins, mean) = (Estimate::wins(&runs), |of: fn(&BotRun) -> f32| {
            Estimate::mean(runs.iter().map(of)).value.round()
        });
        let power = mean(|it| it.power as f32);
        let before = mean(|it| it.damage_before_chamber);
        let all = mean(|it| it.damage_taken);
        let mut killers = Vec::from_iter(Summary::of(&runs).causes_of_death);
        killers.sort_by_key(|it| std::cmp::Reverse(it.1));
        let killers = Vec::from_iter(
            killers
                .iter()
                .take(3)
                .map(|(name, count)| format!("{name} {count}")),
        )
        .join(", ");
        lines.push(format!(
            "| {floor} | {power} | {wins} | {before} | {} | {killers} |",
            all - before
        ));
        stuck.extend(
            runs.iter()
                .filter(|it| it.outcome == Ending::Stuck)
                .map(|it| format!("{floor} seed {}", it.seed.0)),
        );
        rates.push((floor, wins));
        boss(floor, &runs, table);
    }
    let by_value =
        |a: &(FloorNumber, Estimate), b: &(FloorNumber, Estimate)| a.1.value.total_cmp(&b.1.value);
    let (floor, wins) = rates
        .iter()
        .copied()
        .min_by(by_value)
        .ok_or("there are no floors")?;
    table.row(
        "`casual` wins its hardest floor, %",
        "40 or more",
        format!("{wins} on {floor}"),
        wins.value >= 40.0,
    );
    let drops = rates
        .windows(2)
        .map(|pair| (pair[1].0, pair[0].1.minus(pair[1].1)));
    if let Some((floor, drop)) = drops.max_by(by_value) {
        table.row(
            "Its steepest drop from one floor to the next, points",
            "20 at most",
            format!("{drop} to {floor}"),
            drop.value <= 20.0,
        );
    }
    if let Some((floor, wins)) = rates.iter().rfind(|(floor, _)| floor.biome == 1) {
        table.row(
            &format!("It wins {floor}, %"),
            "Under 90",
            wins,
            wins.value < 90.0,
        );
    }
    table.row(
        "Raids of those floors that got stuck",
        "None",
        if stuck.is_empty() {
            "None".to_owned()
        } else {
            stuck.join(", ")
        },
        stuck.is_empty(),
    );
    Ok(lines)
}

/// Checks the boss fights among a floor's raids. Does nothing if there were none.
fn boss(floor: FloorNumber, runs: &[BotRun], table: &mut Table) {
    let fights = Vec::from_iter(runs.iter().filter_map(|it| it.boss));
    if fights.is_empty() {
        return;
    }
    let wins = Estimate::mean(fights.iter().map(|it| 100.0 * f32::from(it.is_won)));
    table.row(
        &format!("`casual` beats the boss of {floor} at the first try, %"),
        "35 to 70",
        wins,
        (35.0..=70.0).contains(&wins.value),
    );
    let seconds = Estimate::mean(fights.iter().filter(|it| it.is_won).map(|it| it.seconds));
    table.row(
        "Seconds that a won fight lasts",
        "30 to 90",
        seconds,
        (30.0..=90.0).contains(&seconds.value),
    );
}

pub fn fort(casual: &Trials, campaigns: &[Campaign], table: &mut Table) -> BenchResult<()> {
    let mut models = won_hold_outs(campaigns);
    models.retain(|it| it.session >= FORT_NEEDED_FROM);
    let bare = |setup: &mut RaidSetup| {
        hold_out_only(setup);
        setup.fort = Fort::default();
    };
    let casual = casual.without_offers();
    let [without, with] = [
        casual.raids(&models, bare)?,
        casual.raids(&models, hold_out_only)?,
    ]
    .map(|it| Estimate::wins(&it));
    table.row(
        &format!("`casual` wins hold-outs from session {FORT_NEEDED_FROM} on with no fort, %"),
        "30 at most",
        without,
        without.value <= 30.0,
    );
    table.row(
        "With the campaign's fort, %",
        "70 or more",
        with,
        with.value >= 70.0,
    );
    Ok(())
}
