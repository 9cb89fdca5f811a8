//! A raider's sight range and explored map.

use super::Raider;
use crate::{setup::Seat, world::Eyes, world::Peek, world::World, DT};
use base::grid::{Cell, TileRect, TileSet, Vec2, TILE};
use serde::{Deserialize, Serialize};

/// The explored map is updated once the raider has moved, or the sight range has grown, by this much.
const EXPLORE_STEP: f32 = TILE / 4.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Vision {
    /// From 0 in the warren to 1 in the chamber.
    widened: f32,
    /// Pixels that a boss fight adds to the sight, or takes from it.
    shift: f32,
    peek: Option<Peek>,
    surveyed_from: Vec2,
    surveyed_sight: f32,
    /// Where each friend stood when their view was last added to the map.
    shared_from: [Vec2; Seat::ALL.len()],
}

impl Raider {
    fn is_in_chamber(&self, world: &World) -> bool {
        world
            .chamber()
            .is_some_and(|chamber| chamber.rect.contains(self.body.at))
    }

    pub fn eyes(&self) -> Eyes {
        Eyes {
            at: self.body.at,
            sight: self.sight,
            peek: self.eyes.peek,
        }
    }

    pub(super) fn init_sight(&mut self, world: &World) {
        self.eyes.widened = f32::from(self.is_in_chamber(world));
        self.update_sight(world);
    }

    pub(super) fn update_sight(&mut self, world: &World) {
        let (config, is_in_chamber) = (world.config(), self.is_in_chamber(world));
        if is_in_chamber && self.tally.damage_before_chamber.is_none() {
            self.tally.damage_before_chamber = Some(self.tally.damage_taken());
        }
        let change = DT / config.defense.fog_time;
        self.eyes.widened =
            (self.eyes.widened + if is_in_chamber { change } else { -change }).clamp(0.0, 1.0);
        self.sight =
            config.fog.radius + (config.defense.fog_radius - config.fog.radius) * self.eyes.widened;
        let fight = world.board.bosses.iter().find_map(|it| {
            it.sight.filter(|_| {
                it.lair
                    .is_none_or(|lair| lair.grown(1).contains(self.body.at))
            })
        });
        let most = change * config.fog.radius;
        self.eyes.shift +=
            (fight.map_or(0.0, |it| it - self.sight) - self.eyes.shift).clamp(-most, most);
        self.sight = (self.sight + self.eyes.shift).max(TILE);

        let has_moved = self.eyes.surveyed_from.distance(self.body.at) >= EXPLORE_STEP;
        let peek = self
            .is_lurking
            .then(|| super::peek::through_a_doorway(self.body.at, self.body.facing, world))
            .flatten();
        let has_a_new_view = std::mem::replace(&mut self.eyes.peek, peek) != peek;
        if has_moved || has_a_new_view || self.sight >= self.eyes.surveyed_sight + EXPLORE_STEP {
            (self.eyes.surveyed_from, self.eyes.surveyed_sight) = (self.body.at, self.sight);
            self.explore(world);
        }
        for friend in world.board.raiders.iter().filter(|it| it.seat != self.seat) {
            let from = &mut self.eyes.shared_from[friend.seat as usize];
            if from.distance(friend.body.at) >= EXPLORE_STEP {
                *from = friend.body.at;
                Self::mark_explored(&mut self.explored, friend.eyes, world);
            }
        }
    }

    pub(super) fn explore(&mut self, world: &World) {
        let eyes = self.eyes();
        Self::mark_explored(&mut self.explored, eyes, world);
    }

    /// Marks as explored every open tile whose centre is in sight, and the walls around it.
    fn mark_explored(explored: &mut TileSet, eyes: Eyes, world: &World) {
        let (grid, config) = (&world.grid, world.config());
        let lights = world.board.lights.iter().filter(|it| {
            world.setup.warren.is_dark
                && it.at.distance(eyes.at) <= config.light.seen_from + it.radius
        });
        let around = |at: Vec2, radius: f32| Cell::at(at).around((radius / TILE) as i32 + 1);
        let beyond = eyes
            .peek
            .map(|it| it.room.unwrap_or(around(it.at, config.lurk.door_sight)));
        let areas = [around(eyes.at, eyes.sight)]
            .into_iter()
            .chain(beyond)
            .chain(lights.map(|it| around(it.at, it.radius)));
        for cell in areas.flat_map(TileRect::cells) {
            if !explored.has(cell) && !grid.is_wall(cell) && world.is_visible(eyes, cell.centre()) {
                explored.insert(cell);
                cell.around(1)
                    .cells()
                    .filter(|&wall| grid.is_wall(wall))
                    .for_each(|wall| explored.insert(wall));
            }
        }
    }
}
