//! Finds mistakes that would make a hand-drawn room break a floor's invariants, or never appear.
//!
//! A door can open anywhere along a room's edge, so the outermost ring of its tiles must stay free.

use super::Wiring;
use crate::contents::{ContainerKind, PickupKind, RoomKind};
use crate::fixture::FixtureKind;
use crate::room::{RoomDef, RoomItem, RoomNode};
use crate::values::{EnemyId, HazardId};
use crate::{ladder::Rung, Assets};
use base::grid::{Cell, Grid, Tile, TileRect};
use base::WholeRange;

const DOORS: &str =
    "the room's edge, where it could block a door; keep the outermost ring of floor free";

/// The room's own mistakes or, if it has none, its conflicts with other assets, as (node name, message) pairs.
pub fn room_faults(room: &RoomDef, assets: &Assets) -> Vec<(String, String)> {
    let Some(grid) = room.grid.as_ref().filter(|_| room.mistakes.is_empty()) else {
        return room.mistakes.clone();
    };
    let rungs = Vec::from_iter(assets.ladder().filter(|it| room.is_allowed_on(it)));
    let check = RoomCheck {
        room,
        assets,
        rungs,
        grid,
    };
    let of_pieces = room
        .pieces
        .iter()
        .enumerate()
        .filter_map(|(index, it)| Some((it.node.clone(), check.piece(index, it)?)));
    let mut faults = Vec::from_iter(of_pieces);
    let inner = grid.bounds().grown(-1);
    if let Some(cell) = grid
        .bounds()
        .cells()
        .find(|&it| !inner.has(it) && grid.is_wall(it))
    {
        faults.push((
            room.ground.clone(),
            format!("has a wall {} on {DOORS}", place(cell)),
        ));
    }
    if faults.is_empty() {
        faults.extend(check.check_paths());
    }
    if faults.is_empty() {
        faults = Wiring::faults_of(&room.pieces, grid, Cell::default(), assets);
    }
    faults.extend(
        check
            .contents()
            .or_else(|| check.check_can_appear())
            .map(|it| (room.root.clone(), it)),
    );
    faults
}

fn place(cell: Cell) -> String {
    format!("in column {}, row {}", cell.x + 1, cell.y + 1)
}

struct RoomCheck<'a> {
    room: &'a RoomDef,
    assets: &'a Assets,
    grid: &'a Grid,
    /// The floors on which the room may appear.
    rungs: Vec<Rung<'a>>,
}

impl RoomCheck<'_> {
    /// The tiles that a piece blocks or makes unsafe. A hazard without a def counts as the widest candidate.
    fn footprint(&self, piece: &RoomNode) -> Option<TileRect> {
        let zone = |id: &HazardId| Some(self.assets.hazards.get(id)?.zone(piece.cell));
        match &piece.thing {
            RoomItem::Prop(_) => Some(piece.cell.around(0)),
            RoomItem::Hazard(Some(id)) => zone(id),
            RoomItem::Hazard(None) => self
                .rungs
                .iter()
                .flat_map(|it| &it.biome.hazards)
                .filter_map(zone)
                .max_by_key(|it| it.w),
            _ => None,
        }
    }

    fn piece(&self, index: usize, piece: &RoomNode) -> Option<String> {
        let (pieces, kind) = (&self.room.pieces, self.room.kind);
        let inner = self.grid.bounds().grown(-1);
        let is_nest = |it: &RoomNode| matches!(it.thing, RoomItem::Nest { .. });
        let is_a_zone = |it: &RoomNode| matches!(&it.thing, RoomItem::Fixture(it) if matches!(it.kind, FixtureKind::Zone { .. }));
        let covers_it = |(other, it): &(usize, &RoomNode)| match self
            .footprint(it)
            .filter(|it| it.w > 1)
        {
            Some(zone) => *other != index && zone.has(piece.cell),
            None => *other < index && it.cell == piece.cell && !is_a_zone(it) && !is_a_zone(piece),
        };
        let is_other_than = |id: &Option<EnemyId>, wants_a_nest: bool| {
            id.as_ref().is_some_and(|id| {
                self.assets
                    .enemies
                    .get(id)
                    .is_none_or(|it| it.nest.is_some() != wants_a_nest)
            })
        };
        if self.grid.is_wall(piece.cell) {
            return Some(
                "stands in a wall, or where no floor is painted; move it onto floor".into(),
            );
        }
        if let Some((_, other)) = pieces.iter().enumerate().find(covers_it) {
            return Some(format!(
                "shares its ground with {}; move one of them",
                other.node
            ));
        }
        if self
            .footprint(piece)
            .or(piece
                .fixture()
                .filter(|it| it.is_a_door())
                .map(|it| it.cell.around(0)))
            .is_some_and(|zone| zone.cells().any(|it| !inner.has(it)))
        {
            return Some(format!("reaches {DOORS}"));
        }
        Some(match &piece.thing {
            RoomItem::Creature { def, .. } if is_other_than(def, false) => "needs a creature for its Def, or none; pick another, or use the nest prefab",
            RoomItem::Creature { def: Some(id), .. } if self.assets.enemies[id].boss.is_some() => "is a boss, which its floor names; leave the Def empty, and tick Is Lair on the room",
            RoomItem::Nest { def, brood } if is_other_than(def, true) || is_other_than(brood, false) => "needs a nest for its Def and a creature for its Brood, or none",
            RoomItem::Nest { .. } if kind != RoomKind::Nest => "is a nest, and a floor has only as many as its shape says; set the room's Kind to nest",
            RoomItem::Nest { .. } if pieces[..index].iter().any(is_nest) => "is a second nest; a room has one",
            RoomItem::Container(..) if kind == RoomKind::Nest => "is a container, and a nest's room has none; delete it",
            RoomItem::Pickup(PickupKind::Timber, _) => "is timber, which the floor deals out from its budget; use a crate",
            RoomItem::Start | RoomItem::Exit => "belongs in a map, and a drawn room cannot hold it; delete the node",
            _ => return None,
        }.into())
    }

    /// Checks that every tile and route stop can be reached without breaking cover or touching a hazard.
    fn check_paths(&self) -> Option<(String, String)> {
        let mut grid = self.grid.clone();
        let cut_off = |grid: &Grid| {
            let reached = grid.reachable(Cell::default().centre());
            grid.bounds()
                .cells()
                .find(|&it| !grid.is_wall(it) && !reached.has(it))
        };
        if let Some(cell) = cut_off(&grid) {
            return Some((
                self.room.ground.clone(),
                format!("walls off the floor {}; open a way to it", place(cell)),
            ));
        }
        for (piece, zone) in self
            .room
            .pieces
            .iter()
            .filter_map(|it| Some((it, self.footprint(it)?)))
        {
            grid.fill(zone, Tile::Wall);
            if let Some(cell) = cut_off(&grid) {
                return Some((
                    piece.node.clone(),
                    format!(
                        "closes the last safe way to the floor {}; move it",
                        place(cell)
                    ),
                ));
            }
        }
        self.room.pieces.iter().find_map(|piece| {
            let RoomItem::Creature { route, .. } = &piece.thing else { return None };
            let stop = route.iter().position(|&it| grid.is_wall(it))?;
            Some((piece.node.clone(), format!("cannot walk to stop {stop} of its Route, counted from 0; move that stop onto free floor")))
        })
    }

    fn contents(&self) -> Option<String> {
        let has = |is_it: fn(&RoomItem) -> bool| self.room.pieces.iter().any(|it| is_it(&it.thing));
        match self.room.kind {
            RoomKind::Loot | RoomKind::Nest if self.room.is_lair => {
                Some("is a lair; set its Kind to plain".into())
            }
            _ if self.room.is_lair && self.room.boss_slot().is_none() => Some(
                "is a lair with no place for the boss; drag in a lookout, and leave its Def empty"
                    .into(),
            ),
            RoomKind::Loot
                if !has(|it| matches!(it, RoomItem::Container(ContainerKind::Chest, _))) =>
            {
                Some("is a loot room with no chest; drag one in, or change its Kind".into())
            }
            RoomKind::Nest if !has(|it| matches!(it, RoomItem::Nest { .. })) => {
                Some("is a nest room with no nest; drag one in, or change its Kind".into())
            }
            _ => None,
        }
    }

    /// A lair is built at its drawn size, so its walls must be long enough for a door and the chamber's shaft.
    fn check_lair_size(&self, w: i32, h: i32) -> Option<String> {
        let Some(rung) = self.rungs.iter().find(|it| it.floor.boss.is_some()) else {
            return Some("none of its floors names a `boss`; change its Biomes or Floors".into());
        };
        let least = rung.shape.door.max(self.assets.config.defense.shaft) + 2;
        let most = rung.shape.width.min / 2;
        let fits = |side: i32| (least..=most).contains(&(side as u32));
        (!fits(w) || !fits(h)).then(|| format!("it is {w} by {h} tiles inside, and floor {} takes a lair of {least} to {most} each way; repaint it", rung.number))
    }

    fn check_can_appear(&self) -> Option<String> {
        let (kind, TileRect { w, h, .. }) = (self.room.kind, self.grid.bounds());
        let has_such_a_room = |it: &&Rung| {
            let count = match kind {
                RoomKind::Plain => it
                    .shape
                    .total
                    .max
                    .saturating_sub(it.shape.nests.min + it.shape.loot.min),
                RoomKind::Loot => it.shape.loot.max,
                RoomKind::Nest => it.shape.nests.max,
            };
            count > 0 && it.shape.drawn_share > 0.0
        };
        let sizes = |it: &Rung| {
            let slack = it.shape.drawn_slack;
            [it.shape.room_w, it.shape.room_h].map(|range| WholeRange {
                min: range.min.saturating_sub(slack).max(1),
                ..range
            })
        };
        let takes_it = |it: &Rung| matches!(sizes(it), [across, down] if across.contains(w as u32) && down.contains(h as u32));
        let rungs = Vec::from_iter(self.rungs.iter().filter(has_such_a_room));
        let why = match rungs.first() {
            _ if !(self.room.weight > 0.0 && self.room.weight <= 1000.0) => "allowed for its Weight: above 0, up to 1000".to_owned(),
            _ if self.room.is_lair => self.check_lair_size(w, h)?,
            None => format!("none of its floors has a {kind} room and a `drawn_share` above 0; change its Biomes, Floors or Kind"),
            Some(rung) if !rungs.iter().any(|it| takes_it(it)) => {
                let [across, down] = sizes(rung);
                format!("it is {w} by {h} tiles inside, and floor {} takes {across} by {down}; repaint it", rung.number)
            }
            Some(_) => return None,
        };
        Some(format!("can never appear: {why}"))
    }
}
