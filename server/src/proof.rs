//! Works out a raid's score by playing its inputs on the server's own assets and setup.

use crate::limits::Limits;
use crate::marks::{Mark, Route};
use assets::Assets;
use base::{chance::Digest, files::Problems};
use session::replay::{rules_digest, Recording, RecordingParts, RELEASE};
use session::{board::Refusal, lan::sanitize_intent, profile::Daily};
use shadow_raiders::{lab::Rig, Intent, Project, Seat, StealthGrade, TICKS_PER_SECOND};
use std::{sync::Arc, time::Instant};

const MOST_FILES_NAMED: usize = 5;
/// A stick's length is 1 at most, but for rounding.
const LONGEST_STEER: f32 = 1.001;

/// What a player says is their raid of `day`: the contents of a recording's file.
pub struct Claim {
    pub day: Daily,
    pub recording: Vec<u8>,
}

pub struct Proved {
    pub score: u32,
    pub grade: Option<StealthGrade>,
    pub ticks: u32,
    pub marks: Vec<Mark>,
    /// The server's own recording, in which only the intents are the player's.
    pub recording: RecordingParts,
}

pub struct Judge {
    project: Project,
    assets: Arc<Assets>,
    raid_minutes: u32,
}

impl Judge {
    pub fn new(project: Project, limits: Limits) -> Result<Self, Problems> {
        Ok(Self {
            assets: project.load_assets()?.into(),
            project,
            raid_minutes: limits.raid_minutes,
        })
    }

    pub fn rules(&self) -> Digest {
        rules_digest(&self.assets.to_sources())
    }

    pub fn prove(&self, claim: &Claim, deadline: Instant) -> Result<Proved, Refusal> {
        let sent = Recording::decode(&claim.recording).map_err(Refusal::NotARecording)?;
        let setup = claim.day.setup(&self.assets).map_err(failed)?;
        let mut own = Recording::start(&self.assets, &setup);
        self.check(&sent, &own)?;

        let mut rig = Rig::new(&self.project, self.assets.clone(), setup).map_err(failed)?;
        let mut route = Route::default();
        for intent in sent.intents() {
            if Instant::now() > deadline {
                return Err(Refusal::ProofTooSlow);
            }
            own.record_intent(Seat::Host, intent);
            rig.tick(intent).map_err(failed)?;
            let raid = rig.raid();
            own.record_result(&raid);
            route.visit(raid.host().viewer().body.at);
            if let Some(report) = raid.report() {
                return Ok(Proved {
                    score: Daily::score(&report, &self.assets).ok_or(Refusal::NotCleared)?,
                    grade: report.stealth.grade,
                    ticks: raid.ticks(),
                    marks: route.marks(),
                    recording: own.into_parts(),
                });
            }
        }
        Err(Refusal::NotCleared)
    }

    /// Only the checks of the intents protect the board. The others tell a player why their raid would play differently.
    fn check(&self, sent: &Recording, own: &Recording) -> Result<(), Refusal> {
        let differing = sent.tuning_differences(own).take(MOST_FILES_NAMED);
        let differing = Vec::from_iter(differing.map(|it| format!("{:.60}", it.display())));
        if sent.ticks() > (self.raid_minutes * 60 * TICKS_PER_SECOND) as usize {
            Err(Refusal::TooLong(self.raid_minutes))
        } else if sent.release() != RELEASE {
            Err(Refusal::OtherRelease(RELEASE.into()))
        } else if !differing.is_empty() {
            Err(Refusal::OtherAssets(differing.join(", ")))
        } else if sent.is_retuned() {
            Err(Refusal::Retuned)
        } else if sent.setup().warren.seed != own.setup().warren.seed {
            Err(Refusal::OtherSeed)
        } else if Digest::of(sent.setup()) != Digest::of(own.setup()) {
            // By digest, because a recording leaves out how its floor was generated.
            Err(Refusal::OtherSetup)
        } else {
            sent.intents().try_for_each(check_intent)
        }
    }
}

fn check_intent(intent: Intent) -> Result<(), Refusal> {
    if intent.cheat.is_some() {
        Err(Refusal::Cheats)
    } else if intent.assists != Default::default() {
        Err(Refusal::Assists)
    } else if intent != sanitize_intent(intent) || intent.steer.length() > LONGEST_STEER {
        Err(Refusal::ImpossibleInput)
    } else {
        Ok(())
    }
}

fn failed(error: impl std::fmt::Display) -> Refusal {
    eprintln!("error in a proof: {error}");
    Refusal::ProofFailed
}
