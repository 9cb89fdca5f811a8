//! Doors, levers, keys and zones as plain data, shared by drawn rooms, maps and generated floors.

use crate::values::{WireName, ZoneId};
use base::grid::{Cell, TileRect, Vec2};
use serde::{Deserialize, Serialize};

/// The most doors, levers, keys and zones in one room or map.
pub const MAX_FIXTURES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub kind: FixtureKind,
    pub cell: Cell,
    pub wire: Wire,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FixtureKind {
    Door {
        starts_open: bool,
        opens_for_guards: bool,
    },
    Lever,
    Key {
        /// It hangs on the creature that begins on its tile.
        is_carried: bool,
    },
    Zone {
        def: ZoneId,
        area: TileRect,
    },
}

/// Connects doors to what opens them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wire {
    pub name: WireName,
    /// Each drawn room has wires of its own. `None` in a map, whose wires reach all of it.
    pub room: Option<TileRect>,
}

impl Wire {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            room: None,
        }
    }

    /// Whether a deed that is done at `at` and names a wire means this one. A room's doorways count as inside it.
    pub fn answers_to(&self, name: &WireName, at: Vec2) -> bool {
        self.name == *name && self.room.is_none_or(|it| it.grown(1).contains(at))
    }

    pub fn is_blank(&self) -> bool {
        self.name.as_str().is_empty()
    }
}

impl Fixture {
    pub fn is_a_door(&self) -> bool {
        matches!(self.kind, FixtureKind::Door { .. })
    }

    /// The same fixture, with `place` applied to each of its tiles.
    pub fn moved(&self, place: impl Fn(Cell) -> Cell) -> Self {
        let mut moved = self.clone();
        moved.cell = place(self.cell);
        if let FixtureKind::Zone { area, .. } = &mut moved.kind {
            let a = place(Cell::new(area.x, area.y));
            let b = place(Cell::new(area.right() - 1, area.bottom() - 1));
            (area.x, area.y) = (a.x.min(b.x), a.y.min(b.y));
        }
        moved
    }
}
