//! A frame's worth of textured quads, kept in painting order.

mod ink;
mod shapes;

pub(crate) use ink::{rgb, rgb_of, Ink};

use crate::atlas::{Atlas, Sprite};
use base::grid::Vec2;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    /// `x` and `y` in world pixels, then the `y` of the ground whose light it takes.
    pub place: [f32; 3],
    pub uv: [f32; 2],
    pub tint: [u8; 4],
    pub style: [u8; 4],
}

impl Vertex {
    fn new(at: Vec2, ground_y: f32, uv: [f32; 2], ink: Ink) -> Self {
        Self {
            place: [at.x, at.y, ground_y],
            uv,
            tint: ink.tint,
            style: ink.style,
        }
    }
}

/// Corners in turn round the edge. A triangle repeats one.
pub(crate) type Quad = [Vertex; 4];

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Terrain,
    /// Flat on the ground: shadows, cones and rings.
    Marks,
    /// Standing at this `y`: it hides what stands further north.
    Upright(f32),
    /// Over all else: sparks, bars and signs.
    Air,
}

/// Where a sprite's anchor goes, and how the sprite is turned about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    at: Vec2,
    scale: Vec2,
    /// A unit vector: where its right-hand side points.
    turn: Vec2,
    /// Pixels that its top is pushed to the right.
    lean: f32,
}

impl From<Vec2> for Pose {
    fn from(at: Vec2) -> Self {
        Self {
            at,
            scale: Vec2::ONE,
            turn: Vec2::X,
            lean: 0.0,
        }
    }
}

impl Pose {
    pub fn at(at: Vec2) -> Self {
        at.into()
    }

    pub fn moved(mut self, by: Vec2) -> Self {
        self.at += by;
        self
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    pub fn stretched(mut self, scale: Vec2) -> Self {
        self.scale *= scale;
        self
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        self.stretched(Vec2::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0))
    }

    pub fn turned(mut self, angle: f32) -> Self {
        self.turn = Vec2::from_angle(angle);
        self
    }

    pub fn leaning(mut self, lean: f32) -> Self {
        self.lean = lean;
        self
    }

    fn place(&self, x: f32, y: f32) -> Vec2 {
        let (x, y) = (x * self.scale.x, y * self.scale.y);
        Vec2 {
            x: self.at.x + x * self.turn.x - y * self.turn.y,
            y: self.at.y + x * self.turn.y + y * self.turn.x,
        }
    }
}

pub(crate) struct Canvas {
    stroke: Sprite,
    terrain: Vec<Quad>,
    marks: Vec<Quad>,
    upright: Vec<(f32, Quad)>,
    air: Vec<Quad>,
}

impl Canvas {
    pub fn new(atlas: &Atlas) -> Self {
        Self {
            stroke: atlas.stroke(),
            terrain: Vec::new(),
            marks: Vec::new(),
            upright: Vec::new(),
            air: Vec::new(),
        }
    }

    /// An upright sprite takes the light at its feet; any other, the light where it lies.
    pub fn sprite(&mut self, layer: Layer, sprite: Sprite, pose: impl Into<Pose>, ink: Ink) {
        let mut quad = sprite_quad(sprite, pose.into(), ink);
        if let Layer::Upright(feet) = layer {
            quad.iter_mut().for_each(|vertex| vertex.place[2] = feet);
        }
        self.push(layer, quad);
    }

    /// A sprite whose top and bottom take the light of the ground at two given `y`s.
    pub fn raised(&mut self, layer: Layer, sprite: Sprite, at: Vec2, ground: [f32; 2], ink: Ink) {
        let mut quad = sprite_quad(sprite, at.into(), ink);
        for (vertex, end) in quad.iter_mut().zip([0, 0, 1, 1]) {
            vertex.place[2] = ground[end];
        }
        self.push(layer, quad);
    }

    fn push(&mut self, layer: Layer, quad: Quad) {
        match layer {
            Layer::Terrain => self.terrain.push(quad),
            Layer::Marks => self.marks.push(quad),
            Layer::Upright(feet) => self.upright.push((feet, quad)),
            Layer::Air => self.air.push(quad),
        }
    }

    /// Hands over all that was drawn, back to front, and is then empty.
    pub fn finish(&mut self) -> Vec<Quad> {
        self.upright.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut quads = Vec::with_capacity(
            self.terrain.len() + self.marks.len() + self.upright.len() + self.air.len(),
        );
        quads.append(&mut self.terrain);
        quads.append(&mut self.marks);
        quads.extend(self.upright.drain(..).map(|(_, quad)| quad));
        quads.append(&mut self.air);
        quads
    }
}

fn sprite_quad(sprite: Sprite, pose: Pose, ink: Ink) -> Quad {
    let Sprite {
        min,
        max,
        uv_min,
        uv_max,
    } = sprite;
    let corner = |x, y, uv| {
        let at = pose.place(x, y);
        Vertex::new(at, at.y, uv, ink)
    };
    [
        corner(min.x + pose.lean, min.y, [uv_min.x, uv_min.y]),
        corner(max.x + pose.lean, min.y, [uv_max.x, uv_min.y]),
        corner(max.x, max.y, [uv_max.x, uv_max.y]),
        corner(min.x, max.y, [uv_min.x, uv_max.y]),
    ]
}
