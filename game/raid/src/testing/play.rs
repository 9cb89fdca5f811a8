//! A running raid, with everything that has happened in it so far.

use super::builder::{foe, RAIDER};
use super::{edit::RaidEdit, fixtures::project};
use crate::model::{ActorId, EventKind, Intent, Phase, RaidEvent};
use crate::scripts::{Building, Enemy, Nest, Raider};
use crate::setup::{RaidSetup, SlotId};
use crate::{director::Director, lab::Rig, reader::Raid, DT};
use approx::assert_abs_diff_eq;
use assets::Assets;
use base::grid::Vec2;
use std::sync::Arc;

/// An event predicate: `is!(Spotted)`, `is!(Hit { crit: true, .. })` or `is!(Died, foe(0))`.
#[macro_export]
macro_rules! is {
    ($name:ident $({ $($fields:tt)* })? $(, $who:expr)?) => {
        |event: &$crate::RaidEvent| {
            matches!(event.what, $crate::EventKind::$name $({ $($fields)* })?)
                $(&& event.who == $who)?
        }
    };
}

#[track_caller]
pub fn about(found: f32, expected: f32, tolerance: f32) {
    assert_abs_diff_eq!(found, expected, epsilon = tolerance);
}

/// Asserts that two times differ by at most one tick.
#[track_caller]
pub fn on_time(found: f32, expected: f32) {
    about(found, expected, DT * 1.01);
}

pub struct Play {
    pub rig: Rig,
    pub events: Vec<RaidEvent>,
    /// The point that positions are measured from.
    pub origin: Vec2,
}

impl Play {
    pub fn of(rig: Rig, origin: Vec2) -> Self {
        Self {
            rig,
            events: Vec::new(),
            origin,
        }
    }

    pub fn begin(assets: Arc<Assets>, setup: RaidSetup) -> Self {
        let pad = setup.warren.chamber.map(|chamber| chamber.pad);
        let origin = pad.unwrap_or(setup.warren.spawn);
        Self::of(Rig::new(&project(), assets, setup).unwrap(), origin)
    }

    /// The raid after Save & Exit, including a round trip through JSON.
    pub fn resumed(&self) -> Self {
        self.resumed_with(|_| {})
    }

    pub fn resumed_with(&self, change: impl FnOnce(&mut RaidEdit)) -> Self {
        let saved = serde_json::to_string(&RaidEdit::apply(&self.raid(), change)).unwrap();
        let setup: RaidSetup = serde_json::from_str(&saved).unwrap();
        Self::begin(self.raid().assets().clone(), setup)
    }

    pub fn tick(&mut self, intent: Intent) {
        self.events.extend(self.rig.tick(intent).unwrap());
    }

    pub fn hold(&mut self, intent: Intent, seconds: f32) -> &mut Self {
        self.events.extend(self.rig.run(seconds, intent).unwrap());
        self
    }

    pub fn run(&mut self, seconds: f32) -> &mut Self {
        self.hold(Intent::default(), seconds)
    }

    pub fn steer(&mut self, steer: impl Into<Vec2>, seconds: f32) -> &mut Self {
        self.hold(Intent::steering(steer.into()), seconds)
    }

    /// One tick with these presses.
    pub fn press(&mut self, press: impl FnOnce(&mut Intent)) -> &mut Self {
        let mut intent = Intent::default();
        press(&mut intent);
        self.tick(intent);
        self
    }

    pub fn dash(&mut self, steer: impl Into<Vec2>) -> &mut Self {
        self.press(|intent| (intent.steer, intent.dash) = (steer.into(), true))
    }

    /// Stands still for `seconds`, and calls `look` after every tick.
    pub fn watch(&mut self, seconds: f32, mut look: impl FnMut(&Self)) {
        for _ in 0..(seconds / DT).round() as u32 {
            look(self.run(DT));
        }
    }

    /// Stands still until `holds` is true, and returns the time. Panics after a minute of game time.
    #[track_caller]
    pub fn until_so(&mut self, holds: impl Fn(&Self) -> bool) -> f32 {
        for _ in 0..3600 {
            if holds(self.run(DT)) {
                return self.now();
            }
        }
        panic!("it did not happen within a minute");
    }

    /// Stands still until the next event that matches `test`, and returns its time.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&RaidEvent) -> bool) -> f32 {
        let earlier = self.events.len();
        self.until_so(|play| play.events[earlier..].iter().any(&test))
    }

    /// Teleports the raider. Other actors see the move from the tick after next.
    pub fn put(&mut self, at: impl Into<Vec2>) -> &mut Self {
        self.raider_mut().body.at = self.origin + at.into();
        self
    }

    /// One tick, in which a blow takes all the health of a raider or a creature.
    pub fn strike_down(&mut self, victim: ActorId) -> &mut Self {
        Director::of_mut(self.rig.scene_mut())
            .unwrap()
            .strike_down(victim);
        self.run(DT)
    }

    /// Stands on the pad until the hold-out starts, and returns the time.
    pub fn call_extraction(&mut self) -> f32 {
        self.put(Vec2::ZERO).until(is!(Phase {
            phase: Phase::HoldOut { .. }
        }))
    }

    /// Moves to a slot and presses the build key. Returns the events that the slot reported.
    pub fn buy(&mut self, slot: u32) -> Vec<EventKind> {
        let id = self.building(slot).body.id;
        let at = self.building(slot).body.at - self.origin;
        self.put(at - at.normalize() * 42.0);
        let earlier = self.events.len();
        self.press(|intent| intent.build = true);
        let answers = self.events[earlier..]
            .iter()
            .filter(|event| event.who == id);
        answers.map(|event| event.what.clone()).collect()
    }

    pub fn raid(&self) -> Raid<'_> {
        self.rig.raid()
    }

    pub fn now(&self) -> f32 {
        self.raid().seconds()
    }

    pub fn raider(&self) -> &Raider {
        self.raid().host().viewer()
    }

    pub fn raider_mut(&mut self) -> &mut Raider {
        self.rig.script_mut(RAIDER).unwrap()
    }

    /// Where the raider is.
    pub fn at(&self) -> Vec2 {
        self.raider().body.at - self.origin
    }

    /// What the bow is aimed at.
    pub fn target(&self) -> Option<ActorId> {
        self.raider().target.map(|target| target.id)
    }

    #[track_caller]
    pub fn enemy(&self, index: usize) -> &Enemy {
        self.raid().actor(foe(index)).unwrap()
    }

    pub fn enemy_mut(&mut self, index: usize) -> &mut Enemy {
        self.rig.script_mut(foe(index)).unwrap()
    }

    pub fn enemy_at(&self, index: usize) -> Vec2 {
        self.enemy(index).body.at - self.origin
    }

    pub fn nest(&self) -> &Nest {
        self.raid().nests().next().unwrap()
    }

    pub fn building(&self, slot: u32) -> &Building {
        let mut all = self.raid().buildings();
        all.find(|building| building.slot == SlotId(slot)).unwrap()
    }

    pub fn times(&self, test: impl Fn(&RaidEvent) -> bool) -> Vec<f32> {
        let found = self.events.iter().filter(|event| test(event));
        found.map(RaidEvent::seconds).collect()
    }

    /// The seconds between consecutive events that match `test`.
    pub fn gaps(&self, test: impl Fn(&RaidEvent) -> bool) -> Vec<f32> {
        self.times(test)
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .collect()
    }

    pub fn count(&self, test: impl Fn(&RaidEvent) -> bool) -> usize {
        self.times(test).len()
    }

    pub fn saw(&self, test: impl Fn(&RaidEvent) -> bool) -> bool {
        self.events.iter().any(test)
    }

    /// The damage of each hit that `who` took.
    pub fn hits_on(&self, who: ActorId) -> Vec<f32> {
        let damage = |event: &RaidEvent| match event.what {
            EventKind::Hit { damage, .. } if event.who == who => Some(damage),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }
}
