//! One run of the game. A front end gives it input, wakes it when it asks, runs its jobs, and
//! shows its updates. Each move is in the history before a view is told of it.

use std::mem;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::cursor::{Cursor, CursorCause};
use super::jobs::Jobs;
use super::keys::{Key, KeyEffect};
use super::learning::Notebook;
use super::pace::Pace;
use super::recorder::Recorder;
use crate::engine::{Buttons, Cell, Grade, Guesses, Scorecard, Seed, Status};
use crate::presenter::{
    Choice, Command, Course, Daily, Event, GameStore, Job, Presenter, Report, Scene, Sitting,
    Transport,
};
use crate::solver::Pattern;
use crate::storage::history::{History, Origin};
use crate::storage::{Setting, SettingsStore};

/// How often a playing replay moves on.
const REPLAY_FRAME: Duration = Duration::from_millis(16);
/// How often a running job's progress is shown.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// How often an ending that could not be stored is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// The most moves of auto-play that one command makes where nobody watches. It bounds the memory.
const MOVES_AT_ONCE: u32 = 100_000;

/// Tells the time. Tests pass one that they set themselves.
pub(crate) type TimeSource = Box<dyn Fn() -> Instant>;

/// Something for a front end to show. The session's scene has it already.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Update {
    Game(Event),
    Cursor(CursorCause),
    /// The settings have changed, or the faults in their file.
    Settings,
    SettingsWarning(String),
    /// The file or the text that this board came from may have meant another.
    BoardWarning(String),
    /// The time, the figures, the solver's work, its pace or the state of the history may have changed.
    Tick,
}

pub(crate) struct Session {
    presenter: Presenter,
    scene: Scene,
    cursor: Cursor,
    recorder: Recorder,
    notebook: Notebook,
    settings: SettingsStore,
    jobs: Jobs,
    pace: Pace,
    last_advance: Instant,
    /// Whether something hides the board, such as a dialog.
    is_hidden: bool,
    /// What lets the game or the replay go on, if hiding it has paused it.
    when_shown: Option<Command>,

    now: TimeSource,
    updates: Vec<Update>,
}

impl Session {
    /// A new game, as the settings ask for it.
    pub(crate) fn new(
        settings: SettingsStore,
        seed: Option<u64>,
        history: History,
        origin: Origin,
        now: TimeSource,
    ) -> Self {
        let (spec, rules) = (settings.settings().spec, settings.settings().rules());
        let mut session = Self {
            presenter: Presenter::new(spec, rules, seed),
            scene: Scene::default(),
            cursor: Cursor::default(),
            notebook: Notebook::new(history.reopened()),
            recorder: Recorder::new(history, origin),
            settings,
            jobs: Jobs::default(),
            pace: Pace::default(),
            last_advance: now(),
            is_hidden: false,
            when_shown: None,

            now,
            updates: Vec::new(),
        };
        session.apply(Command::Describe);
        session.apply_settings();
        session
    }

    /// Goes on with the last unfinished game. Returns whether there was one.
    pub(super) fn resume(&mut self) -> bool {
        let Some(game) = self.recorder.resume() else { return false };
        self.presenter.resume(game);
        self.apply(Command::Describe);
        // A resumed game is paused, and a script cannot unpause it.
        if self.recorder.origin() == Origin::Piped {
            self.apply(Command::SetPaused(false));
        }
        true
    }

    /// For an idle moment after the start.
    #[cfg(feature = "gui")]
    pub(crate) fn open_history_ahead(&mut self) {
        self.recorder.open_ahead();
    }

    /// For a process that is about to end.
    pub(crate) fn close(&mut self) {
        // A click that is being judged has been made, and so have those that wait behind it.
        while let Some(job) = self.presenter.judging_job() {
            self.send(Command::Answer(job.run()));
        }
        self.recorder.prepare_to_close();
        self.presenter.save(&mut self.recorder, true, (self.now)());
        self.recorder.close();
        self.notebook.close();
        self.report_history();
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The figures of the game or the replay on show.
    pub(crate) fn scorecard(&self) -> Option<Scorecard> {
        self.presenter.scorecard((self.now)())
    }

    /// Notes where the mouse is on the grid, in cells, for the replay. No update comes of it.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons) {
        self.presenter.track_pointer(place, buttons, (self.now)());
    }

    /// The record with the player's name and the date, if it is of the player's own game.
    #[cfg(feature = "gui")]
    pub(crate) fn signed(&self, record: &crate::engine::GameRecord) -> crate::engine::GameRecord {
        let mut record = record.clone();
        if record.source == crate::engine::Source::Own {
            record.player = self.settings.settings().player.as_str().into();
            record.played_at.get_or_insert(jiff::Timestamp::now().as_millisecond());
        }
        record
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// A job that has taken long enough to be worth a word.
    pub(crate) fn slow_job(&self) -> Option<&Job> {
        self.jobs.slow_job((self.now)())
    }

    /// Whether the history lacks something, because it cannot be written.
    pub(crate) fn has_unsaved_games(&self) -> bool {
        self.recorder.is_failing()
    }

    /// Says why, for as long as that lasts. It comes as an event only once.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) fn save_warning(&self) -> Option<String> {
        self.recorder.save_warning()
    }

    /// The history with a connection of its own, for the statistics and the calendar.
    pub(crate) fn history(&self) -> History {
        self.recorder.history().reopened()
    }

    pub(crate) fn settings(&self) -> &SettingsStore {
        &self.settings
    }

    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.presenter.allows(command)
    }

    /// Whether the command would make a running game assisted that could still set a record.
    pub(crate) fn would_cost_record(&self, command: &Command) -> bool {
        let is_help = matches!(
            command,
            Command::Hint
                | Command::HintInStages
                | Command::Why(_)
                | Command::ToggleOdds
                | Command::ToggleMines
                | Command::AutoPlay(_)
                | Command::Undo
                | Command::Restart
        );
        let state = self.scene.state();
        let can_set_record =
            state.status == Status::Playing && state.assist.is_none() && !state.is_game_covered();
        is_help && can_set_record && self.allows(command)
    }

    /// Passes on a reader's doubt about the board that has just been loaded.
    pub(crate) fn warn_of_board(&mut self, warning: String) {
        self.updates.push(Update::BoardWarning(warning));
    }

    /// All that has happened since the last call.
    pub(crate) fn take_updates(&mut self) -> Vec<Update> {
        mem::take(&mut self.updates)
    }

    /// Drops what only says what to draw, for a front end that will draw the whole scene.
    pub(crate) fn forget_drawing(&mut self) {
        self.updates.retain(|update| {
            matches!(
                update,
                Update::SettingsWarning(_)
                    | Update::Game(Event::Warning(_) | Event::Ended(_) | Event::NoBoardFound(_))
            )
        });
    }

    pub(crate) fn send(&mut self, command: Command) {
        if let Some(cell) = command.cell()
            && self.scene.size().contains(cell)
        {
            // The keys can take over from the mouse. The view does not scroll for this.
            self.cursor.cell = cell;
        }
        if let Command::Answer(answer) = &command {
            self.jobs.finish(answer);
            self.updates.push(Update::Tick);
        }
        let is_click = command.cell().is_some();
        let is_chosen_size = matches!(command, Command::NewBoard(_));
        let is_lessons_game = command == Command::Choose(Choice::PlayGame) && self.allows(&command);
        let updates_before = self.updates.len();
        self.apply(command);
        // The clock can start behind a dialog, when a no-guess board arrives.
        self.pause_if_hidden();
        if is_click && self.updates.len() == updates_before {
            // A wasted click changes nothing but the figures.
            self.updates.push(Update::Tick);
        }
        if is_lessons_game {
            self.pin_kind_of_game();
        }

        // A size that the player chose is saved. One that came with a board holds for this launch.
        let spec = self.scene.state().next_spec;
        if is_chosen_size {
            self.change_setting(Setting::Spec(spec));
        } else if spec != self.settings.settings().spec {
            self.update_settings(|store| store.pin(Setting::Spec(spec)));
        }
    }

    /// Nothing runs while a dialog or a page hides the board.
    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if is_hidden {
            self.pause_if_hidden();
        } else if let Some(resume) = self.when_shown.take() {
            self.apply(resume);
        }
    }

    /// A pause of the player's own is left as it is, and so goes on when the board is shown.
    fn pause_if_hidden(&mut self) {
        if !self.is_hidden {
            return;
        }
        if self.scene.state().clock.is_running() {
            self.when_shown = Some(Command::SetPaused(false));
            self.apply(Command::SetPaused(true));
        } else if self.is_replay_playing() {
            self.when_shown = Some(Command::Replay(Transport::SetPlaying(true)));
            self.apply(Command::Replay(Transport::SetPlaying(false)));
        }
    }

    /// The game that a lesson proposed holds for this launch, and leaves the settings file alone.
    fn pin_kind_of_game(&mut self) {
        let state = self.scene.state();
        self.update_settings(|store| {
            store.pin(Setting::Spec(state.next_spec));
            store.pin(Setting::Grade(state.grade));
            if !state.no_guess {
                store.pin(Setting::NoGuess(false));
            }
        });
    }

    /// Begins a game on the board of this day.
    pub(crate) fn play_daily(&mut self, day: Date) {
        let is_first_try = !self.recorder.has_tried_day(day);
        self.send(Command::PlayDaily(Daily::new(day, is_first_try)));
    }

    /// Begins a game with this rule for guesses, which later games have too.
    pub(crate) fn play_with(&mut self, guesses: Guesses) {
        // The player asks for this kind of game, and No Guessing is another kind.
        self.change_setting(Setting::NoGuess(false));
        self.change_setting(Setting::Guesses(guesses));
        self.send(Command::NewGame);
    }

    /// Begins a lesson, or the player's mistakes, on fresh positions.
    pub(crate) fn learn(&mut self, course: Course) {
        self.send(Command::Learn(Sitting { course, seed: Seed::random() }));
    }

    /// Begins puzzles of one pattern, or mixed ones, from near the stored rating.
    pub(crate) fn start_puzzles(&mut self, pattern: Option<Pattern>) {
        let learner = self.notebook.learner();
        self.learn(Course::Puzzles { pattern, learner });
    }

    pub(crate) fn press(&mut self, key: Key) {
        if let Some(transport) = key.in_replay()
            && self.allows(&Command::Replay(transport))
        {
            self.send(Command::Replay(transport));
            return;
        }
        if let Some(choice) = self.scene.card().and_then(|card| key.on_card(card)) {
            self.send(Command::Choose(choice));
            return;
        }
        match key.in_game(self.cursor.cell, self.scene.size()) {
            KeyEffect::MoveCursor(cell) => self.move_cursor(cell),
            KeyEffect::Send(command) => self.send(command),
        }
    }

    pub(crate) fn move_cursor(&mut self, cell: Cell) {
        self.cursor.cell = cell;
        self.updates.push(Update::Cursor(CursorCause::Player));
    }

    /// Takes the next speed: of the replay on show, or else of auto-play.
    pub(crate) fn change_speed(&mut self) {
        let change_replay = Command::Replay(Transport::ChangeSpeed);
        if self.allows(&change_replay) {
            self.send(change_replay);
        } else {
            self.pace = self.pace.next();
            self.updates.push(Update::Tick);
        }
    }

    /// Takes the player's choice, and saves it.
    pub(crate) fn change_setting(&mut self, setting: Setting) {
        // A grade would go on asking for boards that need no guess.
        let drops_grade =
            setting == Setting::NoGuess(false) && self.settings.settings().grade != Grade::Any;
        self.update_settings(|store| {
            store.change(setting);
            if drops_grade {
                store.change(Setting::Grade(Grade::Any));
            }
        });
    }

    /// Picks up any edit of the settings file.
    pub(crate) fn reload_settings(&mut self) {
        self.update_settings(SettingsStore::reload);
    }

    /// The jobs that the front end must now run beside the game, and answer with
    /// [`Command::Answer`].
    pub(crate) fn start_jobs(&mut self) -> Vec<Job> {
        self.jobs.start((self.now)())
    }

    /// Does the solver's work here and now, auto-play included, for a front end that waits.
    pub(crate) fn finish_work(&mut self) {
        loop {
            self.forget_drawing();
            let advance = Command::Advance(MOVES_AT_ONCE);
            let jobs = self.start_jobs();
            if !jobs.is_empty() {
                for job in jobs {
                    self.send(Command::Answer(job.run()));
                }
            } else if self.allows(&advance) {
                self.send(advance);
            } else {
                return;
            }
        }
    }

    /// When [`Session::wake`] is next due. `None` while nothing happens by itself.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let now = (self.now)();
        let mut waits = Vec::from_iter(self.scene.state().clock.until_tick(now));
        waits.extend(self.until_advance(now));
        if self.is_replay_playing() {
            waits.push(REPLAY_FRAME);
        }
        if !self.jobs.is_empty() {
            waits.push(PROGRESS_INTERVAL);
        }
        if self.recorder.has_unsaved_ending() {
            waits.push(RETRY_INTERVAL);
        }
        waits.into_iter().min()
    }

    /// Does what is due: auto-play's next move, a replay's next frame, and saving the clock.
    pub(crate) fn wake(&mut self) {
        let now = (self.now)();
        if self.until_advance(now) == Some(Duration::ZERO) {
            self.last_advance = now;
            self.send(Command::Advance(self.pace.moves()));
        } else if self.is_replay_playing() {
            self.send(Command::Replay(Transport::Tick));
        } else {
            self.publish(Vec::new(), now);
        }
        self.updates.push(Update::Tick);
    }

    fn until_advance(&self, now: Instant) -> Option<Duration> {
        if !self.allows(&Command::Advance(self.pace.moves())) {
            return None;
        }
        Some((self.last_advance + self.pace.interval()).saturating_duration_since(now))
    }

    fn is_replay_playing(&self) -> bool {
        self.scene.state().replay.is_some_and(|head| head.is_playing)
    }

    fn apply(&mut self, command: Command) {
        let now = (self.now)();
        let events = self.presenter.apply(command, now);
        self.publish(events, now);
    }

    /// Stores what the events tell of, and only then passes them on.
    fn publish(&mut self, mut events: Vec<Event>, now: Instant) {
        self.record(&mut events, now);
        for event in &events {
            self.scene.update(event);
        }
        let mut cursor_cause = None;
        for event in events {
            if let Event::Job(job) = &event {
                self.jobs.add(job);
            }
            cursor_cause = self.cursor.follow(&event, &self.scene).or(cursor_cause);
            self.updates.push(Update::Game(event));
        }
        self.updates.extend(cursor_cause.map(Update::Cursor));
        self.report_history();
    }

    /// Saves the game, and adds to the events what only the history knows.
    fn record(&mut self, events: &mut Vec<Event>, now: Instant) {
        for event in &*events {
            match event {
                Event::Achieved(Report(achievement)) => self.notebook.add(achievement),
                Event::Left(left) if left.is_going_back => {
                    self.recorder.go_back(&left.game, left.is_set_aside)
                }
                Event::Left(left) => self.recorder.leave(&left.game, left.is_set_aside),
                _ => {}
            }
        }
        let before = self.presenter.state();
        let rank = self.presenter.save(&mut self.recorder, false, now);
        let state = self.presenter.state();
        for event in &mut *events {
            if let Event::Ended(ending) = event {
                ending.rank = rank.map(|rank| rank.place);
                ending.bests = rank.map(|rank| rank.bests).unwrap_or_default();
                if state.assist.is_some() {
                    ending.mark_layout_known();
                }
            }
        }
        if state != before {
            events.push(Event::State(state));
        }
    }

    fn report_history(&mut self) {
        for warning in [self.recorder.take_warnings(), self.notebook.take_warnings()].concat() {
            self.updates.push(Update::Game(Event::Warning(warning)));
        }
    }

    fn update_settings(&mut self, change: impl FnOnce(&mut SettingsStore)) {
        let before = (self.settings.settings(), self.settings.faults());
        change(&mut self.settings);
        if (self.settings.settings(), self.settings.faults()) != before {
            self.updates.push(Update::Settings);
        }
        self.apply_settings();
    }

    /// Brings the presenter in line with the settings. Doing it twice does no harm.
    fn apply_settings(&mut self) {
        let settings = self.settings.settings();
        self.apply(Command::SetOptions(settings.game_options()));
        for warning in self.settings.take_warnings() {
            self.updates.push(Update::SettingsWarning(warning));
        }
    }
}
