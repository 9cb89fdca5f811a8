//! The minimap and the tactical map. Both show only what has been explored, and never a creature.

use super::{place_label, Hud};
use crate::ui::kit::*;
use crate::ui::parts::{heading as title, keycap, note};
use crate::ui::theme::*;
use crate::{ui::command::Command, ui::theme::of_seat};
use assets::{say, text::Phrase, ContainerKind, RoomKind, Sign};
use base::grid::{heading, Cell, Tile, TileRect, Vec2, TILE};
use fyrox::core::color::Color;
use session::input::Action;
use shadow_raiders::{HazardStage, Viewpoint};
use warren::Room;

const MINIMAP_SIDE: f32 = 150.0;
const MINIMAP_TILES: f32 = 36.0;
const FLOOR: Color = Color::opaque(0x78, 0x6c, 0x9e);
const WALL: Color = Color::opaque(0x2a, 0x22, 0x44);
const BUSH: Color = Color::opaque(0x4c, 0xa8, 0x68);
const BAND_OPACITY: f32 = 0.45;

/// Maps a region of the world to a rectangle of the interface.
struct MapView {
    /// The world point at the top left.
    origin: Vec2,
    size: Vec2,
    /// Interface pixels for each world pixel.
    zoom: f32,
}

impl MapView {
    fn around(centre: Vec2, size: Vec2, zoom: f32) -> Self {
        let origin = centre - size / zoom / 2.0;
        Self { origin, size, zoom }
    }

    /// Converts a world position to the map, clamped to `inset` inside the edge.
    fn place(&self, world: Vec2, inset: f32) -> Vec2 {
        let inset = Vec2::splat(inset);
        ((world - self.origin) * self.zoom)
            .min(self.size - inset)
            .max(inset)
    }

    fn shows(&self, world: Vec2) -> bool {
        self.place(world, 4.0) == (world - self.origin) * self.zoom
    }

    fn block(&self, from: Vec2, to: Vec2, color: Color) -> Shape {
        let (from, to) = (self.place(from, 0.0), self.place(to, 0.0));
        Shape::Block(from, to - from, color)
    }

    /// One rectangle for each horizontal run of tiles of the same colour.
    fn ground(&self, raid: &Viewpoint) -> Vec<Shape> {
        let (grid, explored) = (raid.grid(), &raid.viewer().explored);
        let color = |cell: Cell| match grid.tile(cell) {
            _ if !explored.has(cell) => None,
            Tile::Wall => cell
                .around(1)
                .cells()
                .any(|it| !grid.is_wall(it))
                .then_some(WALL),
            Tile::Cover | Tile::FrailCover | Tile::GuardDoor => Some(SLATE),
            Tile::Bush => Some(BUSH),
            Tile::Crawlway => Some(TIMBER),
            _ => Some(FLOOR),
        };
        let first = Cell::at(self.origin);
        let last = Cell::at(self.origin + self.size / self.zoom);
        let (bounds, mut shapes) = (grid.bounds(), Vec::new());
        for y in first.y.max(0)..bounds.bottom().min(last.y + 1) {
            let mut x = first.x.max(0);
            let line: Vec<_> = (x..bounds.right().min(last.x + 1))
                .map(|x| color(Cell::new(x, y)))
                .collect();
            for run in line.chunk_by(|a, b| a == b) {
                let tiles = TileRect::new(x, y, run.len() as i32, 1);
                shapes.extend(run[0].map(|color| self.block(tiles.min(), tiles.max(), color)));
                x = tiles.right();
            }
        }
        shapes
    }

    fn draw(&self, hud: &Hud, icon_side: f32) -> Vec<Shape> {
        let raid = hud.live.raid;
        // The chamber is the same on every floor, so its place is known from the start.
        let chamber = raid
            .warren()
            .chamber
            .map(|it| self.block(it.rect.min(), it.rect.max(), WALL));
        let mut shapes: Vec<_> = chamber.into_iter().chain(self.ground(&raid)).collect();
        let far = self.origin + self.size / self.zoom;
        if let Some(front) = raid.corruption().front.filter(|&front| front < far.y) {
            let left = Vec2::new(self.origin.x, front);
            shapes.push(self.block(left, far, fade(CORRUPTION, BAND_OPACITY)));
            shapes.push(self.block(left, Vec2::new(far.x, front + 2.0 / self.zoom), ORCHID));
        }
        let is_known = |at: Vec2| raid.viewer().explored.has(Cell::at(at)) && self.shows(at);
        let icon = |sheet, at, side: f32| {
            Shape::icon(hud.art.sprite(sheet), self.place(at, side / 2.0), side)
        };
        for it in raid
            .containers()
            .filter(|it| it.open_for.is_none() && is_known(it.at))
        {
            shapes.push(match it.kind {
                ContainerKind::Chest => icon("chest", it.at, icon_side * 1.3),
                _ => Shape::diamond(self.place(it.at, 0.0), icon_side * 0.16, TIMBER),
            });
        }
        let nests = raid
            .nests()
            .filter(|it| it.body.is_alive() && is_known(it.body.at));
        shapes.extend(nests.map(|it| icon("icon_nest", it.body.at, icon_side)));
        let sprite = raid.assets().config.boons.sprite.as_str();
        let shrines = raid
            .shrines()
            .filter(|it| is_known(it.at) && !it.served.contains(&raid.viewer().body.id));
        shapes.extend(shrines.map(|it| icon(sprite, it.at, icon_side * 1.3)));
        shapes.extend(
            raid.hazards()
                .filter(|it| is_known(it.body.at) && it.stage != HazardStage::Spent)
                .map(|it| Shape::Disc(self.place(it.body.at, 0.0), icon_side * 0.13, BLOOD)),
        );
        shapes.extend(
            signs(&raid)
                .filter(|it| self.shows(it.2))
                .map(|(sign, _, door)| icon(sign.sprite.as_str(), door, icon_side)),
        );
        // A distant extraction pad is clamped to the map's edge, where it shows the direction.
        shapes.extend(
            raid.warren()
                .chamber
                .map(|it| icon("icon_pad", it.pad, icon_side * 1.15)),
        );
        for friend in raid.friends() {
            let at = self.place(hud.live.places[friend.seat as usize], icon_side / 3.0);
            shapes.extend([
                Shape::Disc(at, icon_side * 0.33, INK),
                Shape::Disc(at, icon_side * 0.25, of_seat(friend.seat)),
            ]);
        }
        shapes.push(Shape::Sprite {
            picture: hud.art.sprite("icon_arrow"),
            centre: self.place(hud.live.raider_at, 0.0),
            height: icon_side * 0.95,
            heading: heading(raid.viewer().body.facing),
            color: GOLD,
        });
        shapes
    }
}

pub(crate) fn minimap(hud: &Hud) -> Element {
    let side = if hud.viewport.is_portrait {
        0.7 * MINIMAP_SIDE
    } else {
        MINIMAP_SIDE
    };
    let zoom = MINIMAP_SIDE / (MINIMAP_TILES * TILE);
    let map_view = MapView::around(hud.live.raider_at, Vec2::splat(side), zoom);
    let cap = hud.cap(Action::Map).map(|cap| keycap(cap).align(1.0, 1.0));
    (stack([canvas(map_view.draw(hud, 17.0)).size(side, side)])
        .with(cap)
        .padding(5.0, 5.0))
    .skin(Skin::Chip(BRASS))
    .on(Command::Act(Action::Map))
}

pub(crate) fn tactical(hud: &Hud) -> Element {
    const LEGEND_WIDTH: f32 = 200.0;
    let (raid, is_portrait) = (hud.live.raid, hud.viewport.is_portrait);
    let world = raid.grid().bounds().max();
    let taken = if is_portrait {
        Vec2::new(70.0, 300.0)
    } else {
        Vec2::new(LEGEND_WIDTH + 110.0, 76.0)
    };
    let room = hud.viewport.size - taken;
    let zoom = (room / world).min_element();
    let size = Vec2::new((world.x * zoom + 140.0).min(room.x), world.y * zoom);
    let map_view = MapView::around(world / 2.0, size, zoom);
    let names = places(&raid)
        .into_iter()
        .filter(|_| raid.assets().config.ui.poi_labels_map);
    let mut taken = Vec::new();
    let names = names.map(|(name, at)| {
        let label = stack([text(TAG, name)])
            .padding(5.0, 1.0)
            .skin(Skin::Chip(SLATE));
        label.pin(place_label(hud, &mut taken, map_view.place(at, 12.0)))
    });
    let map = stack([canvas(map_view.draw(hud, 22.0))])
        .with(names)
        .size(size.x, size.y);

    let key = |mark: Element, name| row(8.0, [stack([mark]).size(24.0, 24.0), text(SMALL, name)]);
    let swatch = |color| stack([]).size(16.0, 16.0).skin(Skin::Flat(color)).centre();
    let haul = &raid.viewer().haul;
    let legend = [
        key(
            hud.art.icon("icon_arrow", 22.0).color(GOLD),
            say!("map-you"),
        ),
        key(hud.art.icon("icon_pad", 24.0), say!("map-pad")),
        key(hud.art.icon("chest", 24.0), say!("map-chest")),
        key(
            canvas(vec![Shape::diamond(Vec2::splat(12.0), 5.0, TIMBER)]),
            say!("map-crate"),
        ),
        key(hud.art.icon("icon_nest", 24.0), say!("map-nest")),
        key(
            canvas(vec![Shape::Disc(Vec2::splat(12.0), 4.0, BLOOD)]),
            say!("map-hazard"),
        ),
        key(swatch(BUSH), say!("map-bushes")),
        key(swatch(CORRUPTION), say!("map-corruption")),
    ];
    let carried = [
        hud.amount("coin", STRONG, haul.gold, GOLD),
        hud.amount("blueprint", STRONG, haul.blueprints, SKY),
        hud.amount("armour", STRONG, haul.gear.len(), PARCHMENT),
    ];
    let warren = raid.warren();
    let about = column(
        4.0,
        [
            title(say!("floor-number", floor = warren.floor)),
            note(say!("seed", seed = warren.seed)),
        ],
    )
    .with([row(12.0, carried).padding(0.0, 6.0)]);
    let warning = note(if raid.setup().allies.is_empty() {
        say!("map-waits")
    } else {
        say!("map-goes-on")
    });
    let body = if is_portrait {
        column(
            12.0,
            [
                map.skin(Skin::Well).centre(),
                row(10.0, [about.with([warning]).grow(), column(4.0, legend)]),
            ],
        )
        .width(room.x + 40.0)
    } else {
        let side = column(8.0, [about]).with(legend).with([spacer(), warning]);
        row(
            20.0,
            [map.skin(Skin::Well), side.width(LEGEND_WIDTH).tall()],
        )
    };
    body.padding(20.0, 20.0).skin(Skin::Card).centre()
}

/// Labels for the discovered rooms, each placed at the top of its room.
fn places(raid: &Viewpoint) -> Vec<(Phrase, Vec2)> {
    let warren = raid.warren();
    let rooms = warren.rooms.iter().filter_map(|room| match room.kind {
        RoomKind::Loot => Some((say!("map-cache"), room.rect)),
        RoomKind::Nest => Some((say!("map-nest"), room.rect)),
        RoomKind::Plain => None,
    });
    let is_found =
        |(_, rect): &(_, TileRect)| rect.cells().any(|it| raid.viewer().explored.has(it));
    (rooms
        .chain([(say!("map-entrance"), warren.spawn_room)])
        .filter(is_found))
    .chain(signs(raid).filter_map(|(_, room, _)| {
        let [name, _] = raid.assets().sign_texts(room.feature?);
        Some((name, room.rect))
    }))
    .chain(warren.chamber.map(|it| (say!("map-extraction"), it.rect)))
    .map(|(name, rect)| (name, rect.point_at(0.5, 0.05)))
    .collect()
}

/// The sign, room and door position of each special room whose door has been seen.
fn signs<'a>(raid: &Viewpoint<'a>) -> impl Iterator<Item = (&'a Sign, &'a Room, Vec2)> {
    let warren = raid.warren();
    let explored = &raid.viewer().explored;
    let rules = &raid.assets().config;
    let found = warren
        .rooms
        .iter()
        .zip(&warren.doors)
        .filter(|(_, door)| door.cells().any(|it| explored.has(it)));
    found.filter_map(move |(room, door)| Some((rules.sign(room.feature?), room, door.centre())))
}
