//! Pencil marks, and numbers that count down.

use super::{TestView, at};
use crate::engine::{Aids, Level, NumberStyle, Status};
use crate::presenter::BoardCommand::{Flag, Open};
use crate::presenter::PencilCommand::{Next, Toggle, Wipe};
use crate::presenter::{Command, Tally};

/// The columns of the numbers that are lit up in `..../1221/0000`.
fn broken(view: &TestView) -> Vec<u16> {
    let is_broken =
        |&column: &u16| view.scene().tally(at(2, column), Aids::default()) == Some(Tally::Broken);
    (1..=4).filter(is_broken).collect()
}

fn one_two_two_one() -> TestView {
    let mut view = TestView::on(".**./..../....");
    view.send(Command::Board(Open(at(3, 1))));
    view
}

#[test]
fn the_numbers_that_a_supposition_breaks_light_up_until_it_is_wiped() {
    let mut view = one_two_two_one();
    view.send(Command::Pencil(Next(at(1, 1))));
    assert_eq!((view.scene().pencil_mark(at(1, 1)), broken(&view)), (Some(true), vec![]));
    view.send(Command::Pencil(Next(at(1, 2))));
    assert_eq!(broken(&view), [1]);
    view.send(Command::Pencil(Next(at(1, 2))));
    view.send(Command::Pencil(Toggle { cell: at(1, 3), is_mine: false }));
    assert_eq!(broken(&view), [2, 3]);
    view.send(Command::Pencil(Wipe));
    assert_eq!((view.scene().pencil_mark(at(1, 1)), broken(&view)), (None, vec![]));
}

#[test]
fn a_pencil_mark_is_no_help_and_no_move_and_ends_with_its_board() {
    let mut view = TestView::new(Level::Expert);
    view.send(Command::Board(Open(at(8, 8))));
    let scene = view.scene();
    let closed = scene.size().cells().find(|&cell| !scene.face(cell).is_open()).unwrap();
    let before = view.board();
    view.send(Command::Pencil(Next(closed)));
    assert_eq!((view.scene().game().unwrap().assist(), view.board()), (None, before));
    view.send(Command::NewGame);
    assert_eq!(view.scene().status(), Status::Ready);
    assert!(!view.presenter.allows(&Command::Pencil(Wipe)));
}

#[test]
fn numbers_count_down_as_flags_are_placed() {
    let mut view = one_two_two_one();
    view.send(Command::Board(Flag(at(1, 2))));
    let aids = Aids { numbers: NumberStyle::CountDown, mark_excess: false };
    let tallies = [1, 2, 3, 4].map(|column| view.scene().tally(at(2, column), aids));
    assert_eq!(
        tallies,
        [Some(Tally::Finished), Some(Tally::Lacks(1)), Some(Tally::Lacks(1)), None]
    );
}
