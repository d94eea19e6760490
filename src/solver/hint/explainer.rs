//! Reasons as a person does, simplest step first, and remembers why it knows each mine.

use std::collections::{BTreeMap, BTreeSet};

use super::{Hint, HintKind, Reason, small_set};
use crate::engine::Cell;
use crate::solver::field::{Field, Known, Place};
use crate::solver::logic::Pair;
use crate::solver::{CancelToken, Position};

/// On a huge board, only this many of the nearest deductions are compared.
const DEDUCTIONS_COMPARED: usize = 200;

/// One step of reasoning.
#[derive(Debug, Clone)]
pub(super) struct Deduction {
    reason: Reason,
    numbers: Vec<Place>,
    /// The proved mines that it counts on, row by row.
    mines: Vec<Place>,
    /// What it proves.
    cells: Vec<Place>,
}

/// Its field holds the proved mines, but no proved safe cell: the first of those is the hint.
pub(super) struct Explainer {
    field: Field,
    /// The numbers that touch a closed cell, nearest first.
    numbers: Vec<Place>,
    near: Cell,
    /// Why each mine is one, for those that took two numbers. The others are quick to see again.
    by_pairs: BTreeMap<Place, Deduction>,
}

impl Explainer {
    pub(super) fn new(position: &Position, near: Cell) -> Self {
        let mut field = Field::of(position);
        let mut numbers = field.frontier_numbers();
        for &number in &numbers {
            let state = field.state(number);
            if state.need == state.unknown.count_ones() as i8 {
                for mine in field.unknown_around(number) {
                    field.prove(mine, Known::Mine);
                }
                field.changed.clear();
                field.proved.clear();
            }
        }
        let mut explainer = Self { field, numbers: Vec::new(), near, by_pairs: BTreeMap::new() };
        numbers.sort_by_cached_key(|&number| explainer.distance(number));
        explainer.numbers = numbers;
        explainer
    }

    /// The simplest deduction that proves a wanted cell safe. Every wanted cell must be provable.
    pub(super) fn simplest_safe(
        &mut self,
        is_wanted: impl Fn(Cell) -> bool,
        token: &CancelToken,
    ) -> Option<Deduction> {
        loop {
            let wanted = |number, directions| -> Vec<Place> {
                self.field
                    .toward(number, directions)
                    .filter(|&place| is_wanted(self.field.cell(place)))
                    .collect()
            };
            let singles = self
                .numbers
                .iter()
                .copied()
                .filter(|&number| self.field.state(number).need == 0)
                .map(|number| Deduction {
                    reason: Reason::One(self.field.number(number)),
                    numbers: vec![number],
                    mines: self.mines_around(&[number]),
                    cells: wanted(number, self.field.state(number).unknown),
                });
            let pairs =
                || self.numbers.iter().copied().flat_map(|number| self.field.pairs_with(number));
            let from_pairs =
                || pairs().map(|pair| self.pair_deduction(pair, wanted(pair.sated, pair.safe)));
            if let Some(deduction) = self.shortest(singles).or_else(|| self.shortest(from_pairs()))
            {
                return Some(deduction);
            }
            if token.is_cancelled() {
                break;
            }
            let has_learned = self.learn_mines_from_pairs();
            if !has_learned {
                break;
            }
        }
        let mut targets: Vec<Place> = self
            .field
            .unknown_places()
            .filter(|&place| is_wanted(self.field.cell(place)))
            .collect();
        targets.sort_by_key(|&place| self.distance(place));
        let numbers = self.field.frontier_numbers();
        Some(match small_set::find(&self.field, &numbers, &targets, token) {
            Some((numbers, target)) => Deduction {
                reason: Reason::Several,
                mines: self.mines_around(&numbers),
                numbers,
                cells: vec![target],
            },
            None => self.total_deduction(numbers, *targets.first()?),
        })
    }

    /// An unflagged mine that the deduction builds on, or that has a simpler reason than the deduction.
    pub(super) fn mine_to_flag_before(
        &self,
        deduction: &Deduction,
        is_flagged: impl Fn(Cell) -> bool,
    ) -> Option<Deduction> {
        let needed = self
            .premises(deduction)
            .into_iter()
            .filter_map(|step| self.unflagged_part(step, &is_flagged));
        let needed = needed.min_by_key(|step| step.numbers.len());
        let is_simplest = needed.as_ref().unwrap_or(deduction).numbers.len() == 1
            && !matches!(deduction.reason, Reason::Total(_));
        if is_simplest { needed } else { self.single_mine(&is_flagged).or(needed) }
    }

    /// For a board on which only mines are closed.
    pub(super) fn any_mine(&self, is_flagged: impl Fn(Cell) -> bool) -> Option<Deduction> {
        self.single_mine(&is_flagged).or_else(|| {
            let walled_in =
                self.field.unknown_places().find(|&place| !is_flagged(self.field.cell(place)))?;
            Some(self.total_deduction(Vec::new(), walled_in))
        })
    }

    pub(super) fn hint(&self, deduction: &Deduction, kind: HintKind) -> Hint {
        let cells = |places: &[Place]| -> Vec<Cell> {
            places.iter().map(|&place| self.field.cell(place)).collect()
        };
        let mut key_numbers = deduction.numbers.clone();
        key_numbers.sort_unstable();
        let mut marked = cells(&deduction.cells);
        // The sentence about a wrong flag speaks of one.
        if kind == HintKind::WrongFlag {
            marked.truncate(1);
        }
        Hint {
            cell: marked[0],
            kind,
            chance: if kind == HintKind::Mined { 1.0 } else { 0.0 },
            because: cells(&[key_numbers, self.supporting_numbers(deduction)].concat()),
            key_numbers: deduction.numbers.len(),
            marked,
            mines: cells(&deduction.mines),
            reason: deduction.reason,
        }
    }

    fn single_mine(&self, is_flagged: &impl Fn(Cell) -> bool) -> Option<Deduction> {
        self.numbers
            .iter()
            .copied()
            .find_map(|number| self.unflagged_part(self.full_number_deduction(number)?, is_flagged))
    }

    fn unflagged_part(
        &self,
        mut deduction: Deduction,
        is_flagged: &impl Fn(Cell) -> bool,
    ) -> Option<Deduction> {
        deduction.cells.retain(|&place| !is_flagged(self.field.cell(place)));
        if deduction.cells.is_empty() { None } else { Some(deduction) }
    }

    /// For a number all of whose closed neighbours are mines.
    fn full_number_deduction(&self, number: Place) -> Option<Deduction> {
        let state = self.field.state(number);
        if state.known != Known::Open || state.unknown != 0 {
            return None;
        }
        let cells = self.mines_around(&[number]);
        Some(Deduction {
            reason: Reason::One(cells.len() as u8),
            numbers: vec![number],
            mines: Vec::new(),
            cells,
        })
    }

    fn pair_deduction(&self, pair: Pair, cells: Vec<Place>) -> Deduction {
        let reason = Reason::Two {
            hungry: self.field.number(pair.hungry),
            sated: self.field.number(pair.sated),
        };
        // A mine beside the hungry number changes nothing, whether it is known or not.
        let mut mines = self.mines_around(&[pair.sated]);
        mines.retain(|mine| !self.field.around(pair.hungry).contains(mine));
        Deduction { reason, numbers: vec![pair.sated, pair.hungry], mines, cells }
    }

    fn total_deduction(&self, numbers: Vec<Place>, cell: Place) -> Deduction {
        let mines =
            self.field.places().filter(|&place| self.field.known(place) == Known::Mine).collect();
        Deduction {
            reason: Reason::Total(self.field.spec().mines()),
            numbers,
            mines,
            cells: vec![cell],
        }
    }

    fn learn_mines_from_pairs(&mut self) -> bool {
        let before = self.by_pairs.len();
        for index in 0..self.numbers.len() {
            let Some(pair) =
                self.field.pairs_with(self.numbers[index]).find(|pair| pair.mines != 0)
            else {
                continue;
            };
            let deduction =
                self.pair_deduction(pair, self.field.toward(pair.hungry, pair.mines).collect());
            for &mine in &deduction.cells {
                self.field.prove(mine, Known::Mine);
                self.by_pairs.insert(mine, deduction.clone());
            }
        }
        self.by_pairs.len() > before
    }

    /// The deductions that prove the mines which this one counts on, and so on down.
    fn premises(&self, deduction: &Deduction) -> Vec<Deduction> {
        let mut steps = Vec::new();
        let mut explained = BTreeSet::new();
        let mut waiting = deduction.mines.clone();
        while let Some(mine) = waiting.pop() {
            if explained.contains(&mine) {
                continue;
            }
            let by_one = || {
                self.field
                    .around(mine)
                    .into_iter()
                    .filter_map(|number| self.full_number_deduction(number))
            };
            let covered = |step: &Deduction| {
                step.cells.iter().filter(|cell| deduction.mines.binary_search(cell).is_ok()).count()
            };
            let step = self.by_pairs.get(&mine).cloned().or_else(|| by_one().max_by_key(covered));
            if let Some(step) = step {
                explained.extend(step.cells.iter().copied());
                waiting.extend(&step.mines);
                steps.push(step);
            }
        }
        steps
    }

    fn supporting_numbers(&self, deduction: &Deduction) -> Vec<Place> {
        let mut numbers: BTreeSet<Place> =
            self.premises(deduction).into_iter().flat_map(|step| step.numbers).collect();
        for number in &deduction.numbers {
            numbers.remove(number);
        }
        numbers.into_iter().collect()
    }

    fn shortest(&self, deductions: impl Iterator<Item = Deduction>) -> Option<Deduction> {
        let useful =
            deductions.filter(|deduction| !deduction.cells.is_empty()).take(DEDUCTIONS_COMPARED);
        useful.min_by_key(|deduction| self.supporting_numbers(deduction).len())
    }

    fn mines_around(&self, numbers: &[Place]) -> Vec<Place> {
        let around = numbers.iter().flat_map(|&number| self.field.around(number));
        around
            .filter(|&near| self.field.known(near) == Known::Mine)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    fn distance(&self, place: Place) -> u32 {
        let cell = self.field.cell(place);
        u32::from(cell.row.abs_diff(self.near.row)).pow(2)
            + u32::from(cell.column.abs_diff(self.near.column)).pow(2)
    }
}
