//! Makes a floor's guards worth watching: few of them doze, and most walk a round that can be learned.

use super::Dresser;
use crate::floor::PlacedEnemy;
use assets::{EnemyDef, Role};
use base::grid::{bearing, TILE};

/// The shortest leg of a round, in pixels.
const SHORTEST_LEG: f32 = 3.0 * TILE;

impl Dresser<'_> {
    /// `None` for a nest or a boss.
    pub(super) fn guard_def(&self, enemy: &PlacedEnemy) -> Option<&EnemyDef> {
        let def = self.assets.enemies.get(&enemy.def)?;
        (def.nest.is_none() && def.boss.is_none()).then_some(def)
    }

    pub(super) fn limit_dozers(&mut self) {
        let guards = (self.warren.enemies.iter().enumerate())
            .filter_map(|(index, it)| Some((index, self.guard_def(it)?)));
        let most = (guards.clone().count() as f32 * self.rung.shape.most_dozing) as usize;
        let mut dozers = Vec::from_iter(guards.filter(|it| it.1.doze.is_some()).map(|it| it.0));
        if dozers.len() <= most {
            return;
        }
        let mut awake = self.assets.roster(self.rung);
        awake.retain(|it| {
            let def = self.assets.enemies.get(&it.enemy);
            it.role == Role::Guard && def.is_some_and(|it| it.doze.is_none() && !it.stationary)
        });
        self.dice.shuffle(&mut dozers);
        for &index in &dozers[most..] {
            if let Some(entry) = self.dice.pick_weighted(&awake, |it| it.weight) {
                self.warren.enemies[index].def = entry.enemy.clone();
            }
        }
    }

    pub(super) fn add_rounds(&mut self) {
        for index in 0..self.warren.enemies.len() {
            let enemy = &self.warren.enemies[index];
            let wanders = !enemy.posted
                && enemy.route.is_empty()
                && self.guard_def(enemy).is_some_and(|it| !it.stationary);
            let (home, room) = (enemy.at, enemy.leash);
            let Some(room) = room.filter(|&it| wanders && !self.is_wired(it)) else {
                continue;
            };
            if !self.dice.chance(self.rung.shape.routed_share) {
                continue;
            }
            let mut route = Vec::new();
            for _ in 0..self.dice.whole(self.assets.config.dressing.round_stops) {
                let stop = self.bare_cell(room, |_, cell| {
                    (route.iter().chain([&home]))
                        .all(|it| cell.centre().distance(*it) >= SHORTEST_LEG)
                });
                route.extend(stop.map(|it| it.centre()));
            }
            if let Some(&first) = route.first() {
                route.push(home);
                let enemy = &mut self.warren.enemies[index];
                (enemy.facing, enemy.route) = (bearing(first - home), route);
            }
        }
    }
}
