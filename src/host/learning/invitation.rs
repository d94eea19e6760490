//! The one next thing that is offered between games.

use jiff::Timestamp;
use jiff::civil::Date;

use super::losses::judge_recent_losses;
use super::overview::Overview;
use crate::coach::{CHAPTERS, PathStep};
use crate::host::day_of;
use crate::i18n::{gettext, gettext_f};
use crate::storage::Notice;
use crate::storage::history::{History, HistoryError};
use crate::text::{coaching, phrases};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Invitation {
    /// To the path's first step, for one who has not begun it.
    Newcomer,
    Path(PathStep),
    /// To today's board, with the days won in a row.
    Daily(u32),
    /// With the number of puzzles that are due.
    Practice(usize),
}

impl Invitation {
    /// What would be lost by waiting comes first. `has_declined` says that the player once sent an
    /// invitation away, so that they get none to a path which they have not begun.
    pub(crate) fn read(
        history: &mut History,
        today: Date,
        has_declined: bool,
    ) -> Result<Option<Self>, HistoryError> {
        if history.has_dismissal(today)? {
            return Ok(None);
        }
        let days = history.days_won()?;
        let is_daily_open = !days.contains(today);
        if is_daily_open && days.run(today) > 0 {
            return Ok(Some(Self::Daily(days.run(today))));
        }

        let last_practice =
            history.last_practice()?.and_then(|millis| Timestamp::from_millisecond(millis).ok());
        let mut overview = Overview::read(history, today)?;
        let is_learner = overview.path.is_begun() || last_practice.is_some();
        if is_learner && last_practice.is_none_or(|time| day_of(time) < today) {
            if judge_recent_losses(history) {
                overview = Overview::read(history, today)?;
            }
            if overview.due_count() > 0 {
                return Ok(Some(Self::Practice(overview.due_count())));
            }
        }

        Ok(match overview.path.next_step() {
            None => is_daily_open.then_some(Self::Daily(0)),
            Some(step) if overview.path.is_begun() => Some(Self::Path(step)),
            Some(_) if has_declined => None,
            Some(step) if step.chapter == 0 => Some(Self::Newcomer),
            Some(step) => Some(Self::Path(step)),
        })
    }

    /// Sends it away for the day, and for good from one who has not begun the path.
    pub(crate) fn dismiss(history: &mut History, today: Date) -> Result<(), HistoryError> {
        Notice::PathDeclined.note_given();
        history.add_dismissal(today)
    }

    pub(crate) fn text(self) -> String {
        match self {
            Self::Newcomer => gettext("New to Minesweeper?"),
            Self::Path(step) => {
                gettext_f("Next: {title}", &[("title", &CHAPTERS[step.chapter].lesson().title)])
            }
            Self::Daily(0) => gettext("Today’s Board"),
            Self::Daily(run) => {
                format!("{} · {}", gettext("Today’s Board"), phrases::run_of_days(run))
            }
            Self::Practice(count) => coaching::due(count),
        }
    }
}
