//! Device events in a form that a test can create without a window.

use super::{mouse::MouseButton, pad_button::PadButton};
use base::grid::Vec2;
use fyrox::dpi::PhysicalPosition;
use fyrox::event::{self, TouchPhase, WindowEvent};
use fyrox::keyboard::{KeyCode, PhysicalKey};

/// The mouse, or one touch from landing to lifting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Mouse,
    Touch(u64),
}

/// Positions are window pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A physical key, and the character that it types in the current layout. Also sent for key repeats.
    KeyDown(KeyCode, Option<char>),
    KeyUp(KeyCode),
    /// A key's label in the current layout. Sent on systems that report labels before a key is pressed.
    KeyLabel(KeyCode, char),
    /// Any button but the left, which sends `PointerDown`.
    MouseDown(MouseButton),
    MouseUp(MouseButton),
    PointerDown(Finger, Vec2),
    PointerMoved(Finger, Vec2),
    PointerUp(Finger, Vec2),
    /// The system cancelled a touch, so it must not count as a tap.
    PointerLost(Finger),
    PadDown(PadButton),
    PadUp(PadButton),
    /// The left stick, with `y` growing downward.
    PadStick(Vec2),
    PadUnplugged,
    FocusLost,
    /// Sent only after `FocusLost`.
    FocusGained,
}

impl Signal {
    /// The position of a pointer signal. `PointerLost` has none and gives zero.
    pub fn position(self) -> Option<Vec2> {
        match self {
            Self::PointerDown(_, at) | Self::PointerMoved(_, at) | Self::PointerUp(_, at) => {
                Some(at)
            }
            Self::PointerLost(_) => Some(Vec2::ZERO),
            _ => None,
        }
    }
}

/// Turns window events into signals. It remembers the cursor, since a click carries no position.
#[derive(Debug, Default)]
pub struct SignalTranslator {
    cursor: Vec2,
    /// A new window gets an unfocused event before it first gains focus. That must not become `FocusLost`.
    has_had_focus: bool,
}

impl SignalTranslator {
    pub fn translate(&mut self, event: &WindowEvent) -> Option<Signal> {
        let point = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32);
        Some(match event {
            // A synthetic press is a key that was already down when the window gained focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let PhysicalKey::Code(key) = event.physical_key else {
                    return None;
                };
                let typed = event.text.as_ref().and_then(|text| text.chars().next());
                if event.state.is_pressed() {
                    Signal::KeyDown(key, typed.filter(|typed| !typed.is_control()))
                } else {
                    Signal::KeyUp(key)
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = point(position);
                Signal::PointerMoved(Finger::Mouse, self.cursor)
            }
            WindowEvent::MouseInput {
                state,
                button: event::MouseButton::Left,
                ..
            } => {
                if state.is_pressed() {
                    Signal::PointerDown(Finger::Mouse, self.cursor)
                } else {
                    Signal::PointerUp(Finger::Mouse, self.cursor)
                }
            }
            WindowEvent::MouseInput { state, button, .. } => match state.is_pressed() {
                true => Signal::MouseDown(MouseButton::of(*button)?),
                false => Signal::MouseUp(MouseButton::of(*button)?),
            },
            WindowEvent::Touch(touch) => {
                let (finger, at) = (Finger::Touch(touch.id), point(&touch.location));
                match touch.phase {
                    TouchPhase::Started => Signal::PointerDown(finger, at),
                    TouchPhase::Moved => Signal::PointerMoved(finger, at),
                    TouchPhase::Ended => Signal::PointerUp(finger, at),
                    TouchPhase::Cancelled => Signal::PointerLost(finger),
                }
            }
            WindowEvent::Focused(is_focused) => {
                let had_it = self.has_had_focus;
                self.has_had_focus |= is_focused;
                return had_it.then_some(if *is_focused {
                    Signal::FocusGained
                } else {
                    Signal::FocusLost
                });
            }
            _ => return None,
        })
    }
}
