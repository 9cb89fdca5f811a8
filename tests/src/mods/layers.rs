//! Keys, lists and assets that are laid over each other.

use super::*;
use assets::mods::collisions;
use assets::text::{parse_code, Languages};
use shadow_raiders::Project;
use test_support::copy_tree;

const GOBLIN: &str = "enemies/goblin.enemy";

#[test]
fn a_mod_changes_only_its_keys_and_the_later_of_two_wins() {
    let desk = Desk::new();
    let a = desk.make("a", &[(GOBLIN, "hp = 1\natk = 2")]);
    let b = desk.make("b", &[("GOBLIN.enemy", "HP = 3")]);
    for (order, hp) in [([&a, &b], 3.0), ([&b, &a], 1.0)] {
        let assets = load(&order).unwrap();
        let expected = EnemyDef {
            hp,
            atk: 2.0,
            ..enemy(shipped(), "goblin").clone()
        };
        assert_eq!(*enemy(&assets, "goblin"), expected);
        assert_eq!(assets.config, shipped().config);
    }
    let changes = [&a, &b].map(Mod::changes);
    let found = collisions(&[(&a, &changes[0]), (&b, &changes[1])]);
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (it.place.as_str(), it.later))),
        [("goblin.enemy: hp", 1)]
    );
}

#[test]
fn lists_are_added_to_taken_from_or_replaced() {
    let desk = Desk::new();
    let biomes = |name, list: &str| {
        desk.make(
            name,
            &[("game.config", &format!("[campaign]\nbiomes = {list}"))],
        )
    };
    let fewer = biomes("fewer", r#"{ remove = ["Mosswood"] }"#);
    let more = biomes("more", r#"{ add = ["mosswood"] }"#);
    let whole = biomes("whole", r#"["cinder", "crypt"]"#);
    let ladder = |mods: &[&Mod]| {
        let biomes = load(mods).unwrap().config.campaign.biomes;
        Vec::from_iter(biomes.iter().map(|it| it.as_str())).join(" ")
    };
    assert_eq!(ladder(&[&fewer]), "crypt cinder");
    assert_eq!(ladder(&[&more]), "mosswood crypt cinder");
    assert_eq!(ladder(&[&fewer, &more]), "crypt cinder mosswood");
    assert_eq!(ladder(&[&whole, &more]), "cinder crypt mosswood");
    assert_eq!(ladder(&[&more, &whole]), "cinder crypt");

    let no_spiders = desk.make(
        "c",
        &[(
            "mosswood_2.floor",
            r#"roster = { remove = [{ enemy = "spider" }] }"#,
        )],
    );
    let roster = |assets: &Assets| assets.floors[&"mosswood_2".into()].roster.clone().unwrap();
    let mut expected = roster(shipped());
    expected.retain(|it| it.enemy.as_str() != "spider");
    assert_ne!(expected, roster(shipped()));
    assert_eq!(roster(&load(&[&no_spiders]).unwrap()), expected);
}

#[test]
fn an_optional_key_can_be_unset_and_a_required_one_cannot() {
    let desk = Desk::new();
    let unarmed = desk.make("a", &[("owl.enemy", "ranged = { unset = true }")]);
    assert!(enemy(shipped(), "owl").ranged.is_some());
    assert_eq!(enemy(&load(&[&unarmed]).unwrap(), "owl").ranged, None);
    let bodiless = desk.make("b", &[(GOBLIN, "\nhp = { unset = true }")]);
    assert_has(
        &load(&[&bodiless]).unwrap_err(),
        &["goblin.enemy:2: hp:", "cannot be unset"],
    );
}

#[test]
fn an_asset_that_is_based_on_another_follows_every_mods_changes_to_it() {
    let desk = Desk::new();
    let imp = desk.make("imp", &[("imp.enemy", "based_on = \"goblin\"\nhp = 5")]);
    let faster = desk.make("faster", &[(GOBLIN, "speed = 200\nhp = 99")]);
    for order in [[&imp, &faster], [&faster, &imp]] {
        let assets = load(&order).unwrap();
        assert_eq!(
            (enemy(&assets, "imp").hp, enemy(&assets, "imp").speed),
            (5.0, 200.0)
        );
    }
    let circle = desk.make(
        "circle",
        &[
            ("a.enemy", "based_on = \"b\""),
            ("b.enemy", "based_on = \"a\""),
        ],
    );
    assert_has(
        &load(&[&circle]).unwrap_err(),
        &["b.enemy:1: based_on", "based on itself"],
    );
}

#[test]
fn after_an_update_a_mod_keeps_its_changes_and_gets_the_rest() {
    let desk = Desk::new();
    let updated = Project {
        data: desk.path("data"),
        ..project()
    };
    copy_tree(&project().data, &updated.data);
    let edit = |file: &str, old: &str, new: &str| {
        let text = fs::read_to_string(updated.data.join(file)).unwrap();
        assert!(text.contains(old));
        fs::write(updated.data.join(file), text.replacen(old, new, 1)).unwrap();
    };
    edit(GOBLIN, "vis_r = 150.0", "vis_r = 160.0");
    edit(GOBLIN, "speed = 110.0", "speed = 111.0");
    edit(
        "biomes/mosswood/mosswood_2.floor",
        "enemy = \"spider\"",
        "enemy = \"hound\"",
    );
    fs::write(
        updated.data.join("enemies/newcomer.enemy"),
        "based_on = \"hound\"",
    )
    .unwrap();

    let assets = updated
        .with_mods(vec![example("sharp-eyes"), example("wisps")])
        .load_assets()
        .unwrap();
    assert_eq!(
        (
            enemy(&assets, "goblin").vis_r,
            enemy(&assets, "goblin").speed
        ),
        (190.0, 111.0)
    );
    assert_eq!(
        (enemy(&assets, "wisp").hp, enemy(&assets, "newcomer").hp),
        (24.0, enemy(shipped(), "hound").hp)
    );
    let roster = assets.floors[&"mosswood_2".into()].roster.as_ref().unwrap();
    assert_eq!(
        [&roster[0], roster.last().unwrap()].map(|it| it.enemy.as_str()),
        ["hound", "wisp"]
    );
}

#[test]
fn a_key_or_an_asset_that_has_gone_is_named_with_the_nearest_at_the_mods_own_line() {
    let desk = Desk::new();
    for (name, file, text, expected) in [
        (
            "renamed",
            GOBLIN,
            "# Old.\nvis_range = 9",
            ["goblin.enemy:2: vis_range", "the nearest is `vis_r`"],
        ),
        (
            "moved",
            "game.config",
            "[player]\nshadow_sight = 1",
            ["game.config:2:", "the nearest is `light.shadow_sight`"],
        ),
        (
            "gone",
            "gobblin.enemy",
            "hp = 9",
            ["no `gobblin` for it to change", "did you mean `goblin`?"],
        ),
        (
            "range",
            GOBLIN,
            "\n\nhp = -3",
            ["goblin.enemy:3: hp", "found -3"],
        ),
        (
            "named",
            "mosswood.biome",
            "\ncover = { add = [\"pilar\"] }",
            ["mosswood.biome:2: cover[", "did you mean `pillar`?"],
        ),
    ] {
        let problems = load(&[&desk.make(name, &[(file, text)])]).unwrap_err();
        assert_has(&problems, &expected);
        assert!(
            problems
                .lines()
                .all(|it| Path::new(it).starts_with(desk.path(name))),
            "{problems}"
        );
    }
}

#[test]
fn a_mod_needs_its_release_and_its_other_mods_before_it() {
    let desk = Desk::new();
    let with = |name: &str, more: &str| {
        desk.make(
            name,
            &[(
                "mod.toml",
                &format!("name = \"{name}\"\nversion = \"1\"\n{more}"),
            )],
        )
    };
    let (core, future) = (with("Core", ""), with("future", "game = \">=99\""));
    let addon = with("addon", "[[needs]]\nname = \"core\"\nversion = \">=1\"");
    let picky = with("picky", "[[needs]]\nname = \"core\"\nversion = \">=2\"");
    assert_eq!(load(&[&core, &addon]).unwrap().mods.len(), 2);
    for (mods, cause) in [
        (&[&future][..], "mod.toml:3: game: needs release >=99"),
        (&[&addon], "needs the mod `core`, which is missing or off"),
        (&[&addon, &core], "needs `core` to come before it"),
        (
            &[&core, &picky],
            "needs version >=2 of `core`, and not 1.0.0",
        ),
        (&[&core, &core], "another mod that is on has the name"),
    ] {
        assert_has(&load(mods).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_mods_text_room_sheet_and_sound_replace_the_games() {
    let desk = Desk::new();
    let sheet = "[goblin]\nfile = 'actors/goblin.png'\ncell = [8, 8]\nanchor = [0, 0]\nclips.idle = { first = 0, frames = 1, fps = 0 }";
    let folder = desk.write(
        "a",
        &[
            ("Locales/es/a.ftl", "back = Atrás"),
            ("Art/Sprites.toml", sheet),
        ],
    );
    for (from, to) in [
        ("rooms/gaoler.rgs", "Rooms/Guardroom.rgs"),
        ("sound/coin.wav", "sound/hit.wav"),
    ] {
        fs::create_dir_all(folder.join(to).parent().unwrap()).unwrap();
        fs::copy(project().data.join(from), folder.join(to)).unwrap();
    }
    let project = project().with_mods(vec![Mod::open(&folder).unwrap()]);
    let (assets, layers) = (project.load_assets().unwrap(), project.layers());
    assert_eq!(assets.rooms.len(), shipped().rooms.len());
    assert_eq!(
        assets.rooms[&"guardroom".into()].grid,
        shipped().rooms[&"gaoler".into()].grid
    );
    let (languages, problems) = Languages::load(&layers);
    assert_eq!(problems, []);
    let spanish = languages.translator(parse_code("es").as_ref());
    assert_eq!(
        [assets::say!("back"), assets::say!("continue")].map(|it| spanish.spell(&it)),
        ["Atrás", "Continuar"]
    );
    assert_eq!(
        view::SheetLibrary::load(&layers)
            .unwrap()
            .size_of("goblin")
            .x,
        4.0
    );
    assert_eq!(view::Mixer::check(&layers), Ok(()));
}

#[test]
fn a_text_that_a_mod_changes_loses_only_its_older_translations() {
    let desk = Desk::new();
    let renames = desk.make(
        "a",
        &[(GOBLIN, "name = \"Imp\""), ("hound.enemy", "hp = 5")],
    );
    let translates = desk.make(
        "b",
        &[("locales/es/a.ftl", "asset-enemy-goblin = Diablillo")],
    );
    let in_spanish = |mods: &[&Mod], id: &str| {
        let project = project().with_mods(mods.iter().map(|&it| it.clone()).collect());
        let (assets, layers) = (project.load_assets().unwrap(), project.layers());
        assert_eq!(assets::text::audit(&layers, &assets).problems, []);
        let spanish = Languages::load(&layers)
            .0
            .translator(parse_code("es").as_ref());
        spanish.spell(&assets.name(&assets::EnemyId::from(id)))
    };
    assert_eq!(in_spanish(&[&renames], "goblin"), "Imp");
    assert_eq!(in_spanish(&[&renames], "hound"), in_spanish(&[], "hound"));
    assert_eq!(in_spanish(&[&renames, &translates], "goblin"), "Diablillo");
    assert_eq!(in_spanish(&[&translates, &renames], "goblin"), "Imp");
}
