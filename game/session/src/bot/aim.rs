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
    /// Buys the fitting with this index.
    pub fits: Option<u32>,
    /// Keeps walking instead of stopping to fight.
    pub presses_on: bool,
    pub falls_back: bool,
    /// The next few corners of the path, after `toward`.
    pub onward: Vec<Vec2>,
    /// Asks the bow for a shot at this point, should it be waiting.
    pub asks: Option<Vec2>,
    /// It is stalking a creature, to stab it.
    pub stabs: bool,
    /// How much being seen weighs, from 0 to 1. It falls as the bot runs out of time or patience.
    pub caution: f32,
}
