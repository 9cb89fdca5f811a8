//! The plan: a chain of rectangles from the spawn room up to the chamber.

use crate::{chamber::Chamber, AttemptError};
use assets::{Defense, GameConfig, Rooms};
use base::chance::Dice;
use base::grid::{Cell, TileRect, MAX_MAP_TILES};

const TRIES_PER_STEP: u32 = 12;
pub(crate) const ROWS_BELOW_SPAWN: i32 = 4;
/// The chamber's own wall, and the last room's.
pub(crate) const ROWS_BELOW_CHAMBER: i32 = 2;

pub(crate) struct Plan {
    pub width: i32,
    pub height: i32,
    pub spawn_room: TileRect,
    pub rooms: Vec<TileRect>,
    pub lair: Option<TileRect>,
    /// `doors[i]` leads into `rooms[i]`, and one more into the lair.
    pub doors: Vec<TileRect>,
    pub chamber: Chamber,
}

/// Rooms are laid upward from row 0, and moved down once the height is known.
pub(crate) fn roll(
    shape: &Rooms,
    lair: Option<(i32, i32)>,
    config: &GameConfig,
    dice: &mut Dice,
) -> Result<Plan, AttemptError> {
    let width = dice.whole(shape.width) as i32;
    let spawn_w = config.dressing.spawn_room_w as i32;
    let spawn_h = config.dressing.spawn_room_h as i32;
    let spawn_room = TileRect::new((width - spawn_w) / 2, -spawn_h, spawn_w, spawn_h);
    let mut chain = Chain {
        shape,
        config,
        width,
        rooms: vec![spawn_room],
        doors: Vec::new(),
    };

    let mut stepped_sideways = false;
    for _ in 0..dice.whole(shape.total) {
        stepped_sideways = !stepped_sideways
            && dice.chance(shape.side_chance)
            && chain.extend(dice, None, Chain::beside);
        if !stepped_sideways && !chain.extend(dice, None, Chain::above) {
            return Err(AttemptError::Crowded);
        }
    }
    if lair.is_some() && !chain.extend(dice, lair, Chain::above) {
        return Err(AttemptError::Crowded);
    }
    let defense = &config.defense;
    let (corner, shaft) = chain
        .place_chamber(defense, dice)
        .ok_or(AttemptError::Crowded)?;

    let drop = margin_of(defense) - corner.y;
    let height = drop + ROWS_BELOW_SPAWN;
    if height > MAX_MAP_TILES as i32 {
        return Err(AttemptError::TooTall);
    }
    let lowered = |rect: &TileRect| TileRect {
        y: rect.y + drop,
        ..*rect
    };
    let lair = lair.and_then(|_| chain.rooms.pop());
    Ok(Plan {
        width,
        height,
        spawn_room: lowered(&spawn_room),
        lair: lair.as_ref().map(lowered),
        rooms: chain.rooms[1..].iter().map(lowered).collect(),
        doors: chain.doors.iter().map(lowered).collect(),
        chamber: Chamber::new(corner.offset(0, drop), lowered(&shaft), defense),
    })
}

/// What lies between the chamber and the map's edge: a door, an apron and a wall.
pub(crate) fn margin_of(defense: &Defense) -> i32 {
    defense.apron as i32 + 2
}

struct Chain<'a> {
    shape: &'a Rooms,
    config: &'a GameConfig,
    width: i32,
    rooms: Vec<TileRect>,
    doors: Vec<TileRect>,
}

/// A room and its entrance door, or `None` if they do not fit.
type Step = Option<(TileRect, TileRect)>;

impl Chain<'_> {
    fn last(&self) -> TileRect {
        self.rooms[self.rooms.len() - 1]
    }

    /// Adds a room to the chain. If `size` is `None`, each try rolls a size.
    fn extend(
        &mut self,
        dice: &mut Dice,
        size: Option<(i32, i32)>,
        place: fn(&Self, i32, i32, &mut Dice) -> Step,
    ) -> bool {
        for _ in 0..TRIES_PER_STEP {
            let (w, h) = size.unwrap_or_else(|| {
                (
                    dice.whole(self.shape.room_w) as i32,
                    dice.whole(self.shape.room_h) as i32,
                )
            });
            let Some((room, door)) = place(self, w, h, dice) else {
                continue;
            };
            let on_map = room.x >= 1 && room.right() < self.width;
            if on_map && !self.rooms.iter().any(|other| other.grown(1).overlaps(room)) {
                self.rooms.push(room);
                self.doors.push(door);
                return true;
            }
        }
        false
    }

    fn above(&self, w: i32, h: i32, dice: &mut Dice) -> Step {
        let (last, door) = (self.last(), self.shape.door as i32);
        let overlap = door + 2;
        let x = dice.integer(
            (last.x + overlap - w).max(1),
            (last.right() - overlap).min(self.width - 1 - w),
        );
        let room = TileRect::new(x, last.y - 1 - h, w, h);
        let column = pick_opening(
            last.x.max(room.x),
            last.right().min(room.right()),
            door,
            dice,
        )?;
        Some((room, TileRect::new(column, last.y - 1, door, 1)))
    }

    fn beside(&self, w: i32, h: i32, dice: &mut Dice) -> Step {
        let (last, door) = (self.last(), self.shape.door as i32);
        let (x, wall) = if dice.chance(0.5) {
            (last.right() + 1, last.right())
        } else {
            (last.x - 1 - w, last.x - 1)
        };
        let bottom = last.bottom() - dice.whole(self.config.dressing.side_jitter) as i32;
        let room = TileRect::new(x, bottom - h, w, h);
        let row = pick_opening(last.y.max(room.y), bottom, door, dice)?;
        Some((room, TileRect::new(wall, row, 1, door)))
    }

    /// The chamber's top-left cell, clear of every room, and the shaft down to the last one.
    fn place_chamber(&self, defense: &Defense, dice: &mut Dice) -> Option<(Cell, TileRect)> {
        let (last, margin) = (self.last(), margin_of(defense));
        let (chamber_w, shaft_w) = (defense.chamber_w as i32, defense.shaft as i32);
        let bottom = self.rooms.iter().map(|room| room.y).min()? - ROWS_BELOW_CHAMBER;
        // A room no wider than the shaft has no corner tiles to spare.
        let slack = i32::from(last.w < shaft_w + 2);
        let from = (last.x - slack).max(margin);
        let to = (last.right() + slack).min(self.width - margin);
        let shaft = TileRect::new(
            pick_opening(from, to, shaft_w, dice)?,
            bottom,
            shaft_w,
            last.y - bottom,
        );
        if self
            .rooms
            .iter()
            .any(|&room| room != last && room.grown(1).overlaps(shaft))
        {
            return None;
        }
        let centred = shaft.middle().x - chamber_w / 2;
        let x = centred.min(self.width - margin - chamber_w).max(margin);
        Some((Cell::new(x, bottom - defense.chamber_h as i32), shaft))
    }
}

/// Picks the start of an opening in the wall from `from` to `to`, leaving a corner tile on each side.
fn pick_opening(from: i32, to: i32, opening: i32, dice: &mut Dice) -> Option<i32> {
    (to - from >= opening + 2).then(|| dice.integer(from + 1, to - 1 - opening))
}
