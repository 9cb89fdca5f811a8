//! How much of each texel a path covers, kept only within the path's bounds.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Stroke, Transform};

pub(super) struct Coverage {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    mask: Mask,
}

impl Coverage {
    pub fn inside(path: &Path) -> Option<Self> {
        Self::of(path, FillRule::EvenOdd)
    }

    pub fn along(path: &Path, width: f32) -> Option<Self> {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        Self::of(&path.stroke(&stroke, 2.0)?, FillRule::Winding)
    }

    fn of(path: &Path, rule: FillRule) -> Option<Self> {
        let bounds = path.bounds();
        let (left, top) = (bounds.left().floor() as i32 - 1, bounds.top().floor() as i32 - 1);
        let (width, height) = (bounds.width() as i32 + 4, bounds.height() as i32 + 4);
        let mut mask = Mask::new(width as u32, height as u32)?;
        mask.fill_path(path, rule, true, Transform::from_translate(-left as f32, -top as f32));
        Some(Self { left, top, width, height, mask })
    }

    pub fn at(&self, x: i32, y: i32) -> f32 {
        let (x, y) = (x - self.left, y - self.top);
        if x < 0 || y < 0 || x >= self.width || y >= self.height {
            return 0.0;
        }
        f32::from(self.mask.data()[(y * self.width + x) as usize]) / 255.0
    }

    /// The coverage between texels, interpolated bilinearly.
    pub fn sample(&self, x: f32, y: f32) -> f32 {
        let (column, row, u, v) = (x.floor() as i32, y.floor() as i32, x - x.floor(), y - y.floor());
        let across = |row| self.at(column, row) * (1.0 - u) + self.at(column + 1, row) * u;
        across(row) * (1.0 - v) + across(row + 1) * v
    }

    /// About how thick the shape is: the diameter of a disc, a little over the width of a stick.
    pub fn thickness(&self) -> f32 {
        let area = self.mask.data().iter().map(|&c| f32::from(c) / 255.0).sum::<f32>();
        1.9 * area / (self.width as f32).hypot(self.height as f32)
    }
}
