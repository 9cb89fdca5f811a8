//! The bot plays whole raids with the real scripts, and the game must not fail.

use crate::walker::sturdy;
use assets::Assets;
use base::{chance::Seed, grid::Vec2};
use lab::{BotRun, Ending, Progress, Simulation, Summary};
use session::bot::{Bot, Policy};
use session::profile::Store;
use shadow_raiders::testing::{floor, repository, shipped};
use shadow_raiders::{lab::Rig, Project, RaidSetup};
use std::sync::Arc;

fn simulation(assets: Assets, policy: Policy) -> Simulation {
    Simulation::new(Project::at(repository()), Arc::new(assets), policy)
}

#[test]
fn a_raid_goes_from_spawn_to_extraction() {
    for &policy in Policy::ALL {
        let run = simulation(sturdy().validated(), policy)
            .record(floor("1-1"), Seed(1))
            .unwrap();
        assert_eq!(run.outcome, Ending::Extracted, "{policy}");
        assert!(
            run.seconds > shipped().config.defense.duration && run.kills > 0,
            "{run:?}"
        );
    }
}

#[test]
fn no_floor_and_no_policy_ends_in_a_fault_or_stuck() {
    for (rung, &policy) in shipped().ladder().zip(Policy::ALL.iter().cycle()) {
        let mut simulation = simulation(shipped().clone(), policy);
        (simulation.seed, simulation.session) = (Seed(rung.step.into()), 1 + rung.step / 2);
        let runs = simulation.floor(rung.number, &Progress::default()).unwrap();
        assert_ne!(
            runs[0].outcome,
            Ending::Stuck,
            "{policy} on {}",
            rung.number
        );
    }
}

#[test]
fn each_policy_plays_in_its_own_way() {
    let [sneak, brawl, rush] = [Policy::Sneak, Policy::Brawl, Policy::Rush].map(|policy| {
        let mut simulation = simulation(sturdy().validated(), policy);
        simulation.runs = 4;
        simulation
            .floor(floor("1-1"), &Progress::default())
            .unwrap()
    });
    let stabs = |runs: &[BotRun]| runs.iter().map(|run| run.backstabs).sum::<u32>();
    assert!(stabs(&sneak) > stabs(&brawl));
    let [sneak, brawl, rush] = [&sneak, &brawl, &rush].map(Summary::of);
    assert!(rush.seconds.mean < sneak.seconds.mean.min(brawl.seconds.mean));
    assert!(rush.blueprints.mean < sneak.blueprints.mean.min(brawl.blueprints.mean) / 2.0);
}

#[test]
fn the_bot_does_not_know_what_it_has_not_seen() {
    let assets = Arc::new(sturdy().validated());
    let mut whole = RaidSetup::practice(&assets, floor("2-1"), Some(Seed(1))).unwrap();
    // A hazard's timing depends on its id, and removing containers would shift the ids.
    whole.warren.hazards.clear();
    let mut gutted = whole.clone();
    let is_near = |at: Vec2| at.distance(whole.warren.spawn) < 1200.0;
    gutted.warren.containers.retain(|it| is_near(it.at));
    gutted.warren.pickups.retain(|it| is_near(it.at));
    gutted.warren.chamber = None;
    assert!(gutted.warren.containers.len() < whole.warren.containers.len());

    let [first, second] = [whole.clone(), gutted].map(|setup| {
        let mut bot = Bot::new(Policy::Brawl, &setup.warren);
        let mut rig = Rig::new(&Project::at(repository()), assets.clone(), setup).unwrap();
        let step = |_| {
            let intent = bot.intent(&rig.raid());
            rig.tick(intent).unwrap();
            intent
        };
        (0..240).map(step).collect::<Vec<_>>()
    });
    assert!(first.iter().any(|intent| intent.steer.length() > 0.5));
    assert_eq!(first, second);
}

#[test]
fn a_raid_that_is_suspended_again_and_again_still_ends_and_finds_no_extra_timber() {
    let mut simulation = simulation(sturdy().validated(), Policy::Brawl);
    simulation.suspend_every = Some(7.0);
    let run = &simulation
        .floor(floor("1-1"), &Progress::default())
        .unwrap()[0];
    assert_eq!(run.outcome, Ending::Extracted);
    assert!((1..=shipped().config.defense.timber_budget).contains(&run.timber_found));
}

#[test]
fn a_campaign_climbs_builds_upgrades_and_is_saved() {
    let mut simulation = simulation(sturdy().validated(), Policy::Brawl);
    simulation.runs = 2;
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut loaded) = Store::open(folder.path(), &simulation.assets).unwrap();
    let runs = simulation
        .campaign(&mut store, &mut loaded.profile, &Progress::default())
        .unwrap();
    assert_eq!([runs[0].floor, runs[1].floor], [floor("1-1"), floor("1-2")]);
    assert!(runs[1].power > runs[0].power);

    let saved = Store::peek(folder.path(), &simulation.assets)
        .unwrap()
        .profile;
    assert_eq!(saved.floors_cleared(), 2);
    assert_ne!(saved.fort(), &Default::default());
}

#[test]
fn the_confidence_interval_of_ten_wins_in_ten_is_not_certainty() {
    let win = simulation(sturdy().validated(), Policy::Rush)
        .record(floor("1-1"), Seed(1))
        .unwrap();
    let mut loss = win.clone();
    loss.outcome = Ending::Died;
    let interval = |wins: usize| {
        Summary::of(
            [&win]
                .repeat(wins)
                .into_iter()
                .chain([&loss].repeat(10 - wins)),
        )
        .win_rate_interval
    };
    approx::assert_abs_diff_eq!(&interval(10)[..], &[0.7225, 1.0][..], epsilon = 1e-3);
    approx::assert_abs_diff_eq!(&interval(5)[..], &[0.2366, 0.7634][..], epsilon = 1e-3);
}

#[test]
fn the_slower_the_skill_the_more_a_hold_out_hurts_and_each_plays_the_same_twice() {
    let damage = |skill: &str| {
        let mut simulation = simulation(sturdy().validated(), Policy::Rush);
        simulation.skill = simulation.assets.skill(skill).unwrap();
        let hold_out = |seed| {
            let mut setup =
                RaidSetup::practice(&simulation.assets, floor("1-1"), Some(Seed(seed))).unwrap();
            (setup.session, setup.warren.spawn) = (5, setup.warren.chamber.unwrap().pad);
            simulation.raid(setup).unwrap().damage_taken
        };
        (1..=4).map(hold_out).sum::<f32>()
    };
    let [novice, again, casual, perfect] = ["novice", "Novice", "casual", "perfect"].map(damage);
    assert!(
        novice == again && novice > casual && casual > perfect,
        "{novice}, {casual}, {perfect}"
    );
    assert!(shipped().skill("causal").unwrap_err().contains("casual"));
}
