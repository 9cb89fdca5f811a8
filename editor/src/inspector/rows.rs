//! Lays out a table's keys as rows: collapsible groups, lists and optional keys.

use super::{sentences, slot::Slot, values};
use crate::library::{file_name, format_value, inherited, name_of, owned_kind, Origin};
use crate::widgets::*;
use crate::{state::EditorState, widgets::picker};
use assets::{AssetKind, Key, Kind};
use fyrox::gui::utils::ArrowDirection;
use serde_json::Value;

const INDENT: f32 = 10.0;
const TICK_WIDTH: f32 = 20.0;
const REVERT_WIDTH: f32 = 56.0;

/// The rows of the keys that match `search`.
pub fn table(state: &EditorState, slot: &Slot, keys: &[Key], search: &str) -> Vec<Node> {
    let rows = |key: &Key| {
        let line = RowBuilder {
            slot: slot.member(key),
            label: key.name.to_owned(),
            tip: tooltip(key),
            tools: Vec::new(),
            is_narrow: false,
        };
        line.build(state, &key.kind, search)
    };
    keys.iter()
        .filter(|key| matches(key, search))
        .map(rows)
        .collect()
}

fn matches(key: &Key, search: &str) -> bool {
    let inside =
        || matches!(&key.kind, Kind::Table(keys) if keys.iter().any(|key| matches(key, search)));
    search.is_empty()
        || key.name.contains(search)
        || key.doc.to_lowercase().contains(search)
        || inside()
}

fn tooltip(key: &Key) -> String {
    let mut tip = format!("{}\n\n{}", key.name, key.doc);
    if !matches!(key.kind, Kind::Table(_)) {
        tip += &format!(
            "\n\nAllowed: {}.\nTakes effect: {}",
            key.kind.describe(key.limits),
            key.takes_effect.to_lowercase()
        );
        tip.extend(key.default.iter().map(|it| format!("\nDefault: {it}")));
        if matches!(key.kind, Kind::Whole | Kind::Number) {
            tip += "\n\nRight-click to tune it with the bot.";
        }
    }
    tip
}

/// A builder for the rows of one key or one list entry.
struct RowBuilder {
    slot: Slot,
    label: String,
    tip: String,
    /// The buttons at the right end of the row.
    tools: Vec<Node>,
    /// Whether a group's heading is only as wide as the name column.
    is_narrow: bool,
}

impl RowBuilder {
    fn build(self, state: &EditorState, kind: &Kind, search: &str) -> Node {
        match kind {
            Kind::Optional(inner) => self.optional(state, inner),
            Kind::Table(keys) => {
                // If the search matches the group's own name, show all of its keys.
                let inner_search = if self.label.contains(search)
                    || !keys.iter().any(|key| matches(key, search))
                {
                    ""
                } else {
                    search
                };
                self.group(state, kind, !search.is_empty(), |slot| {
                    table(state, slot, keys, inner_search)
                })
            }
            Kind::Union { tag, cases } => self.union(state, kind, tag, cases),
            Kind::List(inner) => self.list(state, kind, inner, !search.is_empty()),
            _ => {
                let editor = values::editor(state, &self.slot, kind);
                self.single(state, kind, editor)
            }
        }
    }

    /// A drop-down that picks the union's case, followed by that case's keys.
    fn union(self, state: &EditorState, kind: &Kind, tag: &Key, cases: &[Key]) -> Node {
        let (slot, value) = (self.slot.clone(), self.slot.get(state));
        let word = format_value(&value[tag.name]);
        let keys = kind.keys(|tag| value[tag].as_str()).unwrap_or_default();
        let rows = table(state, &slot, keys.get(1..).unwrap_or_default(), "");
        let (tag, cases, name) = (tag.clone(), cases.to_vec(), slot.member(tag).key);
        let list = picker(text(&word), move |_| {
            let offer = |case: &Key| {
                let line = entry(text(case.name))
                    .tip(case.doc)
                    .selected(case.name == word)
                    .named(format!("pick {}", case.name));
                let (slot, tag, case) = (slot.clone(), tag.clone(), case.clone());
                line.on_click(move |state| slot.set(state, slot.as_case(state, &tag, &case)))
            };
            cases.iter().map(offer).collect()
        });
        column([self.single(state, kind, list.named(name)), column(rows)])
    }

    fn caption(&self, state: &EditorState) -> Node {
        text(&self.label).tone(if self.slot.has_problem(state) {
            Tone::Bad
        } else if self.slot.is_overridden(state) {
            Tone::Good
        } else {
            Tone::Plain
        })
    }

    fn indent(&self) -> f32 {
        (self.slot.depth - 1) as f32 * INDENT
    }

    fn names_width(&self) -> f32 {
        // The config has the longest names.
        let column = if self.slot.asset_kind == AssetKind::Config {
            196.0
        } else if matches!(
            self.slot.asset_kind,
            AssetKind::Boon
                | AssetKind::Ability
                | AssetKind::Enemy
                | AssetKind::Zone
                | AssetKind::Alarm
                | AssetKind::Fitting
                | AssetKind::Gear
        ) {
            134.0
        } else {
            124.0
        };
        column - self.indent()
    }

    fn finish(
        self,
        state: &EditorState,
        kind: &Kind,
        start: impl IntoIterator<Item = Node>,
    ) -> Node {
        let line = row([gap(self.indent())]
            .into_iter()
            .chain(start)
            .chain(self.tools)
            .chain(revert_button(state, &self.slot)));
        line.tip(self.tip)
            .named(format!("row {}", self.slot.key))
            .menu(self.slot.menu(kind))
    }

    fn single(self, state: &EditorState, kind: &Kind, editor: Node) -> Node {
        let is_entry = self.slot.key.ends_with(']');
        let caption = self
            .caption(state)
            .fixed(if is_entry { 40.0 } else { self.names_width() });
        self.finish(state, kind, [caption, editor.grow()])
    }

    fn group(
        self,
        state: &EditorState,
        kind: &Kind,
        is_found: bool,
        rows: impl FnOnce(&Slot) -> Vec<Node>,
    ) -> Node {
        let id = format!("{}{}", self.slot.asset_kind.extension(), self.slot.pointer);
        let starts_open = self.slot.asset_kind != AssetKind::Config || self.slot.depth > 1;
        let is_open = is_found || starts_open != state.form.flipped.contains(&id);
        let pointer = arrow(if is_open {
            ArrowDirection::Bottom
        } else {
            ArrowDirection::Right
        });
        let band = button_with(row([pointer.fixed(16.0), self.caption(state).grow()]))
            .face(Face::Band)
            .named(format!("fold {}", self.slot.key))
            .on_click(move |state| {
                if !state.form.flipped.remove(&id) {
                    state.form.flipped.insert(id.clone());
                }
            });
        let rows = if is_open {
            rows(&self.slot)
        } else {
            Vec::new()
        };
        let band = if self.is_narrow {
            band.fixed(self.names_width())
        } else {
            band.grow()
        };
        column([self.finish(state, kind, [band]), column(rows)])
    }

    /// One row: a checkbox, then the value, or the inherited value if the key is unset.
    fn optional(mut self, state: &EditorState, kind: &Kind) -> Node {
        let slot = self.slot.clone();
        let is_set = !slot.get(state).is_null();
        let origin = state
            .assets()
            .zip(state.document())
            .and_then(|(assets, it)| inherited(assets, it, &slot.key));
        let (start, inner) = (origin.as_ref().map(|it| it.value.clone()), kind.clone());
        let toggle = checkbox(is_set)
            .named(format!("tick {}", slot.key))
            .fixed(TICK_WIDTH)
            .on_click(move |state| {
                if let Some(kind) = owned_kind(&inner).filter(|_| !is_set) {
                    // Reuse the floor or shape that was left unused when this box was unticked.
                    let own = state
                        .library
                        .find(kind, &name_of(&slot.path))
                        .filter(|it| state.library.users_of(&it.path).is_empty());
                    return match own.map(|it| it.name.clone()) {
                        Some(name) => slot.set(state, name.into()),
                        None => slot.add_part(state, kind),
                    };
                }
                let start = || {
                    start
                        .clone()
                        .unwrap_or_else(|| slot.initial_value(state, &inner))
                };
                let value = if is_set { Value::Null } else { start() };
                slot.set(state, value);
            });
        let value = match (is_set, kind) {
            (true, Kind::Table(_) | Kind::List(_)) => {
                // Keep the checkbox in the same position, so that it stays under the pointer.
                self.tools.extend([toggle, column([gap(24.0)]).grow()]);
                self.is_narrow = true;
                return self.build(state, kind, "");
            }
            (true, _) => values::editor(state, &self.slot, kind),
            (false, _) => unset_value(origin, &self.slot),
        };
        self.single(state, kind, row([toggle, value.grow()]))
    }

    fn list(mut self, state: &EditorState, kind: &Kind, inner: &Kind, is_found: bool) -> Node {
        let count = self.slot.get(state).as_array().map_or(0, Vec::len);
        let (slot, element) = (self.slot.clone(), inner.clone());
        let is_a_mind = (slot.asset_kind, slot.key.as_str()) == (AssetKind::Enemy, "behaviour");
        let add = button("Add")
            .named(format!("add {}", slot.key))
            .tip(match owned_kind(inner) {
                Some(_) => "Adds a new one of its own.",
                None if is_a_mind => {
                    "Adds a reaction at the top. The first entry that applies has the turn."
                }
                None => "Adds a copy of the last entry.",
            });
        self.tools.push(add.on_click(move |state| {
            if let Some(kind) = owned_kind(&element) {
                return slot.add_part(state, kind);
            }
            let starter = slot.element(0).initial_value(state, &element);
            if is_a_mind {
                return sentences::add_behaviour(state, &slot, starter);
            }
            slot.change_list(state, |entries| {
                entries.push(entries.last().cloned().unwrap_or(starter))
            });
        }));
        let tip = self.tip.clone();
        self.group(state, kind, is_found, |slot| {
            let line = |index: usize| RowBuilder {
                slot: slot.element(index),
                label: format!("[{index}]"),
                tip: tip.clone(),
                tools: entry_tools(slot, index),
                is_narrow: false,
            };
            let entry = |index| {
                let words = sentences::of_entry(state, &slot.element(index));
                column(
                    [line(index).build(state, inner, "")]
                        .into_iter()
                        .chain(words),
                )
            };
            (0..count)
                .map(entry)
                .chain(sentences::of_implied_entries(state, slot))
                .collect()
        })
    }
}

/// A row that could be overridden leaves room for the button, so that it never appears under the pointer.
fn revert_button(state: &EditorState, slot: &Slot) -> Option<Node> {
    let (name, slot) = (format!("revert {}", slot.key), slot.clone());
    if !slot.is_overridden(state) {
        return (state.library.edits_differences(&slot.path) && !slot.key.contains('['))
            .then(|| gap(REVERT_WIDTH));
    }
    let button = button("Revert")
        .named(name)
        .tip("This value is overridden. Revert gives it the value from below again.");
    Some(
        button
            .fixed(REVERT_WIDTH)
            .on_click(move |state| slot.revert(state)),
    )
}

fn unset_value(origin: Option<Origin>, slot: &Slot) -> Node {
    let Some(Origin { value, file }) = origin else {
        return entry(faint(if slot.key == "seed" {
            "rolled for each raid"
        } else {
            "none"
        }));
    };
    let words = match value
        .as_array()
        .filter(|it| it.iter().any(Value::is_object))
    {
        Some(entries) => faint(format!("{} inherited", entries.len())),
        None => faint(format!(
            "{}  from {}",
            format_value(&value),
            file_name(&file)
        )),
    };
    entry(words).on_click(move |state| state.select(&file))
}

fn entry_tools(list: &Slot, index: usize) -> Vec<Node> {
    let key = list.element(index).key;
    let tool = |face: Node, verb: &str, change: fn(&mut Vec<Value>, usize)| {
        let list = list.clone();
        let change = move |entries: &mut Vec<Value>| {
            if index < entries.len() {
                change(entries, index);
            }
        };
        let tool = button_with(face).named(format!("{verb} {key}")).fixed(22.0);
        tool.on_click(move |state| list.change_list(state, change))
    };
    let raise = tool(arrow(ArrowDirection::Top), "raise", |entries, index| {
        entries.swap(index.saturating_sub(1), index)
    });
    let remove = tool(text("x"), "remove", |entries, index| {
        drop(entries.remove(index))
    });
    vec![
        if index == 0 {
            gap(22.0)
        } else {
            raise.tip("Moves it up.")
        },
        remove.tip("Removes it."),
    ]
}
