//! The list of all assets, in campaign order, and the prompts for creating, renaming and deleting an asset.

use crate::library::{creatable, file_name, noun, Document, MapKind};
use crate::state::{EditorState, Question, Request};
use crate::widgets::*;
use assets::AssetKind;
use std::path::{Path, PathBuf};

const INDENT: f32 = 12.0;
const MAX_USERS: usize = 8;

pub fn view(state: &EditorState) -> Node {
    let new = picker(text("New asset"), |state| {
        let offer = |kind| {
            let line = row([
                icon(state.art.icon(kind), 20.0),
                text(format!("New {}", noun(kind))).grow(),
            ]);
            entry(line).on_click(move |state| state.ask(Question::NewAsset(kind)))
        };
        let room = row([
            icon(state.art.icon(AssetKind::Shape), 20.0),
            text("New room").grow(),
        ]);
        let room = entry(room).on_click(|state| state.ask(Question::NewMap(MapKind::Room)));
        creatable().map(offer).chain([room]).collect()
    });
    let top = state
        .question
        .as_ref()
        .map_or(new.face(Face::Raised), |it| prompt_view(state, it));
    column([
        column([mod_bar(state), top]).padded(3.0),
        column(List::of(state)).scrolling().grow(),
    ])
}

/// Says where edits go, and switches between the game's own files and a mod.
fn mod_bar(state: &EditorState) -> Node {
    let label = |folder: Option<&Path>| {
        folder.map_or("The game itself".to_owned(), |it| {
            format!("Mod: {}", file_name(it))
        })
    };
    let open = state.library.open_mod.as_deref();
    let layers = picker(
        text(label(open)).tone(if open.is_some() {
            Tone::Good
        } else {
            Tone::Plain
        }),
        move |state| {
            let offer = |folder: Option<PathBuf>| {
                let line = entry(text(label(folder.as_deref())))
                    .selected(folder == state.library.open_mod);
                line.named(format!("pick {}", label(folder.as_deref())))
                    .on_click(move |state| state.open_mod(folder.clone()))
            };
            let folders = [None]
                .into_iter()
                .chain(state.library.mod_folders().into_iter().map(Some));
            let new = entry(text("New mod")).on_click(|state| state.ask(Question::NewMod));
            folders.map(offer).chain([new]).collect()
        },
    );
    let action = match open {
        Some(_) => button("Export mod")
            .tip("Checks the mod, and writes its zip into dist.")
            .on_click(EditorState::export_mod),
        None => button("New mod")
            .tip("From then on, every edit goes into the mod.")
            .on_click(|state| state.ask(Question::NewMod)),
    };
    row([
        layers.named("edited layer").tip("Where edits go.").grow(),
        action,
    ])
}

fn prompt_view(state: &EditorState, question: &Question) -> Node {
    let name = live_field(&state.form.answer, "Type a name")
        .named("new name")
        .on_enter(EditorState::answer);
    let name = name.on_input(|state, typed| state.form.answer = typed.to_owned());
    let (body, verb) = match question {
        Question::Delete(_, users) if users.is_empty() => {
            (paragraph("Nothing uses it."), "Delete it")
        }
        Question::Delete(_, users) => {
            let mut names: Vec<_> = users
                .iter()
                .take(MAX_USERS)
                .map(|it| file_name(it))
                .collect();
            names.extend(
                (users.len() > MAX_USERS).then(|| format!("and {} more", users.len() - MAX_USERS)),
            );
            (
                paragraph(format!("It is used by {}.", names.join(", "))).tone(Tone::Bad),
                "Delete it",
            )
        }
        Question::Rename(_) => (name, "Rename it"),
        _ => (name, "Create"),
    };
    let buttons = row([
        button(verb)
            .face(Face::Accent)
            .on_click(EditorState::answer)
            .grow(),
        button("Cancel")
            .on_click(|state| state.question = None)
            .grow(),
    ]);
    column([
        paragraph(question.prompt()).tone(Tone::Faint),
        body,
        buttons,
    ])
    .named("question")
}

struct List<'a> {
    state: &'a EditorState,
    lines: Vec<Node>,
    listed: Vec<&'a Path>,
}

impl<'a> List<'a> {
    fn of(state: &'a EditorState) -> Vec<Node> {
        let mut list = Self {
            state,
            lines: Vec::new(),
            listed: Vec::new(),
        };
        list.section("", &[AssetKind::Config]);
        list.campaign();
        for kinds in
            Vec::from_iter(creatable()).chunk_by(|a, b| a.info().heading == b.info().heading)
        {
            list.section(kinds[0].info().heading, kinds);
        }
        list.rooms();
        list.lines
    }

    /// Adds a section for the assets of these kinds that are not listed yet.
    fn section(&mut self, title: &str, kinds: &[AssetKind]) {
        let library = &self.state.library;
        let documents = kinds.iter().flat_map(|&kind| library.of_kind(kind));
        let documents: Vec<_> = documents
            .filter(|it| !self.listed.contains(&it.path.as_path()))
            .collect();
        let heading =
            (!documents.is_empty() && !title.is_empty()).then(|| column([gap(6.0), faint(title)]));
        let label = |it: &Document| {
            if title.is_empty() {
                file_name(&it.path)
            } else {
                it.name.clone()
            }
        };
        let lines: Vec<_> = documents
            .into_iter()
            .map(|it| self.line(it, 0.0, &label(it)))
            .collect();
        self.lines.push(column(heading.into_iter().chain(lines)));
    }

    /// Adds the drawn rooms. Clicking a room opens its scene.
    fn rooms(&mut self) {
        let rooms = self.state.library.assets.iter().flat_map(|it| &it.rooms);
        let lines = Vec::from_iter(rooms.map(|(id, room)| {
            let path = room.path.clone();
            let tone = room.problems().next().map_or(Tone::Plain, |_| Tone::Bad);
            let content = row([
                gap(2.0),
                icon(self.state.art.icon(AssetKind::Shape), 20.0),
                text(id).tone(tone).grow(),
            ]);
            entry(content)
                .named(file_name(&path))
                .tip(path.display())
                .on_click(move |state| state.requests.push(Request::Open(path.clone())))
        }));
        let heading = (!lines.is_empty()).then(|| column([gap(6.0), faint("Rooms")]));
        self.lines.push(column(heading.into_iter().chain(lines)));
    }

    /// Adds the biomes and floors. Uses the raw documents, so that the list still works while validation fails.
    fn campaign(&mut self) {
        let library = &self.state.library;
        let named = |owner: &'a Document, pointer: &str, kind| {
            let names = owner
                .values
                .as_ref()
                .and_then(|it| it.pointer(pointer)?.as_array());
            let names = (1..).zip(names.into_iter().flatten());
            names.filter_map(move |(number, name)| {
                Some((number, library.find(kind, name.as_str()?)?))
            })
        };
        let name = |it: &Document| {
            it.values
                .as_ref()
                .and_then(|it| it["name"].as_str())
                .unwrap_or(&it.name)
                .to_owned()
        };
        let config = library.find(AssetKind::Config, "game");
        let mut lines = Vec::new();
        for (tier, biome) in config
            .into_iter()
            .flat_map(|it| named(it, "/campaign/biomes", AssetKind::Biome))
        {
            lines.push(self.line(biome, 0.0, &name(biome)));
            for (number, floor) in named(biome, "/floors", AssetKind::Floor) {
                lines.push(self.line(floor, INDENT, &format!("{tier}-{number} {}", name(floor))));
            }
        }
        self.lines.push(column(lines));
    }

    /// A floor or a biome has a button for its shape at the end of its line.
    fn line(&mut self, document: &'a Document, indent: f32, label: &str) -> Node {
        let tone = if self
            .state
            .library
            .problems_in(&document.path)
            .next()
            .is_some()
        {
            Tone::Bad
        } else if (self.state.library.open_mod.iter())
            .any(|it| document.last_file().starts_with(it))
        {
            Tone::Good
        } else {
            Tone::Plain
        };
        let content = row([
            gap(indent + 2.0),
            icon(self.state.art.of(document), 20.0),
            text(label).tone(tone).grow(),
        ]);
        let shape = document.values.as_ref().and_then(|it| {
            self.state
                .library
                .find(AssetKind::Shape, it["shape"].as_str()?)
        });
        let shape = shape.map(|shape| {
            self.selector(shape, icon(self.state.art.of(shape), 18.0))
                .fixed(26.0)
        });
        row([self.selector(document, content).grow()]
            .into_iter()
            .chain(shape))
    }

    fn selector(&mut self, document: &'a Document, content: Node) -> Node {
        self.listed.push(&document.path);
        let path = document.path.clone();
        entry(content)
            .selected(self.state.selected.as_ref() == Some(&path))
            .named(file_name(&path))
            .tip(path.display())
            .on_click(move |state| state.select(&path))
    }
}
