//! Bytes to engine types and back.

pub(crate) mod atomic;
mod board_text;
mod boards;
mod bytes;
mod code;
mod error;
pub(crate) mod file;
mod format;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod links;
mod mask;
mod mines;
mod picture;
mod reading;
mod replay;
mod signs;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod words;

pub use board_text::{BoardTextError, read_layout};
pub(crate) use board_text::{
    RowSeparator, symbol, unusual_shape, write_layout, write_position, write_rows,
};
pub(crate) use code::write as write_code;
pub(crate) use error::FormatError;
pub(crate) use format::{Format, is_code, read_unnamed};
#[cfg(fuzzing)]
pub use fuzz::exercise;
pub(crate) use mines::{bitmap, layout_of_bitmap};
// Only for `examples/fit_pictures.rs`.
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use picture::fit::run as fit_pictures;
pub(crate) use reading::{Content, Reading};
pub(crate) use replay::{Replay, evfs, is_sapper};
pub(crate) use signs::SignGrid;
