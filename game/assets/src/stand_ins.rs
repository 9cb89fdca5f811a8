//! Chooses sheets to draw in place of those that a recording uses and this machine lacks.

use crate::{kind::AssetKind, schema::Kind, Assets};
use std::collections::BTreeMap;

/// The type of an asset, and the path to one of its keys without list indices.
type Role = (AssetKind, String);

impl Assets {
    /// For each sheet that these assets use and `local` lacks, a sheet that `local` uses under the same key.
    pub fn stand_in_sheets(&self, local: &Assets) -> BTreeMap<String, String> {
        let available = BTreeMap::from_iter(local.sheet_uses());
        let lacking = self
            .sheet_uses()
            .into_iter()
            .filter(|it| !local.sprites.contains(&it.1));
        lacking
            .filter_map(|(role, name)| Some((name, available.get(&role)?.clone())))
            .collect()
    }

    fn sheet_uses(&self) -> Vec<(Role, String)> {
        let mut uses = Vec::new();
        for source in self.to_sources().files {
            let Some(kind) = AssetKind::of(&source.path) else {
                continue;
            };
            let sheets = kind
                .references_in(&source)
                .into_iter()
                .filter(|it| it.kind == Kind::Sprite);
            uses.extend(
                sheets.map(|it| ((kind, it.pointer.replace(char::is_numeric, "")), it.name)),
            );
        }
        uses
    }
}
