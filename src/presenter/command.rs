//! What a view can ask for.

use std::sync::Arc;
use std::time::Duration;

use super::{Answer, CardButton, Course, Daily, Sketch};
use crate::engine::{
    Assist, Cell, Click, Face, Game, GameOptions, GameRecord, Layout, Seed, Side, Size, Spec, View,
};

/// Something that the player wants. The first six are for the screen on show, and the presenter
/// takes the others itself.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// For whichever board is on show.
    Board(BoardCommand),
    /// For the game's screen.
    Game(GameCommand),
    /// For a replay.
    Replay(ReplayCommand),
    /// For a position.
    Position(PositionCommand),
    /// Pencil marks, for whichever board takes moves.
    Pencil(PencilCommand),
    /// Presses a button of a lesson, a puzzle or a position.
    Card(CardButton),

    /// Begins a game on new mines.
    NewGame,
    /// Begins a game of this size, which later games have too.
    NewBoard(Spec),
    /// Begins a game on these mines. Later games have their size.
    Load(Arc<Layout>),
    /// Begins a game on a day's board. Later games keep their size.
    PlayDaily(Daily),
    /// Returns to the last game that was left in mid-play.
    GoBack,
    /// Shows a replay in place of the game, which waits.
    Watch(Arc<GameRecord>),
    /// Shows the game that has just ended as a replay, at the solver's verdict.
    Review,
    /// Shows a lesson, a board of the path or puzzles, whose fresh positions come from the seed.
    Learn(Box<Course>, Seed),
    /// Shows a position, and says whether it is a guess.
    Study(Arc<Sketch>),
    /// Shows the position's screen with a board that suits: a finished game's, its last, or an empty one.
    Edit,

    /// Sets the options of later games. An untouched board takes them at once, and any board takes
    /// their rules until its first cell opens.
    SetOptions(GameOptions),
    /// Says which view the game is played in from now on.
    SetView(View),
    /// Pauses a screen whose clock runs, or resumes it. Sending it twice does no harm.
    SetPaused(bool),
    /// Pauses or resumes.
    TogglePause,
    /// Lets time pass: a playing replay catches up, and the game's clock is stored.
    Tick,
    /// Brings back what an [`Event::Job`](super::Event::Job) found.
    Answer(Answer),
}

/// What more than one screen takes, each in its own way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardCommand {
    /// Opens a closed cell.
    Open(Cell),
    /// Steps a closed cell's mark.
    Flag(Cell),
    /// Opens around a number whose flags are all set.
    Chord(Cell),
    /// A plain click: chords on an open cell, and opens any other.
    OpenOrChord(Cell),
    /// A press on this cell was released off the board. It opens nothing, and counts as a click.
    CallOff(Cell),
    /// Asks for a hint, or for its next stage: where to look, why, and what to do.
    Hint,
    /// Asks for a hint that says only whether any cell is safe.
    IsAnythingSafe,
    /// Goes this many steps on, or back, in the explanation on show.
    HintStep(i32),
    /// Asks why a closed cell is safe, a mine, or neither.
    Why(Cell),
    /// Switches Show Odds on or off.
    ToggleOdds,
    /// Takes back the last move, a fatal one too.
    Undo,
    /// Begins again on the same mines.
    Restart,
    /// Stops the solver's work and takes a hint away. Any screen but the game's closes.
    Stop,
}

/// What only the game's screen takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameCommand {
    /// Switches Show Mines on or off.
    ToggleMines,
    /// Hands the game to the solver, until it ends or the player moves.
    AutoPlay(AutoPlay),
    /// Lets auto-play make up to this many moves. The view sends it at the pace that it likes.
    Advance(u32),
    /// Answers [`Event::NoBoardFound`](super::Event::NoBoardFound).
    FallBack(Fallback),
    /// Lets [`Scene::record`](super::Scene::record) give the mines. That makes a game in play assisted.
    Export,
}

/// What only a position takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PositionCommand {
    /// Gives a cell a number, a flag or a mine, or closes it.
    Write(Cell, Face),
    /// Says whether what is written on a cell goes to all that are like it.
    SetChangesAlike(bool),
    /// Gives the number of mines on the whole board, or takes it away.
    SetTotal(Option<u32>),
    /// Says whether the board may go on past a side.
    SetCut(Side, bool),
    /// Changes the size. The cells that fit stay as they are.
    Resize(Size),
}

/// Pencil marks are for trying a supposition. They change nothing in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PencilCommand {
    /// Takes a closed cell's next mark: a mine, then safe, then none.
    Next(Cell),
    /// Puts one mark on a closed cell, or takes it off again.
    Toggle {
        /// The cell.
        cell: Cell,
        /// Whether the mark is that of a mine.
        is_mine: bool,
    },
    /// Takes all the marks away.
    Wipe,
}

/// How far the solver plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AutoPlay {
    /// To the end, guessing where it must.
    Finish,
    /// Up to the first guess, which it shows as a hint.
    SafeMoves,
}

/// What to play when there is no no-guess board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    /// A no-guess board with fewer mines. Later games have that many too.
    FewerMines,
    /// An ordinary board, this once.
    OrdinaryBoard,
    /// A no-guess board of whatever grade, this once.
    AnyGrade,
}

/// The controls of a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplayCommand {
    /// Plays or pauses. At the end it plays from the start.
    TogglePlay,
    /// Plays, or pauses. Sending it twice does no harm.
    SetPlaying(bool),
    /// Goes to this time on the game's clock.
    Seek(Duration),
    /// Goes this many moves on, or back.
    Step(i32),
    /// Goes to just before the next guess, or to the end of the next long pause.
    NextFinding,
    /// The same, backward.
    PreviousFinding,
    /// Takes the next speed.
    ChangeSpeed,
    /// Shows or hides the pointer's whole path.
    TogglePath,
    /// Goes to just before the move that ended one of the slowest stretches, counted from 0.
    SlowStretch(usize),
    /// Goes to one of the places where the most clicks were lost, counted from 0.
    Detour(usize),
    /// Plays the line with the fewest clicks, in place of the game.
    WatchBestLine,
    /// Begins an assisted game from the position on show.
    PlayFromHere,
}

/// A command that makes a game assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Why,
    ShowOdds,
    ShowMines,
    AutoPlay(AutoPlay),
    Undo,
    Restart,
}

impl Command {
    /// The one list of the commands that count as help.
    pub(crate) fn help(&self) -> Option<Help> {
        match self {
            Self::Board(BoardCommand::Hint | BoardCommand::IsAnythingSafe) => Some(Help::Hint),
            Self::Board(BoardCommand::Why(_)) => Some(Help::Why),
            Self::Board(BoardCommand::ToggleOdds) => Some(Help::ShowOdds),
            Self::Board(BoardCommand::Undo) => Some(Help::Undo),
            Self::Board(BoardCommand::Restart) => Some(Help::Restart),
            Self::Game(GameCommand::ToggleMines) => Some(Help::ShowMines),
            &Self::Game(GameCommand::AutoPlay(reach)) => Some(Help::AutoPlay(reach)),
            _ => None,
        }
    }
}

impl Help {
    pub(super) fn assist(self) -> Assist {
        match self {
            Self::Hint | Self::Why => Assist::Hint,
            Self::ShowOdds => Assist::Odds,
            Self::ShowMines => Assist::ShowMines,
            Self::AutoPlay(_) => Assist::AutoPlay,
            Self::Undo => Assist::Undo,
            Self::Restart => Assist::Restart,
        }
    }
}

impl BoardCommand {
    /// The cell that a move is made on.
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::OpenOrChord(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }

    /// The click that it means on this board, if it is a move.
    pub(super) fn click_on(self, board: &Game) -> Option<(Click, Cell)> {
        let cell = self.cell()?;
        let is_open = board.spec().size().contains(cell) && board.face(cell).is_open();
        let click = match self {
            Self::Flag(_) => board.next_mark(cell),
            Self::Chord(_) => Click::Chord,
            Self::OpenOrChord(_) if is_open => Click::Chord,
            _ => Click::Open,
        };
        Some((click, cell))
    }
}
