//! A map or a chart as a list of 2D shapes, text, and areas that respond to the pointer.

use super::{palette, Picture};
use crate::state::{Action, EditorState, Gesture};
use base::grid::{heading, Vec2};
use fyrox::core::color::Color;
use std::f32::consts::TAU;
use std::rc::Rc;

pub const CAPTION_SIZE: f32 = 12.0;

/// A rectangle of a sketch view, in its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    pub fn sized(size: Vec2) -> Self {
        Self::new(Vec2::ZERO, size)
    }

    pub fn around(centre: Vec2, reach: f32) -> Self {
        Self::new(centre - reach, centre + reach)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn inset(self, pixels: f32) -> Self {
        Self::new(self.min + pixels, self.max - pixels)
    }

    /// The sub-area between two corners, each given as fractions of this area's size.
    pub fn part(self, from: [f32; 2], to: [f32; 2]) -> Self {
        let at = |shares| self.min + self.size() * Vec2::from(shares);
        Self::new(at(from), at(to))
    }

    /// One cell of an even grid of `columns` by `rows`, indexed row by row.
    pub fn cell(self, index: usize, columns: usize, rows: usize) -> Self {
        let size = self.size() / Vec2::new(columns as f32, rows as f32);
        let min = self.min + size * Vec2::new((index % columns) as f32, (index / columns) as f32);
        Self::new(min, min + size)
    }
}

/// The horizontal alignment of a line of text. Text is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub(super) enum Mark {
    Triangles(Vec<[(Vec2, Color); 3]>),
    Words {
        at: Vec2,
        anchor: Anchor,
        text: String,
        size: f32,
        colour: Color,
    },
    Picture(Area, Picture),
}

#[derive(Clone, Debug)]
pub(super) struct Hotspot {
    pub area: Area,
    pub hint: String,
    pub is_link: bool,
}

/// The part of a sketch that the sketch view widget keeps.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub marks: Vec<Mark>,
    /// Where these overlap, the later one gets the pointer.
    pub spots: Vec<Hotspot>,
}

#[derive(Default)]
pub struct Sketch {
    pub(super) drawing: Drawing,
    /// One for each spot.
    pub(super) actions: Vec<Option<Action>>,
    /// If set, the sketch can be panned and zoomed.
    pub on_gesture: Option<fn(&mut EditorState, Gesture)>,
}

impl Sketch {
    /// A sketch that shows only a centred, word-wrapped message.
    pub fn with_message(message: &str, size: Vec2) -> Self {
        const LETTER_WIDTH: f32 = 7.5;
        let mut lines = vec![String::new()];
        for word in message.split_whitespace() {
            match lines.last_mut() {
                Some(line)
                    if (line.len() + word.len()) as f32 * LETTER_WIDTH < size.x.min(620.0) =>
                {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
        let mut sketch = Self::default();
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - lines.len() as f32 / 2.0) * 20.0;
            sketch.words(
                size / 2.0 + Vec2::Y * down,
                Anchor::Centre,
                line,
                14.0,
                palette::FAINT,
            );
        }
        sketch
    }

    fn triangle(&mut self, corners: [(Vec2, Color); 3]) {
        match self.drawing.marks.last_mut() {
            Some(Mark::Triangles(run)) => run.push(corners),
            _ => self.drawing.marks.push(Mark::Triangles(vec![corners])),
        }
    }

    /// Draws a strip along an edge that fades out over `outward`, to antialias without multisampling.
    fn feather(&mut self, from: Vec2, to: Vec2, outward: Vec2, colour: Color) {
        let clear = colour.with_new_alpha(0);
        self.triangle([(from, colour), (to, colour), (to + outward, clear)]);
        self.triangle([
            (from, colour),
            (to + outward, clear),
            (from + outward, clear),
        ]);
    }

    /// Fills a closed, convex `rim` that runs clockwise, with a smooth edge.
    fn fill_convex(&mut self, hub: Vec2, rim: &[Vec2], colour: Color) {
        self.fan(hub, rim, colour);
        for pair in rim.windows(2) {
            self.feather(
                pair[0],
                pair[1],
                (pair[0] - pair[1]).normalize_or_zero().perp(),
                colour,
            );
        }
    }

    /// Fills a triangle fan. Every point of `rim` must be visible from `hub`.
    pub fn fan(&mut self, hub: Vec2, rim: &[Vec2], colour: Color) {
        for pair in rim.windows(2) {
            self.triangle([hub, pair[0], pair[1]].map(|corner| (corner, colour)));
        }
    }

    pub fn fill(&mut self, Area { min, max }: Area, colour: Color) {
        self.fan(min, &[max.with_y(min.y), max, min.with_y(max.y)], colour);
    }

    pub fn frame(&mut self, Area { min, max }: Area, width: f32, colour: Color) {
        self.path(
            &[min, max.with_y(min.y), max, min.with_y(max.y), min],
            width,
            colour,
        );
    }

    pub fn path(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let across = (to - from).normalize_or_zero().perp();
            let side = across * (width - 1.0).max(0.0) / 2.0;
            self.feather(from + side, to + side, across, colour);
            self.feather(from - side, to - side, -across, colour);
            self.fan(from - side, &[from + side, to + side, to - side], colour);
        }
    }

    /// The points of an arc that reaches `half_angle` to each side of `facing`.
    pub fn arc(centre: Vec2, radius: f32, facing: f32, half_angle: f32) -> Vec<Vec2> {
        let steps = (radius.sqrt() * half_angle * 2.0).clamp(3.0, 96.0).ceil();
        let angle = |step| facing + half_angle * (2.0 * step as f32 / steps - 1.0);
        (0..=steps as u32)
            .map(|step| centre + heading(angle(step)) * radius)
            .collect()
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill_convex(
            centre,
            &Self::arc(centre, radius - 0.5, 0.0, TAU / 2.0),
            colour,
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.path(&Self::arc(centre, radius, 0.0, TAU / 2.0), width, colour);
    }

    pub fn diamond(&mut self, centre: Vec2, reach: f32, colour: Color) {
        let rim = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X];
        self.fill_convex(centre, &rim.map(|way| centre + way * (reach - 0.5)), colour);
    }

    pub fn words(
        &mut self,
        at: Vec2,
        anchor: Anchor,
        text: impl ToString,
        size: f32,
        colour: Color,
    ) {
        let text = text.to_string();
        self.drawing.marks.push(Mark::Words {
            at,
            anchor,
            text,
            size,
            colour,
        });
    }

    pub fn caption(&mut self, at: Vec2, anchor: Anchor, text: impl ToString) {
        self.words(at, anchor, text, CAPTION_SIZE, palette::FAINT);
    }

    /// Draws a picture, scaled to fit the square that extends `reach` from `centre` on each side.
    pub fn picture(&mut self, centre: Vec2, reach: f32, picture: Picture) {
        let half = picture.size * reach / picture.size.max_element().max(1.0);
        self.drawing.marks.push(Mark::Picture(
            Area::new(centre - half, centre + half),
            picture,
        ));
    }

    /// Draws a background with a title. Returns the area left for content.
    pub fn card(&mut self, area: Area, title: impl ToString) -> Area {
        let area = area.inset(4.0);
        self.fill(area, palette::CARD);
        self.words(
            area.min + Vec2::new(10.0, 15.0),
            Anchor::Left,
            title,
            14.0,
            palette::INK,
        );
        Area::new(area.min + Vec2::new(10.0, 32.0), area.max - 8.0)
    }

    /// Draws a caption to the right of a card's title. `room` is the area that `card` returned.
    pub fn title_note(&mut self, room: Area, text: impl ToString) {
        self.caption(
            Vec2::new(room.max.x, room.min.y - 17.0),
            Anchor::Right,
            text,
        );
    }

    /// Swatches and their names at the right of a card's title.
    pub fn legend(&mut self, room: Area, entries: &[(&str, Color)]) {
        let mut right = Vec2::new(room.max.x, room.min.y - 17.0);
        for (name, colour) in entries.iter().rev() {
            right.x -= name.len() as f32 * 6.2;
            self.caption(right, Anchor::Left, name);
            self.fill(Area::around(right - Vec2::X * 9.0, 4.0), *colour);
            right.x -= 24.0;
        }
    }

    /// Shows `hint` while the pointer is over `area`.
    pub fn hint(&mut self, area: Area, hint: impl ToString) {
        self.drawing.spots.push(Hotspot {
            area,
            hint: hint.to_string(),
            is_link: false,
        });
        self.actions.push(None);
    }

    /// Like `hint`, but a click on `area` also runs `action`.
    pub fn link(
        &mut self,
        area: Area,
        hint: impl ToString,
        action: impl Fn(&mut EditorState) + 'static,
    ) {
        self.drawing.spots.push(Hotspot {
            area,
            hint: hint.to_string(),
            is_link: true,
        });
        self.actions
            .push(Some(Rc::new(move |state, _| action(state))));
    }
}
