//! After a panic: saves a log and the raid's recording, and reports their paths at once and at the next start.

use super::{recordings::Category, shared::Shared};
use assets::say;
use assets::text::{Phrase, Translator};
use base::files::{self, disk, FileKind};
use session::replay::Recording;

const LOG: &str = "crash.log";
/// This file holds the crash message until the game has shown it to the player.
const UNREAD: &str = "crash.unread";

/// Returns the message for the player.
pub(super) fn report(
    details: &str,
    recording: Option<Recording>,
    translator: &Translator,
    shared: &mut Shared,
) -> String {
    let folder = &shared.saves.folder;
    let log = folder.join(LOG);
    let report = format!("Shadow Raiders {}\n{details}\n", env!("CARGO_PKG_VERSION"));
    let written =
        disk::create_folders(folder).and_then(|()| files::replace(&log, report.as_bytes()));
    let mut message = match written {
        Ok(()) => translator.spell(&say!("crash-log", file = log.display())),
        Err(cause) => {
            translator.spell(&say!("crash-no-log", cause = Phrase::verbatim(cause)))
                + "\n"
                + details
        }
    };
    if let Some(Ok(name)) = recording.map(|it| shared.recordings.save(&it, Category::Unlisted)) {
        let file = shared.recordings.path(&name);
        message += &format!(
            "\n{}",
            translator.spell(&say!("crash-recording", file = file.display()))
        );
    }
    let _ = files::replace(&folder.join(UNREAD), message.as_bytes());
    message
}

pub(super) fn show_last_report(shared: &mut Shared) {
    let unread = shared.saves.folder.join(UNREAD);
    if let Ok(message) = files::read(&unread, FileKind::Text) {
        let message = String::from_utf8_lossy(&message);
        let lines = message.lines().map(Phrase::verbatim);
        shared.screens.alert(say!("crash-title"), lines.collect());
        let _ = disk::remove_file(&unread);
    }
}
