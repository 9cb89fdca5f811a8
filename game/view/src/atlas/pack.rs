//! Packs sprite cells into one image.

use fyrox::core::math::pack::RectPacker;
use image::RgbaImage;

/// The texture is only as tall as its sheets need. Desktop OpenGL 3.3 cards support 8192 texels each way.
pub(super) const WIDTH: u32 = 4096;
pub(super) const MAX_HEIGHT: u32 = 8192;
/// Each cell repeats its outer texels this far, so that filtering never reaches a neighbour.
const GUTTER: u32 = 1;
const TEXEL_BYTES: usize = 4;

pub(super) struct Packer {
    texels: Vec<u8>,
    free: RectPacker<u32>,
}

impl Packer {
    pub fn new() -> Self {
        // In an area far taller than wide, cells fill rows from the top, so the texture stays short.
        let (texels, free) = (Vec::new(), RectPacker::new(WIDTH, u32::MAX));
        Self { texels, free }
    }

    pub fn height(&self) -> u32 {
        (self.texels.len() / (WIDTH as usize * TEXEL_BYTES)) as u32
    }

    pub fn into_texels(self) -> Vec<u8> {
        self.texels
    }

    /// Copies a rectangle of `picture` into the atlas, and returns its top-left texel. `None` if the atlas is full.
    pub fn add(
        &mut self,
        picture: &RgbaImage,
        [left, top]: [u32; 2],
        [width, height]: [u32; 2],
    ) -> Option<[u32; 2]> {
        let (outer_w, outer_h) = (width + 2 * GUTTER, height + 2 * GUTTER);
        let place = self.free.find_free(outer_w, outer_h);
        let place = place.filter(|it| it.y() + outer_h <= MAX_HEIGHT)?;
        let missing_rows = (place.y() + outer_h).saturating_sub(self.height());
        self.texels
            .append(&mut vec![0; (missing_rows * WIDTH) as usize * TEXEL_BYTES]);

        for row in 0..outer_h {
            let source_y = top + row.saturating_sub(GUTTER).min(height - 1);
            let start = (source_y * picture.width() + left) as usize * TEXEL_BYTES;
            let line = &picture.as_raw()[start..][..width as usize * TEXEL_BYTES];
            let mut at = ((place.y() + row) * WIDTH + place.x()) as usize * TEXEL_BYTES;
            let (first, last) = (&line[..TEXEL_BYTES], &line[line.len() - TEXEL_BYTES..]);
            for part in [first, line, last] {
                self.texels[at..][..part.len()].copy_from_slice(part);
                at += part.len();
            }
        }
        Some([place.x() + GUTTER, place.y() + GUTTER])
    }
}
