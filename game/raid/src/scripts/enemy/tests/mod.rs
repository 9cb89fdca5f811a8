//! The enemy script's rules, each tried on both sides of its threshold.

mod attacks;
mod bodies;
mod boss_edges;
mod bosses;
mod cones;
mod habits;
mod hunting;
mod lairs;
mod mind_faults;
mod minds;
mod patrol;
mod random_minds;
mod roster;
mod rules;
mod sight;

use crate::testing::*;

/// A field with an unarmed raider, where the def `own` has these behaviours and rules.
fn field_with(own: &str) -> RaidBuilder {
    let assets = rulebook()
        .draft
        .clone()
        .with_creature("own", own)
        .validated();
    RaidBuilder::on(assets).unarmed().hardy()
}

fn react(keys: &str) -> String {
    format!(
        "[[behaviour]]\nact = 'react'\n{}\n",
        keys.replace("; ", "\n")
    )
}

fn acts(words: &str) -> String {
    let entry = |act| format!("[[behaviour]]\nact = '{act}'\n");
    words.split(' ').map(entry).collect()
}
