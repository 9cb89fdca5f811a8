//! Proves that every door of a room, a map or a floor can be opened, and finds wires that lead nowhere.
//!
//! A door that has been open can always be forced, so a raider never loses ground. The proof therefore only has to
//! grow the reached area until no more doors open.

use crate::effect::{Condition, Deed, DoorMove, Rule, Trigger};
use crate::fixture::{Fixture, FixtureKind, Wire, MAX_FIXTURES};
use crate::{kind::AssetKind, room::RoomItem, room::RoomNode, Assets};
use base::files::Problem;
use base::grid::{Cell, Grid, Tile, TileSet};

pub struct Wiring<'a> {
    /// With cover, and with every door open.
    pub grid: &'a Grid,
    pub start: Cell,
    pub fixtures: &'a [Fixture],
    /// Where each creature and nest begins.
    pub creatures: &'a [Cell],
    pub assets: &'a Assets,
}

impl Wiring<'_> {
    /// The faults of a scene's pieces, as (node name, message) pairs. `grid` is the painted tiles.
    pub fn faults_of(
        pieces: &[RoomNode],
        grid: &Grid,
        start: Cell,
        assets: &Assets,
    ) -> Vec<(String, String)> {
        let (nodes, fixtures): (Vec<_>, Vec<_>) = pieces
            .iter()
            .filter_map(|it| Some((&it.node, it.fixture()?)))
            .unzip();
        let (mut grid, mut creatures) = (grid.clone(), Vec::new());
        for piece in pieces {
            match piece.thing {
                RoomItem::Prop(_) => grid.set(piece.cell, Tile::Cover),
                RoomItem::Creature { .. } | RoomItem::Nest { .. } => creatures.push(piece.cell),
                _ => {}
            }
        }
        let wiring = Wiring {
            grid: &grid,
            start,
            fixtures: &fixtures,
            creatures: &creatures,
            assets,
        };
        let faults = wiring.faults().into_iter();
        faults
            .map(|(index, why)| (nodes[index].clone(), why))
            .collect()
    }

    /// Each fault, with the index of its fixture.
    pub fn faults(&self) -> Vec<(usize, String)> {
        let of = |check: &dyn Fn(&Fixture) -> Option<String>| {
            let all = self.fixtures.iter().enumerate();
            Vec::from_iter(all.filter_map(|(index, it)| Some((index, check(it)?))))
        };
        let crowded = of(&|it| self.crowding(it));
        if let Some(first) = crowded.into_iter().next() {
            return vec![first];
        }
        let loose = of(&|it| self.loose_end(it));
        if !loose.is_empty() || self.fixtures.is_empty() {
            return loose;
        }
        let locked_in = of(&|it| self.key_behind_its_door(it));
        if !locked_in.is_empty() {
            return locked_in;
        }
        let reached = self.reach(None);
        of(&|it| {
            (it.is_a_door() && !reached.has(it.cell)).then(|| {
                "can never be opened: a raider cannot get to it, or to what opens it; move its key, lever or zone".into()
            })
        })
    }

    fn crowding(&self, fixture: &Fixture) -> Option<String> {
        let neighbours = self
            .fixtures
            .iter()
            .filter(|it| it.wire.room == fixture.wire.room);
        let count = neighbours.take(MAX_FIXTURES + 1).count();
        (count > MAX_FIXTURES).then(|| {
            format!(
                "is one of too many doors, levers, keys and zones; allowed: {MAX_FIXTURES} at most"
            )
        })
    }

    fn has_a_door(&self, wire: &Wire) -> bool {
        !wire.is_blank()
            && self
                .fixtures
                .iter()
                .any(|it| it.is_a_door() && it.wire == *wire)
    }

    /// The `switch` deeds of a zone, each with its rule and its wire. Empty for any other fixture.
    fn switches<'a>(
        &'a self,
        fixture: &'a Fixture,
    ) -> impl Iterator<Item = (&'a Rule, DoorMove, Wire)> {
        let def = match &fixture.kind {
            FixtureKind::Zone { def, .. } => self.assets.zones.get(def),
            _ => None,
        };
        let rules = def.into_iter().flat_map(|it| &it.rule);
        let deeds = rules.flat_map(|rule| rule.then.iter().map(move |deed| (rule, deed)));
        deeds.filter_map(|(rule, deed)| {
            let Deed::Switch { to, wire } = deed else {
                return None;
            };
            let name = wire.as_ref().unwrap_or(&fixture.wire.name).clone();
            Some((
                rule,
                *to,
                Wire {
                    name,
                    ..fixture.wire
                },
            ))
        })
    }

    /// Whether a key, a lever, a zone or some other asset's deed moves the doors of `wire`.
    fn is_driven(&self, wire: &Wire) -> bool {
        let drives = |it: &Fixture| match it.kind {
            FixtureKind::Door { .. } => false,
            FixtureKind::Zone { .. } => self.switches(it).any(|it| it.2 == *wire),
            FixtureKind::Lever | FixtureKind::Key { .. } => it.wire == *wire,
        };
        self.fixtures.iter().any(drives) || self.assets.deeds().iter().any(|(kind, .., deed)| {
            matches!(deed, Deed::Switch { wire: Some(name), .. } if *name == wire.name && *kind != AssetKind::Zone)
        })
    }

    fn loose_end(&self, fixture: &Fixture) -> Option<String> {
        let to_nothing = |wire: &Wire| {
            let doors = self
                .fixtures
                .iter()
                .filter(|it| it.is_a_door() && !it.wire.is_blank());
            let hint = base::suggest(wire.name.as_str(), doors.map(|it| it.wire.name.as_str()));
            match wire.is_blank() {
                true => "is wired to nothing; give it the Wire of a door".to_owned(),
                false => format!(
                    "is wired to nothing: no door here has the Wire `{}`; {hint}",
                    wire.name
                ),
            }
        };
        match &fixture.kind {
            FixtureKind::Door { opens_for_guards: true, .. } if fixture.wire.is_blank() => None,
            FixtureKind::Door { .. } if fixture.wire.is_blank() => {
                Some("is wired to nothing; give it the Wire of a key, a lever or a zone, or tick Opens For Guards".into())
            }
            FixtureKind::Door { .. } => (!self.is_driven(&fixture.wire)).then(|| {
                format!("is wired to nothing: no key, lever or zone here has the Wire `{}`", fixture.wire.name)
            }),
            FixtureKind::Zone { def, .. } if !self.assets.zones.contains_key(def) => {
                Some("has a def whose file is gone; pick another in the Inspector".into())
            }
            FixtureKind::Zone { .. } => {
                let mut wires = self.switches(fixture).map(|it| it.2);
                wires.find(|it| !self.has_a_door(it)).map(|it| to_nothing(&it))
            }
            FixtureKind::Lever | FixtureKind::Key { .. } => {
                (!self.has_a_door(&fixture.wire)).then(|| to_nothing(&fixture.wire))
            }
        }
    }

    fn key_behind_its_door(&self, key: &Fixture) -> Option<String> {
        let is_a_key = matches!(key.kind, FixtureKind::Key { .. });
        (is_a_key && !self.reach(Some(&key.wire)).has(key.cell)).then(|| {
            format!(
                "has the key `{}`, which cannot be reached before its door; move it",
                key.wire.name
            )
        })
    }

    /// The tiles that a raider can get to, without ever opening the doors of `barred`.
    fn reach(&self, barred: Option<&Wire>) -> TileSet {
        let is_locked = |it: &&Fixture| match it.kind {
            FixtureKind::Door {
                starts_open,
                opens_for_guards,
            } => !starts_open && (!opens_for_guards || barred == Some(&it.wire)),
            _ => false,
        };
        let mut locked = Vec::from_iter(self.fixtures.iter().filter(is_locked));
        loop {
            let mut grid = self.grid.clone();
            locked.iter().for_each(|it| grid.set(it.cell, Tile::Wall));
            let reached = grid.reachable(self.start.centre());
            let opened = Vec::from_iter(
                self.fixtures
                    .iter()
                    .flat_map(|it| self.opened_by(it, &reached)),
            );
            let before = locked.len();
            locked.retain(|it| barred == Some(&it.wire) || !opened.contains(&it.wire));
            if locked.len() == before {
                return reached;
            }
        }
    }

    /// The wires that a raider who can get to `reached` is sure to be able to open with this fixture.
    fn opened_by(&self, fixture: &Fixture, reached: &TileSet) -> Vec<Wire> {
        match fixture.kind {
            FixtureKind::Lever | FixtureKind::Key { .. } if reached.has(fixture.cell) => {
                vec![fixture.wire.clone()]
            }
            FixtureKind::Zone { area, .. } if area.cells().any(|it| reached.has(it)) => {
                let can_fire = |rule: &Rule| {
                    rule.only_if
                        .iter()
                        .all(|it| matches!(it, Condition::Cooldown { .. }))
                        && match rule.when {
                            Trigger::Entered | Trigger::Left => true,
                            Trigger::Cleared => self
                                .creatures
                                .iter()
                                .all(|&it| !area.has(it) || reached.has(it)),
                            _ => false,
                        }
                };
                let opening = self
                    .switches(fixture)
                    .filter(|it| it.1 != DoorMove::Shut && can_fire(it.0));
                opening.map(|it| it.2).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Assets {
    /// The `switch` deeds that name a wire which no door of any room or map has. A zone's are checked where it is placed.
    pub fn stray_wires(&self) -> Vec<Problem> {
        let pieces = self
            .rooms
            .values()
            .chain(self.maps.values())
            .flat_map(|it| &it.pieces);
        let doors = Vec::from_iter(
            pieces
                .filter_map(RoomNode::fixture)
                .filter(Fixture::is_a_door),
        );
        let names = Vec::from_iter(
            doors
                .iter()
                .map(|it| it.wire.name.as_str())
                .filter(|it| !it.is_empty()),
        );
        let stray = |(kind, id, key, deed): (AssetKind, &str, String, &Deed)| match deed {
            Deed::Switch {
                wire: Some(wire), ..
            } if kind != AssetKind::Zone && !names.contains(&wire.as_str()) => {
                let hint = base::suggest(wire.as_str(), names.iter().copied());
                let message = format!(
                    "is wired to nothing: no door of any room or map has the Wire `{wire}`; {hint}"
                );
                Some(self.problem_in(kind, id, &format!("{key}.wire"), message))
            }
            _ => None,
        };
        self.deeds().into_iter().filter_map(stray).collect()
    }
}
