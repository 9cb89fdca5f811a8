//! A bot that plays through the same [`Intent`] as a person, and knows only what a person could.
//!
//! A few times a second it takes an [`Observation`], picks a task, and finds a path there over explored
//! tiles. `footwork` then steers each step around vision cones, melee attackers and shots. If the bot has
//! a skill level, [`HumanLimits`] adds human reaction time and errors.

mod aim;
mod camp;
mod dangers;
mod doors;
mod footwork;
mod fort;
mod hazards;
mod lair;
mod lazy;
mod limits;
mod map;
mod observation;
mod party;
mod planner;
mod powers;
mod sighting;
mod sneaking;
mod watcher;

pub use camp::{choose_floor, prepare_at_camp};

use assets::{choice, SkillDef};
use base::chance::{Dice, Stream};
use base::grid::{heading, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

use limits::{ticks_in, HumanLimits};
use observation::Observation;
use planner::Planner;
use shadow_raiders::{Intent, Raid, Seat};
use sighting::Sighting;
use std::sync::Arc;
use warren::Warren;

const TICKS_PER_OBSERVATION: u32 = 4;
/// After trying to move for this many ticks without progress, the bot steps in a random direction.
const STUCK_TICKS: u32 = 90;
const SIDESTEP_TICKS: u32 = 24;

choice! {
    /// How the bot plays.
    pub enum Policy {
        Sneak = "sneak",
        Brawl = "brawl",
        Rush = "rush",
        Ghost = "ghost",
        Idle = "idle",
        Circle = "circle",
    }
}

/// Changes to how a policy plays the hold-out, for comparing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variation {
    /// It picks its fittings without looking at the line-up.
    pub fits_at_random: bool,
    /// From the pad: where `Idle` stands, or a point that `Circle` passes.
    pub place: Option<Vec2>,
}

impl Policy {
    /// The policy that it follows until the hold-out. The lazy ones sneak.
    fn in_the_warren(self) -> Self {
        match self {
            Self::Idle | Self::Circle => Self::Sneak,
            other => other,
        }
    }

    /// Whether it tries to stay unseen. `Sneak` stabs whom it can, and `Ghost` only who blocks its way.
    fn is_stealthy(self) -> bool {
        matches!(self, Self::Sneak | Self::Ghost)
    }
}

impl std::str::FromStr for Policy {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let known = Self::ALL
            .iter()
            .find(|policy| policy.to_string().eq_ignore_ascii_case(word.trim()));
        known.copied().ok_or_else(|| {
            format!(
                "`{word}` is not a policy; allowed: {}",
                Self::WORDS.join(", ")
            )
        })
    }
}

pub struct Bot {
    seat: Seat,
    policy: Policy,
    variation: Variation,
    planner: Planner,
    limits: Option<HumanLimits>,
    dice: Dice,
    scouted: watcher::Scouted,
    held: Intent,
    ticks: u32,
    /// The position and tick at which the bot last made progress.
    progress: (Vec2, u32),
    sidestep_until: u32,
}

impl Bot {
    /// A bot in the host's seat for one raid on `warren`. The warren's seed also seeds the bot's random choices.
    pub fn new(policy: Policy, warren: &Warren) -> Self {
        Self::in_seat(Seat::Host, policy, warren)
    }

    pub fn in_seat(seat: Seat, policy: Policy, warren: &Warren) -> Self {
        Self {
            seat,
            policy,
            variation: Variation::default(),
            planner: Planner::new(policy.in_the_warren()),
            limits: None,
            scouted: Default::default(),
            dice: Dice::new(
                warren.seed,
                warren.floor,
                if seat == Seat::Host {
                    Stream::Bot
                } else {
                    Stream::Ally(seat as u32)
                },
            ),
            held: Intent::default(),
            ticks: 0,
            progress: (warren.spawn, 0),
            sidestep_until: 0,
        }
    }

    /// Limits the bot to a skill level. `None` means perfect play.
    pub fn with_skill(self, skill: Option<Arc<SkillDef>>) -> Self {
        Self {
            limits: skill.map(HumanLimits::new),
            ..self
        }
    }

    pub fn with_variation(mut self, variation: Variation) -> Self {
        self.planner.fits_at_random = variation.fits_at_random;
        Self { variation, ..self }
    }

    /// The bot's intent for the next tick.
    pub fn intent(&mut self, raid: &Raid) -> Intent {
        self.ticks += 1;
        let Some(raid) = &raid.seen_by(self.seat) else {
            return Intent::default();
        };
        if !raid.viewer().body.is_alive() && raid.viewer().is_in_the_raid() {
            return party::crawl(raid);
        }
        let lazily = match self.policy {
            Policy::Idle => lazy::idle(raid, self.variation.place),
            Policy::Circle => lazy::circle(raid, self.variation.place),
            _ => None,
        };
        if let Some(intent) = lazily {
            return intent;
        }
        let (policy, mut period) = (self.policy.in_the_warren(), TICKS_PER_OBSERVATION);
        if let Some(limits) = &mut self.limits {
            limits.observe(raid, self.ticks, &mut self.scouted);
            period = ticks_in(limits.skill.decision_time).max(1);
        }
        if !(self.ticks - 1).is_multiple_of(period) || self.ticks < self.sidestep_until {
            return self.held;
        }
        let seen = match &mut self.limits {
            Some(limits) => limits.recall(raid, self.ticks, &mut self.dice),
            None => Sighting::take(raid, |_| true, &mut self.scouted),
        };
        let known = Observation::new(raid, seen);
        let aim = self.planner.aim(&known, self.ticks);
        let mut intent = footwork::step(&known, &aim, policy, self.held.steer);
        if self.is_stuck(&known, intent.steer) {
            intent.steer = heading(self.dice.angle());
            self.sidestep_until = self.ticks + SIDESTEP_TICKS;
        }

        let (raider, heal) = (known.raider, known.config.player.potion_heal);
        let reaction = self.limits.as_ref().map_or(0.0, |it| it.skill.reaction);
        let is_safe_to_drink =
            raider.body.since_hit > reaction.max(known.config.player.potion_swig / 2.0);
        intent.salve = raider.body.health() < (1.0 - heal).min(0.5) && is_safe_to_drink;
        intent.spikes = known.seen.is_time_up;
        intent.build = aim.builds;
        intent.fit = aim.fits;
        intent.tap = aim
            .asks
            .filter(|_| known.config.stealth.bow_waits && raider.target.is_none());
        intent.pick = powers::pick(&known, policy, raid.assets(), &mut self.dice);
        intent.ability = powers::aim(&known, policy, raid.assets());
        if let Some(limits) = &mut self.limits {
            intent = limits.add_input_error(intent, self.ticks, &mut self.dice);
        }
        self.held = intent.held();
        intent
    }

    fn is_stuck(&mut self, known: &Observation, steer: Vec2) -> bool {
        let at = known.raider.body.at;
        let is_stuck = self.ticks - self.progress.1 > STUCK_TICKS;
        if is_stuck
            || steer == Vec2::ZERO
            || known.is_fighting()
            || at.distance(self.progress.0) > known.raider.body.radius
        {
            self.progress = (at, self.ticks);
        }
        is_stuck
    }
}
