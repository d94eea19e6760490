//! The lessons' claims, and the faults in a lesson's file.

use super::brute_force::Clues;
use crate::coach::{CHAPTERS, Chapter, Lesson, Task};
use crate::engine::{Cell, Face, Seed};
use crate::solver::Pattern;

#[test]
fn the_solver_proves_each_claim_of_each_lesson() {
    for lesson in CHAPTERS.iter().map(Chapter::lesson) {
        assert_eq!(lesson.check_claims(), Ok(()), "{}", lesson.id);
    }
}

#[test]
fn the_circled_numbers_alone_prove_what_a_page_marks_and_shades() {
    let mut claims = 0;
    for lesson in CHAPTERS.iter().map(Chapter::lesson) {
        for page in &lesson.pages {
            let Some(board) = &page.board else { continue };
            let total = page.pattern == Some(Pattern::Count);
            let clues = Clues { total, ..Clues::only(board, &page.look) };
            let (safe, mines) = clues.proved();
            assert!(page.safe.iter().all(|cell| safe.contains(cell)), "{}", page.text);
            assert!(page.mines.iter().all(|cell| mines.contains(cell)), "{}", page.text);
            assert_eq!(page.holds.is_some(), !page.shade.is_empty(), "{}", page.text);
            if let Some(holds) = &page.holds {
                let shaded =
                    |way: &Vec<Cell>| way.iter().filter(|mine| page.shade.contains(mine)).count();
                let counts: Vec<u32> = clues.ways().iter().map(|way| shaded(way) as u32).collect();
                let found = *counts.iter().min().unwrap()..=*counts.iter().max().unwrap();
                assert_eq!(found, *holds, "{}", page.text);
            }
            claims += page.safe.len() + page.mines.len() + usize::from(page.holds.is_some());
        }
    }
    assert!(claims > 50, "{claims}");
}

#[test]
fn a_page_that_says_no_cell_is_safe_has_none() {
    let lessons: Vec<Lesson> = CHAPTERS.iter().map(Chapter::lesson).collect();
    let pages = lessons.iter().flat_map(|lesson| &lesson.pages);
    let guesses = pages.filter(|page| {
        matches!(page.task, Task::Open | Task::Guess)
            && page.pattern.is_none()
            && page.board.is_none()
    });
    let mut boards = 0;
    for (page, nth) in guesses.flat_map(|page| (0..5).map(move |nth| (page, nth))) {
        let board = page.diagram(Seed::new(boards + nth));
        let (safe, mines) = Clues::all(&board).proved();
        assert_eq!((safe, mines), (Vec::new(), board.cells_with(Face::Flag)));
        boards += 5;
    }
    assert!(boards > 0);
}

const LESSON: &str = r#"
title = "Mine"
game = { level = "Beginner", grade = "easy" }

[[page]]
text = """The 1-1,
    again."""
look = [[2, 1], [2, 2]]
shade = [[1, 1], [1, 2]]
holds = [1, 1]
odds = [[1, 1, 50]]
pattern = "1-1"
board = '''
  * . s * .
  1 - - - 1
'''
"#;

#[test]
fn a_teacher_may_leave_the_numbers_to_be_filled_in() {
    let lesson = Lesson::read("own/mine", LESSON).unwrap();
    let page = &lesson.pages[0];
    assert_eq!(page.board.as_ref().unwrap().to_line(), "5x2x2/...../11111");
    assert_eq!((page.text.as_str(), &page.safe[..]), ("The 1-1, again.", &[Cell::new(0, 2)][..]));
}

#[test]
fn a_fault_is_named_with_its_place() {
    let table = [
        ("title =", "titel =", "line 2: unknown field `titel`"),
        ("title = \"Mine\"", "title = Mine", "line 2: "),
        ("\"Mine\"", "\" \"", "title: it is empty"),
        ("Beginner", "novice", "level is “novice”: it must be one of: beginner,"),
        ("\"1-1\"", "\"2-2\"", "page 1: pattern is “2-2”: it must be one of: full,"),
        ("\"1-1\"", "\"hole\"", "page 1: pattern: no cell marked s or M is proved by hole"),
        ("1 - - - 1", "1 2 - - 1", "page 1: row 2, column 2: it shows 2, but the mines around"),
        ("1 - - - 1", "1 - - 1", "page 1: row 2 of the board is not as long as the first"),
        ("* . s * .", "* . x * .", "page 1: row 1 of the board has “x”"),
        (
            "* . s * .",
            "* s s * .",
            "page 1: row 1, column 2: nothing proves that this cell is safe",
        ),
        ("* . s * .", "M . s * .", "page 1: row 1, column 1: nothing proves that this cell is a"),
        ("* . s * .", "F . s * .", "page 1: row 1, column 1: nothing proves that this cell is a"),
        ("* . s * .", ". . s . .", "page 1: board: "),
        ("[[2, 1], [2, 2]]", "[[0, 1]]", "page 1: look is “[0, 1]”: it is off the board"),
        ("[[2, 1], [2, 2]]", "[[1, 1]]", "page 1: look: row 1, column 1: this cell is closed"),
        ("holds = [1, 1]", "holds = [2, 2]", "page 1: holds: the numbers do not prove that"),
        ("[[1, 1], [1, 2]]", "[[1, 1], [1, 4]]", "page 1: holds: the numbers do not prove that"),
        ("1, 50]", "1, 40]", "page 1: odds: row 1, column 1: 50% chance of a mine"),
        ("holds = [1, 1]", "rounds = 2", "page 1: rounds: it does nothing on such a page"),
        ("holds = [1, 1]", "rounds = -1", "page 1: rounds is “-1”: it must be a whole number"),
        ("holds = [1, 1]", "task = \"chord\"", "page 1: task: it cannot be done on this board"),
    ];
    for (right, wrong, start) in table {
        let error = Lesson::read("own/mine", &LESSON.replace(right, wrong)).unwrap_err();
        assert!(error.starts_with(start), "{wrong}: {error}");
    }
}

#[test]
fn reduced_is_refused_where_no_position_could_be_found() {
    let read = |pattern: &str, reduced: bool| {
        let page =
            format!("text = 'Go'\ntask = 'mark'\npattern = '{pattern}'\nreduced = {reduced}");
        let head = "title = 'Mine'\ngame = { level = 'Beginner' }";
        Lesson::read("own/mine", &format!("{head}\n[[page]]\n{page}"))
    };
    for reduced in [false, true] {
        for pattern in ["full", "done"] {
            let error = read(pattern, reduced).unwrap_err();
            assert_eq!(error, "page 1: reduced: it does nothing on such a page");
        }
        let board = read("1-1", reduced).unwrap().pages[0].diagram(Seed::new(1));
        assert!(!Clues::all(&board).proved().0.is_empty());
    }
}
