//! MBF and ABF: the size, and a list of mines.

use data_encoding::HEXLOWER_PERMISSIVE;

use crate::engine::Layout;
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines, text};
use crate::i18n::gettext;

pub(in crate::formats) fn read(file: &[u8]) -> Result<Layout, FormatError> {
    let from_hex = text::decode(file).and_then(|(text, _)| {
        HEXLOWER_PERMISSIVE.decode(text::without_whitespace(&text).as_bytes()).ok()
    });
    let mut bytes = ByteReader::new(from_hex.as_deref().unwrap_or(file));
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
