//! Histograms of a sweep's measures. Clicking a bar previews one of its seeds.

use super::{open, Sweep};
use crate::state::EditorState;
use crate::widgets::{palette::*, *};
use base::{chance::Seed, grid::Vec2};
use fyrox::core::color::Color;
use lab::{Distribution, Measure, SweepTarget};
use strum::IntoEnumIterator;

const MAX_BARS: f32 = 24.0;

pub fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let sweep = &state.sweep;
    if sweep.focused().all(|floor| floor.samples.is_empty()) {
        let words = match (&sweep.job, sweep.results.is_empty()) {
            (Some(_), _) => "Sweeping...",
            (_, true) => "A sweep generates many seeds of a floor, checks what every floor promises, and charts how they vary.",
            _ => "No seed gave a floor. Click a failure to see why.",
        };
        return Sketch::with_message(words, size);
    }
    let mut sketch = Sketch::default();
    let page = Area::sized(size).inset(4.0);
    for (index, measure) in Measure::iter().enumerate() {
        // Route length varies most, so it takes the whole first row.
        let area = if index == 0 {
            page.cell(0, 1, 4)
        } else {
            page.cell(index + 1, 2, 4)
        };
        histogram(&mut sketch, area, sweep, measure);
    }
    sketch
}

fn styling(measure: Measure) -> (&'static str, Color) {
    match measure {
        Measure::Route => ("Route length, px", BLUE),
        Measure::Rooms => ("Rooms", TEAL),
        Measure::Enemies => ("Enemies", RED),
        Measure::Threat => ("Threat", VIOLET),
        Measure::Loot => ("Loot", GOLD),
        Measure::Exposure => ("Exposure", ORANGE),
        Measure::Bypassed => ("Rooms bypassed", GREEN),
    }
}

fn histogram(sketch: &mut Sketch, area: Area, sweep: &Sweep, measure: Measure) {
    let floors = sweep.focused();
    let samples: Vec<(f32, SweepTarget, Seed)> = floors
        .flat_map(|floor| {
            floor
                .samples
                .iter()
                .map(|it| (it.value(measure), floor.subject, it.seed))
        })
        .collect();
    let spread = Distribution::of(samples.iter().map(|it| it.0));
    let (title, colour) = styling(measure);
    let room = sketch.card(area, title);
    sketch.title_note(
        room,
        format!(
            "{} to {}, median {}",
            format_number(spread.min),
            format_number(spread.max),
            format_number(spread.median)
        ),
    );
    sketch.hint(
        Area::new(area.min, room.min.with_x(area.max.x)),
        format!("{title}: {}", measure.meaning()),
    );

    let (first_edge, width) = binning(samples.iter().map(|it| it.0).collect(), spread);
    let bar_of = |value: f32| ((value - first_edge) / width) as usize;
    let mut bars = vec![Vec::new(); bar_of(spread.max) + 1];
    samples
        .iter()
        .for_each(|sample| bars[bar_of(sample.0)].push(sample));

    let edge = |index: usize| first_edge + index as f32 * width;
    let slack = (5.0 - bars.len() as f32).max(0.0) / 2.0 * width;
    let tallest = bars.iter().map(Vec::len).max().unwrap_or_default();
    let plot = Plot::new(
        sketch,
        room,
        edge(0) - slack..edge(bars.len()) + slack,
        tallest as f32,
    );
    plot.label_x_axis(sketch);
    for (index, bar) in bars.iter().enumerate() {
        let Some(&&(value, subject, seed)) = bar.first() else {
            continue;
        };
        let across = edge(index)..edge(index + 1);
        let shape = plot.bar(across.clone(), 0.0..bar.len() as f32);
        // A bar is at least 2 px tall, so that one seed in a thousand is still visible.
        sketch.fill(
            Area::new(
                Vec2::new(shape.min.x + 1.0, shape.min.y.min(shape.max.y - 2.0)),
                shape.max,
            ),
            colour,
        );
        let hint = format!(
            "{} of {} seeds\nClick to open {subject}, seed {seed}, which has {}.",
            bar.len(),
            samples.len(),
            format_number(value)
        );
        sketch.link(plot.strip(across), hint, move |state| {
            open(state, subject, seed)
        });
    }
}

/// Returns the first bin's left edge and the bin width. Values with few discrete steps get one bin per step, and a narrow
/// spread of fractions is split evenly. Otherwise widths are integers and edges fall on halves, so that every bin spans equally many integers.
fn binning(mut values: Vec<f32>, Distribution { min, max, .. }: Distribution) -> (f32, f32) {
    values.sort_by(f32::total_cmp);
    let gaps = values.windows(2).map(|pair| pair[1] - pair[0]);
    match gaps.filter(|gap| *gap > 0.0).reduce(f32::min) {
        Some(step) if (max - min) / step <= MAX_BARS => (min - step / 2.0, step),
        Some(step) if step < 1.0 && max - min < MAX_BARS / 2.0 => {
            (min, (max - min) / (MAX_BARS - 1.0))
        }
        _ => (min.round() - 0.5, ((max - min + 1.0) / MAX_BARS).ceil()),
    }
}
