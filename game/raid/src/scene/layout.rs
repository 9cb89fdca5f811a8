//! Reads a designer's scene: the floor that it describes, its errors, and its preview figures.

use super::nodes::{label, pixels};
use super::room::read_room;
use crate::actor::{actor_nodes, actors_on};
use crate::model::{Figure, Guide};
use crate::setup::{Checksummed, RaidMode, RaidSetup};
use crate::world::{
    read_tile_map, tile_maps, Catalog, MapDraft, NodeContext, RoomContext, SceneError,
};
use crate::{director::Director, scripts::Prop};
use assets::{room_faults, Assets, RoomDef, RoomNode, Wiring, ROOMS_FOLDER};
use base::files::{disk, Problem, Problems};
use base::grid::{bearing, Cell, Grid};
use base::{chance::Seed, FloorNumber};
use fyrox::core::algebra::Vector3;
use fyrox::scene::node::Node;
use fyrox::scene::Scene;
use std::path::Path;

#[derive(Default)]
pub struct Layout {
    map: MapDraft,
    pub figures: Vec<Figure>,
    ground: Ground,
    /// Each with its node's name.
    mistakes: Vec<(String, SceneError)>,
    /// The nodes as plain data, for the checks that concern several of them.
    pieces: Vec<RoomNode>,
    /// Set if the scene is a drawn room, which is validated separately.
    room: Option<RoomDef>,
}

/// The source of a scene's floor.
#[derive(Clone, Copy, Default, PartialEq)]
enum Ground {
    /// No floor: the scene is a prefab.
    #[default]
    None,
    /// It has a director and no tile map.
    Generated,
    /// A tile map that has an error.
    Unreadable,
    /// A tile map, with the scene position of its top-left corner.
    Painted(Vector3<f32>),
}

impl Layout {
    /// Reads `scene` as a map in the biome of `floor`. Disabled nodes are skipped.
    pub fn of(scene: &Scene, floor: FloorNumber, assets: &Assets, catalog: &Catalog) -> Self {
        let (graph, mut layout) = (&scene.graph, Self::default());
        layout.map.warren.floor = floor;
        layout.read_ground(scene);
        layout.room = read_room(scene, catalog);
        if let Some(room) = &mut layout.room {
            room.mistakes = room_faults(room, assets);
            layout.mistakes.clear();
        }
        let nodes = actor_nodes(graph).into_iter().map(|handle| &graph[handle]);
        let nodes = Vec::from_iter(nodes.filter(|node| node.is_globally_enabled()));
        let walls = layout.grid().cloned();
        for &node in &nodes {
            let at = pixels(node.global_position() - layout.corner());
            let turn = bearing(pixels(-node.side_vector()));
            layout.read_node(
                node,
                &NodeContext {
                    at,
                    turn,
                    floor,
                    walls: walls.as_ref(),
                    assets,
                    catalog,
                },
            );
        }
        let cell_of = |node: &Node| Cell::at(pixels(node.global_position() - layout.corner()));
        let is_buried = |node: &&Node| {
            !node.has_script::<Prop>()
                && layout
                    .map
                    .warren
                    .props
                    .iter()
                    .any(|it| Cell::at(it.at) == cell_of(node))
        };
        let buried = Vec::from_iter(
            nodes
                .into_iter()
                .filter(is_buried)
                .map(|it| (label(it), SceneError::InCover)),
        );
        layout.mistakes.extend(buried);
        layout.read_wires(assets);
        if let Some((_, map)) = tile_maps(graph).next().filter(|_| {
            layout.grid().is_some() && layout.map.starts.is_empty() && !layout.is_a_room()
        }) {
            layout
                .mistakes
                .push((map.name_owned(), SceneError::NoRaider));
        }
        layout
    }

    fn read_ground(&mut self, scene: &Scene) {
        let mut maps = tile_maps(&scene.graph).map(|(_, map)| map);
        self.ground = match maps.next().map(|map| (map, read_tile_map(map))) {
            None if Director::of(scene).is_some() => Ground::Generated,
            None => Ground::None,
            Some((_, Ok((grid, corner)))) => {
                self.map.warren.grid = grid;
                Ground::Painted(corner)
            }
            Some((map, Err(mistake))) => {
                self.mistakes.push((map.name_owned(), mistake));
                Ground::Unreadable
            }
        };
        self.mistakes
            .extend(maps.map(|map| (map.name_owned(), SceneError::SecondTileMap)));
    }

    fn read_node(&mut self, node: &Node, site: &NodeContext) {
        let mut actors = actors_on(node);
        let Some(actor) = actors.next() else { return };
        let outcome = match self.ground {
            _ if self.is_a_room() => Ok(()),
            _ if actors.next().is_some() => Err(SceneError::SeveralScripts),
            _ if node.resource().is_some_and(|it| it.is_failed_to_load()) => {
                Err(SceneError::PrefabIsGone)
            }
            Ground::None | Ground::Unreadable => Ok(()),
            Ground::Generated if actor.is_in_every_raid() => Ok(()),
            Ground::Generated => Err(SceneError::NoTileMap),
            Ground::Painted(_) if actor.is_in_every_raid() => Ok(()),
            Ground::Painted(_) => actor.lay_out(site, &mut self.map),
        };
        let spot = RoomContext {
            at: site.at,
            turn: site.turn,
            catalog: site.catalog,
        };
        let is_on_the_map = site.walls.is_some_and(|it| it.bounds().contains(site.at));
        let thing = is_on_the_map
            .then(|| actor.to_room_item(&spot).ok())
            .flatten();
        self.pieces.extend(thing.map(|thing| RoomNode {
            node: label(node),
            cell: Cell::at(site.at),
            thing,
        }));
        let mut figure = actor.preview(site);
        let is_at_fault = outcome.is_err()
            || self
                .room
                .iter()
                .flat_map(|it| &it.mistakes)
                .any(|it| it.0 == label(node));
        self.mistakes
            .extend(outcome.err().map(|it| (label(node), it)));
        if is_at_fault {
            figure = figure.map(|figure| figure.with(Guide::SceneError));
        }
        self.figures
            .extend(figure.filter(|figure| figure.at.is_finite()));
    }

    /// Draws a wire from each key, lever and zone to its doors. In a map, also proves that each door can be opened.
    fn read_wires(&mut self, assets: &Assets) {
        let fixtures = Vec::from_iter(self.pieces.iter().filter_map(RoomNode::fixture));
        for source in fixtures
            .iter()
            .filter(|it| !it.is_a_door() && !it.wire.is_blank())
        {
            let doors = fixtures
                .iter()
                .filter(|it| it.is_a_door() && it.wire == source.wire);
            if let Some(figure) = self
                .figures
                .iter_mut()
                .find(|it| Cell::at(it.at) == source.cell)
            {
                figure
                    .guides
                    .extend(doors.map(|it| Guide::Wire(it.cell.centre())));
            }
        }
        let start = self
            .map
            .starts
            .first()
            .filter(|_| self.mistakes.is_empty() && !self.is_a_room());
        let Some((grid, start)) = self.grid().zip(start) else {
            return;
        };
        for (node, why) in Wiring::faults_of(&self.pieces, grid, Cell::at(start.at), assets) {
            let cell = self
                .pieces
                .iter()
                .find(|it| it.node == node)
                .map(|it| it.cell);
            if let Some(figure) = self
                .figures
                .iter_mut()
                .find(|it| Some(Cell::at(it.at)) == cell)
            {
                figure.guides.push(Guide::SceneError);
            }
            self.mistakes.push((node, SceneError::Wiring(why)));
        }
    }

    /// Whether the scene brings a tile map, instead of having its floor generated.
    pub fn is_hand_made(&self) -> bool {
        matches!(self.ground, Ground::Painted(_) | Ground::Unreadable)
    }

    pub fn is_a_room(&self) -> bool {
        self.room.is_some()
    }

    /// What was painted, if it can be read.
    pub fn grid(&self) -> Option<&Grid> {
        matches!(self.ground, Ground::Painted(_)).then_some(&self.map.warren.grid)
    }

    /// Where in the scene the map's top-left corner lies.
    pub fn corner(&self) -> Vector3<f32> {
        match self.ground {
            Ground::Painted(corner) => corner,
            _ => Vector3::zeros(),
        }
    }

    /// If the scene is a prefab of one actor, that actor's sprite sheet.
    pub fn only_sprite(&self) -> Option<&str> {
        match (self.ground, &self.figures[..]) {
            (Ground::None, [figure]) => Some(figure.sheet.as_str()),
            _ => None,
        }
    }

    /// Whether the two would be drawn alike.
    pub fn looks_like(&self, other: &Self) -> bool {
        (self.ground, self.grid(), &self.figures) == (other.ground, other.grid(), &other.figures)
    }

    /// The scene's errors, as problems of `file`. Each problem's key is the node's name.
    pub fn problems(&self, file: &Path) -> Vec<Problem> {
        let problem = |node: &String, mistake: &dyn std::fmt::Display| Problem {
            key: node.clone(),
            ..Problem::in_file(file, mistake)
        };
        match &self.room {
            Some(room) if disk::is_file(file) && !file.iter().any(|it| it == ROOMS_FOLDER) => {
                vec![problem(&room.root, &SceneError::StrayRoom)]
            }
            Some(room) => room
                .mistakes
                .iter()
                .map(|it| problem(&it.0, &it.1))
                .collect(),
            None => self
                .mistakes
                .iter()
                .map(|it| problem(&it.0, &it.1))
                .collect(),
        }
    }

    /// The raid that a hand-made scene makes, with starter gear.
    pub fn into_setup(
        mut self,
        file: &Path,
        assets: &Assets,
        seed: Seed,
    ) -> Result<RaidSetup, Problems> {
        if !self.mistakes.is_empty() {
            return Err(Problems(self.problems(file)));
        }
        let no_map = "has no tile map, so there is nothing to raid; start from Shadow Raiders > New map in the editor";
        let host = self
            .map
            .starts
            .first()
            .ok_or_else(|| Problem::in_file(file, no_map))?;
        (self.map.warren.seed, self.map.warren.spawn) = (seed, host.at);
        let mut setup = RaidSetup::on(assets, self.map.warren);
        (setup.mode, setup.starts) = (RaidMode::Scenario, self.map.starts);
        setup.extras = (!self.map.extras.is_empty()).then(|| Checksummed::new(&self.map.extras));
        Ok(setup)
    }
}
