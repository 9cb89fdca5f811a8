//! Shots that the player asks for, and when the bow waits to be asked.

use super::targets::{Candidate, TargetKind};
use super::Raider;
use crate::model::{ActorId, Collider, Intent};
use crate::world::{nearest, World};
use base::grid::{angle_between, bearing};

/// A raider aims at what lies within this many radians of their facing. Keys steer in steps of twice 0.39.
const AIM_ARC: f32 = 0.6;

impl Raider {
    /// Whether the bow, at peace, shoots only what the player asks for.
    pub(crate) fn bow_waits(&self, world: &World) -> bool {
        let is_covered = || {
            let published = world.board.raider(self.body.id);
            published.is_some_and(|it| it.is_in_shadow) || world.is_in_a_bush(self.body.at)
        };
        // In the tutorial a player stands still to read, and must not shoot a guard by doing so.
        world.config().stealth.bow_waits
            && (world.setup.mode == crate::RaidMode::Tutorial || is_covered())
    }

    /// What the player has asked the bow to shoot.
    pub fn mark(&self) -> Option<ActorId> {
        self.bow.mark
    }

    /// Everything that the player could ask for from here. A hunted raider's bow picks among creatures by itself.
    fn markable<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Candidate> + 'a {
        let (board, at) = (&world.board, self.body.at);
        let may_pick_a_foe = world.config().stealth.bow_waits && !self.is_hunted;
        let lamps = board.lamps.iter().filter(|it| it.is_lit).map(|it| &it.body);
        let things = board
            .breakables()
            .chain(lamps)
            .map(|&it| (it, TargetKind::Thing));
        let creatures = (board.creatures.iter())
            .filter(move |it| !world.conceals(it, at))
            .map(|it| (it.body.collider(), TargetKind::BlindCreature));
        let nests = board
            .nests
            .iter()
            .filter(|it| !it.is_woken)
            .map(|it| (it.body.collider(), TargetKind::SleepingNest));
        let all = things.chain(creatures.chain(nests).take_while(move |_| may_pick_a_foe));
        all.map(move |(body, quarry): (Collider, _)| Candidate {
            body,
            quarry,
            distance: body.at.distance(at),
        })
    }

    pub(super) fn marked(&self, world: &World) -> Option<Candidate> {
        let id = self.bow.mark?;
        self.markable(world)
            .find(|it| it.body.id == id && self.can_shoot_at(&it.body, world))
    }

    /// The creature, nest or lamp that the raider faces most squarely.
    pub(crate) fn faced_target(&self, world: &World) -> Option<Collider> {
        let is_breakable = |id| world.board.breakables().any(|it| it.id == id);
        let off_aim =
            |it: &Collider| angle_between(self.body.facing, bearing(it.at - self.body.at)).abs();
        let ahead = (self.markable(world).map(|it| it.body)).filter(|it| {
            self.can_shoot_at(it, world) && off_aim(it) <= AIM_ARC && !is_breakable(it.id)
        });
        ahead.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b)))
    }

    /// A tap on a target marks it, and so does the build press while facing one. The mark lasts until the target is
    /// gone or out of reach. A tap elsewhere, a second press or lurking takes it off.
    pub(super) fn update_mark(&mut self, intent: Intent, world: &World) {
        if let Some(tap) = intent.tap {
            let tapped = nearest(
                self.markable(world),
                tap,
                world.config().loot.tap_reach,
                |it| it.body.at,
            );
            self.bow.mark = tapped.map(|it| it.body.id);
        } else if intent.build && self.slot_in_reach(world).is_none() {
            let faced = self.faced_target(world).map(|it| it.id);
            self.bow.mark = faced.filter(|_| faced != self.bow.mark);
        }
        self.bow.mark = self
            .marked(world)
            .filter(|_| !self.is_lurking)
            .map(|it| it.body.id);
    }
}
