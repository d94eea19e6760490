//! What a view can ask for.

use std::sync::Arc;
use std::time::Duration;

use super::{Answer, Choice, Daily, Sitting, Sketch};
use crate::engine::{Cell, GameRecord, Grade, Layout, Rules, Spec, View};

/// Something that the player wants. A command that the rules ignore gives no event.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Changes nothing, and answers with all that a new view needs in order to draw.
    Describe,
    /// Opens a closed cell.
    Open(Cell),
    /// Steps a closed cell's mark.
    Flag(Cell),
    /// Opens around a number whose flags are all set.
    Chord(Cell),
    /// A plain click: chords on an open cell, and opens any other.
    OpenOrChord(Cell),
    /// Begins a game on new mines.
    NewGame,
    /// Begins a game of this size, which later games have too.
    NewBoard(Spec),
    /// Begins a game on these mines. Later games have their size.
    Load(Arc<Layout>),
    /// Begins a game on a day's board. Later games keep their size.
    PlayDaily(Daily),
    /// Begins again on the same mines.
    Restart,
    /// Takes back the last move, a fatal one too. That makes the game assisted.
    Undo,
    /// Returns to the game that [`Event::SetAside`](super::Event::SetAside) told of.
    GoBack,
    /// Pauses or resumes a game in play.
    TogglePause,
    /// Pauses a game in play, or resumes it. Sending it twice does no harm.
    SetPaused(bool),
    /// Switches Show Mines on or off.
    ToggleMines,
    /// Sets Show Mines.
    SetMinesShown(bool),
    /// Sets the size: at once for an untouched board, and otherwise from the next game.
    SetSpec(Spec),
    /// Sets the rules: at once while no cell is open, and otherwise from the next game.
    SetRules(Rules),
    /// Sets whether boards need no guess: at once while no mines are laid, and for later games.
    SetNoGuess(bool),
    /// Sets the grade in the same way. Any grade but [`Grade::Any`] gives boards that need no guess.
    SetGrade(Grade),
    /// Sets the automatic moves.
    SetAutomation(crate::engine::Automation),
    /// Sets all of those at once.
    SetOptions(crate::engine::GameOptions),
    /// Says which view the game is played in from now on.
    SetView(View),
    /// Asks for the mines, to save or to share. That makes a game in play assisted.
    Export,
    /// Asks for a hint. It plays nothing.
    Hint,
    /// Asks for a hint a stage at a time: where to look, why, and what to do. Each time that it is
    /// sent, it shows the next stage.
    HintInStages,
    /// Asks why a closed cell is safe, a mine, or neither.
    Why(Cell),
    /// Goes this many steps on, or back, in the explanation on show.
    HintStep(i32),
    /// Switches Show Odds on or off.
    ToggleOdds,
    /// Sets Show Odds.
    SetOddsShown(bool),
    /// Hands the game to the solver, until it ends or the player moves.
    AutoPlay(AutoPlay),
    /// Lets auto-play make up to this many moves. The view sends it at the pace that it likes.
    Advance(u32),
    /// Stops auto-play and the solver's work, and takes a hint away.
    Stop,
    /// Answers [`Event::NoBoardFound`](super::Event::NoBoardFound).
    FallBack(Fallback),
    /// Shows a replay in place of the game, which waits.
    Watch(Arc<GameRecord>),
    /// Shows the game that has just ended as a replay, at the solver's verdict.
    Review,
    /// Controls the replay on show.
    Replay(Transport),
    /// Shows a lesson or puzzles in place of the game, which waits.
    Learn(Sitting),
    /// Shows a position in place of the game, with its odds and its hints.
    Study(Arc<Sketch>),
    /// Shows the board editor in place of the game: with this board, or with one that suits.
    Edit(Option<Arc<Sketch>>),
    /// Presses a button of the [`Card`](super::Card) on show.
    Choose(Choice),
    /// Brings back what an [`Event::Job`](super::Event::Job) found.
    Answer(Answer),
}

impl Command {
    /// The cell that a move of the player's is made on.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::OpenOrChord(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}

/// How far the solver plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AutoPlay {
    /// To the end, guessing where it must.
    Finish,
    /// Up to the first guess, which it shows as a hint.
    SafeMoves,
}

/// What to play when there is no no-guess board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fallback {
    /// A no-guess board of [`fewer_mines`](super::NoBoardFound::fewer_mines). Later games have
    /// that many too.
    FewerMines,
    /// An ordinary board, this once.
    OrdinaryBoard,
    /// A no-guess board of whatever grade, this once.
    AnyGrade,
}

/// The controls of a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transport {
    /// Plays or pauses. At the end it plays from the start.
    TogglePlay,
    /// Plays, or pauses. Sending it twice does no harm.
    SetPlaying(bool),
    /// Lets a playing replay catch up with the time. The view sends it for each frame.
    Tick,
    /// Goes to this time on the game's clock.
    Seek(Duration),
    /// Goes this many moves on, or back.
    Step(i32),
    /// Goes to just before the next guess.
    NextGuess,
    /// Goes to just before the last guess.
    PreviousGuess,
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
    /// Begins an assisted game from the position on show.
    PlayFromHere,
    /// Returns to the game.
    Close,
}
