//! The generator's guarantees, for the shipped floors and for any shape that a designer may write.

use assets::{Assets, Feature, RoomKind};
use assets::{Fixture, FixtureKind, Wire};
use base::chance::{Digest, Seed};
use base::grid::{Cell, Tile};
use base::FloorNumber;
use lab::{Distribution, Measure, Progress, SweepTarget};
use proptest::prelude::*;
use shadow_raiders::testing::{floor, repository, shipped, Draft};
use strum::IntoEnumIterator;
use test_support::seeded;
use warren::{Invariant, Warren};

fn generate(assets: &Assets, number: FloorNumber, seed: u64) -> Warren {
    warren::generate(assets, &assets.rung(number).unwrap(), Seed(seed)).unwrap()
}

fn floors_changed_by(draft: Draft) -> Vec<String> {
    let digests = |assets: &Assets, number| -> Vec<Digest> {
        (0..3)
            .map(|seed| generate(assets, number, seed).digest())
            .collect()
    };
    let changed = draft.validated();
    (shipped().ladder().map(|rung| rung.number))
        .filter(|&number| digests(shipped(), number) != digests(&changed, number))
        .map(|number| number.to_string())
        .collect()
}

#[test]
fn a_hundred_seeds_of_every_floor_and_the_base_shape_keep_every_invariant() {
    let subjects = SweepTarget::all(shipped());
    let progress = Progress::default();
    let sweeps = lab::sweep(shipped(), &subjects, 100, &progress).unwrap();
    assert_eq!(sweeps.len(), shipped().ladder().count() + 1);
    assert_eq!(progress.done(), 100 * sweeps.len() as u64);
    assert_eq!(lab::missing_rooms(shipped(), &sweeps), Some(Vec::new()));
    for sweep in sweeps {
        assert_eq!(sweep.samples.len(), 100, "{:?}", sweep.unbuilt);
        let broken: Vec<_> = sweep
            .samples
            .iter()
            .filter(|it| !it.broken.is_empty())
            .collect();
        assert!(broken.is_empty(), "{}: {broken:?}", sweep.subject);
        assert!(sweep.distribution(Measure::Route).min > 0.0);
    }
}

#[test]
fn each_invariant_notices_a_floor_that_breaks_it() {
    let spoil = |invariant, it: &mut Warren| match invariant {
        Invariant::Reachable => it.grid.fill(it.doors[1], Tile::Wall),
        Invariant::ClearOfWalls => it.grid.set(Cell::at(it.containers[0].at), Tile::Wall),
        Invariant::RoomsApart => it.rooms[0].rect = it.rooms[0].rect.grown(1),
        Invariant::KindsApart => (it.rooms.iter_mut()).for_each(|it| it.kind = RoomKind::Loot),
        Invariant::BareNestRooms => {
            let nest = it.rooms.iter().find(|it| it.kind == RoomKind::Nest);
            it.containers[0].at = nest.unwrap().rect.centre();
        }
        Invariant::CountsAsAuthored => it.enemies.retain(|it| it.brood.is_none()),
        Invariant::ExactTimber => it.containers[0].timber += 1,
        Invariant::SafeSpawn => it.enemies[0].at = it.spawn,
        Invariant::OpenWithCover => {
            let door = it.doors[1];
            it.props
                .iter_mut()
                .zip(door.cells())
                .for_each(|(prop, cell)| prop.at = cell.centre());
        }
        Invariant::HazardsAvoidable => it.hazards[0].at = it.doors[1].centre(),
        Invariant::FeaturesAsAuthored => {
            it.rooms[0].feature = Some(if it.rooms[0].feature == Some(Feature::Elite) {
                Feature::Shrine
            } else {
                Feature::Elite
            })
        }
        Invariant::TemplatesOnce => it
            .templates
            .values_mut()
            .for_each(|it| *it = "twice".into()),
        Invariant::UnwatchedRoute => {
            let guard = &mut it.enemies[0];
            (guard.def, guard.at) = ("sentinel".into(), it.chamber.unwrap().pad);
        }
        Invariant::DoorsOpen => {
            let wire = Wire::named("exit");
            let fixture = |kind, cell| Fixture {
                kind,
                cell,
                wire: wire.clone(),
            };
            let door = FixtureKind::Door {
                starts_open: false,
                opens_for_guards: false,
            };
            it.fixtures = it.doors[1]
                .cells()
                .map(|cell| fixture(door.clone(), cell))
                .collect();
            it.fixtures.push(fixture(
                FixtureKind::Key { is_carried: false },
                it.rooms[1].rect.middle(),
            ));
        }
    };
    // With no ways round, a blocked door blocks the floor.
    let chain = Draft::new()
        .set("game.config", "rooms.crawlways", "[0, 0]")
        .set("game.config", "rooms.side_doors", "[0, 0]")
        .validated();
    for invariant in Invariant::iter() {
        let mut warren = generate(&chain, floor("2-3"), 1);
        assert!(invariant.holds(&warren, shipped()));
        spoil(invariant, &mut warren);
        assert!(!invariant.holds(&warren, shipped()), "{invariant:?}");
    }
}

#[test]
fn a_floor_is_a_function_of_its_seed_and_number() {
    let warren = generate(shipped(), floor("2-3"), 7);
    assert_eq!(warren, generate(shipped(), floor("2-3"), 7));
    assert_ne!(warren.grid, generate(shipped(), floor("2-3"), 8).grid);
    assert_ne!(warren.grid, generate(shipped(), floor("2-4"), 7).grid);
}

#[test]
fn a_floors_override_changes_only_that_floor() {
    let draft = Draft::new().set("crypt_2.shape", "bush_density", "0.25");
    assert_eq!(floors_changed_by(draft), ["2-2"]);
}

#[test]
fn a_biomes_override_changes_only_that_biome() {
    let draft = Draft::new().set("mosswood.shape", "bush_density", "0.25");
    assert_eq!(
        floors_changed_by(draft),
        ["1-1", "1-2", "1-3", "1-4", "1-5"]
    );
}

#[test]
fn a_floor_wins_over_its_biome_and_a_biome_over_the_base() {
    let assets = Draft::new()
        .set("game.config", "rooms.width", "[40, 60]")
        .set("mosswood.shape", "width", "[50, 52]")
        .set("mosswood_2.shape", "width", "[44, 44]")
        .validated();
    let width = |number| <[u32; 2]>::from(assets.rung(floor(number)).unwrap().shape.width);
    assert_eq!(
        [width("1-2"), width("1-3"), width("2-1")],
        [[44, 44], [50, 52], [40, 60]]
    );
    assert_eq!(generate(&assets, floor("1-2"), 0).grid.bounds().w, 44);
}

#[test]
fn the_chamber_is_the_same_on_every_floor_but_for_its_shaft() {
    let inside = |number| {
        let warren = generate(shipped(), number, 3);
        let chamber = warren.chamber.unwrap();
        let tiles: Vec<_> = chamber
            .arena()
            .cells()
            .map(|it| warren.grid.tile(it))
            .collect();
        (tiles, (chamber.pad - chamber.rect.min()).round())
    };
    let first = inside(FloorNumber::FIRST);
    assert!(shipped().ladder().all(|rung| inside(rung.number) == first));
}

#[test]
fn no_creature_appears_before_its_intro_step() {
    let mut early = Vec::new();
    for rung in shipped().ladder() {
        for enemy in (0..5).flat_map(|seed| generate(shipped(), rung.number, seed).enemies) {
            if shipped().enemies[&enemy.def].intro_step > rung.step {
                early.push(format!("{} on {}", enemy.def, rung.number));
            }
        }
    }
    early.dedup();
    assert!(early.is_empty(), "{early:?}");
}

/// A shape with every key set, anywhere within the keys' own limits but mostly small enough to fit.
fn any_shape() -> impl Strategy<Value = String> {
    fn range(key: &'static str, usual: (u32, u32), most: u32) -> impl Strategy<Value = String> {
        let start = prop_oneof![12 => usual.0..=usual.1, 1 => usual.0..=most];
        (start, 0..3u32)
            .prop_map(move |(min, more)| format!("{key} = [{min}, {}]\n", (min + more).min(most)))
    }
    fn number(key: &'static str, min: f32, max: f32) -> impl Strategy<Value = String> {
        prop_oneof![Just(min), Just(max), min..max].prop_map(move |it| format!("{key} = {it:?}\n"))
    }
    let keys = vec![
        range("width", (30, 120), 120).boxed(),
        range("total", (1, 16), 30).boxed(),
        range("room_w", (5, 24), 40).boxed(),
        range("room_h", (5, 12), 30).boxed(),
        range("nests", (0, 2), 15).boxed(),
        range("loot", (0, 2), 15).boxed(),
        (1..=6).prop_map(|it| format!("door = {it}\n")).boxed(),
        range("cover", (0, 8), 20).boxed(),
        range("hazards", (0, 3), 10).boxed(),
        range("elite_rooms", (0, 0), 15).boxed(),
        number("drawn_share", 0.0, 1.0).boxed(),
        number("side_chance", 0.0, 1.0).boxed(),
        number("density_area", 1.0, 400.0).boxed(),
        number("bush_density", 0.0, 0.3).boxed(),
        number("crate_chance", 0.0, 1.0).boxed(),
    ];
    keys.prop_map(|lines| lines.concat())
}

#[test]
fn any_shape_gives_a_valid_floor_or_an_error_that_names_a_key() {
    let built = std::cell::Cell::new(0);
    let outcome = seeded(150).run(&(any_shape(), any::<u64>()), |(shape, seed)| {
        let draft = Draft::new().edit("crypt_3.shape", |_| shape);
        match draft.0.check() {
            Err(problems) => {
                for problem in problems.0 {
                    prop_assert!(problem.file.ends_with("crypt_3.shape"), "{problem}");
                    prop_assert!(
                        problem.line.is_some() && !problem.key.is_empty(),
                        "{problem}"
                    );
                }
            }
            Ok(assets) => {
                match warren::generate(&assets, &assets.rung(floor("2-3")).unwrap(), Seed(seed)) {
                    Err(error) => prop_assert!(error.to_string().contains('`'), "{error}"),
                    Ok(warren) => {
                        built.set(built.get() + 1);
                        for invariant in Invariant::iter() {
                            prop_assert!(invariant.holds(&warren, &assets), "{invariant:?}");
                        }
                    }
                }
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(built.get() >= 30, "only {} shapes were built", built.get());
}

#[test]
fn the_catalog_of_floor_digests_is_current() {
    let mut catalog = String::from(
        "# The digests of seeds 0 to 3 on each floor. After changing generation on purpose, run:\n\
         #   UPDATE_CATALOG=1 cargo test -p tests catalog\n",
    );
    for subject in SweepTarget::all(shipped()) {
        let rung = subject.rung(shipped()).unwrap();
        let digest = |seed| {
            warren::generate(shipped(), &rung, Seed(seed))
                .unwrap()
                .digest()
        };
        let digests = [0, 1, 2, 3].map(|seed| digest(seed).to_string());
        catalog += &format!("{subject:<5}{}\n", digests.join(" "));
    }
    let file = repository().join("tests/floor-digests.txt");
    if std::env::var_os("UPDATE_CATALOG").is_some() {
        std::fs::write(&file, &catalog).unwrap();
    }
    let committed = std::fs::read_to_string(file).unwrap();
    assert!(
        committed.lines().eq(catalog.lines()),
        "generation has changed, and tests/floor-digests.txt would now read:\n{catalog}"
    );
}

#[test]
fn a_sweep_names_a_room_that_never_appears_once_it_is_large_enough_to_tell() {
    let draft = Draft::new().set("mosswood.shape", "drawn_share", "0").set(
        "mosswood_5.shape",
        "drawn_share",
        "0",
    );
    let (assets, progress) = (draft.validated(), Progress::default());
    let missing = |seeds| {
        let sweeps = lab::sweep(&assets, &SweepTarget::all(&assets), seeds, &progress).unwrap();
        lab::missing_rooms(&assets, &sweeps).map(|it| it.contains(&&"fairy_ring".into()))
    };
    assert_eq!((missing(5), missing(100)), (None, Some(true)));
}

#[test]
fn a_cancelled_sweep_generates_nothing_more() {
    let progress = Progress::default();
    progress.cancel();
    let sweeps = lab::sweep(shipped(), &SweepTarget::all(shipped()), 1000, &progress);
    assert_eq!((sweeps.unwrap().len(), progress.done()), (0, 0));
}

#[test]
fn a_distribution_gives_the_ends_the_percentiles_and_the_mean() {
    let it = Distribution::of((0..=10u8).rev().map(|n| f32::from(n * n)));
    assert_eq!(
        [it.min, it.p10, it.median, it.p90, it.max, it.mean],
        [0.0, 1.0, 25.0, 81.0, 100.0, 35.0]
    );
}

/// Counts each kind of creature over 100 seeds of a floor: the guards, then the nests' brood.
fn count_creatures(assets: &Assets, number: &str) -> [std::collections::BTreeMap<String, u32>; 2] {
    let rung = assets.rung(floor(number)).unwrap();
    let mut counts = <[std::collections::BTreeMap<String, u32>; 2]>::default();
    for seed in 0..100 {
        let warren = warren::generate(assets, &rung, Seed(seed)).unwrap();
        for it in warren.enemies.iter().filter(|it| it.brood.is_none()) {
            *counts[usize::from(it.nest.is_some())]
                .entry(it.def.to_string())
                .or_default() += 1;
        }
    }
    counts
}

#[test]
fn a_floors_roster_overrides_its_biomes_by_role_and_by_weight_and_touches_no_other_floor() {
    let plain = Draft::new();
    let assets = plain.clone()
        .set("mosswood.biome", "roster", "[{ enemy = 'spider', role = 'guard', weight = 1 }, { enemy = 'runner', role = 'brood', weight = 1 }]")
        .set("mosswood_3.floor", "roster", "[{ enemy = 'grunt', role = 'guard', weight = 4 }, { enemy = 'warden', role = 'guard', weight = 1 }, { enemy = 'brute', role = 'heavy', weight = 1 }]")
        .set("brute.enemy", "tier", "10")
        .validated();
    let [guards, brood] = count_creatures(&assets, "1-3");
    assert_eq!(Vec::from_iter(guards.keys()), ["brute", "grunt", "warden"]);
    assert!(
        (3..6).contains(&(guards["grunt"] / guards["warden"])),
        "{guards:?}"
    );
    assert_eq!(Vec::from_iter(brood.keys()), ["runner"]);
    assert_eq!(
        Vec::from_iter(count_creatures(&assets, "1-1")[0].keys()),
        ["spider"]
    );
    assert_eq!(
        count_creatures(&assets, "2-1"),
        count_creatures(&plain.validated(), "2-1")
    );

    let nested = plain.set(
        "crypt.biome",
        "roster",
        "[{ enemy = 'nest', role = 'guard', weight = 1 }]",
    );
    assert_eq!(nested.problems()[0].key, "roster[0].enemy");
}
