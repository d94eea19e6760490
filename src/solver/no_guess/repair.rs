//! Plays a board by logic, and moves a mine wherever that gets stuck.
//!
//! A move changes numbers that earlier steps may have relied on. So the board is played again from
//! its first click, until one pass needs no move at all: that pass is the proof.

use crate::engine::{Cell, FirstClick, Layout, SeededRng, Spec};
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::STEPS;
use crate::solver::field::{Field, Known, Place};
use crate::solver::grade::{Effort, SolveAttempt};

/// A layout that is not solved after this many passes is given up for a fresh one.
const PASSES_PER_LAYOUT: usize = 200;
/// When this many passes in a row need the same number of moves, they are undoing each other's.
const PASSES_IN_A_LOOP: usize = 3;
/// The stuck numbers that are compared for each move.
const NUMBERS_TRIED: usize = 4;
const SEA_CELLS_TRIED: usize = 24;

/// `steps` is the budget, and a step is one cell played.
pub(in crate::solver) fn repaired(
    spec: Spec,
    start: Cell,
    rng: &mut SeededRng,
    token: &CancelToken,
    steps: u64,
) -> Option<Layout> {
    let mut budget = Budget::new(token, steps);
    loop {
        let drawn = Layout::from_rng(spec, FirstClick::Opening, start, rng);
        if let Some(layout) = repair(&drawn, start, Effort::Pairs, rng, &mut budget)? {
            return Some(layout);
        }
    }
}

/// Moves mines until the board takes no guess, and no more than the `most` effort. Returns `None`
/// when the budget has run out, and `Some(None)` when this layout leads nowhere.
#[allow(clippy::option_option, reason = "the budget's `None` passes through, as everywhere")]
pub(super) fn repair(
    layout: &Layout,
    start: Cell,
    most: Effort,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<Option<Layout>> {
    let closed = Field::closed(layout.spec());
    let mut draft = Draft::new(layout, &closed, rng);
    let mut moves_by_pass = Vec::new();
    for _ in 0..PASSES_PER_LAYOUT {
        draft.field.clone_from(&closed);
        let moves = draft.pass(closed.place(start), most, budget)?;
        if moves == 0 {
            let is_mine = |cell| draft.mined[closed.place(cell) as usize];
            let repaired = Layout::from_fn(layout.spec().size(), is_mine).ok()?;
            return Some(Some(repaired.laid_for(start)));
        }
        moves_by_pass.push(moves);
        draft.only_removes = moves_by_pass.ends_with(&[moves; PASSES_IN_A_LOOP]);
        draft.restore_mine_total(closed.place(start));
        budget.report();
    }
    Some(None)
}

struct Draft<'a> {
    field: Field,
    mined: Vec<bool>,
    numbers: Vec<u8>,
    /// The mines beyond the board's total. Moves are biased to bring it back to zero.
    surplus: i64,
    /// Set for one pass, to break a loop in which a mine is added and taken away again.
    only_removes: bool,
    rng: &'a mut SeededRng,
}

impl<'a> Draft<'a> {
    fn new(layout: &Layout, closed: &Field, rng: &'a mut SeededRng) -> Self {
        let places = closed.places().len();
        let mut draft = Self {
            field: closed.clone(),
            mined: vec![false; places],
            numbers: vec![0; places],
            surplus: 0,
            only_removes: false,
            rng,
        };
        for mine in layout.mines() {
            draft.set(closed.place(mine), true);
        }
        draft.surplus = 0;
        draft
    }

    /// Plays to the end, and returns how many moves that took.
    fn pass(&mut self, start: Place, most: Effort, budget: &mut Budget) -> Option<u32> {
        budget.spend(self.mined.len())?;
        self.field.open(start, 0);
        let mut counting = Budget::new(budget.token, STEPS);
        let mut moves = 0;
        let mut scanned = 0;
        loop {
            // Counting after each move would take quadratic time.
            let effort = if moves == 0 { most } else { most.min(Effort::Pairs) };
            if SolveAttempt::going_on(&mut self.field, &self.numbers, effort, &mut counting)
                .is_solved
            {
                return Some(moves);
            }
            budget.spend(10)?;
            moves += 1;
            if let Some(number) = self.stuck_number() {
                self.move_beside(number);
            } else {
                scanned = self.open_wall(scanned)?;
            }
        }
    }

    /// Of a few numbers, the one that is nearest to being settled.
    fn stuck_number(&mut self) -> Option<Place> {
        let mut best: Option<(i8, Place)> = None;
        let mut tried = 0;
        while tried < NUMBERS_TRIED && !self.field.numbers.is_empty() {
            let index = self.rng.below(self.field.numbers.len() as u32) as usize;
            let number = self.field.numbers[index];
            let state = self.field.state(number);
            if state.unknown == 0 {
                self.field.numbers.swap_remove(index);
                continue;
            }
            tried += 1;
            let distance = state.need.min(state.unknown.count_ones() as i8 - state.need);
            if best.is_none_or(|(least, _)| distance < least) {
                best = Some((distance, number));
            }
        }
        best.map(|(_, number)| number)
    }

    /// Adds a mine beside the number or takes one away, whichever brings it nearer to settled.
    fn move_beside(&mut self, number: Place) {
        let state = self.field.state(number);
        let mines = state.need;
        let free = state.unknown.count_ones() as i8 - state.need;
        let bias = i64::from(2 * (mines - free)) - 3 * self.surplus.signum();
        let adds = match bias {
            _ if self.only_removes => false,
            0 => self.rng.below(2) == 0,
            _ => bias > 0,
        };
        let choice = self.rng.below(if adds { free } else { mines } as u32) as usize;
        let place = self
            .field
            .unknown_around(number)
            .filter(|&near| self.mined[near as usize] != adds)
            .nth(choice);
        if let Some(place) = place {
            self.change(place, adds);
        }
        self.balance_in_sea();
    }

    /// With no number left to go on, the unknown cells lie behind a wall of mines. This opens the
    /// first such mine from `from` on, and returns its place.
    fn open_wall(&mut self, from: Place) -> Option<Place> {
        let field = &self.field;
        let is_wall =
            |&place: &Place| field.known(place) == Known::Mine && field.state(place).unknown != 0;
        let wall = (from..field.places().end).chain(0..from).find(is_wall)?;
        self.field.forget(wall);
        self.change(wall, false);
        self.field.prove(wall, Known::Safe);
        self.balance_in_sea();
        Some(wall)
    }

    /// Evens out the last move where no open number can see it.
    fn balance_in_sea(&mut self) {
        for _ in 0..SEA_CELLS_TRIED {
            let place = self.rng.below(self.mined.len() as u32);
            if self.surplus != 0
                && self.mined[place as usize] == (self.surplus > 0)
                && self.field.is_sea(place)
            {
                self.change(place, self.surplus < 0);
            }
        }
    }

    /// Between passes, brings the mines back to the total anywhere outside the first opening.
    fn restore_mine_total(&mut self, start: Place) {
        while self.surplus != 0 {
            let place = self.rng.below(self.mined.len() as u32);
            let is_spared = place == start || self.field.around(start).contains(&place);
            if !is_spared
                && self.field.known(place) != Known::OffBoard
                && self.mined[place as usize] == (self.surplus > 0)
            {
                self.set(place, self.surplus < 0);
            }
        }
    }

    /// Changes an unknown cell in mid-pass, and the open numbers around it.
    fn change(&mut self, place: Place, is_mine: bool) {
        self.set(place, is_mine);
        let by = if is_mine { 1 } else { -1 };
        self.field.mines_left += i64::from(by);
        for near in self.field.around(place) {
            if self.field.known(near) == Known::Open {
                self.field.state_mut(near).need += by;
                self.field.changed.push(near);
            }
        }
    }

    fn set(&mut self, place: Place, is_mine: bool) {
        let by = if is_mine { 1 } else { -1 };
        self.mined[place as usize] = is_mine;
        self.surplus += i64::from(by);
        for near in self.field.around(place) {
            self.numbers[near as usize] = self.numbers[near as usize].wrapping_add_signed(by);
        }
    }
}
