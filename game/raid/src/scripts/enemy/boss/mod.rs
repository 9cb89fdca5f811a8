//! A boss acts like any creature until it is roused. Then it cycles through the attacks of its current phase.
//!
//! Its tests are in `enemy/tests/`: `bosses.rs`, `boss_edges.rs` and `lairs.rs`.

mod lair;
mod marks;
mod strike;

pub use marks::{Mark, MarkShape};

use super::{errands::Activity, walk::Progress, Enemy};
use crate::actor::{Message, Order, Tick};
use crate::model::{ActorId, Blow, Cause, EventKind, RuleEvent, Timer};
use crate::scripts::effect::{Holder, RuleState};
use crate::scripts::shrine::{spawn_reward, Shrine};
use crate::world::{Board, BossInfo, RaiderInfo, World};
use assets::{AttackId, BossPhase, BossSettings, Origin, Rarity};
use base::chance::Stream;
use base::grid::{Vec2, TILE};
use serde::{Deserialize, Serialize};
use strike::BossAttack;
use warren::PackId;

/// A tolerance for the floating-point error in a share of health.
const ROUNDING: f32 = 1e-4;
/// The noise of a blast reaches its victims within this many seconds.
const BLAST_NOISE_DELAY: f32 = 0.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Boss {
    is_awake: bool,
    phase: usize,
    /// The index of the next attack in the phase's list.
    turn: usize,
    stage: Stage,
    /// Where the boss believes its quarry is.
    mark: Vec2,
    /// Seconds spent unable to fight back. It counts back down while the boss can fight.
    alone_for: f32,
    /// The number of living raiders that its health is scaled for.
    party: usize,
    memory: RuleState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stage {
    Closing(Timer),
    Telling(BossAttack),
    Lunging(BossAttack),
    Recovering(Timer),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Closing(Timer::default())
    }
}

impl Enemy {
    /// Whether it is a boss whose fight is on.
    pub fn is_in_a_boss_fight(&self) -> bool {
        self.body.is_alive() && self.boss.as_ref().is_some_and(|it| it.is_awake)
    }

    /// Adds or removes the boss state to match the def.
    pub(super) fn sync_boss_state(&mut self, world: &World) {
        let memory = || RuleState::new(world.dice(Stream::Affixes(self.body.id.0)));
        let boss = self.boss.take();
        self.boss = self.def.boss.as_ref().map(|_| {
            boss.unwrap_or_else(|| {
                Boss {
                    memory: memory(),
                    party: 1,
                    ..Default::default()
                }
                .into()
            })
        });
    }

    pub(super) fn party_health_mult(&self) -> f32 {
        let both = self.def.boss.as_ref().zip(self.boss.as_ref());
        both.map_or(1.0, |(rules, boss)| {
            1.0 + rules.health_per_ally * boss.party.saturating_sub(1) as f32
        })
    }

    /// Runs the turn of a roused boss. Returns false for any other creature.
    pub(super) fn run_boss_turn(&mut self, can_act: bool, tick: &mut Tick) -> bool {
        let (world, def) = (tick.world, self.def.clone());
        let Some((rules, mut boss)) = def.boss.as_ref().zip(self.boss.take()) else {
            return false;
        };
        let party = std::mem::replace(&mut boss.party, world.board.raiders.len().max(1));
        let is_roused = boss.is_awake || self.alert() >= 1.0;
        if let Some(quarry) = self.choose_quarry(world).filter(|_| is_roused) {
            if !boss.is_awake {
                self.wake(&mut boss, quarry, rules, tick);
            }
            self.track_quarry(&mut boss, quarry, world);
            self.advance_stage(&mut boss, rules, can_act, tick);
            self.calm_if_unable_to_fight(&mut boss, can_act, tick);
        }
        let (is_awake, has_party_changed) = (boss.is_awake, party != boss.party);
        self.boss = Some(boss);
        if has_party_changed {
            self.body.set_max_hp(self.full_health(world));
        }
        is_awake
    }

    /// Hazards do not reveal a raider, but they rouse a boss once it has lost more health than one hit may take.
    pub(super) fn rouse_if_badly_hurt(&mut self, world: &World) {
        let Some(rules) = &self.def.boss else { return };
        let is_due = !self.is_in_a_boss_fight()
            && self.body.health() < 1.0 - rules.most_from_a_hit - ROUNDING;
        if let Some(quarry) = self.choose_quarry(world).filter(|_| is_due) {
            self.hunt(quarry.body.id, quarry.body.at, 1.0);
        }
    }

    fn wake(
        &mut self,
        boss: &mut Boss,
        quarry: &RaiderInfo,
        rules: &BossSettings,
        tick: &mut Tick,
    ) {
        (boss.is_awake, boss.mark, boss.phase) =
            (true, quarry.body.at, rules.phase_at(self.body.health()));
        if matches!(boss.stage, Stage::Closing(_)) {
            boss.stage = Stage::Closing(Timer(
                rules.phase.get(boss.phase).map_or(0.0, |it| it.pause),
            ));
        }
        tick.report(self.body.at, EventKind::BossWoke);
    }

    /// A sighted boss always knows where its quarry is. A blind boss knows only where it last heard them.
    fn track_quarry(&mut self, boss: &mut Boss, quarry: &RaiderInfo, world: &World) {
        self.lock_on(quarry.body.id, world);
        if !self.hunts_by_ear() || self.hears(quarry, world) {
            boss.mark = quarry.body.at;
        }
        self.errand = Activity::Chase(boss.mark);
    }

    pub(crate) fn hunts_by_ear(&self) -> bool {
        self.def.vis_r == 0.0 && self.def.hearing.is_some()
    }

    /// Makes a boss believe that its quarry is at `at`, after a noise or a hit from there.
    pub(super) fn locate_quarry(&mut self, at: Vec2) {
        if let Some(boss) = &mut self.boss {
            boss.mark = at;
        }
    }

    /// Ignores the noise of a blast that has just hit the boss, because the hit already located the raider.
    pub(super) fn locate_by_noise(&mut self, at: Vec2) {
        let close = self.def.hearing.as_ref().map_or(0.0, |it| it.close);
        if self.body.since_hit > BLAST_NOISE_DELAY || at.distance(self.body.at) > close {
            self.locate_quarry(at);
        }
    }

    /// A melee hit or an arrow reveals where it came from. Damage from a rule (a familiar, a bomb, a patch) reveals
    /// where the raider is instead. Fire does that only once the boss has reached the last known position.
    pub(super) fn locate_by_hit(&mut self, blow: &Blow, world: &World) {
        let Some(boss) = &self.boss else { return };
        let has_reached_mark = boss.mark.distance(self.body.at) <= self.body.radius + TILE;
        let raider = world
            .board
            .raider(blow.by)
            .filter(|_| blow.lineage.credit().is_some());
        match (blow.cause, raider) {
            (Cause::Fire, _) if !has_reached_mark => {}
            (_, Some(raider)) => self.locate_quarry(raider.body.at),
            (Cause::Melee | Cause::Shot, None) => self.locate_quarry(blow.from),
            _ => {}
        }
    }

    fn advance_stage(
        &mut self,
        boss: &mut Boss,
        rules: &BossSettings,
        can_act: bool,
        tick: &mut Tick,
    ) {
        let due = rules.phase_at(self.body.health());
        if due > boss.phase {
            (boss.phase, boss.turn) = (due, 0);
            tick.report(
                self.body.at,
                EventKind::BossPhase {
                    phase: due as u32 + 1,
                },
            );
        }
        let Some(phase) = rules.phase.get(boss.phase).or(rules.phase.last()) else {
            return;
        };
        boss.stage = match std::mem::take(&mut boss.stage) {
            Stage::Telling(_) if !can_act => Stage::default(),
            Stage::Telling(strike) => self.tell(strike, boss, tick),
            Stage::Lunging(strike) => self.lunge(strike, boss, tick),
            held if !can_act => held,
            Stage::Recovering(mut left) => match left.tick() {
                true => Stage::Closing(Timer(phase.pause)),
                false => Stage::Recovering(left),
            },
            Stage::Closing(left) => self.close_in(left, boss, phase, tick),
        };
    }

    fn close_in(
        &mut self,
        mut left: Timer,
        boss: &mut Boss,
        phase: &BossPhase,
        tick: &mut Tick,
    ) -> Stage {
        let (world, is_due) = (tick.world, left.tick());
        let count = phase.attacks.len();
        let mut turns = (0..count).map(|step| (boss.turn + step) % count);
        if let Some(turn) =
            turns.find(|&it| is_due && self.can_begin(&phase.attacks[it], boss.mark, world))
        {
            boss.turn = turn + 1;
            return self.begin(&phase.attacks[turn], boss.mark, tick);
        }
        let touch = self.body.radius + world.config().player.radius;
        let turn_rate = self.turn_rate(boss.mark, world);
        let distance = boss.mark.distance(self.body.at);
        let goal = self
            .placed
            .leash
            .map_or(boss.mark, |lair| lair.clamp(boss.mark, self.body.radius));
        // Approach when cover blocks the next attack, or the boss would use only attacks that ignore cover.
        let is_obstructed = |attack| self.is_obstructed(attack, boss.mark, world);
        let is_blocked = phase
            .attacks
            .iter()
            .cycle()
            .nth(boss.turn)
            .is_some_and(is_obstructed);
        let wants_nearer = distance > touch && (is_due || is_blocked || distance > phase.keep);
        match wants_nearer.then(|| self.walk_to(goal, self.speed(world), turn_rate, world)) {
            // A boss does not steer around other creatures or raiders.
            Some(Progress::Step(step)) => self.body.move_to(world.grid.slide(
                self.body.at,
                step,
                world.foe_footprint(self.body.radius),
            )),
            _ => self.face(boss.mark - self.body.at, turn_rate),
        }
        Stage::Closing(left)
    }

    /// For scenarios: rouses the boss and starts `attack` on a raider at `mark`.
    pub(crate) fn open_with(&mut self, attack: &AttackId, mark: Vec2) {
        self.hunt(ActorId::HOST, mark, 1.0);
        if let Some(boss) = &mut self.boss {
            boss.stage = Stage::Telling(BossAttack::unaimed(attack));
        }
    }

    /// The pack id of its summons. These count down from `u32::MAX`, since a floor's own packs count up from 0.
    fn summons_pack(&self) -> Option<PackId> {
        Some(PackId(u32::MAX - self.body.id.0))
    }

    /// The boss that summoned it, if one did.
    pub(super) fn summoner(&self) -> Option<ActorId> {
        let pack = self.placed.pack.filter(|_| self.is_summoned)?;
        Some(ActorId(u32::MAX - pack.0))
    }

    /// A boss is immune to the corruption, and the damage of one hit is capped. The last capped hit's worth of its
    /// health can be taken only while a raider is in its lair.
    pub(super) fn before_boss_hit(&self, blow: Blow, world: &World) -> Option<Blow> {
        let Some(rules) = &self.def.boss else {
            return Some(blow);
        };
        let one_hit = self.body.max_hp * rules.most_from_a_hit;
        let exposed = match world.board.party().any(|it| self.is_in_lair(it)) {
            true => one_hit,
            false => (self.body.hp - one_hit).clamp(0.0, one_hit),
        };
        let most = exposed
            / (self.ailments.scale(world, |it| it.damage_taken)
                * world.creature_damage_mult(&blow));
        (blow.cause != Cause::Swallow).then_some(Blow {
            damage: blow.damage.min(most),
            ..blow
        })
    }

    pub(super) fn on_boss_death(&self, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        tick.order(Order::TellAll(Message::BossFightOver));
        tick.report(at, EventKind::BossFell);
        for raider in world.board.party() {
            tick.tell(raider.body.id, Message::BossKilled);
        }
        spawn_reward(at, Rarity::Legendary, Shrine::rare, tick);
    }

    /// Runs the rules that an attack's shots and patches trigger, while the fight lasts.
    pub(super) fn run_attack_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        if !self.is_in_a_boss_fight() {
            return;
        }
        let attack = self.blow(Cause::Melee, tick.world);
        if let (Some(boss), Some(origin @ Origin::Attack(_))) =
            (&mut self.boss, occasion.lineage.origin())
        {
            Holder::new(attack, Some(&self.body)).run(origin, occasion, &mut boss.memory, tick);
        }
    }

    pub(super) fn begin_boss_tick(&mut self, world: &World) {
        self.boss
            .iter_mut()
            .for_each(|it| it.memory.begin_tick(world));
    }

    pub(super) fn publish_boss(&self, board: &mut Board, world: &World) {
        let Some((rules, boss)) = self.def.boss.as_ref().zip(self.boss.as_ref()) else {
            return;
        };
        let current = boss
            .stage
            .strike()
            .and_then(|it| world.assets.attacks.get(&it.attack));
        let attacks = rules.attacks(&world.assets).chain(current.map(|it| &**it));
        board.rule_owners.push((
            self.body.id,
            attacks.flat_map(|it| &it.rule).map(|it| it.when).collect(),
        ));
        if self.body.is_alive() {
            let sight = rules
                .phase
                .get(boss.phase)
                .filter(|_| boss.is_awake)
                .map(|it| it.sight);
            board.bosses.push(BossInfo {
                lair: self.placed.leash,
                sight,
            });
            board.corruption_waits |= boss.is_awake;
        }
    }
}

impl Stage {
    fn strike(&self) -> Option<&BossAttack> {
        match self {
            Self::Telling(strike) | Self::Lunging(strike) => Some(strike),
            Self::Closing(_) | Self::Recovering(_) => None,
        }
    }
}
