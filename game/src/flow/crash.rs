//! After a panic: leaves a log and the raid's recording, and says where, now and at the next start.

use super::{recordings::Shelf, Game};
use crate::files::{self, FileKind};
use crate::text::{say, Phrase};
use std::fs;

const LOG: &str = "crash.log";
/// Holds the farewell until the player has seen it in a window.
const UNREAD: &str = "crash.unread";

impl Game {
    /// Writes `details` to a log. It touches neither the engine nor the save, which stays at its
    /// last autosave. Returns what to tell the player.
    pub fn report_crash(&mut self, details: &str) -> String {
        let folder = &self.saves.folder;
        let log = folder.join(LOG);
        let report = format!("Shadow Raiders {}\n{details}\n", env!("CARGO_PKG_VERSION"));
        let written =
            fs::create_dir_all(folder).and_then(|()| files::replace(&log, report.as_bytes()));
        let translator = self.interface.translator();
        let mut farewell = match written {
            Ok(()) => translator.spell(&say!("crash-log", file = log.display())),
            Err(cause) => {
                translator.spell(&say!("crash-no-log", cause = Phrase::verbatim(cause)))
                    + "\n"
                    + details
            }
        };
        let recording = self.active_raid.as_mut().and_then(|it| it.take_recording());
        if let Some(Ok(name)) = recording.map(|it| self.recordings.keep(&it, Shelf::Unlisted)) {
            let file = self.recordings.path(&name);
            farewell += &format!(
                "\n{}",
                translator.spell(&say!("crash-recording", file = file.display()))
            );
        }
        let _ = files::replace(&folder.join(UNREAD), farewell.as_bytes());
        farewell
    }

    pub(super) fn mention_last_crash(&mut self) {
        let unread = self.saves.folder.join(UNREAD);
        if let Ok(farewell) = files::read(&unread, FileKind::Text) {
            let farewell = String::from_utf8_lossy(&farewell);
            let lines = farewell.lines().map(Phrase::verbatim);
            self.menus.alert(say!("crash-title"), lines.collect());
            let _ = fs::remove_file(unread);
        }
    }
}
