//! A boss's lair: an extra room at the end of the chain, with bars between it and the chamber.

use crate::filler::Filler;
use crate::floor::{Centrepiece, Room};
use assets::{Assets, EnemyId, Feature, Rarity, RoomDef, RoomId, RoomKind, Rung};
use base::{chance::Dice, grid::TileRect};
use std::f32::consts::FRAC_PI_2;

pub(crate) struct Lair<'a> {
    boss: &'a EnemyId,
    drawing: Option<(&'a RoomId, &'a RoomDef)>,
    /// The interior size, in tiles. Without a drawing, the lair is empty and has the shape's largest room size.
    pub size: (i32, i32),
}

impl<'a> Lair<'a> {
    /// `None` for a floor with no boss.
    pub fn roll(assets: &'a Assets, rung: &Rung<'a>, dice: &mut Dice) -> Option<Self> {
        let boss = rung.floor.boss.as_ref()?;
        let drawn = assets.rooms.iter().map(|(id, it)| (id, &**it));
        let drawn = Vec::from_iter(
            drawn.filter(|(_, it)| it.is_lair && it.mistakes.is_empty() && it.is_allowed_on(rung)),
        );
        let drawing = dice.pick_weighted(&drawn, |it| it.1.weight).copied();
        let bare = (rung.shape.room_w.max as i32, rung.shape.room_h.max as i32);
        let size = drawing.map_or(bare, |(_, it)| (it.bounds().w, it.bounds().h));
        Some(Self {
            boss,
            drawing,
            size,
        })
    }
}

impl Filler<'_> {
    pub(crate) fn fill_lair(&mut self, lair: &Lair, rect: TileRect) {
        let warren = &mut *self.scatter.warren;
        let index = warren.rooms.len();
        warren.rooms.push(Room {
            rect,
            kind: RoomKind::Plain,
            rarity: Rarity::Legendary,
            feature: Some(Feature::Lair),
        });
        let mouth = warren.chamber.map(|it| TileRect {
            y: it.shaft.bottom() - 1,
            h: 1,
            ..it.shaft
        });
        let bars = mouth.iter().flat_map(|it| it.cells());
        warren
            .centrepieces
            .extend(bars.map(|it| Centrepiece::Bars { at: it.centre() }));
        match lair.drawing {
            Some((id, drawing)) => {
                self.stamp_lair(drawing, lair.boss, index);
                self.scatter.warren.templates.insert(index, id.clone());
            }
            None => {
                let boss = self.add_creature(lair.boss, rect.middle().centre(), index);
                (boss.facing, boss.posted) = (-FRAC_PI_2, true);
            }
        }
    }
}
