//! Validates a delta. Unlike a snapshot it has no checksum, so each number is checked.

use super::delta::{CreatureDelta, DefenseDelta, Delta};
use crate::model::Phase;
use crate::setup::{is_angle, require, up_to, InvalidSetup, SlotId, MAX_OF_A_KIND, MAX_THINGS};

/// Leaves room for counters to keep growing without overflow.
const MAX_COUNT: u32 = u32::MAX / 2;
const MAX_SAVED_HEALTH: f32 = 1e18;
const MAX_SECONDS: f32 = 1e8;

pub(super) fn validate(delta: &Delta) -> Result<(), InvalidSetup> {
    let raider = &delta.raider;
    let tally = &raider.tally;
    require(
        delta.ticks <= MAX_COUNT && up_to(delta.corruption_clock, MAX_SECONDS),
        "its clock is out of range",
    )?;
    require(
        delta.brood.len() + delta.ground.len() + raider.haul.gear.len() <= MAX_THINGS,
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
            && health.all(|amount| amount.abs() <= MAX_SAVED_HEALTH)
            && raider.ammo.max(raider.salves) <= MAX_OF_A_KIND
            && counts.iter().all(|&count| count <= MAX_COUNT),
        "the raider is out of range",
    )?;
    let is_sound = |it: &CreatureDelta| {
        is_angle(it.facing)
            && up_to(it.health, 1.0)
            && up_to(it.alert, 1.0)
            && it.next_birth.abs() <= MAX_SECONDS
    };
    let brood = delta.brood.iter().map(|it| &it.creature);
    require(
        delta.enemies.iter().flatten().chain(brood).all(is_sound),
        "a creature is out of range",
    )?;
    validate_defense(&delta.defense)
}

fn validate_defense(defense: &DefenseDelta) -> Result<(), InvalidSetup> {
    const LONGEST_HOLD_OUT: f32 = 3600.0;
    const MAX_DUE: u32 = 60 * LONGEST_HOLD_OUT as u32;
    let phase_is_sound = match defense.phase {
        Phase::Idle { fill: share } | Phase::Open { boarding: share } => up_to(share, 2.0),
        Phase::HoldOut { ticks, duration } => {
            ticks <= MAX_COUNT && duration > 0.0 && duration <= LONGEST_HOLD_OUT
        }
        Phase::Spikes { ticks } => ticks <= MAX_COUNT,
        Phase::Finale => true,
    };
    let is_slot = |slot: SlotId| slot.0 <= MAX_OF_A_KIND;
    let bodies = defense.mobs.len() + defense.infantry.len();
    require(
        phase_is_sound
            && bodies.max(defense.packets.len()) <= MAX_THINGS
            && defense.packets.iter().all(|it| it.due <= MAX_DUE)
            && (defense.damaged.iter()).all(|&(slot, share)| is_slot(slot) && up_to(share, 1.0))
            && defense.mobs.iter().all(|it| up_to(it.hp, MAX_SAVED_HEALTH))
            && (defense.infantry.iter())
                .all(|it| is_slot(it.barracks) && up_to(it.hp, MAX_SAVED_HEALTH)),
        "its hold-out is out of range",
    )
}
