//! The lines under the board.

use crate::cli::look;
use crate::engine::{Figure, FigureSet};
use crate::host::{Session, scores};
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Ending, Event, NoBoardFound};
use crate::solver::Hint;
use crate::text::explain::{self, Voice};
use crate::text::{commentary, phrases};

/// What the last events had to say.
#[derive(Default)]
pub(super) struct News {
    text: String,
    /// Only the first warning is shown, since more would leave the board no room.
    has_warning: bool,
}

impl News {
    pub(super) fn clear(&mut self) {
        self.set(String::new());
    }

    pub(super) fn add_warning(&mut self, warning: &str) {
        if self.has_warning {
            return;
        }
        self.has_warning = true;
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(warning);
    }

    pub(super) fn follow(&mut self, event: &Event, session: &Session) {
        let state = session.scene().state();
        match event {
            Event::Board(_) => self.clear(),
            Event::Cells(_) if !state.status.is_over() => self.clear(),
            Event::Ended(ending) => self.set(ending_lines(ending, session)),
            Event::SetAside => self.set(gettext("Press b to go back to the game that you left")),
            Event::Hint(Some(hint)) if state.replay.is_none() => {
                self.set(hint_lines(hint));
            }
            Event::Odds(Some(odds)) if !odds.is_exact() => self.set(explain::odds_are_estimates()),
            Event::NoBoardFound(failure) => self.set(choices(failure)),
            Event::OnlyFlagsMissing => self.set(phrases::only_flags_missing()),
            _ => {}
        }
    }

    /// What is going on comes before what has happened.
    pub(super) fn lines(&self, session: &Session) -> String {
        let state = session.scene().state();
        if let Some(head) = state.replay
            && let Some((heading, text)) = commentary::of(session.scene(), Voice::Marks)
        {
            let footer = footer(session.scene().hint(), head.has_next_page());
            let mut lines = vec![format!("{heading}: {text}{footer}")];
            if commentary::is_summary(session.scene()) {
                lines.extend(replay_figures(session, head.is_playing));
            }
            lines.join("\n")
        } else if state.paused {
            gettext("Press p to go on")
        } else if let Some(job) = session.slow_job() {
            let work = match job.progress() {
                Some(share) => format!("{} {:.0}%", phrases::work(job), share * 100.0),
                None => phrases::work(job),
            };
            gettext_f("{work}  Press Esc to stop.", &[("work", &work)])
        } else if state.auto_play.is_some() {
            gettext_f(
                "Auto-play at speed {speed}. Press + to change it, or Esc to stop.",
                &[("speed", &session.pace().name())],
            )
        } else if state.start.is_some() && self.text.is_empty() {
            gettext("The cell marked + is a safe start")
        } else {
            self.text.clone()
        }
    }

    fn set(&mut self, text: String) {
        self.text = text;
        self.has_warning = false;
    }
}

fn hint_lines(hint: &Hint) -> String {
    let footer = footer(Some(hint), hint.has_next_stage());
    format!("{}: {}{footer}", explain::title(hint), explain::stage(hint, Voice::Marks))
}

/// A line of its own with the legend and the key that goes on, if there is either.
fn footer(hint: Option<&Hint>, has_more: bool) -> String {
    let mut parts = hint.map(look::legend).unwrap_or_default();
    if has_more {
        parts.push(gettext("Press h to go on"));
    }
    if parts.is_empty() { String::new() } else { format!("\n{}", parts.join("   ")) }
}

fn ending_lines(ending: &Ending, session: &Session) -> String {
    let mut parts = vec![phrases::result(ending)];
    if !ending.won && ending.lost_guess.is_none() {
        parts.extend(phrases::cause_of_loss(ending));
    }
    parts.extend(phrases::rank_or_assist(ending));
    parts.extend(ending.fair_guesses.map(phrases::fair_guesses));
    parts.extend(scores::run_after(ending, session));
    parts.extend(ending.was_paused.then(phrases::was_paused));
    let mut lines = vec![parts.join(" · ")];
    lines.extend(ending.loss.map(phrases::verdict));
    lines.extend(figures(session, ending.bests));
    lines.push(if ending.offers_fair_play {
        gettext("Press v to review the game, or c for a fair one, where a forced guess never loses")
    } else {
        gettext("Press v to review the game")
    });
    lines.join("\n")
}

/// The rows that the player has picked, each kept on one line. The time stands elsewhere.
fn figures(session: &Session, bests: FigureSet) -> Option<String> {
    let card = session.scorecard()?;
    let rows = session.settings().settings().figure_rows - Figure::Time;
    let parts = rows.iter().filter_map(|figure| figure.line_with_best(&card, bests));
    let parts: Vec<String> = parts.map(|part| part.replace(' ', "\u{a0}")).collect();
    if parts.is_empty() { None } else { Some(parts.join(" · ")) }
}

/// The figures as they stand, and at the replay's end where its time went.
fn replay_figures(session: &Session, is_playing: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(figures(session, FigureSet::default()));
    let pacing = session.scene().review().and_then(|review| review.pacing.as_ref());
    if let Some(pacing) = pacing
        && !is_playing
    {
        lines.push(format!("{} {}", commentary::pace(pacing), phrases::bars(&pacing.speeds)));
        let stretches: Vec<String> =
            pacing.stretches.iter().copied().map(commentary::stretch).collect();
        lines.push(stretches.join(" · "));
        lines.push(commentary::wasted_clicks(pacing.wasted));
    }
    lines
}

fn choices(failure: &NoBoardFound) -> String {
    let cause = phrases::as_sentence(&failure.cause);
    match failure.fewer_mines {
        Some(spec) => gettext_f(
            "{cause}. Press l to lower the mines to {mines}, or g for an ordinary board.",
            &[("cause", &cause), ("mines", &spec.mines())],
        ),
        None if failure.is_for_grade => gettext_f(
            "{cause}. Press e for any grade, or g for an ordinary board.",
            &[("cause", &cause)],
        ),
        None => gettext_f("{cause}. Press g for an ordinary board.", &[("cause", &cause)]),
    }
}
