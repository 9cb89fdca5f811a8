//! Free-form shapes, for rings, maps, arrows and vignettes.

use crate::{fade, rectangle, Mesh, Picture};
use fyrox::core::color::Color;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Corner and size. Its edges are hard, so that neighbours join without a seam.
    Block(Vec2, Vec2, Color),
    /// Centre and radius.
    Disc(Vec2, f32, Color),
    /// Part of a circle, clockwise from the top.
    Arc {
        centre: Vec2,
        radius: f32,
        width: f32,
        share: f32,
        color: Color,
    },
    /// Convex and clockwise.
    Polygon(Vec<Vec2>, Color),
    Sprite {
        picture: Picture,
        centre: Vec2,
        height: f32,
        /// The direction of the picture's x axis. `Vec2::X` is unrotated.
        heading: Vec2,
        color: Color,
    },
    /// Colour that fades inward from the edges of an area of this size, over this depth.
    Vignette(Vec2, f32, Color),
}

impl Shape {
    pub fn arc(centre: Vec2, radius: f32, width: f32, share: f32, color: Color) -> Self {
        Self::Arc {
            centre,
            radius,
            width,
            share: share.clamp(0.0, 1.0),
            color,
        }
    }

    pub fn icon(picture: Picture, centre: Vec2, height: f32) -> Self {
        Self::Sprite {
            picture,
            centre,
            height,
            heading: Vec2::X,
            color: Color::WHITE,
        }
    }

    pub fn diamond(centre: Vec2, radius: f32, color: Color) -> Self {
        let tips = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
        Self::Polygon(tips.map(|tip| centre + tip * radius).to_vec(), color)
    }

    pub fn paint(&self, mesh: &mut Mesh) {
        match *self {
            Self::Block(corner, size, color) => {
                mesh.quad(rectangle(corner, size).map(|at| (at, color)));
            }
            Self::Disc(centre, radius, color) => mesh.fill(&circle(centre, radius), |_| color),
            Self::Arc {
                centre,
                radius,
                width,
                share,
                color,
            } => mesh.stroke(&arc(centre, radius, share), false, width, color),
            Self::Polygon(ref outline, color) => mesh.fill(outline, |_| color),
            Self::Sprite {
                ref picture,
                centre,
                height,
                heading,
                color,
            } => {
                let size = Vec2::new(height * picture.aspect(), height);
                let corners = rectangle(-size / 2.0, size).map(|it| centre + heading.rotate(it));
                mesh.picture(picture, corners, color);
            }
            Self::Vignette(size, depth, color) => {
                let bands = [
                    (0.0, color),
                    (-0.4 * depth, fade(color, 0.35)),
                    (-depth, fade(color, 0.0)),
                ];
                mesh.ribbon(&rectangle(Vec2::ZERO, size), true, &bands);
            }
        }
    }
}

fn arc(centre: Vec2, radius: f32, share: f32) -> Vec<Vec2> {
    let steps = ((12.0 + radius).min(64.0) * share).ceil().max(1.0);
    let point = |step| Vec2::from_angle(TAU * share * step as f32 / steps - FRAC_PI_2);
    (0..=steps as u32)
        .map(|step| centre + point(step) * radius)
        .collect()
}

pub fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    let mut outline = arc(centre, radius, 1.0);
    outline.pop();
    outline
}
