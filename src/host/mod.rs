//! The presenter as both front ends run it: each move is in the history before a view is told of it.

mod launch;
pub(crate) mod scores;

use std::mem;
use std::time::Instant;

use crate::engine::View;
use crate::i18n::gettext_f;
use crate::presenter::{Command, Ending, Event, Presenter, Round};
use crate::storage::history::{
    Category, GameResult, GameRow, History, HistoryError, Origin, Progress, Save, StoredEnding,
};
pub(crate) use launch::{Launch, Start, commands_for};

pub(crate) struct Host {
    presenter: Presenter,
    history: History,
    origin: Origin,
    /// The game on the board.
    current: Page,
    /// The game that was set aside, which may be gone back to.
    aside: Option<Page>,
    failure: Option<HistoryError>,
    has_warned: bool,
}

/// What the history has of one round.
#[derive(Default)]
struct Page {
    serial: u64,
    kept: Option<GameRow>,
    /// The steps and the progress that were last stored.
    stored: Option<(usize, Progress)>,
    has_begun: bool,
    conclusion: Option<StoredEnding>,
}

impl Host {
    fn new(presenter: Presenter, origin: Origin) -> Self {
        let current = Page { serial: presenter.rounds().0.serial, ..Page::default() };
        Self {
            presenter,
            history: History::of_user(),
            origin,
            current,
            aside: None,
            failure: None,
            has_warned: false,
        }
    }

    /// Carries out a command now, stores what came of it, and returns what views must show.
    pub(crate) fn apply(&mut self, command: Command) -> Vec<Event> {
        let now = Instant::now();
        let mut events = self.presenter.apply(command, now);
        self.follow_round();
        let ending = events
            .iter_mut()
            .find_map(|event| if let Event::Ended(ending) = event { Some(ending) } else { None });
        if let Some(ending) = ending {
            let conclusion = self.conclude(ending, now);
            self.current.conclusion.get_or_insert(conclusion);
            ending.rank = self.store(now);
        } else {
            self.store(now);
        }
        events.extend(self.warnings());
        events
    }

    /// Stores the running clock, so that a crash gives no thinking time for free.
    #[cfg(feature = "gui")]
    pub(crate) fn keep_time(&mut self) -> Vec<Event> {
        self.store(Instant::now());
        self.warnings()
    }

    /// For a process that is about to end.
    pub(crate) fn close(&mut self) {
        let (round, _) = self.presenter.rounds();
        if self.origin == Origin::Piped && round.game.status().is_over() {
            let mut page = mem::take(&mut self.current);
            self.leave(&mut page);
        } else if round.clock.is_running() {
            self.apply(Command::TogglePause);
        } else {
            self.store(Instant::now());
        }
    }

    /// That games are not being saved is said only once.
    fn warnings(&mut self) -> Vec<Event> {
        let unsaved = self.failure.take().filter(|_| !mem::replace(&mut self.has_warned, true));
        let unsaved = unsaved
            .map(|error| gettext_f("games are not being saved: {cause}", &[("cause", &error)]));
        self.history.take_warnings().into_iter().chain(unsaved).map(Event::Warning).collect()
    }

    fn conclude(&self, ending: &Ending, now: Instant) -> StoredEnding {
        let steps = &self.presenter.rounds().0.steps;
        let took_one_click = steps.iter().rev().skip(1).all(|step| !step.opens());
        StoredEnding {
            result: if ending.won { GameResult::Won } else { GameResult::Lost },
            is_record: ending.won
                && !ending.assisted
                && !took_one_click
                && self.origin == Origin::Player,
            figures: ending.figures,
            progress: self.progress(now),
        }
    }

    /// No view exists yet to take the events. Each asks for them with `Describe`.
    fn prepare(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.presenter.apply(command, Instant::now());
        }
    }

    /// Gives the view that the game had, if there is one to go on with.
    fn resume(&mut self) -> Option<View> {
        let resumed = self.history.resume(self.origin).map_err(|error| self.failure = Some(error));
        let (kept, stored) = resumed.ok()??;
        let (rules, progress) = (stored.rules(), stored.progress);
        let mut round = Round::taken_up(
            progress.category.spec,
            stored.layout,
            rules,
            stored.steps,
            progress.millis,
        );
        (round.assisted, round.no_guess) = (progress.assisted, progress.category.no_guess);
        self.current = Page {
            serial: round.serial,
            kept: Some(kept),
            stored: Some((round.steps.len(), progress)),
            has_begun: round.has_begun,
            conclusion: None,
        };
        self.presenter.resume(round, progress.view);
        // A script has no key to go on with.
        self.prepare((self.origin == Origin::Piped).then_some(Command::TogglePause));
        Some(progress.view)
    }

    /// Turns to another page if another game is on the board.
    fn follow_round(&mut self) {
        let (round, aside) = self.presenter.rounds();
        let (serial, aside) = (round.serial, aside.map(|round| round.serial));
        if serial != self.current.serial {
            let back = self.aside.take_if(|page| page.serial == serial);
            let mut left =
                mem::replace(&mut self.current, back.unwrap_or(Page { serial, ..Page::default() }));
            self.leave(&mut left);
            if aside == Some(left.serial) {
                self.aside = Some(left);
            }
        }
    }

    fn leave(&mut self, page: &mut Page) {
        page.stored = None;
        let counts = page.has_begun && self.origin == Origin::Player;
        if let Some(Err(error)) = page.kept.as_ref().map(|kept| self.history.leave(kept, counts)) {
            self.failure = Some(error);
        }
    }

    /// Gives the rank of a record that it has stored. What fails is tried again with the next move.
    fn store(&mut self, now: Instant) -> Option<u32> {
        let (round, progress) = (self.presenter.rounds().0, self.progress(now));
        let is_over = round.game.status().is_over();
        let is_stored = self.current.stored.is_some_and(|(steps, before)| {
            // A clock that runs is stored once a second, and one that has stopped at once.
            let is_due =
                !round.clock.is_running() || progress.millis / 1000 != before.millis / 1000;
            let millis = if is_due { before.millis } else { progress.millis };
            steps == round.steps.len() && (is_over || Progress { millis, ..before } == progress)
        });
        if is_stored || round.steps.len() == round.given_steps {
            return None;
        }
        let layout = round.game.layout().map(|layout| &**layout);
        let save = Save {
            origin: self.origin,
            progress,
            layout,
            steps: &round.steps,
            is_over,
            ending: self.current.conclusion,
        };
        let saved = self.history.save(&mut self.current.kept, &save);
        (self.current.stored, self.current.has_begun) =
            (Some((round.steps.len(), progress)), round.has_begun);
        saved.map_err(|error| self.failure = Some(error)).ok()?.rank
    }

    fn progress(&self, now: Instant) -> Progress {
        let (round, _) = self.presenter.rounds();
        let rules = round.game.rules();
        Progress {
            category: Category::new(round.game.spec(), rules, round.no_guess),
            question_marks: rules.question_marks,
            view: self.presenter.view(),
            assisted: round.assisted,
            millis: round.clock.millis(now),
        }
    }
}
