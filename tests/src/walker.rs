//! A minimal bot for tests that need a raid to progress: it opens each container, then stands on the pad.

use assets::Assets;
use base::grid::{Footprint, Vec2};
use shadow_raiders::lab::{Rig, RigError};
use shadow_raiders::testing::{repository, Draft};
use shadow_raiders::{Intent, Project, Raid, RaidSetup, TICKS_PER_SECOND};
use std::sync::Arc;

/// The shipped assets, with a raider who cannot lose.
pub fn sturdy() -> Draft {
    Draft::new().set("game.config", "player.base_hp", "100000")
}

pub fn begin(assets: &Arc<Assets>, setup: RaidSetup) -> Result<Rig, RigError> {
    Rig::new(&Project::at(repository()), assets.clone(), setup)
}

/// Walks for `seconds`, or until the raid ends.
pub fn walk(rig: &mut Rig, seconds: u32) -> Result<(), RigError> {
    const TICKS_PER_DECISION: u32 = 6;
    for _ in 0..seconds * TICKS_PER_SECOND / TICKS_PER_DECISION {
        if rig.raid().report().is_some() {
            break;
        }
        let mut intent = Intent::steering(heading(&rig.raid()).unwrap_or_default());
        (intent.build, intent.spikes) = (true, true);
        for _ in 0..TICKS_PER_DECISION {
            rig.tick(intent)?;
        }
    }
    Ok(())
}

fn heading(raid: &Raid) -> Option<Vec2> {
    const CLOSE_ENOUGH: f32 = 25.0;
    let body = &raid.host().viewer().body;
    let shut = raid.containers().find(|it| it.open_for.is_none());
    let goal = shut
        .map(|it| it.at)
        .or(raid.warren().chamber.map(|it| it.pad))?;
    let route = raid
        .grid()
        .route(body.at, goal, Footprint::friend(body.radius))?;
    let next = route
        .into_iter()
        .find(|corner| corner.distance(body.at) > 6.0)?;
    (goal.distance(body.at) > CLOSE_ENOUGH).then(|| (next - body.at).normalize())
}
