//! `warren`: one floor, as text, JSON or a picture.

use crate::output::{count, print_json, print_lines, print_note};
use crate::{files::Files, values, CommandStatus, Failure};
use assets::{ContainerKind, FixtureKind, PickupKind};
use base::{chance::Seed, files::replace, grid::Cell, FloorNumber};
use serde_json::{json, Value};
use shadow_raiders::RaidSetup;
use std::path::PathBuf;
use warren::Warren;

const PIXELS_A_TILE: u32 = 12;
const LEGEND: &str =
    "@ spawn  P pad  e creature  N nest  C chest  c crate  k keg  t timber  $ other pickup  b bush  o cover  x frail cover  ! hazard  D door  L lever  K key  z zone  * lamp  : crawlway  ~ loud ground";

#[derive(clap::Args)]
pub struct ShowWarren {
    /// The floor, such as 2-3
    #[arg(long, value_name = "F")]
    floor: FloorNumber,
    /// Its seed [default: the floor's own, else a fresh one]
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Print it as JSON
    #[arg(long, conflicts_with = "png")]
    json: bool,
    /// Draw it into this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

impl ShowWarren {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let assets = files.assets()?;
        let warren = RaidSetup::practice(&assets, self.floor, self.seed)?.warren;
        if let Some(file) = self.png {
            let png = lab::picture(&warren, &assets, PIXELS_A_TILE).encode_png()?;
            replace(&file, &png)
                .map_err(|error| format!("{}: cannot be written: {error}", file.display()))?;
            print_note(format!("{}\nWrote {}", summary(&warren), file.display()));
        } else if self.json {
            print_json(as_json(&warren))?;
        } else {
            print_lines(map(&warren).chain([LEGEND.to_owned(), summary(&warren)]))?;
        }
        Ok(CommandStatus::Passed)
    }
}

fn summary(warren: &Warren) -> String {
    format!(
        "Floor {}, seed {}: {}, {}, {}, {} timber, digest {}",
        warren.floor,
        warren.seed,
        count(warren.rooms.len(), "room"),
        count(warren.enemies.len(), "creature"),
        count(warren.containers.len(), "container"),
        warren.timber(),
        warren.digest(),
    )
}

fn map(warren: &Warren) -> impl Iterator<Item = String> {
    let pickups = warren.pickups.iter().map(|it| match it.kind {
        PickupKind::Timber => (it.at, 't'),
        _ => (it.at, '$'),
    });
    let containers = warren.containers.iter().map(|it| match it.kind {
        ContainerKind::Chest => (it.at, 'C'),
        ContainerKind::Crate => (it.at, 'c'),
        ContainerKind::Keg => (it.at, 'k'),
    });
    let enemies = (warren.enemies.iter()).map(|it| (it.at, it.brood.as_ref().map_or('e', |_| 'N')));
    let fixtures = warren.fixtures.iter().map(|it| {
        let symbol = match it.kind {
            FixtureKind::Door { .. } => 'D',
            FixtureKind::Lever => 'L',
            FixtureKind::Key { .. } => 'K',
            FixtureKind::Zone { .. } => 'z',
        };
        (it.cell.centre(), symbol)
    });
    let ends = (warren.chamber.iter().map(|it| (it.pad, 'P'))).chain([(warren.spawn, '@')]);

    let rows = warren.grid_with_cover().rows();
    let mut rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    for (at, symbol) in pickups
        .chain(containers)
        .chain(warren.hazards.iter().map(|it| (it.at, '!')))
        .chain(warren.lamps.iter().map(|it| (it.at, '*')))
        .chain(fixtures)
        .chain(enemies)
        .chain(ends)
    {
        let Cell { x, y } = Cell::at(at);
        rows[y as usize][x as usize] = symbol;
    }
    rows.into_iter().map(String::from_iter)
}

fn as_json(warren: &Warren) -> Value {
    let mut rooms = json!(warren.rooms);
    for (&index, template) in &warren.templates {
        rooms[index]["template"] = json!(template);
    }
    let locks = warren
        .fixtures
        .iter()
        .filter(|it| it.is_a_door())
        .filter_map(|door| {
            let mut keys = warren
                .fixtures
                .iter()
                .filter(|it| matches!(it.kind, FixtureKind::Key { .. }));
            let key = keys.find(|it| it.wire == door.wire)?;
            Some(json!({ "at": door.cell.centre(), "key_at": key.cell.centre() }))
        });
    json!({
        "floor": warren.floor,
        "seed": warren.seed,
        "seed_code": warren.seed.to_string(),
        "tiles": warren.grid,
        "spawn": warren.spawn,
        "spawn_room": warren.spawn_room,
        "pad": warren.chamber.map(|it| it.pad),
        "chamber": warren.chamber.map(|it| it.rect),
        "rooms": rooms,
        "doors": warren.doors,
        "containers": warren.containers,
        "pickups": warren.pickups,
        "enemies": warren.enemies,
        "props": warren.props,
        "hazards": warren.hazards,
        "locks": Vec::from_iter(locks),
        "dark": warren.is_dark,
        "lamps": warren.lamps,
        "crawlways": warren.crawlways,
        "side_doors": Vec::from_iter(warren.side_doors.iter().map(|it| it.centre())),
        "fixtures": warren.fixtures,
        "goals": warren.goals,
        "shape": warren.shape,
        "digest": warren.digest(),
    })
}
