//! An arrow that pierces, forks or chains.

use super::{fan, projectile::Projectile, tricks::ArrowMods};
use crate::model::{Collider, EventKind, MAX_DAMAGE};
use crate::{actor::Tick, world::nearest};
use assets::{Change, Origin};
use base::grid::{bearing, heading, Vec2};

impl Projectile {
    fn add_to_lineage(&mut self, origin: &Origin) {
        self.blow.lineage = self.blow.lineage.then(origin, None);
    }

    fn report_effect(&self, origin: &Origin, at: Vec2, tick: &mut Tick) {
        tick.report_from(
            origin,
            at,
            EventKind::Invoked {
                radius: None,
                arc: None,
                aim: bearing(self.direction),
            },
        );
    }

    /// A new arrow that starts from a hit at `at`.
    fn child_arrow(&self, origin: &Origin, at: Vec2, direction: Vec2, power: f32) -> Self {
        let mut arrow = Self {
            at,
            direction,
            ending: None,
            ..self.clone()
        };
        (arrow.blow.from, arrow.blow.damage) = (at, (self.blow.damage * power).min(MAX_DAMAGE));
        arrow.add_to_lineage(origin);
        arrow
    }

    /// Spawns the forked and chained arrows of a hit at `at`.
    pub(super) fn fork_and_chain(&mut self, at: Vec2, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        if self.tricks.0.is_empty() || board.effects_alive >= world.config().effects.most_alive {
            return;
        }
        if let Some((
            origin,
            Change::Fork {
                count,
                spread,
                power,
            },
        )) = self.tricks.take(|it| matches!(it, Change::Fork { .. }))
        {
            self.report_effect(&origin, at, tick);
            for direction in fan(bearing(self.direction), count, spread).map(heading) {
                tick.spawn(self.child_arrow(&origin, at, direction, power));
            }
        }
        let Some((
            origin,
            Change::Chain {
                count,
                range,
                power,
            },
        )) = self
            .tricks
            .0
            .iter()
            .find(|it| matches!(it.1, Change::Chain { .. }))
        else {
            return;
        };
        let is_open =
            |it: &Collider| !self.pierced.contains(&it.id) && world.grid.clear_line(at, it.at);
        let neighbours =
            [&board.creature_crowd, &board.wave_mobs].map(|it| it.nearest(at, *range, is_open));
        if let Some(next) = nearest(neighbours.into_iter().flatten(), at, *range, |it| it.at) {
            let mut arrow = self.child_arrow(
                origin,
                at,
                (next.at - at).normalize_or(self.direction),
                *power,
            );
            let onward = (*count > 1).then(|| {
                (
                    origin.clone(),
                    Change::Chain {
                        count: count - 1,
                        range: *range,
                        power: *power,
                    },
                )
            });
            (arrow.tricks, arrow.reach_left, arrow.passes_left) =
                (ArrowMods(Vec::from_iter(onward)), *range, 0);
            arrow.report_effect(origin, at, tick);
            tick.spawn(arrow);
        }
    }

    /// Uses up a boon's pierce, if one is left. Returns whether the arrow passes through the body at `at`.
    pub(super) fn try_pierce(&mut self, at: Vec2, tick: &mut Tick) -> bool {
        let Some((origin, Change::Pierce { count })) =
            self.tricks.take(|it| matches!(it, Change::Pierce { .. }))
        else {
            return false;
        };
        self.passes_left = count.saturating_sub(1);
        self.add_to_lineage(&origin);
        self.report_effect(&origin, at, tick);
        true
    }
}
