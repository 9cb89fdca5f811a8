//! A loop for each boss, in D minor like the rest.

use super::{instruments::*, score::*, track::*, Recipe};
use crate::paint::wave;

pub(super) const RECIPES: &[Recipe] = &[
    ("music_mossback", -13.5, mossback),
    ("music_ossuarch", -15.0, ossuarch),
    ("music_ash_stalker", -16.0, ash_stalker),
];

/// A fast piece in 12/8: big drums, log drums, and a hunting horn that a pipe answers.
fn mossback() -> Track {
    const BEAT: f32 = 0.42;
    const BAR: f32 = BEAT * 4.0;
    const STEP: f32 = BEAT / 3.0;
    let chords = [D_MINOR, D_MINOR, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, C_MAJOR, D_MINOR];
    let great = layers([(0.0, 1.0, thud(0.5, 135, 44)), (0.0, 0.35, rumble(0.2, 900, 200))]);
    let (low, high, stick) = (thud(0.24, 200, 98), thud(0.16, 310, 165), knock(880));
    let mut song = Track::default();
    for (bar, chord) in chords.iter().chain(&chords).enumerate() {
        let start = bar as f32 * BAR;
        let [lows, highs] =
            if bar % 4 == 3 { ["..x..x...xxx", ".x..x.xxx..."] } else { ["..x..x..x.xx", "....x.....x."] };
        for (pattern, level, hit) in
            [("x..x..x..x..", 0.6, &great), (lows, 0.4, &low), (highs, 0.3, &high), ("...x.x...x..", 0.2, &stick)]
        {
            drum(&mut song, start, STEP, pattern, level, hit);
        }
        for (step, leap) in [(0, 0), (2, 0), (3, 7), (5, 0), (6, 0), (8, 10), (9, 7), (11, 5)] {
            let pitch = hertz(chord[0] - 12 + leap);
            song.add(
                start + step as f32 * STEP,
                0.26,
                &buzz(STEP * 1.3, pitch, pitch).low(1100, 260).held(0.006, 0.07),
            );
        }
        song.add(start, 0.14, &strings(BAR * 1.2, &chord[..3], 900));
    }
    // The tune is counted in steps, twelve to a bar.
    let tune: [&[(i32, f32)]; 4] = [
        &[(50, 2.0), (57, 1.0), (57, 6.0), (55, 2.0), (57, 1.0), (60, 3.0), (57, 3.0), (53, 3.0), (50, 3.0)],
        &[(55, 5.0), (57, 1.0), (55, 3.0), (52, 3.0), (50, 9.0), (REST, 3.0)],
        &[(53, 2.0), (60, 1.0), (60, 6.0), (57, 2.0), (60, 1.0), (62, 3.0), (65, 3.0), (62, 3.0), (58, 3.0)],
        &[(60, 3.0), (64, 2.0), (62, 1.0), (60, 3.0), (55, 3.0), (62, 9.0)],
    ];
    let call = melody(STEP, &tune, horn);
    song.add(0.0, 0.42, &call);
    song.add(BAR * 8.0, 0.3, &call);
    song.add(BAR * 8.0, 0.26, &melody(STEP, &tune, |seconds, note| flute(seconds, note + 24)));
    song.room(1.1, 0.2).looped(BAR * 16.0).drive(1.4)
}

/// An organ dirge over a falling bass, with a great bell and a rattle of bones.
fn ossuarch() -> Track {
    const BEAT: f32 = 0.84;
    const BAR: f32 = BEAT * 4.0;
    let bars = [
        (38, D_MINOR),
        (36, F_MAJOR),
        (34, B_FLAT),
        (33, A_MAJOR),
        (43, G_MINOR),
        (41, D_MINOR),
        (39, E_FLAT),
        (33, A_MAJOR),
    ];
    let (tread, bones) = (thud(0.5, 120, 46), knock(760));
    let mut song = Track::default();
    for (bar, (pedal, chord)) in bars.into_iter().enumerate() {
        let start = bar as f32 * BAR;
        song.add(start, 0.28, &organ(BAR + 0.08, pedal));
        chord[1..].iter().for_each(|&note| song.add(start, 0.09, &organ(BAR + 0.08, note)));
        for step in 0..16 {
            let note = chord[[2, 1, 3, 1, 2, 3, 1, 3][step % 8]];
            song.add(start + step as f32 * BEAT / 4.0, if bar < 4 { 0.08 } else { 0.13 }, &organ(BEAT * 0.3, note));
        }
        song.add(start, 0.45, &great_bell(3.6, [62, 57, 62, 57, 55, 62, 55, 57][bar]));
        drum(&mut song, start, BEAT / 4.0, "x.......x.....x.", 0.36, &tread);
        drum(&mut song, start, BEAT / 4.0, "....x..x....xx.x", 0.15, &bones);
    }
    let tune: [&[(i32, f32)]; 4] = [
        &[(74, 1.5), (73, 0.5), (74, 1.0), (77, 1.0), (77, 1.5), (76, 0.5), (72, 2.0)],
        &[(74, 1.5), (72, 0.5), (70, 1.0), (67, 1.0), (69, 1.0), (70, 0.5), (69, 0.5), (73, 2.0)],
        &[(79, 1.5), (81, 0.5), (82, 1.0), (79, 1.0), (81, 1.5), (77, 0.5), (74, 2.0)],
        &[(79, 1.0), (75, 1.0), (70, 1.0), (75, 1.0), (74, 1.0), (73, 1.0), (76, 1.0), (73, 1.0)],
    ];
    song.add(0.0, 0.3, &melody(BEAT, &tune, organ));
    song.room(3.0, 0.45).looped(BAR * 8.0)
}

/// A heartbeat that speeds up and slows down, a dissonant drone, clicks and a thin bowed melody.
fn ash_stalker() -> Track {
    const BEAT: f32 = 0.8;
    const LENGTH: f32 = BEAT * 32.0;
    const HEARTBEATS: usize = 36;
    let heartbeat = layers([(0.0, 1.0, thud(0.26, 110, 48)), (0.2, 0.7, thud(0.24, 96, 46))]).drive(1.5);
    let mut song = Track::default();
    for i in 0..HEARTBEATS {
        let turn = i as f32 / HEARTBEATS as f32;
        let panic = 0.5 - 0.5 * wave(turn + 0.25);
        song.add((turn + wave(turn) * 0.04) * LENGTH, 0.45 + panic * 0.2, &heartbeat);
    }
    for (phrase, drone) in [[38, 45], [38, 44], [39, 50], [37, 44]].into_iter().enumerate() {
        let start = phrase as f32 * BEAT * 8.0;
        song.add(start, 0.2, &strings(BEAT * 11.0, &drone, 420));
        song.add(
            start + BEAT * 3.0,
            [0.03, 0.06, 0.09, 0.04][phrase],
            &strings(BEAT * 5.0, &[86, 87], 3200).tremolo(13, 0.8),
        );
        song.add(
            start + BEAT * (5.3 + phrase as f32 * 0.4),
            0.14,
            &scatter(0.5, 6 + phrase, |size| knock(1700.0 * size)),
        );
        song.add(start, 0.16, &clang(3.0, hertz(drone[1] + 12)));
        song.add(start + BEAT * 6.0, 0.08, &Track::noise(BEAT * 2.0).band(400, 2200, 4).swell(0.92));
    }
    let tune: [&[(i32, f32)]; 2] = [
        &[(REST, 2.0), (74, 1.0), (75, 3.0), (REST, 4.0), (74, 1.0), (68, 3.0), (REST, 2.0)],
        &[(REST, 1.0), (74, 1.0), (75, 1.0), (81, 2.0), (80, 3.0), (REST, 2.0), (75, 1.0), (73, 3.0)],
    ];
    song.add(0.0, 0.16, &melody(BEAT, &tune, |seconds, note| strings(seconds * 1.2, &[note], 2000).tremolo(6, 0.35)));
    song.add(0.0, 0.16, &melody(BEAT, &tune, |_, note| pluck(1.2, note - 12)));
    song.room(2.4, 0.35).looped(LENGTH)
}
