//! The title screen.

use crate::ui::art::Painting;
use crate::ui::command::{Browse, Leave, Start};
use crate::ui::context::{Context, Platform};
use crate::ui::kit::*;
use crate::ui::parts::{button, primary};
use crate::ui::screen_id::{CampTab, HelpTab, ScreenId, SettingsTab};
use crate::ui::theme::{BODY, MIST, TAG};
use assets::{say, text::Phrase};

pub(super) fn screen(context: &Context) -> Element {
    let camp = Browse::Open(ScreenId::Camp(CampTab::Raid));
    let ways_in = match context.profile.suspended() {
        Some(raid) => vec![
            primary(
                say!("continue-floor", floor = raid.warren.floor),
                Start::Continue,
            ),
            button(say!("camp"), camp),
        ],
        None if context.profile.is_tutorial_due(context.assets)
            && context.party.members.len() <= 1
            && !context.party.is_visiting() =>
        {
            vec![
                primary(say!("title-play"), Start::Tutorial),
                button(say!("camp"), camp),
            ]
        }
        None => vec![primary(say!("title-play"), camp)],
    };
    let buttons = column(9.0, ways_in).with([
        button(say!("new-campaign"), Browse::Open(ScreenId::NewCampaign))
            .disable(context.lockout.cloned()),
        button(
            say!("how-to-play"),
            Browse::Open(ScreenId::Help(HelpTab::Sneak)),
        ),
        button(
            say!("settings"),
            Browse::Open(ScreenId::Settings(SettingsTab::General)),
        ),
        button(say!("mods"), Browse::Open(ScreenId::Mods(0))),
    ]);
    let quit =
        (context.platform == Platform::Desktop).then(|| button(say!("title-quit"), Leave::Game));
    let buttons = buttons.with(quit).width(270.0).padding(0.0, 10.0).centre();
    let logo = context.art.painting(Painting::Logo);
    let is_short = context.viewport.is_short;
    let logo_width = (context.viewport.size.x - 20.0).min(if is_short { 430.0 } else { 560.0 });
    let motto = text(BODY.shadowed(), say!("title-motto"));
    let name = column(
        18.0,
        [
            image(logo.clone(), logo_width / logo.aspect()).centre(),
            motto.centre(),
        ],
    );
    // Each keeps clear of the raider in the picture.
    let middle = match (is_short, context.viewport.is_portrait) {
        (true, _) => row(24.0, [name.align(0.5, 0.15), buttons]).align(0.9, 0.35),
        (_, true) => column(18.0, [name, buttons]).align(0.5, 0.08),
        (_, false) => column(18.0, [name, buttons]).align(0.5, 0.35),
    };
    let version = text(TAG.shadowed(), Phrase::verbatim(env!("CARGO_PKG_VERSION"))).color(MIST);
    stack([middle, version.align(0.99, 0.99)])
}
