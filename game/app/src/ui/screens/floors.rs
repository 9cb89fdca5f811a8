//! The camp's first tab: pick a floor, check your readiness, and start a raid.

use super::readiness::card;
use crate::ui::command::{Board, Browse, Start};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::stealth::badges;
use crate::ui::theme::{HEADING, LEAD, MIST, SMALL, TAG};
use crate::{ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase, EnemyId, Rung};
use base::FloorNumber;
use shadow_raiders::{RaidSetup, StealthGrade};
use std::collections::BTreeSet;

const FLOORS_PER_ROW: usize = 5;
const ROWS_PER_PAGE: usize = 3;
const MAX_CREATURES: usize = 9;
const CREATURE_SIZE: f32 = 48.0;

pub(super) fn tab(context: &Context, page: Page, picked: FloorNumber) -> Element {
    let ladder: Vec<_> = context.assets.ladder().collect();
    let rows: Vec<_> = (ladder.chunk_by(|a, b| a.number.biome == b.number.biome))
        .flat_map(|biome| biome.chunks(FLOORS_PER_ROW))
        .collect();
    let next = context.profile.next_floor(context.assets);
    let start = (rows.iter()).position(|row| row.iter().any(|rung| rung.number == next));
    // The page buttons take the place of a row.
    let each = ROWS_PER_PAGE - usize::from(rows.len() > ROWS_PER_PAGE);
    let (shown, pager) = page.paged_from(start.unwrap_or(0), rows.len(), each);
    let biome = |rungs: &&[Rung]| {
        let floors = rungs
            .iter()
            .map(|rung| floor(context, rung, rung.number == picked));
        let gaps = (rungs.len()..FLOORS_PER_ROW).map(|_| spacer());
        column(
            6.0,
            [
                caption(context.assets.biome_name(rungs[0].number)),
                row(8.0, floors).with(gaps),
            ],
        )
    };
    let picker = column(5.0, rows[shown].iter().map(biome))
        .with(pager)
        .with(to_earn(context, picked))
        .with([spacer(), practice(context, picked)]);
    let details = match (context.profile.suspended(), context.assets.rung(picked)) {
        (Some(raid), _) => suspended(context, raid),
        (None, Ok(rung)) => details(context, &rung),
        (None, Err(error)) => well(0.0, [note(Phrase::verbatim(error))]),
    };
    context.two_panes(picker, details)
}

fn floor(context: &Context, rung: &Rung, is_picked: bool) -> Element {
    let is_open = context.profile.has_reached(context.assets, rung.number);
    let icon = match (context.profile.has_cleared(rung.number), is_open) {
        (true, _) => "icon_check",
        (false, true) => "icon_dagger",
        (false, false) => "icon_lock",
    };
    let record = context.profile.record_on(rung.number);
    let earned = badges(record.grade, record.is_merciful);
    let icons = Vec::from_iter(earned.map(|(sheet, _)| context.art.icon(sheet, 24.0)));
    let icons = if icons.is_empty() {
        context.art.icon(icon, 24.0)
    } else {
        row(2.0, icons).centre()
    };
    let met = rung
        .floor
        .goals
        .iter()
        .filter(|it| record.goals.contains(it))
        .count();
    let goals = (!rung.floor.goals.is_empty())
        .then(|| Phrase::verbatim(format!("{met}/{}", rung.floor.goals.len())));
    let figures = record
        .seconds
        .map(|it| Phrase::spaced([clock(it)].into_iter().chain(goals)));
    let face = column(0.0, [icons, text(LEAD, rung.number).centre()])
        .with(figures.map(|it| text(TAG, it).color(MIST).centre()));
    let locked = (!is_open).then(|| say!("floor-locked"));
    (button_with(toggle_skin(is_picked), face, Browse::PickFloor(rung.number)).padding(0.0, 0.0))
        .height(74.0)
        .grow()
        .disable(locked)
}

/// The grades and the goals that the campaign has not yet earned on a floor.
fn to_earn(context: &Context, floor: FloorNumber) -> Option<Element> {
    const MOST_GOALS: usize = 2;
    let (record, rung) = (
        context.profile.record_on(floor),
        context.assets.rung(floor).ok()?,
    );
    let ghost = Some(StealthGrade::Ghost).filter(|it| record.grade != Some(*it));
    let goals = Vec::from_iter(
        rung.floor
            .goals
            .iter()
            .filter(|it| !record.goals.contains(it)),
    );
    let goals = match goals.len() {
        0..=MOST_GOALS => Vec::from_iter(goals.into_iter().map(|it| context.assets.name(it))),
        count => vec![say!("floor-goals-left", count = count)],
    };
    let left = Vec::from_iter(
        badges(ghost, !record.is_merciful)
            .map(|it| it.1)
            .chain(goals),
    );
    Some(note(match left.is_empty() {
        true => say!("floor-all-earned", floor = floor),
        false => say!(
            "floor-to-earn",
            floor = floor,
            things = Phrase::dotted(left)
        ),
    }))
}

fn practice(context: &Context, picked: FloorNumber) -> Element {
    let buttons = [
        button(say!("daily-title"), Board::Open).grow(),
        button(say!("seed-title"), Browse::Open(ScreenId::Seed(picked))).grow(),
    ];
    let tutorial = context
        .assets
        .tutorial()
        .map(|_| button(say!("tutorial-play"), Start::Tutorial).height(28.0));
    column(
        4.0,
        [
            row(8.0, [caption(say!("practice-title")), spacer()]).with(tutorial),
            row(8.0, buttons),
        ],
    )
}

fn details(context: &Context, rung: &Rung) -> Element {
    let (assets, profile) = (context.assets, context.profile);

    let record = profile.record_on(rung.number);
    let first_met = |id: &EnemyId| {
        let has_it = |rung: &Rung| assets.roster(rung).iter().any(|it| it.enemy == *id);
        assets.ladder().find(has_it).map(|rung| rung.step)
    };
    let boss = rung
        .floor
        .boss
        .as_ref()
        .filter(|id| assets.enemies.contains_key(id));
    let ids: BTreeSet<_> = assets.roster(rung).into_iter().map(|it| it.enemy).collect();
    let mut met: Vec<_> = ids
        .iter()
        .filter_map(|id| Some((first_met(id)?, id)))
        .collect();
    met.sort_by_key(|(step, _)| std::cmp::Reverse(*step));
    met.splice(..0, boss.map(|it| (u32::MAX, it)));
    met.truncate(MAX_CREATURES);
    let side = (370.0 / met.len() as f32).min(CREATURE_SIZE);
    let creatures = met.iter().filter_map(|(_, id)| {
        Some(
            context
                .art
                .icon(assets.enemies.get(id)?.sprite.as_str(), side),
        )
    });
    let newcomers: Vec<_> = (met.iter().filter(|(step, _)| *step == rung.step))
        .map(|(_, id)| assets.name(*id))
        .collect();
    let news = match (boss, &newcomers[..]) {
        (Some(boss), _) => say!("floor-boss", boss = assets.name(boss)),
        (_, []) => say!("floor-nothing-new"),
        _ => say!("floor-newcomers", creatures = Phrase::list(newcomers)),
    };
    let victory = profile
        .is_victorious(assets)
        .then(|| button(say!("victory"), Browse::Open(ScreenId::Victory)).height(32.0));
    // Adding floors to the assets undoes a victory, but the player must still be able to remove oaths.
    let may_swear = profile.is_victorious(assets) || !profile.oaths().is_empty();
    let oaths = (may_swear && !assets.oaths.is_empty()).then(|| {
        button(
            say!(
                "floor-oaths",
                count = assets.oaths_of(profile.oaths()).count()
            ),
            Browse::Open(ScreenId::Oaths),
        )
        .height(50.0)
    });
    let go = primary(
        say!("floor-raid", floor = rung.number),
        Start::Campaign(rung.number),
    );
    well(
        8.0,
        [
            caption(Phrase::dotted(
                [assets.biome_name(rung.number), rung.number.into()]
                    .into_iter()
                    .chain(badges(record.grade, record.is_merciful).map(|it| it.1)),
            )),
            row(
                8.0,
                [text(HEADING, assets.floor_name(rung.number)).wrap().grow()],
            )
            .with(victory),
            card(context, rung),
            stack([row(0.0, creatures).centre()]).height(CREATURE_SIZE),
            note(news).centre_lines(),
            context.goals_ahead(rung),
            spacer(),
            row(
                8.0,
                [
                    text(SMALL, say!("floor-wave", wave = profile.session()))
                        .color(MIST)
                        .grow(),
                    button(
                        say!(
                            "floor-difficulty",
                            difficulty = assets.difficulty_name(profile.difficulty())
                        ),
                        Browse::Open(ScreenId::Difficulty),
                    )
                    .height(32.0),
                ],
            ),
            row(8.0, oaths).with([go
                .disable(
                    context.lockout.cloned().or(context
                        .party
                        .is_visiting()
                        .then_some(say!("guest-cannot-choose"))),
                )
                .grow()]),
        ],
    )
}

fn suspended(context: &Context, raid: &RaidSetup) -> Element {
    let floor = raid.warren.floor;
    let name = context.assets.floor_name(floor);
    let haul = raid.saved_host().unwrap_or_default().haul;
    well(
        10.0,
        [
            caption(say!("suspended-title", floor = floor)),
            text(HEADING, name).wrap(),
            note(say!("suspended-note")),
            labelled_value(say!("suspended-time"), clock(raid.saved_ticks() / 60)),
            labelled_value(say!("suspended-gold"), haul.gold),
            labelled_value(say!("suspended-blueprints"), haul.blueprints),
            spacer(),
            primary(say!("continue-floor", floor = floor), Start::Continue),
            button(say!("abandon-raid"), Browse::Open(ScreenId::ConfirmAbandon)),
        ],
    )
}
