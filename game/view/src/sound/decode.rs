//! Turns a WAV or Ogg Vorbis file into samples.
//!
//! The engine's own decoder leaves the last packet out of a sound's length, which is all of a
//! short one, and keeps the padding that puts a gap into an Ogg loop.

use fyrox::scene::sound::DataSource;
use std::io::Cursor;
use symphonia::core::{audio::SampleBuffer, formats::FormatOptions, io::MediaSourceStream};

/// Shorter sounds are padded, because the engine never finishes playing a loop of one frame.
const MIN_FRAMES: usize = 64;
const MAX_SECONDS: usize = 600;
/// A small Ogg file can decode to gigabytes.
pub(super) const MAX_SAMPLES_A_MOD: usize = 15 * 60 * 44_100 * 2;
/// A program that writes a WAV to a pipe does not know its length, and states this or more.
const UNKNOWN_WAV_BYTES: u64 = 0x7FFF_0000;

#[derive(Debug, thiserror::Error)]
pub(super) enum DecodeError {
    #[error("is not a mono or stereo WAV or Ogg Vorbis sound of up to 10 minutes")]
    Unsupported,
    #[error("is cut off or damaged: a part of the sound is missing; export it again")]
    Incomplete,
    #[error("takes the mod past the limit of 15 minutes of sound, counted as stereo at 44.1 kHz")]
    TooMuch,
}

/// Each sample that is decoded is taken from `samples_left`.
pub(super) fn decode(bytes: Vec<u8>, samples_left: &mut usize) -> Result<DataSource, DecodeError> {
    use DecodeError::{Incomplete, Unsupported};
    if bytes.starts_with(b"OggS") && !reaches_last_ogg_page(&bytes) {
        return Err(Incomplete);
    }
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let gapless = FormatOptions {
        enable_gapless: true,
        ..Default::default()
    };
    let probe = symphonia::default::get_probe();
    let probed = probe.format(&Default::default(), stream, &gapless, &Default::default());
    let mut reader = probed.or(Err(Unsupported))?.format;
    let track = &reader.default_track().ok_or(Unsupported)?.codec_params;
    let sample_rate = (track.sample_rate)
        .filter(|rate| (1000..=384_000).contains(rate))
        .ok_or(Unsupported)? as usize;
    let channel_count = track.channels.ok_or(Unsupported)?.count();
    let sample_bytes = u64::from(track.bits_per_sample.unwrap_or_default() / 8);
    let stated_samples = (track.n_frames)
        .map(|frames| frames.saturating_mul(channel_count as u64))
        .filter(|samples| samples.saturating_mul(sample_bytes) < UNKNOWN_WAV_BYTES);
    let decoder = symphonia::default::get_codecs().make(track, &Default::default());
    let mut decoder = decoder.or(Err(Unsupported))?;

    let mut samples = Vec::new();
    while let Ok(packet) = reader.next_packet() {
        let decoded = decoder.decode(&packet).or(Err(Incomplete))?;
        let mut interleaved = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
        interleaved.copy_interleaved_ref(decoded);
        *samples_left = samples_left
            .checked_sub(interleaved.len())
            .ok_or(DecodeError::TooMuch)?;
        samples.extend(interleaved.samples());
        if samples.len() > MAX_SECONDS * sample_rate * channel_count {
            return Err(Unsupported);
        }
    }
    match stated_samples {
        Some(stated) if (samples.len() as u64) < stated => return Err(Incomplete),
        // Symphonia does not trim the padding of an Ogg file that has a single page.
        Some(stated) => samples.truncate(stated as usize),
        None => {}
    }
    samples.first().ok_or(Unsupported)?;
    samples.resize(samples.len().max(MIN_FRAMES * channel_count), 0.0);
    Ok(DataSource::Raw {
        sample_rate,
        channel_count,
        samples,
    })
}

/// An Ogg file has no length field: the decoder takes the length from the last page that it finds. So the only
/// sign of a truncated file is that no page is flagged as the last.
fn reaches_last_ogg_page(mut bytes: &[u8]) -> bool {
    const HEADER_BYTES: usize = 27;
    const FLAGS: usize = 5;
    const IS_LAST: u8 = 4;
    let mut next_page_flags = || {
        let (header, rest) = bytes.split_at_checked(HEADER_BYTES)?;
        let (segments, rest) = rest.split_at_checked(header[HEADER_BYTES - 1].into())?;
        bytes = rest.get(segments.iter().map(|&it| usize::from(it)).sum()..)?;
        header.starts_with(b"OggS").then_some(header[FLAGS])
    };
    std::iter::from_fn(&mut next_page_flags).any(|flags| flags & IS_LAST != 0)
}
