//! Where on a floor a raider spent time, was spotted and died, and a table of that for each kind of room.

use super::summary::BotRun;
use assets::{Feature, MapId, RoomId, RoomKind};
use base::grid::{Cell, Vec2};
use base::{chance::Seed, FloorNumber};
use serde::Serialize;
use shadow_raiders::{DT, TICKS_PER_SECOND};
use std::collections::BTreeMap;
use std::fmt;
use warren::Warren;

/// A part of a floor, named so that it can be compared between floors.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Drawn(RoomId),
    Map(MapId),
    Generated(RoomKind),
    Lair,
    Spawn,
    Chamber,
    /// Anywhere between rooms.
    Passage,
}

impl Place {
    pub fn of(at: Vec2, warren: &Warren) -> Self {
        let cell = Cell::at(at);
        let Some(index) = warren.rooms.iter().position(|it| it.rect.has(cell)) else {
            return match warren.chamber {
                Some(chamber) if chamber.arena().has(cell) => Self::Chamber,
                _ if warren.spawn_room.has(cell) => Self::Spawn,
                _ => Self::Passage,
            };
        };
        match (
            warren.templates.get(&index),
            &warren.map,
            &warren.rooms[index],
        ) {
            (Some(id), ..) => Self::Drawn(id.clone()),
            (_, Some(id), _) => Self::Map(id.clone()),
            (.., room) if room.feature == Some(Feature::Lair) => Self::Lair,
            (.., room) => Self::Generated(room.kind),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Drawn(id) => id.fmt(f),
            Self::Map(id) => id.fmt(f),
            Self::Generated(kind) => kind.fmt(f),
            Self::Lair => f.pad("lair"),
            Self::Spawn => f.pad("spawn"),
            Self::Chamber => f.pad("chamber"),
            Self::Passage => f.pad("passage"),
        }
    }
}

impl Serialize for Place {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// Where a raider was at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub seconds: f32,
    pub at: Vec2,
}

/// One raider's way through one raid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// One for every [`Self::STEP_SECONDS`].
    pub steps: Vec<Spot>,
    pub sightings: Vec<Spot>,
    /// The last time that the raider died or went down.
    pub fall: Option<Spot>,
}

impl Trail {
    pub(super) const STEP_TICKS: u32 = TICKS_PER_SECOND / 2;
    pub const STEP_SECONDS: f32 = Self::STEP_TICKS as f32 * DT;

    /// The time and the sightings in each place that the trail passes through.
    pub(super) fn visits(&self, warren: &Warren) -> BTreeMap<Place, Visit> {
        let steps = self.steps.iter().map(|it| (it, Self::STEP_SECONDS, 0));
        let sightings = self.sightings.iter().map(|it| (it, 0.0, 1));
        let mut visits = BTreeMap::new();
        for (spot, seconds, sightings) in steps
            .chain(sightings)
            .chain(self.fall.iter().map(|it| (it, 0.0, 0)))
        {
            let visit = visits.entry(Place::of(spot.at, warren)).or_insert(Visit {
                entered: spot.seconds,
                seconds: 0.0,
                sightings: 0,
            });
            visit.seconds += seconds;
            visit.sightings += sightings;
        }
        visits
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    entered: f32,
    seconds: f32,
    sightings: u32,
}

/// A time in one of the bot's raids, which can be played again to watch it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RaidTime {
    pub floor: FloorNumber,
    pub seed: Seed,
    pub seconds: f32,
}

/// How one place treated the raids that came to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomRecord {
    pub room: Place,
    /// The raids that entered it.
    pub raids: u32,
    pub deaths: u32,
    /// The means for one of those raids.
    pub sightings: f32,
    pub seconds: f32,
    /// A death there or, if there was none, a raider's arrival.
    pub example: RaidTime,
}

impl RoomRecord {
    /// Sorted by the share of raids that died there, and then by sightings, the worst first.
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a BotRun>) -> Vec<Self> {
        let mut records = BTreeMap::new();
        for run in runs {
            for (place, visit) in &run.visits {
                let record = records.entry(place).or_insert_with(|| Self {
                    room: place.clone(),
                    raids: 0,
                    deaths: 0,
                    sightings: 0.0,
                    seconds: 0.0,
                    example: run.time(visit.entered),
                });
                record.raids += 1;
                record.sightings += visit.sightings as f32;
                record.seconds += visit.seconds;
                if let Some(death) = run.death().filter(|_| run.died_in.as_ref() == Some(place)) {
                    record.deaths += 1;
                    record.example = run.time(death.seconds);
                }
            }
        }
        let mut records = Vec::from_iter(records.into_values().map(|it| Self {
            sightings: it.sightings / it.raids as f32,
            seconds: it.seconds / it.raids as f32,
            ..it
        }));
        records.sort_by(|a, b| {
            (b.death_rate().total_cmp(&a.death_rate())).then(b.sightings.total_cmp(&a.sightings))
        });
        records
    }

    pub fn death_rate(&self) -> f32 {
        self.deaths as f32 / self.raids as f32
    }
}
