//! Writes a moment as a scenario. The expectations come from running that scenario, so it passes as written.

use super::moment::{self, Moment};
use super::{Scenario, Transcript};
use crate::model::Intent;
use crate::{project::Project, reader::Raid, DT};
use assets::Assets;
use base::files::{disk, has_extension, Problem, Problems, Source};
use base::grid::Vec2;
use serde_json::Value as Json;
use std::path::Path;
use std::sync::Arc;

/// A stick is seldom still. Changes in steering below one of these lengths are left out, to keep the file short.
/// The first that leads to the same events as the exact steering is used.
const STEERING_TOLERANCES: [f32; 4] = [0.6, 0.3, 0.1, 0.03];
/// Creatures and events within this many pixels of the first raider are listed.
const NEARBY: f32 = 360.0;
/// Events that only accompany others.
const MINOR_EVENTS: [&str; 7] = [
    "noise",
    "swung",
    "drawing",
    "reloading",
    "shot_ended",
    "invoked",
    "end",
];
/// Seconds that an expectation allows on each side of its events.
const TIME_MARGIN: f64 = 0.1;

impl Moment {
    /// How many seconds of input a scenario gets by default.
    pub const SECONDS: f32 = 5.0;

    /// Writes the scenario to `path`, and the raid's state beside it. An existing scenario is never replaced.
    pub fn write_scenario(
        &self,
        path: &Path,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<(), Problems> {
        let state = path.with_extension(moment::EXTENSION);
        let refuse = |path: &Path, why| Err(Problem::in_file(path, why).into());
        if self.intents.is_empty() {
            return refuse(
                path,
                "was not written, because the recording ends at that moment",
            );
        } else if !has_extension(path, &["toml"]) {
            return refuse(path, "is no name for a scenario; end it with .toml");
        }
        let is_taken = |it: &&Path| disk::info(it).is_ok_and(|it| it.length > 0);
        if let Some(taken) = [path, &state].into_iter().find(is_taken) {
            return refuse(taken, "is there already; delete it, or choose another name");
        }
        moment::write(&state, &self.setup)?;
        let written = (self.scenario_text(path, &state, project, assets))
            .and_then(|text| Ok(Source::new(path, &text).save()?));
        if written.is_err() {
            // The first error is the one to report.
            let _ = disk::remove_file(&state);
        }
        written
    }

    fn scenario_text(
        &self,
        path: &Path,
        state: &Path,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<String, Problems> {
        let name =
            toml_edit::Value::from(&*state.file_name().unwrap_or_default().to_string_lossy());
        let seconds = self.intents.len() as f32 * DT;
        let play = |tolerance: f32, uses_salves: bool| {
            let inputs = self.input_lines(tolerance, uses_salves).concat();
            let text = format!("moment = {name}\nseconds = {seconds:.3}\n\ninput = [\n{inputs}]\n");
            let scenario = Scenario::parse(&Source::new(path, &text), assets.clone())?;
            let transcript = scenario
                .run(project)
                .map_err(|it| Problem::in_file(path, it))?;
            Ok::<_, Problems>((text, scenario, transcript))
        };
        let (mut text, scenario, mut transcript) = play(0.0, true)?;
        let uses_salves = transcript.lines.iter().any(|it| it["event"] == "swigging");
        let rig = scenario
            .rig(project)
            .map_err(|it| Problem::in_file(path, it))?;
        let centre = rig.raid().host().viewer().body.at;
        let outline = |transcript: &Transcript| {
            let groups = event_groups(transcript, centre).into_iter();
            Vec::from_iter(groups.map(|it| (subject(it[0]).map(Json::clone), it.len())))
        };
        for tolerance in STEERING_TOLERANCES {
            let (shorter, _, result) = play(tolerance, uses_salves)?;
            if outline(&result) == outline(&transcript) {
                (text, transcript) = (shorter, result);
                break;
            }
        }
        let groups = event_groups(&transcript, centre);
        let mut expectations = Vec::from_iter(groups.iter().map(|it| expectation(it)));
        if !groups
            .iter()
            .any(|it| it[0]["event"] == "died" && it[0]["who"] == "player")
        {
            expectations.push(
                "\n[[expect]]\nevent = \"died\"\nwho = \"player\"\nnever = true\n".to_owned(),
            );
        }
        Ok([
            heading(&rig.raid(), &transcript),
            text,
            expectations.concat(),
        ]
        .concat())
    }

    /// One line for each press, and for each change in steering that is larger than `tolerance`.
    /// A hurt raider keeps pressing for a salve that is not there, so those presses are kept only with `uses_salves`.
    fn input_lines(&self, tolerance: f32, uses_salves: bool) -> Vec<String> {
        let point = |it: Vec2| match tolerance {
            0.0 => format!("[{:?}, {:?}]", it.x, it.y),
            _ => format!("[{:.2}, {:.2}]", it.x, it.y),
        };
        let (mut lines, mut held) = (
            Vec::new(),
            vec![(Vec2::ZERO, false); 1 + self.setup.allies.len()],
        );
        for (tick, intents) in self.intents.iter().enumerate() {
            for (seat, (intent, held)) in intents.iter().zip(&mut held).enumerate() {
                let intent = &Intent {
                    salve: intent.salve && uses_salves,
                    ..*intent
                };
                let (stick, presses) = (stick_of(intent), presses_of(intent, point));
                let starts_or_stops =
                    (stick == Vec2::ZERO) != (held.0 == Vec2::ZERO) || intent.lurk != held.1;
                if starts_or_stops || stick.distance(held.0) > tolerance || !presses.is_empty() {
                    let who = (seat.checked_sub(1))
                        .map_or(String::new(), |it| format!(", who = \"ally{it}\""));
                    let steer =
                        (stick != Vec2::ZERO).then(|| format!(", steer = {}", point(stick)));
                    let (t, steer) = (tick as f32 * DT, steer.unwrap_or_default());
                    let lurk = if intent.lurk { ", lurk = true" } else { "" };
                    lines.push(format!("  {{ t = {t:.3}{who}{steer}{lurk}{presses} }},\n"));
                    *held = (stick, intent.lurk);
                }
            }
        }
        lines
    }
}

/// A stick that is held inside its dead zone is written as a slight tilt.
fn stick_of(intent: &Intent) -> Vec2 {
    match intent.steer {
        Vec2::ZERO if intent.stick_held => Vec2::X * 0.01,
        steer => steer,
    }
}

fn presses_of(intent: &Intent, point: impl Fn(Vec2) -> String) -> String {
    let flag = |is_pressed: bool| is_pressed.then(|| true.to_string());
    let presses = [
        ("dash", flag(intent.dash)),
        ("salve", flag(intent.salve)),
        ("build", flag(intent.build)),
        ("spikes", flag(intent.spikes)),
        ("pick", intent.pick.map(|it| it.to_string())),
        ("tap", intent.tap.map(&point)),
        ("ability", intent.ability.map(&point)),
    ];
    (presses.into_iter())
        .filter_map(|(key, value)| Some(format!(", {key} = {}", value?)))
        .collect()
}

/// A comment that says who is there at the start, by the names that expectations use.
fn heading(raid: &Raid, transcript: &Transcript) -> String {
    let (warren, centre) = (raid.warren(), raid.host().viewer().body.at);
    let mut lines = vec![format!(
        "Floor {}, seed {}, {:.2} s into the raid.",
        warren.floor,
        warren.seed,
        raid.seconds()
    )];
    let raiders = raid.raiders().map(|it| (&it.body, "raider".to_owned()));
    let creatures = (raid.enemies())
        .filter(|it| it.body.is_alive() && it.body.at.distance(centre) <= NEARBY)
        .map(|it| {
            (
                &it.body,
                format!("{} ({:?})", it.def.name.escape_debug(), it.state()).to_lowercase(),
            )
        });
    for (body, what) in raiders.chain(creatures) {
        let (name, Vec2 { x, y }) = (transcript.name(body.id, "brood"), body.at);
        let name = name.as_str().unwrap_or_default();
        lines.push(format!(
            "{name}: {what} at [{x:.0}, {y:.0}], with {:.0} hp",
            body.hp.ceil()
        ));
    }
    let mobs = raid.wave_mobs().count();
    lines.extend((mobs > 0).then(|| format!("brood: {mobs} wave mobs")));
    lines.into_iter().map(|it| format!("# {it}\n")).collect()
}

/// What an expectation is matched by.
fn subject(line: &Json) -> [&Json; 3] {
    let by = if line["event"] == "hit" {
        &line["by"]
    } else {
        &Json::Null
    };
    [&line["event"], &line["who"], by]
}

/// The events with the same subject, for each subject that matters at this moment.
fn event_groups(transcript: &Transcript, centre: Vec2) -> Vec<Vec<&Json>> {
    let mut groups: Vec<Vec<&Json>> = Vec::new();
    for line in &transcript.lines {
        match groups.iter_mut().find(|it| subject(it[0]) == subject(line)) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    let matters = |line: &&Json| {
        let at = serde_json::from_value::<Vec2>(line["at"].clone());
        let is_near = at.is_ok_and(|it| it.distance(centre) <= NEARBY);
        (is_near || subject(line).iter().any(|it| *it == "player"))
            && MINOR_EVENTS.iter().all(|it| line["event"] != *it)
    };
    groups.retain(|group| group.iter().any(matters));
    groups
}

fn expectation(group: &[&Json]) -> String {
    let range = |key: &str| {
        let numbers = || group.iter().filter_map(|it| it[key].as_f64());
        numbers().reduce(f64::min).zip(numbers().reduce(f64::max))
    };
    let words = ["event", "who", "by"].into_iter().zip(subject(group[0]));
    let mut lines = Vec::from_iter(
        words
            .filter(|it| !it.1.is_null())
            .map(|(key, word)| format!("{key} = {word}")),
    );
    lines.push(format!("count = {}", group.len()));
    lines.extend(
        range("damage")
            .map(|(least, most)| format!("damage = [{}, {}]", least.floor(), most.ceil())),
    );
    lines.extend(range("t").map(|(first, last)| {
        format!(
            "between = [{:.2}, {:.2}]",
            (first - TIME_MARGIN).max(0.0),
            (last + TIME_MARGIN).min(600.0)
        )
    }));
    format!("\n[[expect]]\n{}\n", lines.join("\n"))
}
