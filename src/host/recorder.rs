//! Keeps the history up to date with the games that the presenter tells of.
//!
//! What cannot be stored stays here, and is tried again with every later save.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use crate::engine::{Figure, FigureSet};
use crate::formats::words::Word;
use crate::i18n::gettext_f;
use crate::presenter::{Actor, Beginning, Ending, Event, Snapshot};
use crate::storage::history::{
    Category, GameResult, GameRow, History, HistoryError, Origin, Progress, Save, Saved,
    StoredEnding,
};

/// Where nothing can ever be stored, the games that wait must not fill the memory.
const MOST_WAITING: usize = 1000;
/// While a save waits for another program's lock, the game stands still and its clock runs.
const PLAYERS_WAIT: Duration = Duration::from_millis(500);

pub(super) struct Recorder {
    history: History,
    origin: Origin,
    /// Of the game on the board.
    current: SaveState,
    /// The oldest first. A game stays until it is stored, and the one set aside for longer.
    left: Vec<Left>,
    /// Why the last save failed.
    failure: Option<HistoryError>,
    has_warned: bool,
}

/// What the history has of one game.
#[derive(Default)]
struct SaveState {
    row: Option<GameRow>,
    /// The number of steps and the progress at the last save, unless that failed.
    stored: Option<(usize, Progress)>,
    /// The game's first ending, which is its result.
    ending: Option<StoredEnding>,
    /// For a daily board, whether the history knows that its day has been tried.
    has_noted_day: bool,
}

/// A game that has made way for another.
struct Left {
    state: SaveState,
    /// The game as it was left, until that is stored.
    unsaved: Option<Snapshot>,
    is_set_aside: bool,
}

impl Recorder {
    pub(super) fn new(mut history: History, origin: Origin) -> Self {
        if origin == Origin::Player {
            history.set_write_timeout(PLAYERS_WAIT);
        }
        Self {
            history,
            origin,
            current: SaveState::default(),
            left: Vec::new(),
            failure: None,
            has_warned: false,
        }
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    #[cfg(feature = "gui")]
    pub(super) fn open_ahead(&mut self) {
        self.history.open_ahead();
    }

    pub(super) fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// Says why games are not being saved, for as long as that lasts.
    pub(super) fn save_warning(&self) -> Option<String> {
        let cause = self.failure.as_ref()?;
        Some(gettext_f("games are not being saved: {cause}", &[("cause", cause)]))
    }

    /// Whether a win or a loss may be among what could not be stored.
    pub(super) fn has_unsaved_ending(&self) -> bool {
        let is_left_unsaved = |left: &Left| left.unsaved.is_some() && left.state.ending.is_some();
        let is_current_unsaved = self.current.stored.is_none() && self.current.ending.is_some();
        is_current_unsaved || self.left.iter().any(is_left_unsaved)
    }

    /// Takes the last unfinished game, if there is one, as the game on the board.
    pub(super) fn resume(&mut self) -> Option<Snapshot> {
        let (row, stored) = match self.history.resume(self.origin) {
            Ok(found) => found?,
            Err(error) => {
                self.failure = Some(error);
                return None;
            }
        };
        let progress = stored.progress;
        self.current = SaveState {
            row: Some(row),
            stored: Some((stored.steps.len(), progress)),
            ending: None,
            has_noted_day: progress.assisted || stored.steps.iter().any(|step| step.opens()),
        };
        Some(Snapshot {
            spec: progress.category.spec,
            rules: stored.rules(),
            no_guess: progress.category.grade.if_no_guess(progress.category.no_guess),
            seed: progress.seed,
            daily: progress.daily,
            view: progress.view,
            assisted: progress.assisted,
            millis: progress.millis,
            layout: stored.layout,
            steps: Arc::new(stored.steps),
            trail: Arc::new(stored.trail),
            was_paused: progress.was_paused,
            has_own_steps: true,
            is_over: false,
        })
    }

    /// Notes what happened. `game` is the one that is on the board afterwards.
    pub(super) fn follow(&mut self, event: &Event, game: &Snapshot) {
        match event {
            Event::Left(left) => self.leave(left.game.clone()),
            Event::SetAside => {
                let count = self.left.len();
                for (index, left) in self.left.iter_mut().enumerate() {
                    left.is_set_aside = index + 1 == count;
                }
            }
            Event::Began(Beginning::GoBack) => {
                if let Some(index) = self.left.iter().position(|left| left.is_set_aside) {
                    // The history has it as left, so it must be saved again.
                    self.current = SaveState { stored: None, ..self.left.remove(index).state };
                }
            }
            Event::Ended(ending) if self.current.ending.is_none() => {
                self.current.ending = Some(stored_ending(ending, game, self.origin));
            }
            _ => {}
        }
    }

    /// The figures in which a win that has just been stored as a record beats all others.
    pub(super) fn personal_bests(&mut self) -> FigureSet {
        let Some(StoredEnding { figures, progress, .. }) = self.current.ending else {
            return FigureSet::default();
        };
        let records = self.history.records(progress.category).unwrap_or_default();
        let spec = progress.category.spec;
        let is_best = |figure: &Figure| {
            let Some(own) = figure.merit(Some(figures), progress.millis, spec) else {
                return false;
            };
            let merits =
                records.iter().filter_map(|win| figure.merit(win.figures, win.millis, spec));
            // The win itself is among them.
            merits.filter(|&merit| merit >= own).count() == 1
        };
        Figure::ALL.iter().copied().filter(is_best).collect()
    }

    /// A history that cannot be read stores no record either.
    pub(super) fn has_tried_day(&mut self, day: Date) -> bool {
        self.history.has_tried_day(day).unwrap_or(false)
    }

    /// Notes a try at a daily board, once the player can have learned anything of it. Returns
    /// whether another game has got there first.
    pub(super) fn note_day(&mut self, game: &Snapshot) -> bool {
        let Some(day) = game.daily else { return false };
        let has_begun = game.assisted || game.steps.iter().any(|step| step.opens());
        if self.current.has_noted_day || !has_begun {
            return false;
        }
        let Ok(is_first) = self.history.try_day(day) else { return false };
        self.current.has_noted_day = true;
        !is_first
    }

    /// Saves the games that were left, and the game on the board if it has changed.
    pub(super) fn save(&mut self, game: &Snapshot, is_clock_running: bool) -> Option<Saved> {
        let needs_saving = self.current.needs_saving(game, is_clock_running);
        if self.left.iter().any(|left| left.unsaved.is_some()) {
            self.failure = self.save_left_games().err();
        } else if needs_saving {
            self.failure = None;
        }
        if !needs_saving {
            return None;
        }
        // A click does not wait for the pointer's trail, which the clock's next second stores.
        let is_click = self.current.stored.is_none_or(|(steps, _)| steps != game.steps.len());
        let with_trail = !(is_click && is_clock_running);
        match self.current.save(game, with_trail, self.origin, &mut self.history) {
            Ok(saved) => Some(saved),
            Err(error) => {
                self.failure = Some(error);
                None
            }
        }
    }

    /// The last save, which is worth a wait for another program's lock.
    pub(super) fn close(&mut self, game: &Snapshot) {
        self.history.wait_for_lock_again();
        // A script's game is kept only to be resumed.
        if self.origin == Origin::Piped && game.is_over {
            self.leave(game.clone());
            self.failure = self.save_left_games().err();
        } else {
            self.save(game, false);
        }
    }

    /// What the player has not been told yet. That games are not being saved is said only once.
    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        let mut warnings = self.history.take_warnings();
        if !self.has_warned
            && let Some(warning) = self.save_warning()
        {
            self.has_warned = true;
            warnings.push(warning);
        }
        warnings
    }

    fn leave(&mut self, game: Snapshot) {
        if self.left.len() == MOST_WAITING {
            // The oldest goes, unless Go Back needs it.
            let dropped = self.left.iter().position(|game| !game.is_set_aside).unwrap_or(0);
            self.left.remove(dropped);
        }
        let state = mem::take(&mut self.current);
        self.left.push(Left { state, unsaved: Some(game), is_set_aside: false });
    }

    /// It stops at the first failure, so that games are stored in the order of their play.
    fn save_left_games(&mut self) -> Result<(), HistoryError> {
        let mut result = Ok(());
        for left in &mut self.left {
            result = left.save(self.origin, &mut self.history);
            if result.is_err() {
                break;
            }
        }
        self.left.retain(|left| left.unsaved.is_some() || left.is_set_aside);
        result
    }
}

impl Left {
    fn save(&mut self, origin: Origin, history: &mut History) -> Result<(), HistoryError> {
        let Some(game) = &self.unsaved else { return Ok(()) };
        // Flags alone make no game, and nor does a script.
        let counts = origin == Origin::Player && game.steps.iter().any(|step| step.opens());
        if counts && self.state.needs_saving(game, false) {
            self.state.save(game, true, origin, history)?;
        }
        if let Some(row) = &self.state.row {
            history.leave(row, counts)?;
        }
        self.unsaved = None;
        Ok(())
    }
}

impl SaveState {
    fn needs_saving(&self, game: &Snapshot, is_clock_running: bool) -> bool {
        let Some((steps, stored)) = self.stored else { return game.has_own_steps };
        if steps != game.steps.len() {
            return true;
        }
        let mut current = progress(game);
        // A running clock is stored once a second, so that a crash gives no thinking time for free.
        if is_clock_running && current.millis / 1000 == stored.millis / 1000 {
            current.millis = stored.millis;
        }
        !game.is_over && current != stored
    }

    fn save(
        &mut self,
        game: &Snapshot,
        with_trail: bool,
        origin: Origin,
        history: &mut History,
    ) -> Result<Saved, HistoryError> {
        let save = Save {
            origin,
            progress: progress(game),
            layout: game.layout.as_deref(),
            steps: &game.steps,
            trail: with_trail.then_some(&game.trail),
            is_over: game.is_over,
            ending: self.ending,
        };
        self.stored = None;
        let saved = history.save(&mut self.row, &save)?;
        self.stored = Some((game.steps.len(), save.progress));
        Ok(saved)
    }
}

fn progress(game: &Snapshot) -> Progress {
    Progress {
        category: Category::new(game.spec, game.rules, game.no_guess),
        question_marks: game.rules.question_marks,
        view: game.view,
        assisted: game.assisted,
        was_paused: game.was_paused,
        millis: game.millis,
        seed: game.seed,
        daily: game.daily,
    }
}

fn stored_ending(ending: &Ending, game: &Snapshot, origin: Origin) -> StoredEnding {
    let is_fair_win = ending.won && !ending.assisted && !ending.took_one_click;
    let is_players_win = ending.won && ending.by == Actor::Player && origin == Origin::Player;
    StoredEnding {
        result: if ending.won { GameResult::Won } else { GameResult::Lost },
        is_record: is_fair_win && origin == Origin::Player,
        day_won: if is_players_win { game.daily } else { None },
        figures: ending.figures,
        progress: progress(game),
    }
}
