//! Plays a replay's mouse events by the classic programs' rules.

use std::time::Duration;

use super::Action::{Press, Release};
use super::Button::{Left, Middle, Right};
use super::{Action, Button, MouseEvent, Replay, ReplaySummary};
use crate::engine::{Buttons, Cell, Click, Face, Game, PointerSample, Rules, Status, Step, Trail};

pub(super) const CHORD: [Action; 4] = [Press(Left), Press(Right), Release(Left), Release(Right)];

pub(super) struct Simulation {
    pub(super) summary: ReplaySummary,
    pub(super) is_finished: bool,
    pub(super) has_flagged: bool,
    pub(super) steps: Vec<Step>,
    pub(super) trail: Trail,
    /// The same game in plain presses and releases, for a reader without question marks or Shift,
    /// and one that counts clicks off the board. Where the game had any, each move is spelled as a
    /// whole click of its own.
    pub(super) plain: Vec<MouseEvent>,
}

pub(super) fn play(replay: &Replay) -> Simulation {
    let mut mouse = MouseSimulator::new(replay);
    // The events so far in both spellings. Which one is needed shows only at the end.
    let mut as_buttons = Vec::new();
    let mut as_clicks = Vec::new();
    let mut trail = Vec::new();
    let mut began = None;
    let mut first_click = None;
    let mut last = 0;
    for &event in &replay.events {
        let cell = cell_under(replay, event);
        mouse.millis = began.map_or(0, |began| super::game_millis(began, event.millis));
        mouse.act(event.action, cell);
        drain_into(&mut as_buttons, &mut mouse.buttons, event);
        drain_into(&mut as_clicks, &mut mouse.clicks, event);
        last = event.millis;
        if began.is_none() && mouse.game.status() != Status::Ready {
            began = Some(event.millis);
            first_click = cell;
        }
        if began.is_some() {
            trail.push(mouse.sample(event));
        }
        if mouse.game.status().is_over() {
            break;
        }
    }
    let began = began.unwrap_or(last);
    let status = mouse.game.status();
    Simulation {
        summary: ReplaySummary {
            won: status == Status::Won,
            time: Duration::from_millis((last - began) as u64),
            first_click,
        },
        is_finished: status.is_over(),
        has_flagged: mouse.has_flagged,
        steps: mouse.steps,
        trail: trail.into_iter().collect(),
        plain: if mouse.is_plain { as_buttons } else { as_clicks },
    }
}

fn cell_under(replay: &Replay, event: MouseEvent) -> Option<Cell> {
    let (x, y) = event.place;
    let line = |pixels: i32| u16::try_from(pixels.div_euclid(replay.cell_pixels.into())).ok();
    let cell = Cell::new(line(y)?, line(x)?);
    if replay.layout.spec().size().contains(cell) { Some(cell) } else { None }
}

/// Turns the actions into events at the time and place of `event`. With none, it was only a move.
fn drain_into(events: &mut Vec<MouseEvent>, actions: &mut Vec<Action>, event: MouseEvent) {
    if actions.is_empty() {
        actions.push(Action::Move);
    }
    events.extend(actions.drain(..).map(|action| MouseEvent { action, ..event }));
}

/// What the next release of the left or the right button will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Armed {
    Open,
    Chord,
}

struct MouseSimulator<'a> {
    replay: &'a Replay,
    game: Game,
    /// Kept beside the rules, since a replay can switch them on and off in mid-play.
    has_questions: bool,
    down: [bool; 3],
    armed: Option<Armed>,
    /// The open cell of a right press. That is a click only if no chord comes of it.
    idle_right: Option<Cell>,
    has_flagged: bool,
    is_plain: bool,
    /// What the current event did: to the buttons, and to the board, spelled as clicks.
    buttons: Vec<Action>,
    clicks: Vec<Action>,
    steps: Vec<Step>,
    /// The game's clock at the current event.
    millis: u32,
}

impl<'a> MouseSimulator<'a> {
    fn new(replay: &'a Replay) -> Self {
        Self {
            replay,
            game: Game::with_layout(replay.layout.clone(), Rules::default()),
            has_questions: replay.question_marks,
            down: [false; 3],
            armed: None,
            idle_right: None,
            has_flagged: false,
            is_plain: true,
            buttons: Vec::new(),
            clicks: Vec::new(),
            steps: Vec::new(),
            millis: 0,
        }
    }

    fn sample(&self, event: MouseEvent) -> PointerSample {
        let pixels = f32::from(self.replay.cell_pixels);
        let [left, right, middle] = self.down;
        PointerSample {
            millis: self.millis,
            place: (event.place.0 as f32 / pixels, event.place.1 as f32 / pixels),
            buttons: Buttons { left, right, middle },
        }
    }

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
            Action::ShiftPress => {
                self.armed = Some(Armed::Chord);
                self.is_plain = false;
            }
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
        match (button, cell) {
            (Middle, _) => {}
            _ if self.down[Left as usize] && self.down[Right as usize] => {
                self.armed = Some(Armed::Chord);
                self.idle_right = None;
            }
            (Left, _) => self.armed = Some(Armed::Open),
            (Right, Some(cell)) if self.game.face(cell).is_open() => {
                self.idle_right = Some(cell);
                self.clicks.push(Press(Right));
            }
            (Right, Some(cell)) => self.mark(cell),
            (Right, None) => self.is_plain = false,
        }
    }

    fn release(&mut self, button: Button, cell: Option<Cell>) {
        self.buttons.push(Release(button));
        self.down[button as usize] = false;
        if let Some(pressed) = self.idle_right.take_if(|_| button == Right) {
            self.click(Click::Flag, pressed);
            self.clicks.push(Release(Right));
        }
        let armed = match button {
            Middle => Some(Armed::Chord),
            Left => self.armed.take(),
            Right => self.armed.take_if(|armed| *armed == Armed::Chord),
        };
        match (armed, cell) {
            (Some(Armed::Open), Some(cell))
                if self.replay.left_click_chords && self.game.face(cell).is_open() =>
            {
                // For a plain reader, the right button joins in at the last moment.
                self.buttons = vec![Press(Right), Release(Left), Release(Right)];
                self.chord(cell);
            }
            (Some(Armed::Open), Some(cell)) => {
                self.click(Click::Open, cell);
                self.clicks.extend([Press(Left), Release(Left)]);
            }
            (Some(Armed::Open), None) => self.is_plain = false,
            (Some(Armed::Chord), Some(cell)) => self.chord(cell),
            // It does nothing there, but ends any right press that it began with.
            (Some(Armed::Chord), None) => self.clicks.extend(CHORD),
            (None, _) => {}
        }
    }

    fn chord(&mut self, cell: Cell) {
        self.click(Click::Chord, cell);
        self.clicks.extend(CHORD);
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
        // A wasted click does not begin a game.
        if has_changed || !self.steps.is_empty() {
            self.steps.push(Step::new(self.millis, click, cell, !has_changed));
        }
        has_changed
    }
}
