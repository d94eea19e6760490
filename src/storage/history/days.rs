//! The daily boards that have been tried, and won.

use std::collections::BTreeSet;

use jiff::civil::Date;
use rusqlite::named_params;

use super::sql::execute;
use super::{History, HistoryError};

impl History {
    pub(crate) fn has_tried_day(&mut self, day: Date) -> Result<bool, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare_cached("SELECT day FROM days WHERE day = :day")?;
            Ok(query.exists(named_params! { ":day": day.to_string() })?)
        })
    }

    /// Notes a try at the day's board. Returns whether it is the first, in any process.
    pub(crate) fn try_day(&mut self, day: Date) -> Result<bool, HistoryError> {
        self.write(|connection, _| {
            let sql = "INSERT INTO days (day, is_won) VALUES (:day, FALSE) ON CONFLICT DO NOTHING";
            execute(connection, sql, named_params! { ":day": day.to_string() })?;
            Ok(connection.changes() == 1)
        })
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
