//! The live list of validation problems. Clicking a problem selects its asset or opens its scene.

use crate::library::{file_name, is_scene};
use crate::state::{EditorState, Request};
use crate::widgets::*;
use assets::AssetKind;
use base::files::Problem;

pub fn view(state: &EditorState) -> Node {
    let library = &state.library;
    let mut lines: Vec<_> = library.problems().map(line).collect();
    if lines.is_empty() {
        let count = library.documents.len();
        lines.push(match library.is_checking() {
            true => faint(format!(
                "All {count} assets are valid. Trying every floor..."
            )),
            false => text(format!(
                "All {count} assets are valid, and every floor can be built."
            ))
            .tone(Tone::Good),
        });
    }
    column(lines).scrolling().padded(4.0)
}

fn line(problem: &Problem) -> Node {
    let Problem {
        file,
        line,
        key,
        message,
    } = problem.clone();
    let place = format!(
        "{}{}",
        file_name(&file),
        line.map(|line| format!(":{line}")).unwrap_or_default()
    );
    let words = if key.is_empty() {
        message
    } else {
        format!("{key}: {message}")
    };
    let content = row([
        text(&place).tone(Tone::Bad).fixed(180.0),
        paragraph(words).grow(),
    ]);
    entry(content)
        .named(format!("problem in {}", file_name(&file)))
        .on_click(move |state| {
            if AssetKind::of(&file) == Some(AssetKind::Config) {
                let last = key.split('[').next().and_then(|it| it.rsplit('.').next());
                state.form.search = last.unwrap_or_default().to_owned();
            }
            if let Some(path) = state.library.document_with(&file).map(|it| it.path.clone()) {
                state.select(&path);
            } else if is_scene(&file) {
                state.requests.push(Request::Open(file.clone()));
            }
        })
}
