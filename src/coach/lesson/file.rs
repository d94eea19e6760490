//! Reads a lesson's TOML. `docs/teaching.md` describes the format.

use serde::Deserialize;

use super::{Lesson, Page, Proposal, Task, board, wrong_key};
use crate::engine::{Cell, Grade, Level, Shape, Size};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::solver::Pattern;

const MOST_PAGES: usize = 100;
const MOST_ROUNDS: u32 = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    #[serde(default)]
    summary: String,
    game: Option<GameTable>,
    page: Vec<PageTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameTable {
    level: String,
    grade: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageTable {
    text: String,
    task: Option<String>,
    board: Option<String>,
    shape: Option<String>,
    pattern: Option<String>,
    reduced: Option<bool>,
    rounds: Option<i64>,
    #[serde(default)]
    look: Vec<[u16; 2]>,
    #[serde(default)]
    shade: Vec<[u16; 2]>,
    holds: Option<[u32; 2]>,
    #[serde(default)]
    odds: Vec<(u16, u16, u8)>,
}

/// Checks the form, and leaves the claims to the solver.
pub(super) fn read(id: &str, text: &str) -> Result<Lesson, String> {
    let file: LessonFile =
        toml_edit::de::from_str(text).map_err(|error| with_line(text, &error))?;
    if !(1..=MOST_PAGES).contains(&file.page.len()) {
        return Err(gettext_f("a lesson has from 1 to {most} pages", &[("most", &MOST_PAGES)]));
    }
    let mut pages = Vec::new();
    for (index, table) in file.page.iter().enumerate() {
        pages.push(read_page(table).map_err(|cause| on_page(index, &cause))?);
    }
    let game = file.game.as_ref().map(read_game).transpose()?;
    let title = required("title", &file.title)?;
    Ok(Lesson { id: id.to_owned(), title, summary: one_paragraph(&file.summary), pages, game })
}

fn read_game(table: &GameTable) -> Result<Proposal, String> {
    Ok(Proposal {
        spec: word::<Level>("level", &table.level)?.spec(),
        grade: table.grade.as_deref().map_or(Ok(Grade::Any), |grade| word("grade", grade))?,
    })
}

fn read_page(table: &PageTable) -> Result<Page, String> {
    let rounds = table.rounds.unwrap_or(1).to_string();
    let mut page = Page {
        text: required("text", &table.text)?,
        task: table.task.as_deref().map_or(Ok(Task::Show), |task| word("task", task))?,
        board: None,
        safe: Vec::new(),
        mines: Vec::new(),
        look: Vec::new(),
        shade: Vec::new(),
        holds: table.holds.map(|[least, most]| least..=most),
        odds: Vec::new(),
        pattern: table.pattern.as_deref().map(|pattern| word("pattern", pattern)).transpose()?,
        reduced: table.reduced,
        rounds: words::within(&rounds, &(1..=MOST_ROUNDS))
            .map_err(|allowed| message::wrong_value("rounds", &rounds, &allowed))?,
    };
    check_keys(table, page.task, page.pattern)?;
    let Some(text) = &table.board else { return Ok(page) };

    let shape = table.shape.as_deref().map_or(Ok(Shape::Square), |shape| word("shape", shape))?;
    let board = board::read(text, shape)?;
    let size = board.diagram.size();
    for &place in &table.look {
        page.look.push(cell("look", place, size)?);
    }
    for &place in &table.shade {
        page.shade.push(cell("shade", place, size)?);
    }
    for &(row, column, percent) in &table.odds {
        page.odds.push((cell("odds", [row, column], size)?, percent));
    }
    Ok(Page { board: Some(board.diagram), safe: board.safe, mines: board.mines, ..page })
}

/// A key that would do nothing is a mistake that its writer should hear of.
fn check_keys(table: &PageTable, task: Task, pattern: Option<Pattern>) -> Result<(), String> {
    let has_board = table.board.is_some();
    let has_pattern = pattern.is_some();
    if task == Task::Show && !has_board {
        return Err(gettext("a page needs a board or a task"));
    }
    if task == Task::Mark && !has_board && !has_pattern {
        return Err(gettext("this task needs a board or a pattern"));
    }
    let is_puzzle = !has_board && has_pattern && matches!(task, Task::Mark | Task::Open);
    let can_be_reduced = is_puzzle && pattern.is_some_and(|pattern| pattern.numbers() > 1);
    let idle_keys = [
        ("board", has_board && task == Task::Start),
        ("shape", table.shape.is_some() && !has_board),
        ("look", !table.look.is_empty() && !has_board),
        ("shade", !table.shade.is_empty() && !has_board),
        ("odds", !table.odds.is_empty() && !has_board),
        ("holds", table.holds.is_some() && table.shade.is_empty()),
        ("rounds", table.rounds.is_some() && has_board),
        ("pattern", has_pattern && !has_board && !is_puzzle),
        ("reduced", table.reduced.is_some() && !can_be_reduced),
    ];
    match idle_keys.into_iter().find(|&(_, is_idle)| is_idle) {
        Some((key, _)) => Err(wrong_key(key, &gettext("it does nothing on such a page"))),
        None => Ok(()),
    }
}

/// A row and a column, counted from 1.
fn cell(key: &str, [row, column]: [u16; 2], size: Size) -> Result<Cell, String> {
    let cell = Cell::new(row.wrapping_sub(1), column.wrapping_sub(1));
    if size.contains(cell) {
        return Ok(cell);
    }
    let cause = gettext("it is off the board; rows and columns count from 1");
    Err(message::wrong_value(key, &format!("[{row}, {column}]"), &cause))
}

fn word<T: Word>(key: &str, text: &str) -> Result<T, String> {
    T::from_word(text).map_err(|allowed| message::wrong_value(key, text, &allowed))
}

fn required(key: &str, text: &str) -> Result<String, String> {
    let text = one_paragraph(text);
    if text.is_empty() { Err(wrong_key(key, &gettext("it is empty"))) } else { Ok(text) }
}

/// Joins the lines of a text, since the panel wraps it to its own width.
fn one_paragraph(text: &str) -> String {
    message::printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn on_page(index: usize, cause: &str) -> String {
    gettext_f("page {number}: {cause}", &[("number", &(index + 1)), ("cause", &cause)])
}

fn with_line(text: &str, error: &toml_edit::de::Error) -> String {
    let cause = message::lookalike_in_toml(text)
        .unwrap_or_else(|| message::printable(error.message().trim()));
    let Some(span) = error.span() else { return cause };
    let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
    gettext_f("line {line}: {cause}", &[("line", &line), ("cause", &cause)])
}
