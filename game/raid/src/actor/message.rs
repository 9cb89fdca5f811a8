//! Messages between actors.

use crate::model::{ActorId, Item, NoiseKind, Occasion};
use assets::{CurseId, Origin, Refund};
use base::grid::Vec2;

/// What one actor can tell another.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// To a creature or nest: this raider is there.
    Alarm(ActorId, Vec2),
    /// To a creature: it heard something there.
    Lure(Vec2),
    /// To the soundscape, with how far it carries.
    Noise(NoiseKind, Vec2, f32),
    Muffle {
        at: Vec2,
        radius: f32,
        seconds: f32,
    },
    /// To a container: one tick of work.
    Crack,
    /// To a raider, from a pickup, which is told `Taken` or `Left`.
    Offer(Item),
    Taken,
    Left,
    /// To a slot, from a raider who holds this many planks.
    Buy(u32),
    /// To a raider: planks to give up.
    Spend(u32),
    /// To a raider: a blow of theirs killed.
    Credit,
    /// To each raider: a boss has fallen.
    Triumph,
    /// To everyone, from a boss that has fallen or calmed: whatever came from it ends.
    BossFightOver,
    /// To a raider: a boon or an ability of theirs took this much health.
    Dealt(Origin, f32),
    /// To a raider, an elite or a hazard, whose rules may fire.
    Occasion(Box<Occasion>),
    Refund(Refund),
    /// To a raider, from a shrine.
    ChooseABoon {
        is_rare: bool,
    },
    /// To a raider, from the chest that they have opened.
    Curse(CurseId),
    /// To raiders and creatures: cover has fallen.
    GroundChanged,
}
