//! Imports pictures and sounds, and lists the existing ones that suit a key.

use super::{disk::file_stem, name_of, Change, Library};
use assets::{AssetKind, Kind, SPRITE_MANIFEST};
use base::files::{Problem, Source};
use image::{imageops::FilterType, ImageFormat};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use toml_edit::{value, Array, DocumentMut, Item};
use view::SheetLibrary;

/// The manifest heading for imported sheets. `tools/studio` preserves the entries below it.
const IMPORTED: &str = "# Imported sheets";
/// The cell size to assume when a sheet's cell size is unknown.
const DEFAULT_CELL: u32 = 128;

impl Library {
    pub(super) fn manifest(&self) -> PathBuf {
        self.own_folder().join(SPRITE_MANIFEST)
    }

    /// Each layer's sprite manifest, the lowest first.
    fn manifests(&self) -> Vec<(PathBuf, DocumentMut)> {
        let read =
            |path: PathBuf| Some((path.clone(), Source::read(&path).ok()?.text.parse().ok()?));
        self.project
            .layers()
            .each(SPRITE_MANIFEST)
            .into_iter()
            .filter_map(read)
            .collect()
    }

    fn sheets(&self) -> DocumentMut {
        let mut all = DocumentMut::new();
        for (_, manifest) in self.manifests() {
            all.extend(manifest.iter().map(|(name, sheet)| (name, sheet.clone())));
        }
        all
    }

    /// The names to offer for the key at `pointer` of an asset of kind `owner`.
    pub fn choices_for(&self, kind: &Kind, owner: AssetKind, pointer: &str) -> Vec<String> {
        let key = |pointer: &str| pointer.replace(|it: char| it.is_ascii_digit(), "");
        let uses = || {
            self.documents
                .values()
                .flat_map(|it| it.references.iter().map(move |used| (it.kind, used)))
                .filter(|(_, it)| it.kind == *kind)
        };
        let used_here: Vec<_> = uses()
            .filter(|(by, it)| *by == owner && key(&it.pointer) == key(pointer))
            .map(|(_, it)| it.name.as_str())
            .collect();
        let sheets = if *kind == Kind::Sprite {
            self.sheets()
        } else {
            DocumentMut::new()
        };
        let folder = |name: &str| {
            Some(
                Path::new(sheets.get(name)?.get("file")?.as_str()?)
                    .parent()?
                    .to_owned(),
            )
        };
        let is_nest = |name: &str| {
            self.find(AssetKind::Enemy, name)
                .and_then(|it| it.values.as_ref())
                .is_some_and(|it| !it["nest"].is_null())
        };

        let mut names = self.choices(kind);
        names.retain(|name| match kind {
            Kind::Reference(AssetKind::Enemy) => is_nest(name) == (pointer == "/nest"),
            Kind::Sound => !name.starts_with("music_"),
            // Offer the sprites that other assets use for this key, and unused sprites from the same folders.
            Kind::Sprite => {
                let is_free =
                    !SheetLibrary::requires(name) && uses().all(|(_, it)| it.name != *name);
                used_here.contains(&name.as_str())
                    || (is_free && used_here.iter().any(|it| folder(it) == folder(name)))
            }
            _ => true,
        });
        names
    }

    /// The path of a sprite sheet's PNG file.
    pub fn picture_of(&self, sheet: &str) -> Option<PathBuf> {
        let (path, manifest) = self
            .manifests()
            .into_iter()
            .rfind(|it| it.1.contains_key(sheet))?;
        let file = manifest[sheet].get("file")?.as_str()?;
        Some(self.project.layers().named_in(&path, "art", file))
    }

    /// Adds `file` as a sheet named after `owner`, to replace the sheet `like`. Returns the new name. An image of the
    /// same size as `like` gets the same frames; any other image becomes a single frame, shrunk to fit the cell.
    pub fn import_picture(
        &self,
        change: &mut Change,
        file: &Path,
        owner: &Path,
        like: &str,
    ) -> Result<String, Problem> {
        let unusable = |error: image::ImageError| {
            Problem::in_file(file, format!("is not a usable PNG: {error}"))
        };
        let open = |file: &Path| {
            let bytes = Cursor::new(super::read(file)?);
            Ok::<_, Problem>(image::ImageReader::with_format(bytes, ImageFormat::Png))
        };
        let mut picture = open(file)?.decode().map_err(unusable)?;
        let model = self
            .picture_of(like)
            .unwrap_or_else(|| self.folder.join("art/imported/any"));
        let path = |name: &str| self.own_path(&model).with_file_name(format!("{name}.png"));
        let name = self.free_name(&Kind::Sprite, &name_of(owner), |it| path(it).exists());

        let mut sheet = self
            .sheets()
            .get(like)
            .and_then(Item::as_table)
            .cloned()
            .unwrap_or_default();
        let model_size = open(&model).ok().and_then(|it| it.into_dimensions().ok());
        if model_size != Some((picture.width(), picture.height())) {
            let pair = |key: &str| {
                [0, 1].map(|axis| {
                    sheet
                        .get(key)?
                        .get(axis)?
                        .as_integer()
                        .and_then(|it| u32::try_from(it).ok())
                })
            };
            let ([width, height], anchor) = (
                pair("cell").map(|it| it.unwrap_or(DEFAULT_CELL).max(1)),
                pair("anchor"),
            );
            if picture.width() > width || picture.height() > height {
                picture = picture.resize(width, height, FilterType::Lanczos3);
            }
            let cell = [picture.width(), picture.height()];
            let anchor = [0, 1].map(|axis| {
                anchor[axis].map_or(cell[axis] / 2, |at| at * cell[axis] / [width, height][axis])
            });
            [sheet["cell"], sheet["anchor"]] =
                [cell, anchor].map(|pair| value(Array::from_iter(pair.map(i64::from))));
            sheet["clips"] = "{ idle = { first = 0, frames = 1, fps = 0 } }"
                .parse()
                .map_or(Item::None, Item::Value);
        }
        let inside = path(&name)
            .strip_prefix(self.own_folder().join("art"))
            .map(|it| it.to_string_lossy().replace('\\', "/"));
        sheet["file"] = value(inside.unwrap_or_default());
        sheet.decor_mut().clear();

        let mut png = Cursor::new(Vec::new());
        picture
            .write_to(&mut png, ImageFormat::Png)
            .map_err(unusable)?;
        change.add(&path(&name), png.get_ref())?;
        let mut manifest = match self.manifest() {
            path if path.exists() => Source::read(&path)?,
            path => Source::new(path, ""),
        };
        let mut entry = DocumentMut::new();
        entry[&name] = Item::Table(sheet);
        if !manifest.text.contains(IMPORTED) {
            manifest.text += &format!("\n{IMPORTED}\n");
        }
        manifest.text += &format!("\n{}", entry.to_string().trim_start());
        change.save(&manifest).map(|()| name)
    }

    /// Adds `file` to the sounds, and returns its name.
    pub fn import_sound(&self, change: &mut Change, file: &Path) -> Result<String, Problem> {
        let folder = self.own_folder().join("sound");
        let name = self.free_name(&Kind::Sound, &file_stem(&name_of(file), &folder)?, |_| {
            false
        });
        let bytes = super::read(file)?;
        let copy = folder
            .join(&name)
            .with_extension(file.extension().unwrap_or_default());
        change.add(&copy, &bytes)?;
        let damage = view::Mixer::check(&self.project.layers())
            .err()
            .into_iter()
            .flat_map(|it| it.0)
            .find(|it| it.file == copy);
        damage.map_or(Ok(name), |it| Err(Problem::in_file(file, it.message)))
    }
}
