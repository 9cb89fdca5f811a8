//! `Deed`: an action that a rule can perform.

use crate::values::{EnemyId, SpriteId, StatusId, TagId, WireName};
use crate::{choice, schema::tagged};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

tagged! {
    /// What is done.
    pub enum Deed by "do" {
        /// Hurts, without a sound.
        Damage = "damage" {
            /// Damage, as a multiple of the holder's.
            power: f32 [0.0, 100.0],
            /// It reaches every foe within this many pixels, unless a wall is between; only the target if absent.
            radius: Option<f32> [1.0, 600.0],
            /// Narrows that circle to a cone of this many degrees, from the holder along the aim.
            arc: Option<f32> [1.0, 360.0],
            /// Impact, against a creature's poise.
            impact: f32 [0.0, 1000.0] = 0.0,
            /// What kind of hit it counts as.
            harm: Harm = Harm::Blow,
            /// Who gets it: the `target`, or every foe in the radius; the `holder`; or the holder's `friends` in the radius.
            on: Recipient = Recipient::Target,
            /// Only creatures with this tag get it.
            tag: Option<TagId>,
        }
        /// Hurts all foes in a circle, as loudly as any explosion.
        Explode = "explode" {
            /// Damage, as a multiple of the holder's.
            power: f32 [0.0, 100.0],
            /// Radius of the blast, in pixels.
            radius: f32 [1.0, 600.0],
            /// Impact, against a creature's poise.
            impact: f32 [0.0, 1000.0] = 0.0,
        }
        /// Applies a status. A second dose starts its time again.
        Status = "status" {
            /// The status.
            status: StatusId,
            /// Seconds that it lasts.
            seconds: f32 [0.05, 600.0],
            /// It reaches every foe within this many pixels, unless a wall is between; only the target if absent.
            radius: Option<f32> [1.0, 600.0],
            /// Narrows that circle to a cone of this many degrees, from the holder along the aim.
            arc: Option<f32> [1.0, 360.0],
            /// Who gets it: the `target`, or every foe in the radius; the `holder`; or the holder's `friends` in the radius.
            on: Recipient = Recipient::Target,
            /// Only creatures with this tag get it.
            tag: Option<TagId>,
        }
        /// Slows the target to `movement.web_speed`.
        Web = "web" {
            /// Seconds that it lasts.
            seconds: f32 [0.0, 60.0],
        }
        /// Moves foes, whatever their poise. What never walks stays put.
        Push = "push" {
            /// Pixels away from the place; below 0, toward it.
            distance: f32 [-400.0, 400.0],
            /// It reaches every foe within this many pixels, unless a wall is between; only the target if absent.
            radius: Option<f32> [1.0, 600.0],
            /// Narrows that circle to a cone of this many degrees, from the holder along the aim.
            arc: Option<f32> [1.0, 360.0],
            /// Who gets it: the `target`, or every foe in the radius; the `holder`; or the holder's `friends` in the radius.
            on: Recipient = Recipient::Target,
            /// Only creatures with this tag get it.
            tag: Option<TagId>,
        }
        /// Leaves something on the ground. It fires this file's `inside` rules for each foe in it.
        Patch = "patch" {
            /// A `trap` fires once, under the first foe. A `bush` hides a raider, `smoke` stops creatures' sight, and
            /// creatures near a `decoy` look at nothing else. `fire` and `plain` do only what the rules say.
            acts_as: PatchKind,
            /// Its radius, in pixels.
            radius: f32 [1.0, 400.0],
            /// Seconds that it lasts.
            seconds: f32 [0.05, 60.0],
            /// Seconds between its firings; `effects.beat` if absent.
            every: Option<f32> [0.05, 60.0],
            /// Its sheet, drawn at its middle.
            sprite: Option<SpriteId>,
        }
        /// Looses shots along the aim. Each fires this file's `landed` rules where it ends.
        Launch = "launch" {
            /// Damage, as a multiple of the holder's.
            power: f32 [0.0, 100.0],
            /// How many at once.
            count: u32 [1.0, 24.0],
            /// Angle between neighbours, in degrees.
            spread: f32 [0.0, 180.0],
            /// Speed, in pixels a second.
            speed: f32 [20.0, 5000.0],
            /// Its sheet.
            sprite: SpriteId,
            /// How far it flies, in pixels.
            range: f32 [10.0, 2000.0],
            /// Radius of a shot, in pixels.
            size: f32 [0.0, 40.0],
        }
        /// Throws something from the holder to the place, over all heads. It fires this file's `landed` rules there.
        Lob = "lob" {
            /// How many at once.
            count: u32 [1.0, 24.0],
            /// Angle between neighbours, in degrees.
            spread: f32 [0.0, 180.0],
            /// Speed, in pixels a second.
            speed: f32 [20.0, 5000.0],
            /// Its sheet.
            sprite: SpriteId,
            /// Seconds that it lies there first.
            fuse: f32 [0.0, 30.0],
            /// Radius of the circle that marks where it will land, in pixels.
            mark: f32 [1.0, 400.0],
        }
        /// Drops shells on the place and round it, over walls and cover. Each fires this file's `landed` rules.
        Barrage = "barrage" {
            /// How many. The first falls on the place itself.
            count: u32 [1.0, 24.0],
            /// The others spiral out to this many pixels from it.
            scatter: f32 [0.0, 600.0],
            /// Seconds until the first lands.
            fuse: f32 [0.1, 30.0],
            /// Seconds from each to the next.
            gap: f32 [0.0, 10.0],
            /// Radius of the circle that marks where each will land, in pixels.
            mark: f32 [1.0, 400.0],
            /// Its sheet.
            sprite: SpriteId,
        }
        /// Makes a noise, which draws creatures.
        Noise = "noise" {
            /// How far it carries, in pixels.
            radius: f32 [1.0, 2000.0],
        }
        /// Silences every noise that starts in a circle, from this very moment.
        Muffle = "muffle" {
            /// Its radius, in pixels.
            radius: f32 [1.0, 2000.0],
            /// Seconds that it lasts.
            seconds: f32 [0.02, 60.0],
        }
        /// Gives back health.
        Heal = "heal" {
            /// Share of full health.
            share: f32 [0.001, 1.0],
            /// It reaches this many pixels, unless a wall is between.
            radius: Option<f32> [1.0, 600.0],
            /// Who gets it: the `target`, or every foe in the radius; the `holder`; or the holder's `friends` in the radius.
            on: Recipient = Recipient::Holder,
            /// Only creatures with this tag get it.
            tag: Option<TagId>,
        }
        /// Calls a familiar, which follows the holder and flies at attackers. Nothing can hurt it.
        Summon = "summon" {
            /// Damage, as a multiple of the holder's.
            power: f32 [0.0, 100.0],
            /// Seconds between its blows.
            every: f32 [0.1, 60.0],
            /// Seconds that it stays.
            seconds: f32 [0.1, 120.0],
            /// Its speed, in pixels a second.
            speed: f32 [10.0, 2000.0],
            /// It goes for attackers within this many pixels of itself.
            range: f32 [10.0, 1000.0],
            /// Its sheet.
            sprite: SpriteId,
        }
        /// Makes something ready at once.
        Refund = "refund" {
            /// What.
            what: Refund,
        }
        /// A creature takes the pickups that lie near it, and carries them until it drops them or dies.
        Steal = "steal" {
            /// How far it reaches, in pixels, unless a wall is between.
            radius: f32 [1.0, 600.0] = 50.0,
        }
        /// A creature lets go of all that it has stolen.
        Drop = "drop" {}
        /// Rouses creatures, and sends them to where a raider was last seen, or else to the place.
        Alarm = "alarm" {
            /// It reaches this many pixels from the holder, through walls too.
            radius: f32 [1.0, 2000.0] = 300.0,
            /// Only creatures with this tag answer.
            tag: Option<TagId>,
        }
        /// Opens or shuts the doors of a wire.
        Switch = "switch" {
            /// What the doors do.
            to: DoorMove,
            /// The wire, in the room where this happens. If absent, a zone's own wire, or the door that a creature has noticed.
            wire: Option<WireName>,
        }
        /// Lights the lamps that are out.
        Relight = "relight" {
            /// It reaches this many pixels from the place, through walls too.
            radius: f32 [1.0, 5000.0] = 20.0,
        }
        /// Makes creatures wary: they no longer doze, and see further into shadow.
        Warn = "warn" {
            /// It reaches this many pixels from the place, through walls too.
            radius: f32 [1.0, 5000.0] = 400.0,
        }
        /// Adds guards to the rooms ahead of the place, out of every raider's sight.
        Reinforce = "reinforce" {
            /// How many.
            count: u32 [1.0, 12.0] = 1,
            /// Their kind; any of the floor's guards that walks if absent.
            enemy: Option<EnemyId>,
            /// Whether they run to the place, and keep to no room. Otherwise each patrols between a room's doorways.
            hunts: bool = false,
        }
        /// Brings the corruption up to just below the place, unless it is there already.
        Corrupt = "corrupt" {
            /// Pixels below the place.
            distance: f32 [0.0, 5000.0] = 240.0,
            /// Multiplier on its speed from then on.
            pace: f32 [0.1, 20.0] = 1.0,
        }
        /// Shows a few words over the holder.
        Say = "say" {
            /// The words.
            text: String = "Who's there?".to_owned(),
        }
    }
}

choice! {
    /// What a `switch` does to a door.
    pub enum DoorMove {
        Open = "open",
        Shut = "shut",
        Toggle = "toggle",
    }
}

choice! {
    /// Whom a deed affects.
    pub enum Recipient {
        Target = "target",
        Holder = "holder",
        Friends = "friends",
    }
}

choice! {
    /// The kinds of hit that rules tell apart.
    pub enum Harm {
        Blow = "blow",
        Shot = "shot",
        Blast = "blast",
        Fire = "fire",
    }
}

choice! {
    /// What a patch does by itself.
    pub enum PatchKind {
        Plain = "plain",
        Fire = "fire",
        Trap = "trap",
        Bush = "bush",
        Smoke = "smoke",
        Decoy = "decoy",
    }
}

choice! {
    /// What a `refund` makes ready at once.
    pub enum Refund {
        Dash = "dash",
        Ability = "ability",
        Arrows = "arrows",
    }
}

/// A circle around a point or, if `arc` (in degrees) is set, a cone that starts at the rule's holder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub radius: f32,
    pub arc: Option<f32>,
}

impl Deed {
    pub fn area(&self) -> Option<Area> {
        match *self {
            Self::Damage { radius, arc, .. }
            | Self::Status { radius, arc, .. }
            | Self::Push { radius, arc, .. } => Some(Area {
                radius: radius?,
                arc,
            }),
            Self::Heal { radius, .. } => radius.map(|radius| Area { radius, arc: None }),
            Self::Explode { radius, .. }
            | Self::Patch { radius, .. }
            | Self::Lob { mark: radius, .. }
            | Self::Barrage { mark: radius, .. }
            | Self::Muffle { radius, .. } => Some(Area { radius, arc: None }),
            _ => None,
        }
    }

    /// Whether it affects only the event's target, rather than an area.
    pub(crate) fn needs_a_target(&self) -> bool {
        self.recipient() == Some(Recipient::Target) && self.area().is_none()
    }

    /// `None` for a deed that is not done to anybody.
    pub fn recipient(&self) -> Option<Recipient> {
        match *self {
            Self::Damage { on, .. }
            | Self::Status { on, .. }
            | Self::Push { on, .. }
            | Self::Heal { on, .. } => Some(on),
            Self::Web { .. } | Self::Explode { .. } => Some(Recipient::Target),
            _ => None,
        }
    }

    /// The tag that its recipients must have.
    pub fn tag(&self) -> Option<&TagId> {
        match self {
            Self::Damage { tag, .. }
            | Self::Status { tag, .. }
            | Self::Push { tag, .. }
            | Self::Heal { tag, .. }
            | Self::Alarm { tag, .. } => tag.as_ref(),
            _ => None,
        }
    }
}

choice! {
    /// Whom a condition is about.
    pub enum Subject {
        Target = "target",
        Holder = "holder",
    }
}
