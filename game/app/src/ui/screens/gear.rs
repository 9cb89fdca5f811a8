//! The camp's gear tabs: the worn and stashed items, and the trader's stock.

use super::piece::{self, item_icon};
use crate::ui::command::{Browse, Inventory, Selection};
use crate::ui::context::Context;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{self, GOLD, MIST, SMALL, STRONG, TAG};
use assets::{say, GearSlot};
use session::profile::Piece;
use shadow_raiders::GearItem;

const STASH_COLUMNS: usize = 5;
const STASH_ROWS: usize = 2;
const OFFERS_PER_PAGE: usize = 3;

pub(super) fn tab(context: &Context, page: Page, selected: Selection) -> Element {
    let (assets, profile) = (context.assets, context.profile);
    let worn = GearSlot::ALL.iter().map(|&slot| {
        let content = match profile.loadout().worn(slot, assets) {
            Some(item) => tile(context, selected, item, Piece::Worn(slot)),
            None => empty_slot().with([context.art.icon(placeholder(slot), 48.0).opacity(0.14)]),
        };
        let name = text(TAG, piece::slot_name(slot).capitals()).color(MIST);
        column(4.0, [content, name.centre()]).grow()
    });
    let stash = profile.stash();
    let (shown, pager) = page.paged(stash.len(), STASH_COLUMNS * STASH_ROWS);
    let place = |index: usize| match stash.get(index) {
        Some(item) => tile(context, selected, item, Piece::Stashed(index)).grow(),
        None => empty_slot().grow(),
    };
    let shelves = (0..STASH_ROWS).map(|shelf| {
        let first = shown.start + shelf * STASH_COLUMNS;
        row(8.0, (first..first + STASH_COLUMNS).map(place))
    });
    let owned = column(8.0, [caption(say!("camp-worn")), row(8.0, worn)])
        .with([caption(say!("camp-stash", count = stash.len()))])
        .with(shelves)
        .with(pager)
        .with(stash.is_empty().then(|| note(say!("camp-stash-empty"))));
    let undo = profile.sold().first().map(|sale| {
        let label = text(
            SMALL,
            say!("piece-buy-back-named", piece = assets.name(&sale.item.def)),
        );
        let face = row(8.0, [label, context.amount("coin", SMALL, sale.gold, GOLD)]);
        button_with(Skin::Button, face, Inventory::BuyBack(0)).height(34.0)
    });
    context.two_panes(owned.with(undo), piece::details(context, selected))
}

/// The sheet whose faint picture marks an empty slot.
fn placeholder(slot: GearSlot) -> &'static str {
    match slot {
        GearSlot::Weapon => "short_bow",
        GearSlot::Armour => "armour",
        GearSlot::Boots => "boots",
        GearSlot::Charm => "charm",
    }
}

fn empty_slot() -> Element {
    stack([]).height(84.0).skin(Skin::Well)
}

fn tile(context: &Context, selected: Selection, item: &GearItem, piece: Piece) -> Element {
    let selection = Selection::Owned(piece);
    let (rarity, color) = theme::rarity(item.rarity);
    let rarity = text(TAG, rarity).color(color).centre();
    let face = column(2.0, [item_icon(context, item, 52.0), rarity]);
    let skin = toggle_skin(selected == selection);
    (button_with(skin, face, Browse::Inspect(selection)).padding(0.0, 0.0)).height(84.0)
}

pub(super) fn trader(context: &Context, page: Page, selected: Selection) -> Element {
    let (assets, profile) = (context.assets, context.profile);
    let line = |icon: Element, name: Element, detail: Element, price: u32| {
        let price = context.amount("coin", STRONG, price, GOLD);
        (row(12.0, [icon, column(1.0, [name, detail]).grow(), price]).padding(12.0, 0.0))
            .height(70.0)
    };
    let stock = profile
        .trader()
        .iter()
        .enumerate()
        .map(|(index, item)| (item, Selection::Offered(index), item.price(assets)));
    let sold = profile
        .sold()
        .iter()
        .enumerate()
        .map(|(index, sale)| (&sale.item, Selection::Sold(index), sale.gold));
    let wares: Vec<_> = stock.chain(sold).collect();
    let (shown, pager) = page.paged(wares.len(), OFFERS_PER_PAGE);
    let offers = wares[shown].iter().map(|&(item, selection, price)| {
        let name = text(STRONG, assets.name(&item.def));
        let kind = match selection {
            Selection::Sold(_) => text(SMALL, say!("trader-sold")).color(GOLD),
            _ => piece::kind(context, item),
        };
        line(item_icon(context, item, 52.0), name, kind, price)
            .skin(toggle_skin(selected == selection))
            .on(Browse::Inspect(selection))
    });
    let (carried, rules) = (profile.salves(assets), &assets.config.player);
    let heals = (rules.potion_heal * 100.0).round();
    let detail = say!(
        "trader-salve-detail",
        share = heals,
        count = carried,
        most = rules.potions_max
    );
    let salve = line(
        context.art.icon("salve", 52.0),
        text(STRONG, say!("trader-salve")),
        text(SMALL, detail).color(MIST),
        assets.config.campaign.salve_price,
    );
    let table = column(8.0, [caption(say!("trader-table"))])
        .with(offers)
        .with(pager)
        .with([salve.skin(Skin::Button).on(Inventory::BuySalve), spacer()])
        .with([note(say!("trader-note"))]);
    context.two_panes(table, piece::details(context, selected))
}
