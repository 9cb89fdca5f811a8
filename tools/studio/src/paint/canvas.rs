//! The surface that pens paint on, and the straight-alpha image it becomes.

use super::{colour::channels, Colour, INK};
use std::cell::RefCell;

/// Colour is drawn over a layer of outline ink. Every part inks a wide border on that layer, and only the ink that no
/// part covers stays visible. This gives a figure a bold silhouette and finer inner lines.
pub struct Canvas {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) texels: RefCell<Vec<Texel>>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Texel {
    premultiplied: [f32; 4],
    pub contour: f32,
}

impl Texel {
    pub fn cover(&mut self, colour: Colour, alpha: f32) {
        let [r, g, b] = channels(colour);
        for (old, new) in self.premultiplied.iter_mut().zip([r, g, b, 1.0]) {
            *old += (new - *old) * alpha;
        }
    }

    fn straight(&self) -> [u8; 4] {
        let under = self.contour * (1.0 - self.premultiplied[3]);
        let alpha = self.premultiplied[3] + under;
        if alpha < 0.002 {
            return [0; 4];
        }
        let [r, g, b] = [0, 1, 2].map(|i| (self.premultiplied[i] + channels(INK)[i] * under) / alpha);
        [r, g, b, alpha].map(|c| (c * 255.0).round() as u8)
    }
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        let texels = RefCell::new(vec![Texel::default(); width * height]);
        Self { width: width as i32, height: height as i32, texels }
    }

    pub fn finish(self) -> Image {
        let texels = self.texels.into_inner().iter().map(Texel::straight).collect();
        Image { width: self.width as usize, height: self.height as usize, texels }
    }
}

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[u8; 4]>,
}

impl Image {
    pub fn from_fn(width: usize, height: usize, texel: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        Self { width, height, texels: (0..width * height).map(|i| texel(i % width, i / width)).collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.texels[y * self.width + x]
    }

    /// The coordinates of all texels that are not fully transparent.
    pub fn painted(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.texels.len()).filter(|&i| self.texels[i][3] > 0).map(|i| (i % self.width, i / self.width))
    }

    /// Gives clear texels a painted neighbour's colour, or linear filtering would fringe glows with black.
    fn with_edge_bleed(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            if self.at(x, y)[3] > 0 {
                return self.at(x, y);
            }
            let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
            let neighbours = around(y, self.height).flat_map(|y| around(x, self.width).map(move |x| self.at(x, y)));
            let [r, g, b, _] = neighbours.max_by_key(|texel| texel[3]).unwrap_or_default();
            [r, g, b, 0]
        })
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Default);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.with_edge_bleed().texels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
