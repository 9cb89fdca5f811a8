//! Draws each room's cover, doors, hazards and template name on the map.

use super::things::MapPainter;
use super::{lens::Symbol, map::BREAKABLE, map::COVER};
use crate::state::Request;
use crate::widgets::{palette::*, *};
use assets::{AssetKind, FixtureKind};
use base::grid::{Cell, Vec2};

const NAME_SIZE: f32 = 11.0;

impl MapPainter<'_> {
    pub fn cover(&mut self) {
        for prop in &self.warren.props {
            let spot = self.lens.tiles(Cell::at(prop.at).around(0));
            self.sketch
                .fill(spot, if prop.breaks { BREAKABLE } else { COVER });
            self.link_to(
                AssetKind::Prop,
                prop.def.as_str(),
                spot,
                format!("Cover: {}\nClick to open it.", prop.def),
            );
        }
    }

    /// Draws each door, and a wire to it from each of its keys, levers and zones.
    pub fn fixtures(&mut self) {
        let all = &self.warren.fixtures;
        for fixture in all {
            let at = fixture.cell.centre();
            match fixture.kind {
                FixtureKind::Door { .. } => {
                    self.sketch
                        .fill(self.lens.tiles(fixture.cell.around(0)), ORANGE);
                    continue;
                }
                FixtureKind::Zone { area, .. } => self
                    .sketch
                    .fill(self.lens.tiles(area), with_alpha(ORANGE, 0.2)),
                FixtureKind::Lever | FixtureKind::Key { .. } => {
                    self.mark(Symbol::Diamond, at, 10.0, ORANGE);
                }
            }
            for door in all
                .iter()
                .filter(|it| it.is_a_door() && it.wire == fixture.wire)
            {
                let ends = [at, door.cell.centre()].map(|it| self.lens.at(it));
                self.sketch.path(&ends, 1.0, ORANGE);
            }
        }
    }

    pub fn hazards(&mut self) {
        for hazard in &self.warren.hazards {
            let Some(def) = self.assets.hazards.get(&hazard.def) else {
                continue;
            };
            self.sketch.ring(
                self.lens.at(hazard.at),
                def.reach() * self.lens.scale,
                1.0,
                with_alpha(ORANGE, 0.6),
            );
            let spot = self.mark(Symbol::Diamond, hazard.at, 13.0, RED);
            self.link_to(
                AssetKind::Hazard,
                hazard.def.as_str(),
                spot,
                format!(
                    "{}, set off by {}\nClick to open it.",
                    def.name, def.set_off_by
                ),
            );
        }
    }

    /// Adds a room's tooltip. Clicking a drawn room opens its scene.
    pub fn room(&mut self, index: usize, hint: String) {
        let area = self.lens.tiles(self.warren.rooms[index].rect);
        match self
            .warren
            .templates
            .get(&index)
            .and_then(|id| Some((id, self.assets.rooms.get(id)?.path.clone())))
        {
            Some((id, scene)) => self.sketch.link(
                area,
                format!("{hint}\nDrawn as {id}. Click to open it."),
                move |state| state.requests.push(Request::Open(scene.clone())),
            ),
            None => self.sketch.hint(area, hint),
        }
    }

    /// Labels the top edge of each drawn room with its name, and of each special room with its feature.
    pub fn room_names(&mut self) {
        for (index, room) in self.warren.rooms.iter().enumerate() {
            let template = self
                .warren
                .templates
                .get(&index)
                .map(|it| (it.to_string(), INK));
            if let Some((name, colour)) =
                template.or(room.feature.map(|it| (it.to_string().to_uppercase(), GOLD)))
            {
                let corner = self.lens.tiles(room.rect).min;
                let size = Vec2::new(
                    0.58 * NAME_SIZE * name.chars().count() as f32 + 6.0,
                    NAME_SIZE + 2.0,
                );
                self.sketch.fill(
                    Area::new(corner, corner + size),
                    with_alpha(BACKGROUND, 0.75),
                );
                self.sketch.words(
                    corner + Vec2::new(2.0, size.y / 2.0),
                    Anchor::Left,
                    name,
                    NAME_SIZE,
                    colour,
                );
            }
        }
    }
}
