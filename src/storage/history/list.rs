//! The games that have their result: listing them, adding other programs' times, and deleting.

use std::ops::RangeInclusive;

use rusqlite::{Connection, Statement, named_params};

use super::category::{COLUMNS, VALUES, is_its_record};
use super::entry::EntryColumns;
use super::error::DatabaseError;
use super::gnome_mines::Score;
use super::lock::GameLock;
use super::sql::execute;
use super::tables::delete_game;
use super::{Category, Entry, History, HistoryError};
use crate::engine::Rules;

/// From this many on, two threads read half each.
const MANY_GAMES: i64 = 10_000;
const ENTRY_COLUMNS: &str =
    "id, origin, played_at, result, assisted, is_record, was_paused, millis,
    three_bv, solved, clicks, effective, flagged, player";

impl History {
    /// Returns the games that have a result, the oldest first.
    pub(crate) fn entries(&mut self) -> Result<Vec<Entry>, HistoryError> {
        let last: i64 = self.read(|connection| {
            Ok(connection
                .query_one("SELECT ifnull(max(id), 0) FROM games", [], |row| row.get(0))?)
        })?;
        let (mut entries, damaged) = if last < MANY_GAMES {
            self.entries_in(i64::MIN..=last)?
        } else {
            let mut other = self.reopened();
            let (older, newer) = rayon::join(
                || self.entries_in(i64::MIN..=last / 2),
                || other.entries_in(last / 2 + 1..=last),
            );
            self.warnings.extend(other.take_warnings());
            let ((mut entries, damaged), newer) = (older?, newer?);
            entries.extend(newer.0);
            (entries, damaged + newer.1)
        };
        self.warn_of_damaged_games(damaged);
        entries.sort_by_key(|entry| entry.played_at);
        Ok(entries)
    }

    fn entries_in(&mut self, ids: RangeInclusive<i64>) -> Result<(Vec<Entry>, u32), HistoryError> {
        let sql = format!(
            "SELECT {ENTRY_COLUMNS}, {COLUMNS} FROM games WHERE id BETWEEN :first AND :last
                AND result IS NOT NULL AND origin != 'piped'"
        );
        self.read(|connection| {
            let mut query = connection.prepare(&sql)?;
            query.raw_bind_parameter(":first", ids.start())?;
            query.raw_bind_parameter(":last", ids.end())?;
            read_entries(&mut query)
        })
    }

    /// The wins of one category that count among the best times, in no order.
    pub(crate) fn records(&mut self, category: Category) -> Result<Vec<Entry>, HistoryError> {
        let sql = format!("SELECT {ENTRY_COLUMNS}, {COLUMNS} FROM games WHERE {}", is_its_record());
        self.read(|connection| Ok(read_entries(&mut *category.prepare(connection, &sql, &[])?)?.0))
    }

    /// The id of the fastest win that has a replay. GNOME Mines' times have no 3BV, and no replay.
    pub(crate) fn best_game(&mut self, category: Category) -> Result<Option<i64>, HistoryError> {
        let sql = format!(
            "SELECT id FROM games WHERE {} AND three_bv IS NOT NULL ORDER BY millis, id LIMIT 1",
            is_its_record()
        );
        self.read(|connection| {
            let mut query = category.prepare(connection, &sql, &[])?;
            let mut rows = query.raw_query();
            Ok(rows.next()?.map(|row| row.get("id")).transpose()?)
        })
    }

    /// Adds the times that are not there yet. Returns how many those were.
    pub(crate) fn import(&mut self, scores: &[Score]) -> Result<usize, HistoryError> {
        self.write(|connection, _| {
            let mut added = 0;
            for score in scores {
                added += insert_score(connection, score)?;
            }
            Ok(added)
        })
    }

    pub(crate) fn delete(&mut self, id: i64) -> Result<(), HistoryError> {
        self.write(|connection, _| delete_game(connection, id))
    }

    /// Deletes every game but those that are being played.
    pub(crate) fn delete_all(&mut self) -> Result<(), HistoryError> {
        let folder = self.folder()?;
        self.write(|connection, _| {
            let mut query = connection.prepare("SELECT game FROM unfinished")?;
            let unfinished: Vec<i64> =
                query.query_map([], |row| row.get("game"))?.collect::<Result<_, _>>()?;
            for id in unfinished {
                if !GameLock::is_taken(&folder, id) {
                    delete_game(connection, id)?;
                }
            }
            // A day stays tried, or clearing the history would give a second first try.
            execute(connection, "UPDATE days SET is_won = FALSE", &[])?;
            let sql = "DELETE FROM games
                WHERE result IS NOT NULL OR id NOT IN (SELECT unfinished.game FROM unfinished)";
            execute(connection, sql, &[])
        })
    }
}

/// Also returns how many games were left out for a bad value.
fn read_entries(query: &mut Statement) -> Result<(Vec<Entry>, u32), DatabaseError> {
    let columns = EntryColumns::of(query)?;
    let mut rows = query.raw_query();
    let mut entries = Vec::new();
    let mut damaged = 0;
    while let Some(row) = rows.next()? {
        match columns.read(row) {
            Ok(entry) => entries.push(entry),
            Err(DatabaseError::BadValue) => damaged += 1,
            Err(error) => return Err(error),
        }
    }
    Ok((entries, damaged))
}

/// Returns 1, or 0 if the time is there already.
fn insert_score(connection: &Connection, score: &Score) -> Result<usize, DatabaseError> {
    // GNOME Mines plays by the rules that Sapper starts with.
    let category = Category::new(score.spec, Rules::default(), None);
    let mut statement = category.prepare(
        connection,
        &format!(
            "INSERT INTO games ({COLUMNS}, played_at, millis, player, origin, result, assisted, is_record)
            VALUES ({VALUES}, :played_at, :millis, :player, 'gnome-mines', 'won', FALSE, TRUE)
            ON CONFLICT DO NOTHING"
        ),
        named_params! {
            ":played_at": score.played_at,
            ":millis": score.millis,
            ":player": score.player,
        },
    )?;
    Ok(statement.raw_execute()?)
}
