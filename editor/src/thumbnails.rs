//! The Asset Browser's thumbnails of assets and prefabs.

use crate::{library::Art, state::EditorState, widgets::Picture};
use assets::{AssetKind, Assets, EnemyDef, GearDef};
use base::{files::Layers, FloorNumber};
use fyrox::asset::{manager::ResourceManager, untyped::ResourceKind, untyped::UntypedResource};
use fyrox::core::{color::Color, pool::Handle, TypeUuidProvider, Uuid};
use fyrox::engine::Engine;
use fyrox::resource::model::Model;
use fyrox::resource::texture::{
    TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension,
};
use fyrox::scene::{camera::Camera, node::Node, Scene};
use fyroxed_base::asset::preview::{
    AssetPreviewGenerator, AssetPreviewGeneratorsCollection, AssetPreviewTexture,
};
use shadow_raiders::{Catalog, Layout};
use std::sync::Arc;
use strum::VariantArray;

pub fn register(generators: &mut AssetPreviewGeneratorsCollection, state: &EditorState) {
    let kinds = AssetKind::VARIANTS
        .iter()
        .map(|&kind| (kind.info().uuid, kind));
    for (id, kind) in kinds.chain([(<Model as TypeUuidProvider>::type_uuid(), AssetKind::Floor)]) {
        let art = state.art.clone();
        let assets = state.library.assets.clone();
        let layers = state.library.project.layers();
        generators.add(
            id,
            Thumbnail {
                kind,
                art,
                assets,
                layers,
            },
        );
    }
}

struct Thumbnail {
    /// The asset kind whose icon is shown when there is no sprite.
    kind: AssetKind,
    art: Art,
    assets: Option<Arc<Assets>>,
    layers: Layers,
}

impl Thumbnail {
    fn sheet_of(&self, resource: &UntypedResource) -> Option<String> {
        let of_enemy = || {
            Some(
                resource
                    .try_cast::<EnemyDef>()?
                    .state()
                    .data()?
                    .sprite
                    .to_string(),
            )
        };
        let of_gear = || {
            Some(
                resource
                    .try_cast::<GearDef>()?
                    .state()
                    .data()?
                    .sprite
                    .to_string(),
            )
        };
        let of_prefab = || {
            let prefab = resource.try_cast::<Model>()?;
            let catalog = Catalog::read(&self.layers).ok()?;
            let layout = Layout::of(
                prefab.state().data()?.get_scene(),
                FloorNumber::FIRST,
                self.assets.as_ref()?,
                &catalog,
            );
            layout.only_sprite().map(str::to_owned)
        };
        of_enemy().or_else(of_gear).or_else(of_prefab)
    }
}

impl AssetPreviewGenerator for Thumbnail {
    fn generate_scene(
        &mut self,
        _: &UntypedResource,
        _: &ResourceManager,
        _: &mut Scene,
        _: Handle<Camera>,
    ) -> Handle<Node> {
        Handle::NONE
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        engine: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        let sprite = self
            .sheet_of(resource)
            .and_then(|sheet| self.art.sprite(&sheet));
        let texture = (sprite.and_then(|sprite| squared(&sprite)))
            .or_else(|| self.simple_icon(resource, &engine.resource_manager))?;
        Some(AssetPreviewTexture {
            texture,
            flip_y: false,
            color: Color::WHITE,
        })
    }

    fn simple_icon(&self, _: &UntypedResource, _: &ResourceManager) -> Option<TextureResource> {
        self.art.icon(self.kind).map(|it| it.texture)
    }
}

/// Centres a sprite in a square texture, because the asset browser stretches a texture to a square.
fn squared(sprite: &Picture) -> Option<TextureResource> {
    const TEXEL_BYTES: usize = 4;
    let frame = sprite.texture.data_ref();
    let size = frame.kind().rectangle_size()?;
    let (width, height) = (size.x as usize, size.y as usize);
    let side = width.max(height);
    let mut square = vec![0; side * side * TEXEL_BYTES];
    for row in 0..height {
        let from = row * width * TEXEL_BYTES;
        let to = ((row + (side - height) / 2) * side + (side - width) / 2) * TEXEL_BYTES;
        let length = width * TEXEL_BYTES;
        square[to..to + length].copy_from_slice(frame.data().get(from..from + length)?);
    }
    let kind = TextureKind::Rectangle {
        width: side as u32,
        height: side as u32,
    };
    TextureResource::from_bytes(
        Uuid::new_v4(),
        kind,
        TexturePixelKind::RGBA8,
        square,
        ResourceKind::Embedded,
    )
}
