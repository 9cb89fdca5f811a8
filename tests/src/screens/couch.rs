//! Local co-op: several players at one screen.

use super::*;
use session::input::PadId;
use session::replay::{Playback, Recording};
use shadow_raiders::{Phase, Raider, Seat};
use KeyCode::*;

const PAD: PadId = PadId(7);

impl Player {
    pub fn raider(&self, seat: Seat) -> &Raider {
        self.raid().seen_by(seat).unwrap().viewer()
    }

    /// Changes a raider's script directly, bypassing the rules.
    pub fn edit_raider(&mut self, seat: Seat, change: impl FnOnce(&mut Raider)) -> &mut Self {
        let nodes = self
            .engine
            .scenes
            .iter_mut()
            .flat_map(|it| it.graph.linear_iter_mut());
        change(
            nodes
                .filter_map(|it| it.try_get_script_mut::<Raider>())
                .find(|it| it.seat == seat)
                .unwrap(),
        );
        self
    }

    fn on_pad(&mut self, signal: Signal) -> &mut Self {
        self.signal(PAD, signal);
        self
    }

    fn push_on_pad(&mut self, button: PadButton) -> &mut Self {
        self.on_pad(Signal::PadDown(button))
            .on_pad(Signal::PadUp(button))
            .wait(0.0)
    }

    fn places<const N: usize>(&self) -> [Vec2; N] {
        std::array::from_fn(|seat| self.raider(Seat::ALL[seat]).body.at)
    }
}

/// Starts the first floor with three players: one on each half of the keyboard, and one on a gamepad.
fn start_with_three(machine: &Machine) -> Player {
    let mut player = machine.play();
    player
        .click("Play")
        .press(&[ShiftRight])
        .sees("Player 2 has joined");
    player
        .push_on_pad(PadButton::Start)
        .sees("Player 3 has joined")
        .click("Short Bow");
    player.click("Raid").click("Raid 1-1").wait(0.2);
    player
}

#[test]
fn one_press_joins_and_each_device_then_steers_its_own_raider() {
    let machine = Machine::new();
    let mut player = start_with_three(&machine);
    let moved = |player: &mut Player, act: fn(&mut Player) -> &mut Player| {
        let (before, after) = (player.places::<3>(), act(player).places::<3>());
        [0, 1, 2].map(|seat| before[seat] != after[seat])
    };
    assert_eq!(
        moved(&mut player, |it| it.hold(KeyA, 0.2)),
        [true, false, false]
    );
    assert_eq!(
        moved(&mut player, |it| it.hold(ArrowRight, 0.2)),
        [false, true, false]
    );
    assert_eq!(
        moved(&mut player, |it| it
            .on_pad(Signal::PadStick(Vec2::X))
            .wait(0.2)),
        [false, false, true]
    );
    assert_eq!(
        player.raider(Seat::Second).weapon,
        player.raider(Seat::Host).weapon
    );
    assert_ne!(
        player.raider(Seat::Third).weapon,
        player.raider(Seat::Host).weapon
    );
}

#[test]
fn the_first_players_own_pad_does_not_join_twice() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.push(&[PadButton::South, PadButton::Start]);
    assert!(!player.says("has joined"));
    player
        .push_on_pad(PadButton::Start)
        .sees("Player 2 has joined");
}

#[test]
fn the_camera_holds_everyone_however_far_they_part() {
    let machine = Machine::new();
    let mut player = start_with_three(&machine);
    let pad = player.raid().warren().chamber.unwrap().pad;
    player
        .edit_raider(Seat::Second, |it| it.body.at = pad)
        .wait(0.2);
    for at in player
        .places::<3>()
        .map(|it| player.game.lens().unwrap().to_screen(it))
    {
        assert_eq!(at, at.clamp(Vec2::splat(10.0), Vec2::new(1270.0, 710.0)));
    }
}

#[test]
fn an_offer_is_taken_only_by_whoever_it_is_for() {
    let machine = Machine::new();
    let mut player = start_with_three(&machine);
    let shrine = player.raid().shrines().next().unwrap().at;
    player
        .edit_raider(Seat::Third, |it| it.body.at = shrine)
        .wait_for(ScreenId::Offer(Seat::Third));
    player
        .press(&[Space, Enter])
        .sees("Player 3, choose a boon");
    player.push_on_pad(PadButton::South).wait(0.2);
    assert_eq!(
        Seat::ALL.map(|seat| player
            .raid()
            .seen_by(seat)
            .map(|it| it.viewer().boons().len())),
        [Some(0), Some(0), Some(1), None]
    );
}

#[test]
fn a_lost_pad_pauses_and_a_bot_stands_in_until_it_is_back() {
    let machine = Machine::new();
    let mut player = start_with_three(&machine);
    player
        .on_pad(Signal::PadUnplugged)
        .wait(0.0)
        .sees("Paused")
        .sees("Player 3 has lost their pad");
    let [.., before] = player.places::<3>();
    let [.., after] = player.click("Resume").wait(1.0).sees("Bot 3").places::<3>();
    assert_ne!(before, after);
    let [.., taken] = player
        .push_on_pad(PadButton::Start)
        .sees("Player 3 has joined")
        .wait(0.5)
        .places::<3>();
    assert_eq!(player.wait(0.5).places::<3>()[2], taken);
}

#[test]
fn a_party_is_saved_and_continued_and_recorded_whole() {
    let machine = Machine::new();
    let mut player = start_with_three(&machine);
    player
        .hold(ArrowRight, 0.3)
        .hold(KeyA, 0.3)
        .press(&[Escape]);
    let digest = player.raid().digest();
    player.click("Save & Exit");
    player.close();

    let mut player = machine.play();
    assert_eq!(
        player
            .click("Continue")
            .sees("Bot 2")
            .sees("Bot 3")
            .raid()
            .digest(),
        digest
    );
    player
        .press(&[ShiftRight])
        .sees("Player 2")
        .wait(3.5)
        .hold(ArrowLeft, 0.3);
    player
        .press(&[Escape])
        .click("Abandon raid")
        .click("Abandon")
        .wait(0.6);
    let file = machine
        .file("replays")
        .join(machine.saved().history()[0].recording.as_ref().unwrap());
    let assets = Arc::new(machine.project().load_assets().unwrap());
    let playback = Playback::new(Recording::load(&file).unwrap(), &assets).unwrap();
    assert_eq!(playback.setup().allies.len(), 2);
    assert_eq!(playback.verify(&machine.project()).unwrap(), None);
}

#[test]
fn what_friends_at_one_screen_carry_out_goes_into_the_one_campaign() {
    let machine = Machine::new();
    machine.shorten_hold_out();
    let mut player = start_with_three(&machine);
    let pad = player.raid().warren().chamber.unwrap().pad;
    for (seat, gold) in Seat::ALL.into_iter().zip([1000, 2000, 4000]) {
        player.edit_raider(seat, |it| (it.body.at, it.haul.gold) = (pad, gold));
    }
    while player.raid().phase() != Phase::Finale && player.raid().report().is_none() {
        assert!(player.wait(0.1).raid().seconds() < 30.0);
    }
    player
        .press(&[Semicolon])
        .wait_for(ScreenId::Result)
        .sees("Extracted");
    assert_eq!(machine.saved().gold() / 1000, 7);
}
