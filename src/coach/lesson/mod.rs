//! Lessons: pages of text, each with a board to look at or a task to do.

mod board;
mod claims;
mod file;
mod writing;

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Diagram, Exercise, Goal, Puzzle, PuzzleRequest, guess_puzzles, practice_game};
use crate::engine::{Cell, Grade, Seed, Shape, Spec};
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::solver::Pattern;
pub(crate) use writing::lesson_page;

/// A lesson whose claims the solver has checked.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Lesson {
    /// The name that its progress is stored under.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) summary: String,
    /// At least one.
    pub(crate) pages: Vec<Page>,
    pub(crate) game: Option<Proposal>,
}

/// The real game that a lesson ends by proposing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub(crate) spec: Spec,
    /// `Any` stands for an ordinary board, which may need a guess.
    pub(crate) grade: Grade,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Page {
    pub(crate) text: String,
    pub(crate) task: Task,
    /// Without one, each round gets a fresh position.
    pub(crate) board: Option<Diagram>,
    /// The cells that the board claims to be proved: an example shows them, and a task asks for them.
    pub(crate) safe: Vec<Cell>,
    pub(crate) mines: Vec<Cell>,
    /// The numbers to circle.
    pub(crate) look: Vec<Cell>,
    pub(crate) shade: Vec<Cell>,
    /// How many mines the shaded cells are claimed to hold.
    pub(super) holds: Option<RangeInclusive<u32>>,
    /// Cells with the percentages that the text claims for them. With any, the odds are on show.
    pub(crate) odds: Vec<(Cell, u8)>,
    pub(super) pattern: Option<Pattern>,
    /// Whether a fresh position's numbers must touch flags, or must not.
    pub(super) reduced: Option<bool>,
    pub(crate) rounds: u32,
}

/// What the player does on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Task {
    /// Nothing: the board is an example.
    Show,
    /// Makes the first click of a game.
    Start,
    /// Opens a safe cell, or without one the least risky.
    Open,
    /// Picks the guess that wins the most games.
    Guess,
    /// Marks the cells that are proved.
    Mark,
    Chord,
    /// Plays the board to its end.
    Clear,
}

impl Word for Task {}

impl Lesson {
    /// A lesson that comes with Sapper, in the player's language.
    pub(super) fn built_in(id: &str, text: &str) -> Self {
        file::read(id, text).expect("a test reads each built-in lesson").translated()
    }

    /// Reads a teacher's lesson, and checks its claims. The error says where the fault is.
    pub(crate) fn read(id: &str, text: &str) -> Result<Self, String> {
        let lesson = file::read(id, text)?;
        lesson.check_claims()?;
        Ok(lesson)
    }

    pub(super) fn check_claims(&self) -> Result<(), String> {
        for (index, page) in self.pages.iter().enumerate() {
            claims::check(page).map_err(|cause| file::on_page(index, &cause))?;
        }
        Ok(())
    }

    fn translated(mut self) -> Self {
        self.title = gettext(self.title);
        self.summary = gettext(self.summary);
        for page in &mut self.pages {
            page.text = gettext(&page.text);
        }
        self
    }
}

impl Page {
    /// The page's own board, or a fresh one from the seed, with the goal of its task.
    pub(crate) fn exercise(&self, seed: Seed) -> Exercise {
        if self.task == Task::Start {
            return Exercise::first_click(seed);
        }
        let diagram = self.diagram(seed);
        let goal = match self.task {
            Task::Show | Task::Start => Goal::Look,
            Task::Open => Goal::OpenSafest,
            Task::Guess => Goal::best_play(&diagram),
            Task::Chord => Goal::Chord,
            Task::Clear => Goal::Clear,
            Task::Mark if self.safe.is_empty() && self.mines.is_empty() => Goal::mark_all(&diagram),
            Task::Mark => Goal::MarkAll([&self.safe[..], &self.mines].concat()),
        };
        Exercise::new(&diagram, goal)
    }

    pub(super) fn diagram(&self, seed: Seed) -> Diagram {
        if let Some(board) = &self.board {
            return board.clone();
        }
        let pattern = match (self.task, self.pattern) {
            (Task::Clear, _) => return practice_game::easy_start(seed),
            (Task::Chord, _) => Pattern::Done,
            (Task::Guess, _) => return guess_puzzles::by_best_play(seed),
            (_, None) => return guess_puzzles::by_risk(seed),
            (_, Some(pattern)) => pattern,
        };
        let request = PuzzleRequest {
            // A low rating asks for the easiest puzzle of the pattern.
            rating: Some(0),
            reduced: self.reduced,
            needs_safe_cell: self.task != Task::Mark,
            ..PuzzleRequest::new(pattern)
        };
        Puzzle::find(&request, seed).diagram
    }
}

/// A board as a lesson's file has it. `None` if the text is no such board.
pub(super) fn read_diagram(text: &str) -> Option<Diagram> {
    board::read(text, Shape::Square).ok().map(|board| board.diagram)
}

/// The message for a fault in the value of a key.
fn wrong_key(key: &str, cause: &dyn Display) -> String {
    format!("{key}: {cause}")
}
