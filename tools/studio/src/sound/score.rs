//! The chords and the notation that the loops share.

use super::track::Track;

/// Root, fifth, octave and tenth.
pub type Chord = [i32; 4];
pub const D_MINOR: Chord = [50, 57, 62, 65];
pub const B_FLAT: Chord = [46, 53, 58, 62];
pub const F_MAJOR: Chord = [53, 60, 65, 69];
pub const C_MAJOR: Chord = [48, 55, 60, 64];
pub const G_MINOR: Chord = [43, 50, 55, 58];
pub const A_MAJOR: Chord = [45, 52, 57, 61];
pub const E_FLAT: Chord = [51, 58, 63, 67];
pub const REST: i32 = 0;

/// Plays `(note, beats)` pairs one after another.
pub fn melody(beat: f32, notes: &[&[(i32, f32)]], voice: fn(f32, i32) -> Track) -> Track {
    let (mut line, mut now) = (Track::default(), 0.0);
    for (note, beats) in notes.concat() {
        if note != REST {
            line.add(now, 1.0, &voice(beats * beat + 0.08, note));
        }
        now += beats * beat;
    }
    line
}

/// Plays a drum at each `x` of a pattern, whose steps are `step` seconds apart.
pub fn drum(song: &mut Track, start: f32, step: f32, pattern: &str, level: f32, hit: &Track) {
    pattern.match_indices('x').for_each(|(i, _)| song.add(start + i as f32 * step, level, hit));
}
