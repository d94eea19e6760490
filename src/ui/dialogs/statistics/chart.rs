//! The winning times from the first to the last.

use std::time::Duration;

use crate::i18n::gettext_f;
use crate::presenter::phrases;
use crate::storage::Statistics;
use crate::ui::dialogs::line_chart::{Scale, line_chart};

const MOST_POINTS: usize = 60;

/// One time makes no chart.
pub(super) fn chart(statistics: &Statistics) -> Option<gtk::Box> {
    let times = statistics.progress(MOST_POINTS);
    let [first, .., last] = times[..] else { return None };
    let [first, last] =
        [first, last].map(|seconds| phrases::exact_time(Duration::from_secs_f64(seconds)));
    let name = gettext_f(
        "Chart of winning times, from {first} at first to {last} lately",
        &[("first", &first), ("last", &last)],
    );
    let label = |seconds| phrases::clock(Duration::from_secs_f64(seconds));
    line_chart(&times, &Scale { step: 1.0, label }, &name)
}
