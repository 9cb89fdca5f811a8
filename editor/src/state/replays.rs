//! Opens replays in the game: a recording from a file, or one of the bot's raids, which is recorded first.

use super::{EditorState, Request};
use crate::job::Job;
use lab::{RaidTime, Simulation};
use std::path::PathBuf;
use std::rc::Rc;
use tempfile::TempDir;

/// A replay opens this many seconds before the moment that was asked for, to show what led to it.
const LEAD_IN: f32 = 3.0;

/// A temporary recording file, which is deleted when this is dropped.
struct Replay {
    file: PathBuf,
    seconds: f32,
    _folder: TempDir,
}

#[derive(Default)]
pub struct Replays {
    recorder: Option<Job<Result<Replay, String>>>,
    shown: Option<Replay>,
}

impl Replays {
    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }
}

impl EditorState {
    /// Plays one of the raids of `simulation` again with a recording, and then opens that.
    pub fn watch(
        &mut self,
        simulation: Simulation,
        RaidTime {
            floor,
            seed,
            seconds,
        }: RaidTime,
    ) {
        self.show_info(format!("Recording {floor}, seed {seed}..."));
        self.replays.recorder = Some(Job::start(move |_| {
            let run = simulation
                .record(floor, seed)
                .map_err(|error| error.to_string())?;
            let folder = tempfile::tempdir()
                .map_err(|error| format!("There is no temporary folder: {error}"))?;
            let file = folder.path().join(format!("{floor}-{seed}.replay"));
            let recording = run.recording.ok_or("The raid was not recorded.")?;
            recording.save(&file).map_err(|error| error.to_string())?;
            Ok(Replay {
                file,
                seconds: (seconds - LEAD_IN).max(0.0),
                _folder: folder,
            })
        }));
    }

    /// Asks for a recording, and opens it.
    pub fn open_recording(&mut self) {
        let open = |state: &mut Self, file: &str| state.launch(&["replay", file]);
        self.requests
            .push(Request::PickFile(&["replay"], Rc::new(open)));
    }

    /// Opens the bot's raid once it is recorded. Returns `true` if the recording job has just ended.
    pub(super) fn show_recorded_raid(&mut self) -> bool {
        let Some(outcome) = Job::finish(&mut self.replays.recorder) else {
            return false;
        };
        match outcome.map_err(str::to_owned).and_then(|replay| replay) {
            Ok(replay) => {
                let seconds = format!("{:.2}", replay.seconds);
                self.launch(&["replay", &replay.file.to_string_lossy(), "--at", &seconds]);
                self.replays.shown = Some(replay);
            }
            Err(error) => self.show_error(error),
        }
        true
    }
}
