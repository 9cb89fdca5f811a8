//! The transform that places a floor in a sketch, and the symbols used on the map.

use crate::widgets::{Area, Sketch};
use base::grid::{Cell, TileRect, Vec2, TILE};
use fyrox::core::color::Color;
use warren::Warren;

/// Converts world pixels to sketch view pixels.
#[derive(Clone, Copy)]
pub struct MapTransform {
    origin: Vec2,
    pub scale: f32,
}

impl MapTransform {
    /// Fits all of the floor's non-wall tiles inside `area`.
    pub fn fitting(warren: &Warren, area: Area) -> Self {
        let open = warren
            .grid
            .bounds()
            .cells()
            .filter(|&cell| !warren.grid.is_wall(cell));
        let (min, max) = open
            .map(Cell::corner)
            .fold((Vec2::MAX, Vec2::ZERO), |(min, max), at| {
                (min.min(at), max.max(at + TILE))
            });
        let scale = (area.size() / (max - min)).min_element().max(f32::EPSILON);
        Self {
            origin: area.centre() - min.midpoint(max) * scale,
            scale,
        }
    }

    pub(crate) fn zoomed(self, zoom: f32, about: Vec2, pan: Vec2) -> Self {
        Self {
            origin: about + (self.origin - about) * zoom + pan,
            scale: self.scale * zoom,
        }
    }

    pub fn at(self, world: Vec2) -> Vec2 {
        self.origin + world * self.scale
    }

    /// The screen area of `rect`, rounded to whole pixels so that neighbouring tiles have no seam.
    pub fn tiles(self, rect: TileRect) -> Area {
        Area::new(self.at(rect.min()).round(), self.at(rect.max()).round())
    }
}

#[derive(Clone, Copy)]
pub enum Symbol {
    Square,
    Disc,
    Diamond,
    Line,
    Cross,
    Ring,
}

impl Symbol {
    pub fn draw(self, sketch: &mut Sketch, at: Vec2, reach: f32, colour: Color) {
        match self {
            Self::Square => sketch.fill(Area::around(at, reach), colour),
            Self::Disc => sketch.disc(at, reach, colour),
            Self::Diamond => sketch.diamond(at, reach * 1.25, colour),
            Self::Ring => sketch.ring(at, reach, 1.5, colour),
            Self::Cross => {
                for arm in [reach, -reach].map(|it| Vec2::new(reach, it)) {
                    sketch.path(&[at - arm, at + arm], 3.0, colour);
                }
            }
            Self::Line => sketch.path(&[at - Vec2::X * reach, at + Vec2::X * reach], 2.0, colour),
        }
    }
}
