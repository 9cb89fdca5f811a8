//! Snapshots: a raid's whole state between two ticks. Each script is stored with its derived `serde` form.

use crate::model::{ActorId, Intent};
use crate::scripts::{Pickup, Raider, WaveMob};
use crate::setup::{require, to_data, Checksummed, InvalidSetup, RaidSetup, Seat};
use crate::{actor::Actor, director::Clock, world::World};
use assets::Assets;
use base::chance::{Digest, Seed};
use base::{grid::Grid, FloorNumber};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use serde_json::Value;
use std::any::Any;
use warren::Warren;

/// Identifies one generated floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorKey {
    pub floor: FloorNumber,
    pub seed: Seed,
    pub digest: Digest,
}

impl FloorKey {
    pub fn of(warren: &Warren) -> Self {
        Self {
            floor: warren.floor,
            seed: warren.seed,
            digest: warren.digest(),
        }
    }
}

/// All that the rules can change.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub clock: Clock,
    pub next_id: ActorId,
    /// Presses wait here during a hit-stop.
    pub intents: [Intent; Seat::ALL.len()],
    pub grid: Grid,
    /// In order of id.
    pub actors: Vec<Box<dyn Actor>>,
}

impl State {
    /// With no actors yet.
    pub fn empty(ticks: u32, world: &World) -> Self {
        Self {
            clock: Clock {
                ticks,
                ..Default::default()
            },
            next_id: ActorId::HOST,
            intents: Default::default(),
            grid: world.grid.clone(),
            actors: Vec::new(),
        }
    }

    /// Gives `actor` the next id. `None` leaves that id unused.
    pub fn add(&mut self, actor: Option<Box<dyn Actor>>, world: &World) {
        if let Some(mut actor) = actor {
            actor.set_id(self.next_id);
            actor.on_spawn(world);
            self.actors.push(actor);
        }
        self.next_id.0 += 1;
    }

    /// Clears the raiders' damage statistics, which depend on display names. No rule reads them.
    pub fn without_names(mut self) -> Self {
        for raider in self.all_mut::<Raider>() {
            raider.killer.clear();
            raider.tally.damage.clear();
            // This sum's rounding depends on the order of the names.
            raider.tally.damage_before_chamber = None;
        }
        self
    }

    pub fn all<A: Actor>(&self) -> impl Iterator<Item = &A> {
        self.actors
            .iter()
            .filter_map(|actor| (&**actor as &dyn Any).downcast_ref())
    }

    pub fn all_mut<A: Any>(&mut self) -> impl Iterator<Item = &mut A> {
        let actors = self.actors.iter_mut();
        actors.filter_map(|actor| (&mut **actor as &mut dyn Any).downcast_mut())
    }
}

/// A state, with the floor and the tuning that it was saved under.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub floor: FloorKey,
    /// If the raid resumes under any other tuning, its actors are retuned.
    pub tuning: Digest,
    pub state: State,
}

impl RaidSetup {
    /// Makes it resume from `state`.
    pub(crate) fn set_state(&mut self, state: State, assets: &Assets) {
        self.snapshot = Some(Checksummed::new(&Snapshot {
            floor: FloorKey::of(&self.warren),
            tuning: tuning_digest(assets, self),
            state,
        }));
    }

    /// `None` for a raid that has not begun.
    pub(crate) fn open_snapshot(&self) -> Result<Option<Snapshot>, InvalidSetup> {
        let Some(sealed) = &self.snapshot else {
            return Ok(None);
        };
        let snapshot: Snapshot = sealed.open()?;
        require(
            snapshot.floor == FloorKey::of(&self.warren),
            "it was saved on another floor",
        )?;
        let seats = snapshot.state.all::<Raider>().map(|raider| raider.seat);
        require(
            seats.eq(self.party().map(|(seat, _)| seat)),
            "it was saved with another party",
        )?;
        Ok(Some(snapshot))
    }

    pub(crate) fn extras(&self) -> Result<Vec<Box<dyn Actor>>, InvalidSetup> {
        self.extras
            .as_ref()
            .map_or(Ok(Vec::new()), Checksummed::open)
    }

    /// Renumbers the floor after the ladder has changed. The map and the saved state are kept.
    pub fn set_floor_number(&mut self, number: FloorNumber) {
        let snapshot = self.open_snapshot();
        self.warren.floor = number;
        if let Ok(Some(mut snapshot)) = snapshot {
            snapshot.floor = FloorKey::of(&self.warren);
            self.snapshot = Some(Checksummed::new(&snapshot));
        }
    }

    /// The ticks that were played before it was suspended.
    pub fn saved_ticks(&self) -> u32 {
        let clock = self.saved_part("/state/clock");
        let clock = clock.and_then(|it| Clock::deserialize(it).ok());
        clock.map_or(0, |it| it.ticks)
    }

    /// The host's raider as it was suspended.
    pub fn saved_host(&self) -> Option<Raider> {
        self.saved().next()
    }

    pub fn saved_pickups(&self) -> impl Iterator<Item = Pickup> + '_ {
        self.saved()
    }

    pub fn saved_wave_mobs(&self) -> impl Iterator<Item = WaveMob> + '_ {
        self.saved()
    }

    /// Reads only the actors of one type, which is quick enough for a menu to do in every frame.
    fn saved<A: Actor + Default + DeserializeOwned>(&self) -> impl Iterator<Item = A> + '_ {
        let name = A::default().kind().saved_name;
        let actors = self.saved_part("/state/actors").and_then(Value::as_array);
        let of_type = actors.into_iter().flatten().filter(move |it| it[0] == name);
        of_type.filter_map(|it| A::deserialize(&it[1]).ok())
    }

    fn saved_part(&self, pointer: &str) -> Option<&Value> {
        self.snapshot.as_ref()?.contents.pointer(pointer)
    }
}

/// A digest of the assets and settings that actors take their stats from.
pub(crate) fn tuning_digest(assets: &Assets, setup: &RaidSetup) -> Digest {
    let Assets {
        config,
        enemies,
        waves,
        biomes,
        floors,
        gear,
        boons,
        abilities,
        statuses,
        props,
        hazards,
        affixes,
        curses,
        attacks,
        ..
    } = assets;
    Digest::of_tuning(to_data(&(
        config,
        enemies,
        waves,
        biomes,
        floors,
        gear,
        (
            boons, abilities, statuses, props, hazards, affixes, curses, attacks,
        ),
        assets.difficulty_with_oaths(&setup.difficulty, &setup.oaths),
        Vec::from_iter(setup.party()),
    )))
}
