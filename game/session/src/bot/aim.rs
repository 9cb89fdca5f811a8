//! Where the bot wants to go, and how.

use base::grid::Vec2;

/// The planner's request to `footwork`, which turns it into one step.
#[derive(Default)]
pub(super) struct StepPlan {
    /// The point to walk toward. `None` means stand still.
    pub toward: Option<Vec2>,
    /// Lets the bow fire while the bot stands still.
    pub shoots: bool,
    pub builds: bool,
    /// Keeps walking instead of stopping to fight.
    pub presses_on: bool,
    pub falls_back: bool,
    /// There is time to wait for an unseen creature to walk away.
    pub may_wait: bool,
}
