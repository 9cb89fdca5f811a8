//! The bot avoids a room's hazards, and lures chasers over them.

use super::observation::Observation;
use base::grid::{Vec2, TILE};

/// The distance in pixels that the bot keeps from a hazard's tiles, because its steering is imprecise.
const MARGIN: f32 = 6.0;
/// The bot lures a chaser only over a hazard within this distance.
const BAIT_RANGE: f32 = 3.5 * TILE;

impl Observation<'_> {
    pub fn is_hazardous(&self, at: Vec2) -> bool {
        self.hazards
            .iter()
            .any(|(_, zone)| zone.contains_inset(at, -MARGIN))
    }

    pub fn crosses_a_hazard(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / (TILE / 4.0)) as u32 + 1;
        !self.hazards.is_empty()
            && (1..=steps).any(|step| self.is_hazardous(from.lerp(to, step as f32 / steps as f32)))
    }

    /// Where to stand so that the nearest melee attacker must cross a hazard.
    pub fn lure_point(&self) -> Option<Vec2> {
        let (at, distance) = (self.at(), |it: Vec2| it.distance(self.at()));
        let chaser = self
            .attackers()
            .filter(|it| it.def.melee)
            .map(|it| it.body.at)
            .min_by(|a, b| distance(*a).total_cmp(&distance(*b)))?;
        let spots = self
            .hazards
            .iter()
            .filter(|(it, _)| distance(it.body.at) < BAIT_RANGE)
            .filter_map(|(hazard, _)| {
                let beyond = (hazard.body.at - chaser).try_normalize()?;
                let spot = hazard.body.at + beyond * (hazard.def.reach() + TILE / 2.0);
                let is_in_time = distance(spot) < chaser.distance(hazard.body.at);
                (is_in_time
                    && self.grid.clear_walk(at, spot, self.footprint())
                    && !self.is_hazardous(spot))
                .then_some(spot)
            });
        spots.min_by(|a, b| distance(*a).total_cmp(&distance(*b)))
    }
}

#[cfg(test)]
mod tests {
    use crate::bot::{Bot, Policy};
    use shadow_raiders::testing::*;

    fn played(field: RaidBuilder, seconds: f32) -> Play {
        let mut play = field.play();
        let mut bot = Bot::new(Policy::Brawl, play.raid().warren());
        for _ in 0..(seconds / DT) as u32 {
            play.tick(bot.intent(&play.raid()));
        }
        play
    }

    #[test]
    fn it_walks_round_a_plate_to_a_coin() {
        let play = played(
            RaidBuilder::new()
                .pickup("coin", [160.0, 0.0])
                .hazard("spike_plate", [80.0, 0.0]),
            3.0,
        );
        assert!(play.saw(is!(Took { .. })) && !play.saw(is!(Primed)));
    }

    #[test]
    fn it_puts_a_plate_between_itself_and_a_chaser() {
        let baited = (0..10).filter(|&seed| {
            let field = RaidBuilder::new()
                .seed(seed)
                .unarmed()
                .hardy()
                .guard("hound", [150.0, 0.0], TOWARD)
                .with("hp = 500");
            played(field.hazard("spike_plate", [0.0, 40.0]), 4.0).saw(is!(Hit { .. }, foe(0)))
        });
        assert!(baited.count() >= 6);
    }
}
