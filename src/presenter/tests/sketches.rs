//! The editor, and positions to study.

use std::sync::Arc;

use super::{TestView, at};
use crate::engine::{Face, Level, Side, Size, Status};
use crate::formats;
use crate::host::FirstBoard;
use crate::presenter::BoardCommand::{
    Flag, Open, OpenOrChord, Restart, Stop, ToggleOdds, Undo, Why,
};
use crate::presenter::GameCommand::{Export, ToggleMines};
use crate::presenter::{BoardCommand, CardButton, Command, PositionCommand, Remark, Role, Sketch};
use crate::solver::HintKind;

/// The editor with the board `*100/.211/..*.`.
fn editor() -> TestView {
    let mut view = TestView::new(Level::Beginner);
    let empty = Sketch::drawn(Size::new(4, 3).unwrap(), |_| Face::Closed);
    view.send(Command::Study(Arc::new(empty)));
    view.send(Command::Board(Flag(at(1, 1))));
    view.send(Command::Board(Flag(at(3, 3))));
    view.send(Command::Board(OpenOrChord(at(1, 4))));
    view
}

pub(super) fn pasted(text: &str) -> TestView {
    let mut view = TestView::new(Level::Beginner);
    let (_, reading) = formats::read_unnamed(text.as_bytes()).unwrap();
    view.send(FirstBoard::of(reading).into_command().unwrap());
    view
}

fn answer(view: &TestView) -> String {
    view.words().verdict.map(|(_, words)| words).unwrap_or_default()
}

fn remarks(view: &TestView, wanted: Remark) -> Vec<[u16; 2]> {
    let scene = view.scene();
    let cells = scene.size().cells().filter(|&cell| scene.remark(cell) == Some(wanted));
    cells.map(crate::engine::Cell::counted_from_one).collect()
}

#[test]
fn the_answer_follows_the_total_and_the_cut_sides() {
    let mut view = pasted("1../...");
    assert_eq!(
        (answer(&view).as_str(), view.scene().counter()),
        ("Nothing is safe from what is shown", None)
    );
    view.send(Command::Position(PositionCommand::SetTotal(Some(1))));
    assert_eq!(answer(&view), "Not a guess: 2 cells are safe");
    view.send(Command::Position(PositionCommand::SetTotal(Some(2))));
    assert_eq!(answer(&view), "A guess: the best is this one, at 50%");
    let is_marked = |cell: &_| view.scene().role(*cell) == Some(Role::Marked(HintKind::Guess));
    assert_eq!(view.scene().size().cells().filter(is_marked).count(), 1);
    for total in [5, 99] {
        view.send(Command::Position(PositionCommand::SetTotal(Some(total))));
        assert_eq!(answer(&view), "No layout fits");
    }
    view.send(Command::Position(PositionCommand::SetCut(Side::Left, true)));
    assert_eq!(
        (answer(&view).as_str(), view.board().as_str()),
        ("Nothing is safe from what is shown", ".1../....")
    );
    assert_eq!(remarks(&view, Remark::Unseen), [[1, 1], [2, 1]]);
}

#[test]
fn a_position_that_no_layout_fits_is_shown_with_its_clash_and_can_be_corrected() {
    let mut view = pasted("000/131/...");
    assert_eq!((answer(&view).as_str(), view.board().as_str()), ("No layout fits", "000/131/..."));
    assert_eq!(remarks(&view, Remark::Clashing), [[2, 2], [2, 3]]);
    assert!(!view.presenter.allows(&Command::Board(BoardCommand::Hint)));
    view.send(Command::Position(PositionCommand::Write(at(2, 2), Face::Open(2))));
    assert_eq!(answer(&view), "Not a guess: 1 cell is safe");
}

#[test]
fn a_doubtful_reading_gets_no_answer_until_it_is_confirmed_and_a_sign_changes_everywhere() {
    let mut view = pasted("_1./_1./_1.");
    assert_eq!(
        (answer(&view).as_str(), view.board().as_str()),
        ("Is this read rightly?", "01./01./01.")
    );
    assert_eq!(remarks(&view, Remark::Doubtful).len(), 6);
    view.send(Command::Board(Why(at(1, 3))));
    assert!(view.scene().hint().is_none());
    view.send(Command::Position(PositionCommand::SetChangesAlike(true)));
    view.send(Command::Position(PositionCommand::Write(at(1, 1), Face::Closed)));
    view.send(Command::Position(PositionCommand::Write(at(1, 3), Face::Open(0))));
    assert_eq!(view.board(), ".10/.10/.10");
    view.choose(CardButton::Confirm);
    assert_eq!(answer(&view), "Not a guess: 2 cells are safe");
}

#[test]
fn numbers_get_mines_that_fit_them_and_a_digit_hides_the_mines_again() {
    let mut view = pasted("?100/?211/??*?");
    assert_eq!(view.card().buttons, [CardButton::Hint]);
    view.send(Command::Position(PositionCommand::SetTotal(Some(2))));
    view.choose(CardButton::ShowMines);
    assert!(["*100/.211/..*.", ".100/*211/..*."].contains(&view.board().as_str()));
    view.send(Command::Position(PositionCommand::Write(at(3, 4), Face::Open(1))));
    assert_eq!(view.board(), ".100/.211/...1");
}

#[test]
fn a_part_of_a_waiting_games_board_is_help_too() {
    let mut view = TestView::on("*.*.*.*/......./......./......./*.*.*.*");
    view.send(Command::Board(Open(at(3, 4))));
    let read = |text: &str| FirstBoard::of(formats::read_unnamed(text.as_bytes()).unwrap().1);
    let is_of_game = |text| match read(text) {
        FirstBoard::Position(sketch) => sketch.is_of(view.scene().game().unwrap().board()),
        _ => panic!("{text}"),
    };
    assert!(is_of_game("21212/00000/21212/.....") && !is_of_game("21212/00000/21211/....."));
}

#[test]
fn the_numbers_follow_the_mines_and_each_click_can_be_undone() {
    let mut view = editor();
    assert_eq!((view.board().as_str(), view.scene().counter().unwrap()), ("*100/.211/..*.", 2));
    view.send(Command::Board(Flag(at(2, 4))));
    assert_eq!((view.board().as_str(), view.scene().counter().unwrap()), ("*111/.22*/..*.", 3));
    view.send(Command::Board(OpenOrChord(at(1, 2))));
    assert_eq!(view.board(), "*.11/.22*/..*.");
    view.choose(CardButton::Clear);
    assert_eq!((view.board().as_str(), view.scene().counter().unwrap()), ("..../..../....", 0));
    for _ in 0..3 {
        view.send(Command::Board(Undo));
    }
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn a_board_without_a_mine_says_so() {
    let mut view = editor();
    view.choose(CardButton::Clear);
    for command in [Command::Board(Open(at(1, 1))), Command::Card(CardButton::Play)] {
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
    view.send(Command::Edit);
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn the_editor_shows_a_finished_games_mines_and_never_those_of_one_in_play() {
    let mut view = TestView::on("*.../..../..*.");
    view.send(Command::Board(Open(at(1, 4))));
    view.send(Command::Edit);
    assert_eq!(view.board(), "..../..../....");
    for command in [Command::Game(Export), Command::Game(ToggleMines), Command::Board(Restart)] {
        assert!(!view.presenter.allows(&command), "{command:?}");
    }
    view.send(Command::Board(Stop));
    assert!(view.scene().is_paused());

    view.send(Command::SetPaused(false));
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Edit);
    assert_eq!(view.board(), "*100/.211/..*.");
}

#[test]
fn edits_of_a_finished_games_board_outlast_leaving_the_editor() {
    let mut view = TestView::on("*.../..../..*.");
    view.send(Command::Board(Open(at(1, 4))));
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Edit);
    view.send(Command::Board(Flag(at(2, 4))));
    view.send(Command::Board(Stop));
    view.send(Command::Edit);
    assert_eq!(view.board(), "*111/.22*/..*.");
}

#[test]
fn a_position_has_its_answer_and_its_odds_when_asked_and_a_click_asks_why() {
    let mut view = editor();
    view.choose(CardButton::HideMines);
    assert_eq!(view.board(), ".100/.211/....");
    let percents =
        |view: &TestView| [at(1, 1), at(3, 3), at(3, 4)].map(|cell| view.scene().percent(cell));
    assert_eq!(
        (answer(&view).as_str(), percents(&view)),
        ("Not a guess: 3 cells are safe", [None; 3])
    );
    view.send(Command::Board(ToggleOdds));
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
    view.choose(CardButton::ShowMines);
    assert_eq!(view.board(), "*100/.211/..*.");
    view.send(Command::Board(Stop));
    assert_eq!((view.scene().card(), view.scene().game().unwrap().assist()), (None, None));
}
