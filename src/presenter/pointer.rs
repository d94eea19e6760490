//! Turns the mouse's clicks into commands, for the window and the terminal.

use super::{BoardCommand, Scene};
pub(crate) use crate::engine::Button;
use crate::engine::{Buttons, Cell, Face, Gesture, Mouse, MouseClick};

#[derive(Debug, Clone, Default)]
pub(crate) struct Pointer {
    mouse: Mouse,
    /// Whether the left button alone leaves a number be, as the rankings ask.
    needs_both_to_chord: bool,
}

impl Pointer {
    pub(crate) fn move_to(&mut self, cell: Option<Cell>) {
        self.mouse.over = cell;
    }

    pub(crate) fn set_left_click_chords(&mut self, chords: bool) {
        self.needs_both_to_chord = !chords;
    }

    /// The pointer of a replay, to tell which cells look pressed.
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
                match (pointer.mouse.held().contains(&button), is_down) {
                    (false, true) => pointer.press(button, false, scene),
                    (true, false) => pointer.release(button),
                    _ => None,
                };
            }
        }
        pointer
    }

    /// What to record of the buttons.
    pub(crate) fn buttons(&self) -> Buttons {
        let is_held = |button| self.mouse.held().contains(&button);
        if self.mouse.held() == [Button::Left] && self.mouse.armed() == Some(Gesture::Chord) {
            return Buttons { middle: true, ..Buttons::default() };
        }
        Buttons {
            left: is_held(Button::Left),
            right: is_held(Button::Right),
            middle: is_held(Button::Middle),
        }
    }

    pub(crate) fn press(
        &mut self,
        button: Button,
        shift: bool,
        scene: &Scene,
    ) -> Option<BoardCommand> {
        let click = self.mouse.press(button, shift, |cell| scene.face(cell).is_open())?;
        self.command(click)
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<BoardCommand> {
        let click = self.mouse.release(button)?;
        self.command(click)
    }

    fn command(&self, (gesture, cell): MouseClick) -> Option<BoardCommand> {
        match gesture {
            Gesture::LeftClick if self.needs_both_to_chord => cell.map(BoardCommand::Open),
            Gesture::LeftClick => cell.map(BoardCommand::OpenOrChord),
            Gesture::RightClick => cell.map(BoardCommand::Flag),
            Gesture::Chord => cell.map(BoardCommand::Chord),
            Gesture::CalledOff => cell.map(BoardCommand::CallOff),
        }
    }

    /// Forgets the buttons that are no longer down: their release went to another window.
    pub(crate) fn keep_only(&mut self, is_down: impl Fn(Button) -> bool) {
        self.mouse.keep_only(is_down);
    }

    /// Forgets all buttons, for when their release will go elsewhere or must do nothing.
    pub(crate) fn cancel(&mut self) {
        self.mouse.keep_only(|_| false);
    }

    /// The cell under a press that would open or chord.
    pub(crate) fn pressed_cell(&self) -> Option<Cell> {
        self.mouse.armed().and(self.mouse.over)
    }

    /// The cells that look pressed: those that a release here could open.
    pub(crate) fn pressed_cells(&self, scene: &Scene) -> Vec<Cell> {
        let Some(armed) = self.mouse.armed() else { return Vec::new() };
        let Some(cell) = self.mouse.over else { return Vec::new() };
        if scene.status().is_over() || !scene.size().contains(cell) {
            return Vec::new();
        }
        let mut cells = vec![cell];
        if armed == Gesture::Chord || (scene.face(cell).is_open() && !self.needs_both_to_chord) {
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
    use crate::presenter::Command;
    use crate::presenter::tests::TestView;

    const A: Cell = Cell::new(0, 0);
    const B: Cell = Cell::new(0, 1);
    const OPEN: Cell = Cell::new(5, 5);

    /// Both `A` and `OPEN` show a 1.
    fn board_after(moves: &[BoardCommand]) -> TestView {
        let mut view = TestView::on("....../*...../....../....../....*./......");
        for &command in moves {
            view.send(Command::Board(command));
        }
        view
    }

    /// Capitals press the left, middle and right button, and small letters release them.
    /// `S` is Shift+left; `a` and `b` move to a cell, `o` to an open one, `-` off the board;
    /// `!` cancels, and `=` takes the left button's chord away.
    fn play(script: &str) -> (Pointer, Vec<BoardCommand>) {
        let mut pointer = Pointer::default();
        let mut commands = Vec::new();
        let view = board_after(&[BoardCommand::Open(OPEN)]);
        let scene = view.scene();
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
                _ => commands.extend(pointer.press(button, step == 'S', scene)),
            }
        }
        (pointer, commands)
    }

    #[test]
    fn the_mouse_table() {
        use BoardCommand::{Chord, Flag, OpenOrChord};
        let table = [
            ("a press alone", "aL", vec![]),
            ("a click", "aLl", vec![OpenOrChord(A)]),
            ("the cell at release counts", "aLbl", vec![OpenOrChord(B)]),
            ("released off the board", "aL-l", vec![BoardCommand::CallOff(A)]),
            ("never on the board", "-Ll", vec![]),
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
                vec![BoardCommand::Open(OPEN), Chord(OPEN)],
            ),
            ("cancelled", "aL!lR", vec![Flag(A)]),
        ];
        for (case, script, expected) in table {
            assert_eq!(play(script).1, expected, "{case}");
        }
    }

    #[test]
    fn what_looks_pressed() {
        let view = board_after(&[BoardCommand::Open(A), BoardCommand::Flag(Cell::new(1, 0))]);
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
            assert_eq!(play(script).0.pressed_cells(view.scene()), expected, "{script}");
        }
    }
}
