//! Finds the number of mines in the words around a board.
//!
//! "There are 2 mines next to the 3" gives no total. So a clause counts only if it says nothing
//! else, and all that is not understood leaves the total unknown, which is always safe.

use super::BoardTextError;
use super::lines::Line;
use crate::formats::signs::Total;
use crate::i18n::gettext;

const MINES: [&str; 5] = ["mine", "mines", "bomb", "bombs", "total"];
const LEFT: [&str; 4] = ["left", "remaining", "remain", "unflagged"];
/// Beside these pictures a game shows its counter.
const COUNTERS: [&str; 2] = ["💣", "🚩"];
const FILLERS: &str = "a all altogether are board count has have hidden i in is it number of only \
                       overall still the there this with";
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The total that these lines give. One for the whole board is preferred to a counter.
pub(super) fn find<'a>(
    captions: impl Iterator<Item = &'a Line>,
    has_flags: bool,
) -> Result<Option<Total>, BoardTextError> {
    let mut all = None;
    let mut left = None;
    for line in captions {
        for clause in clauses(&line.text) {
            let Some(total) = of_clause(clause) else { continue };
            // Some games count their flags beside the picture, and others the mines that are left.
            if has_flags && COUNTERS.iter().any(|counter| clause.contains(counter)) {
                continue;
            }
            let known = if matches!(total, Total::All(_)) { &mut all } else { &mut left };
            if *known.get_or_insert(total) != total {
                let cause = gettext("this is a second number of mines; give only one");
                return Err(BoardTextError::at(line.number, cause));
            }
        }
    }
    Ok(all.or(left))
}

/// Whether the line gives a total, and says nothing else.
pub(super) fn is_all_of(text: &str) -> bool {
    clauses(text.trim()).count() == 1 && of_clause(text).is_some()
}

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([',', ';', '.', '!', '?', '(', ')', '{', '}', '|'])
}

fn of_clause(clause: &str) -> Option<Total> {
    let clause = clause.to_lowercase().replace('💣', " mines ").replace('🚩', " mines left ");
    let words = clause.split(|c: char| c.is_whitespace() || ",;.!(){}|:=_".contains(c));
    let mut number = None;
    let mut is_of_mines = false;
    let mut is_left = false;
    for word in words.filter(|word| !word.is_empty()) {
        let spelled = NUMBERS.iter().position(|name| *name == word).map(|index| index as i32 + 1);
        if let Some(value) = word.parse::<i32>().ok().or(spelled) {
            if number.replace(value).is_some() {
                return None;
            }
        } else if MINES.contains(&word) {
            is_of_mines = true;
        } else if LEFT.contains(&word) {
            is_left = true;
        } else if !FILLERS.split(' ').any(|filler| filler == word) {
            return None;
        }
    }
    // "The 2 is a mine" and "a mine left of the 2" name a cell.
    let names_a_cell = clause.contains("a mine") || clause.contains("left of");
    let number = number.filter(|_| is_of_mines && !names_a_cell)?;
    if is_left {
        Some(Total::Left(number.into()))
    } else {
        u32::try_from(number).ok().map(Total::All)
    }
}
