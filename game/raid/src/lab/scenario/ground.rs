//! A scenario's map: its own rows of tiles, a hand-made scene, or a moment of a recorded raid.

use super::{check, format, moment};
use crate::scene::read_layout;
use crate::setup::{RaidMode, RaidSetup};
use assets::{Assets, KeyLines};
use base::files::disk;
use base::files::Layers;
use base::{chance::Seed, files::Problems, FloorNumber};
use std::path::{Path, PathBuf};
use warren::Warren;

pub(super) struct Ground {
    /// The raid before the scenario's own tables add to it.
    pub setup: RaidSetup,
    pub scene: Option<PathBuf>,
}

impl Ground {
    /// `layers` are the folders that the assets came from, if they came from any.
    pub fn of(
        file: &format::File,
        path: &Path,
        lines: &KeyLines,
        assets: &Assets,
        layers: Option<&Layers>,
    ) -> Result<Self, Problems> {
        if let Some(name) = &file.moment {
            if let Some(key) = key_against_a_moment(file) {
                let message =
                    "goes against `moment`, which holds the whole raid; remove one of the two";
                return Err(lines.problem(key, message.to_owned()).into());
            }
            let setup = moment::read(&path.with_file_name(name.trim()));
            let setup = setup.map_err(|problem| lines.problem("moment", problem.to_string()))?;
            return Ok(Self { setup, scene: None });
        }
        let seed = file
            .seed
            .as_deref()
            .map(Seed::from_text)
            .unwrap_or_default();
        match (&file.map, &file.scene) {
            (Some(rows), None) => {
                let grid = check::map(rows, lines)?;
                let (key, at) = match &file.player {
                    Some(player) => ("player.at", player.at),
                    None => ("player", None),
                };
                let at = at.ok_or_else(|| {
                    lines.problem(
                        key,
                        "is missing; a `map` needs `[player]` with `at = [x, y]`".to_owned(),
                    )
                })?;
                let mut setup = RaidSetup::on(
                    assets,
                    Warren::bare(FloorNumber::FIRST, seed, grid, at.into()),
                );
                setup.mode = RaidMode::Scenario;
                Ok(Self { setup, scene: None })
            }
            (None, Some(name)) => {
                let beside = path.parent().map(|it| it.join(name.trim()));
                let mut places = beside
                    .into_iter()
                    .chain(layers.map(|it| it.last(name.trim())));
                let found = places.find(|place| disk::is_file(place)).zip(layers);
                let missing =
                    format!("`{name}` is neither beside this file nor under the assets folder");
                let (scene, layers) = found.ok_or_else(|| lines.problem("scene", missing))?;
                let setup = read_layout(layers, &scene, FloorNumber::FIRST, assets)?
                    .into_setup(&scene, assets, seed)?;
                Ok(Self {
                    setup,
                    scene: Some(scene),
                })
            }
            (None, None) => Err(lines
                .problem(
                    "map",
                    "is missing; give rows of tiles, or name a `scene`".to_owned(),
                )
                .into()),
            (Some(_), Some(_)) => Err(lines
                .problem(
                    "scene",
                    "goes against `map`; keep one of the two".to_owned(),
                )
                .into()),
        }
    }
}

/// The first key that sets up part of a raid.
fn key_against_a_moment(file: &format::File) -> Option<&'static str> {
    let keys = [
        ("map", file.map.is_none()),
        ("scene", file.scene.is_none()),
        ("seed", file.seed.is_none()),
        ("corruption", file.corruption.is_none()),
        ("player", file.player.is_none()),
        ("ally", file.ally.is_empty()),
        ("enemy", file.enemy.is_empty()),
        ("container", file.container.is_empty()),
        ("pickup", file.pickup.is_empty()),
        ("prop", file.prop.is_empty()),
        ("hazard", file.hazard.is_empty()),
        ("dark", !file.dark),
        ("lamp", file.lamp.is_empty()),
        ("door", file.door.is_empty()),
        ("lever", file.lever.is_empty()),
        ("key", file.key.is_empty()),
        ("zone", file.zone.is_empty()),
        ("goals", file.goals.is_empty()),
    ];
    keys.into_iter()
        .find_map(|(key, is_absent)| (!is_absent).then_some(key))
}
