//! The Balance panel: runs the bot on every floor with the current assets.

mod boons;
mod charts;

use super::{beside, bot_tools::bot_tools, count_field, framed, job_tools, rooms};
use crate::state::{BotResults, EditorState};
use crate::widgets::*;
use base::FloorNumber;
use lab::{BoonRecord, BotRun, Ending, RaidTime, Summary};

const DEATHS_LISTED: usize = 60;
const SOURCES_LISTED: usize = 5;

pub fn view(state: &EditorState) -> Node {
    let balance = &state.balance;
    let mut tools = bot_tools(state);
    tools.extend([
        faint("Raids"),
        count_field("raids", balance.settings.raids, 10_000, |state, raids| {
            state.balance.settings.raids = raids
        })
        .tip("On each floor.")
        .fixed(48.0),
    ]);
    match &balance.job {
        Some(job) => tools.extend(job_tools(job)),
        None => {
            tools.push(
                button("Run all floors")
                    .face(Face::Accent)
                    .on_click(|state| start(state, None)),
            );
            let floor = state.preview.playable().unwrap_or_default();
            tools.push(
                button(format!("Run {floor} only"))
                    .on_click(move |state| start(state, Some(floor))),
            );
        }
    }
    let side = column(balance.latest.iter().map(|trial| results(state, trial)));
    framed(state, tools, beside(charts::sketch, side))
}

fn start(state: &mut EditorState, only: Option<FloorNumber>) {
    state.after_saving(move |state| start_job(state, only));
}

fn start_job(state: &mut EditorState, only: Option<FloorNumber>) {
    let Some(assets) = state.valid_assets() else {
        return;
    };
    let floors = assets
        .ladder()
        .map(|rung| rung.number)
        .filter(|&floor| only.is_none_or(|only| only == floor))
        .collect();
    let project = state.project();
    state.balance.start(project, assets, floors);
}

fn results(state: &EditorState, trial: &BotResults) -> Node {
    let focus = state.balance.focus;
    let runs = || {
        trial
            .runs
            .iter()
            .filter(move |run| focus.is_none_or(|floor| floor == run.floor))
    };
    let summary = Summary::of(runs());
    let title = focus.map_or("All".to_owned(), |floor| floor.to_string());
    let is_outdated = state
        .assets()
        .is_some_and(|assets| *assets != *trial.simulation.assets);
    let warning =
        is_outdated.then(|| paragraph("The assets have changed since this run.").tone(Tone::Bad));

    let mut sources: Vec<_> = summary.damage_by_source.iter().collect();
    sources.sort_by(|a, b| b.1.total_cmp(a.1));
    let source = |(name, damage): (&String, &f32)| {
        row([text(name).grow(), text(format_number(*damage)).fixed(56.0)])
    };
    let lost = || runs().filter(|run| run.outcome != Ending::Extracted);
    let more = lost()
        .count()
        .checked_sub(DEATHS_LISTED + 1)
        .map(|more| faint(format!("and {} more; click a floor", more + 1)));
    column([
        text(format!(
            "{title}: won {} of {}",
            summary.wins, summary.raids
        ))
        .tone(Tone::Title),
        column(warning),
        gap(6.0),
        faint("Health lost in a raid, by source"),
        column(sources.into_iter().take(SOURCES_LISTED).map(source)),
        gap(8.0),
        faint(if summary.wins == summary.raids {
            "No deaths."
        } else {
            "Deaths: click one to watch it"
        }),
        column(lost().take(DEATHS_LISTED).map(death).chain(more)),
        rooms::table(runs(), watch),
        boons::table(BoonRecord::of(runs())),
    ])
}

fn death(run: &BotRun) -> Node {
    let (floor, seed) = (run.floor, run.seed);
    let cause = text(run.killer.as_deref().unwrap_or("stuck"));
    let line = row([
        text(floor).fixed(36.0),
        faint(seed).fixed(76.0),
        cause.grow(),
        faint(format!("{:.0} s", run.seconds)).fixed(52.0),
    ]);
    let time = run.time(run.death().map_or(run.seconds, |it| it.seconds));
    entry(line)
        .named("death")
        .on_click(move |state| watch(state, time))
}

fn watch(state: &mut EditorState, time: RaidTime) {
    if let Some(simulation) = state
        .balance
        .latest
        .as_ref()
        .map(|it| it.simulation.clone())
    {
        state.watch(simulation, time);
    }
}
