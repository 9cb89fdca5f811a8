//! The card above the Inspector while a drawn room's scene is open: the floors that use the room, and a Play button.

use crate::widgets::*;
use crate::{panels::Panel, state::EditorState};
use assets::RoomId;
use lab::FloorSweep;

pub fn card(state: &EditorState) -> Option<Node> {
    let (id, room) = state.open_room()?;
    let size = room.bounds();
    let title = text(format!(
        "{id}: {}, {} x {} tiles",
        if room.is_lair {
            "lair".to_owned()
        } else {
            format!("{} room", room.kind)
        },
        size.w,
        size.h
    ));
    let name = id.to_string();
    let play = button("Play this room")
        .face(Face::Accent)
        .tip("Saves the room, and starts the game at its door.")
        .on_click(move |state| {
            let floor = state.preview.playable().unwrap_or_default().to_string();
            let gear = state.gear.clone();
            state.play(&["play", "--room", &name, "--floor", &floor, "--gear", &gear]);
        });
    let floors = Vec::from_iter(
        state
            .census
            .floors
            .iter()
            .filter_map(|it| floor_button(it, id)),
    );
    let (words, tone) = match () {
        _ if room.problems().next().is_some() => {
            ("As saved it has problems, so no floor has it.", Tone::Bad)
        }
        _ if state.census.floors.is_empty() => ("Counting where it appears...", Tone::Faint),
        _ if floors.is_empty() => ("No floor had it in 100 seeds. Raise its Weight.", Tone::Bad),
        _ => (
            "Share of raids that have it. Click to see one.",
            Tone::Faint,
        ),
    };
    Some(
        column([
            title,
            toolbar([play]),
            paragraph(words).tone(tone).named("appears"),
            toolbar(floors),
        ])
        .padded(4.0),
    )
}

/// Returns `None` if the room appeared in none of the floor's sampled seeds.
fn floor_button(floor: &FloorSweep, id: &RoomId) -> Option<Node> {
    let subject = floor.subject;
    let seed = floor
        .samples
        .iter()
        .find(|it| it.templates.contains(id))?
        .seed;
    let label = format!("{subject}: {:.0}%", 100.0 * floor.share_with(id));
    Some(
        button(label)
            .named(format!("appears on {subject}"))
            .on_click(move |state| {
                if let Some(assets) = state.shared_assets().cloned() {
                    state.preview.open(&assets, subject, seed);
                    state.show(Panel::Warren);
                }
            }),
    )
}
