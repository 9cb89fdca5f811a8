//! Optional creature behaviours that affect stealth: hearing, a turning gaze, dozing, and running for help.

use super::{errands::Activity, walk::Progress, Enemy};
use crate::actor::{Message, Tick};
use crate::model::{ActorId, EventKind};
use crate::world::{nearest, RaiderInfo, World};
use crate::DT;
use assets::{Behaviour, Doze};
use base::grid::{turn_toward, Vec2, TILE};
use serde::{Deserialize, Serialize};

/// A creature that runs for help has arrived when it is within this many pixels of its goal.
const ARRIVAL_RANGE: f32 = 2.0 * TILE;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Habits {
    /// Seconds since it was last wide awake.
    since_waking: f32,
    flight: Option<HelpRun>,
    has_fled: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct HelpRun {
    to: Vec2,
    raider: ActorId,
    seen_at: Vec2,
}

fn doze_period(doze: &Doze) -> f32 {
    doze.awake + doze.asleep + doze.stirring
}

impl Enemy {
    /// Keeps neighbours from falling asleep at the same time.
    pub(super) fn randomize_sleep_phase(&mut self) {
        if let Some(doze) = &self.def.doze {
            self.habits.since_waking = doze_period(doze) * self.dice.unit();
        }
    }

    /// The multiplier on its senses, from 0 when asleep to 1 when awake.
    pub fn wakefulness(&self) -> f32 {
        match (&self.def.doze, self.habits.since_waking) {
            (Some(doze), since) if since > doze.awake => {
                ((since - doze.awake - doze.asleep) / doze.stirring).clamp(0.0, 1.0)
            }
            _ => 1.0,
        }
    }

    pub(super) fn is_calm_at_its_post(&self) -> bool {
        matches!(self.errand, Activity::Post) && self.alert() == 0.0
    }

    /// Advances sleep and the turning gaze. They go on while the creature is stunned, so they are not part of its turn.
    pub(super) fn update_idle_habits(&mut self) {
        let is_calm = self.alert() == 0.0 && !matches!(self.errand, Activity::Investigate { .. });
        if let Some(doze) = &self.def.doze {
            let may_doze = is_calm
                && !self.is_wary()
                && self.is_free_for(|it| matches!(it, Behaviour::Doze { .. }));
            let since = &mut self.habits.since_waking;
            *since = if may_doze {
                (*since + DT) % doze_period(doze)
            } else {
                0.0
            };
        }
        if self.def.sweep != 0.0
            && self.is_calm_at_its_post()
            && self.is_free_for(|it| matches!(it, Behaviour::Sweep { .. }))
        {
            let (rate, facing) = (self.def.sweep, self.body.facing);
            self.body.facing =
                turn_toward(facing, facing + rate.signum(), rate.abs().to_radians() * DT);
        }
    }

    /// How far it hears steps now.
    pub fn earshot(&self) -> Option<f32> {
        let ears = self.def.hearing.as_ref()?;
        Some(if self.alert() > 0.0 {
            ears.roused
        } else {
            ears.radius * self.wakefulness()
        })
    }

    pub(super) fn hears(&self, raider: &RaiderInfo, world: &World) -> bool {
        let Some((ears, earshot)) = self.def.hearing.as_ref().zip(self.earshot()) else {
            return false;
        };
        let is_silent = raider.body.velocity == Vec2::ZERO
            || raider.is_lurking
            || raider.thicket.is_some()
            || raider.is_sheltered
            || world.invulnerability(raider) > 0.0;
        let reach = match is_silent {
            false => earshot,
            true if self.alert() > 0.0 => ears.close,
            true => return false,
        };
        world.is_in_view(self.body.at, reach, raider.body.at)
    }

    /// Starts a run for help. Returns whether it found a creature to run to.
    pub(super) fn start_help_run(&mut self, quarry: &RaiderInfo, world: &World) -> bool {
        let Some(alarm) = self.def.alarm.as_ref().filter(|_| !self.habits.has_fled) else {
            return false;
        };
        if !self.is_free_for(|it| matches!(it, Behaviour::RunForHelp { .. })) {
            return false;
        }
        let (at, call) = (self.body.at, world.config().mob.call_radius);
        let helpers =
            world.board.creatures.iter().filter(|it| {
                it.alert == 0.0 && !it.is_stationary && it.body.at.distance(at) > call
            });
        let is_outside_lairs = |place: &Vec2| {
            !world
                .board
                .bosses
                .iter()
                .flat_map(|it| it.lair)
                .any(|lair| lair.contains(*place))
        };
        let to = nearest(
            helpers.map(|it| it.body.at).filter(is_outside_lairs),
            at,
            alarm.range,
            |it| *it,
        );
        self.habits.flight = to.map(|to| HelpRun {
            to,
            raider: quarry.body.id,
            seen_at: quarry.body.at,
        });
        self.habits.has_fled = to.is_some();
        to.is_some()
    }

    pub fn is_running_for_help(&self) -> bool {
        self.habits.flight.is_some()
    }

    /// This tick's step while it runs for help. On arrival it alerts the creatures there and returns `None`.
    pub(super) fn run_for_help(&mut self, tick: &mut Tick) -> Option<Vec2> {
        let (world, flight) = (tick.world, self.habits.flight?);
        let progress = self.walk_to(
            flight.to,
            self.speed(world),
            world.config().combat.turn_melee,
            world,
        );
        if let (Progress::Step(step), false) = (
            progress,
            world.is_in_view(self.body.at, ARRIVAL_RANGE, flight.to),
        ) {
            return Some(step);
        }
        self.habits.flight = None;
        let (at, radius) = (self.body.at, self.def.alarm.as_ref()?.radius);
        tick.report(at, EventKind::Alarmed);
        self.finish_report(tick);
        for mate in world
            .board
            .creatures
            .iter()
            .filter(|it| it.body.id != self.body.id && it.body.at.distance(at) <= radius)
        {
            tick.tell(mate.body.id, Message::Alarm(flight.raider, flight.seen_at));
        }
        None
    }
}
