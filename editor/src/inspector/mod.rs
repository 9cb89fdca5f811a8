//! The selected asset's form in the Inspector. The form is generated from the asset's schema, so a new key gets its
//! row, tooltip and limits without any code here.

mod room;
mod rows;
mod sentences;
mod slot;
mod tools;
mod values;

use crate::library::{file_name, Document};
use crate::state::EditorState;
use crate::widgets::*;
use assets::{AssetKind, Kind};

pub use slot::Slot;

pub fn view(state: &EditorState) -> Node {
    let Some(document) = state.document() else {
        let hint = paragraph("Pick an asset in the Assets list to edit it here. Every change is saved at once; Ctrl+Z takes it back.");
        return column(
            room::card(state)
                .or((!state.has_selection).then(|| hint.tone(Tone::Faint).padded(8.0))),
        );
    };
    let problems = state.library.problems_in(&document.path).map(|problem| {
        let line = problem
            .line
            .map(|line| format!("Line {line}: "))
            .unwrap_or_default();
        let key = if problem.key.is_empty() {
            String::new()
        } else {
            format!("{}: ", problem.key)
        };
        paragraph(format!("{line}{key}{}", problem.message)).tone(Tone::Bad)
    });
    let is_config = document.kind == AssetKind::Config;
    let search = if is_config {
        state.form.search.trim().to_lowercase()
    } else {
        String::new()
    };
    let body = match (&document.values, document.kind.schema()) {
        (Some(_), Kind::Table(keys)) => {
            column(rows::table(state, &Slot::root(document), &keys, &search))
        }
        _ => paragraph(
            "Mend this file in a text editor. Nothing is saved over it until it can be read.",
        )
        .tone(Tone::Faint),
    };
    let finder = live_field(&state.form.search, "Find a key")
        .named("search")
        .on_input(|state, typed| state.form.search = typed.to_owned());
    column([
        heading(state, document),
        toolbar(tools::buttons(state, document)),
        column(is_config.then_some(finder)),
        body,
        // Problems go below the form, so that no row moves away from the pointer when one appears.
        column(problems),
        column(sentences::card(state, document)),
        column((!is_config).then(|| tools::used_by(state))),
    ])
    .padded(3.0)
}

fn heading(state: &EditorState, document: &Document) -> Node {
    let name = document
        .values
        .as_ref()
        .and_then(|values| values["name"].as_str());
    let title = text(name.map_or(file_name(&document.path), str::to_owned)).tone(Tone::Title);
    row([
        icon(state.art.of(document), 52.0),
        column([gap(4.0), title, faint(document.last_file().display())]).grow(),
    ])
}
