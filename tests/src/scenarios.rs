//! Runs every file in `tests/scenarios`, and tries the scenario format itself.

use base::files::{self, Problem, Source};
use shadow_raiders::lab::{Scenario, Transcript};
use shadow_raiders::testing::{project, repository, rulebook, shipped};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EXAMPLE: &str = r#"seed = 1
seconds = 2.0
pin = ["combat.aim_time = 0.9"]
map = """
########
#......#
########
"""
[player]
at = [60, 60]
[[enemy]]
def = "goblin"
at = [200, 60]
posted = true
[[container]]
kind = "chest"
at = [260, 60]
[[input]]
t = 1.5
steer = [1, 0]
[[expect]]
event = "shot"
who = "player"
between = [1.1, 1.25]
"#;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = files::files_under(folder).unwrap();
    files.retain(|it| files::has_extension(it, &["toml"]));
    files
}

fn parse(text: &str) -> Result<Scenario, Vec<Problem>> {
    let assets = Arc::new(rulebook().assets.clone());
    Scenario::parse(&Source::new("sneak.toml", text), assets).map_err(|all| all.0)
}

fn example_with(old: &str, new: &str) -> String {
    assert!(EXAMPLE.contains(old), "{old}");
    EXAMPLE.replacen(old, new, 1)
}

fn run(text: &str) -> Transcript {
    parse(text).unwrap().run(&project()).unwrap()
}

#[test]
fn every_scenario_file_meets_its_expectations() {
    let files = files_under(&repository().join("tests/scenarios"));
    assert!(!files.is_empty());
    let mut problems = Vec::new();
    for file in files {
        match Scenario::load(&file, Arc::new(shipped().clone())) {
            Ok(scenario) => problems.extend(scenario.run(&project()).unwrap().failures),
            Err(all) => problems.extend(all.0),
        }
    }
    let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

#[test]
fn each_shipped_boon_and_ability_has_a_scenario_that_fails_without_it() {
    let assets = Arc::new(shipped().clone());
    let boons = assets.boons.keys().map(|id| {
        (
            format!("boons/{id}"),
            format!("boons = [\"{id}\"]"),
            String::new(),
        )
    });
    // A raider always has an ability from the weapon, so replace the ability instead of removing it.
    let abilities = assets.abilities.keys().map(|id| {
        let other = assets.abilities.keys().rfind(|it| *it != id).unwrap();
        (
            format!("abilities/{id}"),
            format!("ability = \"{id}\""),
            format!("ability = \"{other}\""),
        )
    });
    let passes_without = |(name, with, without): &(String, String, String)| {
        let file = repository().join(format!("tests/scenarios/{name}.toml"));
        let text =
            std::fs::read_to_string(&file).unwrap_or_else(|_| panic!("write {}", file.display()));
        let scenario = Scenario::parse(
            &Source::new(file, &text.replace(with, without)),
            assets.clone(),
        );
        scenario
            .unwrap()
            .run(&project())
            .unwrap()
            .failures
            .is_empty()
    };
    let idle = Vec::from_iter(boons.chain(abilities).filter(passes_without).map(|it| it.0));
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn each_attack_has_a_scenario_in_which_a_move_made_300_ms_into_its_tell_is_what_avoids_it() {
    let assets = Arc::new(shipped().clone());
    for (id, attack) in &assets.attacks {
        let file = repository().join(format!("tests/scenarios/attacks/{id}.toml"));
        let text =
            std::fs::read_to_string(&file).unwrap_or_else(|_| panic!("write {}", file.display()));
        let mut scenario: toml::Table = text.parse().unwrap();
        let inputs = scenario.remove("input").unwrap();
        let is_late =
            |it: &toml::Value| it["t"].as_float().unwrap() as f32 >= attack.track + 0.3 - 1e-4;
        assert!(inputs.as_array().unwrap().iter().all(is_late), "{id}");
        let still =
            Scenario::parse(&Source::new(file, &scenario.to_string()), assets.clone()).unwrap();
        assert!(!still.run(&project()).unwrap().failures.is_empty(), "{id}");
    }
}

#[test]
fn a_transcript_has_a_line_an_event_and_ends_with_the_state() {
    let Transcript {
        lines, failures, ..
    } = run(EXAMPLE);
    assert_eq!(failures, []);
    assert!(lines
        .iter()
        .all(|line| line["t"].is_number() && line["event"].is_string()));
    let hit = lines.iter().find(|line| line["event"] == "hit").unwrap();
    assert!(hit["who"] == "enemy0" && hit["by"] == "player");
    assert!(hit["damage"] == 30.0 && hit["crit"] == true);
    let end = lines.last().unwrap();
    assert!(end["event"] == "end" && end["player"]["at"][0].as_f64() > Some(80.0));
    assert!(end["enemies"][0]["state"].is_string());
    assert_eq!(end["digest"], run(EXAMPLE).lines.last().unwrap()["digest"]);
}

#[test]
fn a_missed_expectation_gives_its_line_and_what_happened() {
    let cases = [
        (
            "between = [1.1, 1.25]",
            "between = [0, 1]",
            "happened at [1.15",
        ),
        (
            "between = [1.1, 1.25]",
            "never = true",
            "expected no `shot`",
        ),
        ("between = [1.1, 1.25]", "count = 9", "exactly 9"),
        ("\"player\"", "\"enemy0\"", "never happened"),
        ("aim_time = 0.9", "aim_time = 0.3", "happened at [0.55"),
    ];
    for (old, new, words) in cases {
        let failures = run(&example_with(old, new)).failures;
        assert!(
            failures[0].line == Some(21) && failures[0].message.contains(words),
            "{failures:?}"
        );
    }
}

#[test]
fn a_malformed_scenario_gives_its_file_line_and_cause() {
    let cases = [
        ("seconds = 2.0", "seconds = 2,5", 2, "comma"),
        ("seconds = 2.0", "seconds = 9999", 2, "600"),
        ("seconds = 2.0", "seconds = nan", 2, "600"),
        ("aim_time = 0.9", "aim_tiem = 0.9", 3, "`aim_time`"),
        ("aim_time = 0.9", "aim_time = -1", 3, "combat.aim_time"),
        ("aim_time = 0.9", "aim_time", 3, "is not a pin"),
        ("combat.aim_time", "gobln.enemy: hp", 3, "`goblin.enemy`"),
        ("#......#", "#..x...#", 6, "`x` is not a tile"),
        ("#......#", "#.....#", 6, "7 tiles long"),
        ("at = [60, 60]", "at = [20, 20]", 10, "in a wall"),
        ("at = [60, 60]", "at = [60]", 10, "[60]"),
        ("\"goblin\"", "\"gobblin\"", 12, "`goblin`"),
        ("at = [200, 60]", "at = [2000, 60]", 13, "off the map"),
        ("posted", "postd", 14, "`posted`"),
        ("\"chest\"", "\"barrel\"", 16, "keg"),
        ("t = 1.5", "t = -1", 19, "-1"),
        ("\"shot\"", "\"shoot\"", 22, "`shot`"),
        ("\"player\"", "\"enemy1\"", 23, "not in this scenario"),
        ("who = \"player\"", "crit = true", 23, "only a `hit`"),
        (
            "who = \"player\"",
            "kind = \"gunshot\"",
            23,
            "kind of `shot`",
        ),
        ("[1.1, 1.25]", "[3, 4]", 24, "after the end"),
    ];
    for (old, new, line, words) in cases {
        let problems = parse(&example_with(old, new))
            .err()
            .unwrap_or_else(|| panic!("{new}"));
        let is_it = |text: String| {
            text.starts_with(&format!("sneak.toml:{line}: ")) && text.contains(words)
        };
        assert!(
            problems.iter().map(Problem::to_string).any(is_it),
            "{new}: {problems:?}"
        );
    }
}

#[test]
fn line_ends_indentation_and_letter_case_change_nothing() {
    let untidy = EXAMPLE
        .replace("goblin", "Goblin")
        .replace("\"shot\"", "\"SHOT\"")
        .replace('\n', "\r\n\t");
    let transcript = run(&format!("\u{feff}{untidy}"));
    assert_eq!(
        (transcript.lines, transcript.failures),
        (run(EXAMPLE).lines, vec![])
    );
}

#[test]
fn the_manuals_example_meets_its_expectations() {
    let manual = std::fs::read_to_string(repository().join("docs/testing.md")).unwrap();
    let (_, from_example) = manual.split_once("```toml").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    assert_eq!(run(example).failures, []);
}
