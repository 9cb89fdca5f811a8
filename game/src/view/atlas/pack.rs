//! Lays cells out in rows on one picture.

use image::RgbaImage;

/// The texture is only as tall as its sheets need. Desktop graphics cards of OpenGL 3.3 take 8192 each way.
pub(super) const WIDTH: u32 = 4096;
pub(super) const MOST_HEIGHT: u32 = 8192;
/// Each cell repeats its outer texels this far, so that filtering never reaches a neighbour.
const GUTTER: u32 = 1;
const TEXEL_BYTES: usize = 4;

#[derive(Default)]
pub(super) struct Shelves {
    texels: Vec<u8>,
    next_x: u32,
    shelf_y: u32,
}

impl Shelves {
    pub fn height(&self) -> u32 {
        (self.texels.len() / (WIDTH as usize * TEXEL_BYTES)) as u32
    }

    pub fn into_texels(self) -> Vec<u8> {
        self.texels
    }

    /// Copies a part of `picture` in, and returns its top-left texel. `None` once it is full.
    pub fn add(
        &mut self,
        picture: &RgbaImage,
        [left, top]: [u32; 2],
        [width, height]: [u32; 2],
    ) -> Option<[u32; 2]> {
        let (outer_w, outer_h) = (width + 2 * GUTTER, height + 2 * GUTTER);
        if self.next_x + outer_w > WIDTH {
            (self.next_x, self.shelf_y) = (0, self.height());
        }
        if outer_w > WIDTH || self.shelf_y + outer_h > MOST_HEIGHT {
            return None;
        }
        let missing_rows = (self.shelf_y + outer_h).saturating_sub(self.height());
        self.texels
            .append(&mut vec![0; (missing_rows * WIDTH) as usize * TEXEL_BYTES]);

        for row in 0..outer_h {
            let source_y = top + row.saturating_sub(GUTTER).min(height - 1);
            let start = (source_y * picture.width() + left) as usize * TEXEL_BYTES;
            let line = &picture.as_raw()[start..][..width as usize * TEXEL_BYTES];
            let mut at = ((self.shelf_y + row) * WIDTH + self.next_x) as usize * TEXEL_BYTES;
            let (first, last) = (&line[..TEXEL_BYTES], &line[line.len() - TEXEL_BYTES..]);
            for part in [first, line, last] {
                self.texels[at..][..part.len()].copy_from_slice(part);
                at += part.len();
            }
        }
        let corner = [self.next_x + GUTTER, self.shelf_y + GUTTER];
        self.next_x += outer_w;
        Some(corner)
    }
}
