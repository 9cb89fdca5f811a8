//! Whether each resolved shape can be built, in the worst case of its ranges.

use super::Faults;
use crate::{config::Rooms, contents::Feature, kind::AssetKind, values::ShapeId, Assets};
use base::grid::MAX_MAP_TILES;

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    let config = &assets.config;
    for (keys, message) in shape_faults(&config.rooms, assets) {
        faults.in_config(format!("rooms.{}", keys[0]), message);
    }
    for rung in assets.ladder() {
        for (keys, message) in shape_faults(&rung.shape, assets) {
            // Report the fault in the most specific override that sets one of the keys involved.
            let overrides = [&rung.floor.shape, &rung.biome.shape];
            let culprit = overrides
                .into_iter()
                .flatten()
                .find_map(|id| Some((id, key_set_by(assets, id, keys)?)));
            if let Some((id, key)) = culprit {
                faults.add(
                    AssetKind::Shape,
                    id,
                    key,
                    format!("on floor {}, {message}", rung.number),
                );
            }
        }
    }
}

fn key_set_by(assets: &Assets, id: &ShapeId, keys: &[&'static str]) -> Option<&'static str> {
    let set = serde_json::to_value(assets.shapes.get(id)?).ok()?;
    keys.iter().copied().find(|key| !set[key].is_null())
}

/// The reasons why a shape cannot be built, each with the keys that could fix it.
fn shape_faults(shape: &Rooms, assets: &Assets) -> Vec<(&'static [&'static str], String)> {
    let (config, mut found) = (&assets.config, feature_faults(shape, assets));
    let (total, nests, loot) = (shape.total.min, shape.nests.max, shape.loot.max);
    if nests.saturating_add(loot) > total {
        let message = format!("{nests} nests and {loot} loot rooms do not fit in {total} rooms; allowed: nests + loot <= total");
        found.push((&["total", "nests", "loot"], message));
    }
    let apart = total.div_ceil(2);
    for (keys, count) in [(&["nests", "total"], nests), (&["loot", "total"], loot)] {
        if count > apart {
            let message = format!("{} = {count} cannot be seated apart in {total} rooms; allowed: at most {apart}, half of total", keys[0]);
            found.push((keys, message));
        }
    }

    let wide = |tiles: u32| u64::from(tiles);
    let defense = &config.defense;
    let arena = wide(defense.chamber_w) + 2 * (wide(defense.apron) + 2);
    let needed = arena.max(wide(shape.room_w.max) + 2);
    if wide(shape.width.min) < needed {
        let message = format!(
            "a width of {} cannot hold the chamber and the widest room; allowed: at least {needed}",
            shape.width.min
        );
        found.push((&["width", "room_w"], message));
    }
    let narrowest = shape
        .room_w
        .min
        .min(shape.room_h.min)
        .min(config.dressing.spawn_room_w);
    if wide(shape.door) + 2 > wide(narrowest) {
        let message = format!(
            "a door of {} needs rooms at least {} tiles each way, but the smallest is {narrowest}",
            shape.door,
            wide(shape.door) + 2
        );
        found.push((&["door", "room_w", "room_h"], message));
    }

    // Sideways steps add no height, and at most every second step is sideways.
    let climbs = if shape.side_chance > 0.0 {
        shape.total.max / 2
    } else {
        shape.total.max
    };
    let fixed =
        wide(defense.chamber_h) + wide(defense.apron) + wide(config.dressing.spawn_room_h) + 7;
    let lowest = fixed.saturating_add(wide(climbs).saturating_mul(wide(shape.room_h.min) + 1));
    if lowest > wide(MAX_MAP_TILES) {
        let message = format!("{} rooms need at least {lowest} rows; allowed: {MAX_MAP_TILES}, so lower total or room_h", shape.total.max);
        found.push((&["total", "room_h", "side_chance"], message));
    }
    found
}

fn feature_faults(shape: &Rooms, assets: &Assets) -> Vec<(&'static [&'static str], String)> {
    let mut found: Vec<(&[&str], _)> = Vec::new();
    let least = Feature::ALL.iter().fold(0u32, |sum, &it| {
        sum.saturating_add(shape.rooms_with(it).min)
    });
    let plain = shape
        .total
        .min
        .saturating_sub(shape.nests.max)
        .saturating_sub(shape.loot.max);
    if least > plain {
        let message = format!("{least} special rooms do not fit in {plain} plain ones; allowed: their least counts + nests + loot <= total");
        found.push((
            &[
                "shrine_rooms",
                "elite_rooms",
                "survive_rooms",
                "cursed_rooms",
                "total",
                "nests",
                "loot",
            ],
            message,
        ));
    }
    for &feature in Feature::ALL
        .iter()
        .filter(|&&it| shape.rooms_with(it).max > 0)
    {
        let (keys, lack): (&[&str], _) = match feature {
            Feature::Elite => (
                &["elite_rooms"],
                assets.affixes.is_empty().then_some("an .affix file"),
            ),
            Feature::Shrine => (&["shrine_rooms"], None),
            Feature::Lair => continue,
            Feature::Survive => (&["survive_rooms"], None),
            Feature::Cursed => (
                &["cursed_rooms"],
                assets.curses.is_empty().then_some("a .curse file"),
            ),
        };
        let has_sign = (assets.sprites).contains(assets.config.sign(feature).sprite.as_str());
        let lack = lack.or((!has_sign).then_some("a sheet for its sign"));
        found.extend(lack.map(|it| {
            (
                keys,
                format!("such a room needs {it}; add one, or set this to [0, 0]"),
            )
        }));
    }
    found
}
