//! Every released public item, with its exact type. This file has nothing to run: it stops
//! compiling when an item is lost or changed. Add to it at each release, and never edit a line.

#![allow(dead_code, reason = "compiling it is the test")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sapper::engine::{
    Cell, Face, FirstClick, Game, Layout, Level, Record, Rules, Seed, Size, Spec, SpecError,
    Status, View, WinRule,
};
use sapper::formats::{BoardTextError, read_layout};
use sapper::presenter::{
    Answer, AutoPlay, Clock, Command, Ending, Event, Fallback, Job, NoBoardFound, Presenter,
    Review, Scene, State, Transport,
};
use sapper::run;
use sapper::solver::{Hint, HintKind, Odds};

/// The traits that the compiler gives a type, and that a change to a private field can take away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// A returned iterator shows its auto traits too.
trait Cells: Iterator<Item = Cell> + AutoTraits {}
impl<T: Iterator<Item = Cell> + AutoTraits> Cells for T {}

/// The type has these traits, and the auto traits.
macro_rules! implements {
    ($type:ty: $($trait:path),+) => {
        const _: () = {
            const fn check<T: AutoTraits $(+ $trait)+>() {}
            check::<$type>();
        };
    };
}

/// The struct has a public field of this type.
macro_rules! field {
    ($struct:ident.$field:ident: $type:ty) => {
        const _: fn($struct) -> $type = |value| value.$field;
    };
}

/// The enum has these plain variants, and `as` gives these numbers for them.
macro_rules! numbered {
    ($enum:ident: $($variant:ident = $number:literal),+) => {
        $(const _: () = assert!($enum::$variant as isize == $number);)+
    };
}

// Version 0.1.0

// run
const _: fn() -> ExitCode = run;

// engine::Cell
implements!(Cell: Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd);
field!(Cell.row: u16);
field!(Cell.column: u16);
const _: fn(u16, u16) -> Cell = Cell::new;
// `new` is `const`, and a literal needs no further field.
const _: [Cell; 2] = [Cell::new(0, 0), Cell { row: 0, column: 0 }];

// engine::Face
implements!(Face: Clone, Copy, Debug, Eq, Hash, PartialEq);
const _: Face = Face::Closed;
const _: Face = Face::Flag;
const _: Face = Face::Question;
const _: fn(u8) -> Face = Face::Open;
const _: Face = Face::Mine;
const _: Face = Face::Exploded;
const _: Face = Face::WrongFlag;
const _: fn(Face) -> bool = Face::is_open;

// engine::FirstClick
implements!(FirstClick: Clone, Copy, Debug, Default, Eq, PartialEq);
numbered!(FirstClick: Safe = 0, Opening = 1);

// engine::Game
implements!(Game: Clone, Debug);
const _: fn(Spec, Rules, Seed) -> Game = Game::new;
const _: fn(&mut Game, Cell) -> Vec<Cell> = Game::open;
const _: fn(&mut Game, Cell) -> Vec<Cell> = Game::chord;
const _: fn(&mut Game, Cell) -> Vec<Cell> = Game::flag;
const _: fn(&mut Game) = Game::restart;
const _: fn(&Game, Cell) -> Face = Game::face;
const _: fn(&Game) -> Spec = Game::spec;
const _: fn(&Game) -> Status = Game::status;
const _: fn(&Game) -> i32 = Game::mines_left;
const _: fn(&Game) -> Option<&Arc<Layout>> = Game::layout;
const _: fn(&Game) -> Option<Cell> = Game::start_mark;
fn with_layout(layout: impl Into<Arc<Layout>>, rules: Rules) -> Game {
    Game::with_layout(layout, rules)
}

// engine::Layout
implements!(Layout: Clone, Debug, Eq, PartialEq);
const _: fn(Spec, FirstClick, Cell, Seed) -> Layout = Layout::random;
const _: fn(&Layout) -> Spec = Layout::spec;
const _: fn(&Layout) -> Option<Cell> = Layout::start;
const _: fn(&Layout, Cell) -> bool = Layout::is_mine;
const _: fn(&Layout, Cell) -> u8 = Layout::number;
fn from_fn(size: Size, is_mine: impl FnMut(Cell) -> bool) -> Result<Layout, SpecError> {
    Layout::from_fn(size, is_mine)
}
fn mines(layout: &Layout) -> impl Cells {
    Layout::mines(layout)
}

// engine::Level
implements!(Level: Clone, Copy, Debug, Eq, PartialEq);
numbered!(Level: Beginner = 0, Intermediate = 1, Expert = 2);
const _: fn(Level) -> Spec = Level::spec;

// engine::Record
implements!(Record: Clone, Debug, PartialEq);

// engine::Rules
implements!(Rules: Clone, Copy, Debug, Default, Eq, PartialEq);
field!(Rules.first_click: FirstClick);
field!(Rules.win_rule: WinRule);
field!(Rules.question_marks: bool);

// engine::Seed
implements!(Seed: Clone, Copy, Debug, Eq, PartialEq);
const _: fn(u64) -> Seed = Seed::new;
const _: fn() -> Seed = Seed::random;
const _: fn(Seed, u64) -> Seed = Seed::after;

// engine::Size
implements!(Size: Clone, Copy, Debug, Display, Eq, Hash, PartialEq);
const _: fn(u32, u32) -> Result<Size, SpecError> = Size::new;
const _: fn(Size) -> u16 = Size::width;
const _: fn(Size) -> u16 = Size::height;
const _: fn(Size) -> u32 = Size::area;
const _: fn(Size, Cell) -> bool = Size::contains;
const _: u32 = Size::LONGEST_SIDE;
fn cells(size: Size) -> impl Cells + 'static {
    Size::cells(size)
}
fn neighbours(size: Size, cell: Cell) -> impl Cells + 'static {
    Size::neighbours(size, cell)
}

// engine::Spec
implements!(Spec: Clone, Copy, Debug, Eq, Hash, PartialEq);
const _: fn(u32, u32, u32) -> Result<Spec, SpecError> = Spec::new;
const _: fn(Spec) -> Size = Spec::size;
const _: fn(Spec) -> u32 = Spec::mines;

// engine::SpecError
implements!(SpecError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
const _: SpecError = SpecError::Width;
const _: SpecError = SpecError::Height;
const _: SpecError = SpecError::OneCell;
const _: fn(Size) -> SpecError = SpecError::Mines;

// engine::Status
implements!(Status: Clone, Copy, Debug, Eq, PartialEq);
numbered!(Status: Ready = 0, Playing = 1, Won = 2, Lost = 3);
const _: fn(Status) -> bool = Status::is_over;
// It is not `non_exhaustive`, so a new variant would break a match.
fn match_status(status: Status) {
    match status {
        Status::Ready | Status::Playing | Status::Won | Status::Lost => {}
    }
}

// engine::View
implements!(View: Clone, Copy, Debug, Default, Eq, PartialEq);
numbered!(View: Grid = 0, Lawn = 1);

// engine::WinRule
implements!(WinRule: Clone, Copy, Debug, Default, Eq, PartialEq);
numbered!(WinRule: Auto = 0, Reveal = 1, Flag = 2, Both = 3);

// formats::BoardTextError
implements!(BoardTextError: Clone, Debug, Display, Eq, Error, PartialEq);
const _: fn(&BoardTextError) -> Option<usize> = BoardTextError::line;

// formats::read_layout
const _: fn(&[u8]) -> Result<Layout, BoardTextError> = read_layout;

// presenter::Answer
implements!(Answer: Clone, Debug, PartialEq);

// presenter::AutoPlay
implements!(AutoPlay: Clone, Copy, Debug, Eq, PartialEq);
numbered!(AutoPlay: Finish = 0, SafeMoves = 1);

// presenter::Clock
implements!(Clock: Clone, Copy, Debug, Default, Eq, PartialEq);
const _: fn(Clock, Instant) -> Duration = Clock::elapsed;

// presenter::Command
implements!(Command: Clone, Debug, PartialEq);
const _: Command = Command::Describe;
const _: fn(Cell) -> Command = Command::Open;
const _: fn(Cell) -> Command = Command::Flag;
const _: fn(Cell) -> Command = Command::Chord;
const _: fn(Cell) -> Command = Command::OpenOrChord;
const _: Command = Command::NewGame;
const _: fn(Spec) -> Command = Command::NewBoard;
const _: fn(Arc<Layout>) -> Command = Command::Load;
const _: Command = Command::Restart;
const _: Command = Command::Undo;
const _: Command = Command::GoBack;
const _: Command = Command::TogglePause;
const _: Command = Command::ToggleMines;
const _: fn(Spec) -> Command = Command::SetSpec;
const _: fn(Rules) -> Command = Command::SetRules;
const _: fn(bool) -> Command = Command::SetNoGuess;
const _: fn(View) -> Command = Command::SetView;
const _: Command = Command::Export;
const _: Command = Command::Hint;
const _: Command = Command::ToggleOdds;
const _: fn(AutoPlay) -> Command = Command::AutoPlay;
const _: fn(u32) -> Command = Command::Advance;
const _: Command = Command::Stop;
const _: fn(Fallback) -> Command = Command::FallBack;
const _: fn(Arc<Record>) -> Command = Command::Watch;
const _: Command = Command::Review;
const _: fn(Transport) -> Command = Command::Replay;
const _: fn(Answer) -> Command = Command::Answer;

// presenter::Ending
implements!(Ending: Clone, Debug, PartialEq);
field!(Ending.won: bool);
field!(Ending.time: Duration);
field!(Ending.assisted: bool);
field!(Ending.lost_guess: Option<f64>);
field!(Ending.layout: Arc<Layout>);

// presenter::Event
implements!(Event: Clone, Debug, PartialEq);
const _: fn(Spec) -> Event = Event::Board;
const _: fn(Vec<(Cell, Face)>) -> Event = Event::Cells;
const _: fn(State) -> Event = Event::State;
const _: fn(Ending) -> Event = Event::Ended;
const _: Event = Event::SetAside;
const _: Event = Event::OnlyFlagsMissing;
const _: fn(Arc<Layout>) -> Event = Event::Exported;
const _: fn(Arc<Record>) -> Event = Event::Recorded;
const _: fn(Option<Arc<Record>>) -> Event = Event::Replay;
const _: fn(Arc<Review>) -> Event = Event::Reviewed;
const _: fn(String) -> Event = Event::Warning;
const _: fn(Option<Arc<Hint>>) -> Event = Event::Hint;
const _: fn(Option<Arc<Odds>>) -> Event = Event::Odds;
const _: fn(Job) -> Event = Event::Job;
const _: fn(NoBoardFound) -> Event = Event::NoBoardFound;

// presenter::Fallback
implements!(Fallback: Clone, Copy, Debug, Eq, PartialEq);
numbered!(Fallback: FewerMines = 0, OrdinaryBoard = 1);

// presenter::Job
implements!(Job: Clone, Debug, PartialEq);
const _: fn(&Job) -> Answer = Job::run;
const _: fn(&Job) -> Option<f64> = Job::progress;

// presenter::NoBoardFound
implements!(NoBoardFound: Clone, Debug, Eq, PartialEq);
field!(NoBoardFound.cause: String);
field!(NoBoardFound.fewer_mines: Option<Spec>);

// presenter::Presenter
implements!(Presenter: Debug);
const _: fn(Spec, Rules, Option<u64>) -> Presenter = Presenter::new;
const _: fn(&mut Presenter, Command, Instant) -> Vec<Event> = Presenter::apply;

// presenter::Review
implements!(Review: Clone, Debug, PartialEq);

// presenter::Scene
implements!(Scene: Clone, Debug, Default, PartialEq);
const _: fn(&mut Scene, &Event) = Scene::update;
const _: fn(&Scene) -> Spec = Scene::spec;
const _: fn(&Scene, Cell) -> Face = Scene::face;
const _: fn(&Scene) -> State = Scene::state;
const _: fn(&Scene) -> Option<&Ending> = Scene::ending;
const _: fn(&Scene) -> Option<Arc<Layout>> = Scene::exported;
const _: fn(&Scene) -> Option<&Hint> = Scene::hint;
const _: fn(&Scene) -> Option<&Odds> = Scene::odds;

// presenter::State
implements!(State: Clone, Copy, Debug, Default, Eq, PartialEq);
field!(State.status: Status);
field!(State.mines_left: i32);
field!(State.clock: Clock);
field!(State.paused: bool);
field!(State.mines_shown: bool);
field!(State.odds_shown: bool);
field!(State.no_guess: bool);
field!(State.auto_play: Option<(AutoPlay, Cell)>);
field!(State.view: View);
field!(State.start: Option<Cell>);
field!(State.next_spec: Spec);

// presenter::Transport
implements!(Transport: Clone, Copy, Debug, Eq, PartialEq);
const _: Transport = Transport::TogglePlay;
const _: Transport = Transport::Tick;
const _: fn(Duration) -> Transport = Transport::Seek;
const _: fn(i32) -> Transport = Transport::Step;
const _: Transport = Transport::NextGuess;
const _: Transport = Transport::PreviousGuess;
const _: Transport = Transport::ChangeSpeed;
const _: Transport = Transport::PlayFromHere;
const _: Transport = Transport::Close;

// solver::Hint
implements!(Hint: Clone, Debug, PartialEq);
field!(Hint.cell: Cell);
field!(Hint.kind: HintKind);
field!(Hint.chance: f64);
field!(Hint.because: Vec<Cell>);

// solver::HintKind
implements!(HintKind: Clone, Copy, Debug, Eq, Hash, PartialEq);
numbered!(HintKind: Safe = 0, Mined = 1, Guess = 2, WrongFlag = 3);

// solver::Odds
implements!(Odds: Clone, Debug, PartialEq);
const _: fn(&Odds, Cell) -> Option<f64> = Odds::at;
const _: fn(&Odds) -> bool = Odds::is_exact;
