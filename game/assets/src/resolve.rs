//! Lays the files of each asset over each other: its own file, what it is based on, and each mod's changes.

use crate::key_lines::KeyLines;
use crate::kind::AssetKind;
use crate::read::{get_ignoring_case, parse, Reading, BASED_ON};
use crate::schema::Kind;
use base::files::{name_of, Problem, Source};
use base::{normalize_name, suggest};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The longest chain of assets that are each based on the next.
const MAX_CHAIN: usize = 16;

pub type AssetName = (AssetKind, String);

/// One asset, with all of its files applied.
#[derive(Clone)]
pub struct Resolved {
    /// Its own files, the lowest layer first.
    pub files: Vec<PathBuf>,
    /// The values that the last file changes. `None` if that file stands alone.
    pub below: Option<Json>,
    pub(crate) reading: Reading,
}

impl Resolved {
    /// `None` if one of the files cannot be read.
    pub fn values(&self) -> Option<&Json> {
        self.reading.values.as_ref()
    }

    pub fn lines(&self) -> &KeyLines {
        &self.reading.lines
    }
}

#[derive(Default)]
pub struct Resolution {
    pub assets: BTreeMap<AssetName, Resolved>,
    pub problems: Vec<Problem>,
}

struct Resolver<'a> {
    /// Each asset's files, with whether each belongs to a mod.
    files: BTreeMap<AssetName, Vec<(&'a Source, bool)>>,
    schemas: BTreeMap<AssetKind, Kind>,
    /// The assets that are waiting for the one they are based on.
    chain: Vec<String>,
    done: Resolution,
}

/// The first layer is the base. Files that are not assets are skipped.
pub(crate) fn resolve<'a>(layers: impl Iterator<Item = &'a [Source]>) -> Resolution {
    let mut resolver = Resolver {
        files: BTreeMap::new(),
        schemas: BTreeMap::new(),
        chain: Vec::new(),
        done: Resolution::default(),
    };
    for (index, layer) in layers.enumerate() {
        let mut own = BTreeMap::new();
        for source in layer {
            let Some(kind) = AssetKind::of(&source.path) else {
                continue;
            };
            let id = name_of(&source.path);
            if kind == AssetKind::Config && id != "game" {
                let misnamed = Problem::in_file(&source.path, "must be named game.config");
                resolver
                    .done
                    .problems
                    .extend((index > 0).then_some(misnamed));
                continue;
            }
            if let Some(other) = own.insert((kind, id.clone()), source) {
                let message = format!(
                    "has the same id, `{id}`, as {}; rename one of them",
                    other.path.display()
                );
                resolver
                    .done
                    .problems
                    .push(Problem::in_file(&source.path, message));
            }
        }
        for (name, source) in own {
            resolver
                .files
                .entry(name)
                .or_default()
                .push((source, index > 0));
        }
    }
    for name in Vec::from_iter(resolver.files.keys().cloned()) {
        resolver.resolve(&name);
    }
    resolver.done
}

impl Resolver<'_> {
    fn resolve(&mut self, name: &AssetName) {
        if self.done.assets.contains_key(name) {
            return;
        }
        let (kind, files) = (name.0, self.files[name].clone());
        let (mut reading, mut below) = (Reading::default(), None);
        for (index, &(source, is_in_mod)) in files.iter().enumerate() {
            let stands_alone = match based_on(source) {
                None => index == 0,
                Some((other, line)) => {
                    reading = self.start_from(name, other).unwrap_or_else(|message| {
                        self.done.problems.push(Problem {
                            line: Some(line),
                            key: BASED_ON.to_owned(),
                            ..Problem::in_file(&source.path, message)
                        });
                        Reading::default()
                    });
                    false
                }
            };
            if index + 1 == files.len() {
                below.clone_from(&reading.values);
            }
            if reading.values.is_none() && !stands_alone {
                // The fault is in a file below, and this one would only seem to lack keys.
                continue;
            }
            let schema = self.schemas.entry(kind).or_insert_with(|| kind.schema());
            reading = reading.then(source, schema);
            let lacks_keys = reading
                .problems
                .iter()
                .any(|it| it.message.starts_with("is missing"));
            if stands_alone && is_in_mod && lacks_keys {
                let message = format!(
                    "lacks keys that a new asset needs, and there is no `{}` for it to change; {}",
                    name.1,
                    self.suggest(name, &name.1)
                );
                self.done
                    .problems
                    .push(Problem::in_file(&source.path, message));
            }
            self.done.problems.append(&mut reading.problems);
        }
        let files = files.iter().map(|it| it.0.path.clone()).collect();
        (self.done.assets).insert(
            name.clone(),
            Resolved {
                files,
                below,
                reading,
            },
        );
    }

    /// The finished values of the asset `other`, for `name` to start from.
    fn start_from(&mut self, name: &AssetName, other: Option<String>) -> Result<Reading, String> {
        let extension = name.0.extension();
        let other = (
            name.0,
            other.ok_or(format!(
                "must be the name of a .{extension} file, in quotes"
            ))?,
        );
        if !self.files.contains_key(&other) {
            let advice = self.suggest(name, &other.1);
            return Err(format!(
                "`{}` is not the name of a .{extension} file; {advice}",
                other.1
            ));
        } else if other == *name || self.chain.contains(&other.1) {
            return Err(format!("`{}` would be based on itself", name.1));
        }
        if self.chain.len() == MAX_CHAIN {
            return Err(format!(
                "more than the limit of {MAX_CHAIN} assets are based on each other in a row"
            ));
        }
        self.chain.push(name.1.clone());
        self.resolve(&other);
        self.chain.pop();
        Ok(self.done.assets[&other].reading.clone())
    }

    /// Advice for an unknown `word` in the files of `name`.
    fn suggest(&self, name: &AssetName, word: &str) -> String {
        let others = self.files.keys().filter(|it| it.0 == name.0 && *it != name);
        suggest(word, others.map(|it| it.1.as_str()))
    }
}

/// If the file has the key [`BASED_ON`]: its value, unless that is not a text, and its line.
pub(crate) fn based_on(source: &Source) -> Option<(Option<String>, usize)> {
    // Most files do not, and this search is faster than parsing them twice.
    if !source.text.to_ascii_lowercase().contains(BASED_ON) {
        return None;
    }
    let document = parse(source).ok()?;
    let item = get_ignoring_case(document.as_table(), BASED_ON)?;
    let line = source.line_at(item.span().map_or(0, |it| it.start));
    Some((item.as_str().map(normalize_name), line))
}
