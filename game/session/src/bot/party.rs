//! The bot in a party: it revives downed allies, and crawls toward an ally when it is down itself.

use super::{aim::StepPlan, observation::Observation};
use base::grid::Vec2;
use shadow_raiders::{Intent, Raider, Viewpoint};

/// The bot stands within this fraction of the revive reach, so that a sidestep does not interrupt the revive.
const STANDING_BY: f32 = 0.6;

fn nearest<'a>(raiders: impl Iterator<Item = &'a Raider>, at: Vec2) -> Option<Vec2> {
    raiders
        .map(|it| it.body.at)
        .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}

pub(super) fn crawl(raid: &Viewpoint) -> Intent {
    let at = raid.viewer().body.at;
    let friend = nearest(raid.raiders().filter(|it| it.body.is_alive()), at);
    Intent::steering(friend.map_or(Vec2::ZERO, |it| (it - at).normalize_or_zero()))
}

/// `None` unless a friend is down.
pub(super) fn aim(known: &Observation) -> Option<StepPlan> {
    let (at, rules) = (known.at(), &known.config.party);
    let fallen = nearest(known.party().filter(|it| it.is_downed()), at)?;
    let is_there = fallen.distance(at) <= STANDING_BY * rules.revive_reach;
    Some(StepPlan {
        toward: (!is_there).then(|| known.next_corner(fallen)),
        falls_back: true,
        shoots: true,
        ..Default::default()
    })
}

#[cfg(test)]
mod tests {
    use crate::bot::{Bot, Policy};
    use shadow_raiders::testing::*;
    use shadow_raiders::Seat;

    #[test]
    fn a_bot_comes_and_revives() {
        let mut play = RaidBuilder::new().ally([400.0, 200.0]).after(0.1);
        play.strike_down(RAIDER);
        let mut bot = Bot::in_seat(Seat::Second, Policy::Sneak, play.raid().warren());
        for _ in 0..(10.0 / DT) as u32 {
            let intent = bot.intent(&play.raid());
            play.rig.set_intent_of(Seat::Second, intent);
            play.run(DT);
        }
        assert!(play.saw(is!(Revived { .. }, RAIDER)));
    }
}
