//! The presenter: it owns the game, takes [`Command`]s and answers with [`Event`]s.
//!
//! Those two types are all that a view knows. The window and the terminal are both such views.
//!
//! ```
//! use std::time::Instant;
//! use sapper::engine::{Cell, Level, Rules, Status};
//! use sapper::presenter::{Command, Presenter, Scene};
//!
//! let mut presenter = Presenter::new(Level::Expert.spec(), Rules::default(), None);
//! let mut scene = Scene::default();
//! for command in [Command::Describe, Command::Open(Cell::new(4, 4))] {
//!     for event in presenter.apply(command, Instant::now()) {
//!         scene.update(&event);
//!     }
//! }
//! assert_eq!(scene.state().status, Status::Playing);
//! ```

mod card;
mod clock;

mod command;

mod daily;
mod ending;
mod event;

mod fair_play;

mod finding;
mod follow_ups;
mod job;
mod loss;
mod mode;
mod odds_overlay;
mod output;
mod pacing;

pub(crate) mod pointer;
mod review;
mod role;
mod round;
mod rounds;
mod scene;
mod sketch;
mod state;
mod store;
#[cfg(test)]
mod tests;

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use crate::engine::{
    Buttons, Face, Game, GameOptions, GameRecord, Grade, Layout, Level, Rules, Scorecard, Spec,
};

use mode::{Context, Mode};
use odds_overlay::OddsOverlay;
use output::Output;
use rounds::Rounds;

pub(crate) use crate::engine::Assist;
pub(crate) use card::{Achievement, Activity, Course, Tone};
pub use card::{Card, Choice, Report, Sitting};
pub use clock::Clock;
pub use command::{AutoPlay, Command, Fallback, Transport};
pub use daily::Daily;
pub use ending::Ending;
pub(crate) use ending::{FairGuesses, Mistake};
pub use event::{Actor, Beginning, Event, LeftGame, Move, NoBoardFound};
pub use job::{Answer, Job};
pub(crate) use loss::Loss;
pub(crate) use pacing::{Pacing, Stretch};
pub use review::Review;
pub(crate) use role::Role;
pub use scene::Scene;
pub(crate) use scene::Tally;
pub use sketch::Sketch;
pub(crate) use state::Playhead;
pub use state::State;
pub use store::{GameStore, NoStore, Rank};

/// Owns the game, its clock and its switches. It needs no display, no clock and no thread.
#[derive(Debug)]
pub struct Presenter {
    rounds: Rounds,
    mode: Mode,
    mines_shown: bool,

    odds: OddsOverlay,
    /// The board that the editor had last, so that leaving it loses nothing.
    sketch: Option<Arc<Sketch>>,
    /// The game's mines that the editor was last given. The same are not given again, over its edits.
    sketched_layout: Option<Arc<Layout>>,
}

impl Presenter {
    /// A presenter with a board that is ready to click. Without a `seed`, games are random.
    pub fn new(spec: Spec, rules: Rules, seed: Option<u64>) -> Self {
        Self {
            rounds: Rounds::new(GameOptions::new(spec, rules), seed),
            mode: Mode::default(),
            mines_shown: false,

            odds: OddsOverlay::default(),
            sketch: None,
            sketched_layout: None,
        }
    }

    /// Whether the command can be used now. [`Presenter::apply`] ignores one that cannot.
    pub fn allows(&self, command: &Command) -> bool {
        self.mode.allows(command, &self.rounds)
    }

    /// Carries out a command at the time `now`, and returns what views must show for it.
    pub fn apply(&mut self, command: Command, now: Instant) -> Vec<Event> {
        if !self.allows(&command) {
            return Vec::new();
        }
        let before = self.state();
        let is_describe = command == Command::Describe;
        let mut output = Output::default();

        self.rounds.sync_rules();
        self.execute(command, now, &mut output);
        self.sync_shown_mines(now, &mut output);
        self.sync_odds(&mut output);
        self.sync_clock(now);
        if let Some(sketch) = self.mode.sketch() {
            self.sketch = Some(Arc::clone(sketch));
        }

        let state = self.state();
        let changed_state = (is_describe || state != before).then_some(state);
        output.into_events(self.game_on_show(), state.mines_shown, changed_state)
    }

    pub(crate) fn save(
        &mut self,
        store: &mut dyn GameStore,
        is_closing: bool,
        now: Instant,
    ) -> Option<Rank> {
        self.rounds.sync_rules();
        self.sync_clock(now);
        if is_closing {
            self.rounds.current_mut().set_clock_running(false, now);
        }
        self.rounds.current_mut().save(store)
    }

    pub(crate) fn record(&self) -> &GameRecord {
        self.rounds.current().record()
    }

    /// The figures of the game or the replay on show. A lesson or a position has none.
    pub(crate) fn scorecard(&self, now: Instant) -> Option<Scorecard> {
        match self.mode.replay() {
            Some(replay) => Some(replay.scorecard()),
            None if self.mode.covers_game() => None,
            None => Some(self.rounds.current().scorecard(now)),
        }
    }

    /// Notes where the pointer is, in cells. It is no command, since it changes nothing on show.
    pub(crate) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons, now: Instant) {
        if matches!(self.mode, Mode::Playing(_) | Mode::Judging(_)) {
            self.rounds.current_mut().track_pointer(place, buttons, now);
        }
    }

    /// The job that a move of the player's waits for, if there is one.
    pub(crate) fn judging_job(&self) -> Option<Job> {
        self.mode.judging_job()
    }

    /// Puts a game from the history in place of the first, before there is any view to tell.
    pub(crate) fn resume(&mut self, game: GameRecord) {
        self.rounds.resume(game);
        self.mode = Mode::paused_if_in_play(self.rounds.current());
    }

    /// The commands that mean the same in every mode are here. The mode takes all others.
    fn execute(&mut self, command: Command, now: Instant, output: &mut Output) {
        let next = self.rounds.next_options();
        match command {
            Command::Describe => {
                output.show_new_board();
                self.mode.describe(output);
            }
            Command::NewGame => self.execute(Command::NewBoard(next.spec), now, output),
            Command::NewBoard(spec) => {
                self.rounds.new_game(spec, now, output);
                self.enter(Mode::default(), output);
            }
            Command::Load(layout) => {
                self.rounds.load(layout, now, output);
                self.enter(Mode::default(), output);
            }
            Command::PlayDaily(daily) => {
                self.rounds.play_daily(daily, now, output);
                self.enter(Mode::default(), output);
            }
            Command::Restart if self.mode.card().is_none() => {
                match self.mode.replay() {
                    Some(replay) => {
                        if let Some(layout) = &replay.record().layout {
                            self.rounds.restart_on(layout, None, now, output);
                        }
                    }
                    None => self.rounds.restart(now, output),
                }
                self.enter(Mode::default(), output);
            }
            Command::GoBack => {
                self.rounds.go_back(now, output);
                self.enter(Mode::default(), output);
            }

            Command::SetSpec(spec) => self.set_options(GameOptions { spec, ..next }, now, output),
            Command::SetRules(rules) => {
                self.set_options(GameOptions { rules, ..next }, now, output);
            }
            Command::SetNoGuess(no_guess) => {
                self.set_options(
                    GameOptions {
                        no_guess: next.no_guess.unwrap_or_default().if_no_guess(no_guess),
                        ..next
                    },
                    now,
                    output,
                );
            }
            Command::SetGrade(grade) => {
                self.set_options(
                    GameOptions {
                        no_guess: grade.if_no_guess(next.no_guess == Some(Grade::Any)),
                        ..next
                    },
                    now,
                    output,
                );
            }
            Command::SetAutomation(automation) => {
                self.set_options(GameOptions { automation, ..next }, now, output)
            }
            Command::SetOptions(options) => self.set_options(options, now, output),
            Command::SetView(view) => self.rounds.set_view(view),

            Command::TogglePause => {
                self.execute(Command::SetPaused(!self.mode.is_paused()), now, output);
            }
            Command::ToggleMines => self.set_mines_shown(!self.mines_shown, now, output),
            Command::SetMinesShown(is_shown) => self.set_mines_shown(is_shown, now, output),
            // A position has odds of its own.
            Command::ToggleOdds | Command::SetOddsShown(_) if self.mode.covers_game() => {
                self.pass_to_mode(command, now, output);
            }
            Command::ToggleOdds => self.set_odds_shown(!self.odds.is_shown(), output),
            Command::SetOddsShown(is_shown) => self.set_odds_shown(is_shown, output),

            Command::Export => self.export(output),
            Command::Watch(record) => self.watch(record, false, now, output),
            Command::Review => {
                self.watch(Arc::new(self.record().clone()), true, now, output);
            }
            Command::Learn(sitting) => {
                if let Some(mode) = Mode::learning_from(sitting, now) {
                    self.enter(mode, output);
                    self.mode.describe(output);
                }
            }
            Command::Study(position) => {
                self.enter(Mode::default(), output);
                self.mode = Mode::studying(&position, output);
            }
            Command::Edit(sketch) if self.mode.sketch().is_none() => {
                let sketch = sketch.unwrap_or_else(|| self.sketch_to_edit());
                self.enter(Mode::default(), output);
                self.mode = Mode::editing(sketch, output);
            }
            Command::Choose(Choice::PlayGame) => self.play_proposed_game(now, output),
            Command::Stop => self.stop(now, output),
            Command::Answer(answer) if self.odds.is_waiting_for(&answer) => {
                self.odds.take_answer(answer, self.rounds.current_mut(), output);
            }
            command => self.pass_to_mode(command, now, output),
        }
    }

    fn pass_to_mode(&mut self, command: Command, now: Instant, output: &mut Output) {
        self.step_mode(now, output, |mode, context| mode.handle(command, context));
    }

    /// Lets the mode act on the game, and takes the mode that follows.
    fn step_mode(
        &mut self,
        now: Instant,
        output: &mut Output,
        step: impl FnOnce(Mode, &mut Context) -> Mode,
    ) {
        let mut context = Context {
            automation: self.rounds.next_options().automation,
            rounds: &mut self.rounds,
            output,
            mines_shown: self.mines_shown,

            now,
        };
        self.mode = step(mem::take(&mut self.mode), &mut context);
    }

    /// Drops all work on the last board, and shows the one of this mode.
    fn enter(&mut self, mode: Mode, output: &mut Output) {
        mem::replace(&mut self.mode, mode).leave(output);
        output.show_new_board();
    }

    fn set_options(&mut self, options: GameOptions, now: Instant, output: &mut Output) {
        let has_dealt_again = self.rounds.set_options(options, now, output);
        if has_dealt_again && !self.mode.covers_game() {
            self.enter(Mode::default(), output);
        }
    }

    fn set_mines_shown(&mut self, is_shown: bool, now: Instant, output: &mut Output) {
        if is_shown != self.mines_shown {
            self.mines_shown = is_shown;
            output.redraw_mines();
            self.pass_to_mode(Command::SetMinesShown(is_shown), now, output);
        }
    }

    fn set_odds_shown(&mut self, is_shown: bool, output: &mut Output) {
        self.odds.set_shown(is_shown, self.rounds.current_mut(), output);
    }

    fn export(&mut self, output: &mut Output) {
        let replayed = self.mode.replay().map(|replay| Arc::clone(replay.record()));
        let Some(layout) = replayed.as_deref().unwrap_or(self.record()).layout.clone() else {
            return;
        };
        self.rounds.mark_layout_known(&layout);
        output.push(Event::Exported(layout));
        output.push(Event::Recorded(replayed.unwrap_or_else(|| Arc::new(self.record().clone()))));
    }

    fn watch(
        &mut self,
        record: Arc<GameRecord>,
        is_review: bool,
        now: Instant,
        output: &mut Output,
    ) {
        if let Some(layout) = &record.layout {
            self.rounds.mark_layout_known(layout);
        }
        self.enter(Mode::default(), output);
        self.mode = Mode::replaying(record, is_review, now, output);
    }

    /// The board of a replay or a finished game, or else the editor's last, or else an empty one.
    fn sketch_to_edit(&mut self) -> Arc<Sketch> {
        let replay = self.mode.replay();
        let game = replay.map_or(self.rounds.current().game(), |replay| replay.game());
        let size = game.spec().size();
        let last_layout = self.sketch.as_ref().and_then(|sketch| sketch.layout());
        let is_in_editor = |layout: &Layout| {
            let earlier = [last_layout.as_ref(), self.sketched_layout.as_deref()];
            earlier.into_iter().flatten().any(|earlier| earlier.mines().eq(layout.mines()))
        };
        if let Some(layout) = game.layout()
            && (replay.is_some() || game.status().is_over())
            && Sketch::fits_editor(size)
            && !is_in_editor(layout)
        {
            self.sketched_layout = Some(Arc::clone(layout));
            return Arc::new(Sketch::of_layout(layout, |cell| game.face(cell).is_open()));
        }
        let size = if Sketch::fits_editor(size) { size } else { Level::Expert.spec().size() };
        self.sketch.clone().unwrap_or_else(|| Arc::new(Sketch::drawn(size, |_| Face::Closed)))
    }

    /// Later games are of that kind too.
    fn play_proposed_game(&mut self, now: Instant, output: &mut Output) {
        let Some(card) = self.mode.card() else { return };
        let Some(game) = card.proposal() else { return };
        let next = self.rounds.next_options();
        self.set_options(
            GameOptions { no_guess: game.grade.if_no_guess(false), ..next },
            now,
            output,
        );
        self.execute(Command::NewBoard(game.level.spec()), now, output);
    }

    /// The odds go off only if they are all that is waited for.
    fn stop(&mut self, now: Instant, output: &mut Output) {
        if self.mode.is_waiting_for_mines() {
            // Without mines there is nothing to show.
            self.mines_shown = false;
        }
        if !self.mode.has_work_to_stop() && self.odds.is_working() {
            self.set_odds_shown(false, output);
        }
        self.pass_to_mode(Command::Stop, now, output);
    }

    /// Show Mines needs mines to show, so it lays them as if the centre had been clicked.
    fn sync_shown_mines(&mut self, now: Instant, output: &mut Output) {
        if self.mines_shown && !self.mode.covers_game() {
            self.rounds.current_mut().mark_assisted(Assist::ShowMines);
            self.step_mode(now, output, Mode::lay_mines_to_show);
        }
    }

    /// The odds follow the open numbers. A replay shows odds of its own.
    fn sync_odds(&mut self, output: &mut Output) {
        if output.has_new_board() {
            self.odds.cancel();
        }
        if output.has_new_position() && !self.mode.covers_game() {
            self.odds.update(self.rounds.current_mut(), output);
        }
    }

    /// The clock runs exactly while a game is in play and the player can see it.
    fn sync_clock(&mut self, now: Instant) {
        let round = self.rounds.current_mut();
        let is_running =
            round.is_in_play() && matches!(self.mode, Mode::Playing(_) | Mode::Judging(_));
        round.set_clock_running(is_running, now);
    }

    fn game_on_show(&self) -> &Game {
        self.mode.covering_game().unwrap_or(self.rounds.current().game())
    }

    pub(crate) fn state(&self) -> State {
        let game = self.game_on_show();
        let board = State {
            status: game.status(),
            mines_left: game.mines_left(),
            start: game.start_mark(),
            next_spec: self.rounds.next_options().spec,
            ..State::default()
        };
        if let Some(replay) = self.mode.replay() {
            return State { clock: replay.clock(), replay: Some(replay.playhead()), ..board };
        }
        if let Some(card) = self.mode.card() {
            let placed = card.sketch().map(|sketch| sketch.mines() as i32);
            return State {
                activity: Some(card.activity()),
                mines_left: placed.unwrap_or(board.mines_left),
                odds_shown: card.shows_odds(),
                ..board
            };
        }
        let round = self.rounds.current();
        State {
            clock: round.clock(),
            paused: self.mode.is_paused(),
            mines_shown: self.mines_shown,
            odds_shown: self.odds.is_shown(),
            no_guess: round.no_guess().is_some(),
            grade: round.no_guess().unwrap_or_default(),
            guesses: round.record().guesses(),
            daily: round.record().daily,
            auto_play: self.mode.auto_play().map(|reach| (reach, round.last_cell())),
            view: self.rounds.view(),
            assist: round.assist(),
            ..board
        }
    }
}
