//! A scenario's doors, levers, keys and zones.

use super::format::File;
use assets::{Fixture, FixtureKind, Wire, WireName};
use base::grid::{Cell, TileRect};

impl File {
    /// Each fixture, with the key of the table that places it.
    pub(super) fn fixtures(&self) -> Vec<(String, Fixture)> {
        let mut all = Vec::new();
        let mut add = |table: &str, index: usize, kind, at: [f32; 2], wire: &WireName| {
            let (cell, wire) = (Cell::at(at.into()), Wire::named(wire.as_str()));
            all.push((format!("{table}[{index}]"), Fixture { kind, cell, wire }));
        };
        for (index, it) in self.door.iter().enumerate() {
            let (starts_open, opens_for_guards) = (it.starts_open, it.opens_for_guards);
            add(
                "door",
                index,
                FixtureKind::Door {
                    starts_open,
                    opens_for_guards,
                },
                it.at,
                &it.wire,
            );
        }
        for (index, it) in self.lever.iter().enumerate() {
            add("lever", index, FixtureKind::Lever, it.at, &it.wire);
        }
        for (index, it) in self.key.iter().enumerate() {
            add(
                "key",
                index,
                FixtureKind::Key { is_carried: false },
                it.at,
                &it.wire,
            );
        }
        for (index, it) in self.enemy.iter().enumerate() {
            if let Some(wire) = &it.key {
                add(
                    "enemy",
                    index,
                    FixtureKind::Key { is_carried: true },
                    it.at,
                    wire,
                );
            }
        }
        for (index, it) in self.zone.iter().enumerate() {
            let ([x, y], [w, h]) = (it.from.map(|it| it as i32), it.size.map(|it| it as i32));
            let (def, area) = (it.def.clone(), TileRect::new(x, y, w, h));
            add(
                "zone",
                index,
                FixtureKind::Zone { def, area },
                area.middle().centre().into(),
                &it.wire,
            );
        }
        all
    }
}

/// The names by which expectations refer to these fixtures: `door0`, `lever0`, `door1` and so on.
pub(super) fn names(fixtures: &[Fixture]) -> impl Iterator<Item = String> + '_ {
    let noun = |it: &Fixture| match it.kind {
        FixtureKind::Door { .. } => "door",
        FixtureKind::Lever => "lever",
        FixtureKind::Key { .. } => "key",
        FixtureKind::Zone { .. } => "zone",
    };
    fixtures.iter().enumerate().map(move |(index, it)| {
        let earlier = fixtures[..index]
            .iter()
            .filter(|other| noun(other) == noun(it));
        format!("{}{}", noun(it), earlier.count())
    })
}
