//! The replay viewer: seeking, viewpoints, taking over and saving a moment.

use super::*;
use fyrox::keyboard::KeyCode::*;
use lab::Simulation;
use session::bot::Policy;
use shadow_raiders::{lab::Scenario, testing::shipped, RaidMode};

/// A campaign raid by two bots, opened paused at 10 s.
fn watch(machine: &Machine) -> Player {
    let mut bots = Simulation::new(
        machine.project(),
        Arc::new(shipped().clone()),
        Policy::Brawl,
    );
    bots.allies = 1;
    let file = machine.project().data.with_file_name("raid.replay");
    let run = bots.record(FloorNumber::FIRST, Seed(1)).unwrap();
    run.recording.unwrap().save(&file).unwrap();
    let mut player = machine.launch(Launch::Replay(file, Some(600)));
    player.wait(0.2);
    player
}

#[test]
fn a_replay_steps_both_ways_and_follows_a_drag_of_its_timeline() {
    let machine = Machine::new();
    let mut player = watch(&machine);
    let start = player.raid().digest();
    assert_eq!(player.raid().ticks(), 600);
    assert_eq!(player.press(&[Comma, Comma]).wait(0.1).raid().ticks(), 598);
    assert_eq!(
        player
            .press(&[Period])
            .click("+1")
            .wait(0.1)
            .raid()
            .digest(),
        start
    );
    assert_eq!(
        player.press(&[ArrowLeft, Space]).wait(1.0).raid().ticks(),
        630
    );

    let widest = player
        .buttons()
        .into_iter()
        .map(|it| it.0)
        .max_by_key(|it| (it.max.x - it.min.x) as u32);
    let track = widest.unwrap();
    let along = |share| {
        Vec2::new(
            track.min.x + (track.max.x - track.min.x) * share,
            track.centre().y,
        )
    };
    let late = player
        .send(Signal::PointerDown(Finger::Mouse, along(0.8)))
        .wait(0.1)
        .raid()
        .ticks();
    let early = player
        .send(Signal::PointerMoved(Finger::Mouse, along(0.2)))
        .wait(0.1)
        .raid()
        .ticks();
    assert!(late.abs_diff(4 * early) <= 4, "{late}, {early}");
    player.send(Signal::PointerUp(Finger::Mouse, along(0.2)));
    assert_eq!(
        player
            .send(Signal::PointerMoved(Finger::Mouse, along(0.5)))
            .wait(0.1)
            .raid()
            .ticks(),
        early
    );

    player
        .click_at(along(0.995))
        .press(&[Space])
        .wait_for(ScreenId::Result)
        .wait(0.6);
    assert!(player.click("Timeline").wait(0.1).raid().report().is_none());
}

#[test]
fn a_replay_follows_any_seat_and_describes_a_creature_that_is_clicked() {
    let machine = Machine::new();
    let mut player = watch(&machine);
    player
        .sees("Seat 1")
        .press(&[KeyC, KeyF])
        .wait(0.1)
        .sees("Seat 2");
    let (raid, lens) = (player.raid(), player.game.lens().unwrap());
    let ally = raid.raiders().nth(1).unwrap().body.at;
    let living = raid.enemies().filter(|it| it.body.is_alive());
    let nearest = living
        .min_by_key(|it| it.body.at.distance(ally) as u32)
        .unwrap();
    let (at, name) = (lens.to_screen(nearest.body.at), nearest.def.name.clone());
    assert!(!player.says(&name));
    player.click_at(at).wait(0.1).sees(&name).sees("] ");
}

#[test]
fn taking_over_plays_on_as_practice_and_leaves_the_campaign_alone() {
    let machine = Machine::new();
    let mut player = watch(&machine);
    let (digest, at) = (player.raid().digest(), player.at());
    player.press(&[KeyT]).wait(0.1).sees("Get ready");
    assert_eq!(
        (player.raid().digest(), player.raid().setup().mode),
        (digest, RaidMode::Practice)
    );
    assert!(player.wait(3.0).hold(KeyS, 0.3).at().distance(at) > 1.0);
    player.close();
    assert!(machine.saved().suspended().is_none());
}

#[test]
fn one_key_saves_the_moment_as_a_scenario_that_passes() {
    let machine = Machine::new();
    let mut player = watch(&machine);
    player
        .press(&[KeyX])
        .wait(0.1)
        .sees("This moment is now a test");
    let file = machine.file("scenarios").join("1-1_AAA-AAB_tick-600.toml");
    let scenario = Scenario::load(&file, Arc::new(shipped().clone())).unwrap();
    assert_eq!(scenario.run(&machine.project()).unwrap().failures, []);
}
