//! What the window and the terminal game both start from.

use std::sync::Arc;

use super::Host;
use crate::engine::{Layout, Record, View};
use crate::formats::{Content, FormatError};
use crate::presenter::{Command, Presenter};
use crate::storage::history::Origin;
use crate::storage::{Setting, Settings, SettingsStore};

/// What is on the board at first.
pub(crate) enum Start {
    NewGame,
    /// The last unfinished game, or else a new one.
    Resume,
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
            Self::NewGame | Self::Resume => None,
            Self::Board(layout) => Some(Command::Load(Arc::new(layout))),
            Self::Replay(record) => Some(Command::Watch(Arc::new(record))),
        }
    }
}

/// A presenter that is set up as the arguments and the settings ask, and those settings.
pub(crate) struct Launch {
    pub(crate) host: Host,
    pub(crate) store: SettingsStore,
    /// The view to open the window in.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) view: View,
    pub(crate) has_resumed: bool,
}

impl Launch {
    pub(crate) fn new(
        mut store: SettingsStore,
        seed: Option<u64>,
        start: Start,
        origin: Origin,
    ) -> Self {
        let settings = store.settings();
        let mut host = Host::new(Presenter::new(settings.spec, settings.rules, seed), origin);
        host.prepare(commands_for(settings));
        let view = matches!(start, Start::Resume).then(|| host.resume()).flatten();
        if let Start::Board(layout) = &start {
            store.pin(Setting::Spec(layout.spec()));
        }
        host.prepare(start.into_command());
        host.prepare(settings.show_mines.then_some(Command::ToggleMines));
        Self { host, store, view: view.unwrap_or(settings.view), has_resumed: view.is_some() }
    }
}

/// The commands that bring a presenter in line with the settings. Sending them twice does no harm.
pub(crate) fn commands_for(settings: Settings) -> [Command; 3] {
    [
        Command::SetSpec(settings.spec),
        Command::SetRules(settings.rules),
        Command::SetNoGuess(settings.no_guess),
    ]
}
