//! Creates assets from a template or as a copy. A new asset is valid and complete: a biome gets its own floor, and a
//! floor gets its own shape. Existing files are never overwritten.

use super::{disk::file_stem, name_of, noun, references::rewrite, Change, Document, Library};
use assets::{AssetKind, Kind, Reference};
use base::files::{Problem, Problems, Source};
use fyrox::asset::{constructor::ResourceDataConstructor, manager::ResourceManager, ResourceData};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*, Uuid};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};
use strum::VariantArray;

/// Every asset kind except the config, of which there is only one.
pub fn creatable() -> impl Iterator<Item = AssetKind> {
    (AssetKind::VARIANTS.iter().copied()).filter(|&it| it != AssetKind::Config)
}

/// The referenced kind, if such a key names an asset that belongs to its owner (a floor or shape) and is not shared.
pub fn owned_kind(kind: &Kind) -> Option<AssetKind> {
    match kind {
        Kind::Reference(kind @ (AssetKind::Floor | AssetKind::Shape)) => Some(*kind),
        _ => None,
    }
}

impl Library {
    /// The path for a new asset. A floor or a shape goes in `beside`, its biome's folder.
    pub fn path_for(
        &self,
        kind: AssetKind,
        typed: &str,
        beside: &Path,
    ) -> Result<PathBuf, Problem> {
        let name = file_stem(typed, &self.folder)?;
        let folder = match kind {
            AssetKind::Biome => self.folder.join("biomes").join(&name),
            AssetKind::Floor | AssetKind::Shape => beside.to_owned(),
            _ => match self.of_kind(kind).min_by_key(|it| it.path.iter().count()) {
                Some(sibling) => sibling.path.with_file_name(""),
                None => self.folder.join(kind.extension()),
            },
        };
        Ok(self.own_path(&folder.join(format!("{name}.{}", kind.extension()))))
    }

    /// Writes a new asset at `path`: a copy of `original`, or else its kind's template.
    pub fn create(
        &self,
        change: &mut Change,
        path: &Path,
        original: Option<&Document>,
    ) -> Result<(), Problem> {
        let kind = creatable()
            .find(|&it| AssetKind::of(path) == Some(it))
            .ok_or_else(|| Problem::in_file(path, "is of no kind that there can be more of"))?;
        self.check_name_free(&Kind::Reference(kind), path)?;
        let text = original.map_or_else(
            || {
                kind.info()
                    .template
                    .replace("{name}", &title_case(&name_of(path)))
            },
            |it| self.whole_text(it),
        );
        let source = Source::new(path, &text);
        let references = kind.schema().references_in(&source);
        let model = self.model_for(kind, &source);

        let mut names = Vec::new();
        for it in &references {
            names.push(match owned_kind(&it.kind) {
                Some(kind) => {
                    let original = original.and_then(|_| self.find(kind, &it.name));
                    self.create_part(change, path, kind, original)?
                }
                None if original.is_none() => self.default_name(it, model),
                None => text[it.span.clone()].to_owned(),
            });
        }
        let new_name = |wanted: &Reference| {
            Some(names[references.iter().position(|it| it == wanted)?].clone())
        };
        change.add(path, rewrite(source, &references, new_name).text.as_bytes())?;
        if let Some(original) = original {
            self.copy_translations(change, kind, [&original.name, &name_of(path)])?;
        }
        match model.filter(|_| kind == AssetKind::Biome && original.is_none()) {
            Some(last) => change.edit(path, |values| continue_from(last, values)),
            None => Ok(()),
        }
    }

    /// Writes a new asset at `path` that is based on `original`, and so follows its later changes.
    pub fn derive(
        &self,
        change: &mut Change,
        path: &Path,
        original: &Document,
    ) -> Result<(), Problem> {
        self.check_name_free(&Kind::Reference(original.kind), path)?;
        let mut text = toml_edit::DocumentMut::new();
        text["based_on"] = toml_edit::value(&original.name);
        if original
            .values
            .as_ref()
            .is_some_and(|it| it["name"].is_string())
        {
            text["name"] = toml_edit::value(title_case(&name_of(path)));
        }
        change.add(path, text.to_string().as_bytes())
    }

    /// The text of one file with the document's values, which mods may have changed.
    fn whole_text(&self, document: &Document) -> String {
        let sources = self
            .assets
            .as_ref()
            .filter(|_| !document.changes.is_empty())
            .map(|it| it.to_sources());
        let is_it = |it: &Source| {
            AssetKind::of(&it.path) == Some(document.kind) && name_of(&it.path) == document.name
        };
        let merged = sources.and_then(|it| it.files.into_iter().find(is_it));
        merged.map_or(document.text.clone(), |it| it.text)
    }

    /// Creates a floor or shape in the folder of the asset at `owner`, named after that asset. Returns the new name.
    pub fn create_part(
        &self,
        change: &mut Change,
        owner: &Path,
        kind: AssetKind,
        original: Option<&Document>,
    ) -> Result<String, Problem> {
        let path = |name: &str| {
            self.own_path(owner)
                .with_file_name(format!("{name}.{}", kind.extension()))
        };
        let is_taken = |name: &str| path(name).exists();
        let name = match kind {
            AssetKind::Floor => {
                let mut numbered = (1u32..).map(|number| format!("{}_{number}", name_of(owner)));
                numbered
                    .find(|it| !is_taken(it) && self.find(kind, it).is_none())
                    .unwrap_or_default()
            }
            _ => self.free_name(&Kind::Reference(kind), &name_of(owner), is_taken),
        };
        self.create(change, &path(&name), original).map(|()| name)
    }

    /// Returns `wanted` if it is unused, or else `wanted` with the lowest numeric suffix that makes it unique.
    pub(super) fn free_name(
        &self,
        kind: &Kind,
        wanted: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> String {
        let known = self.choices(kind);
        let mut names = [wanted.to_owned()]
            .into_iter()
            .chain((2u32..).map(|number| format!("{wanted}_{number}")));
        names
            .find(|name| !known.contains(name) && !is_taken(name))
            .unwrap_or_default()
    }

    /// The asset to copy defaults from: the campaign's last biome or, for other kinds, the one most similar to `new`.
    fn model_for(&self, kind: AssetKind, new: &Source) -> Option<&Value> {
        let config = self
            .find(AssetKind::Config, "game")
            .and_then(|it| it.values.as_ref());
        let last_biome = config
            .and_then(|it| self.find(kind, it["campaign"]["biomes"].as_array()?.last()?.as_str()?));
        let new = kind.read_values(new).ok()?;
        let in_common = |other: &&Value| {
            new.as_object().map(|keys| {
                keys.iter()
                    .filter(|(key, value)| other[key] == **value)
                    .count()
            })
        };
        let most_alike = || {
            self.of_kind(kind)
                .filter_map(|it| it.values.as_ref())
                .max_by_key(in_common)
        };
        last_biome
            .filter(|_| kind == AssetKind::Biome)
            .and_then(|it| it.values.as_ref())
            .or_else(most_alike)
    }

    fn default_name(&self, reference: &Reference, model: Option<&Value>) -> String {
        let borrowed = model
            .and_then(|it| it.pointer(&reference.pointer)?.as_str())
            .map(str::to_owned);
        borrowed
            .or_else(|| self.choices(&reference.kind).into_iter().next())
            .unwrap_or_default()
    }
}

/// Makes a new biome continue the danger curve of `last`, and copies its loot, cover, hazards, critter and art.
fn continue_from(last: &Value, biome: &mut Value) -> Option<()> {
    let floors = last["floors"].as_array()?.len() as f64;
    let danger = last["danger_base"].as_f64()? + last["danger_step"].as_f64()? * floors;
    biome["danger_base"] = json!(((danger * 100.0).round() / 100.0).min(1000.0));
    [
        "danger_step",
        "loot_mul",
        "cover",
        "hazards",
        "critter",
        "art",
    ]
    .into_iter()
    .for_each(|key| biome[key] = last[key].clone());
    Some(())
}

/// Converts `bog_troll` to `Bog Troll`.
fn title_case(name: &str) -> String {
    let capital = |word: &str| {
        let mut letters = word.chars().filter(|c| c.is_alphanumeric());
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect::<String>()
    };
    name.split(['_', '-', ' '])
        .map(capital)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Makes the Asset Browser's "add" button use the templates too, and stops it from offering a second config.
pub fn register_templates(resources: &ResourceManager, data: &Path) {
    let constructors = &resources.state().constructors_container;
    constructors.remove(AssetKind::Config.info().uuid);
    for kind in creatable() {
        let template = Template {
            index: kind as usize,
            data: data.to_owned(),
        };
        let constructor = ResourceDataConstructor {
            type_name: title_case(noun(kind)),
            callback: Box::new(move || Box::new(template.clone())),
        };
        constructors.add_custom(kind.info().uuid, constructor);
    }
}

/// A placeholder for a new asset, until the library finds the file and tells the engine to load it.
#[derive(Clone, Debug, Reflect, Visit)]
struct Template {
    /// The asset's kind, as an index into `AssetKind::VARIANTS`.
    index: usize,
    data: PathBuf,
}

impl ResourceData for Template {
    fn type_uuid(&self) -> Uuid {
        AssetKind::VARIANTS[self.index].info().uuid
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
        let mut library = Library::new(self.data.clone());
        library.reload();
        let made = library.change(String::new(), |change| library.create(change, path, None));
        Ok(made.map(drop).map_err(Problems::from)?)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}
