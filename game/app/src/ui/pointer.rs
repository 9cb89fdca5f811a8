//! Filters out mouse moves that do not move, and the second click of a double click.

use super::command::{Board, Browse, Command};
use base::grid::Vec2;
use session::input::{Finger, Signal};

const DOUBLE_CLICK_SECONDS: f32 = 0.5;
/// In window pixels. It is wide enough for touch, which is less precise than a mouse.
const DOUBLE_CLICK_REACH: f32 = 12.0;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    /// `None` until the system reports a position, and again after the window's focus changes.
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
    /// Call for every signal. Returns `false` for a mouse move that only reports the resting position,
    /// which systems send when a window gains the focus.
    pub fn is_real_input(&mut self, signal: Signal) -> bool {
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

    /// Returns `false` for the second click of a double click, because that would press whatever
    /// the first click has put under the pointer.
    pub fn accepts_click(&mut self, at: Vec2, command: Command) -> bool {
        let is_harmless_repeat = |first: &Click| {
            first.command == command
                && matches!(
                    command,
                    Command::Setting(_)
                        | Command::Board(Board::TurnPage(_) | Board::TurnDay(_))
                        | Command::Browse(Browse::Type(_) | Browse::Erase | Browse::TurnPage(_))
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

    pub fn advance(&mut self, seconds: f32) {
        self.last_click.take_if(|click| {
            click.age += seconds;
            click.age > DOUBLE_CLICK_SECONDS
        });
    }
}
