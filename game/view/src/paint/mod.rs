//! Paints one frame of a raid. Each file adds the methods for one kind of thing.

mod actors;
mod bosses;
mod cones;
mod corruption;
mod finale;
mod fort;
mod places;
mod powers;
mod reactions;
mod scenery;
mod stealth;
mod tells;
mod things;

use crate::atlas::{Atlas, Builtin};
use crate::canvas::{Canvas, Ink, Layer, Pose};
use crate::fog::{Explored, Fog};
use crate::frame::{Accessibility, Frame};
use crate::lamplight::Lamplight;
use crate::terrain::Terrain;
use crate::{effects::Effects, figure::draw, light::Lamp, motion::Motion, sprites::shadow};
use assets::{BiomeArt, GameConfig};
use base::grid::Vec2;
use glam::Vec3;
use shadow_raiders::{ActorId, Lens, Raider, Seat, Viewpoint};

/// No sprite reaches further than this from its anchor.
const SPRITE_REACH: f32 = 130.0;

pub(crate) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub atlas: &'a Atlas,
    pub raid: Viewpoint<'a>,
    pub config: &'a GameConfig,
    pub art: &'a BiomeArt,
    pub fog: &'a Fog,
    pub lamplight: &'a Lamplight,
    pub motion: &'a Motion,
    pub effects: &'a Effects,
    pub lens: Lens,
    pub frame: Frame,
    pub clock: f32,
    pub aids: Accessibility,
    pub aims: &'a [(Seat, Vec2)],
    pub co_players: &'a [Seat],
    pub predicted: Option<&'a Raider>,
    pub lamps: Vec<Lamp>,
}

impl Painter<'_> {
    /// Fills the canvas, and returns the lights. Within a layer, later draws go on top.
    pub fn paint(mut self) -> Vec<Lamp> {
        let (fog, tiles) = (self.fog, self.lens.tiles());
        let terrain = Terrain::new(self.atlas, self.art, self.raid.warren());
        terrain.ground(self.canvas, tiles, |cell| fog.memory(cell));
        self.pad();
        self.corruption();
        let front = self.raid.corruption().front;
        terrain.walls(self.canvas, tiles, |cell| {
            (fog.memory(cell) != Explored::Nothing).then(|| corruption::wall_ink(cell, front))
        });
        self.torches();
        let crawlway = self.atlas.named(self.config.lurk.crawlway_sprite.as_str());
        terrain.crawlways(self.canvas, tiles, crawlway);
        self.lamp_posts();
        self.cones();
        self.for_each_player(Self::patrol_routes);
        self.figures();
        self.door_signs();
        self.critters();
        self.ground_effects();
        self.marks();
        self.bushes();
        self.containers();
        self.pickups();
        self.fort();
        self.for_each_player(Self::engage_ring);
        self.nests();
        self.enemies();
        self.mobs_and_infantry();
        self.raid.friends().for_each(|it| self.raider(it));
        self.raider(self.predicted.unwrap_or(self.raid.viewer()));
        self.spikes();
        self.shots();
        (self.effects.particles).draw(self.canvas, self.atlas, &mut self.lamps);
        self.effects
            .flourishes
            .draw(self.canvas, self.atlas, &mut self.lamps);
        for &(seat, aim) in self.aims {
            self.with_seat(seat, |it| it.aiming_mark(aim));
        }
        self.motes();
        self.weather();
        self.warnings();
        if self.frame.debug {
            self.debug_overlay();
        }
        if self.frame.flashes {
            self.flash();
        }
        self.lamps
    }

    fn with_seat(&mut self, seat: Seat, paint: impl FnOnce(&mut Self)) {
        if let Some(theirs) = self.raid.seen_by(seat) {
            let own = std::mem::replace(&mut self.raid, theirs);
            paint(self);
            self.raid = own;
        }
    }

    /// Calls `paint` from the viewpoint of each local player.
    fn for_each_player(&mut self, paint: fn(&mut Self)) {
        paint(self);
        self.co_players
            .iter()
            .for_each(|&seat| self.with_seat(seat, paint));
    }

    /// Draws the actors that describe their own look with a `Figure`.
    fn figures(&mut self) {
        for figure in self.raid.figures() {
            if self.known(figure.at) > 0.0 {
                draw(
                    self.canvas,
                    self.atlas,
                    &figure,
                    Some(self.raid.grid()),
                    Ink::SCENERY.lit(0.5),
                );
            }
        }
    }

    /// An actor's position, interpolated between the last two ticks.
    fn position_of(&self, id: ActorId) -> Vec2 {
        self.motion.of(id).at(self.frame.alpha)
    }

    fn is_on_screen(&self, at: Vec2) -> bool {
        self.lens.shows(at, SPRITE_REACH)
    }

    /// How well a point has been explored, from 0 to 1. It is 0 off screen.
    fn known(&self, at: Vec2) -> f32 {
        match self.is_on_screen(at) {
            true => self.fog.at(at).known,
            false => 0.0,
        }
    }

    /// Oscillates between 0 and 1, `rate` times a second. `offset` is a phase that keeps neighbours out of step.
    fn pulse(&self, rate: f32, offset: f32) -> f32 {
        0.5 + 0.5 * (std::f32::consts::TAU * rate * self.clock + offset).sin()
    }

    fn lamp(&mut self, at: Vec2, reach: f32, colour: Vec3) {
        self.lamps.push(Lamp { at, reach, colour });
    }

    fn glow(&mut self, layer: Layer, at: Vec2, radius: f32, ink: Ink) {
        let glow = self.atlas.builtin(Builtin::Glow).still();
        let pose = Pose::at(at).scaled(2.0 * radius / glow.size().x);
        self.canvas.sprite(layer, glow, pose, ink);
    }

    fn shadow(&mut self, at: Vec2, radius: f32, opacity: f32) {
        shadow(self.canvas, self.atlas, at, radius, opacity);
    }

    /// Draws the full-screen flash. It is strongest at the edges, so that the fight in the middle stays readable.
    fn flash(&mut self) {
        let (colour, strength) = self.effects.flash;
        if strength > 0.01 {
            let [min, max] = self.lens.area();
            let (middle, ink) = (min.midpoint(max), Ink::glow(colour).faded(strength));
            let inks = [ink.faded(0.1), ink];
            self.canvas
                .disc(Layer::Air, middle, middle.distance(max) * 1.01, inks);
        }
    }
}
