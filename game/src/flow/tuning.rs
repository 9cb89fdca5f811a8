//! Live tuning: watches the assets folder from a thread of its own, and checks what changes.

use crate::assets::{AssetSources, Assets, Problems};
use std::path::PathBuf;
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::time::Duration;

/// Reading the text again is cheap and, unlike file events, works on every file system and editor.
const LOOK_EVERY: Duration = Duration::from_millis(400);

pub(super) struct Tuning {
    /// The last good values.
    pub assets: Arc<Assets>,
    /// What is wrong with the files now.
    pub problems: Option<Problems>,
    changes: Receiver<Result<Assets, Problems>>,
    /// Dropping this ends the thread.
    _alive: Sender<()>,
}

impl Tuning {
    pub fn watch(folder: PathBuf) -> Result<Self, Problems> {
        let mut seen = AssetSources::read(&folder);
        let assets = Arc::new(seen.clone()?.check()?);
        let ((report, changes), (alive, is_alive)) = (channel(), channel());
        std::thread::spawn(move || {
            while is_alive.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let now = AssetSources::read(&folder);
                if now != seen {
                    seen = now;
                    let _ = report.send(seen.clone().and_then(|sources| sources.check()));
                }
            }
        });
        Ok(Self {
            assets,
            problems: None,
            changes,
            _alive: alive,
        })
    }

    /// Returns whether the values changed.
    pub fn poll(&mut self) -> bool {
        let before = self.assets.clone();
        for change in self.changes.try_iter() {
            self.problems = change.map(|assets| self.assets = Arc::new(assets)).err();
        }
        !Arc::ptr_eq(&before, &self.assets) && before != self.assets
    }
}
