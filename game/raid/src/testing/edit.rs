//! Changes a raid between two ticks, to set up a test.

use crate::model::{Item, Phase};
use crate::scripts::{Building, Corruption, Finale, Infantry, Pickup, Raider, WaveMob};
use crate::setup::{RaidSetup, SlotId};
use crate::{actor::some_actor, reader::Raid, snapshot::State, world::World, DT};
use base::grid::Vec2;
use std::any::Any;
use warren::{Side, Warren};

/// A copy of a raid's state. Positions are world pixels.
pub struct RaidEdit<'a> {
    world: &'a World,
    state: State,
}

impl<'a> RaidEdit<'a> {
    /// Applies `change` to a copy of `raid`, and returns the setup that resumes from the result.
    pub fn apply(raid: &Raid<'a>, change: impl FnOnce(&mut Self)) -> RaidSetup {
        let (world, state) = (&raid.run.world, raid.state());
        let (mut edit, mut setup) = (Self { world, state }, raid.suspend());
        change(&mut edit);
        setup.set_state(edit.state, raid.assets());
        setup
    }

    pub fn warren(&self) -> &'a Warren {
        &self.world.setup.warren
    }

    /// Every script of one type.
    pub fn all<A: Any>(&mut self) -> impl Iterator<Item = &mut A> {
        self.state.all_mut()
    }

    pub fn raider(&mut self) -> &mut Raider {
        self.all().next().expect("every raid has a host")
    }

    pub fn move_raider_to_pad(&mut self) {
        self.raider().body.at = self.warren().chamber.expect("it has a chamber").pad;
    }

    /// Also cancels the mobs that have not spawned yet.
    pub fn set_phase(&mut self, phase: Phase) {
        for finale in self.state.all_mut::<Finale>() {
            finale.skip_to(phase, &[], self.world);
        }
    }

    pub fn set_corruption_clock(&mut self, seconds: f32) {
        for corruption in self.state.all_mut() {
            *corruption = Corruption::after((seconds / DT).round() as u32, self.world);
        }
    }

    pub fn destroy_building(&mut self, slot: u32) {
        for building in self.all::<Building>().filter(|it| it.slot == SlotId(slot)) {
            building.body.hp = 0.0;
        }
    }

    /// The mob counts as having entered by the left door.
    pub fn add_wave_mob(&mut self, def: &str, at: Vec2) {
        let (def, mut entries) = (def.into(), self.world.rung.waves.entries.iter());
        let stream = entries.find(|it| it.enemy == def).map(|it| it.stream);
        let mob = WaveMob::new(&def, at, Side::Left, stream.unwrap_or_default(), self.world);
        (self.state).add(some_actor(mob.expect("the def exists")), self.world);
    }

    pub fn add_soldier(&mut self, barracks: u32, at: Vec2) {
        let soldier = Infantry::new(SlotId(barracks), 1, at, self.world);
        self.state.add(some_actor(soldier), self.world);
    }

    pub fn add_pickup(&mut self, item: Item, at: Vec2) {
        self.state
            .add(some_actor(Pickup::on_ground(at, item)), self.world);
    }
}
