//! Other programs' replays. Each is a layout and timed mouse events, which must be played to learn
//! what they did.

pub(super) mod avf;
pub(super) mod evf;
pub(super) mod evf_writer;
pub(crate) mod evfs;
mod from_record;
mod mode;
mod mouse_simulator;
pub(super) mod mvf;
pub(super) mod rawvf;
pub(super) mod rmv;
mod to_record;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{FormatError, text};
use crate::engine::{Button, Cell, Layout};
use crate::i18n::gettext_f;
use mode::Mode;

/// About three hours of a mouse that never rests.
const MOST_EVENTS: usize = 1_000_000;
/// In characters. A longer name is cut.
const LONGEST_NAME: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Move,
    Press(Button),
    Release(Button),
    /// Presses the button if it is up, and otherwise releases it.
    Flip(Button),
    /// Presses whichever of left and right is up.
    PressOther,
    /// The left button, with Shift: a chord.
    ShiftPress,
    /// A flag that stood when the recording began.
    Flag,
    ToggleQuestionMarks,
}

/// The actions that EVF and RMV number from 1 to 7.
const PLAIN_ACTIONS: [Action; 7] = [
    Action::Move,
    Action::Press(Button::Left),
    Action::Release(Button::Left),
    Action::Press(Button::Right),
    Action::Release(Button::Right),
    Action::Press(Button::Middle),
    Action::Release(Button::Middle),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MouseEvent {
    millis: i64,
    action: Action,
    /// Pixels from the board's top left corner.
    place: (i32, i32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Replay {
    pub(crate) layout: Layout,
    /// Any text at all: make it printable before showing it.
    pub(crate) player: String,
    /// Never 0.
    cell_pixels: u8,
    question_marks: bool,
    /// Whether a left click on an open number chords.
    left_click_chords: bool,
    mode: Mode,
    /// When its clock started.
    began_at: Option<Timestamp>,
    events: Vec<MouseEvent>,
}

/// What playing the events shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ReplaySummary {
    pub(crate) won: bool,
    /// From the first opened cell to the ending, or else to the last event.
    pub(crate) time: Duration,
    pub(crate) first_click: Option<Cell>,
}

/// Turns a time in the file into one on the game's clock, which starts at `began`.
fn game_millis(began: i64, millis: i64) -> u32 {
    millis.saturating_sub(began).clamp(0, u32::MAX.into()) as u32
}

impl Replay {
    fn new(layout: Layout) -> Self {
        Self {
            layout,
            player: String::new(),
            cell_pixels: 16,
            question_marks: false,
            left_click_chords: false,
            mode: Mode::STANDARD,
            began_at: None,
            events: Vec::new(),
        }
    }

    pub(crate) fn summary(&self) -> ReplaySummary {
        mouse_simulator::play(self).summary
    }

    /// Time never runs backward, whatever the file says.
    fn push(&mut self, millis: i64, action: Action, place: (i32, i32)) -> Result<(), FormatError> {
        if self.events.len() == MOST_EVENTS {
            return Err(too_many_events());
        }
        let millis = self.events.last().map_or(millis, |last| millis.max(last.millis));
        self.events.push(MouseEvent { millis, action, place });
        Ok(())
    }

    /// The older programs give the player's time of day, and no time zone.
    fn set_local_date(&mut self, date: Option<DateTime>) {
        self.began_at = date.and_then(|date| TimeZone::system().to_timestamp(date).ok());
    }

    /// Names come in the player's Windows code page, which no file records.
    fn set_player(&mut self, name: &[u8]) {
        self.set_player_text(&text::decode(name).0);
    }

    fn set_player_text(&mut self, name: &str) {
        let name: String = name.trim().chars().filter(|&c| c != '\0').take(LONGEST_NAME).collect();
        self.player = name.trim().into();
    }
}

fn too_many_events() -> FormatError {
    let most = [("most", &MOST_EVENTS as _)];
    FormatError(gettext_f("it is past the limit of {most} mouse events", &most))
}
