//! The solver's judgement of a whole game, move by move.

use crate::engine::{Cell, Click, Face, Record, Status};
use crate::solver::{CancelToken, Judge, Risk, SolveError};

/// The guesses of a game. Every other move that opened a cell was safe.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// Each with its step, in order.
    pub(crate) guesses: Vec<(usize, Risk)>,
    /// Where the game stood after its last step.
    pub(crate) status: Status,
}

impl Review {
    /// This holds the mines, and shows the judge only what the player saw.
    pub(super) fn of(record: &Record, token: &CancelToken) -> Result<Self, SolveError> {
        let mut game = record.game_after(0);
        let (size, mut judge) = (game.spec().size(), Judge::new(&game.position()));
        let (mut guesses, mut is_undone) = (Vec::new(), false);
        for (index, step) in record.steps.iter().enumerate().filter(|(_, step)| !step.is_wasted()) {
            token.check()?;
            if step.click() == Click::Undo {
                is_undone = true;
                continue;
            }
            if std::mem::take(&mut is_undone) {
                game = record.game_after(index);
                judge = Judge::new(&game.position());
            }
            if step.opens() && game.start_mark() != Some(step.cell()) {
                let mut cells: Vec<Cell> = match step.click() {
                    Click::Chord => size.neighbours(step.cell()).collect(),
                    _ => vec![step.cell()],
                };
                cells.retain(|&cell| game.would_open(cell));
                let has_start = game.start_mark().is_some();
                let risk = judge.risk(&cells, token)?;
                guesses.extend(risk.map(|risk| {
                    (index, if has_start { Risk { best: 0.0, ..risk } } else { risk })
                }));
            }
            for (cell, face) in game.click(step.click(), step.cell()) {
                if let Face::Open(number) = face {
                    judge.see(cell, number);
                }
            }
        }
        let status = if is_undone { record.game_after(record.steps.len()) } else { game }.status();
        Ok(Self { guesses, status })
    }

    pub(crate) fn guess_at(&self, step: usize) -> Option<Risk> {
        let found = self.guesses.binary_search_by_key(&step, |&(step, _)| step).ok()?;
        Some(self.guesses[found].1)
    }

    /// The guess that lost the game.
    pub(crate) fn fatal(&self) -> Option<(usize, Risk)> {
        self.guesses.last().copied().filter(|_| self.status == Status::Lost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FirstClick, Layout, Rules, Seed, Spec, Step};
    use crate::solver::Odds;

    /// The oracle counts each position afresh, which the solver's own tests hold to brute force.
    #[test]
    fn each_move_is_judged_as_the_odds_of_its_position_say() {
        let (spec, token) = (Spec::new(7, 6, 8).unwrap(), CancelToken::default());
        let mut kinds = [0; 3];
        for seed in (0..200).map(Seed::new) {
            let layout = Layout::random(spec, FirstClick::Safe, Cell::default(), seed);
            let first = Step::new(0, Click::Open, Cell::default(), false);
            let mut record = Record::new(layout.into(), Rules::default(), vec![first]);
            let (mut dice, mut expected) = (seed.after(1).dice(), Vec::new());
            for _ in 0..25 {
                let game = record.game_after(record.steps.len());
                let cell = spec.size().cell(dice.below(42) as usize);
                if game.status().is_over() {
                    record.steps.push(Step::new(0, Click::Undo, cell, false));
                } else if game.would_open(cell) && game.status() == Status::Playing {
                    let odds = Odds::of(&game.position(), &token).unwrap();
                    let best =
                        spec.size().cells().filter_map(|cell| odds.at(cell)).fold(1.0, f64::min);
                    let chance = odds.at(cell).unwrap();
                    kinds[usize::from(chance > 0.0) + usize::from(best > 0.0)] += 1;
                    expected.extend((chance > 0.0).then_some((record.steps.len(), chance, best)));
                    record.steps.push(Step::new(0, Click::Open, cell, false));
                }
            }
            let review = Review::of(&record, &token).unwrap();
            assert_eq!(review.guesses.len(), expected.len());
            for ((step, risk), (at, chance, best)) in review.guesses.into_iter().zip(expected) {
                assert!(
                    step == at && (risk.chance - chance).abs() + (risk.best - best).abs() < 1e-9
                );
            }
        }
        assert!(kinds.iter().all(|&moves| moves > 100), "{kinds:?}");
    }
}
