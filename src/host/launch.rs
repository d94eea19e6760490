//! What the window and the terminal game both start from.

use std::sync::Arc;

use jiff::civil::Date;

use super::Session;
use crate::engine::{Face, GameRecord, Layout, View};
use crate::formats::{Content, Reading};
use crate::presenter::{Command, GameCommand, Sketch};

/// What is on the board at first.
pub(crate) enum FirstBoard {
    NewGame,
    /// The last unfinished game, or else a new one.
    Resume,
    Daily(Date),
    Board(Layout),
    Replay(GameRecord),
    /// What [`open_lesson`](super::learning::open_lesson) gives.
    Lesson(Command),
    Position(Sketch),
}

impl FirstBoard {
    /// What a file or a code opens as, in the window.
    pub(crate) fn of(reading: Reading) -> Self {
        match (reading.content, reading.view.map(|signs| signs.transcript())) {
            (Content::Replay(replay), _) => Self::Replay(replay.into_record()),
            (Content::Position(signs), _) => Self::Position(Sketch::read(signs.transcript())),
            (Content::Layout(layout), None) => Self::Board(layout),
            (Content::Layout(layout), Some(view)) => {
                let shown = &view.position;
                let any_cell = |is_wanted: fn(Face) -> bool| {
                    shown.size().cells().any(|cell| is_wanted(shown.face(cell)))
                };
                // A text that shows some mines among its numbers need not show them all.
                if any_cell(|face| face == Face::Mine) && shown.total.is_none() {
                    Self::Position(Sketch::read(view))
                } else if any_cell(Face::is_open) {
                    let sketch = Sketch::of_layout(&layout, |cell| shown.face(cell).is_open());
                    Self::Position(sketch.with_mines_hidden())
                } else {
                    Self::Board(layout)
                }
            }
        }
    }

    pub(crate) fn into_command(self) -> Option<Command> {
        match self {
            Self::NewGame | Self::Resume | Self::Daily(_) => None,
            Self::Position(position) => Some(Command::Study(Arc::new(position))),
            Self::Lesson(command) => Some(command),
            Self::Board(layout) => Some(Command::Load(Arc::new(layout))),
            Self::Replay(record) => Some(Command::Watch(Arc::new(record))),
        }
    }
}

/// A session that is set up as the arguments and the settings ask.
pub(crate) struct Launch {
    pub(crate) session: Session,
    /// The view to open the window in.
    pub(crate) view: View,
    pub(crate) has_resumed: bool,
    /// Why the file that was asked for is not on the board, for the window to say.
    pub(crate) failure: Option<String>,
}

impl Launch {
    pub(crate) fn new(mut session: Session, start: FirstBoard) -> Self {
        let settings = session.settings().settings();
        let mut has_resumed = false;

        match start {
            FirstBoard::Resume => has_resumed = session.resume(),
            FirstBoard::Daily(day) => session.play_daily(day),

            start => {
                if let Some(command) = start.into_command() {
                    session.send(command);
                }
            }
        }
        if settings.show_mines {
            session.send(Command::Game(GameCommand::ToggleMines));
        }
        // No view exists yet to hear how the first board came.
        session.keep_only_warnings();
        let view = if has_resumed { session.scene().view() } else { settings.view };
        Self { session, view, has_resumed, failure: None }
    }
}
