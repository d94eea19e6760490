//! The presenter: it owns the game, takes [`Command`]s and answers with [`Event`]s.
//!
//! A view sends commands, hears the events as news, and draws from the [`Scene`].
//!
//! ```
//! use std::time::Instant;
//! use sapper::engine::{Cell, GameOptions, Level, Rules, Status};
//! use sapper::presenter::{BoardCommand, Command, NoStore, Presenter};
//!
//! let options = GameOptions::new(Level::Expert.spec(), Rules::default());
//! let mut presenter = Presenter::new(options, None);
//! let click = Command::Board(BoardCommand::Open(Cell::new(4, 4)));
//! presenter.apply(click, Instant::now(), &mut NoStore);
//! assert_eq!(presenter.scene().status(), Status::Playing);
//! ```

mod card;
mod click_review;
mod clock;
mod command;
mod context;
mod course;
mod daily;
mod ending;
mod event;
mod fair_play;
mod fewest_clicks;
mod finding;
mod job;
mod loss;
mod pacing;
mod pencil;
pub(crate) mod pointer;
mod review;
mod role;
mod saving;
mod scene;
mod screens;
mod sketch;
mod store;
#[cfg(test)]
pub(crate) mod tests;

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use crate::engine::{Buttons, GameOptions, GameRecord, Seed, Status};
use context::Context;
use fewest_clicks::FewestClicks;
use pencil::PencilMarks;
use screens::{Rounds, SketchMemory};

pub(crate) use card::Card;
pub use card::CardButton;
pub(crate) use click_review::{ClickReview, CostlyClick, Detour};
pub use clock::Clock;
pub(crate) use command::Help;
pub use command::{
    AutoPlay, BoardCommand, Command, Fallback, GameCommand, PencilCommand, PositionCommand,
    ReplayCommand,
};
pub(crate) use course::PracticeItem;
pub use course::{Achievement, BoardCourse, Course, LessonCourse, PracticeCourse, TimedRun};
pub use daily::Daily;
pub(crate) use ending::FairGuesses;
pub use ending::{Ending, Mistake, Outcome, Standing};
pub use event::{Actor, Beginning, Event, Move, NoBoardFound};
pub use job::{Answer, Job};
pub use loss::LossVerdict;
pub(crate) use pacing::{Pacing, Stretch};
pub(crate) use review::Review;
pub(crate) use role::Role;
pub(crate) use saving::{BetterMove, Saving};
pub use scene::Scene;
pub(crate) use scene::Tally;
pub use screens::GameScreen;
pub(crate) use screens::{
    ExerciseScreen, Feedback, FeedbackCause, PositionNote, PositionScreen, Remark, ReplayScreen,
    Screen,
};
pub use sketch::Sketch;
pub use store::{GameStore, NoStore, Rank};

/// Owns the game, and whatever is on show in its place. It needs no display, no clock and no thread.
#[derive(Debug)]
pub struct Presenter {
    scene: Scene,
    sketch_memory: SketchMemory,
    shows_figures: bool,
}

impl Presenter {
    /// A presenter with a board that is ready to click. Without a `seed`, games are random.
    pub fn new(options: GameOptions, seed: Option<u64>) -> Self {
        let game = GameScreen::new(options, seed);
        Self {
            scene: Scene {
                game,
                screen: Screen::Game,
                is_paused: false,
                pencil: PencilMarks::default(),
                fewest: None,
            },
            sketch_memory: SketchMemory::default(),
            shows_figures: false,
        }
    }

    /// Makes this a script's game, which is spared nothing: see [`GameScreen::hides_lost_mines`].
    /// A person's first click on given mines opens their start, and a script's the cell named.
    pub fn set_scripted(&mut self) {
        self.scene.game.rounds().set_scripted();
    }

    /// Makes the next new game that of a seed which the player knows.
    pub(crate) fn set_next_seed(&mut self, seed: Seed) {
        self.scene.game.rounds().set_next_seed(seed);
    }

    /// Only with the figures on are the fewest clicks searched for, from the next command on.
    pub fn set_shows_figures(&mut self, shows_figures: bool) {
        self.shows_figures = shows_figures;
    }

    /// All that a view may know.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Whether the command can be used now. [`Presenter::apply`] ignores one that cannot.
    pub fn allows(&self, command: &Command) -> bool {
        let Scene { game, screen, is_paused, .. } = &self.scene;
        match (command, screen) {
            (Command::Board(BoardCommand::Stop), _)
            | (Command::Replay(_), Screen::Replay(_))
            | (Command::Position(_), Screen::Position(_)) => true,
            (&Command::Board(command), Screen::Game) => game.allows_on_board(command, *is_paused),
            (&Command::Board(command), screen) => !is_paused && screen.allows(command),
            (&Command::Game(command), Screen::Game) => game.allows(command, *is_paused),
            (&Command::Pencil(command), _) => self.scene.allows_pencil(command),
            (Command::Card(button), _) => {
                !is_paused && self.scene.card().is_some_and(|card| card.buttons.contains(button))
            }
            (Command::SetPaused(_) | Command::TogglePause, _) => self.scene.is_timed(),
            (Command::Review, Screen::Game | Screen::Replay(_)) => game.ending().is_some(),
            (Command::Game(_) | Command::Replay(_) | Command::Position(_) | Command::Review, _) => {
                false
            }
            (Command::GoBack, _) => game.can_go_back(),
            _ => true,
        }
    }

    /// Whether the command would make a game assisted that could still set a record.
    pub(crate) fn would_cost_record(&self, command: &Command) -> bool {
        let game = &self.scene.game;
        if let Command::Study(position) = command {
            return game.would_be_helped_by(position);
        }
        // An ordinary board costs nothing before its first click, but a day has only one try.
        let is_at_stake = match self.scene.status() {
            Status::Ready => game.daily().is_some(),
            status => status == Status::Playing,
        };
        let is_unassisted = self.scene.game().is_some() && game.assist().is_none();
        command.help().is_some() && is_unassisted && is_at_stake && self.allows(command)
    }

    /// Carries out a command at the time `now`, has the game kept, and returns the news.
    pub fn apply(
        &mut self,
        command: Command,
        now: Instant,
        store: &mut dyn GameStore,
    ) -> Vec<Event> {
        if !self.allows(&command) {
            return Vec::new();
        }
        let mut context = Context::new(now, store);
        self.execute(command, &mut context);
        if let Screen::Game = self.scene.screen {
            self.scene.game.update_aids(&mut context);
        }
        self.update_clocks(now);
        self.scene.game.save(&mut context);
        self.update_fewest_clicks(&mut context);
        let events = context.into_events();
        if events.first() == Some(&Event::NewBoard) {
            self.scene.pencil.apply(PencilCommand::Wipe);
        }
        events
    }

    /// Notes where the pointer is, in cells. It is no command, since it changes nothing on show.
    pub(crate) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons, now: Instant) {
        if let Screen::Game = self.scene.screen {
            self.scene.game.track_pointer(place, buttons, now);
        }
    }

    /// Puts a game from the history in place of the first. It waits until the player is ready.
    pub(crate) fn resume(&mut self, game: GameRecord, now: Instant) {
        self.scene.game.rounds().resume(game);
        self.scene.is_paused = true;
        self.update_clocks(now);
    }

    /// The commands that change the screen are here. Each screen takes its own.
    fn execute(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Board(command) => self.execute_on_board(command, context),
            Command::Game(command) => self.scene.game.handle(command, context),
            Command::Replay(command) => self.execute_in_replay(command, context),
            Command::Position(command) => {
                if let Screen::Position(position) = &mut self.scene.screen {
                    position.edit(command, context);
                }
            }
            Command::Pencil(command) => {
                self.scene.pencil.apply(command);
                context.tell(Event::Pencilled(command));
            }
            Command::Card(button) => self.press(button, context),
            Command::NewGame => {
                let spec = self.scene.game.next_options().spec;
                self.begin_game(context).new_game(spec, context);
            }
            Command::NewBoard(spec) => self.begin_game(context).new_game(spec, context),
            Command::Load(layout) => self.begin_game(context).load(layout, context),
            Command::PlayDaily(daily) => {
                self.scene.game.switch_aids_off();
                self.begin_game(context).play_daily(daily, context);
            }
            Command::GoBack => self.begin_game(context).go_back(context),
            Command::Watch(record) => self.watch(ReplayScreen::playing(record, context), context),
            Command::Review => {
                self.scene.game.rounds().mark_mines_seen();
                if let Some(record) = self.scene.game.record() {
                    self.watch(
                        ReplayScreen::at_verdict(Arc::new(record.clone()), context),
                        context,
                    );
                }
            }
            Command::Learn(course, seed) => self.learn(*course, seed, context),
            Command::Study(sketch) => {
                self.scene.game.rounds().mark_studied(&sketch);
                self.study(sketch, context);
            }
            Command::Edit => self.edit(context),
            Command::SetOptions(options) => {
                let has_dealt_again = self.scene.game.rounds().set_options(options, context);
                if has_dealt_again && matches!(self.scene.screen, Screen::Game) {
                    self.show(Screen::Game, context);
                }
            }
            Command::SetView(view) => match &mut self.scene.screen {
                Screen::Exercise(exercise) if exercise.is_board_in_play() => exercise.view = view,
                _ => self.scene.game.rounds().set_view(view),
            },
            Command::SetPaused(is_paused) => self.scene.is_paused = is_paused,
            Command::TogglePause => self.scene.is_paused = !self.scene.is_paused,
            Command::Tick => match &mut self.scene.screen {
                Screen::Replay(replay) => replay.tick(context),
                Screen::Exercise(exercise) => exercise.tick(context),
                _ => {}
            },
            Command::Answer(answer) => self.take_answer(answer, context),
        }
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        if let Some(fewest) = &mut self.scene.fewest {
            fewest.take_answer(&answer, context);
        }
        match &mut self.scene.screen {
            Screen::Game => self.scene.game.take_answer(answer, context),
            Screen::Replay(replay) => replay.take_answer(answer, context),
            Screen::Position(position) => position.take_answer(answer, context),
            Screen::Exercise(_) => {}
        }
    }

    /// Starts the searches that the figures of an ending or a replay need, and drops any other.
    fn update_fewest_clicks(&mut self, context: &mut Context) {
        let layout = self.scene.layout_with_figures().filter(|_| self.shows_figures).cloned();
        self.scene.fewest = layout.map(|layout| {
            let known = self.scene.fewest.take().filter(|fewest| fewest.is_of(&layout));
            known.unwrap_or_else(|| FewestClicks::search(layout, context))
        });
        if let Screen::Replay(replay) = &mut self.scene.screen {
            replay.set_reviews_clicks(self.shows_figures, context);
        }
    }

    fn execute_on_board(&mut self, command: BoardCommand, context: &mut Context) {
        match (&mut self.scene.screen, command) {
            (Screen::Game, BoardCommand::Restart) => self.begin_game(context).restart(context),
            (Screen::Game, _) => self.scene.game.handle_on_board(command, context),
            (Screen::Position(position), BoardCommand::Stop) if position.hint().is_some() => {
                position.clear_hint();
            }
            (Screen::Replay(replay), BoardCommand::Stop) if replay.is_best_line() => {
                replay.leave_best_line(context);
            }
            (_, BoardCommand::Stop) => self.close_screen(context),
            (Screen::Replay(replay), BoardCommand::Restart) => {
                if let Some(layout) = replay.record.layout.clone() {
                    self.begin_game(context).restart_on(layout, None, context);
                }
            }
            (Screen::Exercise(_), BoardCommand::Restart) => {
                self.press(CardButton::TryAgain, context);
            }
            (Screen::Replay(replay), _) => replay.turn_page(command),
            (Screen::Exercise(exercise), _) => exercise.handle(command, context),
            (Screen::Position(position), _) => position.handle(command, context),
        }
    }

    fn execute_in_replay(&mut self, command: ReplayCommand, context: &mut Context) {
        let Screen::Replay(replay) = &mut self.scene.screen else { return };
        if command == ReplayCommand::PlayFromHere {
            let record = replay.record_so_far();
            self.begin_game(context).play_on(record, Beginning::PlayFromHere, context);
        } else {
            replay.handle(command, context);
        }
    }

    fn press(&mut self, button: CardButton, context: &mut Context) {
        let next = self.scene.game.next_options();
        match (&mut self.scene.screen, button) {
            (_, CardButton::Close) => self.close_screen(context),
            (Screen::Exercise(exercise), CardButton::Play) => {
                let Some(game) = exercise.course().proposal() else { return };
                // Its size and grade also apply to later games.
                let no_guess = game.grade.if_no_guess(false);
                self.scene.game.rounds().set_options(GameOptions { no_guess, ..next }, context);
                self.begin_game(context).new_game(game.spec, context);
            }
            (Screen::Position(position), CardButton::Play) => {
                if let Some(record) = position.game_to_play(next.rules) {
                    self.begin_game(context).play_on(record, Beginning::Load, context);
                }
            }
            (Screen::Exercise(exercise), _) => {
                // The next course takes the path along, with this board's time.
                exercise.keep_try(None, context);
                match exercise.course_after(button) {
                    Some((course, seed)) => self.learn(course, seed, context),
                    None => exercise.press(button, context),
                }
            }
            (Screen::Position(position), _) => position.press(button, context),
            _ => {}
        }
    }

    fn learn(&mut self, mut course: Course, seed: Seed, context: &mut Context) {
        if let Course::Practice(practice) = &mut course {
            practice.has_drills = self.shows_figures;
        }
        if let Some(exercise) = ExerciseScreen::new(course, seed) {
            self.show(Screen::Exercise(Box::new(exercise)), context);
        }
    }

    /// Drops all work on the last board, which cancels its jobs.
    fn show(&mut self, screen: Screen, context: &mut Context) {
        match mem::replace(&mut self.scene.screen, screen) {
            Screen::Position(position) => self.sketch_memory.keep(Arc::clone(position.sketch())),
            Screen::Exercise(mut exercise) => exercise.keep_try(None, context),
            _ => {}
        }
        self.scene.game.drop_work();
        self.scene.is_paused = false;
        context.show_new_board();
    }

    /// Shows the game's screen, and returns what puts another game on it.
    fn begin_game(&mut self, context: &mut Context) -> &mut Rounds {
        self.show(Screen::Game, context);
        self.scene.game.rounds()
    }

    fn close_screen(&mut self, context: &mut Context) {
        self.show(Screen::Game, context);
        // A game that comes back unasked waits until the player is ready.
        self.scene.is_paused = true;
    }

    fn watch(&mut self, replay: ReplayScreen, context: &mut Context) {
        if let Some(layout) = &replay.record.layout {
            self.scene.game.rounds().mark_layout_known(layout);
        }
        self.show(Screen::Replay(Box::new(replay)), context);
    }

    fn study(&mut self, sketch: Arc<Sketch>, context: &mut Context) {
        if let Screen::Position(position) = &mut self.scene.screen {
            position.replace(sketch, context);
        } else {
            self.show(Screen::Position(Box::new(PositionScreen::new(sketch, context))), context);
        }
    }

    fn edit(&mut self, context: &mut Context) {
        let game = &self.scene.game;
        let sketch = match &self.scene.screen {
            Screen::Position(_) => return,
            Screen::Replay(replay) => self.sketch_memory.first_sketch(replay.board(), true),
            _ => {
                let shows_mines = game.ending().is_some() && !game.hides_lost_mines();
                self.sketch_memory.first_sketch(game.board(), shows_mines)
            }
        };
        self.study(sketch, context);
    }

    /// A screen's clock runs exactly while that screen is on show, timed and not paused.
    fn update_clocks(&mut self, now: Instant) {
        let is_timed = self.scene.is_timed();
        self.scene.is_paused &= is_timed;
        let is_running = is_timed && !self.scene.is_paused;
        let is_at_game = matches!(self.scene.screen, Screen::Game);
        self.scene.game.set_clock_running(is_running && is_at_game, now);
        if let Some(clock) = self.scene.screen.clock_mut() {
            clock.set_running(is_running, now);
        }
    }
}
