//! The selected asset's form in the Inspector. It is made from the asset's schema, so a new key
//! gets its row, tooltip and limits with no code here.

mod rows;
mod slot;
mod values;

use crate::bench::Bench;
use crate::kit::*;
use crate::library::{file_name, Document};
use crate::panels::{enemy, outline, warren, Panel};
use serde_json::Value;
use shadow_raiders::assets::{AssetKind, Kind};
use slot::Slot;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Form {
    /// Narrows the config to the keys whose name or description holds this.
    pub search: String,
    /// Groups that are open where they start shut, or shut where they start open.
    flipped: BTreeSet<String>,
    clipboard: Option<(Kind, Value)>,
}

pub fn view(bench: &Bench) -> Node {
    let Some(document) = bench.document() else {
        let hint = paragraph("Pick an asset in the Assets list to edit it here. Every change is saved at once; Ctrl+Z takes it back.");
        return column((!bench.has_selection).then(|| hint.tone(Tone::Faint).padded(8.0)));
    };
    let problems = bench.library.problems_in(&document.path).map(|problem| {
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
        bench.form.search.trim().to_lowercase()
    } else {
        String::new()
    };
    let body = match (&document.values, document.kind.schema()) {
        (Some(_), Kind::Table(keys)) => {
            column(rows::table(bench, &Slot::root(document), &keys, &search))
        }
        _ => paragraph(
            "Mend this file in a text editor. Nothing is saved over it until it can be read.",
        )
        .tone(Tone::Faint),
    };
    let finder = live_field(&bench.form.search, "Find a key")
        .named("search")
        .on_input(|bench, typed| bench.form.search = typed.to_owned());
    column([
        heading(bench, document),
        toolbar(tools(document)),
        column(is_config.then_some(finder)),
        body,
        // Last, so that no row moves from under the pointer when a problem appears.
        column(problems),
    ])
    .padded(3.0)
}

fn heading(bench: &Bench, document: &Document) -> Node {
    let name = document
        .values
        .as_ref()
        .and_then(|values| values["name"].as_str());
    let title = text(name.map_or(file_name(&document.path), str::to_owned)).tone(Tone::Title);
    row([
        icon(bench.art.of(document), 52.0),
        column([gap(4.0), title, faint(document.path.display())]).fill(),
    ])
}

fn tools(document: &Document) -> Vec<Node> {
    let opener = |panel: Panel| button(panel.title()).on_click(move |bench| bench.show(panel));
    let mut tools = match document.kind {
        AssetKind::Enemy => vec![opener(Panel::Enemy), enemy::enlist_button(&document.name)],
        AssetKind::Waves => vec![opener(Panel::Waves)],
        AssetKind::Gear => Vec::new(),
        _ => vec![warren::preview_button()],
    };
    if document.kind != AssetKind::Config {
        tools.push(outline::duplicate_button(document));
    }
    tools
}
