//! Plays effects and music, through a fixed set of sound nodes in a scene of their own.

mod cues;
mod decode;
mod library;
#[cfg(test)]
mod tests;

use crate::render::skip_engine_passes;
use assets::SoundId;
use base::chance::Dice;
use base::files::{Layers, Problem, Problems};
use fyrox::core::pool::Handle;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::sound::{Sound, SoundBufferResource, SoundBuilder};
use fyrox::scene::{Scene, SceneContainer};
use library::SoundFile;
use std::collections::BTreeMap;

const VOICES: usize = 20;
/// Seconds before the same sound can play again. Many simultaneous copies would only be louder.
const REPEAT_GAP: f32 = 0.06;
const CROSSFADE_SECONDS: f32 = 1.2;
/// Leaves room for several effects over the music.
const HEADROOM: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    #[default]
    Silence,
    Camp,
    Stealth,
    HoldOut,
    /// The current boss's music.
    Boss,
}

/// The sound file of each track. A boss's file comes from its definition.
const TRACKS: [(Music, Option<&str>); 4] = [
    (Music::Camp, Some("music_camp")),
    (Music::Stealth, Some("music_stealth")),
    (Music::HoldOut, Some("music_hold_out")),
    (Music::Boss, None),
];

/// An effect that is waiting for a voice.
#[derive(Clone, Debug, PartialEq)]
struct Cue {
    name: String,
    gain: f32,
    /// From -1, left, to 1, right.
    pan: f32,
    pitch: f32,
}

struct Voice {
    node: Handle<Sound>,
    playing: String,
    /// Seconds played. The mixer counts them itself, because a node never stops when there is no audio device.
    age: f32,
    length: f32,
}

struct Track {
    music: Music,
    name: String,
    /// The file that is decoded in the node. A track holds none while it is not about to be heard.
    held: Option<SoundFile>,
    node: Handle<Sound>,
    level: f32,
}

/// The sounds of an assets folder, checked but not decoded.
#[derive(Clone)]
pub struct Sounds(BTreeMap<String, SoundFile>);

impl Sounds {
    pub fn load(layers: &Layers) -> Result<Self, Problems> {
        library::load(layers).map(Self)
    }
}

pub struct Mixer {
    scene: Handle<Scene>,
    sounds: BTreeMap<String, SoundFile>,
    /// The effects that have been played.
    decoded: BTreeMap<String, Option<SoundBufferResource>>,
    voices: Vec<Voice>,
    tracks: Vec<Track>,
    cues: Vec<Cue>,
    music: Music,
    /// The music of the last boss that was met.
    theme: SoundId,
    effects_volume: f32,
    music_volume: f32,
    /// Pixels since the last footstep.
    walked: f32,
    dice: Dice,
}

impl Mixer {
    /// Checks that the sounds can be loaded, and that every sound that the code plays is among them.
    pub fn check(layers: &Layers) -> Result<(), Problems> {
        let folder = layers.base.join(library::FOLDER);
        let sounds = library::load(layers)?;
        let missing = library::BUILTIN
            .iter()
            .filter(|name| !sounds.contains_key(**name));
        let problem = |name| {
            Problem::in_file(
                &folder.join(format!("{name}.wav")),
                "is missing, so the game would be silent there; an .ogg of that name will do too",
            )
        };
        Problems::check_empty(missing.map(problem).collect())
    }

    /// Adds the mixer's scene, which draws nothing, to `scenes`.
    pub fn new(Sounds(sounds): Sounds, scenes: &mut SceneContainer) -> Self {
        let mut scene = Scene::new();
        skip_engine_passes(&mut scene);
        let mut node = |name: &str| {
            SoundBuilder::new(BaseBuilder::new().with_name(name)).build(&mut scene.graph)
        };
        let tracks = TRACKS.map(|(music, name)| Track {
            music,
            name: name.unwrap_or_default().to_owned(),
            held: None,
            node: node(name.unwrap_or("Boss music")),
            level: 0.0,
        });
        let voice = |index| Voice {
            node: node(&format!("Voice {index}")),
            playing: String::new(),
            age: 0.0,
            length: 0.0,
        };
        Self {
            voices: (0..VOICES).map(voice).collect(),
            tracks: tracks.into(),
            scene: scenes.add(scene),
            sounds,
            decoded: BTreeMap::new(),
            cues: Vec::new(),
            music: Music::Silence,
            theme: SoundId::default(),
            effects_volume: 1.0,
            music_volume: 1.0,
            walked: 0.0,
            dice: Dice::default(),
        }
    }

    pub fn sounds(&self) -> Sounds {
        Sounds(self.sounds.clone())
    }

    /// Replaces all sounds. A music track restarts if its file has changed.
    pub fn set_sounds(&mut self, Sounds(sounds): Sounds) {
        self.sounds = sounds;
        self.decoded.clear();
    }

    /// Each volume is from 0 to 1.
    pub fn set_volumes(&mut self, master: f32, effects: f32, music: f32) {
        (self.effects_volume, self.music_volume) = (master * effects, master * music);
    }

    pub fn set_music(&mut self, music: Music) {
        self.music = music;
    }

    /// Plays a file of `sound/`, named by its stem, without panning.
    pub fn play(&mut self, name: &str) {
        self.cue(Cue {
            name: name.to_owned(),
            gain: 1.0,
            pan: 0.0,
            pitch: 1.0,
        });
    }

    /// Queues a sound. If the same sound is queued twice in a frame, only the louder one plays.
    fn cue(&mut self, cue: Cue) {
        match self.cues.iter_mut().find(|it| it.name == cue.name) {
            Some(duplicate) if duplicate.gain < cue.gain => *duplicate = cue,
            Some(_) => {}
            None => self.cues.push(cue),
        }
    }

    /// Starts the queued sounds and crossfades the music. `seconds` is the time since the last call.
    pub fn update(&mut self, scenes: &mut SceneContainer, seconds: f32) {
        let graph = &mut scenes[self.scene].graph;
        for track in &mut self.tracks {
            let direction = if track.music == self.music { 1.0 } else { -1.0 };
            track.level = (track.level + direction * seconds / CROSSFADE_SECONDS).clamp(0.0, 1.0);
            let sound = &mut graph[track.node];
            if track.music == Music::Boss {
                track.name = self.theme.to_string();
            }
            // Decoding takes a few frames' time, which the start of a hold-out cannot spare.
            let is_next = (self.music, track.music) == (Music::Stealth, Music::HoldOut);
            let is_in_use = is_next || track.music == self.music || track.level > 0.0;
            let file = self
                .sounds
                .get(&track.name)
                .filter(|it| is_in_use && it.request());
            if track.held.as_ref() != file {
                sound.set_buffer(file.and_then(SoundFile::decode));
                sound.set_looping(true);
                sound.set_playback_time(0.0);
                track.held = file.cloned();
            }
            sound.set_spatial_blend(0.0);
            sound.set_gain(track.level * self.music_volume * HEADROOM);
            match track.level > 0.0 {
                true => sound.play(),
                false => sound.stop(),
            }
        }

        self.voices.iter_mut().for_each(|it| it.age += seconds);
        for cue in self.cues.drain(..) {
            let is_fresh = |voice: &Voice| voice.playing == cue.name && voice.age < REPEAT_GAP;
            if self.voices.iter().any(is_fresh) {
                continue;
            }
            let left = |voice: &Voice| voice.length - voice.age;
            let freest = (self.voices.iter_mut()).min_by(|a, b| left(a).total_cmp(&left(b)));
            let file = self.sounds.get(&cue.name).filter(|it| it.request());
            let buffer = file.and_then(|it| {
                let decoded = self.decoded.entry(cue.name.clone());
                decoded.or_insert_with(|| it.decode()).as_ref()
            });
            let (Some(voice), Some(buffer)) = (freest, buffer) else {
                continue;
            };
            let sound = &mut graph[voice.node];
            sound.set_buffer(Some(buffer.clone()));
            sound.set_playback_time(0.0);
            sound.set_spatial_blend(0.0);
            sound.set_gain(cue.gain * self.effects_volume * HEADROOM);
            // The engine pans positive values to the left.
            sound.set_panning(-cue.pan);
            sound.set_pitch(cue.pitch.into());
            sound.play();
            voice.length = buffer.data_ref().duration().as_secs_f32() / cue.pitch;
            (voice.playing, voice.age) = (cue.name, 0.0);
        }
    }
}
