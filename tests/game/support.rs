//! Ways to write a game down in a test.

use proptest::test_runner::{Config, RngSeed};
use sapper::engine::{Cell, Face, Game, Layout, Rules, Size, WinRule};

/// Row and column as people count them, from 1.
pub(crate) fn at(row: u16, column: u16) -> Cell {
    Cell::new(row - 1, column - 1)
}

pub(crate) fn layout(text: &str) -> Layout {
    sapper::formats::read_layout(text.as_bytes()).expect("a layout")
}

pub(crate) fn game(text: &str) -> Game {
    Game::with_layout(layout(text), Rules::default())
}

pub(crate) fn rules(win_rule: WinRule) -> Rules {
    Rules { win_rule, ..Rules::default() }
}

pub(crate) fn symbol(face: Face) -> char {
    match face {
        Face::Closed => '.',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Exploded => 'X',
        Face::WrongFlag => '!',
    }
}

pub(crate) fn draw(size: Size, symbol: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |row| (0..size.width()).map(|column| symbol(Cell::new(row, column))).collect();
    (0..size.height()).map(row).collect()
}

pub(crate) fn rows(game: &Game) -> Vec<String> {
    draw(game.spec().size(), |cell| symbol(game.face(cell)))
}

pub(crate) fn one_line(layout: &Layout) -> String {
    draw(layout.spec().size(), |cell| if layout.is_mine(cell) { '*' } else { '.' }).join("/")
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
