//! A creature's mind: an ordered list of behaviours, of which the first that applies has the turn.

use super::EnemyDef;
use crate::values::{SoundId, SpriteId};
use crate::{choice, effect::Deed, schema::tagged};
use base::NumberRange;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

tagged! {
    /// What the creature does.
    pub enum Behaviour by "act" {
        /// Notices something, goes somewhere, winds up, and does its deeds.
        React = "react" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
            /// What it must notice. A `raider` is one that it has eyes on. If absent, it needs nothing.
            notices: Option<Notice>,
            /// It notices a raider only within this many pixels, and anything else within them even behind a wall. If absent, the thing must be in its cone.
            within: Option<f32> [1.0, 1500.0],
            /// `toward` or `away` from what it noticed, `home` to where it began, to the next stop of its `route`, or `nowhere`.
            go: Go = Go::Nowhere,
            /// Its speed on the way, as a multiple of its running speed.
            pace: f32 [0.1, 3.0] = 1.0,
            /// It has arrived this many pixels from where it goes. With `away`, this is how far it flees.
            reach: f32 [10.0, 1000.0] = 50.0,
            /// Seconds from arriving to its deeds. A stagger, or an earlier behaviour, cancels the wind-up.
            wind_up: f32 [0.1, 30.0] = 0.8,
            /// What it does then, in order. With no deeds, it stays where it has arrived for as long as the behaviour applies.
            then: Vec<Deed> = Vec::new(),
            /// Seconds after its deeds until the behaviour can apply again.
            rest: f32 [0.1, 600.0] = 3.0,
            /// Seconds after its deeds for which it overlooks the same thing.
            overlook: f32 [0.0, 600.0] = 0.0,
            /// The icon over its head while it follows this behaviour.
            tell: SpriteId = "tell_act".into(),
            /// The sound as it arrives.
            sound: Option<SoundId>,
        }
        /// Fights a raider that it sees or hears, with its swat and its `[ranged]` shot.
        Chase = "chase" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// Once roused, goes to where a raider was, looks around, and gives up.
        Search = "search" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// On seeing evidence it turns wary, reports it, goes to look, and searches there. See `[evidence]` in the config.
        Inspect = "inspect" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// Walks to a noise that it has heard.
        Investigate = "investigate" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// Keeps its post, walks its route, or wanders in its room.
        Patrol = "patrol" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// Sleeps and wakes by turns while calm, as its `[doze]` table says.
        Doze = "doze" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// Turns on the spot while calm at its post, as fast as its `sweep` key says.
        Sweep = "sweep" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
        /// On first spotting a raider, runs to rouse others, as its `[alarm]` table says.
        RunForHelp = "run_for_help" {
            /// All of these must hold.
            only_if: Vec<Situation> = Vec::new(),
        }
    }
}

tagged! {
    /// What must hold.
    pub enum Situation by "is" {
        /// It knows of no raider.
        Calm = "calm" {}
        /// It is fighting or searching.
        Roused = "roused" {}
        /// It has eyes on a raider.
        Fighting = "fighting" {}
        /// Its health is within this share of full.
        Health = "health" {
            /// From 0 to 1.
            share: NumberRange [0.0, 1.0] = NumberRange { min: 0.0, max: 0.5 },
        }
        /// It carries something that it has stolen.
        Carrying = "carrying" {}
        /// It has found evidence, or has been warned.
        Wary = "wary" {}
    }
}

choice! {
    /// What a creature can notice. An `open_door` is one that was shut when the raid began, and a `lamp` one that is out.
    pub enum Notice {
        Raider = "raider",
        Friend = "friend",
        HurtFriend = "hurt_friend",
        CalmFriend = "calm_friend",
        Body = "body",
        Pickup = "pickup",
        Bush = "bush",
        OpenDoor = "open_door",
        Lamp = "lamp",
    }
}

choice! {
    /// Where a creature goes before it acts.
    pub enum Go {
        Nowhere = "nowhere",
        Toward = "toward",
        Away = "away",
        Home = "home",
        Route = "route",
    }
}

/// The keys of a [`Behaviour::React`], other than `only_if`.
#[derive(Clone, Copy)]
pub struct Reaction<'a> {
    pub notices: Option<Notice>,
    pub within: Option<f32>,
    pub go: Go,
    pub pace: f32,
    pub reach: f32,
    pub wind_up: f32,
    pub then: &'a [Deed],
    pub rest: f32,
    pub overlook: f32,
    pub tell: &'a SpriteId,
    pub sound: Option<&'a SoundId>,
}

impl Behaviour {
    #[inline]
    pub fn only_if(&self) -> &[Situation] {
        match self {
            Self::React { only_if, .. }
            | Self::Chase { only_if }
            | Self::Search { only_if }
            | Self::Inspect { only_if }
            | Self::Investigate { only_if }
            | Self::Patrol { only_if }
            | Self::Doze { only_if }
            | Self::Sweep { only_if }
            | Self::RunForHelp { only_if } => only_if,
        }
    }

    /// The value of its `act` key.
    pub fn act(&self) -> &'static str {
        match self {
            Self::React { .. } => "react",
            Self::Chase { .. } => "chase",
            Self::Search { .. } => "search",
            Self::Inspect { .. } => "inspect",
            Self::Investigate { .. } => "investigate",
            Self::Patrol { .. } => "patrol",
            Self::Doze { .. } => "doze",
            Self::Sweep { .. } => "sweep",
            Self::RunForHelp { .. } => "run_for_help",
        }
    }

    pub fn reaction(&self) -> Option<Reaction<'_>> {
        let Self::React {
            only_if: _,
            notices,
            within,
            go,
            pace,
            reach,
            wind_up,
            then,
            rest,
            overlook,
            tell,
            sound,
        } = self
        else {
            return None;
        };
        Some(Reaction {
            notices: *notices,
            within: *within,
            go: *go,
            pace: *pace,
            reach: *reach,
            wind_up: *wind_up,
            then,
            rest: *rest,
            overlook: *overlook,
            tell,
            sound: sound.as_ref(),
        })
    }
}

static DEFAULT_BEHAVIOURS: [Behaviour; 8] = [
    Behaviour::RunForHelp {
        only_if: Vec::new(),
    },
    Behaviour::Chase {
        only_if: Vec::new(),
    },
    Behaviour::Search {
        only_if: Vec::new(),
    },
    Behaviour::Inspect {
        only_if: Vec::new(),
    },
    Behaviour::Investigate {
        only_if: Vec::new(),
    },
    Behaviour::Sweep {
        only_if: Vec::new(),
    },
    Behaviour::Doze {
        only_if: Vec::new(),
    },
    Behaviour::Patrol {
        only_if: Vec::new(),
    },
];

impl EnemyDef {
    /// Its own list, or else the default list without the entries that it has no settings for.
    pub fn behaviours(&self) -> impl Iterator<Item = &Behaviour> {
        let list = match &self.behaviour[..] {
            [] => &DEFAULT_BEHAVIOURS[..],
            own => own,
        };
        list.iter().filter(|it| self.has_settings_for(it))
    }

    #[inline]
    pub(crate) fn has_settings_for(&self, behaviour: &Behaviour) -> bool {
        match behaviour {
            Behaviour::RunForHelp { .. } => self.alarm.is_some(),
            Behaviour::Sweep { .. } => self.sweep != 0.0,
            Behaviour::Doze { .. } => self.doze.is_some(),
            _ => true,
        }
    }

    /// The deeds of its rules and of its behaviours.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        let reactions = self.behaviour.iter().filter_map(Behaviour::reaction);
        let of_rules = self.rule.iter().flat_map(|it| &it.then);
        of_rules.chain(reactions.flat_map(|it| it.then))
    }
}
