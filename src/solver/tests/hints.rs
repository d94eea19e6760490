//! Hints: true, proved by the numbers that they name, and as simple as can be.

use proptest::prelude::*;

use super::oracle::{self, bit, position, positions, seeded};
use crate::engine::{Cell, Position};
use crate::solver::{CancelToken, Hint, HintKind, HintRequest, Pattern};
use crate::text::explain;

fn hint(position: &Position, flags: Vec<Cell>, skips_mines: bool) -> Option<Hint> {
    let request = HintRequest { flags, near: Cell::new(0, 0), skips_mines };
    Hint::with_odds(position, &request, &CancelToken::default()).unwrap().1
}

/// Whether these numbers leave the cell no choice. Only the total can speak of a cell far away.
fn proves(
    position: &Position,
    numbers: &[Cell],
    with_total: bool,
    cell: Cell,
    is_mine: bool,
) -> bool {
    let layouts = oracle::layouts_by(position, numbers, with_total);
    let is_touched =
        with_total || position.size().neighbours(cell).any(|near| numbers.contains(&near));
    is_touched
        && oracle::mined(position.size(), &layouts, cell) == if is_mine { layouts.len() } else { 0 }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_numbers_that_a_hint_names_prove_it(position in positions(24), flag_bits: [u32; 3], is_careful: bool, skips_mines: bool) {
        let (size, layouts, closed) = (position.size(), oracle::layouts(&position), oracle::closed(&position));
        let is_safe = |&cell: &Cell| oracle::mined(size, &layouts, cell) == 0;
        let flagged = if is_careful { layouts[0] } else { flag_bits[0] & flag_bits[1] & flag_bits[2] };
        let flags: Vec<Cell> = closed.iter().copied().filter(|&cell| flagged & bit(size, cell) != 0).collect();
        let Some(hint) = hint(&position, flags.clone(), skips_mines) else {
            prop_assert!(flags == closed && closed.len() == position.spec().mines() as usize);
            return Ok(());
        };

        prop_assert_eq!(hint.kind == HintKind::WrongFlag, flags.iter().any(is_safe));
        prop_assert_eq!(hint.kind == HintKind::Guess, layouts.len() > 1 && !closed.iter().any(is_safe));
        prop_assert!((hint.chance - oracle::mined(size, &layouts, hint.cell) as f64 / layouts.len() as f64).abs() < 1e-12);
        if hint.kind == HintKind::Guess {
            return Ok(());
        }
        let (proof, is_mine) = (hint.proof().unwrap(), hint.kind == HintKind::Mined);
        let numbers = oracle::open(&position);
        let with_total = proof.pattern == Pattern::Count
            || proof.known.iter().any(|&mine| !proves(&position, &numbers, false, mine, true));
        for &cell in &hint.marked {
            prop_assert!(proves(&position, &hint.because, with_total, cell, is_mine), "{:?}", hint);
            prop_assert_eq!(flags.contains(&cell), hint.kind == HintKind::WrongFlag);
        }

        // No simpler kind of reason was passed over.
        if hint.kind == HintKind::Safe {
            let helps = |set: &[Cell]| closed.iter().filter(|cell| is_safe(cell)).any(|&cell| proves(&position, set, false, cell, false));
            let two_help = || numbers.iter().any(|&one| numbers.iter().any(|&other| helps(&[one, other])));
            match proof.pattern {
                Pattern::Full | Pattern::Done => prop_assert_eq!(proof.numbers().len(), 1),
                Pattern::Corner | Pattern::Chain => prop_assert!(!two_help()),
                Pattern::Count => prop_assert!(!helps(&numbers)),
                _ => prop_assert!(!numbers.iter().any(|&one| helps(&[one]))),
            }
        }
    }
}

#[test]
fn each_reason_has_its_sentence() {
    let table = [
        (
            "5x1x2/1....",
            None,
            "No cell is sure to be safe; the marked one is the best guess, and its chance of a mine is 33%. The rest of the game was searched to the end: the best play wins 2 of the 3 possible layouts, or 67%.",
        ),
        ("5x1x2/1.1..", None, "This 1 touches only one closed cell, so that cell is a mine."),
        (
            "5x1x2/1.1..",
            Some((0, 1)),
            "This 1 already touches its mine, so the marked cell is safe.",
        ),
        (
            "5x1x2/1.1..",
            Some((0, 3)),
            "This 1 already touches its mine, so the marked cell is safe. The marked flag is wrong.",
        ),
        ("3x2x1/0../...", None, "This empty cell touches no mine, so the marked cells are safe."),
        (
            "4x2x2/11../....",
            None,
            "The 1 in row 1, column 1 has its mine in the two cells (row 2, column 1; row 2, column 2). \
             The 1 in row 1, column 2 needs one mine. \
             It gets exactly one from the two cells (row 2, column 1; row 2, column 2). \
             That is all it needs. So its two other cells are safe. See row 1, column 3; row 2, column 3.",
        ),
        (
            "3x2x1/1../...",
            None,
            "The counter shows 1 mine left. \
             The 1 in row 1, column 1 accounts for exactly one, \
             in the three cells (row 1, column 2; row 2, column 1; row 2, column 2). \
             No mine is left over, so every other cell is safe. See row 1, column 3; row 2, column 3.",
        ),
        (
            "5x2x4/..2../2...2",
            None,
            "The 2 in row 2, column 1 needs two mines. \
             It has only one other cell. So there is at least one mine in the two cells (row 1, column 2; row 2, column 2). \
             The 2 in row 2, column 5 needs two mines. \
             It has only one other cell. So there is at least one mine in the two cells (row 1, column 4; row 2, column 4). \
             The 2 in row 1, column 3 needs two mines. \
             It gets at least 1\u{a0}+\u{a0}1 = 2 from the four cells (row 1, column 2; row 1, column 4; row 2, column 2; row 2, column 4). \
             That is all it needs. So its other cell is safe. See row 2, column 3.",
        ),
    ];
    for (text, flag, sentence) in table {
        let flags = flag.iter().map(|&(row, column)| Cell::new(row, column)).collect();
        assert_eq!(
            explain::hint(&hint(&position(text), flags, false).unwrap()),
            sentence,
            "{text}"
        );
    }
}
