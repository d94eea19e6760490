//! Finds the one board among the lines, and what the lines around it say of it.

use std::ops::Range;

use super::character::{self, is_cross, is_digit, is_flag, is_separator, is_zero, may_be_closed};
use super::lines::{Line, header_numbers, size_numbers};
use super::{BoardTextError, caption, rulers, shape, total};
use crate::engine::{Shape, Sides, Spec};
use crate::formats::signs::Total;
use crate::formats::{text, words};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// The header `WIDTHxHEIGHTxMINES`.
#[derive(Clone, Copy)]
pub(super) struct SizeHeader {
    pub(super) line: usize,
    pub(super) spec: Spec,
}

impl SizeHeader {
    fn fits(self, lines: &[Line]) -> bool {
        let size = self.spec.size();
        let rows = lines.iter().filter(|line| line.width() == usize::from(size.width()));
        rows.count() == usize::from(size.height())
    }
}

pub(super) struct Outline {
    pub(super) header: Option<SizeHeader>,
    pub(super) rows: Vec<Line>,
    pub(super) total: Option<Total>,
    pub(super) cut: Sides,
    pub(super) shape: Shape,
}

impl Outline {
    /// Sapper's own output names its shape outside these lines, and that is `known_shape`.
    pub(super) fn of(
        mut lines: Vec<Line>,
        known_shape: Option<Shape>,
    ) -> Result<Self, BoardTextError> {
        let cut = take_cut(&mut lines)?;
        let named_shape = shape::take(&mut lines)?.or(known_shape);
        let shape = named_shape.unwrap_or_default();
        let header = take_header(&mut lines, shape)?;
        remove_borders(&mut lines);
        // On other shapes, cells at an edge can count up as labels do. Only a header tells which.
        if shape == Shape::Square || header.is_some_and(|header| !header.fits(&lines)) {
            rulers::remove(&mut lines);
        }
        let stated = if header.is_none() { take_size_or_count(&mut lines)? } else { None };

        let board = find_board(&lines, header.is_some())?;
        let rows: Vec<Line> = lines.drain(board).collect();
        if named_shape.is_none() {
            shape::refuse_staggered(&rows)?;
        }
        let has_flags = rows.iter().flat_map(Line::signs).any(|&sign| is_flag(sign));
        let total = match header.map(|header| header.spec.mines()).or(stated) {
            Some(mines) => Some(Total::All(mines)),
            None => total::find(lines.iter(), has_flags)?,
        };
        Ok(Self { header, rows, total, cut, shape })
    }
}

/// Reads a line such as `cut: top, left`.
fn take_cut(lines: &mut Vec<Line>) -> Result<Sides, BoardTextError> {
    let mut cut = Sides::empty();
    for line in lines.extract_if(.., |line| text::value_of("cut", &line.text).is_some()) {
        let value = text::value_of("cut", &line.text).unwrap_or_default();
        cut |= words::sides(value).map_err(|allowed| {
            BoardTextError::at(line.number, message::wrong_value("cut", value, &allowed))
        })?;
    }
    Ok(cut)
}

/// Whether a line such as `1x2x1` may be a row: other rows have an `x`, or no sign in its place.
fn x_is_a_cell(lines: &[Line]) -> bool {
    let any_row_has = |is_wanted: fn(char) -> bool| {
        let mut rows = lines.iter().filter(|line| size_numbers(&line.text).is_empty());
        rows.any(|line| line.signs().iter().any(|&sign| is_wanted(sign)))
    };
    any_row_has(is_cross) || !any_row_has(|sign| may_be_closed(sign) || character::is_mine(sign))
}

/// Takes the header away, with all that stands above it.
fn take_header(lines: &mut Vec<Line>, shape: Shape) -> Result<Option<SizeHeader>, BoardTextError> {
    let x_is_a_cell = x_is_a_cell(lines);
    let width_at = |index: Option<usize>| lines.get(index?).map(Line::width);
    let mut headers = lines.iter().enumerate().filter_map(|(index, line)| {
        let numbers @ [width, ..] = header_numbers(&line.text)?;
        let below = width_at(Some(index + 1));
        // `5x2x3` over rows of five is a header, since no corner can be a 5.
        let is_first_row = below == Some(line.width()) && below != Some(width as usize);
        let is_later_row = width_at(index.checked_sub(1)) == Some(line.width());
        let is_a_row = x_is_a_cell && line.cells.is_some() && (is_first_row || is_later_row);
        (!is_a_row).then_some((index, line, numbers))
    });
    let Some((index, line, [width, height, mines])) = headers.next() else { return Ok(None) };
    if let Some((_, second, _)) = headers.next() {
        return Err(second_board(second));
    }
    let spec = Spec::shaped(shape, width, height, mines).map_err(|error| {
        let header = message::value(line.text.trim());
        let values = [("header", &header as _), ("allowed", &error as _)];
        BoardTextError::at(line.number, gettext_f("the header is “{header}”: {allowed}", &values))
    })?;
    let header = SizeHeader { line: line.number, spec };
    lines.drain(..=index);
    Ok(Some(header))
}

/// Removes the lines of a frame or a table, and the underlines of titles.
fn remove_borders(lines: &mut Vec<Line>) {
    let is_drawn = |line: &Line| {
        let is_stroke = |c| matches!(c, '-' | '_' | '=' | '~' | '+' | ':' | '─'..='╿');
        character::fields(&line.text).next().is_some()
            && line.text.chars().all(|c| is_separator(c) || is_stroke(c))
    };
    let rows = || lines.iter().filter(|line| line.width() > 0 && !is_drawn(line));
    let Some(row) = rows().next_back() else { return };
    let (width, is_spaced) = (row.width(), row.is_spaced());
    let any_row_has = |is_wanted: &dyn Fn(char) -> bool| {
        rows().any(|row| row.signs().iter().any(|&sign| is_wanted(sign)))
    };
    let needs_no_other_sign = any_row_has(&is_zero) && any_row_has(&may_be_closed);
    let used = ['-', '_'].map(|stroke| any_row_has(&|sign| sign == stroke).then_some(stroke));
    // A line of one stroke is a row if other rows have that sign, or if it could stand for a face that they lack.
    let is_a_row = |line: &Line| {
        let mut strokes = line.text.chars().filter(|&c| !is_separator(c));
        let Some(stroke) = strokes.clone().next().filter(char::is_ascii) else { return false };
        let is_spelled_alike =
            character::fields(&line.text).all(|field| field.len() == 1) || !is_spaced;
        let may_be_a_sign = strokes.clone().count() == width && !needs_no_other_sign;
        is_spelled_alike
            && strokes.all(|other| other == stroke)
            && (used.contains(&Some(stroke)) || may_be_a_sign)
    };
    lines.retain(|line| !is_drawn(line) || is_a_row(line));
}

/// Takes away a line of bare numbers above the rows: the size, perhaps with the mines, or the mines
/// alone. Returns the mines.
fn take_size_or_count(lines: &mut Vec<Line>) -> Result<Option<u32>, BoardTextError> {
    lines.retain(|line| !is_heading(line));
    // `💣 10` is a counter, unless the rows are spelled like it.
    let has_spaced_pairs =
        lines.iter().filter(|line| line.width() == 2 && line.is_spaced()).count() > 1;
    for line in lines.iter_mut().filter(|_| !has_spaced_pairs) {
        let count =
            line.text.trim().strip_prefix(['💣', '🚩']).and_then(|rest| rest.strip_prefix(' '));
        if count.is_some_and(words::is_whole_number) {
            line.cells = None;
        }
    }
    let is_numbers = |line: &Line| {
        !size_numbers(&line.text).is_empty() || words::is_whole_number(line.text.trim())
    };
    let Some(index) = lines.iter().position(|line| line.width() > 0 || is_numbers(line)) else {
        return Ok(None);
    };
    let (line, below) = (&lines[index], &lines[index + 1..]);
    let Some(next) = below.first().filter(|next| next.width() > 0 && is_numbers(line)) else {
        return Ok(None);
    };
    let has_stray_x = line.text.contains(is_cross) && !x_is_a_cell(below);
    if line.width() == next.width() && line.is_spaced() == next.is_spaced() && !has_stray_x {
        return Ok(None);
    }
    let size = [
        next.width() as u32,
        below.iter().filter(|row| row.width() == next.width()).count() as u32,
    ];
    let is_the_size = |one, other| [one, other] == size || [other, one] == size;
    let count = words::count(&line.text);
    // Digits that are followed by blanks are a row. An empty blank touches only other digits.
    let has_closed =
        below.iter().flat_map(Line::signs).any(|&sign| !is_digit(sign) && !is_flag(sign));
    let is_open_below = next
        .signs()
        .iter()
        .skip(line.width().saturating_sub(1))
        .all(|&sign| is_digit(sign) && !is_zero(sign));
    let may_end_in_blanks =
        line.width() > 0 && line.is_spaced() == next.is_spaced() && (is_open_below || !has_closed);
    let mines = match size_numbers(&line.text)[..] {
        [one, other] if is_the_size(one, other) => None,
        [one, other, mines] if is_the_size(one, other) => Some(mines),
        [_, _, ..]
            if has_stray_x || line.text.contains(is_cross) && line.width() != next.width() =>
        {
            let values = [("text", &message::value(line.text.trim()) as _)];
            let cause = gettext_f(
                "the rows are not of the size “{text}”; for a part of a board, write a line such as “cut: top, left” in its place",
                &values,
            );
            return Err(BoardTextError::at(line.number, cause));
        }
        // Over a square board, its side is as likely as its mines.
        [] if is_the_size(count, count) => None,
        [] if !may_end_in_blanks && !line.text.trim().starts_with(['0', '-']) => Some(count),
        _ => return Ok(None),
    };
    lines.remove(index);
    Ok(mines)
}

/// A Markdown heading such as `# 12`.
fn is_heading(line: &Line) -> bool {
    let number = line.text.strip_prefix("# ").map(str::trim_end);
    number.is_some_and(|number| number.len() > 1 && words::is_whole_number(number))
}

/// The indices of the board's rows. Nothing else in the text may look like a row.
fn find_board(lines: &[Line], has_header: bool) -> Result<Range<usize>, BoardTextError> {
    let blocks = blocks(lines, has_header);
    let cells_in =
        |block: &&Range<usize>| lines[(*block).clone()].iter().map(Line::width).sum::<usize>();
    let Some(board) = blocks.iter().rev().max_by_key(cells_in).filter(|block| cells_in(block) > 0)
    else {
        let cause =
            gettext("this is empty; board text has rows of * for a mine and . for a safe cell");
        let with_signs = lines.iter().filter(|line| line.cells.is_none());
        let likeliest =
            with_signs.rev().max_by_key(|line| line.text.matches(character::is_sign).count());
        return Err(likeliest.map_or(BoardTextError::new(cause), not_a_cell));
    };
    let rows = &lines[board.clone()];
    let widest = rows.iter().max_by_key(|row| row.width()).unwrap_or(&rows[0]);

    // A line that is farther off than one row from the next is no row of this board.
    let spacing = rows.get(1).map_or(usize::MAX, |second| (second.number - rows[0].number).max(1));
    let neighbours = [(board.start.checked_sub(1), board.start), (Some(board.end), board.end - 1)];
    for (outside, inside) in neighbours {
        if let Some(line) = outside.and_then(|index| lines.get(index))
            && line.cells.is_none()
            && line.number.abs_diff(lines[inside].number) <= spacing
            && caption::may_be_a_row(line, rows)
        {
            return Err(not_a_cell(line));
        }
    }
    for other in blocks.iter().filter(|&other| other != board) {
        let line = &lines[other.start];
        let is_mixed =
            line.signs().iter().any(|&c| is_digit(c)) && !line.signs().iter().all(|&c| is_digit(c));
        if other.len() > 1 || line.width() == widest.width() || is_mixed {
            return Err(second_board(&lines[other.start.max(board.start)]));
        }
    }
    Ok(board.clone())
}

/// The runs of rows. Words end a run, and so does a gap that is wider than the usual one.
fn blocks(lines: &[Line], has_header: bool) -> Vec<Range<usize>> {
    let gap = |pair: &[Line]| {
        pair.iter().all(|line| line.cells.is_some()).then(|| pair[1].number - pair[0].number)
    };
    let usual_gap = lines.windows(2).filter_map(gap).min();
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for index in (0..lines.len()).filter(|&index| lines[index].cells.is_some()) {
        let Some(block) = blocks.last_mut().filter(|block| block.end == index) else {
            blocks.push(index..index + 1);
            continue;
        };
        // A Markdown table has a border under its first row alone.
        let is_table_head = block.len() == 1 && lines[index].text.contains('|');
        if has_header || is_table_head || gap(&lines[index - 1..=index]) == usual_gap {
            block.end += 1;
        } else {
            blocks.push(index..index + 1);
        }
    }
    blocks
}

fn second_board(line: &Line) -> BoardTextError {
    let cause = gettext(
        "there are two boards here: the second board begins at this line; give one board at a time, or remove what stands between its rows",
    );
    BoardTextError::at(line.number, cause)
}

fn not_a_cell(line: &Line) -> BoardTextError {
    let mut unknown =
        line.text.trim_start_matches(|c| is_separator(c) || character::is_sign(c)).chars();
    let rest = unknown.as_str();
    // An emoji's name, such as `:smile:`, is given whole.
    let name = rest.strip_prefix(':').and_then(|name| name.split_once(':'));
    let sign =
        name.map_or_else(|| unknown.next().into_iter().collect(), |(name, _)| format!(":{name}:"));
    let cause = gettext_f(
        "“{character}” is not a cell; write * for a mine, . for a closed cell, F for a flag, or a digit from 0 to 8",
        &[("character", &message::value(&sign))],
    );
    BoardTextError::at(line.number, cause)
}
