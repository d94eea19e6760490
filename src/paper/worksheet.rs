//! Lays puzzles out on pages, with the answers on pages of their own.

use super::board::{PaperBoard, PaperCell};
use super::drawing::{Area, Drawing, PAGE, PRINTED};
use crate::coach::Puzzle;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::Role;
use crate::solver::{HintKind, Pattern};
use crate::text::{coaching, explain, phrases};

const COLUMNS: usize = 2;
const ROWS: usize = 3;
pub(crate) const PUZZLES_ON_A_PAGE: usize = COLUMNS * ROWS;
/// They fill 200 pages with their answers.
pub(crate) const MOST_PUZZLES: usize = 600;

/// The largest puzzle fits with cells of this side, so all on a page have the same.
const CELL_SIDE: f32 = 22.5;
const TITLE_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = 11.0;
const HEAD_HEIGHT: f32 = 66.0;
const GAP: f32 = 14.0;

/// A mixed sheet, which has no `pattern`, names each puzzle's only in the answers.
pub(crate) fn worksheet(puzzles: &[Puzzle], pattern: Option<Pattern>) -> Vec<Drawing> {
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (puzzle, number) in puzzles.iter().zip(1_usize..) {
        let title = gettext_f("Puzzle {number}", &[("number", &number)]);
        let left = phrases::mines_left(puzzle.diagram.mines_left() as i32);
        questions.push(board(puzzle, format!("{title} · {left}"), false));
        let name = explain::pattern_name(puzzle.pattern);
        answers.push(board(puzzle, format!("{title} · {name}"), true));
    }

    let title = pattern.map_or_else(|| gettext("Mixed Puzzles"), coaching::puzzles_of);
    let task = [
        gettext("Mark each cell that you can prove safe, or prove a mine."),
        gettext(
            "A number counts the mines around it. Grey cells are closed, and a flag is a mine.",
        ),
    ];
    let key = [gettext("A tick is a safe cell.")];
    let question_pages = questions.chunks(PUZZLES_ON_A_PAGE).map(|six| page(&title, &task, six));
    let answer_pages =
        answers.chunks(PUZZLES_ON_A_PAGE).map(|six| page(&gettext("Answers"), &key, six));
    question_pages.chain(answer_pages).collect()
}

fn board(puzzle: &Puzzle, caption: String, shows_answer: bool) -> PaperBoard {
    let answer = |cell| {
        if puzzle.safe.contains(&cell) {
            Some(Role::Marked(HintKind::Safe))
        } else {
            puzzle.mines.contains(&cell).then_some(Role::Marked(HintKind::Mined))
        }
    };
    let paper_cell = |cell| PaperCell {
        face: puzzle.diagram.face(cell),
        role: answer(cell).filter(|_| shows_answer),
        percent: None,
        is_unseen: false,
    };
    let size = puzzle.diagram.size();
    PaperBoard { caption, size, cells: size.cells().map(paper_cell).collect() }
}

fn page(title: &str, lines: &[String], boards: &[PaperBoard]) -> Drawing {
    let Area { left, top, width, height } = PRINTED;
    let mut page = Drawing::white(PAGE);
    let mut baseline = top + TITLE_SIZE;
    page.write(title.to_owned(), (left, baseline), TITLE_SIZE, width);
    for line in lines {
        baseline += 1.5 * TEXT_SIZE;
        page.write(line.clone(), (left, baseline), TEXT_SIZE, width);
    }

    let (across, down) = (width / COLUMNS as f32, (height - HEAD_HEIGHT) / ROWS as f32);
    for (index, board) in boards.iter().enumerate() {
        let area = Area {
            left: left + (index % COLUMNS) as f32 * across,
            top: top + HEAD_HEIGHT + (index / COLUMNS) as f32 * down,
            width: across - GAP,
            height: down - GAP,
        };
        board.draw(&mut page, area, CELL_SIDE);
    }
    page
}
