//! The buttons of a lesson, a puzzle and a position.

/// What a screen offers beside its board. `text::cards` has the words.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct Card {
    pub(crate) buttons: Vec<CardButton>,
    /// The one to stress.
    pub(crate) main_button: Option<CardButton>,
    /// Whether there is something to do on the board. If not, Enter presses the main button.
    pub(crate) has_task: bool,
}

impl Card {
    pub(super) fn with_task(buttons: &[CardButton]) -> Self {
        Self { buttons: buttons.to_vec(), main_button: None, has_task: true }
    }

    /// The last button is the main one.
    pub(super) fn without_task(buttons: &[CardButton]) -> Self {
        Self { buttons: buttons.to_vec(), main_button: buttons.last().copied(), has_task: false }
    }
}

/// A button of a lesson, a puzzle or a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardButton {
    /// Goes to the page or the step before this one.
    Back,
    /// Goes on from an example, or from a position that is done with.
    Next,
    /// Goes on without an answer.
    Skip,
    /// Takes the explanation away, for another try.
    TryAgain,
    /// Shows the answer.
    Answer,
    /// Goes to the next step of the explanation.
    NextStep,
    /// Goes to the path's next step, or begins another sitting of practice.
    Continue,
    /// Goes from a board of the path to its chapter's lesson.
    Lesson,
    /// Goes to a chapter's last board, to skip the chapter by winning it.
    TestOut,
    /// Goes through the puzzles that a timed run missed.
    Review,
    /// The view shows the board as a lawn.
    Lawn,
    /// Returns to the game.
    Close,
    /// Asks for a hint.
    Hint,
    /// Takes a hint away.
    Done,
    /// Says that a position was read rightly.
    Confirm,
    /// Shows a position's mines, to be edited. If they are not known, it places some that fit.
    ShowMines,
    /// Shows the position as a player would see it.
    HideMines,
    /// Begins a game: the one that a lesson proposes, or on a position's mines.
    Play,
    /// Empties a position's board.
    Clear,
    /// The view asks for another size, and sends [`PositionCommand::Resize`](super::PositionCommand::Resize).
    Resize,
}
