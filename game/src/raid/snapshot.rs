//! A raid between two ticks, as one value. Each script's part is whatever it derives for `serde`.

use super::actor::Actor;
use super::director::Clock;
use super::setup::vet::require;
use super::{ActorId, Misfit, RaidSetup, Raider, Seat};
use crate::assets::{Assets, FloorNumber};
use crate::chance::{Digest, Seed};
use crate::grid::Grid;
use crate::input::Intent;
use crate::warren::Warren;
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use serde_json::Value;
use std::any::Any;

/// Names one floor exactly.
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
pub(super) struct State {
    pub clock: Clock,
    pub next_id: ActorId,
    /// Presses wait here during a hit-stop.
    pub intents: [Intent; Seat::ALL.len()],
    pub grid: Grid,
    /// In order of id.
    pub actors: Vec<Box<dyn Actor>>,
}

impl State {
    /// A raider's account of what hurt them goes by names, and no rule reads it.
    pub fn without_names(mut self) -> Self {
        let actors = self.actors.iter_mut();
        for raider in actors.filter_map(|it| (&mut **it as &mut dyn Any).downcast_mut::<Raider>()) {
            raider.killer.clear();
            raider.tally.damage.clear();
            // It is summed in the order of the names.
            raider.tally.damage_before_chamber = None;
        }
        self
    }

    pub fn all<A: Actor>(&self) -> impl Iterator<Item = &A> {
        self.actors
            .iter()
            .filter_map(|actor| (&**actor as &dyn Any).downcast_ref())
    }
}

/// A state, and what it is the state of.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub floor: FloorKey,
    /// If the raid resumes under any other tuning, its actors are retuned.
    pub tuning: Digest,
    pub state: State,
}

impl Snapshot {
    pub fn fitting(self, setup: &RaidSetup) -> Result<Self, Misfit> {
        require(
            self.floor == FloorKey::of(&setup.warren),
            "it was saved on another floor",
        )?;
        let seats = self.state.all::<Raider>().map(|raider| raider.seat);
        require(
            seats.eq(setup.party().map(|(seat, _)| seat)),
            "it was saved with another party",
        )?;
        Ok(self)
    }
}

/// Tells whether anything that actors take their figures from has changed.
pub(super) fn tuning_digest(assets: &Assets, setup: &RaidSetup) -> Digest {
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
        assets.terms(&setup.difficulty, &setup.oaths),
        Vec::from_iter(setup.party()),
    )))
}

/// Scripts' state as plain data, with a digest of it. The seal shows up any damage, so that no
/// script has to doubt its own fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sealed {
    contents: Value,
    seal: Digest,
}

impl Sealed {
    pub fn new(contents: &impl Serialize) -> Self {
        let contents = to_data(contents);
        Self {
            seal: Digest::of(&contents),
            contents,
        }
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, Misfit> {
        require(
            self.seal == Digest::of(&self.contents),
            "it was changed after it was saved",
        )?;
        T::deserialize(&self.contents)
            .map_err(|_| Misfit("it holds an actor that this release cannot read"))
    }
}

/// By way of text, since `to_value` widens each `f32` to twice the digits.
pub(super) fn to_data(value: &impl Serialize) -> Value {
    serde_json::to_vec(value)
        .and_then(|text| serde_json::from_slice(&text))
        .expect("rule state has only plain keys")
}

/// For `#[serde(with)]` on a number that may be infinite, which JSON writes as `null`.
pub(super) mod endless {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &f32, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f32(*number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
        Ok(Option::deserialize(from)?.unwrap_or(f32::INFINITY))
    }
}
