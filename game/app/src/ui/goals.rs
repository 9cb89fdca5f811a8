//! How goals are shown: before the raid, on the HUD, and on the result card.

use super::theme::{BLOOD, GOLD, MIST, PARCHMENT, SKY, SMALL};
use super::{context::Context, kit::*, parts::clock};
use assets::{text::Phrase, Assets, GoalId, Rung};
use fyrox::core::color::Color;
use shadow_raiders::{GoalResult, GoalState, Raid};

impl Context<'_> {
    fn goal_style(&self, state: GoalState) -> (&str, Color) {
        match state {
            GoalState::Open => (self.assets.config.goals.sprite.as_str(), PARCHMENT),
            GoalState::Met => ("icon_check", self.good_color()),
            GoalState::Missed => ("icon_skull", BLOOD),
        }
    }

    fn goal_row(
        &self,
        id: &GoalId,
        state: GoalState,
        (gold, blueprints): (u32, u32),
        assets: &Assets,
    ) -> Element {
        let (icon, color) = self.goal_style(state);
        let reward = [("coin", gold, GOLD), ("blueprint", blueprints, SKY)];
        let reward = reward
            .into_iter()
            .filter(|it| it.1 > 0)
            .map(|(icon, count, color)| {
                let color = if state == GoalState::Missed {
                    MIST
                } else {
                    color
                };
                self.amount(icon, SMALL, Phrase::signed("+", count), color)
            });
        let name = text(SMALL, assets.name(id)).color(color).wrap().grow();
        row(6.0, [self.art.icon(icon, 18.0), name]).with(reward)
    }

    /// The goals that the next campaign raid on this floor will have, each with its reward.
    pub(super) fn goals_ahead(&self, rung: &Rung) -> Element {
        let assets = self.assets;
        let seed = warren::own_seed(rung).unwrap_or(self.next_seed);
        let warren =
            (!rung.floor.goals.is_empty()).then(|| warren::generate(assets, rung, seed).ok());
        let difficulty =
            assets.difficulty_with_oaths(self.profile.difficulty(), self.profile.oaths());
        let rows = warren
            .flatten()
            .into_iter()
            .flat_map(|it| it.goals)
            .filter_map(|id| {
                let reward = assets
                    .goals
                    .get(&id)?
                    .reward(rung.biome.loot_mul * difficulty.loot_mul);
                let was_met = self.profile.record_on(rung.number).goals.contains(&id);
                Some(self.goal_row(
                    &id,
                    if was_met {
                        GoalState::Met
                    } else {
                        GoalState::Open
                    },
                    reward,
                    assets,
                ))
            });
        column(2.0, rows)
    }

    pub(super) fn goal_results(&self, goals: &[GoalResult]) -> Element {
        let rows = goals.iter().map(|it| {
            let state = if it.met {
                GoalState::Met
            } else {
                GoalState::Missed
            };
            self.goal_row(&it.id, state, (it.gold, it.blueprints), self.raid_assets())
        });
        column(2.0, rows)
    }

    /// One line: an icon for each goal, and the words of one at a time, with its counts and its time left.
    pub(super) fn goal_line(&self, raid: &Raid, seconds: f32) -> Element {
        const SECONDS_EACH: f32 = 4.0;
        let mut goals = Vec::from_iter(raid.goals());
        let open =
            Vec::from_iter((0..goals.len()).filter(|&it| goals[it].0.state == GoalState::Open));
        let turn = open
            .iter()
            .cycle()
            .nth((seconds / SECONDS_EACH) as usize % open.len().max(1));
        let Some(last) = goals.len().checked_sub(1) else {
            return stack([]);
        };
        goals.swap(turn.copied().unwrap_or(last), last);
        let icons = goals
            .iter()
            .map(|it| self.art.icon(self.goal_style(it.0.state).0, 18.0));
        let (goal, def) = goals[last];
        let scores = goal
            .scores(def)
            .map(|(count, bound)| Phrase::verbatim(format!("{count}/{bound}")));
        let deadline = def.seconds.filter(|_| !goal.has_enough(def));
        let left = deadline.map(|it| clock((it - raid.goal_seconds()).ceil() as u32));
        let figures = scores.chain(left).filter(|_| goal.state == GoalState::Open);
        let words = Phrase::spaced([raid.assets().name(&goal.id)].into_iter().chain(figures));
        row(4.0, icons).with([text(SMALL.shadowed(), words).color(self.goal_style(goal.state).1)])
    }
}
