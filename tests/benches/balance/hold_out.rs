//! Checks that a hold-out cannot be won lazily, that it can be won by playing, and that its line-up matters.

use crate::figure::{Estimate, Table};
use crate::trials::{hold_out_only, BenchResult, Campaign, Trials};
use base::grid::{Vec2, TILE};
use lab::{BotRun, Ending};
use session::bot::{Policy, Variation};
use shadow_raiders::{Fort, RaidSetup, SlotId};

/// A search plays this share of the usual number of raids for each place.
const SEARCH_SHARE: u64 = 8;
/// Radii, in tiles.
const CIRCLES: [f32; 4] = [2.0, 4.0, 6.0, 7.3];

pub fn judge(casual: &Trials, campaigns: &[Campaign], table: &mut Table) -> BenchResult<()> {
    let casual = casual.without_offers();
    let models = won_hold_outs(campaigns);
    let mut most_mobs = 0;
    for biome in casual
        .assets()
        .ladder()
        .filter(|it| it.number.floor == 1)
        .skip(1)
        .map(|it| it.number.biome)
    {
        let models = Vec::from_iter(
            models
                .iter()
                .filter(|it| it.warren.floor.biome == biome)
                .cloned(),
        );
        let model = models.first().ok_or("no campaign came that far")?;

        let (place, runs) = best_place(
            &casual.with_policy(Policy::Idle),
            &models,
            &places_to_stand(model),
        )?;
        let (wins, tiles) = (Estimate::wins(&runs), place / TILE);
        let result = format!(
            "{wins}, at {:.0} and {:.0} tiles from the pad",
            tiles.x, tiles.y
        );
        table.row(
            &format!("`idle` wins hold-outs in biome {biome}, in the safest place, %"),
            "15 at most",
            result,
            wins.value <= 15.0,
        );
        most_mobs = runs.iter().map(|it| it.most_mobs).fold(most_mobs, u32::max);

        let (place, runs) = best_place(
            &casual.with_policy(Policy::Circle),
            &models,
            &CIRCLES.map(|it| Vec2::X * it * TILE),
        )?;
        let wins = Estimate::wins(&runs);
        let result = format!("{wins}, at a radius of {:.0} tiles", place.x / TILE);
        table.row(
            "`circle` wins them, on the safest circle, %",
            "30 at most",
            result,
            wins.value <= 30.0,
        );

        let runs = casual.raids(&models, hold_out_only)?;
        let wins = Estimate::wins(&runs);
        table.row(
            "`casual` wins them, %",
            "70 or more",
            wins,
            wins.value >= 70.0,
        );
        most_mobs = runs.iter().map(|it| it.most_mobs).fold(most_mobs, u32::max);
    }
    let top = casual.assets().ladder().last().map(|it| it.number.biome);
    let mut whole = Vec::from_iter(
        models
            .iter()
            .filter(|it| Some(it.warren.floor.biome) == top)
            .cloned(),
    );
    whole
        .iter_mut()
        .for_each(|it| it.fort = whole_fort(&casual));
    let places = whole.first().map(places_to_stand).unwrap_or_default();
    let wins = Estimate::wins(&best_place(&casual.with_policy(Policy::Idle), &whole, &places)?.1);
    table.row(
        "`idle` wins the last biome's with every building at its highest level, %",
        "15 at most",
        wins,
        wins.value <= 15.0,
    );
    table.row(
        "The most mobs alive at once in those",
        "200 at most",
        most_mobs,
        most_mobs <= 200,
    );
    fittings(
        &casual,
        &Vec::from_iter(models.into_iter().filter(|it| it.warren.floor.biome > 1)),
        table,
    )
}

/// Each won raid, with the fort and the boons that its hold-out was fought with. The next raid begins with that fort.
pub fn won_hold_outs(campaigns: &[Campaign]) -> Vec<RaidSetup> {
    let wins = campaigns.iter().flat_map(|it| {
        let next_forts =
            it.0.iter()
                .skip(1)
                .map(|next| Some(&next.0.fort))
                .chain([None]);
        it.0.iter().zip(next_forts).filter(|(attempt, _)| attempt.1)
    });
    let as_fought = wins.map(|((setup, _, boons), fort)| {
        let mut setup = setup.clone();
        (setup.fort, setup.boons) = (fort.unwrap_or(&setup.fort).clone(), boons.clone());
        setup
    });
    as_fought.collect()
}

fn whole_fort(trials: &Trials) -> Fort {
    let (rules, mut fort) = (&trials.assets().config.defense, Fort::default());
    for (id, slot) in (0..).map(SlotId).zip(&rules.slots) {
        fort.set(id, rules.costs(slot.kind).len() as u32, 0);
    }
    fort
}

/// From the pad: a grid over the left half of the chamber, which the right half mirrors, and the doorways.
fn places_to_stand(model: &RaidSetup) -> Vec<Vec2> {
    let in_chamber = |chamber: warren::Chamber| {
        let grid = [0.03, 0.25, 0.5]
            .into_iter()
            .flat_map(move |x| [0.04, 0.35, 0.55, 0.75, 0.96].map(|y| chamber.rect.point_at(x, y)));
        let doorways = chamber
            .doorways
            .into_iter()
            .flat_map(|it| [it.gate.centre(), it.door.centre()]);
        grid.chain(doorways.filter(move |it| it.x <= chamber.pad.x))
            .map(move |it| it - chamber.pad)
    };
    model
        .warren
        .chamber
        .into_iter()
        .flat_map(in_chamber)
        .collect()
}

/// The place where the policy lasts best in a few raids, and its raids there on other seeds.
fn best_place(
    trials: &Trials,
    models: &[RaidSetup],
    places: &[Vec2],
) -> BenchResult<(Vec2, Vec<BotRun>)> {
    let at = |place| {
        trials.with_variation(Variation {
            place: Some(place),
            ..Default::default()
        })
    };
    let mut best = (f32::MIN, Vec2::ZERO);
    for &place in places {
        let mut search = at(place);
        search.raids = trials.raids.div_ceil(SEARCH_SHARE).max(4);
        search.simulation.seed.0 += trials.raids;
        let runs = search.raids(models, hold_out_only)?;
        let score = runs
            .iter()
            .map(|it| it.seconds + 100.0 * f32::from(it.outcome == Ending::Extracted))
            .sum();
        best = if score > best.0 { (score, place) } else { best };
    }
    Ok((best.1, at(best.1).raids(models, hold_out_only)?))
}

/// The raider has half a floor's timber, and may spend it only on fittings.
fn fittings(casual: &Trials, models: &[RaidSetup], table: &mut Table) -> BenchResult<()> {
    let mut trials = casual.clone();
    let rules = &mut std::sync::Arc::make_mut(&mut trials.simulation.assets)
        .config
        .defense;
    let timber = rules.timber_budget / 2;
    // A level that costs more than a floor holds takes part-payment, so the budget follows the costs.
    rules.timber_budget = timber + 1;
    for costs in [
        &mut rules.base.cost,
        &mut rules.tower.cost,
        &mut rules.gate.cost,
        &mut rules.barracks.cost,
    ] {
        costs.fill(timber + 1);
    }
    let with_timber = |setup: &mut RaidSetup| {
        hold_out_only(setup);
        let pile = warren::PlacedPickup {
            kind: assets::PickupKind::Timber,
            at: setup.warren.spawn,
            amount: timber,
        };
        setup.warren.pickups.push(pile);
    };
    let play = |fits_at_random| {
        trials
            .with_variation(Variation {
                fits_at_random,
                ..Default::default()
            })
            .raids(models, with_timber)
    };
    let (chosen, random) = (play(false)?, play(true)?);
    // Compare runs on the same seed, so that differences between waves cancel out.
    let saved = Estimate::mean(
        chosen
            .iter()
            .zip(&random)
            .map(|(chosen, random)| random.damage_taken - chosen.damage_taken),
    );
    let result = format!(
        "{saved}; wins {} against {}",
        Estimate::wins(&chosen),
        Estimate::wins(&random)
    );
    table.row(
        "Damage that fittings chosen for the line-up save, against random ones",
        "Above 0, beyond noise",
        result,
        saved.interval[0] > 0.0,
    );
    Ok(())
}
