//! Board codes: a layout and its first click, to be pasted into a message.
//!
//! A code is `sapper1-` and base 32 of a checksum and a body. The checksum is the first four bytes
//! of the body's SHA-1, and masks the body so that no mine shows. The body is varints: the width,
//! the height, the first click's index plus one or else 0, and the mine count. Then comes the gap
//! before each mine, or where that is longer the count is 0 and a bitmap follows.
//!
//! That is a board of squares. Any other has `sapper2-`, and its shape's number before the width.
//! Its checksum is of a `2` and the body, so that it covers a typo in the version too.

use data_encoding::BASE32_NOPAD;
use sha1_smol::Sha1;

use super::bytes::ByteReader;
use super::mask::mask;
use super::{FormatError, mines, text};
use crate::engine::{Layout, Shape, Size};
use crate::i18n::gettext;

const NAME: &str = "sapper";
const SQUARE_VERSION: &str = "1";
const SHAPED_VERSION: &str = "2";
/// In the order of their numbers. Add to the end.
const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hex, Shape::Wrapped];
/// Five times what the largest board needs.
const LONGEST_CODE: usize = (Size::LONGEST_SIDE as usize).pow(2);

pub(super) fn is_this_format(text: &str) -> bool {
    let head: String = text.chars().filter(|c| !c.is_whitespace()).take(NAME.len() + 4).collect();
    let version = head
        .to_ascii_lowercase()
        .strip_prefix(NAME)
        .and_then(|rest| Some(rest.split_once('-')?.0.parse::<u32>()));
    version.is_some_and(|version| version.is_ok())
        && !text.contains(['*', '/'])
        && !text.trim_end().trim_end_matches('.').contains('.')
}

pub(crate) fn write(layout: &Layout) -> String {
    let size = layout.spec().size();
    let mut gaps = Vec::new();
    let mut next = 0;
    for index in layout.mines().map(|mine| size.index(mine) as u32) {
        push_varint(&mut gaps, index - next);
        next = index + 1;
    }
    let (count, mines) = if gaps.len() < mines::bitmap_length(size) {
        (layout.spec().mines(), gaps)
    } else {
        (0, mines::bitmap(layout))
    };
    let mut body = Vec::new();
    let mut version = SQUARE_VERSION;
    if let Some(number @ 1..) = SHAPES.iter().position(|&shape| shape == size.shape()) {
        version = SHAPED_VERSION;
        body.push(number as u8);
    }
    for number in [
        size.width().into(),
        size.height().into(),
        layout.start().map_or(0, |start| size.index(start) as u32 + 1),
        count,
    ] {
        push_varint(&mut body, number);
    }
    body.extend(mines);
    let checksum = checksum(version, &body);
    mask(&mut body, &checksum);
    format!(
        "{NAME}{version}-{}",
        BASE32_NOPAD.encode(&[&checksum[..], &body].concat()).to_ascii_lowercase()
    )
}

pub(super) fn read(text: &str) -> Result<Layout, FormatError> {
    let typo = || FormatError(gettext("it has a typo, or a part is missing; copy it again"));
    if text.len() > LONGEST_CODE {
        return Err(typo());
    }
    let mut text = text::without_whitespace(text);
    text.make_ascii_uppercase();
    let (head, letters) = text.trim_end_matches('.').split_once('-').unwrap_or_default();
    let newer = || FormatError(gettext("it was made by a newer version of Sapper"));
    let Some(version @ (SQUARE_VERSION | SHAPED_VERSION)) = head.get(NAME.len()..) else {
        return Err(newer());
    };
    let mut bytes = BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| typo())?;
    let (sum, body) = bytes.split_at_mut_checked(4).ok_or_else(typo)?;
    mask(body, sum);
    if checksum(version, body) != sum {
        return Err(typo());
    }

    let mut body = ByteReader::new(body);
    let shape = match version {
        SQUARE_VERSION => Shape::Square,
        _ => *SHAPES.get(usize::from(body.byte()?)).ok_or_else(newer)?,
    };
    let size = Size::shaped(shape, varint(&mut body)?, varint(&mut body)?)?;
    let start = varint(&mut body)?;
    let count = varint(&mut body)?;
    let layout = if count == 0 {
        mines::read_bitmap(&mut body, size)?
    } else {
        let mut mined = size.filled_with(false);
        let mut next = 0;
        for _ in 0..count {
            next += varint(&mut body)? as usize + 1;
            *mined.get_mut(next - 1).ok_or_else(typo)? = true;
        }
        Layout::from_fn(size, |cell| mined[size.index(cell)])?
    };
    match start.checked_sub(1) {
        None => Ok(layout),
        Some(index) if index < size.area() && !layout.is_mine(size.cell(index as usize)) => {
            Ok(layout.laid_for(size.cell(index as usize)))
        }
        Some(_) => Err(typo()),
    }
}

fn checksum(version: &str, body: &[u8]) -> [u8; 4] {
    let mut hasher = Sha1::from(if version == SQUARE_VERSION { "" } else { version });
    hasher.update(body);
    let hash = hasher.digest().bytes();
    std::array::from_fn(|index| hash[index])
}

/// Seven bits a byte, the lowest first. The top bit says that more follow.
fn push_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn varint(bytes: &mut ByteReader) -> Result<u32, FormatError> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = bytes.byte()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    Ok(number)
}
