//! Scores that wait to be sent. Each is a file until the server has answered for good.
//!
//! A game that ends between the answer and the removal sends the score again, which changes nothing on the board.

use super::client::{Client, Failure, Pending};
use super::{identity::Identity, messages::Receipt};
use crate::profile::{first_free, Daily, Name};
use crate::{replay::Recording, server_url::ServerUrl};
use base::chance::Digest;
use base::files::{self, disk, FileKind, Problem};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(300);

/// The outbox for one server. A score goes only to the server that the player agreed to.
pub struct Outbox {
    client: Client,
    folder: PathBuf,
    /// Oldest first. The first is the one that is being sent.
    waiting: Vec<(Daily, PathBuf)>,
    sending: Option<Pending<Receipt>>,
    until_attempt: Duration,
    retry_interval: Duration,
}

impl Outbox {
    pub fn open(profile: &Path, server: &ServerUrl) -> Self {
        let folder = profile.join("outbox").join(Digest::of(server).to_string());
        let letter = |it: disk::Entry| {
            let day = it
                .name()
                .strip_suffix(".replay")?
                .split_once('_')?
                .0
                .parse()
                .ok()?;
            Some((day, it.path))
        };
        let mut waiting = Vec::from_iter(disk::children(&folder).filter_map(letter));
        waiting.sort();
        Self {
            client: Client(server.clone()),
            folder,
            waiting,
            sending: None,
            until_attempt: Duration::ZERO,
            retry_interval: FIRST_RETRY,
        }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_sending(&self) -> bool {
        self.sending.is_some()
    }

    pub fn add(&mut self, day: Daily, recording: &Recording) -> Result<(), Problem> {
        disk::create_folders(&self.folder).map_err(|it| Problem::unwritable(&self.folder, it))?;
        let path = first_free(|number| self.folder.join(format!("{day}_{number}.replay")));
        recording.save(&path)?;
        self.waiting.push((day, path));
        self.hurry();
        Ok(())
    }

    /// Makes the next attempt at once.
    pub fn hurry(&mut self) {
        self.until_attempt = Duration::ZERO;
    }

    /// Drops every score that is not on its way already.
    pub fn clear(&mut self) {
        for (_, path) in self.waiting.split_off(usize::from(self.is_sending())) {
            let _ = disk::remove_file(&path);
        }
    }

    /// Sends the next score when it is due. Returns each answer once; after a temporary failure the score stays.
    pub fn poll(
        &mut self,
        elapsed: Duration,
        who: &Identity,
        name: &Name,
    ) -> Option<Result<Receipt, Failure>> {
        self.until_attempt = self.until_attempt.saturating_sub(elapsed);
        if let Some(answer) = Pending::take(&mut self.sending) {
            if answer.as_ref().is_err_and(Failure::is_temporary) {
                self.until_attempt = self.retry_interval;
                self.retry_interval = (2 * self.retry_interval).min(LONGEST_RETRY);
                // One score that cannot be sent yet must not hold up the others.
                self.waiting.rotate_left(1);
            } else {
                let _ = disk::remove_file(&self.waiting.remove(0).1);
                self.retry_interval = FIRST_RETRY;
            }
            return Some(answer);
        }
        if !self.is_sending() && self.until_attempt.is_zero() {
            let (day, path) = self.waiting.first()?;
            match files::read(path, FileKind::Recording) {
                Ok(bytes) => self.sending = Some(self.client.post(who, name, *day, bytes)),
                // The file stays, and is tried again at the next start.
                Err(_) => drop(self.waiting.remove(0)),
            }
        }
        None
    }
}
