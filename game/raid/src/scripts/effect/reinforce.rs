//! The `reinforce` deed: a guard arrives in a room ahead, where no raider sees it appear.

use super::deeds::Firing;
use crate::world::{nearest, World};
use crate::{actor::Tick, model::MAX_CREATURES_FOR_REINFORCEMENTS, scripts::Enemy};
use assets::{EnemyId, Feature, Role};
use base::chance::Dice;
use base::grid::{Cell, TileRect, Vec2, TILE};
use warren::PlacedEnemy;

/// Tiles that are tried in each room.
const TRIES: u32 = 12;

/// A room that a guard can arrive in, and the doorways that it would patrol between.
struct Post {
    room: TileRect,
    doorways: Vec<Vec2>,
}

/// The rooms from the one nearest to `place` onward, without shrines and the lair. A map without rooms is one room.
fn posts_from(place: Vec2, world: &World) -> Vec<Post> {
    let warren = &world.setup.warren;
    if warren.rooms.is_empty() || warren.map.is_some() {
        let room = warren
            .rooms
            .first()
            .map_or(world.grid.bounds(), |it| it.rect);
        return vec![Post {
            room,
            doorways: Vec::new(),
        }];
    }
    let rooms = warren.rooms.iter().enumerate();
    let first = nearest(rooms.clone(), place, f32::INFINITY, |it| {
        it.1.rect.clamp(place, 0.0)
    })
    .map_or(0, |it| it.0);
    let doorways = warren
        .doors
        .iter()
        .copied()
        .chain(warren.chamber.map(|it| it.shaft));
    let post = |(index, room): (usize, &warren::Room)| Post {
        room: room.rect,
        doorways: (doorways.clone().skip(index).take(2))
            .map(|it| room.rect.clamp(it.centre(), 1.5 * TILE))
            .collect(),
    };
    let is_open_to_guards = |it: &(usize, &warren::Room)| {
        !matches!(it.1.feature, Some(Feature::Shrine | Feature::Lair))
    };
    rooms
        .skip(first)
        .filter(is_open_to_guards)
        .map(post)
        .collect()
}

fn any_guard(dice: &mut Dice, world: &World) -> Option<EnemyId> {
    let assets = &world.assets;
    let mut roster = assets.roster(&assets.rung(world.setup.warren.floor).ok()?);
    roster.retain(|it| {
        it.role == Role::Guard
            && assets
                .enemies
                .get(&it.enemy)
                .is_some_and(|it| !it.stationary)
    });
    Some(dice.pick_weighted(&roster, |it| it.weight)?.enemy.clone())
}

/// A tile of `room` that no raider sees or senses, and from which `place` can be walked to.
fn unseen_spot(room: TileRect, place: Vec2, dice: &mut Dice, world: &World) -> Option<Vec2> {
    let (feet, sensed) = (
        world.foe_footprint(TILE / 2.0),
        world.config().fog.sense_radius,
    );
    let is_unseen = |at: Vec2| {
        (world.board.party())
            .all(|it| it.body.at.distance(at) > sensed && !world.is_visible(it.eyes, at))
    };
    let mut tries = (0..TRIES).map(|_| Cell::at(room.point_at(dice.unit(), dice.unit())).centre());
    tries.find(|&at| {
        world.calm_grid().fits(at, feet)
            && !world.board.is_corrupted(at)
            && is_unseen(at)
            && (!world.grid.fits(Cell::at(place).centre(), feet)
                || world
                    .grid
                    .route(at, place, feet.ignoring_guard_doors())
                    .is_some())
    })
}

impl Firing<'_> {
    /// Adds the guard with this index among the deed's. Each goes to another room, as far as there are rooms.
    pub(super) fn reinforce(
        &mut self,
        index: usize,
        def: Option<&EnemyId>,
        hunts: bool,
        tick: &mut Tick,
    ) -> Option<()> {
        let (world, place) = (tick.world, self.place);
        let has_room =
            world.board.creatures.len() < MAX_CREATURES_FOR_REINFORCEMENTS && self.memory.spend();
        let dice = self.memory.dice().filter(|_| has_room)?;
        let def = def.cloned().or_else(|| any_guard(dice, world))?;
        let posts = posts_from(place, world);
        let spots = posts
            .iter()
            .filter_map(|post| Some((post, unseen_spot(post.room, place, dice, world)?)));
        let (post, at) = spots.take(index + 1).last()?;
        let mut placed = PlacedEnemy {
            def,
            at,
            facing: dice.angle(),
            ..Default::default()
        };
        if !hunts {
            let feet = world.foe_footprint(TILE / 2.0);
            let stops = post
                .doorways
                .iter()
                .map(|&it| world.calm_grid().nearest_floor(it, at, feet));
            (placed.route, placed.leash) = (stops.collect(), Some(post.room));
        }
        let mut guard = Enemy::new(&placed, world)?;
        if hunts {
            guard.hunt_at(place, world);
        }
        tick.spawn(guard);
        Some(())
    }
}
