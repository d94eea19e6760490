//! EVFS, from Metasweeper: the EVF replays of one sitting in one file.

use std::path::Path;

pub(crate) use super::evf::read as read_game;
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, text};

/// A game's name in the set, and its EVF file.
type NamedReplay = (String, Vec<u8>);

pub(crate) fn is_set(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("evfs"))
}

/// Steps through a set. One that is cut short gives its whole games, and then an error.
pub(crate) struct Games {
    file: Vec<u8>,
    /// Where the next game begins, counted from the end of the header. `None` after an error.
    offset: Option<usize>,
}

impl Games {
    pub(crate) fn of(file: Vec<u8>) -> Self {
        Self { file, offset: Some(0) }
    }

    fn read_next(&mut self, offset: usize) -> Result<Option<NamedReplay>, FormatError> {
        let mut bytes = ByteReader::new(&self.file);
        let version = bytes.byte()?;
        if version != 0 {
            return Err(bytes.unknown(version));
        }
        let checksum_length = bytes.number(2)? as usize;
        let after_header = bytes.rest().len();
        bytes.take(offset)?;
        if bytes.rest().is_empty() {
            return Ok(None);
        }
        let name = bytes.terminated()?;
        let game = bytes.counted(4)?.to_vec();
        // A stretch of zeros would pass for millions of games.
        if name.is_empty() && game.is_empty() {
            return Err(bytes.unknown(0_u8));
        }
        // A game is whole without its checksum.
        bytes.take(checksum_length.min(bytes.rest().len()))?;
        self.offset = Some(after_header - bytes.rest().len());
        Ok(Some((text::decode(name).into_owned(), game)))
    }
}

impl Iterator for Games {
    type Item = Result<NamedReplay, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let offset = self.offset.take()?;
        self.read_next(offset).transpose()
    }
}
