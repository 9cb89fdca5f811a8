//! Recordings: a raid's start, its tuning and its intents, with checks that catch a divergence
//! on the tick where it begins.

mod parts;
mod playback;
mod timeline;

pub use parts::{rules_digest, RecordingParts};
pub use playback::{Divergence, Playback, Step};
pub use timeline::{Mark, MarkKind, Timeline};

use assets::{AssetSources, Assets};
use base::chance::Digest;
use base::files::{self, FileKind, Problem};
use serde::{Deserialize, Serialize};
use shadow_raiders::lab::{RigError, Scenario};
use shadow_raiders::{FormatOne, Intent, Project, Raid, RaidSetup, Seat, DT, TICKS_PER_SECOND};
use std::path::Path;

/// Goes up when an older release would misread the file.
const VERSION: u32 = 3;
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
const TICKS_PER_DIGEST: usize = 5 * TICKS_PER_SECOND as usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    version: u32,
    release: String,
    setup: RaidSetup,
    tuning: AssetSources,
    /// Live changes to the tuning, each with the number of ticks before it.
    retunes: Vec<(usize, AssetSources)>,
    /// The host's intents.
    intents: Track,
    /// The allies' intents, in seat order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allies: Vec<Track>,
    /// A cheap checksum of the raid after every tick.
    pulses: Vec<u16>,
    /// A full digest of the raid every few seconds.
    digests: Vec<Digest>,
}

/// One raider's intents, each with the number of ticks that it lasted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Track(Vec<(u32, Intent)>);

impl Track {
    fn push(&mut self, intent: Intent) {
        match self.0.last_mut() {
            Some((ticks, last)) if *last == intent => *ticks += 1,
            _ => self.0.push((1, intent)),
        }
    }

    fn ticks(&self) -> usize {
        self.0.iter().map(|&(ticks, _)| ticks as usize).sum()
    }
}

impl Recording {
    /// An empty recording of a raid that is about to begin.
    pub fn start(assets: &Assets, setup: &RaidSetup) -> Self {
        Self {
            version: VERSION,
            release: RELEASE.to_owned(),
            setup: setup.clone(),
            tuning: assets.to_sources(),
            retunes: Vec::new(),
            intents: Track::default(),
            allies: vec![Track::default(); setup.allies.len()],
            pulses: Vec::new(),
            digests: Vec::new(),
        }
    }

    /// Runs a scenario and records it, so that it can be watched. `None` if the scenario has no length.
    /// The recording begins after the first tick, because a scenario edits its actors before that one.
    pub fn of_scenario(scenario: &Scenario, project: &Project) -> Result<Option<Self>, RigError> {
        let mut recording: Option<Self> = None;
        scenario.run_observed(project, |raid, intents| match &mut recording {
            None => recording = Some(Self::start(raid.assets(), &raid.suspend())),
            Some(recording) => {
                for (seat, &intent) in Seat::ALL.into_iter().zip(intents) {
                    recording.record_intent(seat, intent);
                }
                recording.record_result(raid);
            }
        })?;
        Ok(recording)
    }

    /// Call for each seat, before each tick.
    pub fn record_intent(&mut self, seat: Seat, intent: Intent) {
        let mut tracks = [&mut self.intents].into_iter().chain(&mut self.allies);
        if let Some(track) = tracks.nth(seat as usize) {
            track.push(intent);
        }
    }

    /// Records the checksums. Call after each tick.
    pub fn record_result(&mut self, raid: &Raid) {
        self.pulses.push(raid.pulse());
        if self.pulses.len().is_multiple_of(TICKS_PER_DIGEST) {
            self.digests.push(raid.digest());
        }
    }

    /// Call as the director is retuned, between ticks.
    pub fn record_retune(&mut self, assets: &Assets) {
        self.retunes.push((self.pulses.len(), assets.to_sources()));
    }

    pub fn setup(&self) -> &RaidSetup {
        &self.setup
    }

    pub fn ticks(&self) -> usize {
        self.intents.ticks()
    }

    /// The tick at which the raid's clock shows `seconds`, or an error if the recording has no such moment.
    pub fn tick_at(&self, seconds: f32) -> Result<u32, String> {
        let first = self.setup.saved_ticks();
        let last = first.saturating_add(self.pulses.len() as u32);
        let tick = (seconds / DT).round();
        if (first as f32..=last as f32).contains(&tick) {
            return Ok(tick as u32);
        }
        let [first, last] = [first, last].map(|it| it as f32 * DT);
        Err(format!(
            "has no moment at {seconds} s; allowed: from {first:.2} to {last:.2}"
        ))
    }

    /// The recording as its file holds it.
    pub fn to_file(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a recording has only plain keys")
    }

    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        files::replace(path, &self.to_file()).map_err(|error| Problem::unwritable(path, error))
    }

    pub fn load(path: &Path) -> Result<Self, Problem> {
        let bytes = files::read(path, FileKind::Recording);
        let bytes = bytes.map_err(|error| Problem::unreadable(path, error))?;
        Self::decode(&bytes).map_err(|why| Problem::in_file(path, why))
    }

    /// Reads the contents of a recording's file. The error says what is wrong with them.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
            release: String,
        }
        #[derive(Deserialize)]
        struct OldParts {
            setup: FormatOne,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let damaged = |why: &dyn std::fmt::Display| format!("is not a whole recording: {why}");
        let Header { version, release } =
            serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
        if !(1..=VERSION).contains(&version) {
            return Err(format!("was recorded by release {release} in format {version}; this release reads up to format {VERSION}"));
        }
        let mut recording: Self = serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
        recording
            .setup
            .validate()
            .map_err(|misfit| damaged(&misfit))?;
        let old: OldParts = serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
        let old_raid = old.setup.check(&recording.setup);
        if let Some(old_raid) = old_raid.map_err(|error| damaged(&error))? {
            let assets = recording.tuning.check().map_err(|error| damaged(&error))?;
            old_raid.migrate(&mut recording.setup, &assets);
        }
        // A crash leaves its last intent without a result.
        let is_checked_throughout = (0..=1)
            .contains(&(recording.ticks() as i64 - recording.pulses.len() as i64))
            && recording.digests.len() == recording.pulses.len() / TICKS_PER_DIGEST;
        if !is_checked_throughout {
            return Err(damaged(&"its intents and its checks differ in number"));
        }
        Ok(recording)
    }
}
