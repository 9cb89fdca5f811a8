//! The engine's built-in font, with fallback font files for the characters that it lacks.

use crate::label::MAY_BREAK;
use base::files::{self, disk, FileKind};
use fyrox::core::{log::Log, parking_lot::Mutex};
use fyrox_ui::font::{Font, FontResource, FontStyles, BUILT_IN_BOLD, BUILT_IN_FONT};
use std::collections::{BTreeSet, VecDeque};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The built-in font's own space is so narrow that words run together at small sizes.
const SPACE_WIDTH: f32 = 0.29;

pub struct Fonts {
    regular: Face,
    bold: Face,
}

struct Face {
    font: FontResource,
    /// Fallback files, read only when a character is missing, because a Chinese font is large and slow to load.
    unread: Mutex<VecDeque<PathBuf>>,
    /// The file that a character is waiting for, while a browser downloads it.
    awaited: Mutex<Option<PathBuf>>,
}

impl Fonts {
    /// `files` are tried in order. For bold text, files with `bold` in their name are tried first.
    pub fn new(files: &[PathBuf]) -> Self {
        let (bold, regular): (Vec<_>, Vec<_>) = files.iter().partition(|it| is_bold(it));
        let face = |built_in: FontResource, files: [&[&PathBuf]; 2]| {
            let mut font = built_in.data_ref().clone();
            font.atlases.clear();
            font.fallbacks.clear();
            Face {
                font: FontResource::new_embedded(font),
                unread: Mutex::new(files.concat().into_iter().cloned().collect()),
                awaited: Mutex::default(),
            }
        };
        Self {
            regular: face(BUILT_IN_FONT.resource(), [&regular, &bold]),
            bold: face(BUILT_IN_BOLD.resource(), [&bold, &regular]),
        }
    }

    /// The error says why the file cannot be used as a font.
    pub fn read(file: &Path) -> Result<FontResource, String> {
        let bytes = files::read(file, FileKind::Font).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => error.to_string(),
            _ => format!("cannot be read: {error}"),
        })?;
        // The page size is 0 because a fallback's glyphs go in the main font's atlas.
        let font = Font::from_memory(bytes, 0, FontStyles::default(), Vec::new());
        let font = font.map_err(|error| format!("is not a TrueType or OpenType font: {error}"))?;
        Ok(FontResource::new_embedded(font))
    }

    /// Loads all non-bold fonts at once, as fallbacks for text that is not known in advance. Skips invalid files.
    pub fn read_regular(files: impl Iterator<Item = PathBuf>) -> Vec<Option<FontResource>> {
        let regular = BTreeSet::from_iter(files.filter(|it| !is_bold(it)));
        regular
            .iter()
            .filter_map(|it| Self::read(it).ok())
            .map(Some)
            .collect()
    }

    /// Whether a font that was missed has been downloaded since. The texts must then be laid out again.
    pub fn has_new_download(&self) -> bool {
        let has_come = |face: &&Face| face.awaited.lock().as_deref().is_some_and(disk::request);
        [&self.regular, &self.bold].iter().any(has_come)
    }

    /// Whether any of the fonts has a glyph for `letter`.
    pub fn has(&self, letter: char) -> bool {
        self.regular.find(letter)
    }

    /// A font that is ready to draw `text` at `size` window pixels.
    pub fn for_text(&self, text: &str, is_bold: bool, size: f32) -> FontResource {
        // While a bold font is downloaded, the regular one stands in.
        let face = match is_bold && self.bold.prepare(text) {
            true => &self.bold,
            false => {
                self.regular.prepare(text);
                &self.regular
            }
        };
        let mut font = face.font.data_ref();
        if !font.atlases.contains_key(&size.into()) {
            // Each new glyph makes the engine upload the whole atlas page again, so add the common ones at once.
            for glyph in (' '..='~').chain("·×−".chars()) {
                font.glyph(glyph, size);
            }
            let atlas = font.atlases.entry(size.into()).or_default();
            if let Some(&space) = atlas.char_map.get(&' ') {
                atlas.glyphs[space].advance = 0.0;
                atlas.char_map.insert(MAY_BREAK, atlas.glyphs.len());
                atlas.glyphs.push(atlas.glyphs[space].clone());
                atlas.glyphs[space].advance = (size * SPACE_WIDTH).round();
            }
        }
        face.font.clone()
    }
}

fn is_bold(file: &Path) -> bool {
    file.file_name()
        .is_some_and(|it| it.to_string_lossy().to_lowercase().contains("bold"))
}

impl Face {
    /// Loads the fallback files that `text` needs. Returns `false` if one is still being downloaded.
    fn prepare(&self, text: &str) -> bool {
        let is_missing = |it: &char| !it.is_ascii() && !self.find(*it);
        text.chars().filter(is_missing).count() == 0 || self.awaited.lock().is_none()
    }

    /// Loads fallback files until one has a glyph for `letter`. Returns whether a glyph was found.
    fn find(&self, letter: char) -> bool {
        let has_it = |font: &Font| font.inner.as_ref().is_some_and(|it| it.has_glyph(letter));
        let mut font = self.font.data_ref();
        while !has_it(&font)
            && !font
                .fallbacks
                .iter()
                .flatten()
                .any(|it| has_it(&it.data_ref()))
        {
            let mut unread = self.unread.lock();
            *self.awaited.lock() = unread.front().filter(|it| !disk::request(it)).cloned();
            let is_awaited = self.awaited.lock().is_some();
            let Some(file) = (!is_awaited).then(|| unread.pop_front()).flatten() else {
                return false;
            };
            match Fonts::read(&file) {
                Ok(fallback) => font.fallbacks.push(Some(fallback)),
                Err(why) => Log::err(format!("{}: {why}", file.display())),
            }
        }
        true
    }
}
