//! A recording taken apart, for a server that checks each part and stores them apart.

use super::{Recording, Track};
use assets::AssetSources;
use base::chance::Digest;
use base::files::Source;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use shadow_raiders::Intent;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const COMPRESSION_LEVEL: u8 = 4;

/// Both are deflated JSON.
pub struct RecordingParts {
    /// The recording before its first tick. It is the same for every raid with that setup.
    pub start: Vec<u8>,
    /// The first seat's intents, and the checks.
    pub inputs: Vec<u8>,
}

/// Comments, spelling and display texts do not count.
fn values_of(source: &Source) -> Option<Digest> {
    let values = toml::from_str(&source.text).ok();
    let values = values.or_else(|| serde_json::from_str(&source.text).ok());
    values.map(Digest::of_tuning)
}

fn by_name(sources: &AssetSources) -> BTreeMap<&Path, &Source> {
    sources
        .files
        .iter()
        .map(|it| (it.path.as_path(), it))
        .collect()
}

/// Tells whether two machines would play a raid the same, from their [`Assets::to_sources`](assets::Assets::to_sources).
pub fn rules_digest(sources: &AssetSources) -> Digest {
    let values = Vec::from_iter(sources.files.iter().map(values_of));
    Digest::of(&(super::RELEASE, values))
}

impl Recording {
    pub fn release(&self) -> &str {
        &self.release
    }

    pub fn is_retuned(&self) -> bool {
        !self.retunes.is_empty()
    }

    /// The files in which its tuning differs from that of `other`.
    pub fn tuning_differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Path> {
        let (own, others) = (by_name(&self.tuning), by_name(&other.tuning));
        let names = BTreeSet::from_iter(own.keys().chain(others.keys()).copied());
        names
            .into_iter()
            .filter(move |name| match (own.get(name), others.get(name)) {
                (Some(own), Some(other)) => {
                    own.text != other.text && values_of(own) != values_of(other)
                }
                _ => true,
            })
    }

    /// The first seat's intent for each tick.
    pub fn intents(&self) -> impl Iterator<Item = Intent> + '_ {
        let runs = self.intents.0.iter();
        runs.flat_map(|&(ticks, intent)| std::iter::repeat_n(intent, ticks as usize))
    }

    /// For a recording of one raider with no retunes.
    pub fn into_parts(mut self) -> RecordingParts {
        use std::mem::take;
        let inputs = (
            take(&mut self.intents),
            take(&mut self.pulses),
            take(&mut self.digests),
        );
        let inputs = serde_json::to_vec(&inputs).expect("a recording has only plain keys");
        RecordingParts {
            start: compress_to_vec_zlib(&self.to_file(), COMPRESSION_LEVEL),
            inputs: compress_to_vec_zlib(&inputs, COMPRESSION_LEVEL),
        }
    }

    /// `None` if a part is damaged.
    pub fn from_parts(parts: &RecordingParts) -> Option<Self> {
        let mut recording = Self::decode(&decompress_to_vec_zlib(&parts.start).ok()?).ok()?;
        let inputs: (Track, _, _) =
            serde_json::from_slice(&decompress_to_vec_zlib(&parts.inputs).ok()?).ok()?;
        (recording.intents, recording.pulses, recording.digests) = inputs;
        Some(recording)
    }
}
