//! Evidence and reports: how a creature finds that a raider has been here, turns wary, and tells the alarm.
//!
//! Its tests are the scenarios in `tests/scenarios/stealth`.

use super::{errands::Activity, Enemy};
use crate::actor::{Message, Tick};
use crate::model::{ActorId, Blow, Body, EventKind, Faction, Timer, MAX_OVERLOOKED};
use crate::scripts::Report;
use crate::world::{nearest, ClueInfo, World};
use assets::{Clue, Notice};
use base::grid::Vec2;
use serde::{Deserialize, Serialize};

/// Seconds between looks for evidence, which keeps a tick cheap.
const LOOK_INTERVAL: f32 = 0.1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Vigilance {
    pub is_wary: bool,
    wounds: Wounds,
    /// The evidence that it has found, oldest first.
    known: Vec<(ActorId, Clue)>,
    /// The evidence that it is walking to.
    pub lead: Option<(Clue, Vec2)>,
    next_look: Timer,
    /// What it is reporting, and the time that this still takes.
    report: Option<(Report, Timer)>,
}

/// What has hurt a creature. One that only hazards have hurt or killed is no evidence of a raider.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Wounds {
    #[default]
    None,
    Accidental,
    Inflicted,
}

/// What a creature has noticed, as the player is shown it.
#[derive(Clone, Copy, Debug)]
pub struct Suspicion {
    pub what: Notice,
    pub at: Vec2,
    /// The share of its report that is done, while it is reporting.
    pub reported: Option<f32>,
}

impl Enemy {
    pub fn is_wary(&self) -> bool {
        self.vigilance.is_wary
    }

    pub(super) fn note_wound(&mut self, blow: &Blow) {
        let wound = if blow.side == Faction::Hazards {
            Wounds::Accidental
        } else {
            Wounds::Inflicted
        };
        self.vigilance.wounds = self.vigilance.wounds.max(wound);
    }

    /// Itself as evidence, unless it has had an accident.
    pub(super) fn as_a_clue(&self, clue: Clue) -> Option<ClueInfo> {
        let Body {
            id, at, since_hit, ..
        } = self.body;
        (self.vigilance.wounds != Wounds::Accidental).then_some(ClueInfo {
            id,
            at,
            clue,
            age: Some(since_hit),
        })
    }

    pub(crate) fn suspicion(&self, world: &World) -> Option<Suspicion> {
        let reporting = self
            .vigilance
            .report
            .map(|(Report { what, at, .. }, left)| Suspicion {
                what,
                at,
                reported: Some(1.0 - left.0 / world.config().alarm.report_time),
            });
        let inspecting = self.vigilance.lead.map(|(clue, at)| Suspicion {
            what: clue.notice(),
            at,
            reported: None,
        });
        reporting.or(inspecting).filter(|_| self.body.is_alive())
    }

    /// A boss and what it summons neither report nor count toward a grade, since that fight cannot be avoided.
    pub(super) fn is_a_guard(&self) -> bool {
        self.boss.is_none() && !self.is_summoned
    }

    /// Whether a bush or shadow keeps it from seeing a body or a hurt friend at this point.
    pub(super) fn overlooks_a_body_at(&self, at: Vec2, world: &World) -> bool {
        at.distance(self.body.at) > world.config().evidence.close
            && (!self.def.sees_into_bushes && world.is_in_a_bush(at)
                || !self.def.sees_in_shadow && world.is_in_shadow(at))
    }

    fn find_clue(&self, world: &World) -> Option<ClueInfo> {
        let (board, cone) = (&world.board, self.calm_view(world));
        let seen = board.clues.iter().copied().filter(|it| {
            it.id != self.body.id
                && cone.covers(&world.grid, it.at)
                && world.config().evidence.clues.contains(&it.clue)
                && !self.vigilance.known.contains(&(it.id, it.clue))
                && board.smoke_between(cone.at, it.at).is_none()
                && (it.clue == Clue::Lamp || !self.overlooks_a_body_at(it.at, world))
        });
        nearest(seen, cone.at, f32::INFINITY, |it| it.at)
    }

    /// Turns wary and begins a report, if the config counts this as evidence.
    pub(super) fn note_evidence(&mut self, what: Notice, about: ActorId, at: Vec2, world: &World) {
        let Some(&clue) = world
            .config()
            .evidence
            .clues
            .iter()
            .find(|it| it.notice() == what)
        else {
            return;
        };
        let known = &mut self.vigilance.known;
        if !known.contains(&(about, clue)) {
            known.drain(..(known.len() + 1).saturating_sub(MAX_OVERLOOKED));
            known.push((about, clue));
            self.vigilance.is_wary = true;
            self.begin_report(Report { what, about, at }, world);
        }
    }

    /// The `inspect` behaviour. Returns this tick's step, or `None` while it has no evidence to go to.
    pub(super) fn inspect(&mut self, tick: &mut Tick) -> Option<Vec2> {
        let world = tick.world;
        if self.vigilance.next_look.tick()
            && !world.board.clues.is_empty()
            && self.is_a_guard()
            && !self.has_eyes()
        {
            self.vigilance.next_look = Timer(LOOK_INTERVAL);
            if let Some(found) = self.find_clue(world) {
                self.react_to(found, tick);
                return Some(Vec2::ZERO);
            }
        }
        self.vigilance.lead?;
        let step = self.run_activity(tick);
        if !matches!(self.errand, Activity::Investigate { .. }) {
            self.vigilance.lead = None;
            self.look_around(world);
            tick.report(self.body.at, EventKind::Searching);
        }
        Some(step)
    }

    /// It runs to a blow that it has seen land, and walks to anything older.
    fn react_to(&mut self, ClueInfo { id, at, clue, age }: ClueInfo, tick: &mut Tick) {
        let (world, what) = (tick.world, clue.notice());
        tick.report(at, EventKind::Found { what });
        self.note_evidence(what, id, at, world);
        if age.is_some_and(|it| it <= world.config().evidence.fresh_time) {
            self.hunt_at(at, world);
            tick.report(self.body.at, EventKind::Searching);
        } else {
            self.vigilance.lead = Some((clue, at));
            self.errand = Activity::Investigate {
                sound: at,
                left: Timer(world.config().mob.investigate_time),
            };
            tick.report(self.body.at, EventKind::Investigating);
        }
    }

    /// Searches at a place for whichever raider is nearest to it. The creature has not seen them, so they are not hunted.
    pub(crate) fn hunt_at(&mut self, at: Vec2, world: &World) {
        let rules = &world.config().stealth;
        self.vigilance.is_wary = true;
        if let Some(raider) = nearest(&world.board.raiders, at, f32::INFINITY, |it| it.body.at) {
            self.hunt(
                raider.body.id,
                at,
                rules.chase_floor.max(rules.searching_from),
            );
        }
    }

    /// A sighting, or evidence that counts for more, takes the place of the pending one, and keeps its progress.
    pub(super) fn begin_report(&mut self, report: Report, world: &World) {
        if world.board.alarm.is_some() && self.is_a_guard() {
            let rules = &world.config().alarm;
            let (pending, _) = self
                .vigilance
                .report
                .get_or_insert((report, Timer(rules.report_time)));
            if report.what == Notice::Raider
                || pending.what != Notice::Raider
                    && rules.points_for(report.what) > rules.points_for(pending.what)
            {
                *pending = report;
            }
        }
    }

    /// A creature that runs for help reports when it arrives.
    pub(super) fn advance_report(&mut self, tick: &mut Tick) {
        if !self.is_running_for_help()
            && self.vigilance.report.as_mut().is_some_and(|it| it.1.tick())
        {
            self.finish_report(tick);
        }
    }

    pub(super) fn finish_report(&mut self, tick: &mut Tick) {
        if let Some(((report, _), alarm)) = self.vigilance.report.take().zip(tick.world.board.alarm)
        {
            self.vigilance.is_wary = true;
            tick.tell(alarm.id, Message::Report(report));
        }
    }
}
