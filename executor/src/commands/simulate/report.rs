//! The bot's raids as text.

use crate::output::count;
use assets::Assets;
use lab::{BotRun, Ending, RoomRecord, Summary};
use session::profile::Profile;
use std::collections::BTreeMap;

/// One line per raid. With too many raids to read, only the stuck ones are listed.
pub fn runs(runs: &[BotRun]) -> Vec<String> {
    const MOST_LISTED: usize = 60;
    let listed = runs
        .iter()
        .filter(|it| runs.len() <= MOST_LISTED || it.outcome == Ending::Stuck);
    let mut lines = Vec::from_iter(listed.map(|it| {
        let outcome = match (it.outcome, &it.killer) {
            (Ending::Extracted, _) => "extracted".to_owned(),
            (Ending::Stuck, _) => "stuck".to_owned(),
            (Ending::Died, killer) => {
                let place = it
                    .died_in
                    .as_ref()
                    .map_or(String::new(), |it| format!(" ({it})"));
                format!("died: {}{place}", killer.as_deref().unwrap_or_default())
            }
        };
        format!(
            "{:<6} {:<8} {:>7} {:>5} {:>7.0} {:>6.0} {:>6}  {outcome}",
            it.floor, it.seed, it.session, it.power, it.seconds, it.damage_taken, it.timber_found
        )
    }));
    if !lines.is_empty() {
        lines.insert(
            0,
            "floor  seed     session power seconds damage timber  outcome".to_owned(),
        );
        lines.push(String::new());
    }
    lines
}

pub fn summary(it: &Summary) -> Vec<String> {
    if it.raids == 0 {
        return vec!["No raid was left to play.".to_owned()];
    }
    let [least, most] = it.win_rate_interval.map(|share| share * 100.0);
    let mut lines = vec![
        format!(
            "Won {} of {}: {:.0}% (95% confidence: {least:.0}% to {most:.0}%). {} stuck.\n",
            it.wins,
            count(it.raids as usize, "raid"),
            it.win_rate * 100.0,
            it.stuck
        ),
        format!(
            "{:<24}{:>8}{:>8}{:>8}{:>8}",
            "", "mean", "p10", "median", "p90"
        ),
    ];
    let spreads = [
        ("seconds", it.seconds),
        ("damage taken", it.damage_taken),
        ("  before the chamber", it.damage_before_chamber),
        ("timber found", it.timber_found),
        ("gold banked", it.gold),
        ("blueprints banked", it.blueprints),
    ];
    lines.extend(spreads.map(|(name, it)| {
        format!(
            "{name:<24}{:>8.0}{:>8.0}{:>8.0}{:>8.0}",
            it.mean, it.p10, it.median, it.p90
        )
    }));
    lines.extend(ranking("Mean damage by source", &it.damage_by_source));
    lines.extend(ranking("Causes of death", &it.causes_of_death));
    lines
}

/// The places where the most raids died or were spotted.
pub fn rooms(records: &[RoomRecord]) -> Vec<String> {
    const MOST_LISTED: usize = 12;
    let heading = format!(
        "\n{:<24}{:>8}{:>8}{:>10}{:>8}",
        "Worst rooms", "raids", "deaths", "sightings", "seconds"
    );
    let rows = records.iter().take(MOST_LISTED).map(|it| {
        format!(
            "  {:<22}{:>8}{:>8}{:>10.1}{:>8.0}",
            it.room.to_string(),
            it.raids,
            it.deaths,
            it.sightings,
            it.seconds
        )
    });
    (!records.is_empty())
        .then_some(heading)
        .into_iter()
        .chain(rows)
        .collect()
}

pub fn campaign_status(profile: &Profile, assets: &Assets) -> String {
    let raids = count(profile.figures().raids as usize, "raid");
    if profile.is_victorious(assets) {
        return format!("\nVictory, after {raids}.");
    }
    let (cleared, floors) = (profile.floors_cleared(), assets.ladder().count());
    format!("\n{cleared} of {floors} floors cleared, after {raids}.")
}

/// A titled list of `figures`, largest first.
fn ranking(title: &str, figures: &BTreeMap<String, impl Copy + Into<f64>>) -> Vec<String> {
    let mut figures: Vec<(_, f64)> = figures
        .iter()
        .map(|(name, &it)| (name, it.into()))
        .collect();
    figures.sort_by(|a, b| b.1.total_cmp(&a.1));
    let title = (!figures.is_empty()).then(|| format!("\n{title}"));
    let rows = figures
        .iter()
        .map(|(name, figure)| format!("  {name:<22}{figure:>8.0}"));
    title.into_iter().chain(rows).collect()
}
