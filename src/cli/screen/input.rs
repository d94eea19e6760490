//! The terminal's keys and mouse.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::View;
use crate::engine::Level;
use crate::presenter::pointer::Button;
use crate::presenter::{AutoPlay, Command, Fallback, Transport};

/// Cells that one notch of the wheel scrolls.
const WHEEL_STEP: i32 = 3;

impl View {
    pub(super) fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.handle_key(key),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            _ => {}
        }
    }

    fn handle_key(&mut self, key: KeyEvent) {
        if let Some(transport) = self.session.scene().state().replay.and(transport(key.code)) {
            return self.send(Command::Replay(transport));
        }
        let page = i32::from(self.viewport.rows());
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.is_closed = true;
            }
            KeyCode::Char(_)
                if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {}
            KeyCode::Char(letter) => self.handle_letter(letter.to_ascii_lowercase()),
            KeyCode::Enter => self.send(Command::OpenOrChord(self.cursor)),
            KeyCode::Esc => {
                self.news.clear();
                self.send(Command::Stop);
            }
            KeyCode::Up => self.step(-1, 0),
            KeyCode::Down => self.step(1, 0),
            KeyCode::Left => self.step(0, -1),
            KeyCode::Right => self.step(0, 1),
            KeyCode::Home => self.step(0, i32::MIN),
            KeyCode::End => self.step(0, i32::MAX),
            KeyCode::PageUp => self.step(-page, 0),
            KeyCode::PageDown => self.step(page, 0),
            _ => {}
        }
    }

    fn handle_letter(&mut self, letter: char) {
        match letter {
            ' ' => self.send(Command::OpenOrChord(self.cursor)),
            'f' => self.send(Command::Flag(self.cursor)),
            'n' => self.send(Command::NewGame),
            'r' => self.send(Command::Restart),
            'u' => self.send(Command::Undo),
            'v' => self.send(Command::Review),
            'm' => self.send(Command::ToggleMines),
            'p' => self.send(Command::TogglePause),
            'h' => self.send(Command::Hint),
            'o' => self.send(Command::ToggleOdds),
            'a' => self.send(Command::AutoPlay(AutoPlay::Finish)),
            's' => self.send(Command::AutoPlay(AutoPlay::SafeMoves)),
            '+' | '=' => self.work.pace = self.work.pace.next(),
            'l' => {
                self.send(Command::FallBack(Fallback::FewerMines));
                self.session.keep_next_spec();
            }
            'g' => self.send(Command::FallBack(Fallback::OrdinaryBoard)),
            'b' => {
                self.send(Command::GoBack);
                self.session.keep_next_spec();
            }
            '1' => self.choose(Level::Beginner),
            '2' => self.choose(Level::Intermediate),
            '3' => self.choose(Level::Expert),
            'q' => self.is_closed = true,
            _ => {}
        }
    }

    fn choose(&mut self, level: Level) {
        self.send(Command::NewBoard(level.spec()));
        self.session.save_spec(level.spec());
    }

    fn step(&mut self, down: i32, right: i32) {
        self.move_cursor_to(self.session.scene().size().step(self.cursor, down, right));
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        let size = self.session.scene().size();
        let cell = self.viewport.cell_at(Position::new(mouse.column, mouse.row));
        // The board may have changed since it was last drawn.
        let cell = cell.filter(|&cell| size.contains(cell));
        self.pointer.move_to(cell);

        let shift = mouse.modifiers.contains(KeyModifiers::SHIFT);
        let mut scroll = |down, right| {
            let (down, right) = if shift { (right, down) } else { (down, right) };
            self.viewport.first = size.step(self.viewport.first, down, right);
            None
        };
        let command = match mouse.kind {
            MouseEventKind::ScrollUp => scroll(-WHEEL_STEP, 0),
            MouseEventKind::ScrollDown => scroll(WHEEL_STEP, 0),
            MouseEventKind::ScrollLeft => scroll(0, -WHEEL_STEP),
            MouseEventKind::ScrollRight => scroll(0, WHEEL_STEP),
            MouseEventKind::Down(pressed) => self.pointer.press(button(pressed), shift),
            MouseEventKind::Up(released) => self.pointer.release(button(released)),
            MouseEventKind::Drag(_) | MouseEventKind::Moved => None,
        };
        if let Some(command) = command {
            // The cursor follows, but the board stays still under the mouse.
            self.cursor = cell.unwrap_or(self.cursor);
            self.send(command);
        }
    }
}

fn transport(key: KeyCode) -> Option<Transport> {
    Some(match key {
        KeyCode::Left => Transport::Step(-1),
        KeyCode::Right => Transport::Step(1),
        KeyCode::Home => Transport::Step(i32::MIN),
        KeyCode::End => Transport::Step(i32::MAX),
        KeyCode::Up => Transport::PreviousGuess,
        KeyCode::Down => Transport::NextGuess,
        KeyCode::Char(' ') => Transport::TogglePlay,
        KeyCode::Char('+' | '=') => Transport::ChangeSpeed,
        KeyCode::Enter => Transport::PlayFromHere,
        KeyCode::Esc => Transport::Close,
        _ => return None,
    })
}

fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Middle => Button::Middle,
        MouseButton::Right => Button::Right,
    }
}
