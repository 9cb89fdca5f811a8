//! What `check` says of the mods: what each changes, and where two collide.

use assets::mods::{collisions, Collision, Mod, ModChange};
use serde_json::{json, Value};

pub struct ModReport<'a> {
    mods: Vec<(&'a Mod, Vec<ModChange>)>,
    collisions: Vec<Collision>,
}

impl<'a> ModReport<'a> {
    pub fn of(mods: &'a [Mod]) -> Self {
        let mods = Vec::from_iter(mods.iter().map(|it| (it, it.changes())));
        let collisions = collisions(&Vec::from_iter(mods.iter().map(|it| (it.0, &it.1[..]))));
        Self { mods, collisions }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> + '_ {
        let changes = self.mods.iter().flat_map(|(it, changes)| {
            let heading = format!("{} changes:", it.manifest.label());
            [heading]
                .into_iter()
                .chain(changes.iter().map(|it| format!("  {it}")))
        });
        let collision = |it: &Collision| {
            format!(
                "{} wins over {} in {}",
                self.name(it.later),
                self.name(it.earlier),
                it.place
            )
        };
        changes.chain(self.collisions.iter().map(collision))
    }

    pub fn mods_json(&self) -> Value {
        let describe = |(it, changes): &(&Mod, Vec<ModChange>)| {
            let (label, changes) = (
                it.manifest.label(),
                changes
                    .iter()
                    .map(|it| json!({ "target": it.target, "key": it.key })),
            );
            json!({ "name": label.name, "version": label.version, "changes": Vec::from_iter(changes) })
        };
        self.mods.iter().map(describe).collect()
    }

    pub fn collisions_json(&self) -> Value {
        let describe = |it: &Collision| json!({ "place": it.place, "winner": self.name(it.later), "loser": self.name(it.earlier) });
        self.collisions.iter().map(describe).collect()
    }

    fn name(&self, index: usize) -> &str {
        &self.mods[index].0.manifest.name
    }
}
