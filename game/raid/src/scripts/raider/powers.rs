//! A raider's boons and ability: their stat changes, their rules, and using the ability.

use super::{offers::deal, Raider};
use crate::model::{Blow, Cause, EventKind, Intent, RuleEvent, Timer, Triggers};
use crate::scripts::effect::{Holder, RuleState};
use crate::{actor::Tick, scripts::shots::ArrowMods, setup::Seat, world::World};
use assets::{combined_multiplier, AbilityDef, AbilityId, Assets, BoonDef, BoonId, Change};
use assets::{CurseId, Origin, Refund, Stat, Trigger};
use base::chance::{Dice, Stream};
use base::grid::{heading, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Powers {
    memory: RuleState,
    /// Rolls the boon offers.
    dice: Dice,
    offer: Vec<BoonId>,
    next_use: Timer,
    next_beat: Timer,
    was_in_a_bush: bool,
    #[serde(skip)]
    pub sum: PowerTotals,
}

/// The combined effect of a raider's gear, boons, curses and ability. It is derived from the assets, so it is not saved.
#[derive(Clone, Debug, Default)]
pub(super) struct PowerTotals {
    ability: Option<AbilityId>,
    stats: Vec<(Stat, f32)>,
    /// Each held asset, with the triggers of its rules.
    origins: Vec<(Origin, Triggers)>,
    pub awaits: Triggers,
    pub tricks: ArrowMods,
    pub pulls: bool,
}

impl PowerTotals {
    fn add(&mut self, origin: Origin, change: &Change) {
        match change {
            Change::Stat { stat, times } => self.stats.push((*stat, *times)),
            Change::Pull {} => self.pulls = true,
            Change::Ability { ability } => self.ability = Some(ability.clone()),
            _ => self.tricks.add(origin, change),
        }
    }
}

impl Powers {
    pub fn new(seat: Seat, world: &World) -> Self {
        let memory = RuleState::new(world.dice(Stream::Rules(seat as u32)));
        Self {
            memory,
            dice: world.dice(Stream::Offers(seat as u32)),
            ..Default::default()
        }
    }

    pub fn tick_while_down(&mut self, world: &World) {
        self.memory.begin_tick(world);
        self.next_use.tick();
        self.next_beat.tick();
    }

    /// For a dead raider, whose shots and patches still set off rules.
    pub fn renew_limits(&mut self, world: &World) {
        self.memory.renew_limits(world);
    }
}

impl Raider {
    /// The raider's boons, in the order taken.
    pub fn boons(&self) -> &[BoonId] {
        &self.tally.boons
    }

    /// The boons on offer, which [`Intent::pick`] chooses from. Empty while no offer is open.
    pub fn offer(&self) -> &[BoonId] {
        &self.powers.offer
    }

    pub fn ability(&self) -> Option<&AbilityId> {
        self.powers.sum.ability.as_ref()
    }

    /// Seconds until the ability can be used again.
    pub fn ability_cooldown(&self) -> f32 {
        self.powers.next_use.0
    }

    /// The combined multiplier of the raider's boons and curses for `stat`.
    pub fn scale(&self, stat: Stat) -> f32 {
        let changes = self.powers.sum.stats.iter().filter(|it| it.0 == stat);
        combined_multiplier(changes.map(|it| it.1))
    }

    /// The raider's boons with their defs. Skips any boon whose file has been removed.
    pub fn boon_defs<'a>(
        &'a self,
        assets: &'a Assets,
    ) -> impl Iterator<Item = (&'a BoonId, &'a BoonDef)> {
        self.boons()
            .iter()
            .filter_map(|id| Some((id, &**assets.boons.get(id)?)))
    }

    pub(super) fn recompute_powers(&mut self, world: &World) {
        let kit = world.setup.kit_of(self.seat);
        let mut sum = PowerTotals {
            ability: kit.ability.or(self.weapon.ability.clone()),
            ..Default::default()
        };
        let worn = || {
            kit.loadout
                .0
                .iter()
                .filter_map(|it| Some((Origin::Gear(it.def.clone()), it.def(&world.assets)?)))
        };
        for (origin, def) in worn() {
            def.change.iter().for_each(|it| sum.add(origin.clone(), it));
        }
        for (id, boon) in self.boon_defs(&world.assets) {
            boon.change
                .iter()
                .for_each(|it| sum.add(Origin::Boon(id.clone()), it));
        }
        for id in &self.tally.curses {
            let changes = world
                .assets
                .curses
                .get(id)
                .into_iter()
                .flat_map(|it| &it.change);
            changes.for_each(|it| sum.add(Origin::Curse(id.clone()), it));
        }
        let origins = sum
            .ability
            .clone()
            .map(Origin::Ability)
            .into_iter()
            .chain(worn().map(|it| it.0))
            .chain(self.boons().iter().cloned().map(Origin::Boon))
            .chain(self.tally.curses.iter().cloned().map(Origin::Curse));
        let triggers =
            |origin: &Origin| Vec::from_iter(world.rules_of(origin).iter().map(|it| it.when));
        sum.origins = origins
            .map(|it| (it.clone(), triggers(&it).into_iter().collect()))
            .collect();
        sum.awaits = sum.origins.iter().flat_map(|it| triggers(&it.0)).collect();
        self.powers.sum = sum;
        self.powers
            .offer
            .retain(|id| world.assets.boons.contains_key(id));
    }

    pub(super) fn open_offer(&mut self, is_rare: bool, tick: &mut Tick) {
        let of_friends = tick.world.board.boons.iter().filter(|it| it.0 != self.seat);
        let boons = deal(
            &tick.world.assets,
            &self.tally.boons,
            &Vec::from_iter(of_friends.map(|it| it.1.clone())),
            self.powers.sum.ability.as_ref(),
            tick.world.setup.lore,
            is_rare,
            &mut self.powers.dice,
        );
        if !boons.is_empty() {
            self.tally.offers.push(boons.clone());
            self.powers.offer = boons.clone();
            tick.report(self.body.at, EventKind::Offered { boons });
        }
    }

    pub(super) fn take_boon(&mut self, boon: BoonId, tick: &mut Tick) {
        if !self.boons().contains(&boon) {
            self.tally.boons.push(boon.clone());
            self.recompute_powers(tick.world);
            tick.report_from(
                &Origin::Boon(boon.clone()),
                self.body.at,
                EventKind::Chose { boon },
            );
        }
    }

    pub(super) fn take_curse(&mut self, curse: CurseId, tick: &mut Tick) {
        if !self.tally.curses.contains(&curse) {
            self.tally.curses.push(curse.clone());
            self.recompute_powers(tick.world);
        }
        tick.report_from(
            &Origin::Curse(curse.clone()),
            self.body.at,
            EventKind::Cursed { curse },
        );
    }

    /// The ability, and where it lands when aimed at `point`: no further than its range, and short of walls.
    pub fn landing<'a>(&self, point: Vec2, world: &'a World) -> Option<(&'a AbilityDef, Vec2)> {
        let def = world.assets.abilities.get(self.ability()?)?;
        let offset = point - self.body.at;
        let direction = offset.normalize_or(heading(self.body.facing));
        Some((
            def,
            world.short_of_walls(self.body.at, direction, offset.length().min(def.range)),
        ))
    }

    /// Updates the boons and the ability for this tick. Runs after movement.
    pub(super) fn use_powers(&mut self, intent: Intent, tick: &mut Tick) {
        let (world, id, at) = (tick.world, self.body.id, self.body.at);
        if let Some(boon) = intent
            .pick
            .and_then(|card| self.powers.offer.get(usize::from(card)))
            .cloned()
        {
            self.powers.offer.clear();
            self.take_boon(boon, tick);
        }
        let limits = &world.config().effects;
        self.powers.memory.begin_tick(world);
        if self.powers.next_beat.tick() {
            self.powers.next_beat = Timer(limits.beat);
            tick.occur(id, RuleEvent::new(Trigger::Timer, at));
        }
        let is_in_a_bush = world.is_in_a_bush(at);
        if !std::mem::replace(&mut self.powers.was_in_a_bush, is_in_a_bush) && is_in_a_bush {
            tick.occur(id, RuleEvent::new(Trigger::BushEntered, at));
        }
        let is_ready = self.powers.next_use.tick();
        let landing = intent
            .ability
            .filter(|it| is_ready && it.is_finite())
            .and_then(|it| self.landing(it, world));
        if let Some(((def, lands), ability)) = landing.zip(self.ability().cloned()) {
            self.powers.next_use = Timer(def.cooldown * self.scale(Stat::AbilityCooldown));
            tick.report(at, EventKind::Used { ability });
            tick.occur(id, RuleEvent::new(Trigger::Use, lands));
        }
    }

    pub(super) fn run_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        let attack = Blow::of(
            &self.body,
            Cause::Melee,
            self.stats.damage * self.scale(Stat::Damage),
        );
        let holder = Holder::new(attack, Some(&self.body));
        for (origin, _) in self
            .powers
            .sum
            .origins
            .iter()
            .filter(|it| it.1.has(occasion.when))
        {
            holder.run(origin, occasion, &mut self.powers.memory, tick);
        }
    }

    pub(super) fn refund(&mut self, what: Refund) {
        match what {
            Refund::Dash => self.legs.next_dash = Timer::default(),
            Refund::Ability => self.powers.next_use = Timer::default(),
            Refund::Arrows => self.ammo = self.weapon.mag,
        }
    }
}
