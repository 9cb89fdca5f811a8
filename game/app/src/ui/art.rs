//! The pictures that the interface shows: the atlas, the logo and the backdrops.

use super::kit::{fitted, Element, Picture};
use base::files::{Layers, Problem, Problems};
use base::grid::Vec2;
use fyrox::core::math::Rect;
use std::path::Path;
use std::sync::Arc;
use view::{Atlas, Clip};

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

#[derive(Clone, Debug)]
pub(crate) struct Art {
    pub atlas: Arc<Atlas>,
    pub logo: Picture,
    pub title: Picture,
    pub camp: Picture,
}

impl Art {
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        let picture = |name: &str| -> Result<Picture, Problem> {
            let png = view::read_png(&layers.last(&format!("art/ui/{name}")))?;
            let (width, height) = png.dimensions();
            Ok(Picture {
                texture: view::smooth_texture(width, height, png.into_raw()),
                uv: Rect::new(0.0, 0.0, 1.0, 1.0),
                size: Vec2::new(width as f32, height as f32),
            })
        };
        Ok(Self {
            atlas: Arc::new(Atlas::load(layers)?),
            logo: picture("logo.png")?,
            title: picture("title.png")?,
            camp: picture("camp.png")?,
        })
    }

    /// Reports missing sheets. They are not fatal: the game draws a blank instead.
    pub fn check(&self, data: &Path) -> Result<(), Problems> {
        let lacking = SHEETS.iter().filter(|sheet| !self.atlas.has(sheet));
        let problem = |sheet| {
            Problem::in_file(
                &data.join("art/sprites.toml"),
                format!("lacks the sheet `{sheet}`, which the interface shows"),
            )
        };
        Problems::check_empty(lacking.map(problem).collect())
    }

    pub fn frame(&self, sheet: &str, clip: Clip, index: u32) -> Picture {
        let size = self.atlas.size_of(sheet).max(Vec2::ONE);
        Picture {
            texture: self.atlas.texture(),
            uv: self.atlas.frame_of(sheet, clip, index),
            size,
        }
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
    let atlas = Atlas::load(&project().layers()).unwrap();
    let screens = base::files::files_under(&repository().join("game/app/src/ui")).unwrap();
    for file in screens {
        let code = std::fs::read_to_string(&file).unwrap();
        for name in code.split('"').filter(|name| atlas.has(name)) {
            assert!(
                SHEETS.contains(&name) || Atlas::requires(name),
                "{name} in {file:?}"
            );
        }
    }
}
