//! The engine's record of a game as mouse events, so that it can be written as a replay.

use jiff::Timestamp;

use super::Button::{Left, Middle, Right};
use super::MouseAction::{Move, Press, Release};
use super::{Mode, MouseAction, MouseEvent, Notes, Replay, THIS_PROGRAM, mouse_simulator};
use crate::engine::{Buttons, Click, Face, GameRecord, PointerSample, Shape, Source, Step};
use crate::formats::mines;

const OFF_THE_BOARD: (f32, f32) = (-1.0, -1.0);

impl Replay {
    /// Whether EVF can hold the game's board.
    pub(crate) fn fits(record: &GameRecord) -> bool {
        let spec = record.options.spec;
        spec.shape() == Shape::Square && mines::spec_as_bytes(spec).is_ok()
    }

    /// The game up to its first ending, without the steps that were undone. If the recorded buttons
    /// make just those, it has the buttons. Otherwise, as after a move by a key, each step becomes
    /// a click of its own. `None` until the mines are laid.
    pub(crate) fn of_record(record: &GameRecord) -> Option<Self> {
        let record = &record.until_first_ending();
        let began_at =
            record.played_at.map(|ended| ended.saturating_sub(record.clock_millis.into()));
        let (program, mode) = match &record.source {
            Source::Own => (THIS_PROGRAM, None),
            Source::File { program, mode } => (program.as_str(), *mode),
        };
        let mut replay = Self {
            player: record.player.clone(),
            program: program.to_owned(),
            mode: mode.map_or(Mode::of(record.options), Mode),
            has_aids: record.assist.is_some(),
            notes: Notes::of(record),
            began_at: began_at.and_then(|millis| Timestamp::from_millisecond(millis).ok()),
            ..Self::new(record.layout.as_deref()?.clone())
        };
        let steps = Step::standing(&record.steps);
        let opening = steps.iter().position(|step| step.opens()).map_or(0, |first| first + 1);
        replay.events = as_clicks(record, &steps[..opening], &[]);
        replay.events.extend(as_buttons(record));
        for left_click_chords in [false, true] {
            replay.left_click_chords = left_click_chords;
            if are_same(&mouse_simulator::play(&replay).steps, &steps) {
                return Some(replay);
            }
        }
        let events = as_clicks(record, &steps, record.trail.until(record.millis()));
        Some(Self { events, left_click_chords: false, ..replay })
    }
}

/// Only the last step's time must be the same, which is the game's.
fn are_same(played: &[Step], steps: &[Step]) -> bool {
    let click = |step: &Step| (step.click(), step.cell());
    let time = |steps: &[Step]| steps.last().map(|step| step.millis);
    played.iter().map(click).eq(steps.iter().map(click)) && time(played) == time(steps)
}

/// The trail, which begins after the first click.
fn as_buttons(record: &GameRecord) -> Vec<MouseEvent> {
    let mut events = Vec::new();
    let mut down = Buttons::default();
    for &PointerSample { millis, place, buttons } in record.trail.until(record.millis()) {
        let count = events.len();
        for (button, was_down, is_down) in [
            (Left, down.left, buttons.left),
            (Right, down.right, buttons.right),
            (Middle, down.middle, buttons.middle),
        ] {
            if is_down != was_down {
                let action = if is_down { Press(button) } else { Release(button) };
                events.push(event(millis, action, place));
            }
        }
        if events.len() == count {
            events.push(event(millis, Move, place));
        }
        down = buttons;
    }
    // The pointer is noted a moment before its click is made, and the clock may tick in between.
    if let Some(last) = events.last_mut() {
        last.millis = record.millis().into();
    }
    events
}

/// Each step as a click of its own, between the pointer's moves.
fn as_clicks(record: &GameRecord, steps: &[Step], moves: &[PointerSample]) -> Vec<MouseEvent> {
    let mut moves = moves.iter().peekable();
    let mut game = record.game_after(0);
    let mut events = Vec::new();
    for step in steps {
        while let Some(sample) = moves.next_if(|sample| sample.millis < step.millis) {
            events.push(event(sample.millis, Move, sample.place));
        }
        let cell = step.cell();
        let place = record.place_of(*step);
        // Such a click is wasted only if its press was released off the board.
        if step.is_wasted() && step.click() == Click::Open && game.would_open(cell) {
            let middle = (f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5);
            events.push(event(step.millis, Press(Left), middle));
            events.push(event(step.millis, Release(Left), OFF_THE_BOARD));
            continue;
        }
        let actions: &[MouseAction] = match step.click() {
            Click::Open => &[Press(Left), Release(Left)],
            Click::Chord => &mouse_simulator::CHORD,
            _ if game.face(cell).is_open() => &[Press(Right), Release(Right)],
            // In the file a question mark is no mark, so only a flag's coming or going is a click.
            mark if (mark == Click::Flag) == (game.face(cell) == Face::Flag) => &[],
            _ => &[Press(Right), Release(Right)],
        };
        events.extend(actions.iter().map(|&action| event(step.millis, action, place)));
        game.click(step.click(), cell);
    }
    events
}

fn event(millis: u32, action: MouseAction, (across, down): (f32, f32)) -> MouseEvent {
    let pixels = |cells: f32| (cells * PointerSample::PARTS).floor() as i32;
    MouseEvent { millis: millis.into(), action, place: (pixels(across), pixels(down)) }
}
