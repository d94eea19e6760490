//! Picks the simplest proof: by one number, then by two, then by more, and last by the mine total.

use super::patch::{CellValue, Patch, Settled};
use super::plan::{Argument, ProofGoal, Writer};
use super::search::FactSearch;
use super::{
    Number, NumberOutline, Pattern, Proof, ProofStep, Subject, Sum, packing, pattern, small_set,
};
use crate::engine::Cell;
use crate::solver::field::{Field, Known, Place};
use crate::solver::logic::Pair;
use crate::solver::{CancelToken, Odds, Position};

/// On a large board, only this many of the nearest proofs by one or two numbers are compared.
const SHORT_PROOFS_COMPARED: usize = 60;
/// The cells whose longer proofs are compared.
const TARGETS_TRIED: usize = 12;
/// A proof should take no more steps than this.
const FEW_STEPS: usize = 8;
/// Past this, nobody would follow the steps.
const MOST_STEPS: usize = 40;
/// A direct proof is easier to follow than a supposition, even if it is this much longer.
const SUPPOSING_COSTS: usize = 3;

/// Whether a cell is worth proving, given whether it is a mine.
pub(in crate::solver) type Wanted<'a> = &'a dyn Fn(Cell, bool) -> bool;

pub(in crate::solver) struct Prover {
    /// It holds the known mines: the proved flags, and those that a single number shows.
    field: Field,
    /// The numbers that touch a closed cell, nearest first.
    numbers: Vec<Place>,
    /// The numbers all of whose closed cells are mines, row by row.
    full_numbers: Vec<Place>,
    /// Row by row.
    proved_flags: Vec<Cell>,
    total: Subject,
    near: Cell,
}

impl Prover {
    /// `flags` stand row by row. Of equally simple proofs, it gives the one nearest to `near`.
    pub(in crate::solver) fn new(
        position: &Position,
        flags: &[Cell],
        is_proved: impl Fn(Cell) -> bool,
        near: Cell,
    ) -> Self {
        Self::on(Field::of(position), flags, is_proved, near)
    }

    pub(super) fn on(
        mut field: Field,
        flags: &[Cell],
        is_proved: impl Fn(Cell) -> bool,
        near: Cell,
    ) -> Self {
        let mut numbers = field.frontier_numbers();
        let mut full_numbers = numbers.clone();
        full_numbers.retain(|&number| {
            let state = field.state(number);
            state.need == state.unknown.count_ones() as i8
        });
        let mut mines: Vec<Place> =
            full_numbers.iter().flat_map(|&number| field.unknown_around(number)).collect();
        mines.extend(flags.iter().filter(|&&flag| is_proved(flag)).map(|&flag| field.place(flag)));
        for mine in mines {
            if field.known(mine) == Known::Unknown {
                field.prove(mine, Known::Mine);
                field.changed.clear();
                field.proved.clear();
            }
        }
        let mut proved_flags = flags.to_vec();
        proved_flags.retain(|&flag| field.known(field.place(flag)) == Known::Mine);
        let total = Subject::Total {
            counter: field.spec().mines() as i32 - flags.len() as i32,
            unproved_flags: (flags.len() - proved_flags.len()) as u32,
        };
        numbers.sort_by_cached_key(|&number| field.cell(number).squared_distance(near));
        Self { field, numbers, full_numbers, proved_flags, total, near }
    }

    /// The simplest proof of a wanted cell, if the odds settle any.
    pub(in crate::solver) fn simplest(
        &self,
        odds: &Odds,
        is_wanted: Wanted,
        token: &CancelToken,
    ) -> Option<Proof> {
        self.by_one_or_two(is_wanted).or_else(|| self.by_more(odds, is_wanted, token))
    }

    /// The numbers that prove the mines which a proof counts on, row by row.
    pub(in crate::solver) fn numbers_behind(
        &self,
        proof: &Proof,
        position: &Position,
        odds: &Odds,
        token: &CancelToken,
    ) -> Vec<Cell> {
        let mut numbers = Vec::new();
        if proof.pattern == Pattern::Count {
            numbers.extend(self.numbers.iter().map(|&number| self.field.cell(number)));
        } else {
            let mut unexplained = proof.known.clone();
            while let Some(mine) = unexplained.pop() {
                if let Some(number) = self.full_number_beside(mine, &unexplained) {
                    let mines = self.mines_around(&[number]);
                    unexplained.retain(|other| !mines.contains(other));
                    numbers.push(self.field.cell(number));
                    continue;
                }
                // Only its flag made it known, so it is proved again without any.
                let unaided = Self::new(position, &[], |_| false, mine);
                if let Some(proof) = unaided.simplest(odds, &|cell, _| cell == mine, token) {
                    numbers.extend(proof.numbers());
                    numbers.extend(unaided.numbers_behind(&proof, position, odds, token));
                }
            }
        }
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub(super) fn by_one_or_two(&self, is_wanted: Wanted) -> Option<Proof> {
        self.by_one(is_wanted).or_else(|| self.by_two(is_wanted))
    }

    fn by_one(&self, is_wanted: Wanted) -> Option<Proof> {
        let done = self.numbers.iter().filter_map(|&number| self.done(number, is_wanted));
        let done = done.take(SHORT_PROOFS_COMPARED).min_by_key(|proof| self.unflagged(proof).len());
        let Some(done) = done else {
            return self.numbers.iter().find_map(|&number| self.full(number, is_wanted));
        };
        // A mine that it counts on is flagged first.
        let unflagged = self.unflagged(&done);
        let first = unflagged.iter().filter(|&&mine| is_wanted(mine, true)).find_map(|&mine| {
            self.full(self.full_number_beside(mine, &unflagged)?, &|cell, _| cell == mine)
        });
        Some(first.unwrap_or(done))
    }

    fn done(&self, number: Place, is_wanted: Wanted) -> Option<Proof> {
        if self.field.state(number).need != 0 {
            return None;
        }
        let goal =
            self.goal_among(self.field.unknown_around(number), CellValue::Safe, is_wanted)?;
        let plan = [Argument { clue: Some(0), kind: CellValue::Mine, groups: Vec::new() }];
        let steps = Writer::steps(&Patch::of(&self.field, &[number]), &plan, goal, self.total)?;
        Some(self.proof(goal, steps))
    }

    /// The field counts these mines as known already, so no search would find this step.
    fn full(&self, number: Place, is_wanted: Wanted) -> Option<Proof> {
        self.full_numbers.binary_search(&number).ok()?;
        let cells = self.mines_around(&[number]);
        let cell = *cells.iter().find(|&&cell| is_wanted(cell, true))?;
        let subject = Number { cell: self.field.cell(number), value: cells.len() as u8 };
        let sum = Sum {
            subject: Subject::Number(subject),
            needs: subject.value.into(),
            groups: Vec::new(),
            other_cells: 0,
            is_upper_limit: false,
            shape: NumberOutline::Circle,
        };
        let step = ProofStep {
            numbers: vec![subject.cell],
            uses: Vec::new(),
            total: false,
            cells,
            least: subject.value.into(),
            most: subject.value.into(),
            sum: Some(sum),
        };
        Some(Proof {
            size: self.field.spec().size(),
            cell,
            is_mine: true,
            pattern: Pattern::Full,
            is_reduced: false,
            known: Vec::new(),
            suppose: false,
            steps: vec![step],
        })
    }

    fn by_two(&self, is_wanted: Wanted) -> Option<Proof> {
        let pairs = self.numbers.iter().flat_map(|&number| self.field.pairs_with(number));
        // A number that has all its mines cannot be part of a pair.
        let pairs = pairs.filter(|pair| self.field.state(pair.sated).need > 0);
        let proofs = pairs.filter_map(|pair| self.by_pair(pair, is_wanted));
        proofs.take(SHORT_PROOFS_COMPARED).min_by_key(|proof| {
            // A 1-2 that is part of a longer pattern is easier to see than one that is not.
            let is_plain = proof.pattern == Pattern::OneTwo || proof.pattern >= Pattern::Hole;
            (self.unflagged(proof).len(), proof.is_reduced, is_plain, proof.pattern)
        })
    }

    fn by_pair(&self, pair: Pair, is_wanted: Wanted) -> Option<Proof> {
        if let Some((pattern, numbers)) = pattern::wall(&self.field, pair.sated, pair.hungry)
            && let Some(proof) = self.by_wall(&numbers, is_wanted)
        {
            return Some(Proof { pattern, ..proof });
        }
        let safe = self.field.toward(pair.sated, pair.safe);
        if let Some(goal) = self.goal_among(safe, CellValue::Safe, is_wanted) {
            return Some(self.proof(goal, self.pair_steps(pair.sated, pair.hungry, goal)?));
        }
        let goal = self.goal_among(
            self.field.toward(pair.hungry, pair.mines),
            CellValue::Mine,
            is_wanted,
        )?;
        Some(self.proof(goal, self.pair_steps(pair.hungry, pair.sated, goal)?))
    }

    /// Two steps: what `helper` says of the shared cells, and what that leaves for `number`.
    fn pair_steps(&self, number: Place, helper: Place, goal: ProofGoal) -> Option<Vec<ProofStep>> {
        let group = Argument { clue: Some(1), kind: goal.kind, groups: Vec::new() };
        let plan = [Argument { clue: Some(0), kind: goal.kind.opposite(), groups: vec![group] }];
        Writer::steps(&Patch::of(&self.field, &[number, helper]), &plan, goal, self.total)
    }

    /// The 1-2 from each end finds a mine, and then the first 1 is done.
    fn by_wall(&self, numbers: &[Place], is_wanted: Wanted) -> Option<Proof> {
        let from_end = |one: Place, two: Place| {
            let mut cells = self.field.unknown_around(two);
            let place = cells.find(|cell| !self.field.around(one).contains(cell))?;
            let goal = ProofGoal { place, kind: CellValue::Mine, suppose: false };
            Some((goal, self.pair_steps(two, one, goal)?))
        };
        let last = numbers.len() - 1;
        let (far_mine, mut steps) = from_end(numbers[0], numbers[1])?;
        let (near_mine, mut second) = from_end(numbers[last], numbers[last - 1])?;
        second[1].uses = vec![steps.len()];
        steps.append(&mut second);

        let mut safe: Vec<Place> = self.field.unknown_around(numbers[0]).collect();
        safe.retain(|&place| place != near_mine.place && place != far_mine.place);
        safe.sort_unstable();
        let Some(goal) = self.goal_among(safe.iter().copied(), CellValue::Safe, is_wanted) else {
            let is_mine_wanted = is_wanted(self.field.cell(near_mine.place), true);
            return is_mine_wanted.then(|| self.proof(near_mine, steps));
        };
        let one = steps[0].clone();
        steps.push(ProofStep {
            cells: safe.iter().map(|&place| self.field.cell(place)).collect(),
            least: 0,
            most: 0,
            sum: one.sum.map(|sum| Sum { needs: 0, other_cells: 0, ..sum }),
            ..one
        });
        Some(self.proof(goal, steps))
    }

    pub(super) fn by_more(
        &self,
        odds: &Odds,
        is_wanted: Wanted,
        token: &CancelToken,
    ) -> Option<Proof> {
        let mut goals = Vec::new();
        for place in self.field.unknown_places() {
            let cell = self.field.cell(place);
            let is_mine = odds.at(cell) == Some(1.0);
            if (is_mine || odds.at(cell) == Some(0.0)) && is_wanted(cell, is_mine) {
                goals.push(ProofGoal { place, kind: CellValue::of(is_mine), suppose: false });
            }
        }
        self.for_any_of(goals, token)
    }

    pub(super) fn for_any_of(
        &self,
        mut goals: Vec<ProofGoal>,
        token: &CancelToken,
    ) -> Option<Proof> {
        goals.sort_by_key(|goal| self.field.cell(goal.place).squared_distance(self.near));
        // The cells that touch no number all have the same proof.
        let in_sea = goals.iter().copied().find(|goal| self.field.is_sea(goal.place));
        goals.retain(|goal| !self.field.is_sea(goal.place));

        let direct = self.by_chain(&goals);
        if direct.as_ref().is_some_and(|proof| proof.steps.len() <= 2 + SUPPOSING_COSTS) {
            return direct;
        }
        let mut numbers = self.numbers.clone();
        numbers.retain(|&number| self.field.state(number).unknown != 0);
        numbers.sort_unstable();
        let settled = small_set::settled_by(&self.field, &numbers, token);
        if direct.is_some() || goals.iter().any(|goal| settled.contains(&goal.place)) {
            goals.retain(|goal| settled.contains(&goal.place));
            goals.truncate(TARGETS_TRIED);
            let supposed = goals.iter().filter_map(|&goal| self.by_supposing(goal));
            return best(direct.into_iter().chain(supposed))
                .or_else(|| self.by_trial(&goals, token));
        }
        let goals: Vec<ProofGoal> = in_sea.into_iter().chain(goals).take(TARGETS_TRIED).collect();
        let goal = *goals.first()?;
        if !self.field.knows_total {
            return Some(self.trial(goal, &numbers, false));
        }
        self.by_count(&goals, &numbers).or_else(|| Some(self.trial(goal, &numbers, true)))
    }

    /// One search serves all the goals in its patch.
    fn by_chain(&self, goals: &[ProofGoal]) -> Option<Proof> {
        let mut proofs = Vec::new();
        let mut waiting = goals.to_vec();
        for _ in 0..TARGETS_TRIED {
            let Some(first) = waiting.first() else { break };
            let patch = Patch::around(&self.field, [first.place]);
            let inside: Vec<ProofGoal> =
                waiting.extract_if(.., |goal| patch.bit(goal.place) != 0).collect();
            let mut search = FactSearch::new(&patch, Settled::default());
            let mut longest = MOST_STEPS;
            while let Some(index) = search.next(longest) {
                let fact = &search.facts[index];
                let is_settled = |goal: &&ProofGoal| fact.cells & patch.bit(goal.place) != 0;
                if fact.most == 0
                    && let Some(&goal) = inside.iter().find(is_settled)
                {
                    longest = fact.length();
                    proofs.extend(self.by_plan(&patch, search.groundwork(&[index]), goal));
                }
            }
        }
        best(proofs)
    }

    fn by_supposing(&self, goal: ProofGoal) -> Option<Proof> {
        let goal = ProofGoal { suppose: true, ..goal };
        let patch = Patch::around(&self.field, [goal.place]);
        let mut search = FactSearch::new(&patch, goal.settled_at_start(&patch));
        while let Some(index) = search.next(MOST_STEPS) {
            if search.facts[index].most < 0 {
                return self.by_plan(&patch, search.groundwork(&[index]), goal);
            }
        }
        None
    }

    fn by_count(&self, goals: &[ProofGoal], numbers: &[Place]) -> Option<Proof> {
        let cells = numbers.iter().flat_map(|&number| self.field.unknown_around(number));
        let patch = Patch::around(&self.field, cells);
        let mut attempts: Vec<(ProofGoal, FactSearch)> = Vec::new();
        for suppose in [false, true] {
            for &goal in goals.iter().filter(|goal| !suppose || patch.bit(goal.place) != 0) {
                let goal = ProofGoal { suppose, ..goal };
                attempts.push((goal, FactSearch::new(&patch, goal.settled_at_start(&patch))));
            }
        }
        // Plain numbers are tried first, and then facts that take more and more steps.
        let mut found: Option<Proof> = None;
        for longest in [1, 2, 3, 5, FEW_STEPS, MOST_STEPS] {
            for (goal, search) in &mut attempts {
                let shortest = longest + if goal.suppose { SUPPOSING_COSTS } else { 0 };
                if found.as_ref().is_some_and(|proof| effort(proof) <= shortest) {
                    continue;
                }
                while search.next(longest).is_some() {}
                let kinds = [CellValue::Mine, CellValue::Safe].into_iter();
                let proofs = kinds.filter_map(|kind| self.count(&patch, search, *goal, kind));
                found = best(found.into_iter().chain(proofs));
            }
        }
        found
    }

    /// A proof that groups of cells use up all that are left of one kind, or more than all.
    fn count(
        &self,
        patch: &Patch,
        search: &FactSearch,
        goal: ProofGoal,
        kind: CellValue,
    ) -> Option<Proof> {
        if !goal.suppose && kind == goal.kind {
            return None;
        }
        let (facts, gain) =
            packing::best(&search.facts, patch.all() & !patch.bit(goal.place), kind);
        if gain < patch.total_left(kind, goal.settled_at_start(patch)) + i32::from(goal.suppose) {
            return None;
        }
        let unsettled = facts.iter().filter(|&&fact| search.facts[fact].most > 0);
        let groups = unsettled.map(|&fact| search.argument(fact)).collect();
        let mut plan = search.groundwork(&facts);
        plan.push(Argument { clue: None, kind, groups });
        self.by_plan(patch, plan, goal)
    }

    fn by_plan(&self, patch: &Patch, plan: Vec<Argument>, goal: ProofGoal) -> Option<Proof> {
        Some(self.proof(goal, Writer::shortest(patch, plan, goal, self.total)?))
    }

    fn by_trial(&self, goals: &[ProofGoal], token: &CancelToken) -> Option<Proof> {
        let places: Vec<Place> = goals.iter().map(|goal| goal.place).collect();
        let (numbers, place) = small_set::find(&self.field, &places, token)?;
        Some(self.trial(*goals.iter().find(|goal| goal.place == place)?, &numbers, false))
    }

    /// One large step: however the mines are placed around these numbers, the cell is the same.
    fn trial(&self, goal: ProofGoal, numbers: &[Place], total: bool) -> Proof {
        let mines = u32::from(goal.kind == CellValue::Mine);
        let step = ProofStep {
            numbers: numbers.iter().map(|&number| self.field.cell(number)).collect(),
            uses: Vec::new(),
            total,
            cells: vec![self.field.cell(goal.place)],
            least: mines,
            most: mines,
            sum: None,
        };
        self.proof(goal, vec![step])
    }

    fn proof(&self, goal: ProofGoal, steps: Vec<ProofStep>) -> Proof {
        let cited = steps.iter().flat_map(|step| &step.numbers);
        let mut numbers: Vec<Place> = cited.map(|&cell| self.field.place(cell)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let pattern = Pattern::of(&self.field, &steps, &numbers);
        let mut known = self.mines_around(&numbers);
        let is_reduced = pattern.numbers() > 1 && !known.is_empty();
        if pattern == Pattern::Count {
            known = self.mines_among(self.field.places());
        }
        Proof {
            size: self.field.spec().size(),
            cell: self.field.cell(goal.place),
            is_mine: goal.kind == CellValue::Mine,
            pattern,
            is_reduced,
            known,
            suppose: goal.suppose,
            steps,
        }
    }

    fn goal_among(
        &self,
        mut places: impl Iterator<Item = Place>,
        kind: CellValue,
        is_wanted: Wanted,
    ) -> Option<ProofGoal> {
        let place =
            places.find(|&place| is_wanted(self.field.cell(place), kind == CellValue::Mine))?;
        Some(ProofGoal { place, kind, suppose: false })
    }

    /// A full number that shows this mine, and as many of the `others` as can be.
    fn full_number_beside(&self, mine: Cell, others: &[Cell]) -> Option<Place> {
        let around = self.field.around(self.field.place(mine)).into_iter();
        around.filter(|number| self.full_numbers.binary_search(number).is_ok()).max_by_key(
            |&number| self.mines_around(&[number]).iter().filter(|m| others.contains(m)).count(),
        )
    }

    fn unflagged(&self, proof: &Proof) -> Vec<Cell> {
        let known = proof.known.iter().copied();
        known.filter(|mine| self.proved_flags.binary_search(mine).is_err()).collect()
    }

    fn mines_around(&self, numbers: &[Place]) -> Vec<Cell> {
        self.mines_among(numbers.iter().flat_map(|&number| self.field.around(number)))
    }

    /// The known mines among these places, row by row.
    fn mines_among(&self, places: impl Iterator<Item = Place>) -> Vec<Cell> {
        let mines = places.filter(|&place| self.field.known(place) == Known::Mine);
        let mut mines: Vec<Cell> = mines.map(|place| self.field.cell(place)).collect();
        mines.sort_unstable();
        mines.dedup();
        mines
    }
}

/// The first of the proofs that are easiest to follow. A named pattern and a safe cell break ties.
fn best(proofs: impl IntoIterator<Item = Proof>) -> Option<Proof> {
    proofs.into_iter().min_by_key(|proof| (effort(proof), proof.pattern, proof.is_mine))
}

/// About the number of steps. Any proof of few steps comes before any of many.
fn effort(proof: &Proof) -> usize {
    let steps = proof.steps.len();
    let supposing = if proof.suppose { SUPPOSING_COSTS } else { 0 };
    let excess = if steps > FEW_STEPS { SUPPOSING_COSTS } else { 0 };
    steps + supposing + excess
}
