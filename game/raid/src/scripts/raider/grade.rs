//! A raider's grade: what the raid has noted of them, and what that pays.

use super::Raider;
use crate::model::{ActorId, Haul, Item, Phase, StealthGrade, StealthResult};
use crate::{
    scripts::{loot::LootTables, Enemy},
    world::World,
};
use base::{chance::Stream, grid::Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The most sightings whose places are kept.
const MAX_PLACES: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    times_seen: u32,
    seen_at: Vec<Vec2>,
    has_killed: bool,
    /// The guards that anybody has killed, and that have therefore dropped their loot.
    killed: BTreeSet<ActorId>,
}

fn counts_now(world: &World) -> bool {
    matches!(world.board.phase, Phase::Idle { .. })
}

impl Record {
    /// All that the floor's other guards would have dropped.
    fn drops_of_the_spared<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Item> + 'a {
        let placed = (0..)
            .map(ActorId::of_floor)
            .zip(&world.setup.warren.enemies);
        let spared = placed.filter(|(id, it)| {
            let def = world.assets.enemies.get(&it.def);
            !self.killed.contains(id)
                && def.is_some_and(|it| it.nest.is_none() && it.boss.is_none())
        });
        spared.flat_map(|(id, it)| Enemy::drops(it, &mut world.dice(Stream::Drops(id.0)), world))
    }

    fn gear_of_spared_nests<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Item> + 'a {
        let placed = (0..)
            .map(ActorId::of_floor)
            .zip(&world.setup.warren.enemies);
        let spared = placed.filter(|(id, it)| it.brood.is_some() && !self.killed.contains(id));
        spared.filter_map(|(id, it)| {
            LootTables::of(world).gear(it.rarity, &mut world.dice(Stream::Drops(id.0)))
        })
    }

    fn pay(
        &self,
        grade: Option<StealthGrade>,
        is_merciful: bool,
        world: &World,
    ) -> impl Iterator<Item = Item> {
        let rules = &world.config().grades;
        let earned = grade.map(|it| match it {
            StealthGrade::Ghost => &rules.ghost,
            StealthGrade::Shade => &rules.shade,
        });
        let earned = Vec::from_iter(
            earned
                .into_iter()
                .chain(is_merciful.then_some(&rules.merciful)),
        );
        let pay = earned.iter().map(|it| world.pay(it));
        let mut items = Vec::from_iter(
            pay.flat_map(|[gold, blueprints]| [Item::Coins(gold), Item::Blueprints(blueprints)]),
        );
        if rules.pays_for_spared && !earned.is_empty() {
            items.extend(self.drops_of_the_spared(world));
        }
        if rules.pays_nest_gear && grade.is_some() {
            items.extend(self.gear_of_spared_nests(world));
        }
        items.into_iter()
    }
}

impl Raider {
    /// How often a guard has spotted the raider before the hold-out.
    pub fn times_seen(&self) -> u32 {
        self.record.as_ref().map_or(0, |it| it.times_seen)
    }

    pub(super) fn note_sighting(&mut self, world: &World) {
        if let Some(record) = self.record.as_mut().filter(|_| counts_now(world)) {
            record.times_seen = record.times_seen.saturating_add(1);
            record
                .seen_at
                .extend((record.seen_at.len() < MAX_PLACES).then_some(self.body.at));
        }
    }

    pub(super) fn note_kill(&mut self, victim: ActorId, killer: ActorId, world: &World) {
        if let Some(record) = &mut self.record {
            record.has_killed |= killer == self.body.id && counts_now(world);
            if victim
                .floor_index()
                .is_some_and(|it| it < world.setup.warren.enemies.len())
            {
                record.killed.insert(victim);
            }
        }
    }

    /// The raider's result, and their haul with its pay. `alarm` is the level reached, or `None` on a floor with no alarm.
    pub(crate) fn graded(
        &self,
        has_escaped: bool,
        alarm: Option<u32>,
        world: &World,
    ) -> (StealthResult, Haul) {
        let mut haul = self.haul.clone();
        let mut result = StealthResult {
            alarm: alarm.unwrap_or(0),
            ..Default::default()
        };
        let Some(record) = &self.record else {
            return (result, haul);
        };
        (result.times_seen, result.seen_at) = (record.times_seen, record.seen_at.clone());
        // A raid with no guards, such as the sandbox, has nobody to hide from.
        if has_escaped && !world.setup.warren.enemies.is_empty() {
            result.is_merciful = !record.has_killed;
            result.grade = match (record.times_seen, alarm) {
                (0, _) => Some(StealthGrade::Ghost),
                (_, Some(0)) => Some(StealthGrade::Shade),
                _ => None,
            };
            for item in record.pay(result.grade, result.is_merciful, world) {
                result.pay.add(&item);
                haul.add(&item);
            }
        }
        (result, haul)
    }
}
