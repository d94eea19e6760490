//! The keys that mean the same in the window and in the terminal.

use crate::engine::{Cell, Size};
use crate::presenter::{Card, Choice, Command, Transport};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Up,
    Down,
    Left,
    Right,
    /// Moves the cursor this far down and right, also in a replay, which takes the plain arrows.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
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
    Escape,
}

/// What a key asks for.
pub(super) enum KeyEffect {
    MoveCursor(Cell),
    Send(Command),
}

impl Key {
    pub(super) fn in_game(self, cursor: Cell, size: Size) -> KeyEffect {
        let step = |down, right| KeyEffect::MoveCursor(size.step(cursor, down, right));
        match self {
            Self::Up => step(-1, 0),
            Self::Down => step(1, 0),
            Self::Left => step(0, -1),
            Self::Right => step(0, 1),
            Self::Explore(down, right) => step(down, right),
            Self::Home => step(0, i32::MIN),
            Self::End => step(0, i32::MAX),
            Self::FirstCell => step(i32::MIN, i32::MIN),
            Self::LastCell => step(i32::MAX, i32::MAX),
            Self::PageUp(rows) => step(-rows, 0),
            Self::PageDown(rows) => step(rows, 0),
            Self::Space | Self::Enter => KeyEffect::Send(Command::OpenOrChord(cursor)),
            Self::Flag => KeyEffect::Send(Command::Flag(cursor)),
            Self::Escape => KeyEffect::Send(Command::Stop),
        }
    }

    /// Where a lesson or a puzzle has nothing to do on the board, Enter goes on.
    pub(crate) fn on_card(self, card: &Card) -> Option<Choice> {
        if self == Self::Enter && !card.has_task { card.main_choice } else { None }
    }

    /// `None` for a key that a replay leaves to the board.
    pub(super) fn in_replay(self) -> Option<Transport> {
        match self {
            Self::Left => Some(Transport::Step(-1)),
            Self::Right => Some(Transport::Step(1)),
            Self::Home => Some(Transport::Step(i32::MIN)),
            Self::End => Some(Transport::Step(i32::MAX)),
            Self::Up => Some(Transport::PreviousFinding),
            Self::Down => Some(Transport::NextFinding),
            Self::Space => Some(Transport::TogglePlay),
            Self::Enter => Some(Transport::PlayFromHere),
            Self::Escape => Some(Transport::Close),
            Self::Explore(..)
            | Self::FirstCell
            | Self::LastCell
            | Self::PageUp(_)
            | Self::PageDown(_)
            | Self::Flag => None,
        }
    }
}
