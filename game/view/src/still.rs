//! Draws a generated warren, static and fully lit, for the editor's scene view.

use crate::atlas::{Atlas, Builtin, Clip, Sprite};
use crate::canvas::{Canvas, Ink, Layer, Pose};
use crate::sprites::{container_sheet, pickup_sheet, shadow, PICKUP_SCALE};
use crate::terrain::{tile_hash, Terrain};
use crate::{fog::Explored, render::add_static_mesh};
use assets::{Assets, BiomeArt, ContainerKind, FixtureKind};
use base::grid::{Tile, Vec2};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use warren::{Centrepiece, Warren};

/// Adds one mesh to `graph`. A tile is one unit; the map runs from the origin along `-x` and `-y`.
pub fn still(
    atlas: &Atlas,
    assets: &Assets,
    warren: &Warren,
    art: &BiomeArt,
    graph: &mut Graph,
) -> Handle<Node> {
    let mut canvas = Canvas::new(atlas);
    let tiles = warren.grid.bounds();
    let terrain = Terrain::new(atlas, art, warren);
    terrain.ground(&mut canvas, tiles, |_| Explored::Whole);
    terrain.walls(&mut canvas, tiles, |_| Some(Ink::PLAIN));
    terrain.crawlways(
        &mut canvas,
        tiles,
        atlas.named(assets.config.lurk.crawlway_sprite.as_str()),
    );
    if let Some(chamber) = &warren.chamber {
        let pad = atlas.builtin(Builtin::Pad).still();
        canvas.sprite(Layer::Terrain, pad, chamber.pad, Ink::PLAIN);
    }

    let mut stand = |sprite: Sprite, at: Vec2, pose: Pose, radius: f32| {
        shadow(&mut canvas, atlas, at, radius, 1.0);
        canvas.sprite(Layer::Upright(at.y), sprite, pose, Ink::PLAIN);
    };
    for cell in (tiles.cells()).filter(|&cell| warren.grid.tile(cell) == Tile::Bush) {
        let bush = atlas.named(art.bush.as_str()).variant(tile_hash(cell, 0));
        stand(bush, cell.centre(), cell.centre().into(), 0.0);
    }
    for (index, prop) in (0..).zip(&warren.props) {
        if let Some(def) = assets.props.get(&prop.def) {
            let sprite =
                atlas
                    .named(def.sprite.as_str())
                    .variant(if prop.breaks { 0 } else { index });
            stand(sprite, prop.at, prop.at.into(), 0.0);
        }
    }
    let hazards = warren
        .hazards
        .iter()
        .filter_map(|it| Some((&assets.hazards.get(&it.def)?.sprite, it.at)));
    let centrepieces = warren.centrepieces.iter().filter_map(|it| match it {
        Centrepiece::Shrine { at } => Some((&assets.config.boons.sprite, *at)),
        Centrepiece::Bell { at, .. } => Some((&assets.config.features.bell_sprite, *at)),
        Centrepiece::Bars { at } => Some((&assets.config.lairs.bars, *at)),
        Centrepiece::Curse { .. } => None,
    });
    let fixtures = warren.fixtures.iter().filter_map(|it| {
        let sheet = match &it.kind {
            FixtureKind::Door { .. } => &assets.config.doors.door_sprite,
            FixtureKind::Lever => &assets.config.doors.lever_sprite,
            FixtureKind::Key { .. } => &assets.config.doors.key_sprite,
            FixtureKind::Zone { def, .. } => &assets.zones.get(def)?.sprite,
        };
        Some((sheet, it.cell.centre()))
    });
    let lamps =
        (warren.lamps.iter()).filter_map(|it| Some((&assets.lamps.get(&it.def)?.sprite, it.at)));
    for (sheet, at) in hazards.chain(centrepieces).chain(fixtures).chain(lamps) {
        stand(atlas.named(sheet.as_str()).still(), at, at.into(), 0.0);
    }
    for container in &warren.containers {
        let is_chest = container.kind == ContainerKind::Chest;
        let index = if is_chest { container.rarity as u32 } else { 0 };
        let sprite = container_sheet(atlas, art, container.kind).frame(Clip::Idle, index);
        stand(sprite, container.at, container.at.into(), 15.0);
    }
    for pickup in &warren.pickups {
        let sprite = pickup_sheet(atlas, art, pickup.kind).still();
        stand(
            sprite,
            pickup.at,
            Pose::at(pickup.at).scaled(PICKUP_SCALE),
            0.0,
        );
    }
    for enemy in &warren.enemies {
        if let Some(def) = assets.enemies.get(&enemy.def) {
            let pose = Pose::at(enemy.at).mirrored(enemy.facing.cos() < 0.0);
            stand(
                atlas.named(def.sprite.as_str()).still(),
                enemy.at,
                pose,
                def.radius,
            );
        }
    }
    let (raider, radius) = (atlas.builtin(Builtin::Raider), assets.config.player.radius);
    stand(raider.still(), warren.spawn, warren.spawn.into(), radius);
    add_static_mesh(graph, atlas, canvas.finish())
}
