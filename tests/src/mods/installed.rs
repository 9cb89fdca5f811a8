//! The list of installed mods.

use super::*;
use session::mods::{check_floors, ModList};

fn state(list: &ModList) -> Vec<(String, bool)> {
    list.mods.iter().map(|it| (it.title(), it.is_on)).collect()
}

/// The names of the mods that load.
fn loaded(list: &mut ModList) -> Vec<String> {
    let loaded = list
        .load(&project(), |it| check_floors(it, &it.load_assets()?))
        .unwrap();
    loaded
        .project
        .mods
        .iter()
        .map(|it| it.manifest.name.clone())
        .collect()
}

#[test]
fn a_list_of_version_1_gives_the_order_and_mods_that_it_lacks_come_last() {
    let desk = Desk::new();
    for name in ["a", "b", "c"] {
        let folder = desk.write(name, &[]);
        test_support::copy_tree(&folder, &desk.path("profile/mods").join(name));
    }
    let text = "version = 1\n[[mod]]\nfile = \"c\"\non = false\n[[mod]]\nfile = \"gone.zip\"\non = true\n[[mod]]\nfile = \"b\"\non = true\n";
    fs::write(desk.path("profile/mods.toml"), text).unwrap();
    let mut list = ModList::read(&desk.path("profile"));
    assert_eq!(loaded(&mut list), ["b", "a"]);
    list.save().unwrap();
    assert_eq!(state(&ModList::read(&desk.path("profile"))), state(&list));

    fs::write(desk.path("profile/mods.toml"), "version = 2").unwrap();
    let mut list = ModList::read(&desk.path("profile"));
    assert!(list.damage.is_some() && loaded(&mut list).is_empty());
    list.save().unwrap();
    assert_eq!(
        fs::read(desk.path("profile/mods.toml.damaged-1")).unwrap(),
        b"version = 2"
    );
}

#[test]
fn installing_replaces_an_older_version_in_its_place_and_puts_a_needed_mod_first() {
    let desk = Desk::new();
    let mut list = ModList::read(&desk.path("profile"));
    let addon = "name = \"addon\"\nversion = \"1\"\nneeds = [{ name = \"core\" }]";
    list.install(&desk.write("addon", &[("mod.toml", addon)]))
        .unwrap();
    assert!(loaded(&mut list).is_empty());
    list.install(&desk.write("core", &[])).unwrap();
    assert_eq!(loaded(&mut list), ["core", "addon"]);
    list.install(&desk.write("core", &[("mod.toml", "name = \"Core\"\nversion = \"2\"")]))
        .unwrap();
    assert_eq!(
        state(&list),
        [("Core 2.0.0".into(), true), ("addon 1.0.0".into(), true)]
    );
    assert!(Mod::open(&desk.path("profile/mods/.removed/1-core.zip")).is_ok());
}

#[test]
fn each_kind_of_broken_mod_is_left_off_and_the_others_load() {
    let desk = Desk::new();
    let mut list = ModList::read(&desk.path("profile"));
    for (name, file, text) in [
        ("first", "goblin.enemy", "hp = 5"),
        ("bad-key", "goblin.enemy", "hq = 5"),
        ("bad-room", "rooms/a.rgs", "FTAX:0;"),
        (
            "too-tight",
            "game.config",
            "[rooms]\nwidth = [30, 30]\nroom_w = [25, 25]\nside_chance = 1.0",
        ),
        ("last", "hound.enemy", "hp = 5"),
    ] {
        list.install(&desk.write(name, &[(file, text)])).unwrap();
    }
    assert_eq!(loaded(&mut list), ["first", "last"]);
    assert_eq!(
        Vec::from_iter(list.mods.iter().map(|it| it.problems().is_some())),
        [false, true, true, true, false]
    );
}

#[test]
fn after_a_load_that_never_ended_every_mod_is_off() {
    let desk = Desk::new();
    let mut list = ModList::read(&desk.path("profile"));
    list.install(&desk.write("a", &[])).unwrap();
    list.guarded(|_| ());
    assert_eq!(list.recover(), Ok(false));
    let recover = || ModList::read(&desk.path("profile")).recover();
    let mark = desk.path("profile/mods/.loading");
    list.guarded(|_| {
        assert_eq!(recover(), Ok(false), "another game is still loading");
        fs::copy(&mark, desk.path("left behind")).unwrap();
    });
    fs::copy(desk.path("left behind"), &mark).unwrap();
    assert_eq!(recover(), Ok(true));
    assert_eq!(
        state(&ModList::read(&desk.path("profile"))),
        [("a 1.0.0".into(), false)]
    );
}
