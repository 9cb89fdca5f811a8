//! How long a floor, a raid and a crowd take. Ends with the ratios, all from this one run.

use assets::{Assets, BoonId};
use base::{chance::Seed, grid::Vec2, FloorNumber};
use criterion::Criterion;
use fyrox::core::{
    algebra::Vector3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox::plugin::error::GameResult;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder, Scene};
use fyrox::script::{ScriptContext, ScriptTrait};
use lab::{Progress, Simulation};
use session::bot::Policy;
use session::replay::{Playback, Timeline};
use shadow_raiders::lab::{Headless, Rig};
use shadow_raiders::{ActorId, Intent, Phase, Project, RaidSetup, Raider};
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The baseline for the crowd benchmarks: a scripted node that only moves.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7aff")]
struct Mover;

impl ScriptTrait for Mover {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph[ctx.handle]
            .local_transform_mut()
            .offset(Vector3::x() * ctx.dt);
        Ok(())
    }
}

fn movers(count: usize) -> Headless {
    let mut scene = Scene::new();
    for _ in 0..count {
        PivotBuilder::new(BaseBuilder::new().with_script(Mover)).build(&mut scene.graph);
    }
    Headless::new(|_| Ok(scene)).unwrap()
}

/// A hold-out at its worst: `count` live mobs pressed around a raider, and nobody able to die.
fn crowd(
    project: &Project,
    assets: &Assets,
    (count, session): (u32, u32),
    boons: Vec<BoonId>,
) -> Rig {
    let mut assets = assets.clone();
    assets.config.defense.max_live = count;
    assets.config.defense.veterans.most_heads = None;
    (assets.config.player.base_hp, assets.config.player.melee_atk) = (f32::MAX, 0.0);
    assets
        .gear
        .values_mut()
        .for_each(|gear| Arc::make_mut(gear).damage = 0.0);
    let mut setup = RaidSetup::practice(&assets, FloorNumber::FIRST, Some(Seed(1)))
        .unwrap()
        .into_sandbox();
    (setup.session, setup.boons) = (session, boons);
    let pad = setup.warren.chamber.unwrap().pad;
    let mut rig = Rig::new(project, Arc::new(assets), setup).unwrap();
    rig.script_mut::<Raider>(ActorId::HOST).unwrap().body.at = pad;
    rig.run(45.0, Intent::default()).unwrap();
    assert_eq!(
        (rig.raid().phase(), rig.raid().wave_mobs().count()),
        (Phase::Finale, count as usize)
    );
    rig
}

/// The slowest of 500 seeks to scattered ticks of a party's long raid, and that raid's length, both in seconds.
fn slowest_seek(project: &Project, assets: &Assets) -> (f64, f32) {
    let mut assets = assets.clone();
    // The raider cannot lose, and the hold-out is drawn out so that the raid lasts over five minutes.
    (assets.config.player.base_hp, assets.config.defense.duration) = (1e5, 120.0);
    let mut simulation = Simulation::new(project.clone(), Arc::new(assets), Policy::Sneak);
    (simulation.allies, simulation.session) = (1, 15);
    let run = simulation.record("3-5".parse().unwrap(), Seed(1)).unwrap();
    let mut playback = Playback::new(run.recording.unwrap(), &simulation.assets).unwrap();
    let mut rig = Rig::new(project, playback.assets().clone(), playback.setup().clone()).unwrap();
    let timeline = Timeline::load(&mut playback, rig.scene_mut()).unwrap();
    let seek = |index: u32| {
        let (tick, start) = (index * 7919 % timeline.last_tick, Instant::now());
        timeline.seek(tick, &mut playback, rig.scene_mut()).unwrap();
        start.elapsed().as_secs_f64()
    };
    ((0..500).map(seek).fold(0.0, f64::max), run.seconds)
}

/// Runs a benchmark, and returns the median seconds that one step took; NaN if it was filtered out.
fn measure(criterion: &mut Criterion, name: &str, mut step: impl FnMut()) -> f64 {
    let mut samples = Vec::new();
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|steps| {
            let start = Instant::now();
            (0..steps).for_each(|_| step());
            let elapsed = start.elapsed();
            samples.push(elapsed.as_secs_f64() / steps as f64);
            elapsed
        });
    });
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}

fn main() {
    let project = Project::at(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let assets = Arc::new(project.load_assets().unwrap());
    let criterion = &mut Criterion::default()
        .sample_size(30)
        .warm_up_time(Duration::from_secs(1))
        .configure_from_args();

    let (base, mut seeds) = (assets.base_rung().unwrap(), (0..).map(Seed));
    let floor = measure(criterion, "generate a base-shape floor", || {
        black_box(warren::generate(&assets, &base, seeds.next().unwrap()).unwrap());
    });

    // One run is one job, so it stays on one core. Start-up and the bot's thinking are included.
    let mut simulation = Simulation::new(project.clone(), assets.clone(), Policy::Brawl);
    simulation.seed = Seed(2);
    let mut played = 0.0;
    let raid = measure(criterion, "a whole raid on 2-1", || {
        played = simulation
            .floor("2-1".parse().unwrap(), &Progress::default())
            .unwrap()[0]
            .seconds;
    });

    let mut yardstick = movers(1000);
    let moving = measure(criterion, "a tick of 1000 moving nodes", || {
        yardstick.update()
    });
    let [few, many] = [(100, 5), (1000, 20)].map(|(count, session)| {
        let mut rig = crowd(&project, &assets, (count, session), Vec::new());
        measure(criterion, &format!("a tick of {count} wave mobs"), || {
            drop(rig.tick(Intent::default()).unwrap())
        })
    });

    // The raider dashes to and fro and uses the ability whenever it can, so that those rules fire too.
    let mut rig = crowd(
        &project,
        &assets,
        (1000, 20),
        assets.boons.keys().cloned().collect(),
    );
    let mut side = 1.0;
    let blessed = measure(
        criterion,
        "a tick of 1000 wave mobs with every boon held",
        || {
            let raider = rig.raid().host().viewer();
            side *= if raider.can_dash() { -1.0 } else { 1.0 };
            let mut intent = Intent::steering(Vec2::X * side);
            (intent.dash, intent.ability) = (true, Some(raider.body.at + Vec2::Y * 80.0));
            drop(rig.tick(intent).unwrap())
        },
    );
    criterion.final_summary();
    let (seek, length) = slowest_seek(&project, &assets);
    println!(
        "the slowest seek in a raid of {length:.0} s: {:.0} ms",
        seek * 1e3
    );
    println!("every boon: {:.2} times a plain tick", blessed / many);
    println!("a floor: {:.3} ms", floor * 1e3);
    println!(
        "a raid of {played:.0} s: {:.0} times real time",
        f64::from(played) / raid
    );
    println!(
        "1000 mobs: {:.2} times 1000 moving nodes, {:.2} times 100 mobs",
        many / moving,
        many / few
    );
}
