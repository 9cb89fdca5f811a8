//! A snapshot that travels to another machine. Its checksum proves nothing there, so it is checked value by value.

use crate::setup::{require, Checksummed, InvalidSetup, RaidSetup, MAX_OF_A_KIND, MAX_THINGS};
use crate::snapshot::Snapshot;
use crate::{model::MAX_RANGE, scripts::Raider};
use serde_json::Value;

/// The work of a tick and of a frame grows with distances, speeds and times. Real ones lie well below this.
const MAX_MEASURE: f64 = 2.0 * MAX_RANGE as f64;
/// Health and damage cost no work, and need only stay finite when they are added up.
const MAX_AMOUNT: f64 = 1e12;
/// Leaves more ids than a raid can use.
const MAX_NEXT_ID: u32 = u32::MAX / 2;
const AMOUNTS: [&str; 6] = [
    "hp",
    "max_hp",
    "damage",
    "damage_before_chamber",
    "dealt",
    "score",
];
/// These hold copies of tuning, whose whole numbers count shots and births.
const TUNING: [&str; 3] = ["weapon", "settings", "tricks"];

impl RaidSetup {
    /// Removes the snapshot, and returns it as JSON.
    pub fn take_snapshot(&mut self) -> Option<Vec<u8>> {
        Some(self.snapshot.take()?.contents.to_string().into_bytes())
    }

    /// Makes the raid resume from what [`Self::take_snapshot`] gave on another machine.
    pub fn adopt_snapshot(&mut self, json: &[u8]) -> Result<(), InvalidSetup> {
        let snapshot: Snapshot =
            serde_json::from_slice(json).or(Err(InvalidSetup("it cannot be read")))?;
        // Written anew, since a sender can spell a large distance as a whole number.
        let sealed = Checksummed::new(&snapshot);
        require(
            is_bounded(&sealed.contents, MAX_MEASURE, u64::MAX),
            "a value is out of range",
        )?;
        self.snapshot = Some(sealed);
        let Some(Snapshot { state, .. }) = self.open_snapshot()? else {
            return Ok(());
        };
        require(
            state.grid.bounds() == self.warren.grid.bounds(),
            "its map has another size",
        )?;
        let mut maps = state.all::<Raider>().map(|it| &it.explored);
        require(
            maps.all(|it| it.fits(&state.grid)),
            "its explored tiles are those of another map",
        )?;
        require(
            state.next_id.0 <= MAX_NEXT_ID,
            "its actors' ids are used up",
        )?;
        let ids = state.actors.iter().map(|it| it.id()).chain([state.next_id]);
        require(
            ids.is_sorted_by(|a, b| a < b),
            "its actors are out of order",
        )
    }
}

fn is_bounded(value: &Value, most: f64, most_whole: u64) -> bool {
    match value {
        Value::Number(it) => match (it.as_u64(), it.as_f64()) {
            (Some(whole), _) => whole <= most_whole,
            (_, number) => number.is_some_and(|it| it.abs() <= most),
        },
        Value::Array(items) => {
            items.len() <= MAX_THINGS && items.iter().all(|it| is_bounded(it, most, most_whole))
        }
        Value::Object(fields) => fields.iter().all(|(key, it)| match key.as_str() {
            key if AMOUNTS.contains(&key) => is_bounded(it, MAX_AMOUNT, most_whole),
            key if TUNING.contains(&key) => is_bounded(it, most, MAX_OF_A_KIND.into()),
            _ => is_bounded(it, most, most_whole),
        }),
        _ => true,
    }
}
