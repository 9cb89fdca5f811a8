//! Aiming the ability: the player aims while holding its button, and releases the button to use it.

use super::signal::{Finger, Signal};
use base::grid::Vec2;

/// The mouse aims for this many seconds after it last moved. After that, the player aims by steering.
const POINTER_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// At full range, in the direction that the raider faces.
    Ahead,
    /// In this direction. The vector's length is a fraction of the range.
    Along(Vec2),
    /// At this point of the window.
    At(Vec2),
}

#[derive(Clone, Copy, Debug)]
enum AimInput {
    Button,
    /// A finger on the on-screen button: the finger, where it landed, and its drag as a fraction of the range.
    Drag(Finger, Vec2, Vec2),
}

#[derive(Debug, Default)]
pub struct Aiming {
    grip: Option<AimInput>,
    released: Option<Aim>,
    /// Where the mouse is, and the seconds since it moved.
    pointer: Option<(Vec2, f32)>,
}

impl Aiming {
    /// `by` is the signal that pressed the button.
    pub fn begin(&mut self, by: Signal) {
        self.grip = Some(match by {
            Signal::PointerDown(finger, at) => AimInput::Drag(finger, at, Vec2::ZERO),
            _ => AimInput::Button,
        });
    }

    /// A drag of `reach` window pixels aims at full range.
    pub fn handle_pointer(&mut self, signal: Signal, reach: f32) {
        const DEAD_SHARE: f32 = 0.2;
        match (signal, &mut self.grip) {
            (Signal::PointerMoved(by, at), Some(AimInput::Drag(finger, from, tilt)))
                if by == *finger =>
            {
                *tilt = Some((at - *from) / reach)
                    .filter(|it| it.length() > DEAD_SHARE)
                    .unwrap_or_default();
            }
            (Signal::PointerUp(by, _), Some(AimInput::Drag(finger, ..))) if by == *finger => {
                self.release()
            }
            (Signal::PointerLost(by), Some(AimInput::Drag(finger, ..))) if by == *finger => {
                self.grip = None
            }
            (Signal::PointerMoved(Finger::Mouse, at), _) => self.pointer = Some((at, 0.0)),
            (Signal::PadDown(_) | Signal::PadStick(_), _) => self.pointer = None,
            _ => {}
        }
    }

    pub(super) fn release(&mut self) {
        self.released = self.held().or(self.released);
        self.grip = None;
    }

    pub(super) fn cancel(&mut self) {
        (self.grip, self.released) = (None, None);
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let is_held = self.grip.is_some();
        self.pointer.take_if(|(_, age)| {
            *age += seconds;
            *age > POINTER_SECONDS && !is_held
        });
    }

    /// The current aim. `None` unless the button is down.
    pub fn held(&self) -> Option<Aim> {
        Some(match self.grip? {
            AimInput::Drag(.., Vec2::ZERO) => Aim::Ahead,
            AimInput::Drag(.., tilt) => Aim::Along(tilt.clamp_length_max(1.0)),
            AimInput::Button => self.pointer.map_or(Aim::Ahead, |(at, _)| Aim::At(at)),
        })
    }

    /// The aim at the moment the button was released. Each release is returned once.
    pub fn take_release(&mut self) -> Option<Aim> {
        self.released.take()
    }
}
