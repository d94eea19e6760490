//! What lessons, puzzles, positions and the editor say to a view, and what a view can answer.

use std::sync::Arc;

use super::Role;
use crate::coach::{Attempt, Blunder, Learner, Lesson};
use crate::engine::{Cell, Seed};
use crate::solver::{Hint, HintKind, Pattern};

/// A lesson or a run of puzzles to begin.
#[derive(Debug, Clone, PartialEq)]
pub struct Sitting {
    pub(crate) course: Course,
    /// Where its fresh positions come from.
    pub(crate) seed: Seed,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) enum Course {
    /// One of the lessons, from this page on. Both are counted from 0.
    Lesson {
        lessons: Arc<[Lesson]>,
        index: usize,
        page: usize,
    },
    /// Without a pattern they are mixed.
    Puzzles {
        pattern: Option<Pattern>,
        learner: Learner,
    },
    Mistakes(Vec<Blunder>),
}

/// What the board shows in place of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    Lesson,
    Puzzle,
    Study,
    Editor,
}

/// A button of a [`Card`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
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
    /// Begins the game that a lesson proposes.
    PlayGame,
    /// Begins the lesson after this one.
    NextLesson,
    /// Returns to the game.
    Close,
    /// Asks for a hint on a position.
    Hint,
    /// Takes a position's hint away.
    Done,
    /// Returns from a position to the editor.
    Edit,
    /// Shows the editor's board as a position.
    Study,
    /// Begins a game on the editor's board.
    Play,
    /// Empties the editor's board.
    Clear,
    /// The view asks for another size, and sends [`Command::Edit`](super::Command::Edit).
    Resize,
    /// The view copies the board on show.
    Copy,
    /// The view saves it.
    Save,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Right,
    Wrong,
    Help,
}

/// All that a mode such as a lesson shows apart from the faces of its cells.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Card {
    pub(crate) heading: String,
    /// How far the player has come: the page, or the rating.
    pub(crate) place: String,
    /// A few words on the last click.
    pub(crate) verdict: Option<(Tone, String)>,
    pub(crate) text: String,
    /// A short line under the text.
    pub(crate) note: String,
    pub(crate) choices: Vec<Choice>,
    /// The one to stress.
    pub(crate) main_choice: Option<Choice>,
    /// Whether there is something to do on the board. If not, Enter takes the main choice.
    pub(crate) has_task: bool,
    pub(crate) marks: Marks,
    /// The proof that the text walks through.
    pub(crate) hint: Option<Arc<Hint>>,
}

/// The cells that a card points at.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct Marks {
    pub(crate) circled: Vec<Cell>,
    pub(crate) shaded: Vec<Cell>,
    pub(crate) safe: Vec<Cell>,
    pub(crate) mines: Vec<Cell>,
    pub(crate) guess: Vec<Cell>,
}

impl Marks {
    pub(super) fn role(&self, cell: Cell) -> Option<Role> {
        let lists = [
            (&self.safe, Role::Marked(HintKind::Safe)),
            (&self.mines, Role::Marked(HintKind::Mined)),
            (&self.guess, Role::Marked(HintKind::Guess)),
            (&self.circled, Role::Reason),
            (&self.shaded, Role::Shaded),
        ];
        lists.into_iter().find(|(cells, _)| cells.contains(&cell)).map(|(_, role)| role)
    }
}

/// Something that the player has done in a lesson or a puzzle, for the history to keep.
#[derive(Debug, Clone, PartialEq)]
pub struct Report(pub(crate) Achievement);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Achievement {
    /// The lesson is to go on with this page.
    Page {
        lesson: String,
        page: usize,
        is_done: bool,
    },
    Puzzle(Attempt),
    /// A try at the blunder of this game.
    Mistake {
        game: i64,
        is_solved: bool,
    },
}
