//! Game IDs of Simon Tatham's Mines, such as `9x9:6,0,u080400618004028004000`, and the saved
//! games and links that hold one.

use data_encoding::HEXLOWER_PERMISSIVE;
use percent_encoding::percent_decode_str;

use crate::engine::{Cell, Layout, Size};
use crate::formats::bytes::ByteReader;
use crate::formats::mask::mask;
use crate::formats::{FormatError, links, mines, text, words};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// Four times what the largest board needs in a saved game.
const LONGEST_VALUE: usize = (Size::LONGEST_SIDE as usize).pow(2);

pub(in crate::formats) fn is_this_format(text: &str) -> bool {
    is_id(text) || is_saved_game(text) || id_in_link(text).is_some()
}

pub(in crate::formats) fn read(text: &str) -> Result<Layout, FormatError> {
    if is_saved_game(text) {
        return read_id(&id_in_saved_game(text)?);
    }
    read_id(id_in_link(text).as_deref().unwrap_or(text))
}

fn is_saved_game(text: &str) -> bool {
    text::non_empty_lines(text).any(|(_, line)| line.starts_with("SAVEFILE:"))
}

/// Each line of a saved game is `KEY:LENGTH:VALUE`.
fn id_in_saved_game(text: &str) -> Result<String, FormatError> {
    let value = |key| {
        let rest = text::lines(text).find_map(|(_, line)| text::value_of(key, line));
        match rest.and_then(|rest| rest.split_once(':')) {
            Some((_, value)) if value.len() <= LONGEST_VALUE => Ok(value),
            Some(_) => Err(FormatError(mines::past_longest_side(Size::LONGEST_SIDE))),
            None => Err(mines::missing_line(key)),
        }
    };
    let game = value("GAME")?;
    if !game.eq_ignore_ascii_case("Mines") {
        let game = [("game", &message::value(game) as _)];
        return Err(FormatError(gettext_f("it is a game of “{game}”", &game)));
    }
    // `PARAMS` are for the next game, and differ from this one's if it was begun from an ID.
    let parameters = value("CPARAMS").or_else(|_| value("PARAMS"))?;
    Ok(format!("{parameters}:{}", value("DESC")?))
}

/// A link to the web version has the ID after `#`.
fn id_in_link(text: &str) -> Option<String> {
    let (page, fragment) = links::address(text)?.split_once('#')?;
    let id = percent_decode_str(fragment).decode_utf8().ok()?;
    if page.contains("mines") && is_id(&id) { Some(id.into_owned()) } else { None }
}

/// Whether it begins as an ID or a seed does: parameters, and then `:` or `#`.
fn is_id(text: &str) -> bool {
    text.trim().split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let has_size = parameters.starts_with(|c: char| c.is_ascii_digit())
            && parameters.chars().all(|c| c.is_ascii_alphanumeric());
        let is_description = |c: char| c.is_ascii_alphanumeric() || c == ',' || c.is_whitespace();
        // Digits, `x` and `#` may be a row of a position.
        let is_number = rest.len() >= 5 && rest.bytes().all(|byte| byte.is_ascii_digit());
        let is_seed = parameters.contains('n') || parameters.contains('x') && is_number;
        // `3BV: 3` is a title.
        let is_title =
            parameters.contains(|c: char| c.is_ascii_uppercase()) && rest.starts_with(' ');
        has_size && !is_title && rest.chars().all(is_description) && (text.contains(':') || is_seed)
    })
}

fn read_id(text: &str) -> Result<Layout, FormatError> {
    let mut text = text::without_whitespace(text);
    text.make_ascii_lowercase();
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
