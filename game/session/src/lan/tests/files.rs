//! What two machines compare before they play, and the kits that a host accepts.

use super::*;
use crate::lan::handshake::{is_valid_kit, Handshake, OwnFiles};
use shadow_raiders::{testing::Draft, Project};
use std::fs;

fn handshake(assets: Assets) -> Handshake {
    OwnFiles::new(&project(), &assets.into())
        .handshake()
        .clone()
}

#[test]
fn another_release_is_named() {
    let own = handshake(shipped().clone());
    let release = "9.0.0\u{1b}".into();
    let difference = own.difference(&Handshake {
        release,
        ..own.clone()
    });
    assert!(difference
        .unwrap()
        .to_string()
        .contains("release 9.0.0, and"));
}

#[test]
fn a_guest_is_told_the_hosts_mods_and_one_that_changes_no_value_is_no_obstacle() {
    let (plain, mut modded) = (handshake(shipped().clone()), shipped().clone());
    let (name, version) = ("Wisps\u{1b}".into(), "1.0.0".into());
    modded.mods.push(assets::mods::ModLabel { name, version });
    let art_only = handshake(modded.clone());
    assert_eq!(
        (plain.difference(&art_only), plain.key()),
        (None, art_only.key())
    );

    modded.config.player.potions_max += 1;
    let modded = handshake(modded);
    let told = |own: &Handshake, hosts| own.difference(hosts).unwrap().to_string();
    assert!(told(&plain, &modded).starts_with("The host has these mods on: Wisps 1.0.0."));
    assert!(told(&modded, &plain).starts_with("The host has no mods on."));
}

#[test]
fn an_assets_values_count_and_its_wording_and_comments_do_not() {
    let own = handshake(shipped().clone());
    let named = |draft: Draft| {
        own.difference(&handshake(draft.validated()))
            .map(|it| it.to_string())
    };
    let worded = Draft::new().set("hush.boon", "name", "'Тишь'");
    assert_eq!(
        named(worded.edit("goblin.enemy", |it| format!("# Mine\n{it}"))),
        None
    );
    let tuned = Draft::new().set("goblin.enemy", "hp", "77.0");
    assert_eq!(
        named(tuned).unwrap(),
        "The host has other assets than you: goblin.enemy."
    );
}

#[test]
fn a_missing_room_a_changed_room_a_prefab_and_a_scene_are_each_named() {
    let folder = tempfile::tempdir().unwrap();
    let copy = Project::at(folder.path());
    test_support::copy_tree(&project().data, &copy.data);
    test_support::copy_tree(&project().scenes, &copy.scenes);
    let edit = |file: &str, from: &str, to: &str| {
        let path = folder.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from), "{file}");
        fs::write(path, text.replace(from, to)).unwrap();
    };
    let own = handshake(shipped().clone());
    let difference = || {
        let files = OwnFiles::new(&copy, &copy.load_assets().unwrap().into());
        own.difference(files.handshake()).map(|it| it.to_string())
    };
    edit("data/prefabs/nest.rgs", "\n", "\r\n");
    assert_eq!(difference(), None);

    fs::remove_file(copy.data.join("rooms/magazine.rgs")).unwrap();
    edit("data/rooms/hot_spring.rgs", "Weight<f32:", "Weight<f32:1");
    edit("data/prefabs/projectile.rgs", "\"Projectile\"", "\"Shot\"");
    edit(
        "scenes/raid.rgs",
        "Sandbox<bool:false>",
        "Sandbox<bool:true>",
    );
    let files = "prefabs/projectile.rgs, rooms/hot_spring.rgs, rooms/magazine.rgs, scenes/raid.rgs";
    assert_eq!(
        difference().unwrap(),
        format!("The host has other assets than you: {files}.")
    );
}

#[test]
fn files_that_change_after_joining_are_named_when_the_raid_starts() {
    let mut camp = Camp::of([starter()]);
    camp.pass(0);
    camp.assets = Draft::new()
        .set("goblin.enemy", "hp", "77.0")
        .validated()
        .into();
    camp.host.retune(&camp.assets);
    camp.start_raid();
    assert_eq!(
        camp.refusal(0),
        "The host has other assets than you: goblin.enemy."
    );
}

#[test]
fn a_kit_that_no_campaign_could_give_is_not_valid() {
    assert!(is_valid_kit(&starter(), shipped()));
    let forgeries: [fn(&mut Kit); 7] = [
        |it| it.salves = 99,
        |it| it.boons.push("pierce".into()),
        |it| it.ability = Some("lure".into()),
        |it| it.loadout.0[0].level = 0,
        |it| it.loadout.0[0].level = 9999,
        |it| it.loadout.0[0].def = "excalibur".into(),
        |it| it.loadout.0.push(it.loadout.0[0].clone()),
    ];
    for forge in forgeries {
        let mut kit = starter();
        forge(&mut kit);
        assert!(!is_valid_kit(&kit, shipped()), "{kit:?}");
    }
}

#[test]
fn a_host_listens_on_a_port_or_on_one_address() {
    assert_eq!(listening_address("99").unwrap().to_string(), "0.0.0.0:99");
    assert!(listening_address("127.0.0.1:0").unwrap().ip().is_loopback());
    assert!(listening_address("-1").is_err());
}
