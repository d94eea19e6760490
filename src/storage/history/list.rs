//! The games that have their result: listing them, adding other programs' times, and deleting.

use rusqlite::params;

use super::entry::word;
use super::gnome_mines::Score;
use super::statements::with_category;
use super::{Category, Entry, History, HistoryError};
use crate::engine::{Figures, Rules};

impl History {
    /// The oldest first.
    pub(crate) fn entries(&mut self) -> Result<Vec<Entry>, HistoryError> {
        let mut entries = self.read(|connection| {
            let mut statement = connection.prepare(&format!(
                "SELECT {}, id, origin, played_at, result, assisted, is_record, millis, three_bv, solved, clicks, flagged, player
                FROM games WHERE result IS NOT NULL AND origin != 'piped'",
                Category::COLUMNS
            ))?;
            let (mut rows, mut entries) = (statement.query([])?, Vec::new());
            while let Some(row) = rows.next()? {
                let figures = |three_bv| {
                    Ok::<_, rusqlite::Error>(Figures { three_bv, solved: row.get(14)?, clicks: row.get(15)?, has_flagged: row.get(16)? })
                };
                entries.push(Entry {
                    category: Category::read(row)?,
                    id: row.get(6)?,
                    origin: word(row, 7)?,
                    played_at: row.get(8)?,
                    outcome: word(row, 9)?,
                    assisted: row.get(10)?,
                    is_record: row.get(11)?,
                    millis: row.get(12)?,
                    figures: row.get::<_, Option<u32>>(13)?.map(figures).transpose()?,
                    player: row.get(17)?,
                });
            }
            Ok(entries)
        })?;
        entries.sort_by_key(|entry| entry.played_at);
        Ok(entries)
    }

    /// Adds the times that are not there yet, and tells how many those were.
    pub(crate) fn import(&mut self, scores: &[Score]) -> Result<usize, HistoryError> {
        let sql = format!(
            "INSERT OR IGNORE INTO games ({}, played_at, millis, player, origin, result, assisted, is_record)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'gnome-mines', 'won', 0, 1)",
            Category::COLUMNS
        );
        self.write(|connection, _| {
            let add = |score: &Score| {
                // GNOME Mines plays by the rules that Sapper starts with.
                let category = Category::new(score.spec, Rules::default(), false);
                let values = params![score.played_at, score.millis, score.player];
                Ok(with_category(connection, &sql, category, values)?.raw_execute()?)
            };
            scores.iter().map(add).sum()
        })
    }

    #[cfg(feature = "gui")]
    pub(crate) fn delete(&mut self, id: i64) -> Result<(), HistoryError> {
        self.write(|connection, _| {
            super::statements::run(connection, "DELETE FROM games WHERE id = ?", params![id])
                .map(drop)
        })
    }

    /// Spares only the games that are being played.
    #[cfg(feature = "gui")]
    pub(crate) fn delete_all(&mut self) -> Result<(), HistoryError> {
        use super::statements::run;
        let folder = self.folder.clone().unwrap_or_default();
        self.write(|connection, _| {
            let mut statement = connection.prepare("SELECT game FROM unfinished")?;
            for id in statement.query_map([], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()? {
                if super::hold::Hold::take(&folder, id).is_some() {
                    run(connection, "DELETE FROM games WHERE id = ?", params![id])?;
                }
            }
            run(connection, "DELETE FROM games WHERE result IS NOT NULL OR id NOT IN (SELECT game FROM unfinished)", &[]).map(drop)
        })
    }
}
