//! Which sprite sheets a raid on a floor can show, so that they can be loaded before it begins.

use crate::{kind::AssetKind, schema::Kind, Assets, EnemyId, Rung};
use base::files::name_of;
use std::collections::{BTreeMap, BTreeSet};

impl Assets {
    /// The sheets of the floor, its biome and all that any floor can have, and those of `creatures`, of the floor's
    /// guards and of all that these can call.
    pub fn sheets_on<'a>(
        &self,
        rung: &Rung,
        creatures: impl IntoIterator<Item = &'a EnemyId>,
    ) -> BTreeSet<String> {
        let sources = self.to_sources().files;
        let by_name = sources
            .iter()
            .filter_map(|it| Some(((AssetKind::of(&it.path)?, name_of(&it.path)), it)));
        let mut unread = BTreeMap::from_iter(by_name);
        let is_needed = |(kind, name): &&(AssetKind, String)| match kind {
            AssetKind::Biome => name == rung.biome_id.as_str(),
            AssetKind::Floor => name == rung.id.as_str(),
            AssetKind::Enemy | AssetKind::Attack | AssetKind::Waves | AssetKind::Milestone => false,
            _ => true,
        };
        let mut pending = Vec::from_iter(unread.keys().filter(is_needed).cloned());
        let guards = self.roster(rung).into_iter().map(|it| it.enemy);
        let creatures = guards
            .chain(rung.floor.boss.clone())
            .chain(creatures.into_iter().cloned());
        pending.extend(creatures.map(|it| (AssetKind::Enemy, it.to_string())));

        let mut sheets = BTreeSet::new();
        while let Some(asset) = pending.pop() {
            let references = unread.remove(&asset).map(|it| asset.0.references_in(it));
            // A biome and the config name the guards of other floors too.
            let names_rosters = matches!(asset.0, AssetKind::Biome | AssetKind::Config);
            for it in references.unwrap_or_default() {
                match it.kind {
                    Kind::Sprite => drop(sheets.insert(it.name)),
                    Kind::Reference(kind @ (AssetKind::Enemy | AssetKind::Attack))
                        if !names_rosters =>
                    {
                        pending.push((kind, it.name))
                    }
                    _ => {}
                }
            }
        }
        sheets
    }
}
