//! Bytes to engine types and back.

mod board_text;
pub(crate) mod file;
pub(crate) mod text;
pub(crate) mod words;

pub use board_text::{BoardTextError, read_layout};
pub(crate) use board_text::{PositionText, Spelling, looks_like_board_text, symbol, write_layout};
