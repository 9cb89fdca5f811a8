//! One piece of gear: its icon, how it compares with what is worn, and what can be done with it.

use super::stats::table;
use crate::ui::command::{Inventory, Selection};
use crate::ui::context::Context;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{self, GOLD, LEAD, MIST, SKY, SMALL, STRONG, TAG};
use assets::{say, text::Phrase, Assets, GearSlot};
use base::grid::TILE;
use session::profile::Piece;
use shadow_raiders::GearItem;

pub(super) fn item_icon(context: &Context, item: &GearItem, side: f32) -> Element {
    let sprite = item.def(context.assets).map(|def| def.sprite.as_str());
    let icon = context
        .art
        .icon(sprite.unwrap_or("icon_search"), side * 0.86);
    let level = text(TAG.shadowed(), say!("piece-level", level = item.level));
    (stack([icon]).with((item.level > 1).then(|| level.align(0.9, 0.95))))
        .size(side, side)
        .skin(Skin::Socket(theme::rarity(item.rarity).1))
        .centre()
}

pub(super) fn slot_name(slot: GearSlot) -> Phrase {
    match slot {
        GearSlot::Weapon => say!("slot-weapon"),
        GearSlot::Armour => say!("slot-armour"),
        GearSlot::Boots => say!("slot-boots"),
        GearSlot::Charm => say!("slot-charm"),
    }
}

/// Such as "Rare weapon, level 2".
pub(super) fn kind(context: &Context, item: &GearItem) -> Element {
    let (rarity, color) = theme::rarity(item.rarity);
    let kind = match item.slot(context.assets) {
        Some(slot) => say!(
            "piece-kind",
            rarity = rarity,
            slot = slot_name(slot),
            level = item.level
        ),
        None => say!("piece-retired"),
    };
    text(SMALL, kind).color(color)
}

pub(super) fn details(context: &Context, selection: Selection) -> Element {
    let (assets, profile) = (context.assets, context.profile);
    let item = match selection {
        Selection::Owned(piece) => profile.piece(assets, piece),
        Selection::Offered(index) => profile.trader().get(index),
        Selection::Sold(index) => profile.sold().get(index).map(|sale| &sale.item),
    };
    let Some(item) = item else {
        let advice = note(say!("piece-choose")).centre_lines();
        return well(0.0, [spacer(), advice, spacer()]);
    };
    let (heading, other) = match selection {
        Selection::Owned(Piece::Worn(_)) if item.upgrade_cost(assets).is_some() => {
            let level = item.level + 1;
            (
                say!("piece-upgraded"),
                GearItem {
                    level,
                    ..item.clone()
                },
            )
        }
        _ => (say!("piece-with-this"), item.clone()),
    };
    let table = table(context, heading, &profile.loadout().with(&other, assets));
    let title = column(
        1.0,
        [
            text(LEAD, assets.name(&item.def)).wrap(),
            kind(context, item),
        ],
    );
    well(
        6.0,
        [row(12.0, [item_icon(context, item, 60.0), title.grow()])],
    )
    .with(powers(item, assets).map(|it| text(SMALL, it).color(GOLD).wrap()))
    .with(weapon(item, assets).map(note))
    .with([table, spacer()])
    .with([deals(context, item, selection)])
}

/// What its rules do. A weapon's own figures leave room only for the description.
fn powers(item: &GearItem, assets: &Assets) -> Option<Phrase> {
    let def = item
        .def(assets)
        .filter(|it| it.rule.len() + it.change.len() > 0)?;
    let figures = def
        .describe(assets)
        .into_iter()
        .filter(|_| def.weapon.is_none() || def.description.is_empty());
    let description = (!def.description.is_empty()).then(|| assets.description(&item.def));
    Some(Phrase::sentences(description.into_iter().chain(figures)))
}

fn weapon(item: &GearItem, assets: &Assets) -> Option<Phrase> {
    let weapon = item.def(assets)?.weapon.as_ref()?;
    let ability = weapon
        .ability
        .as_ref()
        .filter(|id| assets.abilities.contains_key(id));
    let always = [
        say!(
            "weapon-arrows",
            count = weapon.pellets,
            power = weapon.shot_mult,
            seconds = weapon.fire_cd
        ),
        say!(
            "weapon-magazine",
            count = weapon.mag,
            seconds = weapon.reload
        ),
        say!(
            "weapon-reach",
            distance = say!("tiles", count = weapon.range / TILE)
        ),
    ];
    let pierces = (weapon.pierce > 0).then(|| say!("weapon-pierces"));
    let ability = ability.map(|id| say!("weapon-ability", ability = assets.name(id)));
    Some(Phrase::sentences(
        always.into_iter().chain(pierces).chain(ability),
    ))
}

fn deals(context: &Context, item: &GearItem, selection: Selection) -> Element {
    let assets = context.assets;
    let priced = |label: Phrase, icon: &str, price: u32, deal: Inventory| {
        let color = if icon == "coin" { GOLD } else { SKY };
        let price = context.amount(
            icon,
            theme::TextStyle {
                size: 15.0,
                ..STRONG
            },
            price,
            color,
        );
        let face = row(6.0, [text(STRONG, label), price]);
        // Try the deal on a copy of the profile, so that the button is disabled exactly when the deal would fail.
        let refusal = deal.apply(&mut context.profile.clone(), assets).err();
        (button_with(Skin::Button, face, deal).padding(4.0, 0.0))
            .disable(refusal.map(|it| it.phrase()))
    };
    let upgrade = |piece| match item.upgrade_cost(assets) {
        Some(cost) => priced(
            say!("piece-upgrade"),
            "blueprint",
            cost,
            Inventory::Upgrade(piece),
        ),
        None => text(SMALL, say!("piece-highest")).color(MIST).centre(),
    };
    let buttons = match selection {
        Selection::Offered(index) => {
            vec![priced(
                say!("piece-buy"),
                "coin",
                item.price(assets),
                Inventory::Buy(index),
            )]
        }
        Selection::Sold(index) => {
            let price = context.profile.sold()[index].gold;
            vec![priced(
                say!("piece-buy-back"),
                "coin",
                price,
                Inventory::BuyBack(index),
            )]
        }
        Selection::Owned(piece @ Piece::Worn(GearSlot::Weapon)) => vec![upgrade(piece)],
        Selection::Owned(piece @ Piece::Worn(slot)) => {
            vec![
                upgrade(piece),
                button(say!("piece-take-off"), Inventory::Unequip(slot)),
            ]
        }
        Selection::Owned(piece @ Piece::Stashed(index)) => vec![
            button(say!("piece-equip"), Inventory::Equip(index)),
            upgrade(piece),
            priced(
                say!("piece-sell"),
                "coin",
                item.resale(assets),
                Inventory::Sell(index),
            ),
        ],
    };
    let buttons = buttons.into_iter().zip(0..);
    row(
        8.0,
        buttons.map(|(button, place)| button.grow().first(place == 0)),
    )
}
