//! Draws the objects on the map, layer by layer, each with a tooltip.

use super::lens::{MapTransform, Symbol};
use crate::state::{EditorState, HeatResults, Layer};
use crate::widgets::{palette::*, *};
use assets::{AssetKind, Assets, ContainerKind, EnemyId, PickupKind, Rarity, RoomKind};
use base::grid::{Cone, Grid, Vec2};
use fyrox::core::color::Color;
use warren::{PlacedEnemy, Warren};

/// At this scale and above, creatures are large enough to be drawn with their sprites.
const SPRITES_FROM: f32 = 0.45;

/// The colours of a floor's creature kinds, starting with the most common kind. Nests are always violet.
const KIND_COLOURS: [Color; 8] = [
    RED,
    Color::opaque(255, 170, 210),
    Color::opaque(200, 230, 90),
    Color::WHITE,
    Color::opaque(120, 220, 255),
    Color::opaque(255, 140, 30),
    Color::opaque(170, 120, 80),
    Color::opaque(60, 255, 190),
];

/// One kind of creature on a floor.
pub struct Headcount<'a> {
    pub def: &'a EnemyId,
    pub count: usize,
    pub colour: Color,
}

pub fn kinds(warren: &Warren) -> Vec<Headcount<'_>> {
    let mut counts = std::collections::BTreeMap::new();
    warren
        .enemies
        .iter()
        .for_each(|it| *counts.entry((it.brood.is_some(), &it.def)).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&((is_nest, _), count)| (is_nest, std::cmp::Reverse(count)));
    let coloured = counts.into_iter().zip(KIND_COLOURS.into_iter().cycle());
    coloured
        .map(|(((is_nest, def), count), colour)| Headcount {
            def,
            count,
            colour: if is_nest { VIOLET } else { colour },
        })
        .collect()
}

pub struct MapPainter<'a> {
    pub sketch: &'a mut Sketch,
    pub state: &'a EditorState,
    pub assets: &'a Assets,
    pub warren: &'a Warren,
    /// The floor's grid, including cover.
    pub grid: Grid,
    pub lens: MapTransform,
    pub heat: Option<&'a HeatResults>,
}

/// Converts the corruption slider's position to seconds into the raid.
pub fn seconds_shown(assets: &Assets, share: f32) -> f32 {
    let config = &assets.config;
    share * (config.corruption.delay + config.corruption_climb_time())
}

pub fn draw_route(sketch: &mut Sketch, warren: &Warren, lens: MapTransform, width: f32) {
    let corners: Vec<_> = warren
        .route()
        .into_iter()
        .flatten()
        .map(|at| lens.at(at))
        .collect();
    sketch.path(&corners, width, with_alpha(INK, 0.6));
}

impl MapPainter<'_> {
    pub fn layer(&mut self, layer: Layer) {
        let warren = self.warren;
        match layer {
            Layer::Rooms => self.rooms(),
            Layer::Route => draw_route(self.sketch, warren, self.lens, 2.0),
            Layer::Cones => warren.enemies.iter().for_each(|enemy| self.cone(enemy)),
            Layer::Light => self.light(),
            Layer::Crawlways => self.crawlways(),
            Layer::Watched => self.watched_tiles(),
            Layer::LeastWatched => self.least_watched_route(),
            Layer::Slots => self.slots(),
            Layer::Cover => {
                self.cover();
                self.fixtures();
            }
            Layer::Hazards => self.hazards(),
            Layer::Timber => self.draw_loot(true),
            Layer::Loot => self.draw_loot(false),
            Layer::Enemies => {
                for kind in kinds(warren) {
                    warren
                        .enemies
                        .iter()
                        .filter(|it| it.def == *kind.def)
                        .for_each(|it| self.enemy(it, kind.colour));
                }
            }
            Layer::Corruption => self.corruption(),
            Layer::Time => self.heat.into_iter().for_each(|it| self.time_spent(it)),
            Layer::Sightings => self.heat.into_iter().for_each(|it| self.sightings(it)),
            Layer::Deaths => self.heat.into_iter().for_each(|it| self.deaths(it)),
        }
    }

    pub fn landmarks(&mut self) {
        if let Some(chamber) = &self.warren.chamber {
            let pad = self.mark(
                Symbol::Disc,
                chamber.pad,
                self.assets.config.defense.pad_radius,
                BLUE,
            );
            self.sketch.hint(pad, "The pad");
        }
        let spawn = self.mark(Symbol::Disc, self.warren.spawn, 22.0, GREEN);
        self.sketch.hint(spawn, "The spawn");
    }

    /// Draws a symbol with a dark outline and a minimum size. Returns the area that it covers.
    pub fn mark(&mut self, symbol: Symbol, at: Vec2, world_reach: f32, colour: Color) -> Area {
        let (at, reach) = (self.lens.at(at), (world_reach * self.lens.scale).max(2.5));
        symbol.draw(self.sketch, at, reach + 1.0, BACKGROUND);
        symbol.draw(self.sketch, at, reach, colour);
        Area::around(at, reach + 2.0)
    }

    fn rooms(&mut self) {
        let warren = self.warren;
        for (index, room) in warren.rooms.iter().enumerate() {
            let what = match room.kind {
                RoomKind::Plain => room.feature.map_or("plain".to_owned(), |it| it.to_string()),
                RoomKind::Loot => format!("{} cache", room.rarity),
                RoomKind::Nest => format!("{} nest", room.rarity),
            };
            let enemies = warren
                .enemies
                .iter()
                .filter(|it| room.rect.contains(it.at))
                .count();
            let (number, count, rect) = (index + 1, warren.rooms.len(), room.rect);
            let hint = format!(
                "Room {number} of {count}: {what}\n{} x {} tiles, {enemies} enemies",
                rect.w, rect.h
            );
            self.room(index, hint);
        }
        if let Some(chamber) = &warren.chamber {
            self.sketch
                .hint(self.lens.tiles(chamber.arena()), "The extraction chamber");
        }
    }

    fn cone(&mut self, enemy: &PlacedEnemy) {
        let Some(def) = self.assets.enemies.get(&enemy.def) else {
            return;
        };
        let cone = Cone::of_degrees(enemy.at, enemy.facing, def.vis_a, def.vis_r);
        let rim: Vec<_> = cone
            .outline(&self.grid)
            .into_iter()
            .map(|at| self.lens.at(at))
            .collect();
        self.sketch
            .fan(self.lens.at(enemy.at), &rim, with_alpha(RED, 0.2));
    }

    fn enemy(&mut self, enemy: &PlacedEnemy, colour: Color) {
        let Some(def) = self.assets.enemies.get(&enemy.def) else {
            return;
        };
        let role = match (&enemy.brood, enemy.nest, enemy.posted) {
            (Some(brood), ..) => format!("breeds {brood}, pays {}", enemy.rarity),
            _ if !enemy.affixes.is_empty() => format!(
                "an elite ({})",
                Vec::from_iter(enemy.affixes.iter().map(|it| it.as_str())).join(", ")
            ),
            (_, Some(_), _) => "brood".to_owned(),
            (_, _, true) => "posted".to_owned(),
            _ => "patrols".to_owned(),
        };
        let spot = self.mark(Symbol::Disc, enemy.at, def.radius, colour);
        if let Some(sprite) = self
            .state
            .art
            .sprite(def.sprite.as_str())
            .filter(|_| self.lens.scale >= SPRITES_FROM)
        {
            let reach = sprite.size.max_element() / 2.0 * self.lens.scale;
            self.sketch
                .picture(spot.centre() - Vec2::Y * reach / 2.0, reach, sprite);
        }
        let hint = format!(
            "{}, tier {}: {role}\nSees {} px over {}°\nClick to open it.",
            def.name, def.tier, def.vis_r, def.vis_a
        );
        self.link_to(AssetKind::Enemy, enemy.def.as_str(), spot, hint);
    }

    /// Makes a click on `spot` select the asset.
    pub fn link_to(&mut self, kind: AssetKind, name: &str, spot: Area, hint: String) {
        let file = self.assets.path_of(kind, name).map(ToOwned::to_owned);
        self.sketch.link(spot, hint, move |state| {
            file.iter().for_each(|file| state.select(file))
        });
    }

    /// Draws crates and timber piles if `timber` is set, or else all other containers and pickups.
    fn draw_loot(&mut self, timber: bool) {
        let warren = self.warren;
        for it in warren
            .containers
            .iter()
            .filter(|it| (it.kind == ContainerKind::Crate) == timber)
        {
            let (symbol, colour, hint) = match it.kind {
                ContainerKind::Crate => (
                    Symbol::Square,
                    ORANGE,
                    format!("Crate: {} timber", it.timber),
                ),
                ContainerKind::Keg => (Symbol::Disc, GOLD, "Keg".to_owned()),
                ContainerKind::Chest => {
                    let colour = match it.rarity {
                        Rarity::Common => INK,
                        Rarity::Rare => BLUE,
                        Rarity::Epic | Rarity::Legendary => VIOLET,
                    };
                    let gear = if it.is_case {
                        ", likely to hold gear"
                    } else {
                        ""
                    };
                    (
                        Symbol::Square,
                        colour,
                        format!(
                            "Chest: {}{gear}{}",
                            it.rarity,
                            warren
                                .curse_at(it.at)
                                .map(|it| format!("\nLays the curse {it}"))
                                .unwrap_or_default()
                        ),
                    )
                }
            };
            let spot = self.mark(symbol, it.at, 13.0, colour);
            self.sketch.hint(spot, hint);
        }
        for it in warren
            .pickups
            .iter()
            .filter(|it| (it.kind == PickupKind::Timber) == timber)
        {
            let spot = self.mark(
                Symbol::Diamond,
                it.at,
                11.0,
                if timber { ORANGE } else { GOLD },
            );
            self.sketch
                .hint(spot, format!("Pickup: {} {}", it.amount, it.kind));
        }
    }

    fn slots(&mut self) {
        let Some(chamber) = &self.warren.chamber else {
            return;
        };
        for (index, slot) in self.assets.config.defense.slots.iter().enumerate() {
            let spot = match chamber.gate_of(slot) {
                Some(doorway) => self.lens.tiles(doorway.gate),
                None => Area::around(
                    self.lens.at(chamber.place_of(slot)).round(),
                    (18.0 * self.lens.scale).max(3.0).round(),
                ),
            };
            self.sketch.fill(spot, with_alpha(TEAL, 0.35));
            self.sketch.frame(spot.inset(0.5), 1.0, TEAL);
            self.sketch.hint(
                spot.inset(-2.0),
                format!(
                    "Slot {index}: {}\nUnlocked by Base level {}",
                    slot.kind, slot.unlock
                ),
            );
        }
    }

    fn corruption(&mut self) {
        let config = &self.assets.config;
        let seconds = seconds_shown(self.assets, self.state.preview.climb);
        let map = self.warren.grid.bounds();
        if let Some(front) = self.warren.corruption_front(seconds, config) {
            let covered = Area::new(self.lens.at(Vec2::Y * front), self.lens.at(map.max()));
            self.sketch.fill(covered, with_alpha(VIOLET, 0.3));
            self.sketch.path(
                &[covered.min, covered.min.with_x(covered.max.x)],
                2.0,
                VIOLET,
            );
        }
    }
}
