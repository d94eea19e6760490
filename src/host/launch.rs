//! What the window and the terminal game both start from.

use std::sync::Arc;

use jiff::civil::Date;

use super::Session;
use crate::engine::{Layout, Record, View};
use crate::formats::{Content, FormatError};
use crate::presenter::Command;

/// What is on the board at first.
pub(crate) enum Start {
    NewGame,
    /// The last unfinished game, or else a new one.
    Resume,
    Daily(Date),
    Board(Layout),
    Replay(Record),
}

impl Start {
    /// What a file or a code opens as, where a replay can be watched.
    pub(crate) fn of(content: Content) -> Result<Self, FormatError> {
        match content {
            Content::Replay(replay) => Ok(Self::Replay(replay.into_record())),
            other => other.into_layout().map(Self::Board),
        }
    }

    pub(crate) fn into_command(self) -> Option<Command> {
        match self {
            Self::NewGame | Self::Resume | Self::Daily(_) => None,
            Self::Board(layout) => Some(Command::Load(Arc::new(layout))),
            Self::Replay(record) => Some(Command::Watch(Arc::new(record))),
        }
    }
}

/// A session that is set up as the arguments and the settings ask.
pub(crate) struct Launch {
    pub(crate) session: Session,
    /// The view to open the window in.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) view: View,
    pub(crate) has_resumed: bool,
    /// Why the file that was asked for is not on the board, for the window to say.
    pub(crate) failure: Option<String>,
}

impl Launch {
    pub(crate) fn new(mut session: Session, start: Start) -> Self {
        let settings = session.settings().settings();
        let mut has_resumed = false;
        if matches!(start, Start::Resume) {
            has_resumed = session.resume();
        } else if let Start::Daily(day) = start {
            session.play_daily(day);
        } else if let Some(command) = start.into_command() {
            session.send(command);
        }
        session.send(Command::SetMinesShown(settings.show_mines));
        // No view exists yet to draw.
        session.forget_drawing();
        let view = if has_resumed { session.scene().state().view } else { settings.view };
        Self { session, view, has_resumed, failure: None }
    }
}
