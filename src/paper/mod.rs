//! Worksheets and pictures of positions. Each is drawn once, as plain shapes, without GTK.
//!
//! | Module | Job |
//! | --- | --- |
//! | `drawing` | the shapes that all of the others make or take |
//! | `board`, `worksheet` | draw one board with its coordinates, and pages of puzzles |
//! | `pdf`, `font` | write drawings as PDF, with letters from the installed fonts |
//! | `svg` | writes a drawing as SVG |

mod board;
mod drawing;
mod font;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

pub(crate) use board::PaperBoard;
pub(crate) use drawing::{Drawing, Ink, Label, Shape};
pub(crate) use pdf::pdf;
pub(crate) use svg::{path_data, svg};
pub(crate) use worksheet::{MOST_PUZZLES, PUZZLES_ON_A_PAGE, worksheet};
