//! Feeds a recording to a raid one tick at a time, and checks that the raid still matches it.

use super::{Recording, Track, RELEASE, TICKS_PER_DIGEST};
use assets::{say, text::Phrase, AssetSources, Assets};
use base::files::Problems;
use shadow_raiders::lab::{Moment, Rig, RigError};
use shadow_raiders::{Director, Intent, Project, Raid, RaidSetup, Seat, DT};
use std::fmt;
use std::sync::Arc;

/// What to hand the director before the next tick.
pub struct Step {
    /// In the order of the seats.
    pub intents: Vec<Intent>,
    pub retune: Option<Arc<Assets>>,
}

impl Step {
    pub fn hand_to(&self, director: &mut Director) {
        (self.retune.iter()).for_each(|assets| director.retune(assets.clone()));
        for (seat, &intent) in Seat::ALL.into_iter().zip(&self.intents) {
            director.set_intent_of(seat, intent);
        }
    }
}

/// The first tick on which a raid was not as recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// Counted from 1.
    pub tick: usize,
    /// The release that made the recording, if it is not this one.
    other_release: Option<String>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "the raid stops matching its recording at tick {} ({:.2} s)",
            self.tick,
            self.tick as f32 * DT
        )?;
        match &self.other_release {
            Some(release) => write!(f, "; release {release} recorded it, and the rules of release {RELEASE} differ from there on"),
            None => write!(f, "; either the rules have changed since it was made, or the file has"),
        }
    }
}

impl Divergence {
    /// The message for players. `Display` gives the one for logs.
    pub fn phrase(&self) -> Phrase {
        let cause = match &self.other_release {
            Some(theirs) => say!(
                "replay-other-release",
                theirs = Phrase::verbatim(theirs),
                ours = Phrase::verbatim(RELEASE)
            ),
            None => say!("replay-changed"),
        };
        Phrase::sentences([
            say!(
                "replay-drifted-at",
                tick = self.tick,
                seconds = self.tick as f32 * DT
            ),
            cause,
        ])
    }
}

impl std::error::Error for Divergence {}

impl Track {
    fn next(&self, cursor: &mut (usize, u32)) -> Option<Intent> {
        loop {
            let &(ticks, intent) = self.0.get(cursor.0)?;
            if cursor.1 < ticks {
                cursor.1 += 1;
                return Some(intent);
            }
            *cursor = (cursor.0 + 1, 0);
        }
    }
}

/// A place in a recording.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    pub played: usize,
    /// For each seat, the run of equal intents that is playing, and how many of its ticks have been played.
    cursors: [(usize, u32); Seat::ALL.len()],
}

impl Recording {
    /// The next tick's intents, in the order of the seats. `None` at the end.
    fn next_intents(&self, position: &mut Position) -> Option<Vec<Intent>> {
        let [host, allies @ ..] = &mut position.cursors;
        let first = self.intents.next(host)?;
        let others = (self.allies.iter().zip(allies)).map_while(|(track, at)| track.next(at));
        position.played += 1;
        Some([first].into_iter().chain(others).collect())
    }
}

pub struct Playback {
    recording: Recording,
    assets: Arc<Assets>,
    retunes: Vec<(usize, Arc<Assets>)>,
    pub(super) position: Position,
    divergence: Option<Divergence>,
}

impl Playback {
    /// Plays with the recorded tuning. If another release wrote tuning that this one cannot read,
    /// `current` is used instead, and [`Self::check`] finds any divergence that results.
    pub fn new(recording: Recording, current: &Arc<Assets>) -> Result<Self, Problems> {
        let tuning = |sources: &AssetSources| match sources.check() {
            Err(_) if recording.release != RELEASE => Ok(current.clone()),
            checked => checked.map(Arc::new),
        };
        let assets = tuning(&recording.tuning)?;
        let retunes = recording
            .retunes
            .iter()
            .map(|(tick, sources)| Ok((*tick, tuning(sources)?)));
        let retunes = retunes.collect::<Result<_, Problems>>()?;
        Ok(Self {
            recording,
            assets,
            retunes,
            position: Position::default(),
            divergence: None,
        })
    }

    /// The tuning to begin the raid with.
    pub fn assets(&self) -> &Arc<Assets> {
        &self.assets
    }

    pub fn setup(&self) -> &RaidSetup {
        &self.recording.setup
    }

    /// `None` at the recording's end.
    pub fn step(&mut self) -> Option<Step> {
        let retune = (self.retunes.iter())
            .rfind(|(tick, _)| *tick == self.position.played)
            .map(|(_, assets)| assets.clone());
        let intents = self.recording.next_intents(&mut self.position)?;
        Some(Step { intents, retune })
    }

    /// `raid` as it is now, with the intents of the next `seconds`, or of as many as the recording has left.
    pub fn moment(&self, raid: &Raid, seconds: f32) -> Moment {
        let mut position = self.position;
        let upcoming = std::iter::from_fn(|| self.recording.next_intents(&mut position));
        Moment {
            setup: raid.suspend(),
            intents: upcoming.take((seconds / DT).round() as usize).collect(),
        }
    }

    /// The ticks that ran to their end when they were recorded. That is all but the last one of a crash.
    pub(super) fn finished_ticks(&self) -> usize {
        self.recording.pulses.len()
    }

    /// Call after each step's tick. Returns the first mismatch, from its tick on.
    pub fn check(&mut self, raid: &Raid) -> Option<&Divergence> {
        let Recording {
            pulses,
            digests,
            release,
            ..
        } = &self.recording;
        let played = self.position.played;
        let pulse = played.checked_sub(1).and_then(|last| pulses.get(last));
        let digest = pulse
            // A digest covers every field of every script, so only its own release can match it.
            .filter(|_| release == RELEASE && played.is_multiple_of(TICKS_PER_DIGEST))
            .and_then(|_| digests.get(played / TICKS_PER_DIGEST - 1));
        if self.divergence.is_none()
            && (pulse.is_some_and(|&it| it != raid.pulse())
                || digest.is_some_and(|&it| it != raid.digest()))
        {
            self.divergence = Some(Divergence {
                tick: played,
                other_release: (release != RELEASE).then(|| release.clone()),
            });
        }
        self.divergence.as_ref().filter(|it| it.tick <= played)
    }

    /// Plays to the end without a window. `Ok(None)` means that every tick matched.
    pub fn verify(mut self, project: &Project) -> Result<Option<Divergence>, RigError> {
        let mut rig = Rig::new(project, self.assets.clone(), self.setup().clone())?;
        while let Some(step) = self.step() {
            (Director::of_mut(rig.scene_mut()).into_iter()).for_each(|it| step.hand_to(it));
            rig.tick(step.intents[0])?;
            if self.check(&rig.raid()).is_some() {
                break;
            }
        }
        Ok(self.divergence)
    }
}
