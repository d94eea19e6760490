//! Bytes to engine types and back.

mod board_text;
mod boards;
mod bytes;
pub(crate) mod file;
mod format;
mod mines;
mod replay;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod words;

pub use board_text::{BoardTextError, read_layout};
pub(crate) use board_text::{PositionText, Spelling, looks_like_board_text, symbol, write_layout};
pub(crate) use boards::code::write as write_code;
pub(crate) use format::{Content, Fault, Format};
