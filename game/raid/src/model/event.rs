//! What happened during a tick, for the view, the HUD, the bot and tests to read.

use super::report::{Item, Outcome};
use super::{blow::Cause, id::ActorId, noise_kind::NoiseKind, phase::Phase, refusal::Refusal};
use crate::{setup::SlotId, TICKS_PER_SECOND};
use assets::{AbilityId, BoonId, BuildingKind, ContainerKind, CurseId, Origin, SoundId, SpriteId};
use assets::{GoalId, Notice, StatusId};
use base::grid::Vec2;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub struct RaidEvent {
    /// Ticks since the raid began, this one included.
    pub tick: u32,
    /// The actor that acted. For `Hit`, `Died` and `Opened`, the actor that was affected.
    pub who: ActorId,
    pub at: Vec2,
    pub what: EventKind,
    /// For `Hit`, `Died`, `Swallowed` and `Webbed`: how the blow was dealt.
    pub cause: Option<Cause>,
    /// The boon, ability, hazard, affix, curse or attack behind it.
    pub source: Option<Origin>,
}

impl RaidEvent {
    pub fn seconds(&self) -> f32 {
        self.tick as f32 / TICKS_PER_SECOND as f32
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, strum_macros::VariantNames)]
#[serde(tag = "event", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EventKind {
    Dashed,
    /// The raider starts to draw the bow, at peace.
    Drawing,
    /// `sound` is a creature's own; the raider and towers have none.
    Shot {
        sound: Option<SoundId>,
    },
    Reloading,
    /// A melee blow by anyone, other than a backstab.
    Swung {
        toward: Vec2,
    },
    Backstab {
        victim: ActorId,
    },
    Hit {
        by: ActorId,
        damage: f32,
        crit: bool,
    },
    Died,
    /// A raider is at zero health, and a friend still stands.
    Downed,
    Revived {
        by: ActorId,
    },
    /// A downed raider was not revived in time, and loses their haul.
    BledOut,
    /// A raider who bled out rejoins in the chamber.
    Returned,
    /// Killed silently by the corruption.
    Swallowed,
    Swigging,
    Healed {
        amount: f32,
    },
    Webbed,

    Spotted,
    /// A creature starts to search, because it lost sight of its target or was called.
    Searching,
    Investigating,
    GaveUp,
    /// A creature commits to a shot.
    Charging,
    ShotEnded {
        sprite: SpriteId,
    },
    Exploded {
        radius: f32,
    },
    /// `heard` is whether the raider heard it, and so whether a ring shows.
    Noise {
        kind: NoiseKind,
        radius: f32,
        heard: bool,
    },

    Opened {
        kind: ContainerKind,
    },
    Took {
        item: Item,
    },
    SalvesFull,

    NestWoke,
    BirthTold,
    Born,
    NestDestroyed,

    CorruptionNear,

    /// The finale entered another phase.
    Phase {
        phase: Phase,
    },
    SpikeFired,
    /// The fort has changed, so it should be saved.
    Built {
        slot: SlotId,
        kind: BuildingKind,
        level: u32,
    },
    /// The fort has changed, so it should be saved.
    PartPaid {
        slot: SlotId,
        paid: u32,
        cost: u32,
    },
    Restored {
        slot: SlotId,
        kind: BuildingKind,
    },
    /// A new Base level opens these slots.
    Unlocked {
        slots: Vec<SlotId>,
    },
    Refused {
        why: Refusal,
    },
    BuildingFell {
        slot: SlotId,
        kind: BuildingKind,
    },
    Mustered,
    /// A raider uses their ability.
    Used {
        ability: AbilityId,
    },
    /// A boon or an ability acts, over a circle or over a cone of `arc` degrees along the angle `aim`.
    Invoked {
        radius: Option<f32>,
        arc: Option<f32>,
        aim: f32,
    },
    Afflicted {
        status: StatusId,
    },
    Staggered,
    Offered {
        boons: Vec<BoonId>,
    },
    Chose {
        boon: BoonId,
    },
    /// A prop takes a blow.
    Chipped,
    /// A prop is destroyed.
    Broke,
    /// A hazard has been triggered, and shows the area that it will hit.
    Primed,
    /// A bell starts to ring.
    Rung,
    /// A bell has finished ringing.
    Outlasted,
    /// The party left a bell's room before the bell finished.
    Forfeited,
    Cursed {
        curse: CurseId,
    },
    /// A creature that ran for help has arrived, or an `alarm` deed is done.
    Alarmed,
    /// A creature notices evidence, or the thing that a reaction of its own is about.
    Found {
        what: Notice,
    },
    /// A creature has arrived where its behaviour takes it, and winds up if that has deeds.
    Arrived {
        sound: Option<SoundId>,
    },
    /// A creature does the deeds of the behaviour with this index.
    Acted {
        behaviour: usize,
    },
    Stole {
        item: Item,
    },
    /// A creature lets go of what it stole.
    Dropped,
    Said {
        text: String,
    },
    DoorOpened {
        /// It opened for a guard, and will shut again.
        for_a_guard: bool,
    },
    DoorShut,
    /// A raider has come to a door that does not open for them.
    DoorLocked {
        needs_a_key: bool,
    },
    LeverPulled,
    KeyTaken {
        /// It was lifted from a guard.
        lifted: bool,
    },
    /// A lamp goes out.
    Snuffed {
        shot: bool,
    },
    Relit,
    /// A building gets a fitting.
    Fitted {
        slot: SlotId,
        fitting: assets::FittingId,
    },
    /// A creature's report has reached the alarm.
    Reported {
        what: Notice,
    },
    /// The alarm reaches a level, counted from 1, through a report of `what`.
    Alarm {
        level: u32,
        what: Notice,
    },
    ZoneEntered,
    ZoneLeft,
    ZoneCleared,
    GoalMet {
        goal: GoalId,
    },
    GoalMissed {
        goal: GoalId,
    },
    BossWoke,
    /// A boss enters a phase, counted from 1.
    BossPhase {
        phase: u32,
    },
    /// A boss marks where an attack will land.
    Telling,
    /// A boss stops fighting, because the party left its lair or it cannot reach anyone.
    BossCalmed,
    BossFell,
    Ended {
        outcome: Outcome,
    },
}
