//! What the view draws for a scenario, read from its quads, with no window.

use crate::canvas::{Ink, Quad};
use crate::palette::{DANGER, GAZE};
use crate::{atlas::Atlas, frame::Frame, world::WorldView};
use approx::assert_abs_diff_eq;
use base::{files::Source, grid::Vec2};
use fyrox::scene::Scene;
use glam::Vec3;
use shadow_raiders::lab::{Rig, Scenario};
use shadow_raiders::{testing::project, EventKind, Intent, Raid, DT};
use std::sync::{Arc, LazyLock};

/// Fixed values that the coordinates below rely on, so that retuning the game does not break the tests.
const PINS: [&str; 7] = [
    "fog.radius = 200",
    "stealth.hide_locked_cones = true",
    "goblin.enemy: vis_r = 150",
    "goblin.enemy: vis_a = 90",
    "goblin.enemy: hp = 500",
    "skeleton.enemy: vis_r = 140",
    "skeleton.enemy: hp = 500",
];

/// A hall with a closed cell to its south, the raider at (220, 140), and one posted creature.
pub(crate) fn rig_with(def: &str, [x, y]: [i32; 2], facing: i32) -> Rig {
    let (hall, wall) = ("..................\n", "##################\n");
    let text = format!(
        "seconds = 1.0\npin = {PINS:?}\nmap = \"\"\"\n{}{wall}{hall}\"\"\"\n[player]\nat = [220, 140]\n\
         [[enemy]]\ndef = \"{def}\"\nat = [{x}, {y}]\nfacing = {facing}\nposted = true\n",
        hall.repeat(6)
    );
    let assets = Arc::new(project().load_assets().unwrap());
    let scenario = Scenario::parse(&Source::new("test.toml", &text), assets).unwrap();
    scenario.rig(&project()).unwrap()
}

static ATLAS: LazyLock<Arc<Atlas>> =
    LazyLock::new(|| Arc::new(Atlas::load(&project().layers()).unwrap()));

struct Show {
    rig: Rig,
    view: WorldView,
}

impl Show {
    fn of(rig: Rig) -> Self {
        let mut view =
            WorldView::attach(shadow_raiders::Seat::Host, &mut Scene::new(), ATLAS.clone());
        view.observe(&rig.raid(), &[]);
        Self { rig, view }
    }

    fn until(&mut self, intent: Intent, is_done: impl Fn(&Raid, &[EventKind]) -> bool) {
        for _ in 0..600 {
            let events = self.rig.tick(intent).unwrap();
            self.view.observe(&self.rig.raid(), &events);
            let happenings: Vec<_> = events.into_iter().map(|event| event.what).collect();
            if is_done(&self.rig.raid(), &happenings) {
                return;
            }
        }
        panic!("it never happened");
    }

    fn quads(&mut self, frame: Frame) -> Vec<Quad> {
        self.view.compose(self.rig.raid().host(), &frame)
    }

    /// The corners of every quad that is drawn in one colour.
    fn points_in(&mut self, colour: Vec3) -> Vec<Vec2> {
        let quads = self.quads(Frame::default());
        let vertices = quads
            .iter()
            .flatten()
            .filter(|it| it.tint[..3] == Ink::of(colour).tint[..3]);
        vertices
            .map(|it| Vec2::new(it.place[0], it.place[1]))
            .collect()
    }

    /// The positions of a sheet's first idle frame in the drawing order.
    fn place_in_order(&mut self, sheet: &str) -> Option<usize> {
        let corners: Vec<_> = (0..4)
            .map(|it| ATLAS.named(sheet).variant(it).stored[0].to_array())
            .collect();
        (self.quads(Frame::default()).iter()).position(|quad| corners.contains(&quad[0].uv))
    }
}

#[test]
fn a_cone_is_drawn_as_far_and_as_wide_as_the_rules_see() {
    let mut show = Show::of(rig_with("goblin", [400, 120], 0));
    let raid = show.rig.raid();
    let cone = raid.host().cone_of(raid.enemies().next().unwrap());
    let points = show.points_in(GAZE);
    let reach =
        |along: Vec2| (points.iter().map(|it| (*it - cone.at).dot(along))).fold(0.0, f32::max);
    assert_abs_diff_eq!(reach(Vec2::X), cone.range, epsilon = 1.5);
    assert_abs_diff_eq!(
        reach(Vec2::Y),
        cone.range * cone.half_angle.sin(),
        epsilon = 1.5
    );
    assert!(reach(Vec2::NEG_X) < 1.5);
}

#[test]
fn a_locked_creature_trades_its_cone_for_an_alert_sign() {
    let mut show = Show::of(rig_with("goblin", [340, 140], 180));
    assert!(!show.points_in(GAZE).is_empty() && show.place_in_order("icon_alert").is_none());
    show.until(Intent::default(), |_, what| {
        what.contains(&EventKind::Spotted)
    });
    assert!(show.points_in(GAZE).is_empty() && show.place_in_order("icon_alert").is_some());
}

#[test]
fn a_frozen_charge_line_runs_along_the_aim_to_the_wall() {
    let mut show = Show::of(rig_with("skeleton", [340, 140], 180));
    let is_frozen = |raid: &Raid| {
        raid.enemies()
            .any(|it| it.charge.is_some_and(|it| it.is_frozen))
    };
    show.until(Intent::default(), |raid, _| is_frozen(raid));
    let raid = show.rig.raid();
    let body = raid.enemies().next().unwrap().body;
    let aim = Vec2::from_angle(body.facing);
    let end = body.at
        + aim
            * raid
                .grid()
                .cast(body.at, aim, raid.assets().config.combat.charge_reach);
    assert!(show
        .points_in(DANGER)
        .iter()
        .any(|it| (*it - end).dot(aim).abs() < 0.1 && it.distance(end) < 12.0));
}

#[test]
fn a_creature_behind_a_wall_shows_neither_body_nor_cone() {
    let mut show = Show::of(rig_with("goblin", [220, 300], 0));
    assert_eq!(show.place_in_order("goblin"), None);
    assert!(show.points_in(GAZE).is_empty());
}

#[test]
fn whoever_stands_further_south_is_in_front() {
    for (y, is_in_front) in [(120, false), (160, true)] {
        let mut show = Show::of(rig_with("goblin", [320, y], 0));
        let [goblin, raider] = ["goblin", "raider"].map(|it| show.place_in_order(it).unwrap());
        assert_eq!(goblin > raider, is_in_front);
    }
}

#[test]
fn a_frame_between_ticks_shows_the_raider_between_them() {
    let mut show = Show::of(rig_with("goblin", [220, 300], 0));
    show.until(Intent::steering(Vec2::X), |raid, _| raid.ticks() == 5);
    let body = show.rig.raid().host().viewer().body;
    show.quads(Frame {
        alpha: 0.25,
        ..Default::default()
    });
    let expected = body.at.x - 0.75 * body.velocity.x * DT;
    assert!(body.velocity.x > 0.0);
    assert_abs_diff_eq!(show.view.raider_at().x, expected, epsilon = 1e-3);
}

#[test]
fn shake_and_flashes_can_each_be_switched_off() {
    let mut show = Show::of(rig_with("goblin", [250, 140], 180));
    show.until(Intent::default(), |raid, _| {
        raid.host().viewer().body.since_hit == 0.0
    });
    let mut look = |shake, flashes| {
        let quads = show.quads(Frame {
            shake,
            flashes,
            ..Default::default()
        });
        let whitened = quads.iter().flatten().filter(|it| it.style[2] > 0).count();
        (show.view.lens(), whitened, quads.len())
    };
    let [all, steady, calm] = [look(true, true), look(false, true), look(false, false)];
    assert_ne!(all.0, steady.0);
    assert_eq!(steady.0, calm.0);
    assert!(steady.1 > 0 && calm.1 == 0, "a hit whitens a body");
    assert!(steady.2 > calm.2, "a hit reddens the screen");
}
