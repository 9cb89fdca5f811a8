//! The voices that effects and music are layered from. Notes are MIDI numbers; the key is D minor.

use super::track::*;
use crate::paint::{wave, Dice, Num};

pub fn hertz(note: i32) -> f32 {
    440.0 * 2.0_f32.powf((note - 69) as f32 / 12.0)
}

pub fn tone(seconds: f32, from: impl Num, to: impl Num) -> Track {
    Track::partials(seconds, &[(1.0, 1.0), (2.0, 0.18), (3.0, 0.06)], |t| glide(from, to, t))
}

pub fn buzz(seconds: f32, from: impl Num, to: impl Num) -> Track {
    Track::saw(seconds, |t| glide(from, to, t))
}

/// A drum, a footfall, a body blow.
pub fn thud(seconds: f32, from: impl Num, to: impl Num) -> Track {
    Track::partials(seconds, &[(1.0, 1.0), (1.6, 0.25), (2.3, 0.15)], |t| glide(from, to, t.sqrt())).struck().drive(1.8)
}

pub fn whoosh(seconds: f32, from: i32, to: i32) -> Track {
    Track::noise(seconds).band(from, to, 1.8).low(5000, 5000).swell(0.35)
}

pub fn snap(seconds: f32, pitch: i32) -> Track {
    Track::noise(seconds).band(pitch, pitch * 2 / 3, 1.2).struck()
}

pub fn rumble(seconds: f32, from: i32, to: i32) -> Track {
    Track::noise(seconds).low(from, to).struck().drive(2.2)
}

/// A struck object as its modes: `(multiple, level, share of the ring time)`.
fn modes(seconds: f32, pitch: f32, modes: &[(f32, f32, f32)]) -> Track {
    let ring = |multiple, share: f32| Track::partials(seconds * share, &[(multiple, 1.0)], |_| pitch).struck();
    layers(modes.iter().map(|&(multiple, level, share)| (0.0, level, ring(multiple, share))))
}

pub fn knock(pitch: impl Num) -> Track {
    let wood = modes(0.11, pitch.get(), &[(1.0, 1.0, 1.0), (2.4, 0.6, 0.6), (4.1, 0.35, 0.35)]);
    layers([(0.0, 1.0, wood), (0.0, 0.4, snap(0.02, 2200))])
}

pub fn clang(seconds: f32, pitch: impl Num) -> Track {
    modes(
        seconds,
        pitch.get(),
        &[(1.0, 1.0, 1.0), (1.51, 0.6, 0.8), (2.76, 0.5, 0.55), (3.93, 0.3, 0.3), (5.4, 0.2, 0.2)],
    )
}

pub fn bell(seconds: f32, note: i32) -> Track {
    modes(seconds, hertz(note), &[(1.0, 1.0, 1.0), (2.002, 0.35, 0.6), (3.01, 0.16, 0.35), (4.2, 0.08, 0.15)])
}

/// A plucked string: the higher an overtone, the sooner it dies.
pub fn pluck(seconds: f32, note: i32) -> Track {
    let overtones =
        [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0_f32].map(|n| (n, wave(n * 0.09).abs() / n.powf(1.3), n.powf(-0.6)));
    modes(seconds, hertz(note), &overtones)
}

pub fn horn(seconds: f32, note: i32) -> Track {
    let pitch = hertz(note);
    let player = |detune: f32| Track::saw(seconds, |t| pitch * detune * (1.0 - 0.03 * (-t * seconds * 30.0).exp()));
    let section = layers([(0.0, 1.0, player(1.0)), (0.0, 0.5, player(1.004))]);
    section.low(pitch * 4.5, pitch * 2.5).held(0.04, seconds * 0.35)
}

pub fn flute(seconds: f32, note: i32) -> Track {
    let pitch = |t: f32| hertz(note) * (1.0 + wave(t * seconds * 5.0) * 0.006 * t);
    let body = Track::partials(seconds, &[(1.0, 1.0), (2.0, 0.22), (3.0, 0.1)], pitch);
    let breath = Track::noise(seconds).band(hertz(note + 12), hertz(note + 12), 6);
    layers([(0.0, 1.0, body), (0.0, 0.1, breath)]).held(0.08, seconds * 0.4)
}

/// A pipe organ: octaves and fifths in two ranks that beat against each other.
pub fn organ(seconds: f32, note: i32) -> Track {
    const STOPS: [(f32, f32); 6] = [(1.0, 1.0), (2.0, 0.7), (3.0, 0.4), (4.0, 0.35), (6.0, 0.14), (8.0, 0.1)];
    let rank = |detune: f32| Track::partials(seconds, &STOPS, |_| hertz(note) * detune);
    layers([(0.0, 1.0, rank(1.0)), (0.0, 0.4, rank(1.003))]).held(0.04, 0.1)
}

/// A church bell, with its hum an octave below and its minor third.
pub fn great_bell(seconds: f32, note: i32) -> Track {
    let partials = [
        (0.5, 0.6, 1.0),
        (1.0, 1.0, 0.8),
        (1.19, 0.6, 0.6),
        (1.5, 0.3, 0.5),
        (2.0, 0.7, 0.45),
        (3.0, 0.3, 0.25),
        (4.1, 0.2, 0.12),
    ];
    modes(seconds, hertz(note), &partials)
}

/// A soft bowed chord.
pub fn strings(seconds: f32, notes: &[i32], brightness: i32) -> Track {
    let players = notes.iter().flat_map(|&note| [0.997, 1.003].map(|detune| hertz(note) * detune));
    let chord = layers(players.enumerate().map(|(i, pitch)| (i as f32 * 0.007, 1.0, Track::saw(seconds, |_| pitch))));
    chord.low(brightness, brightness).held(seconds * 0.3, seconds * 0.35)
}

/// A creature's voice: a wavering buzz through two vowel resonances.
pub fn cry(seconds: f32, from: i32, to: i32, vowel: i32) -> Track {
    let cords = Track::saw(seconds, |t| glide(from, to, t) * (1.0 + wave(t * seconds * 23.0) * 0.04));
    let formant = |pitch: i32| cords.clone().band(pitch, pitch * 2 / 3, 4);
    layers([(0.0, 1.0, formant(vowel)), (0.0, 0.5, formant(vowel * 2))]).swell(0.15)
}

/// `count` small sounds strewn over `seconds` and dying down. `grain` gets a random size near 1.
pub fn scatter(seconds: f32, count: usize, grain: impl Fn(f32) -> Track) -> Track {
    let mut dice = Dice::new(count);
    layers((0..count).map(|i| {
        let when = (i as f32 + dice.roll(0, 0.8)) / count as f32;
        (when * seconds, (1.0 - when * 0.75) * dice.roll(0.6, 1), grain(dice.roll(0.65, 1.45)))
    }))
}

pub fn bubbles(seconds: f32, count: usize, pitch: f32) -> Track {
    scatter(seconds, count, |size| tone(0.07, pitch * size, pitch * size * 2.2).struck())
}

/// Notes one after another, `gap` seconds apart.
pub fn run(gap: f32, notes: &[i32], voice: impl Fn(i32) -> Track) -> Track {
    layers(notes.iter().enumerate().map(|(i, &note)| (i as f32 * gap, 1.0, voice(note))))
}
