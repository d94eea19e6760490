//! Plays a replay's mouse events by the classic programs' rules.

use std::time::Duration;

use super::Action::{Press, Release};
use super::Button::{Left, Middle, Right};
use super::{Action, Button, MouseEvent, Outcome, Replay};
use crate::engine::{Cell, Click, Face, Game, Rules, Status, Step};

pub(super) struct Played {
    pub(super) outcome: Outcome,
    pub(super) is_finished: bool,
    pub(super) has_flagged: bool,
    /// When the first cell opened, in the file's own time.
    pub(super) began: i64,
    pub(super) steps: Vec<Step>,
    /// The same game in plain presses and releases, for a reader without question marks or Shift.
    /// Where the game used either, each move is spelled as a whole click of its own.
    pub(super) plain: Vec<MouseEvent>,
}

pub(super) fn play(replay: &Replay) -> Played {
    let size = replay.layout.spec().size();
    let mut hand = Hand {
        game: Game::with_layout(replay.layout.clone(), Rules::default()),
        has_questions: replay.question_marks,
        down: [false; 3],
        armed: None,
        has_flagged: false,
        is_plain: true,
        buttons: Vec::new(),
        clicks: Vec::new(),
        steps: Vec::new(),
        millis: 0,
    };
    let (mut buttons, mut clicks, mut start, mut last) = (Vec::new(), Vec::new(), None, 0);
    for &event in &replay.events {
        let [column, row] = [event.place.0, event.place.1]
            .map(|pixels| u16::try_from(pixels.div_euclid(replay.cell_pixels.into())).ok());
        let cell = row
            .zip(column)
            .map(|(row, column)| Cell::new(row, column))
            .filter(|&cell| size.contains(cell));
        hand.millis = start.map_or(0, |(began, _)| super::since(began, event.millis));
        hand.act(event.action, cell);
        for (actions, events) in
            [(&mut hand.buttons, &mut buttons), (&mut hand.clicks, &mut clicks)]
        {
            events.extend(
                actions
                    .is_empty()
                    .then_some(Action::Move)
                    .into_iter()
                    .chain(actions.drain(..))
                    .map(|action| MouseEvent { action, ..event }),
            );
        }
        last = event.millis;
        if start.is_none() && hand.game.status() != Status::Ready {
            start = Some((event.millis, cell));
        }
        if hand.game.status().is_over() {
            break;
        }
    }
    let ((began, first_click), status) = (start.unwrap_or((last, None)), hand.game.status());
    Played {
        outcome: Outcome {
            won: status == Status::Won,
            time: Duration::from_millis((last - began) as u64),
            first_click,
        },
        is_finished: status.is_over(),
        has_flagged: hand.has_flagged,
        began,
        steps: hand.steps,
        plain: if hand.is_plain { buttons } else { clicks },
    }
}

/// What the next release of the left or the right button will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Armed {
    Open,
    Chord,
}

struct Hand {
    game: Game,
    /// Kept beside the rules, since a replay can switch them on and off in mid-play.
    has_questions: bool,
    down: [bool; 3],
    armed: Option<Armed>,
    has_flagged: bool,
    is_plain: bool,
    /// What the event at hand did: to the buttons, and to the board, spelled as clicks.
    buttons: Vec<Action>,
    clicks: Vec<Action>,
    steps: Vec<Step>,
    /// The game's clock at the event at hand.
    millis: u32,
}

impl Hand {
    fn act(&mut self, action: Action, cell: Option<Cell>) {
        match action {
            Action::Move => {}
            Action::Flip(button) if self.down[button as usize] => self.release(button, cell),
            Press(button) | Action::Flip(button) => self.press(button, cell),
            Release(button) => self.release(button, cell),
            Action::PressOther => {
                for button in [Left, Right] {
                    if !self.down[button as usize] {
                        self.press(button, cell);
                    }
                }
            }
            Action::ShiftPress => (self.armed, self.is_plain) = (Some(Armed::Chord), false),
            Action::Flag => {
                self.press(Right, cell);
                self.release(Right, cell);
            }
            Action::ToggleQuestionMarks => self.has_questions = !self.has_questions,
        }
    }

    fn press(&mut self, button: Button, cell: Option<Cell>) {
        self.buttons.push(Press(button));
        self.down[button as usize] = true;
        match button {
            Middle => {}
            _ if self.down[Left as usize] && self.down[Right as usize] => {
                self.armed = Some(Armed::Chord);
            }
            Left => self.armed = Some(Armed::Open),
            Right => _ = cell.inspect(|&cell| self.mark(cell)),
        }
    }

    fn release(&mut self, button: Button, cell: Option<Cell>) {
        self.buttons.push(Release(button));
        self.down[button as usize] = false;
        let armed = match button {
            Middle => Some(Armed::Chord),
            Left => self.armed.take(),
            Right => self.armed.take_if(|armed| *armed == Armed::Chord),
        };
        match armed.zip(cell) {
            Some((Armed::Open, cell)) => {
                self.click(Click::Open, cell);
                self.clicks.extend([Press(Left), Release(Left)]);
            }
            Some((Armed::Chord, cell)) => {
                self.click(Click::Chord, cell);
                self.clicks.extend([Press(Left), Press(Right), Release(Left), Release(Right)]);
            }
            None => {}
        }
    }

    fn mark(&mut self, cell: Cell) {
        let face = self.game.face(cell);
        let click = if self.has_questions && face == Face::Flag {
            Click::Question
        } else {
            self.game.next_mark(cell)
        };
        let has_changed = self.click(click, cell);
        if face == Face::Question {
            // A plain reader would take this click for a new flag.
            self.is_plain = false;
        } else {
            self.has_flagged |= has_changed;
            self.clicks.extend([Press(Right), Release(Right)]);
        }
    }

    fn click(&mut self, click: Click, cell: Cell) -> bool {
        let has_changed = !self.game.click(click, cell).is_empty();
        self.steps.push(Step::new(self.millis, click, cell, !has_changed));
        has_changed
    }
}
