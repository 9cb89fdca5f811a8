//! The Tests panel: runs scenarios and recordings, and lists the failures first.

use super::{framed, run_tools};
use crate::state::{EditorState, Suite};
use crate::widgets::*;
use lab::{TestKind, TestResult, Verdict};

const INVITATION: &str = "Runs every scenario (.toml) and recording (.replay) in the folder, with the assets as they are now. To make a scenario, open a replay and press X at the moment that you want.";

pub fn view(state: &EditorState) -> Node {
    let measurement = &state.suite.measurement;
    let folder = field(state.suite.path.display())
        .named("tests folder")
        .tip("A folder or a file, from the project's root.");
    let mut tools = vec![
        faint("Folder"),
        folder
            .fixed(240.0)
            .on_input(|state, typed| state.suite.path = typed.trim().into()),
    ];
    tools.extend(run_tools(
        &measurement.job,
        "Run tests",
        EditorState::run_tests,
    ));
    tools.extend([
        gap(12.0),
        button("Open a recording...").on_click(EditorState::open_recording),
    ]);
    let Some(results) = &measurement.latest else {
        return framed(
            state,
            tools,
            paragraph(INVITATION).tone(Tone::Faint).padded(8.0),
        );
    };
    let (passed, failed): (Vec<_>, Vec<_>) =
        results.iter().partition(|it| it.verdict == Verdict::Passed);
    let title = text(Suite::totals(results))
        .tone(Tone::Title)
        .named("test totals");
    let lines = [title]
        .into_iter()
        .chain(failed.into_iter().chain(passed).map(line));
    framed(state, tools, column(lines).padded(4.0).scrolling())
}

fn line(result: &TestResult) -> Node {
    let verdict = match result.verdict {
        Verdict::Passed => text("Passed").tone(Tone::Good),
        Verdict::Failed => text("Failed").tone(Tone::Bad),
        Verdict::Error => text("Cannot run").tone(Tone::Bad),
    };
    let (file, kind) = (result.file.to_string_lossy().into_owned(), result.kind);
    let head = entry(row([verdict.fixed(90.0), text(&file).grow()])).named(format!("test {file}"));
    let head = head
        .tip("Click to watch it.")
        .on_click(move |state| match kind {
            TestKind::Scenario => state.play(&["scenario", &file, "--watch"]),
            TestKind::Recording => state.play(&["replay", &file]),
        });
    column(
        [head].into_iter().chain(
            result
                .messages
                .iter()
                .map(|it| paragraph(it).tone(Tone::Faint)),
        ),
    )
}
