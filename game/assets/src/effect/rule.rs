//! Effect rules, with their triggers and conditions.

use super::deed::{Area, Deed, Harm, Subject};
use crate::values::{StatusId, TagId};
use crate::{choice, schema::tagged, table};
use base::NumberRange;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// When something happens, and its conditions hold, its deeds are done. It never fires from its own effect.
    pub struct Rule {
        "At once." => {
            /// What sets it off. `last_arrow` and `arrow_landed` fire where an arrow of the bow ends, `lost` when a creature
            /// loses sight of the raider, and `use` where the ability is aimed. `landed` and `inside` are for the shots and
            /// patches of this same file. `death` is for creatures, `entered`, `left` and `cleared` for zones, and
            /// `raised` and `reported` for alarm levels.
            when: Trigger,
            /// Where its deeds are done: at the `event`, or at the rule's `holder`.
            at: Place = Place::Event,
            /// All of these must hold.
            only_if: Vec<Condition> = Vec::new(),
            /// What is done, in order.
            then: Vec<Deed>,
        }
    }
}

choice! {
    /// What can set a rule off.
    pub enum Trigger {
        Dash = "dash",
        DashStep = "dash_step",
        Shot = "shot",
        ArrowLanded = "arrow_landed",
        LastArrow = "last_arrow",
        HitDealt = "hit_dealt",
        HitTaken = "hit_taken",
        Kill = "kill",
        Backstab = "backstab",
        Spotted = "spotted",
        Lost = "lost",
        BushEntered = "bush_entered",
        ContainerOpened = "container_opened",
        Timer = "timer",
        Use = "use",
        Landed = "landed",
        Inside = "inside",
        Death = "death",
        Entered = "entered",
        Left = "left",
        Cleared = "cleared",
        Raised = "raised",
        Reported = "reported",
    }
}

impl Trigger {
    /// Whether the trigger is caused by a blow.
    pub fn is_a_hit(self) -> bool {
        matches!(
            self,
            Self::HitDealt | Self::HitTaken | Self::Kill | Self::Backstab | Self::Death
        )
    }

    /// Whether the event involves an actor other than the rule's holder.
    pub(crate) fn has_a_target(self) -> bool {
        use Trigger::*;
        self.is_a_hit() || matches!(self, Shot | Spotted | Lost | Inside | Entered | Left)
    }
}

choice! {
    /// Where a rule acts.
    pub enum Place {
        Event = "event",
        Holder = "holder",
    }
}

choice! {
    /// What a raider can stand in.
    pub enum Ground {
        Bush = "bush",
        Corruption = "corruption",
    }
}

tagged! {
    /// What must hold.
    pub enum Condition by "is" {
        /// Nothing has eyes on the holder, and no wave is in.
        Unseen = "unseen" {}
        /// A creature has eyes on the holder, or a wave is in.
        Seen = "seen" {}
        /// The holder is not moving.
        Still = "still" {}
        /// The holder stands in this.
        StandingIn = "standing_in" {
            /// A bush, or the corruption.
            ground: Ground,
        }
        /// The hit was a crit.
        Crit = "crit" {}
        /// The hit staggered its target.
        Staggered = "staggered" {}
        /// The hit was of this kind.
        DealtBy = "dealt_by" {
            /// The kind.
            harm: Harm,
        }
        /// The target has this status.
        Status = "status" {
            /// The status.
            status: StatusId,
        }
        /// The target has this tag.
        Tag = "tag" {
            /// The tag.
            tag: TagId,
        }
        /// Somebody's health is within this share of full, after the hit.
        Health = "health" {
            /// Whose.
            of: Subject,
            /// From 0, dead, to 1.
            share: NumberRange [0.0, 1.0],
        }
        /// A roll of the dice.
        Chance = "chance" {
            /// From 0, never, to 1.
            chance: f32 [0.0, 1.0],
        }
        /// The rule has not fired lately.
        Cooldown = "cooldown" {
            /// Seconds since it last did, at least.
            seconds: f32 [0.02, 600.0],
        }
    }
}

impl Rule {
    /// The area of the first deed that has one.
    pub fn area(&self) -> Option<Area> {
        self.then.iter().find_map(Deed::area)
    }

    pub fn applies(&self, wanted: &StatusId) -> bool {
        self.then
            .iter()
            .any(|it| matches!(it, Deed::Status { status, .. } if status == wanted))
    }
}
