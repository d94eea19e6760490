//! Plays a replay's mouse events by the classic programs' rules.

use std::time::Duration;

use super::Button::{Left, Middle, Right};
use super::MouseAction::{Press, Release};
use super::{Button, MouseAction, MouseEvent, Replay, ReplaySummary};
use crate::engine::{
    Buttons, Cell, Click, Face, Game, Gesture, Mouse, PointerSample, Status, Step, Trail,
};

pub(super) const CHORD: [MouseAction; 4] =
    [Press(Left), Press(Right), Release(Left), Release(Right)];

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
    let mut simulator = MouseSimulator::new(replay);
    // The events so far in both spellings. Which one is needed shows only at the end.
    let mut as_buttons = Vec::new();
    let mut as_clicks = Vec::new();
    let mut trail = Vec::new();
    let mut began = None;
    let mut first_click = None;
    let mut last = 0;
    for &event in &replay.events {
        let cell = cell_under(replay, event);
        simulator.millis = began.map_or(0, |began| super::game_millis(began, event.millis));
        simulator.act(event.action, cell);
        drain_into(&mut as_buttons, &mut simulator.buttons, event);
        // Only a press that is called off is spelled as a release alone.
        if simulator.clicks == [Release(Left)] {
            press_before_leaving(replay, &mut as_clicks);
        }
        drain_into(&mut as_clicks, &mut simulator.clicks, event);
        last = event.millis;
        if began.is_none() && simulator.game.status() != Status::Ready {
            began = Some(event.millis);
            first_click = cell;
        }
        if began.is_some() {
            trail.push(simulator.sample(event));
        }
        if simulator.game.status().is_over() {
            break;
        }
    }
    let began = began.unwrap_or(last);
    let status = simulator.game.status();
    Simulation {
        summary: ReplaySummary {
            won: status == Status::Won,
            time: Duration::from_millis((last - began) as u64),
            first_click,
        },
        is_finished: status.is_over(),
        has_flagged: simulator.has_flagged,
        steps: simulator.steps,
        trail: trail.into_iter().collect(),
        plain: if simulator.is_plain { as_buttons } else { as_clicks },
    }
}

fn cell_under(replay: &Replay, event: MouseEvent) -> Option<Cell> {
    let (x, y) = event.place;
    let line = |pixels: i32| u16::try_from(pixels.div_euclid(replay.cell_pixels.into())).ok();
    let cell = Cell::new(line(y)?, line(x)?);
    if replay.layout.spec().size().contains(cell) { Some(cell) } else { None }
}

/// Puts a left press where the pointer was last on the board, so that its path stays the same.
fn press_before_leaving(replay: &Replay, events: &mut Vec<MouseEvent>) {
    if let Some(last) = events.iter().rposition(|&event| cell_under(replay, event).is_some()) {
        events.insert(last + 1, MouseEvent { action: Press(Left), ..events[last] });
    }
}

/// Turns the actions into events at the time and place of `event`. With none, it was only a move.
fn drain_into(events: &mut Vec<MouseEvent>, actions: &mut Vec<MouseAction>, event: MouseEvent) {
    if actions.is_empty() {
        actions.push(MouseAction::Move);
    }
    events.extend(actions.drain(..).map(|action| MouseEvent { action, ..event }));
}

struct MouseSimulator<'a> {
    replay: &'a Replay,
    game: Game,
    /// Kept beside the rules, since a replay can switch them on and off in mid-play.
    has_questions: bool,
    down: [bool; 3],
    mouse: Mouse,
    has_flagged: bool,
    is_plain: bool,
    /// What the current event did: to the buttons, and to the board, spelled as clicks.
    buttons: Vec<MouseAction>,
    clicks: Vec<MouseAction>,

    steps: Vec<Step>,
    /// The game's clock at the current event.
    millis: u32,
}

impl<'a> MouseSimulator<'a> {
    fn new(replay: &'a Replay) -> Self {
        Self {
            replay,
            game: Game::with_layout(replay.layout.clone(), replay.rules()),
            has_questions: replay.question_marks,
            down: [false; 3],
            mouse: Mouse::default(),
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

    fn act(&mut self, action: MouseAction, cell: Option<Cell>) {
        self.mouse.over = cell;
        match action {
            MouseAction::Move => {}
            MouseAction::Flip(button) if self.down[button as usize] => self.release(button),
            Press(button) | MouseAction::Flip(button) => self.press(button),
            Release(button) => self.release(button),
            MouseAction::PressOther => {
                for button in [Left, Right] {
                    if !self.down[button as usize] {
                        self.press(button);
                    }
                }
            }
            MouseAction::ShiftPress => {
                self.mouse.press(Left, true, |cell| self.game.face(cell).is_open());
                self.is_plain = false;
            }
            MouseAction::Flag => {
                self.press(Right);
                self.release(Right);
            }
            MouseAction::ToggleQuestionMarks => self.has_questions = !self.has_questions,
        }
    }

    fn press(&mut self, button: Button) {
        self.buttons.push(Press(button));
        self.down[button as usize] = true;
        // In the classic programs the middle button chords alone, whatever the other two do.
        if button == Middle {
            return;
        }
        match self.mouse.press(button, false, |cell| self.game.face(cell).is_open()) {
            Some((_, Some(cell))) => self.mark(cell),
            Some((_, None)) => self.is_plain = false,
            // A right press on a number, which its release or a chord will finish.
            None if self.mouse.armed().is_none() => self.clicks.push(Press(Right)),
            None => {}
        }
    }

    fn release(&mut self, button: Button) {
        self.buttons.push(Release(button));
        self.down[button as usize] = false;
        let click = match button {
            Middle => Some((Gesture::Chord, self.mouse.over)),
            Left | Right => self.mouse.release(button),
        };
        let Some(click) = click else { return };
        match click {
            (Gesture::LeftClick, Some(cell))
                if self.replay.left_click_chords && self.game.face(cell).is_open() =>
            {
                // For a plain reader, the right button joins in at the last moment.
                self.buttons = vec![Press(Right), Release(Left), Release(Right)];
                self.chord(cell);
            }
            (Gesture::LeftClick, Some(cell)) => {
                self.click(Click::Open, cell);
                self.clicks.extend([Press(Left), Release(Left)]);
            }
            (Gesture::RightClick, Some(cell)) => {
                self.click(Click::Flag, cell);
                self.clicks.push(Release(Right));
            }
            (Gesture::Chord, Some(cell)) => self.chord(cell),
            // It does nothing off the board, but ends any right press that it began with.
            (Gesture::Chord, None) => self.clicks.extend(CHORD),
            (Gesture::CalledOff, Some(cell)) if self.game.status() == Status::Playing => {
                self.steps.push(Step::new(self.millis, Click::Open, cell, true));

                self.clicks.push(Release(Left));
            }
            (Gesture::CalledOff, _) | (_, None) => self.is_plain = false,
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
