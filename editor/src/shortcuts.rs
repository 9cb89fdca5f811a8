//! Ctrl+letter shortcuts that follow the keyboard layout and work even when tapped within one frame.
//!
//! The stock editor matches physical key positions, checks Ctrl a frame late, and receives no keys at all after the
//! focused widget is removed.

use crate::{state::Direction, tasks::Task};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{KeyCode, MessageDirection, UiMessage};
use fyrox::gui::{text_box::TextBox, widget::WidgetMessage, UiNode, UserInterface};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct Shortcuts {
    pub focus: Handle<UiNode>,
    /// Tracked from key messages, because they arrive in the order that the keys were pressed.
    is_control_down: bool,
    is_shift_down: bool,
    /// A key that was pressed with Ctrl, and whose text message has not arrived yet.
    pending: Option<Chord>,
    pub asked: Vec<Task>,
}

struct Chord {
    key: KeyCode,
    is_shifted: bool,
    /// The focused widget has handled the key. A text field handles every key.
    is_handled: bool,
    /// The text field that stays read-only until the text message arrives. If Ctrl has been released by then, the field
    /// would otherwise insert the letter.
    locked_field: Option<Handle<UiNode>>,
}

impl Shortcuts {
    pub fn handle_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.take_menu_click(message, editor);
        let held = editor.engine.user_interfaces.first().keyboard_modifiers();
        match message
            .data()
            .filter(|_| message.direction() == MessageDirection::FromWidget)
            .cloned()
        {
            Some(WidgetMessage::Focus) => self.focus = message.destination(),
            Some(WidgetMessage::KeyDown(key)) => {
                self.run_pending(None, editor);
                self.set_modifier(key, true);
                if (self.is_control_down || held.control) && !held.alt && may_be_a_letter(key) {
                    let is_shifted = self.is_shift_down || held.shift;
                    self.pending = Some(Chord {
                        key,
                        is_shifted,
                        is_handled: message.handled(),
                        locked_field: Some(message.destination())
                            .filter(|&field| set_editable(field, false, editor)),
                    });
                    message.set_handled(true);
                }
            }
            Some(WidgetMessage::KeyUp(key)) => self.set_modifier(key, false),
            Some(WidgetMessage::Text(typed)) => self.run_pending(key_of(&typed), editor),
            _ => {}
        }
        self.keep_focus(editor.engine.user_interfaces.first());
    }

    /// Call after all of a frame's messages have been handled.
    pub fn end_frame(&mut self, editor: &mut Editor) {
        self.run_pending(None, editor);
        let ui = editor.engine.user_interfaces.first();
        // Reread the modifiers, because a key that is released in another window sends no message.
        let held = ui.keyboard_modifiers();
        (self.is_control_down, self.is_shift_down) = (held.control || held.system, held.shift);
        self.keep_focus(ui);
    }

    fn keep_focus(&mut self, ui: &UserInterface) {
        if !ui
            .try_get_node(self.focus)
            .is_ok_and(|it| it.is_globally_visible())
        {
            self.focus = ui.root();
            ui.send(self.focus, WidgetMessage::Focus);
        }
    }

    fn set_modifier(&mut self, key: KeyCode, is_down: bool) {
        match key {
            KeyCode::ControlLeft
            | KeyCode::ControlRight
            | KeyCode::SuperLeft
            | KeyCode::SuperRight => self.is_control_down = is_down,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.is_shift_down = is_down,
            _ => {}
        }
    }

    /// Runs the pending shortcut. On a layout without Latin letters, the physical key decides.
    fn run_pending(&mut self, by_letter: Option<KeyCode>, editor: &mut Editor) {
        let Some(chord) = self.pending.take() else {
            return;
        };
        if let Some(field) = chord.locked_field {
            set_editable(field, true, editor);
        }
        match by_letter.unwrap_or(chord.key) {
            KeyCode::KeyZ if !chord.is_shifted => self.asked.push(Task::Step(Direction::Undo)),
            KeyCode::KeyZ | KeyCode::KeyY => self.asked.push(Task::Step(Direction::Redo)),
            KeyCode::KeyS if chord.is_shifted => self.asked.push(Task::SaveAs),
            KeyCode::KeyS => self.asked.push(Task::Save),
            // The stock shortcut closes a scene without asking about its unsaved edits.
            KeyCode::KeyQ => self.asked.push(Task::Close),
            // Forward the key only while Ctrl is held, or the stock editor would run a different shortcut.
            key if !chord.is_handled
                && editor
                    .engine
                    .user_interfaces
                    .first()
                    .keyboard_modifiers()
                    .control =>
            {
                editor.handle_hotkeys(&UiMessage::from_widget(
                    self.focus,
                    WidgetMessage::KeyDown(key),
                ));
            }
            _ => {}
        }
    }

    fn take_menu_click(&mut self, message: &mut UiMessage, editor: &Editor) {
        let menu = &editor.menu.edit_menu;
        for (item, direction) in [(menu.undo, Direction::Undo), (menu.redo, Direction::Redo)] {
            if crate::stock::is_click_on(item, message) {
                self.asked.push(Task::Step(direction));
                crate::stock::swallow(message);
            }
        }
    }
}

/// Returns `true` if the widget is a text field and its editability changed.
fn set_editable(widget: Handle<UiNode>, is_editable: bool, editor: &mut Editor) -> bool {
    let ui = editor.engine.user_interfaces.first_mut();
    let field = ui.try_get_mut_of_type::<TextBox>(widget);
    field.is_ok_and(|it| it.editable.set_value_silent(is_editable) != is_editable)
}

/// Includes punctuation keys: AZERTY puts M on one of them, and Dvorak puts letters on several.
fn may_be_a_letter(key: KeyCode) -> bool {
    key.as_ref().starts_with("Key")
        || matches!(
            key,
            KeyCode::Semicolon | KeyCode::Comma | KeyCode::Period | KeyCode::Slash
        )
}

fn key_of(typed: &str) -> Option<KeyCode> {
    format!("Key{}", typed.to_uppercase()).parse().ok()
}
