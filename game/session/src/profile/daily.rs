//! The daily raid: one seed for everyone, from the UTC date.

use base::chance::Seed;
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Such as `2031-02-28`. Typed in as a seed, it gives that day's raid again.
    pub date: String,
    pub seed: Seed,
}

impl Daily {
    pub fn today() -> Self {
        Self::at(SystemTime::now())
    }

    pub fn at(time: SystemTime) -> Self {
        const DAY: u64 = 24 * 60 * 60;
        let elapsed = time.duration_since(UNIX_EPOCH).unwrap_or_default();
        let (mut year, mut month, mut day) = (1970, 1, elapsed.as_secs() / DAY + 1);
        while day > days_in(year, month) {
            day -= days_in(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        let date = format!("{year}-{month:02}-{day:02}");
        Self {
            seed: Seed::from_text(&date),
            date,
        }
    }
}

fn days_in(year: u32, month: u32) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
