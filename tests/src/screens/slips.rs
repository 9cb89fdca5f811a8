//! An accidental press or double click never costs the player anything.

use super::*;
use app::CampTab;
use assets::Rarity;
use shadow_raiders::{Exit, GearItem, Outcome};
use KeyCode::*;

/// At camp, with gold and two bows in the stash.
fn rich_player(machine: &Machine) -> Player {
    let assets = machine.project().load_assets().unwrap();
    let (mut store, loaded) = Store::open(&machine.file(""), &assets).unwrap();
    let mut profile = loaded.profile;
    profile
        .start_raid(&assets, FloorNumber::FIRST, Some(Seed(7)))
        .unwrap();
    let mut report = profile.clone().abandon(&assets).unwrap();
    (report.outcome, report.haul.gold) = (Outcome::Extracted(Exit::Portal), 9000);
    report.haul.gear = [Rarity::Epic, Rarity::Rare]
        .map(|it| GearItem::new("longbow".into(), it))
        .into();
    profile.bank(&assets, &report);
    store.save(&profile).unwrap();
    drop(store);
    let mut player = machine.play();
    player.click("Play");
    player
}

fn double_click<'a>(player: &'a mut Player, label: &str) -> &'a mut Player {
    let at = player.area_of(label).centre();
    player.click_at(at).wait(0.2).click_at(at + Vec2::ONE)
}

#[test]
fn a_double_click_sells_or_buys_one_piece_and_two_clicks_two() {
    let machine = Machine::new();
    let mut player = rich_player(&machine);
    double_click(player.click("Gear").click("Epic"), "Sell");
    assert_eq!(machine.saved().stash().len(), 1);
    player.wait(0.6).click("Sell");
    assert_eq!(machine.saved().stash().len(), 0);

    let on_offer = machine.saved().trader().len();
    player.click("Trader").press(&[ArrowDown]);
    let buy = player
        .texts()
        .into_iter()
        .find(|(text, _)| text == "Buy")
        .unwrap()
        .1
        .centre();
    player.click_at(buy).wait(0.2).click_at(buy);
    assert_eq!(machine.saved().trader().len(), on_offer - 1);
}

#[test]
fn a_sale_can_be_bought_back_at_its_price_until_the_next_raid() {
    let machine = Machine::new();
    let mut player = rich_player(&machine);
    let before = machine.saved();
    player.click("Gear").click("Rare").click("Sell");
    layout::assert_layout(&mut player, "Gear after a sale");
    player.close();

    let mut player = machine.play();
    player.click("Play").click("Gear").click("Buy back Longbow");
    assert_eq!(machine.saved(), before);
    player
        .click("Rare")
        .click("Sell")
        .click("Trader")
        .click("»")
        .click("Yours to buy back")
        .sees("Buy back");
    layout::assert_layout(&mut player, "the trader after a sale");
    player.click("Raid").click("Raid 1-2");
    assert_eq!(machine.saved().sold(), []);
}

#[test]
fn only_a_pointer_that_moves_selects() {
    let machine = Machine::new();
    let mut player = machine.play();
    let exit = player
        .press(&[Enter, Enter, Escape])
        .area_of("Save & Exit")
        .centre();
    let rest_at = |at| Signal::PointerMoved(Finger::Mouse, at);
    player.press(&[Escape]).send(rest_at(exit - Vec2::X * 9.0));
    player
        .send(Signal::FocusLost)
        .send(Signal::FocusGained)
        .send(rest_at(exit))
        .send(rest_at(exit));
    assert_eq!(player.press(&[Enter]).game.screen(), ScreenId::Raid);
    player.press(&[Escape]).send(rest_at(exit + Vec2::X));
    assert_eq!(player.press(&[Enter]).game.screen(), ScreenId::Title);
}

#[test]
fn a_pad_is_not_heard_while_another_window_has_the_focus() {
    let machine = Machine::new();
    let mut player = machine.play();
    assert_eq!(
        player
            .send(Signal::FocusLost)
            .push(&[PadButton::South])
            .game
            .screen(),
        ScreenId::Title
    );
    player.send(Signal::FocusGained).push(&[PadButton::South]);
    assert_eq!(player.game.screen(), ScreenId::Camp(CampTab::Raid));
}

#[test]
fn a_continued_raid_counts_down_and_gives_no_false_warning() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        raid.move_raider_to_pad();
        raid.set_corruption_clock(200.0);
    });
    let mut player = machine.play();
    let ticks = player.press(&[Enter]).sees("Get ready").raid().ticks();
    assert_eq!(player.wait(2.8).press(&[Space]).raid().ticks(), ticks);
    assert!(player.wait(0.4).raid().ticks() > ticks && player.raid().host().viewer().can_dash());
    assert!(!player.says("Get ready") && !player.says("corruption is near"));
}

#[test]
fn practice_writes_no_hints() {
    let machine = Machine::new();
    let mut player = machine.practise(|_| {});
    player.wait(0.1).sees("Move with");
    player.close();
    assert!(!machine.file("settings.toml").exists());
}
