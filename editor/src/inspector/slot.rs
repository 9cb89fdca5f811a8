//! The location of one value in one asset file. The form's widgets read and write through it.

use crate::library::{file_name, format_value, noun, Document};
use crate::state::{EditorState, TunedKey};
use crate::widgets::{entry, faint, text, Node, NodeExt};
use assets::{AssetKind, Key, Kind};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Slot {
    pub path: PathBuf,
    pub asset_kind: AssetKind,
    /// The location as a JSON pointer: `/entries/2/enemy`.
    pub pointer: String,
    /// The location as a `Problem` reports it: `entries[2].enemy`.
    pub key: String,
    pub limits: Option<(f64, f64)>,
    pub depth: usize,
}

impl Slot {
    pub fn root(document: &Document) -> Self {
        Self {
            path: document.path.clone(),
            asset_kind: document.kind,
            pointer: String::new(),
            key: String::new(),
            limits: None,
            depth: 0,
        }
    }

    pub fn member(&self, key: &Key) -> Self {
        Self {
            pointer: format!("{}/{}", self.pointer, key.name),
            key: format!("{}.{}", self.key, key.name)
                .trim_start_matches('.')
                .to_owned(),
            limits: key.limits,
            depth: self.depth + 1,
            ..self.clone()
        }
    }

    pub fn element(&self, index: usize) -> Self {
        Self {
            pointer: format!("{}/{index}", self.pointer),
            key: format!("{}[{index}]", self.key),
            depth: self.depth + 1,
            ..self.clone()
        }
    }

    pub fn get<'a>(&self, state: &'a EditorState) -> &'a Value {
        let document = state.library.documents.get(&self.path);
        document
            .and_then(|it| self.value_in(it))
            .unwrap_or(&Value::Null)
    }

    fn value_in<'a>(&self, document: &'a Document) -> Option<&'a Value> {
        document
            .values
            .as_ref()?
            .pointer(&self.pointer)
            .filter(|value| !value.is_null())
    }

    pub fn set(&self, state: &mut EditorState, value: Value) {
        state.edit(&self.path, &self.pointer, value);
    }

    /// Whether the open mod, or an asset that is based on another, gives this key a value of its own.
    pub fn is_overridden(&self, state: &EditorState) -> bool {
        state
            .library
            .documents
            .get(&self.path)
            .is_some_and(|it| it.overrides(&self.key))
    }

    pub fn revert(&self, state: &mut EditorState) {
        let name = format!("Revert {} in {}", self.key, file_name(&self.path));
        state.change(name, |change, _| change.revert(&self.path, &self.key));
    }

    pub fn change_list(&self, state: &mut EditorState, change: impl FnOnce(&mut Vec<Value>)) {
        if let Some(mut entries) = self.get(state).as_array().cloned() {
            change(&mut entries);
            self.set(state, entries.into());
        }
    }

    /// Creates a floor or shape for this asset and stores its name in the slot, or appends it if the slot is a list.
    pub fn add_part(&self, state: &mut EditorState, kind: AssetKind) {
        let is_list = self.get(state).is_array();
        state.change(
            format!("New {} for {}", noun(kind), file_name(&self.path)),
            |change, library| {
                let name = json!(library.create_part(change, &self.path, kind, None)?);
                match is_list {
                    true => change.push(&self.path, &self.pointer, name),
                    false => change.set(&self.path, &self.pointer, name),
                }
            },
        );
    }

    /// Imports a picture or a sound, and stores its name in the slot.
    pub fn import(&self, state: &mut EditorState, kind: &Kind, file: &Path) {
        let like = format_value(self.get(state));
        state.change(
            format!("Import {} for {}", file_name(file), file_name(&self.path)),
            |change, library| {
                let name = match kind {
                    Kind::Sound => library.import_sound(change, file)?,
                    _ => library.import_picture(change, file, &self.path, &like)?,
                };
                change.set(&self.path, &self.pointer, json!(name))
            },
        );
    }

    pub fn reject_input(&self, state: &mut EditorState, found: &str, kind: &Kind) {
        state.show_error(format!(
            "{}: found {found}; allowed: {}",
            self.key,
            kind.describe(self.limits)
        ));
    }

    pub fn has_problem(&self, state: &EditorState) -> bool {
        let is_here = |key: &str| {
            key.strip_prefix(&self.key)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        state
            .library
            .problems_in(&self.path)
            .any(|problem| is_here(&problem.key))
    }

    /// An initial value for the slot. A table is copied from another asset that sets this key, if there is one.
    pub fn initial_value(&self, state: &EditorState, kind: &Kind) -> Value {
        let one = self.limits.map_or(1.0, |(min, max)| 1f64.clamp(min, max));
        match kind {
            Kind::Flag => json!(false),
            Kind::Whole => json!(one as u32),
            Kind::Number => json!(one),
            Kind::WholeRange => json!([one as u32, one as u32]),
            Kind::NumberRange | Kind::Point => json!([one, one]),
            Kind::Text if self.key == "seed" => json!(state.preview.seed.to_string()),
            Kind::Tint => json!("#ffffff"),
            Kind::Optional(_) => Value::Null,
            Kind::List(inner) => json!([self.element(0).initial_value(state, inner)]),
            Kind::Union { tag, cases } => cases
                .first()
                .map_or(Value::Null, |case| self.as_case(state, tag, case)),
            Kind::Table(keys) => {
                let borrowed = state
                    .library
                    .of_kind(self.asset_kind)
                    .find_map(|it| self.value_in(it));
                let member = |key: &Key| (key.name, self.initial_value_of(state, key));
                borrowed
                    .cloned()
                    .unwrap_or_else(|| keys.iter().map(member).collect())
            }
            _ => json!(state
                .library
                .choices_for(kind, self.asset_kind, &self.pointer)
                .first()
                .map_or("", String::as_str)),
        }
    }

    fn initial_value_of(&self, state: &EditorState, key: &Key) -> Value {
        (key.when_absent()).unwrap_or_else(|| self.member(key).initial_value(state, &key.kind))
    }

    /// The current value, converted to another case of its union. Shared keys keep numbers that are within limits.
    pub fn as_case(&self, state: &EditorState, tag: &Key, case: &Key) -> Value {
        let member = |key: &Key| {
            let slot = self.member(key);
            let fits = |it: &&Value| {
                it.as_f64()
                    .zip(key.limits)
                    .is_some_and(|(it, (min, max))| (min..=max).contains(&it))
            };
            let kept = Some(slot.get(state)).filter(fits).cloned();
            (
                key.name,
                kept.unwrap_or_else(|| self.initial_value_of(state, key)),
            )
        };
        let keys = case.kind.keys(|_| None).unwrap_or_default();
        [(tag.name, json!(case.name))]
            .into_iter()
            .chain(keys.iter().map(member))
            .collect()
    }

    /// A row's right-click menu: tuning for its numbers, then copy and paste.
    pub fn menu(&self, kind: &Kind) -> impl Fn(&EditorState) -> Vec<Node> {
        let (slot, kind, clipboard) = (self.clone(), kind.clone(), self.clipboard_menu(kind));
        move |state| {
            let mut entries = slot.tuning_entries(&kind, "Tune with the bot");
            entries.retain(|_| !slot.get(state).is_null());
            entries.extend(clipboard(state));
            entries
        }
    }

    fn tuning_entries(&self, kind: &Kind, label: &str) -> Vec<Node> {
        let ends = |kind: &Kind| {
            let end = |(index, name)| {
                self.element(index)
                    .tuning_entries(kind, &format!("Tune the {name} number with the bot"))
            };
            ["first", "second"]
                .into_iter()
                .enumerate()
                .flat_map(end)
                .collect()
        };
        match kind {
            Kind::Whole | Kind::Number => {
                let key = TunedKey {
                    path: self.path.clone(),
                    asset_kind: self.asset_kind,
                    pointer: self.pointer.clone(),
                    key: self.key.clone(),
                    is_whole: *kind == Kind::Whole,
                };
                let limits = self.limits;
                vec![entry(text(label))
                    .on_click(move |state| state.begin_tuning(key.clone(), limits))]
            }
            Kind::WholeRange => ends(&Kind::Whole),
            Kind::NumberRange | Kind::Point => ends(&Kind::Number),
            _ => Vec::new(),
        }
    }

    /// Only a value of the same kind can be pasted.
    fn clipboard_menu(&self, kind: &Kind) -> impl Fn(&EditorState) -> Vec<Node> {
        let (slot, kind) = (self.clone(), kind.clone());
        move |state| {
            let copied = (kind.clone(), slot.get(state).clone());
            let copy = entry(text("Copy value"))
                .on_click(move |state| state.form.clipboard = Some(copied.clone()));
            let paste = match state.form.clipboard.clone() {
                Some((copied, value)) if copied == kind && !value.is_null() => {
                    let slot = slot.clone();
                    entry(text("Paste value"))
                        .tip(format_value(&value))
                        .on_click(move |state| slot.set(state, value.clone()))
                }
                _ => entry(faint("Nothing of this kind to paste")),
            };
            vec![copy, paste]
        }
    }
}
