//! The editor, and positions to study.

use std::sync::Arc;

use super::{TestView, at};
use crate::engine::{Face, Level, Size, Status};
use crate::presenter::BoardCommand::{
    Flag, Open, OpenOrChord, Restart, Stop, ToggleOdds, Undo, Why,
};
use crate::presenter::GameCommand::{Export, ToggleMines};
use crate::presenter::{BoardCommand, CardButton, Command, Role, Sketch};
use crate::solver::HintKind;

/// The editor with the board `*100/.211/..*.`.
fn editor() -> TestView {
    let mut view = TestView::new(Level::Beginner);
    let empty = Sketch::drawn(Size::new(4, 3).unwrap(), |_| Face::Closed);
    view.send(Command::Edit(Some(Arc::new(empty))));
    view.send(Command::Board(Flag(at(1, 1))));
    view.send(Command::Board(Flag(at(3, 3))));
    view.send(Command::Board(OpenOrChord(at(1, 4))));
    view
}

#[test]
fn the_numbers_follow_the_mines_and_each_click_can_be_undone() {
    let mut view = editor();
    assert_eq!((view.board().as_str(), view.scene().mines_left()), ("*100/.211/..*.", 2));
    view.send(Command::Board(Flag(at(2, 4))));
    assert_eq!((view.board().as_str(), view.scene().mines_left()), ("*111/.22*/..*.", 3));
    view.send(Command::Board(OpenOrChord(at(1, 2))));
    assert_eq!(view.board(), "*.11/.22*/..*.");
    view.choose(CardButton::Clear);
    assert_eq!((view.board().as_str(), view.scene().mines_left()), ("..../..../....", 0));
    for _ in 0..3 {
        view.send(Command::Board(Undo));
    }
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn a_board_without_a_mine_says_so() {
    let mut view = editor();
    view.choose(CardButton::Clear);
    for command in [
        Command::Board(Open(at(1, 1))),
        Command::Card(CardButton::Study),
        Command::Card(CardButton::Play),
    ] {
        view.send(command);
        assert_eq!(view.board(), "..../..../....");
        assert!(view.words().note.contains("at least one mine"));
    }
}

#[test]
fn the_edited_board_is_played_from_its_open_cells_and_is_still_there_afterwards() {
    let mut view = editor();
    view.choose(CardButton::Play);
    assert_eq!((view.board().as_str(), view.scene().card()), (".100/.211/....", None));
    assert!(view.scene().game().unwrap().assist().is_some());
    for cell in [at(2, 1), at(3, 1), at(3, 2), at(3, 4)] {
        view.send(Command::Board(Open(cell)));
    }
    assert_eq!(view.scene().status(), Status::Won);
    view.send(Command::Edit(None));
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn the_editor_shows_a_finished_games_mines_and_never_those_of_one_in_play() {
    let mut view = TestView::on("*.../..../..*.");
    view.send(Command::Board(Open(at(1, 4))));
    view.send(Command::Edit(None));
    assert_eq!(view.board(), "..../..../....");
    for command in [
        Command::Game(Export),
        Command::Game(ToggleMines),
        Command::Board(Restart),
        Command::Board(BoardCommand::Hint),
    ] {
        assert!(!view.presenter.allows(&command), "{command:?}");
    }
    view.send(Command::Board(Stop));
    assert!(view.scene().is_paused());

    view.send(Command::SetPaused(false));
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Edit(None));
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn edits_of_a_finished_games_board_outlast_leaving_the_editor() {
    let mut view = TestView::on("*.../..../..*.");
    view.send(Command::Board(Open(at(1, 4))));
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Edit(None));
    view.send(Command::Board(Flag(at(2, 4))));
    view.send(Command::Board(Stop));
    view.send(Command::Edit(None));
    assert_eq!(view.board(), "*111/.22*/..*.");
}

#[test]
fn a_position_has_its_odds_and_a_click_asks_why() {
    let mut view = editor();
    view.choose(CardButton::Study);
    assert_eq!(view.board(), ".100/.211/....");
    let percents =
        |view: &TestView| [at(1, 1), at(3, 3), at(3, 4)].map(|cell| view.scene().percent(cell));
    assert_eq!(percents(&view), [Some(50), Some(100), Some(0)]);

    view.send(Command::Board(OpenOrChord(at(1, 1))));
    assert!(view.words().text.starts_with("This cell's chance of a mine is 50%."));
    view.send(Command::Board(Flag(at(3, 2))));
    view.send(Command::Board(Why(at(3, 2))));
    view.choose(CardButton::NextStep);
    assert_eq!(view.words().heading, "1-1 Pattern");
    assert_eq!(view.scene().role(at(3, 2)), Some(Role::Marked(HintKind::WrongFlag)));
    assert_eq!((view.board().as_str(), percents(&view)), (".100/.211/.F..", [None; 3]));

    view.choose(CardButton::Done);
    view.send(Command::Board(ToggleOdds));
    assert_eq!(percents(&view), [None; 3]);
    view.choose(CardButton::Edit);
    assert_eq!(view.board(), "*100/.211/..*.");
    view.send(Command::Board(Stop));
    assert_eq!((view.scene().card(), view.scene().game().unwrap().assist()), (None, None));
}
