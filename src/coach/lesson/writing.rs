//! Writes a position as a page of a lesson file.

use super::board::check_size;
use crate::coach::diagram::{is_mine, is_proved, is_safe};
use crate::engine::{Cell, Face, Layout, Position, Shape, Spec};
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::solver::{CancelToken, Odds, any_layout};

/// The page asks for all that is proved, or else for the best guess. `faces` go row by row.
///
/// A page needs mines. Unless they are all on show it gets some that fit, so it gives none away.
pub(crate) fn lesson_page(spec: Spec, faces: &[Face]) -> Result<String, String> {
    let size = spec.size();
    check_size(size.width().into(), size.height().into())?;
    let face = |cell| faces[size.index(cell)];
    let position = Position::from_fn(spec, |cell| match face(cell) {
        Face::Open(number) => Some(number),
        _ => None,
    });
    let odds = Odds::of(&position, &CancelToken::default()).map_err(|error| error.to_string())?;
    let shown = Layout::from_fn(size, |cell| matches!(face(cell), Face::Mine | Face::Exploded));
    let layout =
        shown.ok().filter(|shown| shown.spec() == spec).or_else(|| any_layout(&position, &[]));
    let layout = layout.ok_or_else(|| gettext("this position is too tangled to lay mines for"))?;

    let sign = |cell: Cell| match face(cell) {
        Face::Open(number) => char::from(b'0' + number),
        Face::Flag if is_mine(&odds, cell) => 'F',
        _ if is_mine(&odds, cell) => 'M',
        _ if is_safe(&odds, cell) => 's',
        _ if layout.is_mine(cell) => '*',
        _ => '.',
    };
    let is_to_mark = |cell| is_proved(&odds, cell) && sign(cell) != 'F';
    let (task, text) = if size.cells().any(is_to_mark) {
        ("mark", gettext("Mark all that can be proved: click each safe cell, and flag each mine."))
    } else if size.cells().any(|cell| sign(cell) == '.') {
        ("open", gettext("No cell is safe. Make the best guess."))
    } else {
        ("show", gettext("Every safe cell is open. That wins a game."))
    };

    let mut lines = vec![
        "[[page]]".to_owned(),
        format!("text = {}", toml_edit::Value::from(text)),
        format!("task = \"{task}\""),
    ];
    if size.shape() != Shape::Square {
        lines.push(format!("shape = \"{}\"", size.shape().word()));
    }
    lines.push("board = '''".to_owned());
    for row in 0..size.height() {
        let signs: Vec<String> = size.row(row).map(|cell| sign(cell).to_string()).collect();
        let indent = if size.shape().is_indented(row) { "   " } else { "  " };
        lines.push(format!("{indent}{}", signs.join(" ")));
    }
    Ok(lines.join("\n") + "\n'''\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::guess_puzzles::by_risk;
    use crate::coach::practice_game::easy_start;
    use crate::coach::{CHAPTERS, Lesson, SIDE_CHAPTERS, Task};
    use crate::engine::Seed;

    #[test]
    fn a_copied_page_reads_back_as_the_same_position() {
        for seed in (0..10).map(Seed::new) {
            let mut boards = vec![(easy_start(seed), Task::Mark), (by_risk(seed), Task::Open)];
            boards
                .extend(SIDE_CHAPTERS.map(|index| (CHAPTERS[index].boards[0].start(), Task::Mark)));
            for (board, task) in boards {
                let faces: Vec<Face> = board.size().cells().map(|cell| board.face(cell)).collect();
                let page = lesson_page(board.layout().spec(), &faces).unwrap();
                let lesson = Lesson::read("own", &format!("title = 'Copied'\n{page}")).unwrap();
                let read = lesson.pages[0].board.as_ref().unwrap();
                assert_eq!(read.size(), board.size());
                assert_eq!((read.to_line(), lesson.pages[0].task), (board.to_line(), task));
            }
        }
    }

    #[test]
    fn a_board_that_no_lesson_can_hold_is_refused() {
        let spec = Spec::new(31, 2, 5).unwrap();
        let error = lesson_page(spec, &[Face::Closed; 62]).unwrap_err();
        assert!(error.contains("from 1 to 30 columns"), "{error}");
    }
}
