//! Turns presses and releases of the mouse's buttons into clicks: plain ones, chords and the
//! "1.5 click", which flags with the right button and then adds the left one to chord.
//!
//! Both live play and other programs' replays go through it. It knows nothing of time, so fast
//! clicks cannot be merged or dropped.

use super::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gesture {
    LeftClick,
    RightClick,
    Chord,
    /// A left press on the board that was released off it. Its cell is that of the press.
    CalledOff,
}

/// A finished gesture and its cell, which is `None` off the board.
pub(crate) type MouseClick = (Gesture, Option<Cell>);

#[derive(Debug, Clone, Default)]
pub(crate) struct Mouse {
    /// The cell under the pointer, or `None` off the board.
    pub(crate) over: Option<Cell>,
    held: Vec<Button>,
    /// What the next release will do.
    armed: Option<Gesture>,
    /// The open cell of a right press. That is a click only if no chord comes of it.
    right_press: Option<Cell>,
    /// Where the last press was.
    pressed_on: Option<Cell>,
}

impl Mouse {
    pub(crate) fn held(&self) -> &[Button] {
        &self.held
    }

    /// The left click or the chord that the next release will make.
    pub(crate) fn armed(&self) -> Option<Gesture> {
        self.armed
    }

    /// Only the right button clicks as it is pressed, and not on an open cell.
    pub(crate) fn press(
        &mut self,
        button: Button,
        shift: bool,
        is_open: impl Fn(Cell) -> bool,
    ) -> Option<MouseClick> {
        self.held.retain(|&held| held != button);
        let is_second = !self.held.is_empty();
        self.held.push(button);
        self.right_press = None;
        self.pressed_on = self.over;
        self.armed = match button {
            _ if is_second => Some(Gesture::Chord),
            Button::Left if !shift => Some(Gesture::LeftClick),
            Button::Left | Button::Middle => Some(Gesture::Chord),
            Button::Right => None,
        };
        if self.armed.is_some() {
            return None;
        }
        if self.over.is_some_and(is_open) {
            self.right_press = self.over;
            return None;
        }
        Some((Gesture::RightClick, self.over))
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<MouseClick> {
        let place = self.held.iter().position(|&held| held == button)?;
        self.held.remove(place);
        if let Some(cell) = self.right_press.take() {
            return Some((Gesture::RightClick, Some(cell)));
        }
        Some(match (self.armed.take()?, self.over) {
            (Gesture::LeftClick, None) => (Gesture::CalledOff, self.pressed_on),
            click => click,
        })
    }

    /// Forgets the buttons that are not down any more, without a click.
    pub(crate) fn keep_only(&mut self, is_down: impl Fn(Button) -> bool) {
        self.held.retain(|&button| is_down(button));
        if self.held.is_empty() {
            self.armed = None;
            self.right_press = None;
        }
    }
}
