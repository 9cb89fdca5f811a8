//! The pictures that the interface shows: frames of the sprite sheets, the logo and the backdrops.

use super::kit::{fitted, Element, Picture};
use base::files::{disk, Layers, Problem, Problems};
use base::grid::Vec2;
use fyrox::core::{log::Log, parking_lot::Mutex};
use fyrox::resource::texture::TextureResource;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use strum::IntoEnumIterator;
use strum_macros::EnumIter;
use view::{Clip, SheetLibrary};

/// The sprite sheets that screens use by name, in addition to those that the world view requires.
const SHEETS: [&str; 31] = [
    "armour",
    "boots",
    "charm",
    "chest",
    "crate",
    "crawlway",
    "grade_ghost",
    "grade_merciful",
    "grade_shade",
    "icon_arrow",
    "icon_build",
    "icon_check",
    "icon_dash",
    "icon_light",
    "icon_lock",
    "icon_lurk",
    "icon_map",
    "icon_nest",
    "icon_pad",
    "icon_pause",
    "icon_power",
    "icon_shadow",
    "icon_scroll",
    "icon_skull",
    "icon_spikes",
    "lamp_torch",
    "mosswood_bush",
    "nest",
    "short_bow",
    "tell_alarm",
    "timber",
];

/// Shown in place of a picture that is not there.
static NOTHING: LazyLock<TextureResource> =
    LazyLock::new(|| view::smooth_texture(1, 1, vec![0; 4]));

/// A picture that is not a sprite sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub(crate) enum Painting {
    Logo,
    Title,
    Camp,
}

impl Painting {
    fn file(self, layers: &Layers) -> PathBuf {
        layers.last(match self {
            Self::Logo => "art/ui/logo.png",
            Self::Title => "art/ui/title.png",
            Self::Camp => "art/ui/camp.png",
        })
    }
}

/// Each picture is read when it is first shown.
#[derive(Clone, Debug)]
pub(crate) struct Art {
    pub sheets: Arc<SheetLibrary>,
    files: BTreeMap<Painting, PathBuf>,
    /// `None` for one that cannot be read.
    paintings: Arc<Mutex<BTreeMap<Painting, Option<Picture>>>>,
}

impl Art {
    /// Checks every picture.
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        let sheets = Arc::new(SheetLibrary::load(layers)?);
        let files = BTreeMap::from_iter(Painting::iter().map(|it| (it, it.file(layers))));
        for file in files.values().filter(|it| !disk::is_prechecked(it)) {
            view::read_picture(file)?;
        }
        Ok(Self {
            sheets,
            files,
            paintings: Arc::default(),
        })
    }

    pub fn painting(&self, which: Painting) -> Picture {
        let file = &self.files[&which];
        let read = || {
            let picture = view::read_picture(file)
                .map_err(|it| Log::err(it.to_string()))
                .ok()?;
            let size = Vec2::new(picture.width() as f32, picture.height() as f32);
            Some(Picture::whole(view::texture_of(picture), size))
        };
        let cached = || {
            self.paintings
                .lock()
                .entry(which)
                .or_insert_with(read)
                .clone()
        };
        let picture = disk::request(file).then(cached).flatten();
        picture.unwrap_or_else(|| Picture::whole(NOTHING.clone(), Vec2::new(3.0, 1.0)))
    }

    /// Frees the pictures that have been shown.
    pub fn forget_pictures(&self) {
        self.paintings.lock().clear();
        self.sheets.forget_frames();
    }

    /// Reports missing sheets. They are not fatal: the game draws a blank instead.
    pub fn check(&self, data: &Path) -> Result<(), Problems> {
        let lacking = SHEETS.iter().filter(|sheet| !self.sheets.has(sheet));
        let problem = |sheet| {
            Problem::in_file(
                &data.join("art/sprites.toml"),
                format!("lacks the sheet `{sheet}`, which the interface shows"),
            )
        };
        Problems::check_empty(lacking.map(problem).collect())
    }

    pub fn frame(&self, sheet: &str, clip: Clip, index: u32) -> Picture {
        let texture = self.sheets.frame(sheet, clip, index);
        let size = self.sheets.size_of(sheet).max(Vec2::ONE);
        Picture::whole(texture.unwrap_or_else(|| NOTHING.clone()), size)
    }

    pub fn sprite(&self, sheet: &str) -> Picture {
        self.frame(sheet, Clip::Idle, 0)
    }

    /// A sheet's first frame, scaled to fit a square.
    pub fn icon(&self, sheet: &str, side: f32) -> Element {
        fitted(self.sprite(sheet), side)
    }
}

#[test]
fn every_sheet_that_a_screen_names_is_one_that_is_checked() {
    use shadow_raiders::testing::{project, repository};
    let sheets = SheetLibrary::load(&project().layers()).unwrap();
    let screens = base::files::files_under(&repository().join("game/app/src/ui")).unwrap();
    for file in screens {
        let code = std::fs::read_to_string(&file).unwrap();
        for name in code.split('"').filter(|name| sheets.has(name)) {
            assert!(
                SHEETS.contains(&name) || SheetLibrary::requires(name),
                "{name} in {file:?}"
            );
        }
    }
}
