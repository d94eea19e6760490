//! What the history says of one game.

use rusqlite::{Row, Statement};

use super::category::{Category, CategoryColumns};
use super::error::DatabaseError;
use super::sql::word;
use crate::engine::{Figures, GameResult};
use crate::formats::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Origin {
    Player,
    /// Played by a script, and kept only to be resumed.
    Piped,
    /// A time that was imported, with no moves.
    GnomeMines,
    /// A replay from a file, which counts as the player's own game.
    Imported,
}

impl Word for Origin {}

/// A game that has its result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: i64,
    pub(crate) origin: Origin,
    /// In Unix milliseconds.
    pub(crate) played_at: i64,
    pub(crate) category: Category,
    pub(crate) result: GameResult,
    /// Whether it was assisted before its ending.
    pub(crate) assisted: bool,
    /// Whether it counts among the best times.
    pub(crate) is_record: bool,
    /// The first three versions of the history did not note it.
    pub(crate) was_paused: Option<bool>,
    pub(crate) millis: u32,
    pub(crate) figures: Option<Figures>,
    /// Only what was imported has one, and it can be any text at all.
    pub(crate) player: Option<String>,
}

impl Entry {
    /// When it was played, by the user's clock.
    pub(crate) fn date(&self, zone: &jiff::tz::TimeZone) -> jiff::ZonedDateTime {
        jiff::Timestamp::from_millisecond(self.played_at)
            .unwrap_or_default()
            .to_zoned_datetime(zone.clone())
    }
}

/// Where a query has an entry's columns. Looking them up in each row would be slow.
pub(super) struct EntryColumns {
    category: CategoryColumns,
    id: usize,
    origin: usize,
    played_at: usize,
    result: usize,
    assisted: usize,
    is_record: usize,
    millis: usize,
    three_bv: usize,
    solved: usize,
    clicks: usize,
    flagged: usize,
    effective: usize,
    was_paused: usize,
    player: usize,
}

impl EntryColumns {
    pub(super) fn of(query: &Statement) -> rusqlite::Result<Self> {
        Ok(Self {
            category: CategoryColumns::of(query)?,
            id: query.column_index("id")?,
            origin: query.column_index("origin")?,
            played_at: query.column_index("played_at")?,
            result: query.column_index("result")?,
            assisted: query.column_index("assisted")?,
            is_record: query.column_index("is_record")?,
            millis: query.column_index("millis")?,
            three_bv: query.column_index("three_bv")?,
            solved: query.column_index("solved")?,
            clicks: query.column_index("clicks")?,
            flagged: query.column_index("flagged")?,
            effective: query.column_index("effective")?,
            was_paused: query.column_index("was_paused")?,
            player: query.column_index("player")?,
        })
    }

    pub(super) fn read(&self, row: &Row) -> Result<Entry, DatabaseError> {
        Ok(Entry {
            id: row.get(self.id)?,
            origin: word(row, self.origin)?,
            played_at: row.get(self.played_at)?,
            category: self.category.read(row)?,
            result: word(row, self.result)?,
            assisted: row.get(self.assisted)?,
            is_record: row.get(self.is_record)?,
            was_paused: row.get(self.was_paused)?,
            millis: row.get(self.millis)?,
            figures: self.read_figures(row)?,
            player: row.get(self.player)?,
        })
    }

    /// A game that was left has none, and nor has a time from GNOME Mines.
    fn read_figures(&self, row: &Row) -> Result<Option<Figures>, DatabaseError> {
        let Some(three_bv) = row.get(self.three_bv)? else { return Ok(None) };
        Ok(Some(Figures {
            three_bv,
            solved: row.get(self.solved)?,
            clicks: row.get(self.clicks)?,
            effective: row.get(self.effective)?,
            has_flagged: row.get(self.flagged)?,
        }))
    }
}
