//! The stretch of time that statistics cover.

use jiff::{ToSpan, ZonedDateTime};

use crate::formats::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Period {
    All,
    /// From Monday on.
    Week,
    Today,
}

impl Word for Period {}

impl Period {
    /// In Unix milliseconds, by the user's clock.
    pub(crate) fn start(self) -> i64 {
        let now = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
        self.start_at(&now).unwrap_or(i64::MIN)
    }

    fn start_at(self, now: &ZonedDateTime) -> Option<i64> {
        let days = match self {
            Self::All => return None,
            Self::Week => now.weekday().to_monday_zero_offset(),
            Self::Today => 0,
        };
        let first_day = now.checked_sub(i64::from(days).days()).ok()?;
        Some(first_day.start_of_day().ok()?.timestamp().as_millisecond())
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use jiff::tz::{TimeZone, offset};

    use super::*;

    #[test]
    fn a_day_and_a_week_begin_at_the_users_midnight() {
        let time = |text: &str| text.parse::<Timestamp>().unwrap();
        // Early on a Sunday there.
        let now = time("2027-03-06T16:00Z").to_zoned_datetime(TimeZone::fixed(offset(9)));
        let start = |text| Some(time(text).as_millisecond());
        assert_eq!(Period::Today.start_at(&now), start("2027-03-07T00:00+09"));
        assert_eq!(Period::Week.start_at(&now), start("2027-03-01T00:00+09"));
    }
}
