//! The one session that every front end runs: the presenter, joined to the history, the settings,
//! the solver's jobs and the time.

mod cursor;
pub(crate) mod export;
pub(crate) mod fair_notices;
pub(crate) mod import;
mod jobs;
mod keys;
mod launch;
pub(crate) mod learning;
mod pace;
mod recorder;
mod rival;
pub(crate) mod scores;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;

pub(crate) use cursor::CursorCause;
pub(crate) use keys::BoardKey;
pub(crate) use launch::{FirstBoard, Launch};
pub(crate) use session::{Session, Update};
pub(crate) use session::{Warning, WarningTopic};

/// The date by the user's clock.
pub(crate) fn today() -> jiff::civil::Date {
    day_of(jiff::Timestamp::now())
}

fn day_of(time: jiff::Timestamp) -> jiff::civil::Date {
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).date()
}
