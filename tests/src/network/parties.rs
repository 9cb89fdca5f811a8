//! Whole raids through bad wires. Each guest banks into a profile on disk, from which it is restarted.

use assets::Assets;
use base::{chance::Seed, FloorNumber};
use lab::{BotGuest, BotHost, Simulation, Step};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use session::bot::Policy;
use session::profile::{GuestResult, Store};
use shadow_raiders::testing::{floor, project, shipped};
use shadow_raiders::Outcome;
use std::{
    cell::Cell,
    sync::Arc,
    time::{Duration, Instant},
};
use tempfile::TempDir;
use test_support::{Conditions, Wire};

/// Two ticks pass in a step, as in a game that draws 30 frames a second.
const STEP: Duration = Duration::from_micros(33_334);

struct Machine<'a> {
    /// `None` while its program is not running.
    guest: Option<BotGuest<'a>>,
    results: Vec<GuestResult>,
    wire: Wire,
    profile: TempDir,
}

impl<'a> Machine<'a> {
    fn start(&mut self, simulation: &'a Simulation, host: &BotHost) {
        let (store, loaded) = Store::open(self.profile.path(), &simulation.assets).unwrap();
        let invitation = host.host.invitation().through(self.wire.address());
        let guest = BotGuest::join(
            simulation,
            invitation,
            Some((store, loaded.profile)),
            self.profile.path(),
        );
        self.guest = Some(guest.unwrap());
    }

    fn stop(&mut self) {
        self.results.append(&mut self.guest.take().unwrap().results);
    }
}

/// A raid that stands still for this long fails its test, which would otherwise never end.
const PATIENCE: Duration = Duration::from_secs(90);

/// The first guest is killed on reaching this tick, and restarted after this long.
type Kill = (u32, Duration);

/// How a raid went for the guest who was killed.
#[derive(Debug, PartialEq)]
struct Tally {
    is_won: bool,
    was_killed: bool,
    has_rejoined: bool,
}

/// Plays one raid, and checks that every guest ends with the host's digest and has banked its haul once.
fn raid(
    assets: &Arc<Assets>,
    on: FloorNumber,
    seed: u64,
    guests: u32,
    conditions: Conditions,
    kill: Option<Kill>,
) -> Tally {
    let mut simulation = Simulation::new(project(), assets.clone(), Policy::Sneak);
    (simulation.seed, simulation.runs, simulation.allies) = (Seed(seed), 1, guests);
    let folder = TempDir::new().unwrap();
    let mut host =
        BotHost::open(&simulation, on, ([127, 0, 0, 1], 0).into(), folder.path()).unwrap();
    let mut machines = Vec::from_iter((0..u64::from(guests)).map(|index| Machine {
        guest: None,
        results: Vec::new(),
        wire: Wire::to(
            host.host.invitation().host.addresses[0],
            conditions,
            seed * 4 + index,
        ),
        profile: TempDir::new().unwrap(),
    }));
    machines
        .iter_mut()
        .for_each(|it| it.start(&simulation, &host));

    let (mut to_kill, mut restart_in, has_rejoined) = (kill, None, Cell::new(false));
    let note = |it: String| has_rejoined.set(has_rejoined.get() || it.starts_with("Rejoined"));
    let mut progress = (Default::default(), Instant::now());
    while host
        .step(STEP, 2, |it| assert!(!it.contains("drifted"), "{it}"))
        .unwrap()
        != Step::Finished
    {
        let ticks = Vec::from_iter(
            machines
                .iter()
                .map(|it| it.guest.as_ref().map(BotGuest::ticks)),
        );
        let now = (ticks, host.host.guests());
        if now != progress.0 {
            progress = (now, Instant::now());
        }
        assert!(
            progress.1.elapsed() < PATIENCE,
            "seed {seed} stands still at {:?}",
            progress.0
        );
        for machine in &mut machines {
            let step = machine
                .guest
                .as_mut()
                .map(|it| it.step(STEP, note).unwrap());
            if step == Some(Step::Finished) {
                machine.stop();
            }
            machine.wire.advance(STEP);
        }
        let victim = &mut machines[0];
        let ticks = victim.guest.as_ref().and_then(BotGuest::ticks);
        if let Some((_, pause)) = to_kill.take_if(|it| ticks >= Some(it.0)) {
            victim.stop();
            victim.wire.lose_all();
            restart_in = Some(pause);
        }
        restart_in = restart_in.map(|it: Duration| it.saturating_sub(STEP));
        if restart_in.take_if(|it| it.is_zero()).is_some() {
            victim.start(&simulation, &host);
        }
    }

    let mut is_won = false;
    for machine in &mut machines {
        if machine.guest.is_some() {
            machine.stop();
        }
        let [result] = &machine.results[..] else {
            panic!("seed {seed}: {} results", machine.results.len())
        };
        assert_eq!(result.digest, host.runs[0].digest, "seed {seed}");
        let saved = Store::peek(machine.profile.path(), assets).unwrap().profile;
        is_won = matches!(result.report.outcome, Outcome::Extracted(_));
        let gold = result.report.haul.gold * u32::from(is_won);
        assert_eq!(
            (saved.gold(), saved.history().len()),
            (gold, 1),
            "seed {seed}"
        );
    }
    Tally {
        is_won,
        was_killed: kill.is_some() && to_kill.is_none(),
        has_rejoined: has_rejoined.get(),
    }
}

/// Assets on which the corruption ends a raid in about a quarter of a minute.
fn brief() -> Arc<Assets> {
    let mut assets = shipped().clone();
    (assets.config.map.round_time, assets.config.player.base_hp) = (10.0, 20.0);
    // One boon makes a raider immune to the corruption.
    assets.config.boons.cards = 0;
    assets.into()
}

#[test]
fn packets_that_are_flipped_cut_repeated_and_reordered_change_nothing() {
    let conditions = Conditions {
        damage: 0.03,
        ..Conditions::BAD
    };
    std::thread::scope(|scope| {
        for seed in 1..=3 {
            scope.spawn(move || raid(&brief(), floor("3-4"), seed, seed as u32, conditions, None));
        }
    });
}

#[test]
fn a_killed_guest_comes_back_in_mid_raid_and_banks_the_whole_haul() {
    let (assets, kill) = (shipped().clone().into(), (600, Duration::from_secs(7)));
    let conditions = Conditions {
        delay_ms: 100,
        ..Default::default()
    };
    let tally = raid(&assets, floor("1-1"), 1, 1, conditions, Some(kill));
    assert!(
        tally.is_won && tally.was_killed && tally.has_rejoined,
        "{tally:?}"
    );
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_raids_with_a_guest_killed_in_each() {
    // They run in real time.
    const AT_ONCE: usize = 34;
    let assets = Arc::new(shipped().clone());
    let floors = Vec::from_iter(assets.ladder().map(|it| it.number));
    let play = |seed: u64| {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let kill = (
            dice.gen_range(1..600),
            Duration::from_millis(dice.gen_range(0..9000)),
        );
        let on = floors[seed as usize % floors.len()];
        let tally = raid(
            &assets,
            on,
            seed,
            1 + (seed / 2 % 3) as u32,
            Conditions::BAD,
            Some(kill),
        );
        println!(
            "seed {seed}, floor {on}: {tally:?}; {:?} MB",
            test_support::megabytes("VmRSS:").map(|it| it as u64)
        );
        assert!(tally.was_killed);
        tally
    };
    let tallies = std::thread::scope(|scope| {
        let part = |first: u64| {
            scope.spawn(move || Vec::from_iter((first..100).step_by(AT_ONCE).map(play)))
        };
        let parts = Vec::from_iter((0..AT_ONCE as u64).map(part));
        Vec::from_iter(parts.into_iter().flat_map(|it| it.join().unwrap()))
    });
    let count = |is_so: fn(&Tally) -> bool| tallies.iter().filter(|it| is_so(it)).count();
    println!(
        "{} won, {} rejoined in mid-raid",
        count(|it| it.is_won),
        count(|it| it.has_rejoined)
    );
}
