//! Drawn rooms: what is drawn reaches a floor, and a mistake is named by its node.

use super::*;
use crate::scripts::{Enemy, Pickup, Raider};
use crate::testing::{about, floor, project, shipped, Draft};
use crate::{scene::read_rooms, scene::room::RoomTemplate, setup::RaidSetup};
use assets::RoomKind;
use base::grid::{heading, TILE};
use warren::generate;

/// Seven tiles by five, with a powder keg in the middle. Its walls are column 0 and row 0.
const ROOM: &str = "rooms/card_game.rgs";

#[test]
fn each_mistake_in_a_room_is_reported_by_its_nodes_name() {
    type Slip = fn(&mut Scene);
    let cases: [(Slip, &str, &str); 9] = [
        (
            |scene| put(scene, "Barricade", 1, 3),
            "Barricade",
            "block a door",
        ),
        (
            |scene| put(scene, "Powder keg", 4, 5),
            "Powder keg",
            "block a door",
        ),
        (|scene| put(scene, "Crate", 0, 0), "Crate", "in a wall"),
        (
            |scene| put(scene, "Crate", 4, 3),
            "Crate",
            "shares its ground with Powder keg",
        ),
        (
            |scene| {
                let keg = node(scene, "Keg");
                keg.remove_all_scripts();
                keg.add_script(Pickup::default());
            },
            "Keg",
            "budget",
        ),
        (
            |scene| {
                script::<Enemy>(scene, "Lookout")
                    .design
                    .route
                    .push(Vector2::new(0.0, -9.0))
            },
            "Lookout",
            "stop 0",
        ),
        (
            |scene| script::<RoomTemplate>(scene, "Room").kind = RoomKind::Loot,
            "Room",
            "no chest",
        ),
        (
            |scene| script::<RoomTemplate>(scene, "Room").weight = f32::NAN,
            "Room",
            "can never appear",
        ),
        (
            |scene| {
                let keg = node(scene, "Keg");
                keg.remove_all_scripts();
                keg.add_script(Raider::default());
            },
            "Keg",
            "cannot hold",
        ),
    ];
    for (slip, name, words) in cases {
        let room = Map::from(ROOM, slip);
        let problems = room.layout().problems(&room.file);
        assert!(
            matches!(&problems[..], [it] if it.key.starts_with(name) && it.message.contains(words)),
            "{words}: {problems:?}"
        );
    }
}

#[test]
fn a_room_that_no_floor_has_space_for_is_a_problem_and_takes_no_part() {
    let assets = Draft::new()
        .set("game.config", "rooms.room_w", "[7, 10]")
        .validated();
    let problem = assets
        .room_problems()
        .find(|it| it.file.ends_with("toll_gate.rgs"))
        .unwrap();
    assert!(
        problem.key == "Room" && problem.message.contains("11 by 7 tiles"),
        "{problem}"
    );
    assert!(assets.find_room("toll_gate").is_err() && assets.find_room("Card_Game").is_ok());
}

#[test]
fn a_drawing_keeps_its_shape_in_a_floor_however_it_is_mirrored() {
    let mut facings = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let setup = RaidSetup::in_room(
            shipped(),
            "card_game",
            floor("2-2"),
            Some(Seed(seed * 1000)),
        )
        .unwrap();
        let warren = &setup.warren;
        let room = setup.warren.rooms[*setup.warren.templates.keys().next().unwrap()].rect;
        let keg = warren
            .hazards
            .iter()
            .find(|it| room.contains(it.at))
            .unwrap();
        assert!(
            warren.floor == floor("2-2")
                && warren.enemies.len() == 2
                && room.grown(1).contains(setup.starts[0].at)
        );
        for guard in &warren.enemies {
            let ahead = guard.at + heading(guard.facing) * TILE;
            assert!(guard.posted && Cell::at(ahead) == Cell::at(keg.at));
            facings.insert(Cell::at(guard.at - keg.at + 20.0));
        }
    }
    assert_eq!(facings.len(), 4);
}

#[test]
fn a_room_keeps_to_its_biomes_and_the_configs_share_of_all_rooms_is_drawn() {
    let (mut rooms, mut drawn) = (0, 0);
    for (rung, seed) in shipped()
        .ladder()
        .flat_map(|rung| (0..20).map(move |seed| (rung.clone(), Seed(seed))))
    {
        let warren = generate(shipped(), &rung, seed).unwrap();
        (rooms, drawn) = (rooms + warren.rooms.len(), drawn + warren.templates.len());
        assert!(
            rung.number.biome == 1
                || warren
                    .templates
                    .values()
                    .all(|it| it.as_str() != "fairy_ring")
        );
    }
    about(
        drawn as f32 / rooms as f32,
        shipped().config.rooms.drawn_share,
        0.06,
    );
}

#[test]
fn a_file_in_the_rooms_folder_that_is_no_room_is_named_and_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("rooms")).unwrap();
    std::fs::write(folder.path().join("rooms/torn.rgs"), "FTAX:0;\n__ROOT__[").unwrap();
    std::fs::copy(
        project().data.join("prefabs/way_out.rgs"),
        folder.path().join("rooms/exit.RGS"),
    )
    .unwrap();
    let mut draft = Draft::new();
    draft
        .0
        .files
        .extend(read_rooms(&folder.path().into()).unwrap());
    let problems = Vec::from_iter(draft.validated().room_problems().map(|it| it.to_string()));
    assert!(
        problems.len() == 2
            && problems[0].contains("exit.RGS: is in data/rooms but has no RoomTemplate")
            && problems[1].contains("torn.rgs: is not a scene"),
        "{problems:?}"
    );
}
