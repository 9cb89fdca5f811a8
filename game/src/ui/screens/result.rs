//! How a raid ended and what it brought, and the end of the campaign.

use super::piece;
use crate::grid::Vec2;
use crate::profile::{Exit, Haul, Outcome, RaidMode};
use crate::ui::art::fitted;
use crate::ui::elements::{column, row, stack, text, Element, Skin};
use crate::ui::parts::*;
use crate::ui::theme::{self, fade, BLOOD, BODY, DISPLAY, GOLD, LEAD, MIST, SKY, SMALL, TAG, TEAL};
use crate::ui::{Context, Ending, Leave, Start};
use crate::view::Clip;

const MOST_GEAR_SHOWN: usize = 5;

pub(super) fn card(context: &Context) -> Element {
    let Some(ending) = &context.menus.ending else {
        return stack([]);
    };
    let report = &ending.report;
    let (icon, title, color, story) = match &report.outcome {
        Outcome::Extracted(Exit::Spikes) => (
            "icon_spikes",
            "Extracted",
            GOLD,
            "The spikes cleared your way.".into(),
        ),
        Outcome::Extracted(Exit::Portal) => (
            "icon_pad",
            "Extracted",
            GOLD,
            "You left by the portal.".into(),
        ),
        Outcome::Died { killer } => ("icon_skull", "You fell", BLOOD, slain_by(killer) + "."),
        Outcome::Abandoned => (
            "icon_skull",
            "Abandoned",
            BLOOD,
            "You gave up the raid.".into(),
        ),
    };
    let has_won = matches!(report.outcome, Outcome::Extracted(_));
    let fate = match report.mode {
        _ if ending.is_replay => "Carried",
        RaidMode::Campaign if has_won => "Banked",
        RaidMode::Campaign => "Lost",
        _ => "Practice banks nothing",
    };
    let (floor, tally) = (report.floor, &report.tally);
    let place = format!(
        "{floor} {} · seed {}",
        context.floor_name(floor),
        report.seed
    );
    let figures = [
        ("Time", clock(report.seconds.round() as u32)),
        ("Slain", tally.kills.to_string()),
        ("Backstabs", tally.backstabs.to_string()),
        ("Health lost", tally.damage_taken().round().to_string()),
    ];
    let buttons = match (has_won, ending.is_replay) {
        _ if context.party.is_visiting() => vec![primary("Continue", Leave::Onward)],
        (_, true) => vec![
            primary("Done", Leave::Onward),
            button("Watch again", Start::Again),
        ],
        (true, _) if report.mode == RaidMode::Campaign => vec![primary("Continue", Leave::Onward)],
        (true, _) => vec![
            primary("Continue", Leave::Onward),
            button("Raid Again", Start::Again),
        ],
        (false, _) => vec![
            primary("Raid Again", Start::Again),
            button("To camp", Leave::Onward),
        ],
    };
    let title = row(
        12.0,
        [
            context.art.icon(icon, 52.0),
            text(DISPLAY, title).color(color),
        ],
    );
    let story = [
        text(LEAD, story).wrap().centre_lines(),
        note(place).centre_lines(),
    ];
    let body = [
        column(3.0, story).with(party(context)),
        haul(context, &report.haul, fate),
        tiles(figures),
    ]
    .into_iter()
    .chain((!tally.boons.is_empty()).then(|| context.boon_row(&tally.boons, 32.0, 10).centre()))
    .chain(news(context, ending, has_won))
    .chain([row(
        10.0,
        buttons.into_iter().map(|it| it.height(50.0).grow()),
    )]);
    dialog(title, 500.0, body)
}

/// What each of a party did.
fn party(context: &Context) -> Option<Element> {
    let raid = context
        .live
        .map(|it| it.raid)
        .filter(|it| !it.setup().allies.is_empty())?;
    let deeds = raid.raiders().map(|it| {
        text(
            TAG,
            format!("{}: {}", context.party.label(it.seat), it.tally.kills),
        )
        .color(theme::of_seat(it.seat))
    });
    Some(
        row(10.0, [text(TAG, "Slain").color(MIST)])
            .with(deeds)
            .centre(),
    )
}

fn haul(context: &Context, haul: &Haul, fate: &str) -> Element {
    let purse = [
        context.amount("coin", LEAD, format!("{} gold", haul.gold), GOLD),
        context.amount("blueprint", LEAD, plural(haul.blueprints, "blueprint"), SKY),
    ];
    let gear = haul.gear.iter().take(MOST_GEAR_SHOWN).map(|item| {
        let (rarity, color) = theme::rarity(item.rarity);
        let rarity = text(TAG, rarity).color(color).centre();
        column(2.0, [piece::socket(context, item, 48.0), rarity]).width(70.0)
    });
    let more = haul.gear.len().saturating_sub(MOST_GEAR_SHOWN);
    let gear = row(2.0, gear).with((more > 0).then(|| text(LEAD, format!("+{more}"))));
    well(6.0, [caption(fate).centre(), row(26.0, purse).centre()])
        .with((!haul.gear.is_empty()).then(|| gear.centre()))
}

fn plural(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn tiles<const N: usize>(figures: [(&str, String); N]) -> Element {
    let tile = |(name, value): (&str, String)| {
        let lines = [
            text(LEAD, value).centre(),
            text(SMALL, name).color(MIST).centre(),
        ];
        column(0.0, lines).padding(4.0, 5.0).skin(Skin::Well).grow()
    };
    row(8.0, figures.map(tile))
}

fn news(context: &Context, ending: &Ending, has_won: bool) -> Option<Element> {
    let banked = &ending.banked;
    let worn: Vec<_> = banked
        .equipped
        .iter()
        .map(|it| piece::name(context, it))
        .collect();
    let learned = Vec::from_iter(
        banked
            .boons
            .iter()
            .filter_map(|id| Some(context.assets.boons.get(id)?.name.as_str())),
    );
    let is_loss = !has_won && !ending.is_replay && ending.report.mode == RaidMode::Campaign;
    let news = [
        banked
            .unlocked
            .map(|floor| format!("{floor} {} is open.", context.floor_name(floor))),
        banked
            .session_advanced
            .then(|| format!("Wave {} comes next.", context.profile.session())),
        (!worn.is_empty()).then(|| format!("Now worn: {}.", worn.join(", "))),
        is_loss.then(|| "Your gear, stash and fort are safe.".to_owned()),
        (banked.lore > 0).then(|| format!("+{} lore.", banked.lore)),
        (!learned.is_empty()).then(|| format!("Now offered: {}.", learned.join(", "))),
    ];
    let news: Vec<_> = news.into_iter().flatten().collect();
    (!news.is_empty()).then(|| text(BODY, news.join(" ")).wrap().centre_lines().color(TEAL))
}

pub(super) fn victory(context: &Context) -> Element {
    let total = context.profile.figures();
    let count = |name, count: u32| (name, count.to_string());
    let story =
        "The last floor is yours, and the warrens are quiet. Every floor stays open to raid again.";
    let oaths = if context.assets.oaths.is_empty() {
        ""
    } else {
        " Swear oaths at camp to raise the stakes."
    };
    let body = [
        spoils(context),
        text(BODY, format!("{story}{oaths}")).wrap().centre_lines(),
        tiles([
            count("Raids", total.raids),
            count("Wins", total.wins),
            count("Deaths", total.deaths),
        ]),
        tiles([
            ("Time", clock(total.seconds)),
            count("Slain", total.kills),
            count("Backstabs", total.backstabs),
        ]),
        tiles([
            count("Gold", total.gold),
            count("Blueprints", total.blueprints),
            count("Gear", total.gear),
        ]),
        primary("Back to camp", Leave::Onward),
    ];
    dialog(text(DISPLAY, "Victory").color(GOLD), 500.0, body)
}

/// The raider between two open chests, in a golden light.
fn spoils(context: &Context) -> Element {
    const LEGENDARY: u32 = 3;
    let chest = || fitted(context.art.frame("chest", Clip::Open, LEGENDARY), 96.0).align(0.5, 1.0);
    let glow = context.art.icon("glow", 260.0).color(fade(GOLD, 0.45));
    let figures = row(6.0, [chest(), context.art.icon("raider", 120.0), chest()]);
    stack([glow.pin(Vec2::new(222.0, 60.0)), figures.centre()]).height(120.0)
}
