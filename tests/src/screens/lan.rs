//! Two games on loopback, connected by a simulated network whose clock advances with their frames.

use super::*;
use rand::{Rng, SeedableRng};
use shadow_raiders::{Phase, Seat};
use std::net::UdpSocket;
use std::time::Duration;
use test_support::{Conditions, Wire};
use KeyCode::{Enter, Escape, KeyD, KeyF, KeyX};

const FRAME: f32 = 1.0 / 60.0;
const STEADY: Conditions = Conditions {
    delay_ms: 50,
    jitter_ms: 0,
    loss: 0.0,
};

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
        let wire = Wire::to(host.game.hosting_at().unwrap(), conditions, 1);
        let guest = machines[1].launch(Launch::Join(wire.address()));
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
        let frames = (0..1200).find(|_| {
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
        while self.guest.raid().ticks() < self.host.raid().ticks() {
            self.host.wait(0.0);
            self.guest.wait(FRAME);
            self.wire.advance(Duration::from_secs_f32(FRAME));
        }
        self.host.edit_raider(seat, &change);
        self.guest.edit_raider(seat, &change);
    }

    fn recordings(&self, machine: usize) -> usize {
        fs::read_dir(self.machines[machine].file("replays")).map_or(0, Iterator::count)
    }
}

#[test]
fn through_foul_weather_each_banks_their_own_haul_and_only_the_host_climbs() {
    let mut pair = Pair::raiding(Conditions::BAD);
    let pad = pair.host.raid().warren().chamber.unwrap().pad;
    pair.edit_raider(Seat::Host, |it| (it.body.at, it.haul.gold) = (pad, 1000));
    pair.edit_raider(Seat::Second, |it| (it.body.at, it.haul.gold) = (pad, 2000));
    pair.until(|it| it.guest.raid().phase() == Phase::Finale || it.guest.raid().report().is_some());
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
fn other_assets_are_refused_at_the_door_by_name() {
    let mut pair = Pair::new(STEADY, |[_, guest]| guest.tune("party.revive_time", "1.0"));
    pair.until(|it| {
        it.guest
            .says("The host has other assets than you: game.config.")
    });
    assert!(!pair.host.says("On the network"));
}

#[test]
fn when_the_wire_is_cut_a_bot_takes_the_guests_seat_and_the_guest_keeps_its_profile() {
    let mut pair = Pair::raiding(STEADY);
    let before = pair.machines[1].saved();
    let left_at = pair.host.raider(Seat::Second).body.at;
    pair.wire.conditions.loss = 1.0;
    assert!(pair.until(|it| it.host.says("Bot 2") && it.guest.says("The host has gone")) < 6.0);
    pair.until(|it| it.host.raider(Seat::Second).body.at.distance(left_at) > 40.0);
    assert_eq!(pair.guest.game.profile(), &before);
    assert_eq!(pair.machines[1].saved(), before);
}

#[test]
fn a_drift_is_noticed_within_a_second_and_both_keep_a_recording() {
    let mut pair = Pair::raiding(STEADY);
    // The per-tick checksum (`pulse`) leaves out gold, so only the less frequent digest catches this.
    pair.guest.edit_raider(Seat::Host, |it| it.haul.gold += 1);
    assert!(
        pair.until(
            |it| it.guest.says("drifted from the host's") && it.host.says("drifted from yours")
        ) <= 1.0
    );
    pair.host
        .sees("Bot 2")
        .press(&[Escape])
        .click("Save & Exit");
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
            .send_to(&junk, pair.host.game.hosting_at().unwrap())
            .unwrap();
        pair.frame();
    }
    assert!(pair.guest.raid().ticks() > ticks + 110 && pair.host.says("Player 2"));
}

#[test]
fn nothing_listens_until_the_player_hosts_and_an_address_can_be_typed() {
    let machines = [Machine::new(), Machine::new()];
    let mut host = machines[0].launch(Launch::Host("127.0.0.1:0".parse().unwrap(), None));
    let mut guest = machines[1].play();
    let type_in = |player: &mut Player, text: &str| {
        for letter in text.chars() {
            player.send(Signal::KeyDown(KeyX, Some(letter)));
        }
    };
    type_in(guest.click("Play").click("Party").click("Name:"), "[b]Wren");
    assert_eq!(guest.click("Done").game.hosting_at(), None);
    type_in(
        guest.click("Join by address"),
        &host.game.hosting_at().unwrap().to_string(),
    );
    guest.click("Join");
    for _ in 0..20 {
        host.wait(0.1);
        guest.wait(0.1);
    }
    host.sees("[b]Wren").click("Stop hosting");
    guest.wait(0.3).sees("The host has gone");
    guest.close();
    machines[1]
        .play()
        .click("Play")
        .click("Party")
        .sees("Name: [b]Wren");
}
