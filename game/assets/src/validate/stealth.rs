//! Checks the alarm's levels, reinforcements, and the lamps that shapes ask for.

use super::{creatures::reject_nest_or_boss, Faults};
use crate::{kind::AssetKind, Assets, Clue, Deed, MAX_ALARM_LEVELS};

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    check_levels(assets, faults);
    for (kind, id, key, deed) in assets.deeds() {
        if let Some(message) = deed_fault(deed, kind, assets) {
            faults.add(kind, id, key, message);
        }
    }
    let config = &assets.config;
    if config.evidence.clues.contains(&Clue::Body) && config.mob.body_time == 0.0 {
        faults.in_config(
            "evidence.clues",
            "lists `body`, but no body stays; set mob.body_time",
        );
    }
}

fn check_levels(assets: &Assets, faults: &mut Faults) {
    let levels = &assets.config.alarm.levels;
    if levels.len() > MAX_ALARM_LEVELS {
        let message = format!(
            "has {} entries; allowed: {MAX_ALARM_LEVELS} at most",
            levels.len()
        );
        return faults.in_config("alarm.levels", message);
    }
    let points = Vec::from_iter(
        levels
            .iter()
            .filter_map(|id| Some((id, assets.alarms.get(id)?.points))),
    );
    for pair in points.windows(2) {
        let [(lower, least), (id, points)] = [pair[0], pair[1]];
        if points <= least {
            let message = format!(
                "found {points}; allowed: more than the {least} of `{lower}`, the level before it"
            );
            faults.add(AssetKind::Alarm, id, "points", message);
        }
    }
}

fn deed_fault(deed: &Deed, kind: AssetKind, assets: &Assets) -> Option<String> {
    match deed {
        Deed::Reinforce { enemy: Some(id), .. } => reject_nest_or_boss(id, assets),
        Deed::Reinforce { .. }
        | Deed::Relight { .. }
        | Deed::Warn { .. }
        | Deed::Alarm { .. }
        | Deed::Switch { .. }
        | Deed::Noise { .. }
        | Deed::Status { .. }
        | Deed::Say { .. } => None,
        _ => (kind == AssetKind::Alarm).then(|| {
            "an alarm level has no body and no attack; allowed: reinforce, relight, warn, alarm, switch, noise, status, say".into()
        }),
    }
}
