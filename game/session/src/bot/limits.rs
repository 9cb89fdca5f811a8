//! Makes the bot play like a person: it sees only the screen, reacts late, tracks few threats and steers imprecisely.

use super::{sighting::Sighting, watcher::Scouted};
use assets::SkillDef;
use base::chance::Dice;
use base::grid::{heading, Vec2};
use shadow_raiders::{Camera, Intent, Viewpoint, DEFAULT_WINDOW, DT};
use std::collections::VecDeque;
use std::sync::Arc;

const TICKS_PER_LOOK: u32 = 3;
/// The share of a steering error that is still there at the next decision.
const ERROR_KEPT: f32 = 0.6;
/// A melee swing is visible for this many seconds. After that, a player must assume that the next can come at once.
const SWING_SHOWS: f32 = 0.3;
/// After missing a dash, the bot cannot dash for this many seconds.
const LAPSE: f32 = 0.4;

pub(super) struct HumanLimits {
    pub skill: Arc<SkillDef>,
    camera: Camera,
    /// Recent sightings, each with its tick, oldest first.
    memory: VecDeque<(u32, Sighting)>,
    /// The current steering error, in standard deviations.
    steer_error: f32,
    lapses_until: u32,
}

pub(super) fn ticks_in(seconds: f32) -> u32 {
    (seconds / DT).round() as u32
}

/// An approximately normal random number: mean 0, standard deviation 1, within -3..=3.
fn normal_sample(dice: &mut Dice) -> f32 {
    2.0 * (dice.unit() + dice.unit() + dice.unit() - 1.5)
}

impl HumanLimits {
    pub fn new(skill: Arc<SkillDef>) -> Self {
        Self {
            skill,
            camera: Camera::default(),
            memory: VecDeque::new(),
            steer_error: 0.0,
            lapses_until: 0,
        }
    }

    /// Records what is on screen. Call on every tick.
    pub fn observe(&mut self, raid: &Viewpoint, now: u32, scouted: &mut Scouted) {
        self.camera.track(raid);
        if now % TICKS_PER_LOOK == 1 {
            let at = raid.viewer().body.at;
            let lens = self.camera.lens(raid, at, Vec2::ZERO, DEFAULT_WINDOW, 1.0);
            let mut seen = Sighting::take(raid, |it| lens.shows(it, 0.0), scouted);
            self.limit_attention(&mut seen, at);
            self.memory.push_back((now, seen));
        }
    }

    /// Keeps only the nearest few threats, and hides the cooldowns that a player cannot see.
    fn limit_attention(&self, seen: &mut Sighting, at: Vec2) {
        let attackers = seen
            .creatures
            .iter()
            .chain(&seen.mobs)
            .filter(|it| it.is_attacker);
        let threats = attackers
            .map(|it| it.body.at)
            .chain(seen.shots.iter().map(|it| it.at));
        let is_tracked = self.nearest_few(threats.chain(seen.patches.iter().map(|it| it.at)), at);
        seen.shots.retain(|it| is_tracked(it.at));
        seen.patches.retain(|it| is_tracked(it.at));
        for foes in [&mut seen.creatures, &mut seen.mobs] {
            foes.retain(|it| !it.is_attacker || is_tracked(it.body.at));
            foes.iter_mut()
                .for_each(|it| it.swat_in = (SWING_SHOWS - it.body.since_attack).max(0.0));
        }
        let is_tracked = self.nearest_few(
            seen.watchers
                .iter()
                .chain(&seen.sensed)
                .map(|it| it.cone.at),
            at,
        );
        for watchers in [&mut seen.watchers, &mut seen.sensed] {
            watchers.retain(|it| is_tracked(it.cone.at));
        }
    }

    /// Returns a test for whether a point is among the `attention` of `places` that are nearest to `at`.
    fn nearest_few(
        &self,
        places: impl Iterator<Item = Vec2>,
        at: Vec2,
    ) -> Box<dyn Fn(Vec2) -> bool> {
        let mut distances: Vec<_> = places.map(|it| it.distance_squared(at)).collect();
        let furthest = match (self.skill.attention as usize)
            .checked_sub(1)
            .filter(|&last| last < distances.len())
        {
            Some(last) => *distances.select_nth_unstable_by(last, f32::total_cmp).1,
            None => f32::INFINITY,
        };
        Box::new(move |place| place.distance_squared(at) <= furthest)
    }

    /// What the bot saw one reaction time ago, extrapolated by its mean reaction time.
    pub fn recall(&mut self, raid: &Viewpoint, now: u32, dice: &mut Dice) -> Sighting {
        let delay = self.skill.reaction + self.skill.reaction_spread * normal_sample(dice);
        let is_known = |(tick, _): &(u32, Sighting)| tick + ticks_in(delay.max(0.0)) <= now;
        while self.memory.get(1).is_some_and(is_known) {
            self.memory.pop_front();
        }
        // Only the first sighting can still be too recent to act on. A later one stays known once it has been used.
        let oldest = self.memory.front().filter(|it| it.0 > 1 || is_known(it));
        let mut seen = oldest.map(|(_, seen)| seen.clone()).unwrap_or_default();
        seen.extrapolate(
            self.skill.reaction,
            raid.viewer().body.at,
            raid.assets().config.combat.charge_lock_lead,
        );
        seen
    }

    /// Adds steering error to an intent, and sometimes drops its dash.
    pub fn add_input_error(&mut self, mut intent: Intent, now: u32, dice: &mut Dice) -> Intent {
        self.steer_error = ERROR_KEPT * self.steer_error
            + (1.0 - ERROR_KEPT * ERROR_KEPT).sqrt() * normal_sample(dice);
        intent.steer =
            heading(self.steer_error * self.skill.steering_error.to_radians()).rotate(intent.steer);
        if intent.dash && now >= self.lapses_until && !dice.chance(self.skill.dash_chance) {
            self.lapses_until = now + ticks_in(LAPSE);
        }
        intent.dash &= now >= self.lapses_until;
        intent
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shadow_raiders::testing::*;

    fn limits(attention: u32) -> HumanLimits {
        HumanLimits::new(
            SkillDef {
                reaction: 0.3,
                attention,
                ..Default::default()
            }
            .into(),
        )
    }

    /// The sighting that the bot would act on at each tick.
    fn recalled(mut play: Play, mut limits: HumanLimits, ticks: u32) -> Vec<Sighting> {
        let step = |now| {
            let raid = play.run(DT).raid().host();
            limits.observe(&raid, now, &mut Scouted::default());
            limits.recall(&raid, now, &mut Dice::default())
        };
        (1..=ticks).map(step).collect()
    }

    #[test]
    fn a_threat_is_acted_on_a_reaction_time_after_it_shows_and_its_cooldown_never() {
        let play = RaidBuilder::new()
            .unarmed()
            .hardy()
            .guard("goblin", [28.0, 0.0], TOWARD)
            .play();
        let seen = recalled(play, limits(4), 60);
        assert_eq!(
            seen.iter().position(|it| !it.creatures.is_empty()),
            Some(18)
        );
        // The goblin's real cooldown still has over half a second to run by then.
        assert_eq!(seen[45].creatures[0].swat_in, 0.0);
    }

    #[test]
    fn only_the_nearest_few_threats_are_minded() {
        let places = [[0.0, 130.0], [60.0, 0.0], [0.0, -110.0], [-80.0, 0.0]];
        let field = RaidBuilder::new()
            .unarmed()
            .rooted("goblin")
            .def("goblin", |it| it.vis_a = 360.0);
        let play = places
            .into_iter()
            .fold(field, |it, at| it.guard("goblin", at, 0.0))
            .play();
        let seen = recalled(play, limits(2), 30).pop().unwrap();
        assert_eq!(
            Vec::from_iter(seen.creatures.iter().map(|it| it.body.id)),
            [foe(1), foe(3)]
        );
    }

    #[test]
    fn a_blip_beyond_the_screens_edge_is_not_known() {
        let field = RaidBuilder::new()
            .unarmed()
            .guard("goblin", [0.0, 290.0], 90.0)
            .guard("goblin", [290.0, 0.0], 0.0);
        assert_eq!(
            Sighting::take(
                &field.clone().after(DT).raid().host(),
                |_| true,
                &mut Scouted::default()
            )
            .sensed
            .len(),
            2
        );
        assert_eq!(recalled(field.play(), limits(4), 30)[29].sensed.len(), 1);
    }
}
