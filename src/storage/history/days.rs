//! The daily boards that have been tried, shown and won.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::Date;
use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::marker::Marker;
use super::sql::execute;
use super::{History, HistoryError};

impl History {
    pub(crate) fn has_tried_day(&mut self, day: Date) -> Result<bool, HistoryError> {
        let folder = self.folder()?;
        if Marker::DayTried.is_set(&folder, day) {
            return Ok(true);
        }
        self.read(|connection| {
            let mut query = connection.prepare_cached("SELECT day FROM days WHERE day = :day")?;
            Ok(query.exists(named_params! { ":day": day.to_string() })?)
        })
    }

    /// Notes a try at the day's board. Returns whether it is the first, in any process.
    pub(crate) fn try_day(&mut self, day: Date) -> Result<bool, HistoryError> {
        let folder = self.folder()?;
        let added = self.write(|connection, _| {
            let sql = "INSERT INTO days (day, is_won) VALUES (:day, FALSE) ON CONFLICT DO NOTHING";
            execute(connection, sql, named_params! { ":day": day.to_string() })?;
            Ok(connection.changes() == 1)
        });
        match added {
            Ok(is_added) => Ok(is_added && !Marker::DayTried.is_set(&folder, day)),
            Err(error) => {
                let was_tried = self.has_tried_day(day);
                Marker::DayTried.set(&folder, day).map_err(|_| error)?;
                // A history that cannot even be read cannot vouch for a first try.
                Ok(matches!(was_tried, Ok(false)))
            }
        }
    }

    /// Notes that an assisted game has shown something of the day's mines.
    pub(crate) fn show_day(&mut self, day: Date) -> Result<(), HistoryError> {
        let folder = self.folder()?;
        let sql = "INSERT INTO days (day, is_won, is_shown) VALUES (:day, FALSE, TRUE)
            ON CONFLICT DO UPDATE SET is_shown = TRUE";
        let values = named_params! { ":day": day.to_string() };
        let written = self.write(|connection, _| execute(connection, sql, values));
        written.or_else(|error| Marker::DayShown.set(&folder, day).map_err(|_| error))
    }

    pub(crate) fn days_won(&mut self) -> Result<DaysWon, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare_cached("SELECT day FROM days WHERE is_won")?;
            let mut days = BTreeSet::new();
            for day in query.query_map([], |row| row.get::<_, String>("day"))? {
                days.extend(day?.parse::<Date>().ok());
            }
            Ok(DaysWon(days))
        })
    }
}

pub(super) fn is_shown(
    connection: &Connection,
    folder: &Path,
    day: Date,
) -> Result<bool, DatabaseError> {
    let mut query =
        connection.prepare_cached("SELECT day FROM days WHERE day = :day AND is_shown")?;
    let is_stored = query.exists(named_params! { ":day": day.to_string() })?;
    Ok(is_stored || Marker::DayShown.is_set(folder, day))
}

pub(super) fn set_won(connection: &Connection, day: Date) -> Result<(), DatabaseError> {
    execute(
        connection,
        "INSERT INTO days (day, is_won) VALUES (:day, TRUE) ON CONFLICT DO UPDATE SET is_won = TRUE",
        named_params! { ":day": day.to_string() },
    )
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct DaysWon(BTreeSet<Date>);

impl DaysWon {
    pub(crate) fn contains(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// The days won in a row, up to today. Today's board does not break the run while it is open.
    pub(crate) fn run(&self, today: Date) -> u32 {
        let mut run = u32::from(self.contains(today));
        let mut day = today;
        while let Ok(before) = day.yesterday()
            && self.contains(before)
        {
            run += 1;
            day = before;
        }
        run
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_run_ends_today_or_yesterday() {
        let won = [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 2)];
        let days = DaysWon(won.into());
        let runs = [1, 2, 3, 4].map(|day| days.run(date(2027, 1, day)));
        assert_eq!(runs, [2, 3, 3, 0]);
    }
}
