//! Groups the tiles that have like glyphs, and says what each group can mean.

use super::blanks::Grounds;
use super::board::Board;
use super::group::Group;
use super::network::{Chances, Class};
use super::tile::Tile;
use crate::engine::Cell;
use crate::formats::signs::Meaning;

/// Thumbnails that are nearer than this differ only by noise.
const TWIN: f32 = 0.02;
/// Thumbnails that are further apart than this clearly differ.
const DIFFERENT: f32 = 0.18;
const UNRELATED: f32 = 0.45;
/// What is left of a meaning's chance when something on the board speaks against it.
const UNLIKELY: f32 = 0.05;

/// A group for every glyph on the board.
pub(super) fn groups(board: &Board, grounds: &Grounds) -> Vec<Group> {
    let is_marked = |cell| board.tile(cell).is_mark();
    // Only a finished game shows mines, and then every number has all of its mines or flags.
    let is_finished = board.size.cells().all(|cell| board.room_around(cell, is_marked) >= 0);
    let shows_mines = is_finished && board.tiles.iter().any(|tile| tile.class == Class::Mine);

    let mut alike = like_glyphs(board);
    alike.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    let commonest = |is_wanted: &dyn Fn(&Tile) -> bool| {
        alike.iter().map(|cells| board.tile(cells[0])).find(|tile| is_wanted(tile))
    };
    let usual_flag = commonest(&|tile| match tile.class {
        Class::Flag => true,
        Class::Question => false,
        _ => tile.is_mark() && !shows_mines,
    });
    let group = |cells: &Vec<Cell>| {
        let first = board.tile(cells[0]);
        let to_flag = usual_flag.map(|flag| first.thumbnail.distance(&flag.thumbnail));
        let clues = Clues {
            is_finished,
            is_odd_digit: matches!(first.class, Class::Digit(_))
                && commonest(&|tile| tile.class == first.class)
                    .is_some_and(|usual| !first.has_same_glyph(usual)),
            is_usual_flag: to_flag.is_some_and(|distance| distance < DIFFERENT),
            is_unlike_flag: to_flag.is_some_and(|distance| distance >= DIFFERENT),
            has_flag_shape: to_flag.is_some_and(|distance| distance < UNRELATED),
            is_repeated: cells.len() > 1,
            may_be_noise: cells.len() == 1 && first.is_faint_mark(),
            seems_closed: grounds.seem_closed(board, cells) || board.needs_for_mines(cells),
            seems_open: grounds.seem_open(board, cells),
            is_too_many_flags: is_too_many_flags(board, cells),
            is_out_of_reach: is_out_of_reach(board, cells),
        };
        let chances = Chances::mean(cells.iter().map(|&cell| board.tile(cell).chances));
        Group::new(cells.clone(), clues.meanings(&chances))
    };
    alike.iter().map(group).collect()
}

/// Each glyph joins the first that is like it. The clearest come first, and so lead their groups.
fn like_glyphs(board: &Board) -> Vec<Vec<Cell>> {
    let mut cells: Vec<Cell> = board.size.cells().collect();
    cells.retain(|&cell| board.tile(cell).class != Class::Blank);
    let clearness = |cell: &Cell| board.tile(*cell).clearness();
    cells.sort_by(|one, other| clearness(other).total_cmp(&clearness(one)));
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for cell in cells {
        let tile = board.tile(cell);
        let can_join = |group: &&mut Vec<Cell>| {
            let first = board.tile(group[0]);
            // A 5 and a 6 are near in shape, so the network must not speak against it.
            let agreement = tile.chances.of(first.class) + tile.chances.of(Class::Other);
            let is_twin = tile.thumbnail.distance(&first.thumbnail) < TWIN;
            tile.has_same_glyph(first) && agreement > if is_twin { 0.02 } else { 0.2 }
        };
        match groups.iter_mut().find(can_join) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

/// Whether, as flags, many of these cells would give a number more flags than it asks for.
fn is_too_many_flags(board: &Board, cells: &[Cell]) -> bool {
    let mut is_flag: Vec<bool> = board.tiles.iter().map(|tile| tile.class == Class::Flag).collect();
    for &cell in cells {
        is_flag[board.size.index(cell)] = true;
    }
    let is_overfull = |cell: Cell| {
        let flags = board.size.neighbours(cell).filter(|&near| is_flag[board.size.index(near)]);
        board.tile(cell).clear_digit().is_some_and(|digit| flags.count() > usize::from(digit))
    };
    let wrong = cells.iter().filter(|&&cell| board.size.neighbours(cell).any(is_overfull));
    2 * wrong.count() > cells.len()
}

/// Whether many of these cells touch no number, so that no player could know them for mines.
fn is_out_of_reach(board: &Board, cells: &[Cell]) -> bool {
    let is_reached =
        |cell: Cell| board.size.neighbours(cell).any(|near| board.tile(near).is_digit());
    let unreached = cells.iter().filter(|&&cell| !is_reached(cell)).count();
    unreached >= 3 && 3 * unreached > cells.len()
}

/// What the rest of the board says about a group.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct Clues {
    is_finished: bool,
    /// A larger group has the same digit in another shape or colour. It may only be dimmed.
    is_odd_digit: bool,
    /// It is like the commonest mark, which is the flag while a game is on.
    is_usual_flag: bool,
    is_unlike_flag: bool,
    /// A flag with a question mark on it still has that.
    has_flag_shape: bool,
    is_repeated: bool,
    may_be_noise: bool,
    seems_closed: bool,
    seems_open: bool,
    is_too_many_flags: bool,
    is_out_of_reach: bool,
}

impl Clues {
    fn meanings(&self, chances: &Chances) -> Vec<(Meaning, f32)> {
        let unless = |is_against: bool| if is_against { UNLIKELY } else { 1.0 };
        let blank = chances.of(Class::Blank) + f32::from(self.may_be_noise);
        let mut mine = chances.of(Class::Mine);
        let (mut flag, mut spoiled) = (chances.of(Class::Flag), chances.of(Class::SpoiledFlag));
        let (question, mut unknown) = (chances.of(Class::Question), chances.of(Class::Other));
        if self.is_finished && self.is_out_of_reach {
            mine += std::mem::take(&mut unknown) + std::mem::take(&mut spoiled) + 0.2 * flag;
        } else if self.is_usual_flag {
            // A flag can be seen to be spoiled only beside plain ones.
            flag += std::mem::take(&mut spoiled);
            if self.is_repeated && !self.is_finished {
                let likely_flag = if self.seems_closed { unknown } else { unknown.min(3.0 * flag) };
                flag += likely_flag;
                unknown -= likely_flag;
            }
        } else if self.is_unlike_flag {
            // A skin has one flag, so a second is in doubt even if the network is for it.
            spoiled += flag;
            if flag < 0.5 {
                flag = 0.0;
            }
            if !self.is_finished && !self.has_flag_shape {
                unknown += std::mem::take(&mut spoiled);
            }
        }
        let (if_closed, if_open) = (unless(self.seems_open), unless(self.seems_closed));
        let mut weights = vec![
            (Meaning::Closed, if_closed * (question + blank) + spoiled),
            (Meaning::Flag, if_closed * unless(self.is_too_many_flags) * flag),
            (Meaning::Empty, if_open * (chances.of(Class::Digit(0)) + blank)),
        ];
        for digit in 1..=8 {
            weights.push((Meaning::Number(digit), if_open * chances.of(Class::Digit(digit))));
        }
        if self.is_finished {
            weights.push((Meaning::Mine, mine));
        } else {
            unknown += 0.2 * mine;
        }
        // What the network does not know could be anything.
        let share = unknown / weights.len() as f32 + f32::EPSILON;
        // Of an odd digit it must be twice as sure.
        let trust = if self.is_odd_digit { 0.5 } else { 1.0 };
        let cost = |(meaning, weight): (Meaning, f32)| {
            let is_shut = matches!(meaning, Meaning::Closed | Meaning::Flag);
            // It is not quite ruled out, so that a glyph which is wholly unknown stays in doubt.
            let share = if is_shut && self.seems_open { 2.0 * UNLIKELY * share } else { share };
            (meaning, -trust * (weight + share).ln())
        };
        weights.into_iter().map(cost).collect()
    }
}
