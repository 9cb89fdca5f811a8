//! The loops of the camp and the raid, all in D minor so that they cross-fade into each other and agree with the effects.

use super::{instruments::*, score::*, track::*, Recipe};

pub(super) const RECIPES: &[Recipe] =
    &[("music_camp", -17.0, camp), ("music_stealth", -19.0, stealth), ("music_hold_out", -14.0, hold_out)];

/// A slow waltz for lute and flute.
fn camp() -> Track {
    const BEAT: f32 = 0.6;
    const BAR: f32 = BEAT * 3.0;
    let first = [D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, D_MINOR, G_MINOR, A_MAJOR, A_MAJOR];
    let second = [B_FLAT, F_MAJOR, G_MINOR, D_MINOR, B_FLAT, A_MAJOR, D_MINOR, D_MINOR];
    let mut song = Track::default();
    for (bar, chord) in first.iter().chain(&second).enumerate() {
        let start = bar as f32 * BAR;
        for (eighth, string) in [0, 1, 2, 3, 2, 1].into_iter().enumerate() {
            let level = [0.55, 0.3, 0.36, 0.4, 0.3, 0.26][eighth];
            song.add(start + eighth as f32 * BEAT / 2.0, level, &pluck(1.7, chord[string]));
        }
        song.add(start, 0.2, &strings(BAR * 1.3, &[chord[0] - 12, chord[1], chord[3]], 620));
    }
    let tune: [&[(i32, f32)]; 4] = [
        &[(69, 2.0), (74, 1.0), (77, 1.5), (76, 0.5), (74, 1.0), (72, 2.0), (69, 1.0), (67, 2.5), (REST, 0.5)],
        &[(69, 2.0), (74, 1.0), (74, 1.5), (72, 0.5), (70, 1.0), (69, 4.0), (REST, 2.0)],
        &[(74, 2.0), (77, 1.0), (81, 1.5), (79, 0.5), (77, 1.0), (79, 2.0), (74, 1.0), (77, 2.5), (REST, 0.5)],
        &[(77, 1.5), (76, 0.5), (74, 1.0), (76, 2.0), (73, 1.0), (74, 4.0)],
    ];
    song.add(0.0, 0.3, &melody(BEAT, &tune, flute));
    song.room(2.2, 0.35).looped(BAR * 16.0)
}

/// A drone, a heartbeat and a few far bells, sparse enough to hear footsteps over.
fn stealth() -> Track {
    const BEAT: f32 = 0.875;
    const PHRASE: f32 = BEAT * 8.0;
    let mut song = Track::default();
    let heartbeat = layers([(0.0, 1.0, thud(0.3, 92, 50)), (0.26, 0.6, thud(0.3, 82, 48))]);
    for (phrase, chord) in [D_MINOR, B_FLAT, G_MINOR, A_MAJOR].into_iter().enumerate() {
        let start = phrase as f32 * PHRASE;
        song.add(start, 0.36, &strings(PHRASE * 1.3, &[chord[0] - 12, chord[0], chord[1], chord[3]], 480));
        song.add(start + 2.0, 0.07, &whoosh(6.0 + phrase as f32 * 0.1, 300, 900));
        (0..4).for_each(|i| song.add(start + i as f32 * 2.0 * BEAT, 0.26, &heartbeat));
        for (beat, string) in [(2.0, 0), (3.5, 1), (4.0, 2), (6.0, 3), (7.5, 1)] {
            song.add(start + beat * BEAT, 0.24, &pluck(0.9, chord[string]));
        }
        song.add(start + BEAT * (4.7 + phrase as f32 * 0.6), 0.05, &tone(0.06, 900, 1900).struck());
    }
    let tune: [&[(i32, f32)]; 2] = [
        &[(REST, 2.0), (81, 1.0), (77, 1.0), (76, 4.0), (REST, 3.0), (74, 1.0), (77, 4.0)],
        &[(REST, 2.0), (82, 1.0), (81, 1.0), (74, 4.0), (REST, 3.0), (76, 1.0), (73, 4.0)],
    ];
    song.add(0.0, 0.22, &melody(BEAT, &tune, |_, note| bell(3.0, note)));
    song.room(3.2, 0.55).looped(PHRASE * 4.0)
}

/// War drums, a driving bass and horns.
fn hold_out() -> Track {
    const BEAT: f32 = 0.44;
    const BAR: f32 = BEAT * 4.0;
    let first = [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, D_MINOR, E_FLAT, A_MAJOR];
    let second = [G_MINOR, D_MINOR, B_FLAT, F_MAJOR, G_MINOR, B_FLAT, A_MAJOR, A_MAJOR];
    let drum = layers([(0.0, 1.0, thud(0.34, 150, 50)), (0.0, 0.3, snap(0.04, 900))]);
    let snare = layers([(0.0, 1.0, snap(0.17, 2100)), (0.0, 0.6, thud(0.1, 260, 170))]);
    let (tom, shaker) = (thud(0.2, 230, 115), snap(0.05, 6000));
    let mut song = Track::default();
    for (bar, chord) in first.iter().chain(&second).enumerate() {
        let at = |sixteenth: usize| bar as f32 * BAR + sixteenth as f32 * BEAT / 4.0;
        let fill = if bar % 4 == 3 { "..........x.xxxx" } else { "...........x..x." };
        let kit = [("x..x..x.x.......", 0.45, &drum), ("....x.......x...", 0.42, &snare), (fill, 0.3, &tom)];
        for (pattern, level, hit) in kit.into_iter().chain([("x.xxx.xxx.xxx.xx", 0.07, &shaker)]) {
            pattern.match_indices('x').for_each(|(step, _)| song.add(at(step), level, hit));
        }
        for (eighth, leap) in [0, 0, 0, 12, 0, 0, 7, 0].into_iter().enumerate() {
            let pitch = hertz(chord[0] - 12 + leap);
            song.add(at(eighth * 2), 0.3, &buzz(BEAT * 0.48, pitch, pitch).low(1500, 300).held(0.006, 0.08));
        }
        for step in 0..16 {
            song.add(at(step), if bar < 8 { 0.1 } else { 0.16 }, &pluck(0.25, chord[[2, 1, 3, 1][step % 4]] + 12));
        }
        song.add(at(0), 0.22, &strings(BAR * 1.2, &chord[1..], 1500));
    }
    let tune: [&[(i32, f32)]; 5] = [
        &[(62, 1.5), (62, 0.5), (69, 2.0), (67, 0.5), (65, 0.5), (64, 1.0), (65, 2.0)],
        &[(65, 1.5), (67, 0.5), (65, 1.0), (62, 1.0), (64, 3.0), (REST, 1.0)],
        &[
            (62, 1.5),
            (62, 0.5),
            (69, 2.0),
            (72, 1.0),
            (70, 1.0),
            (69, 2.0),
            (70, 2.0),
            (67, 2.0),
            (69, 3.0),
            (REST, 1.0),
        ],
        &[
            (70, 1.5),
            (72, 0.5),
            (74, 2.0),
            (69, 3.0),
            (65, 1.0),
            (70, 1.5),
            (72, 0.5),
            (74, 2.0),
            (72, 3.0),
            (REST, 1.0),
        ],
        &[(74, 2.0), (70, 2.0), (77, 2.0), (74, 2.0), (76, 3.0), (73, 1.0), (69, 3.0)],
    ];
    song.add(0.0, 0.42, &melody(BEAT, &tune, horn));
    song.room(1.3, 0.22).looped(BAR * 16.0).drive(1.2)
}
