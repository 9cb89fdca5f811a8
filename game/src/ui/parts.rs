//! Small pieces that many screens share: buttons, chips, frames and pagers.

use super::elements::{column, row, spring, stack, text, Element, Skin};
use super::theme::{self, Type, GOLD, HEADING, INK, LEAD, MIST, SLATE, SMALL, STRONG, TAG};
use super::{Browse, Command, Context};
use crate::assets::BuildingKind;
use crate::input::{Action, Device};
use fyrox::core::color::Color;
use std::ops::Range;

const BUTTON_HEIGHT: f32 = 42.0;

/// A button around any content.
pub(super) fn plate(skin: Skin, content: Element, command: impl Into<Command>) -> Element {
    (stack([content.centre()]).padding(14.0, 0.0))
        .height(BUTTON_HEIGHT)
        .skin(skin)
        .on(command)
}

pub(super) fn button(label: impl ToString, command: impl Into<Command>) -> Element {
    plate(Skin::Button, text(STRONG, label), command)
}

/// The button that has the focus when its screen opens.
pub(super) fn primary(label: impl ToString, command: impl Into<Command>) -> Element {
    let label = text(LEAD, label).color(INK);
    plate(Skin::Primary, label, command)
        .height(50.0)
        .first(true)
}

pub(super) fn chosen_or_not(is_chosen: bool) -> Skin {
    if is_chosen {
        Skin::Chosen
    } else {
        Skin::Button
    }
}

/// A small heading in capitals.
pub(super) fn caption(label: &str) -> Element {
    text(TAG, label.to_uppercase()).color(GOLD)
}

/// A sentence that explains.
pub(super) fn note(sentence: impl ToString) -> Element {
    text(SMALL, sentence).wrap().color(MIST)
}

pub(super) fn rule() -> Element {
    stack([]).height(10.0).skin(Skin::Rule)
}

pub(super) fn well(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    column(gap, children).padding(16.0, 14.0).skin(Skin::Well)
}

pub(super) fn keycap(cap: impl ToString) -> Element {
    let cap = text(TAG, cap).color(INK).centre();
    stack([cap]).padding(6.0, 2.0).skin(Skin::Keycap).centre()
}

/// A name on the left, and its value on the right.
pub(super) fn figure(name: &str, value: impl ToString) -> Element {
    let name = text(theme::BODY, name).color(MIST);
    row(8.0, [name, spring(), text(STRONG, value)])
}

/// Such as `3:07`.
pub(super) fn clock(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// With at most two decimals, and none that say nothing.
pub(super) fn trim(number: f32) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

/// Such as "Slain by a goblin". A name that has its own article keeps it.
pub(super) fn slain_by(killer: &str) -> String {
    let killer = killer.to_lowercase();
    let article = match killer.chars().next() {
        _ if killer.starts_with("the ") => "",
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
        _ => "a ",
    };
    format!("Slain by {article}{killer}")
}

/// A building's name, and the sheet that pictures it.
pub(super) fn building(kind: BuildingKind) -> (&'static str, &'static str) {
    match kind {
        BuildingKind::Base => ("Base", "base"),
        BuildingKind::Tower => ("Archer Tower", "tower"),
        BuildingKind::Gate => ("Gate", "gate_rail_h"),
        BuildingKind::Barracks => ("Barracks", "barracks"),
    }
}

impl Context<'_> {
    /// An icon with a number or a word beside it.
    pub(super) fn amount(
        &self,
        icon: &str,
        style: Type,
        value: impl ToString,
        color: Color,
    ) -> Element {
        let icon = self.art.icon(icon, style.size * 1.45);
        row(5.0, [icon, text(style, value).color(color)])
    }

    pub(super) fn chip(&self, icon: &str, value: impl ToString, color: Color) -> Element {
        let amount = self.amount(icon, STRONG, value, color);
        amount.padding(9.0, 4.0).skin(Skin::Chip(SLATE))
    }

    /// What to press for `action` on the device in use. Where there is none, a button on screen serves.
    pub(super) fn cap(&self, action: Action) -> Option<String> {
        let bindings = self.bindings;
        match self.controls.device {
            Device::Keyboard => Some(self.controls.cap(bindings.key(action))),
            Device::Pad => Some(bindings.button(action).cap().to_owned()),
            Device::Mouse => bindings.mouse(action).map(|it| it.cap().to_owned()),
            Device::Touch => None,
        }
    }

    /// Side by side in a wide window, one above the other in a tall one.
    pub(super) fn two_up(&self, first: Element, second: Element) -> Element {
        if self.viewport.is_portrait {
            column(14.0, [first, second.grow()])
        } else {
            row(18.0, [first.grow().tall(), second.grow().tall()])
        }
    }

    /// The large card of a screen with tabs.
    pub(super) fn book(&self, title: &str, corner: Element, body: Element, back: &str) -> Element {
        let tab = |&(screen, name): &(_, &str)| {
            let skin = chosen_or_not(screen == self.menus.screen);
            let is_crowded = self.viewport.is_portrait && self.menus.screen.tabs().len() > 6;
            let tab = plate(
                skin,
                text(if is_crowded { TAG } else { STRONG }, name),
                Browse::Switch(screen),
            );
            tab.padding(4.0, 0.0).height(38.0).grow()
        };
        let heading = row(12.0, [text(HEADING, title).color(GOLD), spring(), corner]);
        let tabs = row(8.0, self.menus.screen.tabs().iter().map(tab));
        let back = button(back, Browse::Back).size(120.0, 36.0);
        let foot = row(8.0, [back, spring(), self.prompts()]);
        // To the right where there is room, so that the raider in the backdrop stays in view.
        let side = if self.live.is_none() && self.viewport.size.x > 1100.0 {
            0.92
        } else {
            0.5
        };
        let (width, height) = if self.viewport.is_portrait {
            (510.0, 1030.0)
        } else {
            (890.0, 596.0)
        };
        (column(12.0, [heading.height(34.0), tabs, body.grow(), foot]).padding(22.0, 18.0))
            .skin(Skin::Card)
            .size(width, height)
            .align(side, 0.5)
    }

    fn prompts(&self) -> Element {
        let caps = match self.controls.device {
            Device::Keyboard => ["Enter", "Tab", "Esc"],
            Device::Pad => ["A", "LB RB", "B"],
            Device::Mouse | Device::Touch => return stack([]),
        };
        let prompt = |(cap, does)| row(5.0, [keycap(cap), text(SMALL, does).color(MIST)]);
        row(
            14.0,
            caps.into_iter().zip(["Choose", "Tabs", "Back"]).map(prompt),
        )
    }

    /// The part of a list of `length` that is in view, and buttons to turn it if there is more.
    pub(super) fn paged(&self, length: usize, each: usize) -> (Range<usize>, Option<Element>) {
        self.paged_from(0, length, each)
    }

    /// The same, for a list that opens on the page that holds `start`.
    pub(super) fn paged_from(
        &self,
        start: usize,
        length: usize,
        each: usize,
    ) -> (Range<usize>, Option<Element>) {
        let pages = length.div_ceil(each).max(1);
        let page = ((start / each) as i32 + self.menus.page).rem_euclid(pages as i32) as usize;
        let turn = |label, by| button(label, Browse::Turn(by)).size(56.0, 30.0);
        let place = text(SMALL, format!("{} of {pages}", page + 1)).color(MIST);
        let pager = row(12.0, [turn("«", -1), place, turn("»", 1)]).centre();
        let shown = page * each..length.min((page + 1) * each);
        (shown, (pages > 1).then_some(pager))
    }
}

/// A small card in the middle of the screen, under a title.
pub(super) fn dialog(
    title: Element,
    width: f32,
    body: impl IntoIterator<Item = Element>,
) -> Element {
    (column(12.0, [title.centre(), rule()]).with(body))
        .padding(28.0, 22.0)
        .skin(Skin::Card)
        .width(width)
        .centre()
}

pub(super) fn heading(title: impl ToString) -> Element {
    text(HEADING, title).color(GOLD)
}
