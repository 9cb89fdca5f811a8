//! The debug menus: grant a boon, jump to a room, or spawn a creature.

use crate::ui::kit::*;
use crate::ui::parts::{button, dialog, divider, heading, Page};
use crate::{ui::command::Browse, ui::context::Context, ui::theme::SMALL};
use assets::{say, text::Phrase, Origin, RoomKind, SpriteId};
use shadow_raiders::Cheat;

const ROWS: usize = 8;
const ICON: f32 = 32.0;

pub(super) fn grant(context: &Context, page: Page) -> Element {
    let boons = (0..).zip(context.raid_assets().boons.keys());
    let choices = boons.map(|(index, id)| {
        (
            context.effect_icon(&Origin::Boon(id.clone()), ICON),
            context.raid_assets().name(id),
            Cheat::GrantBoon(index),
        )
    });
    list(context, page, say!("tools-boon"), choices.collect())
}

pub(super) fn skip(context: &Context, page: Page) -> Element {
    let config = &context.raid_assets().config;
    let rooms = context
        .live
        .into_iter()
        .map(|it| it.raid.warren())
        .flat_map(|warren| (0..).zip(&warren.rooms).map(move |it| (warren, it)));
    let choices = rooms.map(|(warren, (index, room))| {
        let sign = room.feature.map(|it| config.sign(it));
        let drawn = warren
            .templates
            .get(&(index as usize))
            .map(Phrase::verbatim);
        let kind = match room.kind {
            RoomKind::Plain => say!("map-room"),
            RoomKind::Loot => say!("map-cache"),
            RoomKind::Nest => say!("map-nest"),
        };
        let texts = room.feature.map(|it| context.raid_assets().sign_texts(it));
        let name = texts.map(|[name, _]| name).or(drawn).unwrap_or(kind);
        let icon = context
            .art
            .icon(sign.map_or("icon_map", |it| it.sprite.as_str()), ICON);
        (
            icon,
            Phrase::spaced([Phrase::verbatim(format!("{}.", index + 1)), name]),
            Cheat::SkipToRoom(index),
        )
    });
    list(context, page, say!("tools-skip"), choices.collect())
}

pub(super) fn spawn(context: &Context, page: Page) -> Element {
    let assets = context.raid_assets();
    let mut enemies = Vec::from_iter((0..).zip(&assets.enemies));
    enemies.sort_by_key(|(_, (_, it))| it.boss.is_none());
    let icon = |sheet: &SpriteId| context.art.icon(sheet.as_str(), ICON);
    let plain = enemies
        .iter()
        .map(|&(index, (id, it))| (icon(&it.sprite), assets.name(id), Cheat::Spawn(index)));
    let elites = enemies
        .iter()
        .filter(|(_, (_, it))| it.can_be_an_elite() && !assets.affixes.is_empty());
    let elites = elites.map(|&(index, (id, it))| {
        (
            icon(&it.sprite),
            say!("tools-elite", creature = assets.name(id)),
            Cheat::SpawnElite(index),
        )
    });
    list(
        context,
        page,
        say!("tools-spawn-title"),
        plain.chain(elites).collect(),
    )
}

fn list(
    context: &Context,
    page: Page,
    title: Phrase,
    choices: Vec<(Element, Phrase, Cheat)>,
) -> Element {
    let columns = if context.viewport.is_portrait { 2 } else { 3 };
    let (shown, pager) = page.paged(choices.len(), ROWS * columns);
    let choice = |(icon, name, cheat): &(Element, Phrase, Cheat)| {
        row(8.0, [icon.clone(), text(SMALL, name)])
            .padding(6.0, 0.0)
            .height(ICON + 8.0)
            .skin(Skin::Button)
            .on(*cheat)
    };
    let lists = choices[shown]
        .chunks(ROWS)
        .map(|it| column(4.0, it.iter().map(choice)).grow().tall());
    let foot = row(
        10.0,
        [button(say!("back"), Browse::Back).width(120.0), spacer()],
    )
    .with(pager);
    dialog(
        heading(title),
        56.0 + 220.0 * columns as f32,
        [row(6.0, lists), divider(), foot],
    )
}
