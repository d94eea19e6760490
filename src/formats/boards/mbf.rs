//! MBF and ABF: the size, and a list of mines.

use data_encoding::HEXLOWER_PERMISSIVE;

use crate::engine::Layout;
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines, text};
use crate::i18n::gettext;

/// The length of the largest file: four bytes, and two for each mine.
const MOST_BYTES: usize = 4 + 2 * u16::MAX as usize;

/// Whether text is MBF in hexadecimal, whole or cut short, and not rows of digits.
pub(in crate::formats) fn is_hexadecimal(text: &str) -> bool {
    let Some(bytes) = from_hexadecimal(text) else { return false };
    let is_in_pairs = text.split_whitespace().all(|word| word.len() == 2)
        && text.lines().any(|line| line.split_whitespace().count() >= 4);
    is_in_pairs || read_binary(&bytes).is_ok()
}

fn from_hexadecimal(text: &str) -> Option<Vec<u8>> {
    // Two digits for each byte, and any usual white space between them.
    if text.len() > 8 * MOST_BYTES {
        return None;
    }
    HEXLOWER_PERMISSIVE.decode(text::without_whitespace(text).as_bytes()).ok()
}

/// For text of which [`is_hexadecimal`] holds.
pub(in crate::formats) fn read_hexadecimal(text: &str) -> Result<Layout, FormatError> {
    read_binary(&from_hexadecimal(text).unwrap_or_default())
}

/// Reads a file in either spelling.
pub(in crate::formats) fn read(file: &[u8]) -> Result<Layout, FormatError> {
    read_binary(from_hexadecimal(&text::decode(file)).as_deref().unwrap_or(file))
}

fn read_binary(file: &[u8]) -> Result<Layout, FormatError> {
    let mut bytes = ByteReader::new(file);
    let spec = mines::read_spec(&mut bytes)?;
    let layout = mines::read_list(&mut bytes, spec, |x, y| (x, y))?;
    if !bytes.rest().is_empty() {
        return Err(FormatError(gettext("it goes on after its last mine")));
    }
    Ok(layout)
}

pub(in crate::formats) fn write(layout: &Layout) -> Result<Vec<u8>, FormatError> {
    let (width, height, count) = mines::spec_as_bytes(layout.spec())?;
    let places = layout.mines().flat_map(|mine| [mine.column as u8, mine.row as u8]);
    Ok([width, height].into_iter().chain(count.to_be_bytes()).chain(places).collect())
}
