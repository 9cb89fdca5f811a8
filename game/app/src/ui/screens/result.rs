//! The raid's result screen and the campaign's victory screen.

use super::{daily, piece, screen::Screen};
use crate::ui::command::{Leave, Start, Transfer, Viewing};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::stealth::sightings_map;
use crate::ui::theme::{self, fade, BLOOD, BODY, DISPLAY, GOLD, LEAD, MIST, SKY, SMALL, TAG, TEAL};
use crate::{ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase, StoryMoment};
use base::grid::Vec2;
use session::profile::Banked;
use shadow_raiders::{Exit, Haul, Outcome, RaidMode, RaidReport};
use view::Clip;

const MAX_GEAR_SHOWN: usize = 4;

pub(crate) struct ResultScreen {
    pub report: RaidReport,
    pub banked: Banked,
    pub is_replay: bool,
    /// Only the host can play such a raid again.
    pub is_guest: bool,
    /// For a daily raid that was cleared.
    pub daily_score: Option<u32>,
}

impl Screen for ResultScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Result
    }

    fn view(&self, context: &Context) -> Element {
        card(context, self)
    }
}

fn card(context: &Context, ending: &ResultScreen) -> Element {
    let report = &ending.report;
    let (icon, title, color, story) = match &report.outcome {
        Outcome::Extracted(Exit::Spikes) => (
            "icon_spikes",
            say!("result-extracted"),
            GOLD,
            say!("result-spikes"),
        ),
        Outcome::Extracted(Exit::Portal) => (
            "icon_pad",
            say!("result-extracted"),
            GOLD,
            say!("result-portal"),
        ),
        Outcome::Died { killer } => (
            "icon_skull",
            say!("result-fell"),
            BLOOD,
            say!(
                "result-slain-by",
                killer = context.raid_assets().killer_name(killer)
            ),
        ),
        Outcome::Abandoned => (
            "icon_skull",
            say!("result-abandoned"),
            BLOOD,
            say!("result-gave-up"),
        ),
    };
    let has_won = matches!(report.outcome, Outcome::Extracted(_));
    let fate = match report.mode {
        _ if ending.is_replay => say!("haul-carried"),
        RaidMode::Campaign if has_won => say!("haul-banked"),
        RaidMode::Campaign => say!("haul-lost"),
        _ => {
            (ending.daily_score).map_or(say!("haul-practice"), |it| say!("daily-score", score = it))
        }
    };
    let (floor, tally) = (report.floor, &report.tally);
    let place = Phrase::dotted([
        context.place_title(floor, report.mode),
        say!("pause-seed", seed = report.seed),
    ]);
    let figures = [
        (say!("figure-time"), clock(report.seconds.round() as u32)),
        (say!("figure-slain"), tally.kills.into()),
        (say!("figure-backstabs"), tally.backstabs.into()),
        (
            say!("figure-health-lost"),
            tally.damage_taken().round().into(),
        ),
    ];
    let buttons = match (has_won, ending.is_replay) {
        _ if ending.is_guest => vec![primary(say!("continue"), Leave::Continue)],
        (_, true) => vec![
            primary(say!("done"), Leave::Continue),
            button(say!("result-timeline"), Viewing::Return),
        ],
        (true, _) if matches!(report.mode, RaidMode::Campaign | RaidMode::Tutorial) => {
            vec![primary(say!("continue"), Leave::Continue)]
        }
        (true, _) => vec![
            primary(say!("continue"), Leave::Continue),
            button(say!("result-raid-again"), Start::Again),
        ],
        (false, _) => vec![
            primary(say!("result-raid-again"), Start::Again),
            button(say!("result-to-camp"), Leave::Continue),
        ],
    };
    let title = row(
        12.0,
        [
            context.art.icon(icon, 52.0),
            text(DISPLAY, title).color(color),
        ],
    );
    let story = text(LEAD, story).wrap().centre_lines();
    let link = (context.server.is_some()
        && matches!(report.mode, RaidMode::Campaign | RaidMode::Practice))
    .then(|| {
        button(
            say!("link-copy"),
            Transfer::CopyFloorLink(floor, report.seed),
        )
        .height(34.0)
    });
    let place = row(8.0, [note(place).centre_lines().grow()]).with(link);
    let first = [
        column(3.0, [story, place]).with(party(context)),
        haul_and_grade(context, report, fate),
    ];
    let second = [tiles(figures)]
        .into_iter()
        .chain((!report.goals.is_empty()).then(|| context.goal_results(&report.goals)))
        .chain((!tally.boons.is_empty()).then(|| context.boon_row(&tally.boons, 32.0, 10).centre()))
        .chain(news(context, ending, has_won))
        .chain(ending.daily_score.and_then(|_| daily::score_state(context)))
        .chain([row(
            10.0,
            buttons.into_iter().map(|it| it.height(50.0).grow()),
        )]);
    context.tall_dialog(title, 500.0, first, second)
}

/// Each party member's kill count. `None` for a solo raid.
fn party(context: &Context) -> Option<Element> {
    let raid = context
        .live
        .map(|it| it.raid)
        .filter(|it| !it.setup().allies.is_empty())?;
    let deeds = raid.raiders().map(|it| {
        text(
            TAG,
            Phrase::joined(
                Phrase::verbatim(": "),
                [context.party.label(it.seat), it.tally.kills.into()],
            ),
        )
        .color(theme::of_seat(it.seat))
    });
    Some(
        row(10.0, [text(TAG, say!("figure-slain")).color(MIST)])
            .with(deeds)
            .centre(),
    )
}

/// A map of the sightings stands beside them, if there were any.
fn haul_and_grade(context: &Context, report: &RaidReport, fate: Phrase) -> Element {
    const MAP_SIZE: Vec2 = Vec2::new(84.0, 128.0);
    let stealth = &report.stealth;
    let warren = context
        .live
        .map(|it| it.raid.warren())
        .filter(|it| !it.enemies.is_empty());
    let haul = haul(context, &report.haul, fate).with(warren.map(|_| context.grade_lines(stealth)));
    let map = warren
        .filter(|_| !stealth.seen_at.is_empty())
        .map(|it| sightings_map(it, &stealth.seen_at, MAP_SIZE));
    row(8.0, [haul.grow()]).with(map.map(|it| stack([it.centre()]).skin(Skin::Well).tall()))
}

fn haul(context: &Context, haul: &Haul, fate: Phrase) -> Element {
    let purse = [
        context.amount("coin", LEAD, say!("haul-gold", count = haul.gold), GOLD),
        context.amount(
            "blueprint",
            LEAD,
            say!("haul-blueprints", count = haul.blueprints),
            SKY,
        ),
    ];
    let gear = haul.gear.iter().take(MAX_GEAR_SHOWN).map(|item| {
        let (rarity, color) = theme::rarity(item.rarity);
        let rarity = text(TAG, rarity).color(color).centre();
        column(2.0, [piece::item_icon(context, item, 48.0), rarity]).width(70.0)
    });
    let more = haul.gear.len().saturating_sub(MAX_GEAR_SHOWN);
    let gear = row(2.0, gear).with((more > 0).then(|| text(LEAD, Phrase::signed("+", more))));
    well(6.0, [caption(fate).centre(), row(26.0, purse).centre()])
        .with((!haul.gear.is_empty()).then(|| gear.centre()))
}

fn tiles<const N: usize>(figures: [(Phrase, Phrase); N]) -> Element {
    let tile = |(name, value): (Phrase, Phrase)| {
        let lines = [
            text(LEAD, value).centre(),
            text(SMALL, name).color(MIST).centre(),
        ];
        column(0.0, lines).padding(4.0, 5.0).skin(Skin::Well).grow()
    };
    row(8.0, figures.map(tile))
}

fn news(context: &Context, ending: &ResultScreen, has_won: bool) -> Option<Element> {
    let banked = &ending.banked;
    let assets = context.assets;
    let worn = Vec::from_iter(banked.equipped.iter().map(|it| assets.name(&it.def)));
    let learned = Vec::from_iter(banked.boons.iter().map(|id| assets.name(id)));
    let is_loss = !has_won && !ending.is_replay && ending.report.mode == RaidMode::Campaign;
    let news = [
        banked
            .unlocked
            .map(|floor| say!("news-floor", floor = floor, name = assets.floor_name(floor))),
        banked
            .session_advanced
            .then(|| say!("news-wave", wave = context.profile.session())),
        (!worn.is_empty()).then(|| say!("news-worn", pieces = Phrase::list(worn))),
        is_loss.then(|| say!("news-safe")),
        (has_won && ending.report.mode == RaidMode::Tutorial).then(|| say!("news-tutorial")),
        (banked.lore > 0).then(|| say!("news-lore", count = banked.lore)),
        (!learned.is_empty()).then(|| say!("news-boons", boons = Phrase::list(learned))),
    ];
    let news: Vec<_> = news.into_iter().flatten().collect();
    (!news.is_empty()).then(|| {
        text(BODY, Phrase::sentences(news))
            .wrap()
            .centre_lines()
            .color(TEAL)
    })
}

pub(super) fn victory(context: &Context) -> Element {
    let total = context.profile.figures();
    let count = |name, count: u32| (name, count.into());
    let ending = context.assets.story_at(StoryMoment::Victory, None);
    let story = ending.map_or(say!("victory-story"), |it| context.assets.description(it));
    let oaths = (!context.assets.oaths.is_empty()).then(|| say!("victory-oaths"));
    let first = [
        victory_picture(context),
        text(BODY, Phrase::sentences([story].into_iter().chain(oaths)))
            .wrap()
            .centre_lines(),
    ];
    let second = [
        tiles([
            count(say!("figure-raids"), total.raids),
            count(say!("figure-wins"), total.wins),
            count(say!("figure-deaths"), total.deaths),
        ]),
        tiles([
            (say!("figure-time"), clock(total.seconds)),
            count(say!("figure-slain"), total.kills),
            count(say!("figure-backstabs"), total.backstabs),
        ]),
        tiles([
            count(say!("figure-gold"), total.gold),
            count(say!("figure-blueprints"), total.blueprints),
            count(say!("figure-gear"), total.gear),
        ]),
        primary(say!("victory-onward"), Leave::Continue),
    ];
    context.tall_dialog(
        text(DISPLAY, say!("victory")).color(GOLD),
        500.0,
        first,
        second,
    )
}

/// The raider between two open chests, in a golden light.
fn victory_picture(context: &Context) -> Element {
    const LEGENDARY: u32 = 3;
    let chest = || fitted(context.art.frame("chest", Clip::Open, LEGENDARY), 96.0).align(0.5, 1.0);
    let glow = context.art.icon("glow", 260.0).color(fade(GOLD, 0.45));
    let figures = row(6.0, [chest(), context.art.icon("raider", 120.0), chest()]);
    stack([glow.pin(Vec2::new(222.0, 60.0)), figures.centre()]).height(120.0)
}
