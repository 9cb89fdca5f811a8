//! Boon offers and the ability button, tested through the UI.

use super::*;
use session::replay::{Playback, Recording};
use KeyCode::{Enter, Escape, KeyR, F8};

pub(super) fn walk_to_the_first_shrine(player: &mut Player) {
    let shrine = player.raid().shrines().next().unwrap().at;
    while player.game.screen() != ScreenId::Offer(Seat::Host) {
        assert!(player.raid().seconds() < 20.0, "no offer came");
        let tilt = (shrine - player.at()).normalize();
        player.send(Signal::PadStick(tilt)).wait(0.1);
    }
    player.send(Signal::PadStick(Vec2::ZERO));
}

#[test]
fn an_offer_stops_the_raid_and_its_boon_lasts_into_the_history_and_the_recording() {
    let machine = Machine::new();
    let mut player = machine.play();
    walk_to_the_first_shrine(player.click("Play").click("Raid 1-1").wait(0.5));
    let ticks = player.raid().ticks();
    let card = player.raid().host().viewer().offer()[1].clone();
    let name = player.raid().assets().boons[&card].name.clone();
    assert_eq!(player.wait(3.0).sees(&name).raid().ticks(), ticks);
    player
        .press(&[Escape])
        .click("Resume")
        .wait(1.0)
        .sees("Choose a boon");
    player.press(&[Enter]).wait(1.0).press(&[KeyR]).wait(1.0);
    player
        .press(&[Escape])
        .click("Boons")
        .sees(&name)
        .sees("Lure")
        .press(&[Escape]);
    player.click("Abandon raid").click("Abandon").wait(0.6);

    let saved = machine.saved();
    let entry = &saved.history()[0];
    assert_eq!(entry.boons, [card]);
    let recording = Recording::load(
        &machine
            .file("replays")
            .join(entry.recording.as_ref().unwrap()),
    )
    .unwrap();
    let assets = Arc::new(machine.project().load_assets().unwrap());
    let playback = Playback::new(recording, &assets).unwrap();
    assert!(playback.verify(&machine.project()).unwrap().is_none());
}

#[test]
fn the_ability_is_aimed_while_held_and_used_on_letting_go_by_key_pad_or_finger() {
    let machine = Machine::new();
    let finger = Finger::Touch(1);
    for grip in 0..3 {
        let mut player = machine.practise(|_| {});
        let button = player.wait(0.5).area_of("R").centre();
        let (down, up) = [
            (Signal::KeyDown(KeyR, None), Signal::KeyUp(KeyR)),
            (
                Signal::PadDown(PadButton::RightBumper),
                Signal::PadUp(PadButton::RightBumper),
            ),
            (
                Signal::PointerDown(finger, button),
                Signal::PointerUp(finger, button),
            ),
        ][grip];
        let mut is_spent_after = |signal| {
            player
                .send(signal)
                .wait(0.3)
                .raid()
                .host()
                .viewer()
                .ability_cooldown()
                > 0.0
        };
        assert!(!is_spent_after(down) && is_spent_after(up), "{down:?}");
    }
}

#[test]
fn the_debug_key_grants_any_boon_in_practice_and_none_in_a_campaign() {
    let machine = Machine::new();
    let mut player = machine.practise(|it| it.boons = vec!["Pierce".into()]);
    player.wait(0.5).press(&[F8]).click("Hush").wait(0.5);
    assert_eq!(
        player.raid().host().viewer().boons(),
        ["pierce".into(), "hush".into()]
    );
    player.close();
    let mut player = machine.play();
    assert!(!player
        .click("Play")
        .click("Raid 1-1")
        .wait(0.5)
        .press(&[F8])
        .says("Grant a boon"));
}
