//! What the window and the terminal game both start from.

use std::sync::Arc;
use std::time::Instant;

use crate::engine::Layout;
use crate::presenter::{Command, Presenter};
use crate::storage::{Setting, Settings, SettingsStore};

/// A presenter that is set up as the arguments and the settings ask, and those settings.
pub(crate) struct Launch {
    pub(crate) presenter: Presenter,
    pub(crate) store: SettingsStore,
}

impl Launch {
    pub(crate) fn new(mut store: SettingsStore, seed: Option<u64>, layout: Option<Layout>) -> Self {
        if let Some(layout) = &layout {
            store.pin(Setting::Spec(layout.spec()));
        }
        let settings = store.settings();
        let mut presenter = Presenter::new(settings.spec, settings.rules, seed);
        let load = layout.map(|layout| Command::Load(Arc::new(layout)));
        // No view exists yet to take the events. Each asks for them with `Describe`.
        for command in commands_for(settings)
            .into_iter()
            .chain(load)
            .chain(settings.show_mines.then_some(Command::ToggleMines))
        {
            presenter.apply(command, Instant::now());
        }
        Self { presenter, store }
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
