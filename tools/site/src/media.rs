//! Decides which of the game's files come first, and makes them smaller.

use crate::{read, Outcome};
use assets::shipped_files;
use base::files::{files_under, has_extension, Problem};
use image::{imageops::FilterType, ImageFormat};
use shadow_raiders::Project;
use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

/// A smaller picture or sound comes with the first files, since a request of its own would cost more than it saves.
const SMALL_BYTES: usize = 16_000;
/// A smaller PNG is stored without loss. So is a ground tile up to the second size.
const EXACT_BYTES: usize = 10_000;
const EXACT_TILE_BYTES: usize = 60_000;
const TILES: &str = "data/art/biomes";
/// Out of 100.
const PICTURE_QUALITY: f32 = 90.0;
/// The title screen shows these.
const FIRST_PICTURES: [&str; 2] = ["data/art/ui/logo.png", "data/art/ui/title.png"];

pub struct GameFile {
    /// As the game sees it.
    pub path: String,
    pub bytes: Vec<u8>,
    /// It is downloaded when the game first wants it.
    pub comes_later: bool,
}

pub fn game_files(project: &Project) -> Outcome<Vec<GameFile>> {
    let assets = shipped_files(&project.data)?
        .into_iter()
        .map(|it| project.data.join(it));
    let game_file = |mut path: std::path::PathBuf| {
        let mut bytes = read(&path)?;
        if has_extension(&path, &["wav"]) {
            bytes = to_ogg(&bytes).map_err(|it| Problem::in_file(&path, it))?;
            path.set_extension("ogg");
        } else if has_extension(&path, &["png"]) {
            bytes = to_webp(&path, bytes.len())?;
        }
        let is_media = has_extension(&path, &["png", "ogg", "ttf", "otf"]);
        let is_first = FIRST_PICTURES.iter().any(|it| path == Path::new(it));
        Ok(GameFile {
            comes_later: is_media && bytes.len() > SMALL_BYTES && !is_first,
            path: format!("/{}", path.to_string_lossy().replace('\\', "/")),
            bytes,
        })
    };
    assets
        .chain(files_under(&project.scenes)?)
        .map(game_file)
        .collect()
}

/// The file keeps its name, so that the sprite manifest need not change.
fn to_webp(path: &Path, png_bytes: usize) -> Outcome<Vec<u8>> {
    let picture = view::read_picture(path)?;
    // Ground tiles must meet without a seam, and an icon has few texels to lose.
    let is_exact =
        png_bytes < EXACT_BYTES || path.starts_with(TILES) && png_bytes < EXACT_TILE_BYTES;
    let encoder = webp::Encoder::from_rgba(&picture, picture.width(), picture.height());
    let webp = encoder.encode_simple(is_exact, PICTURE_QUALITY);
    Ok(webp
        .map_err(|it| Problem::in_file(path, format!("cannot be made a WebP: {it:?}")))?
        .to_vec())
}

fn to_ogg(wav: &[u8]) -> Outcome<Vec<u8>> {
    let reader = hound::WavReader::new(wav)?;
    let spec = reader.spec();
    let samples: Vec<f32> = match spec.sample_format {
        hound::SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
        hound::SampleFormat::Int => {
            let full = (1u64 << (spec.bits_per_sample - 1)) as f32;
            let samples = reader
                .into_samples::<i32>()
                .map(|it| it.map(|it| it as f32 / full));
            samples.collect::<Result<_, _>>()?
        }
    };
    let (rate, channels) = (
        NonZero::try_from(spec.sample_rate)?,
        u8::try_from(spec.channels)?,
    );
    // The stream's serial number is usually random. A fixed one keeps the file, and so its address, the same.
    let mut builder =
        VorbisEncoderBuilder::new_with_serial(rate, channels.try_into()?, Vec::new(), 1);
    let mut encoder = builder
        .bitrate_management_strategy(QualityVbr {
            target_quality: 0.4,
        })
        .build()?;
    let channels = usize::from(channels);
    for block in samples.chunks(4096 * channels) {
        let channel = |first| Vec::from_iter(block.iter().copied().skip(first).step_by(channels));
        encoder.encode_audio_block(Vec::from_iter((0..channels).map(channel)))?;
    }
    Ok(encoder.finish()?)
}

/// The names and the contents of the icons for a home screen.
pub fn icons(project: &Project) -> Outcome<Vec<(String, Vec<u8>)>> {
    let picture = view::read_picture(&project.data.join("art/ui/home_icon.png"))?;
    let icon = |side| {
        let mut png = Cursor::new(Vec::new());
        image::imageops::resize(&picture, side, side, FilterType::Lanczos3)
            .write_to(&mut png, ImageFormat::Png)?;
        Ok((format!("icon-{side}.png"), png.into_inner()))
    };
    [192, 512].into_iter().map(icon).collect()
}
