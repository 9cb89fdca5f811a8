//! The camp screen: the resource counters and the open tab.

use super::{floors, fort, gear, history, lore, party, screen::Screen};
use crate::ui::command::{Browse, Selection};
use crate::ui::kit::*;
use crate::ui::screen_id::{CampTab, ScreenId};
use crate::ui::theme::{GOLD, PARCHMENT, SKY};
use crate::{ui::context::Context, ui::parts::Page};
use assets::{say, GearSlot};
use base::FloorNumber;
use session::profile::Piece;

pub(crate) struct CampScreen {
    tab: CampTab,
    page: Page,
    /// `None` is the lowest floor not yet cleared.
    pub floor: Option<FloorNumber>,
    pub selection: Selection,
}

impl CampScreen {
    pub(super) fn new(tab: CampTab) -> Self {
        let selection = match tab {
            CampTab::Trader => Selection::Offered(0),
            _ => Selection::Owned(Piece::Worn(GearSlot::Weapon)),
        };
        Self {
            tab,
            page: Page::default(),
            floor: None,
            selection,
        }
    }
}

impl Screen for CampScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Camp(self.tab)
    }

    fn update(&mut self, command: Browse) {
        match command {
            Browse::PickFloor(floor) => self.floor = Some(floor),
            Browse::Inspect(selection) => self.selection = selection,
            _ => self.page.update(command),
        }
    }

    fn keeps_state(&self) -> bool {
        true
    }

    fn reopen(&mut self, id: ScreenId) {
        if let ScreenId::Camp(tab) = id {
            *self = Self {
                floor: self.floor,
                ..Self::new(tab)
            };
        }
    }

    fn view(&self, context: &Context) -> Element {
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
        let reached = self.floor.filter(|&it| profile.has_reached(assets, it));
        let floor = reached.unwrap_or_else(|| profile.next_floor(assets));
        let body = match self.tab {
            CampTab::Raid => floors::tab(context, self.page, floor),
            CampTab::Gear => gear::tab(context, self.page, self.selection),
            CampTab::Trader => gear::trader(context, self.page, self.selection),
            CampTab::Fort => fort::tab(context, floor),
            CampTab::Lore => lore::tab(context, self.page),
            CampTab::History => history::tab(context, self.page),
            CampTab::Party => party::tab(context, self.page),
        };
        context.tabbed_card(say!("camp"), purse, body, say!("camp-title"))
    }
}
