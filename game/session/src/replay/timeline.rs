//! Seeking in a recording. It is played through once, to keep checkpoints and to note what happened when.
//! A seek returns to the last checkpoint before its tick, and plays on from there.

use super::playback::{Playback, Position};
use fyrox::scene::Scene;
use shadow_raiders::{Checkpoint, Director, EventKind, Phase, Raid, RaidError, RaidEvent};

/// The work between two checkpoints, as the number of actors summed over the ticks. It bounds the time of a seek.
const TURNS_BETWEEN_CHECKPOINTS: usize = 40_000;
/// Past this number every second checkpoint is dropped, so that memory does not grow with a recording's length.
const MAX_CHECKPOINTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkKind {
    /// The hold-out began.
    HoldOut,
    /// A raider was hit.
    Hit,
    /// A creature spotted a raider.
    Sighting,
    /// The alarm reached a new level.
    Alarm,
    /// A raider died or went down.
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub tick: u32,
    pub kind: MarkKind,
}

impl Mark {
    fn of(event: &RaidEvent, raid: &Raid) -> Option<Self> {
        let is_a_raider = || raid.raiders().any(|it| it.body.id == event.who);
        let kind = match event.what {
            EventKind::Spotted => MarkKind::Sighting,
            EventKind::Alarm { .. } => MarkKind::Alarm,
            EventKind::Hit { .. } if is_a_raider() => MarkKind::Hit,
            EventKind::Died | EventKind::Downed if is_a_raider() => MarkKind::Death,
            EventKind::Phase {
                phase: Phase::HoldOut { .. },
            } => MarkKind::HoldOut,
            _ => return None,
        };
        Some(Self {
            tick: event.tick,
            kind,
        })
    }
}

/// Ticks are those of the raid's clock, so the timeline of a resumed raid does not begin at 0.
pub struct Timeline {
    pub first_tick: u32,
    pub last_tick: u32,
    /// In order of time.
    pub marks: Vec<Mark>,
    checkpoints: Vec<(Position, Checkpoint)>,
}

impl Timeline {
    /// `scene` holds the raid of `playback`, and neither has been played. Both are left at their start.
    pub fn load(playback: &mut Playback, scene: &mut Scene) -> Result<Self, RaidError> {
        let raid = raid_in(scene)?;
        let mut timeline = Self {
            first_tick: raid.ticks(),
            last_tick: raid.ticks(),
            marks: Vec::new(),
            checkpoints: vec![(playback.position, raid.checkpoint())],
        };
        let (mut turns, mut spacing) = (0, TURNS_BETWEEN_CHECKPOINTS);
        while playback.position.played < playback.finished_ticks() {
            let Some(events) = play_tick(playback, scene) else {
                break;
            };
            let raid = raid_in(scene)?;
            if raid.fault().is_some() {
                break;
            }
            playback.check(&raid);
            timeline.last_tick = raid.ticks();
            timeline
                .marks
                .extend(events.iter().filter_map(|it| Mark::of(it, &raid)));
            if raid.report().is_some() {
                break;
            }
            turns += raid.actor_count();
            if turns >= spacing {
                timeline
                    .checkpoints
                    .push((playback.position, raid.checkpoint()));
                turns = 0;
            }
            if timeline.checkpoints.len() > MAX_CHECKPOINTS {
                timeline.checkpoints = timeline.checkpoints.into_iter().step_by(2).collect();
                spacing *= 2;
            }
        }
        timeline.seek(timeline.first_tick, playback, scene)?;
        Ok(timeline)
    }

    /// Brings the raid to the state that it had after `tick`, or to the nearer end of the timeline.
    pub fn seek(
        &self,
        tick: u32,
        playback: &mut Playback,
        scene: &mut Scene,
    ) -> Result<(), RaidError> {
        let wanted = (tick.clamp(self.first_tick, self.last_tick) - self.first_tick) as usize;
        let after = self.checkpoints.partition_point(|it| it.0.played <= wanted);
        let (position, checkpoint) = &self.checkpoints[after - 1];
        if !(position.played..=wanted).contains(&playback.position.played) {
            Director::return_to(scene, checkpoint)?;
            playback.position = *position;
        }
        while playback.position.played < wanted && play_tick(playback, scene).is_some() {}
        Director::place_nodes(scene);
        Ok(())
    }

    /// The tick at this share of the way along, from 0 to 1.
    pub fn tick_at(&self, share: f32) -> u32 {
        self.first_tick + ((self.last_tick - self.first_tick) as f32 * share).round() as u32
    }

    /// The inverse of [`Self::tick_at`].
    pub fn share_of(&self, tick: u32) -> f32 {
        tick.saturating_sub(self.first_tick) as f32
            / (self.last_tick - self.first_tick).max(1) as f32
    }

    /// The tick of the first mark after `tick`, or the end.
    pub fn mark_after(&self, tick: u32) -> u32 {
        (self.marks.iter().find(|it| it.tick > tick)).map_or(self.last_tick, |it| it.tick)
    }

    /// The tick of the last mark before `tick`, or the start.
    pub fn mark_before(&self, tick: u32) -> u32 {
        (self.marks.iter().rfind(|it| it.tick < tick)).map_or(self.first_tick, |it| it.tick)
    }
}

fn raid_in(scene: &Scene) -> Result<Raid<'_>, RaidError> {
    Raid::of(scene).ok_or(RaidError::MissingScript("Director"))
}

/// Returns the tick's events, or `None` at the recording's end.
fn play_tick(playback: &mut Playback, scene: &mut Scene) -> Option<Vec<RaidEvent>> {
    playback.step()?.hand_to(Director::of_mut(scene)?);
    Director::tick_rules(scene);
    Some(Director::of_mut(scene)?.take_events())
}
