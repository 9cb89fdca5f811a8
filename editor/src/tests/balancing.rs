//! The wave chart, the enemy card and the Balance panel.

use super::designer::*;
#[cfg(unix)]
use super::previewing::{games_arguments, stand_in_for_the_game};
use crate::panels::enemy::parts::EnemyRole;
use base::chance::Seed;
use shadow_raiders::load_assets;

#[test]
fn the_wave_chart_follows_the_session_and_the_line_up() {
    let heads = |editor: &_| {
        ["trash", "mid", "heavy"].map(|stream| words(editor, &format!("stream {stream}")))
    };
    Designer::new()
        .click("Waves")
        .then(move |editor| {
            assert_eq!(words(editor, "budget"), "Budget 260, 63 heads");
            assert_eq!(heads(editor), ["trash 44", "mid 18", "heavy 1"]);
        })
        .click_spot("Session 5:")
        .then(move |editor| assert_eq!(heads(editor), ["trash 80", "mid 32", "heavy 3"]))
        .click("swarm.enemy")
        .click("Add to a wave")
        .click("standard: heavy stream")
        .then(move |editor| {
            assert!(file("waves/standard.waves")
                .ends_with("[[entries]]\nenemy = \"swarm\"\nstream = \"heavy\"\nweight = 1.0\n"));
            assert_eq!(
                heads(editor),
                ["trash 80", "mid 32", "heavy 6"],
                "cheap mobs halve the mean cost"
            );
        })
        .run();
}

#[cfg(unix)]
#[test]
fn play_this_wave_opens_the_sandbox_on_a_floor_that_sends_it() {
    Designer::new()
        .then(stand_in_for_the_game)
        .click("crypt_4.floor")
        .click("New asset")
        .click("New wave set")
        .type_in("siege")
        .click("Wave chart")
        .enter("session", "6")
        .click("Play this wave")
        .then(|editor| assert!(state(editor).notice.is_bad && games_arguments().is_none()))
        .click("Send it on floor 2-4")
        .click("mosswood_1.floor")
        .click("Play this wave")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|_| {
            assert_eq!(
                games_arguments().unwrap(),
                "play --sandbox --floor 2-4 --session 6 --data data\n"
            )
        })
        .run();
}

#[test]
fn the_enemy_card_gives_the_commit_arc_and_follows_an_edit() {
    Designer::new()
        .click("emberball.enemy")
        .click("Enemy card")
        .enter("hp", "1")
        .enter("atk", "0")
        .until("the duels are fought", |editor| {
            state(editor).card.duels.is_some()
        })
        .then(|editor| {
            assert!(words(editor, "commit arc").contains("9.28°"));
            assert_eq!(words(editor, "Hits to kill it"), "Hits to kill it 1 -");
            assert_eq!(
                words(editor, "Time to kill you"),
                "Time to kill you never -"
            );
        })
        .run();
}

#[test]
fn the_enemy_card_lists_every_floor_where_the_generator_places_an_enemy() {
    let assets = load_assets(&checkout().join("data")).unwrap();
    for rung in assets.ladder() {
        for enemy in (0..4).flat_map(|seed| {
            warren::generate(&assets, &rung, Seed(seed))
                .unwrap()
                .enemies
        }) {
            let role = match (&enemy.brood, enemy.nest) {
                (Some(_), _) => EnemyRole::Nest,
                (_, Some(_)) => EnemyRole::Brood,
                _ if assets.enemies[&enemy.def].boss.is_some() => EnemyRole::Boss,
                _ => EnemyRole::Guard,
            };
            assert!(
                role.applies(&assets, &enemy.def, &rung),
                "{} on {}",
                enemy.def,
                rung.number
            );
        }
    }
    let hounds = assets
        .ladder()
        .find(|rung| EnemyRole::Guard.applies(&assets, &"hound".into(), rung));
    assert_eq!(hounds.unwrap().number.to_string(), "1-3");
}

#[cfg(unix)]
#[test]
fn a_balance_run_stands_beside_the_previous_one_and_a_death_opens_its_replay() {
    use session::replay::Recording;
    let has_run = |editor: &fyroxed_base::Editor| state(editor).balance.job.is_none();
    Designer::new()
        .then(stand_in_for_the_game)
        .click("Balance")
        .enter("raids", "1")
        .click("Run 1-1 only")
        .until("the first run ends", has_run)
        .click("game.config")
        .enter("search", "travel_frac")
        .enter("corruption.travel_frac", "0.01")
        .enter("search", "dps")
        .enter("corruption.dps", "1000")
        .click("Run 1-1 only")
        .until("the second run ends", has_run)
        .then(|editor| {
            let hints: Vec<_> = sketch_view(editor)
                .unwrap()
                .hints()
                .map(|(hint, _)| hint)
                .collect();
            assert!(
                hints[0].contains("Previous: won") && hints[0].ends_with("This run: won 0 of 1"),
                "{hints:?}"
            );
        })
        .click("death")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|editor| {
            let arguments = games_arguments().unwrap();
            let (file, _) = arguments
                .strip_prefix("replay ")
                .unwrap()
                .split_once(" --at ")
                .unwrap();
            let recording = Recording::load(file.as_ref()).unwrap();
            let death = &state(editor).balance.latest.as_ref().unwrap().runs[0];
            assert_eq!(recording.setup().warren.seed, death.seed);
            assert!((recording.ticks() as f32 / 60.0 - death.seconds).abs() < 5.0);
        })
        .run();
}
