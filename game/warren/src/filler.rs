//! Places creatures and containers in the rooms of a floor.

use crate::floor::{PackId, PlacedContainer, PlacedEnemy, PlacedPickup, Warren};
use crate::{carve::CarvedRoom, scatter::TilePlacer};
use assets::{Assets, ContainerKind, EnemyId, NestSettings, PickupKind, Rarity, Role, RoomKind};
use assets::{RosterEntry, Rung};
use base::chance::Dice;
use base::grid::{Cell, TileRect, Vec2};

pub(crate) struct Filler<'a> {
    pub scatter: TilePlacer<'a>,
    pub assets: &'a Assets,
    pub rung: &'a Rung<'a>,
    pub guards: Vec<Candidate<'a>>,
    pub heavies: Vec<Candidate<'a>>,
    pub broods: Vec<Candidate<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub def: &'a EnemyId,
    pub(crate) tier: u32,
    pub(crate) weight: f32,
}

/// With equal weights this uses the unweighted roll, so that an explicit roster gives the same floors as the default.
pub(crate) fn pick_candidate<'a>(
    dice: &mut Dice,
    recruits: &[Candidate<'a>],
) -> Option<Candidate<'a>> {
    match recruits
        .windows(2)
        .all(|pair| pair[0].weight == pair[1].weight)
    {
        true => dice.pick(recruits).copied(),
        false => dice.pick_weighted(recruits, |it| it.weight).copied(),
    }
}

impl<'a> Filler<'a> {
    pub fn new(
        warren: &'a mut Warren,
        roster: &'a [RosterEntry],
        assets: &'a Assets,
        rung: &'a Rung<'a>,
        dice: Dice,
    ) -> Self {
        let [guards, heavies, broods] = [Role::Guard, Role::Heavy, Role::Brood].map(|role| {
            let in_role = roster.iter().filter(|it| it.role == role);
            Vec::from_iter(in_role.filter_map(|it| {
                Some(Candidate {
                    def: &it.enemy,
                    tier: assets.enemies.get(&it.enemy)?.tier,
                    weight: it.weight,
                })
            }))
        });
        Self {
            scatter: TilePlacer::new(warren, dice),
            assets,
            rung,
            guards,
            heavies,
            broods,
        }
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.scatter.dice
    }

    pub fn add_creature(&mut self, def: &EnemyId, at: Vec2, room: usize) -> &mut PlacedEnemy {
        let creature = PlacedEnemy {
            def: def.clone(),
            at,
            facing: self.dice().angle(),
            // A plain room's guards have no pack, so their calls reach any creature nearby.
            pack: (self.scatter.warren.rooms[room].kind != RoomKind::Plain)
                .then_some(PackId(room as u32)),
            leash: Some(self.scatter.warren.rooms[room].rect),
            ..Default::default()
        };
        let enemies = &mut self.scatter.warren.enemies;
        let index = enemies.len();
        enemies.push(creature);
        &mut enemies[index]
    }

    /// A free tile that is `allowed` and far enough from the spawn for a creature.
    pub fn creature_spot(
        &mut self,
        room: TileRect,
        allowed: impl Fn(Vec2) -> bool,
    ) -> Option<Vec2> {
        let (spawn, map) = (self.scatter.warren.spawn, &self.assets.config.map);
        let safe = map.spawn_safe * map.creature_safe_share;
        self.scatter
            .take_any(room, |at| at.distance(spawn) >= safe && allowed(at))
    }

    fn add_guard(&mut self, def: &EnemyId, room: usize, site: &CarvedRoom) {
        if let Some(at) = self.creature_spot(site.rect, |_| true) {
            self.add_creature(def, at, room);
        }
    }

    /// Returns the guard's cost against a cache's guard budget.
    pub fn add_any_guard(&mut self, room: usize, site: &CarvedRoom) -> u32 {
        let guard = pick_candidate(&mut self.scatter.dice, &self.guards);
        guard
            .inspect(|it| self.add_guard(it.def, room, site))
            .map_or(1, |it| it.tier)
    }

    pub fn add_chest(&mut self, at: Option<Vec2>, rarity: Rarity, is_case: bool) {
        let chest = |at| PlacedContainer {
            kind: ContainerKind::Chest,
            at,
            timber: 0,
            rarity,
            is_case,
            time_mult: 1.0,
        };
        self.scatter.warren.containers.extend(at.map(chest));
    }

    /// A crate or a keg, somewhere in `area` that is `allowed`.
    fn add_crackable(&mut self, area: TileRect, allowed: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let at = self.scatter.take_any(area, allowed)?;
        let shape = &self.rung.shape;
        let kind = if self.scatter.dice.chance(shape.crate_chance) {
            ContainerKind::Crate
        } else {
            ContainerKind::Keg
        };
        let crackable = PlacedContainer {
            kind,
            at,
            time_mult: shape.barrel_time,
            ..Default::default()
        };
        self.scatter.warren.containers.push(crackable);
        Some(at)
    }

    pub(crate) fn fill_nest_room(
        &mut self,
        room: usize,
        site: &CarvedRoom,
        settings: &NestSettings,
    ) -> Option<()> {
        let (assets, rung) = (self.assets, self.rung);
        let theme = pick_candidate(&mut self.scatter.dice, &self.broods)?.def;

        let seat = self.scatter.take(Cell::at(site.nest_spot))?;
        let index = self.scatter.warren.enemies.len() as u32;
        let rarity = self.scatter.warren.rooms[room].rarity;
        let nest = self.add_creature(&rung.biome.nest, seat, room);
        (nest.brood, nest.rarity) = (Some(theme.clone()), rarity);

        let spread = assets.config.dressing.brood_spread;
        for _ in 0..self.dice().whole(settings.pre_spawn).min(site.density) {
            let at =
                self.creature_spot(site.rect, |at| (at - seat).abs().max_element() <= spread)?;
            self.add_creature(theme, at, room).nest = Some(index);
        }
        Some(())
    }

    /// Places a pickup opposite the room's nest. It is not a container, because cracking one would hold the raider up.
    pub(crate) fn add_nest_pickup(&mut self, room: usize, site: &CarvedRoom, loot_safe_r: f32) {
        let config = &self.assets.config;
        let mirrored = Cell::at(2.0 * site.rect.centre() - site.nest_spot);
        if !self.dice().chance(config.dressing.nest_pickup_chance)
            || self
                .scatter
                .warren
                .is_near_nest(mirrored.centre(), loot_safe_r)
        {
            return;
        }
        let Some(at) = self.scatter.take(mirrored) else {
            return;
        };
        let (kind, range) = match self
            .dice()
            .chance(config.dressing.nest_pickup_blueprint_chance)
        {
            true => (PickupKind::Blueprint, config.loot.blueprints),
            false => (PickupKind::Coin, config.loot.coins),
        };
        let worth = config
            .loot
            .cur_mult
            .of(self.scatter.warren.rooms[room].rarity)
            * self.rung.biome.loot_mul;
        let amount = self.dice().amount(range, worth);
        self.scatter
            .warren
            .pickups
            .push(PlacedPickup { kind, at, amount });
    }

    pub(crate) fn fill_cache(&mut self, room: usize, site: &CarvedRoom) {
        let dressing = &self.assets.config.dressing;
        let centre = self.scatter.take(site.rect.middle());
        self.add_chest(centre, self.scatter.warren.rooms[room].rarity, true);
        if site.density >= dressing.second_chest_from {
            let at = self.scatter.take_any(site.rect, |_| true);
            self.add_chest(at, Rarity::Common, false);
        }

        let mut budget = dressing.room_guard_budget + site.density / dressing.density_per_guard;
        // A heavy that the floor's roster lists must be able to appear, even if it costs more than the whole budget.
        let max_cost = self
            .rung
            .roster_for(Role::Heavy)
            .map_or(u32::MAX, |_| budget);
        while budget > 0 {
            let affordable = self
                .heavies
                .iter()
                .filter(|it| it.tier.min(max_cost) <= budget);
            let affordable: Vec<_> = affordable.copied().collect();
            let wants_heavy = self.dice().chance(dressing.heavy_guard_chance);
            let cost = match pick_candidate(self.dice(), &affordable).filter(|_| wants_heavy) {
                Some(heavy) => {
                    self.add_guard(heavy.def, room, site);
                    heavy.tier
                }
                None => self.add_any_guard(room, site),
            };
            budget = budget.saturating_sub(cost);
        }
        if self.dice().chance(dressing.cache_crackable_chance) {
            self.add_crackable(site.rect, |_| true);
        }
    }

    pub fn add_guards(&mut self, room: usize, site: &CarvedRoom) {
        let dressing = &self.assets.config.dressing;
        if site.density >= dressing.guards_from {
            for _ in 0..self.dice().whole(dressing.plain_guards).min(site.density) {
                self.add_any_guard(room, site);
            }
        }
    }

    pub fn add_camp(&mut self, site: &CarvedRoom) {
        let dressing = &self.assets.config.dressing;
        let first = self.add_crackable(site.rect, |_| true).map(Cell::at);
        if self.dice().chance(dressing.camp_chance) {
            self.add_crackable(site.rect, |at| {
                first.is_some_and(|first| first.beside().contains(&Cell::at(at)))
            });
        } else if site.density >= dressing.second_crackable_from
            && self.dice().chance(dressing.second_crackable_chance)
        {
            self.add_crackable(site.rect, |_| true);
        }
    }
}
