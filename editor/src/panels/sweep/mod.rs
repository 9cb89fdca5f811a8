//! The sweep panel: generates many seeds of one floor, or of all floors, on a background thread.

mod histogram;

use super::{beside, count_field, framed, job_tools, warren, Panel};
use crate::job::Job;
use crate::state::{EditorState, Sweep};
use crate::widgets::*;
use ::warren::Invariant;
use assets::Assets;
use base::chance::Seed;
use lab::{FloorSweep, SweepTarget, MAX_SWEEP_SEEDS};
use strum::IntoEnumIterator;

const FAILURES_LISTED: usize = 30;

fn start(state: &mut EditorState, subjects: fn(&EditorState, &Assets) -> Vec<SweepTarget>) {
    state.after_saving(move |state| start_job(state, subjects));
}

fn start_job(state: &mut EditorState, subjects: fn(&EditorState, &Assets) -> Vec<SweepTarget>) {
    let Some(assets) = state
        .shared_assets()
        .cloned()
        .filter(|_| state.check_valid())
    else {
        return;
    };
    let (subjects, seeds) = (subjects(state, &assets), state.sweep.seeds);
    // The sweep uses the floor's real shape, so clear the trial shape that the picker would show.
    state.preview.tried_shape = None;
    state.sweep = Sweep {
        seeds,
        assets: Some(assets.clone()),
        job: Some(Job::start(move |progress| {
            lab::sweep(&assets, &subjects, seeds, progress)
        })),
        ..Sweep::default()
    };
}

fn open(state: &mut EditorState, subject: SweepTarget, seed: Seed) {
    if let Some(assets) = state.shared_assets().cloned().as_ref() {
        state.preview.open(assets, subject, seed);
        state.show(Panel::Warren);
    }
}

pub fn view(state: &EditorState) -> Node {
    let sweep = &state.sweep;
    let seeds = count_field("seeds", sweep.seeds, MAX_SWEEP_SEEDS, |state, seeds| {
        state.sweep.seeds = seeds
    });
    let mut tools = vec![
        warren::subject_picker(state),
        faint("Seeds"),
        seeds.fixed(64.0),
    ];
    match &sweep.job {
        Some(job) => tools.extend(job_tools(job)),
        None => {
            let one = button("Sweep this floor").face(Face::Accent);
            tools.push(one.on_click(|state| start(state, |state, _| vec![state.preview.subject])));
            tools.push(
                button("Sweep all floors")
                    .on_click(|state| start(state, |_, assets| SweepTarget::all(assets))),
            );
        }
    }
    if sweep.assets.is_some() && sweep.assets.as_ref() != state.shared_assets() {
        tools.push(text("The assets have changed since this sweep.").tone(Tone::Bad));
    }
    let side = column([verdicts(sweep), gap(8.0), failures(sweep), floors(sweep)]);
    framed(state, tools, beside(histogram::sketch, side))
}

fn verdict(label: impl ToString, failures: usize) -> Node {
    let mark = match failures {
        0 => text("pass").tone(Tone::Good).fixed(42.0),
        count => text(format!("{count} fail")).tone(Tone::Bad),
    };
    row([mark, text(label).grow()])
}

/// One line per invariant. Clicking a failed invariant previews the first seed that violates it.
fn verdicts(sweep: &Sweep) -> Node {
    if sweep.results.is_empty() {
        return column([]);
    }
    let line = |promise: &str, seeds_of: &dyn Fn(&FloorSweep) -> Vec<Seed>| {
        let of_floor = |floor: &FloorSweep| {
            seeds_of(floor)
                .into_iter()
                .map(|seed| (floor.subject, seed))
                .collect::<Vec<_>>()
        };
        let broken: Vec<_> = sweep.focused().flat_map(of_floor).collect();
        let line = entry(verdict(promise, broken.len()));
        match broken.first() {
            Some(&(subject, seed)) => line.on_click(move |state| open(state, subject, seed)),
            None => line,
        }
    };
    let built = line("every seed gives a floor", &|floor| {
        floor.unbuilt.iter().map(|(seed, _)| *seed).collect()
    });
    let promises = Invariant::iter().map(|it| {
        line(it.description(), &|floor| {
            floor.seeds_breaking(it).collect()
        })
    });
    let missing = sweep
        .assets
        .as_ref()
        .and_then(|it| lab::missing_rooms(it, &sweep.results));
    let rooms = missing.map(|ids| {
        entry(verdict("every drawn room appears", ids.len()))
            .tip(Vec::from_iter(ids.iter().map(|it| it.as_str())).join("\n"))
    });
    column(
        [faint("Invariants"), built]
            .into_iter()
            .chain(promises)
            .chain(rooms),
    )
}

fn floors(sweep: &Sweep) -> Node {
    let Some(assets) = sweep.assets.as_ref().filter(|_| !sweep.results.is_empty()) else {
        return column([]);
    };
    let line = |focus: Option<SweepTarget>, label: String, failures| {
        entry(verdict(label, failures))
            .selected(sweep.focus == focus)
            .on_click(move |state| state.sweep.focus = focus)
    };
    let failures = sweep.results.iter().map(FloorSweep::failures).sum();
    let all = (sweep.results.len() > 1).then(|| line(None, "All together".to_owned(), failures));
    let each = sweep.results.iter().map(|it| {
        line(
            Some(it.subject),
            warren::subject_name(assets, it.subject),
            it.failures(),
        )
    });
    column([faint("Floors swept")].into_iter().chain(all).chain(each))
}

fn failures(sweep: &Sweep) -> Node {
    let of_floor = |floor: &FloorSweep| {
        let unbuilt = floor
            .unbuilt
            .iter()
            .map(|(seed, error)| (*seed, error.to_string()));
        let broken = floor.samples.iter().filter_map(|it| {
            Some((
                it.seed,
                format!("Broken: {}.", it.broken.first()?.description()),
            ))
        });
        let subject = floor.subject;
        let line = |(seed, why)| {
            let line =
                entry(text(format!("{subject}, seed {seed}")).tone(Tone::Bad)).named("failure");
            line.tip(why)
                .on_click(move |state| open(state, subject, seed))
        };
        unbuilt
            .chain(broken)
            .take(FAILURES_LISTED)
            .map(line)
            .collect::<Vec<_>>()
    };
    let lines: Vec<_> = sweep
        .focused()
        .flat_map(of_floor)
        .take(FAILURES_LISTED)
        .collect();
    column(
        (!lines.is_empty())
            .then(|| faint("First failures"))
            .into_iter()
            .chain(lines),
    )
}
