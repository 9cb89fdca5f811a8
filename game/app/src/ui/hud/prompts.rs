//! Prompts that stay for as long as they apply: those of zones, and the tutorial's for the chamber.

use super::Hud;
use crate::ui::feed::{is_in_chamber, offers};
use assets::{say, text::Phrase};
use session::input::{Action, Device};
use shadow_raiders::{Phase, RaidMode};

pub(super) fn current(hud: &Hud) -> Option<Phrase> {
    let raid = hud.live.raid;
    let is_tutorial = raid.setup().mode == RaidMode::Tutorial;
    let words = match raid.phase() {
        _ if !hud.live.is_played || !raid.viewer().body.is_alive() => return None,
        Phase::Idle { .. } if is_tutorial && raid.viewer().is_hunted => say!("prompt-seen"),
        Phase::Idle { .. } if !is_tutorial || !is_in_chamber(&raid) => {
            raid.assets().description(raid.prompting_zone()?)
        }
        Phase::Idle { .. } if offers(&raid).any(|it| it.1.deal.is_ok()) => say!("prompt-build"),
        Phase::Idle { .. } => say!("hint-pad"),
        Phase::HoldOut { .. } if is_tutorial => say!("prompt-hold-out"),
        _ => return None,
    };
    Some(Phrase::Filled(words.into(), controls(hud)))
}

/// The name of each control on the device in use, with its marker.
fn controls(hud: &Hud) -> Vec<(&'static str, Phrase)> {
    let steering = [Action::Up, Action::Left, Action::Down, Action::Right];
    let to_move = match hud.controls.device {
        Device::Keyboard => Phrase::spaced(steering.into_iter().filter_map(|it| hud.cap(it))),
        Device::Pad => say!("control-stick"),
        Device::Mouse | Device::Touch => say!("control-drag"),
    };
    let buttons = [
        ("[lurk]", Action::Lurk, say!("control-lurk")),
        ("[dash]", Action::Dash, say!("control-dash")),
        ("[build]", Action::Build, say!("control-build")),
        ("[salve]", Action::Salve, say!("control-salve")),
    ];
    // Not every mouse has the buttons that are bound, but the screen always has.
    let cap = |action| {
        hud.cap(action)
            .filter(|_| hud.controls.device != Device::Mouse)
    };
    let buttons =
        buttons.map(|(marker, action, on_screen)| (marker, cap(action).unwrap_or(on_screen)));
    [("[move]", to_move)].into_iter().chain(buttons).collect()
}
