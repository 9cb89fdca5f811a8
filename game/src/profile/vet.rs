//! Whether a raid that came out of a file is safe to play. The bounds lie far beyond real play:
//! they keep out what would overflow, index out of range or loop for hours.

use super::{CreatureDelta, DefenseDelta, Delta, Misfit, Phase, RaidSetup, SlotId};
use crate::grid::{Cell, TileRect, Vec2};
use crate::warren::{Side, Warren};

const MOST_THINGS: usize = 20_000;
const MOST_OF_A_KIND: u32 = 1_000;
/// Leaves room for play to go on adding.
const MOST_COUNTED: u32 = u32::MAX / 2;
const MOST_HEALTH: f32 = 1e18;
const MOST_SECONDS: f32 = 1e8;

impl RaidSetup {
    /// Checks the floor, the raider's kit and, where there is one, the delta.
    pub fn vet(&self) -> Result<(), Misfit> {
        vet_floor(&self.warren)?;
        require(self.session >= 1, "its session is 0")?;
        require(
            self.salves <= MOST_OF_A_KIND && self.loadout.0.len() <= MOST_OF_A_KIND as usize,
            "the raider carries too much",
        )?;
        require(self.fort.is_plausible(), "its fort is out of range")?;
        let Some(delta) = &self.delta else {
            return Ok(());
        };
        delta.fits(&self.warren)?;
        vet_delta(delta)?;
        vet_defense(&delta.defense)
    }
}

fn require(holds: bool, why: &'static str) -> Result<(), Misfit> {
    holds.then_some(()).ok_or(Misfit(why))
}

fn up_to(value: f32, most: f32) -> bool {
    (0.0..=most).contains(&value)
}

fn is_angle(radians: f32) -> bool {
    radians.abs() <= 1e6
}

fn vet_floor(warren: &Warren) -> Result<(), Misfit> {
    let map = warren.grid.bounds();
    let spans = |start: i32, length: i32, limit: i32| {
        (0..=limit).contains(&start) && (0..=limit - start).contains(&length)
    };
    let on_map = |it: TileRect| spans(it.x, it.w, map.w) && spans(it.y, it.h, map.h);
    let is_area = |it: TileRect| on_map(it) && it.area() > 0;
    let is_open = |at: Vec2| map.contains(at) && !warren.grid.is_wall(Cell::at(at));

    let lists = [
        warren.rooms.len(),
        warren.doors.len(),
        warren.containers.len(),
        warren.pickups.len(),
        warren.enemies.len(),
    ];
    require(
        lists.iter().sum::<usize>() <= MOST_THINGS,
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
        .chain([warren.spawn]);
    require(places.all(is_open), "something starts inside a wall")?;
    require(
        (warren.containers.iter()).all(|it| {
            it.time_mult > 0.0 && up_to(it.time_mult, 1e3) && it.timber <= MOST_OF_A_KIND
        }),
        "a container is out of range",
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

fn vet_delta(delta: &Delta) -> Result<(), Misfit> {
    let raider = &delta.raider;
    let tally = &raider.tally;
    require(
        delta.ticks <= MOST_COUNTED && up_to(delta.corruption_clock, MOST_SECONDS),
        "its clock is out of range",
    )?;
    require(
        delta.brood.len() + delta.ground.len() + raider.haul.gear.len() <= MOST_THINGS,
        "it lists too many things",
    )?;
    let counts = [
        raider.timber,
        tally.kills,
        tally.backstabs,
        tally.timber_found,
    ];
    let mut health = (tally.damage.values().copied())
        .chain(tally.damage_before_chamber)
        .chain([raider.hp]);
    require(
        is_angle(raider.facing)
            && health.all(|amount| amount.abs() <= MOST_HEALTH)
            && raider.ammo.max(raider.salves) <= MOST_OF_A_KIND
            && counts.iter().all(|&count| count <= MOST_COUNTED),
        "the raider is out of range",
    )?;
    let is_sound = |it: &CreatureDelta| {
        is_angle(it.facing)
            && up_to(it.health, 1.0)
            && up_to(it.alert, 1.0)
            && it.next_birth.abs() <= MOST_SECONDS
    };
    let brood = delta.brood.iter().map(|it| &it.creature);
    require(
        delta.enemies.iter().flatten().chain(brood).all(is_sound),
        "a creature is out of range",
    )
}

fn vet_defense(defense: &DefenseDelta) -> Result<(), Misfit> {
    const LONGEST_HOLD_OUT: f32 = 3600.0;
    const MOST_DUE: u32 = 60 * LONGEST_HOLD_OUT as u32;
    let phase_is_sound = match defense.phase {
        Phase::Idle { fill: share } | Phase::Open { boarding: share } => up_to(share, 2.0),
        Phase::HoldOut { ticks, duration } => {
            ticks <= MOST_COUNTED && duration > 0.0 && duration <= LONGEST_HOLD_OUT
        }
        Phase::Spikes { ticks } => ticks <= MOST_COUNTED,
        Phase::Finale => true,
    };
    let is_slot = |slot: SlotId| slot.0 <= MOST_OF_A_KIND;
    let bodies = defense.mobs.len() + defense.infantry.len();
    require(
        phase_is_sound
            && bodies.max(defense.packets.len()) <= MOST_THINGS
            && defense.packets.iter().all(|it| it.due <= MOST_DUE)
            && (defense.damaged.iter()).all(|&(slot, share)| is_slot(slot) && up_to(share, 1.0))
            && defense.mobs.iter().all(|it| up_to(it.hp, MOST_HEALTH))
            && (defense.infantry.iter())
                .all(|it| is_slot(it.barracks) && up_to(it.hp, MOST_HEALTH)),
        "its hold-out is out of range",
    )
}
