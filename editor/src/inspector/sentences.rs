//! Reads the selected asset back in plain sentences.

use super::slot::Slot;
use crate::{library::Document, state::EditorState, widgets::*};
use assets::{text::Phrase, to_json, AssetKind, Behaviour, EnemyDef, Rule};
use serde_json::Value;

/// The sentences below the form.
pub fn card(state: &EditorState, document: &Document) -> Option<Node> {
    let (assets, name) = (state.assets()?, document.name.as_str());
    let (heading, words) = match document.kind {
        AssetKind::Boon => (
            "Its card says",
            Phrase::sentences(assets.boons.get(&name.into())?.describe(assets)).to_string(),
        ),
        AssetKind::Ability => (
            "Its card says",
            Phrase::sentences(assets.abilities.get(&name.into())?.describe(assets)).to_string(),
        ),
        AssetKind::Fitting => (
            "Its card says",
            Phrase::sentences(assets.fittings.get(&name.into())?.describe(assets)).to_string(),
        ),
        AssetKind::Gear => {
            let def = assets
                .gear
                .get(&name.into())
                .filter(|it| it.rule.len() + it.change.len() > 0)?;
            (
                "Its card says",
                Phrase::sentences(def.describe(assets)).to_string(),
            )
        }
        AssetKind::Goal => ("It asks for", assets.goals.get(&name.into())?.describe()),
        _ => return None,
    };
    Some(column([
        gap(8.0),
        faint(heading),
        paragraph(words).named("card"),
    ]))
}

/// The sentence for one entry of a list, if it is a behaviour, or a rule of a creature or a zone.
pub fn of_entry(state: &EditorState, entry: &Slot) -> Option<Node> {
    let (assets, value) = (state.assets()?, || entry.get(state).clone());
    let words = match (entry.asset_kind, entry.key.rsplit_once('[')?.0) {
        (AssetKind::Enemy, "behaviour") => serde_json::from_value::<Behaviour>(value())
            .ok()?
            .describe(assets),
        (AssetKind::Enemy | AssetKind::Affix | AssetKind::Zone | AssetKind::Alarm, "rule") => {
            serde_json::from_value::<Rule>(value())
                .ok()?
                .describe_for_designers(assets)
        }
        _ => return None,
    };
    Some(sentence(words).named(format!("words {}", entry.key)))
}

fn sentence(words: String) -> Node {
    paragraph(words).tone(Tone::Good).padded(4.0)
}

/// The behaviours that a creature with an empty list follows. `None` for any other list.
pub fn implied_entries(state: &EditorState, list: &Slot) -> Option<Vec<Behaviour>> {
    let is_a_mind = (list.asset_kind, list.key.as_str()) == (AssetKind::Enemy, "behaviour");
    let values = state
        .library
        .documents
        .get(&list.path)?
        .values
        .clone()
        .filter(|_| is_a_mind)?;
    let def: EnemyDef = serde_json::from_value(values).ok()?;
    (def.behaviour.is_empty() && def.nest.is_none()).then(|| def.behaviours().cloned().collect())
}

/// The sentences that stand in for the rows of an empty list of behaviours.
pub fn of_implied_entries(state: &EditorState, list: &Slot) -> Option<Node> {
    let (assets, entries) = (state.assets()?, implied_entries(state, list)?);
    let words = Vec::from_iter(entries.iter().map(|it| it.describe(assets)));
    Some(sentence(words.join(" ")).named("words behaviour"))
}

/// Adds a reaction to a creature's mind. It goes first, since the first entry that applies has the turn.
pub fn add_behaviour(state: &mut EditorState, list: &Slot, mut reaction: Value) {
    reaction["notices"] = to_json(&assets::Notice::Raider);
    let implied = implied_entries(state, list).unwrap_or_default();
    list.change_list(state, |entries| {
        entries.extend(implied.iter().map(to_json));
        entries.insert(0, reaction);
    });
}
