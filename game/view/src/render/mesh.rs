//! A mesh node whose quads can be replaced each frame.

use crate::canvas::{Quad, Vertex};
use fyrox::core::{math::TriangleDefinition, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeDataType as Type, VertexAttributeDescriptor,
    VertexAttributeUsage as Usage, VertexBuffer, VertexTrait,
};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::{MeshBuilder, RenderPath};
use fyrox::scene::node::Node;

const fn attribute(
    place: u8,
    usage: Usage,
    data_type: Type,
    size: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location: place,
        normalized: matches!(data_type, Type::U8),
    }
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: &[VertexAttributeDescriptor] = &[
            attribute(0, Usage::Position, Type::F32, 3),
            attribute(1, Usage::TexCoord0, Type::F32, 2),
            attribute(2, Usage::Color, Type::U8, 4),
            attribute(3, Usage::Custom0, Type::U8, 4),
        ];
        LAYOUT
    }
}

pub(crate) struct QuadMesh(SurfaceResource);

impl QuadMesh {
    pub fn new() -> Self {
        let vertices = VertexBuffer::new(0, Vec::<Vertex>::new()).expect("a valid layout");
        let data = SurfaceData::new(vertices, TriangleBuffer::new(Vec::new()));
        Self(SurfaceResource::new_embedded(data))
    }

    pub fn add_to(
        &self,
        graph: &mut Graph,
        name: &str,
        material: MaterialResource,
    ) -> Handle<Node> {
        let base = (BaseBuilder::new().with_name(name))
            .with_frustum_culling(false)
            .with_cast_shadows(false);
        let surface = SurfaceBuilder::new(self.0.clone()).with_material(material);
        let mesh = MeshBuilder::new(base)
            .with_render_path(RenderPath::Forward)
            .with_surfaces(vec![surface.build()]);
        graph.add_node(mesh.build_node())
    }

    pub fn fill(&self, quads: &[Quad]) {
        let mut data = self.0.data_ref();
        let mut vertices = data.vertex_buffer.modify();
        vertices.clear();
        (vertices.push_vertices(quads.as_flattened())).expect("the buffer's own vertex type");
        drop(vertices);

        let halves = |a| [[a, a + 1, a + 2], [a, a + 2, a + 3]].map(TriangleDefinition);
        let triangles = (0..quads.len() as u32).flat_map(|quad| halves(4 * quad));
        data.geometry_buffer.set_triangles(triangles.collect());
    }
}
