//! The games that have their result: listing them, adding other programs' times, and deleting.

use rusqlite::params;

use super::database::unless_spoilt;
use super::gnome_mines::Score;
use super::statements::with_category;
use super::{Category, Entry, History, HistoryError};
use crate::engine::Rules;

impl History {
    /// The oldest first.
    pub(crate) fn entries(&mut self) -> Result<Vec<Entry>, HistoryError> {
        let (mut entries, spoilt) = self.read(|connection| {
            let mut statement = connection.prepare(&format!(
                "SELECT {}, {} FROM games WHERE result IS NOT NULL AND origin != 'piped'",
                Category::COLUMNS,
                Entry::COLUMNS
            ))?;
            let (mut rows, mut entries, mut spoilt) = (statement.query([])?, Vec::new(), 0);
            while let Some(row) = rows.next()? {
                match unless_spoilt(Entry::read(row))? {
                    Some(entry) => entries.push(entry),
                    None => spoilt += 1,
                }
            }
            Ok((entries, spoilt))
        })?;
        self.warn_of_spoilt(spoilt);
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
                if super::hold::GameLock::take(&folder, id).is_some() {
                    run(connection, "DELETE FROM games WHERE id = ?", params![id])?;
                }
            }
            run(connection, "DELETE FROM games WHERE result IS NOT NULL OR id NOT IN (SELECT game FROM unfinished)", &[]).map(drop)
        })
    }
}
