//! What worksheets and pictures hold, and where.

use super::drawing::{PAGE, PRINTED};
use super::font::Glyph;
use super::pdf::pdf_with;
use super::{Drawing, PaperBoard, Shape, svg, worksheet};
use crate::coach::{Puzzle, PuzzleRequest};
use crate::engine::{Cell, Seed};
use crate::presenter::tests::TestView;
use crate::presenter::{BoardCommand, Command};
use crate::solver::Pattern;

fn texts(drawing: &Drawing) -> Vec<&str> {
    let labels = drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(label) => Some(label.text.as_str()),
        _ => None,
    });
    labels.collect()
}

/// Only a tick is a line of three points.
fn ticks(drawing: &Drawing) -> usize {
    let is_tick = |shape: &&Shape| matches!(shape, Shape::Line { points, .. } if points.len() == 3);
    drawing.shapes.iter().filter(is_tick).count()
}

#[test]
fn a_worksheet_keeps_its_answers_on_pages_of_their_own_and_within_the_margins() {
    let request = PuzzleRequest::new(Pattern::OneOne);
    let puzzles: Vec<Puzzle> = (0..8).map(|seed| Puzzle::find(&request, Seed::new(seed))).collect();
    let pages = worksheet(&puzzles, None);
    let safe = |puzzles: &[Puzzle]| puzzles.iter().map(|puzzle| puzzle.safe.len()).sum();
    let expected = [0, 0, safe(&puzzles[..6]), safe(&puzzles[6..])];
    assert_eq!(pages.iter().map(ticks).collect::<Vec<_>>(), expected);
    assert!(!texts(&pages[1]).concat().contains("1-1"));
    assert!(texts(&pages[3]).contains(&"Puzzle 8 · 1-1 Pattern"), "{:?}", texts(&pages[3]));

    for page in &pages {
        assert_eq!(page.size, PAGE);
        for shape in &page.shapes {
            let Shape::Line { points, .. } = shape else { continue };
            for (x, y) in points {
                assert!((PRINTED.left..=PRINTED.left + PRINTED.width).contains(x));
                assert!((PRINTED.top..=PRINTED.top + PRINTED.height).contains(y));
            }
        }
    }
}

fn picture_after_a_click(layout: &str) -> Drawing {
    let mut view = TestView::on(layout);
    view.send(Command::Board(BoardCommand::Open(Cell::new(0, 3))));
    PaperBoard::of(view.scene()).unwrap().picture()
}

#[test]
fn a_picture_has_the_coordinates_and_the_numbers_and_gives_no_mine_away() {
    let picture = picture_after_a_click("*.../..../..*.");
    assert_eq!(texts(&picture).join(" "), "2 mines left 1 2 3 4 1 2 3 1 2 1 1");
    assert_eq!(svg(&picture), svg(&picture_after_a_click("..../*.../..*.")));
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    let pages = [picture_after_a_click("*.../..../..*.")];
    let glyph_of = |letter| (letter != 'm').then(Glyph::default);
    assert_eq!(pdf_with(&pages, glyph_of), Err("no installed font has the letter “m”".into()));
}
