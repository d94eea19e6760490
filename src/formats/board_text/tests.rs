//! However a position is spelled, it is read right or refused.

use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::{Face, FirstClick, Game, Layout, Rules, Seed, Spec};
use crate::formats::{read_unnamed, symbol};
use crate::solver::{CancelToken, Study};

const CLOSED: &[&str] = &[".", "?", "#", "H", "h", "x", "X", "·", "⬜", "■", "🟦", "-", "_"];
const EMPTY: &[&str] = &["0", "0\u{fe0f}\u{20e3}"];
const FLAG: &[&str] = &["F", "f", "🚩"];
/// Signs that Sapper does not know, or knows for something else.
const OTHER_CLOSED: &[&str] =
    &["*", "o", "U", "@", "+", "_", " ", "-1", "[]", "nan", "None", "9", "/", ":smile:"];
const OTHER_EMPTY: &[&str] = &[".", "_", "□", " ", "-", "o", "e", "⬛", "=", ""];
const OTHER_FLAG: &[&str] = &["!", "M", "P", "X", "B"];
const SEPARATORS: &[&str] = &["", "", " ", "  ", "\t", ",", ", ", ";", "|", " | "];
const MARGINS: &[(&str, &str)] = &[
    ("", ""),
    ("", ""),
    ("    ", ""),
    ("\t", " "),
    ("|", "|"),
    ("> ", ""),
    ("\"", "\""),
    (",", ","),
];
const TITLES: &[&str] = &["", "", "What should I open next?\n", "```\n", "Game of 12/05/2024\n\n"];

const NOTES: &[&str] =
    &["  2 mines left", " # the edge", "  ? = unknown", " <- is this safe?", "<-here", " (row 1)"];
const LABELS: &[&str] = &["Board:", "board=\"", "Top row: ", "1. "];

/// The rows of a game after a few moves, in Sapper's own signs. Some cell is closed.
fn random_position(rng: &mut ChaCha8Rng) -> Vec<String> {
    loop {
        let width = rng.random_range(2..10);
        let height = rng.random_range(2..8);
        let mines = rng.random_range(1..=width * height / 4);
        let spec = Spec::new(width, height, mines).unwrap();
        let cells: Vec<_> = spec.size().cells().collect();
        let start = *cells.choose(rng).unwrap();
        let layout = Layout::random(spec, FirstClick::Opening, start, Seed::new(rng.random()));
        let mut game = Game::with_layout(layout.clone(), Rules::default());
        game.open(start);
        for _ in 0..rng.random_range(0..6) {
            let cell = *cells.choose(rng).unwrap();
            if layout.is_mine(cell) {
                game.click(crate::engine::Click::Flag, cell);
            } else {
                game.open(cell);
            }
        }
        if cells.iter().any(|&cell| game.face(cell) == Face::Closed) {
            let row = |row| spec.size().row(row).map(|cell| symbol(game.face(cell))).collect();
            return (0..spec.size().height()).map(row).collect();
        }
    }
}

fn respell(rows: &[String], [closed, empty, flag]: [&str; 3], rng: &mut ChaCha8Rng) -> String {
    let mut separator = *SEPARATORS.choose(rng).unwrap();
    // Nobody writes a cell as a word, or as nothing, without a separator.
    if separator.is_empty() && (["None", "-1"].contains(&closed) || empty.is_empty()) {
        separator = ",";
    }
    let (left, right) = MARGINS.choose(rng).unwrap();
    let mut text = (*TITLES.choose(rng).unwrap()).to_owned();
    for row in rows {
        let cells: Vec<String> = row
            .chars()
            .map(|cell| match cell {
                '.' => closed.to_owned(),
                '0' => empty.to_owned(),
                'F' => flag.to_owned(),
                digit => digit.to_string(),
            })
            .collect();
        text.extend([left, cells.join(separator).as_str(), right, "\n"]);
    }
    text
}

/// The rows that were read. `None` if the reader or the solver refuses them.
fn read(text: &str) -> Option<Vec<String>> {
    let position = read_unnamed(text.as_bytes()).ok()?.1.into_position().ok()?;
    Study::of(&position, &CancelToken::default()).ok()?;
    let row = |row| position.size().row(row).map(|cell| symbol(position.face(cell))).collect();
    Some((0..position.size().height()).map(row).collect())
}

/// Without the rows and the columns at the edge that are all empty, since blanks there leave no
/// trace. A flag or a known mine counts as the closed cell that it is.
fn essentials(rows: &[String]) -> Vec<String> {
    let is_empty = |row: &String| row.chars().all(|cell| cell == '0');
    let first = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
    let last = rows.iter().rposition(|row| !is_empty(row)).unwrap_or(0);
    let width = rows.iter().map(|row| row.trim_end_matches('0').len()).max().unwrap_or(0);
    rows[first..=last].iter().map(|row| row[..width].replace(['F', '*'], ".")).collect()
}

#[test]
fn a_position_in_known_signs_is_read_right() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);

    for _ in 0..2000 {
        let rows = random_position(&mut rng);
        let signs = [CLOSED, EMPTY, FLAG].map(|signs| *signs.choose(&mut rng).unwrap());
        let text = respell(&rows, signs, &mut rng);
        let found = read(&text);
        // With no 0 in the text, a margin beside a column of numbers may be empty cells.
        let begins_with_numbers = rows.iter().all(|row| row.starts_with(char::is_numeric));
        let ends_with_numbers = rows.iter().all(|row| row.ends_with(char::is_numeric));
        let may_be_refused =
            (begins_with_numbers || ends_with_numbers) && !rows.concat().contains('0');
        assert!(found == Some(rows) || found.is_none() && may_be_refused, "{found:?}:\n{text}");
    }
}

#[test]
fn a_position_in_any_signs_is_read_right_or_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut misread = Vec::new();
    let mut read_right = 0;
    for _ in 0..10_000 {
        let rows = random_position(&mut rng);
        let signs = [[CLOSED, OTHER_CLOSED], [EMPTY, OTHER_EMPTY], [FLAG, OTHER_FLAG]]
            .map(|lists| *lists.choose(&mut rng).unwrap().choose(&mut rng).unwrap());
        let [closed, empty, _] = signs;
        // With one sign for two things, not even a person could read it.
        if closed == empty || closed.trim().is_empty() && empty.trim().is_empty() {
            continue;
        }
        // Nobody leaves closed cells blank, and marks the empty ones as others mark closed ones.
        if closed == " " && ".-_□⬛".contains(empty) {
            continue;
        }
        let text = respell(&rows, signs, &mut rng);
        // Bars between cells, with a blank one at each end, look just like a frame.
        if empty.trim().is_empty()
            && text.contains('|')
            && rows.iter().all(|row| row.starts_with('0'))
        {
            continue;
        }
        let Some(found) = read(&text) else { continue };
        let has_blanks = empty.trim().is_empty();
        let plain = |rows: &[String]| rows.join("/").replace(['F', '*'], ".");
        if plain(&found) == plain(&rows) || has_blanks && essentials(&found) == essentials(&rows) {
            read_right += 1;
        } else {
            misread.push(format!("{rows:?} with {signs:?} was read as {found:?}:\n{text}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    assert!(read_right > 4000, "only {read_right} were read");
}

#[test]
fn a_row_at_the_edge_is_not_lost_for_a_note_or_a_label() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..5000 {
        let rows = random_position(&mut rng);
        let separator = SEPARATORS.choose(&mut rng).unwrap();
        let mut cells: Vec<Vec<String>> =
            rows.iter().map(|row| row.chars().map(String::from).collect()).collect();
        let edge = *[0, rows.len() - 1].choose(&mut rng).unwrap();
        if rng.random_bool(0.3) {
            *cells[edge].choose_mut(&mut rng).unwrap() = "A".to_owned();
        }
        let mut lines: Vec<String> = cells.iter().map(|row| row.join(separator)).collect();
        if rng.random() {
            lines[edge].push_str(NOTES.choose(&mut rng).unwrap());
        } else {
            lines[edge].insert_str(0, LABELS.choose(&mut rng).unwrap());
        }
        let text = lines.join("\n");
        if let Some(found) = read(&text) {
            assert_eq!(found, rows, "\n{text}");
        }
    }
}

#[test]
fn rulers_and_arrays_leave_the_position_as_it_is() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..500 {
        let rows = random_position(&mut rng);
        let spelled = |spell: &dyn Fn(char) -> String, between: &str| -> Vec<String> {
            rows.iter()
                .map(|row| row.chars().map(spell).collect::<Vec<_>>().join(between))
                .collect()
        };
        let ruled = |first: usize, columns: Vec<String>| {
            let rows = spelled(&String::from, " ").into_iter().zip(first..);
            let lines: Vec<String> = rows.map(|(row, label)| format!("{label} | {row}")).collect();
            format!("    {}\n{}", columns.join(" "), lines.join("\n"))
        };
        let number =
            |cell| if matches!(cell, '.' | 'F') { "-1".to_owned() } else { String::from(cell) };
        let texts = [
            ruled(0, (0..rows[0].len()).map(|column| column.to_string()).collect()),
            ruled(1, ('a'..).take(rows[0].len()).map(String::from).collect()),
            format!("board = [[{}]]", spelled(&|cell| format!("'{cell}'"), ", ").join("], [")),
            format!("array([[{}]])", spelled(&number, "  ").join("]\n [")),
            format!("[{}]", spelled(&number, ", ").join("],\n[")),
            serde_json::to_string_pretty(&rows).unwrap(),
        ];
        let plain = |rows: &[String]| rows.join("/").replace('F', ".");
        for text in texts {
            assert_eq!(read(&text).as_deref().map(plain), Some(plain(&rows)), "\n{text}");
        }
    }
}

#[test]
fn only_a_clause_that_says_nothing_else_gives_the_total() {
    let table = [
        ("Mines: 2", Some(2)),
        ("There are two mines in total.", Some(2)),
        ("Expert (2 mines), help!", Some(2)),
        ("1 mine left", Some(2)),
        ("mines remaining = 1", Some(2)),
        ("There are 3 mines next to the corner", None),
        ("Are there 3 mines?", None),
        ("I think the 2 is a mine", None),
        ("💣 1", None),
    ];
    for (words, total) in table {
        for text in [format!("{words}\n.100\n.211\n..F."), format!(".100\n.211\n..F.\n{words}")] {
            let position = read_unnamed(text.as_bytes()).unwrap().1.into_position().unwrap();
            assert_eq!((position.total, position.size().height()), (total, 3), "{text}");
        }
    }
}
