//! What the screens know of the daily board.

use assets::text::Phrase;
use session::board::{BoardPage, Receipt};
use session::profile::Daily;

/// Entries on one page of the screen.
pub(crate) const BOARD_ROWS: u32 = 6;

pub(crate) struct BoardView {
    /// The day whose board is shown.
    pub day: Daily,
    /// `None` until the first answer for that day.
    pub page: Option<Result<BoardPage, Phrase>>,
    /// The server's assets differ from this game's, so it would refuse a raid.
    pub has_other_rules: bool,
    /// Scores in the outbox.
    pub waiting: usize,
    /// What has become of the last daily raid that was cleared.
    pub last_score: Option<ScoreState>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScoreState {
    /// The player has not agreed to post scores.
    Unposted,
    Sending,
    /// It is in the outbox, for this reason.
    Waiting(Phrase),
    Posted(Receipt),
    Refused(Phrase),
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            day: Daily::today(),
            page: None,
            has_other_rules: false,
            waiting: 0,
            last_score: None,
        }
    }
}
