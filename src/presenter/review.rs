//! The solver's judgement of a whole game, move by move.

use super::pacing::{self, Pacing};
use crate::engine::{Cell, Click, Face, Game, GameRecord, Status, Step};
use crate::solver::{CancelToken, Judge, Risk, SolveError};

/// A pause is long if it takes this many milliseconds, and this many times the game's usual one.
const LONG_PAUSE: u32 = 5000;
const LONG_PAUSE_FACTOR: u32 = 4;
/// Telling a poor guess takes a count of the whole board. Past this many cells counted, only a guess
/// that lost is looked at.
const MOST_CELLS_COMPARED: u32 = 2_000_000;

/// The guesses of a game, and its long pauses. Every other move that opened a cell was safe.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Review {
    /// Each with its step, in order.
    pub(crate) guesses: Vec<(usize, Risk)>,
    /// The steps after a long pause in which a cell could be proved safe, with its milliseconds.
    pub(crate) pauses: Vec<(usize, u32)>,
    /// Where the game stood after its last step.
    pub(crate) status: Status,
    pub(crate) pacing: Option<Pacing>,
}

impl Review {
    /// This holds the mines, and shows the judge only what the player saw.
    pub(super) fn of(record: &GameRecord, token: &CancelToken) -> Result<Self, SolveError> {
        let mut game = record.game_after(0);
        let mut judge = Judge::new(game.spec());
        let mut guesses = Vec::new();
        let mut pauses = Vec::new();
        let mut long_pauses = long_pauses(&record.steps).into_iter().peekable();
        let is_undone = undone_steps(&record.steps);
        // The moves that an undo is still to take back. `None` stands for one that was not played.
        let mut to_undo = Vec::new();
        let mut comparisons_left = MOST_CELLS_COMPARED / game.spec().size().area();

        for (index, &step) in record.steps.iter().enumerate() {
            token.check()?;
            if step.click() == Click::Undo {
                if let Some(Some(made)) = to_undo.pop() {
                    game.take_back(made);
                    judge.roll_back();
                }
                continue;
            }
            if step.is_wasted() {
                continue;
            }

            let cells = game.cells_to_open(step.click(), step.cell());
            let is_mine =
                |&cell: &Cell| record.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
            let loses = cells.iter().any(is_mine);
            if let Some(mut risk) = risk_of(step, &cells, &game, &mut judge, token)? {
                if risk.may_be_poor() && (loses || comparisons_left > 0) {
                    comparisons_left = comparisons_left.saturating_sub(1);
                    risk = risk.compared(&game.position(), token)?;
                }
                guesses.push((index, risk.in_game(&game)));
            }
            if let Some(pause) = long_pauses.next_if(|&(after, _)| after == index) {
                let cell = cells.first().copied().unwrap_or(step.cell());
                if has_safe_cell(cell, &game, &mut judge, token)? {
                    pauses.push(pause);
                }
            }

            if !is_undone[index] {
                show(&game.click(step.click(), step.cell()), &mut judge);
            } else if loses {
                // A loss goes over the whole board to show its mines, all to be taken back.
                to_undo.push(None);
            } else {
                judge.set_checkpoint()?;
                let made = game.click_undoably(step.click(), step.cell());
                show(&made.changes, &mut judge);
                to_undo.push(Some(made));
            }
        }
        Ok(Self { guesses, pauses, status: game.status(), pacing: Pacing::of(record, token)? })
    }

    pub(crate) fn guess_at(&self, step: usize) -> Option<Risk> {
        let found = self.guesses.binary_search_by_key(&step, |&(step, _)| step).ok()?;
        Some(self.guesses[found].1)
    }

    /// The milliseconds of the long pause before this step, if a cell could be proved in it.
    pub(crate) fn pause_at(&self, step: usize) -> Option<u32> {
        let found = self.pauses.binary_search_by_key(&step, |&(step, _)| step).ok()?;
        Some(self.pauses[found].1)
    }

    /// The guess that lost the game.
    pub(crate) fn fatal(&self) -> Option<(usize, Risk)> {
        if self.status == Status::Lost { self.guesses.last().copied() } else { None }
    }
}

/// Each move that came after a long pause, with the pause.
fn long_pauses(steps: &[Step]) -> Vec<(usize, u32)> {
    let mut pauses = pacing::gaps(steps);
    let mut lengths: Vec<u32> = pauses.iter().map(|&(_, millis)| millis).collect();
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    pauses.retain(|&(_, millis)| millis >= LONG_PAUSE.max(usual.saturating_mul(LONG_PAUSE_FACTOR)));
    pauses
}

/// The judge finds that out on the way to the risk of any closed `cell`.
fn has_safe_cell(
    cell: Cell,
    game: &Game,
    judge: &mut Judge,
    token: &CancelToken,
) -> Result<bool, SolveError> {
    if game.status() != Status::Playing || game.face(cell).is_open() {
        return Ok(false);
    }
    Ok(judge.risk(&[cell], token)?.is_none_or(|risk| risk.best <= 0.0))
}

/// For each step, whether a later undo takes it back.
fn undone_steps(steps: &[Step]) -> Vec<bool> {
    let mut is_undone = vec![false; steps.len()];
    let mut undos = 0;
    for (index, step) in steps.iter().enumerate().rev() {
        if step.click() == Click::Undo {
            undos += 1;
        } else if undos > 0 && !step.is_wasted() {
            undos -= 1;
            is_undone[index] = true;
        }
    }
    is_undone
}

/// The judge's verdict, but a start mark is known to be safe. Fair play goes by the numbers alone.
fn risk_of(
    step: Step,
    cells: &[Cell],
    game: &Game,
    judge: &mut Judge,
    token: &CancelToken,
) -> Result<Option<Risk>, SolveError> {
    if cells.is_empty() {
        return Ok(None);
    }
    match game.start_mark() {
        Some(start) if cells == [start] => Ok(None),
        Some(_) if step.ruling().is_none() => {
            Ok(judge.risk(cells, token)?.map(|risk| Risk { best: 0.0, ..risk }))
        }
        _ => judge.risk(cells, token),
    }
}

fn show(changes: &[(Cell, Face)], judge: &mut Judge) {
    for &(cell, face) in changes {
        if let Face::Open(number) = face {
            judge.see(cell, number);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Shape;
    use crate::engine::{FirstClick, Layout, Rules, Seed, SeededRng, Spec, WinRule};
    use crate::solver::Odds;

    /// Writes a record, and beside it what the review must say. It replays from the start at each
    /// undo and counts each position afresh, which the solver's own tests hold to brute force.
    struct Oracle {
        record: GameRecord,
        game: Game,
        guesses: Vec<(usize, Risk)>,
        safe_moves: usize,
    }

    impl Oracle {
        fn new(spec: Spec, rules: Rules, seed: Seed) -> Self {
            let layout = Layout::random(spec, FirstClick::Safe, Cell::default(), seed);
            let record = GameRecord::of_steps(layout.into(), rules, Vec::new());
            Self { game: record.game_after(0), record, guesses: Vec::new(), safe_moves: 0 }
        }

        fn undo(&mut self) {
            self.record.steps.push(Step::new(0, Click::Undo, Cell::default(), false));
            self.game = self.record.game_after(self.record.steps.len());
        }

        fn click(&mut self, click: Click, cell: Cell) {
            let before = self.game.clone();
            let is_wasted = self.game.click(click, cell).is_empty();
            let step = Step::new(0, click, cell, is_wasted);
            if step.opens() && before.start_mark() != Some(cell) {
                self.judge(&before, step);
            }
            self.record.steps.push(step);
        }

        fn judge(&mut self, game: &Game, step: Step) {
            let size = game.spec().size();
            let odds = Odds::of(&game.position(), &CancelToken::default()).unwrap();
            assert!(odds.is_exact());
            let chance = if step.click() == Click::Open {
                odds.at(step.cell()).unwrap()
            } else {
                let near = size.neighbours(step.cell());
                let unflagged = near.filter(|&cell| game.face(cell) != Face::Flag);
                unflagged.filter_map(|cell| odds.at(cell)).fold(0.0, f64::max)
            };
            let lowest = size.cells().filter_map(|cell| odds.at(cell)).fold(1.0, f64::min);
            let best = if game.start_mark().is_some() { 0.0 } else { lowest };
            if chance > 0.0 {
                let risk = Risk::exact(step.cell(), chance, best);
                self.guesses.push((self.record.steps.len(), risk));
            } else {
                self.safe_moves += 1;
            }
        }

        /// The verdicts must be the same, and the chances too unless they say that they are
        /// estimates.
        fn check_review(&self) -> Review {
            let review = Review::of(&self.record, &CancelToken::default()).unwrap();
            assert_eq!(review.status, self.game.status());
            let verdict =
                |&(step, risk): &(usize, Risk)| (step, risk.best > 0.0, risk.chance < 1.0);
            let found: Vec<_> = review.guesses.iter().map(verdict).collect();
            let expected: Vec<_> = self.guesses.iter().map(verdict).collect();
            assert_eq!(found, expected);
            for ((step, risk), (_, truth)) in review.guesses.iter().zip(&self.guesses) {
                let error = (risk.chance - truth.chance).abs().max((risk.best - truth.best).abs());
                let allowed = if risk.is_exact { 1e-9 } else { 0.05 };
                assert!(error < allowed, "step {step}: {risk:?} for {truth:?}");
            }
            review
        }
    }

    fn random_cell(spec: Spec, rng: &mut SeededRng) -> Cell {
        spec.size().cell(rng.below(spec.size().area()) as usize)
    }

    #[test]
    fn each_move_is_judged_as_the_odds_of_its_position_say() {
        let mut safe = 0;
        let mut forced = 0;
        let mut needless = 0;
        let mut wins_undone = 0;
        for (number, shape) in Shape::cases(600) {
            let spec = Spec::shaped(shape, 4 + number % 4, 3 + number % 5, 2 + number % 7).unwrap();
            let win_rule = [WinRule::Reveal, WinRule::Flag, WinRule::Both][number as usize % 3];
            let seed = Seed::new(number.into());
            let mut oracle = Oracle::new(spec, Rules { win_rule, ..Rules::default() }, seed);
            let mut rng = seed.after(1).rng();
            for _ in 0..150 {
                let cell = random_cell(spec, &mut rng);
                let is_mine = oracle.game.layout().unwrap().is_mine(cell);
                if oracle.game.status().is_over() {
                    wins_undone += usize::from(oracle.game.status() == Status::Won);
                    oracle.undo();
                    continue;
                }
                match rng.below(20) {
                    0 => (0..=rng.below(4)).for_each(|_| oracle.undo()),
                    1 => oracle.click(Click::Flag, cell),
                    2 => oracle.click(Click::Question, cell),
                    3 => oracle.click(Click::Clear, cell),
                    4..=7 => oracle.click(Click::Chord, cell),
                    8..=14 if is_mine => oracle.click(Click::Flag, cell),
                    _ => oracle.click(Click::Open, cell),
                }
            }
            safe += oracle.safe_moves;
            for (_, risk) in oracle.check_review().guesses {
                assert!(risk.is_exact);
                needless += usize::from(risk.is_needless());
                forced += usize::from(!risk.is_needless());
            }
        }
        let kinds = [safe, forced, needless, wins_undone];
        assert!(kinds.iter().all(|&moves| moves > 100), "{kinds:?}");
    }

    /// Scattered clicks leave too many regions to join for each move. The game then goes on row by
    /// row to its end, where the mine total decides.
    #[test]
    fn the_verdicts_stay_exact_where_the_chances_are_estimates() {
        let mut exact = 0;
        let mut estimated = 0;
        let mut estimated_and_forced = 0;
        for (number, mines, row_step) in [(1, 300, 4), (2, 400, 3), (3, 500, 4), (4, 600, 3)] {
            let spec = Spec::new(50, 36, mines).unwrap();
            let seed = Seed::new(number);
            let mut oracle = Oracle::new(spec, Rules::default(), seed);
            let layout = oracle.record.layout.clone().unwrap();
            let mut rng = seed.after(1).rng();
            // Two numbers with a cell between them make a flexible region that proves nothing.
            let scattered = spec.size().cells().filter(|cell| {
                let is_in_pair = cell.row % row_step == 1 && [1, 3].contains(&(cell.column % 5));
                is_in_pair && (1..=4).contains(&layout.number(*cell))
            });
            for cell in scattered.chain(spec.size().cells()) {
                if oracle.game.status().is_over() || layout.is_mine(cell) {
                    continue;
                }
                if rng.below(10) == 0 {
                    oracle.click(Click::Open, cell);
                    if !oracle.game.status().is_over() {
                        oracle.click(Click::Open, random_cell(spec, &mut rng));
                    }
                    oracle.undo();
                    oracle.undo();
                }
                oracle.click(Click::Open, cell);
            }
            for (_, risk) in oracle.check_review().guesses {
                exact += usize::from(risk.is_exact);
                estimated += usize::from(!risk.is_exact);
                estimated_and_forced += usize::from(!risk.is_exact && !risk.is_needless());
            }
        }
        let kinds = [exact, estimated, estimated_and_forced];
        assert!(kinds.iter().all(|&moves| moves > 10), "{kinds:?}");
    }
}
