//! Puzzles, against brute force.

use super::brute_force::Clues;
use crate::coach::puzzle::typical_rating;
use crate::coach::{ClickResult, Puzzle, PuzzleRequest, Slip};
use crate::engine::{Cell, Click, Face, Seed};
use crate::formats::words::Word;
use crate::solver::Pattern;

fn puzzles(pattern: Pattern, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |nth| Puzzle::find(&PuzzleRequest::new(pattern), Seed::new(nth)))
}

#[test]
fn the_answer_is_all_that_is_proved_and_so_are_the_flags() {
    for &pattern in Pattern::ALL {
        for puzzle in puzzles(pattern, 12) {
            let diagram = &puzzle.diagram;
            assert!(diagram.size().width() <= 12 && diagram.size().height() <= 10);
            let mut mines = [puzzle.mines.clone(), diagram.cells_with(Face::Flag)].concat();
            mines.sort_unstable();
            let answer = (puzzle.safe.clone(), mines);
            assert_eq!(Clues::all(diagram).proved(), answer, "{}", diagram.to_line());
            assert!(!puzzle.safe.is_empty() || !puzzle.mines.is_empty());
        }
    }
}

#[test]
fn nothing_that_takes_fewer_numbers_than_the_pattern_proves_anything() {
    for &pattern in Pattern::ALL {
        for puzzle in puzzles(pattern, 25) {
            let diagram = &puzzle.diagram;
            let numbers: Vec<Cell> = diagram.live_numbers().iter().map(|&(cell, _)| cell).collect();
            let proves = |some: &[Cell]| !Clues::only(diagram, some).prove_nothing();
            let fewest = if numbers.iter().any(|&one| proves(&[one])) {
                1
            } else if numbers.iter().any(|&one| numbers.iter().any(|&two| proves(&[one, two]))) {
                2
            } else {
                3
            };
            let line = diagram.to_line();
            assert_eq!((puzzle.pattern, fewest), (pattern, pattern.numbers()), "{line}");
            assert_eq!(proves(&numbers), pattern != Pattern::Count, "{line}");
        }
    }
}

#[test]
fn the_two_patterns_of_one_number_are_kept_apart() {
    for (pattern, proves_mines) in [(Pattern::Full, true), (Pattern::Done, false)] {
        for puzzle in puzzles(pattern, 25) {
            for (number, _) in puzzle.diagram.live_numbers() {
                let (safe, mines) = Clues::only(&puzzle.diagram, &[number]).proved();
                let other_kind = if proves_mines { safe } else { mines };
                assert_eq!(other_kind, [], "{}", puzzle.diagram.to_line());
            }
        }
    }
}

#[test]
fn a_cell_that_is_not_proved_is_wrong_even_where_it_is_safe() {
    let mut lucky_cells = 0;
    for puzzle in puzzles(Pattern::OneTwo, 10) {
        let mut exercise = puzzle.exercise();
        for cell in puzzle.diagram.cells_with(Face::Closed) {
            if !puzzle.safe.contains(&cell) && !puzzle.diagram.layout().is_mine(cell) {
                let (verdict, changes) = exercise.play(Click::Open, cell);
                assert!(matches!(verdict, ClickResult::Wrong(Slip::Unproved(..))), "{verdict:?}");
                assert!(changes.is_empty());
                lucky_cells += 1;
            }
        }
    }
    assert!(lucky_cells > 10);
}

#[test]
fn a_rating_that_is_asked_for_draws_the_puzzles_toward_it() {
    for pattern in [Pattern::Done, Pattern::OneOne, Pattern::Count] {
        let mean = |rating: u32| {
            let request = PuzzleRequest { rating: Some(rating), ..PuzzleRequest::new(pattern) };
            let ratings = (0..10).map(|nth| Puzzle::find(&request, Seed::new(nth)).rating);
            f64::from(ratings.sum::<u32>()) / 10.0
        };
        let typical = typical_rating(pattern);
        assert!(mean(0) < typical && typical < mean(3000), "{pattern:?}");
        assert!((mean(typical as u32) - typical).abs() < 40.0, "{pattern:?}");
    }
}
