//! The store's tables, and the steps that bring an older store up to date.

use super::StoreError;
use rusqlite::{Connection, TransactionBehavior};

/// Tells the store from any other SQLite file.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SHRD");

/// Step `n` takes a store from version `n` to the next. Never change one: add another, and a store of the new
/// version to `tests/stores`.
pub const STEPS: &[&str] = &["
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        day INTEGER NOT NULL, -- since 1970
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        score INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        grade TEXT,
        UNIQUE (player, day)
    );
    CREATE INDEX entries_by_rank ON entries (day, score DESC, ticks, id);

    -- A recording's setup and tuning, which all raids of a day share.
    CREATE TABLE starts (hash BLOB PRIMARY KEY, start BLOB NOT NULL);
    CREATE TABLE raids (
        entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
        start BLOB NOT NULL REFERENCES starts,
        inputs BLOB NOT NULL
    );

    -- They outlast an entry while its day is open, so that a raid that was removed cannot be posted by another.
    CREATE TABLE marks (
        day INTEGER NOT NULL,
        mark TEXT NOT NULL,
        owner TEXT NOT NULL, -- a digest of the player and the day
        PRIMARY KEY (day, mark, owner)
    ) WITHOUT ROWID;
"];

/// Takes all the steps that are left, or none.
pub fn migrate(connection: &mut Connection, steps: &[&str]) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(StoreError::Foreign);
    }
    let version = number("PRAGMA user_version")?;
    let left = usize::try_from(version).ok().and_then(|it| steps.get(it..));
    for step in left.ok_or(StoreError::Newer(version, steps.len()))? {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", steps.len())?;
    }
    Ok(transaction.commit()?)
}

#[test]
fn a_migration_takes_every_step_or_none_and_leaves_a_newer_or_foreign_store_alone() {
    let mut store = Connection::open_in_memory().unwrap();
    let version = |it: &Connection| {
        it.query_row("PRAGMA user_version", [], |row| row.get::<_, usize>(0))
            .unwrap()
    };
    migrate(&mut store, STEPS).unwrap();
    let next = [STEPS, &["ALTER TABLE entries ADD COLUMN more"]].concat();
    assert!(migrate(&mut store, &[&next[..], &["not SQL"]].concat()).is_err());
    assert_eq!(version(&store), STEPS.len());
    migrate(&mut store, &next).unwrap();
    assert!(matches!(
        migrate(&mut store, STEPS),
        Err(StoreError::Newer(..))
    ));
    assert_eq!(version(&store), next.len());

    let mut foreign = Connection::open_in_memory().unwrap();
    foreign
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    assert!(matches!(
        migrate(&mut foreign, STEPS),
        Err(StoreError::Foreign)
    ));
}
