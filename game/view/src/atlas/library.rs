//! Every sheet that the assets list. It holds their files undecoded, and single frames that an interface has shown.

use super::builtin::Builtin;
use super::manifest::{self, Clip, Listed};
use super::picture::{decode_picture, picture_bytes, texture_of};
use assets::SPRITE_MANIFEST;
use base::files::{disk, Layers, Problem, Problems};
use base::grid::Vec2;
use fyrox::core::{log::Log, parking_lot::Mutex};
use fyrox::resource::texture::TextureResource;
use std::collections::BTreeMap;
use std::{path::PathBuf, sync::Arc};
use strum::VariantNames;

/// Bounds the time that a manifest takes to check. A picture counts once for each sheet that uses it.
const MAX_TEXELS_A_LAYER: u64 = 200_000_000;
/// All frames together. It is about half of what an atlas holds, which leaves room for gaps between them.
const MAX_FRAME_TEXELS: u64 = 4096 * 8192;

#[derive(Debug)]
pub struct SheetLibrary {
    sheets: BTreeMap<String, Listed>,
    /// By sheet and cell. `None` for one that cannot be read.
    frames: Mutex<BTreeMap<(String, u32), Option<TextureResource>>>,
}

impl SheetLibrary {
    /// Reads each layer's `art/sprites.toml`, and checks the pictures that they name.
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        let mut sheets = manifest::read_layers(layers)?;
        let path = layers.base.join(SPRITE_MANIFEST);
        let mut problems: Vec<_> = (Builtin::VARIANTS.iter())
            .filter(|name| !sheets.contains_key(**name))
            .map(|name| Problem::in_file(&path, format!("lacks the sheet `{name}`")))
            .collect();
        let (mut texels_read, mut frame_texels) = (BTreeMap::<PathBuf, u64>::new(), 0);
        let mut files = BTreeMap::<PathBuf, Arc<[u8]>>::new();
        for (name, it) in &mut sheets {
            if disk::is_prechecked(&it.manifest) && disk::is_prechecked(&it.picture) {
                continue;
            }
            let known = files.get(&it.picture).cloned();
            let bytes = known.map_or_else(|| picture_bytes(&it.picture).map(Arc::from), Ok);
            let used = bytes.and_then(|bytes| {
                let (width, height) = decode_picture(&it.picture, &bytes)?.dimensions();
                files.insert(it.picture.clone(), bytes.clone());
                it.checked = Some(bytes);
                *texels_read.entry(it.manifest.clone()).or_default() += u64::from(width * height);
                it.cells_used(name, (width, height))
            });
            match used {
                Ok(used) => frame_texels += u64::from(used * it.entry.cell[0] * it.entry.cell[1]),
                Err(problem) => problems.push(problem),
            }
            let cause = if texels_read.values().any(|&it| it > MAX_TEXELS_A_LAYER) {
                format!(
                    "the pictures have more than the limit of {MAX_TEXELS_A_LAYER} pixels in all"
                )
            } else if frame_texels > MAX_FRAME_TEXELS {
                format!("there is no room for it: all frames together may have {MAX_FRAME_TEXELS} texels")
            } else {
                continue;
            };
            return Err(it.fault(name, "file", cause).into());
        }
        let frames = Mutex::default();
        Problems::check_empty(problems).map(|()| Self { sheets, frames })
    }

    pub(super) fn get(&self, sheet: &str) -> Option<&Listed> {
        self.sheets.get(sheet)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.sheets.keys().map(String::as_str)
    }

    pub fn has(&self, sheet: &str) -> bool {
        self.sheets.contains_key(sheet)
    }

    /// Whether the code refers to this sheet directly, so that it must exist whatever the assets use.
    pub fn requires(sheet: &str) -> bool {
        Builtin::VARIANTS.contains(&sheet)
    }

    /// Has a browser download these sheets, and those that the code names.
    pub fn request<'a>(&self, sheets: impl IntoIterator<Item = &'a str>) {
        let names = sheets.into_iter().chain(Builtin::VARIANTS.iter().copied());
        for listed in names.filter_map(|it| self.get(it)) {
            listed.request();
        }
    }

    /// The corners of a sheet's frames, in world pixels from its anchor. Both are zero for an unknown name.
    pub fn bounds_of(&self, sheet: &str) -> [Vec2; 2] {
        self.get(sheet)
            .map(|it| it.entry.bounds())
            .unwrap_or_default()
    }

    pub fn size_of(&self, sheet: &str) -> Vec2 {
        let [min, max] = self.bounds_of(sheet);
        max - min
    }

    /// One frame as a texture of its own. `None` if the sheet is unknown, unreadable or not yet downloaded.
    pub fn frame(&self, sheet: &str, clip: Clip, index: u32) -> Option<TextureResource> {
        let listed = self.get(sheet).filter(|it| it.request())?;
        let cell = manifest::run_of(&listed.entry.clips, clip).cell(index);
        let read = || {
            let cells = listed.cells(sheet).map_err(|it| Log::err(it.to_string()));
            cells.ok()?.into_iter().nth(cell as usize).map(texture_of)
        };
        let mut frames = self.frames.lock();
        frames
            .entry((sheet.to_owned(), cell))
            .or_insert_with(read)
            .clone()
    }

    /// Frees the frames that [`Self::frame`] has read.
    pub fn forget_frames(&self) {
        self.frames.lock().clear();
    }
}
