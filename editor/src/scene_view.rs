//! Extra content for the editor's scene view: the sprites and gizmos of the scene's actors and, in a raid scene, the
//! previewed floor with its game art. Both are children of the editor's objects root, which is drawn but never saved.

use crate::state::EditorState;
use base::grid::{Grid, TileRect};
use base::FloorNumber;
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyroxed_base::{scene::GameScene, Editor};
use lab::SweepTarget;
use shadow_raiders::{Director, Layout};

/// How many tiles are visible on each side of a prefab.
const PREFAB_MARGIN: f32 = 6.0;
/// The offset towards the camera that draws actors in front of the tile map.
const ACTOR_LIFT: f32 = 0.5;

#[derive(Default)]
pub struct SceneView {
    pub shown: Option<Shown>,
    /// Whether the open scene has a tile map.
    pub is_hand_made: bool,
}

pub struct Shown {
    scene: Handle<Scene>,
    pub floor: Option<Handle<Node>>,
    pub actors: Handle<Node>,
    layout: Layout,
    /// The revisions of the previewed floor and of the media files.
    revision: [u64; 2],
    subject: SweepTarget,
}

impl SceneView {
    /// Returns `true` if the drawing or the scene's list of problems has changed.
    pub fn follow(&mut self, state: &mut EditorState, editor: &mut Editor) -> bool {
        let entry = editor.scenes.current_scene_entry_ref();
        let frame = &editor.engine.user_interfaces.first()[editor.scene_viewer.frame()];
        let (is_seen, size) = (frame.is_globally_visible(), frame.actual_local_size());
        let Some(game_scene) = entry.controller.downcast_ref::<GameScene>() else {
            return state.library.scenes.open.take().is_some();
        };
        let scene = &mut editor.engine.scenes[game_scene.scene];
        // Disable the camera while another tab covers the scene, or the editor would keep rendering it.
        scene.graph[game_scene.camera_controller.camera].set_enabled(is_seen);
        let Some(assets) = state.assets() else {
            return false;
        };
        let layout = Layout::of(
            scene,
            FloorNumber::FIRST,
            assets,
            &state.library.scenes.catalog,
        );
        self.is_hand_made = layout.is_hand_made();
        let path = entry
            .path
            .clone()
            .unwrap_or_else(|| "the unsaved scene".into());
        let mistakes = layout.problems(&path);
        let open = Some((path, mistakes));
        let has_news = state.library.scenes.open != open;
        state.library.scenes.open = open;

        let is_current = |it: &Shown| {
            (it.scene, it.revision)
                == (
                    game_scene.scene,
                    [state.preview.revision, state.library.media_revision],
                )
                && it.layout.looks_like(&layout)
        };
        if !is_seen || size.min() < 1.0 || self.shown.as_ref().is_some_and(is_current) {
            return has_news;
        }
        let before = self.shown.take();
        if let Some((before, Ok(scene))) = before
            .as_ref()
            .map(|it| (it, editor.engine.scenes.try_get_mut(it.scene)))
        {
            before
                .floor
                .into_iter()
                .chain([before.actors])
                .for_each(|node| scene.graph.remove_node(node));
        }
        let scene = &mut editor.engine.scenes[game_scene.scene];
        self.shown = Shown::draw(layout, state, game_scene, scene);
        if let Some(shown) = &self.shown {
            let has_new_floor =
                shown.floor.is_some() && before.is_none_or(|it| it.subject != shown.subject);
            let lens = scene.graph[game_scene.camera_controller.camera].projection();
            if has_new_floor || matches!(lens, Projection::Perspective(_)) {
                let floor = shown.floor.and(state.preview.warren()).map(|it| &it.grid);
                let tiles = floor.or(shown.layout.grid()).map(Grid::bounds);
                look_at(
                    tiles,
                    shown.layout.corner(),
                    size.x / size.y,
                    game_scene,
                    &mut scene.graph,
                );
            }
        }
        has_news || self.shown.is_some()
    }
}

impl Shown {
    fn draw(
        layout: Layout,
        state: &EditorState,
        game_scene: &GameScene,
        scene: &mut Scene,
    ) -> Option<Self> {
        let (assets, atlas, preview) = (state.assets()?, state.art.atlas.as_ref()?, &state.preview);
        let is_generated = !layout.is_hand_made() && Director::of(scene).is_some();
        let graph = &mut scene.graph;
        let floor = preview
            .warren()
            .zip(preview.rung(assets))
            .filter(|_| is_generated);
        let floor =
            floor.map(|(warren, rung)| view::still(atlas, assets, warren, &rung.biome.art, graph));
        let actors = view::add_actor_mesh(atlas, &layout, graph);
        graph[actors]
            .local_transform_mut()
            .offset(-Vector3::z() * ACTOR_LIFT);
        for node in floor.into_iter().chain([actors]) {
            graph.link_nodes(node, game_scene.editor_objects_root);
            // Update the transforms here, because the frame is drawn before the scene's next update.
            graph.update_hierarchical_data_for_descendants(node);
        }
        Some(Self {
            scene: game_scene.scene,
            floor,
            actors,
            layout,
            revision: [preview.revision, state.library.media_revision],
            subject: preview.subject,
        })
    }
}

/// Points a 2D camera at a whole map. A tile is one unit, and the map runs along `-x` and `-y`.
fn look_at(
    map: Option<TileRect>,
    corner: Vector3<f32>,
    aspect: f32,
    game_scene: &GameScene,
    graph: &mut Graph,
) {
    let half = map.map_or(Vector3::zeros(), |map| {
        Vector3::new(map.w as f32, map.h as f32, 0.0) / 2.0
    });
    let lens = OrthographicProjection {
        vertical_size: half.y.max(half.x / aspect).max(PREFAB_MARGIN) + 0.5,
        ..Default::default()
    };
    let camera = &game_scene.camera_controller;
    camera.set_projection(graph, Projection::Orthographic(lens));
    graph[camera.pivot]
        .local_transform_mut()
        .set_position(corner - half);
}
