//! The first floor of a new campaign, and fittings.

use super::languages::assert_languages_fit;
use super::*;
use app::CampTab;
use session::bot::{Bot, Policy};
use shadow_raiders::testing::{shipped, Play};
use shadow_raiders::{Outcome, RaidMode, RaidSetup};
use KeyCode::*;

#[test]
fn a_new_campaign_begins_with_the_tutorial_which_can_be_skipped_and_played_again() {
    let machine = Machine::with_the_tutorial();
    let mut player = machine.play();
    player
        .press(&[Enter])
        .wait(3.5)
        .sees("Move with W A S D")
        .sees("village");
    assert_languages_fit(&mut player, "the tutorial");
    player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
    player
        .push(&[PadButton::Left])
        .wait(0.1)
        .sees("Move with the left stick");
    player
        .press(&[Escape])
        .click("Skip the tutorial")
        .sees("Raid 1-1");
    assert_languages_fit(&mut player, "the camp");
    player.close();
    assert!(machine.saved().history().is_empty());

    let mut player = machine.play();
    assert_eq!(
        player.press(&[Enter]).game.screen(),
        ScreenId::Camp(CampTab::Raid)
    );
    assert_eq!(
        player.click("Tutorial").wait(0.1).raid().setup().mode,
        RaidMode::Tutorial
    );
}

#[test]
fn a_campaign_under_way_is_not_sent_to_the_tutorial() {
    let machine = Machine::with_the_tutorial();
    fs::create_dir_all(machine.file("")).unwrap();
    fs::copy(
        repository().join("tests/saves/v1/new.json"),
        machine.file("profile.json"),
    )
    .unwrap();
    assert_eq!(
        machine.play().click("Play").game.screen(),
        ScreenId::Camp(CampTab::Raid)
    );
}

#[test]
fn a_novice_wins_the_tutorial_and_meets_each_prompt_and_the_corruption_only_at_its_own() {
    let setup = RaidSetup::tutorial(shipped()).unwrap().unwrap();
    let mut bot =
        Bot::new(Policy::Brawl, &setup.warren).with_skill(shipped().skill("novice").unwrap());
    let (mut play, mut prompts) = (Play::begin(shipped().clone().into(), setup), Vec::new());
    while play.raid().report().is_none() && play.now() < 300.0 {
        play.tick(bot.intent(&play.raid()));
        let zone = play
            .raid()
            .host()
            .prompting_zone()
            .map(|it| it.as_str().replace("learn_", ""));
        prompts.extend(zone.filter(|it| !prompts.contains(it)));
        assert!(play.raid().corruption().front.is_none() || prompts.contains(&"run".to_owned()));
    }
    assert_eq!(
        prompts,
        ["move", "cone", "lurk", "wait", "shadow", "lamp", "stab", "loot", "run"]
    );
    assert!(play.raid().corruption().front.is_some() && play.raid().alarm().is_none());
    assert!(matches!(
        play.raid().report().unwrap().outcome,
        Outcome::Extracted(_)
    ));
}

#[test]
fn the_line_up_shows_before_the_hold_out_and_a_fitting_is_bought_from_the_popup() {
    let machine = Machine::new();
    let mut player = machine.practise(|it| it.is_sandbox = true);
    player
        .wait(0.1)
        .sees("THE COMING WAVE")
        .walk_to_the_base()
        .hold(KeyE, 0.1)
        .wait(3.5)
        .sees("Fittings");
    assert_languages_fit(&mut player, "a popup with fittings");
    player
        .press(&[KeyF])
        .wait(0.1)
        .sees("Fit the Base")
        .sees("in this wave");
    assert_languages_fit(&mut player, "the fittings");
    let timber = player.raid().host().viewer().timber;
    player.click("Pitch Pots").wait(0.2);
    let (raid, id) = (player.raid(), "pitch_pots".into());
    assert_eq!(raid.buildings().find_map(|it| it.fitting()), Some(&id));
    assert_eq!(
        raid.host().viewer().timber,
        timber - raid.assets().fittings[&id].cost
    );
    assert!(!player.says("Fittings"));
}
