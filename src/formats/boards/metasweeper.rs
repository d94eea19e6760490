//! `.board`, from Metasweeper: the layout under `[real]`, the position under `[view]`, or both.

use crate::engine::{Face, Layout, ShownPosition, Size};
use crate::formats::board_text::{self, Character};
use crate::formats::{Content, FormatError, Reading, SignGrid, mines, text, words};
use crate::i18n::gettext;

const SIGNATURE: &str = "MINESWEEPER-BOARD";

pub(in crate::formats) fn is_this_format(text: &str) -> bool {
    text::lines(text).any(|(_, line)| {
        let start = line.trim_start_matches(['#', ' ']).get(..SIGNATURE.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
    })
}

pub(in crate::formats) fn read(text: &str) -> Result<Reading, FormatError> {
    let number = |key| {
        let value = text::lines(text).find_map(|(_, line)| text::value_of(key, line));
        value.map(words::count).ok_or_else(|| mines::missing_line(key))
    };
    let spec = mines::spec(number("columns")?, number("rows")?, number("mines")?)?;
    let size = spec.size();

    let view = grid(text, "[view]", size)?.map(|faces| {
        let face = |cell| faces[size.index(cell)].with_mines_hidden();
        SignGrid::from(&ShownPosition::new(size, Some(spec.mines()), face))
    });
    if let Some(faces) = grid(text, "[real]", size)? {
        let layout = Layout::from_fn(size, |cell| faces[size.index(cell)] == Face::Mine)?;
        let layout = mines::check_mine_count(layout, spec)?;
        return Ok(Reading { view, ..Content::Layout(layout).into() });
    }
    let view = view.ok_or_else(|| FormatError(gettext("it has neither [real] nor [view]")))?;
    Ok(Content::Position(view).into())
}

/// The cells under a heading, row by row, if the text has that heading.
fn grid(text: &str, heading: &str, size: Size) -> Result<Option<Vec<Face>>, FormatError> {
    let mut lines = text::non_empty_lines(text);
    if !lines.any(|(_, line)| line.eq_ignore_ascii_case(heading)) {
        return Ok(None);
    }
    let mut faces = Vec::new();
    for _ in 0..size.height() {
        let (number, line) = lines.next().ok_or_else(|| mines::missing_rows(size))?;
        faces.extend(row(line, size).ok_or_else(|| mines::not_a_row(number, size))?);
    }
    match lines.next() {
        Some((number, line)) if row(line, size).is_some() => Err(mines::extra_row(number)),
        _ => Ok(Some(faces)),
    }
}

fn row(line: &str, size: Size) -> Option<Vec<Face>> {
    let width = usize::from(size.width());
    let characters = line.chars().filter(|&c| !board_text::is_ignored(c));
    let faces: Vec<Face> = characters.take(width + 1).map(face).collect::<Option<_>>()?;
    (faces.len() == width).then_some(faces)
}

fn face(character: char) -> Option<Face> {
    match character.to_ascii_uppercase() {
        'U' => Some(Face::Closed),
        '_' => Some(Face::Open(0)),
        '#' => Some(Face::WrongFlag),
        'X' | '@' => Some(Face::Mine),
        _ => Character::of(character).map(Character::usual_face),
    }
}
