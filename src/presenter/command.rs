//! What a view can ask for.

use std::sync::Arc;

use super::{Answer, AutoPlay, Fallback, Transport};
use crate::engine::{Cell, Layout, Record, Rules, Spec, View};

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
    /// Begins again on the same mines.
    Restart,
    /// Takes back the last move, a fatal one too. That makes the game assisted.
    Undo,
    /// Takes up the game that [`Event::SetAside`](super::Event::SetAside) told of.
    GoBack,
    /// Pauses or resumes a game in play.
    TogglePause,
    /// Switches Show Mines on or off.
    ToggleMines,
    /// Sets the size: at once for an untouched board, and otherwise from the next game.
    SetSpec(Spec),
    /// Sets the rules: at once while no cell is open, and otherwise from the next game.
    SetRules(Rules),
    /// Sets whether boards need no guess: at once while no mines are laid, and for later games.
    SetNoGuess(bool),
    /// Says which view the game is played in from now on.
    SetView(View),
    /// Asks for the mines, to save or to share. That makes a game in play assisted.
    Export,
    /// Asks for a hint. It plays nothing.
    Hint,
    /// Switches Show Odds on or off.
    ToggleOdds,
    /// Hands the game to the solver, until it ends or the player moves.
    AutoPlay(AutoPlay),
    /// Lets auto-play make up to this many moves. The view sends it at the pace that it likes.
    Advance(u32),
    /// Stops auto-play and the solver's work, and takes a hint away.
    Stop,
    /// Answers [`Event::NoBoardFound`](super::Event::NoBoardFound).
    FallBack(Fallback),
    /// Shows a replay in place of the game, which waits.
    Watch(Arc<Record>),
    /// Shows the game that has just ended as a replay, at the solver's verdict.
    Review,
    /// Works the replay on show.
    Replay(Transport),
    /// Brings back what an [`Event::Job`](super::Event::Job) found.
    Answer(Answer),
}
