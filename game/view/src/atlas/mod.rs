//! Every sprite sheet packed into one texture, so that the whole world is one draw call.

mod builtin;
mod manifest;
mod pack;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use builtin::Builtin;
pub use manifest::Clip;
pub(crate) use sheet::{Sheet, Sprite};

use assets::SPRITE_MANIFEST;
use base::files::{self, FileKind, Layers, Problem, Problems};
use base::grid::Vec2;
use fyrox::core::math::Rect;
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    TextureWrapMode,
};
use image::{ImageError, ImageFormat, ImageReader, Limits, Rgba, RgbaImage};
use manifest::{Entry, FrameRange, Listed};
use pack::{Packer, MAX_HEIGHT, WIDTH};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use strum::VariantNames;

const TEXELS_PER_PIXEL: f32 = 2.0;
const MAX_PICTURE_SIDE: u32 = 8192;
/// Bounds the time that a manifest takes to load. A picture counts once for each sheet that uses it.
const MAX_TEXELS_A_LAYER: u64 = 200_000_000;
const STROKE_TEXELS: u32 = 6;

#[derive(Clone, Debug)]
pub struct Atlas {
    texture: TextureResource,
    sheets: BTreeMap<String, Sheet>,
    builtin: Vec<Sheet>,
    stroke: Sprite,
    blank: Sheet,
}

impl Atlas {
    /// Packs the sheets that each layer's `art/sprites.toml` lists.
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        let mut entries = Vec::from_iter(manifest::read_layers(layers)?);
        entries.sort_by_key(|(_, it)| Reverse(it.entry.cell[1]));

        let path = layers.base.join(SPRITE_MANIFEST);
        let mut problems: Vec<_> = (Builtin::VARIANTS.iter())
            .filter(|name| entries.iter().all(|it| it.0 != **name))
            .map(|name| Problem::in_file(&path, format!("lacks the sheet `{name}`")))
            .collect();
        let mut packer = Packer::new();
        let stroke_corner = packer.add(&stroke_picture(), [0, 0], [STROKE_TEXELS; 2]);
        let mut packed = Vec::new();
        let mut texels_read = BTreeMap::<PathBuf, u64>::new();
        for (
            name,
            Listed {
                entry,
                manifest,
                picture,
            },
        ) in entries
        {
            let fault = |key: &str, cause: String| Problem {
                key: format!("{name}.{key}"),
                ..Problem::in_file(&manifest, cause)
            };
            let picture = read_png(&picture);
            let texels = texels_read.entry(manifest.clone()).or_default();
            *texels += picture
                .as_ref()
                .map_or(0, |it| u64::from(it.width() * it.height()));
            if *texels > MAX_TEXELS_A_LAYER {
                let cause = format!(
                    "the pictures have more than the limit of {MAX_TEXELS_A_LAYER} pixels in all"
                );
                return Err(fault("file", cause).into());
            }
            let corners = picture.and_then(|it| {
                pack_sheet(&entry, &it, &mut packer).map_err(|(key, cause)| fault(key, cause))
            });
            match corners {
                Ok(corners) => packed.push((name, entry, corners)),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(Problems(problems));
        }

        let height = packer.height();
        let sprite = |corner: [u32; 2], cell: [u32; 2], anchor: [f32; 2]| {
            let [corner, cell, whole] =
                [corner, cell, [WIDTH, height]].map(|[x, y]| Vec2::new(x as f32, y as f32));
            Sprite {
                uv_min: corner / whole,
                uv_max: (corner + cell) / whole,
                min: -Vec2::from(anchor) / TEXELS_PER_PIXEL,
                max: (cell - Vec2::from(anchor)) / TEXELS_PER_PIXEL,
            }
        };
        let sheets: BTreeMap<_, _> = (packed.into_iter())
            .map(|(name, entry, corners)| {
                let at = |corner| sprite(corner, entry.cell, entry.anchor);
                let cells = corners.into_iter().map(at).collect();
                let clips = entry.clips;
                (name, Sheet { cells, clips })
            })
            .collect();
        let builtin = Builtin::VARIANTS.iter().map(|name| sheets[*name].clone());
        Ok(Self {
            texture: smooth_texture(WIDTH, height, packer.into_texels()),
            builtin: builtin.collect(),
            stroke: sprite(
                stroke_corner.unwrap_or_default(),
                [STROKE_TEXELS; 2],
                [0.0; 2],
            ),
            blank: blank_sheet(),
            sheets,
        })
    }

    /// A copy in which each key of `stand_ins` is another name for the sheet that it maps to.
    pub fn with_stand_ins(&self, stand_ins: BTreeMap<String, String>) -> Self {
        let mut atlas = self.clone();
        let sheets = stand_ins
            .into_iter()
            .map(|(name, other)| (name, self.named(&other).clone()));
        atlas.sheets.extend(sheets);
        atlas
    }

    /// The texture has straight (not premultiplied) alpha, as fyrox-ui expects.
    pub fn texture(&self) -> TextureResource {
        self.texture.clone()
    }

    /// The UV rectangle of a sheet's first idle frame. Empty for an unknown name.
    pub fn icon(&self, sheet: &str) -> Rect<f32> {
        self.frame_of(sheet, Clip::Idle, 0)
    }

    /// Like [`Self::icon`], for any frame of any clip.
    pub fn frame_of(&self, sheet: &str, clip: Clip, index: u32) -> Rect<f32> {
        let Sprite { uv_min, uv_max, .. } = self.named(sheet).frame(clip, index);
        Rect::new(uv_min.x, uv_min.y, uv_max.x - uv_min.x, uv_max.y - uv_min.y)
    }

    /// The size of a sheet's frames, in world pixels.
    pub fn size_of(&self, sheet: &str) -> Vec2 {
        self.named(sheet).still().size()
    }

    pub fn has(&self, sheet: &str) -> bool {
        self.sheets.contains_key(sheet)
    }

    /// Whether the code refers to this sheet directly, so that it must exist whatever the assets use.
    pub fn requires(sheet: &str) -> bool {
        Builtin::VARIANTS.contains(&sheet)
    }

    /// An unknown name, such as a sheet that was added to the manifest after packing, gives a blank sheet.
    pub fn named(&self, name: &str) -> &Sheet {
        self.sheets.get(name).unwrap_or(&self.blank)
    }

    pub(crate) fn builtin(&self, sheet: Builtin) -> &Sheet {
        &self.builtin[sheet as usize]
    }

    /// A white sprite that fades out at its top and bottom. Lines and flat shapes are drawn with it.
    pub fn stroke(&self) -> Sprite {
        self.stroke
    }
}

/// A texture with bilinear filtering only: mipmaps and anisotropy are slow on software GL.
pub fn smooth_texture(width: u32, height: u32, rgba: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture =
        Texture::from_bytes(kind, TexturePixelKind::RGBA8, rgba).expect("four bytes a texel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_embedded(texture)
}

/// Rejects a file or an image that exceeds the size limits before decoding it.
pub fn read_png(path: &Path) -> Result<RgbaImage, Problem> {
    let bytes = files::read(path, FileKind::Picture);
    let bytes = bytes.map_err(|error| Problem::unreadable(path, error))?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_PICTURE_SIDE);
    limits.max_image_height = Some(MAX_PICTURE_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    let message = |error| match error {
        ImageError::Limits(_) => {
            format!("is larger than the limit of {MAX_PICTURE_SIDE} pixels each way")
        }
        _ => format!("is not a usable PNG: {error}"),
    };
    let picture = reader.decode();
    Ok(picture
        .map_err(|error| Problem::in_file(path, message(error)))?
        .into_rgba8())
}

/// Packs the cells that a sheet uses, and returns the top-left texel of each in the atlas.
fn pack_sheet(
    entry: &Entry,
    picture: &RgbaImage,
    packer: &mut Packer,
) -> Result<Vec<[u32; 2]>, (&'static str, String)> {
    let used = entry.cells_used(picture.dimensions())?;
    let [width, height] = entry.cell;
    let columns = picture.width() / width;
    let corner = |index| [index % columns * width, index / columns * height];
    let full = || {
        let cause =
            format!("there is no room for it: all sheets must fit {WIDTH} by {MAX_HEIGHT} texels");
        ("file", cause)
    };
    (0..used)
        .map(|index| (packer.add(picture, corner(index), entry.cell)).ok_or_else(full))
        .collect()
}

fn stroke_picture() -> RgbaImage {
    RgbaImage::from_fn(STROKE_TEXELS, STROKE_TEXELS, |_, y| {
        let is_inside = (1..STROKE_TEXELS - 1).contains(&y);
        Rgba([255, 255, 255, if is_inside { 255 } else { 0 }])
    })
}

fn blank_sheet() -> Sheet {
    let only_frame = FrameRange {
        first: 0,
        frames: 1,
        fps: 0.0,
    };
    Sheet {
        cells: vec![Sprite::default()],
        clips: [(Clip::Idle, only_frame)].into(),
    }
}
