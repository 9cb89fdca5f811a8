//! Where an inherited value comes from: the config, then the biome, then the floor.

use super::Document;
use assets::{to_json, AssetKind, Assets, ShapeId};
use serde_json::Value;
use std::path::PathBuf;

/// A value, and the file that sets it.
pub struct Origin {
    pub value: Value,
    pub file: PathBuf,
}

fn origin(assets: &Assets, value: Value, kind: AssetKind, name: &str) -> Option<Origin> {
    let file = assets.path_of(kind, name)?.to_owned();
    (!value.is_null()).then_some(Origin { value, file })
}

/// The value and source file of a `[rooms]` key. Later `overrides` take precedence, and the config is the fallback.
pub fn shape_origin(assets: &Assets, overrides: &[ShapeId], key: &str) -> Option<Origin> {
    let overridden = overrides.iter().rev().find_map(|id| {
        let value = to_json(assets.shapes.get(id)?)[key].take();
        origin(assets, value, AssetKind::Shape, id.as_str())
    });
    overridden.or_else(|| {
        origin(
            assets,
            to_json(&assets.config.rooms)[key].take(),
            AssetKind::Config,
            "game",
        )
    })
}

/// The inherited value of an optional key that `document` omits.
pub fn inherited(assets: &Assets, document: &Document, key: &str) -> Option<Origin> {
    let name = document.name.as_str();
    let is_on_floor = |floor_id| match document.kind {
        AssetKind::Shape => assets
            .floors
            .get(floor_id)
            .is_some_and(|it| it.shape == Some(name.into())),
        AssetKind::Floor => *floor_id == name.into(),
        _ => false,
    };
    let biome = (assets.biomes.iter()).find(|(_, biome)| biome.floors.iter().any(is_on_floor));
    match (document.kind, key) {
        (AssetKind::Shape, _) => {
            let above = biome.and_then(|(_, biome)| biome.shape.clone());
            shape_origin(
                assets,
                above.filter(|id| id.as_str() != name).as_slice(),
                key,
            )
        }
        (AssetKind::Floor | AssetKind::Biome, "defense_waves") => biome
            .and_then(|(id, biome)| {
                origin(
                    assets,
                    to_json(&biome.defense_waves),
                    AssetKind::Biome,
                    id.as_str(),
                )
            })
            .or_else(|| {
                origin(
                    assets,
                    to_json(&assets.config.defense.waves),
                    AssetKind::Config,
                    "game",
                )
            }),
        (AssetKind::Floor | AssetKind::Biome, "roster") => {
            let rung = assets.ladder().find(|rung| is_made_from(rung, document))?;
            let (id, _) = biome.filter(|(_, biome)| biome.roster.is_some()).unzip();
            let (kind, name) = id.map_or((AssetKind::Config, "game"), |id| {
                (AssetKind::Biome, id.as_str())
            });
            origin(assets, to_json(&assets.roster(&rung)), kind, name)
        }
        _ => None,
    }
}

/// Whether `rung` is generated from `document`, a floor, biome or shape file.
pub fn is_made_from(rung: &assets::Rung, document: &Document) -> bool {
    let name = document.name.as_str();
    match document.kind {
        AssetKind::Floor => rung.id.as_str() == name,
        AssetKind::Biome => rung.biome_id.as_str() == name,
        AssetKind::Shape => [&rung.biome.shape, &rung.floor.shape].contains(&&Some(name.into())),
        _ => false,
    }
}
