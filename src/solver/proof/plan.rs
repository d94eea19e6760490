//! Works through a list of arguments in order, and writes down the steps.
//!
//! The search finds each fact from as little as it can. A reader knows all that has been settled
//! so far, so each argument is worked out afresh here, and its counts match the board on show.

use super::patch::{CellValue, Cells, Patch, Settled, count};
use super::{LimitedCells, Number, NumberOutline, ProofStep, Subject, Sum};
use crate::engine::Cell;
use crate::solver::field::Place;

/// A limit on one kind of cell around a number, after taking away what other numbers prove.
#[derive(Debug, Clone)]
pub(super) struct Argument {
    /// `None` for the mine total.
    pub(super) clue: Option<usize>,
    pub(super) kind: CellValue,
    pub(super) groups: Vec<Argument>,
}

/// What a plan must show.
#[derive(Debug, Clone, Copy)]
pub(super) struct ProofGoal {
    pub(super) place: Place,
    pub(super) kind: CellValue,
    /// Whether to take the opposite, and reach a contradiction.
    pub(super) suppose: bool,
}

impl ProofGoal {
    pub(super) fn settled_at_start(self, patch: &Patch) -> Settled {
        let supposed = if self.suppose { patch.bit(self.place) } else { 0 };
        Settled::default().with(supposed, self.kind.opposite())
    }
}

/// An argument with its figures: at most `most` of `rest` are of its kind.
struct Worked {
    clue: Option<usize>,
    kind: CellValue,
    groups: Vec<Worked>,
    rest: Cells,
    /// The part of `rest` that the next argument has a use for.
    shared: Cells,
    most: i32,
}

impl Worked {
    /// The first argument in it that settles a cell or cannot be met.
    fn first_conclusion(&self) -> Option<&Self> {
        let has_cells = self.rest != 0 || self.clue.is_none();
        let is_conclusion = self.most < 0 || self.most == 0 && has_cells;
        let inner = self.groups.iter().find_map(Self::first_conclusion);
        inner.or(is_conclusion.then_some(self))
    }

    fn is_exact(&self) -> bool {
        self.shared == self.rest && self.groups.iter().all(Self::is_exact)
    }

    /// The least and the most mines in `shared`.
    fn mines(&self) -> (u32, u32) {
        let size = count(self.shared);
        let (least, most) = match self.kind {
            CellValue::Mine if self.is_exact() => (self.most, self.most),
            CellValue::Mine => (0, self.most),
            CellValue::Safe if self.is_exact() => (size - self.most, size - self.most),
            CellValue::Safe => (size - self.most, size),
        };
        (least as u32, most as u32)
    }
}

pub(super) struct Writer<'a> {
    patch: &'a Patch<'a>,
    goal: ProofGoal,
    total: Subject,
    settled: Settled,
    steps: Vec<ProofStep>,
    is_finished: bool,
}

impl<'a> Writer<'a> {
    /// The steps of a plan, less the arguments that it can do without. `None` if it falls short.
    pub(super) fn shortest(
        patch: &'a Patch,
        mut plan: Vec<Argument>,
        goal: ProofGoal,
        total: Subject,
    ) -> Option<Vec<ProofStep>> {
        let mut steps = Self::steps(patch, &plan, goal, total)?;
        for index in (0..plan.len() - 1).rev() {
            let dropped = plan.remove(index);
            match Self::steps(patch, &plan, goal, total) {
                Some(fewer) if fewer.len() <= steps.len() => steps = fewer,
                _ => plan.insert(index, dropped),
            }
        }
        Some(steps)
    }

    /// `total` is how the steps speak of the mine total.
    pub(super) fn steps(
        patch: &'a Patch,
        plan: &[Argument],
        goal: ProofGoal,
        total: Subject,
    ) -> Option<Vec<ProofStep>> {
        let settled = goal.settled_at_start(patch);
        let mut writer =
            Self { patch, goal, total, settled, steps: Vec::new(), is_finished: false };
        for argument in plan {
            // With more cells settled, a part of an argument may settle some by itself.
            loop {
                let worked = writer.work_out(argument, Cells::MAX);
                let Some(conclusion) = worked.first_conclusion() else { break };
                writer.conclude(conclusion);
                if writer.is_finished {
                    return Some(writer.steps);
                }
                // The mine total has no clue, and gets only one try.
                conclusion.clue?;
            }
        }
        None
    }

    fn cells_of(&self, clue: Option<usize>) -> Cells {
        let cells = clue.map_or_else(|| self.patch.all(), |clue| self.patch.clues[clue].cells);
        cells & !self.settled.all()
    }

    fn left(&self, clue: Option<usize>, kind: CellValue) -> i32 {
        match clue {
            Some(clue) => self.patch.clues[clue].left(kind, self.settled),
            None => self.patch.total_left(kind, self.settled),
        }
    }

    fn work_out(&self, argument: &Argument, within: Cells) -> Worked {
        let Argument { clue, kind, .. } = *argument;
        let mut rest = self.cells_of(clue);
        let mut most = self.left(clue, kind);
        // A count proves what it leaves over, so the goal must be in none of its groups.
        let spared = if clue.is_none() { self.patch.bit(self.goal.place) } else { 0 };
        let mut groups = Vec::new();
        for group in &argument.groups {
            let group = self.work_out(group, rest & !spared);
            let gain = count(group.shared) - group.most;
            if gain > 0 && most >= 0 {
                rest &= !group.shared;
                most -= gain;
                groups.push(group);
            }
        }
        Worked { clue, kind, groups, rest, shared: rest & within, most }
    }

    fn conclude(&mut self, worked: &Worked) {
        let shape =
            if worked.groups.is_empty() { NumberOutline::Circle } else { NumberOutline::Box };
        let mut cells = self.cells(worked.rest);
        let mut size = count(worked.rest) as u32;
        if worked.clue.is_none() {
            size += self.patch.field.unknown_cells - count(self.patch.all()) as u32;
        }
        if worked.most < 0 {
            self.write(worked, Vec::new(), (0, 0), size, shape);
            self.is_finished = true;
            return;
        }
        if worked.clue.is_none() {
            let field = self.patch.field;
            let outside = field.unknown_places().filter(|&place| self.patch.bit(place) == 0);
            cells.extend(outside.map(|place| field.cell(place)));
            cells.sort_unstable();
        }
        let proved = worked.kind.opposite();
        let is_goal = cells.contains(&self.patch.field.cell(self.goal.place));
        let mines = if proved == CellValue::Mine { size } else { 0 };
        self.write(worked, cells, (mines, mines), 0, shape);
        self.settled = self.settled.with(worked.rest, proved);
        self.is_finished = is_goal && proved == self.goal.kind;
    }

    /// Writes the steps of the argument's groups, and then its own.
    fn write(
        &mut self,
        worked: &Worked,
        cells: Vec<Cell>,
        (least, most): (u32, u32),
        other_cells: u32,
        shape: NumberOutline,
    ) {
        let subject = worked.clue.map(|clue| self.number(clue));
        let mut numbers = Vec::from_iter(subject.map(|number| number.cell));
        let mut uses = Vec::new();
        let mut groups = Vec::new();
        for group in &worked.groups {
            let number = self.number(group.clue.expect("the total is never a group"));
            let (least, most) = group.mines();
            let cells = self.cells(group.shared);
            // A count takes in many numbers at once, if each is plain to see.
            if subject.is_none() && group.groups.is_empty() && group.is_exact() {
                numbers.push(number.cell);
            } else {
                let others = count(group.rest & !group.shared) as u32;
                self.write(group, cells.clone(), (least, most), others, shape.other());
                uses.push(self.steps.len() - 1);
            }
            groups.push(LimitedCells { number, cells, least, most });
        }
        let sum = Sum {
            subject: subject.map_or(self.total, Subject::Number),
            needs: self.left(worked.clue, CellValue::Mine),
            groups,
            other_cells,
            is_upper_limit: worked.kind == CellValue::Mine,
            shape,
        };
        let total = subject.is_none();
        self.steps.push(ProofStep { numbers, uses, total, cells, least, most, sum: Some(sum) });
    }

    fn number(&self, clue: usize) -> Number {
        let place = self.patch.clues[clue].place;
        Number { cell: self.patch.field.cell(place), value: self.patch.field.number(place) }
    }

    fn cells(&self, cells: Cells) -> Vec<Cell> {
        let places = self.patch.places(cells);
        let mut cells: Vec<Cell> = places.map(|place| self.patch.field.cell(place)).collect();
        cells.sort_unstable();
        cells
    }
}
