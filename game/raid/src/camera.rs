//! The look-ahead camera, and the mapping between the world and the window.

use crate::{reader::Raid, viewpoint::Viewpoint};
use assets::Camera as CameraTuning;
use base::grid::{heading, Cell, TileRect, Vec2, TILE};

/// The size that the window opens with.
pub const DEFAULT_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// However far the camera leads, the raider stays within this share of the way to the edge.
const MAX_OFF_CENTRE: f32 = 0.45;
/// The camera leans this many times as fast for a lurking raider, who has asked to look ahead.
const LURK_HASTE: f32 = 2.5;
const MAX_SHAKE: f32 = 11.0;
const SHAKE_DECAY: f32 = 1.8;

/// What the window shows. Screen positions are physical pixels from its top-left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    centre: Vec2,
    window: Vec2,
    zoom: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Vec2::ONE, 1.0)
    }
}

impl Lens {
    pub fn new(centre: Vec2, window: Vec2, view_size: f32) -> Self {
        // Without this limit, a very narrow window would draw and light a huge area.
        const LONGEST_ASPECT: f32 = 4.0;
        let window = window.round().max(Vec2::ONE);
        let shorter = (window.min_element()).max(window.max_element() / LONGEST_ASPECT);
        Self {
            centre,
            window,
            zoom: shorter / view_size,
        }
    }

    pub fn to_screen(&self, world: Vec2) -> Vec2 {
        (world - self.centre) * self.zoom + self.window / 2.0
    }

    pub fn to_world(&self, screen: Vec2) -> Vec2 {
        (screen - self.window / 2.0) / self.zoom + self.centre
    }

    /// Window pixels for each world pixel.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn window(&self) -> Vec2 {
        self.window
    }

    /// Zooms out as far as needed to show all of `places`, with a margin around each.
    pub fn zoomed_to_fit(self, places: &[Vec2]) -> Self {
        const ROOM: f32 = 170.0;
        let reach = places.iter().fold(Vec2::ZERO, |most, &it| {
            most.max((it - self.centre).abs() + ROOM)
        });
        Self {
            zoom: self.zoom.min((self.window / 2.0 / reach).min_element()),
            ..self
        }
    }

    /// The top-left and bottom-right corners of the visible area, in world pixels.
    pub fn area(&self) -> [Vec2; 2] {
        [self.to_world(Vec2::ZERO), self.to_world(self.window)]
    }

    /// The tiles on screen, plus a border of one tile for sprites that overhang.
    pub fn tiles(&self) -> TileRect {
        let [min, max] = self.area().map(Cell::at);
        TileRect::new(min.x, min.y, max.x - min.x + 1, max.y - min.y + 1).grown(1)
    }

    /// Whether any part of the circle of radius `reach` around `at` may be on screen.
    pub fn shows(&self, at: Vec2, reach: f32) -> bool {
        (at.x - self.centre.x).abs() < self.window.x / self.zoom / 2.0 + reach
            && (at.y - self.centre.y).abs() < self.window.y / self.zoom / 2.0 + reach
    }
}

#[derive(Default)]
pub struct Camera {
    /// The camera's offset from the raider, on the previous tick and on this one.
    lead: [Vec2; 2],
    /// From 0 to 1. The shake grows with its square, so small hits barely show.
    trauma: f32,
}

impl Camera {
    /// Call it once a tick.
    pub fn track(&mut self, raid: &Viewpoint) {
        let (raider, config) = (raid.viewer(), &raid.assets().config);
        let steer = raider.body.velocity / config.movement.base_move.max(1.0);
        let to_target = raider.target.map(|target| target.at - raider.body.at);
        match raider.is_lurking {
            true => {
                let peek = raider.eyes().peek.and_then(|it| {
                    (it.room.map_or(it.at, TileRect::centre) - raider.body.at).try_normalize()
                });
                let ahead = peek.unwrap_or(heading(raider.body.facing)) * config.lurk.lean;
                self.ease_lead(ahead, (LURK_HASTE * config.camera.lead_smooth).min(1.0))
            }
            false => self.follow(&config.camera, steer, to_target),
        }
    }

    /// The view for a window of this size, with the raider drawn at `raider`.
    pub fn lens(&self, raid: &Raid, raider: Vec2, shake: Vec2, window: Vec2, alpha: f32) -> Lens {
        let (view_size, pull) = framing(raid, raider);
        self.aim(Lens::new(raider + shake, window, view_size), pull, alpha)
    }

    /// Eases the lead by one tick. The raider's target takes priority over steering.
    fn follow(&mut self, tuning: &CameraTuning, steer: Vec2, to_target: Option<Vec2>) {
        let wanted = match to_target {
            Some(offset) => offset.clamp_length_max(tuning.lead_fight),
            None => steer.clamp_length_max(1.0) * tuning.lead_steer,
        };
        self.ease_lead(wanted, tuning.lead_smooth);
    }

    fn ease_lead(&mut self, wanted: Vec2, share: f32) {
        self.lead = [self.lead[1], self.lead[1].lerp(wanted, share)];
    }

    pub fn add_shake(&mut self, strength: f32) {
        self.trauma = self.trauma.max(strength).min(1.0);
    }

    pub fn decay_shake(&mut self, seconds: f32) {
        self.trauma = (self.trauma - SHAKE_DECAY * seconds).max(0.0);
    }

    pub fn shake(&self, clock: f32) -> Vec2 {
        Vec2::new((clock * 71.0).sin(), (clock * 53.0).cos()) * self.trauma.powi(2) * MAX_SHAKE
    }

    /// Offsets a lens that is centred on the raider by the lead, then by the fraction `share` toward `landmark`.
    /// `alpha` interpolates between the previous tick and this one.
    fn aim(&self, centred: Lens, (landmark, share): (Vec2, f32), alpha: f32) -> Lens {
        let most = centred.window / centred.zoom / 2.0 * MAX_OFF_CENTRE;
        let lead = self.lead[0].lerp(self.lead[1], alpha);
        let lead = lead
            .lerp(landmark - centred.centre, share)
            .clamp(-most, most);
        Lens {
            centre: centred.centre + lead,
            ..centred
        }
    }
}

/// The view's size, and a landmark to shift toward. In the chamber the camera zooms out and shifts
/// toward the middle, so that all three doorways show. In a lair it only shifts.
fn framing(raid: &Raid, raider: Vec2) -> (f32, (Vec2, f32)) {
    /// The distance, in pixels, over which the framing blends in.
    const APPROACH: f32 = 160.0;
    const LEAN: f32 = 0.7;
    let tuning = &raid.assets().config.camera;
    let Some(chamber) = raid.warren().chamber else {
        return (tuning.view_size, (raider, 0.0));
    };
    let inside = smoothstep(0.5 + (chamber.rect.max().y - raider.y) / APPROACH);
    if let Some(lair) = raid.warren().lair().filter(|_| inside == 0.0) {
        let depth = (lair.max().y - raider.y).min(raider.y - chamber.rect.max().y - APPROACH / 2.0);
        return (
            tuning.view_size,
            (lair.centre(), LEAN * smoothstep(depth / (APPROACH / 2.0))),
        );
    }
    let view_size = tuning.view_size + (tuning.chamber_view_size - tuning.view_size) * inside;
    (
        view_size,
        (chamber.rect.centre() - Vec2::Y * TILE, LEAN * inside),
    )
}

/// Smoothstep. `share` is clamped to between 0 and 1.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNING: CameraTuning = CameraTuning {
        lead_steer: 600.0,
        lead_fight: 150.0,
        lead_smooth: 1.0,
        view_size: 300.0,
        chamber_view_size: 300.0,
    };

    #[test]
    fn the_raider_stays_on_screen_at_any_aspect() {
        let raider = Vec2::new(900.0, 700.0);
        for window in [(800.0, 600.0), (600.0, 1400.0), (5120.0, 200.0)].map(Vec2::from) {
            for steer in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let mut camera = Camera::default();
                camera.follow(&TUNING, steer, None);
                let lens = camera.aim(
                    Lens::new(raider, window, TUNING.view_size),
                    (raider + steer * 900.0, 0.5),
                    1.0,
                );
                let place = lens.to_screen(raider) / window - 0.5;
                assert!(place.abs().max_element() < 0.3, "{window} {steer}");
                assert!(place.dot(steer) < 0.0, "it looks ahead");
                assert!(lens.to_world(lens.to_screen(raider)).distance(raider) < 0.01);
            }
        }
    }

    #[test]
    fn a_fight_takes_the_lead_from_steering() {
        let mut camera = Camera::default();
        camera.follow(&TUNING, Vec2::X, Some(Vec2::new(0.0, -400.0)));
        assert_eq!(camera.lead[1], Vec2::new(0.0, -150.0));
    }
}
