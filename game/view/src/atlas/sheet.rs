//! A sheet's frames, and which of them shows at a given moment.

use super::manifest::{run_of, Clip, FrameRange};
use base::grid::Vec2;
use std::collections::BTreeMap;

/// One frame: a rectangle of the atlas, and the rectangle of the world that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sprite {
    pub uv_min: Vec2,
    pub uv_max: Vec2,
    /// The corners of the part that the atlas holds. The rest of the frame is transparent.
    pub stored: [Vec2; 2],
    /// Relative to the anchor, in world pixels.
    pub min: Vec2,
    pub max: Vec2,
}

impl Sprite {
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// How far down the frame `y` lies: 0 at its top, and 1 at its bottom.
    pub fn depth_at(&self, y: f32) -> f32 {
        (y - self.min.y) / self.size().y.max(f32::EPSILON)
    }

    /// The part that the atlas holds, which is all that may be drawn.
    pub fn trimmed(&self) -> Self {
        let [min, max] = self.stored;
        let [uv_min, uv_max] = [self.uv_min, self.uv_max].map(|it| it.clamp(min, max));
        let scale = self.size() / (self.uv_max - self.uv_min).max(Vec2::splat(f32::EPSILON));
        Self {
            min: self.min + (uv_min - self.uv_min) * scale,
            max: self.max + (uv_max - self.uv_max) * scale,
            uv_min,
            uv_max,
            ..*self
        }
    }

    /// The part between two corners, given as shares of the size. The part keeps its position in the world.
    pub fn cropped(&self, from: Vec2, to: Vec2) -> Self {
        let uv_size = self.uv_max - self.uv_min;
        Self {
            uv_min: self.uv_min + uv_size * from,
            uv_max: self.uv_min + uv_size * to,
            min: self.min + self.size() * from,
            max: self.min + self.size() * to,
            ..*self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) cells: Vec<Sprite>,
    pub(super) clips: BTreeMap<Clip, FrameRange>,
}

impl Sheet {
    fn run(&self, clip: Clip) -> FrameRange {
        run_of(&self.clips, clip)
    }

    /// The frame for a state or a level. An `index` that is too large gives the last frame.
    pub fn frame(&self, clip: Clip, index: u32) -> Sprite {
        self.cells[self.run(clip).cell(index) as usize]
    }

    pub fn still(&self) -> Sprite {
        self.frame(Clip::Idle, 0)
    }

    /// One of the idle frames. `pick` can be any number, and wraps around.
    pub fn variant(&self, pick: u32) -> Sprite {
        self.frame(Clip::Idle, pick % self.run(Clip::Idle).frames)
    }

    pub fn looped(&self, clip: Clip, seconds: f32) -> Sprite {
        let run = self.run(clip);
        self.frame(clip, (seconds * run.fps) as u32 % run.frames)
    }

    /// Plays through, and holds the last frame.
    pub fn once(&self, clip: Clip, seconds: f32) -> Sprite {
        self.frame(clip, (seconds * self.run(clip).fps) as u32)
    }

    /// The frame at `share` of the way through the clip, from 0 to 1.
    pub fn at_progress(&self, clip: Clip, share: f32) -> Sprite {
        self.frame(clip, (share * self.run(clip).frames as f32) as u32)
    }

    /// The clip's length in seconds, or 0 if it is not animated.
    pub fn duration(&self, clip: Clip) -> f32 {
        match self.run(clip) {
            FrameRange { fps: 0.0, .. } => 0.0,
            run => run.frames as f32 / run.fps,
        }
    }
}
