//! The server's answers, as JSON.

use super::{identity::PlayerKey, refusal::Refusal};
use crate::profile::{Daily, Name};
use base::chance::Digest;
use serde::{Deserialize, Serialize};
use shadow_raiders::StealthGrade;
use std::fmt;

/// A player's entry on one day's board. It stays the same when they improve on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntryId(pub i64);

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    /// From 1.
    pub rank: u32,
    pub name: Name,
    pub player: PlayerKey,
    pub score: u32,
    pub grade: Option<StealthGrade>,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    /// How many entries to pass over.
    pub offset: u32,
    pub limit: Option<u32>,
    /// Whose place to add.
    pub player: Option<PlayerKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardPage {
    pub day: Daily,
    pub total: u32,
    pub offset: u32,
    pub entries: Vec<Entry>,
    /// The entry of the player that was asked about.
    pub own: Option<Entry>,
    /// The digest of the server's assets. A raid on others is refused.
    pub rules: Digest,
}

/// The raid is proved and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub day: Daily,
    /// What this raid scored.
    pub score: u32,
    /// The player's best of that day, which may be an earlier raid.
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefusalBody {
    /// In English.
    pub error: String,
    #[serde(flatten)]
    pub refusal: Refusal,
}
