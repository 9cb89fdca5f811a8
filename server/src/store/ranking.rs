//! Each board's order, in memory. SQLite would have to count rows to find a rank or a far page.

use rusqlite::Connection;
use session::{board::EntryId, profile::Daily};
use std::cmp::Reverse;

/// Boards that are kept in memory.
const MAX_DAYS: usize = 8;

/// Sorts the best first: by score, then time, then the older entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub score: Reverse<u32>,
    pub ticks: u32,
    pub id: EntryId,
}

impl Standing {
    /// From the columns `score, ticks, id`.
    pub fn of_row(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            score: Reverse(row.get(0)?),
            ticks: row.get(1)?,
            id: EntryId(row.get(2)?),
        })
    }
}

#[derive(Default)]
pub struct Rankings {
    /// The one that was used last comes last.
    days: Vec<(Daily, Vec<Standing>)>,
    /// It changes when another process writes to the store.
    data_version: Option<i64>,
}

impl Rankings {
    pub fn forget(&mut self) {
        self.days.clear();
    }

    /// Call it in a transaction, so that the order and the entries agree.
    pub fn of(&mut self, day: Daily, store: &Connection) -> rusqlite::Result<&mut Vec<Standing>> {
        let version = store
            .prepare_cached("PRAGMA data_version")?
            .query_row([], |row| row.get(0))?;
        if self.data_version.replace(version) != Some(version) {
            self.forget();
        }
        let order = match self.days.iter().position(|it| it.0 == day) {
            Some(index) => self.days.remove(index).1,
            None => read(day, store)?,
        };
        if self.days.len() == MAX_DAYS {
            // Requests for empty days must not push out the boards that are costly to read.
            self.days
                .remove(self.days.iter().position(|it| it.1.is_empty()).unwrap_or(0));
        }
        let last = self.days.len();
        self.days.push((day, order));
        Ok(&mut self.days[last].1)
    }
}

fn read(day: Daily, store: &Connection) -> rusqlite::Result<Vec<Standing>> {
    let query = "SELECT score, ticks, id FROM entries WHERE day = ? ORDER BY score DESC, ticks, id";

    store
        .prepare_cached(query)?
        .query_map([day.number()], Standing::of_row)?
        .collect()
}
