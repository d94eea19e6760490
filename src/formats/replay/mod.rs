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
mod notes;
pub(super) mod rawvf;
pub(super) mod rmv;
mod to_record;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{FormatError, text};
use crate::engine::{Button, Cell, Layout, Rules};
use crate::i18n::gettext_f;
use mode::Mode;
use notes::Notes;

/// About three hours of a mouse that never rests.
const MOST_EVENTS: usize = 1_000_000;
/// In characters. A longer name is cut.
const LONGEST_NAME: usize = 1000;
/// What Sapper calls itself in a replay.
const THIS_PROGRAM: &str = concat!("Sapper ", env!("CARGO_PKG_VERSION"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MouseAction {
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
const PLAIN_ACTIONS: [MouseAction; 7] = [
    MouseAction::Move,
    MouseAction::Press(Button::Left),
    MouseAction::Release(Button::Left),
    MouseAction::Press(Button::Right),
    MouseAction::Release(Button::Right),
    MouseAction::Press(Button::Middle),
    MouseAction::Release(Button::Middle),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MouseEvent {
    millis: i64,
    action: MouseAction,
    /// Pixels from the board's top left corner.
    place: (i32, i32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Replay {
    pub(crate) layout: Layout,
    /// Any text at all: make it printable before showing it.
    pub(crate) player: String,
    /// The one that recorded the game. It is empty if that is not known.
    program: String,
    /// Never 0.
    cell_pixels: u8,
    question_marks: bool,
    /// Whether a left click on an open number chords.
    left_click_chords: bool,
    mode: Mode,
    /// Whether the file says that the player had help. Its mode can say so too.
    has_aids: bool,
    notes: Notes,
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
            program: String::new(),
            cell_pixels: 16,
            question_marks: false,
            left_click_chords: false,
            mode: Mode::STANDARD,
            has_aids: false,
            notes: Notes::default(),
            began_at: None,
            events: Vec::new(),
        }
    }

    pub(crate) fn summary(&self) -> ReplaySummary {
        mouse_simulator::play(self).summary
    }

    fn rules(&self) -> Rules {
        Rules { win_rule: self.notes.win_rule(), ..self.mode.rules() }
    }

    fn is_assisted(&self) -> bool {
        self.has_aids || self.mode.is_assisted()
    }

    /// Time never runs backward, whatever the file says.
    fn push(
        &mut self,
        millis: i64,
        action: MouseAction,
        place: (i32, i32),
    ) -> Result<(), FormatError> {
        if self.events.len() == MOST_EVENTS {
            return Err(too_many_events());
        }
        let millis = self.events.last().map_or(millis, |last| millis.max(last.millis));
        self.events.push(MouseEvent { millis, action, place });
        Ok(())
    }
}

/// Whether the name of a replay's program is that of any version of Sapper.
pub(crate) fn is_sapper(program: &str) -> bool {
    program.starts_with("Sapper ")
}

/// The older programs give the player's time of day, and no time zone.
fn local_time(date: DateTime) -> Option<Timestamp> {
    TimeZone::system().to_timestamp(date).ok()
}

/// For a format that may have UTF-8 or a code page.
fn name_of_bytes(name: &[u8]) -> String {
    name_of_text(&text::decode(name))
}

/// The older programs write the player's Windows code page, which no file records.
fn name_in_code_page(name: &[u8]) -> String {
    name_of_text(&text::decode_code_page(name))
}

fn name_of_text(name: &str) -> String {
    let name: String = name.trim().chars().filter(|&c| c != '\0').take(LONGEST_NAME).collect();
    name.trim().into()
}

fn too_many_events() -> FormatError {
    let most = [("most", &MOST_EVENTS as _)];
    FormatError(gettext_f("it is past the limit of {most} mouse events", &most))
}
