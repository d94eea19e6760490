//! Reads a board from a screenshot, in any skin. docs/contributing/pictures.md explains the method.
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
use self::lattice::Lattice;
use super::FormatError;
use super::signs::{Sign, SignGrid};
use crate::engine::BoardPicture;
use crate::i18n::{gettext, gettext_f};

/// A table or a keyboard may be found before a board.
const MOST_SEARCHES: usize = 3;
/// This many cells in a grid are no accident.
const NO_ACCIDENT: i32 = 25;
const MOST_CELLS: usize = 10_000;
/// The longest side of the picture that is kept to show, in pixels.
const KEPT_SIDE: usize = 1000;

pub(super) fn is_this_format(bytes: &[u8]) -> bool {
    decode::format_of(bytes).is_some()
}

pub(super) fn read(bytes: &[u8]) -> Result<SignGrid, FormatError> {
    read_pixels(&decode::decode(bytes)?)
}

fn read_pixels(picture: &RgbImage) -> Result<SignGrid, FormatError> {
    let mut board = only_board(picture)?;
    board.look_again(picture);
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
            cells[board.size.index(cell)] = index as u16;
        }
    }
    let picture = Some(Arc::new(crop(picture, &board.lattice)));
    Ok(SignGrid { size: board.size, cells, signs, total: None, cut: board.cut, picture })
}

/// What is found is erased, so that the next search finds something else.
fn only_board(picture: &RgbImage) -> Result<Board, FormatError> {
    let planes = Plane::both_ways(picture);
    let mut unsearched = planes.clone();
    let mut found: Option<Board> = None;
    let mut error = FormatError(gettext(
        "no board was found in the picture; only boards of squares can be read",
    ));
    for nth in 0..MOST_SEARCHES {
        let least_score = if nth == 0 { 1 } else { NO_ACCIDENT };
        let lattices = Lattice::candidates(&unsearched, least_score);
        let Some(board) = best_grid(picture, &planes, lattices)? else { break };
        let [xs, ys] = board.lattice.pixels(0.25);
        unsearched[0].erase(&xs, &ys);
        unsearched[1].erase(&ys, &xs);
        if !board.has_numbers() {
            if board.size.area() as i32 >= NO_ACCIDENT {
                error = FormatError(gettext(
                    "the picture shows a grid, but no numbers that Sapper can read",
                ));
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

/// The first grid that has numbers, or else the first of all.
fn best_grid(
    picture: &RgbImage,
    planes: &[Plane; 2],
    lattices: impl Iterator<Item = Lattice>,
) -> Result<Option<Board>, FormatError> {
    let mut first = None;
    for lattice in lattices {
        if lattice.area[0].len() * lattice.area[1].len() > MOST_CELLS {
            return Err(FormatError(gettext_f(
                "the picture shows more cells than the limit of {limit}",
                &[("limit", &MOST_CELLS)],
            )));
        }
        match Board::on(lattice, picture, planes).filter(|board| !board.is_speck()) {
            Some(board) if board.has_numbers() => return Ok(Some(board)),
            board => first = first.or(board),
        }
    }
    Ok(first)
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
