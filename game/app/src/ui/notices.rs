//! Messages over any screen: alerts, which wait to be closed, and one passing toast.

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
    /// With the seconds that it has left.
    pub toast: Option<(Phrase, f32)>,
}
