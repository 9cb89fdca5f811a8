//! Packs frames into the pages of an atlas, without their transparent margins.

use super::{picture::smooth_texture, sheet::Sprite};
use base::grid::Vec2;
use fyrox::core::math::pack::RectPacker;
use fyrox::resource::texture::TextureResource;
use image::imageops::{resize, FilterType};
use image::RgbaImage;
use std::fmt;

/// Every device with WebGL2 supports textures of this size.
pub(super) const PAGE_SIDE: u32 = 2048;
/// WebGL2 promises a shader 16 textures, and the light map is one.
pub(crate) const MAX_PAGES: usize = 15;
/// Each frame repeats its outer texels this far, so that filtering never reaches a neighbour.
const GUTTER: u32 = 1;
const MAX_FRAME_SIDE: u32 = PAGE_SIDE - 2 * GUTTER;
const TEXEL_BYTES: usize = 4;

struct Page {
    texture: TextureResource,
    free: RectPacker<u32>,
}

#[derive(Default)]
pub(super) struct Packer(Vec<Page>);

impl Packer {
    pub fn textures(&self) -> Vec<TextureResource> {
        self.0.iter().map(|it| it.texture.clone()).collect()
    }

    /// Copies `frame` into a page, and returns a sprite that has no size in the world yet. `None` if all pages are full.
    pub fn add(&mut self, frame: &RgbaImage) -> Option<Sprite> {
        let (width, height) = frame.dimensions();
        if width.max(height) > MAX_FRAME_SIDE {
            let [width, height] = [width, height].map(|it| it.min(MAX_FRAME_SIDE));
            return self.add(&resize(frame, width, height, FilterType::Triangle));
        }
        let (from, size) = painted_part(frame);
        let (page, corner) = self.find_room(size)?;
        copy(frame, from, size, &self.0[page].texture, corner);

        let share = |[x, y]: [u32; 2]| Vec2::new(x as f32, y as f32) / PAGE_SIDE as f32;
        let stored = Vec2::X * page as f32 + share(corner.map(|it| it + GUTTER));
        let uv_min = stored - share(from);
        Some(Sprite {
            uv_min,
            uv_max: uv_min + share([width, height]),
            stored: [stored, stored + share(size)],
            ..Default::default()
        })
    }

    /// The page and the corner of a free area for this many texels and their gutter.
    fn find_room(&mut self, size: [u32; 2]) -> Option<(usize, [u32; 2])> {
        let [width, height] = size.map(|it| it + 2 * GUTTER);
        (0..MAX_PAGES).find_map(|page| {
            if page == self.0.len() {
                let texels = vec![0; (PAGE_SIDE * PAGE_SIDE) as usize * TEXEL_BYTES];
                self.0.push(Page {
                    texture: smooth_texture(PAGE_SIDE, PAGE_SIDE, texels),
                    free: RectPacker::new(PAGE_SIDE, PAGE_SIDE),
                });
            }
            let place = self.0[page].free.find_free(width, height)?;
            Some((page, [place.x(), place.y()]))
        })
    }
}

impl fmt::Debug for Packer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} pages", self.0.len())
    }
}

/// The corner and the size of the part that is not transparent, with one texel around it for its edge to fade into.
fn painted_part(frame: &RgbaImage) -> ([u32; 2], [u32; 2]) {
    let whole = [frame.width(), frame.height()];
    let (mut first, mut last) = (whole, [0; 2]);
    for (x, y, _) in frame.enumerate_pixels().filter(|it| it.2[3] > 0) {
        first = [first[0].min(x), first[1].min(y)];
        last = [last[0].max(x), last[1].max(y)];
    }
    let from = [0, 1].map(|axis| first[axis].min(last[axis]).saturating_sub(1));
    let size = [0, 1].map(|axis| (last[axis] + 2).min(whole[axis]) - from[axis]);
    (from, size)
}

/// Copies a rectangle of `frame`, and its gutter, to the corner `to` of `page`.
fn copy(frame: &RgbaImage, from: [u32; 2], size: [u32; 2], page: &TextureResource, to: [u32; 2]) {
    let mut texture = page.data_ref();
    let mut texture = texture.modify();
    let texels = texture.data_mut();
    for row in 0..size[1] + 2 * GUTTER {
        let source_y = from[1] + row.saturating_sub(GUTTER).min(size[1] - 1);
        let start = (source_y * frame.width() + from[0]) as usize * TEXEL_BYTES;
        let line = &frame.as_raw()[start..][..size[0] as usize * TEXEL_BYTES];
        let mut at = ((to[1] + row) * PAGE_SIDE + to[0]) as usize * TEXEL_BYTES;
        let (first, last) = (&line[..TEXEL_BYTES], &line[line.len() - TEXEL_BYTES..]);
        for part in [first, line, last] {
            texels[at..][..part.len()].copy_from_slice(part);
            at += part.len();
        }
    }
}
