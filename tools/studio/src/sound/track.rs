//! A buffer of samples, and the envelopes, filters and mixing that shape it.

use crate::paint::{ramp, wave, Dice, Num};
use std::f32::consts::PI;

pub const RATE: f32 = 22050.0;
/// The highest sample in any file, which leaves room for resampling.
const CEILING: f32 = 0.85;

#[derive(Clone, Default)]
pub struct Track(pub Vec<f32>);

fn samples(seconds: impl Num) -> usize {
    (seconds.get() * RATE).round() as usize
}

/// Interpolates exponentially between two frequencies, so that the pitch changes evenly.
pub fn glide(from: impl Num, to: impl Num, progress: f32) -> f32 {
    from.get() * (to.get() / from.get()).powf(progress)
}

/// Mixes `(start in seconds, peak level, track)` layers.
pub fn layers(layers: impl IntoIterator<Item = (f32, f32, Track)>) -> Track {
    let mut mixed = Track::default();
    layers.into_iter().for_each(|(start, level, track)| mixed.add(start, level, &track));
    mixed
}

impl Track {
    /// Sums sine partials, given as `(multiple, level)`, over a pitch that may change with progress.
    pub fn partials(seconds: impl Num, partials: &[(f32, f32)], pitch: impl Fn(f32) -> f32) -> Self {
        let (count, mut turns) = (samples(seconds), 0.0_f64);
        let sample = |i: usize| {
            let hertz = pitch(i as f32 / count as f32);
            turns += f64::from(hertz / RATE);
            let audible = partials.iter().filter(|(multiple, _)| hertz * multiple < RATE * 0.45);
            audible.map(|&(multiple, level)| wave((turns * f64::from(multiple)).fract() as f32) * level).sum::<f32>()
        };
        Self((0..count).map(sample).collect())
    }

    /// A sawtooth with its step rounded off, so that it does not alias.
    pub fn saw(seconds: impl Num, pitch: impl Fn(f32) -> f32) -> Self {
        let (count, mut phase) = (samples(seconds), 0.5_f32);
        let sample = |i: usize| {
            let step = pitch(i as f32 / count as f32) / RATE;
            phase = (phase + step).fract();
            let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
            2.0 * phase - 1.0 + after * after - before * before
        };
        Self((0..count).map(sample).collect())
    }

    pub fn noise(seconds: impl Num) -> Self {
        let mut dice = Dice::new(samples(seconds));
        Self((0..samples(seconds)).map(|_| dice.roll(-1, 1)).collect())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The RMS level in dB of the loudest tenth of a second.
    pub fn loudness(&self) -> f32 {
        let window = samples(0.1);
        let energy = |start: usize| self.0[start..].iter().take(window).map(|s| s * s).sum::<f32>();
        10.0 * ((0..self.0.len()).step_by(window / 4).map(energy).fold(0.0, f32::max) / window as f32).log10()
    }

    /// Mixes in another track, scaled to peak at `level`.
    pub fn add(&mut self, start: f32, level: f32, other: &Self) {
        let (start, gain) = (samples(start), level / other.peak().max(1e-9));
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        self.0[start..].iter_mut().zip(&other.0).for_each(|(sum, sample)| *sum += sample * gain);
    }

    /// Changes each sample, given the time in seconds and the progress from 0 to 1.
    fn map(mut self, mut change: impl FnMut(f32, f32, f32) -> f32) -> Self {
        let count = self.0.len() as f32;
        for (i, sample) in self.0.iter_mut().enumerate() {
            *sample = change(*sample, i as f32 / RATE, i as f32 / count);
        }
        self
    }

    /// A percussive envelope: an instant attack, then a decay.
    pub fn struck(self) -> Self {
        self.map(|s, time, progress| s * ramp(time, 0, 0.003) * (-4.5 * progress).exp() * ramp(progress, 1, 0.8))
    }

    /// Rises until `top` of the way through, then falls.
    pub fn swell(self, top: f32) -> Self {
        self.map(|s, _, progress| s * ramp(progress, 0, top) * ramp(progress, 1, top))
    }

    /// A flat envelope between an attack and a release, both in seconds.
    pub fn held(self, attack: f32, release: f32) -> Self {
        let end = self.seconds();
        self.map(|s, time, _| s * ramp(time, 0, attack) * ramp(time, end, end - release))
    }

    pub fn tremolo(self, hertz: impl Num, depth: f32) -> Self {
        self.map(|s, time, _| s * (1.0 - depth * (0.5 - 0.5 * wave(time * hertz.get()))))
    }

    /// Saturates, which adds the overtones that let a low sound carry on small speakers.
    pub fn drive(self, amount: f32) -> Self {
        let gain = amount / self.peak().max(1e-9);
        self.map(|s, _, _| (s * gain).tanh())
    }

    pub fn low(self, from: impl Num, to: impl Num) -> Self {
        self.filter(from.get(), to.get(), 0.75, |low, _| low)
    }

    pub fn band(self, from: impl Num, to: impl Num, resonance: impl Num) -> Self {
        self.filter(from.get(), to.get(), resonance.get(), |_, band| band)
    }

    /// A swept state-variable filter; `tap` picks from its low-pass and band-pass outputs.
    fn filter(self, from: f32, to: f32, resonance: f32, tap: fn(f32, f32) -> f32) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|sample, _, progress| {
            let g = (PI * glide(from, to, progress).min(RATE * 0.45) / RATE).tan();
            let band = (band_state + g * (sample - low_state)) / (1.0 + g * (g + 1.0 / resonance));
            let low = low_state + g * band;
            (band_state, low_state) = (2.0 * band - band_state, 2.0 * low - low_state);
            tap(low, band)
        })
    }

    /// Adds a stone room's echo, which takes `seconds` to die: four damped delays that feed each other.
    pub fn room(mut self, seconds: f32, wet: f32) -> Self {
        self.0.resize(self.0.len() + samples(seconds), 0.0);
        let mut delays = [743, 947, 1201, 1523].map(|length| vec![0.0_f32; length]);
        let mut diffusers = [113, 337].map(|length| vec![0.0_f32; length]);
        let keep = delays.each_ref().map(|delay| 0.001_f32.powf(delay.len() as f32 / RATE / seconds));
        let (mut damped, mut clock) = ([0.0_f32; 4], 0);
        self.map(|dry, _, _| {
            clock += 1;
            let input = diffusers.iter_mut().fold(dry, |sample, line| {
                let at = clock % line.len();
                let out = line[at] - 0.6 * sample;
                line[at] = sample + 0.6 * out;
                out
            });
            for (i, delay) in delays.iter().enumerate() {
                damped[i] += (delay[clock % delay.len()] * keep[i] - damped[i]) * 0.6;
            }
            let sum: f32 = damped.iter().sum();
            for (i, delay) in delays.iter_mut().enumerate() {
                let at = clock % delay.len();
                delay[at] = input + damped[i] - sum * 0.5;
            }
            dry + sum * 0.5 * wet
        })
    }

    /// Mixes the tail beyond `seconds` into the start, so that the track loops seamlessly.
    pub fn looped(self, seconds: f32) -> Self {
        let mut folded = vec![0.0; samples(seconds)];
        for lap in self.without_dc().0.chunks(folded.len()) {
            folded.iter_mut().zip(lap).for_each(|(sum, sample)| *sum += sample);
        }
        Self(folded)
    }

    /// Removes the DC offset and subsonic frequencies.
    fn without_dc(self) -> Self {
        let mut drift = 0.0;
        self.map(|sample, _, _| {
            drift += (sample - drift) * 0.008;
            sample - drift
        })
    }

    /// Cuts the inaudible tail, and fades both ends to zero.
    pub fn trimmed(self) -> Self {
        let mut track = self.without_dc();
        let floor = track.peak() * 0.003;
        track.0.truncate(track.0.iter().rposition(|s| s.abs() > floor).unwrap_or(0) + 1);
        track.held(0.001, 0.012)
    }

    /// Scales to a [`Self::loudness`], or as near to it as the ceiling allows.
    pub fn normalized(self, loudness: f32) -> Self {
        let gain = 10.0_f32.powf((loudness - self.loudness()) / 20.0).min(CEILING / self.peak());
        self.map(|sample, _, _| sample * gain)
    }
}
