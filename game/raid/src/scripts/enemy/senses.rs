//! How a creature finds a raider, tells its pack, and forgets.

use super::{errands::Activity, Enemy};
use crate::actor::{Message, Tick};
use crate::model::{reached, ActorId, Body, EventKind, RuleEvent, Timer, MAX_RANGE};
use crate::scripts::Report;
use crate::world::{nearest, RaiderInfo, World};
use crate::DT;
use assets::{Notice, PatchKind, Trigger};
use base::grid::{Cone, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Senses {
    pub alert: f32,
    /// The raider that it is roused against. To any other it is still a calm creature.
    pub quarry: Option<ActorId>,
    /// While this timer runs, the creature tracks its quarry in all directions.
    eyes: Timer,
    lost_in_bush: bool,
    next_call: Timer,
}

impl Senses {
    pub fn forget(&mut self) {
        *self = Self {
            next_call: self.next_call,
            ..Self::default()
        };
    }
}

impl Enemy {
    /// 1 when locked on, 0 when calm, and in between while it searches.
    pub fn alert(&self) -> f32 {
        self.senses.alert
    }

    /// Whether it sees a raider, or did so lately enough to keep track.
    pub fn has_eyes(&self) -> bool {
        self.senses.eyes.is_running()
    }

    pub fn has_eyes_on(&self, raider: ActorId) -> bool {
        self.has_eyes() && self.senses.quarry == Some(raider)
    }

    /// The raider that it is roused against, and where it believes them to be.
    pub(super) fn last_known(&self) -> Option<(ActorId, Vec2)> {
        let at = match self.errand {
            Activity::Chase(at) | Activity::Search(at) => at,
            _ => self.body.at,
        };
        Some((self.senses.quarry?, at))
    }

    fn alert_to(&self, raider: ActorId) -> f32 {
        match self.senses.quarry == Some(raider) {
            true => self.alert(),
            false => 0.0,
        }
    }

    /// Its def's vision cone, at its current position and facing.
    pub(super) fn cone(&self) -> Cone {
        Cone::of_degrees(
            self.body.at,
            self.body.facing,
            self.def.vis_a,
            self.def.vis_r,
        )
    }

    /// The cone in which it sees things other than raiders.
    pub(super) fn calm_view(&self, world: &World) -> Cone {
        self.view(self.body.id, 1.0, world)
    }

    /// The cone in which it sees `raider`, whose stealth multiplies its range by `sight_mult`.
    pub(crate) fn view(&self, raider: ActorId, sight_mult: f32, world: &World) -> Cone {
        let config = world.config();
        let (mut view, alert) = (self.cone(), self.alert_to(raider));
        view.range *= sight_mult * self.ailments.scale(world, |it| it.sight) * self.wakefulness();
        view.range = view.range.min(MAX_RANGE);
        if config.fog.sight_fairness && alert < 1.0 {
            view.range = view.range.min(config.fog.radius);
        }
        if self.has_eyes_on(raider) || (alert > 0.0 && !config.stealth.reacquire_cone) {
            view.half_angle = PI;
        }
        view
    }

    /// The multiplier on its sight of `raider` while they are in shadow. Once roused against them, it sees as far as in light.
    pub(crate) fn shadow_share(&self, raider: ActorId, world: &World) -> f32 {
        match self.alert_to(raider) == 0.0 {
            true => world.config().light.shadow_share(&self.def, self.is_wary()),
            false => 1.0,
        }
    }

    /// Checks hearing, stillness, bushes, shadow, stealth, the fairness cap, the dash, and last the cone, walls and smoke.
    fn perceives(&self, raider: &RaiderInfo, world: &World) -> bool {
        let (config, id) = (world.config(), raider.body.id);
        if self.hears(raider, world) {
            return true;
        }
        let is_calm = self.alert_to(id) == 0.0;
        if is_calm && self.def.sees_only_movement && raider.body.velocity == Vec2::ZERO {
            return false;
        }
        let is_hidden = is_calm
            && !self.def.sees_into_bushes
            && (raider.is_sheltered
                || (raider.thicket.is_some() && raider.thicket != world.thicket_at(self.body.at)));
        let cover = if is_hidden {
            config.stealth.bush_detect_mult
        } else {
            1.0
        };
        let cover = match raider.is_in_shadow {
            true => cover.min(self.shadow_share(id, world)),
            false => cover,
        };
        let view = self.view(id, cover * raider.sight_mult, world);
        let is_locked = self.alert_to(id) >= 1.0 || self.has_eyes_on(id);
        let is_dodging =
            !is_locked && reached(world.invulnerability(raider), config.movement.invuln_window);
        !is_dodging
            && view.covers(&world.grid, raider.body.at)
            && world
                .board
                .smoke_between(self.body.at, raider.body.at)
                .is_none()
    }

    /// The position of the decoy that distracts it, if any.
    pub(crate) fn decoy(&self, world: &World) -> Option<Vec2> {
        world
            .board
            .patches_over(self.body.at, PatchKind::Decoy)
            .find(|&it| world.grid.clear_line(self.body.at, it))
    }

    /// Blindness or a decoy makes it lose track at once. Returns whether it stands and stares at a decoy.
    pub(super) fn is_distracted(&mut self, can_act: bool, tick: &mut Tick) -> bool {
        let (world, decoy) = (tick.world, self.decoy(tick.world));
        if decoy.is_some() || self.ailments.scale(world, |it| it.sight) == 0.0 {
            self.senses.eyes = Timer::default();
            if decoy.is_some() || !can_act {
                self.lose_track(tick);
            }
        }
        if let Some(decoy) = decoy.filter(|_| can_act) {
            self.face(decoy - self.body.at, self.turn_rate(decoy, world));
        }
        decoy.is_some()
    }

    /// The nearest raider that it sees this tick. Detection is instant; only the alert after losing sight is gradual.
    pub(super) fn detect<'a>(&mut self, tick: &mut Tick<'a>) -> Option<&'a RaiderInfo> {
        let world = tick.world;
        let in_view = world
            .board
            .raiders
            .iter()
            .filter(|raider| self.perceives(raider, world));
        let quarry = nearest(in_view, self.body.at, f32::INFINITY, |raider| {
            raider.body.at
        });
        let may_call = self.senses.next_call.tick();
        let Some(quarry) = quarry else {
            self.lose_track(tick);
            return None;
        };

        if !self.has_eyes_on(quarry.body.id) {
            tick.report(self.body.at, EventKind::Spotted);
            if self.is_a_guard() {
                tick.tell(quarry.body.id, Message::Seen);
            }
            self.begin_report(
                Report {
                    what: Notice::Raider,
                    about: quarry.body.id,
                    at: quarry.body.at,
                },
                world,
            );
            tick.occur(
                self.body.id,
                RuleEvent::about(Trigger::Spotted, quarry.body.id, quarry.body.at),
            );
            tick.occur(
                quarry.body.id,
                RuleEvent::about(Trigger::Spotted, self.body.id, self.body.at),
            );
        }
        self.lock_on(quarry.body.id, world);
        self.errand = Activity::Chase(quarry.body.at);
        if !self.start_help_run(quarry, world) && may_call {
            self.senses.next_call = Timer(world.config().mob.pack_call_cd);
            self.call_pack(&quarry.body, tick);
        }
        Some(quarry)
    }

    pub(super) fn lock_on(&mut self, raider: ActorId, world: &World) {
        (self.senses.alert, self.senses.quarry) = (1.0, Some(raider));
        self.senses.eyes = Timer(world.config().stealth.eyes_memory);
    }

    fn lose_track(&mut self, tick: &mut Tick) {
        let (board, config) = (&tick.world.board, tick.world.config());
        if let Activity::Chase(last_seen) = self.errand {
            let quarry = self.senses.quarry.and_then(|id| board.raider(id));
            self.senses.lost_in_bush =
                quarry.is_some_and(|raider| raider.thicket.is_some() || raider.is_sheltered);
            if let Some(quarry) = quarry {
                tick.occur(
                    self.body.id,
                    RuleEvent::about(Trigger::Lost, quarry.body.id, last_seen),
                );
                tick.occur(
                    quarry.body.id,
                    RuleEvent::about(Trigger::Lost, self.body.id, self.body.at),
                );
            }
            self.errand = Activity::Search(last_seen);
            self.charge = None;
            tick.report(self.body.at, EventKind::Searching);
        }
        self.senses.eyes.tick();
        let (alert, rules) = (self.alert(), &config.stealth);
        if alert == 0.0 {
            return;
        }
        self.senses.alert = if self.senses.lost_in_bush {
            alert - rules.bush_break_decay * DT
        } else {
            let tenacity = if self.def.tier >= config.combat.heavy_tier {
                rules.heavy_tenacity
            } else {
                1.0
            };
            (alert - rules.mob_alert_decay * tenacity * DT).max(rules.chase_floor.min(alert))
        };
        if self.alert() <= 0.0 {
            self.give_up(tick);
        }
    }

    /// A pack member alerts only its own pack; a loner alerts any creature nearby. A nest hears only its own pack.
    fn call_pack(&self, raider: &Body, tick: &mut Tick) {
        let (board, rules) = (&tick.world.board, &tick.world.config().mob);
        let reach = match self.placed.pack {
            Some(_) => rules.pack_radius,
            None if self.def.pack => rules.wide_call_radius,
            None => rules.call_radius,
        };
        let creatures = board
            .creatures
            .iter()
            .filter(|it| self.placed.pack.is_none() || it.pack == self.placed.pack)
            .map(|it| &it.body);
        let mother = self.parent_nest();
        let nests = board
            .nests
            .iter()
            .filter(|it| {
                (it.pack.is_some() && it.pack == self.placed.pack) || Some(it.body.id) == mother
            })
            .map(|it| &it.body);
        for mate in creatures
            .chain(nests)
            .filter(|mate| mate.id != self.body.id && mate.at.distance(self.body.at) <= reach)
        {
            tick.tell(mate.id, Message::Alarm(raider.id, raider.at));
        }
    }

    /// Handles a hit or a call: the creature learns where a raider is without seeing them.
    pub(super) fn on_alarm(&mut self, raider: ActorId, at: Vec2, tick: &mut Tick) {
        if matches!(self.errand, Activity::Chase(_)) {
            return;
        }
        if self.alert() == 0.0 {
            tick.report(self.body.at, EventKind::Searching);
        }
        self.hunt(raider, at, 1.0);
    }

    pub fn hunt(&mut self, raider: ActorId, at: Vec2, alert: f32) {
        if self.senses.quarry.replace(raider) != Some(raider) {
            self.senses.eyes = Timer::default();
        }
        (self.senses.alert, self.senses.lost_in_bush) = (alert, false);
        self.errand = Activity::Search(at);
    }
}
