//! The boards and their raids, in one SQLite file. A method that has returned has reached the disk.

mod ranking;
mod schema;

use crate::marks::MARKS_OF_A_COPY;
use crate::proof::Proved;
use base::{chance::Digest, files::Problem};
use ranking::{Rankings, Standing};
use rusqlite::{params, Connection, OptionalExtension, TransactionBehavior};
use session::board::{Entry, EntryId, PlayerKey};
use session::profile::{Daily, Name};
use session::replay::RecordingParts;
use shadow_raiders::{StealthGrade, DT};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("is a database of some other program")]
    Foreign,
    #[error("comes from a newer release (store version {0}, and this one reads up to {1}); it was left untouched")]
    Newer(i32, usize),
    #[error("entry {0} is damaged")]
    Damaged(EntryId),
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

const GRADES: [(StealthGrade, &str); 2] = [
    (StealthGrade::Ghost, "ghost"),
    (StealthGrade::Shade, "shade"),
];

pub struct Store {
    connection: Connection,
    rankings: Rankings,
}

impl Store {
    /// Creates the file if it is not there. Several processes may have it open.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let open = || {
            let mut connection = Connection::open(path)?;
            schema::migrate(&mut connection, schema::STEPS)?;
            connection.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                 PRAGMA secure_delete = ON; PRAGMA cache_size = -32768;",
            )?;
            let rankings = Rankings::default();
            Ok(Self {
                connection,
                rankings,
            })
        };
        open().map_err(|error: StoreError| Problem::in_file(path, error))
    }

    /// The number of entries on the board, and some of them.
    pub fn page(&mut self, day: Daily, offset: u32, limit: u32) -> Result<(u32, Vec<Entry>)> {
        let store = self.connection.transaction()?;
        let order = self.rankings.of(day, &store)?;
        let shown = order
            .iter()
            .enumerate()
            .skip(offset as usize)
            .take(limit as usize);
        let entries = shown
            .map(|(place, it)| entry(&store, *it, place))
            .collect::<Result<_>>()?;
        Ok((order.len() as u32, entries))
    }

    pub fn entry_of(&mut self, day: Daily, player: PlayerKey) -> Result<Option<Entry>> {
        let store = self.connection.transaction()?;
        let order = self.rankings.of(day, &store)?;
        let own = standing_of(&store, day, player)?;
        own.map(|own| entry(&store, own, order.partition_point(|it| *it < own)))
            .transpose()
    }

    /// Makes the raid the player's entry, unless they have one that is as good. Returns their entry, or `None` if the
    /// raid is another player's.
    pub fn add(
        &mut self,
        day: Daily,
        player: PlayerKey,
        name: &Name,
        raid: &Proved,
    ) -> Result<Option<Entry>> {
        let store = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let order = self.rankings.of(day, &store)?;
        if !claim_marks(&store, day, player, raid)? {
            return Ok(None);
        }
        let old = standing_of(&store, day, player)?;
        let best = match old {
            Some(old) if (old.score, old.ticks) <= (Reverse(raid.score), raid.ticks) => old,
            _ => write_entry(&store, day, player, raid)?,
        };
        store.execute(
            "UPDATE entries SET name = ? WHERE id = ?",
            params![name.as_str(), best.id.0],
        )?;
        let place = order.partition_point(|it| *it < best);
        let entry = entry(&store, best, place)?;
        store.commit()?;
        if let Some(index) = old.and_then(|it| order.binary_search(&it).ok()) {
            order.remove(index);
        }
        order.insert(place, best);
        Ok(Some(entry))
    }

    pub fn raid(&self, entry: EntryId) -> Result<Option<RecordingParts>> {
        let query = "SELECT starts.start, inputs FROM raids JOIN starts ON hash = raids.start WHERE entry = ?";
        let parts = |row: &rusqlite::Row| {
            Ok(RecordingParts {
                start: row.get(0)?,
                inputs: row.get(1)?,
            })
        };
        Ok(self
            .connection
            .query_row(query, [entry.0], parts)
            .optional()?)
    }

    /// Returns how many entries it removed.
    pub fn remove_player(&mut self, player: PlayerKey) -> Result<usize> {
        self.remove("DELETE FROM entries WHERE player = ?", &player.to_string())
    }

    pub fn remove_entry(&mut self, entry: EntryId) -> Result<usize> {
        self.remove("DELETE FROM entries WHERE id = ?", &entry.0)
    }

    fn remove(&mut self, statement: &str, value: &dyn rusqlite::ToSql) -> Result<usize> {
        let removed = self.connection.execute(statement, [value])?;
        if removed > 0 {
            self.rankings.forget();
        }
        Ok(removed)
    }

    /// Writes a consistent copy, also while a server uses the store. It does not replace a file.
    pub fn back_up(&self, to: &Path) -> Result<(), Problem> {
        let copied = self
            .connection
            .execute("VACUUM INTO ?", [to.to_string_lossy()]);
        copied
            .map(drop)
            .map_err(|error| Problem::in_file(to, format!("cannot be written: {error}")))
    }
}

fn standing_of(store: &Connection, day: Daily, player: PlayerKey) -> Result<Option<Standing>> {
    let mut query = store
        .prepare_cached("SELECT score, ticks, id FROM entries WHERE player = ? AND day = ?")?;
    Ok(query
        .query_row(params![player.to_string(), day.number()], Standing::of_row)
        .optional()?)
}

/// `place` counts from 0.
fn entry(store: &Connection, standing: Standing, place: usize) -> Result<Entry> {
    let mut query = store.prepare_cached("SELECT player, name, grade FROM entries WHERE id = ?")?;
    let (player, name, grade): (String, String, Option<String>) =
        query.query_row([standing.id.0], |row| row.try_into())?;
    Ok(Entry {
        id: standing.id,
        rank: place as u32 + 1,
        name: Name::new(&name),
        player: player.parse().or(Err(StoreError::Damaged(standing.id)))?,
        score: standing.score.0,
        grade: GRADES
            .iter()
            .find(|it| Some(it.1) == grade.as_deref())
            .map(|it| it.0),
        seconds: standing.ticks as f32 * DT,
    })
}

/// Records the raid's marks as the player's. Returns `false` if they are another's.
fn claim_marks(store: &Connection, day: Daily, player: PlayerKey, raid: &Proved) -> Result<bool> {
    let owner = Digest::of(&(player, day)).to_string();
    let mut others = store
        .prepare_cached("SELECT owner FROM marks WHERE day = ? AND mark = ? AND owner != ?")?;
    let mut insert = store.prepare_cached("INSERT OR IGNORE INTO marks VALUES (?, ?, ?)")?;
    let mut shared = BTreeMap::<String, usize>::new();
    for mark in &raid.marks {
        let values = params![day.number(), mark.0.to_string(), owner];
        for other in others.query_map(values, |row| row.get(0))? {
            *shared.entry(other?).or_default() += 1;
        }
        insert.execute(values)?;
    }
    store.execute("DELETE FROM marks WHERE day < ?", [day.number() - 1])?;
    Ok(shared
        .values()
        .all(|&it| it < MARKS_OF_A_COPY.min(raid.marks.len())))
}

fn write_entry(
    store: &Connection,
    day: Daily,
    player: PlayerKey,
    raid: &Proved,
) -> Result<Standing> {
    let grade = GRADES
        .iter()
        .find(|it| Some(it.0) == raid.grade)
        .map(|it| it.1);
    let standing = store.query_row(
        "INSERT INTO entries (day, player, name, score, ticks, grade) VALUES (?, ?, '', ?, ?, ?)
         ON CONFLICT DO UPDATE SET score = excluded.score, ticks = excluded.ticks, grade = excluded.grade
         RETURNING score, ticks, id",
        params![day.number(), player.to_string(), raid.score, raid.ticks, grade],
        Standing::of_row,
    )?;
    let RecordingParts { start, inputs } = &raid.recording;
    let hash = *blake3::hash(start).as_bytes();
    store.execute(
        "INSERT OR IGNORE INTO starts VALUES (?, ?)",
        params![hash, start],
    )?;
    store.execute(
        "REPLACE INTO raids VALUES (?, ?, ?)",
        params![standing.id.0, hash, inputs],
    )?;
    Ok(standing)
}
