//! What returns, and the puzzles on guessing.

use std::collections::BTreeSet;

use crate::coach::guess_puzzles::{by_best_play, by_risk};
use crate::coach::{ClickResult, Diagram, Exercise, Goal, Puzzle, PuzzleRequest, Repeat, Slip};
use crate::engine::{Cell, Click, Face, Seed};
use crate::solver::Pattern;

#[test]
fn a_missed_puzzle_is_stored_whole_and_returns_turned_with_as_long_an_answer() {
    let puzzle = Puzzle::find(&PuzzleRequest::new(Pattern::OneTwo), Seed::new(3));
    let repeat = Repeat::missed(puzzle.diagram.clone());
    let read = Repeat::read(&repeat.board_text(), 0).unwrap();
    assert_eq!(read.diagram.to_lesson_board(), puzzle.diagram.to_lesson_board());

    let turns = (0..Diagram::TURNS).map(|turn| puzzle.diagram.turned(turn).to_line());
    assert_eq!(turns.collect::<BTreeSet<_>>().len(), 8);
    for exercise in (0..20).map(|seed| read.exercise(Seed::new(seed))) {
        assert_ne!(exercise.game().position(), puzzle.diagram.position());
        assert_eq!(exercise.wanted().len(), puzzle.safe.len() + puzzle.mines.len());
    }
}

#[test]
fn the_intervals_grow_until_it_is_known_and_a_miss_begins_them_again() {
    let mut repeat = Repeat::read("*./11", 0).unwrap();
    let intervals = [true, true, false, true, true, true, true].map(|is_solved| {
        repeat.add_try(is_solved);
        repeat.interval()
    });
    assert_eq!(intervals, [Some(3), Some(7), Some(1), Some(3), Some(7), Some(21), None]);
}

#[test]
fn dividing_mines_by_cells_gives_every_risk_in_the_first_drill_on_guessing() {
    for diagram in (0..20).map(|seed| by_risk(Seed::new(seed))) {
        let (size, odds) = (diagram.size(), diagram.odds());
        let mut rest = diagram.cells_with(Face::Closed);
        let mut mines_left = diagram.mines_left();
        let assert_share = |cells: &[Cell], mines: u32| {
            for &cell in cells {
                let share = f64::from(mines) / cells.len() as f64;
                assert!((odds.at(cell).unwrap() - share).abs() < 1e-9, "{}", diagram.to_line());
            }
        };
        for (cell, number) in diagram.live_numbers() {
            let around: Vec<Cell> = size.neighbours(cell).collect();
            assert_share(&around, number.into());
            rest.retain(|other| !around.contains(other));
            mines_left -= u32::from(number);
        }
        assert_share(&rest, mines_left);
    }
}

#[test]
fn a_guess_is_judged_by_the_games_that_it_wins() {
    // An end of the three cells wins two layouts of three, and the middle only one.
    let diagram = Repeat::read("*..F2/FFFF2/23321", 0).unwrap().diagram;
    let click = |column| {
        let mut exercise = Exercise::new(&diagram, Goal::best_play(&diagram));
        exercise.play(Click::Open, Cell::new(0, column)).0
    };
    assert_eq!(click(0), ClickResult::Guessed(Cell::new(0, 0), 2.0 / 3.0));
    let slip = Slip::WinsLess { cell: Cell::new(0, 1), wins: 1.0 / 3.0, best: 2.0 / 3.0 };
    assert_eq!(click(1), ClickResult::Wrong(slip));

    for fresh in (0..5).map(|seed| by_best_play(Seed::new(seed))) {
        let mut exercise = Repeat::missed(fresh).exercise(Seed::new(1));
        let best = exercise.best_guess().unwrap();
        assert!(matches!(exercise.play(Click::Open, best).0, ClickResult::Guessed(..)));
    }
}

#[test]
fn on_a_whole_board_a_good_guess_never_loses_and_a_poor_one_is_refused() {
    let diagram = Repeat::read("2*....*/*...*../....1../.*....*/*..*...", 0).unwrap().diagram;
    let mut exercise = Exercise::new(&diagram, Goal::Clear);
    let (result, changes) = exercise.play(Click::Open, Cell::new(1, 1));
    assert!(matches!(result, ClickResult::Wrong(Slip::Riskier { .. })) && changes.is_empty());
    let (result, _) = exercise.play(Click::Open, Cell::new(1, 4));
    assert_eq!(result, ClickResult::Risked { chance: 0.125, is_rescued: true });
    assert!(exercise.game().face(Cell::new(1, 4)).is_open());
}
