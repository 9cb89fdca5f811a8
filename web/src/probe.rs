//! What a test can read of the game. Nothing here changes it: a test plays with real input.

use crate::{project, with_runner};
use app::Runner;
use base::files::{self, disk::TempFolder};
use fyrox::graph::SceneGraph;
use fyrox::gui::{text::Text, UiNode};
use serde_json::{json, Value};
use session::bot::{Bot, Policy};
use session::replay::{Playback, Recording};
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The bot that gives advice, its policy, and the tick at which it last did.
    static ADVISER: RefCell<Option<(Bot, Policy, u32)>> = const { RefCell::new(None) };
}

/// The screen, its texts and buttons, the purse and the raid, as JSON. Areas are in the canvas's pixels.
#[wasm_bindgen]
pub fn describe() -> Option<String> {
    with_runner(|runner| {
        let widgets = || {
            runner
                .engine
                .user_interfaces
                .iter()
                .flat_map(|it| it.linear_iter())
        };
        let text = |widget: &UiNode| {
            let text = widget.cast::<Text>()?;
            let size = **text.formatted_text.borrow().font_size();
            Some(json!({ "text": text.text(), "size": size, "area": area(widget) }))
        };
        let buttons = widgets().filter(|it| ["Button", "Focused button"].contains(&it.name()));
        let button = |it: &UiNode| json!({ "area": area(it), "isFocused": it.name() != "Button" });
        let description = json!({
            "screen": format!("{:?}", runner.game.screen()),
            "texts": Vec::from_iter(widgets().filter_map(text)),
            "buttons": Vec::from_iter(buttons.map(button)),
            "gold": runner.game.profile().gold(),
            "raid": raid(runner),
        });
        description.to_string()
    })
}

fn area(widget: &UiNode) -> Value {
    let bounds = widget.screen_bounds();
    json!({ "x": bounds.x(), "y": bounds.y(), "width": bounds.w(), "height": bounds.h() })
}

fn raid(runner: &Runner) -> Option<Value> {
    let raid = runner.game.raid(&runner.engine.scenes)?;
    let (warren, viewpoint) = (raid.warren(), raid.seen_by(runner.game.own_seat())?);
    let raider = viewpoint.viewer();
    Some(json!({
        "floor": warren.floor.to_string(),
        "seed": warren.seed.to_string(),
        "ticks": raid.ticks(),
        "at": raider.body.at,
        "gold": raider.haul.gold,
        "digest": raid.report().map(|_| raid.digest()),
    }))
}

/// What the bot would do now in the player's seat, as an intent in JSON.
#[wasm_bindgen]
pub fn advise(policy: &str) -> Result<Option<String>, JsError> {
    let policy: Policy = policy
        .parse()
        .map_err(|_| JsError::new("there is no such policy"))?;
    let intent = with_runner(|runner| {
        let raid = runner.game.raid(&runner.engine.scenes)?;
        let earlier = ADVISER
            .take()
            .filter(|it| it.1 == policy && it.2 <= raid.ticks());
        let new = || Bot::in_seat(runner.game.own_seat(), policy, raid.warren());
        let mut bot = earlier.map_or_else(new, |it| it.0);
        // The bot looks afresh on every fourth call.
        let [intent, ..] = [(); 4].map(|()| bot.intent(&raid));
        ADVISER.set(Some((bot, policy, raid.ticks())));
        Some(intent)
    });
    Ok(intent.flatten().map(|it| json!(it).to_string()))
}

/// Plays a recording with no picture, and fails unless every tick matches. Returns the number of ticks.
#[wasm_bindgen]
pub fn verify(recording: &[u8]) -> Result<usize, JsError> {
    let folder = TempFolder::new("verify-")?;
    let path = folder.path().join("raid.replay");
    files::replace(&path, recording)?;
    let (recording, assets) = (Recording::load(&path)?, Arc::new(project().load_assets()?));
    let ticks = recording.ticks();
    match Playback::new(recording, &assets)?.verify(&project())? {
        Some(divergence) => Err(divergence.into()),
        None => Ok(ticks),
    }
}
