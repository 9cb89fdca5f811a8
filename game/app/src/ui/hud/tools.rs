//! For designers and testers: the debug overlay.

use super::Hud;
use crate::ui::command::{Command, DEBUG_KEYS};
use crate::ui::kit::*;
use crate::ui::parts::{caption, keycap};
use crate::ui::theme::{GOLD, SLATE, SMALL, TAG, TEAL};
use assets::{say, text::Phrase, EnemyId};
use base::grid::Vec2;
use shadow_raiders::{Body, Enemy, WaveMob};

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

/// The behaviour, state, alert and health of each creature on screen, seen or not. A replay shows them for the
/// creature that was clicked.
pub(crate) fn enemy_states(hud: &Hud) -> Element {
    let (raid, inspected) = (hud.live.raid, hud.live.replay.and_then(|it| it.inspected));
    let is_shown = |body: &Body| body.is_alive() && hud.is_on_screen(body.at);
    let label = |body: &Body, kind: &EnemyId, behaviour: Vec<String>, state: String| {
        let is_inspected = inspected == Some(body.id);
        let name = is_inspected.then(|| text(TAG, raid.assets().name(kind)).centre());
        let behaviour = (behaviour.into_iter())
            .map(|line| text(TAG, Phrase::verbatim(line)).color(GOLD).centre());
        let state = Phrase::dotted([
            Phrase::verbatim(state),
            say!("health-points", number = body.hp.ceil()),
        ]);
        (column(0.0, name).with(behaviour))
            .with([text(TAG, state).color(TEAL).centre()])
            .padding(5.0, 1.0)
            .skin(Skin::Chip(if is_inspected { GOLD } else { SLATE }))
            .pin(hud.project(body.at + Vec2::Y * (body.radius + 24.0)))
    };
    let creatures = (raid.enemies())
        .filter(|it| (hud.live.is_debugging || inspected == Some(it.body.id)) && is_shown(&it.body))
        .map(|it| {
            label(
                &it.body,
                &it.kind,
                behaviour_lines(it),
                format!("{:?} {:.1}", it.state(), it.alert()),
            )
        });
    let mob = inspected
        .and_then(|id| raid.actor::<WaveMob>(id))
        .filter(|it| is_shown(&it.body));
    let mob = mob.map(|it| {
        let state = if it.charge.is_some() {
            "Charging"
        } else {
            "Advancing"
        };
        label(
            &it.body,
            &it.kind,
            vec![format!("{} stream", it.stream)],
            state.to_owned(),
        )
    });
    stack(creatures.chain(mob))
}
