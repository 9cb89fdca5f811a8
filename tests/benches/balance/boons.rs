//! Checks that raids differ in their boons, and that each boon is useful without being essential.

use crate::figure::{Estimate, Table};
use crate::trials::{first_attempts, BenchResult, Campaign, Trials};
use base::FloorNumber;
use lab::{BotRun, Ending};
use std::collections::BTreeSet;

const FLOOR: FloorNumber = FloorNumber { biome: 2, floor: 1 };

const MEASURES: [fn(&BotRun) -> f32; 4] = [
    |it| it.damage_taken,
    |it| it.seconds,
    |it| it.times_spotted as f32,
    |it| 100.0 * f32::from(it.outcome == Ending::Extracted),
];

/// Returns a table of the boons, to print below.
pub fn judge(
    casual: &Trials,
    campaigns: &[Campaign],
    table: &mut Table,
) -> BenchResult<Vec<String>> {
    let hands = Vec::from_iter(
        campaigns
            .iter()
            .flat_map(|it| &it.0)
            .map(|it| BTreeSet::from_iter(&it.2)),
    );
    let repeats = 100.0 * hands.windows(2).filter(|it| it[0] == it[1]).count() as f32
        / (hands.len() - 1) as f32;
    let taken = hands.iter().map(BTreeSet::len).sum::<usize>() as f32 / hands.len() as f32;
    let words = format!(
        "{repeats:.1}, in {} raids with {taken:.1} boons each",
        hands.len()
    );
    table.row(
        "Neighbouring `casual` raids with the same boons, %",
        "Under 2",
        words,
        repeats < 2.0,
    );

    let (casual, models) = (casual.without_offers(), first_attempts(campaigns, FLOOR));
    let plain = casual.raids(&models, |_| {})?;
    let mut lines = vec![
        "\n| Boon | Damage taken | Seconds | Times spotted | Wins, points |\n|---|---|---|---|---|"
            .to_owned(),
    ];
    let (mut worthless, mut strongest) = (Vec::new(), None::<(Estimate, &str)>);
    for boon in casual.assets().boons.keys() {
        let runs = casual.raids(&models, |setup| setup.boons = vec![boon.clone()])?;
        // Compare runs on the same seed, so that differences between floors cancel out.
        let [damage, seconds, spotted, wins] = MEASURES.map(|of| {
            Estimate::mean(
                runs.iter()
                    .zip(&plain)
                    .map(|(with, without)| of(with) - of(without)),
            )
        });
        lines.push(format!(
            "| `{boon}` | {damage} | {seconds} | {spotted} | {wins} |"
        ));
        if [damage, seconds, spotted]
            .iter()
            .all(|it| it.interval[0] <= 0.0 && it.interval[1] >= 0.0)
        {
            worthless.push(boon.as_str());
        }
        strongest = strongest
            .filter(|it| it.0.value >= wins.value)
            .or(Some((wins, boon.as_str())));
    }
    let names = if worthless.is_empty() {
        "None".to_owned()
    } else {
        worthless.join(", ")
    };
    table.row(
        "Boons that move neither damage, time nor times spotted beyond noise",
        "None",
        names,
        worthless.is_empty(),
    );
    if let Some((wins, boon)) = strongest {
        let words = format!("{wins} for `{boon}`, from {}", Estimate::wins(&plain));
        table.row(
            &format!("The most that one boon adds to wins on {FLOOR}, points"),
            "25 at most",
            words,
            wins.value <= 25.0,
        );
    }
    Ok(lines)
}
