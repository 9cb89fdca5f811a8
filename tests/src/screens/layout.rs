//! What must hold on every screen, in every shape of window.

use super::*;
use assets::Rarity;
use fyrox::gui::UserInterface;
use shadow_raiders::{GearItem, Phase};
use KeyCode::*;

/// A window's size, and its display's scale.
pub(super) const WINDOWS: [(f32, f32, f32); 6] = [
    (800.0, 600.0, 1.0),
    (1280.0, 720.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (600.0, 800.0, 1.0),
    (1080.0, 1920.0, 2.0),
    (1600.0, 1200.0, 2.0),
];

/// A phone of 390 by 844, upright and sideways, and both with room left for its notch and its home bar.
const PHONES: [(f32, f32, f32); 4] = [
    (1170.0, 2532.0, 3.0),
    (2532.0, 1170.0, 3.0),
    (1170.0, 2289.0, 3.0),
    (2250.0, 1107.0, 3.0),
];

/// Opens every menu, with a full stash and a history, and calls `check` with its name.
pub(super) fn tour(ui_scale: u32, mut check: impl FnMut(&mut Player, &str)) {
    let machine = Machine::at_ui_scale(ui_scale);
    let assets = machine.project().load_assets().unwrap();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        let gear = assets.gear.keys().cycle().take(16).cloned();
        raid.raider().haul.gear = gear
            .map(|def| GearItem::new(def, Rarity::Legendary))
            .collect();
        raid.raider().haul.gold = 123_456;
        raid.move_raider_to_pad();
        raid.set_phase(Phase::Open { boarding: 0.9 });
    });
    let mut player = machine.play();
    let mut visit = |player: &mut Player, clicks: &[&str]| {
        for label in clicks {
            check(player.click(label), label);
            player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
            // Long enough that the next click is not taken for a double click.
            player.wait(0.6);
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
            "Language",
            "Back",
            "New campaign",
            "Back",
            "Mods",
            "Back",
        ],
    );
    visit(&mut player, &["Camp", "Abandon raid", "Keep it"]);
    player.click("Continue").press(&[Escape]);
    visit(&mut player, &["Paused"]);
    player.click("Resume").wait_for(ScreenId::Result);
    visit(
        &mut player,
        &[
            "Extracted",
            "Continue",
            "Continue",
            "Enter a seed",
            "Back",
            "Daily raid",
            "Server:",
            "Back",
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
            "Lore",
            "Look round the camp",
        ],
    );
}

fn focus(player: &Player) -> Area {
    let focused = player.widgets().find(|it| it.name() == "Focused button");
    Area::of(focused.expect("a menu always has a focus"))
}

pub(super) fn assert_layout(player: &mut Player, screen: &str) {
    let faults = faults(player, &WINDOWS);
    assert!(faults.is_empty(), "{screen}:\n{}", faults.join("\n"));
}

/// Texts must lie inside the window and their panels, and no two texts or buttons may overlap.
pub(super) fn faults(player: &mut Player, windows: &[(f32, f32, f32)]) -> Vec<String> {
    let mut faults = Vec::new();
    for &(width, height, display_scale) in windows {
        let window = Vec2::new(width, height);
        player.game.resize(window, display_scale);
        let texts = player.wait(0.0).texts();
        let buttons = Vec::from_iter(
            player
                .buttons()
                .iter()
                .map(|it| ("a button".to_owned(), it.0)),
        );
        for all in [texts, buttons] {
            for (index, (name, area)) in all.iter().enumerate() {
                if area.min.cmplt(Vec2::ZERO).any() || area.max.cmpgt(window).any() {
                    faults.push(format!("at {window}, {name:?} leaves the window"));
                }
                let covers = |it: &&(String, Area)| {
                    (area.max.min(it.1.max) - area.min.max(it.1.min)).min_element() > 1.0
                };
                faults.extend(
                    all[..index]
                        .iter()
                        .filter(covers)
                        .map(|it| format!("at {window}, {name:?} covers {:?}", it.0)),
                );
            }
        }
        let ui = player.engine.user_interfaces.iter().last().unwrap();
        let texts = ui
            .linear_iter()
            .filter_map(|it| Some((it, it.cast::<Text>()?)));
        let cut = texts.filter(|(widget, text)| is_cut(text) || sticks_out(widget, ui));
        faults.extend(cut.map(|(_, text)| format!("at {window}, {:?} is cut", text.text())));
    }
    faults
}

fn is_cut(text: &Text) -> bool {
    let lines = text.formatted_text.borrow();
    let ends = lines
        .get_lines()
        .iter()
        .map(|it| Vec2::new(it.width, it.y_offset + it.height));
    let room = text.actual_local_size();
    ends.fold(Vec2::ZERO, Vec2::max)
        .cmpgt(Vec2::new(room.x, room.y) + 2.0)
        .any()
}

/// Whether a text crosses the edge of an ancestor widget by more than the blank space around its glyphs.
fn sticks_out(text: &UiNode, ui: &UserInterface) -> bool {
    let area = Area::of(text);
    let holders = std::iter::successors(ui.try_get(text.parent()).ok(), |it| {
        ui.try_get(it.parent()).ok()
    });
    // A key's name hangs over the rim of a round button on purpose.
    let is_round = |it: &UiNode| {
        it.name() == "Button" && (it.actual_local_size().x - it.actual_local_size().y).abs() <= 1.0
    };
    holders
        .take_while(|it| !is_round(it))
        .map(Area::of)
        .any(|holder| {
            let shared = area.max.min(holder.max) - area.min.max(holder.min);
            let size = area.max - area.min;
            shared.min_element() > 0.0
                && (size - shared).max_element()
                    > 0.3 * size.y.min(holder.max.y - holder.min.y).min(40.0) + 2.0
        })
}

#[test]
fn every_menu_holds_from_800_by_600_to_4k_in_portrait_and_at_the_largest_ui_scale() {
    tour(150, assert_layout);
}

#[test]
fn every_menu_holds_on_a_phone_either_way_up() {
    let mut found = Vec::new();
    tour(100, |player, screen| {
        found.extend(
            faults(player, &PHONES)
                .iter()
                .map(|it| format!("after {screen}: {it}")),
        )
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_touch_just_beside_a_button_presses_it_and_a_click_there_does_not() {
    let machine = Machine::new();
    let mut player = machine.play();
    let label = player.area_of("Settings").centre();
    let button = player
        .buttons()
        .iter()
        .map(|it| it.0)
        .find(|it| label.clamp(it.min, it.max) == label);
    let beside = label.with_x(button.unwrap().max.x + 10.0);
    assert_eq!(player.click_at(beside).game.screen(), ScreenId::Title);
    player.send(Signal::PointerDown(Finger::Touch(1), beside));
    player
        .send(Signal::PointerUp(Finger::Touch(1), beside))
        .wait(0.0)
        .sees("Brightness");
}

#[test]
fn arrow_keys_reach_every_button_of_every_menu() {
    tour(100, |player, screen| {
        // The rebinding prompt would bind an arrow key instead of moving the focus.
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
                // The pointer changes the focus only when it moves.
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
