//! The controls for how the bot plays. The Balance and Tune panels and the map's heat layers share these settings.

use super::count_field;
use crate::state::{BotGear, BotSettings, EditorState};
use crate::widgets::*;
use assets::Rarity;
use session::bot::Policy;
use std::fmt::Display;

pub fn bot_tools(state: &EditorState) -> Vec<Node> {
    let settings = &state.balance.settings;
    let (skills, difficulties) = state.assets().map_or_else(Default::default, |it| {
        (
            it.skill_names().into_iter().map(Into::into).collect(),
            it.difficulty_ids(),
        )
    });
    let mut tools = vec![
        choice(&settings.skill, skills, |settings, skill| {
            settings.skill = skill
        })
        .named("skill")
        .tip("Whose limits the bot plays within.")
        .fixed(80.0),
        choice(&settings.difficulty, difficulties, |settings, it| {
            settings.difficulty = it
        })
        .named("difficulty")
        .fixed(80.0),
        choice(&settings.policy, Policy::ALL.into(), |settings, policy| {
            settings.policy = policy
        })
        .tip("How the bot plays.")
        .fixed(80.0),
        faint("Party"),
        count_field("raiders", settings.raiders, 4, |state, raiders| {
            state.balance.settings.raiders = raiders
        })
        .tip("Raiders in each raid, from 1 to 4. They revive each other.")
        .fixed(26.0),
        choice(
            &settings.gear,
            vec![BotGear::Starter, BotGear::Campaign],
            |settings, gear| settings.gear = gear,
        )
        .named("bot gear")
        .tip("Campaign gear comes with the fort and the session that a player has by each floor.")
        .fixed(176.0),
    ];
    let starter_tools = [
        faint("Session"),
        count_field("bot session", settings.session, 100, |state, session| {
            state.balance.settings.session = session
        })
        .fixed(36.0),
        faint("Rarity"),
        choice(&settings.rarity, Rarity::ALL.into(), |settings, rarity| {
            settings.rarity = rarity
        })
        .tip("The rarity of the starter gear that it wears.")
        .fixed(100.0),
        faint("Level"),
        count_field("gear level", settings.level, 100, |state, level| {
            state.balance.settings.level = level
        })
        .fixed(36.0),
    ];
    if settings.gear == BotGear::Starter {
        tools.extend(starter_tools);
    }
    tools
}

fn choice<T: Clone + Display + 'static>(
    now: &T,
    all: Vec<T>,
    set: fn(&mut BotSettings, T),
) -> Node {
    picker(text(now), move |_| {
        let offer = |it: T| {
            entry(text(&it)).on_click(move |state| set(&mut state.balance.settings, it.clone()))
        };
        all.iter().cloned().map(offer).collect()
    })
}
