//! The best that a campaign has done on a floor.

use assets::GoalId;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Outcome, RaidReport, StealthGrade};
use std::collections::BTreeSet;

/// Only won raids count. Each part may come from a different one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FloorRecord {
    pub grade: Option<StealthGrade>,
    pub is_merciful: bool,
    /// The quickest win.
    pub seconds: Option<u32>,
    /// Every goal that has been met.
    pub goals: BTreeSet<GoalId>,
}

impl FloorRecord {
    pub fn of(report: &RaidReport) -> Self {
        if !matches!(report.outcome, Outcome::Extracted(_)) {
            return Self::default();
        }
        Self {
            grade: report.stealth.grade,
            is_merciful: report.stealth.is_merciful,
            seconds: Some(report.seconds.round() as u32),
            goals: report
                .goals
                .iter()
                .filter(|it| it.met)
                .map(|it| it.id.clone())
                .collect(),
        }
    }

    pub(super) fn improve(&mut self, new: Self) {
        self.grade = self.grade.max(new.grade);
        self.is_merciful |= new.is_merciful;
        self.seconds = self.seconds.into_iter().chain(new.seconds).min();
        self.goals.extend(new.goals);
    }
}
