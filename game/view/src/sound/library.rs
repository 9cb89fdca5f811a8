//! The sounds in `sound/`, each decoded when it is first played.

use super::decode::{decode, DecodeError, MAX_SAMPLES_A_MOD};
use base::files::{
    self, disk, files_under, is_sound, name_of, FileKind, Layers, MediaStamp, Problem, Problems,
};
use fyrox::core::log::Log;
use fyrox::scene::sound::{SoundBuffer, SoundBufferResource};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(super) const FOLDER: &str = "sound";

/// The sounds that the code refers to directly. All other sounds are named by assets.
pub(super) const BUILTIN: &[&str] = &[
    "backstab",
    "blueprint",
    "bow_draw",
    "bow_shot",
    "build",
    "building_fall",
    "chest_open",
    "coin",
    "corruption_bite",
    "corruption_warn",
    "crack",
    "crate_break",
    "crit",
    "dash",
    "deny",
    "enemy_die",
    "explosion",
    "extract_call",
    "gate_hit",
    "gear",
    "hit",
    "hunter_step",
    "hurt",
    "lose",
    "melee",
    "music_camp",
    "music_hold_out",
    "music_stealth",
    "nest_birth",
    "nest_die",
    "nest_wake",
    "player_die",
    "portal_open",
    "reload",
    "rustle",
    "salve",
    "search",
    "spikes",
    "spotted",
    "step",
    "swat",
    "swig",
    "timber",
    "times_up",
    "tower_shot",
    "ui_move",
    "ui_press",
    "web_shot",
    "win",
    "windup",
];

/// A sound's file, as it was when it was checked.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SoundFile {
    path: PathBuf,
    stamp: MediaStamp,
}

impl SoundFile {
    /// Whether it can be decoded now. If it cannot, its download is begun.
    pub fn request(&self) -> bool {
        disk::request(&self.path)
    }

    /// `None` if the file has been damaged since it was checked.
    pub fn decode(&self) -> Option<SoundBufferResource> {
        let sound = read(&self.path, &mut { usize::MAX });
        sound.map_err(|problem| Log::err(problem.to_string())).ok()
    }
}

/// Checks and lists every sound, keyed by its file's stem in lower case. A later layer's sound replaces an earlier one.
pub(super) fn load(layers: &Layers) -> Result<BTreeMap<String, SoundFile>, Problems> {
    let (mut sounds, mut problems) = (BTreeMap::new(), Vec::new());
    for (index, folder) in layers.each(FOLDER).iter().enumerate() {
        let mut samples_left = if index == 0 {
            usize::MAX
        } else {
            MAX_SAMPLES_A_MOD
        };
        let mut own = BTreeMap::new();
        for path in files_under(folder)?.into_iter().filter(|it| is_sound(it)) {
            let checked = match disk::is_prechecked(&path) {
                true => Ok(()),
                false => read(&path, &mut samples_left).map(drop),
            };
            let file = SoundFile {
                stamp: MediaStamp::of_files([path.clone()].into_iter()),
                path: path.clone(),
            };
            match checked.map(|()| own.insert(name_of(&path), file)) {
                Ok(None) => {}
                Ok(Some(_)) => problems.push(Problem::in_file(
                    &path,
                    "has the name of another sound; keep one of the two",
                )),
                Err(problem) => problems.push(problem),
            }
        }
        sounds.append(&mut own);
    }
    Problems::check_empty(problems).map(|()| sounds)
}

fn read(path: &Path, samples_left: &mut usize) -> Result<SoundBufferResource, Problem> {
    let bytes = files::read(path, FileKind::Sound).map_err(|it| Problem::unreadable(path, it))?;
    let buffer = |samples| SoundBuffer::raw_generic(samples).or(Err(DecodeError::Unsupported));
    let sound = decode(bytes, samples_left).and_then(buffer);
    (sound.map(SoundBufferResource::new_embedded)).map_err(|error| Problem::in_file(path, error))
}
