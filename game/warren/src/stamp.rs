//! Copies drawn rooms into a floor. The plan does not change: a drawing goes inside a generated room that it fits.
//!
//! The validator has already checked everything that does not depend on the floor; see `assets/validate/rooms.rs`.

use crate::filler::{pick_candidate, Filler};
use crate::floor::{
    Centrepiece, PackId, PlacedContainer, PlacedHazard, PlacedLamp, PlacedPickup, PlacedProp, Room,
};
use assets::{ContainerKind, EnemyId, RoomDef, RoomItem, RoomKind, RoomNode};
use base::grid::{bearing, heading, Cell, Grid, TileRect, Vec2};
use std::collections::BTreeMap;

const TRIES_PER_ROOM: u32 = 8;
/// Pack numbers are local to a drawing, so each room gets its own range of pack ids.
const PACKS_A_ROOM: u32 = 1 << 16;

/// Where a drawing lies on the floor.
#[derive(Clone, Copy)]
struct Placement {
    area: TileRect,
    /// -1 on an axis that is mirrored, else 1.
    flip: Vec2,
}

impl Placement {
    fn cell(self, own: Cell) -> Cell {
        let from_centre = own.centre() - (self.area.max() - self.area.min()) / 2.0;
        Cell::at(self.area.centre() + from_centre * self.flip)
    }
}

impl Filler<'_> {
    /// Returns the area that each drawing covers, by room index.
    pub(crate) fn stamp_drawn_rooms(&mut self) -> BTreeMap<usize, TileRect> {
        let (assets, rung, mut stamped) = (self.assets, self.rung, BTreeMap::new());
        let mut deck = Vec::from_iter(
            assets
                .rooms
                .iter()
                .filter(|(_, it)| it.mistakes.is_empty() && !it.is_lair && it.is_allowed_on(rung)),
        );
        if deck.is_empty() {
            return stamped;
        }
        let mut rooms = Vec::from_iter(self.scatter.warren.rooms.iter().copied().enumerate());
        let wanted = self
            .dice()
            .round(rung.shape.drawn_share * rooms.len() as f32) as usize;
        self.dice().shuffle(&mut rooms);
        for (index, room) in rooms.into_iter().filter(|it| it.1.feature.is_none()) {
            if stamped.len() == wanted {
                break;
            }
            let has_space =
                |spare: i32| u32::try_from(spare).is_ok_and(|it| it <= rung.shape.drawn_slack);
            let fits = |it: &RoomDef| {
                it.kind == room.kind
                    && has_space(room.rect.w - it.bounds().w)
                    && has_space(room.rect.h - it.bounds().h)
            };
            let fitting = Vec::from_iter(deck.iter().copied().filter(|it| fits(it.1)));
            let found = (0..TRIES_PER_ROOM).find_map(|_| {
                let (id, def) = *self.dice().pick_weighted(&fitting, |it| it.1.weight)?;
                let grid = def.grid.as_ref()?;
                Some((id, def, grid, self.place(def, grid, room)?))
            });
            if let Some((id, def, grid, placement)) = found {
                self.stamp(def, grid, placement, index);
                deck.retain(|it| it.0 != id);
                self.scatter.warren.templates.insert(index, id.clone());
                stamped.insert(index, placement.area);
            }
        }
        stamped
    }

    /// Only left and right are ever swapped, since a lair is entered from below.
    pub(crate) fn stamp_lair(&mut self, def: &RoomDef, boss: &EnemyId, room: usize) -> Option<()> {
        let mut def = def.clone();
        let throne = def.boss_slot()?;
        if let RoomItem::Creature { def, .. } = &mut def.pieces[throne].thing {
            *def = Some(boss.clone());
        }
        let flip = Vec2::new(
            if def.may_mirror {
                self.dice().sign()
            } else {
                1.0
            },
            1.0,
        );
        let area = self.scatter.warren.rooms[room].rect;
        self.stamp(&def, def.grid.as_ref()?, Placement { area, flip }, room);
        Some(())
    }

    /// Copies a hand-made map into the floor's one room.
    pub(crate) fn stamp_map(&mut self, def: &RoomDef, grid: &Grid) {
        let (area, flip) = (self.scatter.warren.rooms[0].rect, Vec2::ONE);
        self.stamp(def, grid, Placement { area, flip }, 0);
    }

    /// Tries one placement. The room's middle must stay free as its creatures' home, and none may start near the spawn.
    fn place(&mut self, def: &RoomDef, grid: &Grid, room: Room) -> Option<Placement> {
        let (size, rect) = (grid.bounds(), room.rect);
        let x = self.dice().integer(rect.x, rect.right() - size.w);
        let y = self.dice().integer(rect.y, rect.bottom() - size.h);
        let flip = if def.may_mirror {
            Vec2::new(self.dice().sign(), self.dice().sign())
        } else {
            Vec2::ONE
        };
        let placement = Placement {
            area: TileRect { x, y, ..size },
            flip,
        };
        let map = &self.assets.config.map;
        let spawn = self.scatter.warren.spawn;
        let assets = self.assets;
        let is_welcome = |piece: &RoomNode| {
            let cell = placement.cell(piece.cell);
            match &piece.thing {
                RoomItem::Creature { .. } | RoomItem::Nest { .. } => {
                    cell.centre().distance(spawn) >= map.spawn_safe * map.creature_safe_share
                }
                RoomItem::Prop(_) => cell != rect.middle(),
                RoomItem::Hazard(own) => {
                    let mut defs = own
                        .iter()
                        .chain(self.rung.biome.hazards.iter().filter(|_| own.is_none()))
                        .filter_map(|id| assets.hazards.get(id));
                    !defs.any(|it| it.zone(cell).has(rect.middle()))
                }
                RoomItem::Fixture(it) if it.is_a_door() => cell != rect.middle(),
                _ => true,
            }
        };
        let is_buried = size
            .cells()
            .any(|it| grid.is_wall(it) && placement.cell(it) == rect.middle());
        (!is_buried && def.pieces.iter().all(is_welcome)).then_some(placement)
    }

    fn stamp(&mut self, def: &RoomDef, grid: &Grid, placement: Placement, room: usize) {
        for cell in grid.bounds().cells() {
            self.scatter
                .warren
                .grid
                .set(placement.cell(cell), grid.tile(cell));
        }
        let (nests, others): (Vec<_>, Vec<_>) = def
            .pieces
            .iter()
            .partition(|it| matches!(it.thing, RoomItem::Nest { .. }));
        let nest = (!nests.is_empty()).then_some(self.scatter.warren.enemies.len());
        for piece in nests.into_iter().chain(others) {
            self.scatter.reserve(placement.cell(piece.cell).around(0));
            self.put(piece, placement, room, nest);
        }
    }

    /// `nest` is the index of the room's nest in the floor's enemies. `None` if the floor has no def for a blank piece.
    fn put(
        &mut self,
        piece: &RoomNode,
        placement: Placement,
        room: usize,
        nest: Option<usize>,
    ) -> Option<()> {
        let assets = self.assets;
        let biome = self.rung.biome;
        let at = placement.cell(piece.cell).centre();
        let Room {
            rect,
            kind: room_kind,
            rarity: room_rarity,
            ..
        } = self.scatter.warren.rooms[room];
        if let Some(fixture) = piece.fixture() {
            let mut fixture = fixture.moved(|it| placement.cell(it));
            fixture.wire.room = Some(rect);
            self.scatter.warren.fixtures.push(fixture);
        }
        match &piece.thing {
            RoomItem::Fixture(_) | RoomItem::Start | RoomItem::Exit => {}
            RoomItem::Shrine => self
                .scatter
                .warren
                .centrepieces
                .push(Centrepiece::Shrine { at }),
            RoomItem::Creature {
                def,
                is_heavy,
                facing,
                is_posted,
                route,
                pack,
                key: _,
            } => {
                let nest = nest.filter(|_| def.is_none() && !is_heavy);
                let brood = nest.and_then(|it| self.scatter.warren.enemies.get(it)?.brood.clone());
                let def = def
                    .clone()
                    .or(brood)
                    .or_else(|| self.pick_creature(*is_heavy, route.is_empty()))?;
                let creature = self.add_creature(&def, at, room);
                (creature.facing, creature.posted) =
                    (bearing(heading(*facing) * placement.flip), *is_posted);
                creature.route = route
                    .iter()
                    .map(|&it| placement.cell(it).centre())
                    .collect();
                creature.nest = nest.map(|it| it as u32);
                if let Some(pack) = pack.filter(|_| room_kind != RoomKind::Nest) {
                    creature.pack = Some(PackId(
                        (room as u32 + 1) * PACKS_A_ROOM + pack % PACKS_A_ROOM,
                    ));
                }
            }
            RoomItem::Nest { def, brood } => {
                let brood = brood.clone().or_else(|| {
                    Some(
                        pick_candidate(&mut self.scatter.dice, &self.broods)?
                            .def
                            .clone(),
                    )
                })?;
                let nest = self.add_creature(def.as_ref().unwrap_or(&biome.nest), at, room);
                (nest.brood, nest.rarity) = (Some(brood), room_rarity);
            }
            &RoomItem::Container(kind, rarity) => {
                let containers = &mut self.scatter.warren.containers;
                let is_case = room_kind == RoomKind::Loot
                    && kind == ContainerKind::Chest
                    && !containers
                        .iter()
                        .any(|it| it.is_case && rect.contains(it.at));
                containers.push(PlacedContainer {
                    kind,
                    at,
                    is_case,
                    timber: 0,
                    rarity: if is_case {
                        room_rarity.max(rarity)
                    } else {
                        rarity
                    },
                    time_mult: if kind == ContainerKind::Chest {
                        1.0
                    } else {
                        self.rung.shape.barrel_time
                    },
                });
            }
            &RoomItem::Pickup(kind, amount) => {
                self.scatter
                    .warren
                    .pickups
                    .push(PlacedPickup { kind, at, amount })
            }
            RoomItem::Prop(def) => {
                let def = def.as_ref().or_else(|| self.dice().pick(&biome.cover))?;
                self.scatter
                    .warren
                    .props
                    .push(PlacedProp::new(def, at, assets));
            }
            RoomItem::Lamp(def) => {
                let def = def
                    .as_ref()
                    .or_else(|| self.dice().pick(&biome.lamps))?
                    .clone();
                self.scatter.warren.lamps.push(PlacedLamp { def, at });
            }
            RoomItem::Hazard(def) => {
                let def = def
                    .as_ref()
                    .or_else(|| self.dice().pick(&biome.hazards))?
                    .clone();
                let hazard = PlacedHazard { def, at };
                self.scatter.reserve(hazard.zone(assets)?);
                self.scatter.warren.hazards.push(hazard);
            }
        }
        Some(())
    }

    /// Picks a creature from the floor's roster. If the roster has no heavies, a guard is used.
    fn pick_creature(&mut self, is_heavy: bool, may_stand_still: bool) -> Option<EnemyId> {
        let role = if is_heavy && !self.heavies.is_empty() {
            &self.heavies
        } else {
            &self.guards
        };
        let recruits = if may_stand_still {
            role.clone()
        } else {
            self.walkers(role)
        };
        Some(pick_candidate(self.dice(), &recruits)?.def.clone())
    }
}
