//! Icons, the logo and the backdrops behind the menus.

mod camp;
mod camp_works;
mod editor_icons;
mod icons;
mod logo;
mod scenery;
mod stealth;
mod tells;
mod title;
mod trophies;

use super::biomes::{palette, PALETTE_TILE};
use crate::paint::{Canvas, Image, Pen};
use crate::sheet::Sheet;

pub fn sheets() -> Vec<Sheet> {
    [icons::sheets(), tells::sheets(), stealth::sheets(), camp_works::sheets(), trophies::sheets()]
        .into_iter()
        .flatten()
        .collect()
}

/// The pictures that are not in the manifest, with their files under `data/art`.
pub fn pictures() -> Vec<(String, Image)> {
    let mut pictures = vec![
        ("ui/logo.png".into(), picture(900, 300, logo::paint)),
        ("ui/title.png".into(), picture(1280, 720, title::paint)),
        ("ui/camp.png".into(), picture(1280, 720, camp::paint)),
        ("ui/window_icon.png".into(), picture(64, 64, |pen| icons::emblem(&pen.at(32, 32)))),
        ("ui/home_icon.png".into(), picture(512, 512, |pen| icons::emblem(&pen.at(256, 256).scale(8)))),
        ("editor/tiles.png".into(), picture(3 * PALETTE_TILE, PALETTE_TILE, palette)),
    ];
    for (name, paint) in editor_icons::ICONS {
        pictures.push((format!("editor/{name}.png"), picture(64, 64, |pen| paint(&pen.at(32, 32)))));
    }
    pictures
}

type Painter = fn(&Pen);

fn picture(width: usize, height: usize, paint: impl Fn(&Pen)) -> Image {
    let canvas = Canvas::new(width, height);
    paint(&Pen::new(&canvas));
    canvas.finish()
}
