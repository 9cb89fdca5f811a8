//! The shipped assets, and ways to change a copy of them as a designer would.

use crate::{folder::read_sources, project::Project};
use assets::{AssetSources, Assets};
use base::files::{Problem, Source};
use base::FloorNumber;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use toml_edit::{DocumentMut, Item};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn project() -> Project {
    Project::at(repository())
}

pub fn shipped() -> &'static Assets {
    static ASSETS: LazyLock<Assets> = LazyLock::new(|| Draft::new().validated());
    &ASSETS
}

pub fn floor(text: &str) -> FloorNumber {
    text.parse().unwrap()
}

/// The shipped asset files, in memory.
#[derive(Clone)]
pub struct Draft(pub AssetSources);

impl Default for Draft {
    fn default() -> Self {
        Self::new()
    }
}

impl Draft {
    pub fn new() -> Self {
        static SOURCES: LazyLock<AssetSources> =
            LazyLock::new(|| read_sources(&repository().join("data")).unwrap());
        Self(SOURCES.clone())
    }

    pub fn text(&mut self, file: &str) -> &mut String {
        let source = self.0.files.iter_mut().find(|it| it.path.ends_with(file));
        &mut source.unwrap_or_else(|| panic!("no {file}")).text
    }

    /// Sets a dotted `key` to `value`, which is TOML.
    pub fn set(mut self, file: &str, key: &str, value: &str) -> Self {
        let text = self.text(file);
        let mut document: DocumentMut = text.parse().unwrap();
        let item = (key.split('.')).fold(document.as_item_mut(), |item, part| &mut item[part]);
        *item = Item::Value(value.parse().unwrap());
        *text = document.to_string();
        self
    }

    pub fn edit(mut self, file: &str, change: impl FnOnce(&str) -> String) -> Self {
        let text = self.text(file);
        *text = change(text);
        self
    }

    pub fn add(mut self, file: &str, text: &str) -> Self {
        self.0.files.push(Source::new(file, text));
        self
    }

    pub fn remove(mut self, file: &str) -> Self {
        self.0.files.retain(|it| !it.path.ends_with(file));
        self
    }

    pub fn validated(&self) -> Assets {
        self.0.check().unwrap_or_else(|all| panic!("{all}"))
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.0.check().err().map_or(Vec::new(), |all| all.0)
    }
}
