//! Describes an actor's appearance, independently of how the view draws it.

use assets::{SpriteId, Tint};
use base::grid::{heading, Cone, TileRect, Vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub sheet: SpriteId,
    /// The index of one of the sheet's idle frames. It wraps around.
    pub variant: u32,
    pub at: Vec2,
    pub faces_left: bool,
    /// Others walk over it.
    pub lies_flat: bool,
    /// How far above the ground it is drawn, in pixels.
    pub height: f32,
    pub guides: Vec<Guide>,
}

/// A mark on the ground around a figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Guide {
    Cone(Cone),
    /// A circle of this radius.
    Reach(f32),
    /// From the figure through these stops, and back.
    Route(Vec<Vec2>),
    /// A faint circle of this radius, around an area that is sometimes dangerous.
    Caution(f32),
    /// Where an attack is about to land. `share` is the part of the warning time that has passed.
    Tell {
        at: Vec2,
        radius: f32,
        share: f32,
    },
    /// A circle that fills.
    Gauge {
        radius: f32,
        share: f32,
    },
    /// A line to a door that the figure opens or shuts.
    Wire(Vec2),
    /// The edge of a zone.
    Area(TileRect, Tint),
    /// Marks a node that the designer must fix.
    SceneError,
}

impl Figure {
    pub fn new(sheet: &str, at: Vec2) -> Self {
        Self {
            sheet: sheet.into(),
            at,
            ..Default::default()
        }
    }

    pub fn facing(self, angle: f32) -> Self {
        Self {
            faces_left: heading(angle).x < -1e-3,
            ..self
        }
    }

    pub fn with(mut self, guide: Guide) -> Self {
        self.guides.push(guide);
        self
    }
}
