//! What answers a click or a question in a course. A wrong click gets its proof.

use crate::coach::{Chapter, ClickResult, Exercise, Goal, Slip};
use crate::engine::{Cell, Click};
use crate::presenter::Role;
use crate::solver::{CancelToken, Hint, HintKind, HintRequest};

/// Of more cells than this, a hint is about one of the first.
const MOST_CELLS_COMPARED: usize = 24;

const SAFE: Role = Role::Marked(HintKind::Safe);
const MINED: Role = Role::Marked(HintKind::Mined);

#[derive(Debug)]
pub(crate) struct Feedback {
    pub(crate) cause: FeedbackCause,
    /// The steps of the reason. A first page without one shows only the `marks`.
    pages: Vec<Option<Hint>>,
    page: usize,
    /// What it is about: the cell that was clicked, or the whole answer.
    marks: Vec<(Role, Cell)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum FeedbackCause {
    Click(ClickResult),
    /// The player asked for a hint, or asked "Why?".
    Hint,
    Answer,
}

impl Feedback {
    /// A right click with more to do gets none.
    pub(super) fn on_click(result: ClickResult, exercise: &Exercise) -> Option<Self> {
        let plain = Self::plain(FeedbackCause::Click(result));
        let marked = |role, cell| Self { marks: vec![(role, cell)], ..Self::plain(plain.cause) };
        Some(match result {
            ClickResult::Ignored | ClickResult::Right => return None,
            ClickResult::Guessed(cell, _) => marked(Role::Marked(HintKind::Guess), cell),
            ClickResult::Wrong(Slip::Mine(cell)) => marked(MINED, cell).with_proof(cell, exercise),
            ClickResult::Wrong(Slip::Safe(cell)) => marked(SAFE, cell).with_proof(cell, exercise),
            ClickResult::Wrong(Slip::TooFewFlags(cell)) => marked(Role::Reason, cell),
            ClickResult::TooManyClicks => Self { marks: best_line_marks(exercise), ..plain },
            _ => plain,
        })
    }

    /// It begins with where to look. Of equally simple hints it takes the one nearest to `near`.
    pub(super) fn hint(exercise: &Exercise, near: Cell) -> Self {
        let hint = by_one_number(exercise, near).or_else(|| simplest_proof(exercise));
        hint.map_or(Self::plain(FeedbackCause::Hint), |hint| Self::of_hint(&hint.at_start()))
    }

    /// `None` for a cell that is not closed.
    pub(super) fn why(cell: Cell, exercise: &Exercise) -> Option<Self> {
        Some(Self::of_hint(&proof_of(cell, exercise)?.at_first_step()))
    }

    /// All that was still to find, and then the proof of the simplest part of it.
    pub(super) fn answer(exercise: &Exercise) -> Self {
        let mut feedback = Self::plain(FeedbackCause::Answer);
        if matches!(exercise.goal(), Goal::FewestClicks { .. }) {
            return Self { marks: best_line_marks(exercise), ..feedback };
        }
        let Some(proof) = simplest_proof(exercise) else {
            let best = exercise.best_guess().map(|cell| (Role::Marked(HintKind::Guess), cell));
            return Self { marks: Vec::from_iter(best), ..feedback };
        };
        for cell in exercise.wanted() {
            feedback.marks.push((if exercise.is_proved_mine(cell) { MINED } else { SAFE }, cell));
        }
        feedback.pages.extend(proof.reasons().into_iter().map(Some));
        feedback
    }

    /// The step of the reason that is on show.
    pub(crate) fn proof(&self) -> Option<&Hint> {
        self.pages[self.page].as_ref()
    }

    pub(crate) fn has_next_page(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    /// Whether it is only a line under the task, which stays on show.
    pub(crate) fn is_aside(&self) -> bool {
        self.cause == FeedbackCause::Click(ClickResult::Aside)
    }

    /// The cell of a wrong click.
    pub(super) fn own_cell(&self) -> Option<Cell> {
        match self.cause {
            FeedbackCause::Click(ClickResult::Wrong(slip)) => Some(slip.cell()),
            _ => None,
        }
    }

    /// A step of the reason has marks of its own, which its words count.
    pub(super) fn marks(&self) -> &[(Role, Cell)] {
        if self.proof().is_some() { &[] } else { &self.marks }
    }

    pub(super) fn turn_page(&mut self, pages: i32) {
        self.page = self.page.saturating_add_signed(pages as isize).min(self.pages.len() - 1);
    }

    /// Whether it has nothing that the player must take away before they go on.
    pub(super) fn is_passing(&self) -> bool {
        matches!(self.cause, FeedbackCause::Click(result) if !result.is_wrong())
    }

    pub(super) fn shows_odds(&self) -> bool {
        match self.cause {
            FeedbackCause::Click(result) => matches!(
                result,
                ClickResult::Guessed(..)
                    | ClickResult::Wrong(Slip::Riskier { .. } | Slip::WinsLess { .. })
            ),
            FeedbackCause::Hint | FeedbackCause::Answer => {
                let shows_chords = self.marks.iter().any(|&(role, _)| role == Role::Reason);
                self.pages.iter().all(Option::is_none) && !shows_chords
            }
        }
    }

    fn plain(cause: FeedbackCause) -> Self {
        Self { cause, pages: vec![None], page: 0, marks: Vec::new() }
    }

    /// Its stages from the one that it is at.
    fn of_hint(hint: &Hint) -> Self {
        let next = |hint: &Hint| hint.has_next_stage().then(|| hint.stepped(1));
        let pages = std::iter::successors(Some(hint.clone()), next).map(Some).collect();
        Self { pages, ..Self::plain(FeedbackCause::Hint) }
    }

    /// A longer proof begins with other cells, so a page that marks only this one comes before it.
    fn with_proof(mut self, cell: Cell, exercise: &Exercise) -> Self {
        let steps = proof_of(cell, exercise).map(|hint| hint.reasons()).unwrap_or_default();
        if steps.len() == 1 {
            self.pages.clear();
        }
        self.pages.extend(steps.into_iter().map(Some));
        self
    }
}

fn best_line_marks(exercise: &Exercise) -> Vec<(Role, Cell)> {
    let Goal::FewestClicks { best_line, .. } = exercise.goal() else { return Vec::new() };
    let role = |click| match click {
        Click::Open => Role::Shaded,
        Click::Chord => Role::Reason,
        _ => MINED,
    };
    best_line.iter().map(|&(click, cell)| (role(click), cell)).collect()
}

fn proof_of(cell: Cell, exercise: &Exercise) -> Option<Hint> {
    let game = exercise.game();
    let flags = game.flagged_cells();
    let mut hint =
        Hint::for_cell(&game.position(), &flags, cell, &CancelToken::default()).ok()??;
    hint.ticks = exercise.ticks().to_vec();
    Some(hint)
}

/// A whole board has too many proved cells to compare, until single numbers are stuck.
fn by_one_number(exercise: &Exercise, near: Cell) -> Option<Hint> {
    if *exercise.goal() != Goal::Clear {
        return None;
    }
    let game = exercise.game();
    let request = HintRequest { flags: game.flagged_cells(), near, skips_mines: false };
    let (_, hint) = Hint::with_odds(&game.position(), &request, &CancelToken::default()).ok()?;
    hint.filter(|hint| hint.proof().is_some_and(|proof| proof.pattern.numbers() == 1))
}

/// Of the cells that are still to find, the one whose pattern the path teaches first.
fn simplest_proof(exercise: &Exercise) -> Option<Hint> {
    let cells = exercise.wanted().into_iter().take(MOST_CELLS_COMPARED);
    let hints = cells.filter_map(|cell| proof_of(cell, exercise));
    hints.min_by_key(|hint| {
        hint.proof().map(|proof| (Chapter::needed_for(proof), proof.steps.len()))
    })
}
