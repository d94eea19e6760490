//! Puzzles: the moments of real play that need one pattern.

use super::diagram::{is_mine, is_safe};
use super::practice_game::PracticeGame;
use super::singles::{self, Deduction};
use super::{Diagram, Exercise, Goal};
use crate::engine::{Cell, Face, Position, Seed, SeededRng};
use crate::solver::{CancelToken, Hint, Odds, Pattern, Proof};

/// More cells than this to mark is a chore.
const MOST_CELLS: usize = 7;
/// A longer proof is too much to see at once.
const MOST_STEPS: usize = 8;
/// A puzzle this near to the rating that was asked for ends the search.
const NEAR_ENOUGH: u32 = 40;
/// After this many games the nearest so far will do. It counts games and not time, so that a seed
/// gives the same puzzle on any machine.
const GAMES_FOR_A_CHOICE: u32 = 40;

/// What kind of puzzle to make.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PuzzleRequest {
    pub(crate) pattern: Pattern,
    /// The rating to come near to.
    pub(crate) rating: Option<u32>,
    /// Whether the pattern's numbers must touch flags, or must not. Only for two numbers or more.
    pub(crate) reduced: Option<bool>,
    pub(crate) needs_safe_cell: bool,
}

impl PuzzleRequest {
    pub(crate) fn new(pattern: Pattern) -> Self {
        Self { pattern, rating: None, reduced: None, needs_safe_cell: false }
    }
}

/// A position whose flags are proved, and in which nothing that takes fewer numbers than its
/// pattern proves anything.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) diagram: Diagram,
    pub(crate) pattern: Pattern,
    /// With `mines`, all the proved cells that have no flag, row by row.
    pub(crate) safe: Vec<Cell>,
    pub(crate) mines: Vec<Cell>,
    pub(crate) rating: u32,
}

impl Puzzle {
    /// Plays small games until one reaches a position that fits the request.
    pub(crate) fn find(request: &PuzzleRequest, seed: Seed) -> Self {
        let mut rng = seed.rng();
        let distance =
            |puzzle: &Self| request.rating.map_or(0, |near| near.abs_diff(puzzle.rating));
        let mut best: Option<Self> = None;
        let mut games = 0;
        loop {
            games += 1;
            best =
                best.into_iter().chain(Self::all_in_a_game(request, &mut rng)).min_by_key(distance);
            let will_do =
                |best: &mut Self| distance(best) <= NEAR_ENOUGH || games >= GAMES_FOR_A_CHOICE;
            if let Some(puzzle) = best.take_if(will_do) {
                return puzzle;
            }
        }
    }

    pub(crate) fn exercise(&self) -> Exercise {
        Exercise::new(&self.diagram, Goal::MarkAll([&self.safe[..], &self.mines].concat()))
    }

    fn all_in_a_game(request: &PuzzleRequest, rng: &mut SeededRng) -> Vec<Self> {
        let mut game = PracticeGame::new(rng);
        let mut puzzles = Vec::new();
        let mut consider = |game: &PracticeGame| {
            let diagram = game.diagram();
            let odds = diagram.odds();
            puzzles.extend(Self::of(diagram, &odds, request));
            odds
        };
        loop {
            game.play_singles(Deduction::Safe);
            if game.is_over() {
                return puzzles;
            }
            if request.pattern == Pattern::Full {
                consider(&game);
            }
            let has_flagged = game.play_singles(Deduction::Mine);
            if !has_flagged {
                // Single numbers are stuck, which is where all the other patterns begin.
                let odds = consider(&game);
                game.play_on(&odds, rng);
            } else if request.pattern == Pattern::Done {
                consider(&game);
            }
        }
    }

    /// `None` unless the position makes a good puzzle of that kind.
    fn of(diagram: Diagram, odds: &Odds, request: &PuzzleRequest) -> Option<Self> {
        let closed = diagram.cells_with(Face::Closed);
        let safe: Vec<Cell> = closed.iter().copied().filter(|&cell| is_safe(odds, cell)).collect();
        let mines: Vec<Cell> = closed.iter().copied().filter(|&cell| is_mine(odds, cell)).collect();
        let count = safe.len() + mines.len();
        // With only one kind of cell left, the counter alone gives the answer.
        let is_plain_count = safe.len() == closed.len() || mines.len() == closed.len();
        let lacks_safe_cell = request.needs_safe_cell && safe.is_empty();
        if !(1..=MOST_CELLS).contains(&count) || is_plain_count || lacks_safe_cell {
            return None;
        }

        let position = diagram.position();
        let flags = diagram.cells_with(Face::Flag);
        let proof = Proof::simplest(&position, &flags, &CancelToken::default()).ok()??;
        let is_as_asked = proof.pattern == request.pattern
            && request.reduced.is_none_or(|reduced| reduced == (reductions(&diagram, &proof) > 0));
        if !is_as_asked || !is_readable(&proof) {
            return None;
        }
        let rating = rating(&diagram, &proof, count);
        let puzzle = Self { diagram, pattern: proof.pattern, safe, mines, rating };
        puzzle.needs_nothing_harder(&position, &flags, &proof).then_some(puzzle)
    }

    /// The whole answer must follow from the proof by single numbers, or have as easy a proof.
    fn needs_nothing_harder(&self, position: &Position, flags: &[Cell], proof: &Proof) -> bool {
        let size = self.diagram.size();
        let mut marks = self.diagram.marks();
        for (is_mine, mark) in [(true, Deduction::Mine), (false, Deduction::Safe)] {
            for cell in proof.proved(is_mine) {
                marks[size.index(cell)] = mark;
            }
        }
        let numbers = self.diagram.live_numbers();
        singles::follow(size, &mut marks, &numbers);

        for (cells, mark) in [(&self.safe, Deduction::Safe), (&self.mines, Deduction::Mine)] {
            for &cell in cells {
                if marks[size.index(cell)] != Deduction::Unknown {
                    continue;
                }
                let Ok(Some(hint)) = Hint::for_cell(position, flags, cell, &CancelToken::default())
                else {
                    return false;
                };
                if !hint.proof().is_some_and(|own| own.pattern <= self.pattern && is_readable(own))
                {
                    return false;
                }
                marks[size.index(cell)] = mark;
                singles::follow(size, &mut marks, &numbers);
            }
        }
        true
    }
}

/// Whether it has few steps, none of which must be tried every way.
fn is_readable(proof: &Proof) -> bool {
    proof.steps.len() <= MOST_STEPS && proof.steps.iter().all(|step| step.sum.is_some())
}

/// How many of the proof's numbers touch a flag.
fn reductions(diagram: &Diagram, proof: &Proof) -> usize {
    proof.numbers().into_iter().filter(|&number| diagram.touches(number, Face::Flag)).count()
}

/// The puzzle's rating. It comes from a formula, since no other players have tried the puzzle.
fn rating(diagram: &Diagram, proof: &Proof, cells_to_mark: usize) -> u32 {
    let clutter = diagram.live_numbers().len().saturating_sub(proof.numbers().len());
    let extras = 40 * reductions(diagram, proof).min(4)
        + 30 * proof.steps.len()
        + 10 * cells_to_mark
        + 10 * clutter;
    base_rating(proof.pattern) + extras as u32
}

fn base_rating(pattern: Pattern) -> u32 {
    match pattern {
        Pattern::Full | Pattern::Done => 400,
        Pattern::OneOne => 700,
        Pattern::OneTwo => 800,
        Pattern::OneTwoOne => 850,
        Pattern::OneTwoTwoOne => 900,
        Pattern::Hole => 1000,
        Pattern::Triangle => 1100,
        Pattern::Corner | Pattern::Count => 1250,
        Pattern::Chain => 1400,
    }
}

/// About the median of a pattern's puzzles.
pub(super) fn typical_rating(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::Full | Pattern::Done => 580.0,
        Pattern::OneOne => 850.0,
        Pattern::OneTwo => 960.0,
        Pattern::OneTwoOne => 1110.0,
        Pattern::OneTwoTwoOne => 1160.0,
        Pattern::Hole => 1190.0,
        Pattern::Triangle => 1280.0,
        Pattern::Corner => 1380.0,
        Pattern::Count => 1410.0,
        Pattern::Chain => 1630.0,
    }
}
