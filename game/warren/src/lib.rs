//! The floor generator: a pure function of the seed, the floor number and the assets.
//!
//! The stages run in order: [`plan`], [`carve`], [`seat`], [`populate`], then the validation pass.
//! Populating includes special rooms ([`features`]), drawn rooms ([`stamp`]), and cover and hazards ([`furnish`]).
//! A boss's [`lair`] is filled next, and [`stealth`] adds lamps, rounds and ways round.
//! A floor that names a map is built by [`hand_made`] instead. Either then gets its [`goals`].

mod buildable;
mod carve;
mod chamber;
mod features;
mod filler;
mod floor;
mod furnish;
mod goals;
mod hand_made;
mod invariants;
mod lair;
mod plan;
mod populate;
mod scatter;
mod seat;
mod stamp;
mod stealth;
mod timber;
mod watch;

pub use chamber::{Chamber, Doorway, Side};
pub use features::roll_affixes;
pub use floor::*;
pub use goals::obstacle as goal_obstacle;
pub use invariants::Invariant;
pub use watch::{bypassed_rooms, Lamplight, WatchMap};

use assets::{AssetKind, Assets, Rung};
use base::chance::{Dice, Seed, Stream};
use base::{files::Problem, FloorNumber};

const MAX_ATTEMPTS: u32 = 500;

/// Why one attempt at a floor was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttemptError {
    #[error(
        "the rooms would not fit side by side; raise `width`, or lower `room_w` or `side_chance`"
    )]
    Crowded,
    #[error("the map grew past 120 rows; lower `total` or `room_h`, or raise `side_chance`")]
    TooTall,
    #[error("nests and caches could not be seated apart, with every nest and its brood clear of the spawn; raise `total`, or lower `nests`, `loot`, `map.spawn_safe` or the nest's `pre_spawn`")]
    NoSeating,
    #[error("the special rooms could not be seated, with every elite clear of the spawn; raise `total`, or lower `elite_rooms` or `map.spawn_safe`")]
    NoFeature,
    #[error("rock cut part of the floor off; raise `room_w` and `room_h`, or lower `dressing.bite_size` and `dressing.wobbles`")]
    CutOff,
    #[error("guards that never move watched every route; raise `crawlways`, lower `lamps`, or set `unwatched_route` to false")]
    Watched,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GenerationError {
    #[error(
        "floor {floor} could not be built from seed {seed} in {MAX_ATTEMPTS} attempts: {cause}"
    )]
    OutOfAttempts {
        floor: FloorNumber,
        seed: Seed,
        cause: AttemptError,
    },
    #[error("floor {floor} cannot use its map: {cause}")]
    BadMap { floor: FloorNumber, cause: String },
}

/// Builds a floor.
pub fn generate(assets: &Assets, rung: &Rung, seed: Seed) -> Result<Warren, GenerationError> {
    let floor = rung.number;
    let mut warren = match &rung.floor.map {
        Some(map) => hand_made::build(map, assets, rung, seed)
            .map_err(|cause| GenerationError::BadMap { floor, cause })?,
        None => roll_floor(assets, rung, seed)?,
    };
    goals::deal(&mut warren, assets, rung);
    Ok(warren)
}

/// Each attempt has its own random streams, so a failed attempt does not affect the next.
fn roll_floor(assets: &Assets, rung: &Rung, seed: Seed) -> Result<Warren, GenerationError> {
    let mut errors = Vec::new();
    for attempt in 0..MAX_ATTEMPTS {
        match attempt_floor(assets, rung, seed, attempt) {
            Ok(warren) => {
                return Ok(Warren {
                    rerolls: attempt,
                    ..warren
                })
            }
            Err(error) => errors.push(error),
        }
    }
    let commonest = errors
        .iter()
        .max_by_key(|&cause| errors.iter().filter(|&it| it == cause).count());
    Err(GenerationError::OutOfAttempts {
        floor: rung.number,
        seed,
        cause: *commonest.unwrap_or(&AttemptError::Crowded),
    })
}

fn attempt_floor(
    assets: &Assets,
    rung: &Rung,
    seed: Seed,
    attempt: u32,
) -> Result<Warren, AttemptError> {
    let config = &assets.config;
    let mut layout = Dice::new(seed, rung.number, Stream::Layout(attempt));
    let lair = lair::Lair::roll(assets, rung, &mut layout);
    let plan = plan::roll(
        &rung.shape,
        lair.as_ref().map(|it| it.size),
        config,
        &mut layout,
    )?;
    let (grid, sites) = carve::carve(&plan, &rung.shape, &config.dressing, &mut layout);

    let mut contents = Dice::new(seed, rung.number, Stream::Contents(attempt));
    let mut warren = Warren::bare(rung.number, seed, grid, plan.spawn_room.middle().centre());
    warren.spawn_room = plan.spawn_room;
    warren.doors = plan.doors;
    warren.chamber = Some(plan.chamber);
    warren.shape = rung.shape.clone();
    warren.rooms = seat::assign_kinds(&warren, &sites, config, &mut contents)?;
    populate::populate(
        &mut warren,
        &sites,
        lair.zip(plan.lair),
        assets,
        rung,
        contents,
    )?;

    stealth::dress(
        &mut warren,
        assets,
        rung,
        Dice::new(seed, rung.number, Stream::Stealth(attempt)),
    );
    if !invariants::all_is_reachable(&warren, &warren.grid_with_cover(), config) {
        return Err(AttemptError::CutOff);
    }
    if rung.shape.unwatched_route && !watch::has_an_unwatched_route(&warren, assets) {
        return Err(AttemptError::Watched);
    }
    Ok(warren)
}

/// The seed that a raid on `rung` uses: the player's, else the floor's own, else a fresh one.
pub fn seed_for(rung: &Rung, asked: Option<Seed>) -> Seed {
    asked.or(own_seed(rung)).unwrap_or_else(Seed::fresh)
}

/// The seed that a floor's file fixes, if it does.
pub fn own_seed(rung: &Rung) -> Option<Seed> {
    rung.floor.seed.as_deref().map(Seed::from_text)
}

/// Generates every floor on a few seeds. A shape can pass the validator and still be too tight to generate,
/// a chamber's slots can be impossible to buy, and a goal can ask for what its floor never has.
/// It stops early once `is_cancelled` says so.
pub fn check_generation(assets: &Assets, is_cancelled: impl Fn() -> bool) -> Vec<Problem> {
    const SEEDS: u64 = 8;
    const SEEDS_FOR_A_GOAL: u64 = 100;
    // A floor that averages a tenth of the allowed attempts will run out of attempts on some other seed.
    const MAX_REROLLS: u32 = MAX_ATTEMPTS / 10;
    let problem = |rung: Rung| {
        let built: Result<Vec<_>, _> = (0..SEEDS)
            .map(|seed| generate(assets, &rung, Seed(seed)))
            .collect();
        let message = match built {
            Err(error @ GenerationError::BadMap { .. }) => {
                return Some(assets.problem_in(
                    AssetKind::Floor,
                    rung.id.as_str(),
                    "map",
                    error.to_string(),
                ));
            }
            Err(error) => error.to_string(),
            Ok(floors)
                if floors.iter().map(|it| it.rerolls).sum::<u32>() > MAX_REROLLS * SEEDS as u32 =>
            {
                let cause = (0..MAX_ATTEMPTS)
                    .find_map(|n| attempt_floor(assets, &rung, Seed(0), n).err())?;
                format!("floor {} can only rarely be built: {cause}", rung.number)
            }
            Ok(_) => return None,
        };
        let shape = rung.floor.shape.as_ref().or(rung.biome.shape.as_ref());
        let parts = [
            shape.map(|id| (AssetKind::Shape, id.as_str())),
            Some((AssetKind::Config, "game")),
        ];
        let parts = || parts.iter().flatten();
        let changed = parts().find_map(|&(kind, name)| assets.last_change_to(kind, name));
        let file = changed.or_else(|| parts().find_map(|&(kind, name)| assets.path_of(kind, name)));
        Some(Problem::in_file(file?, message))
    };
    // Chambers differ only in the position of the shaft, so checking one is enough.
    let mut floors = assets
        .ladder()
        .filter_map(|rung| generate(assets, &rung, Seed(0)).ok());
    let chamber = floors.find_map(|floor| floor.chamber);
    let obstacles = chamber
        .into_iter()
        .flat_map(|it| buildable::config_errors(&it, assets));
    let in_chamber =
        obstacles.map(|(key, message)| assets.problem_in(AssetKind::Config, "game", &key, message));
    let goal_problems = |rung: &Rung| {
        let seeds = match own_seed(rung) {
            Some(own) => vec![own],
            None => (0..SEEDS_FOR_A_GOAL).map(Seed).collect(),
        };
        let warrens = seeds
            .into_iter()
            .map_while(|seed| generate(assets, rung, seed).ok());
        goals::unmeetable(rung, warrens, assets)
    };
    assets
        .ladder()
        .chain(assets.tutorial())
        .take_while(|_| !is_cancelled())
        .flat_map(|rung| problem(rung.clone()).map_or_else(|| goal_problems(&rung), |it| vec![it]))
        .chain(assets.stray_wires())
        .chain(in_chamber)
        .collect()
}
