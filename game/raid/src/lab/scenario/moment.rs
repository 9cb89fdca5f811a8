//! A moment of a recorded raid, and the `.moment` file in which a scenario keeps it.

use crate::{model::Intent, setup::RaidSetup};
use base::files::{self, FileKind, Problem, Source};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub(super) const EXTENSION: &str = "moment";
/// Goes up when an older release would misread the file.
const VERSION: u32 = 1;

pub struct Moment {
    /// The raid, suspended.
    pub setup: RaidSetup,
    /// For each tick that follows, the intents in the order of the seats.
    pub intents: Vec<Vec<Intent>>,
}

#[derive(Serialize, Deserialize)]
struct File<Raid> {
    version: u32,
    raid: Raid,
}

pub(super) fn write(path: &Path, raid: &RaidSetup) -> Result<(), Problem> {
    let file = File {
        version: VERSION,
        raid,
    };
    let bytes = serde_json::to_vec(&file).expect("a raid has only plain keys");
    files::replace(path, &bytes).map_err(|error| Problem::unwritable(path, error))
}

pub(super) fn read(path: &Path) -> Result<RaidSetup, Problem> {
    let text = Source::read_as(path, FileKind::Save)?.text;
    let damaged = |why: &dyn std::fmt::Display| {
        Problem::in_file(path, format!("is not a whole moment: {why}"))
    };
    let header: File<serde::de::IgnoredAny> =
        serde_json::from_str(&text).map_err(|it| damaged(&it))?;
    if header.version != VERSION {
        let message = format!(
            "has format {}; this release reads format {VERSION}",
            header.version
        );
        return Err(Problem::in_file(path, message));
    }
    let file: File<RaidSetup> = serde_json::from_str(&text).map_err(|it| damaged(&it))?;
    file.raid.validate().map_err(|it| damaged(&it))?;
    match file.raid.is_suspended() {
        true => Ok(file.raid),
        false => Err(damaged(&"it holds no actors")),
    }
}
