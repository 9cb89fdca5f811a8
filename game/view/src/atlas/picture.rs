//! Reads picture files, and makes textures.

use base::files::{self, FileKind, Problem};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    TextureWrapMode,
};
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use std::io::Cursor;
use std::path::Path;

const MAX_PICTURE_SIDE: u32 = 8192;

pub fn texture_of(picture: RgbaImage) -> TextureResource {
    smooth_texture(picture.width(), picture.height(), picture.into_raw())
}

/// A texture with bilinear filtering only: mipmaps and anisotropy are slow on software GL.
pub fn smooth_texture(width: u32, height: u32, rgba: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture =
        Texture::from_bytes(kind, TexturePixelKind::RGBA8, rgba).expect("four bytes a texel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_embedded(texture)
}

/// Reads a PNG, or the WebP that the browser build has in its place. Rejects a file or an image that exceeds the size limits before decoding it.
pub fn read_picture(path: &Path) -> Result<RgbaImage, Problem> {
    decode_picture(path, &picture_bytes(path)?)
}

pub(super) fn picture_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    files::read(path, FileKind::Picture).map_err(|error| Problem::unreadable(path, error))
}

/// `path` is only for the error.
pub(super) fn decode_picture(path: &Path, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_PICTURE_SIDE);
    limits.max_image_height = Some(MAX_PICTURE_SIDE);
    let (format, name) = match image::guess_format(bytes) {
        Ok(ImageFormat::WebP) => (ImageFormat::WebP, "WebP"),
        _ => (ImageFormat::Png, "PNG"),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let message = |error| match error {
        ImageError::Limits(_) => {
            format!("is larger than the limit of {MAX_PICTURE_SIDE} pixels each way")
        }
        _ => format!("is not a usable {name}: {error}"),
    };
    let picture = reader.decode();
    Ok(picture
        .map_err(|error| Problem::in_file(path, message(error)))?
        .into_rgba8())
}
