//! Validates a scenario, beyond the types of its keys.

use super::{fixtures, format, Scenario};
use crate::model::{EventKind, NoiseKind};
use crate::setup::Seat;
use assets::{ContainerKind, KeyLines, Notice, MAX_FIXTURES};
use base::grid::{Cell, Grid, Tile, Vec2, TILE};
use base::{files::Problem, suggest};
use std::collections::BTreeMap;
use strum::VariantNames;

/// Parses the map, ignoring indentation. An error carries the line number of its row.
pub(super) fn map(text: &str, lines: &KeyLines) -> Result<Grid, Problem> {
    let rows = text
        .lines()
        .map(str::trim)
        .enumerate()
        .filter(|(_, row)| !row.is_empty());
    let (numbers, rows): (Vec<_>, Vec<_>) = rows.unzip();
    // `Grid` parses cover tiles because saves contain them, but in a scenario they would be invisible walls.
    let is_cover = |it: char| {
        [Tile::Cover, Tile::FrailCover, Tile::GuardDoor]
            .map(Tile::symbol)
            .contains(&it)
    };
    let refusal = rows.iter().enumerate().find_map(|(index, row)| {
        Some((
            index,
            format!(
                "`{}` is not a tile; allowed: {}",
                row.chars().find(|&it| is_cover(it))?,
                Tile::LEGEND
            ),
        ))
    });
    refusal
        .map_or_else(|| Grid::from_rows(&rows), Err)
        .map_err(|(row, message)| {
            let mut problem = lines.problem("map", message);
            problem.line = problem
                .line
                .map(|key_line| key_line + numbers.get(row).map_or(0, |number| number + 1));
            problem
        })
}

impl Scenario {
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut faults = self.party_faults();
        for (index, enemy) in self.enemies().iter().enumerate() {
            faults.extend(
                self.enemy_faults(enemy)
                    .map(|(key, fault)| (format!("enemy[{index}].{key}"), fault)),
            );
        }
        for (index, container) in self.containers().iter().enumerate() {
            faults.push((
                format!("container[{index}].at"),
                self.placement_fault(container.at),
            ));
        }
        for (index, pickup) in self.file.pickup.iter().enumerate() {
            faults.push((
                format!("pickup[{index}].at"),
                self.placement_fault(pickup.at),
            ));
        }
        faults.extend(self.object_faults());
        faults.extend(self.logic_faults());
        for (index, expect) in self.file.expect.iter().enumerate() {
            faults.extend(
                self.expect_faults(expect)
                    .map(|(key, fault)| (format!("expect[{index}].{key}"), fault)),
            );
        }
        faults
            .into_iter()
            .filter_map(|(key, fault)| Some(self.lines.problem(&key, fault?)))
            .collect()
    }

    fn party_faults(&self) -> Vec<(String, Option<String>)> {
        let is_crowded = self.file.ally.len() >= Seat::ALL.len();
        let mut faults = vec![(
            "ally".to_owned(),
            is_crowded.then(|| "there are too many; allowed: 3 at most".to_owned()),
        )];
        for (seat, _, player) in self.party() {
            let table = (seat as usize)
                .checked_sub(1)
                .map_or("player".to_owned(), |it| format!("ally[{it}]"));
            faults.push((
                format!("{table}.at"),
                player.at.and_then(|at| self.placement_fault(at)),
            ));
            for (index, id) in player.gear.iter().enumerate() {
                let fault = missing(id, "gear", &self.assets.gear);
                faults.push((format!("{table}.gear[{index}]"), fault));
            }
            for (index, id) in player.boons.iter().enumerate() {
                faults.push((
                    format!("{table}.boons[{index}]"),
                    self.assets.find_boon(id.as_str()).err(),
                ));
            }
            let ability = player
                .ability
                .as_ref()
                .and_then(|id| self.assets.find_ability(id.as_str()).err());
            faults.push((format!("{table}.ability"), ability));
        }
        let names = Vec::from_iter(self.party().map(|it| it.1));
        for (index, input) in self.file.input.iter().enumerate() {
            let fault = input.who.as_ref().and_then(|who| {
                unknown(
                    who,
                    "a raider of this scenario",
                    names.iter().map(String::as_str),
                )
            });
            faults.push((format!("input[{index}].who"), fault));
        }
        faults
    }

    fn time_fault(&self, t: f32) -> Option<String> {
        let seconds = self.file.seconds;
        (t > seconds)
            .then(|| format!("{t} is after the end; allowed: up to `seconds`, which is {seconds}"))
    }

    fn placement_fault(&self, at: [f32; 2]) -> Option<String> {
        let is_under = |it: &format::Prop| Cell::at(it.at.into()) == Cell::at(at.into());
        let prop = self.file.prop.iter().position(is_under);
        self.floor_fault(at)
            .or(prop.map(|index| format!("{at:?} is on the tile of prop{index}; move one of them")))
    }

    fn object_faults(&self) -> Vec<(String, Option<String>)> {
        let (assets, mut faults) = (&self.assets, Vec::new());
        for (index, prop) in self.file.prop.iter().enumerate() {
            faults.push((
                format!("prop[{index}].def"),
                missing(&prop.def, "a prop", &assets.props),
            ));
            faults.push((format!("prop[{index}].at"), self.floor_fault(prop.at)));
        }
        for (index, lamp) in self.file.lamp.iter().enumerate() {
            faults.push((
                format!("lamp[{index}].def"),
                missing(&lamp.def, "a lamp", &assets.lamps),
            ));
            faults.push((format!("lamp[{index}].at"), self.placement_fault(lamp.at)));
        }
        for (index, hazard) in self.file.hazard.iter().enumerate() {
            faults.push((
                format!("hazard[{index}].def"),
                missing(&hazard.def, "a hazard", &assets.hazards),
            ));
            faults.push((
                format!("hazard[{index}].at"),
                self.placement_fault(hazard.at),
            ));
        }
        for (index, enemy) in self.enemies().iter().enumerate() {
            let is_a_boss = assets
                .enemies
                .get(&enemy.def)
                .is_none_or(|it| it.boss.is_some());
            let fault = enemy.attack.as_ref().and_then(|id| match is_a_boss {
                true => missing(id, "an attack", &assets.attacks),
                false => Some(format!(
                    "`{}` is no boss, and only a boss has attacks",
                    enemy.def
                )),
            });
            faults.push((format!("enemy[{index}].attack"), fault));
            let fault = enemy
                .affixes
                .iter()
                .find_map(|id| missing(id, "an affix", &assets.affixes));
            faults.push((format!("enemy[{index}].affixes"), fault));
        }
        for (index, container) in self.containers().iter().enumerate() {
            let fault = container
                .curse
                .as_ref()
                .and_then(|id| missing(id, "a curse", &assets.curses));
            faults.push((format!("container[{index}].curse"), fault));
        }
        faults
    }

    fn logic_faults(&self) -> Vec<(String, Option<String>)> {
        let (file, mut faults) = (&self.file, Vec::new());
        let fixtures = file.fixtures();
        if let Some((key, _)) = fixtures.get(MAX_FIXTURES) {
            let message = format!(
                "there are too many doors, levers, keys and zones; allowed: {MAX_FIXTURES} at most"
            );
            return vec![(key.clone(), Some(message))];
        }
        let all = self.setup().warren.fixtures;
        let doors = || {
            all.iter()
                .filter(|it| it.is_a_door())
                .map(|it| it.wire.name.as_str())
        };
        for (key, fixture) in fixtures {
            let wire = Some(fixture.wire.name.as_str()).filter(|it| !it.is_empty());
            let loose = wire.and_then(|it| unknown(it, "the wire of a door", doors()));
            faults.push((
                key,
                self.placement_fault(fixture.cell.centre().into()).or(loose),
            ));
        }
        for (index, zone) in file.zone.iter().enumerate() {
            faults.push((
                format!("zone[{index}].def"),
                missing(&zone.def, "a zone", &self.assets.zones),
            ));
        }
        for (index, id) in file.goals.iter().enumerate() {
            faults.push((
                format!("goals[{index}]"),
                missing(id, "a goal", &self.assets.goals),
            ));
        }
        for (index, enemy) in file.enemy.iter().enumerate() {
            let fault = enemy.route.iter().find_map(|&at| self.floor_fault(at));
            faults.push((format!("enemy[{index}].route"), fault));
        }
        faults
    }

    fn floor_fault(&self, at: [f32; 2]) -> Option<String> {
        let grid = &self.ground.setup.warren.grid_with_cover();
        let size = grid.bounds().max();
        grid.is_wall(Cell::at(Vec2::from(at))).then(|| {
            format!("{at:?} is in a wall or off the map; allowed: a point on floor, in pixels ({TILE} a tile, up to {size})")
        })
    }

    fn enemy_faults(&self, enemy: &format::Enemy) -> [(&'static str, Option<String>); 4] {
        let creatures = (self.assets.enemies.iter())
            .filter(|(_, def)| def.nest.is_none())
            .map(|(id, _)| id.as_str());
        let is_bad_leash = !matches!(
            enemy.leash.as_deref(),
            None | Some([_, _, 1..=u32::MAX, 1..=u32::MAX])
        );
        [
            ("def", missing(&enemy.def, "an enemy", &self.assets.enemies)),
            ("at", self.placement_fault(enemy.at)),
            (
                "brood",
                enemy
                    .brood
                    .as_ref()
                    .and_then(|id| unknown(id.as_str(), "a creature", creatures)),
            ),
            (
                "leash",
                is_bad_leash.then(|| {
                    "allowed: [x, y, width, height], in tiles, at least 1 by 1".to_owned()
                }),
            ),
        ]
    }

    /// A misspelt name or a filter that no event can match would make `never` always pass.
    fn expect_faults(&self, expect: &format::Expect) -> [(&'static str, Option<String>); 11] {
        let mut names = self.names();
        names.extend(self.party().skip(1).map(|it| it.1));
        let actor = |name: &Option<String>| {
            let names = names.iter().map(String::as_str).chain(["brood", "shot"]);
            unknown(name.as_ref()?, "in this scenario", names)
        };
        let event = expect.event.trim().to_lowercase();
        let needs_a_hit = |is_given: bool| {
            (is_given && event != "hit").then(|| "only a `hit` has this key".to_owned())
        };
        let kinds: Vec<_> = match event.as_str() {
            "noise" => NoiseKind::ALL.iter().map(ToString::to_string).collect(),
            "opened" => ContainerKind::ALL.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        let kind = |kind: &String| {
            let what = format!("a kind of `{event}`");
            unknown(kind, &what, kinds.iter().map(String::as_str))
        };
        let notices = Vec::from_iter(Notice::ALL.iter().map(ToString::to_string));
        let what = |what: &String| match event.as_str() {
            "found" | "reported" | "alarm" => unknown(
                what,
                "something to notice",
                notices.iter().map(String::as_str),
            ),
            _ => Some("only a `found`, a `reported` or an `alarm` has this key".to_owned()),
        };
        let sources = self.assets.rule_holders().into_iter().map(|it| it.1);
        let is_at_odds = expect.never && expect.count.is_some();
        [
            (
                "event",
                unknown(
                    &expect.event,
                    "an event",
                    EventKind::VARIANTS.iter().copied(),
                ),
            ),
            ("who", actor(&expect.who)),
            (
                "source",
                expect
                    .source
                    .as_ref()
                    .and_then(|it| unknown(it, "an asset that can have rules", sources)),
            ),
            (
                "by",
                needs_a_hit(expect.by.is_some()).or_else(|| actor(&expect.by)),
            ),
            ("damage", needs_a_hit(expect.damage.is_some())),
            ("crit", needs_a_hit(expect.crit.is_some())),
            ("what", expect.what.as_ref().and_then(what)),
            (
                "level",
                (expect.level.is_some() && event != "alarm")
                    .then(|| "only an `alarm` has this key".to_owned()),
            ),
            ("kind", expect.kind.as_ref().and_then(kind)),
            (
                "between",
                expect
                    .between
                    .and_then(|window| self.time_fault(window.min)),
            ),
            (
                "count",
                is_at_odds.then(|| "goes against `never`; keep one of the two".to_owned()),
            ),
        ]
    }

    /// The actors' names: the player, then the floor's actors in order of id.
    pub(super) fn names(&self) -> Vec<String> {
        let warren = self.setup().warren;
        let counts = [
            ("enemy", warren.enemies.len()),
            ("container", warren.containers.len()),
            ("prop", warren.props.len()),
            ("hazard", warren.hazards.len()),
        ];
        let names = counts
            .into_iter()
            .flat_map(|(noun, count)| (0..count).map(move |index| format!("{noun}{index}")));
        let names = names
            .chain(fixtures::names(&warren.fixtures))
            .chain((0..warren.lamps.len()).map(|index| format!("lamp{index}")));
        ["player".to_owned()].into_iter().chain(names).collect()
    }
}

fn unknown<'a>(
    name: &str,
    what: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let lower = name.trim().to_lowercase();
    (!known.clone().any(|it| it == lower))
        .then(|| format!("`{name}` is not {what}; {}", suggest(&lower, known)))
}

fn missing<Id: AsRef<str>, Def>(id: &Id, what: &str, defs: &BTreeMap<Id, Def>) -> Option<String> {
    unknown(id.as_ref(), what, defs.keys().map(Id::as_ref))
}
