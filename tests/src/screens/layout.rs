//! What must hold on every screen, in every shape of window.

use super::*;
use shadow_raiders::assets::Rarity;
use shadow_raiders::profile::{GearItem, Level, Phase, Settings, SettingsFile};
use KeyCode::*;

/// A window's size, and its display's scale.
const WINDOWS: [(f32, f32, f32); 6] = [
    (800.0, 600.0, 1.0),
    (1280.0, 720.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (600.0, 800.0, 1.0),
    (1080.0, 1920.0, 2.0),
    (1600.0, 1200.0, 2.0),
];

/// Shows every menu, with a full stash and a history, and names each to `check`.
fn tour(ui_scale: u32, mut check: impl FnMut(&mut Player, &str)) {
    let machine = Machine::new();
    let mut settings = Settings::default();
    settings.set_percent(Level::UiScale, ui_scale);
    SettingsFile::open(&machine.file(""))
        .0
        .save(&settings)
        .unwrap();
    let assets = machine.project().load_assets().unwrap();
    machine.suspend_on(FloorNumber::FIRST, |warren, delta| {
        let gear = assets.gear.keys().cycle().take(16).cloned();
        delta.raider.haul.gear = gear
            .map(|def| GearItem::new(def, Rarity::Legendary))
            .collect();
        delta.raider.haul.gold = 123_456;
        delta.raider.at = warren.chamber.unwrap().pad;
        delta.defense.phase = Phase::Open { boarding: 0.9 };
    });
    let mut player = machine.play();
    let mut visit = |player: &mut Player, clicks: &[&str]| {
        for label in clicks {
            check(player.click(label), label);
            player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
            player.wait(0.0);
        }
    };
    visit(
        &mut player,
        &[
            "How to play",
            "Fight",
            "Loot",
            "Extract",
            "Controls",
            "Back",
        ],
    );
    visit(
        &mut player,
        &[
            "Settings",
            "Controls",
            "Space",
            "Cancel",
            "Assists",
            "Back",
            "New campaign",
            "Back",
        ],
    );
    visit(&mut player, &["Camp", "Abandon raid", "Keep it"]);
    player.click("Continue").press(&[Escape]);
    visit(&mut player, &["Paused"]);
    player.click("Resume").wait_for(Screen::Result);
    visit(
        &mut player,
        &[
            "Extracted",
            "Continue",
            "Continue",
            "Enter a seed",
            "Back",
            "Difficulty: Normal",
            "Back",
        ],
    );
    visit(
        &mut player,
        &[
            "Gear",
            "Legendary",
            "Trader",
            "Fort",
            "History",
            "Party",
            "Add a bot",
            "Add a bot",
            "Name:",
            "Back",
            "Join by address",
            "Back",
            "Lore",
            "Look round the camp",
        ],
    );
}

fn focus(player: &Player) -> Area {
    let focused = player.widgets().find(|it| it.name() == "Focused button");
    Area::of(focused.expect("a menu always has a focus"))
}

/// Texts lie inside the window and what holds them, and no two texts or buttons overlap.
pub(super) fn assert_tidy(player: &mut Player, screen: &str) {
    for (width, height, display_scale) in WINDOWS {
        let window = Vec2::new(width, height);
        player.game.resize(window, display_scale);
        let texts = player.wait(0.0).texts();
        let buttons: Vec<_> = player
            .buttons()
            .iter()
            .map(|it| ("a button".to_owned(), it.0))
            .collect();
        for all in [texts, buttons] {
            for (index, (name, area)) in all.iter().enumerate() {
                let is_inside = area.min.cmpge(Vec2::ZERO).all() && area.max.cmple(window).all();
                assert!(is_inside, "{screen} at {window}: {name:?} is at {area:?}");
                for (other, beside) in &all[..index] {
                    let shared = area.max.min(beside.max) - area.min.max(beside.min);
                    assert!(
                        shared.min_element() <= 1.0,
                        "{screen} at {window}: {name:?} covers {other:?}"
                    );
                }
            }
        }
        let ui = player.engine.user_interfaces.iter().last().unwrap();
        for widget in ui.linear_iter() {
            let lines = widget.cast::<Text>().map(|it| it.formatted_text.borrow());
            let widest = lines
                .iter()
                .flat_map(|it| it.get_lines())
                .map(|it| it.width);
            let spare = widget.actual_local_size().x - widest.fold(0.0, f32::max);
            assert!(
                spare > -2.0,
                "{screen} at {window}: {:?} is cut",
                lines.map(|it| it.text())
            );
        }
    }
}

#[test]
fn every_menu_holds_from_800_by_600_to_4k_in_portrait_and_at_the_largest_ui_scale() {
    tour(150, assert_tidy);
}

#[test]
fn arrow_keys_reach_every_button_of_every_menu() {
    tour(100, |player, screen| {
        // The rebinding prompt takes an arrow key for its answer.
        if player.says("Press the key") {
            return;
        }
        let mut reached = vec![focus(player)];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            let is_slider = player
                .buttons()
                .iter()
                .any(|it| it.0 == from && it.1.children().is_empty());
            let arrows = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
            for &arrow in &arrows[..if is_slider { 2 } else { 4 }] {
                // Only a pointer that moves selects.
                for at in [from.centre() + 4.0, from.centre()] {
                    player.send(Signal::PointerMoved(Finger::Mouse, at));
                }
                let to = focus(player.press(&[arrow]));
                reached.extend(Some(to).filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        let missed: Vec<_> = player
            .buttons()
            .into_iter()
            .map(|it| it.0)
            .filter(|it| !reached.contains(it))
            .collect();
        assert_eq!(missed, [], "after {screen}");
    });
}
