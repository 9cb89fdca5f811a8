//! The status panels: resource counters, the extraction phase and the boss's health bar.

use super::{party::is_the_pad_waiting, Hud, CORNER_WIDTH};
use crate::ui::theme::{BLOOD, GOLD, HEADING, LEAD, MIST, PARCHMENT, SKY, SMALL, TAG, TEAL};
use crate::ui::{command::Leave, parts::button, theme::TIMBER};
use crate::ui::{feed::is_in_chamber, kit::*};
use assets::{say, text::Phrase, Origin};
use shadow_raiders::{Phase, RaidMode, TICKS_PER_SECOND};

pub(crate) fn chips(hud: &Hud) -> Element {
    let (raid, raider) = (hud.live.raid, hud.live.raid.viewer());
    let salves = Phrase::verbatim(format!(
        "{}/{}",
        raider.salves,
        raid.assets().config.player.potions_max
    ));
    let has_met_timber = raider.timber > 0 || raider.tally.timber_found > 0;
    let chips = [
        hud.chip("icon_power", raider.stats.score.round(), PARCHMENT),
        hud.chip("coin", raider.haul.gold, GOLD),
        hud.chip("salve", salves, PARCHMENT),
    ];
    let blueprints = raider.haul.blueprints;
    let finds = [
        has_met_timber.then(|| hud.chip("timber", raider.timber, TIMBER)),
        (blueprints > 0).then(|| hud.chip("blueprint", blueprints, SKY)),
    ];
    let [chips, finds] = [row(6.0, chips), row(6.0, finds.into_iter().flatten())];
    let chips = if hud.viewport.is_portrait {
        column(6.0, [chips, finds])
    } else {
        row(6.0, [chips, finds])
    };
    let mode = match raid.setup().mode {
        _ if hud.live.replay.is_some() => Some(say!("mode-replay")),
        _ if !hud.live.is_played => Some(say!("mode-autoplay")),
        RaidMode::Campaign | RaidMode::Tutorial => None,
        RaidMode::Sandbox => Some(say!("mode-sandbox")),
        _ => Some(say!("mode-practice")),
    };
    let floor = raid.warren().floor;
    let place = Phrase::dotted(
        [hud.place_title(floor, raid.setup().mode)]
            .into_iter()
            .chain(mode),
    )
    .capitals();

    column(
        5.0,
        [
            chips,
            stack([text(TAG.shadowed(), place)])
                .padding(4.0, 0.0)
                .width(CORNER_WIDTH)
                .align(0.0, 0.0),
            hud.boon_row(raider.boons(), 34.0, 7).with(
                raider
                    .tally
                    .curses
                    .iter()
                    .map(|it| hud.effect_icon(&Origin::Curse(it.clone()), 34.0)),
            ),
        ],
    )
    .with(skip_button(hud))
    .with(goals(hud))
    .with(super::stealth::alarm(hud).filter(|_| !is_covered(hud)))
}

fn skip_button(hud: &Hud) -> Option<Element> {
    let is_shown =
        hud.live.raid.setup().mode == RaidMode::Tutorial && hud.live.is_played && !is_covered(hud);
    is_shown.then(|| {
        button(say!("tutorial-skip"), Leave::Raid)
            .height(34.0)
            .align(0.0, 0.0)
    })
}

/// In a narrow window the goals and the alarm give way to a banner or a boss's bar.
fn is_covered(hud: &Hud) -> bool {
    hud.is_narrow()
        && (hud.live.feed.banner.is_some()
            || hud.live.feed.story.is_some()
            || hud.live.raid.boss().is_some())
}

/// The goals go once the hold-out has settled them.
fn goals(hud: &Hud) -> Option<Element> {
    let (raid, feed) = (hud.live.raid, hud.live.feed);
    let is_shown = matches!(raid.phase(), Phase::Idle { .. })
        && raid.goals().next().is_some()
        && !is_covered(hud);
    is_shown.then(|| {
        stack([hud.goal_line(&raid, feed.clock)])
            .width(CORNER_WIDTH)
            .align(0.0, 0.0)
    })
}

pub(crate) fn phase_line(hud: &Hud) -> Element {
    let raid = hud.live.raid;
    let standing = raid.wave_mobs().filter(|mob| mob.body.is_alive()).count();
    let wave = say!("phase-wave", wave = raid.setup().session, count = standing);
    let choice = say!("phase-choice", count = standing);
    let bounty = [("coin", GOLD), ("blueprint", SKY)]
        .into_iter()
        .zip(raid.bounty())
        .filter(|it| it.1 > 0 && raid.phase() == Phase::Finale);
    let bounty =
        Vec::from_iter(bounty.map(|((icon, color), amount)| {
            hud.amount(icon, TAG, Phrase::signed("+", amount), color)
        }));
    let (icon, line, color, share, detail) = match raid.phase() {
        Phase::Idle { .. } | Phase::Open { .. } if is_the_pad_waiting(hud) => {
            ("icon_pad", say!("phase-everyone"), TEAL, None, None)
        }
        Phase::Idle { fill } if fill > 0.0 => {
            ("icon_pad", say!("phase-calling"), TEAL, Some(fill), None)
        }
        Phase::Idle { .. } if is_in_chamber(&raid) && raid.slot_in_reach().is_none() => {
            return hud.line_up_strip(&raid.coming_wave())
        }
        Phase::Idle { .. } => return stack([]),
        Phase::HoldOut { ticks, duration } => {
            let left = (duration - ticks as f32 / TICKS_PER_SECOND as f32).max(0.0);
            let line = say!("phase-hold-out", seconds = left.ceil());
            ("icon_skull", line, GOLD, Some(left / duration), Some(wave))
        }
        Phase::Finale => (
            "icon_spikes",
            say!("phase-finale"),
            BLOOD,
            None,
            Some(choice),
        ),
        Phase::Spikes { .. } => ("icon_spikes", say!("phase-spikes"), TEAL, None, None),
        Phase::Open { boarding } if boarding > 0.0 => (
            "icon_pad",
            say!("phase-boarding"),
            TEAL,
            Some(boarding),
            None,
        ),
        Phase::Open { .. } => ("icon_pad", say!("phase-open"), TEAL, None, None),
    };

    let style = if hud.viewport.is_portrait {
        LEAD
    } else {
        HEADING
    };
    let meter = share.map(|share| stack([]).size(230.0, 8.0).skin(Skin::Meter(share, color)));
    (column(4.0, [hud.amount(icon, style, line, color).centre()]).with(meter.map(Element::centre)))
        .with(detail.map(|detail| text(SMALL, detail).color(MIST).centre()))
        .with((!bounty.is_empty()).then(|| row(10.0, bounty).centre()))
        .padding(16.0, 7.0)
        .skin(Skin::Chip(color))
        .centre()
}

/// The name and health of the boss being fought. The bar has a segment for each phase.
pub(crate) fn boss(hud: &Hud) -> Element {
    const WIDTH: f32 = 420.0;
    let Some((boss, rules)) = hud
        .live
        .raid
        .boss()
        .and_then(|it| Some((it, it.def.boss.as_ref()?)))
    else {
        return stack([]);
    };
    let floors = rules.phase.iter().skip(1).map(|it| it.from).chain([0.0]);
    let lengths = Vec::from_iter(rules.phase.iter().map(|it| it.from).zip(floors).map(
        |(top, bottom)| {
            let share = ((boss.body.health() - bottom) / (top - bottom)).clamp(0.0, 1.0);
            stack([])
                .size(WIDTH * (top - bottom), 12.0)
                .skin(Skin::Meter(share, BLOOD))
        },
    ));
    column(
        3.0,
        [
            text(LEAD.shadowed(), hud.raid_assets().name(&boss.kind))
                .color(GOLD)
                .centre(),
            row(4.0, lengths.into_iter().rev()).centre(),
        ],
    )
    .padding(14.0, 6.0)
    .skin(Skin::Chip(BLOOD))
    .centre()
}
