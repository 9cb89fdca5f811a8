//! Raids through the real flow: pausing, saving, banking, recording and replaying.

use super::*;
use app::CampTab;
use assets::{BuildingKind, Rarity};
use session::replay::{Playback, Recording};
use shadow_raiders::{GearItem, Phase, SlotId};
use KeyCode::*;

/// Saves a raid, with a haul, in which the raider has almost finished boarding the portal. Its grade pays nothing.
fn about_to_win(machine: &Machine, floor: FloorNumber) {
    machine.tune("grades", "{}");
    machine.suspend_on(floor, |raid| {
        raid.raider().haul.gold = 500;
        raid.raider().haul.blueprints = 5;
        raid.raider().haul.gear = vec![GearItem::new("longbow".into(), Rarity::Rare)];
        raid.move_raider_to_pad();
        raid.set_phase(Phase::Open { boarding: 0.9 });
    });
}

fn recordings(machine: &Machine) -> Vec<PathBuf> {
    let files = fs::read_dir(machine.file("replays")).unwrap();
    let mut files: Vec<_> = files.map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn a_raid_keeps_real_time_at_ten_frames_a_second_and_stands_still_without_the_focus() {
    let machine = Machine::new();
    let mut player = machine.practise(|_| {});
    assert_eq!(player.wait(1.0).raid().ticks(), 60);
    player
        .send(Signal::KeyDown(KeyD, None))
        .send(Signal::FocusLost)
        .wait(1.0)
        .sees("Paused");
    let paused_at = player.at();
    assert_eq!(player.raid().ticks(), 60);
    assert_eq!(player.press(&[Enter]).wait(0.5).at(), paused_at);
    assert_eq!(player.raid().ticks(), 90);
}

#[test]
fn closing_the_window_is_save_and_exit() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.press(&[Enter, Enter]).hold(KeyA, 0.4);
    let left = (
        player.at(),
        player.raid().ticks(),
        player.raid().warren().digest(),
    );
    player.close();
    let mut player = machine.play();
    player.sees("Continue 1-1").press(&[Enter]);
    assert_eq!(
        (
            player.at(),
            player.raid().ticks(),
            player.raid().warren().digest()
        ),
        left
    );
}

#[test]
fn a_raid_saves_itself_every_ten_seconds() {
    let machine = Machine::new();
    machine.tune("player.base_hp", "100000");
    machine.play().press(&[Enter, Enter]).wait(11.0);
    assert_eq!(machine.saved_ticks(), 600);
}

#[test]
fn a_level_is_on_disk_as_soon_as_it_is_bought() {
    let machine = Machine::new();
    let base = machine
        .project()
        .load_assets()
        .unwrap()
        .config
        .defense
        .slots[0]
        .clone();
    assert_eq!(base.kind, BuildingKind::Base);
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        raid.raider().body.at = raid.warren().chamber.unwrap().place_of(&base) + Vec2::Y * 42.0;
        raid.raider().timber = 1000;
    });
    let mut player = machine.play();
    player.press(&[Enter]).wait(3.2).hold(KeyE, 0.1);
    assert_eq!(machine.saved().fort().level(SlotId(0)), 1);
}

#[test]
fn a_win_is_banked_once_and_its_haul_can_be_spent() {
    let machine = Machine::new();
    about_to_win(&machine, FloorNumber::FIRST);
    let mut player = machine.play();
    player
        .press(&[Enter])
        .wait_for(ScreenId::Result)
        .sees("500 gold")
        .sees("1-2");
    assert_eq!(
        (machine.saved().gold(), machine.saved().floors_cleared()),
        (500, 1)
    );
    player.sees("lore").press(&[Enter]).sees("A tent");
    player.press(&[Enter]).sees("Raid 1-2");
    player
        .click("Gear")
        .click("Rare")
        .sees("WITH THIS")
        .click("Equip")
        .click("Upgrade");
    player.click("Trader").click("Buy a salve");
    player.close();

    let (saved, assets) = (machine.saved(), machine.project().load_assets().unwrap());
    let (weapon, rules) = (&saved.loadout().0[0], &assets.config.campaign);
    assert_eq!((weapon.def.as_str(), weapon.level), ("longbow", 2));
    assert_eq!(saved.gold(), 500 - rules.salve_price);
    assert_eq!(saved.blueprints(), 5 - rules.upgrade_cost);
}

#[test]
fn the_last_floor_ends_in_the_victory_screen() {
    let machine = Machine::new();
    machine.tune("campaign.biomes", r#"["mosswood"]"#);
    machine.tune("goals.dealt", "[0, 0]");
    let assets = machine.project().load_assets().unwrap();
    let last = assets.ladder().last().unwrap().number;
    for rung in assets.ladder() {
        about_to_win(&machine, rung.number);
        let mut player = machine.play();
        player
            .press(&[Enter])
            .wait_for(ScreenId::Result)
            .press(&[Enter]);
        assert_eq!(
            player.game.screen() == ScreenId::Victory,
            rung.number == last
        );
        if rung.number == last {
            languages::assert_languages_fit(player.sees("2500"), "Victory");
            assert_eq!(player.press(&[Enter]).game.screen(), ScreenId::Grounds);
            player
                .press(&[Enter])
                .click("Oaths: 0")
                .click("Oath of Haste");
            languages::assert_languages_fit(player.sees("lore ×1.2"), "Oaths");
            assert_eq!(machine.saved().oaths(), ["haste".into()]);
            assert_eq!(
                player.press(&[Escape]).sees("Oaths: 1").game.screen(),
                ScreenId::Camp(CampTab::Raid)
            );
        }
    }
}

#[test]
fn a_death_card_names_the_killer_and_the_loss_and_leads_with_raid_again() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        raid.raider().body.hp = 1.0;
        raid.raider().haul.gold = 77;
        raid.set_corruption_clock(100.0);
    });
    let mut player = machine.play();
    player.press(&[Enter]);
    while player.game.screen() == ScreenId::Raid && player.raid().seconds() < 10.0 {
        player.wait(0.1);
    }
    // A dash pressed a moment too late must not dismiss the card.
    player
        .press(&[Space])
        .sees("Slain by the corruption")
        .sees("LOST")
        .sees("77 gold");
    player.wait(0.6).press(&[Enter]);
    assert_eq!(
        (player.game.screen(), player.raid().ticks()),
        (ScreenId::Raid, 0)
    );
    assert_eq!(
        (machine.saved().gold(), machine.saved().figures().deaths),
        (0, 1)
    );
}

#[test]
fn the_sandbox_leaves_the_profile_alone_even_when_it_builds() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |_| {});
    let before = fs::read(machine.file("profile.json")).unwrap();
    let mut player = machine.practise(|it| it.is_sandbox = true);
    player.walk_to_the_base().hold(KeyE, 0.1);
    assert_eq!(player.raid().fort().level(SlotId(0)), 1);
    player.press(&[Escape]).click("Leave");
    player.close();
    assert_eq!(fs::read(machine.file("profile.json")).unwrap(), before);
}

#[test]
fn the_debug_tools_work_in_practice_and_not_in_the_campaign() {
    let machine = Machine::new();
    let mut player = machine.practise(|_| {});
    player
        .press(&[F1])
        .click("Freeze")
        .wait(0.5)
        .click("Grant timber")
        .click("Step")
        .wait(0.1);
    assert_eq!(
        (
            player.raid().ticks(),
            player.raid().host().viewer().timber > 0
        ),
        (1, true)
    );

    let mut player = machine.play();
    player.press(&[Enter, Enter, F1, F2, F6]).wait(0.1);
    assert_eq!(
        (player.raid().ticks(), player.raid().host().viewer().timber),
        (6, 0)
    );
    assert!(!player.says("Freeze"));
}

#[test]
fn the_history_replays_a_raid_with_pause_and_fast_forward() {
    let machine = Machine::new();
    let mut player = machine.play();
    // Walk away from the doors: the seed is random, and the shrine at the first door would pause the raid.
    player
        .press(&[Enter, Enter])
        .hold(KeyS, 0.5)
        .hold(Space, 0.5)
        .hold(KeyS, 1.0);
    let ended = player.raid().digest();
    player
        .press(&[Escape])
        .click("Abandon raid")
        .click("Abandon")
        .wait(0.6);
    player
        .click("To camp")
        .click("History")
        .sees("Abandoned")
        .click("Replay");
    assert_eq!(
        player.wait(0.5).press(&[Space]).wait(0.5).raid().ticks(),
        30
    );
    let at_double_speed = player.press(&[Space, ArrowRight]).wait(0.5).raid().ticks();
    assert!((89..=90).contains(&at_double_speed), "{at_double_speed}");
    assert_eq!(
        player
            .wait(1.0)
            .sees("The recording ends here")
            .raid()
            .digest(),
        ended
    );
    player.press(&[Escape]).click("Leave");
    assert_eq!(player.game.screen(), ScreenId::Camp(CampTab::History));
    assert_eq!(
        (machine.saved().history().len(), recordings(&machine).len()),
        (1, 1)
    );
}

#[test]
fn the_bots_raid_is_recorded_and_verifies_without_the_interface() {
    let machine = Machine::new();
    let mut player = machine.practise(|it| it.is_autoplay = true);
    let spawn = player.at();
    player
        .wait(1.0)
        .send(Signal::FocusLost)
        .wait(1.0)
        .press(&[Escape])
        .wait(0.5)
        .press(&[Escape]);
    assert!(player.wait(1.0).at().distance(spawn) > 40.0);
    player.close();
    let recording = Recording::load(&recordings(&machine)[0]).unwrap();
    assert_eq!(recording.ticks(), 180);
    let playback = Playback::new(recording, &Default::default()).unwrap();
    assert_eq!(playback.verify(&machine.project()).unwrap(), None);
}

#[test]
fn the_last_twenty_campaign_recordings_are_kept_whatever_else_is_played_and_a_renamed_one_for_ever()
{
    let machine = Machine::new();
    fs::create_dir_all(machine.file("replays")).unwrap();
    let old = (1..=20).map(|number| format!("raid-{number:06}_1-1_AAA-AAA.replay"));
    for name in old.chain(["a favourite.replay".to_owned()]) {
        fs::write(machine.file("replays").join(name), "").unwrap();
    }
    let mut player = machine.practise(|_| {});
    player.wait(0.1);
    player.close();
    assert_eq!(recordings(&machine).len(), 22);
    about_to_win(&machine, FloorNumber::FIRST);
    machine.play().press(&[Enter]).wait_for(ScreenId::Result);
    let kept = recordings(&machine);
    assert_eq!(kept.len(), 22);
    assert!(kept[0].ends_with("a favourite.replay"));
    assert!(kept[1].ends_with("raid-000002_1-1_AAA-AAA.replay"));
    assert!(kept[20].ends_with("raid-000021_1-1_AAA-AAH.replay"));
}

#[test]
fn practice_can_start_as_a_campaign_arrives_or_in_chosen_pieces() {
    let machine = Machine::new();
    let start = |gear: &str| {
        let outfit: lab::Outfit = gear.parse().unwrap();
        let player = machine.practise(|it| {
            it.floor = "1-3".parse().unwrap();
            it.outfit = Some(Arc::new(move |setup, project, assets| {
                (outfit.apply_to(setup, project, assets)).map_err(|error| error.to_string())
            }));
        });
        (
            player.raid().setup().clone(),
            player.raid().host().viewer().stats.score,
        )
    };
    let ((_, starter), (arrived, power)) = (start("starter"), start("campaign"));
    assert!(power > 1.2 * starter && arrived.session == 3 && arrived.fort.level(SlotId(0)) > 0);
    let (chosen, _) = start("Longbow:EPIC:7");
    assert_eq!(
        chosen.loadout.0,
        [GearItem {
            level: 7,
            ..GearItem::new("longbow".into(), Rarity::Epic)
        }]
    );
    assert!("longbow:shiny".parse::<lab::Outfit>().is_err());
}

#[test]
fn five_seconds_are_300_ticks_at_any_frame_rate_and_a_stall_is_not_caught_up() {
    let machine = Machine::new();
    let mut player = machine.practise(|it| it.is_sandbox = true);
    for rate in [10, 24, 60, 144] {
        let before = player.raid().ticks();
        (0..5 * rate).for_each(|_| player.frame(1.0 / rate as f32).unwrap());
        assert!(
            (player.raid().ticks() - before).abs_diff(300) <= 1,
            "{rate}"
        );
    }
    let before = player.raid().ticks();
    player.frame(30.0).unwrap();
    assert_eq!(player.raid().ticks() - before, 15);
}
