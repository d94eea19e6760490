//! Asks before a key makes a running game assisted. People try WASD or hjkl to move, and some of
//! those letters call the solver.

use crate::host::Session;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{AutoPlay, Command};

/// A command that waits for the player's yes.
pub(super) struct Question {
    pub(super) command: Command,
    pub(super) text: String,
}

impl Question {
    /// `None` if the command cannot cost the player a record.
    pub(super) fn before(command: &Command, session: &Session) -> Option<Self> {
        if !session.would_cost_record(command) {
            return None;
        }
        let action = match command {
            Command::HintInStages => gettext("Hint"),
            Command::Why(_) => gettext("Explain This Cell"),
            Command::ToggleOdds => gettext("Show Odds"),
            Command::ToggleMines => gettext("Show Mines"),
            Command::AutoPlay(AutoPlay::Finish) => gettext("Finish Game"),
            Command::AutoPlay(AutoPlay::SafeMoves) => gettext("Play Safe Moves"),
            Command::Undo => gettext("Undo"),
            Command::Restart => gettext("Restart"),
            _ => return None,
        };
        let question = gettext_f(
            "{action}? The game will be assisted, and set no record.",
            &[("action", &action)],
        );
        // Translators: the keys are y and n in every language.
        let answers = gettext("Press y for yes, or n for no");
        Some(Self { command: command.clone(), text: format!("{question}\n{answers}") })
    }
}
