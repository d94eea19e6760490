//! The keys that mean the same in the window and in the terminal.

use crate::engine::{Cell, Face, Size};
use crate::presenter::{BoardCommand, Card, CardButton, ReplayCommand};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardKey {
    Up,
    Down,
    Left,
    Right,
    /// Moves the cursor this far down and right, also in a replay, which takes the plain arrows.
    Explore(i32, i32),
    Home,
    End,
    FirstCell,
    LastCell,
    /// Each with the number of rows that the view shows.
    PageUp(i32),
    PageDown(i32),
    Space,
    Enter,
    Flag,
    /// A key that writes on a position: a digit, or one that closes the cell or makes it a mine.
    Write(Face),
    Escape,
}

/// What a key asks for.
pub(super) enum KeyEffect {
    MoveCursor(Cell),
    Send(BoardCommand),
    Nothing,
}

impl BoardKey {
    pub(super) fn in_game(self, cursor: Cell, size: Size) -> KeyEffect {
        let step = |down, right| KeyEffect::MoveCursor(size.step(cursor, down, right));
        // A single step goes round the edge of a wrapped board.
        let next = |down, right| match size.offset(cursor, (down, right)) {
            Some(cell) if size.shape().wraps() => KeyEffect::MoveCursor(cell),
            _ => step(down, right),
        };
        match self {
            Self::Up => next(-1, 0),
            Self::Down => next(1, 0),
            Self::Left => next(0, -1),
            Self::Right => next(0, 1),
            Self::Explore(down, right) => next(down, right),
            Self::Home => step(0, i32::MIN),
            Self::End => step(0, i32::MAX),
            Self::FirstCell => step(i32::MIN, i32::MIN),
            Self::LastCell => step(i32::MAX, i32::MAX),
            Self::PageUp(rows) => step(-rows, 0),
            Self::PageDown(rows) => step(rows, 0),
            Self::Space | Self::Enter => KeyEffect::Send(BoardCommand::OpenOrChord(cursor)),
            Self::Flag => KeyEffect::Send(BoardCommand::Flag(cursor)),
            Self::Write(_) => KeyEffect::Nothing,
            Self::Escape => KeyEffect::Send(BoardCommand::Stop),
        }
    }

    /// Where a lesson or a puzzle has nothing to do on the board, Enter goes on.
    pub(crate) fn on_card(self, card: &Card) -> Option<CardButton> {
        if self == Self::Enter && !card.has_task { card.main_button } else { None }
    }

    /// The face that it writes on a position's cell that has the face `before`. Space is a blank:
    /// it closes a cell, and makes a closed one empty.
    pub(super) fn on_position(self, before: Face, shows_mines: bool) -> Option<Face> {
        match self {
            Self::Write(face) => Some(face),
            Self::Space if shows_mines => None,
            Self::Space if before == Face::Closed => Some(Face::Open(0)),
            Self::Space => Some(Face::Closed),
            _ => None,
        }
    }

    /// `None` for a key that a replay leaves to the board.
    pub(super) fn in_replay(self) -> Option<ReplayCommand> {
        match self {
            Self::Left => Some(ReplayCommand::Step(-1)),
            Self::Right => Some(ReplayCommand::Step(1)),
            Self::Home => Some(ReplayCommand::Step(i32::MIN)),
            Self::End => Some(ReplayCommand::Step(i32::MAX)),
            Self::Up => Some(ReplayCommand::PreviousFinding),
            Self::Down => Some(ReplayCommand::NextFinding),
            Self::Space => Some(ReplayCommand::TogglePlay),
            Self::Enter => Some(ReplayCommand::PlayFromHere),
            Self::Explore(..)
            | Self::FirstCell
            | Self::LastCell
            | Self::PageUp(_)
            | Self::PageDown(_)
            | Self::Flag
            | Self::Write(_)
            | Self::Escape => None,
        }
    }
}
