//! The ways to practise: a sitting, mixed or on one topic, and a timed run.

use std::rc::Rc;

use adw::prelude::*;
use strum::VariantArray;

use super::{LearnPage, group};
use crate::coach::Topic;
use crate::host::learning::{Activity, Overview};
use crate::i18n::gettext;
use crate::solver::Pattern;
use crate::text::coaching;

/// Also returns the row that says what is due.
pub(super) fn rows(
    page: &Rc<LearnPage>,
    overview: &Overview,
) -> (adw::PreferencesGroup, adw::ActionRow) {
    let patterns = Pattern::VARIANTS.iter().map(|&pattern| Topic::Pattern(pattern));
    let mut topics: Vec<Topic> = patterns.chain([Topic::Guessing]).collect();
    if page.presenter.session().settings().settings().figures {
        topics.push(Topic::FewestClicks);
    }
    let names = gtk::StringList::new(&[&gettext("Mixed Puzzles")]);
    for &topic in &topics {
        names.append(&coaching::topic_name(topic));
    }
    let choice = adw::ComboRow::builder()
        .title(gettext("P_attern"))
        .use_underline(true)
        .model(&names)
        .build();

    let chosen = choice.clone();
    let sitting = page.row_for(&gettext("Practice"), &what_is_due(overview), move |page| {
        let index = (chosen.selected() as usize).checked_sub(1);
        page.begin(Activity::Practice(index.and_then(|index| topics.get(index).copied())));
    });
    let score = overview.best_run.map(coaching::best_score);
    let score = score.unwrap_or_else(|| gettext("Three minutes. A wrong click costs ten seconds"));
    let run = page.row_for(&gettext("Timed Run"), &score, |page| page.begin(Activity::TimedRun));

    let group = group("");
    group.add(&sitting);
    group.add(&choice);
    group.add(&run);
    (group, sitting)
}

pub(super) fn what_is_due(overview: &Overview) -> String {
    match overview.due_count() {
        0 => gettext("Ten puzzles on what you have learnt"),
        count => coaching::due(count),
    }
}
