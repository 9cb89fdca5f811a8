//! Draws a [`Figure`]: an actor's own description of how it looks.

use crate::canvas::{rgb_of, Canvas, Ink, Layer, Pose};
use crate::palette::{DANGER, GAZE, GOLD, PEACE, PORTAL, WARY};
use crate::{atlas::Atlas, render::add_static_mesh};
use base::grid::{heading, Cone, Grid, Vec2, TILE};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use shadow_raiders::{Figure, Guide, Layout};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Adds one mesh to `graph`, with the sprites and gizmos of a scene's actors, over their nodes.
pub fn add_actor_mesh(atlas: &Atlas, layout: &Layout, graph: &mut Graph) -> Handle<Node> {
    let mut canvas = Canvas::new(atlas);
    for figure in &layout.figures {
        draw(&mut canvas, atlas, figure, layout.grid(), Ink::PLAIN);
    }
    let mesh = add_static_mesh(graph, atlas, canvas.finish());
    graph[mesh]
        .local_transform_mut()
        .set_position(layout.corner());
    mesh
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    atlas: &Atlas,
    figure: &Figure,
    walls: Option<&Grid>,
    ink: Ink,
) {
    let (at, sheet) = (figure.at, atlas.named(figure.sheet.as_str()));
    let layer = if figure.lies_flat {
        Layer::Terrain
    } else {
        Layer::Upright(at.y)
    };
    let pose = Pose::at(at - Vec2::Y * figure.height).mirrored(figure.faces_left);
    canvas.sprite(layer, sheet.variant(figure.variant), pose, ink);
    for guide in &figure.guides {
        match *guide {
            Guide::Cone(cone) => draw_cone(canvas, cone, walls),
            Guide::Reach(radius) => {
                canvas.dashed_ring((at, radius), 12.0, 0.0, 1.5, Ink::of(PEACE).faded(0.6))
            }
            Guide::Caution(radius) => canvas.dashed_ring(
                (at, radius),
                12.0,
                0.0,
                1.4,
                Ink::of(WARY).fogged().faded(0.55),
            ),
            Guide::Tell { at, radius, share } => {
                draw_tell(canvas, Cone::all_round(at, radius), share, walls)
            }
            Guide::Route(ref stops) => draw_route(canvas, at, stops),
            Guide::Gauge { radius, share } => {
                let filled = -FRAC_PI_2..TAU * share.min(1.0) - FRAC_PI_2;
                canvas.arc(Layer::Marks, (at, radius), filled, 4.0, Ink::of(PORTAL));
            }
            Guide::Wire(door) => {
                let ink = Ink::of(GOLD).fogged().faded(0.7);
                canvas.dashes(Layer::Air, [at, door], 0.0, 1.6, ink);
                canvas.disc(Layer::Air, door, 3.5, [ink; 2]);
            }
            Guide::Area(area, ref tint) => {
                let (min, max, ink) = (
                    area.min() + 2.0,
                    area.max() - 2.0,
                    Ink::of(rgb_of(tint)).fogged(),
                );
                let corners = [
                    min,
                    Vec2::new(max.x, min.y),
                    max,
                    Vec2::new(min.x, max.y),
                    min,
                ];
                canvas.rect(Layer::Marks, min, max, ink.faded(0.1));
                for side in corners.windows(2) {
                    canvas.dashes(Layer::Marks, [side[0], side[1]], 0.0, 1.8, ink.faded(0.7));
                }
            }
            Guide::SceneError => canvas.ring(Layer::Air, (at, 0.6 * TILE), 4.0, Ink::of(DANGER)),
        }
    }
}

fn draw_cone(canvas: &mut Canvas, cone: Cone, walls: Option<&Grid>) {
    const STEPS: u8 = 32;
    let open_rim = |step| {
        let share = 2.0 * f32::from(step) / f32::from(STEPS) - 1.0;
        cone.at + heading(cone.facing + cone.half_angle * share) * cone.range
    };
    let mut rim = match walls {
        _ if !cone.facing.is_finite() => return,
        Some(grid) => cone.outline(grid),
        None => (0..=STEPS).map(open_rim).collect(),
    };
    let ink = Ink::of(GAZE);
    canvas.fan(
        Layer::Marks,
        cone.at,
        &rim,
        cone.range,
        [ink.faded(0.3), ink.faded(0.1)],
    );
    rim.insert(0, cone.at);
    rim.push(cone.at);
    canvas.path(Layer::Marks, &rim, 1.5, ink.faded(0.7));
}

/// Draws the area that is about to take damage, clipped by walls. It fills from the centre as time runs out.
pub(crate) fn draw_tell(canvas: &mut Canvas, reach: Cone, share: f32, walls: Option<&Grid>) {
    let Some(walls) = walls else { return };
    let ink = Ink::of(DANGER).fogged();
    let edge = canvas.warning_area(reach, Some(share), walls, ink);
    canvas.path(Layer::Marks, &edge, 2.2, ink.whitened(0.2 + 0.6 * share));
}

fn draw_route(canvas: &mut Canvas, home: Vec2, stops: &[Vec2]) {
    let stops = stops.iter().copied().filter(|stop| stop.is_finite());
    let (ink, mut from) = (Ink::of(GOLD), home);
    for stop in stops.chain([home]) {
        if stop != from {
            canvas.line(Layer::Marks, from, stop, 2.0, ink);
            canvas.disc(Layer::Marks, stop, 5.0, [ink; 2]);
        }
        from = stop;
    }
}
