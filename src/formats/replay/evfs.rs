//! EVFS, from Metasweeper: the EVF replays of one sitting in one file.

use std::path::Path;

use super::{Replay, evf};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, text};

/// A game's name in the set, and the game or what is wrong with it.
type Member = (String, Result<Replay, FormatError>);

pub(crate) fn is_set(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("evfs"))
}

/// Calls `take` with each game. One that cannot be read costs only itself, and a set that is cut
/// short gives its whole games before the error.
pub(crate) fn read(file: &[u8], mut take: impl FnMut(Member)) -> Result<(), FormatError> {
    let mut bytes = ByteReader::new(file);
    let version = bytes.byte()?;
    if version != 0 {
        return Err(bytes.unknown(version));
    }
    let checksum_length = bytes.number(2)? as usize;
    while !bytes.rest().is_empty() {
        let name = text::decode(bytes.terminated()?).0.into();
        take((name, evf::read(bytes.counted(4)?)));
        bytes.take(checksum_length)?;
    }
    Ok(())
}
