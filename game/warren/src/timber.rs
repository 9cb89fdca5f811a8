//! Distributes exactly the timber budget: first into crates, then into loose piles.

use crate::floor::PlacedPickup;
use crate::scatter::{any_cell, TilePlacer};
use assets::{ContainerKind, GameConfig, PickupKind};
use base::{grid::Cell, WholeRange};

const PILE_TRIES: u32 = 300;

pub(crate) fn distribute(scatter: &mut TilePlacer, config: &GameConfig, loot_safe_r: f32) {
    let dressing = &config.dressing;
    let mut left = config
        .defense
        .timber_budget
        .saturating_sub(scatter.warren.timber());
    for timber_crate in scatter
        .warren
        .containers
        .iter_mut()
        .filter(|it| it.kind == ContainerKind::Crate)
    {
        timber_crate.timber = scatter.dice.whole(dressing.crate_timber).min(left);
        left -= timber_crate.timber;
    }

    let spawn = scatter.warren.spawn;
    let safe = config.map.spawn_safe * config.map.timber_safe_share;
    let pile = |at, amount| PlacedPickup {
        kind: PickupKind::Timber,
        at,
        amount,
    };
    for _ in 0..PILE_TRIES {
        let Some(room) = scatter
            .dice
            .pick(&scatter.warren.rooms)
            .filter(|_| left > 0)
        else {
            break;
        };
        let cell = any_cell(room.rect, &mut scatter.dice);
        if cell.centre().distance(spawn) < safe
            || scatter.warren.is_near_nest(cell.centre(), loot_safe_r)
        {
            continue;
        }
        if let Some(at) = scatter.take(cell) {
            let amount = pile_size(
                scatter.dice.whole(dressing.pile_timber),
                left,
                dressing.pile_timber,
            );
            scatter.warren.pickups.push(pile(at, amount));
            left -= amount;
        }
    }
    // The total must be exact, so any timber that did not fit goes beside the spawn.
    if left > 0 {
        scatter
            .warren
            .pickups
            .push(pile(Cell::at(spawn).offset(1, 0).centre(), left));
    }
}

/// Adjusts the rolled size, so that the remainder is zero or at least the smallest pile.
fn pile_size(rolled: u32, left: u32, sizes: WholeRange) -> u32 {
    if left >= rolled + sizes.min {
        rolled
    } else if left <= sizes.max {
        left
    } else {
        (left - sizes.min).max(sizes.min)
    }
}
