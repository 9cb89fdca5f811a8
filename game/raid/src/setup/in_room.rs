//! A practice raid that begins at the door of one drawn room.

use super::{party::Start, RaidSetup};
use assets::Assets;
use base::{chance::Seed, grid::bearing, FloorNumber};

const SEEDS_TRIED: u64 = 200;

impl RaidSetup {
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
