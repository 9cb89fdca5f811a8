//! Triangles for a widget to draw. Edges fade over one pixel, since the UI has no anti-aliasing.

use crate::{ink, Picture};
use fyrox::material::MaterialResource;
use fyrox_ui::brush::Brush;
use fyrox_ui::core::{algebra::Vector2, color::Color};
use fyrox_ui::draw::{CommandTexture, Draw, DrawingContext, Vertex};
use fyrox_ui::widget::Widget;
use glam::Vec2;

/// All coordinates are in interface pixels.
pub struct Mesh<'a> {
    context: &'a mut DrawingContext,
    widget: &'a Widget,
    scale: f32,
}

impl<'a> Mesh<'a> {
    pub(crate) fn new(context: &'a mut DrawingContext, widget: &'a Widget, scale: f32) -> Self {
        Self {
            context,
            widget,
            scale,
        }
    }

    /// The size of one window pixel, in interface pixels.
    fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    fn vertex(&mut self, at: Vec2, uv: Vec2, color: Color) -> u32 {
        let index = self.context.last_vertex_index();
        self.context.push_vertex_raw(Vertex {
            pos: Vector2::new(at.x, at.y) * self.scale,
            tex_coord: Vector2::new(uv.x, uv.y),
            color,
        });
        index
    }

    fn join(&mut self, [a, b, c, d]: [u32; 4]) {
        self.context.push_triangle(a, b, c);
        self.context.push_triangle(a, c, d);
    }

    /// Draws a quad with hard edges. The corners go in order around it.
    pub fn quad(&mut self, corners: [(Vec2, Color); 4]) {
        let indices = corners.map(|(at, color)| self.vertex(at, Vec2::ZERO, color));
        self.join(indices);
    }

    /// Fills a convex, clockwise outline. `color` gives the colour of each corner.
    pub fn fill(&mut self, outline: &[Vec2], color: impl Fn(Vec2) -> Color) {
        let first = self.context.last_vertex_index();
        let half = self.pixel() / 2.0;
        for (&at, normal) in outline.iter().zip(normals(outline, true)) {
            self.vertex(at - normal * half, Vec2::ZERO, color(at));
            self.vertex(at + normal * half, Vec2::ZERO, fade(color(at), 0.0));
        }
        let count = outline.len() as u32;
        for corner in 0..count {
            let (this, next) = (first + 2 * corner, first + 2 * ((corner + 1) % count));
            self.context.push_triangle(first, this, next);
            self.join([this, this + 1, next + 1, next]);
        }
    }

    /// A strip along a path. Each band is a distance outward from the path, and the colour there.
    pub fn ribbon(&mut self, path: &[Vec2], is_closed: bool, bands: &[(f32, Color)]) {
        let first = self.context.last_vertex_index();
        for (&at, normal) in path.iter().zip(normals(path, is_closed)) {
            for &(offset, color) in bands {
                self.vertex(at + normal * offset, Vec2::ZERO, color);
            }
        }
        let (count, across) = (path.len() as u32, bands.len() as u32);
        for corner in 0..count.saturating_sub(u32::from(!is_closed)) {
            for band in 0..across - 1 {
                let this = first + across * corner + band;
                let next = first + across * ((corner + 1) % count) + band;
                self.join([this, this + 1, next + 1, next]);
            }
        }
    }

    pub fn stroke(&mut self, path: &[Vec2], is_closed: bool, width: f32, color: Color) {
        let solid = ((width - self.pixel()) / 2.0).max(0.0);
        let (edge, clear) = (solid + self.pixel(), fade(color, 0.0));
        let bands = [
            (-edge, clear),
            (-solid, color),
            (solid, color),
            (edge, clear),
        ];
        self.ribbon(path, is_closed, &bands);
    }

    /// Draws a picture on four corners, clockwise from its top left.
    pub fn picture(&mut self, picture: &Picture, corners: [Vec2; 4], color: Color) {
        self.commit();
        let uv = picture.uv;
        let uvs = rectangle(Vec2::new(uv.x(), uv.y()), Vec2::new(uv.w(), uv.h()));
        let indices = [0, 1, 2, 3].map(|it| self.vertex(corners[it], uvs[it], color));
        self.join(indices);
        self.commit_with(
            CommandTexture::Texture(picture.texture.clone()),
            &ink::PICTURE,
        );
    }

    pub(crate) fn commit(&mut self) {
        self.commit_with(CommandTexture::None, &ink::PLAIN);
    }

    fn commit_with(&mut self, texture: CommandTexture, material: &MaterialResource) {
        let (clip, brush) = (self.widget.clip_bounds(), Brush::Solid(Color::WHITE));
        (self.context).commit(clip, brush, texture, material, None);
    }
}

/// `color`, with its opacity multiplied.
pub fn fade(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((f32::from(color.a) * opacity) as u8)
}

/// The corners, clockwise from the top left.
pub fn rectangle(corner: Vec2, size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| corner + share * size)
}

/// For each corner of a clockwise path, the offset that moves both of its edges one unit outward.
fn normals(path: &[Vec2], is_closed: bool) -> impl Iterator<Item = Vec2> + '_ {
    /// Limits the mitre length at a sharp corner.
    const MITRE_LIMIT: f32 = 0.3;
    let count = path.len();
    (0..count).map(move |corner| {
        let (before, after) = if is_closed {
            ((corner + count - 1) % count, (corner + 1) % count)
        } else {
            (corner.saturating_sub(1), (corner + 1).min(count - 1))
        };
        let outward = |from: usize, to: usize| -(path[to] - path[from]).normalize_or_zero().perp();
        let (a, b) = (outward(before, corner), outward(corner, after));
        (a + b) / (1.0 + a.dot(b)).max(MITRE_LIMIT)
    })
}
