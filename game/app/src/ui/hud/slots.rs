//! Building: the cost over each slot, the buy popup, and the pad's warning of unspent timber.

use super::Hud;
use crate::ui::feed::{can_buy_something, offers};
use crate::ui::kit::*;
use crate::ui::theme::*;
use crate::{
    ui::command::Command,
    ui::parts::{button_with, keycap},
    ui::theme::building,
};
use assets::{at_level, say, text::Phrase, BuildingKind, Defense, Origin};
use base::grid::Vec2;
use session::input::Action;
use shadow_raiders::{Building, Deal, Offer, Phase, Refusal};
use view::Clip;

/// World pixels from a slot's middle down to its label.
const LABEL_DROP: f32 = 34.0;

/// The popup lies below this share of the screen's height.
const POPUP_FROM: f32 = 0.6;

pub(crate) fn labels(hud: &Hud) -> Element {
    let raid = hud.live.raid;
    if !raid.viewer().body.is_alive() {
        return stack([]);
    }
    let (unlocked, pulse_left) = &hud.live.feed.unlocked;
    let has_popup = raid.slot_in_reach().is_some();
    let labels = offers(&raid).filter_map(|(building, offer)| {
        // Label an upgrade only if it is affordable, or the fort would be covered in labels.
        let is_short = matches!(offer.deal, Err(Refusal::Timber(_)));
        if offer.deal.is_err() && (!is_short || building.is_standing()) {
            return None;
        }
        let at = hud.project(building.body.at + Vec2::Y * LABEL_DROP);
        if has_popup && at.y > hud.viewport.size.y * POPUP_FROM {
            return None;
        }
        let is_new = *pulse_left > 0.0 && unlocked.contains(&offer.slot);
        let (color, rim) = match is_short {
            _ if is_new => (TIMBER, fade(TEAL, 0.3 + 0.7 * hud.pulse(3.0))),
            true => (MIST, SLATE),
            false => (TIMBER, GOLD),
        };
        let mark = hud
            .art
            .icon(if is_short { "icon_lock" } else { "icon_build" }, 16.0);
        let label = row(3.0, [mark, hud.amount("timber", TAG, offer.cost, color)]);
        Some(label.padding(6.0, 2.0).skin(Skin::Chip(rim)).pin(at))
    });
    stack(labels)
}

/// The popup for the slot in reach. Otherwise, on the pad, a warning if timber could still buy something.
pub(crate) fn popup(hud: &Hud) -> Element {
    let raid = hud.live.raid;
    let in_reach = raid
        .slot_in_reach()
        .filter(|_| raid.viewer().body.is_alive());
    let offer = in_reach.and_then(|building| Some((building, raid.offer(building.slot)?)));
    match offer {
        Some((building, offer)) if offer.deal != Err(Refusal::ExtractionCalled) => {
            card(hud, building, offer)
        }
        _ => timber_warning(hud),
    }
}

fn timber_warning(hud: &Hud) -> Element {
    let raid = hud.live.raid;
    let timber = raid.viewer().timber;
    let is_filling = matches!(raid.phase(), Phase::Idle { fill } if fill > 0.0);
    if !is_filling || !can_buy_something(&raid) {
        return stack([]);
    }
    let words = [
        text(STRONG, say!("build-unspent", count = timber)).color(GOLD),
        text(SMALL, say!("build-unspent-detail")),
    ];
    let icons = [
        hud.art.icon("icon_alert", 34.0),
        hud.art.icon("timber", 34.0),
    ];
    (row(8.0, icons)
        .with([column(1.0, words)])
        .padding(14.0, 8.0))
    .skin(Skin::Chip(GOLD))
    .centre()
}

fn card(hud: &Hud, slot: &Building, offer: Offer) -> Element {
    let (name, sheet) = building(offer.kind);
    let rules = &hud.live.raid.assets().config.defense;
    let picture = fitted(
        hud.art
            .frame(sheet, Clip::Idle, offer.level.saturating_sub(1)),
        58.0,
    );
    let chips = stats(rules, offer).into_iter().map(|(name, value)| {
        (row(4.0, [text(TAG, name).color(MIST), text(TAG, value)]).padding(7.0, 3.0))
            .skin(Skin::Well)
    });
    let most = rules.costs(offer.kind).len();
    let level = match slot.is_standing() && offer.level > slot.level {
        true => say!("build-next-level", level = offer.level, most = most),
        false => say!("build-level", level = offer.level, most = most),
    };
    let title = row(
        8.0,
        [text(LEAD, name).color(GOLD), text(SMALL, level).color(MIST)],
    )
    .with(
        slot.fitting()
            .map(|it| hud.effect_icon(&Origin::Fitting(it.clone()), 26.0)),
    );
    let facts = column(5.0, [title, row(4.0, chips)]);
    let price = |planks: u32, color| hud.amount("timber", STRONG, planks, color);
    let (skin, face) = match offer.deal {
        Ok(deal) => {
            let (verb, planks) = match deal {
                Deal::Restore => (say!("build-restore"), offer.cost),
                Deal::PartPay(planks) => (say!("build-pay", cost = offer.cost), planks),
                Deal::Build if slot.level > 0 => (say!("build-upgrade"), offer.cost),
                Deal::Build => (say!("build-build"), offer.cost),
            };
            let face = row(8.0, [text(STRONG, verb).color(INK), price(planks, INK)]);
            (Skin::Primary, face.with(hud.cap(Action::Build).map(keycap)))
        }
        Err(why) => {
            let face = row(
                8.0,
                [
                    hud.art.icon("icon_lock", 22.0),
                    text(STRONG, why.phrase()).color(MIST),
                ],
            );
            (Skin::Well, face)
        }
    };
    let buy = stack([face.centre()])
        .padding(14.0, 0.0)
        .height(44.0)
        .skin(skin);
    let buy = buy.on(Command::Act(Action::Build));
    let can_be_fitted = hud
        .live
        .raid
        .fittings_for(slot)
        .any(|it| it.2 != Some(Refusal::ExtractionCalled));
    let fit = can_be_fitted.then(|| {
        let face =
            row(8.0, [text(STRONG, say!("fit-open"))]).with(hud.cap(Action::Spikes).map(keycap));
        button_with(Skin::Button, face, Command::Act(Action::Spikes)).height(36.0)
    });
    let buy = column(4.0, [buy]).with(fit).centre();
    let card = if hud.viewport.is_portrait {
        row(12.0, [picture, column(7.0, [facts, buy])])
    } else {
        row(14.0, [picture, facts, buy])
    };
    card.padding(12.0, 5.0).skin(Skin::Chip(BRASS)).centre()
}

/// The building's stats at the offered level.
fn stats(rules: &Defense, offer: Offer) -> Vec<(Phrase, Phrase)> {
    let at = |by_level: &[f32]| Phrase::from(at_level(by_level, offer.level));
    let mut stats = vec![(
        say!("build-health"),
        rules.health(offer.kind, offer.level).into(),
    )];
    match offer.kind {
        BuildingKind::Base => {
            let opened: Vec<_> = (rules.slots.iter())
                .filter(|it| it.unlock == offer.level)
                .collect();
            let unlocks = opened.first().map(|it| {
                say!(
                    "build-unlocks-value",
                    count = opened.len(),
                    building = building(it.kind).0
                )
            });
            stats.extend(unlocks.map(|unlocks| (say!("build-unlocks"), unlocks)));
        }
        BuildingKind::Tower => stats.extend([
            (
                say!("build-shot"),
                say!(
                    "build-shot-value",
                    damage = at(&rules.tower.dmg),
                    seconds = at(&rules.tower.rate)
                ),
            ),
            (say!("build-range"), at(&rules.tower.range)),
        ]),
        BuildingKind::Gate => stats.push((
            say!("build-armour"),
            Phrase::signed("×", at(&rules.gate.armor)),
        )),
        BuildingKind::Barracks => {
            let it = &rules.barracks;
            let troop = say!(
                "build-troop-value",
                count = at_level(&it.cap, offer.level),
                health = at(&it.unit_hp),
                damage = at(&it.unit_dmg)
            );
            stats.extend([
                (say!("build-troop"), troop),
                (
                    say!("build-every"),
                    say!("seconds", seconds = at(&it.interval)),
                ),
            ]);
        }
    }
    stats
}
