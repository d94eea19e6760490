//! What the modes with a card have in common: a lesson or a puzzle, a position, and the editor.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::{Context, Mode};
use crate::coach::Proposal;
use crate::engine::Game;
use crate::presenter::output::Output;
use crate::presenter::{Activity, Command, Sketch};

/// A mode that shows a board of its own, with a card beside it, while the game waits.
///
/// The bounds after `Debug` keep the presenter free to move between threads.
pub(in crate::presenter) trait CardMode:
    Debug + Send + Sync + UnwindSafe + RefUnwindSafe
{
    fn activity(&self) -> Activity;

    /// Its board, in the form that views are told of.
    fn game(&self) -> &Game;

    /// `None` for a command that has nothing to do with this mode.
    fn allows(&self, command: &Command) -> Option<bool>;

    /// Returns the mode that follows.
    fn handle(self: Box<Self>, command: Command, context: &mut Context) -> Mode;

    /// Tells the views of its card, and of its odds if it has any.
    fn describe(&self, output: &mut Output);

    /// Whether its own Show Odds is on.
    fn shows_odds(&self) -> bool {
        false
    }

    /// The board that is being edited.
    fn sketch(&self) -> Option<&Arc<Sketch>> {
        None
    }

    /// The game that it proposes to play next.
    fn proposal(&self) -> Option<Proposal> {
        None
    }
}
