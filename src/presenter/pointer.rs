//! Turns mouse buttons into commands: plain clicks, chords and the "1.5 click".
//!
//! The window and the terminal both feed this one state machine. It knows nothing of time, so
//! fast clicks cannot be merged or dropped.

use super::{Command, Scene};
use crate::engine::{Cell, Face};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Middle,
    Right,
}

/// What the next release will do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Armed {
    Click,
    Chord,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Pointer {
    /// `None` off the board.
    over: Option<Cell>,
    held: Vec<Button>,
    armed: Option<Armed>,
}

impl Pointer {
    pub(crate) fn move_to(&mut self, cell: Option<Cell>) {
        self.over = cell;
    }

    pub(crate) fn press(&mut self, button: Button, shift: bool) -> Option<Command> {
        self.held.retain(|&held| held != button);
        let is_second = !self.held.is_empty();
        self.held.push(button);
        self.armed = match button {
            _ if is_second => Some(Armed::Chord),
            Button::Left if !shift => Some(Armed::Click),
            Button::Left | Button::Middle => Some(Armed::Chord),
            Button::Right => None,
        };
        match self.armed {
            Some(_) => None,
            None => self.over.map(Command::Flag),
        }
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<Command> {
        let place = self.held.iter().position(|&held| held == button)?;
        self.held.remove(place);
        match self.armed.take()? {
            Armed::Click => self.over.map(Command::OpenOrChord),
            Armed::Chord => self.over.map(Command::Chord),
        }
    }

    /// Forgets the buttons that are no longer down: their release went to another window.
    #[cfg(feature = "gui")]
    pub(crate) fn keep_only(&mut self, is_down: impl Fn(Button) -> bool) {
        self.held.retain(|&button| is_down(button));
        if self.held.is_empty() {
            self.armed = None;
        }
    }

    /// Forgets all buttons, for when their release will go elsewhere or must do nothing.
    pub(crate) fn cancel(&mut self) {
        self.held.clear();
        self.armed = None;
    }

    /// The cells that look pressed: those that a release here could open.
    pub(crate) fn pressed_cells(&self, scene: &Scene) -> Vec<Cell> {
        let Some(armed) = self.armed else { return Vec::new() };
        let Some(cell) = self.over else { return Vec::new() };
        if scene.state().status.is_over() || !scene.size().contains(cell) {
            return Vec::new();
        }
        let mut cells = vec![cell];
        if armed == Armed::Chord || scene.face(cell).is_open() {
            cells.extend(scene.size().neighbours(cell));
        }
        cells
            .retain(|&cell| matches!(scene.face(cell), Face::Closed | Face::Question | Face::Mine));
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::presenter::Event;

    const A: Cell = Cell::new(0, 0);
    const B: Cell = Cell::new(0, 1);

    /// Capitals press the left, middle and right button, and small letters release them.
    /// `S` is Shift+left; `a` and `b` move to a cell, `-` off the board; `!` cancels.
    fn play(script: &str) -> (Pointer, Vec<Command>) {
        let mut pointer = Pointer::default();
        let mut commands = Vec::new();
        for step in script.chars() {
            let button = match step.to_ascii_uppercase() {
                'M' => Button::Middle,
                'R' => Button::Right,
                _ => Button::Left,
            };
            match step {
                'a' => pointer.move_to(Some(A)),
                'b' => pointer.move_to(Some(B)),
                '-' => pointer.move_to(None),
                '!' => pointer.cancel(),
                'l' | 'm' | 'r' => commands.extend(pointer.release(button)),
                _ => commands.extend(pointer.press(button, step == 'S')),
            }
        }
        (pointer, commands)
    }

    #[test]
    fn the_mouse_table() {
        use Command::{Chord, Flag, OpenOrChord};
        let table = [
            ("a press alone", "aL", vec![]),
            ("a click", "aLl", vec![OpenOrChord(A)]),
            ("the cell at release counts", "aLbl", vec![OpenOrChord(B)]),
            ("released off the board", "aL-l", vec![]),
            ("off the board and back", "aL-bl", vec![OpenOrChord(B)]),
            ("right flags on the press", "aR", vec![Flag(A)]),
            ("and not again on release", "aRbr", vec![Flag(A)]),
            ("middle", "aMm", vec![Chord(A)]),
            ("Shift+left", "aSl", vec![Chord(A)]),
            ("both, left up first", "aLRlr", vec![Chord(A)]),
            ("both, right up first", "aLRrbl", vec![Chord(A)]),
            ("1.5 click", "aRbLlr", vec![Flag(A), Chord(B)]),
            ("1.5 click, right up first", "aRbLrl", vec![Flag(A), Chord(B)]),
            ("chords while right stays down", "aRLlbLlr", vec![Flag(A), Chord(A), Chord(B)]),
            ("fast clicks", "aLlLlRrRr", vec![OpenOrChord(A), OpenOrChord(A), Flag(A), Flag(A)]),
            ("a release without its press", "al", vec![]),
            ("a press whose release was lost", "aLLl", vec![OpenOrChord(A)]),
            ("cancelled", "aL!lR", vec![Flag(A)]),
        ];
        for (case, script, expected) in table {
            assert_eq!(play(script).1, expected, "{case}");
        }
    }

    #[test]
    fn what_looks_pressed() {
        let mut scene = Scene::default();
        scene.update(&Event::Cells(vec![(A, Face::Open(1)), (Cell::new(1, 0), Face::Flag)]));
        let around_a = vec![B, Cell::new(1, 1)];
        let table = [
            ("bL", vec![B]),
            ("bLa", around_a.clone()),
            ("aM", around_a.clone()),
            ("aRL", around_a),
            ("bS", vec![B, Cell::new(0, 2), Cell::new(1, 1), Cell::new(1, 2)]),
            ("bR", vec![]),
            ("bL-", vec![]),
            ("aLRr", vec![]),
        ];
        for (script, expected) in table {
            assert_eq!(play(script).0.pressed_cells(&scene), expected, "{script}");
        }
    }
}
