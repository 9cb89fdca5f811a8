//! For designers and testers: the debug overlay and a replay's controls.

use super::Hud;
use crate::ui::command::{Browse, Command, TimeControl};
use crate::ui::kit::*;
use crate::ui::parts::{button_with, caption, clock, keycap};
use crate::ui::screen_id::ScreenId;
use crate::ui::theme::{BRASS, GOLD, SLATE, SMALL, STRONG, TAG, TEAL};
use assets::{say, text::Phrase};
use base::grid::Vec2;
use session::input::{Action, Device};
use shadow_raiders::{Cheat, TICKS_PER_SECOND};

pub(crate) fn debug_panel(hud: &Hud) -> Element {
    if !hud.live.is_debugging {
        return stack([]);
    }
    let freeze = if hud.live.is_frozen {
        say!("tools-run")
    } else {
        say!("tools-freeze")
    };
    let tools: [(&str, Phrase, Command); 10] = [
        ("F1", say!("tools-hide"), Command::ToggleDebug),
        ("F2", freeze, TimeControl::ToggleFreeze.into()),
        ("F3", say!("tools-step"), TimeControl::Step.into()),
        ("F4", say!("tools-reveal"), Cheat::RevealMap.into()),
        ("F5", say!("tools-kill"), Cheat::KillRoom.into()),
        ("F6", say!("tools-timber"), Cheat::GrantTimber.into()),
        ("F7", say!("tools-chamber"), Cheat::JumpToChamber.into()),
        (
            "F8",
            say!("tools-boon"),
            Browse::Open(ScreenId::Grant).into(),
        ),
        (
            "F9",
            say!("tools-skip"),
            Browse::Open(ScreenId::Skip).into(),
        ),
        (
            "F10",
            say!("tools-spawn"),
            Browse::Open(ScreenId::Spawn).into(),
        ),
    ];
    let is_allowed = |command: &Command| {
        hud.live.replay.is_none() || !matches!(command, Command::Cheat(_) | Command::Browse(_))
    };
    let tools = tools.into_iter().filter(|tool| is_allowed(&tool.2));
    let tools = tools.map(|(cap, name, command)| {
        let face = row(
            6.0,
            [text(SMALL, name), spacer(), keycap(Phrase::verbatim(cap))],
        );
        face.padding(9.0, 0.0)
            .height(30.0)
            .skin(Skin::Button)
            .on(command)
    });
    (column(
        5.0,
        [caption(say!(
            "tools-title",
            tick = hud.live.raid.ticks(),
            frames = hud.live.frame_rate.round()
        ))],
    )
    .with(tools))
    .padding(9.0, 9.0)
    .skin(Skin::Chip(SLATE))
    .width(170.0)
    .align(0.0, 0.0)
}

/// The state, alert and health of each creature on screen, seen or not.
pub(crate) fn enemy_states(hud: &Hud) -> Element {
    let creatures = hud.live.raid.enemies().filter(|_| hud.live.is_debugging);
    let creatures = creatures.filter(|it| it.body.is_alive() && hud.is_on_screen(it.body.at));
    stack(creatures.map(|it| {
        let (state, alert, hp) = (it.state(), it.alert(), it.body.hp.ceil());
        let lines = [
            Phrase::verbatim(format!("{state:?} {alert:.1}")),
            say!("health-points", number = hp),
        ];
        let label = column(0.0, lines.map(|line| text(TAG, line).color(TEAL).centre()));
        let below = it.body.at + Vec2::Y * (it.body.radius + 18.0);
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
