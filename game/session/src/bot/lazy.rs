//! Ways to play a hold-out with no effort, which should lose.

use base::grid::{Vec2, TILE};
use shadow_raiders::{Intent, Phase, Viewpoint};

/// Where `idle` stands unless it is told: this share of the way across and down the chamber. It is as far from the doorways as a place can be.
const QUIET_CORNER: Vec2 = Vec2::new(0.03, 0.96);
const USUAL_CIRCLE: f32 = 6.5 * TILE;

/// Walks to a place, given from the pad, and then presses nothing until the spikes are ready.
pub(super) fn idle(raid: &Viewpoint, place: Option<Vec2>) -> Option<Intent> {
    let (chamber, at) = (raid.warren().chamber?, raid.viewer().body.at);
    let goal = place.map_or(
        chamber.rect.point_at(QUIET_CORNER.x, QUIET_CORNER.y),
        |it| chamber.pad + it,
    );
    steer(
        raid,
        if goal.distance(at) > TILE / 4.0 {
            goal - at
        } else {
            Vec2::ZERO
        },
    )
}

/// Runs round the pad on a circle that passes through a place, given from the pad.
pub(super) fn circle(raid: &Viewpoint, place: Option<Vec2>) -> Option<Intent> {
    let offset = raid.viewer().body.at - raid.warren().chamber?.pad;
    let (outward, radius) = (
        offset.normalize_or(Vec2::X),
        place.map_or(USUAL_CIRCLE, Vec2::length),
    );
    steer(
        raid,
        outward.perp() + outward * (radius - offset.length()) / TILE,
    )
}

/// `None` unless the fight is on.
fn steer(raid: &Viewpoint, direction: Vec2) -> Option<Intent> {
    let intent = Intent {
        spikes: raid.phase() == Phase::Finale,
        ..Intent::steering(direction.normalize_or_zero())
    };
    raid.phase().is_fight_on().then_some(intent)
}
