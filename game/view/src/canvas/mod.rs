//! The textured quads of one frame, in drawing order.

mod ink;
mod shapes;

pub(crate) use ink::{rgb, rgb_of, Ink};

use crate::atlas::{Atlas, Sprite};
use base::grid::Vec2;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    /// `x` and `y` in world pixels, then the `y` at which the light map is sampled.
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

/// Four corners, in order around the edge. A triangle repeats one corner.
pub(crate) type Quad = [Vertex; 4];

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Terrain,
    /// Flat on the ground: shadows, cones and rings.
    Marks,
    /// Standing at this `y`, and drawn over anything further north.
    Upright(f32),
    /// Above everything else: sparks, bars and icons.
    Air,
}

/// The position of a sprite's anchor, and the sprite's transform around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    at: Vec2,
    scale: Vec2,
    /// The rotation, as the unit vector that the sprite's `+x` axis maps to.
    turn: Vec2,
    /// Shear: how many pixels the top edge is shifted to the right.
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

    /// An upright sprite samples the light at its feet. Any other sprite samples it at each vertex.
    pub fn sprite(&mut self, layer: Layer, sprite: Sprite, pose: impl Into<Pose>, ink: Ink) {
        let mut quad = sprite_quad(sprite, pose.into(), ink);
        if let Layer::Upright(feet) = layer {
            quad.iter_mut().for_each(|vertex| vertex.place[2] = feet);
        }
        self.push(layer, quad);
    }

    /// Draws a sprite whose top and bottom edges sample the light at the two `y` values in `ground`.
    pub fn raised(&mut self, layer: Layer, sprite: Sprite, at: Vec2, ground: [f32; 2], ink: Ink) {
        let mut quad = sprite_quad(sprite, at.into(), ink);
        for vertex in &mut quad {
            let depth = sprite.depth_at(vertex.place[1] - at.y);
            vertex.place[2] = ground[0] + (ground[1] - ground[0]) * depth;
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

    /// Returns all quads from back to front, and empties the canvas.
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
        ..
    } = sprite.trimmed();
    let corner = |x: f32, y, uv| {
        let at = pose.place(x + pose.lean * (1.0 - sprite.depth_at(y)), y);
        Vertex::new(at, at.y, uv, ink)
    };
    [
        corner(min.x, min.y, [uv_min.x, uv_min.y]),
        corner(max.x, min.y, [uv_max.x, uv_min.y]),
        corner(max.x, max.y, [uv_max.x, uv_max.y]),
        corner(min.x, max.y, [uv_min.x, uv_max.y]),
    ]
}
