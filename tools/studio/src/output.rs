//! Writes the studio's files, and leaves alone any that somebody has replaced or edited.

use crate::StudioResult;
use base::files::{self, files_under, is_sound, name_of, Ledger, Problem, Source};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item};

/// Relative to the project's root.
pub const LEDGER: &str = "tools/studio/output.txt";
const LEDGER_COMMENT: &str =
    "What the studio wrote under data/. It replaces a file or a sheet's entry only while that is as listed here.";
const MANIFEST: &str = "art/sprites.toml";
const MANIFEST_HEADER: &str = "# The sprite sheets of the game. docs/art.md explains the format.\n";

/// Collects files, and writes them in [`Self::save`].
pub struct Output {
    data: PathBuf,
    ledger_file: PathBuf,
    earlier: Ledger,
    made: Ledger,
    files: Vec<(String, Vec<u8>)>,
    /// Read when the first sheet is added.
    manifest: Option<DocumentMut>,
    /// One message for each file that was not replaced.
    left_alone: Vec<String>,
}

impl Output {
    pub fn new(project: &Path) -> StudioResult<Self> {
        let ledger_file = project.join(LEDGER);
        Ok(Self {
            data: project.join("data"),
            earlier: Ledger::read(&ledger_file)?,
            ledger_file,
            made: Ledger::default(),
            files: Vec::new(),
            manifest: None,
            left_alone: Vec::new(),
        })
    }

    fn may_write(&self, name: &str, bytes: &[u8]) -> bool {
        files::has_contents(&self.data.join(name), bytes) || self.earlier.may_replace(&self.data, name)
    }

    /// `name` is the path under `data`.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) -> StudioResult {
        if self.may_write(&name, &bytes) {
            self.made.add(&name, &bytes[..])?;
            self.files.push((name, bytes));
        } else {
            self.left_alone.push(format!("data/{name}: it is not the studio's own"));
        }
        Ok(())
    }

    /// The game identifies a sound by name only, so any other file with that name overrides the generated one.
    pub fn add_sound(&mut self, id: &str, extension: &str, bytes: Vec<u8>) -> StudioResult {
        let (folder, name) = (self.data.join("sound"), format!("sound/{id}.{extension}"));
        let all = if folder.is_dir() { files_under(&folder)? } else { Vec::new() };
        match all.iter().find(|it| is_sound(it) && name_of(it) == id && **it != self.data.join(&name)) {
            Some(other) => self.left_alone.push(format!("{}: it takes the place of {id}.{extension}", other.display())),
            None => self.add_file(name, bytes)?,
        }
        Ok(())
    }

    /// A picture and its manifest entry are a unit: if either was edited, neither is replaced.
    pub fn add_sheet(&mut self, id: &str, file: &str, entry: &str, png: Vec<u8>) -> StudioResult {
        let mut manifest = match self.manifest.take() {
            Some(manifest) => manifest,
            None => self.read_manifest()?,
        };
        let (name, entry_name) = (format!("art/{file}"), format!("{MANIFEST}#{id}"));
        let new = entry.parse::<DocumentMut>()?.remove(id).ok_or("an entry is named after its sheet")?;
        let old = manifest.iter().find(|(key, _)| key.eq_ignore_ascii_case(id)).map(|(_, old)| values(old));
        let is_unchanged = old.as_ref() == Some(&values(&new));
        let is_own = is_unchanged || old.is_none_or(|it| self.earlier.has(&entry_name, it.as_bytes()));
        if is_own && self.may_write(&name, &png) {
            self.made.add(&entry_name, values(&new).as_bytes())?;
            self.add_file(name, png)?;
            if !is_unchanged {
                put_entry(&mut manifest, id, new);
            }
        } else {
            self.left_alone.push(format!("data/{name} and its entry in sprites.toml: they are not the studio's own"));
        }
        self.manifest = Some(manifest);
        Ok(())
    }

    fn read_manifest(&self) -> StudioResult<DocumentMut> {
        let path = self.data.join(MANIFEST);
        let text = if path.exists() { Source::read(&path)?.text } else { String::new() };
        Ok(text.parse().map_err(|error| Problem::in_file(&path, error))?)
    }

    /// Writes the files. Returns a message for each file that was not replaced.
    pub fn save(self) -> StudioResult<Vec<String>> {
        // Save both the old and the new checksums first, so that an interrupted run can be repeated.
        self.made.union(&self.earlier).save(&self.ledger_file, LEDGER_COMMENT)?;
        for (name, bytes) in &self.files {
            let path = self.data.join(name);
            if !files::has_contents(&path, bytes) {
                fs::create_dir_all(path.parent().unwrap_or(&self.data))
                    .and_then(|()| files::replace(&path, bytes))
                    .map_err(|error| Problem::unwritable(&path, error))?;
            }
        }
        if let Some(manifest) = self.manifest {
            let path = self.data.join(MANIFEST);
            let header = if path.exists() { "" } else { MANIFEST_HEADER };
            Source::new(path, &format!("{header}{manifest}")).save()?;
        }
        self.made.merged_over(&self.earlier).save(&self.ledger_file, LEDGER_COMMENT)?;
        Ok(self.left_alone)
    }
}

/// An entry's keys and values as text, ignoring comments and spacing.
fn values(item: &Item) -> String {
    if let Some(table) = item.as_table_like() {
        table.iter().map(|(key, item)| format!("{key}={};", values(item))).collect()
    } else if let Some(array) = item.as_array() {
        array.iter().map(|it| values(&Item::Value(it.clone())) + ",").collect()
    } else {
        item.as_value().map(|it| it.clone().decorated("", "").to_string()).unwrap_or_default()
    }
}

/// A changed entry keeps its place and the comment above it, and a new one goes last.
fn put_entry(manifest: &mut DocumentMut, id: &str, mut entry: Item) {
    let old = manifest.get(id).and_then(Item::as_table);
    let position = old.and_then(|it| it.position()).unwrap_or(usize::MAX);
    if let Some(table) = entry.as_table_mut() {
        if let Some(old) = old {
            *table.decor_mut() = old.decor().clone();
        }
        table.set_position(position);
        if let Some(clips) = table.get_mut("clips").and_then(Item::as_table_mut) {
            clips.set_position(position);
        }
    }
    manifest[id] = entry;
}
