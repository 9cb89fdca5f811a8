//! The widget for each kind of value.

use super::slot::Slot;
use crate::library::format_value;
use crate::state::{Action, EditorState, Request};
use crate::widgets::*;
use assets::{to_json, Kind, Tint};
use fyrox::core::color::Color;
use serde_json::{json, Value};
use std::rc::Rc;

pub fn editor(state: &EditorState, slot: &Slot, kind: &Kind) -> Node {
    let (value, target) = (slot.get(state), slot.clone());
    match kind {
        Kind::Flag => {
            let is_on = value == true;
            let tick = checkbox(is_on)
                .named(&slot.key)
                .on_click(move |state| target.set(state, json!(!is_on)));
            row([tick, column([gap(24.0)]).grow()])
        }
        Kind::Whole | Kind::Number => number(value, slot, kind, move |state, number| {
            target.set(state, number)
        }),
        Kind::WholeRange => pair(value, slot, &Kind::Whole, true),
        Kind::NumberRange => pair(value, slot, &Kind::Number, true),
        Kind::Point => pair(value, slot, &Kind::Number, false),
        Kind::Text | Kind::Name => field(format_value(value))
            .named(&slot.key)
            .on_input(move |state, typed| target.set(state, json!(typed))),
        Kind::Tint => tint(value, slot),
        _ => choice(state, slot, kind),
    }
}

fn number(
    value: &Value,
    slot: &Slot,
    kind: &Kind,
    set: impl Fn(&mut EditorState, Value) + Clone + 'static,
) -> Node {
    let (min, max) = slot
        .limits
        .unwrap_or((f64::from(f32::MIN), f64::from(f32::MAX)));
    let is_whole = *kind == Kind::Whole;
    // Round through `f32`, so that 0.35 plus a step of 0.01 is saved as exactly 0.36.
    let tidy = move |number: f64| {
        if is_whole {
            json!(number as u32)
        } else {
            to_json(&(number as f32))
        }
    };
    let (target, kind, put) = (slot.clone(), kind.clone(), set.clone());
    let field = field(format_value(value))
        .named(&slot.key)
        .on_input(move |state, typed| {
            let number = typed.trim().parse::<f64>().ok();
            match number.filter(|it| (min..=max).contains(it) && (!is_whole || it.fract() == 0.0)) {
                Some(number) => put(state, tidy(number)),
                None => target.reject_input(state, typed, &kind),
            }
        });
    let now = value.as_f64().unwrap_or_default();
    stepper(field, move |state, sign| {
        let step = if is_whole { 1.0 } else { step_for(now) };
        set(state, tidy((now + sign * step).clamp(min, max)));
    })
}

/// The step size: one unit in the value's second significant digit.
fn step_for(value: f64) -> f64 {
    let scale = if value == 0.0 { 1.0 } else { value.abs() };
    10f64.powf(scale.log10().floor() - 1.0).max(0.001)
}

/// Two numbers in one row. In a range, moving one end past the other moves both, so that min <= max holds.
fn pair(value: &Value, slot: &Slot, kind: &Kind, is_range: bool) -> Node {
    let end = |index: usize| {
        let whole = slot.clone();
        let set = move |state: &mut EditorState, number: Value| {
            whole.change_list(state, |ends| {
                ends[index] = number.clone();
                if is_range && ends[0].as_f64() > ends[1].as_f64() {
                    ends.fill(number);
                }
            });
        };
        number(&value[index], &slot.element(index), kind, set).grow()
    };
    row([end(0), faint(if is_range { "to" } else { "," }), end(1)])
}

fn tint(value: &Value, slot: &Slot) -> Node {
    let target = slot.clone();
    let set = move |state: &mut EditorState, typed: &str| match Tint::from(typed) {
        tint if tint.rgb().is_some() => target.set(state, json!(tint)),
        _ => target.reject_input(state, typed, &Kind::Tint),
    };
    let [red, green, blue] = Tint::from(format_value(value).as_str())
        .rgb()
        .unwrap_or_default();
    let well = colour_picker(Color::opaque(red, green, blue)).on_input(set.clone());
    row([
        field(format_value(value))
            .named(&slot.key)
            .on_input(set)
            .fixed(76.0),
        well.grow(),
    ])
}

fn choice(state: &EditorState, slot: &Slot, kind: &Kind) -> Node {
    let chosen = format_value(slot.get(state));
    let (target, offered, current) = (slot.clone(), kind.clone(), chosen.clone());
    let picker = picker(name_with_icon(state, kind, &chosen), move |state| {
        let offer = |name: String| {
            let target = target.clone();
            let line = entry(name_with_icon(state, &offered, &name))
                .selected(name == current)
                .named(format!("pick {name}"));
            line.on_click(move |state| target.set(state, json!(name)))
        };
        let names = state
            .library
            .choices_for(&offered, target.asset_kind, &target.pointer);
        importers(state, &target, &offered)
            .into_iter()
            .chain(names.into_iter().map(offer))
            .collect()
    });
    let named = match kind {
        Kind::Reference(kind) => state.library.find(*kind, &chosen).map(|it| it.path.clone()),
        _ => None,
    };
    let go = named.map(|path| {
        let go = button(">")
            .tip(format!("Opens {}.", path.display()))
            .named(format!("open {}", slot.key));
        go.on_click(move |state| state.select(&path)).fixed(22.0)
    });
    row([picker.named(&slot.key).grow()].into_iter().chain(go))
}

/// The menu entries that import a new picture or sound.
fn importers(state: &EditorState, slot: &Slot, kind: &Kind) -> Vec<Node> {
    let (label, extensions): (_, &[&str]) = match kind {
        Kind::Sprite => ("Import a picture...", &["png"]),
        Kind::Sound => ("Import a sound...", &["wav", "ogg"]),
        _ => return Vec::new(),
    };
    let (target, imported) = (slot.clone(), kind.clone());
    let import: Action = Rc::new(move |state, file| target.import(state, &imported, file.as_ref()));
    let picture = state
        .library
        .picture_of(&format_value(slot.get(state)))
        .filter(|_| *kind == Kind::Sprite);
    let copy = picture.map(|picture| {
        let import = import.clone();
        let line = entry(faint("Copy this sheet to repaint"))
            .tip("Gives it a PNG of its own, with every frame of this sheet.");
        line.on_click(move |state| import(state, &picture.to_string_lossy()))
    });
    let ask = entry(faint(label)).on_click(move |state| {
        state
            .requests
            .push(Request::PickFile(extensions, import.clone()))
    });
    [ask].into_iter().chain(copy).collect()
}

/// A name, next to the icon of the sprite or asset that it refers to.
fn name_with_icon(state: &EditorState, kind: &Kind, name: &str) -> Node {
    let picture = match kind {
        Kind::Sprite => state.art.sprite(name),
        Kind::Reference(kind) => state
            .library
            .find(*kind, name)
            .and_then(|it| state.art.of(it)),
        _ => None,
    };
    row([icon(picture, 20.0), text(name).grow()])
}
