//! The terminal's keys and mouse.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::TerminalView;
use super::question::Question;
use super::terminal::SuspendCause;
use crate::engine::{Cell, Guesses, Level, Shape};
use crate::formats::words::Word;
use crate::host::{self, BoardKey};
use crate::presenter::pointer::Button;
use crate::presenter::{
    AutoPlay, BoardCommand, Command, Fallback, GameCommand, PencilCommand, ReplayCommand,
};

/// Cells that one notch of the wheel scrolls.
pub(super) const WHEEL_STEP: i32 = 3;

impl TerminalView {
    pub(super) fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.handle_key(key),
            Event::Mouse(mouse) if self.help.is_some() => self.handle_mouse_in_help(mouse.kind),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            _ => {}
        }
    }

    fn handle_key(&mut self, key: KeyEvent) {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        // Any key ends a question. One that is no answer then does what it always does.
        let question = self.question.take();
        let cursor = self.session.cursor();
        let is_press = matches!(key.code, KeyCode::Char(' ') | KeyCode::Enter);
        self.pressed = (is_press && self.session.scene().face(cursor).is_open()).then_some(cursor);
        let shifts = key.modifiers.contains(KeyModifiers::SHIFT)
            && self.session.scene().size().shape().wraps();
        match key.code {
            KeyCode::Char('c' | 'd') if has_control => self.is_closed = true,
            KeyCode::Char('z') if has_control => self.suspend_request = Some(SuspendCause::CtrlZ),
            KeyCode::Char(_) if has_control || key.modifiers.contains(KeyModifiers::ALT) => {}
            code if self.help.is_some() => self.handle_key_in_help(code),
            KeyCode::Char('y' | 'Y') => {
                if let Some(question) = question {
                    self.session.send(question.command);
                }
            }
            KeyCode::Char('n' | 'N') | KeyCode::Esc if question.is_some() => {}
            KeyCode::Char('?') | KeyCode::F(1) => self.open_help(),
            KeyCode::Char(letter) => self.handle_letter(letter.to_ascii_lowercase()),
            KeyCode::Up if shifts => self.viewport.scroll(1, 0),
            KeyCode::Down if shifts => self.viewport.scroll(-1, 0),
            KeyCode::Left if shifts => self.viewport.scroll(0, 1),
            KeyCode::Right if shifts => self.viewport.scroll(0, -1),
            KeyCode::Delete | KeyCode::Backspace => {
                self.session.send(Command::Pencil(PencilCommand::Wipe));
            }
            KeyCode::Esc => {
                self.news.dismiss(&self.session);
                self.session.press(BoardKey::Escape);
            }
            code => {
                if let Some(key) = board_key(code, has_control, self.viewport.rows.into()) {
                    self.session.press(key);
                }
            }
        }
    }

    fn handle_letter(&mut self, letter: char) {
        if self.handle_course_letter(letter) {
            return;
        }
        match letter {
            ' ' => self.session.press(BoardKey::Space),
            'f' => self.session.press(BoardKey::Flag),
            '+' | '=' => self.session.change_speed(),
            '1' => self.play_level(Level::Beginner),
            '2' => self.play_level(Level::Intermediate),
            '3' => self.play_level(Level::Expert),
            '4' => self.change_shape(),
            'c' => self.change_kind(),
            't' => self.session.play_daily(host::today()),
            'q' => self.is_closed = true,
            _ => {
                let Some(command) = command_of(letter, self.session.cursor()) else { return };
                self.question = Question::before(&command, &self.session);
                if self.question.is_none() {
                    self.session.send(command);
                }
            }
        }
    }

    fn play_level(&mut self, level: Level) {
        let shape = self.session.settings().settings().spec.shape();
        self.session.send(Command::NewBoard(level.spec_on(shape)));
    }

    /// A shape that the board is too narrow for is skipped.
    fn change_shape(&mut self) {
        let spec = self.session.settings().settings().spec;
        let from_this_one = Shape::ALL.iter().cycle().skip_while(|&&shape| shape != spec.shape());
        if let Some(next) = from_this_one.skip(1).find_map(|&shape| spec.with_shape(shape).ok()) {
            self.session.send(Command::NewBoard(next));
        }
    }

    fn change_kind(&mut self) {
        let next = match self.session.settings().settings().guesses {
            Guesses::Luck => Guesses::Fair,
            Guesses::Fair => Guesses::Strict,
            Guesses::Strict => Guesses::Luck,
        };
        self.session.play_with(next);
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        let size = self.session.scene().size();
        let cell =
            self.viewport.tile_at(Position::new(mouse.column, mouse.row)).map(|tile| tile.cell);
        // The board may have changed since it was last drawn.
        let cell = cell.filter(|&cell| size.contains(cell));
        self.pointer.move_to(cell);
        let settings = self.session.settings().settings();
        self.pointer.set_left_click_chords(settings.left_click_chords);

        let shift = mouse.modifiers.contains(KeyModifiers::SHIFT);
        let mut scroll = |down, right| {
            let (down, right) = if shift { (right, down) } else { (down, right) };
            self.viewport.scroll(down, right);
            None
        };
        let command = match mouse.kind {
            MouseEventKind::ScrollUp => scroll(-WHEEL_STEP, 0),
            MouseEventKind::ScrollDown => scroll(WHEEL_STEP, 0),
            MouseEventKind::ScrollLeft => scroll(0, -WHEEL_STEP),
            MouseEventKind::ScrollRight => scroll(0, WHEEL_STEP),
            MouseEventKind::Down(pressed) => {
                self.pointer.press(button(pressed), shift, self.session.scene())
            }
            MouseEventKind::Up(released) => self.pointer.release(button(released)),
            MouseEventKind::Drag(_) | MouseEventKind::Moved => None,
        };
        let is_held = matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Drag(_));
        if mouse.kind != MouseEventKind::Moved {
            self.pressed = cell.filter(|_| is_held);
        }
        if let Some(command) = command {
            self.question = None;
            self.session.send(Command::Board(command));
        }
    }
}

fn board_key(code: KeyCode, has_control: bool, page: i32) -> Option<BoardKey> {
    Some(match code {
        KeyCode::Up => BoardKey::Up,
        KeyCode::Down => BoardKey::Down,
        KeyCode::Left => BoardKey::Left,
        KeyCode::Right => BoardKey::Right,
        KeyCode::Home if has_control => BoardKey::FirstCell,
        KeyCode::End if has_control => BoardKey::LastCell,
        KeyCode::Home => BoardKey::Home,
        KeyCode::End => BoardKey::End,
        KeyCode::PageUp => BoardKey::PageUp(page),
        KeyCode::PageDown => BoardKey::PageDown(page),
        KeyCode::Enter => BoardKey::Enter,
        _ => return None,
    })
}

fn command_of(letter: char, cursor: Cell) -> Option<Command> {
    Some(match letter {
        'n' => Command::NewGame,
        'r' => Command::Board(BoardCommand::Restart),
        'u' => Command::Board(BoardCommand::Undo),
        'v' => Command::Review,
        'j' => Command::Replay(ReplayCommand::WatchBestLine),
        'm' => Command::Game(GameCommand::ToggleMines),
        'p' => Command::TogglePause,
        'h' => Command::Board(BoardCommand::Hint),
        'w' => Command::Board(BoardCommand::Why(cursor)),
        ',' => Command::Board(BoardCommand::HintStep(-1)),
        '.' => Command::Board(BoardCommand::HintStep(1)),
        'i' => Command::Board(BoardCommand::IsAnythingSafe),
        'd' => Command::Pencil(PencilCommand::Next(cursor)),
        'o' => Command::Board(BoardCommand::ToggleOdds),
        'a' => Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)),
        's' => Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)),
        'l' => Command::Game(GameCommand::FallBack(Fallback::FewerMines)),
        'g' => Command::Game(GameCommand::FallBack(Fallback::OrdinaryBoard)),
        'e' => Command::Game(GameCommand::FallBack(Fallback::AnyGrade)),
        'b' => Command::GoBack,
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
