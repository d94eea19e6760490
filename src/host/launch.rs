//! What the window and the terminal game both start from.

use std::sync::Arc;

use jiff::civil::Date;

use super::Session;
use crate::engine::{GameRecord, Layout, Spec, View};
use crate::formats::{Content, FormatError, ShownPosition};
use crate::presenter::{Command, GameCommand, Sketch};
use crate::solver::{CancelToken, Odds};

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
    /// A position that some layout fits.
    Position(Sketch),
    /// The window must first ask how many mines it has.
    PositionWithoutTotal(ShownPosition),
}

impl FirstBoard {
    /// What a file or a code opens as, in the window.
    pub(crate) fn of(content: Content) -> Result<Self, FormatError> {
        match content {
            Content::Replay(replay) => Ok(Self::Replay(replay.into_record())),
            Content::Layout(layout) => Ok(Self::Board(layout)),
            Content::Position(position) => match position.spec() {
                Some(spec) => Self::position(&position, spec),
                None => Ok(Self::PositionWithoutTotal(position)),
            },
        }
    }

    /// It counts the position, which may take a while. `spec` has its size.
    pub(crate) fn position(position: &ShownPosition, spec: Spec) -> Result<Self, FormatError> {
        Odds::of(&position.with_spec(spec), &CancelToken::default())
            .map_err(|error| FormatError(error.to_string()))?;
        Ok(Self::Position(Sketch::position(spec, |cell| position.face(cell))))
    }

    pub(crate) fn into_command(self) -> Option<Command> {
        match self {
            Self::NewGame | Self::Resume | Self::Daily(_) | Self::PositionWithoutTotal(_) => None,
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
    /// A position whose mine total the window is to ask for.
    pub(crate) position: Option<ShownPosition>,
}

impl Launch {
    pub(crate) fn new(mut session: Session, start: FirstBoard) -> Self {
        let settings = session.settings().settings();
        let mut has_resumed = false;
        let mut position = None;
        match start {
            FirstBoard::Resume => has_resumed = session.resume(),
            FirstBoard::Daily(day) => session.play_daily(day),
            FirstBoard::PositionWithoutTotal(shown) => position = Some(shown),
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
        Self { session, view, has_resumed, failure: None, position }
    }
}
