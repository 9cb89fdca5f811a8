//! Decides which art a raid needs.

use super::shared::Shared;
use crate::ui::Art;
use assets::{Assets, EnemyId, Rung};
use shadow_raiders::{RaidSetup, WavePlan};
use std::collections::BTreeSet;
use std::sync::Arc;
use view::Atlas;

fn sheets(assets: &Assets, rung: &Rung, session: u32, placed: &[&EnemyId]) -> BTreeSet<String> {
    let wave = WavePlan::new(assets, rung.waves, session);
    let mobs = wave.line_up().into_iter().map(|it| it.0);
    assets.sheets_on(rung, mobs.chain(placed.iter().copied()))
}

/// An atlas with the sheets of this raid. `played` are its assets, which in a replay are not the `own` ones.
pub(super) fn atlas_for(setup: &RaidSetup, played: &Assets, own: &Assets, art: &Art) -> Arc<Atlas> {
    let stand_ins = match played.mods.is_empty() || std::ptr::eq(played, own) {
        true => Default::default(),
        false => played.stand_in_sheets(own),
    };
    let atlas = Atlas::new(art.sheets.clone(), stand_ins);
    if let Some(rung) = setup.rung(played) {
        let placed = Vec::from_iter(setup.warren.enemies.iter().map(|it| &it.def));
        let sheets = sheets(played, &rung, setup.session, &placed);
        atlas.prepare(sheets.iter().map(String::as_str));
    }
    atlas.into()
}

/// Has a browser download the art of the raid that the player will most likely start next.
pub(super) fn request_next(shared: &mut Shared) {
    let (assets, profile) = (&shared.files.assets, &shared.saves.profile);
    let floor = profile
        .suspended()
        .map_or_else(|| profile.next_floor(assets), |it| it.warren.floor);
    if shared.system.page().is_none() || shared.requested_floor.replace(floor) == Some(floor) {
        return;
    }
    let tutorial = assets
        .tutorial()
        .filter(|_| profile.is_tutorial_due(assets));
    for rung in tutorial.into_iter().chain(assets.rung(floor).ok()) {
        let sheets = sheets(assets, &rung, profile.session(), &[]);
        shared.art.sheets.request(sheets.iter().map(String::as_str));
    }
}
