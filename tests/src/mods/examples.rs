//! The mods in `examples/mods`, alone and together.

use super::*;
use base::chance::Seed;
use lab::{Progress, Simulation};
use session::bot::Policy;
use session::replay::Playback;
use shadow_raiders::testing::floor;
use shadow_raiders::{check_scenes, RaidSetup};
use std::sync::Arc;

const NAMES: [&str; 3] = ["sharp-eyes", "wisps", "rime-vaults"];

#[test]
fn each_example_passes_every_check_alone() {
    for name in NAMES {
        let project = project().with_mods(vec![example(name)]);
        let (assets, layers) = (project.load_assets().unwrap(), project.layers());
        assert_ne!(assets.to_sources().files, shipped().to_sources().files);
        let problems = [
            warren::check_generation(&assets, || false),
            check_scenes(&project, &assets),
            app::check_media(&layers),
            assets::text::audit(&layers, &assets).problems,
        ];
        assert_eq!(problems.concat(), [], "{name}");
    }
}

#[test]
fn the_examples_give_the_same_game_in_every_order_and_as_zips() {
    let desk = Desk::new();
    let [a, b, c] = NAMES.map(example);
    let assets = load(&[&a, &b, &c]).unwrap();
    assert_eq!(
        (
            assets.config.player.potions_max,
            enemy(&assets, "goblin").vis_r
        ),
        (4, 190.0)
    );
    assert_eq!(
        assets.rung(floor("4-3")).unwrap().floor.name,
        "The Still Hall"
    );
    let in_the_ring =
        RaidSetup::in_room(&assets, "wisp_ring", floor("1-2"), Some(Seed(1))).unwrap();
    assert!(
        in_the_ring
            .warren
            .enemies
            .iter()
            .filter(|it| it.def.as_str() == "wisp")
            .count()
            >= 2
    );

    let zips = [&a, &b, &c].map(|it| {
        let path = desk.path(&format!("{}.zip", it.id()));
        fs::write(&path, it.to_zip().unwrap()).unwrap();
        Mod::open(&path).unwrap()
    });
    let floors = |assets: &Assets| {
        Vec::from_iter(
            assets
                .ladder()
                .map(|it| warren::generate(assets, &it, Seed(3)).unwrap()),
        )
    };
    for order in [
        [&a, &c, &b],
        [&b, &a, &c],
        [&b, &c, &a],
        [&c, &a, &b],
        [&c, &b, &a],
        zips.each_ref(),
    ] {
        let other = load(&order).unwrap();
        assert!(other.to_sources().files == assets.to_sources().files);
        assert!(floors(&other) == floors(&assets));
    }
}

#[test]
fn a_raid_with_mods_replays_without_them() {
    let modded = project().with_mods(NAMES.map(example).into());
    let mut bots = Simulation::new(
        modded.clone(),
        modded.load_assets().unwrap().into(),
        Policy::Brawl,
    );
    bots.records = true;
    let run = bots
        .floor(floor("4-1"), &Progress::default())
        .unwrap()
        .remove(0);
    let playback = Playback::new(run.recording.unwrap(), &Arc::new(shipped().clone())).unwrap();
    assert_eq!(playback.assets().mods.len(), 3);
    let stand_ins = playback.assets().stand_in_sheets(shipped());
    assert!(
        stand_ins["rime_floor"].ends_with("_floor") && stand_ins.contains_key("marsh_wisp"),
        "{stand_ins:?}"
    );
    assert_eq!(playback.verify(&project()).unwrap(), None);
}
