//! A practice raid that begins at the door of one drawn room, or that suits certain goals.

use super::{party::Start, RaidSetup};
use assets::Assets;
use base::{chance::Seed, grid::bearing, FloorNumber};

const SEEDS_TRIED: u64 = 200;

impl RaidSetup {
    /// A raid on `floor` in which these goals can be met. Without a `seed`, it looks for one that allows them.
    pub fn for_goals(
        assets: &Assets,
        names: &[String],
        floor: FloorNumber,
        seed: Option<Seed>,
    ) -> Result<Self, String> {
        let goals: Vec<_> = names
            .iter()
            .map(|it| assets.find_goal(it))
            .collect::<Result<_, _>>()?;
        let attempt = || {
            let setup = Self::practice(assets, floor, seed).map_err(|it| it.to_string())?;
            let obstacle = goals.iter().find_map(|id| {
                let why = warren::goal_obstacle(&assets.goals[id], &setup.warren, assets)?;
                Some(format!("`{id}` cannot be met on floor {floor}: {why}"))
            });
            obstacle.map_or(Ok(setup), Err)
        };
        let mut retries = (1..SEEDS_TRIED).filter(|_| seed.is_none());
        retries
            .find_map(|_| attempt().ok())
            .map_or_else(attempt, Ok)
    }

    /// Uses `floor` if the room can appear there, else the first floor where it can. Keeps only the room's creatures.
    pub fn in_room(
        assets: &Assets,
        name: &str,
        floor: FloorNumber,
        seed: Option<Seed>,
    ) -> Result<Self, String> {
        let (id, first) = (assets.find_room(name)?, seed.unwrap_or_else(Seed::fresh));
        let mut alone = assets.clone();
        alone.rooms.retain(|other, _| *other == id);
        let def = &alone.rooms[&id];
        let mut rungs = Vec::from_iter(alone.ladder().filter(|it| def.is_allowed_on(it)));
        rungs.retain(|it| !def.is_lair || it.floor.boss.is_some());
        rungs.sort_by_key(|it| it.number != floor);
        let floors = rungs.iter().flat_map(|rung| {
            (0..SEEDS_TRIED).map(move |step| (rung, Seed(first.0.wrapping_add(step))))
        });
        let (index, mut warren) = floors
            .filter_map(|(rung, seed)| warren::generate(&alone, rung, seed).ok())
            .find_map(|it| Some((*it.templates.keys().next()?, it)))
            .ok_or_else(|| format!("{}: found no place in {SEEDS_TRIED} seeds of each of its floors; make it smaller", def.path.display()))?;
        let (room, at) = (warren.rooms[index].rect, warren.doors[index].centre());
        warren.enemies.retain(|it| it.leash == Some(room));
        warren.goals.clear();
        // The room's nest, if it has one, is the first remaining enemy.
        warren
            .enemies
            .iter_mut()
            .for_each(|it| it.nest = it.nest.map(|_| 0));
        Ok(Self {
            starts: vec![Start {
                at,
                facing: bearing(room.centre() - at),
            }],
            ..Self::on(assets, warren)
        })
    }
}
