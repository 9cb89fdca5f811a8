//! A sheet's frames, and which of them shows at a given moment.

use super::manifest::{Clip, Run};
use base::grid::Vec2;
use std::collections::BTreeMap;

/// One frame: a rectangle of the atlas, and the rectangle of the world that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sprite {
    pub uv_min: Vec2,
    pub uv_max: Vec2,
    /// From the anchor, in world pixels.
    pub min: Vec2,
    pub max: Vec2,
}

impl Sprite {
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// The part between two corners, given as shares of its size. It stays where it was.
    pub fn cropped(&self, from: Vec2, to: Vec2) -> Self {
        let uv_size = self.uv_max - self.uv_min;
        Self {
            uv_min: self.uv_min + uv_size * from,
            uv_max: self.uv_min + uv_size * to,
            min: self.min + self.size() * from,
            max: self.min + self.size() * to,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) cells: Vec<Sprite>,
    pub(super) clips: BTreeMap<Clip, Run>,
}

impl Sheet {
    fn run(&self, clip: Clip) -> Run {
        *(self.clips.get(&clip)).unwrap_or_else(|| &self.clips[&Clip::Idle])
    }

    /// A state or level; the last one where there are too few.
    pub fn frame(&self, clip: Clip, index: u32) -> Sprite {
        let run = self.run(clip);
        self.cells[(run.first + index.min(run.frames - 1)) as usize]
    }

    pub fn still(&self) -> Sprite {
        self.frame(Clip::Idle, 0)
    }

    /// One of its idle frames, picked by any number.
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

    /// Stretches the clip over something that is `share` done.
    pub fn part_way(&self, clip: Clip, share: f32) -> Sprite {
        self.frame(clip, (share * self.run(clip).frames as f32) as u32)
    }

    /// Seconds that one pass takes; 0 for a clip that is no animation.
    pub fn duration(&self, clip: Clip) -> f32 {
        match self.run(clip) {
            Run { fps: 0.0, .. } => 0.0,
            run => run.frames as f32 / run.fps,
        }
    }
}
