//! What the camp keeps of a campaign: each floor's record, the bestiary and the story.

use super::languages::assert_languages_fit;
use super::layout::assert_layout;
use super::*;
use shadow_raiders::{GearItem, Phase};
use KeyCode::*;

fn save_with(machine: &Machine, change: impl FnOnce(&mut Profile, &assets::Assets)) {
    let assets = machine.project().load_assets().unwrap();
    let (mut store, mut loaded) = Store::open(&machine.file(""), &assets).unwrap();
    change(&mut loaded.profile, &assets);
    store.save(&loaded.profile).unwrap();
}

#[test]
fn a_win_leaves_its_time_on_the_ladder_and_opens_more_of_the_story() {
    let machine = Machine::new();
    let mut player = machine.play();
    player
        .click("Play")
        .sees("To earn on 1-1: Ghost · Merciful · 3 goals");
    player
        .click("Raid 1-1")
        .wait(3.5)
        .sees("smouldered")
        .press(&[Escape])
        .click("Abandon raid")
        .click("Abandon")
        .wait(0.6);
    player.close();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        raid.move_raider_to_pad();
        raid.set_phase(Phase::Open { boarding: 0.9 });
    });
    let mut player = machine.play();
    player
        .press(&[Enter])
        .wait_for(ScreenId::Result)
        .press(&[Enter, Enter]);
    player
        .sees("0:00 0/3")
        .click("1-1")
        .sees("To earn on 1-1: 3 goals");
    assert!(!player.click("Raid 1-1").wait(3.5).says("smouldered"));
    player
        .press(&[Escape])
        .click("Abandon raid")
        .click("Abandon")
        .wait(0.6)
        .click("To camp");
    assert!(!player
        .click("Lore")
        .click("Story")
        .sees("smouldered")
        .says("keeper"));
    assert_languages_fit(&mut player, "the story");
}

#[test]
fn a_creature_enters_the_bestiary_once_it_has_been_seen() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        let pad = raid.warren().chamber.unwrap().pad;
        raid.move_raider_to_pad();
        raid.set_phase(Phase::Finale);
        raid.add_wave_mob("brute", pad + Vec2::X * 150.0);
    });
    let mut player = machine.play();
    player
        .press(&[Enter])
        .wait(4.0)
        .press(&[Escape])
        .click("Save & Exit");
    player
        .click("Camp")
        .click("Lore")
        .click("Bestiary")
        .sees("Brute")
        .sees("1 of")
        .sees("Answered by: Ballista");
}

#[test]
fn every_entry_of_the_bestiary_has_a_habit_and_a_weakness_and_the_longest_fit() {
    let assets = shadow_raiders::testing::shipped();
    let length = |def: &assets::EnemyDef| {
        let (habits, weaknesses) = (
            [def.habits(), def.reactions(assets)].concat(),
            def.weaknesses(assets),
        );
        assert!(!habits.is_empty() && !weaknesses.is_empty(), "{}", def.name);
        assets::text::Phrase::sentences([habits, weaknesses].concat())
            .to_string()
            .len()
    };
    let longest = assets
        .enemies
        .iter()
        .max_by_key(|it| length(it.1))
        .unwrap()
        .0;
    let machine = Machine::new();
    save_with(&machine, |profile, _| profile.meet(longest));
    let mut player = machine.play();
    assert_languages_fit(
        player
            .click("Play")
            .click("Lore")
            .click("Bestiary")
            .sees("WEAKNESSES"),
        "the bestiary",
    );
}

#[test]
fn the_card_of_each_rare_piece_says_what_it_does_and_fits() {
    for (id, def) in shadow_raiders::testing::shipped()
        .gear
        .iter()
        .filter(|it| !it.1.rule.is_empty())
    {
        let machine = Machine::new();
        machine.suspend_on(FloorNumber::FIRST, |raid| {
            raid.raider().haul.gear = vec![GearItem::new(id.clone(), assets::Rarity::Legendary); 2];
            raid.move_raider_to_pad();
            raid.set_phase(Phase::Open { boarding: 0.9 });
        });
        let mut player = machine.play();
        player
            .press(&[Enter])
            .wait_for(ScreenId::Result)
            .press(&[Enter, Enter])
            .click("Gear")
            .click("Legendary")
            .sees(&def.description);
        player.game.set_language("ru").unwrap();
        assert_layout(&mut player, id.as_str());
    }
}
