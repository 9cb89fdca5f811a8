//! The buttons above an asset's form, and the list of files that use the asset.

use crate::library::{file_name, is_scene, Document};
use crate::panels::{enemy, warren, Panel};
use crate::state::{EditorState, Question, Request};
use crate::widgets::*;
use assets::{AssetKind, Kind};
use serde_json::json;
use std::collections::BTreeSet;

pub fn buttons(state: &EditorState, document: &Document) -> Vec<Node> {
    let opener = |panel: Panel| button(panel.title()).on_click(move |state| state.show(panel));
    let mut tools = match document.kind {
        AssetKind::Enemy => [opener(Panel::Enemy)]
            .into_iter()
            .chain(enemy::buttons(state, &document.name))
            .collect(),
        AssetKind::Waves => vec![opener(Panel::Waves)],
        AssetKind::Boon | AssetKind::Ability => try_buttons(state, document),
        AssetKind::Fitting => vec![button("Try it")
            .on_click(|state| state.play(&["play", "--sandbox", "--session", "8"]))
            .face(Face::Accent)
            .tip("Opens the sandbox, where you can build and fit it. F6 gives more timber.")],
        AssetKind::Goal => vec![try_on_a_floor(state, document)],
        AssetKind::Biome | AssetKind::Floor | AssetKind::Shape | AssetKind::Config => {
            vec![warren::preview_button()]
        }
        _ => Vec::new(),
    };
    tools.extend(join_button(state, document));
    if document.kind != AssetKind::Config {
        tools.extend(file_buttons(document));
    }
    tools
}

/// Buttons to try a boon or ability: in the sandbox against waves, or on a floor, which has guards to sneak past.
fn try_buttons(state: &EditorState, document: &Document) -> Vec<Node> {
    let sandbox = trial("Try it".into(), document, vec!["--sandbox".into()])
        .face(Face::Accent)
        .tip("Opens the sandbox with it in hand. What you save reaches the game at once.");
    vec![sandbox, try_on_a_floor(state, document)]
}

fn try_on_a_floor(state: &EditorState, document: &Document) -> Node {
    let floor = state.preview.playable().unwrap_or_default().to_string();
    trial(
        format!("Try on {floor}"),
        document,
        vec!["--floor".into(), floor],
    )
    .tip("Starts the previewed floor with it.")
}

fn trial(label: String, document: &Document, place: Vec<String>) -> Node {
    let flag = format!("--{}", document.kind.extension());
    let name = document.name.clone();
    button(label).on_click(move |state| {
        let place = place.iter().map(String::as_str);
        state.play(&Vec::from_iter(
            ["play", &flag, &name].into_iter().chain(place),
        ));
    })
}

/// A button that adds an unlisted biome to the campaign, an unlisted floor to a biome, or an unlisted goal to a floor.
fn join_button(state: &EditorState, document: &Document) -> Option<Node> {
    let (owner, pointer, label) = match document.kind {
        AssetKind::Biome => (AssetKind::Config, "/campaign/biomes", "Add to the campaign"),
        AssetKind::Floor => (AssetKind::Biome, "/floors", "Add to a biome"),
        AssetKind::Goal => (AssetKind::Floor, "/goals", "Add to a floor"),
        _ => return None,
    };
    let names_it = |it: &Document| {
        it.references
            .iter()
            .any(|it| it.kind == Kind::Reference(document.kind) && it.name == document.name)
    };
    let name = document.name.clone();
    let join = move |owner: &Document| {
        let (path, name) = (owner.path.clone(), name.clone());
        move |state: &mut EditorState| {
            state.change(
                format!("Add {name} to {}", file_name(&path)),
                |change, _| change.push(&path, pointer, json!(name)),
            );
        }
    };
    let button = button(label).face(Face::Accent);
    let button = match owner {
        AssetKind::Config => button.on_click(join(state.library.find(owner, "game")?)),
        _ => button.menu(move |state| {
            state
                .library
                .of_kind(owner)
                .map(|it| entry(text(&it.name)).on_click(join(it)))
                .collect()
        }),
    };
    (!state.library.of_kind(owner).any(names_it)).then_some(button)
}

fn file_buttons(document: &Document) -> [Node; 5] {
    let asking = |label, question: Question| {
        button(label).on_click(move |state| state.ask(question.clone()))
    };
    let (moved, doomed) = (document.path.clone(), document.path.clone());
    let folders = move |state: &EditorState| {
        let folders: BTreeSet<_> = state
            .library
            .documents
            .keys()
            .filter_map(|it| it.parent())
            .collect();
        let offer = |folder: &std::path::Path| {
            let (path, folder) = (moved.clone(), folder.to_owned());
            entry(text(folder.display())).on_click(move |state| state.move_into(&path, &folder))
        };
        folders
            .into_iter()
            .filter(|it| moved.parent() != Some(it))
            .map(offer)
            .collect()
    };
    [
        asking("Duplicate", Question::Duplicate(document.path.clone()))
            .tip("Makes a copy, with copies of its floors and shapes."),
        asking("Variant", Question::Derive(document.path.clone()))
            .tip("Makes a new asset that is based on this one, and holds only what differs."),
        asking("Rename", Question::Rename(document.path.clone()))
            .tip("Renames its file, and rewrites all that names it."),
        button("Move").menu(folders),
        button("Delete").on_click(move |state| state.ask_to_delete(&doomed)),
    ]
}

pub fn used_by(state: &EditorState) -> Node {
    let link = |path: &std::path::PathBuf| {
        let line = entry(text(file_name(path)))
            .named(format!("user {}", file_name(path)))
            .tip(path.display());
        let path = path.clone();
        line.on_click(move |state| match is_scene(&path) {
            true => state.requests.push(Request::Open(path.clone())),
            false if state.library.document_with(&path).is_some() => state.select(&path),
            false => state.show_info(format!("{} is for a text editor.", path.display())),
        })
    };
    let users = &state.form.users;
    let heading = faint(if users.is_empty() {
        "Used by nothing"
    } else {
        "Used by"
    });
    column([gap(8.0), heading, toolbar(users.iter().map(link))]).named("used by")
}
