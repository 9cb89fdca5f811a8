//! Icons for assets: one per asset kind, or the asset's own sprite for an enemy or a piece of gear.

use super::Document;
use crate::widgets::Picture;
use assets::AssetKind;
use base::grid::Vec2;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::{math::Rect, Uuid};
use fyrox::resource::texture::{
    CompressionOptions, TextureImportOptions, TextureResource, TextureResourceExtension,
};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use strum::VariantArray;
use view::{Atlas, Clip};

#[derive(Clone, Default)]
pub struct Art {
    /// `None` while a sheet cannot be read.
    pub atlas: Option<Arc<Atlas>>,
    icons: BTreeMap<AssetKind, TextureResource>,
}

impl Art {
    pub fn load(data: &Path, atlas: Option<Arc<Atlas>>) -> Self {
        let icon = |&kind: &AssetKind| {
            let png =
                super::read(&data.join(format!("art/editor/{}.png", kind.info().icon))).ok()?;
            let options =
                TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
            let texture = TextureResource::load_from_memory(
                Uuid::new_v4(),
                ResourceKind::Embedded,
                &png,
                options,
            );
            Some((kind, texture.ok()?))
        };
        Self {
            atlas,
            icons: AssetKind::VARIANTS.iter().filter_map(icon).collect(),
        }
    }

    pub fn sprite(&self, sheet: &str) -> Option<Picture> {
        let library = self.atlas.as_ref()?.library();
        let texture = library.frame(sheet, Clip::Idle, 0)?;
        Some(Picture::whole(texture, library.size_of(sheet)))
    }

    pub fn icon(&self, kind: AssetKind) -> Option<Picture> {
        let texture = self.icons.get(&kind)?.clone();
        Some(Picture {
            texture,
            uv: Rect::new(0.0, 0.0, 1.0, 1.0),
            size: Vec2::ONE,
        })
    }

    pub fn of(&self, document: &Document) -> Option<Picture> {
        let sheet = document
            .values
            .as_ref()
            .and_then(|values| values["sprite"].as_str());
        sheet
            .and_then(|sheet| self.sprite(sheet))
            .or_else(|| self.icon(document.kind))
    }
}
