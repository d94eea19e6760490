//! How hard a board is, by the simplest reasoning that finishes it from its start.
//!
//! Daily boards rest on this, so what it says of a board must never change.

use super::budget::{Budget, CancelToken};
use super::count::{Count, STEPS};
use super::field::{Field, Known};
use crate::engine::{Cell, Grade, Layout};

/// A board that takes this many hard steps is evil.
const EVIL_STEPS: u32 = 3;

/// The reasoning that a board takes, or may take. More effort compares as greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    SingleNumbers,
    Pairs,
    /// How often all the layouts had to be counted.
    HardSteps(u32),
}

impl Effort {
    pub(super) fn least_for(grade: Grade) -> Self {
        match grade {
            Grade::Any | Grade::Easy => Self::SingleNumbers,
            Grade::Medium => Self::Pairs,
            Grade::Hard => Self::HardSteps(1),
            Grade::Evil => Self::HardSteps(EVIL_STEPS),
        }
    }

    pub(super) fn most_for(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::SingleNumbers,
            Grade::Medium => Self::Pairs,
            Grade::Hard => Self::HardSteps(EVIL_STEPS - 1),
            Grade::Any | Grade::Evil => Self::HardSteps(u32::MAX),
        }
    }

    fn grade(self) -> Grade {
        match self {
            Self::SingleNumbers => Grade::Easy,
            Self::Pairs => Grade::Medium,
            Self::HardSteps(steps) if steps < EVIL_STEPS => Grade::Hard,
            Self::HardSteps(_) => Grade::Evil,
        }
    }

    fn with_hard_step(self) -> Self {
        match self {
            Self::HardSteps(steps) => Self::HardSteps(steps + 1),
            Self::SingleNumbers | Self::Pairs => Self::HardSteps(1),
        }
    }
}

/// How far reasoning got on a board.
#[derive(Debug, Clone, Copy)]
pub(super) struct SolveAttempt {
    pub(super) effort: Effort,
    pub(super) is_solved: bool,
}

impl SolveAttempt {
    /// Plays the board from `start`, which is safe, with no more than the `most` effort.
    pub(super) fn on(layout: &Layout, start: Cell, most: Effort, budget: &mut Budget) -> Self {
        let mut field = Field::closed(layout.spec());
        let numbers =
            field.lattice.list(0, |row, numbers| numbers.copy_from_slice(layout.contents(row)));
        field.open(field.place(start), layout.number(start));
        Self::going_on(&mut field, &numbers, most, budget)
    }

    /// Opens what can be proved, always by the simplest reasoning that proves anything.
    pub(super) fn going_on(
        field: &mut Field,
        numbers: &[u8],
        most: Effort,
        budget: &mut Budget,
    ) -> Self {
        let mut effort = Effort::SingleNumbers;
        while field.open_singly(|place| numbers[place as usize]).is_ok() {
            // The total settles the rest when no mine is left, or no safe cell.
            if field.mines_left == 0 || field.mines_left == i64::from(field.unknown_cells) {
                return Self { effort, is_solved: true };
            }
            if most >= Effort::Pairs && field.deduce_from_a_pair() {
                effort = effort.max(Effort::Pairs);
            } else if most >= effort.with_hard_step() && take_hard_step(field, budget) {
                effort = effort.with_hard_step();
            } else {
                break;
            }
        }
        Self { effort, is_solved: false }
    }

    /// Whether the board needs no guess, and has this grade.
    pub(super) fn has_grade(self, grade: Grade) -> bool {
        self.is_solved && (grade == Grade::Any || self.effort.grade() == grade)
    }
}

/// Returns whether counting proved a safe cell. Mines alone lead no further.
fn take_hard_step(field: &mut Field, budget: &mut Budget) -> bool {
    let Ok(count) = Count::within(field, budget) else { return false };
    count.prove_in(field);
    field.proved.iter().any(|&place| field.known(place) == Known::Safe)
}

/// `None` for a board that needs a guess, or has no start.
pub(crate) fn grade_of(layout: &Layout, token: &CancelToken) -> Option<Grade> {
    let start = layout.start().filter(|&start| !layout.is_mine(start))?;
    let most = Effort::most_for(Grade::Any);
    let attempt = SolveAttempt::on(layout, start, most, &mut Budget::new(token, STEPS));
    attempt.is_solved.then(|| attempt.effort.grade())
}

/// Whether the board has this grade from `start`. It stops as soon as the board proves too hard.
pub(super) fn has_grade(layout: &Layout, start: Cell, grade: Grade, token: &CancelToken) -> bool {
    let mut budget = Budget::new(token, STEPS);
    SolveAttempt::on(layout, start, Effort::most_for(grade), &mut budget).has_grade(grade)
}
