//! Keeps the history up to date with the games that the presenter hands it.
//!
//! What cannot be stored stays here, and is tried again with every later save.

use std::mem;
use std::time::Duration;

use jiff::civil::Date;

use crate::engine::{Assist, Figure, FigureSet, GameOptions, GameRecord, Status, View};
use crate::formats::words::Word;
use crate::i18n::gettext_f;
use crate::presenter::{GameStore, Rank};
use crate::storage::history::{Category, GameRow, History, HistoryError, Origin, SaveRequest};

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
    pacing: SavePacing,
}

/// When the game on the board is stored.
#[derive(Clone, Copy, PartialEq)]
enum SavePacing {
    EveryMove,
    /// A script makes thousands of moves a second, and each would rewrite several pages.
    OnRequest {
        is_behind: bool,
    },
}

/// What the history has of one game.
#[derive(Default)]
struct SaveState {
    row: Option<GameRow>,
    /// What the game was like at the last save, unless that failed.
    stored: Option<LastSave>,
    has_ending: bool,
    /// Whether its last step ended it.
    is_over: bool,
    day: DayNote,
}

/// What the history has been told of a daily game's day.
#[derive(Clone, Copy, PartialEq, Default)]
enum DayNote {
    #[default]
    Nothing,
    Tried,
    Shown,
}

/// Tells whether a game has changed, without a copy of its steps.
#[derive(Clone, Copy, PartialEq)]
struct LastSave {
    steps: usize,
    clock_millis: u32,
    rest: (GameOptions, View, Option<Assist>, bool, bool),
}

/// A game that has made way for another.
struct Left {
    state: SaveState,
    /// The game as it was left, until that is stored.
    unsaved: Option<GameRecord>,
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
            pacing: match origin {
                Origin::Piped => SavePacing::OnRequest { is_behind: false },
                _ => SavePacing::EveryMove,
            },
        }
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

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
        let is_left_unsaved = |left: &Left| left.unsaved.is_some() && left.state.has_ending;
        let is_current_unsaved = self.current.stored.is_none() && self.current.has_ending;
        is_current_unsaved || self.left.iter().any(is_left_unsaved)
    }

    /// Takes the last unfinished game, if there is one, as the game on the board.
    pub(super) fn resume(&mut self) -> Option<GameRecord> {
        let (row, game) = match self.history.resume(self.origin) {
            Ok(found) => found?,
            Err(error) => {
                self.failure = Some(error);
                return None;
            }
        };
        self.current = SaveState {
            row: Some(row),
            stored: Some(LastSave::of(&game)),
            has_ending: game.first_ending.is_some(),
            is_over: false,
            day: if game.has_opened() { DayNote::Tried } else { DayNote::Nothing },
        };
        Some(game)
    }

    /// The figures in which a win that has just been stored as a record beats all others.
    fn personal_bests(&mut self, game: &GameRecord) -> FigureSet {
        let Some(ending) = game.first_ending else { return FigureSet::default() };
        let records = self.history.records(Category::of(game)).unwrap_or_default();
        let spec = game.options.spec;
        let is_best = |figure: &Figure| {
            let Some(own) = figure.merit(Some(ending.figures), ending.millis, spec) else {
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

    /// Whether a script has made moves that are not stored yet.
    pub(super) fn has_deferred_moves(&self) -> bool {
        self.pacing == SavePacing::OnRequest { is_behind: true }
    }

    pub(super) fn set_defers_moves(&mut self, defers: bool) {
        self.pacing =
            if defers { SavePacing::OnRequest { is_behind: false } } else { SavePacing::EveryMove };
    }

    /// For a process that is about to end: the next save is made, and waits for another program's lock.
    pub(super) fn prepare_to_close(&mut self) {
        self.set_defers_moves(false);
        self.history.wait_for_lock_again();
    }

    /// A script's game is kept only to be resumed, so one that is over goes now.
    pub(super) fn close(&mut self) {
        if self.origin == Origin::Piped
            && self.current.is_over
            && let Some(row) = &self.current.row
        {
            self.failure = self.history.leave(row, false).err();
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

impl GameStore for Recorder {
    /// Saves the games that were left, and the game on the board if it has changed.
    fn save(
        &mut self,
        game: &mut GameRecord,
        status: Status,
        is_clock_running: bool,
    ) -> Option<Rank> {
        self.current.note_day(game, &mut self.history);
        self.current.is_over = status.is_over();
        self.current.has_ending = game.first_ending.is_some();
        if self.current.has_ending {
            game.played_at.get_or_insert_with(|| jiff::Timestamp::now().as_millisecond());
        }
        let mut needs_saving = self.current.needs_saving(game, is_clock_running);
        if let SavePacing::OnRequest { is_behind } = &mut self.pacing {
            *is_behind = mem::take(&mut needs_saving);
        }
        if self.left.iter().any(|left| left.unsaved.is_some()) {
            self.failure = self.save_left_games().err();
        } else if needs_saving {
            self.failure = None;
        }
        if !needs_saving {
            return None;
        }
        // A click does not wait for the pointer's trail, which the clock's next second stores.
        let is_click = self.current.stored.is_none_or(|stored| stored.steps != game.steps.len());
        let with_trail = !(is_click && is_clock_running);
        match self.current.save(game, with_trail, self.origin, &mut self.history) {
            Ok(place) => Some(Rank { place: place?, bests: self.personal_bests(game) }),
            Err(error) => {
                self.failure = Some(error);
                None
            }
        }
    }

    fn leave(&mut self, game: &GameRecord, is_set_aside: bool) {
        if self.left.len() == MOST_WAITING {
            // The oldest goes, unless Go Back needs it.
            let dropped = self.left.iter().position(|game| !game.is_set_aside).unwrap_or(0);
            self.left.remove(dropped);
        }
        if is_set_aside {
            for left in &mut self.left {
                left.is_set_aside = false;
            }
        }
        let state = mem::take(&mut self.current);
        self.left.push(Left { state, unsaved: Some(game.clone()), is_set_aside });
    }

    fn go_back(&mut self, game: &GameRecord, is_set_aside: bool) {
        let set_aside = self.left.iter().position(|left| left.is_set_aside);
        let returning = set_aside.map(|index| self.left.remove(index));
        self.leave(game, is_set_aside);
        if let Some(returning) = returning {
            // The history has it as left, so it must be saved again.
            self.current = SaveState { stored: None, ..returning.state };
        }
    }
}

impl Left {
    fn save(&mut self, origin: Origin, history: &mut History) -> Result<(), HistoryError> {
        let Some(game) = &mut self.unsaved else { return Ok(()) };
        self.state.note_day(game, history);
        // Flags alone make no game, and nor does a script.
        let counts = origin == Origin::Player && game.has_opened();
        if counts && self.state.needs_saving(game, false) {
            self.state.save(game, true, origin, history)?;
        }
        if let Some(row) = &self.state.row {
            history.leave(row, counts)?;
        }
        if !counts {
            // Its row is gone, so it needs a new one if it comes back.
            self.state.row = None;
        }
        self.unsaved = None;
        Ok(())
    }
}

impl SaveState {
    /// Only a day's first try can set a record, and only while no other game has shown its mines.
    fn note_day(&mut self, game: &mut GameRecord, history: &mut History) {
        let Some(day) = game.daily else { return };
        if self.day == DayNote::Nothing
            && (game.has_opened() || game.has_had_help())
            && let Ok(is_first) = history.try_day(day)
        {
            self.day = DayNote::Tried;
            if !is_first {
                game.mark_shown_elsewhere();
            }
        }
        if self.day != DayNote::Shown
            && game.assist.is_some()
            && (game.has_had_help() || game.has_gone_past_start())
            && history.show_day(day).is_ok()
        {
            self.day = DayNote::Shown;
        }
    }

    fn needs_saving(&self, game: &GameRecord, is_clock_running: bool) -> bool {
        // The steps that came from a replay alone make no game of the player's.
        let Some(stored) = self.stored else { return game.steps.len() > game.given_steps };
        let mut current = LastSave::of(game);
        // A running clock is stored once a second, so that a crash gives no thinking time for free.
        if is_clock_running && current.clock_millis / 1000 == stored.clock_millis / 1000 {
            current.clock_millis = stored.clock_millis;
        }
        current.steps != stored.steps || (!self.is_over && current != stored)
    }

    fn save(
        &mut self,
        game: &mut GameRecord,
        with_trail: bool,
        origin: Origin,
        history: &mut History,
    ) -> Result<Option<u32>, HistoryError> {
        self.stored = None;
        let request = SaveRequest { origin, with_trail, is_over: self.is_over };
        let rank = history.save(&mut self.row, game, request)?;
        self.stored = Some(LastSave::of(game));
        Ok(rank)
    }
}

impl LastSave {
    fn of(game: &GameRecord) -> Self {
        let rest = (game.options, game.view, game.assist, game.are_mines_known, game.was_paused);
        Self { steps: game.steps.len(), clock_millis: game.clock_millis, rest }
    }
}
