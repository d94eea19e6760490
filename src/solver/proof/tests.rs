//! Each pattern's example, in every rotation and mirror image, plain and reduced.

use super::patch::CellValue;
use super::plan::ProofGoal;
use super::{Pattern, Proof, Prover};
use crate::engine::{Cell, Position, Spec};
use crate::solver::CancelToken;
use crate::solver::field::{Field, Known};

/// `#` is closed, `s` proved safe, `M` a proved mine, `F` a known one, and `-` off the board.
const EXAMPLES: [(Pattern, &str, u32); 12] = [
    (Pattern::Full, "-M/1-", 1),
    (Pattern::Done, "F1s/--s", 1),
    (Pattern::OneOne, "##s/11-", 1),
    (Pattern::OneTwo, "##M/12-", 2),
    (Pattern::OneTwoOne, "sMsMs/-121-", 2),
    (Pattern::OneTwoTwoOne, "ssMMss/-1221-", 2),
    (Pattern::Hole, "sss/#1#/-1-", 1),
    (Pattern::Triangle, "sss/#1#/#1-", 1),
    (Pattern::Corner, "s##M/-13#/--1#/---s", 3),
    (Pattern::Corner, "M##s/-22#/--2#/---M", 4),
    (Pattern::Chain, "s#s####s/s122-21s/s#s####s", 3),
    (Pattern::Count, "1#s/##s", 1),
];

type Grid = Vec<Vec<char>>;

/// The four rotations, and the mirror image of each.
fn images(text: &str) -> Vec<Grid> {
    let mut grid: Grid = text.split('/').map(|row| row.chars().collect()).collect();
    let mut images = Vec::new();
    for _ in 0..4 {
        grid = (0..grid[0].len()).map(|x| grid.iter().rev().map(|row| row[x]).collect()).collect();
        images.push(grid.clone());
        images.push(grid.iter().rev().cloned().collect());
    }
    images
}

/// The simplest proof, after checking that the example says the same of its cell.
fn simplest(grid: &Grid, mines: u32) -> Proof {
    let spec = Spec::new(grid[0].len() as u32, grid.len() as u32, mines).unwrap();
    let sign = |cell: Cell| grid[usize::from(cell.row)][usize::from(cell.column)];
    let signed =
        |signs: &'static str| spec.size().cells().filter(move |&c| signs.contains(sign(c)));
    let position = Position::from_fn(spec, |cell| sign(cell).to_digit(10).map(|digit| digit as u8));
    let mut field = Field::of(&position);
    for cell in signed("-") {
        field.prove(field.place(cell), Known::Safe);
    }
    let goal = |cell| ProofGoal {
        place: field.place(cell),
        kind: CellValue::of(sign(cell) == 'M'),
        suppose: false,
    };
    let goals = signed("sM").map(goal).collect();
    let flags: Vec<Cell> = signed("F").collect();

    let prover = Prover::on(field, &flags, |_| true, Cell::default());
    let proof = prover.by_one_or_two(&|cell, _| sign(cell) != 'F');
    let proof = proof.or_else(|| prover.for_any_of(goals, &CancelToken::default())).unwrap();
    assert_eq!(sign(proof.cell), if proof.is_mine { 'M' } else { 's' }, "{grid:?}");
    proof
}

#[test]
fn each_pattern_is_known_in_every_rotation_and_mirror_image() {
    for (pattern, text, mines) in EXAMPLES {
        for grid in images(text) {
            let proof = simplest(&grid, mines);
            assert_eq!((proof.pattern, proof.is_reduced), (pattern, false), "{grid:?}");
            assert!(proof.steps.iter().all(|step| step.sum.is_some()), "{proof:?}");
        }
    }
}

#[test]
fn each_pattern_is_known_when_it_is_reduced() {
    for (pattern, text, mines) in [
        (Pattern::OneOne, "##s/12F", 2),
        (Pattern::OneTwo, "##M/23-/F--", 3),
        (Pattern::OneTwoOne, "sMsMs/-232-/--F--", 3),
        (Pattern::OneTwoTwoOne, "ssMMss/F2233F/----F-", 5),
        (Pattern::Hole, "sss/#1#/-2-/-F-", 2),
        (Pattern::Triangle, "sss/#2#/#2F", 2),
        (Pattern::Corner, "s##M/-24#/-F2#/---s", 4),
    ] {
        for grid in images(text) {
            let proof = simplest(&grid, mines);
            assert_eq!((proof.pattern, proof.is_reduced), (pattern, true), "{grid:?}");
        }
    }
}
