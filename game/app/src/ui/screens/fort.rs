//! The camp's tab for the fort: what stands in the chamber, and the wave that it must stop next.

use crate::ui::context::Context;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{building, BLOOD, BODY, BRASS, GOLD, HEADING, INK, STRONG, TAG};
use assets::{say, text::Phrase, BuildingKind};
use base::{grid::Vec2, FloorNumber};
use fyrox::core::color::Color;
use shadow_raiders::{SlotId, WavePlan};
use view::Clip;

const MOST_KINDS: usize = 8;
const PLAN: Vec2 = Vec2::new(410.0, 320.0);

pub(super) fn tab(context: &Context, floor: FloorNumber) -> Element {
    let advice = note(say!("fort-advice"));
    let fort = column(8.0, [caption(say!("fort-title")), plan(context), advice]);
    context.two_panes(fort, next_wave(context, floor))
}

/// The chamber from above.
fn plan(context: &Context) -> Element {
    let (rules, fort) = (&context.assets.config.defense, context.profile.fort());
    let slots = || (0..).map(SlotId).zip(&rules.slots);
    let bases = slots().filter(|(_, slot)| slot.kind == BuildingKind::Base);
    let base_level = bases.map(|(id, _)| fort.level(id)).max().unwrap_or(0);
    let place = |fx: f32, fy: f32| Vec2::splat(24.0) + Vec2::new(fx, fy) * (PLAN - 48.0);
    let marks = slots().map(|(id, slot)| {
        let level = fort.level(id);
        let picture = context
            .art
            .frame(building(slot.kind).1, Clip::Idle, level.saturating_sub(1));
        let mark = match level {
            0 if slot.unlock > base_level => {
                let needs = text(TAG.shadowed(), slot.unlock);
                let lock = row(0.0, [context.art.icon("icon_lock", 16.0), needs]);
                stack([fitted(picture, 54.0).opacity(0.3), lock.align(0.5, 1.0)])
            }
            0 => stack([
                fitted(picture, 54.0).opacity(0.5),
                context.art.icon("icon_build", 20.0),
            ]),
            _ => column(
                0.0,
                [
                    fitted(picture, 54.0),
                    pips(level, rules.costs(slot.kind).len()),
                ],
            ),
        };
        mark.pin(place(slot.fx, slot.fy))
    });
    let pad = context
        .art
        .icon("pad", 62.0)
        .pin(place(rules.pad_fx, rules.pad_fy));
    stack([ground(context), pad])
        .with(marks)
        .size(PLAN.x, PLAN.y)
        .skin(Skin::Chip(BRASS))
        .centre()
}

fn ground(context: &Context) -> Element {
    const TILES: [u32; 2] = [9, 7];
    const DUSK: Color = Color::opaque(0x8c, 0x84, 0xb4);
    let side = (PLAN.x - 5.0) / TILES[0] as f32;
    let tiles = (0..TILES[0] * TILES[1]).map(|index| {
        let place = Vec2::new((index % TILES[0]) as f32, (index / TILES[0]) as f32);
        Shape::Sprite {
            picture: context.art.frame("chamber_floor", Clip::Idle, index % 4),
            centre: (place + 0.5) * side + 2.5,
            height: side,
            heading: Vec2::X,
            color: DUSK,
        }
    });
    canvas(tiles.collect())
}

fn pips(level: u32, most: usize) -> Element {
    const PITCH: f32 = 9.0;
    let pips = (0..most as u32).map(|pip| {
        let (radius, color) = if pip < level { (4.2, GOLD) } else { (2.5, INK) };
        Shape::diamond(Vec2::new(PITCH * (pip as f32 + 0.5), 4.0), radius, color)
    });
    canvas(pips.collect())
        .size(PITCH * most as f32, 8.0)
        .centre()
}

fn next_wave(context: &Context, floor: FloorNumber) -> Element {
    let (assets, session) = (context.assets, context.profile.session());
    let Ok(rung) = assets.rung(floor) else {
        return stack([]);
    };
    let plan = WavePlan::new(assets, rung.waves, session);
    let line_up = plan.line_up();
    let kinds = line_up
        .iter()
        .take(MOST_KINDS)
        .filter_map(|&(id, heads, _)| {
            let def = assets.enemies.get(id)?;
            let tag = def
                .tags
                .iter()
                .find(|tag| assets.fittings.values().any(|it| it.answers.contains(tag)));
            let line = row(
                8.0,
                [
                    context.art.icon(def.sprite.as_str(), 26.0),
                    text(BODY, assets.name(id)),
                    spacer(),
                ],
            );
            Some(
                line.with(tag.and_then(|it| context.tag_label(it)))
                    .with([text(STRONG, Phrase::signed("× ", heads.round().max(1.0)))]),
            )
        });
    let growth = ((assets.config.defense.growth - 1.0) * 100.0).round();
    let strength = context.amount(
        "icon_skull",
        HEADING,
        say!("fort-strength", strength = plan.budget.round()),
        BLOOD,
    );
    well(
        8.0,
        [
            caption(say!("fort-next", wave = session)),
            strength,
            divider(),
        ],
    )
    .with([column(0.0, kinds)])
    .with(context.wave_warnings(&plan).map(note))
    .with([
        spacer(),
        labelled_value(
            say!("fort-duration"),
            say!("seconds", seconds = plan.duration),
        ),
    ])
    .with([note(say!(
        "fort-growth",
        change = Phrase::verbatim(format!("{growth:+}"))
    ))])
}
