//! However a position is spelled, it is read right, warned of or refused.

use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::{Face, FirstClick, Game, Layout, Rules, Seed, Spec};
use crate::formats::{read_unnamed, symbol};

const CLOSED: &[&str] = &[".", "?", "#", "H", "h", "x", "X", "·", "⬜", "■", "🟦"];
const EMPTY: &[&str] = &["0", "_", "0\u{fe0f}\u{20e3}"];
const FLAG: &[&str] = &["F", "f", "🚩"];
/// Signs that Sapper does not know, or knows for something else.
const OTHER_CLOSED: &[&str] =
    &["-", "o", "U", "@", "+", "_", " ", "-1", "[]", "nan", "None", "9", "/", ":smile:"];
const OTHER_EMPTY: &[&str] = &[".", " ", "-", "o", "e", "⬛", "=", ""];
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
    if separator.is_empty() && (closed == "None" || empty.is_empty()) {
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

/// The rows that were read, and the warnings. `None` if the reader or the solver would refuse them.
fn read(text: &str) -> Option<(Vec<String>, Vec<String>)> {
    let (_, reading) = read_unnamed(text.as_bytes()).ok()?;
    let warnings = reading.warnings.clone();
    let position = reading.into_position().ok()?;
    let size = position.size();
    for cell in size.cells() {
        let closed = size.neighbours(cell).filter(|&near| position.number(near).is_none()).count();
        if position.number(cell).is_some_and(|number| usize::from(number) > closed) {
            return None;
        }
    }
    let row = |row| size.row(row).map(|cell| symbol(position.face(cell))).collect();
    Some(((0..size.height()).map(row).collect(), warnings))
}

#[test]
fn a_position_in_known_signs_is_read_right() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut warned = 0;
    for _ in 0..2000 {
        let rows = random_position(&mut rng);
        let signs = [CLOSED, EMPTY, FLAG].map(|signs| *signs.choose(&mut rng).unwrap());
        let text = respell(&rows, signs, &mut rng);
        let (found, warnings) = read(&text).unwrap_or_else(|| panic!("refused:\n{text}"));
        assert_eq!(found, rows, "\n{text}");
        warned += usize::from(!warnings.is_empty());
    }
    assert!(warned < 40, "{warned} needless warnings");
}

#[test]
fn a_position_in_any_signs_is_read_right_warned_of_or_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut misread = Vec::new();
    for _ in 0..10_000 {
        let rows = random_position(&mut rng);
        let signs = [[CLOSED, OTHER_CLOSED], [EMPTY, OTHER_EMPTY], [FLAG, OTHER_FLAG]]
            .map(|lists| *lists.choose(&mut rng).unwrap().choose(&mut rng).unwrap());
        let [closed, empty, _] = signs;
        // With one sign for two things, not even a person could read it.
        if closed == empty || closed.trim().is_empty() && empty.trim().is_empty() {
            continue;
        }
        // With the two signs exchanged, `_1.` is as good a position as `.1_`.
        if ["_", " "].contains(&closed) && [".", "⬛"].contains(&empty) {
            continue;
        }
        let text = respell(&rows, signs, &mut rng);
        let Some((found, warnings)) = read(&text) else { continue };
        // A flag counts as a closed cell in any case.
        let plain = |rows: &[String]| rows.join("/").replace('F', ".");
        if plain(&found) != plain(&rows) && warnings.is_empty() {
            misread.push(format!("{rows:?} with {signs:?} was read as {found:?}:\n{text}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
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
        if let Some((found, warnings)) = read(&text) {
            assert!(!warnings.is_empty(), "read as {found:?}:\n{text}");
        }
    }
}
