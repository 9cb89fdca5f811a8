//! The sounds in `sound/`, decoded once.

use super::decode::{decode, DecodeError};
use base::files::{self, files_under, is_sound, name_of, FileKind, Problem, Problems};
use fyrox::scene::sound::{SoundBuffer, SoundBufferResource};
use std::collections::BTreeMap;
use std::path::Path;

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

/// Loads every sound, keyed by its file's stem in lower case.
pub(super) fn load(folder: &Path) -> Result<BTreeMap<String, SoundBufferResource>, Problems> {
    let (mut sounds, mut problems) = (BTreeMap::new(), Vec::new());
    for path in files_under(folder)?
        .into_iter()
        .filter(|path| is_sound(path))
    {
        match read(&path).map(|sound| sounds.insert(name_of(&path), sound)) {
            Ok(None) => {}
            Ok(Some(_)) => problems.push(Problem::in_file(
                &path,
                "has the name of another sound; keep one of the two",
            )),
            Err(problem) => problems.push(problem),
        }
    }
    Problems::check_empty(problems).map(|()| sounds)
}

fn read(path: &Path) -> Result<SoundBufferResource, Problem> {
    let bytes = files::read(path, FileKind::Sound).map_err(|it| Problem::unreadable(path, it))?;
    let buffer = |samples| SoundBuffer::raw_generic(samples).or(Err(DecodeError::Unsupported));
    let sound = decode(bytes).and_then(buffer);
    (sound.map(SoundBufferResource::new_embedded)).map_err(|error| Problem::in_file(path, error))
}
