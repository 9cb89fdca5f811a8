//! Finds goals that could not be met on any floor.

use super::Faults;
use crate::{kind::AssetKind, Assets, Feat, GoalDef, Need};

const MAX_NEEDS: usize = 8;

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    for (id, goal) in &assets.goals {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Goal, id, key, message);
        if !(1..=MAX_NEEDS).contains(&goal.need.len()) {
            fault(
                "need",
                &format!("has {} entries; allowed: 1 to {MAX_NEEDS}", goal.need.len()),
            );
            continue;
        }
        if goal.seconds.is_some() && goal.need.iter().all(|it| it.least() == 0) {
            fault(
                "seconds",
                "nothing has to be done in that time; add an `at_least`, or remove this",
            );
        }
        for (index, need) in goal.need.iter().enumerate() {
            if let Some(why) = need_fault(need, goal) {
                fault(&format!("need[{index}]"), &why);
            }
        }
    }
    for (id, floor) in &assets.floors {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Floor, id, key, message);
        if let Some(index) =
            (0..floor.goals.len()).find(|&it| floor.goals[..it].contains(&floor.goals[it]))
        {
            fault(&format!("goals[{index}]"), "is listed twice; keep one");
        }
    }
}

fn need_fault(need: &Need, goal: &GoalDef) -> Option<String> {
    let (event, enemy, tag) = need.subject();
    if (enemy.is_some() || tag.is_some()) && !event.is_about_a_creature() {
        return Some(format!("`{event}` is not about a creature; remove `enemy` and `tag`, or pick kill, backstab or spotted"));
    }
    if event == Feat::ChamberReached && need.least() != 1 {
        return Some("the goal cannot be met: the chamber is reached exactly once; use `at_least` with a count of 1".into());
    }
    let forbidding = goal.need.iter().position(|it| it.forbids(need))?;
    Some(format!(
        "the goal cannot be met: need[{forbidding}] allows less than this asks for"
    ))
}
