//! Turns mouse buttons into commands: plain clicks, chords and the "1.5 click".
//!
//! The window and the terminal both feed this one state machine. It knows nothing of time, so
//! fast clicks cannot be merged or dropped.

use super::{Command, Scene};
use crate::engine::{Buttons, Cell, Face};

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
    /// The open cell of a right press. That is a click only if no chord comes of it.
    idle_right: Option<Cell>,
    /// Whether the left button alone leaves a number be, as the rankings ask.
    needs_both_to_chord: bool,
}

impl Pointer {
    pub(crate) fn move_to(&mut self, cell: Option<Cell>) {
        self.over = cell;
    }

    pub(crate) fn set_left_click_chords(&mut self, chords: bool) {
        self.needs_both_to_chord = !chords;
    }

    /// The pointer of a replay, to tell which cells look pressed.
    #[cfg(feature = "gui")]
    pub(crate) fn recorded(samples: &[crate::engine::PointerSample], scene: &Scene) -> Self {
        let mut pointer = Self { needs_both_to_chord: true, ..Self::default() };
        let is_up = |buttons| buttons == Buttons::default();
        let since = samples.iter().rposition(|sample| is_up(sample.buttons)).unwrap_or(0);
        for sample in &samples[since..] {
            let Buttons { left, right, middle } = sample.buttons;
            pointer.move_to(sample.cell(scene.size()));
            for (button, is_down) in
                [(Button::Left, left), (Button::Right, right), (Button::Middle, middle)]
            {
                match (pointer.held.contains(&button), is_down) {
                    (false, true) => pointer.press(button, false, scene),
                    (true, false) => pointer.release(button),
                    _ => None,
                };
            }
        }
        pointer
    }

    /// What to record of the buttons.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) fn buttons(&self) -> Buttons {
        let is_held = |button| self.held.contains(&button);
        if self.held == [Button::Left] && self.armed == Some(Armed::Chord) {
            return Buttons { middle: true, ..Buttons::default() };
        }
        Buttons {
            left: is_held(Button::Left),
            right: is_held(Button::Right),
            middle: is_held(Button::Middle),
        }
    }

    pub(crate) fn press(&mut self, button: Button, shift: bool, scene: &Scene) -> Option<Command> {
        self.idle_right = None;
        self.held.retain(|&held| held != button);
        let is_second = !self.held.is_empty();
        self.held.push(button);
        self.armed = match button {
            _ if is_second => Some(Armed::Chord),
            Button::Left if !shift => Some(Armed::Click),
            Button::Left | Button::Middle => Some(Armed::Chord),
            Button::Right => None,
        };
        if self.armed.is_some() {
            return None;
        }
        let cell = self.over?;
        if scene.face(cell).is_open() {
            self.idle_right = Some(cell);
            return None;
        }
        Some(Command::Flag(cell))
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<Command> {
        let place = self.held.iter().position(|&held| held == button)?;
        self.held.remove(place);
        if let Some(cell) = self.idle_right.take() {
            return Some(Command::Flag(cell));
        }
        match self.armed.take()? {
            Armed::Click if self.needs_both_to_chord => self.over.map(Command::Open),
            Armed::Click => self.over.map(Command::OpenOrChord),
            Armed::Chord => self.over.map(Command::Chord),
        }
    }

    /// Forgets the buttons that are no longer down: their release went to another window.
    #[cfg(feature = "gui")]
    pub(crate) fn keep_only(&mut self, is_down: impl Fn(Button) -> bool) {
        self.held.retain(|&button| is_down(button));
        if self.held.is_empty() {
            self.cancel();
        }
    }

    /// Forgets all buttons, for when their release will go elsewhere or must do nothing.
    pub(crate) fn cancel(&mut self) {
        self.held.clear();
        self.armed = None;
        self.idle_right = None;
    }

    /// The cells that look pressed: those that a release here could open.
    pub(crate) fn pressed_cells(&self, scene: &Scene) -> Vec<Cell> {
        let Some(armed) = self.armed else { return Vec::new() };
        let Some(cell) = self.over else { return Vec::new() };
        if scene.state().status.is_over() || !scene.size().contains(cell) {
            return Vec::new();
        }
        let mut cells = vec![cell];
        if armed == Armed::Chord || (scene.face(cell).is_open() && !self.needs_both_to_chord) {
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
    const OPEN: Cell = Cell::new(5, 5);

    /// Capitals press the left, middle and right button, and small letters release them.
    /// `S` is Shift+left; `a` and `b` move to a cell, `o` to an open one, `-` off the board;
    /// `!` cancels, and `=` takes the left button's chord away.
    fn play(script: &str) -> (Pointer, Vec<Command>) {
        let mut pointer = Pointer::default();
        let mut commands = Vec::new();
        let mut scene = Scene::default();
        scene.update(&Event::Cells(vec![(OPEN, Face::Open(1))]));
        for step in script.chars() {
            let button = match step.to_ascii_uppercase() {
                'M' => Button::Middle,
                'R' => Button::Right,
                _ => Button::Left,
            };
            match step {
                'a' => pointer.move_to(Some(A)),
                'b' => pointer.move_to(Some(B)),
                'o' => pointer.move_to(Some(OPEN)),
                '=' => pointer.set_left_click_chords(false),
                '-' => pointer.move_to(None),
                '!' => pointer.cancel(),
                'l' | 'm' | 'r' => commands.extend(pointer.release(button)),
                _ => commands.extend(pointer.press(button, step == 'S', &scene)),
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
            ("a right click on a number", "oRar", vec![Flag(OPEN)]),
            ("one that becomes a chord is that alone", "oRaLlr", vec![Chord(A)]),
            ("wherever it is released", "oRL-lr", vec![]),
            (
                "no chord by the left button alone",
                "=oLlLRlr",
                vec![Command::Open(OPEN), Chord(OPEN)],
            ),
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
