//! The daily raid: one floor, kit and seed for everyone, from the UTC date.

use assets::Assets;
use base::chance::Seed;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Outcome, RaidReport, RaidSetup, SetupError, StealthGrade};
use std::{fmt, str::FromStr};
use time::{Date, Month};
use web_time::{SystemTime, UNIX_EPOCH};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A day. As text it is such as `2031-02-28`, which, typed in as a seed, gives that day's floor again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Daily(Date);

impl Daily {
    pub fn today() -> Self {
        Self::at(SystemTime::now())
    }

    pub fn at(time: SystemTime) -> Self {
        let days = time
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_secs()
            / SECONDS_A_DAY;
        let day = i32::try_from(days)
            .unwrap_or(i32::MAX)
            .saturating_add(JULIAN_DAY_OF_1970);
        Self(Date::from_julian_day(day).unwrap_or(Date::MAX))
    }

    /// Days since 1970 began.
    pub fn number(self) -> i32 {
        self.0.to_julian_day() - JULIAN_DAY_OF_1970
    }

    pub fn after(self, days: i32) -> Self {
        Self(self.0.saturating_add(time::Duration::days(days.into())))
    }

    pub fn seed(self) -> Seed {
        Seed::from_text(&self.to_string())
    }

    pub fn setup(self, assets: &Assets) -> Result<RaidSetup, SetupError> {
        let mut setup = RaidSetup::practice(assets, Self::floor(assets), Some(self.seed()))?;
        setup.session = assets.config.daily.session;
        Ok(setup)
    }

    pub fn floor(assets: &Assets) -> base::FloorNumber {
        let chosen = assets.config.daily.floor.as_ref();
        let rung = assets.ladder().find(|it| Some(it.id) == chosen);
        rung.map(|it| it.number).unwrap_or_default()
    }

    /// `None` unless the raider escaped.
    pub fn score(report: &RaidReport, assets: &Assets) -> Option<u32> {
        let rules = &assets.config.daily;
        let grade = report.stealth.grade.map_or(0, |it| match it {
            StealthGrade::Ghost => rules.ghost,
            StealthGrade::Shade => rules.shade,
        });
        let gained = (rules.escape + grade)
            .saturating_add(rules.gold.saturating_mul(report.haul.gold))
            .saturating_add(rules.blueprint.saturating_mul(report.haul.blueprints));
        let lost = rules.second.saturating_mul(report.seconds.round() as u32);
        matches!(report.outcome, Outcome::Extracted(_)).then(|| gained.saturating_sub(lost))
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Daily {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        date().map(Self).ok_or("a date is written as 2031-02-28")
    }
}

impl TryFrom<String> for Daily {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Daily> for String {
    fn from(day: Daily) -> Self {
        day.to_string()
    }
}
