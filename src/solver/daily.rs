//! The daily board: the same for everyone, in every release, and made from its date alone.

use jiff::civil::{Date, Weekday};

use super::{CancelToken, grade};
use crate::engine::{FirstClick, Grade, Layout, Level, Seed};

/// The grades never fall during a week.
pub(crate) fn daily_kind(date: Date) -> (Level, Grade) {
    match date.weekday() {
        Weekday::Monday => (Level::Beginner, Grade::Easy),
        Weekday::Tuesday => (Level::Intermediate, Grade::Easy),
        Weekday::Wednesday => (Level::Intermediate, Grade::Medium),
        Weekday::Thursday => (Level::Expert, Grade::Medium),
        Weekday::Friday => (Level::Intermediate, Grade::Hard),
        Weekday::Saturday => (Level::Expert, Grade::Hard),
        Weekday::Sunday => (Level::Expert, Grade::Evil),
    }
}

/// The first ordinary layout in the date's seed that has the day's grade, from the centre. The seed
/// is the date as a number, such as 20270301.
pub(crate) fn daily_layout(date: Date) -> Layout {
    let (level, grade) = daily_kind(date);
    let start = level.spec().size().centre();
    let number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    let mut seed = Seed::new((number + i64::from(date.day())) as u64);
    loop {
        let layout = Layout::random(level.spec(), FirstClick::Opening, start, seed);
        if grade::has_grade(&layout, start, grade, &CancelToken::default()) {
            return layout;
        }
        seed = seed.after(1);
    }
}
