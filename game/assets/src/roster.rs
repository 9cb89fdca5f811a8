//! Which creatures a floor has: those in its roster or its biome's, or else those whose `intro_step` is reached.

use crate::roster_entry::{Role, RosterEntry};
use crate::{defs::EnemyDef, ladder::Rung, values::EnemyId, Assets};

impl<'a> Rung<'a> {
    /// The roster that defines `role`: the floor's if it does, otherwise the biome's.
    pub fn roster_for(&self, role: Role) -> Option<&'a [RosterEntry]> {
        let rosters = [&self.floor.roster, &self.biome.roster]
            .into_iter()
            .flatten();
        rosters
            .map(Vec::as_slice)
            .find(|roster| roster.iter().any(|it| it.role.is_inherited_with(role)))
    }
}

impl Assets {
    /// The floor's resolved roster. Writing this list into the floor's file would change nothing.
    pub fn roster(&self, rung: &Rung) -> Vec<RosterEntry> {
        let in_role = |&role: &Role| match rung.roster_for(role) {
            Some(listed) => listed
                .iter()
                .filter(|it| it.role == role)
                .cloned()
                .collect(),
            None => {
                let entry = |id: &EnemyId| RosterEntry {
                    enemy: id.clone(),
                    role,
                    weight: 1.0,
                };
                Vec::from_iter(self.introduced(rung, role).into_iter().map(entry))
            }
        };
        Role::ALL.iter().flat_map(in_role).collect()
    }

    fn introduced(&self, rung: &Rung, role: Role) -> Vec<&EnemyId> {
        let is_due = |def: &EnemyDef| def.intro_step <= rung.step;
        if role != Role::Brood {
            let fits =
                |def: &EnemyDef| def.rank_and_file && (def.tier == 1) == (role == Role::Guard);
            let guards = self
                .enemies
                .iter()
                .filter(|(_, def)| fits(def) && is_due(def));
            return guards.map(|(id, _)| id).collect();
        }
        let nest = self
            .enemies
            .get(&rung.biome.nest)
            .and_then(|def| def.nest.as_ref());
        let themes = nest.map_or(&[][..], |nest| &nest.themes);
        let due = themes
            .iter()
            .filter(|id| self.enemies.get(id).is_some_and(|def| is_due(def)));
        match Vec::from_iter(due) {
            none if none.is_empty() => Vec::from_iter(themes.first()),
            due => due,
        }
    }
}
