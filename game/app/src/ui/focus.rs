//! Pressable controls, and how arrow keys and gamepads move the focus between them.

use super::command::Command;
use assets::text::Phrase;
use base::grid::Vec2;

/// A pressable element. Its command also identifies it, so the focus survives a change of layout.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub command: Command,
    pub is_first: bool,
    /// Why the control is disabled, if it is.
    pub refusal: Option<Phrase>,
}

impl Control {
    pub(super) fn new(command: Command) -> Self {
        Self {
            command,
            is_first: false,
            refusal: None,
        }
    }
}

/// A control, and where it lies in the window.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub control: Control,
    pub min: Vec2,
    pub max: Vec2,
}

impl Target {
    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// How far across the control `point` lies, from 0 at its left edge to 1 at its right.
    pub fn share_at(&self, point: Vec2) -> f32 {
        ((point.x - self.min.x) / (self.max.x - self.min.x)).clamp(0.0, 1.0)
    }

    /// The gap between two targets along each axis. It is negative where they overlap.
    fn gap_to(&self, other: &Self) -> Vec2 {
        (other.min - self.max).max(self.min - other.max)
    }
}

/// The next target in `direction`. An aligned target is preferred to a nearer one that is off to the side.
pub(crate) fn step_from<'a>(
    from: &Target,
    direction: Vec2,
    targets: &'a [Target],
) -> Option<&'a Target> {
    const OFF_LINE_COST: f32 = 8.0;
    const OFF_CENTRE_COST: f32 = 0.05;
    let (along, across) = (direction.abs(), direction.perp().abs());
    let cost = |to: &Target| {
        let (gap, offset) = (from.gap_to(to), to.centre() - from.centre());
        let is_ahead = offset.dot(direction) > 0.0 && gap.dot(along) >= -1.0;
        is_ahead.then(|| {
            gap.dot(along)
                + OFF_LINE_COST * gap.dot(across).max(0.0)
                + OFF_CENTRE_COST * offset.dot(across).abs()
        })
    };
    let costed = targets.iter().filter_map(|to| Some((cost(to)?, to)));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

pub(crate) fn nearest(point: Vec2, targets: &[Target]) -> Option<&Target> {
    let distance = |target: &Target| target.centre().distance(point);
    targets
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
