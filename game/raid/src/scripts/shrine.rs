//! A shrine, which offers each raider a choice of boons once.
//!
//! Its tests are in `raider/tests/offers.rs`.

use super::loot::Container;
use crate::actor::{Actor, ActorMeta, Message, Tick};
use crate::model::{ActorId, Figure, Guide};
use crate::world::{nearest, MapDraft, NodeContext, RoomContext, SceneError, World};
use crate::{director::actor, setup::RaidMode};
use assets::{Boons, ContainerKind, Rarity, RoomItem, RoomKind};
use base::grid::{Cell, Tile, Vec2, TILE};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use warren::{PlacedContainer, Room};

actor! {
    /// Offers a choice of boons to each raider who comes to it unhunted.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a11")]
    #[located(id, at)]
    pub struct Shrine {
        pub id: ActorId,
        pub at: Vec2,
        /// The raiders who have had their offer.
        pub served: Vec<ActorId>,
        /// Whether it offers rare boons first. An elite or a boss leaves such a shrine.
        is_rare: bool,
    }
}

impl Shrine {
    pub(crate) fn at(at: Vec2) -> Self {
        Self {
            at,
            ..Default::default()
        }
    }

    pub(crate) fn rare(at: Vec2) -> Self {
        Self {
            is_rare: true,
            ..Self::at(at)
        }
    }

    /// Spawns the shrine, unless the config sets offers to zero cards.
    pub(crate) fn spawn(self, tick: &mut Tick) {
        if tick.world.config().boons.cards > 0 {
            tick.spawn(self);
        }
    }

    /// A floor's shrines: one before the first door, and the rest spread evenly over its rooms.
    pub(crate) fn of_floor(world: &World) -> Vec<Self> {
        let warren = &world.setup.warren;
        let has_shrines = matches!(world.setup.mode, RaidMode::Campaign | RaidMode::Practice);
        let rules = &world.config().boons;
        if !has_shrines || rules.cards == 0 {
            return Vec::new();
        }
        let first = warren
            .doors
            .first()
            .map(|door| warren.spawn_room.clamp(door.centre(), TILE / 2.0));
        let rooms = Vec::from_iter(
            warren
                .rooms
                .iter()
                .filter(|it| it.kind != RoomKind::Nest && it.feature.is_none()),
        );
        let count = rooms.len().min(rules.shrines as usize);
        let others = (1..=count)
            .filter_map(|index| free_spot(rooms[index * rooms.len() / (count + 1)], world));
        first.into_iter().chain(others).map(Self::at).collect()
    }

    fn figure_at(&self, at: Vec2, rules: &Boons, is_spent: bool) -> Figure {
        let figure = Figure {
            variant: is_spent.into(),
            ..Figure::new(rules.sprite.as_str(), at)
        };
        if is_spent {
            figure
        } else {
            figure.with(Guide::Reach(rules.reach))
        }
    }
}

/// The floor tile nearest to a room's centre that is clear of hazards, fixtures and containers.
fn free_spot(room: &Room, world: &World) -> Option<Vec2> {
    let warren = &world.setup.warren;
    let is_bare = |cell: &Cell| {
        world.calm_grid().tile(*cell) == Tile::Floor
            && warren.fixtures.iter().all(|it| it.cell != *cell)
            && warren
                .containers
                .iter()
                .all(|it| it.at.distance(cell.centre()) > 1.5 * TILE)
    };
    let places = room.rect.cells().filter(is_bare).map(Cell::centre);
    nearest(places, room.rect.centre(), f32::INFINITY, |it| *it)
}

impl Actor for Shrine {
    fn act(&mut self, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        let rules = &world.config().boons;
        for raider in board
            .raiders
            .iter()
            .filter(|it| !it.is_choosing && world.is_in_view(self.at, rules.reach, it.body.at))
        {
            let id = raider.body.id;
            if !self.served.contains(&id) && !board.creatures.iter().any(|it| it.has_eyes_on(id)) {
                self.served.push(id);
                tick.tell(
                    id,
                    Message::ChooseABoon {
                        is_rare: self.is_rare,
                    },
                );
            }
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.check_floor(site.at)?;
        map.extras.push(Self::at(site.at).to_saved());
        Ok(())
    }

    fn to_room_item(&self, _: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Shrine)
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        Some(self.figure_at(site.at, &site.assets.config.boons, false))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let is_spent = world
            .board
            .raiders
            .iter()
            .all(|it| self.served.contains(&it.body.id));
        Some(self.figure_at(self.at, &world.config().boons, is_spent))
    }
}

/// Spawns a case of gear one tile to the right of `at`, and a shrine one tile to the left.
pub(crate) fn spawn_reward(at: Vec2, rarity: Rarity, shrine: fn(Vec2) -> Shrine, tick: &mut Tick) {
    let (world, feet) = (tick.world, tick.world.friend_footprint(TILE));
    let beside = |side: f32| (world.grid).nearest_floor(at + Vec2::X * side, at, feet);
    let mut chest = PlacedContainer::by_hand(ContainerKind::Chest, beside(TILE), world.config());
    (chest.rarity, chest.is_case) = (rarity, true);
    tick.spawn(Container::new(chest));
    shrine(beside(-TILE)).spawn(tick);
}
