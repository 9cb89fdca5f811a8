//! Sends requests to a server in the background.

use super::identity::{Identity, Posting};
use super::messages::{BoardPage, BoardQuery, EntryId, Receipt, RefusalBody};
use super::refusal::Refusal;
use crate::platform::{http_client, run_in_background};
use crate::profile::{Daily, Name};
use crate::{replay::Recording, server_url::ServerUrl};
use assets::{display_in_english, say, text::Phrase};
use futures_util::StreamExt;
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use std::sync::mpsc::{channel, Receiver, TryRecvError};
use std::time::Duration;
use url::Url;
use web_time::{SystemTime, UNIX_EPOCH};

const READ_TIME: Duration = Duration::from_secs(20);
/// A posting waits for its turn and its proof.
const POST_TIME: Duration = Duration::from_secs(180);
const MAX_ANSWER_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Unreachable,
    /// Something answers there, and it is not the game's server.
    NoBoard,
    Refused(Refusal),
}

impl Failure {
    pub fn is_temporary(&self) -> bool {
        match self {
            Self::Unreachable => true,
            Self::NoBoard => false,
            Self::Refused(why) => why.is_temporary(),
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable => say!("board-unreachable"),
            Self::NoBoard => say!("board-absent"),
            Self::Refused(why) => why.phrase(),
        }
    }
}

display_in_english!(Failure);

/// An answer that has not come yet.
pub struct Pending<T>(Receiver<Result<T, Failure>>);

impl<T> Pending<T> {
    /// Takes the answer out of `slot`, once it has come.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<T, Failure>> {
        let answer = match slot.as_ref()?.0.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(Failure::Unreachable),
        };
        *slot = None;
        Some(answer)
    }

    /// Blocks, which a browser cannot.
    pub fn wait(self) -> Result<T, Failure> {
        self.0.recv().unwrap_or(Err(Failure::Unreachable))
    }
}

#[derive(Clone)]
pub struct Client(pub ServerUrl);

impl Client {
    pub fn board(&self, day: Daily, query: BoardQuery) -> Pending<BoardPage> {
        let mut url = self.0.join(["api", "boards", &day.to_string()]);
        url.query_pairs_mut()
            .append_pair("offset", &query.offset.to_string())
            .extend_pairs(query.limit.map(|it| ("limit", it.to_string())))
            .extend_pairs(query.player.map(|it| ("player", it.to_string())));
        send(Method::GET, url, None, read_json)
    }

    pub fn recording(&self, entry: EntryId) -> Pending<Recording> {
        let url = self.0.join(["api", "raids", &entry.to_string()]);
        send(Method::GET, url, None, |it| Recording::decode(it).ok())
    }

    /// `recording` is the contents of a recording's file. Sending one again changes nothing.
    pub fn post(
        &self,
        who: &Identity,
        name: &Name,
        day: Daily,
        recording: Vec<u8>,
    ) -> Pending<Receipt> {
        self.post_signed(&who.sign_posting(day, name, &recording), recording)
    }

    pub fn post_signed(&self, posting: &Posting, recording: Vec<u8>) -> Pending<Receipt> {
        let mut url = self.0.join(["api", "raids"]);
        url.query_pairs_mut()
            .append_pair("day", &posting.day.to_string())
            .append_pair("name", &posting.name)
            .append_pair("player", &posting.player.to_string())
            .append_pair("signature", &posting.signature);
        send(Method::POST, url, Some(recording), read_json)
    }

    /// Removes all of the player's entries.
    pub fn remove(&self, who: &Identity) -> Pending<()> {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let removal = who.sign_removal(now.as_secs());
        let mut url = self.0.join(["api", "players", &who.key().to_string()]);
        url.query_pairs_mut()
            .append_pair("time", &removal.time.to_string())
            .append_pair("signature", &removal.signature);
        let is_confirmed = |it: serde_json::Value| it.get("removed").map(drop);
        send(Method::DELETE, url, None, move |it| {
            read_json(it).and_then(is_confirmed)
        })
    }
}

fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes).ok()
}

fn send<T: Send + 'static>(
    method: Method,
    url: Url,
    body: Option<Vec<u8>>,
    read: impl FnOnce(&[u8]) -> Option<T> + Send + 'static,
) -> Pending<T> {
    let (sender, receiver) = channel();
    run_in_background(move || async move {
        let time = body.as_ref().map_or(READ_TIME, |_| POST_TIME);
        let answer = n0_future::time::timeout(time, exchange(method, url, body)).await;
        let _ = sender.send(match answer.ok().flatten() {
            None => Err(Failure::Unreachable),
            // A hotel's login page also answers with success, so nothing is given up for that.
            Some((status, bytes)) if status.is_success() => {
                read(&bytes).ok_or(Failure::Unreachable)
            }
            Some((status, bytes)) => Err(failure(status, &bytes)),
        });
    });
    Pending(receiver)
}

fn failure(status: StatusCode, answer: &[u8]) -> Failure {
    let absent = [
        StatusCode::NOT_FOUND,
        StatusCode::METHOD_NOT_ALLOWED,
        StatusCode::NOT_IMPLEMENTED,
    ];
    match read_json::<RefusalBody>(answer) {
        Some(body) => Failure::Refused(body.refusal),
        None if absent.contains(&status) => Failure::NoBoard,
        None => Failure::Unreachable,
    }
}

async fn exchange(
    method: Method,
    url: Url,
    body: Option<Vec<u8>>,
) -> Option<(StatusCode, Vec<u8>)> {
    let mut request = http_client()?.request(method, url);
    if let Some(body) = body {
        request = request
            .header("Content-Type", "application/json")
            .body(body);
    }
    let response = request.send().await.ok()?;
    let (status, mut parts, mut bytes) = (response.status(), response.bytes_stream(), Vec::new());
    while let Some(part) = parts.next().await {
        bytes.extend(part.ok()?);
        if bytes.len() > MAX_ANSWER_BYTES {
            return None;
        }
    }
    Some((status, bytes))
}
