//! Finds the shape that a text names: after its header, as in `8x6x9-hex`, or as `shape: hex`.

use super::BoardTextError;
use super::character::is_separator;
use super::lines::{Line, split_header};
use crate::engine::Shape;
use crate::formats::text;
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::message;

/// Takes the shape's name out of the lines.
pub(super) fn take(lines: &mut Vec<Line>) -> Result<Option<Shape>, BoardTextError> {
    let mut shape = None;
    for line in lines.iter_mut() {
        let (rest, name) = split_name(&line.text);
        if name.is_empty() {
            continue;
        }
        let named = Shape::from_word(name.trim_end_matches(is_separator)).map_err(|allowed| {
            BoardTextError::at(line.number, message::wrong_value("shape", name, &allowed))
        })?;
        if *shape.get_or_insert(named) != named {
            return Err(BoardTextError::at(
                line.number,
                gettext("this is a second shape; give only one"),
            ));
        }
        // What is left of a header is no row, whatever its digits are.
        *line = Line { number: line.number, text: rest, cells: None };
    }
    lines.retain(|line| !line.text.is_empty());
    Ok(shape)
}

/// The line without the shape's name, and that name, which is empty if there is none.
fn split_name(line: &str) -> (String, &str) {
    // numpy prints a `shape: (9, 9)` of its own.
    let name_in =
        |part| text::value_of("shape", part).filter(|name| name.starts_with(char::is_alphabetic));
    if let Some(name) = line.split(',').find_map(name_in) {
        let others: Vec<&str> = line.split(',').filter(|part| name_in(part).is_none()).collect();
        return (others.join(","), name);
    }
    let (numbers, name) = split_header(line);
    (numbers.to_owned(), name)
}

/// Refuses rows that lie as hexagons do, in a text that names no shape.
pub(super) fn refuse_staggered(rows: &[Line]) -> Result<(), BoardTextError> {
    let indent = |row: &Line| row.text.chars().take_while(|c| c.is_whitespace()).count();
    let [first, second, _, ..] = rows else { return Ok(()) };
    let gap = first.text.trim_start().chars().skip(1).take_while(|c| c.is_whitespace()).count();
    let shift = indent(second).saturating_sub(indent(first));
    let is_staggered = (1..=gap).contains(&shift)
        && rows.iter().enumerate().all(|(index, row)| {
            row.width() == first.width() && indent(row) == indent(first) + index % 2 * shift
        });
    if is_staggered {
        let cause = gettext(
            "every second row is indented; for hexagons, write a line “shape: hex” above the rows",
        );
        return Err(BoardTextError::at(second.number, cause));
    }
    Ok(())
}
