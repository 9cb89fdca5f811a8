//! Where the bot wants to go, and how.

use base::grid::Vec2;

/// What the footwork is asked for.
#[derive(Default)]
pub(super) struct Aim {
    /// `None` to stay.
    pub toward: Option<Vec2>,
    /// Standing still should raise the bow.
    pub shoots: bool,
    pub builds: bool,
    /// Walk on rather than stand and fight.
    pub presses_on: bool,
    pub falls_back: bool,
    /// There is time to wait for an unseen creature to walk away.
    pub may_wait: bool,
}
