//! The Tune panel: the bot's win rate at each value of one key.

use super::{beside, bot_tools::bot_tools, count_field, framed, run_tools, warren::subject_picker};
use crate::state::EditorState;
use crate::widgets::{palette::*, *};
use base::grid::Vec2;
use lab::{parse_win_rate, TunePoint, MAX_TUNING_STEPS};

const NO_KEY: &str =
    "Right-click the name of a number in the Inspector, and choose Tune with the bot.";

pub fn view(state: &EditorState) -> Node {
    let tuner = &state.tuner;
    let Some(key) = &tuner.key else {
        return paragraph(NO_KEY).tone(Tone::Faint).padded(8.0);
    };
    let end = |name, index: usize| {
        let set = move |state: &mut EditorState, typed: &str| match typed.trim().parse::<f64>() {
            Ok(number) if number.is_finite() => state.tuner.range[index] = number,
            _ => state.show_error(format!("{name}: found {typed}; allowed: a number")),
        };
        field(tuner.range[index])
            .named(name)
            .on_input(set)
            .fixed(70.0)
    };
    let target = field(tuner.target.map_or(String::new(), |it| {
        format!("{}%", format_number(100.0 * it))
    }));
    let mut sweep = vec![
        subject_picker(state),
        faint("From"),
        end("tune from", 0),
        faint("to"),
        end("tune to", 1),
        faint("Steps"),
        count_field(
            "tune steps",
            tuner.steps,
            MAX_TUNING_STEPS,
            |state, steps| state.tuner.steps = steps.max(2),
        )
        .fixed(32.0),
        faint("Raids"),
        count_field("tune raids", tuner.raids, 10_000, |state, raids| {
            state.tuner.raids = raids
        })
        .tip("At each value.")
        .fixed(44.0),
        faint("Target"),
        target
            .named("tune target")
            .tip("The win rate to find a value for. Leave it empty to only draw the chart.")
            .on_input(set_target)
            .fixed(48.0),
    ];
    sweep.extend(run_tools(
        &tuner.measurement.job,
        "Run the bot",
        EditorState::tune,
    ));
    let side = column([text(key.name()).tone(Tone::Title), findings(state)]);
    framed(
        state,
        bot_tools(state),
        column([toolbar(sweep), beside(sketch, side).grow()]),
    )
}

fn set_target(state: &mut EditorState, typed: &str) {
    match Some(typed)
        .filter(|it| !it.trim().is_empty())
        .map(parse_win_rate)
        .transpose()
    {
        Ok(target) => state.tuner.target = target,
        Err(allowed) => state.show_error(format!("target: found {typed}; {allowed}")),
    }
}

fn findings(state: &EditorState) -> Node {
    let now = state
        .tuned_value()
        .map(|it| faint(format!("It is {it} now.")));
    let Some(results) = &state.tuner.measurement.latest else {
        return column(now);
    };
    let report = &results.report;
    let apply = report.best.map(|best| {
        let value = best.point.value;
        let apply = button(format!("Apply {value}"))
            .face(Face::Accent)
            .named("apply tuning");
        row([apply.on_click(move |state| state.apply_tuning(value))])
    });
    let line = |&point: &TunePoint| {
        let line = entry(row([text(point.value).fixed(80.0), text(point).grow()]));
        line.tip("Click to apply this value.")
            .on_click(move |state| state.apply_tuning(point.value))
    };
    column([
        column(now),
        paragraph(report.conclusion()).named("tuning conclusion"),
        column(apply),
        gap(8.0),
        column(report.points.iter().map(line)),
    ])
}

fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let measurement = &state.tuner.measurement;
    let Some(results) = &measurement.latest else {
        let invitation = "The bot raids the floor at each value, on the same seeds. Nothing is saved until you apply a value.";
        return Sketch::with_message(
            if measurement.job.is_some() {
                "The bot is raiding..."
            } else {
                invitation
            },
            size,
        );
    };
    let (mut sketch, report) = (Sketch::default(), &results.report);
    let bot = format!("Floor {}: {}", results.floor, results.settings);
    sketch.words(Vec2::new(12.0, 16.0), Anchor::Left, bot, 13.0, FAINT);
    let room = sketch.card(
        Area::new(Vec2::Y * 26.0, size).inset(6.0),
        "Win rate in %, with its 95% interval",
    );
    sketch.legend(
        room,
        &[
            ("same seeds", GREEN),
            ("fresh seeds", BLUE),
            ("target", GOLD),
        ],
    );
    let end = |point: Option<&TunePoint>| point.map_or(0.0, |it| it.value as f32);
    let (from, to) = (end(report.points.first()), end(report.points.last()));
    let across = from - (to - from) * 0.05..to + (to - from) * 0.05;
    let plot = Plot::new(&mut sketch, room, across.clone(), 100.0);
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let value = from + (to - from) * share;
        plot.label(&mut sketch, value, format_number(value));
    }
    if let Some(target) = report.target {
        sketch.path(
            &[across.start, across.end].map(|x| plot.at(x, 100.0 * target)),
            1.5,
            GOLD,
        );
    }
    let place = |point: &TunePoint, rate: f32| plot.at(point.value as f32, 100.0 * rate);
    sketch.path(
        &Vec::from_iter(report.points.iter().map(|it| place(it, it.wins))),
        2.0,
        GREEN,
    );
    let fresh = report
        .best
        .iter()
        .map(|it| (&it.fresh, BLUE, Vec2::X * 6.0));
    for (point, colour, offset) in
        (report.points.iter().map(|it| (it, GREEN, Vec2::ZERO))).chain(fresh)
    {
        let centre = place(point, point.wins) + offset;
        sketch.path(
            &point.interval.map(|it| place(point, it) + offset),
            1.5,
            with_alpha(colour, 0.7),
        );
        sketch.disc(centre, 4.0, colour);
        sketch.hint(
            Area::around(centre, 8.0),
            format!("{}: {point}", point.value),
        );
    }
    sketch
}
