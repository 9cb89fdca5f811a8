//! The map's heat layers, the Tune panel and the Tests panel.

use super::designer::*;
#[cfg(unix)]
use super::previewing::{games_arguments, stand_in_for_the_game};

#[cfg(unix)]
#[test]
fn a_death_on_the_heat_map_opens_its_replay_just_before_it() {
    Designer::new()
        .then(stand_in_for_the_game)
        .click("game.config")
        .enter("search", "base_hp")
        .enter("player.base_hp", "1")
        .click("cinder_4.floor")
        .click("Preview warren")
        .enter("preview seed", "7")
        .enter("heat raids", "2")
        .click("Raid this map")
        .until("the raids end", |editor| {
            state(editor).heat_results().is_some()
        })
        .click_spot("Deaths:")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|editor| {
            let arguments = games_arguments().unwrap();
            let words = Vec::from_iter(arguments.split(' '));
            let recording = session::replay::Recording::load(words[1].as_ref()).unwrap();
            let (state, raided) = (state(editor), &recording.setup().warren);
            assert_eq!(raided.enemies, state.preview.warren().unwrap().enemies);
            let run = state
                .heat_results()
                .unwrap()
                .runs
                .iter()
                .find(|it| it.seed == raided.seed);
            let death = run.unwrap().death().unwrap();
            assert_eq!(
                words[2..4],
                ["--at", &format!("{:.2}", death.seconds - 3.0)]
            );
        })
        .click("Next")
        .then(|editor| assert!(state(editor).heat_results().is_none()))
        .run();
}

#[test]
fn a_key_is_tuned_from_its_row_and_applying_the_result_is_one_undo_step() {
    const CONFIG: &str = "game.config";
    Designer::new()
        .click(CONFIG)
        .enter("search", "base_hp")
        .right_click("row player.base_hp")
        .click("Tune with the bot")
        .enter("tune from", "1")
        .enter("tune to", "777")
        .enter("tune steps", "2")
        .enter("tune raids", "2")
        .enter("tune target", "100%")
        .click("Run the bot")
        .until("the raids end", |editor| {
            state(editor).tuner.measurement.latest.is_some()
        })
        .then(|_| assert_eq!(file(CONFIG), shipped(CONFIG)))
        .click("apply tuning")
        .then(|editor| {
            let best = state(editor)
                .tuner
                .measurement
                .latest
                .as_ref()
                .unwrap()
                .report
                .best;
            assert_eq!(state(editor).tuned_value(), Some(best.unwrap().point.value));
            assert_ne!(file(CONFIG), shipped(CONFIG));
        })
        .undo()
        .then(|_| assert_eq!(file(CONFIG), shipped(CONFIG)))
        .run();
}

#[cfg(unix)]
#[test]
fn the_tests_panel_lists_a_failure_and_a_click_watches_it() {
    Designer::new()
        .then(stand_in_for_the_game)
        .then(|_| {
            let text = "seconds = 0.5\nmap = '...'\n[player]\nat = [20, 20]\n[[expect]]\nevent = 'dashed'\n";
            std::fs::create_dir_all("mine").unwrap();
            std::fs::write("mine/bad.toml", text).unwrap();
            std::fs::write("mine/good.toml", format!("{text}never = true")).unwrap();
        })
        .click("Tests")
        .enter("tests folder", "mine")
        .click("Run tests")
        .until("the tests end", |editor| state(editor).suite.measurement.latest.is_some())
        .then(|editor| assert_eq!(words(editor, "test totals"), "1 passed, 1 failed"))
        .click("test mine/bad.toml")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|_| assert!(games_arguments().unwrap().starts_with("scenario mine/bad.toml --watch")))
        .run();
}
