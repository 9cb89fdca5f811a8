//! A raider at zero health whose friends still stand: downed, revived, or bled out and returned.
//!
//! Its tests are in `director/tests/reviving.rs` and `while_down.rs`.

use super::Raider;
use crate::model::{reached, EventKind, Haul, Intent, Timer};
use crate::{actor::Tick, world::World, DT};
use assets::Party;
use base::grid::bearing;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum DownState {
    /// `revived` is the progress of a revive, from 0 to 1.
    Downed { bleeding: Timer, revived: f32 },
    /// Waits for a friend to reach the chamber.
    BledOut,
}

impl Raider {
    /// Whether a friend can still revive it.
    pub fn is_downed(&self) -> bool {
        matches!(self.fall, Some(DownState::Downed { .. }))
    }

    /// While it is down: the seconds until it bleeds out, and the share of a revive that is done.
    pub fn downed_status(&self) -> Option<(f32, f32)> {
        match self.fall? {
            DownState::Downed { bleeding, revived } => Some((bleeding.0, revived)),
            DownState::BledOut => None,
        }
    }

    /// Whether the raider is alive, or can still be revived or return.
    pub fn is_in_the_raid(&self) -> bool {
        self.body.is_alive() || self.fall.is_some()
    }

    /// The rules for being downed; `None` if no friend is standing or downing is turned off.
    pub(super) fn revive_rules<'a>(&self, world: &'a World) -> Option<&'a Party> {
        let has_a_friend = world.board.raiders.iter().any(|it| it.seat != self.seat);
        Some(&world.config().party).filter(|it| has_a_friend && it.bleed_time > 0.0)
    }

    pub(super) fn go_down(&mut self, world: &World) {
        self.fall = self.revive_rules(world).map(|it| DownState::Downed {
            bleeding: Timer(it.bleed_time),
            revived: 0.0,
        });
    }

    /// While the raider is down, statuses and cooldowns keep running, and any action in progress ends.
    pub(super) fn tick_while_down(&mut self, tick: &mut Tick) {
        self.ailments.advance(&mut self.body, tick);
        self.legs.tick_while_down();
        self.melee.tick_while_down();
        self.powers.tick_while_down(tick.world);
        self.tick_bow_while_down();
        (self.is_hunted, self.channel) = (false, None);
        self.update_sight(tick.world);
    }

    pub(super) fn await_revive(&mut self, fall: DownState, intent: Intent, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        let Some(rules) = self.revive_rules(world) else {
            (self.fall, self.body.dead_for) = (None, 0.0);
            return tick.report(at, EventKind::Died);
        };
        let mut friends = world
            .board
            .raiders
            .iter()
            .map(|it| &it.body)
            .filter(|it| it.id != self.body.id);
        let DownState::Downed {
            mut bleeding,
            revived,
        } = fall
        else {
            if let Some(friend) = friends.find(|it| {
                world
                    .chamber()
                    .is_some_and(|chamber| chamber.rect.contains(it.at))
            }) {
                self.body.at = friend.at;
                self.get_up(rules, EventKind::Returned, tick);
            }
            return;
        };
        let helper = friends.find(|it| world.is_in_view(at, rules.revive_reach, it.at));
        let revived = if helper.is_some() {
            revived + DT / rules.revive_time
        } else {
            0.0
        };
        match helper {
            Some(helper) if reached(revived, 1.0) => {
                self.get_up(rules, EventKind::Revived { by: helper.id }, tick)
            }
            None if bleeding.tick() => {
                (self.fall, self.haul) = (Some(DownState::BledOut), Haul::default());
                tick.report(at, EventKind::BledOut);
            }
            _ => {
                self.fall = Some(DownState::Downed { bleeding, revived });
                self.crawl(intent, rules, world);
            }
        }
    }

    pub(super) fn crawl(&mut self, intent: Intent, rules: &Party, world: &World) {
        if intent.steer != Default::default() {
            self.body.facing = bearing(intent.steer);
        }
        self.body
            .move_to(self.advance(intent.steer * rules.crawl_speed * DT, world));
        self.body.at = self.resolve_in_chamber(world);
    }

    fn get_up(&mut self, rules: &Party, how: EventKind, tick: &mut Tick) {
        (self.fall, self.body.dead_for) = (None, 0.0);
        self.body.set_health(rules.revive_health);
        tick.report(self.body.at, how);
    }
}
