//! The events of a scenario's run, and the expectations that failed.

use super::{format::Expect, Scenario};
use crate::model::{ActorId, EventKind, NoiseKind, RaidEvent};
use crate::scripts::{Enemy, Nest};
use crate::{reader::Raid, TICKS_PER_SECOND};
use base::{files::Problem, grid::Vec2, NumberRange};
use serde_json::{json, Value as Json};
use std::collections::BTreeMap;

pub struct Transcript {
    /// An object for each event, each with `t` and `event`; the last is `end`.
    pub lines: Vec<Json>,
    pub failures: Vec<Problem>,
    /// The raid's clock at the scenario's start, which is not 0 for a moment.
    first_tick: u32,
    names: Vec<String>,
    allies: BTreeMap<ActorId, String>,
    death_places: BTreeMap<ActorId, Vec2>,
}

impl Transcript {
    pub(super) fn new(scenario: &Scenario, raid: &Raid) -> Self {
        Self {
            lines: Vec::new(),
            failures: Vec::new(),
            first_tick: raid.ticks(),
            names: scenario.names(),
            allies: raid
                .raiders()
                .zip(scenario.party())
                .skip(1)
                .map(|(it, (_, name, _))| (it.body.id, name))
                .collect(),
            death_places: BTreeMap::new(),
        }
    }

    fn seconds_at(&self, tick: u32) -> f32 {
        (tick - self.first_tick) as f32 / TICKS_PER_SECOND as f32
    }

    pub(super) fn name(&self, id: ActorId, otherwise: &str) -> Json {
        let index = if id == ActorId::HOST {
            Some(0)
        } else {
            id.floor_index().map(|index| index + 1)
        };
        self.allies
            .get(&id)
            .or(index.and_then(|index| self.names.get(index)))
            .map_or(otherwise, String::as_str)
            .into()
    }

    pub(super) fn record(&mut self, event: &RaidEvent) {
        let mut line = json!(event.what);
        let stranger = match event.what {
            EventKind::ShotEnded { .. } | EventKind::Exploded { .. } => "shot",
            EventKind::Noise {
                kind: NoiseKind::Explosion,
                ..
            } => "shot",
            EventKind::GoalMet { .. } | EventKind::GoalMissed { .. } => "player",
            _ => "brood",
        };
        line["t"] = self.seconds_at(event.tick).into();
        line["who"] = self.name(event.who, stranger);
        line["at"] = json!(event.at);
        if let Some(source) = &event.source {
            line["source"] = source.id().into();
        }
        if let Some(cause) = event.cause {
            line["cause"] = json!(cause);
        }
        match event.what {
            EventKind::Hit { by, .. } | EventKind::Revived { by } => {
                line["by"] = self.name(by, "brood")
            }
            EventKind::Backstab { victim } => line["victim"] = self.name(victim, "brood"),
            EventKind::Died => drop(self.death_places.insert(event.who, event.at)),
            _ => {}
        }
        self.lines.push(round_numbers(line));
    }

    pub(super) fn close(&mut self, raid: &Raid, scenario: &Scenario) {
        let creature =
            |it: &Enemy| json!({ "at": it.body.at, "hp": it.body.hp, "state": it.state() });
        let nest = |it: &Nest| json!({ "at": it.body.at, "hp": it.body.hp, "state": if it.is_woken { "woken" } else { "asleep" } });
        let placed = (0..scenario.enemy_count())
            .map(ActorId::of_floor)
            .map(|id| match self.death_places.get(&id) {
                Some(at) => json!({ "at": at, "hp": 0, "state": "dead" }),
                None => raid
                    .actor(id)
                    .map(creature)
                    .or(raid.actor(id).map(nest))
                    .unwrap_or_default(),
            });
        let born = raid
            .enemies()
            .filter(|it| it.body.is_alive() && self.name(it.body.id, "brood") == "brood")
            .map(creature);
        let enemies: Vec<_> = placed.chain(born).collect();

        for (index, expect) in scenario.file.expect.iter().enumerate() {
            self.failures.extend(
                self.failure(expect)
                    .map(|miss| scenario.lines.problem(&format!("expect[{index}]"), miss)),
            );
        }
        let body = &raid.host().viewer().body;
        let player = json!({ "at": body.at, "hp": body.hp });
        let mut end = json!({ "t": self.seconds_at(raid.ticks()), "event": "end", "player": player, "enemies": enemies, "digest": raid.digest() });
        if !self.allies.is_empty() {
            end["allies"] = raid
                .raiders()
                .skip(1)
                .map(|it| json!({ "at": it.body.at, "hp": it.body.hp }))
                .collect();
        }
        self.lines.push(round_numbers(end));
    }

    fn failure(&self, expect: &Expect) -> Option<String> {
        /// Times are printed to four decimals, and an author may copy them into an expectation.
        const SLACK: f32 = 1e-4;
        let words = [
            ("event", Some(&expect.event)),
            ("who", expect.who.as_ref()),
            ("by", expect.by.as_ref()),
            ("kind", expect.kind.as_ref()),
            ("what", expect.what.as_ref()),
            ("source", expect.source.as_ref()),
        ];
        let matches = |line: &&Json| {
            words
                .iter()
                .all(|(key, word)| word.is_none_or(|word| line[key] == word.trim().to_lowercase()))
                && expect.crit.is_none_or(|crit| line["crit"] == crit)
                && expect.level.is_none_or(|level| line["level"] == level)
        };
        let matching = Vec::from_iter(self.lines.iter().filter(matches));
        let is_within = |range: Option<NumberRange>, number: &Json| {
            let number = number.as_f64().unwrap_or_default() as f32;
            range.is_none_or(|it| (it.min - SLACK..=it.max + SLACK).contains(&number))
        };
        let count = (matching.iter())
            .filter(|it| {
                is_within(expect.between, &it["t"]) && is_within(expect.damage, &it["damage"])
            })
            .count();
        let wanted = if expect.never { Some(0) } else { expect.count };
        if wanted.map_or(count > 0, |wanted| count == wanted as usize) {
            return None;
        }
        let how_many = match wanted {
            None => "a".to_owned(),
            Some(0) => "no".to_owned(),
            Some(wanted) => format!("exactly {wanted}"),
        };
        let who = expect
            .who
            .as_ref()
            .map(|who| format!(" of {who}"))
            .unwrap_or_default();
        let when = expect
            .between
            .map(|window| format!(" between {} and {} s", window.min, window.max))
            .unwrap_or_default();
        let by = (expect.by.as_ref()).map_or(String::new(), |by| format!(" by {by}"));
        let damage = (expect.damage).map_or(String::new(), |it| {
            format!(" for {} to {} damage", it.min, it.max)
        });
        let all = |key: &str| Vec::from_iter(matching.iter().filter_map(|it| it[key].as_f64()));
        let seen = match (matching.is_empty(), expect.damage) {
            (true, _) => "it never happened".to_owned(),
            (_, None) => format!("it happened at {:?}", all("t")),
            (_, Some(_)) => format!(
                "it happened at {:?}, for {:?} damage",
                all("t"),
                all("damage")
            ),
        };
        Some(format!(
            "expected {how_many} `{}`{who}{by}{damage}{when}, but {seen}",
            expect.event
        ))
    }
}

/// Rounds numbers to four decimals, to drop the spurious digits of an `f32` widened to `f64`.
fn round_numbers(value: Json) -> Json {
    match value {
        Json::Number(number) if number.is_f64() => {
            number.as_f64().map(|it| (it * 1e4).round() / 1e4).into()
        }
        Json::Array(items) => items.into_iter().map(round_numbers).collect(),
        Json::Object(fields) => fields
            .into_iter()
            .map(|(key, field)| (key, round_numbers(field)))
            .collect(),
        other => other,
    }
}
