//! Every sound in the game, synthesised from oscillators, noise and filters.

mod boss_music;
mod bosses;
mod combat;
mod instruments;
mod lairs;
mod music;
mod places;
mod powers;
mod score;
mod stealth;
mod track;
mod world;

use crate::StudioResult;
use std::{io::Cursor, num::NonZero};
pub use track::{Track, RATE};
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

/// A file name, a loudness in dB below full scale, and the recipe.
type Recipe = (&'static str, f32, fn() -> Track);

pub fn effects() -> impl Iterator<Item = (&'static str, Track)> {
    let recipes = combat::RECIPES
        .iter()
        .chain(world::RECIPES)
        .chain(powers::RECIPES)
        .chain(places::RECIPES)
        .chain(lairs::RECIPES)
        .chain(bosses::RECIPES)
        .chain(stealth::RECIPES);
    recipes.map(|&(name, loudness, make)| (name, make().trimmed().normalized(loudness)))
}

pub fn loops() -> impl Iterator<Item = (&'static str, Track)> {
    music::RECIPES.iter().chain(boss_music::RECIPES).map(|&(name, loudness, make)| (name, make().normalized(loudness)))
}

pub fn to_wav(track: &Track) -> hound::Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: RATE as u32, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for sample in &track.0 {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

pub fn to_ogg(track: &Track) -> StudioResult<Vec<u8>> {
    let rate = NonZero::try_from(RATE as u32)?;
    // The stream's serial number is usually random. A fixed one makes the same track give the same file.
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, NonZero::<u8>::MIN, Vec::new(), 1);
    let mut encoder = builder.bitrate_management_strategy(QualityVbr { target_quality: 0.6 }).build()?;
    for block in track.0.chunks(4096) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}
