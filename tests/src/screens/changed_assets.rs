//! What the player sees when the assets have changed under a campaign.

use super::trouble::wait_until;
use super::*;
use KeyCode::{Enter, Escape};

const TITLE: &str = "The game's content has changed";

#[test]
fn a_removed_biome_is_reported_once_and_the_raid_can_be_continued() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| raid.raider().haul.gold = 33);
    machine.tune("campaign.biomes", r#"["crypt", "cinder"]"#);
    let mut player = machine.play();
    player.sees(TITLE).sees("0 of 10").sees("mosswood_1.floor");
    layout::assert_layout(&mut player, "the notice of changed assets");
    player.press(&[Enter]).click("Continue 1-1").wait(3.5);
    assert!(player.raid().ticks() > 1);
    assert_eq!(player.raid().host().viewer().haul.gold, 33);
    player
        .press(&[Escape])
        .click("Abandon")
        .wait(0.6)
        .click("Abandon");
    player.close();

    let mut player = machine.play();
    assert!(!player.says(TITLE));
    player.click("Play").click("History").click("Practise");
    player.sees("That floor is no longer in the game");
}

#[test]
fn a_raid_whose_floor_moves_while_it_runs_is_saved_and_continues_under_its_new_number() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.press(&[Enter, Enter]).wait(0.5);
    let ticks = player.raid().ticks();
    machine.tune("campaign.biomes", r#"["crypt", "mosswood", "cinder"]"#);
    wait_until(&mut player, |it| it.says(TITLE));
    player.sees("now on floor 2-1").wait(1.0).press(&[Enter]);
    player.click("Continue 2-1");
    assert!(player.raid().ticks() >= ticks);
    assert_eq!(player.raid().warren().floor.to_string(), "2-1");
}

#[test]
fn a_kept_campaign_is_told_of_changes_when_it_is_taken_up() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |_| {});
    fs::create_dir(machine.file("campaigns")).unwrap();
    fs::rename(
        machine.file("profile.json"),
        machine.file("campaigns/campaign-1.json"),
    )
    .unwrap();
    fs::remove_file(machine.file("profile.json.bak")).unwrap();
    machine.tune("campaign.biomes", r#"["crypt", "mosswood"]"#);
    let mut player = machine.play();
    player
        .click("New campaign")
        .click("Floor")
        .sees("now on floor 2-1");
    assert!(!machine.file("campaigns/campaign-1.json").exists());
}
