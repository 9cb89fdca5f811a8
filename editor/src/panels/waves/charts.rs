//! Charts of a hold-out's arrivals by stream and by door, and of its growth over sessions.

use super::Chosen;
use crate::state::{EditorState, NO_ASSETS};
use crate::widgets::{palette::*, *};
use assets::WaveStream;
use base::grid::Vec2;
use fyrox::core::color::Color;
use shadow_raiders::{WavePlan, DT};
use warren::Side;

const STREAMS: [(&str, Color); 3] = [("trash", GREEN), ("mid", GOLD), ("heavy", RED)];
const SESSIONS_SHOWN: u32 = 15;
const MAX_BARS: f32 = 60.0;

/// The number of mobs in each stream.
type Heads = [f32; 3];

pub fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let Some(chosen) = Chosen::of(state) else {
        return Sketch::with_message(NO_ASSETS, size);
    };
    let plan = chosen.plan(state.waves.session);
    let (mut sketch, page) = (Sketch::default(), Area::sized(size).inset(4.0));
    by_stream(&mut sketch, page.part([0.0, 0.0], [1.0, 0.35]), &plan);
    by_door(&mut sketch, page.part([0.0, 0.35], [1.0, 0.63]), &plan);
    growth(
        &mut sketch,
        page.part([0.0, 0.63], [1.0, 1.0]),
        &chosen,
        state.waves.session,
    );
    sketch
}

fn stack(sketch: &mut Sketch, plot: &Plot, from: f32, to: f32, heads: Heads, opacity: f32) {
    let mut below = 0.0;
    for (count, (_, colour)) in heads.into_iter().zip(STREAMS) {
        sketch.fill(
            plot.bar(from..to, below..below + count),
            with_alpha(colour, opacity),
        );
        below += count;
    }
}

fn describe([trash, mid, heavy]: Heads) -> String {
    format!(
        "{} trash, {} mid, {} heavy",
        format_number(trash),
        format_number(mid),
        format_number(heavy)
    )
}

fn tallest(bars: &[Heads]) -> f32 {
    bars.iter()
        .map(|heads| heads.iter().sum())
        .fold(0.0, f32::max)
}

fn by_stream(sketch: &mut Sketch, area: Area, plan: &WavePlan) {
    let width = (plan.duration / MAX_BARS).ceil();
    let mut bars = vec![Heads::default(); (plan.duration / width).ceil() as usize];
    for packet in &plan.packets {
        let index = ((packet.due as f32 * DT / width) as usize).min(bars.len() - 1);
        bars[index][packet.stream as usize] += packet.heads as f32;
    }
    let room = sketch.card(area, "Heads arriving, by second");
    sketch.legend(room, &STREAMS);
    let plot = Plot::new(sketch, room, 0.0..plan.duration, tallest(&bars));
    plot.label_x_axis(sketch);
    for (index, heads) in bars.into_iter().enumerate() {
        let (from, to) = (index as f32 * width, (index + 1) as f32 * width);
        stack(
            sketch,
            &plot,
            from + 0.08 * width,
            to - 0.08 * width,
            heads,
            1.0,
        );
        sketch.hint(
            plot.strip(from..to),
            format!("{from} to {to} s\n{}", describe(heads)),
        );
    }
}

fn by_door(sketch: &mut Sketch, area: Area, plan: &WavePlan) {
    const DOORS: [&str; Side::ALL.len()] = ["Left", "Right", "Top"];
    let room = sketch.card(area, "Packets, by door");
    let plot = Plot::bare(room, 0.0..plan.duration, DOORS.len() as f32);
    plot.label_x_axis(sketch);
    let lane = |door: usize| (DOORS.len() - door) as f32 - 0.5;
    let mut totals = Vec::new();
    for (door, name) in DOORS.into_iter().enumerate() {
        sketch.fill(
            plot.bar(0.0..plan.duration, lane(door) - 0.46..lane(door) + 0.46),
            BACKGROUND,
        );
        sketch.caption(
            plot.at(0.0, lane(door)) - Vec2::X * 6.0,
            Anchor::Right,
            name,
        );
        let heads: u64 = plan
            .packets
            .iter()
            .filter(|it| it.door as usize == door)
            .map(|it| it.heads)
            .sum();
        totals.push(format!("{name} {}", format_number(heads as f32)));
    }
    sketch.title_note(room, totals.join(", "));
    let most = plan
        .packets
        .iter()
        .map(|packet| packet.heads)
        .max()
        .unwrap_or(1) as f32;
    for packet in &plan.packets {
        // Each stream has its own vertical offset, so that simultaneous packets do not overlap.
        let (seconds, stream) = (packet.due as f32 * DT, packet.stream as usize);
        let at = plot.at(
            seconds,
            lane(packet.door as usize) + (stream as f32 - 1.0) * 0.27,
        );
        let radius = 2.0 + 2.5 * (packet.heads as f32 / most.max(4.0)).sqrt();
        sketch.disc(at, radius, STREAMS[stream].1);
        let hint = format!(
            "{} {} at {seconds:.1} s\n{} door",
            packet.heads, packet.stream, DOORS[packet.door as usize]
        );
        sketch.hint(Area::around(at, radius + 2.0), hint);
    }
}

fn growth(sketch: &mut Sketch, area: Area, chosen: &Chosen, current: u32) {
    let first = current.saturating_sub(SESSIONS_SHOWN - 2).max(1);
    let sessions = first..first + SESSIONS_SHOWN;
    let plans: Vec<_> = sessions
        .clone()
        .map(|session| chosen.plan(session))
        .collect();
    let heads = |plan: &WavePlan| {
        [WaveStream::Trash, WaveStream::Mid, WaveStream::Heavy].map(|it| plan.heads(it) as f32)
    };
    let bars: Vec<_> = plans.iter().map(heads).collect();
    let room = sketch.card(area, "Heads in all, by session");
    sketch.title_note(room, "Click a session to see it.");
    let plot = Plot::new(
        sketch,
        room,
        first as f32 - 0.5..sessions.end as f32 - 0.5,
        tallest(&bars),
    );
    for ((session, plan), heads) in sessions.zip(&plans).zip(bars) {
        let x = session as f32;
        stack(
            sketch,
            &plot,
            x - 0.36,
            x + 0.36,
            heads,
            if session == current { 1.0 } else { 0.45 },
        );
        plot.label(sketch, x, session);
        let hint = format!(
            "Session {session}: budget {}\n{}",
            format_number(plan.budget as f32),
            describe(heads)
        );
        sketch.link(plot.strip(x - 0.5..x + 0.5), hint, move |state| {
            state.waves.session = session.min(super::LAST_SESSION)
        });
    }
}
