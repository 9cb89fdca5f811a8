//! Small dialogs: the pause menu, the confirmation for abandoning a raid, and alerts.

use crate::ui::command::{Browse, Command, Leave};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::screen_id::{HelpTab, ScreenId, SettingsTab};
use crate::ui::theme::{BODY, STRONG};
use crate::{ui::context::Context, ui::notices::Alert};
use assets::{say, text::Phrase};
use session::party::Link;
use shadow_raiders::RaidMode;

const MAX_ALERT_LINES: usize = 4;

pub(super) fn pause(context: &Context) -> Element {
    let mut body = Vec::new();
    let (mut powers, mut guests) = (None, None);
    let mut ways_out = vec![button(say!("pause-leave"), Leave::Raid)];
    if let Some(live) = context.live {
        let (setup, is_replay) = (live.raid.setup(), live.replay.is_some());
        let (floor, seed) = (setup.warren.floor, setup.warren.seed);
        let place = Phrase::dotted([
            context.place_title(floor, setup.mode),
            say!("pause-seed", seed = seed),
        ]);
        body.push(note(place).centre_lines());
        let raider = live.raid.viewer();
        powers = (raider.ability().is_some() || !raider.boons().is_empty()).then(|| {
            let face = row(
                10.0,
                [
                    text(STRONG, say!("boons")),
                    context.boon_row(raider.boons(), 30.0, 6),
                ],
            );
            button_with(Skin::Button, face, Browse::Open(ScreenId::Boons))
        });
        if live.is_shared {
            body.push(note(say!("pause-shared")).centre_lines());
        }
        if let Link::Hosting { .. } = context.party.link {
            guests = Some(button(say!("guests-title"), Browse::Open(ScreenId::Guests)));
        }
        if context.party.is_visiting() {
            ways_out = vec![button(say!("pause-leave-to-bot"), Leave::Raid)];
        } else if setup.mode == RaidMode::Campaign && !is_replay {
            ways_out = vec![
                button(say!("pause-save"), Leave::Raid),
                button(say!("abandon-raid"), Browse::Open(ScreenId::ConfirmAbandon)),
            ];
        } else if setup.mode == RaidMode::Tutorial && !is_replay {
            ways_out = vec![button(say!("tutorial-skip"), Leave::Raid)];
        } else if !is_replay && !live.is_daily {
            let label = if live.is_debugging {
                say!("pause-hide-tools")
            } else {
                say!("pause-show-tools")
            };
            ways_out.insert(0, button(label, Command::ToggleDebug));
        }
    }
    body.extend(
        [primary(say!("pause-resume"), Browse::Back)]
            .into_iter()
            .chain(powers)
            .chain(guests),
    );
    let others = [
        button(
            say!("how-to-play"),
            Browse::Open(ScreenId::Help(HelpTab::Sneak)),
        ),
        button(
            say!("settings"),
            Browse::Open(ScreenId::Settings(SettingsTab::General)),
        ),
    ];
    let title = if context.live.is_some_and(|it| it.is_shared) {
        say!("menu")
    } else {
        say!("paused")
    };
    context.tall_dialog(
        heading(title),
        380.0,
        body,
        others.into_iter().chain(ways_out),
    )
}

pub(super) fn confirm_abandon() -> Element {
    let warning = say!("abandon-warning");
    let buttons = [
        primary(say!("abandon-no"), Browse::Back).grow(),
        button(say!("abandon-yes"), Leave::Abandon)
            .height(50.0)
            .grow(),
    ];
    let body = [
        text(BODY, warning).wrap().centre_lines(),
        row(10.0, buttons),
    ];
    dialog(heading(say!("abandon-question")), 440.0, body)
}

pub(super) fn alert(context: &Context, alert: &Alert) -> Element {
    let title = row(
        8.0,
        [context.art.icon("icon_alert", 34.0), heading(&alert.title)],
    );
    let lines = alert.lines.iter().take(MAX_ALERT_LINES);
    let more = alert.lines.len().saturating_sub(MAX_ALERT_LINES);
    let body = (lines.map(|line| text(BODY, line).wrap()))
        .chain((more > 0).then(|| note(say!("alert-more", count = more))))
        .chain([primary(say!("alert-close"), Browse::Back)]);
    dialog(title, (context.viewport.size.x - 24.0).min(720.0), body)
}
