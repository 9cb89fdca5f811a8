//! The camp's Lore tab with the boons that lore unlocks, and the oaths dialog, which victory unlocks.

use super::grounds::next_milestone;
use crate::ui::command::{Browse, Campaign};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{DISABLED_OPACITY, GOLD, HEADING, MIST, SMALL, STRONG, TEAL};
use crate::{ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase, Origin};

const BOONS_PER_PAGE: usize = 5;
const OATHS_PER_PAGE: usize = 5;

pub(super) fn tab(context: &Context, page: Page) -> Element {
    let (assets, lore) = (context.assets, context.profile.lore(context.assets));
    let worth = &assets.config.lore;
    let deeds = [
        (say!("lore-raid"), worth.raid),
        (say!("lore-win"), worth.win),
        (say!("lore-floor"), worth.floor),
        (say!("lore-boss"), worth.boss),
        (say!("lore-backstab"), worth.backstab),
    ];
    let deeds = deeds
        .into_iter()
        .filter(|it| it.1 > 0)
        .map(|(deed, worth)| labelled_value(deed, Phrase::signed("+", worth)));
    let total = well(
        6.0,
        [
            text(HEADING, say!("lore-total", count = lore)).color(TEAL),
            note(say!("lore-note")),
        ],
    )
    .with(deeds)
    .with([
        spacer(),
        note(next_milestone(context)),
        row(
            8.0,
            [button(say!("bestiary-title"), Browse::Open(ScreenId::Bestiary)).grow()],
        )
        .with(
            (!assets.stories.is_empty())
                .then(|| button(say!("story-title"), Browse::Open(ScreenId::Story)).grow()),
        ),
        button(say!("lore-grounds"), Browse::Open(ScreenId::Grounds)),
    ]);
    context.two_panes(total, boons(context, page, lore))
}

fn boons(context: &Context, page: Page, lore: u32) -> Element {
    let boons = context
        .assets
        .boons
        .iter()
        .filter(|(_, it)| it.lore > 0 && context.assets.config.lore.can_be_earned());
    let mut earned = Vec::from_iter(boons.map(|(id, it)| (it.lore, id)));
    earned.sort_by_key(|it| it.0);
    let next = earned.iter().position(|it| it.0 > lore).unwrap_or(0);
    let (shown, pager) = page.paged_from(next, earned.len(), BOONS_PER_PAGE);
    let lines = earned[shown].iter().map(|&(needed, id)| {
        let (state, opacity) = match needed <= lore {
            true => (context.art.icon("icon_check", 24.0), 1.0),
            false => (
                context.amount("icon_lock", STRONG, needed, MIST),
                DISABLED_OPACITY,
            ),
        };
        let meter = stack([])
            .height(6.0)
            .skin(Skin::Meter(lore as f32 / needed as f32, TEAL));
        let words = column(4.0, [text(STRONG, context.assets.name(id))])
            .with((needed > lore).then_some(meter));
        row(
            10.0,
            [
                context
                    .effect_icon(&Origin::Boon(id.clone()), 46.0)
                    .opacity(opacity),
                words.grow(),
                state,
            ],
        )
    });
    let known = context.profile.known_boons(context.assets).count();
    well(
        10.0,
        [caption(say!(
            "lore-boons",
            count = known,
            all = context.assets.boons.len()
        ))],
    )
    .with(lines)
    .with([spacer()])
    .with(pager)
}

pub(super) fn oaths(context: &Context, page: Page) -> Element {
    let (assets, sworn) = (context.assets, context.profile.oaths());
    let (shown, pager) = page.paged(assets.oaths.len(), OATHS_PER_PAGE);
    let lines = assets
        .oaths
        .iter()
        .enumerate()
        .filter(|it| shown.contains(&it.0))
        .map(|(index, (id, oath))| {
            let is_sworn = sworn.contains(id);
            let words = column(
                0.0,
                [
                    text(STRONG, assets.name(id)).color(GOLD),
                    note(assets.description(id)),
                ],
            );
            let mark =
                stack(is_sworn.then(|| context.art.icon("icon_check", 24.0))).size(24.0, 24.0);
            row(
                10.0,
                [
                    context.art.icon(oath.sprite.as_str(), 40.0),
                    words.grow(),
                    text(SMALL, Phrase::signed("×", oath.reward)),
                    mark,
                ],
            )
            .padding(12.0, 6.0)
            .skin(toggle_skin(is_sworn))
            .on(Campaign::ToggleOath(index))
        });
    let reward = assets.oath_multiplier(sworn, |it| it.reward);
    let sum = note(say!("oaths-reward", times = reward)).centre_lines();
    dialog(
        heading(say!("oaths-title")),
        520.0,
        [
            column(6.0, lines).with(pager),
            sum,
            button(say!("back"), Browse::Back),
        ],
    )
}
