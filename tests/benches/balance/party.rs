//! Compares a party of two with a solo raider. Each has the kit that a solo campaign reaches the floor with.

use crate::figure::{Estimate, Table};
use crate::trials::{first_attempts, BenchResult, Campaign, Trials};
use lab::Ending;
use shadow_raiders::{Kit, RaidSetup};

pub fn judge(casual: &Trials, campaigns: &[Campaign], table: &mut Table) -> BenchResult<()> {
    let floors = Vec::from_iter(casual.assets().ladder().map(|it| it.number));
    let last_biome = floors.last().map(|it| it.biome);
    let with_a_friend = |setup: &mut RaidSetup| {
        setup.add_ally(
            Kit::new(setup.loadout.clone(), setup.salves),
            casual.assets(),
        );
    };
    for floors in floors.chunk_by(|a, b| a.biome == b.biome) {
        let biome = floors[0].biome;
        let models = Vec::from_iter(
            floors
                .iter()
                .flat_map(|&floor| first_attempts(campaigns, floor)),
        );
        let pairs = casual.raids(&models, with_a_friend)?;
        let alone = Estimate::wins(&casual.raids(&models, |_| {})?);
        let stuck = pairs
            .iter()
            .filter(|it| it.outcome == Ending::Stuck)
            .count();
        let gain = Estimate::wins(&pairs).minus(alone);
        let result = format!("{gain}, from {:.0}; {stuck} stuck", alone.value);
        table.row(
            &format!("What a `casual` pair adds to wins in biome {biome}, points"),
            "-15 to 15",
            result,
            gain.value.abs() <= 15.0 && stuck == 0,
        );
        if Some(biome) == last_biome {
            let wins = pairs.iter().filter(|it| it.outcome == Ending::Extracted);
            let revived = Estimate::mean(wins.map(|it| 100.0 * f32::from(it.revives > 0)));
            table.row(
                "Its wins there that had a revive, %",
                "A third or more",
                revived,
                revived.value >= 100.0 / 3.0,
            );
        }
    }
    Ok(())
}
