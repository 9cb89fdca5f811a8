//! Connects the canvas to the engine: one mesh, one material, and a render pass that draws them.

mod mesh;
mod pass;
mod shaders;

pub use pass::install;

use crate::atlas::{smooth_texture, Atlas};
use crate::canvas::{rgb_of, Quad};
use crate::light::LightMap;
use assets::{BiomeArt, Grade, Tint};
use base::grid::{Vec2, TILE};
use fyrox::core::{algebra::Vector4, pool::Handle};
use fyrox::material::MaterialResource;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder, graph::Graph, node::Node, Scene};
use glam::Vec3;
use mesh::QuadMesh;
use shadow_raiders::Lens;

/// Makes the engine's built-in passes render `scene` into one off-screen pixel, which costs almost nothing.
pub(crate) fn skip_engine_passes(scene: &mut Scene) {
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(1, 1));
}

pub(crate) struct WorldMesh {
    mesh: QuadMesh,
    material: MaterialResource,
    /// The pages that the material has.
    pages: Vec<TextureResource>,
    light: TextureResource,
    light_size: [usize; 2],
}

impl WorldMesh {
    pub fn attach(scene: &mut Scene, atlas: &Atlas) -> Self {
        skip_engine_passes(scene);
        // Render passes run once for each camera, so one must exist. The shader takes its view from the `Lens`.
        CameraBuilder::new(BaseBuilder::new().with_name("Camera")).build(&mut scene.graph);
        let (mesh, pages) = (QuadMesh::new(), atlas.pages());
        let material = MaterialResource::new_embedded(shaders::WORLD.material(&pages));
        mesh.add_to(&mut scene.graph, "World", material.clone());
        Self {
            mesh,
            material,
            pages,
            light: smooth_texture(1, 1, vec![0; 4]),
            light_size: [1, 1],
        }
    }

    /// Binds the atlas's pages, if they are not the ones that are bound. That clears the material's other values.
    pub fn bind_pages(&mut self, atlas: &Atlas) {
        let pages = atlas.pages();
        if pages != self.pages {
            *self.material.data_ref() = shaders::WORLD.material(&pages);
            self.pages = pages;
        }
    }

    /// Sets the biome's fog and colour grade.
    pub fn set_fog_and_grade(&self, art: &BiomeArt) {
        const GREY_FOG: Vec3 = Vec3::new(0.15, 0.17, 0.2);
        /// How far a grade's colours move black and white.
        const LIFT: f32 = 0.3;
        const GAIN: f32 = 0.8;
        // A `deep` sheet is drawn to be seen, so it needs less fog than the tops of walls do.
        let cover = if art.deep.is_some() { 0.22 } else { 0.45 };
        let lean = |of: fn(&Grade) -> &Tint| {
            art.grade
                .as_ref()
                .map_or(Vec3::ZERO, |it| rgb_of(of(it)) - 128.0 / 255.0)
        };
        let values = [
            ("fog", art.fog.as_ref().map_or(GREY_FOG, rgb_of)),
            ("lift", LIFT * lean(|it| &it.shadows)),
            ("gain", 1.0 + GAIN * lean(|it| &it.highlights)),
        ];
        for (name, Vec3 { x, y, z }) in values {
            self.material
                .data_ref()
                .set_property(name, Vector4::new(x, y, z, cover));
        }
    }

    pub fn show(&mut self, quads: &[Quad], light: &LightMap, lens: Lens, render_scale: f32) {
        self.mesh.fill(quads);
        let [width, height] = light.size();
        if self.light_size == [width, height] {
            let mut texture = self.light.data_ref();
            texture.modify().data_mut().copy_from_slice(light.texels());
        } else {
            self.light = smooth_texture(width as u32, height as u32, light.texels().to_vec());
            self.light_size = [width, height];
        }

        let area = |[min, max]: [Vec2; 2]| {
            Vector4::new(min.x, min.y, 1.0 / (max.x - min.x), 1.0 / (max.y - min.y))
        };
        let mut material = self.material.data_ref();
        material.bind("lightMap", self.light.clone());
        material.set_property("viewArea", area(lens.area()));
        material.set_property("lightArea", area(light.area()));
        let drawn = (lens.window() * render_scale).round().max(Vec2::ONE);
        pass::set_sizes(&mut material, lens.window(), drawn);
    }
}

/// Adds a static mesh that any camera can show. A tile is one unit, and both axes are flipped, as the
/// engine's 2D camera has `+x` on its left and `+y` at its top.
pub(crate) fn add_static_mesh(
    graph: &mut Graph,
    atlas: &Atlas,
    mut quads: Vec<Quad>,
) -> Handle<Node> {
    for vertex in quads.as_flattened_mut() {
        let [x, y, _] = vertex.place;
        vertex.place = [-x / TILE, -y / TILE, 0.0];
    }
    let mesh = QuadMesh::new();
    mesh.fill(&quads);
    let material = shaders::STILL.material(&atlas.pages());
    mesh.add_to(graph, "Warren", MaterialResource::new_embedded(material))
}
