//! The render pass that puts the world on screen.
//!
//! The built-in passes light and tone-map a 3D scene: they would shift the art's colours, and take
//! most of a frame on software GL. So a raid's scene renders them into one pixel, and this pass
//! draws its mesh into the window, beneath the UI.

use fyrox::core::algebra::Vector4;
use fyrox::core::{log::Log, math::Rect, ImmutableString};
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::material::{Material, MaterialProperty};
use fyrox::renderer::bundle::BundleRenderContext;
use fyrox::renderer::cache::shader::{binding, property, PropertyGroup, RenderMaterial};
use fyrox::renderer::{
    make_viewport_matrix, QualitySettings, RenderPassStatistics, Renderer, SceneRenderPass,
    SceneRenderPassContext,
};
use std::any::TypeId;
use std::cell::RefCell;
use std::rc::Rc;

const PASS_NAME: &str = "World";
const SIZES: &str = "sizes";

/// Lets `renderer` draw a [`WorldView`](crate::WorldView). Call it once for each renderer.
pub fn install(renderer: &mut Renderer) {
    // The engine's shadow maps take 78 MB at their default sizes, and nothing here casts a shadow.
    let mut settings = QualitySettings::low();
    settings.csm_settings.size = 1;
    Log::verify(renderer.set_quality_settings(&settings));
    renderer.add_render_pass(Rc::new(RefCell::new(WorldPass::default())));
}

/// Passes the window size and the render size to the pass, through the mesh's material.
pub(super) fn set_sizes(material: &mut Material, window: glam::Vec2, drawn: glam::Vec2) {
    material.set_property(SIZES, Vector4::new(window.x, window.y, drawn.x, drawn.y));
}

fn sizes_of(material: &Material) -> Option<[Rect<i32>; 2]> {
    let properties = material.property_group_ref("properties")?;
    let MaterialProperty::Vector4(sizes) = properties.property_ref(SIZES)? else {
        return None;
    };
    let rect = |width: f32, height: f32| Rect::new(0, 0, width as i32, height as i32);
    Some([rect(sizes.x, sizes.y), rect(sizes.z, sizes.w)])
}

#[derive(Default)]
struct WorldPass {
    /// The intermediate render target, used while the render scale is not 1.
    scaled: Option<(Rect<i32>, GpuFrameBuffer)>,
}

impl WorldPass {
    fn scaled_buffer(
        &mut self,
        ctx: &SceneRenderPassContext,
        size: Rect<i32>,
    ) -> Result<GpuFrameBuffer, FrameworkError> {
        if let Some((_, buffer)) = self.scaled.as_ref().filter(|(held, _)| *held == size) {
            return Ok(buffer.clone());
        }
        let (width, height) = (size.w() as usize, size.h() as usize);
        let texture =
            (ctx.server).create_2d_render_target(PASS_NAME, PixelKind::RGBA8, width, height)?;
        let buffer = (ctx.server).create_frame_buffer(None, vec![Attachment::color(texture)])?;
        self.scaled = Some((size, buffer.clone()));
        Ok(buffer)
    }
}

impl SceneRenderPass for WorldPass {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let mut bundles = ctx.bundle_storage.bundles.iter();
        let world = bundles.find_map(|bundle| {
            let sizes = sizes_of(bundle.material.state().data_ref()?)?;
            Some((bundle.material.key(), sizes))
        });
        let Some((material, [window, drawn])) = world else {
            return Ok(RenderPassStatistics::default());
        };
        let back_buffer = ctx.server.back_buffer();
        let target = match drawn == window {
            true => back_buffer.clone(),
            false => self.scaled_buffer(&ctx, drawn)?,
        };

        let mut statistics = ctx.bundle_storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |bundle| bundle.material.key() == material,
            |_| true,
            BundleRenderContext {
                texture_cache: ctx.texture_cache,
                render_pass_name: &ImmutableString::new(PASS_NAME),
                frame_buffer: &target,
                viewport: drawn,
                uniform_memory_allocator: ctx.uniform_memory_allocator,
                resource_manager: ctx.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Default::default(),
                scene_depth: None,
                renderer_resources: ctx.renderer_resources,
            },
        )?;

        if drawn != window {
            let stock = ctx.renderer_resources;
            let picture = &target.color_attachments()[0].texture;
            let matrix = make_viewport_matrix(window);
            let properties = PropertyGroup::from([property("worldViewProjection", &matrix)]);
            statistics += stock.shaders.blit.run_pass(
                1,
                &ImmutableString::new("Primary"),
                &back_buffer,
                &stock.quad,
                window,
                &RenderMaterial::from([
                    binding("diffuseTexture", (picture, &stock.linear_clamp_sampler)),
                    binding("properties", &properties),
                ]),
                ctx.uniform_buffer_cache,
                Default::default(),
                None,
            )?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<()>()
    }
}
