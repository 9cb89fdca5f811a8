//! The extraction chamber. Only its shaft differs from floor to floor, so saved buildings fit them all.

use assets::{BuildingKind, Defense, Slot};
use base::grid::{Cell, TileRect, Vec2};
use serde::{Deserialize, Serialize};

/// Where a mob doorway lies, in the order that waves rotate through them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    #[default]
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "T")]
    Top,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Top];

    /// The unit vector that points from this doorway into the chamber.
    pub fn inward(self) -> Vec2 {
        match self {
            Self::Left => Vec2::X,
            Self::Right => Vec2::NEG_X,
            Self::Top => Vec2::Y,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Doorway {
    pub side: Side,
    /// The gap in the wall.
    pub door: TileRect,
    /// Where mobs appear, behind the door.
    pub apron: TileRect,
    /// Where a gate stands: one tile inside, and one tile longer at each end.
    pub gate: TileRect,
    /// The point that mobs walk to before they turn toward the fort.
    pub entry: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chamber {
    /// The interior.
    pub rect: TileRect,
    pub pad: Vec2,
    /// In the order of [`Side::ALL`].
    pub doorways: [Doorway; 3],
    /// The raider's entrance, from below.
    pub shaft: TileRect,
}

impl Chamber {
    pub fn new(corner: Cell, shaft: TileRect, defense: &Defense) -> Self {
        let rect = TileRect::new(
            corner.x,
            corner.y,
            defense.chamber_w as i32,
            defense.chamber_h as i32,
        );
        let (width, depth) = (defense.door as i32, defense.apron as i32);
        let (column, row) = (rect.x + (rect.w - width) / 2, rect.y + (rect.h - width) / 2);
        let doorway = |side| {
            // A strip along this wall, `out` tiles beyond it and `thick` tiles deep.
            let strip = |out: i32, thick: i32, wider: i32| match side {
                Side::Left => {
                    TileRect::new(rect.x - out - thick, row - wider, thick, width + 2 * wider)
                }
                Side::Right => {
                    TileRect::new(rect.right() + out, row - wider, thick, width + 2 * wider)
                }
                Side::Top => TileRect::new(
                    column - wider,
                    rect.y - out - thick,
                    width + 2 * wider,
                    thick,
                ),
            };
            Doorway {
                side,
                door: strip(0, 1, 0),
                apron: strip(1, depth, 0),
                gate: strip(-1, 1, 1),
                entry: strip(-(defense.entry_depth as i32), 1, 0).centre(),
            }
        };
        Self {
            rect,
            pad: rect.point_at(defense.pad_fx, defense.pad_fy),
            doorways: Side::ALL.map(doorway),
            shaft,
        }
    }

    pub fn doorway(&self, side: Side) -> &Doorway {
        &self.doorways[side as usize]
    }

    /// Every area of floor that belongs to it.
    pub(crate) fn floor(&self) -> impl Iterator<Item = TileRect> {
        let mouths = self.doorways.into_iter().flat_map(|it| [it.door, it.apron]);
        [self.rect, self.shaft].into_iter().chain(mouths)
    }

    /// The chamber with its doors and aprons.
    pub fn arena(&self) -> TileRect {
        let [left, right, top] = self.doorways.map(|doorway| doorway.apron);
        TileRect::new(
            left.x,
            top.y,
            right.right() - left.x,
            self.rect.bottom() - top.y,
        )
    }

    /// The doorway that a gate's slot closes; `None` for any other slot.
    pub fn gate_of(&self, slot: &Slot) -> Option<&Doorway> {
        let at = self.rect.point_at(slot.fx, slot.fy);
        let distance = |doorway: &Doorway| doorway.gate.centre().distance(at);
        let nearest = self
            .doorways
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|_| slot.kind == BuildingKind::Gate)
    }

    pub fn place_of(&self, slot: &Slot) -> Vec2 {
        self.gate_of(slot)
            .map_or(self.rect.point_at(slot.fx, slot.fy), |doorway| {
                doorway.gate.centre()
            })
    }
}
