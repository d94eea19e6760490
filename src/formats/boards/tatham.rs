//! Game IDs of Simon Tatham's Mines, such as `9x9:6,0,u080400618004028004000`.

use data_encoding::HEXLOWER_PERMISSIVE;

use super::mask;
use crate::engine::{Cell, Layout, Size};
use crate::formats::bytes::ByteReader;
use crate::formats::{FormatError, mines, text, words};
use crate::i18n::{gettext, gettext_f};

/// Whether it begins as an ID or a seed does: parameters, and then `:` or `#`.
pub(in crate::formats) fn is_this_format(text: &str) -> bool {
    text.trim().split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let has_size = parameters.starts_with(|c: char| c.is_ascii_digit())
            && parameters.chars().all(|c| c.is_ascii_alphanumeric());
        let is_description = |c: char| c.is_ascii_alphanumeric() || c == ',' || c.is_whitespace();
        // Digits and `#` alone are a row of a position.
        has_size
            && rest.chars().all(is_description)
            && (text.contains(':') || parameters.contains(['x', 'n']))
    })
}

pub(in crate::formats) fn read(text: &str) -> Result<Layout, FormatError> {
    let text = text::without_whitespace(text).to_ascii_lowercase();
    let Some((parameters, description)) =
        text.split_once(':').filter(|(_, description)| !description.starts_with('r'))
    else {
        return Err(FormatError(gettext(
            "it holds no mines; copy the game ID after the first click",
        )));
    };
    let leading = |text: &str| {
        words::count(text.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default())
    };
    let height = parameters
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix('x')
        .unwrap_or(parameters);
    let size = Size::new(leading(parameters), leading(height))?;

    let (click, digits) = description.rsplit_once(',').unwrap_or(("", description));
    let hex = digits.strip_prefix(['m', 'u']).unwrap_or(digits);
    let length = size.area().div_ceil(4) as usize;
    let wrong_digits = || {
        FormatError(gettext_f(
            "the number of hexadecimal digits for a {size} board must be {length}",
            &[("size", &size), ("length", &length)],
        ))
    };
    if hex.len() != length {
        return Err(wrong_digits());
    }
    let padded = hex.to_owned() + &"0".repeat(length % 2);
    let mut bitmap = HEXLOWER_PERMISSIVE.decode(padded.as_bytes()).map_err(|_| wrong_digits())?;
    if digits.starts_with('m') {
        unmask(&mut bitmap, size);
    }
    let layout = mines::read_bitmap(&mut ByteReader::new(&bitmap), size)?;
    let start =
        click.split_once(',').and_then(|(x, y)| Some(Cell::new(y.parse().ok()?, x.parse().ok()?)));
    match start.filter(|&start| size.contains(start) && !layout.is_mine(start)) {
        Some(start) => Ok(layout.laid_for(start)),
        None if click.is_empty() => Ok(layout),
        None => Err(FormatError(gettext("its first click is off the board or on a mine"))),
    }
}

fn unmask(bitmap: &mut [u8], size: Size) {
    let (front, back) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xff << (size.area().next_multiple_of(8) - size.area());
    }
    mask(front, back);
}
