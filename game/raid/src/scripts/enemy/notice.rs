//! What a creature notices for a reaction, other than by spotting a raider.

use super::Enemy;
use crate::model::ActorId;
use crate::world::{nearest, CreatureInfo, World};
use assets::{Notice, Reaction};
use base::grid::{Cell, Cone, Vec2, TILE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Thing {
    Actor(ActorId),
    /// A group of connected bushes.
    Thicket(u16),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Sighting {
    pub thing: Thing,
    pub at: Vec2,
}

impl Enemy {
    /// The nearest thing that the reaction with this index is about.
    pub(super) fn notice(
        &self,
        index: usize,
        reaction: &Reaction,
        world: &World,
    ) -> Option<Sighting> {
        let (notice, at) = (reaction.notices?, self.body.at);
        let cone = match reaction.within {
            Some(range) => Cone::all_round(at, range),
            None => self.calm_view(world),
        };
        let leash = self.placed.leash.filter(|_| self.alert() == 0.0);
        let is_noticed = |it: &Sighting| {
            let is_in_view = || {
                cone.covers(&world.grid, it.at)
                    && world.board.smoke_between(at, it.at).is_none()
                    && !(matches!(notice, Notice::Body | Notice::HurtFriend)
                        && self.overlooks_a_body_at(it.at, world))
            };
            !self.mind.overlooks(index, it.thing)
                && match notice {
                    Notice::Raider => {
                        self.has_eyes()
                            && reaction
                                .within
                                .is_none_or(|range| it.at.distance(at) <= range)
                    }
                    _ => {
                        it.at.distance(at) <= cone.range
                            && leash.is_none_or(|room| room.contains(it.at))
                            && (reaction.within.is_some() || is_in_view())
                    }
                }
        };
        let things = match notice {
            Notice::Bush => bushes_near(at, cone.range, world),
            _ => self.things_of(notice, world),
        };
        nearest(
            things.into_iter().filter(is_noticed),
            at,
            f32::INFINITY,
            |it| it.at,
        )
    }

    /// Where a thing that it has noticed is now. `None` if the thing is gone, or is no longer what `notice` asks for.
    pub(super) fn track(&self, seen: Sighting, notice: Notice, world: &World) -> Option<Sighting> {
        match notice {
            Notice::Bush => Some(seen),
            _ => self
                .things_of(notice, world)
                .into_iter()
                .find(|it| it.thing == seen.thing),
        }
    }

    /// Every such actor of the raid, however far away. A raider is where the creature believes them to be.
    fn things_of(&self, notice: Notice, world: &World) -> Vec<Sighting> {
        let board = &world.board;
        let sighting = |(id, at): (ActorId, Vec2)| Sighting {
            thing: Thing::Actor(id),
            at,
        };
        let friends = |is_wanted: fn(&CreatureInfo) -> bool| {
            let others = board
                .creatures
                .iter()
                .filter(|it| it.body.id != self.body.id && is_wanted(it));
            // A boss is not to be healed, followed or fetched out of its lair.
            let is_in_a_lair = |at: Vec2| {
                board
                    .bosses
                    .iter()
                    .flat_map(|it| it.lair)
                    .any(|it| it.contains(at))
            };
            let others = others.filter(|it| is_in_a_lair(it.body.at) == is_in_a_lair(self.body.at));
            others
                .map(|it| sighting((it.body.id, it.body.at)))
                .collect()
        };
        match notice {
            Notice::Raider => Vec::from_iter(self.last_known().map(sighting)),
            Notice::Friend => friends(|_| true),
            Notice::HurtFriend => friends(|it| it.body.hp < it.body.max_hp),
            Notice::CalmFriend => friends(|it| it.alert == 0.0 && !it.is_stationary),
            Notice::Body | Notice::Lamp => (board.clues.iter())
                .filter(|it| it.clue.notice() == notice)
                .map(|it| sighting((it.id, it.at)))
                .collect(),
            Notice::Pickup => board.pickups.iter().copied().map(sighting).collect(),
            Notice::OpenDoor => board
                .doors
                .iter()
                .filter(|it| it.is_ajar)
                .map(|it| sighting((it.id, it.at)))
                .collect(),
            Notice::Bush => Vec::new(),
        }
    }
}

fn bushes_near(at: Vec2, range: f32, world: &World) -> Vec<Sighting> {
    let cells = Cell::at(at).around((range / TILE).ceil() as i32).cells();
    let bush = |at: Vec2| {
        Some(Sighting {
            thing: Thing::Thicket(world.thicket_at(at)?),
            at,
        })
    };
    cells.map(Cell::centre).filter_map(bush).collect()
}
