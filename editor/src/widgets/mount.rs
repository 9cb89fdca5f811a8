//! Shows a tree of nodes inside an editor widget, and turns its controls' messages into `Reaction`s.

use super::sketch_view::{SketchMessage, SketchView};
use super::{control::Control, kit::EditorKit, Menu, Node};
use crate::state::{Action, EditorState, Gesture};
use base::grid::Vec2;
use elements::{Mounted, Tree, Widget};
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{KeyCode, MessageData, MessageDirection, MouseButton, UiMessage};
use fyrox::gui::{
    button::ButtonMessage, check_box::CheckBoxMessage, color::ColorFieldMessage,
    scroll_bar::ScrollBarMessage, text::TextMessage, widget::WidgetMessage, UserInterface,
};
use std::collections::HashMap;

pub struct Mount {
    holder: Widget,
    tree: Tree<EditorKit>,
    /// What each sketch view last drew.
    paintings: HashMap<Widget, Painting>,
    /// A field that has just taken the focus.
    entered: Option<Widget>,
}

/// What the designer asked for by using a widget.
pub enum Reaction {
    Run(Action, String),
    Move(fn(&mut EditorState, Gesture), Gesture),
    /// Opens a pop-up list below the widget, or at the pointer if the handle is `NONE`.
    Open(Menu, Widget),
}

/// An Enter press, queued again so that it is handled after the keys typed in the same frame.
#[derive(Clone, Debug, PartialEq)]
struct Submitted;

impl MessageData for Submitted {}

struct Painting {
    size: Vec2,
    actions: Vec<Option<Action>>,
    on_gesture: Option<fn(&mut EditorState, Gesture)>,
}

impl Mount {
    pub fn new(holder: Widget) -> Self {
        Self {
            holder,
            tree: Tree::default(),
            paintings: HashMap::new(),
            entered: None,
        }
    }

    pub fn is_visible(&self, ui: &UserInterface) -> bool {
        ui.node(self.holder).is_globally_visible()
    }

    pub fn show(&mut self, node: Node, ui: &mut UserInterface) {
        self.paintings.clear();
        // The scale is 1, because the editor scales its whole UI itself.
        if let Some(root) = self.tree.show(node, 1.0, &EditorKit, ui) {
            ui.link_nodes(root, self.holder, false);
        }
    }

    pub fn clear(&mut self, ui: &mut UserInterface) {
        self.tree.clear(ui);
    }

    /// Redraws the sketches that are newly shown or have been resized.
    pub fn paint(&mut self, state: &EditorState, ui: &mut UserInterface) {
        for (widget, painter) in self
            .tree
            .iter()
            .filter_map(|it| Some((it.widget, it.hooks.painter?)))
        {
            let view = &mut ui[widget.to_variant::<SketchView>()];
            let size = Vec2::new(view.actual_local_size().x, view.actual_local_size().y);
            if size.min_element() >= 1.0
                && self.paintings.get(&widget).is_none_or(|it| it.size != size)
            {
                let sketch = painter(state, size);
                view.set_drawing(sketch.drawing);
                self.paintings.insert(
                    widget,
                    Painting {
                        size,
                        actions: sketch.actions,
                        on_gesture: sketch.on_gesture,
                    },
                );
            }
        }
    }

    pub fn react(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Reaction> {
        if message.direction() != MessageDirection::FromWidget || message.is_sync() {
            return None;
        }
        let widget = message.destination();
        match message.data() {
            Some(WidgetMessage::MouseDown {
                button: MouseButton::Right,
                ..
            }) => {
                let menu = context_menu(self.tree.iter().next()?, widget, ui)?;
                Some(Reaction::Open(menu, Widget::NONE))
            }
            // A pop-up gives the focus to its content as it opens.
            Some(WidgetMessage::Focus) if widget == self.holder => {
                let asking = self.tree.iter().find(|it| it.hooks.submit.is_some())?;
                ui.send(asking.widget, WidgetMessage::Focus);
                None
            }
            Some(WidgetMessage::Focus) if !message.handled() => {
                self.entered = self.field(widget).map(|_| widget);
                None
            }
            // A field selects its text on focus, but the click deselects it. Refocus, so that typing replaces the text.
            Some(WidgetMessage::MouseUp { .. }) if self.entered.take() == Some(widget) => {
                ui.send_message(
                    UiMessage::from_widget(widget, WidgetMessage::Focus).with_handled(true),
                );
                None
            }
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) => {
                self.tree.find(widget)?.hooks.submit.as_ref()?;
                ui.post(widget, Submitted);
                None
            }
            Some(_) => None,
            None => match self.paintings.get(&widget) {
                Some(painting) => painting.react(*message.data()?),
                None => react(self.tree.find(widget)?, message),
            },
        }
    }

    fn field(&mut self, widget: Widget) -> Option<&Control> {
        self.tree
            .find(widget)?
            .builtin()
            .filter(|it| matches!(it, Control::Field { .. }))
    }
}

impl Painting {
    fn react(&self, message: SketchMessage) -> Option<Reaction> {
        Some(match message {
            SketchMessage::Picked(spot) => {
                Reaction::Run(self.actions.get(spot)?.clone()?, String::new())
            }
            SketchMessage::Moved(gesture) => Reaction::Move(self.on_gesture?, gesture),
        })
    }
}

/// The context menu of the innermost node that contains `clicked` and has a menu.
fn context_menu(node: &Mounted<EditorKit>, clicked: Widget, ui: &UserInterface) -> Option<Menu> {
    let is_picker =
        matches!(node.builtin(), Some(Control::Button { .. })) && node.hooks.action.is_none();
    // The blank parts of a row draw nothing, so a click there lands on the background behind it.
    let is_hit_through = || {
        let widget = &ui[node.widget];
        ui.has_descendant_or_equal(node.widget, clicked)
            && widget.is_globally_visible()
            && widget.clip_bounds().contains(ui.cursor_position())
            && widget.screen_bounds().contains(ui.cursor_position())
    };
    if is_picker
        || !ui.is_valid_handle(clicked)
        || !(ui.has_descendant_or_equal(clicked, node.widget) || is_hit_through())
    {
        return None;
    }
    let inner = node
        .children
        .iter()
        .find_map(|it| context_menu(it, clicked, ui));
    inner.or(node.hooks.menu.clone())
}

/// Also stores the control's new value in the node, so that the next update reverts a rejected value.
fn react(node: &mut Mounted<EditorKit>, message: &UiMessage) -> Option<Reaction> {
    if let Some(Submitted) = message.data() {
        return Some(Reaction::Run(node.hooks.submit.clone()?, String::new()));
    }
    let input = match node.builtin_mut()? {
        Control::Button { .. } => {
            message
                .data()
                .filter(|it| matches!(it, ButtonMessage::Click))?;
            if let (None, Some(menu)) = (&node.hooks.action, &node.hooks.menu) {
                return Some(Reaction::Open(menu.clone(), node.widget));
            }
            String::new()
        }
        Control::Field { text, .. } => {
            let TextMessage::Text(typed) = message.data()? else {
                return None;
            };
            (std::mem::replace(text, typed.clone()) != *typed).then(|| typed.clone())?
        }
        Control::Tick(ticked) => {
            let CheckBoxMessage::Check(now) = message.data()?;
            *ticked = *now == Some(true);
            String::new()
        }
        Control::Slider(share) => {
            let ScrollBarMessage::Value(now) = message.data()? else {
                return None;
            };
            *share = *now;
            now.to_string()
        }
        Control::Colour(colour) => {
            let ColorFieldMessage::Color(now) = message.data()?;
            *colour = *now;
            format!("#{:02x}{:02x}{:02x}", now.r, now.g, now.b)
        }
        _ => return None,
    };
    Some(Reaction::Run(node.hooks.action.clone()?, input))
}
