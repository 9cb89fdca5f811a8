//! The validator reports a bad asset with its file, line and key, and says what is allowed.

use shadow_raiders::testing::{shipped, Draft};

/// Asserts that `draft` has a problem at `key` of `file`, on that key's line, that says `words`.
#[track_caller]
fn refuses(mut draft: Draft, file: &str, key: &str, words: &str) {
    let problems = draft.problems();
    let problem = (problems.iter())
        .find(|it| it.file.ends_with(file) && it.key == key && it.message.contains(words))
        .unwrap_or_else(|| panic!("no `{words}` at {file}: {key} among {problems:#?}"));
    let line = draft.text(file).lines().nth(problem.line.unwrap() - 1);
    let name = key.rsplit('.').next().unwrap();
    assert!(line.unwrap().contains(name), "{problem} points at {line:?}");
}

#[track_caller]
fn refuses_value(file: &str, key: &str, value: &str, words: &str) {
    refuses(Draft::new().set(file, key, value), file, key, words);
}

#[test]
fn the_shipped_floors_can_all_be_built() {
    assert_eq!(warren::check_generation(shipped(), || false), []);
}

#[test]
fn an_unknown_key_gets_the_one_that_was_likely_meant() {
    refuses_value(
        "game.config",
        "defense.start_treat",
        "9",
        "did you mean `start_threat`?",
    );
    refuses_value("crypt_1.shape", "totl", "[5, 5]", "did you mean `total`?");
}

#[test]
fn a_missing_key_is_an_error_and_never_a_default() {
    let draft = Draft::new().edit("goblin.enemy", |it| it.replace("\nhp =", "\n# hp ="));
    let problems = draft.problems();
    assert_eq!(problems.len(), 1);
    assert_eq!(problems[0].key, "hp");
    assert!(problems[0]
        .message
        .starts_with("is missing; allowed: a number"));
}

#[test]
fn a_value_of_the_wrong_type_or_range_is_told_what_is_allowed() {
    refuses_value(
        "goblin.enemy",
        "hp",
        "\"lots\"",
        "allowed: a number from 1 to",
    );
    refuses_value(
        "goblin.enemy",
        "vis_a",
        "361",
        "found 361; allowed: a number from 0 to 360",
    );
    refuses_value("goblin.enemy", "tier", "1.5", "allowed: a whole number");
    refuses_value("game.config", "rooms.total", "[9, 7]", "the smaller first");
    refuses_value("game.config", "rooms.total", "8", "allowed: [min, max]");
    refuses_value(
        "longbow.gear",
        "slot",
        "\"wepon\"",
        "did you mean `weapon`?",
    );
}

#[test]
fn nan_infinity_and_values_that_would_divide_by_zero_or_loop_are_refused_by_key() {
    let keys = [
        "defense.duration",
        "defense.spike_step",
        "defense.pack_div",
        "defense.max_live",
        "corruption.tick",
        "map.round_time",
        "rooms.density_area",
        "noise.wave_speed",
    ];
    for key in keys {
        for value in ["nan", "-inf", "1e39", "0", "-1"] {
            refuses_value("game.config", key, value, "allowed:");
        }
    }
}

#[test]
fn a_reference_to_nothing_is_refused() {
    refuses_value("crypt.biome", "nest", "\"nets\"", "did you mean `nest`?");
    refuses_value("goblin.enemy", "sprite", "\"gobbo\"", "art/sprites.toml");
    refuses_value("crypt.biome", "nest", "\"goblin\"", "is not a nest");
}

#[test]
fn a_shape_that_cannot_be_seated_is_blamed_on_the_override_that_set_it() {
    let shape = |text: &'static str| Draft::new().edit("crypt_1.shape", |_| text.to_owned());
    let crowded = shape("total = [4, 9]\nnests = [2, 2]\nloot = [1, 3]\n");
    refuses(
        crowded,
        "crypt_1.shape",
        "total",
        "on floor 2-1, 2 nests and 3 loot rooms do not fit in 4",
    );
    let adjoining = shape("total = [6, 6]\nnests = [0, 0]\nloot = [4, 4]\n");
    refuses(adjoining, "crypt_1.shape", "loot", "at most 3");
    shape("total = [7, 7]\nnests = [0, 0]\nloot = [4, 4]\n").validated();
}

#[test]
fn a_shape_that_validates_but_cannot_be_built_is_caught_by_the_trial() {
    let nest_at_the_spawn =
        "total = [1, 1]\nnests = [1, 1]\nloot = [0, 0]\nroom_w = [5, 5]\nroom_h = [5, 5]\n";
    let assets = Draft::new()
        .set("game.config", "map.spawn_safe", "1000")
        .edit("crypt_1.shape", |_| nest_at_the_spawn.to_owned())
        .validated();
    let problems = warren::check_generation(&assets, || false);
    let problem = problems
        .iter()
        .find(|it| it.file.ends_with("crypt_1.shape"));
    assert!(problem.unwrap().message.contains("raise `total`"));
}

#[test]
fn every_problem_is_listed_and_not_just_the_first() {
    let draft = Draft::new()
        .set("goblin.enemy", "hp", "0")
        .set("goblin.enemy", "speed", "true")
        .set("game.config", "fog.radius", "-4");
    let keys: Vec<_> = draft.problems().into_iter().map(|it| it.key).collect();
    assert_eq!(keys, ["hp", "speed", "fog.radius"]);
}

#[test]
fn an_unclear_file_is_refused_with_its_cause() {
    let ending_in =
        |line: &'static str| Draft::new().edit("crypt_1.shape", move |it| format!("{it}{line}\n"));
    refuses(
        ending_in("side_chance = 0,35"),
        "crypt_1.shape",
        "side_chance",
        "comma",
    );
    refuses(
        ending_in("total = [8, 8]"),
        "crypt_1.shape",
        "total",
        "duplicate key",
    );
    refuses(
        ending_in("total_ = “8”"),
        "crypt_1.shape",
        "total_",
        "curly quotes",
    );
    refuses(
        ending_in("door\u{a0}= 2"),
        "crypt_1.shape",
        "door",
        "no-break or invisible space (U+00A0)",
    );
    refuses(
        ending_in("door = \"2\""),
        "crypt_1.shape",
        "door",
        "without quotes",
    );
    refuses(ending_in("```"), "crypt_1.shape", "", "Markdown fence");
    let emptied = Draft::new()
        .edit("goblin.enemy", |_| String::new())
        .problems();
    assert_eq!(
        Vec::from_iter(emptied.iter().map(|it| &it.message)),
        ["the file is empty"]
    );
    let shouted = ending_in("TOTAL = [8, 8]").problems();
    assert!(shouted[0].message.contains("duplicate key"), "{shouted:?}");

    let goblin = Draft::new().text("goblin.enemy").clone();
    let twins = Draft::new().add("more/Goblin.enemy", &goblin).problems();
    assert!(
        twins[0].message.contains("has the same id, `goblin`"),
        "{twins:?}"
    );
}

#[test]
fn files_past_the_limits_are_refused() {
    let long = format!("[{}]", "\"crypt_1\", ".repeat(1001));
    refuses_value("crypt.biome", "floors", &long, "limit of 1000 entries");

    for deep in ["[".repeat(100_000), "{a = ".repeat(100_000)] {
        let nested = Draft::new().edit("crypt_1.shape", |_| format!("total = {deep}"));
        refuses(nested, "crypt_1.shape", "total", "recursion limit");
    }
    let dotted = Draft::new().edit("crypt_1.shape", |_| {
        format!("{}a = 1", "a.".repeat(100_000))
    });
    assert!(dotted.problems()[0].to_string().len() < 400);
}
