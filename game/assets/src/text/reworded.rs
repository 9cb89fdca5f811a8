//! The names and descriptions that mods change. An earlier layer's translation of one says the old text.

use super::names::{asset_message_id, DESCRIPTION};
use crate::kind::AssetKind;
use crate::read::{get_ignoring_case, parse};
use base::files::{files_under, name_of, Layers, Source};
use std::path::Path;

/// A message's id, and its attribute.
pub(super) type TextId = (String, Option<&'static str>);

/// Each text that a mod's asset files set, with the mod's place in the load order.
pub(super) fn reworded_texts(layers: &Layers) -> Vec<(usize, TextId)> {
    let mut texts = Vec::new();
    for (place, folder) in layers.mods.iter().enumerate() {
        // Loading the assets reports a file that cannot be read.
        for file in files_under(folder).unwrap_or_default() {
            texts.extend(texts_in(&file).into_iter().flatten().map(|it| (place, it)));
        }
    }
    texts
}

fn texts_in(file: &Path) -> Option<Vec<TextId>> {
    let (kind, source) = (AssetKind::of(file)?, Source::read(file).ok()?);
    let document = parse(&source).ok()?;
    let id = asset_message_id(kind.extension(), &name_of(file));
    let keys = [("name", None), ("description", DESCRIPTION)].into_iter();
    let written = keys.filter(|it| get_ignoring_case(document.as_table(), it.0).is_some());
    Some(written.map(|it| (id.clone(), it.1)).collect())
}
