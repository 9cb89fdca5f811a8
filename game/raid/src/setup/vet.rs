//! Validates a raid that was read from a file. The limits are far beyond real play: they only reject
//! values that would overflow, index out of range or loop for hours.

use super::party::{Kit, Seat, Start};
use super::RaidSetup;
use assets::{Fixture, FixtureKind};
use base::grid::{Cell, TileRect, Vec2, MAX_MAP_TILES};
use warren::{Side, Warren};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the suspended raid does not fit its floor: {0}")]
pub struct InvalidSetup(pub(crate) &'static str);

impl InvalidSetup {
    pub(crate) const PARTY_TOO_LARGE: Self = Self("its party is larger than four");
}

pub(crate) const MAX_THINGS: usize = 20_000;
pub(crate) const MAX_OF_A_KIND: u32 = 1_000;

impl RaidSetup {
    /// Checks the floor, the party and, for a suspended raid, the snapshot.
    pub fn validate(&self) -> Result<(), InvalidSetup> {
        validate_floor(&self.warren)?;
        require(self.session >= 1, "its session is 0")?;
        require(
            self.allies.len() < Seat::ALL.len(),
            InvalidSetup::PARTY_TOO_LARGE.0,
        )?;
        let is_within_limits = |kit: Kit| {
            kit.salves <= MAX_OF_A_KIND
                && kit.loadout.0.len().max(kit.boons.len()) <= MAX_OF_A_KIND as usize
        };
        require(
            self.party().all(|(_, kit)| is_within_limits(kit)),
            "the raider carries too much",
        )?;
        let is_sound = |it: &Start| is_angle(it.facing) && is_open(&self.warren, it.at);
        require(
            self.starts.iter().all(is_sound),
            "something starts inside a wall",
        )?;
        require(self.fort.is_plausible(), "its fort is out of range")?;
        self.open_snapshot()?;
        self.extras().map(drop)
    }
}

pub(crate) fn require(holds: bool, why: &'static str) -> Result<(), InvalidSetup> {
    holds.then_some(()).ok_or(InvalidSetup(why))
}

pub(crate) fn up_to(value: f32, most: f32) -> bool {
    (0.0..=most).contains(&value)
}

pub(crate) fn is_angle(radians: f32) -> bool {
    radians.abs() <= 1e6
}

fn is_open(warren: &Warren, at: Vec2) -> bool {
    warren.grid.bounds().contains(at) && !warren.grid.is_wall(Cell::at(at))
}

fn validate_floor(warren: &Warren) -> Result<(), InvalidSetup> {
    let map = warren.grid.bounds();
    let spans = |start: i32, length: i32, limit: i32| {
        (0..=limit).contains(&start) && (0..=limit - start).contains(&length)
    };
    let on_map = |it: TileRect| spans(it.x, it.w, map.w) && spans(it.y, it.h, map.h);
    let is_area = |it: TileRect| on_map(it) && it.area() > 0;
    let is_open = |at: Vec2| is_open(warren, at);

    let lists = [
        warren.rooms.len(),
        warren.doors.len(),
        warren.containers.len(),
        warren.pickups.len(),
        warren.enemies.len(),
        warren.props.len(),
        warren.hazards.len(),
        warren.centrepieces.len(),
        warren.fixtures.len(),
        warren.goals.len(),
        warren.lamps.len(),
        warren.crawlways.len(),
        warren.side_doors.len(),
    ];
    require(
        lists.iter().sum::<usize>() <= MAX_THINGS,
        "the floor holds too many things",
    )?;
    let mut areas = (warren.rooms.iter().map(|room| room.rect))
        .chain(warren.doors.iter().copied())
        .chain(warren.enemies.iter().filter_map(|enemy| enemy.leash));
    require(
        on_map(warren.spawn_room) && areas.all(is_area),
        "a room lies off the map",
    )?;
    let mut places = (warren.containers.iter().map(|it| it.at))
        .chain(warren.pickups.iter().map(|it| it.at))
        .chain(warren.enemies.iter().map(|it| it.at))
        .chain(
            warren
                .enemies
                .iter()
                .flat_map(|it| it.route.iter().copied()),
        )
        .chain(warren.props.iter().map(|it| it.at))
        .chain(warren.hazards.iter().map(|it| it.at))
        .chain(warren.lamps.iter().map(|it| it.at))
        .chain(warren.side_doors.iter().map(|it| it.centre()))
        .chain(warren.centrepieces.iter().map(|it| it.at()))
        .chain(warren.fixtures.iter().map(|it| it.cell.centre()))
        .chain([warren.spawn]);
    require(places.all(is_open), "something starts inside a wall")?;
    require(
        (warren.containers.iter())
            .all(|it| it.time_mult > 0.0 && up_to(it.time_mult, 1e3) && it.timber <= MAX_OF_A_KIND),
        "a container is out of range",
    )?;
    let is_near_the_map = |it: TileRect| {
        [it.x, it.y, it.w, it.h]
            .iter()
            .all(|it| it.unsigned_abs() <= 2 * MAX_MAP_TILES)
    };
    let is_sound = |it: &Fixture| match it.kind {
        FixtureKind::Zone { area, .. } if !is_near_the_map(area) => false,
        _ => it.wire.room.is_none_or(is_area),
    };
    require(
        warren.fixtures.iter().all(is_sound),
        "a zone or a wire lies off the map",
    )?;
    let is_nest = |index: u32| {
        let nest = warren.enemies.get(index as usize);
        nest.is_some_and(|it| it.brood.is_some())
    };
    require(
        (warren.enemies.iter()).all(|it| is_angle(it.facing) && it.nest.is_none_or(is_nest)),
        "a creature is out of range",
    )?;
    let Some(chamber) = &warren.chamber else {
        return Ok(());
    };
    let doorways_fit = chamber.doorways.iter().zip(Side::ALL).all(|(it, side)| {
        it.side == side
            && [it.door, it.apron, it.gate].into_iter().all(is_area)
            && is_open(it.entry)
    });
    require(
        doorways_fit
            && is_area(chamber.rect)
            && is_area(chamber.shaft)
            && is_area(chamber.arena())
            && is_open(chamber.pad),
        "the chamber lies off the map",
    )
}
