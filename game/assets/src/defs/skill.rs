//! `SkillDef`: human limits, such as reaction time, that the bot simulates.

use crate::{kind::asset_type, table, Assets};
use base::{normalize_name, suggest};
use fyrox::core::reflect::prelude::*;
use std::sync::Arc;

table! {
    /// The contents of a `.skill` file.
    pub struct SkillDef {
        "Next run of the bot." => {
            /// Mean seconds between something showing and the bot acting on it.
            reaction: f32 [0.0, 2.0],
            /// Standard deviation of that time, in seconds. The bot allows for the mean, so this is its error of timing.
            reaction_spread: f32 [0.0, 1.0],
            /// Seconds for which it keeps to a course before it thinks again.
            decision_time: f32 [0.02, 1.0],
            /// Standard deviation of its steering, in degrees.
            steering_error: f32 [0.0, 45.0],
            /// How many of the nearest threats it attends to, and how many of the nearest cones.
            attention: u32 [1.0, 1000.0],
            /// Chance that it dashes when it has seen a reason to.
            dash_chance: f32 [0.0, 1.0],
        }
    }
}

asset_type! {
    SkillDef, uuid: "b94e6f20-5c1a-47d3-8e92-0a7d4c3f61b9",
    heading: "Skills of the bot", icon: "skill", texts: [],
    template: r#"
reaction = 0.3
reaction_spread = 0.07
decision_time = 0.13
steering_error = 10.0
attention = 4
dash_chance = 0.6
"#
}

impl SkillDef {
    /// The name of the built-in skill that has no limits and needs no file.
    pub const PERFECT: &'static str = "perfect";
}

impl Assets {
    /// The names that [`Self::skill`] takes, from the slowest to the quickest.
    pub fn skill_names(&self) -> Vec<&str> {
        let mut skills = Vec::from_iter(
            self.skills
                .iter()
                .filter(|(id, _)| id.as_str() != SkillDef::PERFECT),
        );
        skills.sort_by(|a, b| b.1.reaction.total_cmp(&a.1.reaction));
        skills
            .into_iter()
            .map(|(id, _)| id.as_str())
            .chain([SkillDef::PERFECT])
            .collect()
    }

    /// `None` for [`SkillDef::PERFECT`].
    pub fn skill(&self, name: &str) -> Result<Option<Arc<SkillDef>>, String> {
        match self.skills.get(&name.into()) {
            None if normalize_name(name) != SkillDef::PERFECT => Err(format!(
                "`{name}` is not a skill; {}",
                suggest(name, self.skill_names())
            )),
            skill => Ok(skill.cloned()),
        }
    }
}
