//! Finds the header and the rows among the lines.

use super::BoardTextError;
use super::caption::RowShape;
use super::lines::{self, Line, LineKind, header_numbers, size_numbers};
use super::row::Row;
use super::sign::Sign;
use crate::engine::{Size, Spec};
use crate::formats::words;
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// A long text above a board should not fill the terminal.
const MOST_WARNINGS: usize = 5;

pub(super) struct SizeHeader {
    pub(super) line: usize,
    pub(super) spec: Spec,
}

pub(super) struct Outline {
    pub(super) header: Option<SizeHeader>,
    pub(super) rows: Vec<Row>,
    pub(super) warnings: Vec<String>,
}

impl Outline {
    pub(super) fn of(lines: &[Line]) -> Result<Self, BoardTextError> {
        let mut outline = Self { header: None, rows: Vec::new(), warnings: Vec::new() };
        let x_is_a_cell = x_is_a_cell(lines);
        let shape = RowShape::of(lines);
        let mut body = match find_header(lines, x_is_a_cell) {
            // Everything above a header is a title, whatever it looks like.
            Some((index, numbers)) => {
                outline.header = Some(read_header(&lines[index], numbers)?);
                &lines[index + 1..]
            }
            None => outline.skip_titles(lines, shape, x_is_a_cell),
        };
        while let [rest @ .., last] = body
            && !rest.is_empty()
            && shape.judge(last) == LineKind::Caption
        {
            body = rest;
        }

        for line in body.iter().filter(|line| !shape.is_frame(line.text)) {
            let may_be_a_row = x_is_a_cell && line.width() == Some(shape.width);
            if header_numbers(line.text).is_some() && !may_be_a_row {
                let cause = gettext("a second board begins here; give one board at a time");
                return Err(BoardTextError::at(line.number, cause));
            }
            if outline.rows.len() == Size::LONGEST_SIDE as usize {
                return Err(lines::past_the_limit(line.number));
            }
            outline.rows.push(line.row.clone().map_err(|sign| not_a_cell(line.number, &sign))?);
        }
        Ok(outline)
    }

    /// Returns the lines from the first row on. With no row at all, the last line is left, to be
    /// reported as the row that it is not.
    fn skip_titles<'a>(
        &mut self,
        lines: &'a [Line<'a>],
        shape: RowShape,
        x_is_a_cell: bool,
    ) -> &'a [Line<'a>] {
        let has_any_row = lines.iter().any(|line| line.row.is_ok());
        let mut body = lines;
        while let [line, rest @ ..] = body
            && !rest.is_empty()
        {
            let values = [("text", &message::value(line.text.trim()) as _)];
            let could_be_a_row = could_be_the_first_row(line, rest, x_is_a_cell);
            let verdict = if gives_the_size(line, rest, shape) {
                if could_be_a_row {
                    self.warn(line, gettext_f("“{text}” is read as a row of cells", &values));
                    break;
                }
                LineKind::Caption
            } else if (is_another_size(line) || is_a_counter(line, shape)) && !could_be_a_row {
                LineKind::DoubtfulCaption
            } else if is_heading(line, rest) && !could_be_a_row {
                LineKind::Caption
            } else {
                shape.judge(line)
            };
            match verdict {
                LineKind::Row => break,
                LineKind::DoubtfulCaption if !has_any_row => break,
                LineKind::Caption => {}
                LineKind::DoubtfulCaption => {
                    self.warn(line, gettext_f("“{text}” is skipped as a title", &values));
                }
            }
            body = rest;
        }
        body
    }

    fn warn(&mut self, line: &Line, warning: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(BoardTextError::at(line.number, warning).to_string());
        }
    }
}

fn not_a_cell(line: usize, sign: &str) -> BoardTextError {
    let cause = gettext_f(
        "“{character}” is not a cell; write * for a mine, . for a closed cell, F for a flag, or a digit from 0 to 8",
        &[("character", &message::value(sign))],
    );
    BoardTextError::at(line, cause)
}

/// Whether a line such as `1x2x1` may be a row: other rows have an `x`, or no sign in its place.
fn x_is_a_cell(lines: &[Line]) -> bool {
    let any_row_has =
        |sign| lines.iter().any(|line| line.has_sign(sign) && size_numbers(line.text).is_empty());
    any_row_has(Sign::Cross) || !any_row_has(Sign::Closed) && !any_row_has(Sign::Mine)
}

fn find_header(lines: &[Line], x_is_a_cell: bool) -> Option<(usize, [u32; 3])> {
    let mut width_above = None;
    for (index, line) in lines.iter().enumerate() {
        if let Some(numbers @ [width, ..]) = header_numbers(line.text) {
            let width_below = lines.get(index + 1).and_then(Line::width);
            // `5x2x3` over rows of five is a header, since no corner can be a 5.
            let is_first_row = line.width() == width_below && width_below != Some(width as usize);
            let is_later_row = line.width() == width_above;
            if !(x_is_a_cell && line.row.is_ok() && (is_first_row || is_later_row)) {
                return Some((index, numbers));
            }
        }
        width_above = line.width();
    }
    None
}

fn read_header(
    line: &Line,
    [width, height, mines]: [u32; 3],
) -> Result<SizeHeader, BoardTextError> {
    let spec = Spec::new(width, height, mines).map_err(|error| {
        let header = message::value(line.text.trim());
        let values = [("header", &header as _), ("allowed", &error as _)];
        BoardTextError::at(line.number, gettext_f("the header is “{header}”: {allowed}", &values))
    })?;
    Ok(SizeHeader { line: line.number, spec })
}

/// Whether the line has the width and the height of the rows below it, in either order.
fn gives_the_size(line: &Line, below: &[Line], shape: RowShape) -> bool {
    let [one, other, ..] = size_numbers(line.text)[..] else { return false };
    let height = below.iter().filter(|line| line.row.is_ok()).count();
    let size = [one as usize, other as usize];
    size == [shape.width, height] || size == [height, shape.width]
}

/// Such as `30x16` over a part of that board.
fn is_another_size(line: &Line) -> bool {
    line.text.contains(words::is_times) && size_numbers(line.text).len() == 2
}

/// Such as `💣 10`, over rows of another width.
fn is_a_counter(line: &Line, shape: RowShape) -> bool {
    let count = line.text.trim().strip_prefix(['💣', '🚩']);
    count.is_some_and(|count| count.starts_with(' ') && words::is_whole_number(count.trim()))
        && line.width() != Some(shape.width)
}

fn could_be_the_first_row(line: &Line, below: &[Line], x_is_a_cell: bool) -> bool {
    let (Ok(row), Some(Line { row: Ok(next), .. })) = (&line.row, below.first()) else {
        return false;
    };
    let has_stray_x = line.has_sign(Sign::Cross) && !x_is_a_cell;
    row.width() == next.width() && row.gaps == next.gaps && !has_stray_x
}

/// A Markdown heading such as `# 12`, over a layout that has no use for `#`.
fn is_heading(line: &Line, below: &[Line]) -> bool {
    line.text.starts_with("# ")
        && line.text.matches('#').count() == 1
        && line.row.as_ref().is_ok_and(|row| row.signs[1..].iter().all(|sign| sign.is_open()))
        && !below.iter().any(|line| line.text.contains('#'))
        && below.iter().any(|line| line.has_sign(Sign::Mine))
}
