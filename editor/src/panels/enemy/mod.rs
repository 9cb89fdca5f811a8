//! The enemy card: an enemy's ranges, the result of its duel with a raider, and the floors where it appears.

mod drawing;
pub mod parts;
mod timeline;

use super::{beside, framed, warren, Panel};
use crate::widgets::*;
use crate::{library::Document, state::EditorState};
use assets::{to_json, AssetKind, Assets, EnemyDef, EnemyId, Role, Rung, WaveStream};
use lab::{Duel, KillTime, SweepTarget};
use serde_json::{json, Value};
use shadow_raiders::commit_arc;

fn chosen(state: &EditorState) -> Option<(&Assets, &EnemyId, &EnemyDef)> {
    let (assets, id) = (state.assets()?, state.card_enemy()?);
    Some((assets, id, &assets.enemies[id]))
}

pub fn view(state: &EditorState) -> Node {
    let Some((assets, id, def)) = chosen(state) else {
        return sketch_view(drawing::sketch);
    };
    let enemies = picker(
        row([
            icon(state.art.sprite(def.sprite.as_str()), 20.0),
            text(id).grow(),
        ]),
        |state| {
            let offer = |it: &Document| {
                let path = it.path.clone();
                entry(row([icon(state.art.of(it), 20.0), text(&it.name).grow()]))
                    .on_click(move |state| state.select(&path))
            };
            state.library.of_kind(AssetKind::Enemy).map(offer).collect()
        },
    );
    let mut tools = vec![
        enemies.fixed(200.0),
        faint("on"),
        warren::subject_picker(state),
    ];
    tools.extend(buttons(state, id.as_str()));
    framed(
        state,
        tools,
        beside(drawing::sketch, figures(state, assets, def)),
    )
}

/// The buttons that fight an enemy in the sandbox, or add it to a floor or a wave.
pub fn buttons(state: &EditorState, enemy: &str) -> Vec<Node> {
    let document = state.library.find(AssetKind::Enemy, enemy);
    let name = enemy.to_owned();
    let fight = button("Fight it")
        .face(Face::Accent)
        .tip("Opens the sandbox with it by the pad. What you save reaches the game at once.")
        .on_click(move |state| {
            let floor = state.preview.playable().unwrap_or_default().to_string();
            let gear = state.gear.clone();
            state.play(&[
                "play",
                "--sandbox",
                "--enemy",
                &name,
                "--floor",
                &floor,
                "--gear",
                &gear,
            ]);
        });
    match document
        .and_then(|it| it.values.as_ref())
        .is_some_and(|it| it["boss"].is_object())
    {
        true => vec![fight, lair_button(enemy)],
        false => vec![fight, roster_button(enemy), wave_button(enemy)],
    }
}

/// A button that makes the enemy a floor's boss.
fn lair_button(enemy: &str) -> Node {
    floor_menu("Give it a floor", enemy, |enemy, _, _| {
        ("/boss", json!(enemy))
    })
}

/// A button that adds the enemy to a floor's existing guards.
fn roster_button(enemy: &str) -> Node {
    floor_menu("Put on a floor", enemy, |enemy, rung, assets| {
        let keeps_brood = rung
            .floor
            .roster
            .iter()
            .flatten()
            .any(|it| it.role == Role::Brood);
        let garrison = assets
            .roster(rung)
            .into_iter()
            .filter(|it| keeps_brood || it.role != Role::Brood);
        let mut roster: Vec<_> = garrison.map(|it| to_json(&it)).collect();
        roster.push(json!({ "enemy": enemy, "role": Role::Guard, "weight": 1.0 }));
        ("/roster", json!(roster))
    })
}

/// A menu of all floors. Picking one writes the key and value from `edit` to the floor's file, and previews it.
fn floor_menu(
    label: &str,
    enemy: &str,
    edit: fn(&str, &Rung, &Assets) -> (&'static str, Value),
) -> Node {
    let enemy = enemy.to_owned();
    button(label).menu(move |state| {
        let Some(assets) = state.assets() else {
            return Vec::new();
        };
        let offer = |rung: Rung| {
            let (number, id) = (rung.number, rung.id);
            let file = assets.path_of(AssetKind::Floor, id.as_str())?.to_owned();
            let (pointer, value) = edit(&enemy, &rung, assets);
            let line = entry(text(format!("{number}  {}", rung.floor.name)));
            let name = format!("Put {enemy} on {number}");
            Some(line.named(format!("on {number}")).on_click(move |state| {
                state.change(name.clone(), |change, _| {
                    change.set(&file, pointer, value.clone())
                });
                state.preview.look_at(SweepTarget::Floor(number));
                state.show(Panel::Warren);
            }))
        };
        assets.ladder().filter_map(offer).collect()
    })
}

/// A button that adds the enemy to a stream of a wave set, and then shows that set.
fn wave_button(enemy: &str) -> Node {
    let enemy = enemy.to_owned();
    button("Add to a wave").menu(move |state| {
        let offer = |set: &Document, stream: &WaveStream| {
            let mut entries = set.values.as_ref()?["entries"].as_array()?.clone();
            entries.push(json!({ "enemy": enemy, "stream": stream, "weight": 1.0 }));
            let path = set.path.clone();
            Some(
                entry(text(format!("{}: {stream} stream", set.name))).on_click(move |state| {
                    state.select(&path);
                    state.edit(&path, "/entries", json!(entries));
                    state.show(Panel::Waves);
                }),
            )
        };
        let sets = state.library.of_kind(AssetKind::Waves);
        sets.flat_map(|set| {
            WaveStream::ALL
                .iter()
                .filter_map(move |stream| offer(set, stream))
        })
        .collect()
    })
}

fn figures(state: &EditorState, assets: &Assets, def: &EnemyDef) -> Node {
    let Some(rung) = state.preview.rung(assets) else {
        return column([]);
    };
    let duels = match &state.card.duels {
        Some(Ok(duels)) => *duels,
        Some(Err(error)) => return column([paragraph(error).tone(Tone::Bad)]),
        None => [None; 2],
    };
    let cells = |name: Node, [floor, wave]: [Node; 2]| {
        row([name.grow(), floor.fixed(62.0), wave.fixed(62.0)]).fixed(22.0)
    };
    let line = |name: &str, value: fn(&Duel) -> String| {
        cells(
            text(name),
            duels.map(|duel| text(duel.as_ref().map_or("-".to_owned(), value))),
        )
        .named(name)
    };
    let table = column([
        cells(
            gap(0.0),
            [faint(format!("On {}", rung.number)), faint("In wave")],
        ),
        line("Health", |it| format_number(it.health)),
        line("Hardest hit", |it| format_number(it.attack)),
        line("Hits to kill it", |it| hits(it.to_kill_it)),
        line("Time to kill it", |it| seconds(it.to_kill_it)),
        line("One backstab kills", |it| {
            if it.one_backstab_kills { "yes" } else { "no" }.to_owned()
        }),
        line("Hits to kill you", |it| hits(it.to_kill_raider)),
        line("Time to kill you", |it| seconds(it.to_kill_raider)),
    ]);
    let charge = def.ranged.as_ref().map(|ranged| {
        let arc = commit_arc(ranged, &assets.config.combat).to_degrees();
        paragraph(format!(
            "It charges a shot for {} s, and commits only within {arc:.2}° of its facing.",
            ranged.charge_dur
        ))
        .named("commit arc")
    });
    let terms = "Fought out on the game's own scripts, against a raider in starter gear who stands still. The loser does not fight back. Times run from the first hit to the last; never means not within two minutes.";
    column([
        text(&def.name).tone(Tone::Title),
        table,
        gap(8.0),
        column(charge),
        gap(8.0),
        paragraph(terms).tone(Tone::Faint),
    ])
}

fn hits(bout: Option<KillTime>) -> String {
    bout.map_or("never".to_owned(), |it| it.hits.to_string())
}

fn seconds(bout: Option<KillTime>) -> String {
    bout.map_or("never".to_owned(), |it| {
        format!("{} s", format_number(it.seconds))
    })
}
