//! Tells a pointer that moves from one that rests, and a click from the echo of a double click.

use super::command::{Browse, Command};
use base::grid::Vec2;
use session::input::{Finger, Signal};

const DOUBLE_CLICK_SECONDS: f32 = 0.5;
/// In window pixels. A finger lands less exactly than a mouse rests.
const DOUBLE_CLICK_REACH: f32 = 12.0;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    /// `None` until the system has said, and again after a switch of windows.
    mouse_at: Option<Vec2>,
    last_click: Option<Click>,
}

#[derive(Debug)]
struct Click {
    at: Vec2,
    command: Command,
    age: f32,
}

impl Pointer {
    /// Takes in any signal. `false` for a report of where the mouse rests, which systems send
    /// as a window gains the focus.
    pub fn is_news(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::PointerMoved(Finger::Mouse, at) => {
                return self.mouse_at.replace(at).is_some_and(|was| was != at)
            }
            Signal::PointerDown(Finger::Mouse, at) => self.mouse_at = Some(at),
            Signal::FocusLost | Signal::FocusGained => *self = Self::default(),
            Signal::KeyDown(..) | Signal::PadDown(_) => self.last_click = None,
            _ => {}
        }
        true
    }

    /// Whether a click is a gesture of its own. The second half of a double click would act on
    /// whatever the first has put under the pointer.
    pub fn admits_click(&mut self, at: Vec2, command: Command) -> bool {
        let is_harmless_repeat = |first: &Click| {
            first.command == command
                && matches!(
                    command,
                    Command::Adjust(_)
                        | Command::Browse(Browse::Type(_) | Browse::Erase | Browse::Turn(_))
                )
        };
        let is_echo = self.last_click.as_ref().is_some_and(|first| {
            first.at.distance(at) <= DOUBLE_CLICK_REACH && !is_harmless_repeat(first)
        });
        if !is_echo {
            self.last_click = Some(Click {
                at,
                command,
                age: 0.0,
            });
        }
        !is_echo
    }

    pub fn pass(&mut self, seconds: f32) {
        self.last_click.take_if(|click| {
            click.age += seconds;
            click.age > DOUBLE_CLICK_SECONDS
        });
    }
}
