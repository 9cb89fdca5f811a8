//! Rules, tried through boons that the tests write for themselves. The raider's damage is 20.

mod faults;
mod limits;
mod poise;
mod rules;
mod totals;

use crate::testing::*;

/// A field whose raider holds these boons, each given as its file's rules and changes.
fn holding(boons: &[&str]) -> RaidBuilder {
    let ids = Vec::from_iter((0..boons.len()).map(|index| format!("boon{index}")));
    let draft = ids
        .iter()
        .zip(boons)
        .fold(rulebook().draft.clone(), |draft, (id, boon)| {
            draft.with_boon(id, boon)
        });
    RaidBuilder::on(draft.validated()).with(&format!("boons = {ids:?}"))
}

fn rule(when: &str, only_if: &str, then: &str) -> String {
    format!("[[rule]]\nwhen = '{when}'\nonly_if = [{only_if}]\nthen = [{then}]\n")
}

impl RaidBuilder {
    /// A goblin that never notices anything, never moves and takes long to kill.
    fn dummy(self, at: [f32; 2]) -> Self {
        self.guard("goblin", at, AWAY)
            .with("hp = 10000")
            .rooted("goblin")
            .def("goblin", |it| it.vis_r = 0.0)
    }
}
