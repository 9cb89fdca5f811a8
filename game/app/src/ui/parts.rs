//! Small pieces that many screens share: buttons, chips, frames and pagers.

use super::command::{Browse, Command};
use super::context::Context;
use super::kit::*;
use super::screen_id::ScreenId;
use super::theme::{self, TextStyle, GOLD, HEADING, INK, LEAD, MIST, SLATE, SMALL, STRONG, TAG};
use assets::{say, text::Phrase};
use fyrox::core::color::Color;
use session::input::Device;
use std::ops::Range;

const BUTTON_HEIGHT: f32 = 42.0;

/// A button around any content.
pub(super) fn button_with(skin: Skin, content: Element, command: impl Into<Command>) -> Element {
    (stack([content.centre()]).padding(14.0, 0.0))
        .height(BUTTON_HEIGHT)
        .skin(skin)
        .on(command)
}

pub(super) fn button(label: impl Into<Phrase>, command: impl Into<Command>) -> Element {
    button_with(Skin::Button, text(STRONG, label), command)
}

/// The button that has the focus when its screen opens.
pub(super) fn primary(label: impl Into<Phrase>, command: impl Into<Command>) -> Element {
    let label = text(LEAD, label).color(INK);
    button_with(Skin::Primary, label, command)
        .height(50.0)
        .first(true)
}

pub(super) fn toggle_skin(is_chosen: bool) -> Skin {
    if is_chosen {
        Skin::Chosen
    } else {
        Skin::Button
    }
}

/// A small heading in capitals.
pub(super) fn caption(label: Phrase) -> Element {
    text(TAG, label.capitals()).color(GOLD)
}

/// Explanatory text: small, dim and wrapped.
pub(super) fn note(sentence: impl Into<Phrase>) -> Element {
    text(SMALL, sentence).wrap().color(MIST)
}

pub(super) fn divider() -> Element {
    stack([]).height(10.0).skin(Skin::Rule)
}

pub(super) fn well(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    column(gap, children).padding(16.0, 14.0).skin(Skin::Well)
}

pub(super) fn keycap(cap: impl Into<Phrase>) -> Element {
    let cap = text(TAG, cap).color(INK).centre();
    stack([cap]).padding(6.0, 2.0).skin(Skin::Keycap).centre()
}

/// A name on the left, and its value on the right.
pub(super) fn labelled_value(name: Phrase, value: impl Into<Phrase>) -> Element {
    let name = text(theme::BODY, name).color(MIST);
    row(8.0, [name, spacer(), text(STRONG, value)])
}

/// Such as `3:07`.
pub(super) fn clock(seconds: u32) -> Phrase {
    Phrase::verbatim(match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    })
}

impl Context<'_> {
    /// An icon with a number or a word beside it.
    pub(super) fn amount(
        &self,
        icon: &str,
        style: TextStyle,
        value: impl Into<Phrase>,
        color: Color,
    ) -> Element {
        let icon = self.art.icon(icon, style.size * 1.45);
        row(5.0, [icon, text(style, value).color(color)])
    }

    pub(super) fn chip(&self, icon: &str, value: impl Into<Phrase>, color: Color) -> Element {
        let amount = self.amount(icon, STRONG, value, color);
        amount.padding(9.0, 4.0).skin(Skin::Chip(SLATE))
    }

    /// Two panes: side by side in landscape, stacked in portrait.
    pub(super) fn two_panes(&self, first: Element, second: Element) -> Element {
        if self.viewport.is_portrait {
            column(14.0, [first, second.grow()])
        } else {
            row(18.0, [first.grow().tall(), second.grow().tall()])
        }
    }

    /// The large frame of a screen with tabs: a title, the tabs, the body and a Back button.
    pub(super) fn tabbed_card(
        &self,
        title: Phrase,
        corner: Element,
        body: Element,
        back: Phrase,
    ) -> Element {
        let tab = |(screen, name): (_, Phrase)| {
            let skin = toggle_skin(screen == self.screen);
            let is_crowded = self.viewport.is_portrait && self.screen.tabs().len() > 6;
            let tab = button_with(
                skin,
                text(if is_crowded { TAG } else { STRONG }, name),
                Browse::Switch(screen),
            );
            tab.padding(4.0, 0.0)
        };
        let heading = row(12.0, [text(HEADING, title).color(GOLD), spacer(), corner]);
        let tabs = self.screen.tabs().into_iter().map(tab);
        // A mod's page has only one other button, which removes the mod.
        let is_default = matches!(self.screen, ScreenId::Mod(_));
        let back = button(back, Browse::Back).first(is_default);
        if self.viewport.is_short {
            let side =
                column(6.0, tabs.map(|it| it.height(50.0))).with([spacer(), back.height(50.0)]);
            let main = column(8.0, [heading.height(34.0), body.grow()]);
            let card = row(12.0, [side.width(150.0).tall(), main.grow().tall()]);
            return card
                .padding(16.0, 10.0)
                .skin(Skin::Card)
                .size(1040.0, 478.0)
                .centre();
        }
        let tabs = row(8.0, tabs.map(|it| it.height(38.0).grow()));
        let foot = row(8.0, [back.size(120.0, 36.0), spacer(), self.prompts()]);
        // Align right if there is room, so that the raider in the backdrop stays visible.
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

    /// A [`dialog`] with `first` above `second`, or beside it in a short window.
    pub(super) fn tall_dialog(
        &self,
        title: Element,
        width: f32,
        first: impl IntoIterator<Item = Element>,
        second: impl IntoIterator<Item = Element>,
    ) -> Element {
        if !self.viewport.is_short {
            return dialog(title, width, first.into_iter().chain(second));
        }
        let columns = [column(12.0, first).grow(), column(12.0, second).grow()];
        dialog(title, 2.0 * width - 36.0, [row(20.0, columns)]).padding(28.0, 14.0)
    }

    fn prompts(&self) -> Element {
        let caps = match self.controls.device {
            Device::Keyboard => ["Enter", "Tab", "Esc"],
            Device::Pad => ["A", "LB RB", "B"],
            Device::Mouse | Device::Touch => return stack([]),
        };
        let prompt = |(cap, does)| {
            row(
                5.0,
                [keycap(Phrase::verbatim(cap)), text(SMALL, does).color(MIST)],
            )
        };
        let tabs = (!self.screen.tabs().is_empty()).then(|| say!("prompt-tabs"));
        let actions = caps
            .into_iter()
            .zip([Some(say!("prompt-choose")), tabs, Some(say!("back"))]);
        row(
            14.0,
            actions.filter_map(|(cap, does)| Some(prompt((cap, does?)))),
        )
    }
}

/// A signed page offset. Each list wraps it to its own page count.
#[derive(Clone, Copy, Default)]
pub(super) struct Page(i32);

impl Page {
    pub fn update(&mut self, command: Browse) {
        if let Browse::TurnPage(by) = command {
            self.0 += by;
        }
    }

    /// The visible range of a list of `length` items, and page buttons if there is more than one page.
    pub(super) fn paged(self, length: usize, each: usize) -> (Range<usize>, Option<Element>) {
        self.paged_from(0, length, each)
    }

    /// Like [`Self::paged`], for a list that opens on the page with item `start`.
    pub(super) fn paged_from(
        self,
        start: usize,
        length: usize,
        each: usize,
    ) -> (Range<usize>, Option<Element>) {
        let pages = length.div_ceil(each).max(1);
        let page = ((start / each) as i32 + self.0).rem_euclid(pages as i32) as usize;
        let turn = |label, by| button(label, Browse::TurnPage(by)).size(56.0, 30.0);
        let place = text(SMALL, say!("page", page = page + 1, pages = pages)).color(MIST);
        let pager = row(12.0, [turn('«', -1), place, turn('»', 1)]).centre();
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
    (column(12.0, [title.centre(), divider()]).with(body))
        .padding(28.0, 22.0)
        .skin(Skin::Card)
        .width(width)
        .centre()
}

pub(super) fn heading(title: impl Into<Phrase>) -> Element {
    text(HEADING, title).color(GOLD)
}

/// The current toast: a message that times out.
pub(super) fn toast(context: &Context) -> Element {
    let Some((message, seconds_left)) = &context.notices.toast else {
        return stack([]);
    };
    (stack([text(STRONG, message).wrap().centre_lines()]).padding(18.0, 12.0))
        .skin(Skin::Chip(GOLD))
        .width(440.0_f32.min(context.viewport.size.x - 24.0))
        .centre()
        .opacity(seconds_left * 4.0)
}
