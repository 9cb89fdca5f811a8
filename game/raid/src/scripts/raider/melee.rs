//! A raider's melee: the automatic backstab, and the stance that replaces shooting.

use super::Raider;
use crate::actor::{Order, Tick};
use crate::model::{Blow, Cause, Collider, EventKind, NoiseKind, Status, Timer};
use crate::scripts::shots::in_blind_spot;
use crate::world::{nearest, CreatureInfo, World};
use assets::Stat;
use base::grid::{angle_between, bearing, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Melee {
    is_in_stance: bool,
    committed: Timer,
    next_blow: Timer,
}

impl Melee {
    pub fn tick_while_down(&mut self) {
        self.is_in_stance = false;
        self.committed.tick();
        self.next_blow.tick();
    }
}

impl Raider {
    pub fn is_in_melee(&self) -> bool {
        self.melee.is_in_stance
    }

    /// Backstabs or swings. Returns whether any creature can be backstabbed.
    pub(super) fn update_melee(&mut self, tick: &mut Tick) -> bool {
        let (world, combat, at) = (tick.world, &tick.world.config().combat, self.body.at);
        let may_strike = self.melee.next_blow.tick() && !self.is_dashing() && !self.is_lurking;

        let within = |creature: &CreatureInfo, reach: f32| creature.body.at.distance(at) <= reach;
        let in_reach = |creature: &&CreatureInfo| {
            within(
                creature,
                combat.melee_reach + self.body.radius + creature.body.radius,
            )
        };
        let near = world
            .board
            .creatures
            .iter()
            .filter(|it| within(it, combat.backstab_tell) || in_reach(it));
        let exposed: Vec<_> = near
            .filter(|creature| self.is_behind(creature, world))
            .collect();
        let victim = nearest(
            exposed.iter().copied().filter(in_reach),
            at,
            f32::INFINITY,
            |creature| creature.body.at,
        );
        self.stab_tells = exposed.iter().map(|creature| creature.body.id).collect();

        let foe = self.update_stance(world);
        match (victim, foe) {
            _ if !may_strike => {}
            (Some(victim), _) => self.backstab(victim, tick),
            (None, Some(foe)) => self.swing(foe, tick),
            (None, None) => {}
        }
        victim.is_some() && !self.is_lurking
    }

    /// Whether the raider is placed for a backstab: behind a creature that is not tracking them.
    fn is_behind(&self, creature: &CreatureInfo, world: &World) -> bool {
        let from_behind = angle_between(
            creature.body.facing,
            bearing(creature.body.at - self.body.at),
        )
        .abs();
        !creature.has_eyes_on(self.body.id)
            && from_behind <= world.config().combat.auto_backstab_arc
            && world.grid.clear_line(self.body.at, creature.body.at)
    }

    /// Enters or leaves the stance, and returns the attacker to swing at. A nest never counts as an attacker.
    fn update_stance(&mut self, world: &World) -> Option<Collider> {
        let (board, combat, body) = (&world.board, &world.config().combat, &self.body);
        let band = combat.melee_reach
            + combat.melee_band
            + if self.is_in_melee() {
                combat.band_hysteresis
            } else {
                0.0
            };
        let creatures = board
            .creatures
            .iter()
            .filter(|creature| creature.has_eyes_on(body.id))
            .map(|creature| creature.body.collider());
        let attackers = creatures.chain(
            board
                .wave_mobs
                .touching(body.at, body.radius + band)
                .copied(),
        );
        let in_band = attackers
            .filter(|foe| body.gap_to(foe) <= band && world.grid.clear_line(body.at, foe.at));
        let foe = nearest(in_band, body.at, f32::INFINITY, |foe| foe.at);
        if self.melee.committed.tick() && foe.is_some() != self.is_in_melee() {
            self.melee.is_in_stance = foe.is_some();
            self.melee.committed = Timer(combat.stance_commit);
        }
        foe.filter(|_| self.is_in_melee())
    }

    /// Starts a blow toward a point.
    fn strike(&mut self, toward: Vec2, world: &World) -> Blow {
        self.melee.next_blow = Timer(world.config().combat.melee_cd);
        self.body.since_attack = 0.0;
        self.body.facing = bearing(toward - self.body.at);
        let damage =
            (world.config().player.melee_atk + self.stats.damage) * self.scale(Stat::Damage);
        let impact = world.config().poise.blade_impact * self.scale(Stat::Impact);
        Blow {
            impact,
            ..Blow::of(&self.body, Cause::Melee, damage)
        }
    }

    fn backstab(&mut self, victim: &CreatureInfo, tick: &mut Tick) {
        let combat = &tick.world.config().combat;
        let blow = self.strike(victim.body.at, tick.world);
        let blow = blow
            .crit(self.crit_mult(tick.world))
            .crit(combat.backstab_mult);
        // The silence lasts at least this tick, so that a kill by the stab itself is always quiet.
        let silence = tick
            .world
            .config()
            .stealth
            .silence_window
            .max(f32::MIN_POSITIVE);
        self.tally.backstabs += 1;
        tick.report(
            victim.body.at,
            EventKind::Backstab {
                victim: victim.body.id,
            },
        );
        tick.hurt(
            victim.body.id,
            Blow {
                cause: Cause::Backstab,
                status: Some((Status::Silenced, silence)),
                ..blow
            },
        );
        tick.order(Order::HitStop(combat.backstab_hitstop));
    }

    fn swing(&mut self, foe: Collider, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        let mut blow = self.strike(foe.at, world);
        match world.board.creature(foe.id) {
            Some(creature) if in_blind_spot(creature, at - foe.at, &world.config().combat) => {
                blow = blow.crit(self.crit_mult(world));
            }
            Some(_) => tick.noise(NoiseKind::MeleeClash, at),
            None => {}
        }
        tick.report(at, EventKind::Swung { toward: foe.at });
        tick.hurt(foe.id, blow);
    }
}
