//! Asks before a key makes a running game assisted. People try WASD or hjkl to move, and some of
//! those letters call the solver.

use crate::host::Session;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{AutoPlay, Command, Help};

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
        let action = match command.help()? {
            Help::Hint => gettext("Hint"),
            Help::Why => gettext("Explain This Cell"),
            Help::ShowOdds => gettext("Show Odds"),
            Help::ShowMines => gettext("Show Mines"),
            Help::AutoPlay(AutoPlay::Finish) => gettext("Finish Game"),
            Help::AutoPlay(AutoPlay::SafeMoves) => gettext("Play Safe Moves"),
            Help::Undo => gettext("Undo"),
            Help::Restart => gettext("Restart"),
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
