//! Sprite sheets: frames painted clip by clip, laid out in a grid and described for the manifest.

use crate::paint::{Canvas, Image, Pen};

const MAX_WIDTH: usize = 1024;
/// The transparent border around a fitted sprite, so that filtering never samples a neighbouring sprite.
const MARGIN: usize = 2;

/// Which frame of a clip is being painted.
#[derive(Clone, Copy)]
pub struct Frame {
    pub index: usize,
    /// 0 on the first frame and 1 on the last, for clips that play once.
    pub progress: f32,
    /// 0 on the first frame and 1 on the one after the last, for loops.
    pub phase: f32,
}

pub struct Clip {
    pub name: &'static str,
    pub first: usize,
    pub frames: usize,
    pub fps: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The cell is cropped to the painted area.
    Fitted,
    /// The cell has a fixed size, and the drawing stays inside it.
    Boxed,
    /// The drawing extends to the cell's edges to meet the next tile.
    Tiled,
}

pub struct Sheet {
    pub name: String,
    pub cell: [usize; 2],
    pub anchor: [usize; 2],
    pub layout: Layout,
    pub clips: Vec<Clip>,
    pub frames: Vec<Image>,
    folder: &'static str,
}

impl Sheet {
    fn new(folder: &'static str, name: &str, layout: Layout, cell: [usize; 2], anchor: [usize; 2]) -> Self {
        Self { name: name.into(), cell, anchor, layout, clips: Vec::new(), frames: Vec::new(), folder }
    }

    pub fn fitted(folder: &'static str, name: &str) -> Self {
        Self::new(folder, name, Layout::Fitted, [300, 350], [150, 200])
    }

    /// A fitted sheet for something large: it may reach `across` to either side, and `up` from its anchor.
    pub fn fitted_large(folder: &'static str, name: &str, across: usize, up: usize) -> Self {
        Self::new(folder, name, Layout::Fitted, [across * 2, up + 70], [across, up])
    }

    pub fn boxed(folder: &'static str, name: &str, cell: [usize; 2], anchor: [usize; 2]) -> Self {
        Self::new(folder, name, Layout::Boxed, cell, anchor)
    }

    pub fn centred(folder: &'static str, name: &str, width: usize, height: usize) -> Self {
        Self::boxed(folder, name, [width, height], [width / 2, height / 2])
    }

    pub fn tiled(folder: &'static str, name: &str, width: usize, height: usize) -> Self {
        Self::new(folder, name, Layout::Tiled, [width, height], [0, 0])
    }

    /// Adds a clip. The pen starts at the anchor.
    pub fn clip(mut self, name: &'static str, frames: usize, fps: u32, paint: impl Fn(&Pen, Frame)) -> Self {
        self.clips.push(Clip { name, first: self.frames.len(), frames, fps });
        for index in 0..frames {
            let canvas = Canvas::new(self.cell[0], self.cell[1]);
            let (progress, phase) = (index as f32 / (frames - 1).max(1) as f32, index as f32 / frames as f32);
            paint(&Pen::new(&canvas).at(self.anchor[0], self.anchor[1]), Frame { index, progress, phase });
            self.frames.push(canvas.finish());
        }
        self
    }

    /// Adds an `idle` clip whose frames are variants or states.
    pub fn variants(self, count: usize, paint: impl Fn(&Pen, usize)) -> Self {
        self.clip("idle", count, 0, |pen, frame| paint(pen, frame.index))
    }

    pub fn still(self, paint: impl Fn(&Pen)) -> Self {
        self.variants(1, |pen, _| paint(pen))
    }

    /// Crops a fitted sheet to the smallest cell that holds every frame and the anchor.
    pub fn cropped(mut self) -> Self {
        if self.layout != Layout::Fitted {
            return self;
        }
        let (mut low, mut high) = (self.anchor, self.anchor);
        for (x, y) in self.frames.iter().flat_map(Image::painted) {
            low = [low[0].min(x), low[1].min(y)];
            high = [high[0].max(x), high[1].max(y)];
        }
        let low = low.map(|edge| edge.saturating_sub(MARGIN));
        self.cell = [0, 1].map(|i| (high[i] + 1 + MARGIN).min(self.cell[i]) - low[i]);
        self.anchor = [0, 1].map(|i| self.anchor[i] - low[i]);
        for frame in &mut self.frames {
            *frame = Image::from_fn(self.cell[0], self.cell[1], |x, y| frame.at(x + low[0], y + low[1]));
        }
        self
    }

    pub fn file(&self) -> String {
        format!("{}/{}.png", self.folder, self.name)
    }

    /// The frames in the grid that wastes the fewest cells.
    pub fn image(&self) -> Image {
        let ([width, height], count) = (self.cell, self.frames.len());
        let rows = count.div_ceil(MAX_WIDTH / width);
        let columns = count.div_ceil(rows);
        Image::from_fn(columns * width, rows * height, |x, y| {
            self.frames.get(y / height * columns + x / width).map_or([0; 4], |frame| frame.at(x % width, y % height))
        })
    }

    pub fn manifest_entry(&self) -> String {
        let Self { name, cell, anchor, .. } = self;
        let mut text = format!("\n[{name}]\nfile = \"{}\"\ncell = {cell:?}\nanchor = {anchor:?}\n", self.file());
        text += &format!("[{name}.clips]\n");
        for Clip { name, first, frames, fps } in &self.clips {
            text += &format!("{name} = {{ first = {first}, frames = {frames}, fps = {fps} }}\n");
        }
        text
    }
}
