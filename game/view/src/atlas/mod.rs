//! The sprite sheets that one raid uses, packed into a few textures so that the whole world is one draw call.
//!
//! A sheet is decoded and packed when it is first asked for, and all of them are freed with the atlas.

mod builtin;
mod library;
mod manifest;
mod pack;
mod picture;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use builtin::Builtin;
pub use library::SheetLibrary;
pub use manifest::Clip;
pub(crate) use pack::MAX_PAGES;
pub use picture::{read_picture, smooth_texture, texture_of};
pub(crate) use sheet::{Sheet, Sprite};

use base::files::{Layers, Problems};
use fyrox::core::{log::Log, parking_lot::Mutex};
use fyrox::resource::texture::TextureResource;
use image::{Rgba, RgbaImage};
use manifest::{FrameRange, Listed};
use pack::Packer;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};
use strum::VariantNames;

const STROKE_TEXELS: u32 = 6;

#[derive(Debug)]
pub struct Atlas {
    library: Arc<SheetLibrary>,
    sheets: BTreeMap<String, OnceLock<Sheet>>,
    /// Other names for sheets.
    stand_ins: BTreeMap<String, String>,
    packer: Mutex<Packer>,
    /// Sheets that were asked for, and whose pictures are being downloaded.
    awaited: Mutex<BTreeSet<String>>,
    stroke: Sprite,
    blank: Sheet,
}

impl Atlas {
    /// Each key of `stand_ins` is another name for the sheet that it maps to.
    pub fn new(library: Arc<SheetLibrary>, stand_ins: BTreeMap<String, String>) -> Self {
        let mut packer = Packer::default();
        let stroke = packer.add(&stroke_picture());
        Self {
            sheets: library
                .names()
                .map(|it| (it.to_owned(), OnceLock::new()))
                .collect(),
            library,
            stand_ins,
            packer: packer.into(),
            awaited: Mutex::default(),
            stroke: stroke.unwrap_or_default(),
            blank: blank_sheet(),
        }
    }

    /// An empty atlas of the sheets that each layer's `art/sprites.toml` lists.
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        Ok(Self::new(
            SheetLibrary::load(layers)?.into(),
            BTreeMap::new(),
        ))
    }

    pub fn library(&self) -> &SheetLibrary {
        &self.library
    }

    /// Packs these sheets and those that the code names, so that no later frame has to.
    pub fn prepare<'a>(&self, sheets: impl IntoIterator<Item = &'a str>) {
        let mut names = Vec::from_iter(sheets);
        names.extend(Builtin::VARIANTS);
        // Tall cells first leave the least room unused.
        names.sort_by_key(|it| Reverse(self.library.get(it).map(|it| it.entry.cell[1])));
        for name in names {
            self.named(name);
        }
    }

    /// Whether every sheet that was asked for is there. Only a browser ever has to wait for one.
    pub fn is_complete(&self) -> bool {
        let awaited = std::mem::take(&mut *self.awaited.lock());
        for name in awaited {
            self.named(&name);
        }
        self.awaited.lock().is_empty()
    }

    /// The textures have straight (not premultiplied) alpha. The whole part of a sprite's `u` is its page.
    pub(crate) fn pages(&self) -> Vec<TextureResource> {
        self.packer.lock().textures()
    }

    /// A sheet that is unknown, unreadable or not yet downloaded is blank.
    pub fn named(&self, name: &str) -> &Sheet {
        let name = self.stand_ins.get(name).map_or(name, String::as_str);
        let Some(slot) = self.sheets.get(name) else {
            return &self.blank;
        };
        if let Some(sheet) = slot.get() {
            return sheet;
        }
        match self.library.get(name).filter(|it| it.request()) {
            Some(listed) => slot.get_or_init(|| self.pack(name, listed)),
            None => {
                self.awaited.lock().insert(name.to_owned());
                &self.blank
            }
        }
    }

    fn pack(&self, name: &str, listed: &Listed) -> Sheet {
        let [min, max] = listed.entry.bounds();
        let add = |cell: &RgbaImage| {
            Some(Sprite {
                min,
                max,
                ..self.packer.lock().add(cell)?
            })
        };
        let cells = listed.cells(name).and_then(|cells| {
            let full = || listed.fault(name, "file", "there is no room for it in the atlas".into());
            cells.iter().map(|it| add(it).ok_or_else(full)).collect()
        });
        let clips = listed.entry.clips.clone();
        cells
            .map(|cells| Sheet { cells, clips })
            .unwrap_or_else(|problem| {
                Log::err(problem.to_string());
                blank_sheet()
            })
    }

    pub(crate) fn builtin(&self, sheet: Builtin) -> &Sheet {
        self.named(Builtin::VARIANTS[sheet as usize])
    }

    /// A white sprite that fades out at its top and bottom. Lines and flat shapes are drawn with it.
    pub fn stroke(&self) -> Sprite {
        self.stroke
    }
}

fn stroke_picture() -> RgbaImage {
    RgbaImage::from_fn(STROKE_TEXELS, STROKE_TEXELS, |_, y| {
        let is_inside = (1..STROKE_TEXELS - 1).contains(&y);
        Rgba([255, 255, 255, if is_inside { 255 } else { 0 }])
    })
}

fn blank_sheet() -> Sheet {
    let only_frame = FrameRange {
        first: 0,
        frames: 1,
        fps: 0.0,
    };
    Sheet {
        cells: vec![Sprite::default()],
        clips: [(Clip::Idle, only_frame)].into(),
    }
}
