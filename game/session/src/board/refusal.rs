//! Why the server refuses a request.

use crate::profile::sanitize_text;
use assets::{display_in_english, say, text::Phrase};
use serde::{Deserialize, Serialize};

const LONGEST_DETAIL: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "cause", content = "detail", rename_all = "snake_case")]
pub enum Refusal {
    BadRequest(String),
    BadSignature,
    NotFound,
    NotARecording(String),
    /// Holds the server's release.
    OtherRelease(String),
    /// Holds the first files that differ.
    OtherAssets(String),
    Retuned,
    Cheats,
    Assists,
    ImpossibleInput,
    OtherSeed,
    OtherSetup,
    NotCleared,
    Copy,
    DayClosed,
    DayNotBegun,
    /// Holds the limit.
    TooLarge(u32),
    /// Holds the limit.
    TooLong(u32),
    TooOften,
    Busy,
    ProofTooSlow,
    ProofFailed,
    StoreFailed,
}

impl Refusal {
    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        use Refusal::*;
        matches!(
            self,
            DayNotBegun | TooOften | Busy | ProofTooSlow | StoreFailed
        )
    }

    pub fn phrase(&self) -> Phrase {
        let plain = |text: &str| Phrase::verbatim(sanitize_text(text, LONGEST_DETAIL));
        match self {
            Self::BadRequest(why) => say!("board-bad-request", cause = plain(why)),
            Self::BadSignature => say!("board-bad-signature"),
            Self::NotFound => say!("board-not-found"),
            Self::NotARecording(why) => say!("board-not-a-recording", cause = plain(why)),
            Self::OtherRelease(it) => say!("board-other-release", release = plain(it)),
            Self::OtherAssets(files) => say!("board-other-assets", files = plain(files)),
            Self::Retuned => say!("board-retuned"),
            Self::Cheats => say!("board-cheats"),
            Self::Assists => say!("board-assists"),
            Self::ImpossibleInput => say!("board-impossible-input"),
            Self::OtherSeed => say!("board-other-seed"),
            Self::OtherSetup => say!("board-other-setup"),
            Self::NotCleared => say!("board-not-cleared"),
            Self::Copy => say!("board-copy"),
            Self::DayClosed => say!("board-day-closed"),
            Self::DayNotBegun => say!("board-day-not-begun"),
            Self::TooLarge(mebibytes) => say!("board-too-large", mebibytes = *mebibytes),
            Self::TooLong(minutes) => say!("board-too-long", minutes = *minutes),
            Self::TooOften => say!("board-too-often"),
            Self::Busy => say!("board-busy"),
            Self::ProofTooSlow => say!("board-proof-too-slow"),
            Self::ProofFailed => say!("board-proof-failed"),
            Self::StoreFailed => say!("board-store-failed"),
        }
    }
}

display_in_english!(Refusal);

impl std::error::Error for Refusal {}
