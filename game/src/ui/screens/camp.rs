//! The camp: its purse, and the tab that is open.

use super::{floors, fort, gear, history, lore, party};
use crate::text::say;
use crate::ui::kit::*;
use crate::ui::theme::{GOLD, PARCHMENT, SKY};
use crate::ui::{CampTab, Context};

pub(super) fn screen(context: &Context, tab: CampTab) -> Element {
    let (assets, profile) = (context.assets, context.profile);
    let purse = [
        ("icon_power", profile.loadout().power(assets), PARCHMENT),
        ("coin", profile.gold(), GOLD),
        ("blueprint", profile.blueprints(), SKY),
        ("salve", profile.salves(assets), PARCHMENT),
    ];
    let purse = row(
        8.0,
        purse.map(|(icon, count, color)| context.chip(icon, count, color)),
    );
    let body = match tab {
        CampTab::Raid => floors::tab(context),
        CampTab::Gear => gear::tab(context),
        CampTab::Trader => gear::trader(context),
        CampTab::Fort => fort::tab(context),
        CampTab::Lore => lore::tab(context),
        CampTab::History => history::tab(context),
        CampTab::Party => party::tab(context),
    };
    context.book(say!("camp"), purse, body, say!("camp-title"))
}
