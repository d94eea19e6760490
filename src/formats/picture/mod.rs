//! Reads a board from a screenshot, in any skin. docs/pictures.md explains the method.
//!
//! The [`edges`] in the picture repeat with a [`period`], which gives the [`lattice`] of cells and
//! then the [`board`]. The [`network`] names the [`glyph`] of each [`tile`]. [`naming`] and
//! [`blanks`] turn like tiles into signs, among whose meanings the rules of the game choose.

mod blanks;
mod board;
mod decode;
mod edges;
#[cfg(feature = "fit")]
pub(super) mod fit;
mod glyph;
mod group;
mod lattice;
mod naming;
mod network;
mod patch;
mod period;
mod resample;
#[cfg(test)]
mod tests;
mod tile;

use std::sync::Arc;

use image::RgbImage;

use self::board::Board;
use self::edges::Plane;
use self::lattice::{CONVINCING, Lattice};
use self::network::Class;
use super::FormatError;
use super::signs::{Sign, SignGrid};
use crate::engine::BoardPicture;
use crate::i18n::gettext;

/// How many lattices are tried. A table or a keyboard may come before a board.
const MOST_LATTICES: usize = 4;
/// The longest side of the picture that is kept to show, in pixels.
const KEPT_SIDE: usize = 1000;

pub(super) fn is_this_format(bytes: &[u8]) -> bool {
    decode::format_of(bytes).is_some()
}

pub(super) fn read(bytes: &[u8]) -> Result<SignGrid, FormatError> {
    read_pixels(&decode::decode(bytes)?)
}

fn read_pixels(picture: &RgbImage) -> Result<SignGrid, FormatError> {
    let board = only_board(picture)?;
    let mut signs: Vec<Sign> = Vec::new();
    let mut cells = board.size.filled_with(0);
    let (blanks, grounds) = blanks::groups(&board);
    for group in naming::groups(&board, &grounds).into_iter().chain(blanks) {
        // Groups that can only mean the same are one sign.
        let is_same = |sign: &Sign| group.meanings.len() == 1 && sign.meanings == group.meanings;
        let index = signs.iter().position(is_same).unwrap_or_else(|| {
            signs.push(Sign { meanings: group.meanings });
            signs.len() - 1
        });
        for cell in group.cells {
            cells[board.size.index(cell)] = u16::try_from(index).map_err(|_| unreadable())?;
        }
    }
    let picture = Some(Arc::new(crop(picture, &board.lattice)));
    Ok(SignGrid { size: board.size, cells, signs, total: None, cut: board.cut, picture })
}

/// Each lattice that is found is erased, so that the next search finds another.
fn only_board(picture: &RgbImage) -> Result<Board, FormatError> {
    let planes = Plane::both_ways(picture);
    let mut unsearched = planes.clone();
    let mut found: Option<Board> = None;
    let mut error = FormatError(gettext("no board was found in the picture"));
    for nth in 0..MOST_LATTICES {
        let least_score = if nth == 0 { 1 } else { CONVINCING };
        let Some(lattice) = Lattice::find(&unsearched, least_score) else { break };
        let Some(board) = Board::on(lattice, picture, &planes) else { break };
        let [xs, ys] = board.lattice.pixels(0.25);
        unsearched[0].erase(&xs, &ys);
        unsearched[1].erase(&ys, &xs);
        if !has_numbers(&board) {
            if board.size.area() as i32 >= CONVINCING {
                error = unreadable();
            }
        } else if found.replace(board).is_some() {
            return Err(FormatError(gettext("the picture shows two boards; crop it to one")));
        }
    }
    let board = found.ok_or(error)?;
    if !board.has_clear_outline {
        return Err(FormatError(gettext("the picture does not show where the board ends")));
    }
    Ok(board)
}

/// Whether there are numbers, and little that does not belong on a board.
fn has_numbers(board: &Board) -> bool {
    let digits = board.tiles.iter().filter(|tile| tile.is_digit()).count();
    let others = board.tiles.iter().filter(|tile| tile.class == Class::Other).count();
    digits > 2 * others
}

fn unreadable() -> FormatError {
    FormatError(gettext("the picture shows a grid, but no numbers that Sapper can read"))
}

/// The board's own pixels. Those of a large one are averaged in squares.
fn crop(picture: &RgbImage, lattice: &Lattice) -> BoardPicture {
    let [xs, ys] = lattice.pixels(0.0);
    let shrink = xs.len().max(ys.len()).div_ceil(KEPT_SIDE);
    let (width, height) = (xs.len() / shrink, ys.len() / shrink);
    let pixels: &[[u8; 3]] = picture.as_raw().as_chunks().0;
    let mut rgba = Vec::with_capacity(4 * width * height);
    for top in ys.step_by(shrink).take(height) {
        let mut sums = vec![[0; 3]; width];
        for y in top..top + shrink {
            let row = &pixels[y * picture.width() as usize..][xs.clone()];
            for (sum, square) in sums.iter_mut().zip(row.chunks_exact(shrink)) {
                for pixel in square {
                    *sum = [0, 1, 2].map(|part| sum[part] + u32::from(pixel[part]));
                }
            }
        }
        for sum in sums {
            let [red, green, blue] = sum.map(|sum| (sum / (shrink * shrink) as u32) as u8);
            rgba.extend([red, green, blue, u8::MAX]);
        }
    }
    BoardPicture { width: width as u32, height: height as u32, rgba }
}
