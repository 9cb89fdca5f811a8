//! A raider: an actor that follows an [`Intent`].

mod bow;
mod cheats;
mod design;
mod fall;
mod foresight;
mod grade;
mod legs;
mod mark;
mod melee;
mod offers;
mod peek;
mod pockets;
mod powers;
mod sight;
mod targets;
#[cfg(test)]
mod tests;

pub use bow::Engagement;
pub use design::RaiderDesign;
pub(crate) use targets::Target;

use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{reached, ActorId, Afflictable, Ailments, Blow, Body, Cause, EventKind, Figure};
use crate::model::{Haul, Intent, NoiseKind, Outcome, Tally, Timer};
use crate::setup::{RaidMode, Seat, Stats};
use crate::world::RoomContext;
use crate::world::{nearest, radians, Board, MapDraft, NodeContext, RaiderInfo, SceneError, World};
use crate::{director::actor, DT};
use assets::{RoomItem, Stat, Trigger, WeaponSettings};
use base::grid::TileSet;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

actor! {
    /// One of the party. In a hand-made scene the first is the host, and others mark where allies start.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a05", design = RaiderDesign)]
    #[located(body.id, body.at)]
    pub struct Raider {
        pub seat: Seat,
        pub body: Body,
        pub stats: Stats,
        #[serde(deserialize_with = "assets::with_defaults")]
        pub weapon: WeaponSettings,
        pub ammo: u32,
        pub salves: u32,
        pub timber: u32,
        pub haul: Haul,
        pub tally: Tally,
        /// How far the raider sees now, in pixels.
        pub sight: f32,
        pub explored: TileSet,
        /// The player holds the lurk input, or the raider is in a crawlway.
        pub is_lurking: bool,
        /// The raider was hit recently, a creature is locked on to them, or wave mobs are alive.
        pub is_hunted: bool,
        /// What the engage ring shows.
        pub engagement: Engagement,
        /// What the bow is aimed at.
        pub target: Option<Target>,
        /// The container being cracked on this tick.
        pub cracking: Option<ActorId>,
        /// Creatures that show a backstab mark: the raider is close behind them and unseen.
        pub stab_tells: Vec<ActorId>,
        pub ailments: Ailments,
        powers: powers::Powers,
        legs: legs::Motion,
        bow: bow::Bow,
        melee: melee::Melee,
        eyes: sight::Vision,
        /// The container to resume cracking after a fight.
        channel: Option<pockets::CrackTarget>,
        swig: Option<Timer>,
        /// `None` if the raid was suspended by a release that kept no such record. It then gets no grade.
        record: Option<grade::Record>,
        fall: Option<fall::DownState>,
        /// What dealt the last blow.
        pub(crate) killer: String,
    }
}

impl Raider {
    pub fn new(seat: Seat, salves: u32, world: &World) -> Self {
        let mut raider = Self::equipped(seat, salves, world);
        if world.setup.mode == RaidMode::Sandbox {
            raider.timber = world.config().defense.timber_budget;
            raider.jump_to_chamber(world);
        }
        raider.record = Some(Default::default());
        raider.arrive(world);
        raider
    }

    /// A raider at the seat's start, with a full magazine and an unexplored map.
    pub(crate) fn equipped(seat: Seat, salves: u32, world: &World) -> Self {
        let start = world.setup.start_of(seat);
        let mut raider = Self {
            seat,
            body: Body {
                facing: start.facing,
                ..Body::new(start.at, world.config().player.radius, 0.0)
            },
            ammo: u32::MAX,
            salves,
            explored: TileSet::empty(&world.grid),
            powers: powers::Powers::new(seat, world),
            ..Default::default()
        };
        for boon in world.setup.kit_of(seat).boons {
            if !raider.boons().contains(&boon) {
                raider.tally.boons.push(boon);
            }
        }
        raider.retune(world);
        raider
    }

    pub(crate) fn arrive(&mut self, world: &World) {
        self.body.at = world
            .grid
            .nudge_to_fit(self.body.at, world.friend_footprint(self.body.radius));
        self.init_sight(world);
    }

    pub fn is_drinking(&self) -> bool {
        self.swig.is_some()
    }

    pub(crate) fn sight_mult(&self, world: &World) -> f32 {
        let veil = self.scale(Stat::Visibility) * self.ailments.scale(world, |it| it.visibility);
        veil / (1.0 + self.stats.stealth * world.config().stealth.stealth_gain)
    }

    fn crit_mult(&self, world: &World) -> f32 {
        const POINTS_PER_MULTIPLE: f32 = 100.0;
        world.config().combat.crit_base + self.stats.crit / POINTS_PER_MULTIPLE
    }

    fn was_hit_lately(&self, world: &World) -> bool {
        !reached(self.body.since_hit, world.config().combat.fight_linger)
    }

    pub(crate) fn slot_in_reach(&self, world: &World) -> Option<ActorId> {
        nearest(
            &world.board.slots,
            self.body.at,
            world.config().defense.build_reach,
            |slot| slot.at,
        )
        .map(|slot| slot.id)
    }

    /// The raider can move while drinking, and the salve is used up only at the end.
    fn drink(&mut self, intent: Intent, tick: &mut Tick) {
        let rules = &tick.world.config().player;
        if intent.salve && self.swig.is_none() && self.salves > 0 && self.body.hp < self.body.max_hp
        {
            self.swig = Some(Timer(rules.potion_swig));
            tick.report(self.body.at, EventKind::Swigging);
        }
        if self.swig.take_if(|swig| swig.tick()).is_some() {
            let world = tick.world;
            let share = rules.potion_heal
                * world
                    .assets
                    .oath_multiplier(&world.setup.oaths, |it| it.salve_heal);
            self.salves -= 1;
            self.heal(share, tick);
        }
    }

    fn heal(&mut self, share: f32, tick: &mut Tick) {
        let amount = (self.body.max_hp * share).min(self.body.max_hp - self.body.hp);
        self.body.hp += amount;
        tick.report(self.body.at, EventKind::Healed { amount });
    }

    /// Whether the delay after death will be over in `seconds`.
    fn is_gone_in(&self, seconds: f32, world: &World) -> bool {
        reached(
            self.body.dead_for + seconds,
            world.config().player.death_delay.max(DT),
        )
    }

    /// The raid is lost once the last of the party is gone.
    fn end_raid_if_last(&self, tick: &mut Tick) {
        let board = &tick.world.board;
        let is_last =
            !board.is_a_raider_dying && board.raiders.iter().all(|it| it.seat == self.seat);
        if is_last && self.is_gone_in(0.0, tick.world) {
            tick.order(Order::End(Outcome::Died {
                killer: self.killer.clone(),
            }));
        }
    }
}

impl Actor for Raider {
    fn apply_design(&mut self, _: &World) {
        if self.design != RaiderDesign::default() {
            self.body.facing = radians(*self.design.facing);
        }
    }

    fn on_restore(&mut self, world: &World) -> Option<()> {
        self.recompute_powers(world);
        Some(())
    }

    fn act(&mut self, tick: &mut Tick) {
        let (world, intent) = (tick.world, tick.world.intent_of(self.seat));
        if !self.body.tick_timers() {
            return match self.fall {
                Some(fall) => {
                    self.tick_while_down(tick);
                    self.await_revive(fall, intent, tick)
                }
                None => {
                    self.powers.renew_limits(world);
                    self.end_raid_if_last(tick)
                }
            };
        }
        if let Some(cheat) = intent
            .cheat
            .filter(|_| world.setup.mode != RaidMode::Campaign)
        {
            self.cheat(cheat, tick);
        }
        self.ailments.advance(&mut self.body, tick);
        self.drink(intent, tick);
        let is_still = self.walk(intent, tick);
        self.use_powers(intent, tick);
        self.update_sight(world);

        let is_at_war = self.update_threats(world);
        let is_stab_ready = self.update_melee(tick);
        self.crack(intent, is_stab_ready, tick);
        self.update_mark(intent, world);
        self.use_bow(is_still, is_at_war, tick);

        if let Some(slot) = self.slot_in_reach(world).filter(|_| intent.build) {
            tick.tell(slot, Message::Buy(self.timber));
        } else if let Some((index, slot)) = intent.fit.zip(self.slot_in_reach(world)) {
            let fitting = world.assets.fittings.keys().nth(index as usize);
            fitting
                .into_iter()
                .for_each(|it| tick.tell(slot, Message::Fit(it.clone(), self.timber)));
        }
    }

    /// A downed or dead raider still gets credit for what they started or took part in.
    fn receive(&mut self, from: ActorId, message: Message, tick: &mut Tick) {
        let is_standing = self.body.is_alive();
        match message {
            Message::KillCredit => self.tally.kills += 1,
            Message::Seen => self.note_sighting(tick.world),
            Message::KilledBy(killer) => self.note_kill(from, killer, tick.world),
            Message::Dealt(origin, lost) => {
                *self.tally.dealt.entry(origin.id().to_owned()).or_default() += lost
            }

            Message::Spend(planks) => self.timber = self.timber.saturating_sub(planks),
            // An item that is not collected stays on the ground.
            Message::Offer(item) if is_standing => self.collect(from, item, tick),
            // Rules that react to a hit, such as a heal, do not run after the fatal hit.
            Message::RuleEvent(occasion) if is_standing || occasion.when != Trigger::HitTaken => {
                self.run_rules(&occasion, tick)
            }
            Message::BossKilled => {
                self.tally.bosses += 1;
                if is_standing {
                    self.heal(tick.world.config().lairs.heal, tick);
                }
            }
            Message::BossFightOver => self.ailments.remove_from_boss(from),
            Message::Reward { gold, blueprints } => {
                self.haul.gold = self.haul.gold.saturating_add(gold);
                self.haul.blueprints = self.haul.blueprints.saturating_add(blueprints);
            }
            Message::Refund(what) => self.refund(what),
            Message::ChooseABoon { is_rare } => self.open_offer(is_rare, tick),
            Message::Curse(curse) => self.take_curse(curse, tick),
            Message::GroundChanged => self.explore(tick.world),
            _ => {}
        }
    }

    fn afflictable(&mut self) -> Option<Afflictable<'_>> {
        Some(Afflictable {
            body: &mut self.body,
            ailments: &mut self.ailments,
            def: None,
        })
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        Some(&mut self.body)
    }

    fn before_hit(&mut self, blow: Blow, tick: &mut Tick) -> Option<Blow> {
        let world = tick.world;
        let share =
            world.rung.difficulty.damage_taken * world.intent_of(self.seat).assists.damage_taken();
        let harm_mult = self.scale(if blow.cause == Cause::Corruption {
            Stat::CorruptionHarm
        } else {
            Stat::DamageTaken
        });
        (harm_mult > 0.0 && !self.is_invulnerable() && !world.spikes_have_started()).then_some(
            Blow {
                damage: blow.damage * share * harm_mult,
                ..blow
            },
        )
    }

    fn death_event(&self, world: &World) -> EventKind {
        self.revive_rules(world)
            .map_or(EventKind::Died, |_| EventKind::Downed)
    }

    fn after_hit(&mut self, blow: &Blow, lost: f32, tick: &mut Tick) {
        *self
            .tally
            .damage
            .entry(blow.attacker_name(&tick.world.assets).to_owned())
            .or_default() += lost;
        if blow.cause != Cause::Corruption {
            self.swig = None;
        }
        if !self.body.is_alive() {
            self.killer = blow.attacker_name(&tick.world.assets).to_owned();
            (self.target, self.cracking, self.swig) = (None, None, None);
            self.stab_tells.clear();
            self.is_lurking = false;
            self.go_down(tick.world);
            tick.noise(NoiseKind::DeathRaider, self.body.at);
        }
    }

    fn publish(&self, board: &mut Board, world: &World) {
        if !world.setup.allies.is_empty() {
            board
                .boons
                .extend(self.boons().iter().map(|it| (self.seat, it.clone())));
        }
        board.is_a_raider_dying |=
            !self.body.is_alive() && (self.fall.is_some() || !self.is_gone_in(DT, world));
        let list = match self.body.is_alive() {
            true => &mut board.raiders,
            false => &mut board.fallen,
        };
        list.push(RaiderInfo {
            seat: self.seat,
            body: self.body,
            thicket: world.thicket_at(self.body.at),
            sight_mult: self.sight_mult(world),
            eyes: self.eyes(),
            is_lurking: self.is_lurking,
            invulnerable_for: self.legs.invulnerable.0,
            can_dash: self.can_dash(),
            // `World::update_cover` fills in these two.
            is_sheltered: false,
            is_in_shadow: false,
            awaits: self.powers.sum.awaits,
            pulls: self.powers.sum.pulls,
            is_choosing: !self.offer().is_empty(),
            mark: self.bow.mark,
            salves_full: self.salves >= world.config().player.potions_max,
            is_downed: self.is_downed(),
        });
    }

    fn retune(&mut self, world: &World) {
        let loadout = world.setup.kit_of(self.seat).loadout;
        (self.stats, self.weapon) = (loadout.stats(&world.assets), loadout.weapon(&world.assets));
        self.ammo = self.ammo.min(self.weapon.mag);
        self.recompute_powers(world);
        self.body
            .set_max_hp(world.config().player.base_hp + self.stats.health);
        self.body.at = world
            .grid
            .nudge_to_fit(self.body.at, world.friend_footprint(self.body.radius));
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        self.design.lay_out(site, map)
    }

    fn to_room_item(&self, _: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Start)
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        self.design.preview(site)
    }
}
