//! One run of the game. A front end gives it input, wakes it when it asks, runs its jobs, and
//! shows its updates. A person's move is in the history before a view is told of it.

use std::mem;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::cursor::{Cursor, CursorCause};
use super::jobs::Jobs;
use super::keys::{BoardKey, KeyEffect};
use super::learning::{Activity, Notebook};
use super::pace::Pace;
use super::recorder::Recorder;
use super::rival::{self, Rival};
use crate::engine::{Buttons, Cell, Grade, Guesses, Headway, RaceStanding, Scorecard, Seed, Split};
use crate::presenter::{
    Command, Course, Daily, Event, GameCommand, GameScreen, Job, PositionCommand, Presenter,
    ReplayCommand, Scene,
};
use crate::storage::history::{Category, History, Origin};
use crate::storage::{Setting, SettingsStore};

/// How often a playing replay moves on.
const REPLAY_FRAME: Duration = Duration::from_millis(16);
/// How often a running job's progress is shown.
const PROGRESS_INTERVAL: Duration = Job::PATIENCE;
/// How often an ending that could not be stored is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// The most moves of auto-play that one command makes where nobody watches. It bounds the memory.
const MOVES_AT_ONCE: u32 = 100_000;

/// Tells the time. Tests pass one that they set themselves.
pub(crate) type TimeSource = Box<dyn Fn() -> Instant + Send>;

/// News for a front end. After any call, it also draws the scene again.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Update {
    Event(Event),
    Cursor(CursorCause),
    /// The settings have changed, or the faults in their file.
    Settings,
    Warning(Warning),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Warning {
    pub(crate) topic: WarningTopic,
    /// In the player's language.
    pub(crate) text: String,
}

/// What a warning is about, which decides how long it holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WarningTopic {
    Settings,
    /// The file or the text that this board came from may have meant another.
    Board,
    /// That games are not being saved, which is true only until they are again.
    Saving,
    History,
}

pub(crate) struct Session {
    presenter: Presenter,
    cursor: Cursor,
    recorder: Recorder,
    notebook: Notebook,
    rival: Rival,
    seed: Option<Seed>,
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
        let mut session = Self {
            presenter: Presenter::new(settings.settings().game_options(), seed),
            cursor: Cursor::default(),
            notebook: Notebook::new(history.reopened()),
            recorder: Recorder::new(history, origin),
            rival: Rival::default(),
            seed: seed.map(Seed::new),
            settings,
            jobs: Jobs::default(),
            pace: Pace::default(),
            last_advance: now(),
            is_hidden: false,
            when_shown: None,
            now,
            updates: Vec::new(),
        };

        if origin == Origin::Piped {
            session.presenter.set_scripted();
        }
        session.apply_settings();
        session
    }

    /// Goes on with the last unfinished game. Returns whether there was one.
    pub(super) fn resume(&mut self) -> bool {
        let Some(game) = self.recorder.resume() else { return false };
        self.presenter.resume(game, (self.now)());
        self.apply(Command::Tick);
        true
    }

    /// For an idle moment after the start.
    pub(crate) fn open_history_ahead(&mut self) {
        self.recorder.open_ahead();
        self.rival.want();
        self.find_rival();
    }

    /// A script's moves are stored only by this, and by [`Session::close`].
    pub(crate) fn store_deferred_moves(&mut self) {
        if self.recorder.has_deferred_moves() {
            self.recorder.set_defers_moves(false);
            self.apply(Command::Tick);
            self.recorder.set_defers_moves(true);
        }
    }

    /// For a process that is about to end.
    pub(crate) fn close(&mut self) {
        // A click that is being judged has been made, and so have those that wait behind it.
        while let Some(job) = self.scene().game().and_then(GameScreen::judging_job) {
            self.send(Command::Answer(job.run()));
        }
        self.recorder.prepare_to_close();
        self.apply(Command::SetPaused(true));
        self.apply(Command::Tick);
        self.recorder.close();
        self.notebook.close();
        self.report_history();
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.presenter.scene()
    }

    /// The figures of the game or the replay on show.
    pub(crate) fn scorecard(&self) -> Option<Scorecard> {
        self.scene().scorecard((self.now)())
    }

    /// How the game stands against its rival, while it has one and the figures are on.
    pub(crate) fn race(&self) -> Option<RaceStanding> {
        let own = self.raced_game()?.share_open();
        let millis = self.scene().clock()?.millis((self.now)());
        let headway = self.rival.headway()?;
        // The rival's first click is at time 0, and waits for the player's.
        let rival = if own > 0.0 { headway.share_at(millis) } else { 0.0 };
        Some(RaceStanding { own, rival, is_against_best: self.rival.is_best() })
    }

    /// Those of a game that has ended.
    pub(crate) fn splits(&self) -> Vec<Split> {
        let record = self.raced_game().and(self.scene().record());
        record.map(|record| Headway::of(record).splits(self.rival.headway())).unwrap_or_default()
    }

    fn raced_game(&self) -> Option<&GameScreen> {
        let fits = rival::can_race(self.scene().size());
        self.scene().game().filter(|_| fits && self.settings.settings().figures)
    }

    /// Notes where the mouse is on the grid, in cells, for the replay. No update comes of it.
    pub(crate) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons) {
        self.presenter.track_pointer(place, buttons, (self.now)());
    }

    /// The record on show for a file: with the player's name and the date, if it is of their own game.
    pub(crate) fn signed_record(&self) -> Option<crate::engine::GameRecord> {
        let mut record = self.scene().record()?.clone();
        if record.source == crate::engine::Source::Own {
            record.player = self.settings.settings().player.as_str().into();
            record.played_at.get_or_insert(jiff::Timestamp::now().as_millisecond());
        }
        Some(record)
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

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

    /// Says why, for as long as that lasts. It comes as an update only once.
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

    pub(crate) fn would_cost_record(&self, command: &Command) -> bool {
        self.presenter.would_cost_record(command)
    }

    /// Passes on a reader's doubt about the board that has just been loaded.
    pub(crate) fn warn_of_board(&mut self, warning: String) {
        self.warn(WarningTopic::Board, warning);
    }

    /// All that has happened since the last call.
    pub(crate) fn take_updates(&mut self) -> Vec<Update> {
        mem::take(&mut self.updates)
    }

    pub(super) fn keep_only_warnings(&mut self) {
        self.updates.retain(|update| matches!(update, Update::Warning(_)));
    }

    pub(crate) fn send(&mut self, command: Command) {
        match &command {
            // The keys can take over from the mouse. The view does not scroll for this.
            Command::Board(command) => {
                let on_board = command.cell().filter(|&cell| self.scene().size().contains(cell));
                self.cursor.cell = on_board.unwrap_or(self.cursor.cell);
            }
            Command::Answer(answer) => self.jobs.finish(answer),
            _ => {}
        }
        let chosen_size = if let Command::NewBoard(spec) = command { Some(spec) } else { None };
        self.apply(command);
        // The clock can start behind a dialog, when a no-guess board arrives.
        self.pause_if_hidden();
        match chosen_size {
            Some(spec) => self.change_setting(Setting::Spec(spec)),
            None => self.pin_next_options(),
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
        if self.scene().is_timed() && !self.scene().is_paused() {
            self.when_shown = Some(Command::SetPaused(false));
            self.apply(Command::SetPaused(true));
        } else if self.is_replay_playing() {
            self.when_shown = Some(Command::Replay(ReplayCommand::SetPlaying(true)));
            self.apply(Command::Replay(ReplayCommand::SetPlaying(false)));
        }
    }

    /// A size or a grade that came with a board or a lesson holds for this launch. It leaves the
    /// settings file alone.
    fn pin_next_options(&mut self) {
        let next = self.scene().next_options();
        let settings = self.settings.settings();
        if (next.spec, next.no_guess) == (settings.spec, settings.no_guess_grade()) {
            return;
        }
        self.update_settings(|store| {
            if next.spec != settings.spec {
                store.pin(Setting::Spec(next.spec));
            }
            if next.no_guess != settings.no_guess_grade() {
                store.pin(Setting::Grade(next.no_guess.unwrap_or_default()));
                store.pin(Setting::NoGuess(next.no_guess.is_some() && settings.no_guess));
            }
        });
    }

    /// Begins a game on the board of this day.
    pub(crate) fn play_daily(&mut self, day: Date) {
        let is_first_try = !self.recorder.has_tried_day(day);
        self.send(Command::PlayDaily(Daily::new(day, is_first_try)));
    }

    /// The seed of the first game, if the player gave one.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Begins the game of this seed. Later games go on from it.
    pub(crate) fn play_seed(&mut self, seed: Seed) {
        self.presenter.set_next_seed(seed);
        self.send(Command::NewGame);
    }

    /// Begins a game with this rule for guesses, which later games have too.
    pub(crate) fn play_with(&mut self, guesses: Guesses) {
        // The player asks for this kind of game, and No Guessing is another kind.
        self.change_setting(Setting::NoGuess(false));
        self.change_setting(Setting::Guesses(guesses));
        self.send(Command::NewGame);
    }

    /// Begins a course, on fresh positions.
    pub(crate) fn learn(&mut self, course: Course) {
        self.send(Command::Learn(Box::new(course), Seed::random()));
    }

    /// The same for a front end that can wait while the history is read.
    pub(crate) fn begin(&mut self, activity: Activity) {
        self.learn(activity.course(&mut self.history(), super::today()));
    }

    pub(crate) fn press(&mut self, key: BoardKey) {
        if let Some(command) = key.in_replay()
            && self.scene().replay().is_some()
        {
            self.send(Command::Replay(command));
        } else if let Some(position) = self.scene().position()
            && let Some(face) = key
                .on_position(self.scene().face(self.cursor.cell), position.sketch().shows_mines())
        {
            self.send(Command::Position(PositionCommand::Write(self.cursor.cell, face)));
        } else if let Some(button) = self.scene().card().and_then(|card| key.on_card(&card)) {
            self.send(Command::Card(button));
        } else {
            match key.in_game(self.cursor.cell, self.scene().size()) {
                KeyEffect::MoveCursor(cell) => self.move_cursor(cell),
                KeyEffect::Send(command) => self.send(Command::Board(command)),
                KeyEffect::Nothing => {}
            }
        }
    }

    pub(crate) fn move_cursor(&mut self, cell: Cell) {
        self.cursor.cell = cell;
        self.updates.push(Update::Cursor(CursorCause::Player));
    }

    /// Takes the next speed: of the replay on show, or else of auto-play.
    pub(crate) fn change_speed(&mut self) {
        let change_replay = Command::Replay(ReplayCommand::ChangeSpeed);
        if self.allows(&change_replay) {
            self.send(change_replay);
        } else {
            self.pace = self.pace.next();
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

    /// For a front end that waits: returns the jobs that it must run, or else makes auto-play's
    /// moves, and returns no job. `None` once there is nothing left to do.
    pub(crate) fn work_at_once(&mut self) -> Option<Vec<Job>> {
        // Millions of moves would fill the memory, and nobody watches them.
        self.updates.retain(|update| {
            !matches!(update, Update::Cursor(_) | Update::Event(Event::Moved { .. }))
        });
        let advance = Command::Game(GameCommand::Advance(MOVES_AT_ONCE));
        let jobs = self.start_jobs();
        if jobs.is_empty() {
            if !self.allows(&advance) {
                return None;
            }
            self.send(advance);
        }
        Some(jobs)
    }

    #[cfg(test)]
    pub(super) fn finish_work(&mut self) {
        while let Some(jobs) = self.work_at_once() {
            for job in jobs {
                self.send(Command::Answer(job.run()));
            }
        }
    }

    /// When [`Session::wake`] is next due. `None` while nothing happens by itself.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let now = (self.now)();
        let mut waits =
            Vec::from_iter(self.scene().clock().and_then(|clock| clock.until_tick(now)));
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
            self.send(self.advance());
        } else {
            self.apply(Command::Tick);
        }
    }

    fn advance(&self) -> Command {
        Command::Game(GameCommand::Advance(self.pace.moves()))
    }

    fn until_advance(&self, now: Instant) -> Option<Duration> {
        if !self.allows(&self.advance()) {
            return None;
        }
        Some((self.last_advance + self.pace.interval()).saturating_duration_since(now))
    }

    fn is_replay_playing(&self) -> bool {
        self.scene().replay().is_some_and(|replay| replay.is_playing)
    }

    /// The presenter has the game stored before it returns the news.
    fn apply(&mut self, command: Command) {
        let watched = self.scene().replay().map(|replay| replay.record.clone());
        let events = self.presenter.apply(command, (self.now)(), &mut self.recorder);
        let cursor_cause =
            self.cursor.follow(self.presenter.scene(), events.contains(&Event::Hint));
        if !events.is_empty() {
            self.rival.want();
        }
        for event in events {
            if let Event::Began { from, .. } = event {
                self.rival.begin(from, watched.as_deref());
            }
            match event {
                Event::Job(job) => self.jobs.add(job),
                Event::Achieved(achievement) => self.notebook.add(&achievement),
                news => self.updates.push(Update::Event(news)),
            }
        }
        self.updates.extend(cursor_cause.map(Update::Cursor));
        self.find_rival();
        self.report_history();
    }

    fn find_rival(&mut self) {
        if let Some(options) = self.raced_game().map(GameScreen::options) {
            self.rival.find_best(Category::of_options(options), self.recorder.history_mut());
        }
    }

    fn report_history(&mut self) {
        for warning in [self.recorder.take_warnings(), self.notebook.take_warnings()].concat() {
            let is_about_saving = self.save_warning().as_ref() == Some(&warning);
            self.warn(
                if is_about_saving { WarningTopic::Saving } else { WarningTopic::History },
                warning,
            );
        }
    }

    fn warn(&mut self, topic: WarningTopic, text: String) {
        self.updates.push(Update::Warning(Warning { topic, text }));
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
        self.presenter.set_shows_figures(settings.figures);
        self.apply(Command::SetOptions(settings.game_options()));
        for warning in self.settings.take_warnings() {
            self.warn(WarningTopic::Settings, warning);
        }
    }
}
