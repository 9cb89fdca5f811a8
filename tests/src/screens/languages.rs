//! Choosing a language, and checking that the text of every language fits every screen.

use super::layout::{faults, tour, WINDOWS};
use super::*;
use session::lan::Ticket;
use session::profile::Level;
use shadow_raiders::Seat;
use std::collections::BTreeSet;
use KeyCode::{Backspace, Escape, KeyA, KeyM, ShiftRight, F10, F8, F9};

/// English, 40% longer and with an accent on every vowel.
const PSEUDO: &str = "en-XA";

/// Opens each screen that appears during or after a raid, and calls `check` with its name.
fn tour_of_raids(ui_scale: u32, mut check: impl FnMut(&mut Player, &str)) {
    let mut visit = |player: &mut Player, screen: &str| {
        check(player, screen);
        player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
        player.wait(0.0);
    };
    let machine = Machine::at_ui_scale(ui_scale);
    let boons = Vec::from_iter(
        machine
            .project()
            .load_assets()
            .unwrap()
            .boons
            .keys()
            .map(ToString::to_string),
    );
    let player = &mut machine.practise(|it| it.boons = boons);
    visit(player.wait(0.5).sees("Move with"), "a raid's start");
    visit(player.press(&[KeyM]), "the map");
    player.press(&[KeyM, Escape]).click("Boons");
    loop {
        visit(player, "boons");
        if player
            .click("»")
            .words()
            .iter()
            .any(|it| it.starts_with("1 of"))
        {
            break;
        }
    }

    machine.tune("defense.duration", "2");
    machine.tune("defense.activate", "2.5");
    let player = &mut machine.practise(|it| it.is_sandbox = true);
    visit(
        player.walk_to_the_base().wait(7.0).sees("level 1 of"),
        "a slot",
    );
    visit(player.walk_onto_the_pad().sees("unspent"), "the pad");
    visit(player.wait(4.4).sees("SPIKES"), "time's up");
    for key in [F8, F9, F10] {
        visit(player.press(&[key]).sees("Back"), "a debug list");
        player.press(&[Escape]);
    }

    let player = &mut machine.practise(|it| (it.allies, it.is_sandbox) = (3, true));
    visit(
        player.press(&[ShiftRight]).sees("has joined").wait(0.0),
        "a party",
    );
    player
        .edit_raider(Seat::Third, |it| it.tally.kills = 100)
        .press(&[Escape]);
    visit(player.sees("Show debug tools"), "a party's pause");

    let machine = Machine::at_ui_scale(ui_scale);
    machine.tune("campaign.biomes", r#"["mosswood"]"#);
    let mut player = machine.play();
    super::boons::walk_to_the_first_shrine(player.click("Play").click("Raid 1-1").wait(0.5));
    visit(player.wait(1.0).sees("Choose a boon"), "an offer");
    visit(
        player
            .press(&[Escape])
            .click("Abandon raid")
            .click("Abandon")
            .wait(0.6),
        "a loss",
    );
    visit(
        player
            .click("To camp")
            .click("History")
            .click("Replay")
            .wait(0.5)
            .sees("Speed"),
        "a replay",
    );
    visit(machine.play().sees("The campaign is closed"), "an alert");

    let machines = [ui_scale; 2].map(Machine::at_ui_scale);
    let host = &mut machines[0].launch(Launch::Host("127.0.0.1:0".parse().unwrap(), None));
    visit(host.sees("You are hosting"), "hosting");
    visit(
        machines[1]
            .launch(Launch::Join(Ticket::Invitation(
                host.game.invitation().unwrap(),
            )))
            .sees("Joining"),
        "joining",
    );
    let knock = Ticket::Knock(host.game.invitation().unwrap().host);
    let guest = &mut machines[1].launch(Launch::Join(knock));
    super::lan::exchange(host, guest);
    visit(guest.sees("You have knocked"), "knocking");
    visit(host.sees("asks to join"), "a knock");
    super::lan::exchange(host.click("Let in"), guest);
    visit(host.sees("Remove"), "a guest");
    super::lan::exchange(host.click("Raid").click("Raid 1-1"), guest);
    visit(
        host.press(&[Escape]).click("Guests").sees("Remove"),
        "the guests",
    );
    super::lan::exchange(host, guest.press(&[Escape]).click("Leave"));
    visit(guest.sees("Return to the raid"), "stepping out");
    visit(guest.click("Leave the party").sees("Rejoin"), "a pass");
}

/// Collects what `look` finds on every screen, after switching each screen to `language`.
fn on_every_screen(
    language: &str,
    ui_scale: u32,
    look: impl Fn(&mut Player) -> Vec<String>,
) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut check = |player: &mut Player, screen: &str| {
        player.game.set_language(language).unwrap();
        found.extend(
            look(player.wait(0.0))
                .iter()
                .map(|it| format!("{language}, {ui_scale}%, after {screen}: {it}")),
        );
        player.game.set_language("en").unwrap();
    };
    tour(ui_scale, &mut check);
    tour_of_raids(ui_scale, &mut check);
    found
}

#[track_caller]
fn assert_none(found: impl IntoIterator<Item = String>) {
    let found = Vec::from_iter(found);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Asserts that every language fits the current screen. For screens that take a whole campaign to reach.
pub(super) fn assert_languages_fit(player: &mut Player, screen: &str) {
    for language in [PSEUDO, "es", "ru", "zh-CN", "en"] {
        player.game.set_language(language).unwrap();
        super::layout::assert_layout(player, screen);
    }
    player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
    // Long enough that the next click is not taken for a double click.
    player.wait(0.6);
}

/// The smallest, default and largest UI scales are tested in every window size, and the other scales in one.
fn assert_the_pseudo_language_fits(scales: std::ops::RangeInclusive<u32>) {
    assert_none(on_every_screen(PSEUDO, 100, |player| {
        let mut found = Vec::new();
        for scale in scales.clone().step_by(5) {
            let windows = match [70, 100, 150].contains(&scale) {
                true => &WINDOWS,
                false => &WINDOWS[scale as usize / 5 % WINDOWS.len()..][..1],
            };
            (player.game.settings_mut()).set_percent(Level::UiScale, scale);
            let faults = faults(player, windows).into_iter();
            found.extend(faults.map(|it| format!("at {scale}%, {it}")));
        }
        (player.game.settings_mut()).set_percent(Level::UiScale, 100);
        found
    }));
}

#[test]
fn a_language_40_percent_longer_is_never_cut_or_covered_up_to_the_default_ui_scale() {
    assert_the_pseudo_language_fits(70..=100);
}

#[test]
fn a_language_40_percent_longer_is_never_cut_or_covered_above_the_default_ui_scale() {
    assert_the_pseudo_language_fits(105..=150);
}

#[test]
fn every_shipped_language_fits_a_small_window_and_a_tall_one() {
    for language in ["es", "ru", "zh-CN"] {
        assert_none(on_every_screen(language, 150, |player| {
            faults(player, &[WINDOWS[0], WINDOWS[3]])
        }));
    }
}

#[test]
fn no_screen_has_a_word_that_escapes_translation() {
    let is_printed_on_keys =
        |word: &str| ["Enter", "Tab", "Esc", "Select", "Start", "Shift", "Ctrl"].contains(&word);
    let is_english = |word: &str| {
        word.len() > 2
            && word.is_ascii()
            && word.contains(|it| "aeiouAEIOU".contains(it))
            && !is_printed_on_keys(word)
    };
    assert_none(on_every_screen(PSEUDO, 100, |player| {
        let mut texts = player.words();
        // The language list shows each language's native name.
        let is_the_list = player.says("Español");
        // A drawn room has no name but its id, which only the debug tools show.
        let rooms = &shadow_raiders::testing::shipped().rooms;
        texts.retain(|it| !rooms.keys().any(|id| it.ends_with(id.as_str())));
        // An invitation is random letters.
        texts.retain(|it| !it.contains("@127.0.0.1"));
        texts.retain(|it| !is_the_list && it.split(|it: char| !it.is_alphabetic()).any(is_english));
        texts
    }));
}

#[test]
fn the_game_follows_the_system_until_the_player_chooses_and_then_changes_at_once() {
    let machine = Machine::new();
    let start = || {
        let mut player = machine.play();
        player
            .game
            .set_system_languages(["C", "fi-FI", "es-MX", "ru"]);
        player.wait(0.0);
        player
    };
    let mut player = start();
    player
        .click("Ajustes")
        .click("Idioma")
        .click("Русский")
        .sees("Как в системе");
    assert_eq!(player.game.screen_name().unwrap(), "Настройки");
    player.close();

    let mut player = start();
    player.click("Играть").sees("Вход в нору").press(&[Escape]);
    player
        .click("Настройки")
        .click("Язык")
        .click("Как в системе")
        .sees("Como el sistema");
    player.close();
    start().sees("Jugar");
}

#[test]
fn the_command_lines_language_is_not_saved_and_an_unknown_one_is_refused() {
    let machine = Machine::new();
    let mut player = machine.play();
    let refusal = player.game.set_language("de").unwrap_err();
    assert_eq!(
        refusal,
        "`de` is not a language of these assets; allowed: en, es, ru, zh-CN"
    );
    player.game.set_language("ZH_cn").unwrap();
    player.wait(0.0).click("设置").click("屏幕震动");
    player.close();
    machine.play().sees("Play");
}

#[test]
fn a_cyrillic_seed_is_drawn_with_its_own_letters() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.click("Play").click("Enter a seed");
    let width = |player: &mut Player, letter| {
        player
            .send(Signal::KeyDown(KeyA, Some(letter)))
            .send(Signal::KeyUp(KeyA));
        let area = player
            .wait(0.0)
            .area_of(&format!("{}_", letter.to_uppercase()));
        player.press(&[Backspace]);
        area.max.x - area.min.x
    };
    // Missing glyphs would all be drawn as the same box.
    assert!(width(&mut player, 'ж') > width(&mut player, 'г') + 5.0);
}

#[test]
fn a_translators_change_reaches_the_running_game_and_a_slip_is_named() {
    let machine = Machine::new();
    let mut player = machine.play();
    let file = machine.project().data.join("locales/en/menus.ftl");
    for (line, shown) in [
        ("title-quit = Farewell", "Farewell"),
        ("title-quit = { Oh", "is not valid Fluent"),
    ] {
        let text = base::files::Source::read(&file).unwrap().text;
        let old = text
            .lines()
            .find(|it| it.starts_with("title-quit"))
            .unwrap();
        base::files::replace(&file, text.replace(old, line).as_bytes()).unwrap();
        super::trouble::wait_until(&mut player, |it| it.says(shown));
    }
    player.sees("Farewell");
}
