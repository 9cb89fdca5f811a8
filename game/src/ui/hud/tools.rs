//! For designers and testers: the debug overlay and a replay's controls.

use super::Hud;
use crate::grid::Vec2;
use crate::input::{Action, Cheat, Device};
use crate::raid::TICKS_PER_SECOND;
use crate::ui::elements::{column, row, spring, stack, text, Element, Skin};
use crate::ui::parts::{caption, clock, keycap, plate};
use crate::ui::theme::{BRASS, GOLD, SLATE, SMALL, STRONG, TAG, TEAL};
use crate::ui::{Browse, Screen};
use crate::ui::{Command, Pace};

pub(super) fn debug_panel(hud: &Hud) -> Element {
    if !hud.live.is_debugging {
        return stack([]);
    }
    let freeze = if hud.live.is_frozen { "Run" } else { "Freeze" };
    let tools: [(&str, &str, Command); 10] = [
        ("F1", "Hide", Command::ToggleDebug),
        ("F2", freeze, Pace::ToggleFreeze.into()),
        ("F3", "Step", Pace::Step.into()),
        ("F4", "Reveal map", Cheat::RevealMap.into()),
        ("F5", "Kill room", Cheat::KillRoom.into()),
        ("F6", "Grant timber", Cheat::GrantTimber.into()),
        ("F7", "To chamber", Cheat::JumpToChamber.into()),
        ("F8", "Grant a boon", Browse::Open(Screen::Grant).into()),
        ("F9", "Skip to a room", Browse::Open(Screen::Skip).into()),
        ("F10", "Spawn", Browse::Open(Screen::Spawn).into()),
    ];
    let is_allowed = |command: &Command| {
        hud.live.replay.is_none() || !matches!(command, Command::Cheat(_) | Command::Browse(_))
    };
    let tools = tools.into_iter().filter(|tool| is_allowed(&tool.2));
    let tools = tools.map(|(cap, name, command)| {
        let face = row(6.0, [text(SMALL, name), spring(), keycap(cap)]);
        face.padding(9.0, 0.0)
            .height(30.0)
            .skin(Skin::Button)
            .on(command)
    });
    (column(
        5.0,
        [caption(&format!(
            "Tick {} · {:.0} fps",
            hud.live.raid.ticks(),
            hud.live.frame_rate
        ))],
    )
    .with(tools))
    .padding(9.0, 9.0)
    .skin(Skin::Chip(SLATE))
    .width(170.0)
    .align(0.0, 0.0)
}

/// The state, alert and health of each creature on screen, seen or not.
pub(super) fn states(hud: &Hud) -> Element {
    let creatures = hud.live.raid.enemies().filter(|_| hud.live.is_debugging);
    let creatures = creatures.filter(|it| it.body.is_alive() && hud.is_on_screen(it.body.at));
    stack(creatures.map(|it| {
        let (state, alert, hp) = (it.state(), it.alert(), it.body.hp.ceil());
        let lines = [format!("{state:?} {alert:.1}"), format!("{hp} hp")];
        let label = column(0.0, lines.map(|line| text(TAG, line).color(TEAL).centre()));
        let below = it.body.at + Vec2::Y * (it.body.radius + 18.0);
        label
            .padding(5.0, 1.0)
            .skin(Skin::Chip(SLATE))
            .pin(hud.project(below))
    }))
}

pub(super) fn replay_bar(hud: &Hud) -> Element {
    let Some(replay) = hud.live.replay else {
        return stack([]);
    };
    let caps = match hud.controls.device {
        Device::Keyboard => [Some("Space"), Some("Right"), Some("Esc")],
        Device::Pad => [Some("A"), Some("Right"), Some("B")],
        Device::Mouse | Device::Touch => [None; 3],
    };
    let buttons: [(String, Command); 3] = [
        (
            if hud.live.is_frozen { "Play" } else { "Pause" }.into(),
            Pace::ToggleFreeze.into(),
        ),
        (format!("Speed ×{}", replay.speed), Pace::Faster.into()),
        ("Menu".into(), Command::Act(Action::Pause)),
    ];
    let buttons = buttons.into_iter().zip(caps).map(|((name, command), cap)| {
        let face = row(6.0, [text(STRONG, name)]).with(cap.map(keycap));
        plate(Skin::Button, face, command)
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
