//! Messages between actors.

use crate::model::{ActorId, Item, NoiseKind, RaidEvent, RuleEvent};
use crate::scripts::Report;
use assets::{CurseId, DoorMove, EnemyDef, FittingId, Origin, Refund};
use base::grid::Vec2;
use std::sync::Arc;

/// What one actor can tell another.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// To a creature or nest: this raider is at this position.
    Alarm(ActorId, Vec2),
    /// To a creature: it heard a noise at this position.
    Lure(Vec2),
    /// To the soundscape: a noise, with its position and radius.
    Noise(NoiseKind, Vec2, f32),
    Muffle {
        at: Vec2,
        radius: f32,
        seconds: f32,
    },
    /// To a container: one tick of progress toward opening.
    Crack,
    /// To a raider, from a pickup. The raider replies with `Taken` or `Left`.
    Offer(Item),
    Taken,
    Left,
    /// To a slot, from a raider who holds this much timber.
    Buy(u32),
    /// To a slot, from a raider who holds this much timber.
    Fit(FittingId, u32),
    /// To the corruption: come up to this `y`, and go on at this pace.
    Corrupt {
        front: f32,
        pace: f32,
    },
    /// To a raider: pay this much timber.
    Spend(u32),
    /// To a raider: one of their blows was a kill.
    KillCredit,
    /// To each raider: a boss has died.
    BossKilled,
    /// To everyone, from a boss that has died or calmed down: everything that the boss created ends.
    BossFightOver,
    /// To a raider: one of their boons or abilities dealt this much damage.
    Dealt(Origin, f32),
    /// To a raider, a creature, a zone or a hazard, whose rules may fire.
    RuleEvent(Box<RuleEvent>),
    Refund(Refund),
    /// To a raider, from a shrine.
    ChooseABoon {
        is_rare: bool,
    },
    /// To a raider, from the chest that they have opened.
    Curse(CurseId),
    /// To raiders and creatures: cover has been destroyed, or a door has moved.
    GroundChanged,
    /// To a pickup, from a creature. The pickup replies with `Stolen`, unless another has claimed it.
    Snatch,
    Stolen(Item),
    /// To a creature, from its own rules: let go of what it stole.
    DropLoot,
    /// To a lamp.
    Relight,
    /// To a creature: be wary from now on.
    Warn,
    /// To a creature, from its own rules: finish reporting at once.
    ReportNow,
    /// To the alarm.
    Report(Report),
    /// To a raider: a guard has spotted them.
    Seen,
    /// To each raider, from a guard or a nest: this actor has killed it.
    KilledBy(ActorId),
    /// To a door.
    Switch(DoorMove),
    /// To the keeper of the goals: an event, and the def of the creature that it is about.
    Happened(Box<RaidEvent>, Option<Arc<EnemyDef>>),
    /// To a raider: a goal's reward.
    Reward {
        gold: u32,
        blueprints: u32,
    },
}
