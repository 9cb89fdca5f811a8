//! Lowers the render scale while frames are slow, as they are on software OpenGL.

/// Multipliers for the player's render scale setting.
const STEPS: [f32; 4] = [1.0, 0.8, 0.65, 0.5];
const SLOW_FRAME: f32 = 1.0 / 14.0;
const QUICK_FRAME: f32 = 1.0 / 30.0;
/// Seconds of slow frames before the scale drops a step, and of fast frames before it rises a step.
const STEP_DOWN_AFTER: f32 = 1.0;
const STEP_UP_AFTER: f32 = 20.0;
/// Frame times are capped at this, so that one stall, such as loading a floor, does not lower the scale.
const MAX_FRAME_TIME: f32 = 0.2;

#[derive(Debug, Default)]
pub(super) struct Quality {
    step: usize,
    slow_for: f32,
    quick_for: f32,
    /// Estimated frames per second: each frame adds 1, and the sum decays over a second.
    recent_frames: f32,
}

impl Quality {
    /// Records the duration of one frame of a raid.
    pub fn record_frame(&mut self, seconds: f32) {
        self.recent_frames = self.recent_frames * (1.0 - seconds).max(0.0) + 1.0;
        let seconds = seconds.min(MAX_FRAME_TIME);
        let slow = if seconds > SLOW_FRAME {
            seconds
        } else {
            -seconds
        };
        let quick = if seconds < QUICK_FRAME {
            seconds
        } else {
            -seconds
        };
        self.slow_for = (self.slow_for + slow).max(0.0);
        self.quick_for = (self.quick_for + quick).max(0.0);
        let step = if self.slow_for > STEP_DOWN_AFTER {
            (self.step + 1).min(STEPS.len() - 1)
        } else if self.quick_for > STEP_UP_AFTER {
            self.step.saturating_sub(1)
        } else {
            return;
        };
        (self.step, self.slow_for, self.quick_for) = (step, 0.0, 0.0);
    }

    pub fn frame_rate(&self) -> f32 {
        self.recent_frames
    }

    pub fn scale(&self) -> f32 {
        STEPS[self.step]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(frames: impl IntoIterator<Item = (usize, f32)>) -> f32 {
        let mut quality = Quality::default();
        for (count, seconds) in frames {
            (0..count).for_each(|_| quality.record_frame(seconds));
        }
        quality.scale()
    }

    #[test]
    fn slow_frames_lower_the_scale_to_half_and_no_further() {
        assert_eq!(after([(12, 0.1)]), 0.8);
        assert_eq!(after([(500, 0.1)]), 0.5);
    }

    #[test]
    fn one_stall_lowers_nothing() {
        assert_eq!(after([(60, 0.016), (1, 5.0), (60, 0.016)]), 1.0);
    }

    #[test]
    fn the_scale_comes_back_once_frames_stay_quick() {
        assert_eq!(after([(12, 0.1), (600, 0.016)]), 0.8);
        assert_eq!(after([(12, 0.1), (1400, 0.016)]), 1.0);
    }
}
