//! The pen: a transform on the canvas and a paint style. Moving or restyling a pen returns a new one.

use super::{canvas::Texel, coverage::Coverage, *};
use std::rc::Rc;
use tiny_skia::{Path, Point, Transform};

const INNER_LINE: f32 = 1.15;
const CONTOUR: f32 = 2.5;
const RIM_LIGHT: Colour = 0xa9c4ff;

#[derive(Clone)]
pub struct Pen<'a> {
    canvas: &'a Canvas,
    place: Transform,
    opacity: f32,
    weight: f32,
    roughness: f32,
    wash: (Colour, f32),
    clip: Option<Rc<Coverage>>,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a Canvas) -> Self {
        let place = Transform::identity();
        Self { canvas, place, opacity: 1.0, weight: 1.0, roughness: 0.0, wash: (INK, 0.0), clip: None }
    }

    pub fn at(&self, x: impl Num, y: impl Num) -> Self {
        Self { place: self.place.pre_translate(x.get(), y.get()), ..self.clone() }
    }

    pub fn to(&self, (x, y): (f32, f32)) -> Self {
        self.at(x, y)
    }

    /// Turns clockwise.
    pub fn turn(&self, degrees: impl Num) -> Self {
        Self { place: self.place.pre_rotate(degrees.get()), ..self.clone() }
    }

    pub fn stretch(&self, x: impl Num, y: impl Num) -> Self {
        Self { place: self.place.pre_scale(x.get(), y.get()), ..self.clone() }
    }

    pub fn scale(&self, by: impl Num) -> Self {
        self.stretch(by, by)
    }

    /// This pen and its reflection, for symmetrical things.
    pub fn both_sides(&self) -> [Self; 2] {
        [self.stretch(-1, 1), self.clone()]
    }

    pub fn alpha(&self, opacity: impl Num) -> Self {
        Self { opacity: self.opacity * opacity.get().clamp(0.0, 1.0), ..self.clone() }
    }

    /// Sets how thick outlines are; 1 suits a sprite.
    pub fn weight(&self, weight: impl Num) -> Self {
        Self { weight: weight.get(), ..self.clone() }
    }

    /// Mottles shaded shapes like stone or bark.
    pub fn rough(&self, roughness: impl Num) -> Self {
        Self { roughness: roughness.get(), ..self.clone() }
    }

    /// Blends every painted colour towards `colour`.
    pub fn wash(&self, colour: Colour, amount: impl Num) -> Self {
        Self { wash: (colour, amount.get()), ..self.clone() }
    }

    /// Paints only inside a shape.
    pub fn within(&self, shape: impl Into<Shape>) -> Self {
        Self { clip: self.area(shape).map(Rc::new), ..self.clone() }
    }

    /// An outlined, cel-shaded part. Returns a pen for the markings inside it.
    pub fn solid(&self, shape: impl Into<Shape>, colour: Colour) -> Self {
        let path = self.path(shape, true);
        if let Some(path) = &path {
            self.outline(path, 0.0, colour);
        }
        self.shade(path.as_ref().and_then(Coverage::inside), colour)
    }

    /// A cel-shaded part with no outline. Returns a pen for the markings inside it.
    pub fn shaded(&self, shape: impl Into<Shape>, colour: Colour) -> Self {
        self.shade(self.area(shape), colour)
    }

    /// An outlined, cel-shaded tube along a line.
    pub fn cord(&self, line: impl Into<Shape>, width: impl Num, colour: Colour) {
        if let Some(path) = self.path(line, false) {
            let width = width.get() * self.zoom();
            self.outline(&path, width, colour);
            self.shade(Coverage::along(&path, width), colour);
        }
    }

    pub fn fill(&self, shape: impl Into<Shape>, colour: Colour) {
        self.flat(self.area(shape), colour);
    }

    pub fn line(&self, line: impl Into<Shape>, width: impl Num, colour: Colour) {
        self.flat(self.path(line, false).and_then(|path| Coverage::along(&path, width.get() * self.zoom())), colour);
    }

    /// A line round a shape.
    pub fn ring(&self, shape: impl Into<Shape>, width: impl Num, colour: Colour) {
        self.flat(self.path(shape, true).and_then(|path| Coverage::along(&path, width.get() * self.zoom())), colour);
    }

    /// Fills a shape with the colour and opacity that `shader` gives each point of it.
    pub fn field(&self, shape: impl Into<Shape>, shader: impl Fn(f32, f32) -> (Colour, f32)) {
        let (Some(area), Some(back)) = (self.area(shape), self.place.invert()) else { return };
        self.visit(&area, |texel, x, y, cover| {
            let mut point = Point::from_xy(x + 0.5, y + 0.5);
            back.map_point(&mut point);
            let (colour, alpha) = shader(point.x, point.y);
            texel.cover(self.washed(colour), cover * alpha.clamp(0.0, 1.0));
        });
    }

    /// Soft light that fades to nothing at `radius`.
    pub fn glow(&self, x: impl Num, y: impl Num, radius: impl Num, colour: Colour) {
        let r = radius.get();
        self.at(x, y).field(oval(0, 0, r, r), |x, y| (colour, ramp(x.hypot(y), r, 0).powf(1.6) * 0.8));
    }

    /// A small shining point: an ember, a gem, a round eye.
    pub fn spark(&self, x: impl Num, y: impl Num, radius: impl Num, colour: Colour) {
        let r = radius.get();
        self.alpha(0.8).glow(x, y, r * 3.2, colour);
        self.fill(oval(x, y, r, r), colour);
        self.fill(oval(x, y, r * 0.55, r * 0.55), mix(colour, WHITE, 0.8));
    }

    fn zoom(&self) -> f32 {
        (self.place.sx * self.place.sy - self.place.kx * self.place.ky).abs().sqrt()
    }

    fn path(&self, shape: impl Into<Shape>, closed: bool) -> Option<Path> {
        shape.into().path(closed)?.transform(self.place)
    }

    fn area(&self, shape: impl Into<Shape>) -> Option<Coverage> {
        Coverage::inside(&self.path(shape, true)?)
    }

    fn washed(&self, colour: Colour) -> Colour {
        if self.wash.1 > 0.0 {
            mix(colour, self.wash.0, self.wash.1)
        } else {
            colour
        }
    }

    fn flat(&self, area: Option<Coverage>, colour: Colour) {
        let colour = self.washed(colour);
        if let Some(area) = area {
            self.visit(&area, |texel, _, _, cover| texel.cover(colour, cover));
        }
    }

    fn outline(&self, path: &Path, core: f32, colour: Colour) {
        if let Some(margin) = Coverage::along(path, core + 2.0 * CONTOUR * self.weight) {
            self.visit(&margin, |texel, _, _, cover| texel.contour = texel.contour.max(cover));
        }
        // Outlines ignore the wash, so that a figure keeps its lines while it flashes white.
        let line = Coverage::along(path, core + 2.0 * INNER_LINE * self.weight);
        self.wash(INK, 0).flat(line, mix(dark(colour, 1.0), INK, 0.6));
    }

    /// Light falls from the upper left. A texel is in shadow when a step away from the light leaves
    /// the shape, and highlighted when a step towards it does.
    fn shade(&self, area: Option<Coverage>, colour: Colour) -> Self {
        let Some(area) = area else { return self.alpha(0) };
        let depth = (area.thickness() * 0.25).clamp(0.9, 8.0 * self.weight.max(1.0));
        let shine = (depth * 0.42).clamp(0.8, 2.4 * self.weight.max(1.0));
        let grain = self.weight.max(1.0).powi(2);
        let rim = 1.3 * self.weight * ramp(depth, 1.5, 4);
        self.visit(&area, |texel, x, y, cover| {
            let down = (y - area.top as f32) / area.height as f32;
            let mut tone = mix(light(colour, 0.12), dark(colour, 0.12), down);
            if self.roughness > 0.0 {
                let mottle = clouds(x / 9.0 / grain, y / 6.0 / grain, 999, 5);
                tone = dark(tone, ramp(mottle, 0.46, 0.4) * self.roughness * 0.16);
                tone = light(tone, ramp(mottle, 0.6, 0.66) * self.roughness * 0.1);
            }
            let shadow = 1.0 - area.sample(x + depth * 0.55, y + depth * 0.9);
            tone = light(tone, (1.0 - area.sample(x - shine * 0.5, y - shine)) * 0.42);
            tone = dark(tone, shadow * 0.42);
            tone = mix(tone, RIM_LIGHT, (1.0 - area.sample(x + rim, y)) * shadow * 0.22 * rim.min(1.0));
            texel.cover(self.washed(tone), cover);
        });
        Self { clip: Some(Rc::new(area)), ..self.clone() }
    }

    fn visit(&self, area: &Coverage, paint: impl Fn(&mut Texel, f32, f32, f32)) {
        let mut texels = self.canvas.texels.borrow_mut();
        for y in area.top.max(0)..(area.top + area.height).min(self.canvas.height) {
            for x in area.left.max(0)..(area.left + area.width).min(self.canvas.width) {
                let cover = area.at(x, y) * self.opacity * self.clip.as_ref().map_or(1.0, |clip| clip.at(x, y));
                if cover > 0.0 {
                    paint(&mut texels[(y * self.canvas.width + x) as usize], x as f32, y as f32, cover);
                }
            }
        }
    }
}
