//! The boon screens: the cards of an offer, and the boons that the raiders have.

use crate::ui::command::{Browse, Command};
use crate::ui::context::{Context, LiveRaid};
use crate::ui::kit::*;
use crate::ui::parts::{button, dialog, heading, note, Page};
use crate::ui::theme::*;
use assets::{say, text::Phrase, BoonId, Origin, Tint};
use shadow_raiders::{Raider, Seat};

const CARD_WIDTH: f32 = 290.0;

/// The content of a card for a boon, an ability or a curse.
struct Card<'a> {
    origin: Origin,
    tags: Vec<(Phrase, &'a Tint)>,
    figures: Vec<Phrase>,
}

impl<'a> Card<'a> {
    fn of(origin: Origin, context: &'a Context) -> Option<Self> {
        let assets = context.raid_assets();
        let (tags, figures) = match &origin {
            Origin::Boon(id) => assets
                .boons
                .get(id)
                .map(|it| (&it.tags[..], it.describe(assets)))?,
            Origin::Ability(id) => (&[][..], assets.abilities.get(id)?.describe(assets)),
            Origin::Curse(id) => (&[][..], assets.curses.get(id)?.describe(assets)),
            _ => return None,
        };
        let tags = tags
            .iter()
            .filter_map(|id| Some((assets.name(id), &assets.tags.get(id)?.colour)))
            .collect();
        Some(Self {
            origin,
            tags,
            figures,
        })
    }

    fn show(&self, context: &Context) -> Element {
        let style = context.raid_assets().style(&self.origin);
        let [name, description] = context.raid_assets().origin_texts(&self.origin);
        let rank = match &self.origin {
            Origin::Boon(id) => {
                context
                    .raid_assets()
                    .boons
                    .get(id)
                    .and_then(|it| match (&it.duo, it.rare) {
                        (Some(_), _) => Some((say!("boon-duo"), TEAL)),
                        (_, true) => Some((say!("boon-rare"), GOLD)),
                        _ => None,
                    })
            }
            Origin::Curse(_) => Some((say!("boon-curse"), BLOOD)),
            _ => None,
        };
        let tags = self
            .tags
            .iter()
            .map(|(name, colour)| text(TAG, name.clone().capitals()).color(of_tint(colour)));
        let title = column(
            2.0,
            style.map(|it| text(LEAD, name).color(of_tint(it.colour)).wrap()),
        )
        .with([row(8.0, tags).with(rank.map(|(word, colour)| text(TAG, word).color(colour)))]);
        column(
            8.0,
            [
                row(
                    10.0,
                    [context.effect_icon(&self.origin, 56.0), title.grow()],
                ),
                text(BODY, description).wrap(),
            ],
        )
        .with(self.figures.iter().map(note))
        .padding(14.0, 12.0)
    }
}

impl Context<'_> {
    /// The icon of a boon or an ability, in a rim of its colour.
    pub(crate) fn effect_icon(&self, origin: &Origin, side: f32) -> Element {
        let style = self.raid_assets().style(origin);
        let (sheet, rim) = style
            .and_then(|it| Some((it.sprite?.as_str(), of_tint(it.colour))))
            .unwrap_or(("icon_search", SLATE));
        stack([self.art.icon(sheet, 0.88 * side)])
            .size(side, side)
            .skin(Skin::Socket(rim))
    }

    /// The icons of the first few of `boons`, and how many more there are.
    pub(crate) fn boon_row(&self, boons: &[BoonId], side: f32, most: usize) -> Element {
        let emblems = boons
            .iter()
            .take(most)
            .map(|id| self.effect_icon(&Origin::Boon(id.clone()), side));
        let more = boons
            .len()
            .checked_sub(most + 1)
            .map(|more| text(TAG.shadowed(), Phrase::signed("+", more + 1)));
        row(3.0, emblems).with(more)
    }

    fn side_by_side(
        &self,
        title: Element,
        cards: Vec<Element>,
        foot: impl IntoIterator<Item = Element>,
    ) -> Element {
        let room = self.viewport.size.x - 20.0;
        let width = if self.viewport.is_portrait {
            room
        } else {
            room.min(56.0 + CARD_WIDTH * cards.len().max(2) as f32)
        };
        let cards = if self.viewport.is_portrait {
            column(10.0, cards)
        } else {
            row(10.0, cards.into_iter().map(|it| it.grow().tall()))
        };
        dialog(title, width, [cards].into_iter().chain(foot))
    }
}

pub(super) fn offer(context: &Context, seat: Seat) -> Element {
    let raid = context.live.and_then(|it| it.raid.seen_by(seat));
    let offer = raid.map_or(&[][..], |it| it.viewer().offer());
    let title = match context.live.is_some_and(|it| !it.co_players.is_empty()) {
        true => heading(say!("offer-title-named", name = context.party.label(seat)))
            .color(of_seat(seat)),
        false => heading(say!("offer-title")),
    };
    let pace = match context.live.is_some_and(|it| it.is_shared) {
        true => say!("offer-goes-on"),
        false => say!("offer-waits"),
    };
    let cards = (0..).zip(offer).filter_map(|(place, id)| {
        let card = Card::of(Origin::Boon(id.clone()), context)?.show(context);
        Some(
            card.skin(Skin::Button)
                .on(Command::Pick(place))
                .first(usize::from(place) == offer.len() / 2),
        )
    });
    context.side_by_side(title, cards.collect(), [note(pace).centre_lines()])
}

pub(super) fn held(context: &Context, page: Page) -> Element {
    let is_here = |live: &LiveRaid, raider: &Raider| {
        raider.seat == live.raid.viewer().seat || live.co_players.contains(&raider.seat)
    };
    let people = context
        .live
        .into_iter()
        .flat_map(|live| live.raid.raiders().filter(move |it| is_here(live, it)));
    let origins = people.flat_map(|raider| {
        let ability = raider.ability().cloned().map(Origin::Ability);
        let boons = raider.boons().iter().cloned().map(Origin::Boon);
        ability
            .into_iter()
            .chain(boons)
            .chain(raider.tally.curses.iter().cloned().map(Origin::Curse))
            .map(|it| (raider.seat, it))
    });
    let cards =
        Vec::from_iter(origins.filter_map(|(seat, it)| Some((seat, Card::of(it, context)?))));
    let (shown, pager) = page.paged(cards.len(), 3);
    let cards = cards[shown]
        .iter()
        .map(|(seat, card)| {
            let has_company = context.live.is_some_and(|it| !it.co_players.is_empty());
            let owner =
                has_company.then(|| text(TAG, context.party.label(*seat)).color(of_seat(*seat)));
            card.show(context).with(owner).skin(Skin::Well)
        })
        .collect();
    let back = button(say!("back"), Browse::Back).width(120.0).first(true);
    context.side_by_side(
        heading(say!("boons-held")),
        cards,
        [row(10.0, [back, spacer()]).with(pager)],
    )
}
