//! Handles files that were copied in a file manager. Each copy gets a new id and name, so that it is never mistaken for
//! its original.

use super::references::{files_at, id_of, rewrite};
use super::{change::Change, name_of, Library};
use assets::{AssetKind, Kind};
use base::files::Problem;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

impl Library {
    /// The files that share a resource id with an older file. `is_known` says whether a file existed before.
    pub fn copies(&self, is_known: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let mut by_id = BTreeMap::<_, Vec<_>>::new();
        for file in files_at(&self.folder) {
            by_id.entry(id_of(&file)).or_default().push(file);
        }
        by_id.remove(&None);
        let later_ones = |mut twins: Vec<PathBuf>| {
            // If `is_known` does not decide, assume that the copy has the longer path: "cinder (copy)".
            twins.sort_by_key(|it| (!is_known(it), it.as_os_str().len()));
            twins.split_off(1)
        };
        by_id.into_values().flat_map(later_ones).collect()
    }

    /// Gives each copy a new id, and a new name if its name is taken. References between the copies are updated.
    pub fn deduplicate(&self, change: &mut Change, copies: &[PathBuf]) -> Result<(), Problem> {
        let mut renamed = Vec::<(Kind, &Path, String)>::new();
        for copy in copies {
            change.give_new_id(copy)?;
            let Some(it) = self
                .documents
                .get(copy)
                .filter(|it| it.kind != AssetKind::Config)
            else {
                continue;
            };
            if self
                .of_kind(it.kind)
                .any(|other| other.name == it.name && other.path != it.path)
            {
                let kind = Kind::Reference(it.kind);
                let is_taken = |name: &str| {
                    renamed
                        .iter()
                        .any(|(of, _, new)| *of == kind && new == name)
                };
                let name = self.free_name(&kind, &format!("{}_copy", it.name), is_taken);
                self.copy_translations(change, it.kind, [&it.name, &name])?;
                renamed.push((kind, copy, name));
            }
        }
        for it in copies.iter().filter_map(|copy| self.documents.get(copy)) {
            // If an asset was copied several times, refer to the copy in the nearest folder.
            let new_name = |kind: &Kind, name: &str| {
                let twins = renamed
                    .iter()
                    .filter(|(of, path, _)| of == kind && name_of(path) == name);
                let shared = |path: &Path| {
                    path.iter()
                        .zip(&it.path)
                        .take_while(|(a, b)| a == b)
                        .count()
                };
                twins
                    .max_by_key(|(_, path, _)| shared(path))
                    .map(|(.., new)| new.clone())
            };
            change.save(&rewrite(
                it.source(),
                &it.kind.references_in(&it.source()),
                |it| new_name(&it.kind, &it.name),
            ))?;
        }
        renamed.iter().try_for_each(|(_, path, name)| {
            change.relocate(
                path,
                &path
                    .with_file_name(name)
                    .with_extension(path.extension().unwrap_or_default()),
            )
        })
    }
}
