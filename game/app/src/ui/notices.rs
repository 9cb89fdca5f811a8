//! Messages over any screen: alerts, which the player must close, and one toast, which times out.

use assets::text::Phrase;
use std::collections::VecDeque;

/// Something that the player must see before going on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alert {
    pub title: Phrase,
    pub lines: Vec<Phrase>,
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    pub alerts: VecDeque<Alert>,
    /// The message and its remaining seconds.
    pub toast: Option<(Phrase, f32)>,
}
