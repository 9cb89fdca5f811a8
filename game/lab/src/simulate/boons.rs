//! How each boon fared in the bot's raids.

use super::summary::{BotRun, Ending};
use assets::BoonId;
use base::FloorNumber;
use std::collections::{BTreeMap, BTreeSet};

/// Only a raid's first pick is scored. Later picks happen only in raids that have gone well, so all would look good.
#[derive(Clone, Debug, PartialEq)]
pub struct BoonRecord {
    pub boon: BoonId,
    pub offered: usize,
    pub picked: usize,
    /// Raids in which this was the first boon picked.
    pub raids: usize,
    /// Those raids' win rate (in points) and health lost, minus the mean for their floors. `None` if `raids` is 0.
    pub wins_and_damage: Option<[f32; 2]>,
}

fn mean(figures: impl Iterator<Item = [f32; 2]>) -> Option<[f32; 2]> {
    let (count, sum) = figures.fold((0.0, [0.0; 2]), |(count, sum), it| {
        (count + 1.0, [sum[0] + it[0], sum[1] + it[1]])
    });
    (count > 0.0).then(|| sum.map(|it| it / count))
}

impl BoonRecord {
    /// One record for each boon that was offered.
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a BotRun>) -> Vec<Self> {
        let runs = Vec::from_iter(runs);
        let figures = |it: &BotRun| {
            [
                100.0 * f32::from(it.outcome == Ending::Extracted),
                it.damage_taken,
            ]
        };
        let floors = BTreeSet::from_iter(runs.iter().map(|it| it.floor));
        let usual = |floor: FloorNumber| {
            mean(
                runs.iter()
                    .filter(|it| it.floor == floor)
                    .map(|it| figures(it)),
            )
            .unwrap_or_default()
        };
        let usual = BTreeMap::from_iter(floors.into_iter().map(|it| (it, usual(it))));
        let cards = || runs.iter().flat_map(|it| it.offers.iter().flatten());
        let record = |boon: &BoonId| {
            let openers = || runs.iter().filter(|it| it.boons.first() == Some(boon));
            Self {
                boon: boon.clone(),
                offered: cards().filter(|it| *it == boon).count(),
                picked: runs
                    .iter()
                    .filter(|it| {
                        it.boons.contains(boon) && it.offers.iter().any(|it| it.contains(boon))
                    })
                    .count(),
                raids: openers().count(),
                wins_and_damage: mean(
                    openers()
                        .map(|it| [0, 1].map(|which| figures(it)[which] - usual[&it.floor][which])),
                ),
            }
        };
        BTreeSet::from_iter(cards())
            .into_iter()
            .map(record)
            .collect()
    }
}
