//! The map's layers for sneaking: light, crawlways, what the guards watch, and the route that they watch least.

use super::{lens::Symbol, things::MapPainter};
use crate::widgets::{palette::*, *};
use assets::AssetKind;
use base::grid::{Cell, Tile};
use fyrox::core::color::Color;
use warren::Lamplight;

pub const LAMPLIGHT: Color = Color::opaque(255, 226, 150);
pub const CRAWLWAY: Color = Color::opaque(186, 132, 74);
pub const LOUD: Color = Color::opaque(104, 150, 186);

impl MapPainter<'_> {
    pub fn light(&mut self) {
        for pool in Lamplight::of(self.warren, self.assets).pools() {
            let rim = Vec::from_iter(
                pool.outline(&self.grid)
                    .into_iter()
                    .map(|at| self.lens.at(at)),
            );
            self.sketch
                .fan(self.lens.at(pool.at), &rim, with_alpha(LAMPLIGHT, 0.3));
        }
        for lamp in &self.warren.lamps {
            let spot = self.mark(Symbol::Disc, lamp.at, 8.0, LAMPLIGHT);
            self.link_to(
                AssetKind::Lamp,
                lamp.def.as_str(),
                spot,
                format!("Lamp: {}\nClick to open it.", lamp.def),
            );
        }
    }

    pub fn crawlways(&mut self) {
        for cell in self.grid.bounds().cells() {
            let (colour, hint) = match self.grid.tile(cell) {
                Tile::Crawlway => (CRAWLWAY, "A crawlway, which only a raider fits through"),
                Tile::Loud => (
                    LOUD,
                    "Loud ground, where steps are heard unless the raider lurks",
                ),
                _ => continue,
            };
            let area = self.lens.tiles(cell.around(0));
            self.sketch.fill(area, colour);
            self.sketch.hint(area, hint);
        }
    }

    pub fn watched_tiles(&mut self) {
        for &(cell, share) in &self.state.preview.survey(self.warren, self.assets).watched {
            let area = self.lens.tiles(cell.around(0));
            self.sketch
                .fill(area, with_alpha(RED, 0.08 + 0.72 * share.sqrt()));
            self.sketch
                .hint(area, format!("Watched {:.0}% of the time", 100.0 * share));
        }
    }

    pub fn least_watched_route(&mut self) {
        let survey = self.state.preview.survey(self.warren, self.assets);
        let Some(route) = &survey.route else {
            let spawn = self.lens.at(self.warren.spawn);
            return self.sketch.words(
                spawn,
                Anchor::Left,
                "    Every route is watched all the time",
                13.0,
                RED,
            );
        };
        let corners = Vec::from_iter(route.iter().map(|it: &Cell| self.lens.at(it.centre())));
        self.sketch.path(&corners, 2.0, GREEN);
        let hint = format!("The least-watched route.\nA raider who never waits can expect to be seen on {:.1} of its tiles.", survey.exposure);
        for &corner in &corners {
            self.sketch.hint(Area::around(corner, 3.0), hint.clone());
        }
    }
}
