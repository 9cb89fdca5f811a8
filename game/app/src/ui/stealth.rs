//! Grades and alarms in words and pictures, for the HUD, the result card and the camp.

use super::context::Context;
use super::kit::*;
use super::theme::{fade, BLOOD, GOLD, INK, MIST, PARCHMENT, SKY, SLATE, SMALL, STRONG, TEAL};
use assets::{say, text::Phrase, Notice};
use base::grid::{TileRect, Vec2};

use shadow_raiders::{StealthGrade, StealthResult};
use warren::Warren;

/// What raised the alarm.
pub(super) fn alarm_cause(what: Notice) -> Phrase {
    match what {
        Notice::Body => say!("alarm-by-body"),
        Notice::HurtFriend => say!("alarm-by-wound"),
        Notice::Lamp => say!("alarm-by-lamp"),
        _ => say!("alarm-by-sighting"),
    }
}

/// The sheet and the name of each grade that was earned.
pub(super) fn badges(
    grade: Option<StealthGrade>,
    is_merciful: bool,
) -> impl Iterator<Item = (&'static str, Phrase)> {
    let grade = grade.map(|it| match it {
        StealthGrade::Ghost => ("grade_ghost", say!("grade-ghost")),
        StealthGrade::Shade => ("grade_shade", say!("grade-shade")),
    });
    grade
        .into_iter()
        .chain(is_merciful.then(|| ("grade_merciful", say!("grade-merciful"))))
}

impl Context<'_> {
    /// The grade, what it paid, and how often the raider was seen.
    pub(super) fn grade_lines(&self, result: &StealthResult) -> Element {
        let earned = badges(result.grade, result.is_merciful);
        let mut names =
            Vec::from_iter(earned.map(|(sheet, name)| self.amount(sheet, STRONG, name, TEAL)));
        if names.is_empty() {
            names.push(text(STRONG, say!("grade-none")).color(MIST));
        }
        let pay = [
            ("coin", result.pay.gold, GOLD),
            ("blueprint", result.pay.blueprints, SKY),
            ("armour", result.pay.gear.len() as u32, PARCHMENT),
        ];
        let pay = pay.into_iter().filter(|it| it.1 > 0);
        let pay = pay.map(|(sheet, count, color)| {
            self.amount(sheet, SMALL, Phrase::signed("+", count), color)
        });
        let alarm = (result.alarm > 0).then(|| say!("result-alarm", level = result.alarm));
        let facts = Phrase::dotted(
            [say!("result-seen", count = result.times_seen)]
                .into_iter()
                .chain(alarm),
        );
        column(
            2.0,
            [
                row(10.0, names).with(pay).centre(),
                text(SMALL, facts).color(MIST).centre(),
            ],
        )
    }
}

/// A plan of the floor's rooms that fits `size`, with a mark wherever the raider was seen.
pub(super) fn sightings_map(warren: &Warren, seen_at: &[Vec2], size: Vec2) -> Element {
    let rooms = (warren.rooms.iter().map(|it| it.rect))
        .chain(warren.doors.iter().copied())
        .chain([warren.spawn_room]);
    let mut rooms = Vec::from_iter(rooms.filter(|it| it.area() > 0));
    if warren.rooms.is_empty() {
        rooms.push(warren.grid.bounds());
    }
    let chamber = warren.chamber.map(|it| it.rect);
    let corners = rooms.iter().chain(&chamber).map(|it| [it.min(), it.max()]);
    let [min, max] = corners
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        .unwrap_or_default();
    let zoom = ((size - 8.0) / (max - min)).min_element();
    let place = |at: Vec2| size / 2.0 + (at.clamp(min, max) - min.midpoint(max)) * zoom;
    let block = |room: &TileRect, color| {
        Shape::Block(
            place(room.min()),
            place(room.max()) - place(room.min()),
            color,
        )
    };
    let mut shapes = Vec::from_iter(rooms.iter().map(|it| block(it, SLATE)));
    shapes.extend(chamber.iter().map(|it| block(it, fade(SKY, 0.45))));
    for &at in seen_at {
        shapes.extend([
            Shape::diamond(place(at), 5.5, INK),
            Shape::diamond(place(at), 4.0, BLOOD),
        ]);
    }
    canvas(shapes).size(size.x, size.y)
}
