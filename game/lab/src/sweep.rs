//! Generates many seeds of a floor, checks every invariant on each, and measures them.

use crate::{distribution::Distribution, progress::Progress};
use assets::{Assets, NoSuchFloor, RoomId, Rung};
use base::{chance::Seed, FloorNumber};
use rayon::prelude::*;
use std::fmt;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};
use warren::{GenerationError, Invariant, Warren, WatchMap};

/// Seeds of each floor that the command line and the editor allow in one sweep.
pub const MAX_SWEEP_SEEDS: u32 = 100_000;

/// What to sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SweepTarget {
    Floor(FloorNumber),
    /// The config's `[rooms]` with no override, as [`Assets::base_rung`] gives it.
    BaseShape,
}

impl SweepTarget {
    /// Every floor, then the base shape.
    pub fn all(assets: &Assets) -> Vec<Self> {
        let floors = assets.ladder().map(|rung| Self::Floor(rung.number));
        floors.chain([Self::BaseShape]).collect()
    }

    pub fn rung(self, assets: &Assets) -> Result<Rung<'_>, NoSuchFloor> {
        match self {
            Self::Floor(number) => assets.rung(number),
            Self::BaseShape => (assets.base_rung()).map_or(assets.rung(FloorNumber::FIRST), Ok),
        }
    }
}

impl fmt::Display for SweepTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Floor(number) => number.fmt(f),
            Self::BaseShape => f.pad("base"),
        }
    }
}

/// A number measured on every floor of a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    Route,
    Rooms,
    Enemies,
    Threat,
    Loot,
    Exposure,
    Bypassed,
}

impl Measure {
    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Route => "pixels from the spawn to the pad",
            Self::Rooms => "content rooms",
            Self::Enemies => "creatures at the start, nests included",
            Self::Threat => "their tiers added up, times the floor's danger",
            Self::Loot => "containers, each weighted by its rarity's currency multiplier", Self::Exposure => "tiles of the least-watched route on which a raider who never waits can expect to be seen",
Self::Bypassed => "rooms with creatures that another way leads past",
        }
    }

    fn of(self, warren: &Warren, assets: &Assets, rung: &Rung) -> f32 {
        match self {
            Self::Route => {
                let corners = warren.route().unwrap_or_default();
                let legs = corners.windows(2).map(|leg| leg[0].distance(leg[1]));
                legs.sum::<f32>().round()
            }
            Self::Rooms => warren.counted_rooms() as f32,
            Self::Bypassed => warren::bypassed_rooms(warren) as f32,
            Self::Exposure => {
                let watch = WatchMap::of(warren, assets);
                let route = watch.least_watched_route().unwrap_or_default();
                (100.0 * watch.exposure(&route)).round() / 100.0
            }
            Self::Enemies => warren.enemies.len() as f32,
            Self::Threat => {
                let defs = (warren.enemies.iter()).filter_map(|it| assets.enemies.get(&it.def));
                defs.map(|def| def.tier).sum::<u32>() as f32 * rung.danger
            }
            Self::Loot => (warren.containers.iter()).fold(0.0, |sum, it| {
                sum + assets.config.loot.cur_mult.of(it.rarity)
            }),
        }
    }
}

/// One seed of one floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub seed: Seed,
    pub broken: Vec<Invariant>,
    /// Attempts that the generator threw away.
    pub rerolls: u32,
    /// The drawn rooms on this floor.
    pub templates: Vec<RoomId>,
    values: Vec<f32>,
}

impl Sample {
    pub fn value(&self, measure: Measure) -> f32 {
        self.values[measure as usize]
    }

    fn take(assets: &Assets, rung: &Rung, seed: Seed) -> Result<Self, GenerationError> {
        let warren = warren::generate(assets, rung, seed)?;
        let invariants = Invariant::iter();
        Ok(Self {
            seed,
            broken: invariants.filter(|it| !it.holds(&warren, assets)).collect(),
            rerolls: warren.rerolls,
            templates: warren.templates.values().cloned().collect(),
            values: Measure::iter()
                .map(|measure| measure.of(&warren, assets, rung))
                .collect(),
        })
    }
}

/// Every seed of one subject, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct FloorSweep {
    pub subject: SweepTarget,
    pub samples: Vec<Sample>,
    /// Seeds that gave no floor at all.
    pub unbuilt: Vec<(Seed, GenerationError)>,
}

impl FloorSweep {
    /// Seeds that gave no floor, or one that breaks an invariant.
    pub fn failures(&self) -> usize {
        let broken = self.samples.iter().filter(|it| !it.broken.is_empty());
        self.unbuilt.len() + broken.count()
    }

    pub fn seeds_breaking(&self, invariant: Invariant) -> impl Iterator<Item = Seed> + '_ {
        let samples = self.samples.iter();
        samples.filter_map(move |it| it.broken.contains(&invariant).then_some(it.seed))
    }

    /// The fraction of the seeds whose floor contains `room`.
    pub fn share_with(&self, room: &RoomId) -> f32 {
        self.samples
            .iter()
            .filter(|it| it.templates.contains(room))
            .count() as f32
            / self.samples.len().max(1) as f32
    }

    pub fn distribution(&self, measure: Measure) -> Distribution {
        Distribution::of(self.samples.iter().map(|it| it.value(measure)))
    }
}

/// The drawn rooms that appeared on no floor. `None` unless the sweep covered at least 100 seeds of every floor.
pub fn missing_rooms<'a>(assets: &'a Assets, sweeps: &[FloorSweep]) -> Option<Vec<&'a RoomId>> {
    const ENOUGH_SEEDS: usize = 100;
    let is_swept = |floor| {
        sweeps
            .iter()
            .any(|it| it.subject == SweepTarget::Floor(floor) && it.samples.len() >= ENOUGH_SEEDS)
    };
    let floors = || {
        sweeps
            .iter()
            .filter(|it| it.subject != SweepTarget::BaseShape)
    };
    let missing = assets
        .rooms
        .keys()
        .filter(|id| floors().all(|it| it.share_with(id) == 0.0));
    assets
        .ladder()
        .all(|it| is_swept(it.number))
        .then(|| missing.collect())
}

/// Sweeps seeds 0 up to `seeds` of each subject, on all cores.
/// A cancelled sweep returns the subjects that it had finished.
pub fn sweep(
    assets: &Assets,
    subjects: &[SweepTarget],
    seeds: u32,
    progress: &Progress,
) -> Result<Vec<FloorSweep>, NoSuchFloor> {
    progress.begin(subjects.len() as u64 * u64::from(seeds));
    let mut sweeps = Vec::new();
    for &subject in subjects {
        let rung = subject.rung(assets)?;
        let sample = |number: u32| {
            let seed = Seed(number.into());
            (!progress.is_cancelled()).then(|| {
                let sample = Sample::take(assets, &rung, seed);
                progress.advance();
                sample.map_err(|error| (seed, error))
            })
        };
        let results: Option<Vec<_>> = (0..seeds).into_par_iter().map(sample).collect();
        let Some(results) = results else { break };
        let unbuilt = results.iter().filter_map(|it| it.as_ref().err().cloned());
        sweeps.push(FloorSweep {
            subject,
            unbuilt: unbuilt.collect(),
            samples: results.into_iter().flatten().collect(),
        });
    }
    Ok(sweeps)
}
