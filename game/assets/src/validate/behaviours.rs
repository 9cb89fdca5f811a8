//! Finds behaviours that can never apply, and says why.

use super::effects::{deed_fault, MAX_DEEDS};
use super::Faults;
use crate::effect::{Deed, Recipient};
use crate::{kind::AssetKind, Assets, Behaviour, EnemyDef, Go, Notice, Reaction, Situation};
use std::mem::discriminant;

const MAX_BEHAVIOURS: usize = 16;

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    for (id, def) in &assets.enemies {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Enemy, id, key, message);
        let list = &def.behaviour;
        if def.nest.is_some() {
            for (key, count) in [("behaviour", list.len()), ("rule", def.rule.len())] {
                if count > 0 {
                    fault(
                        key,
                        "a nest only gives birth; remove these, or its [nest] table",
                    );
                }
            }
            continue;
        }
        if list.len() > MAX_BEHAVIOURS {
            fault(
                "behaviour",
                &format!(
                    "has {} entries; allowed: {MAX_BEHAVIOURS} at most",
                    list.len()
                ),
            );
            continue;
        }
        let settings = [
            ("alarm", "run_for_help", def.alarm.is_some()),
            ("sweep", "sweep", def.sweep != 0.0),
            ("doze", "doze", def.doze.is_some()),
        ];
        for (key, act, is_set) in settings {
            if is_set && !def.behaviours().any(|it| it.act() == act) {
                fault(
                    key,
                    &format!("has no effect; add a behaviour with act = \"{act}\", or remove this"),
                );
            }
        }
        for (index, entry) in list.iter().enumerate() {
            let key = format!("behaviour[{index}]");
            if let Some(why) = never_applies(entry, &list[..index], def, assets) {
                fault(&key, &format!("can never apply: {why}"));
            }
            let Some(reaction) = entry.reaction() else {
                continue;
            };
            if reaction.then.len() > MAX_DEEDS {
                fault(
                    &format!("{key}.then"),
                    &format!(
                        "has {} deeds; allowed: {MAX_DEEDS} at most",
                        reaction.then.len()
                    ),
                );
            }
            for (place, deed) in reaction.then.iter().enumerate() {
                if let Some(why) = cannot_be_done(deed, &reaction, assets) {
                    fault(&format!("{key}.then[{place}]"), &why);
                }
            }
        }
    }
}

/// The `only_if` of an entry, and what its `act` and `notices` add to that.
fn requirements(entry: &Behaviour) -> Vec<Situation> {
    let implied = match entry {
        Behaviour::Chase { .. }
        | Behaviour::React {
            notices: Some(Notice::Raider),
            ..
        } => Some(Situation::Fighting {}),
        Behaviour::Search { .. } | Behaviour::RunForHelp { .. } => Some(Situation::Roused {}),
        Behaviour::React { .. } => None,
        _ => Some(Situation::Calm {}),
    };
    entry.only_if().iter().cloned().chain(implied).collect()
}

/// Whether `wanted` holds whenever all of `given` do.
fn follows(wanted: &Situation, given: &[Situation]) -> bool {
    match wanted {
        Situation::Health { share } => {
            let (min, max) = health_range(given);
            share.min <= min && max <= share.max
        }
        Situation::Roused {} if given.contains(&Situation::Fighting {}) => true,
        _ => given.contains(wanted),
    }
}

fn health_range(all: &[Situation]) -> (f32, f32) {
    all.iter().fold((0.0, 1.0), |(min, max), it| match it {
        Situation::Health { share } => (share.min.max(min), share.max.min(max)),
        _ => (min, max),
    })
}

/// Whether `earlier` takes every turn that `entry` could have.
fn shadows(earlier: &Behaviour, entry: &Behaviour) -> bool {
    let given = requirements(entry);
    let holds_throughout = earlier.only_if().iter().all(|it| follows(it, &given));
    holds_throughout
        && match (earlier, entry) {
            (Behaviour::React { notices, then, .. }, _) => notices.is_none() && then.is_empty(),
            (Behaviour::Patrol { .. }, Behaviour::Sweep { .. } | Behaviour::Doze { .. }) => true,
            (
                Behaviour::Patrol { .. },
                Behaviour::Search { .. }
                | Behaviour::Inspect { .. }
                | Behaviour::Investigate { .. },
            ) => true,
            (Behaviour::Patrol { .. }, Behaviour::React { .. }) => {
                given.contains(&Situation::Calm {})
            }
            _ => discriminant(earlier) == discriminant(entry),
        }
}

/// Whether the built-in behaviours before a reaction leave it no state to apply in.
fn is_crowded_out(entry: &Behaviour, earlier: &[Behaviour]) -> bool {
    let given = requirements(entry);
    let has = |act: &str| {
        let mut same = earlier.iter().filter(|it| it.act() == act);
        same.any(|it| it.only_if().iter().all(|it| follows(it, &given)))
    };
    let is_roused = follows(&Situation::Roused {}, &given);
    entry.reaction().is_some() && has("chase") && (has("patrol") || is_roused && has("search"))
}

fn never_applies(
    entry: &Behaviour,
    earlier: &[Behaviour],
    def: &EnemyDef,
    assets: &Assets,
) -> Option<String> {
    let given = requirements(entry);
    let (least_health, most_health) = health_range(&given);
    let can_steal = || def.deeds().any(|it| matches!(it, Deed::Steal { .. }));
    if let Some(index) = earlier.iter().position(|it| shadows(it, entry)) {
        return Some(format!(
            "behaviour[{index}] always takes the turn first; move this one above it"
        ));
    }
    Some(match entry {
        _ if is_crowded_out(entry, earlier) => {
            "the entries above it take every turn; move it up".into()
        }
        Behaviour::RunForHelp { .. } if def.alarm.is_none() => "it needs an [alarm] table".into(),
        Behaviour::Doze { .. } if def.doze.is_none() => "it needs a [doze] table".into(),
        Behaviour::Sweep { .. } if def.sweep == 0.0 => "it needs a `sweep` other than 0".into(),
        _ if given.contains(&Situation::Calm {}) && follows(&Situation::Roused {}, &given) => {
            "it needs the creature to be both calm and roused; remove one from `only_if`".into()
        }
        _ if least_health > most_health || most_health == 0.0 => {
            "no living creature has such health; widen the share".into()
        }
        _ if given.contains(&Situation::Fighting {}) && def.has_no_senses() => {
            "the creature can neither see nor hear a raider; raise `vis_r`".into()
        }
        _ if given.contains(&Situation::Carrying {}) && !can_steal() => {
            "the creature never steals; add a `steal` deed".into()
        }
        _ => reaction_fault(&entry.reaction()?, def, assets)?.into(),
    })
}

fn reaction_fault(reaction: &Reaction, def: &EnemyDef, assets: &Assets) -> Option<&'static str> {
    let is_blind = def.vis_r == 0.0 || def.vis_a == 0.0;
    Some(match (reaction.notices, reaction.go) {
        (None, Go::Toward | Go::Away) => {
            "it notices nothing to go toward or away from; set `notices`"
        }
        (None, _) if reaction.within.is_some() => {
            "it notices nothing, so `within` has no effect; set `notices`"
        }
        (_, go) if go != Go::Nowhere && (def.stationary || def.speed == 0.0) => {
            "the creature cannot walk; set `go` to nowhere"
        }
        (Some(notice), _) if notice != Notice::Raider && is_blind && reaction.within.is_none() => {
            "the creature has no cone to see it in; set `within`"
        }
        (Some(Notice::Body), _) if assets.config.mob.body_time == 0.0 => {
            "no body stays; set mob.body_time in game.config"
        }
        _ => return None,
    })
}

fn cannot_be_done(deed: &Deed, reaction: &Reaction, assets: &Assets) -> Option<String> {
    use Notice::{CalmFriend, Friend, HurtFriend, OpenDoor, Raider};
    let has_a_target = matches!(
        reaction.notices,
        Some(Raider | Friend | HurtFriend | CalmFriend)
    );
    Some(match deed {
        Deed::Switch { wire: None, .. } if reaction.notices != Some(OpenDoor) => {
            "it has no door to switch; name a `wire`, or notice an open_door".into()
        }
        _ if deed.recipient() == Some(Recipient::Target)
            && deed.area().is_none()
            && !has_a_target =>
        {
            "it notices nobody to do this to; give it a radius, or notice a raider or a friend"
                .into()
        }
        _ => deed_fault(deed, assets)?,
    })
}
