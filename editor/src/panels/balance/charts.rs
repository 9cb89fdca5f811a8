//! Win rate and damage on each floor, beside the previous run's.

use crate::state::{Balance, BotResults, EditorState};
use crate::widgets::{palette::*, *};
use base::{grid::Vec2, FloorNumber};
use fyrox::core::color::Color;
use lab::Summary;
use std::collections::BTreeSet;

const EARLIER: Color = Color::opaque(104, 110, 124);

struct Chart {
    title: &'static str,
    colour: Color,
    /// The vertical axis reaches at least this value.
    top: f32,
    /// A bar's height, then the two ends of its whisker.
    bar: fn(&Summary) -> [f32; 3],
    describe: fn(&Summary) -> String,
}

const CHARTS: [Chart; 2] = [
    Chart {
        title: "Win rate in %, with its 95% interval",
        colour: GREEN,
        top: 100.0,
        bar: |it| {
            [
                it.win_rate,
                it.win_rate_interval[0],
                it.win_rate_interval[1],
            ]
            .map(|share| share * 100.0)
        },
        describe: |it| format!("won {} of {}", it.wins, it.raids),
    },
    Chart {
        title: "Mean damage taken, with the middle 80%",
        colour: RED,
        top: 1.0,
        bar: |it| {
            [
                it.damage_taken.mean,
                it.damage_taken.p10,
                it.damage_taken.p90,
            ]
        },
        describe: |it| {
            format!(
                "{} damage, {} before the chamber",
                format_number(it.damage_taken.mean),
                format_number(it.damage_before_chamber.mean)
            )
        },
    },
];

pub fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let balance = &state.balance;
    let Some(latest) = &balance.latest else {
        let invitation = "The bot raids each floor with the assets as they are now. Run it, change a value, and run it again to see the two side by side.";
        return Sketch::with_message(
            if balance.job.is_some() {
                "The bot is raiding..."
            } else {
                invitation
            },
            size,
        );
    };
    let mut sketch = Sketch::default();
    sketch.words(
        Vec2::new(12.0, 16.0),
        Anchor::Left,
        format!("This run: {}", latest.settings),
        13.0,
        INK,
    );
    let earlier = balance
        .previous
        .as_ref()
        .map_or("Run again to compare.".to_owned(), |it| {
            format!("Previous: {}", it.settings)
        });
    sketch.words(Vec2::new(12.0, 34.0), Anchor::Left, earlier, 13.0, FAINT);
    let page = Area::new(Vec2::Y * 42.0, size).inset(4.0);
    for (index, chart) in CHARTS.iter().enumerate() {
        chart.draw(
            &mut sketch,
            page.cell(index, 1, CHARTS.len()),
            balance,
            latest,
        );
    }
    sketch
}

impl Chart {
    fn draw(&self, sketch: &mut Sketch, area: Area, balance: &Balance, latest: &BotResults) {
        let trials = || balance.previous.iter().chain([latest]);
        let floors: BTreeSet<FloorNumber> = trials()
            .flat_map(|trial| trial.floors.keys().copied())
            .collect();
        let most = trials()
            .flat_map(|trial| trial.floors.values().flat_map(self.bar))
            .fold(self.top, f32::max);
        let room = sketch.card(area, self.title);
        sketch.legend(room, &[("previous", EARLIER), ("this run", self.colour)]);
        let slack = (5.0 - floors.len() as f32).max(0.0) / 2.0;
        let plot = Plot::new(sketch, room, -slack..floors.len() as f32 + slack, most);

        for (index, floor) in floors.into_iter().enumerate() {
            let x = index as f32;
            if balance.focus == Some(floor) {
                sketch.fill(plot.strip(x..x + 1.0), with_alpha(BLUE, 0.18));
            }
            plot.label(sketch, x + 0.5, floor);
            let mut hint = format!("Floor {floor}");
            let halves = match &balance.previous {
                Some(previous) => vec![
                    ("Previous", previous, EARLIER, 0.12..0.48),
                    ("This run", latest, self.colour, 0.52..0.88),
                ],
                None => vec![("This run", latest, self.colour, 0.2..0.8)],
            };
            for (name, trial, colour, across) in halves {
                let Some(summary) = trial.floors.get(&floor) else {
                    continue;
                };
                let [height, low, high] = (self.bar)(summary);
                let bar = plot.bar(x + across.start..x + across.end, 0.0..height);
                sketch.fill(
                    Area::new(bar.min.with_y(bar.min.y.min(bar.max.y - 2.0)), bar.max),
                    colour,
                );
                let middle = x + (across.start + across.end) / 2.0;
                sketch.path(
                    &[plot.at(middle, low), plot.at(middle, high)],
                    1.5,
                    with_alpha(INK, 0.7),
                );
                hint += &format!("\n{name}: {}", (self.describe)(summary));
            }
            sketch.link(plot.strip(x..x + 1.0), hint, move |state| {
                state.balance.focus = (state.balance.focus != Some(floor)).then_some(floor);
            });
        }
    }
}
