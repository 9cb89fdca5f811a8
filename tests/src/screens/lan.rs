//! Two games on loopback, connected by a simulated network whose clock advances with their frames.

use super::*;
use rand::{Rng, SeedableRng};
use session::lan::Ticket;
use shadow_raiders::{Phase, Seat};
use std::net::UdpSocket;
use std::time::Duration;
use test_support::{Conditions, Wire};
use KeyCode::{ControlLeft, Enter, Escape, KeyD, KeyF, KeyV, KeyX};

const FRAME: f32 = 1.0 / 60.0;
const STEADY: Conditions = Conditions {
    delay_ms: 50,
    jitter_ms: 0,
    loss: 0.0,
    damage: 0.0,
};

/// Lets two games that are connected directly talk, for longer than a toast shows.
pub(super) fn exchange(host: &mut Player, guest: &mut Player) {
    for _ in 0..24 {
        host.wait(0.2);
        guest.wait(0.2);
    }
}

struct Pair {
    host: Player,
    guest: Player,
    wire: Wire,
    machines: [Machine; 2],
}

impl Pair {
    fn new(conditions: Conditions, prepare: impl FnOnce(&[Machine; 2])) -> Self {
        let machines = [Machine::new(), Machine::new()];
        prepare(&machines);
        let host = machines[0].launch(Launch::Host("127.0.0.1:0".parse().unwrap(), None));
        let invitation = host.game.invitation().unwrap();
        let wire = Wire::to(invitation.host.addresses[0], conditions, 1);
        let guest = machines[1].launch(Launch::Join(Ticket::Invitation(
            invitation.through(wire.address()),
        )));
        Self {
            host,
            guest,
            wire,
            machines,
        }
    }

    fn raiding(conditions: Conditions) -> Self {
        let mut pair = Self::new(conditions, |machines| {
            machines.iter().for_each(Machine::shorten_hold_out)
        });
        pair.until(|it| it.guest.says("You are a guest"));
        pair.host.click("Raid").click("Raid 1-1");
        pair.until(|it| {
            it.guest
                .game
                .raid(&it.guest.engine.scenes)
                .is_some_and(|it| it.ticks() > 30)
        });
        pair
    }

    fn frame(&mut self) {
        self.host.wait(FRAME);
        self.guest.wait(FRAME);
        self.wire.advance(Duration::from_secs_f32(FRAME));
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME) as u32).for_each(|_| self.frame());
    }

    /// Returns how many seconds it took.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> f32 {
        let frames = (0..1500).find(|_| {
            is_done(self) || {
                self.frame();
                false
            }
        });
        frames.unwrap_or_else(|| {
            panic!(
                "the host sees {:?}, the guest {:?}",
                self.host.words(),
                self.guest.words()
            )
        }) as f32
            * FRAME
    }

    /// Makes the same change on both machines, at the same tick.
    fn edit_raider(&mut self, seat: Seat, change: impl Fn(&mut shadow_raiders::Raider)) {
        // The host stands still below, and could then not repeat a lost turn.
        let loss = std::mem::take(&mut self.wire.conditions.loss);
        self.wait(if loss > 0.0 { 1.0 } else { 0.0 });
        while self.guest.raid().ticks() < self.host.raid().ticks() {
            self.host.wait(0.0);
            self.guest.wait(FRAME);
            self.wire.advance(Duration::from_secs_f32(FRAME));
        }
        self.wire.conditions.loss = loss;
        self.host.edit_raider(seat, &change);
        self.guest.edit_raider(seat, &change);
    }

    /// Puts both raiders on the pad with 1000 and 2000 gold, and waits until the spikes can be planted.
    fn reach_the_end(&mut self) {
        let pad = self.host.raid().warren().chamber.unwrap().pad;
        self.edit_raider(Seat::Host, |it| (it.body.at, it.haul.gold) = (pad, 1000));
        self.edit_raider(Seat::Second, |it| (it.body.at, it.haul.gold) = (pad, 2000));
        self.until(|it| {
            it.guest.raid().phase() == Phase::Finale || it.guest.raid().report().is_some()
        });
    }

    /// Ends the guest's game with no goodbye and no save, and starts it again.
    fn kill_the_guest(&mut self) {
        let spare = Machine::new();
        drop(std::mem::replace(&mut self.guest, spare.play()));
        self.wire.lose_all();
        self.guest = self.machines[1].play();
    }

    fn is_guest_in_step(&self) -> bool {
        let raid = self.guest.game.raid(&self.guest.engine.scenes);
        raid.is_some_and(|it| {
            it.setup().is_suspended() && it.ticks() > it.setup().saved_ticks() + 100
        })
    }

    /// The guest's thousands of gold, and the lines of its history, as saved.
    fn guests_save(&self) -> (u32, usize) {
        let saved = self.machines[1].saved();
        (saved.gold() / 1000, saved.history().len())
    }

    fn recordings(&self, machine: usize) -> usize {
        fs::read_dir(self.machines[machine].file("replays")).map_or(0, Iterator::count)
    }
}

#[test]
fn through_a_bad_network_each_banks_their_own_haul_and_only_the_host_climbs() {
    let mut pair = Pair::raiding(Conditions::BAD);
    pair.reach_the_end();
    pair.guest.press(&[KeyF]);
    pair.until(|it| it.host.says("Extracted") && it.guest.says("Extracted"));
    assert_eq!(pair.host.raid().digest(), pair.guest.raid().digest());
    let saved = pair.machines.each_ref().map(Machine::saved);
    assert_eq!(
        saved
            .each_ref()
            .map(|it| (it.gold() / 1000, it.floors_cleared(), it.history().len())),
        [(1, 1, 1), (2, 0, 1)]
    );

    pair.wait(0.6);
    pair.host.click("Continue").wait(0.0);
    while !pair.host.says("Raid 1-2") {
        pair.host.press(&[Escape]);
    }
    pair.host.click("Raid 1-2");
    pair.until(|it| it.guest.raid().warren().floor.floor == 2 && it.guest.raid().ticks() > 60);
}

#[test]
fn a_guests_own_step_shows_within_50_ms_at_a_round_trip_of_100() {
    let mut pair = Pair::raiding(STEADY);
    pair.wait(1.5);
    let centre = |it: &Pair| {
        it.guest
            .game
            .lens()
            .unwrap()
            .to_world(Vec2::new(640.0, 360.0))
    };
    let (drawn, settled) = (centre(&pair), pair.guest.raider(Seat::Second).body.at);
    pair.guest.send(Signal::KeyDown(KeyD, None));
    let shown = pair.until(|it| centre(it).x > drawn.x + 0.5);
    let played = shown + pair.until(|it| it.guest.raider(Seat::Second).body.at != settled);
    assert!(shown <= 0.05 && played >= 0.1, "{shown}, {played}");
}

#[test]
fn a_guest_chooses_a_boon_once_while_the_raid_goes_on() {
    let mut pair = Pair::raiding(Conditions::BAD);
    let shrine = pair.host.raid().shrines().next().unwrap().at;
    pair.edit_raider(Seat::Second, |it| it.body.at = shrine);
    pair.until(|it| it.guest.game.screen() == ScreenId::Offer(Seat::Second));
    let ticks = pair.guest.raid().ticks();
    pair.wait(1.0);
    assert!(pair.guest.raid().ticks() > ticks + 30 && pair.host.game.screen() == ScreenId::Raid);
    pair.guest.press(&[Enter]);
    pair.until(|it| {
        assert_eq!(it.guest.game.screen(), ScreenId::Raid);
        it.guest.raider(Seat::Second).boons().len() == 1
    });
}

#[test]
fn other_assets_are_refused_by_name() {
    let mut pair = Pair::new(STEADY, |[_, guest]| guest.tune("party.revive_time", "1.0"));
    pair.until(|it| {
        it.guest
            .says("The host has other assets than you: game.config.")
    });
    assert!(!pair.host.says("Remove"));
}

#[test]
fn when_the_wire_is_cut_a_bot_keeps_the_seat_and_the_guest_comes_back_by_itself() {
    let mut pair = Pair::raiding(STEADY);
    let left_at = pair.host.raider(Seat::Second).body.at;
    pair.wire.conditions.loss = 1.0;
    assert!(pair.until(|it| it.host.says("Bot 2") && it.guest.says("Reconnecting")) < 6.5);
    pair.until(|it| it.host.raider(Seat::Second).body.at.distance(left_at) > 40.0);
    pair.wire.conditions.loss = 0.0;
    pair.until(Pair::is_guest_in_step);
    assert!(pair.host.says("Player 2"));
}

#[test]
fn a_killed_guest_rejoins_with_one_press_and_banks_what_it_had_before() {
    let mut pair = Pair::raiding(STEADY);
    pair.edit_raider(Seat::Second, |it| it.haul.blueprints = 700);
    pair.kill_the_guest();
    pair.guest.sees("You dropped out of a raid").click("Rejoin");
    pair.until(Pair::is_guest_in_step);
    pair.reach_the_end();
    pair.guest.press(&[KeyF]);
    pair.until(|it| it.guest.says("Extracted"));
    pair.wait(1.0);
    assert_eq!(
        (
            pair.guests_save(),
            pair.machines[1].saved().blueprints() / 100
        ),
        ((2, 1), 7)
    );
}

#[test]
fn a_guest_who_is_away_at_the_end_banks_on_rejoining_and_only_once() {
    let mut pair = Pair::raiding(STEADY);
    pair.reach_the_end();
    pair.kill_the_guest();
    pair.host.press(&[KeyF]);
    pair.until(|it| it.host.says("Extracted"));
    assert_eq!(pair.guests_save(), (0, 0));
    pair.guest.click("Rejoin");
    pair.until(|it| it.guest.says("Extracted"));
    // Its confirmation is lost with it, so the host sends the result again.
    pair.kill_the_guest();
    pair.guest.click("Play").click("Party").click("Rejoin");
    pair.until(|it| it.guest.says("You are a guest"));
    assert_eq!(pair.guests_save(), (2, 1));
}

#[test]
fn a_guest_banks_though_the_host_vanishes_as_they_extract() {
    let mut pair = Pair::raiding(STEADY);
    pair.reach_the_end();
    pair.host.press(&[KeyF]);
    pair.until(|it| matches!(it.guest.raid().phase(), Phase::Spikes { .. }));
    pair.wire.conditions.loss = 1.0;
    pair.until(|it| it.host.says("Extracted"));
    assert_eq!(pair.guest.raid().report(), None);
    pair.until(|it| it.guest.says("Extracted"));
    assert_eq!(pair.guests_save(), (2, 1));
    pair.wire.conditions.loss = 0.0;
    pair.wait(8.0);
    assert_eq!(pair.guests_save(), (2, 1));
}

#[test]
fn a_guest_whose_host_vanishes_in_mid_raid_banks_nothing_and_is_told() {
    let mut pair = Pair::raiding(STEADY);
    pair.wire.conditions.loss = 1.0;
    pair.until(|it| it.guest.says("The host has gone silent"));
    assert_eq!(pair.guests_save(), (0, 0));
}

#[test]
fn a_guest_can_leave_its_seat_to_the_bot_and_return_until_the_host_removes_it() {
    let mut pair = Pair::raiding(STEADY);
    pair.guest.press(&[Escape]).click("Leave it to a bot");
    pair.until(|it| it.host.says("Bot 2") && it.guest.says("Return to the raid"));
    pair.guest.click("Return to the raid");
    pair.until(Pair::is_guest_in_step);
    pair.host.press(&[Escape]).click("Guests").click("Remove");
    pair.until(|it| it.guest.says("The host has removed you"));
    assert_eq!(pair.machines[1].saved().visits.latest_pass(), None);
}

#[test]
fn a_drift_is_noticed_within_a_second_and_mended_and_both_keep_a_recording() {
    let mut pair = Pair::raiding(STEADY);
    // Gold is in no pulse, so only the slower check can tell.
    pair.guest.edit_raider(Seat::Host, |it| it.haul.gold += 1);
    assert!(
        pair.until(
            |it| it.guest.says("drifted from the host's") && it.host.says("drifted from yours")
        ) <= 1.0
    );
    pair.until(Pair::is_guest_in_step);
    pair.host.press(&[Escape]).click("Save & Exit");
    assert_eq!([0, 1].map(|it| pair.recordings(it)), [1, 1]);
}

#[test]
fn junk_at_the_hosts_port_changes_nothing() {
    let mut pair = Pair::raiding(STEADY);
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let ticks = pair.guest.raid().ticks();
    for length in (0..120).map(|it| it * it) {
        let junk = Vec::from_iter((0..length).map(|_| dice.gen::<u8>()));
        stranger
            .send_to(
                &junk,
                pair.host.game.invitation().unwrap().host.addresses[0],
            )
            .unwrap();
        pair.frame();
    }
    assert!(pair.guest.raid().ticks() > ticks + 110 && pair.host.says("Player 2"));
}

#[test]
fn nothing_listens_until_the_player_hosts_and_an_invitation_is_copied_and_pasted() {
    let machines = [Machine::new(), Machine::new()];
    let mut host = machines[0].launch(Launch::Host("127.0.0.1:0".parse().unwrap(), None));
    let mut guest = machines[1].play();
    guest.click("Play").click("Party").click("Name:");
    for letter in "[b]Wren".chars() {
        guest.send(Signal::KeyDown(KeyX, Some(letter)));
    }
    assert_eq!(guest.click("Done").game.invitation(), None);
    *guest.game.clipboard_mut().unwrap() = "127.0.0.1:27613".into();
    guest
        .click("Paste an invitation")
        .sees("An address alone is not enough");

    let copied = host
        .sees("Invitation: ")
        .click("Copy")
        .game
        .clipboard_mut()
        .unwrap();
    guest.game.clipboard_mut().unwrap().clone_from(copied);
    guest.send(Signal::KeyDown(ControlLeft, None));
    exchange(&mut host, guest.press(&[KeyV]));
    host.sees("[b]Wren").click("Stop hosting");
    guest.wait(0.3).sees("The host has gone");
    guest.close();
    let mut again = machines[1].play();
    assert!(!again
        .click("Play")
        .click("Party")
        .sees("Name: [b]Wren")
        .says("Rejoin"));
}
