//! Shapes as rings of knots joined by a smooth curve.
//!
//! A shape can be written as text: `"0,0! 10,-4 12,8"` lists `x,y` knots, `!` makes a knot a sharp
//! corner, and `|` starts another ring (a hole, or another stroke of a line).

use super::{polar, Dice, Num};
use tiny_skia::{Path, PathBuilder, Point};

#[derive(Clone, Copy)]
struct Knot {
    at: Point,
    sharp: bool,
}

#[derive(Clone)]
pub struct Shape(Vec<Vec<Knot>>);

impl Shape {
    pub fn through(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self(vec![points.into_iter().map(|(x, y)| Knot { at: Point::from_xy(x, y), sharp: false }).collect()])
    }

    /// Makes every knot a corner.
    pub fn sharp(mut self) -> Self {
        self.0.iter_mut().flatten().for_each(|knot| knot.sharp = true);
        self
    }

    /// Moves every knot. This animates cloth and flames.
    pub fn warp(mut self, moved: impl Fn(f32, f32) -> (f32, f32)) -> Self {
        for knot in self.0.iter_mut().flatten() {
            (knot.at.x, knot.at.y) = moved(knot.at.x, knot.at.y);
        }
        self
    }

    pub(super) fn path(&self, closed: bool) -> Option<Path> {
        let mut path = PathBuilder::new();
        for ring in self.0.iter().filter(|ring| !ring.is_empty()) {
            let count = ring.len() as isize;
            let knot = |i: isize| ring[if closed { i.rem_euclid(count) } else { i.clamp(0, count - 1) } as usize];
            let handle = |i: isize, reach: f32| {
                let mut along = knot(i + 1).at - knot(i - 1).at;
                along.normalize();
                along.scale(if knot(i).sharp { 0.0 } else { reach });
                knot(i).at + along
            };
            path.move_to(ring[0].at.x, ring[0].at.y);
            for i in 0..count - isize::from(!closed) {
                let end = knot(i + 1).at;
                let reach = knot(i).at.distance(end) * 0.345;
                let (a, b) = (handle(i, reach), handle(i + 1, -reach));
                path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            }
            if closed {
                path.close();
            }
        }
        path.finish()
    }
}

impl From<&str> for Shape {
    fn from(text: &str) -> Self {
        let knot = |word: &str| {
            let (x, y) = word.trim_end_matches('!').split_once(',')?;
            Some(Knot { at: Point::from_xy(x.parse().ok()?, y.parse().ok()?), sharp: word.ends_with('!') })
        };
        let knot = |word| knot(word).unwrap_or_else(|| panic!("`{word}` in the shape \"{text}\" is not x,y"));
        Self(text.split('|').map(|ring| ring.split_whitespace().map(knot).collect()).collect())
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Self {
        shape.clone()
    }
}

pub fn shape(text: &str) -> Shape {
    text.into()
}

/// A shape with corners only.
pub fn poly(text: &str) -> Shape {
    shape(text).sharp()
}

pub fn oval(x: impl Num, y: impl Num, across: impl Num, down: impl Num) -> Shape {
    Shape::through((0..20).map(|i| polar(i as f32 / 20.0, 1.0)))
        .warp(|u, v| (x.get() + u * across.get(), y.get() + v * down.get()))
}

pub fn rect(left: impl Num, top: impl Num, width: impl Num, height: impl Num) -> Shape {
    poly("0,0 1,0 1,1 0,1").warp(|u, v| (left.get() + u * width.get(), top.get() + v * height.get()))
}

/// A rectangle with rounded corners.
pub fn slab(left: impl Num, top: impl Num, width: impl Num, height: impl Num, round: impl Num) -> Shape {
    let (w, h) = (width.get(), height.get());
    let r = round.get().min(w / 2.0).min(h / 2.0);
    let corners = [(w - r, h - r), (r, h - r), (r, r), (w - r, r)];
    let arcs = corners.into_iter().enumerate().flat_map(|(corner, (x, y))| {
        (0..5).map(move |step| {
            let (dx, dy) = polar(corner as f32 / 4.0 + step as f32 / 16.0, r);
            (left.get() + x + dx, top.get() + y + dy)
        })
    });
    Shape::through(arcs).sharp()
}

/// A tapered capsule between two joints.
pub fn limb(from: (f32, f32), to: (f32, f32), from_radius: impl Num, to_radius: impl Num) -> Shape {
    let heading = (to.1 - from.1).atan2(to.0 - from.0) / std::f32::consts::TAU;
    let cap = |(x, y): (f32, f32), radius: f32, start: f32| {
        (0..7).map(move |step| polar(start + step as f32 / 12.0, radius)).map(move |(dx, dy)| (x + dx, y + dy))
    };
    Shape::through(cap(to, to_radius.get(), heading - 0.25).chain(cap(from, from_radius.get(), heading + 0.25))).sharp()
}

/// A star about the origin with one point straight up.
pub fn star(points: usize, outer: impl Num, inner: impl Num) -> Shape {
    let radius = |i: usize| [outer.get(), inner.get()][i % 2];
    Shape::through((0..points * 2).map(|i| polar(i as f32 / (points * 2) as f32 - 0.25, radius(i)))).sharp()
}

/// An uneven oval: a pebble or a puddle, or a crag after [`Shape::sharp`].
pub fn rock(dice: &mut Dice, x: impl Num, y: impl Num, across: impl Num, down: impl Num) -> Shape {
    let start = dice.roll(0, 1);
    Shape::through((0..7).map(|i| polar(start + (i as f32 + dice.roll(-0.2, 0.2)) / 7.0, dice.roll(0.82, 1.1))))
        .warp(|u, v| (x.get() + u * across.get(), y.get() + v * down.get()))
}
