//! Deals a floor's goals. A goal is dealt only where the warren holds what it is about.

use crate::floor::Warren;
use assets::{
    AssetKind, Assets, ContainerKind, Deed, EnemyDef, Feat, FixtureKind, GoalDef, Need, Rung,
};
use base::chance::{Dice, Stream};
use base::files::Problem;

pub(crate) fn deal(warren: &mut Warren, assets: &Assets, rung: &Rung) {
    let mut deck = Vec::from_iter(
        rung.floor
            .goals
            .iter()
            .filter_map(|id| Some((id, assets.goals.get(id)?))),
    );
    deck.retain(|it| obstacle(it.1, warren, assets).is_none());
    let mut dice = Dice::new(warren.seed, warren.floor, Stream::Goals);
    dice.shuffle(&mut deck);
    let count = dice.whole(assets.config.goals.dealt);
    for _ in 0..count {
        let Some((id, goal)) = deck.pop() else { return };
        deck.retain(|it| !excludes(goal, it.1) && !excludes(it.1, goal));
        warren.goals.push(id.clone());
    }
}

fn excludes(goal: &GoalDef, other: &GoalDef) -> bool {
    goal.need
        .iter()
        .any(|need| other.need.iter().any(|it| need.forbids(it)))
}

/// Why `goal` cannot be met on this warren, or would be met by doing nothing. `None` if it suits the warren.
pub fn obstacle(goal: &GoalDef, warren: &Warren, assets: &Assets) -> Option<String> {
    let lack = goal.need.iter().find_map(|need| {
        let most = supply(need, warren, assets)?;
        (most < need.least().max(1)).then(|| {
            format!(
                "it asks for {}, and the floor allows {most}",
                need.describe()
            )
        })
    });
    lack.or_else(|| too_little_time(goal, warren, assets))
}

fn too_little_time(goal: &GoalDef, warren: &Warren, assets: &Assets) -> Option<String> {
    let is_a_race = goal
        .need
        .iter()
        .any(|it| it.subject().0 == Feat::ChamberReached);
    let (seconds, chamber) = (goal.seconds.filter(|_| is_a_race)?, warren.chamber?.rect);
    let route = warren.route()?;
    let legs = route.windows(2).map(|leg| leg[0].distance(leg[1]));
    let length = legs.sum::<f32>() - (chamber.max().y - route.last()?.y);
    let walk = length / assets.config.movement.base_move;
    (walk > seconds)
        .then(|| format!("it allows {seconds} s, and the walk to the chamber takes {walk:.0} s"))
}

/// How often the event of `need` can happen. `None` if the warren sets no limit.
fn supply(need: &Need, warren: &Warren, assets: &Assets) -> Option<u32> {
    let creatures = || {
        warren
            .enemies
            .iter()
            .filter_map(|it| assets.enemies.get(&it.def))
            .map(|it| &**it)
    };
    let counted = || creatures().filter(|it| it.nest.is_none() && need.accepts(Some(it), assets));
    let fixtures = |is_it: fn(&FixtureKind) -> bool| {
        warren.fixtures.iter().filter(|it| is_it(&it.kind)).count()
    };
    let none_unless = |is_possible: bool| (!is_possible).then_some(0);
    let can_alarm =
        |it: &EnemyDef| it.alarm.is_some() || it.deeds().any(|it| matches!(it, Deed::Alarm { .. }));
    let count = match need.subject().0 {
        Feat::ChestOpened => warren
            .containers
            .iter()
            .filter(|it| it.kind == ContainerKind::Chest)
            .count(),
        Feat::ContainerOpened => warren.containers.len(),
        Feat::TimberTaken => return Some(warren.timber()),
        Feat::Kill | Feat::Backstab => counted().count(),
        Feat::NestDestroyed => warren
            .enemies
            .iter()
            .filter(|it| it.brood.is_some())
            .count(),
        Feat::KeyTaken => fixtures(|it| matches!(it, FixtureKind::Key { .. })),
        Feat::DoorOpened => fixtures(|it| {
            matches!(
                it,
                FixtureKind::Door {
                    starts_open: false,
                    ..
                }
            )
        }),
        Feat::LeverPulled => fixtures(|it| matches!(it, FixtureKind::Lever)),
        Feat::ZoneEntered => fixtures(|it| matches!(it, FixtureKind::Zone { .. })),
        Feat::ChamberReached => usize::from(warren.chamber.is_some()),
        Feat::Spotted => return none_unless(counted().next().is_some()),
        Feat::Alarm => {
            return none_unless(
                !assets.config.alarm.levels.is_empty() || creatures().any(can_alarm),
            )
        }
        Feat::Theft => {
            return none_unless(
                creatures()
                    .flat_map(EnemyDef::deeds)
                    .any(|it| matches!(it, Deed::Steal { .. })),
            )
        }
        Feat::BoonChosen => return none_unless(assets.config.boons.cards > 0),
        Feat::GoldTaken | Feat::HitTaken | Feat::Shot | Feat::Dash | Feat::Salve => return None,
    };
    Some(count as u32)
}

/// The goals of a floor that suit none of its warrens. `warrens` is read only as far as is needed.
pub(crate) fn unmeetable(
    rung: &Rung,
    warrens: impl Iterator<Item = Warren>,
    assets: &Assets,
) -> Vec<Problem> {
    let goals = rung.floor.goals.iter().enumerate();
    let mut left = Vec::from_iter(
        goals.filter_map(|(index, id)| Some((index, id, assets.goals.get(id)?, None))),
    );
    let mut warrens = warrens;
    while let Some(warren) = (!left.is_empty()).then(|| warrens.next()).flatten() {
        left.retain_mut(|(_, _, goal, why)| {
            *why = obstacle(goal, &warren, assets);
            why.is_some()
        });
    }
    let problems = left.into_iter().filter_map(|(index, id, _, why)| {
        let message = format!(
            "`{id}` cannot be met on floor {} with any seed that was tried. With the last, {}",
            rung.number, why?
        );
        Some(assets.problem_in(
            AssetKind::Floor,
            rung.id.as_str(),
            &format!("goals[{index}]"),
            message,
        ))
    });
    problems.collect()
}
