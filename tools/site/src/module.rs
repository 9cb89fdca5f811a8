//! Takes the engine's stock sky out of the compiled module.
//!
//! The engine always embeds and decodes its six pictures, which are a tenth of the download. The game shows no sky.

use crate::Outcome;
use fyrox::scene::skybox::SkyBoxKind;
use image::{ImageFormat, RgbImage};
use std::io::Cursor;

/// Overwrites each picture with a small one and zeros, so that nothing in the module moves.
pub fn without_sky(mut module: Vec<u8>) -> Outcome<Vec<u8>> {
    let mut blank = Cursor::new(Vec::new());
    RgbImage::new(16, 16).write_to(&mut blank, ImageFormat::Png)?;
    for face in SkyBoxKind::built_in_skybox_textures() {
        let png = &*face
            .data_source
            .as_ref()
            .ok_or("the engine's sky is not embedded")?
            .bytes;
        let start = module
            .windows(png.len())
            .position(|it| it[0] == png[0] && it == png);
        let place =
            &mut module[start.ok_or("the engine's sky is not in the module")?..][..png.len()];
        place.fill(0);
        place[..blank.get_ref().len()].copy_from_slice(blank.get_ref());
    }
    Ok(module)
}
