//! The view of one raid: it observes each tick, and draws each frame.

use crate::canvas::{Canvas, Quad};
use crate::frame::{Accessibility, Frame};
use crate::light::{LightMap, Lighting};
use crate::{atlas::Atlas, effects::Effects, fog::Fog, motion::Motion, paint::Painter};
use crate::{fog::Eye, lamplight::Lamplight};
use crate::{palette::use_safe_colours, render::WorldMesh};
use assets::BiomeArt;
use base::grid::Vec2;
use fyrox::scene::Scene;
use shadow_raiders::{Camera, Lens, Raid, RaidEvent, Raider, Seat, Viewpoint};
use std::sync::Arc;

pub struct WorldView {
    atlas: Arc<Atlas>,
    /// The raider that the camera and the light follow.
    seat: Seat,
    is_fog_lifted: bool,
    mesh: WorldMesh,
    canvas: Canvas,
    art: BiomeArt,
    /// Made on the first frame, from what the raider has explored.
    fog: Option<Fog>,
    light: LightMap,
    camera: Camera,
    motion: Motion,
    effects: Effects,
    /// Seconds of frames drawn. Ambient animation uses this clock rather than the ticks.
    clock: f32,
    lens: Lens,
    raider_at: Vec2,
    pub aids: Accessibility,
    places: [Vec2; Seat::ALL.len()],
    /// A network guest's own raider, predicted to the tick at which the host applies its intents.
    predicted: Option<Raider>,
    /// The seats of the other local players, whom the camera also keeps in view.
    pub co_players: Vec<Seat>,
    /// The points that abilities are being aimed at.
    pub aims: Vec<(Seat, Vec2)>,
}

impl WorldView {
    /// Like [`Self::attach`], from the viewpoint of the raider in `seat`.
    pub fn attach(seat: Seat, scene: &mut Scene, atlas: Arc<Atlas>) -> Self {
        let mut view = Self {
            seat,
            is_fog_lifted: false,
            mesh: WorldMesh::attach(scene, &atlas),
            canvas: Canvas::new(&atlas),
            atlas,
            art: BiomeArt::default(),
            fog: None,
            light: LightMap::default(),
            camera: Camera::default(),
            motion: Motion::default(),
            effects: Effects::default(),
            clock: 0.0,
            lens: Lens::default(),
            raider_at: Vec2::ZERO,
            aids: Accessibility::default(),
            places: Default::default(),
            predicted: None,
            co_players: Vec::new(),
            aims: Vec::new(),
        };
        if let Some(raid) = Raid::of(scene) {
            view.observe(&raid, &[]);
        }
        view
    }

    /// Forgets all that it has seen, and shows `raid` from now on. Call it when a replay jumps or changes its viewpoint.
    pub fn restart(&mut self, raid: &Viewpoint) {
        (self.seat, self.is_fog_lifted) = (raid.viewer().seat, raid.is_fog_lifted);
        (self.fog, self.motion, self.effects) = Default::default();
        self.observe(raid, &[]);
    }

    fn viewpoint<'a>(&self, raid: &Raid<'a>) -> Option<Viewpoint<'a>> {
        let mut viewpoint = raid.seen_by(self.seat)?;
        viewpoint.is_fog_lifted = self.is_fog_lifted;
        Some(viewpoint)
    }

    /// Call it after each tick, with that tick's events.
    pub fn observe(&mut self, raid: &Raid, events: &[RaidEvent]) {
        let Some(raid) = &self.viewpoint(raid) else {
            return;
        };
        self.motion.update(raid);
        self.camera.track(raid);
        self.effects.observe(raid, events, &mut self.camera);
    }

    /// Call it before each frame is rendered.
    pub fn draw(&mut self, scene: &Scene, frame: &Frame) {
        if let Some(raid) = Raid::of(scene).and_then(|raid| self.viewpoint(&raid)) {
            let quads = self.compose(raid, frame);
            self.mesh.bind_pages(&self.atlas);
            self.mesh.set_fog_and_grade(&self.art);
            (self.mesh).show(&quads, &self.light, self.lens, frame.render_scale);
        }
    }

    pub fn set_atlas(&mut self, atlas: Arc<Atlas>) {
        (self.canvas, self.atlas) = (Canvas::new(&atlas), atlas);
    }

    /// Whether all that it has to draw is there. Only a browser ever has to wait for art.
    pub fn has_its_art(&self) -> bool {
        self.atlas.is_complete()
    }

    /// The camera's view in the last frame.
    pub fn lens(&self) -> Lens {
        self.lens
    }

    /// Where the raider's feet were drawn in the last frame.
    pub fn raider_at(&self) -> Vec2 {
        self.raider_at
    }

    /// Where each seat's raider was drawn in the last frame.
    pub fn places(&self) -> [Vec2; Seat::ALL.len()] {
        self.places
    }

    /// Draws the viewer as the predicted `raider`, which is `ticks` after the previous prediction.
    pub fn set_predicted(&mut self, raider: Raider, ticks: u32) {
        self.motion.set_predicted(&raider.body, ticks);
        self.predicted = Some(raider);
    }

    pub(crate) fn compose(&mut self, raid: Viewpoint, frame: &Frame) -> Vec<Quad> {
        let (raider, alpha) = (raid.viewer(), frame.alpha.clamp(0.0, 1.0));
        if let Ok(rung) = raid.assets().rung(raid.warren().floor) {
            self.art.clone_from(&rung.biome.art);
        }
        self.clock += frame.dt;
        self.effects.advance(frame.dt);
        self.camera.decay_shake(frame.dt);
        raid.raiders()
            .for_each(|it| self.places[it.seat as usize] = self.motion.of(it.body.id).at(alpha));
        self.raider_at = self.places[self.seat as usize];
        let is_here = |it: &Raider| it.seat == self.seat || self.co_players.contains(&it.seat);
        let place = |it: &Raider| self.places[it.seat as usize];
        let framed = Vec::from_iter(
            raid.raiders()
                .filter(|it| is_here(it) && (it.body.is_alive() || it.is_downed()))
                .map(place),
        );
        // A player who has bled out watches a living ally until they return.
        let watched = raid
            .raiders()
            .find(|it| it.body.is_alive())
            .filter(|_| framed.is_empty())
            .map(place);
        let corners = framed
            .iter()
            .map(|&it| [it; 2])
            .reduce(|[min, max], [it, _]| [min.min(it), max.max(it)]);
        let middle = corners
            .map(|[min, max]| min.midpoint(max))
            .or(watched)
            .unwrap_or(self.raider_at);
        let shake = self.camera.shake(self.clock) * f32::from(frame.shake);
        self.lens = self.camera.lens(&raid, middle, shake, frame.window, alpha);
        if framed.len() > 1 {
            self.lens = self.lens.zoomed_to_fit(&framed);
        }

        let lamplight = match raid.warren().is_dark {
            true => Lamplight::new(raid.lights(), raid.grid(), self.lens, self.clock),
            false => Lamplight::default(),
        };
        let easing = if self.fog.is_some() {
            frame.dt
        } else {
            f32::MAX
        };
        let fog = self.fog.get_or_insert_with(|| match raid.is_fog_lifted {
            true => Fog::lifted(raid.grid()),
            false => Fog::new(raid.grid()),
        });
        if !raid.is_fog_lifted {
            let eyes = raid
                .raiders()
                .filter(|it| is_here(it) || it.body.is_alive());
            fog.update(
                raid.grid(),
                &Vec::from_iter(eyes.flat_map(|it| eyes_of(it, place(it), &raid))),
                &lamplight,
                easing,
            );
            fog.reveal_explored(raid.grid(), &raider.explored);
        }

        let lamps = Painter {
            canvas: &mut self.canvas,
            atlas: &self.atlas,
            raid,
            config: &raid.assets().config,
            art: &self.art,
            fog,
            lamplight: &lamplight,
            motion: &self.motion,
            effects: &self.effects,
            lens: self.lens,
            frame: Frame { alpha, ..*frame },
            clock: self.clock,
            aids: self.aids,
            aims: &self.aims,
            co_players: &self.co_players,
            predicted: self.predicted.as_ref(),
            lamps: Vec::new(),
        }
        .paint();
        let lighting = Lighting {
            fog,
            art: &self.art,
            raider: self.raider_at,
            lamps: &lamps,
            lamplight: &lamplight,
            warren: raid.warren(),
            brightness: frame.brightness,
            clock: self.clock,
        };
        self.light.shade(self.lens, &lighting);
        let mut quads = self.canvas.finish();
        if self.aids.safe_colours {
            use_safe_colours(&mut quads);
        }
        quads
    }
}

/// What a raider who is drawn at `at` sees from: their own place, and the far side of a doorway that they lurk at.
fn eyes_of(raider: &Raider, at: Vec2, raid: &Raid) -> impl Iterator<Item = Eye> {
    let (config, grid) = (&raid.assets().config, raid.grid());
    let lit_radius = if raid.warren().is_dark {
        config.light.seen_from
    } else {
        0.0
    };
    let peek = (raider.eyes().peek).map(|it| match it.room {
        Some(room) => Eye::over(room),
        None => Eye::new(grid, it.at, config.lurk.door_sight, 0.0),
    });
    [Eye::new(grid, at, raider.sight, lit_radius)]
        .into_iter()
        .chain(peek)
}
