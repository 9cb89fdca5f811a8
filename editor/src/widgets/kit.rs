//! The editor's `Kit` for `elements`: its callbacks, tooltips and text style, which differ from the game's.

use super::control::{Control, Face};
use super::{palette, Sketch};
use crate::state::{Action, EditorState};
use base::grid::Vec2;
use elements::{Element, Kit, TextStyle, Widget};
use fyrox::graph::SceneGraph;
use fyrox::gui::font::{FontResource, BUILT_IN_FONT};
use fyrox::gui::{utils::make_simple_tooltip, widget::WidgetMessage, Thickness, UserInterface};
use std::convert::Infallible;
use std::rc::Rc;

/// Builds the entries of a pop-up list when it opens.
pub type Menu = Rc<dyn Fn(&EditorState) -> Vec<Node>>;
/// Draws a map or a chart at the given size.
pub type Painter = fn(&EditorState, Vec2) -> Sketch;
pub type Node = Element<EditorKit>;

#[derive(Clone)]
pub struct EditorKit;

#[derive(Clone, Default)]
pub struct Hooks {
    pub action: Option<Action>,
    pub(super) tip: String,
    pub(super) name: String,
    pub(super) submit: Option<Action>,
    pub(super) menu: Option<Menu>,
    pub(super) painter: Option<Painter>,
}

impl Kit for EditorKit {
    type Words = String;
    type Skin = Infallible;
    type Builtin = Control;
    type Hooks = Hooks;

    const CLIPS: bool = true;

    fn spell(&self, words: &String) -> String {
        words.clone()
    }

    fn font(&self, _: TextStyle, _: f32, _: &str) -> FontResource {
        BUILT_IN_FONT.resource()
    }

    fn text_margin(&self) -> Thickness {
        Thickness {
            left: 5.0,
            top: 3.0,
            right: 5.0,
            bottom: 1.0,
        }
    }

    fn apply_hooks(&self, widget: Widget, old: &Hooks, new: &Hooks, ui: &mut UserInterface) {
        if old.name != new.name {
            ui[widget].set_name(&new.name);
        }
        if old.tip != new.tip {
            let tooltip =
                (!new.tip.is_empty()).then(|| make_simple_tooltip(&mut ui.build_ctx(), &new.tip));
            ui[widget].set_tooltip(tooltip);
        }
        if old.submit.is_none() && new.submit.is_some() {
            ui.send(widget, WidgetMessage::Focus);
        }
    }

    /// Removes the widget with a message, because the stock editor may still be handling a click on it.
    fn discard(widget: Widget, ui: &mut UserInterface) {
        ui.isolate_node(widget);
        ui.send(widget, WidgetMessage::Remove);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Faint,
    Title,
    Good,
    Bad,
}

pub trait NodeExt: Sized {
    fn tip(self, tip: impl ToString) -> Self;

    /// Sets the widget's name, which tests use to find it.
    fn named(self, name: impl ToString) -> Self;

    fn tone(self, tone: Tone) -> Self;

    fn face(self, face: Face) -> Self;

    fn selected(self, is_selected: bool) -> Self;

    fn on_input(self, action: impl Fn(&mut EditorState, &str) + 'static) -> Self;

    fn on_click(self, action: impl Fn(&mut EditorState) + 'static) -> Self {
        self.on_input(move |state, _| action(state))
    }

    /// Makes a `live_field` take the focus when it appears, and run `action` on Enter.
    fn on_enter(self, action: impl Fn(&mut EditorState) + 'static) -> Self;

    /// Attaches a pop-up list. A button without an action opens it on a click, any other node on a right click.
    fn menu(self, entries: impl Fn(&EditorState) -> Vec<Node> + 'static) -> Self;

    fn padded(self, pixels: f32) -> Self;

    fn scrolling(self) -> Self;
}

impl NodeExt for Node {
    fn tip(mut self, tip: impl ToString) -> Self {
        self.hooks.tip = tip.to_string();
        self
    }

    fn named(mut self, name: impl ToString) -> Self {
        self.hooks.name = name.to_string();
        self
    }

    fn tone(self, tone: Tone) -> Self {
        match tone {
            Tone::Plain => self,
            Tone::Faint => self.color(palette::FAINT),
            Tone::Title => self.style(TextStyle::new(18.0, false)),
            Tone::Good => self.color(palette::GREEN),
            Tone::Bad => self.color(palette::RED),
        }
    }

    fn face(mut self, new: Face) -> Self {
        if let Some(Control::Button { face, .. }) = self.builtin_mut() {
            *face = new;
        }
        self
    }

    fn selected(mut self, new: bool) -> Self {
        if let Some(Control::Button { selected, .. }) = self.builtin_mut() {
            *selected = new;
        }
        self
    }

    fn on_input(mut self, action: impl Fn(&mut EditorState, &str) + 'static) -> Self {
        self.hooks.action = Some(Rc::new(action));
        self
    }

    fn on_enter(mut self, action: impl Fn(&mut EditorState) + 'static) -> Self {
        self.hooks.submit = Some(Rc::new(move |state, _| action(state)));
        self
    }

    fn menu(mut self, entries: impl Fn(&EditorState) -> Vec<Node> + 'static) -> Self {
        self.hooks.menu = Some(Rc::new(entries));
        self
    }

    fn padded(self, pixels: f32) -> Self {
        elements::stack([self]).padding(pixels, pixels).tall()
    }

    fn scrolling(self) -> Self {
        elements::builtin(Control::Scroll)
            .with([self.padded(0.0)])
            .tall()
    }
}
