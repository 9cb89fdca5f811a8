//! A replay's timeline and its buttons.

use super::{Hud, MARGIN};
use crate::ui::command::{Command, TimeControl, Viewing};
use crate::ui::kit::*;
use crate::ui::parts::{button_with, keycap, toggle_skin};
use crate::ui::theme::{
    fade, BLOOD, BRASS, GOLD, INK, MIST, ORCHID, PARCHMENT, SKY, SMALL, TAG, TIMBER,
};
use assets::{say, text::Phrase};
use base::grid::Vec2;
use session::input::{Action, Device};
use session::replay::{MarkKind, Timeline};
use shadow_raiders::DT;
use std::collections::BTreeSet;

const TRACK_HEIGHT: f32 = 32.0;
const PADDING: f32 = 12.0;

/// The height that the bar takes at the bottom of the window.
pub(super) fn height(hud: &Hud) -> f32 {
    hud.live.replay.map_or(0.0, |_| 164.0 + MARGIN)
}

pub(super) fn bar(hud: &Hud) -> Element {
    let Some(replay) = hud.live.replay else {
        return stack([]);
    };
    let (raid, timeline) = (hud.live.raid, replay.timeline);
    let width = if hud.is_narrow() { 450.0 } else { 720.0 };
    let track = canvas(track(timeline, raid.ticks(), width - 2.0 * PADDING));
    let track = stack([track]).height(TRACK_HEIGHT).on(Viewing::Scrub);
    let length = timeline.last_tick as f32 * DT;
    let time = text(
        TAG,
        Phrase::verbatim(format!("{:.2} / {length:.2}", raid.seconds())),
    );

    // The caps are for a keyboard and for a pad.
    let button = |name: Phrase, caps: [Phrase; 2], command: Command, is_on: bool| {
        let cap = match (hud.controls.device, caps) {
            _ if hud.is_narrow() => None,
            (Device::Keyboard | Device::Mouse, [cap, _]) | (Device::Pad, [_, cap]) => {
                Some(keycap(cap))
            }
            (Device::Touch, _) => None,
        };
        let face = row(5.0, [text(SMALL, name)]).with(cap);
        button_with(toggle_skin(is_on), face, command)
            .padding(2.0, 0.0)
            .height(34.0)
            .grow()
    };
    let caps = |key: &str, pad: &str| [key, pad].map(Phrase::verbatim);
    let both = |cap: Phrase| [cap.clone(), cap];
    let play = if hud.live.is_frozen {
        say!("replay-play")
    } else {
        say!("replay-pause")
    };
    let sign = |text: &str| Phrase::verbatim(text);
    let transport = [
        button(
            sign("«"),
            both(say!("key-up")),
            Viewing::PreviousMark.into(),
            false,
        ),
        button(sign("-1"), caps(",", "LB"), Viewing::StepBack.into(), false),
        button(
            play,
            [say!("key-space"), 'A'.into()],
            TimeControl::ToggleFreeze.into(),
            false,
        ),
        button(sign("+1"), caps(".", "RB"), TimeControl::Step.into(), false),
        button(
            sign("»"),
            both(say!("key-down")),
            Viewing::NextMark.into(),
            false,
        ),
        button(
            say!("replay-speed", times = replay.speed),
            both(say!("key-right")),
            TimeControl::Faster.into(),
            false,
        ),
    ];
    let seat = say!("replay-seat", number = raid.viewer().seat as u32 + 1);
    let seat = (raid.friends().next())
        .map(|_| button(seat, caps("C", "Y"), Viewing::NextSeat.into(), false));
    let tools = [
        button(
            say!("replay-fog"),
            caps("F", "X"),
            Viewing::ToggleFog.into(),
            raid.is_fog_lifted,
        ),
        button(
            say!("replay-take-over"),
            caps("T", "RT"),
            Viewing::TakeOver.into(),
            false,
        ),
        button(
            say!("replay-test"),
            caps("X", "LT"),
            Viewing::SaveScenario.into(),
            false,
        ),
        button(
            say!("menu"),
            caps("Esc", "B"),
            Command::Act(Action::Pause),
            false,
        ),
    ];
    let heading = row(8.0, [time, spacer()]).with(legend());
    column(
        5.0,
        [
            heading,
            track,
            row(5.0, transport),
            row(5.0, seat).with(tools),
        ],
    )
    .padding(PADDING, 10.0)
    .skin(Skin::Chip(BRASS))
    .width(width)
}

/// Each kind has a shape of its own, so that they differ by more than colour.
fn mark(kind: MarkKind, at: Vec2) -> Shape {
    match kind {
        MarkKind::HoldOut => Shape::Block(at - Vec2::new(4.0, 4.0), Vec2::splat(8.0), SKY),
        MarkKind::Hit => Shape::Block(at - Vec2::new(1.0, 4.0), Vec2::new(2.0, 8.0), TIMBER),
        MarkKind::Sighting => Shape::diamond(at, 4.5, GOLD),
        MarkKind::Alarm => Shape::Polygon(
            Vec::from([(0.0, -6.0), (6.0, 5.0), (-6.0, 5.0)].map(|it| at + Vec2::from(it))),
            ORCHID,
        ),
        MarkKind::Death => Shape::Disc(at, 5.5, BLOOD),
    }
}

fn legend() -> [Element; 5] {
    let entries = [
        (MarkKind::Sighting, say!("replay-mark-sighting")),
        (MarkKind::Alarm, say!("replay-mark-alarm")),
        (MarkKind::Hit, say!("replay-mark-hit")),
        (MarkKind::Death, say!("replay-mark-death")),
        (MarkKind::HoldOut, say!("replay-mark-hold-out")),
    ];
    entries.map(|(kind, name)| {
        let symbol = stack([canvas(vec![mark(kind, Vec2::splat(6.0))])]).size(12.0, 12.0);
        row(3.0, [symbol, text(TAG, name).color(MIST)])
    })
}

/// Sightings lie above the line, hits below it, and the rest on it.
fn track(timeline: &Timeline, now: u32, width: f32) -> Vec<Shape> {
    let (x_of, middle) = (|tick| timeline.share_of(tick) * width, TRACK_HEIGHT / 2.0);
    let band = |from: f32, to: f32, height: f32, color| {
        Shape::Block(
            Vec2::new(from, middle - height / 2.0),
            Vec2::new(to - from, height),
            color,
        )
    };
    let hold_out = timeline
        .marks
        .iter()
        .find(|it| it.kind == MarkKind::HoldOut);
    let mut shapes =
        Vec::from_iter(hold_out.map(|it| band(x_of(it.tick), width, 12.0, fade(SKY, 0.6))));
    shapes.extend([band(0.0, width, 6.0, INK), band(0.0, x_of(now), 4.0, BRASS)]);
    // Marks of one kind that share a pixel are drawn once.
    let marks = BTreeSet::from_iter(
        timeline
            .marks
            .iter()
            .map(|it| (it.kind, x_of(it.tick) as u32)),
    );
    shapes.extend(marks.into_iter().map(|(kind, x)| {
        let rise = match kind {
            MarkKind::Sighting => 11.0,
            MarkKind::Hit => -11.0,
            MarkKind::HoldOut | MarkKind::Alarm | MarkKind::Death => 0.0,
        };
        mark(kind, Vec2::new(x as f32, middle - rise))
    }));
    shapes.push(band(
        x_of(now) - 1.5,
        x_of(now) + 1.5,
        TRACK_HEIGHT,
        PARCHMENT,
    ));
    shapes
}
