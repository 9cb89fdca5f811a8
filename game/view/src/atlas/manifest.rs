//! `art/sprites.toml`: which picture holds each sheet, and how it is cut into frames.

use super::picture::read_picture;
use assets::SPRITE_MANIFEST;
use base::files::{disk, Layers, Problem, Source};
use base::grid::Vec2;
use base::normalize_name;
use image::{imageops::crop_imm, RgbaImage};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::{path::PathBuf, sync::Arc};

const TEXELS_PER_PIXEL: f32 = 2.0;

/// An animation: a range of frames in a sheet. A sheet that lacks a clip shows [`Clip::Idle`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clip {
    Idle,
    Move,
    Windup,
    Attack,
    Flinch,
    Die,
    Draw,
    Dash,
    Stab,
    Swig,
    Crack,
    Awake,
    Active,
    Open,
    Sleep,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FrameRange {
    pub first: u32,
    pub frames: u32,
    /// 0 if the frames are variants or states rather than an animation.
    pub fps: f32,
}

impl FrameRange {
    /// The cell of a frame. An `index` that is too large gives the last.
    pub fn cell(self, index: u32) -> u32 {
        self.first + index.min(self.frames - 1)
    }
}

/// A sheet that lacks `clip` plays its idle one.
pub(super) fn run_of(clips: &BTreeMap<Clip, FrameRange>, clip: Clip) -> FrameRange {
    *clips.get(&clip).unwrap_or_else(|| &clips[&Clip::Idle])
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub file: PathBuf,
    pub cell: [u32; 2],
    pub anchor: [f32; 2],
    pub clips: BTreeMap<Clip, FrameRange>,
}

impl Entry {
    /// A frame's corners, in world pixels from the anchor.
    pub fn bounds(&self) -> [Vec2; 2] {
        let (cell, anchor) = (
            Vec2::from(self.cell.map(|it| it as f32)),
            Vec2::from(self.anchor),
        );
        [-anchor, cell - anchor].map(|it| it / TEXELS_PER_PIXEL)
    }

    /// The number of cells that the clips use. Fails, with the faulty key and the cause, if the entry is invalid
    /// or does not fit in a picture of this size.
    fn cells_used(&self, (width, height): (u32, u32)) -> Result<u32, (&'static str, String)> {
        let [cell_w, cell_h] = self.cell;
        let picture = format!("{} ({width} by {height})", self.file.display());
        if !(1..=width).contains(&cell_w) || !(1..=height).contains(&cell_h) {
            let cause = format!("a cell of {cell_w} by {cell_h} cannot be cut from {picture}");
            return Err(("cell", cause));
        }
        if !self.anchor.iter().all(|texels| texels.is_finite()) {
            return Err(("anchor", "must be two finite numbers".into()));
        }
        if !self.clips.contains_key(&Clip::Idle) {
            return Err(("clips", "every sheet needs an `idle` clip".into()));
        }
        let held = (width / cell_w) * (height / cell_h);
        self.clips.iter().try_fold(0, |used, (clip, run)| {
            let name = format!("{clip:?}").to_lowercase();
            let end = run.first.saturating_add(run.frames);
            if run.frames == 0 || !(run.fps.is_finite() && run.fps >= 0.0) {
                let cause = format!("`{name}` needs at least 1 frame, and an fps of 0 or more");
                Err(("clips", cause))
            } else if end > held {
                let cause = format!("`{name}` needs {end} cells, but {picture} holds {held}");
                Err(("clips", cause))
            } else {
                Ok(end.max(used))
            }
        })
    }
}

/// A sheet's entry, the manifest that has it, and its picture.
#[derive(Debug)]
pub(super) struct Listed {
    pub entry: Entry,
    pub manifest: PathBuf,
    pub picture: PathBuf,
    /// The picture's file as it was checked, so that later damage to it blanks nothing. `None` for a browser's own.
    pub checked: Option<Arc<[u8]>>,
}

impl Listed {
    /// Whether the picture can be read now. If it cannot, its download is begun.
    pub fn request(&self) -> bool {
        disk::request(&self.picture)
    }

    pub fn fault(&self, name: &str, key: &str, cause: String) -> Problem {
        Problem {
            key: format!("{name}.{key}"),
            ..Problem::in_file(&self.manifest, cause)
        }
    }

    pub fn cells_used(&self, name: &str, picture_size: (u32, u32)) -> Result<u32, Problem> {
        let used = self.entry.cells_used(picture_size);
        used.map_err(|(key, cause)| self.fault(name, key, cause))
    }

    /// Reads the picture, and cuts out the cells that the clips use.
    pub fn cells(&self, name: &str) -> Result<Vec<RgbaImage>, Problem> {
        let picture = match &self.checked {
            Some(bytes) => super::picture::decode_picture(&self.picture, bytes)?,
            None => read_picture(&self.picture)?,
        };
        let used = self.cells_used(name, picture.dimensions())?;
        let [width, height] = self.entry.cell;
        let columns = picture.width() / width;
        let cut = |index| {
            let (left, top) = (index % columns * width, index / columns * height);
            crop_imm(&picture, left, top, width, height).to_image()
        };
        Ok((0..used).map(cut).collect())
    }
}

/// The sheets of all layers, by name. A later entry replaces an earlier one.
pub(super) fn read_layers(layers: &Layers) -> Result<BTreeMap<String, Listed>, Problem> {
    let mut sheets = BTreeMap::new();
    for manifest in layers.each(SPRITE_MANIFEST) {
        let entries: BTreeMap<String, Entry> = Source::read(&manifest)?.parse_toml()?;
        for (name, entry) in entries {
            let picture = layers.named_in(&manifest, "art", &entry.file.to_string_lossy());
            let manifest = manifest.clone();
            sheets.insert(
                normalize_name(&name),
                Listed {
                    entry,
                    manifest,
                    picture,
                    checked: None,
                },
            );
        }
    }
    Ok(sheets)
}
