//! Turns real time, in frames of any length, into ticks of exactly 1/60 s.

const TICKS_A_SECOND: f64 = 60.0;
/// A longer frame is a stall, such as a dragged window, and the game does not race to catch up.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The part of a tick that has passed since the last one.
    owed: f64,
}

impl Clock {
    /// The ticks that are due after a frame of this many seconds.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds.clamp(0.0, LONGEST_FRAME)) * TICKS_A_SECOND;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far between the last tick and the next a frame should be drawn.
    pub fn alpha(&self) -> f32 {
        self.owed as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use approx::assert_abs_diff_eq;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [10, 24, 60, 144] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..10 * rate)
                .map(|_| clock.advance(1.0 / rate as f32))
                .sum();
            assert_abs_diff_eq!(ticks as f32 + clock.alpha(), 600.0, epsilon = 0.01);
        }
    }

    #[test]
    fn at_144_hz_every_frame_is_drawn_the_same_step_further() {
        let (mut clock, mut ticks, mut drawn) = (Clock::default(), 0, 0.0);
        for _ in 0..144 {
            ticks += clock.advance(1.0 / 144.0);
            let now = ticks as f32 + clock.alpha();
            assert_abs_diff_eq!(now - drawn, 60.0 / 144.0, epsilon = 0.001);
            drawn = now;
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        assert_eq!(Clock::default().advance(30.0), 15);
    }
}
