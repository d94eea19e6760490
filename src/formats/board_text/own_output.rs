//! Boards as Sapper itself prints them: piped, as JSON, and in the terminal's frame.

use serde::Deserialize;

use super::BoardTextError;
use super::lines::past_the_limit;
use crate::engine::{Shape, Side, Sides, Size, Status};
use crate::formats::signs::Total;
use crate::formats::text;
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::message;

/// Far more than the largest board takes in any of these forms.
const MOST_BYTES: usize = 8 * (Size::LONGEST_SIDE as usize).pow(2);

/// The last board in some output, respelled as board text.
pub(super) struct OwnOutput {
    /// Each with the number of its line.
    pub(super) lines: Vec<(usize, String)>,
    pub(super) total: Option<Total>,
    pub(super) cut: Sides,
    pub(super) shape: Option<Shape>,
    /// Whether other boards came before it.
    pub(super) is_last_of_several: bool,
}

pub(super) fn find(text: &str) -> Result<Option<OwnOutput>, BoardTextError> {
    if let Some(output) = piped(text)? {
        return Ok(Some(output));
    }
    if let Some(output) = json(text)? {
        return Ok(Some(output));
    }
    framed(text)
}

/// Rows, and under them a line such as `playing, mines left: 2`. A blank line ends each answer.
fn piped(text: &str) -> Result<Option<OwnOutput>, BoardTextError> {
    let mut previous = None;
    let mut last: Option<(usize, i64, &str)> = None;
    for (number, line) in text::lines(text) {
        if let Some(mines_left) = read_status(line) {
            previous = last.map(|(number, ..)| number);
            last = Some((number, mines_left, line));
        }
    }
    let Some((end, mines_left, status)) = last else { return Ok(None) };
    let shape = status.split(',').find_map(|part| text::value_of("shape", part));
    let start = previous.map_or(0, |previous| {
        let mut between = text::lines(text).take(end).skip(previous);
        between.find(|(_, line)| line.trim().is_empty()).map_or(previous, |(number, _)| number)
    });
    let mut lines = Vec::new();
    let mut bytes = 0;
    for (number, line) in text::lines(text).take(end - 1).skip(start) {
        bytes += line.len() + size_of::<(usize, String)>();
        if bytes > MOST_BYTES {
            return Err(past_the_limit(number));
        }
        lines.push((number, respell(line)));
    }
    Ok(Some(OwnOutput {
        lines,
        total: Some(Total::Left(mines_left)),
        cut: Sides::empty(),
        shape: read_shape(end, shape)?,
        is_last_of_several: previous.is_some(),
    }))
}

fn read_shape(line: usize, word: Option<&str>) -> Result<Option<Shape>, BoardTextError> {
    let Some(word) = word else { return Ok(None) };
    let wrong =
        |allowed: String| BoardTextError::at(line, message::wrong_value("shape", word, &allowed));
    Shape::from_word(word).map(Some).map_err(wrong)
}

/// Returns the mines left.
fn read_status(line: &str) -> Option<i64> {
    let (status, rest) = line.trim().split_once(", mines left: ")?;
    if !Status::WORDS.contains(&status) {
        return None;
    }
    rest.split(',').next()?.parse::<i32>().ok().map(i64::from)
}

/// A line of `play --json` has `mines_left`. One of `inspect` or `generate` has `mines`.
#[derive(Deserialize)]
struct JsonBoard<'a> {
    #[serde(borrow)]
    rows: Vec<&'a str>,
    mines_left: Option<i32>,
    mines: Option<u32>,
    /// Other programs have an array's size here.
    #[serde(default)]
    shape: serde_json::Value,
    #[serde(default, borrow)]
    cut: Vec<&'a str>,
}

fn json(text: &str) -> Result<Option<OwnOutput>, BoardTextError> {
    // JSON that was indented is one board over all the lines.
    let whole = Some((1, text.trim())).filter(|(_, text)| text.contains('\n'));
    let mut boards = whole
        .into_iter()
        .chain(text::non_empty_lines(text))
        .filter(|(_, line)| line.starts_with('{') && line.len() <= MOST_BYTES)
        .filter_map(|(number, line)| Some((number, serde_json::from_str::<JsonBoard>(line).ok()?)));
    let Some(first) = boards.next() else { return Ok(None) };
    let later = boards.last();
    let is_last_of_several = later.is_some();
    let (number, board) = later.unwrap_or(first);

    let rows = board.rows.iter().take(Size::LONGEST_SIDE as usize + 1);
    let left = board.mines_left.map(|left| Total::Left(left.into()));
    let total = board.mines.map(Total::All).or(left);
    let cut = board.cut.iter().filter_map(|side| Side::from_word(side).ok()).collect();
    let lines = rows.map(|row| (number, respell(row))).collect();
    let shape = read_shape(number, board.shape.as_str())?;
    Ok(Some(OwnOutput { lines, total, cut, shape, is_last_of_several }))
}

/// The terminal game's screen: a line of figures, and under it the board in a rounded frame. A
/// wrapped board's frame is dashed.
fn framed(text: &str) -> Result<Option<OwnOutput>, BoardTextError> {
    let mut figures = "";
    let mut screen = text::non_empty_lines(text);
    let is_wrapped = loop {
        match screen.next() {
            None => return Ok(None),
            Some((_, line)) if line.starts_with("╭─") => break false,
            Some((_, line)) if line.starts_with("╭╌") => break true,
            Some((_, line)) => figures = line,
        }
    };
    let mut inside = Vec::new();
    let mut is_whole = false;
    for (number, line) in screen {
        let Some(cells) =
            line.strip_prefix(['│', '╎']).and_then(|line| line.strip_suffix(['│', '╎']))
        else {
            // On a board that scrolls, the bottom of the frame has words in it.
            is_whole = line.chars().all(|c| matches!(c, '╰' | '─' | '╌' | '╯'));
            break;
        };
        if inside.len() == Size::LONGEST_SIDE as usize + 2
            || cells.len() > 8 * Size::LONGEST_SIDE as usize
        {
            return Err(past_the_limit(number));
        }
        inside.push((number, cells));
    }

    let layouts: &[_] = if is_wrapped {
        &[(Shape::Wrapped, 3), (Shape::Wrapped, 2)]
    } else {
        &[(Shape::Square, 3), (Shape::Square, 2), (Shape::Hex, 4), (Shape::Hex, 2)]
    };
    let read = |&(shape, cell_width)| Some((shape, read_screen(&inside, shape, cell_width)?));
    // It may be some other program's frame.
    let Some((shape, lines)) = layouts.iter().find_map(read) else { return Ok(None) };
    if !is_whole {
        return Err(BoardTextError::new(gettext(
            "this is only a part of the board; make the terminal larger, and copy the whole frame",
        )));
    }
    let total = read_figures(figures).map(Total::Left);
    Ok(Some(OwnOutput {
        lines,
        total,
        cut: Sides::empty(),
        shape: Some(shape),
        is_last_of_several: false,
    }))
}

/// The rows inside the frame, without a staggered row's half cell and a wrapped board's copies.
fn read_screen(
    inside: &[(usize, &str)],
    shape: Shape,
    cell_width: usize,
) -> Option<Vec<(usize, String)>> {
    let half = " ".repeat(if shape.is_staggered() { cell_width / 2 } else { 0 });
    let copies = usize::from(shape.wraps());
    let mut rows = Vec::new();
    for (row, &(number, text)) in (0..).zip(inside.get(copies..inside.len().checked_sub(copies)?)?)
    {
        let text = if shape.is_indented(row) {
            text.strip_prefix(&half)
        } else {
            text.strip_suffix(&half)
        };
        let cells = read_cells(text?, cell_width)?;
        let length = cells.chars().count().checked_sub(2 * copies)?;
        rows.push((number, cells.chars().skip(copies).take(length).collect()));
    }
    Some(rows)
}

/// The cells of the terminal game are two or three characters wide. A fourth is blank.
fn read_cells(text: &str, cell_width: usize) -> Option<String> {
    let characters: Vec<char> = text.chars().collect();
    let padding: &[char] = if cell_width == 4 { &[' '] } else { &[] };
    let read_cell = |cell: &[char]| match *cell.strip_suffix(padding)? {
        // The odds of a closed cell.
        ['0'..='9', '0'..='9', ' '] | ['#', '#', ' '] => Some('.'),
        [' ', sign, ' ' | '?' | '~' | '!' | '\'']
        | ['[', sign, ']']
        | ['(', sign, ')']
        | ['|', sign, '|']
            if cell_width > 2 =>
        {
            read_sign(sign)
        }
        [sign, ' ' | '<' | '|' | '?' | '~' | '!' | '\''] if cell_width == 2 => read_sign(sign),
        _ => None,
    };
    characters.chunks(cell_width).map(read_cell).collect()
}

fn read_sign(sign: char) -> Option<char> {
    match sign {
        ' ' => Some('0'),
        // A hint's marks and the safe start are closed cells too.
        '·' | 'o' | 'm' | '░' | '/' | '+' => Some('.'),
        '0'..='8' | 'F' | '*' | '?' | 'X' | '!' => Some(respell_sign(sign)),
        _ => None,
    }
}

/// The mines left, from a line such as `4×3, 2 mines   2 mines left   0:07` in any language.
fn read_figures(line: &str) -> Option<i64> {
    let mut parts = line.split("  ").filter(|part| !part.contains('×'));
    let mines_left = parts.find(|part| part.contains(|c: char| c.is_ascii_digit()))?;
    let clock = parts.next()?;
    if !clock.contains(':') {
        return None;
    }
    let number = mines_left.trim_matches(|c: char| !c.is_ascii_digit() && c != '-');
    number.parse::<i32>().ok().map(i64::from)
}

/// A line that is no row, such as a title, stays as it is.
fn respell(line: &str) -> String {
    if line.trim().chars().all(|c| "012345678.F?*X! ".contains(c)) {
        line.trim().chars().map(respell_sign).collect()
    } else {
        line.to_owned()
    }
}

/// These three have meanings of their own in Sapper's output.
fn respell_sign(sign: char) -> char {
    match sign {
        '?' => '.',
        'X' => '*',
        '!' => '❌',
        other => other,
    }
}
