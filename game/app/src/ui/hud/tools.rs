//! For designers and testers: the debug overlay and a replay's controls.

use super::Hud;
use crate::ui::command::{Command, TimeControl, DEBUG_KEYS};
use crate::ui::kit::*;
use crate::ui::parts::{button_with, caption, clock, keycap};
use crate::ui::theme::{BRASS, GOLD, SLATE, SMALL, STRONG, TAG, TEAL};
use assets::{say, text::Phrase};
use base::grid::Vec2;
use session::input::{Action, Device};
use shadow_raiders::{Enemy, TICKS_PER_SECOND};

pub(crate) fn debug_panel(hud: &Hud) -> Element {
    if !hud.live.is_debugging {
        return stack([]);
    }
    let freeze = if hud.live.is_frozen {
        say!("tools-run")
    } else {
        say!("tools-freeze")
    };
    let names = [
        say!("tools-hide"),
        freeze,
        say!("tools-step"),
        say!("tools-reveal"),
        say!("tools-kill"),
        say!("tools-timber"),
        say!("tools-chamber"),
        say!("tools-boon"),
        say!("tools-skip"),
        say!("tools-spawn"),
    ];
    let is_allowed = |command: &Command| {
        hud.live.replay.is_none() || !matches!(command, Command::Cheat(_) | Command::Browse(_))
    };
    let tools = DEBUG_KEYS.into_iter().zip(names);
    let tools = tools.filter(|((_, command), _)| is_allowed(command));
    let tools = tools.map(|((key, command), name)| {
        let cap = keycap(Phrase::verbatim(format!("{key:?}")));
        let face = row(6.0, [text(SMALL, name), spacer(), cap]);
        face.padding(9.0, 0.0)
            .height(30.0)
            .skin(Skin::Button)
            .on(command)
    });
    let (tick, frames) = (hud.live.raid.ticks(), hud.live.frame_rate.round());
    let title = caption(say!("tools-title", tick = tick, frames = frames));
    (column(5.0, [title]).with(tools))
        .padding(9.0, 9.0)
        .skin(Skin::Chip(SLATE))
        .width(170.0)
        .align(0.0, 0.0)
}

/// Which behaviour a creature follows, and why, in the words of its file.
fn behaviour_lines(enemy: &Enemy) -> Vec<String> {
    let Some((index, behaviour)) = enemy.following() else {
        return Vec::new();
    };
    let stage = enemy
        .reaction()
        .and_then(|it| it.wind_up)
        .map_or("", |_| ", winding up");
    let reason = Some(behaviour.reason()).filter(|it| !it.is_empty());
    vec![
        format!("[{index}] {}{stage}", behaviour.act()),
        reason.unwrap_or("nothing else applies".into()),
    ]
}

/// The behaviour, state, alert and health of each creature on screen, seen or not.
pub(crate) fn enemy_states(hud: &Hud) -> Element {
    let creatures = hud.live.raid.enemies().filter(|_| hud.live.is_debugging);
    let creatures = creatures.filter(|it| it.body.is_alive() && hud.is_on_screen(it.body.at));
    stack(creatures.map(|it| {
        let (state, alert, hp) = (it.state(), it.alert(), it.body.hp.ceil());
        let lines = [
            Phrase::verbatim(format!("{state:?} {alert:.1}")),
            say!("health-points", number = hp),
        ];
        let behaviour = behaviour_lines(it)
            .into_iter()
            .map(|line| text(TAG, Phrase::verbatim(line)).color(GOLD).centre());
        let label =
            column(0.0, behaviour).with([text(TAG, Phrase::dotted(lines)).color(TEAL).centre()]);
        let below = it.body.at + Vec2::Y * (it.body.radius + 24.0);
        label
            .padding(5.0, 1.0)
            .skin(Skin::Chip(SLATE))
            .pin(hud.project(below))
    }))
}

pub(crate) fn replay_bar(hud: &Hud) -> Element {
    let Some(replay) = hud.live.replay else {
        return stack([]);
    };
    let caps = match hud.controls.device {
        Device::Keyboard => [
            say!("key-space"),
            say!("key-right"),
            Phrase::verbatim("Esc"),
        ]
        .map(Some),
        Device::Pad => ['A'.into(), say!("key-right"), 'B'.into()].map(Some),
        Device::Mouse | Device::Touch => [None, None, None],
    };
    let buttons: [(Phrase, Command); 3] = [
        (
            if hud.live.is_frozen {
                say!("replay-play")
            } else {
                say!("replay-pause")
            },
            TimeControl::ToggleFreeze.into(),
        ),
        (
            say!("replay-speed", times = replay.speed),
            TimeControl::Faster.into(),
        ),
        (say!("menu"), Command::Act(Action::Pause)),
    ];
    let buttons = buttons.into_iter().zip(caps).map(|((name, command), cap)| {
        let face = row(6.0, [text(STRONG, name)]).with(cap.map(keycap));
        button_with(Skin::Button, face, command)
            .padding(2.0, 0.0)
            .height(36.0)
            .grow()
    });
    let time = |ticks: u32| text(SMALL, clock(ticks / TICKS_PER_SECOND));
    let (now, length) = (hud.live.raid.ticks(), replay.last_tick);
    let progress = stack([])
        .height(8.0)
        .skin(Skin::Meter(now as f32 / length.max(1) as f32, GOLD));
    let timeline = row(8.0, [time(now).width(36.0), progress.grow(), time(length)]);
    (column(8.0, [timeline, row(6.0, buttons)]).padding(10.0, 10.0))
        .skin(Skin::Chip(BRASS))
        .width(450.0)
}
