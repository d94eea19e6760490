//! Gives each character of a position the few meanings that it can have.

use super::character::{Character, is_zero};
use super::sheet::{BLANK, Sheet};
use crate::engine::Sides;
use crate::formats::signs::{Meaning, Sign, SignGrid, Total};

/// The cost of a second meaning. It is taken only where the first does not fit, and never for two
/// signs at once.
const SECOND_CHOICE: f32 = 4.0;

pub(super) fn sign_grid(sheet: &Sheet, total: Option<Total>, cut: Sides) -> SignGrid {
    let index = |cell| {
        let character = sheet.at(cell);
        sheet.characters.iter().position(|other| other.eq_ignore_ascii_case(&character))
    };
    SignGrid {
        size: sheet.size,
        cells: sheet.size.cells().map(|cell| index(cell).unwrap_or(0) as u16).collect(),
        signs: sheet.characters.iter().map(|&character| sign(character, sheet)).collect(),
        total,
        cut,
        picture: None,
    }
}

fn sign(character: char, sheet: &Sheet) -> Sign {
    let or_closed = |first| Sign { meanings: vec![(first, 0.0), (Meaning::Closed, SECOND_CHOICE)] };
    let has_other = |is_wanted: fn(Option<Character>) -> bool| {
        sheet.has(|other| other != character && is_wanted(Character::of(other)))
    };
    let has_closed = has_other(|other| other == Some(Character::Closed));
    let may_have_closed = has_other(|other| {
        matches!(other, None | Some(Character::ClosedOrEmpty | Character::MineOrClosed))
    });
    match Character::of(character).unwrap_or(Character::ClosedOrEmpty) {
        Character::Digit(number) => Sign::only(Meaning::Number(number)),

        Character::Flag | Character::WrongFlag => Sign::only(Meaning::Flag),
        Character::Mine => Sign::only(Meaning::Mine),
        Character::MineOrClosed => or_closed(Meaning::Mine),
        // Whole rows of closed cells would have been lost with the blanks, so none is taken for one.
        Character::ClosedOrEmpty if character == BLANK && !sheet.is_delimited => {
            Sign::only(Meaning::Empty)
        }
        Character::ClosedOrEmpty if sheet.has(is_zero) => Sign::only(Meaning::Closed),
        // Beside a sign for closed cells, these are more likely a border or a gap than a second one.
        Character::ClosedOrEmpty if has_closed && [BLANK, '-', '_'].contains(&character) => {
            Sign::only(Meaning::Empty)
        }
        Character::ClosedOrEmpty if has_closed || may_have_closed => or_closed(Meaning::Empty),
        Character::ClosedOrEmpty | Character::Closed => Sign::only(Meaning::Closed),
    }
}
