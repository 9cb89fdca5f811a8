//! The basic widgets that panels are built from.

use super::control::{Control, Face};
use super::{kit::Painter, Node, NodeExt, Picture, Tone};
use crate::state::EditorState;
use elements::{builtin, fitted, stack, TextStyle};
use fyrox::core::color::Color;
use fyrox::gui::utils::ArrowDirection;

/// Matches the stock editor's text.
const TYPE: TextStyle = TextStyle::new(14.0, false);

pub fn text(text: impl ToString) -> Node {
    elements::text(TYPE, text.to_string())
}

pub fn faint(words: impl ToString) -> Node {
    text(words).tone(Tone::Faint)
}

pub fn paragraph(words: impl ToString) -> Node {
    text(words).wrap()
}

pub fn button_with(content: Node) -> Node {
    let button = Control::Button {
        face: Face::Raised,
        selected: false,
    };
    builtin(button).with([row([content.grow()])]).tall()
}

pub fn button(label: impl ToString) -> Node {
    button_with(text(label))
}

/// One line of a list.
pub fn entry(content: Node) -> Node {
    button_with(content).face(Face::Flat)
}

/// A drop-down that shows `value`, and lists `entries` when clicked.
pub fn picker(value: Node, entries: impl Fn(&EditorState) -> Vec<Node> + 'static) -> Node {
    let content = row([value.grow(), arrow(ArrowDirection::Bottom)]);
    button_with(content).face(Face::Sunken).menu(entries)
}

/// Reports its text on Enter or when it loses the focus.
pub fn field(text: impl ToString) -> Node {
    builtin(Control::Field {
        text: text.to_string(),
        hint: None,
    })
}

/// Reports its text on every key, and shows `hint` while empty.
pub fn live_field(text: impl ToString, hint: &'static str) -> Node {
    builtin(Control::Field {
        text: text.to_string(),
        hint: Some(hint),
    })
}

/// A field with two small buttons, which call `step` with 1 or -1.
pub fn stepper(field: Node, step: impl Fn(&mut EditorState, f64) + Clone + 'static) -> Node {
    let nudge = |direction, sign: f64| {
        let step = step.clone();
        let name = format!("{}{}", field.hooks.name, if sign > 0.0 { "+" } else { "-" });
        let button = button_with(arrow(direction)).face(Face::Nudge).named(name);
        button.on_click(move |state| step(state, sign)).fixed(12.0)
    };
    let buttons = column([
        nudge(ArrowDirection::Top, 1.0),
        nudge(ArrowDirection::Bottom, -1.0),
    ]);
    row([field.grow(), buttons.fixed(18.0)])
}

pub fn checkbox(ticked: bool) -> Node {
    builtin(Control::Tick(ticked))
}

/// Reports a number from 0 to 1.
pub fn slider(share: f32) -> Node {
    builtin(Control::Slider(share))
}

pub fn progress(share: f32) -> Node {
    builtin(Control::Progress(share))
}

/// Reports `#rrggbb`.
pub fn colour_picker(colour: Color) -> Node {
    builtin(Control::Colour(colour))
}

/// A picture, fitted into a square.
pub fn icon(picture: Option<Picture>, side: f32) -> Node {
    picture.map_or(gap(0.0), |it| stack([fitted(it, side)]).fixed(side + 2.0))
}

pub fn arrow(direction: ArrowDirection) -> Node {
    let points_up = matches!(direction, ArrowDirection::Top);
    let folded = matches!(direction, ArrowDirection::Right);
    builtin(Control::Arrow { points_up, folded })
}

pub fn sketch_view(painter: Painter) -> Node {
    let mut view: Node = builtin(Control::SketchView).grow().tall();
    view.hooks.painter = Some(painter);
    view
}

pub fn gap(pixels: f32) -> Node {
    stack([]).fixed(pixels)
}

/// Controls bring their own margins, so the editor's rows and columns have no gaps.
pub fn row(children: impl IntoIterator<Item = Node>) -> Node {
    elements::row(0.0, children).tall()
}

pub fn column(children: impl IntoIterator<Item = Node>) -> Node {
    elements::column(0.0, children).tall()
}

pub fn toolbar(children: impl IntoIterator<Item = Node>) -> Node {
    elements::lines(0.0, children).padding(3.0, 3.0)
}
