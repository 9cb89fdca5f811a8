//! A mistyped scenario is refused with a line, or runs to its end.

use super::*;
use base::files::Source;
use shadow_raiders::testing::{repository, shipped};
use shadow_raiders::{lab::Scenario, Project};
use std::sync::Arc;
use test_support::seeded;

const SCENARIO: &str = r#"seed = 1
map = """
##########
#........#
#..bb....#
#........#
##########
"""
seconds = 1.5
player = { at = [60, 60], facing = 10, hp = 90, salves = 2, gear = ["longbow"] }
[[enemy]]
def = "spider"
at = [160, 60]
facing = 180
hp = 30
pack = 1
leash = [1, 1, 8, 3]
[[enemy]]
def = "nest"
at = [330, 130]
pack = 1
[[container]]
kind = "crate"
at = [60, 100]
timber = 3
[[pickup]]
kind = "coin"
at = [100, 60]
amount = 5
[[input]]
t = 0.1
steer = [1, 0]
dash = true
tap = [60, 100]
[[expect]]
event = "hit"
between = [0, 1]
count = 1
"#;

#[test]
fn a_mistyped_scenario_is_refused_with_a_line_or_runs_to_its_end() {
    let (assets, project) = (Arc::new(shipped().clone()), Project::at(repository()));
    let played = std::cell::Cell::new(0);
    let outcome = seeded(200).run(&typos(), |typos| {
        let source = Source::new("mistyped.toml", &mistype(SCENARIO, &typos));
        match Scenario::parse(&source, assets.clone()) {
            Err(problems) => {
                prop_assert!(problems.0.iter().all(|it| it.line.is_some()), "{problems}")
            }
            Ok(scenario) => {
                played.set(played.get() + 1);
                let lines = scenario.run(&project)?.lines;
                let end = lines.last().unwrap();
                // JSON has no NaN, and writes null for it.
                prop_assert!(
                    end["event"] == "end" && !end.to_string().contains("null"),
                    "{end}"
                );
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(played.get() >= 20, "only {} were played", played.get());
}
