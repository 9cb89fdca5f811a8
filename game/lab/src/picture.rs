//! Draws a map of a floor: rooms by kind, the route, loot, and creatures with their vision cones.

use assets::{Assets, ContainerKind, PickupKind, Rarity, RoomKind};
use base::grid::{Cell, Cone, Grid, Tile, Vec2, TILE};
use tiny_skia::{
    Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};
use warren::{Lamplight, PlacedEnemy, Warren};

type Rgba = [u8; 4];

const ROCK: Rgba = [18, 16, 26, 255];
const FLOOR: Rgba = [74, 72, 88, 255];
const BUSH: Rgba = [62, 128, 74, 255];
const CACHE_ROOM: Rgba = [132, 110, 62, 255];
const NEST_ROOM: Rgba = [118, 62, 100, 255];
const CHAMBER: Rgba = [58, 88, 116, 255];
const ROUTE: Rgba = [240, 240, 255, 170];
const PAD: Rgba = [110, 220, 255, 255];
const SPAWN: Rgba = [140, 255, 170, 255];
const CREATURE: Rgba = [255, 92, 80, 255];
const CONE: Rgba = [255, 92, 80, 46];
const LAMPLIGHT: Rgba = [255, 214, 120, 50];
const NEST: Rgba = [240, 110, 255, 255];
const TIMBER: Rgba = [204, 142, 78, 255];
const COVER: Rgba = [176, 172, 186, 255];
const HAZARD: Rgba = [255, 150, 40, 255];
const TRINKET: Rgba = [255, 232, 130, 255];

/// Draws `warren` at `tile_pixels` (1 to 32) per tile. Use `Pixmap::encode_png` to save the result.
pub fn picture(warren: &Warren, assets: &Assets, tile_pixels: u32) -> Pixmap {
    let tile_pixels = tile_pixels.clamp(1, 32);
    let map = warren.grid.bounds();
    let [width, height] = [map.w, map.h].map(|tiles| tiles.max(1) as u32 * tile_pixels);
    let scale = tile_pixels as f32 / TILE;
    let mut plan = MapCanvas {
        pixmap: Pixmap::new(width, height).expect("a map is at most 120 tiles each way"),
        to_pixels: Transform::from_scale(scale, scale),
    };
    plan.pixmap.fill(colour(ROCK));
    plan.terrain(warren);
    let grid = warren.grid_with_cover();
    for prop in &warren.props {
        plan.tile(Cell::at(prop.at), COVER);
    }
    for pool in Lamplight::of(warren, assets).pools() {
        plan.fill(line_through(pool.outline(&grid)), LAMPLIGHT);
        plan.disc(pool.at, 7.0, TRINKET);
    }
    for hazard in &warren.hazards {
        plan.disc(hazard.at, 14.0, HAZARD);
    }
    for it in &warren.fixtures {
        match it.is_a_door() {
            true => plan.tile(it.cell, SPAWN),
            false => plan.disc(it.cell.centre(), 9.0, SPAWN),
        }
    }
    for it in &warren.centrepieces {
        plan.disc(it.at(), 24.0, PAD);
    }
    for enemy in &warren.enemies {
        plan.cone(&grid, assets, enemy);
    }
    plan.route(&warren.route().unwrap_or_default());
    if let Some(chamber) = &warren.chamber {
        plan.disc(chamber.pad, assets.config.defense.pad_radius, PAD);
    }
    plan.disc(warren.spawn, 22.0, SPAWN);
    plan.loot(warren);
    for enemy in &warren.enemies {
        match enemy.brood {
            Some(_) => plan.disc(enemy.at, 26.0, NEST),
            None => plan.disc(enemy.at, 13.0, CREATURE),
        }
    }
    plan.pixmap
}

struct MapCanvas {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl MapCanvas {
    fn terrain(&mut self, warren: &Warren) {
        let in_chamber = |cell| warren.chamber.is_some_and(|it| it.arena().has(cell));
        let room_kind = |cell| Some(warren.rooms.iter().find(|it| it.rect.has(cell))?.kind);
        for cell in warren.grid.bounds().cells() {
            let shade = match (warren.grid.tile(cell), room_kind(cell)) {
                (Tile::Wall, _) => continue,
                (Tile::Bush, _) => BUSH,
                (Tile::Crawlway, _) => TIMBER,
                (_, Some(RoomKind::Loot)) => CACHE_ROOM,
                (_, Some(RoomKind::Nest)) => NEST_ROOM,
                _ if in_chamber(cell) => CHAMBER,
                _ => FLOOR,
            };
            self.tile(cell, shade);
        }
    }

    fn loot(&mut self, warren: &Warren) {
        for container in &warren.containers {
            let (half, shade) = match (container.kind, container.rarity) {
                (ContainerKind::Crate | ContainerKind::Keg, _) => (10.0, TIMBER),
                (_, Rarity::Common) => (16.0, [235, 235, 235, 255]),
                (_, Rarity::Rare) => (16.0, [96, 170, 255, 255]),
                (_, Rarity::Epic | Rarity::Legendary) => (16.0, [200, 130, 255, 255]),
            };
            let Vec2 { x, y } = container.at;
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let corners = corners.map(|(dx, dy)| Vec2::new(x + dx * half, y + dy * half));
            self.fill(line_through(corners), shade);
        }
        for pickup in &warren.pickups {
            let is_timber = pickup.kind == PickupKind::Timber;
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            let diamond = line_through(corners.map(|way| pickup.at + way * 12.0));
            self.fill(diamond, if is_timber { TIMBER } else { TRINKET });
        }
    }

    fn cone(&mut self, grid: &Grid, assets: &Assets, enemy: &PlacedEnemy) {
        let Some(def) = assets.enemies.get(&enemy.def) else {
            return;
        };
        let cone = Cone::of_degrees(enemy.at, enemy.facing, def.vis_a, def.vis_r);
        let edge = cone.outline(grid);
        self.fill(line_through([enemy.at].into_iter().chain(edge)), CONE);
    }

    fn route(&mut self, corners: &[Vec2]) {
        let stroke = Stroke {
            width: 5.0,
            dash: StrokeDash::new(vec![18.0, 14.0], 0.0),
            ..Default::default()
        };
        if let Some(path) = line_through(corners.iter().copied()) {
            (self.pixmap).stroke_path(&path, &paint(ROUTE), &stroke, self.to_pixels, None);
        }
    }

    fn tile(&mut self, cell: Cell, shade: Rgba) {
        let mut paint = paint(shade);
        paint.anti_alias = false;
        if let Some(rect) = Rect::from_xywh(cell.corner().x, cell.corner().y, TILE, TILE) {
            self.pixmap.fill_rect(rect, &paint, self.to_pixels, None);
        }
    }

    fn disc(&mut self, at: Vec2, radius: f32, shade: Rgba) {
        self.fill(PathBuilder::from_circle(at.x, at.y, radius), shade);
    }

    fn fill(&mut self, path: Option<Path>, shade: Rgba) {
        if let Some(path) = path {
            (self.pixmap).fill_path(
                &path,
                &paint(shade),
                FillRule::Winding,
                self.to_pixels,
                None,
            );
        }
    }
}

fn line_through(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let mut points = points.into_iter();
    let first = points.next()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    points.for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn colour([red, green, blue, alpha]: Rgba) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(shade: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(shade));
    paint
}
