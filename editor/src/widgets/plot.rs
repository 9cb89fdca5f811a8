//! Chart axes with round tick values, and the mapping from values to pixels.

use super::{palette, Anchor, Area, Sketch};
use base::grid::Vec2;
use std::ops::Range;

const LEFT_MARGIN: f32 = 34.0;
const BOTTOM_MARGIN: f32 = 18.0;

pub struct Plot {
    pub area: Area,
    across: Range<f32>,
    top: f32,
}

impl Plot {
    /// A plot that leaves margins for labels, but draws no axes.
    pub fn bare(room: Area, across: Range<f32>, top: f32) -> Self {
        let area = Area::new(
            room.min + Vec2::new(LEFT_MARGIN, 6.0),
            room.max - Vec2::new(6.0, BOTTOM_MARGIN),
        );
        Self { area, across, top }
    }

    /// Draws a vertical axis with grid lines, from 0 to a round number of at least `most`.
    pub fn new(sketch: &mut Sketch, room: Area, across: Range<f32>, most: f32) -> Self {
        let area = Self::bare(room, across.clone(), most).area;
        let most = most.max(1.0);
        let step = round_step(most, area.size().y / 36.0);
        let lines = (most / step).ceil();
        let plot = Self {
            area,
            across,
            top: lines * step,
        };
        for line in 0..=lines as u32 {
            let value = line as f32 * step;
            let left = plot.at(plot.across.start, value).round();
            sketch.fill(
                Area::new(left, Vec2::new(area.max.x, left.y + 1.0)),
                palette::GRID_LINE,
            );
            sketch.caption(left - Vec2::X * 6.0, Anchor::Right, format_number(value));
        }
        plot
    }

    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        let along =
            (x - self.across.start) / (self.across.end - self.across.start).max(f32::EPSILON);
        self.area.min + self.area.size() * Vec2::new(along, 1.0 - y / self.top)
    }

    pub fn bar(&self, across: Range<f32>, up: Range<f32>) -> Area {
        Area::new(self.at(across.start, up.end), self.at(across.end, up.start))
    }

    /// The full-height area over a range of the horizontal axis.
    pub fn strip(&self, across: Range<f32>) -> Area {
        self.bar(across, 0.0..self.top)
    }

    pub fn label(&self, sketch: &mut Sketch, x: f32, text: impl ToString) {
        sketch.caption(self.at(x, 0.0) + Vec2::Y * 11.0, Anchor::Centre, text);
    }

    /// Labels the horizontal axis at round numbers.
    pub fn label_x_axis(&self, sketch: &mut Sketch) {
        let Range { start, end } = self.across;
        let step = round_step(end - start, self.area.size().x / 46.0);
        for mark in (start / step).ceil() as i32..=(end / step).floor() as i32 {
            self.label(
                sketch,
                mark as f32 * step,
                format_number(mark as f32 * step),
            );
        }
    }
}

/// The smallest step that divides `span` into at most `parts` and is 1, 2 or 5 times a power of ten (at least 1).
fn round_step(span: f32, parts: f32) -> f32 {
    let least = (span / parts.max(1.0)).max(1.0);
    let power = 10f32.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|it| it * power)
        .into_iter()
        .find(|step| *step >= least)
        .unwrap_or(10.0 * power)
}

/// Formats a number with about three significant digits.
pub fn format_number(value: f32) -> String {
    let rounded = |value: f32, scale: f32| (value * scale).round() / scale;
    match value.abs() {
        1e9.. => format!("{value:.1e}"),
        1e6.. => format!("{}M", rounded(value / 1e6, 10.0)),
        1e4.. => format!("{}k", rounded(value / 1e3, 10.0)),
        100.0.. => format!("{value:.0}"),
        10.0.. => rounded(value, 10.0).to_string(),
        _ => rounded(value, 100.0).to_string(),
    }
}
