//! Wiring faults, floors built from hand-made maps, the dealing of goals, and the bot's use of doors.

use assets::{Assets, Fixture, FixtureKind, RoomDef, RoomItem, RoomNode, Wire, Wiring};
use base::chance::Seed;
use base::grid::{Cell, Grid, TileRect};
use lab::{Ending, Simulation};
use session::bot::{Bot, Policy};
use shadow_raiders::testing::{floor, project, shipped, Draft, Play};
use shadow_raiders::{is, RaidSetup};
use std::sync::Arc;
use strum::IntoEnumIterator;
use warren::Invariant;

/// Reads a map. `A` and `B` are doors, `a` and `k` their keys, `l` the lever of `A`, and `g` a guard with its key.
/// `z` is a trial zone of three tiles for `A`, `e` a guard, `@` the raider and `^` the way out.
fn map(rows: &str) -> RoomDef {
    let rows = Vec::from_iter(rows.split_whitespace());
    let tiles = Vec::from_iter(rows.iter().map(|row| row.replace(|it| it != '#', ".")));
    let grid = Grid::from_rows(&tiles).unwrap();
    let piece = |cell: Cell| {
        let symbol = rows[cell.y as usize].chars().nth(cell.x as usize)?;
        let fixture = |kind, wire| {
            RoomItem::Fixture(Fixture {
                kind,
                cell,
                wire: Wire::named(wire),
            })
        };
        let guard = |key| RoomItem::Creature {
            def: Some("goblin".into()),
            is_heavy: false,
            facing: 0.0,
            is_posted: true,
            route: Vec::new(),
            pack: None,
            key,
        };
        let (door, key) = (
            FixtureKind::Door {
                starts_open: false,
                opens_for_guards: false,
            },
            FixtureKind::Key { is_carried: false },
        );
        let thing = match symbol {
            'A' => fixture(door, "a"),
            'B' => fixture(door, "b"),
            'a' => fixture(key, "a"),
            'k' => fixture(key, "b"),
            'l' => fixture(FixtureKind::Lever, "a"),
            'z' => fixture(
                FixtureKind::Zone {
                    def: "trial".into(),
                    area: TileRect::new(cell.x, cell.y, 3, 1),
                },
                "a",
            ),
            'g' => guard(Some(Wire::named("a"))),
            'e' => guard(None),
            '@' => RoomItem::Start,
            '^' => RoomItem::Exit,
            _ => return None,
        };
        Some(RoomNode {
            node: symbol.into(),
            cell,
            thing,
        })
    };
    let pieces = grid.bounds().cells().filter_map(piece).collect();
    RoomDef {
        is_map: true,
        grid: Some(grid),
        pieces,
        ..Default::default()
    }
}

#[test]
fn each_wiring_fault_names_its_node() {
    let cases = [
        (".aAkB.", None),
        (".gA.", None),
        (".zeA.", None),
        (".Aa", Some(("a", "cannot be reached before its door"))),
        (".Ag", Some(("g", "cannot be reached before its door"))),
        (".lAa", Some(("a", "cannot be reached before its door"))),
        (
            "kA.Ba #####",
            Some(("a", "cannot be reached before its door")),
        ),
        (".Al", Some(("A", "can never be opened"))),
        (".zAe", Some(("A", "can never be opened"))),
        (
            ".A.",
            Some(("A", "no key, lever or zone here has the Wire `a`")),
        ),
        (".l.", Some(("l", "no door here has the Wire `a`"))),
        (".z..", Some(("z", "no door here has the Wire `a`"))),
    ];
    for (rows, expected) in cases {
        let map = map(rows);
        let faults = Wiring::faults_of(
            &map.pieces,
            map.grid.as_ref().unwrap(),
            Cell::default(),
            shipped(),
        );
        match (&faults[..], expected) {
            ([], None) => {}
            ([(node, why)], Some((name, cause))) if node == name && why.contains(cause) => {}
            _ => panic!("{rows}: {faults:?}"),
        }
    }
}

fn with_map_on_1_1(rows: &str) -> Assets {
    let draft = Draft::new().add("maps/own.rgs", &serde_json::to_string(&map(rows)).unwrap());
    draft
        .set("mosswood_1.floor", "map", "'Own'")
        .set("mosswood_1.floor", "goals", "[]")
        .validated()
}

#[test]
fn a_floor_can_be_a_map_whose_doors_every_policy_opens() {
    for opener in ["l.....", "....g.", "a.....", "..ze.."] {
        let assets = Arc::new(with_map_on_1_1(&format!(
            "..^... ...... ###B## k..... ##A### ...... {opener} ...... ...... ...... ..@..."
        )));
        let warren = RaidSetup::practice(&assets, floor("1-1"), Some(Seed(1)))
            .unwrap()
            .warren;
        assert_eq!(
            Invariant::iter().find(|it| !it.holds(&warren, &assets)),
            None
        );
        assert_eq!(warren.timber(), assets.config.defense.timber_budget);
        for &policy in Policy::ALL {
            let setup = RaidSetup::on(&assets, warren.clone());
            setup.validate().unwrap();
            let (mut bot, mut play) = (
                Bot::new(policy, &warren),
                Play::begin(assets.clone(), setup),
            );
            while !warren.chamber.unwrap().rect.contains(play.raider().body.at) {
                assert!(play.now() < 120.0, "{policy} with {opener}");
                play.tick(bot.intent(&play.raid()));
            }
            assert_eq!(play.count(is!(DoorOpened { .. })), 2);
        }
    }
}

#[test]
fn the_shipped_map_can_be_a_floor() {
    let assets = Draft::new()
        .set("mosswood_1.floor", "map", "'first_steps'")
        .validated();
    let simulation = Simulation::new(project(), assets.into(), Policy::Sneak);
    assert_ne!(
        simulation.record(floor("1-1"), Seed(1)).unwrap().outcome,
        Ending::Stuck
    );
}

fn only_problem(assets: &Assets) -> String {
    let problems = warren::check_generation(assets, || false);
    assert_eq!(problems.len(), 1, "{problems:?}");
    problems[0].to_string()
}

#[test]
fn a_map_that_cannot_be_a_floor_is_a_problem_of_that_floor() {
    let cases = [
        ("... .@.", "has no way out"),
        ("#.# ^.. .@.", "up to the map's top row"),
        (".^a #A# .@.", "before its door"),
    ];
    for (rows, cause) in cases {
        let problem = only_problem(&with_map_on_1_1(rows));
        assert!(
            problem.contains("mosswood_1.floor") && problem.contains(cause),
            "{problem}"
        );
    }
    let misspelt = Draft::new()
        .set("mosswood_1.floor", "map", "'first_step'")
        .validated();
    assert!(only_problem(&misspelt).contains("did you mean `first_steps`?"));
}

#[test]
fn a_goal_that_cannot_be_met_on_its_floor_is_a_problem() {
    let cases = [
        (
            "need = [{ is = 'at_least', count = 30, event = 'chest_opened' }]",
            "at least 30 chests",
        ),
        (
            "need = [{ is = 'never', event = 'kill', enemy = 'mourner' }]",
            "(mourner), and the floor allows 0",
        ),
        (
            "seconds = 2\nneed = [{ is = 'at_least', count = 1, event = 'chamber_reached' }]",
            "the walk to the chamber takes",
        ),
    ];
    for (keys, cause) in cases {
        let draft = Draft::new().add("own.goal", &format!("name = 'Own'\n{keys}"));
        let problem = only_problem(
            &draft
                .set("mosswood_1.floor", "goals", "['own']")
                .validated(),
        );
        assert!(
            problem.contains("mosswood_1.floor")
                && problem.contains("goals[0]")
                && problem.contains(cause),
            "{problem}"
        );
    }
    let at_odds = "name = 'Own'\nneed = [{ is = 'never', event = 'kill' }, { is = 'at_least', count = 1, event = 'kill' }]";
    assert!(Draft::new().add("own.goal", at_odds).problems()[0]
        .message
        .contains("cannot be met"));
}

#[test]
fn a_deed_that_switches_an_unknown_wire_is_a_problem() {
    let rule = "[[rule]]\nwhen = 'spotted'\nthen = [{ do = 'switch', to = 'shut', wire = 'valt' }]";
    let problem = only_problem(&Draft::new().with_creature("own", rule).validated());
    assert!(
        problem.contains("own.enemy") && problem.contains("did you mean `vault`?"),
        "{problem}"
    );
}

#[test]
fn a_floor_deals_only_goals_that_its_warren_allows_and_each_is_dealt_somewhere() {
    let (assets, mut unseen) = (shipped(), shipped().goals.clone());
    for (rung, seed) in assets
        .ladder()
        .flat_map(|it| (0..30).map(move |seed| (it.clone(), Seed(seed))))
    {
        let warren = warren::generate(assets, &rung, seed).unwrap();
        assert!(
            (1..=2).contains(&warren.goals.len()),
            "{} {seed}",
            rung.number
        );
        for id in &warren.goals {
            assert_eq!(
                warren::goal_obstacle(&assets.goals[id], &warren, assets),
                None
            );
            unseen.remove(id);
        }
    }
    assert!(unseen.is_empty(), "{:?}", unseen.keys());
}

#[test]
fn the_bot_opens_the_doors_of_each_shipped_room() {
    let assets = Arc::new(shipped().clone());
    let has_a_lock = |room: &RoomDef| {
        let mut fixtures = room.pieces.iter().filter_map(RoomNode::fixture);
        fixtures.any(|it| {
            matches!(
                it.kind,
                FixtureKind::Door {
                    opens_for_guards: false,
                    ..
                }
            )
        })
    };
    let rooms = Vec::from_iter(assets.rooms.iter().filter(|it| has_a_lock(it.1)));
    assert!(rooms.len() >= 8);
    for (id, _) in rooms {
        let opens = |seed| {
            let setup =
                RaidSetup::in_room(&assets, id.as_str(), floor("1-1"), Some(Seed(seed))).unwrap();
            let (mut bot, mut play) = (
                Bot::new(Policy::Brawl, &setup.warren),
                Play::begin(assets.clone(), setup),
            );
            let has_moved =
                |play: &Play| play.saw(is!(DoorOpened { .. })) || play.saw(is!(ZoneCleared));
            while play.now() < 40.0 && play.raid().report().is_none() && !has_moved(&play) {
                (0..30).for_each(|_| play.tick(bot.intent(&play.raid())));
            }
            has_moved(&play)
        };
        assert!([0, 1000, 2000].into_iter().any(opens), "{id}");
    }
}
