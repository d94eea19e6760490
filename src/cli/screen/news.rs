//! The lines under the board.

use std::{mem, slice};

use crate::cli::look;
use crate::engine::{Figure, FigureSet, Status};
use crate::host::learning::{Invitation, missed_pattern};
use crate::host::{self, Session, fair_notices, scores};
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Ending, Event, GameScreen, Mistake, NoBoardFound, Outcome, ReplayScreen};
use crate::solver::Hint;
use crate::storage::Notice;
use crate::text::explain::{self, Voice};
use crate::text::{clicks, coaching, commentary, endings, phrases};

/// What the last events had to say.
#[derive(Default)]
pub(super) struct News {
    text: String,
    /// The lines under it, which stay when an ending's figures are brought up to date.
    notes: Vec<String>,
    /// Only the first warning is shown, since more would leave the board no room.
    has_warning: bool,
    /// The next thing to do, for between games.
    invitation: String,
    was_learning: bool,
}

impl News {
    pub(super) fn at_launch(session: &Session) -> Self {
        let mut news = Self::default();
        if fair_notices::take_offer(session) {
            news.set(format!("{} {}", phrases::fair_offer(), gettext("Press c to play Fair")));
        }
        news.renew_invitation(session);
        news
    }

    fn renew_invitation(&mut self, session: &Session) {
        let has_declined = Notice::PathDeclined.has_been_given();
        // A history that cannot be read has a warning of its own.
        let invitation = Invitation::read(&mut session.history(), host::today(), has_declined);
        self.invitation = invitation.ok().flatten().map(invitation_line).unwrap_or_default();
    }

    /// Takes away what is on show, be it news or the invitation.
    pub(super) fn dismiss(&mut self, session: &Session) {
        let is_inviting = !self.invitation.is_empty() && self.lines(session) == self.invitation;
        self.clear();
        if is_inviting {
            self.invitation.clear();
            if let Err(error) = Invitation::dismiss(&mut session.history(), host::today()) {
                self.add_warning(&error.to_string());
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.set(String::new());
    }

    pub(super) fn add_warning(&mut self, warning: &str) {
        if self.has_warning {
            return;
        }
        self.has_warning = true;
        self.notes.push(warning.to_owned());
    }

    pub(super) fn follow(&mut self, event: &Event, session: &Session) {
        let scene = session.scene();
        let is_learning = scene.card().is_some();
        let has_left_course = mem::replace(&mut self.was_learning, is_learning) && !is_learning;
        if has_left_course || *event == Event::Ended {
            self.renew_invitation(session);
        }
        match event {
            Event::NewBoard => self.clear(),
            Event::Moved { .. } | Event::FacesChanged if !scene.status().is_over() => self.clear(),
            Event::Ended | Event::FacesChanged => self.set(
                scene.ending().map(|ending| ending_lines(ending, session)).unwrap_or_default(),
            ),
            Event::FewestClicksFound => {
                if let Some(ending) = scene.ending() {
                    self.text = ending_lines(ending, session);
                }
            }
            Event::Began { has_set_aside: true, .. } => {
                self.set(gettext("Press b to go back to the game that you left"));
            }
            Event::Hint => self.set(scene.hint().map(hint_lines).unwrap_or_default()),
            Event::NoBoardFound(failure) => self.set(choices(failure)),
            Event::OnlyFlagsMissing => self.set(phrases::only_flags_missing()),
            _ => {}
        }
        let is_last_news = match event {
            Event::Moved { .. } => !scene.status().is_over(),
            _ => *event == Event::Ended,
        };
        if is_last_news && fair_notices::take_first_rescue(session) {
            self.notes.push(phrases::first_rescue());
        }
    }

    /// What is going on comes before what has happened.
    pub(super) fn lines(&self, session: &Session) -> String {
        let scene = session.scene();
        let news = [slice::from_ref(&self.text), &self.notes].concat().join("\n");
        let news = news.trim_start();
        if let Some(replay) = scene.replay() {
            let (heading, text) = commentary::of(replay, Voice::Marks);
            let footer = footer(scene.hint(), replay.has_next_page());
            let mut lines = vec![format!("{heading}: {text}{footer}")];
            if commentary::is_summary(replay) && session.settings().settings().figures {
                lines.extend(replay_figures(session, replay));
            }
            lines.join("\n")
        } else if scene.is_paused() {
            gettext("Press p to resume")
        } else if let Some(job) = session.slow_job() {
            let work = match job.progress() {
                Some(share) => format!("{} {:.0}%", phrases::work(job), share * 100.0),
                None => phrases::work(job),
            };
            gettext_f("{work}  Press Esc to stop.", &[("work", &work)])
        } else if scene.plays_by_itself() {
            gettext_f(
                "Auto-play at speed {speed}. Press + to change it, or Esc to stop.",
                &[("speed", &session.pace().name())],
            )
        } else if scene.odds().is_some_and(|odds| !odds.is_exact()) && news.is_empty() {
            explain::odds_are_estimates()
        } else if scene.start().is_some() && news.is_empty() {
            gettext("The cell marked + is a safe start")
        } else if scene.game().is_some() && scene.status() == Status::Ready && news.is_empty() {
            self.invitation.clone()
        } else {
            news.to_owned()
        }
    }

    fn set(&mut self, text: String) {
        self.text = text;
        self.notes.clear();
        self.has_warning = false;
    }
}

fn invitation_line(invitation: Invitation) -> String {
    let key = match invitation {
        Invitation::Newcomer | Invitation::Path(_) => 'k',
        Invitation::Daily(_) => 't',
        Invitation::Practice(_) => 'z',
    };
    with_key(&invitation.text(), key)
}

fn with_key(offer: &str, key: char) -> String {
    format!("{offer} · {}", gettext_f("Press {key}", &[("key", &key)]))
}

fn hint_lines(hint: &Hint) -> String {
    let footer = footer(Some(hint), hint.has_next_stage());
    format!("{}: {}{footer}", explain::title(hint), explain::stage(hint, Voice::Marks))
}

/// A line of its own with the legend and the key that goes on, if there is either.
fn footer(hint: Option<&Hint>, has_more: bool) -> String {
    let mut parts = hint.map(look::legend).unwrap_or_default();
    if has_more {
        parts.push(gettext("Press h for the next step"));
    }
    if parts.is_empty() { String::new() } else { format!("\n{}", parts.join("   ")) }
}

fn ending_lines(ending: &Ending, session: &Session) -> String {
    let shows_figures = session.settings().settings().figures;
    let mut parts = vec![endings::result(ending, shows_figures)];
    match ending.outcome {
        Outcome::Won(standing) => parts.extend(endings::standing(standing)),
        Outcome::Lost { mistake: Mistake::LostGuess(_), .. } => {}
        Outcome::Lost { mistake, .. } => parts.push(endings::mistake(mistake)),
    }
    parts.extend(ending.fair_guesses.map(endings::fair_guesses));
    parts.extend(scores::run_after(ending, session));
    parts.extend(ending.was_paused.then(phrases::was_paused));
    let mut lines = vec![parts.join(" · ")];
    lines.extend(ending.verdict().map(endings::verdict));
    lines.extend(scores::daily_result(session));
    if let Some(missed) = missed_pattern(session.scene()) {
        lines.push(with_key(&coaching::learn_missed(missed.pattern).replace('_', ""), 'k'));
    }
    if shows_figures {
        lines.extend(figures(session, ending.bests()));
        lines.extend(crate::text::race::splits(&session.splits()));
    }
    lines.push(if session.scene().game().is_some_and(GameScreen::hides_lost_mines) {
        gettext("Press r to try again, or m to show the mines")
    } else if ending.offers_fair_play() {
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
fn replay_figures(session: &Session, replay: &ReplayScreen) -> Vec<String> {
    let mut lines = Vec::from_iter(figures(session, FigureSet::default()));
    let pacing = replay.review.as_ref().and_then(|review| review.pacing.as_ref());
    if let Some(pacing) = pacing
        && !replay.is_playing
    {
        lines.push(format!("{} {}", commentary::pace(pacing), phrases::bars(&pacing.speeds)));
        let stretches: Vec<String> =
            pacing.stretches.iter().copied().map(commentary::stretch).collect();
        lines.push(stretches.join(" · "));
        lines.push(commentary::wasted_clicks(pacing.wasted));
    }
    if let Some(review) = replay.clicks().filter(|_| !replay.is_playing) {
        lines.push(clicks::summary(review));
        let detours = review.detours.iter().map(|&detour| clicks::detour(detour, &replay.record));
        let best_line = with_key(&gettext("Best Line"), 'j');
        lines.push(detours.chain([best_line]).collect::<Vec<_>>().join(" · "));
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
