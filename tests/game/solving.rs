//! Hints, odds, auto-play and no-guess boards, as a view gets them from the presenter.

use sapper::engine::{Face, FirstClick, Grade, Level, Rules, Spec, Status, View, WinRule};
use sapper::presenter::BoardCommand::{Flag, Open, Stop, ToggleOdds};
use sapper::presenter::GameCommand::{Advance, Export, FallBack, ToggleMines};
use sapper::presenter::{AutoPlay, BoardCommand, Command, Fallback, GameCommand};
use sapper::solver::HintKind;

use crate::presenter::FakeView;
use crate::support::{at, rules};

const BOARD: &str = "*.../..../..*.";
/// After its left side is open, nothing tells which of the last two cells is the mine.
const COIN_FLIPS: [&str; 2] = ["..*/...", ".../..*"];

fn no_guess(spec: Spec) -> FakeView {
    let mut view = FakeView::new(spec, Rules::default(), Some(1));
    view.set_options(|options| options.no_guess = Some(Grade::Any));
    view
}

#[test]
fn finishing_mends_wrong_marks_under_each_win_rule() {
    for (win_rule, question_marks) in [
        (WinRule::Reveal, false),
        (WinRule::Flag, true),
        (WinRule::Both, true),
        (WinRule::Both, false),
    ] {
        let mut rules = rules(win_rule);
        rules.question_marks = question_marks;
        let mut view = FakeView::on(BOARD, rules);
        for command in [
            Command::Board(Flag(at(1, 3))),
            Command::Board(Open(at(1, 4))),
            Command::Board(Flag(at(3, 1))),
            Command::Board(Flag(at(3, 3))),
            Command::Board(Flag(at(3, 3))),
        ] {
            view.send(command);
        }
        view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        assert_eq!(view.rows(), ["F100", "1211", "01F1"], "{win_rule:?}");
        assert_eq!((view.scene().status(), view.game().auto_play()), (Status::Won, None));
    }
}

#[test]
fn finishing_does_not_peek_and_owns_up_to_a_lost_guess() {
    let endings = COIN_FLIPS.map(|board| {
        let mut view = FakeView::on(board, Rules::default());
        view.send(Command::Board(Open(at(1, 1))));
        view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        view.ending().map(|ending| (ending.is_win(), ending.lost_guess())).unwrap()
    });
    assert!(
        endings.contains(&(true, None)) && endings.contains(&(false, Some(0.5))),
        "{endings:?}"
    );
}

#[test]
fn on_a_small_board_a_hint_and_auto_play_start_where_the_search_says() {
    let rules = Rules { first_click: FirstClick::Safe, ..Rules::default() };
    let new_game = || FakeView::new(Spec::new(10, 1, 3).unwrap(), rules, Some(1));
    let mut view = new_game();
    view.ask_for_whole_hint();
    assert_eq!(view.scene().hint().map(|hint| hint.cell), Some(at(1, 4)));

    let mut view = new_game();
    view.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    while view.scene().status() == Status::Ready {
        view.send(Command::Game(Advance(1)));
        view.run_jobs();
    }
    assert!(view.rows()[0].as_bytes()[3].is_ascii_digit(), "{:?}", view.rows());
}

#[test]
fn with_the_mines_on_show_finishing_always_wins() {
    for seed in 0..20 {
        let mut view =
            FakeView::new(Spec::new(9, 9, 50).unwrap(), rules(WinRule::Both), Some(seed));
        view.send(Command::Board(Flag(at(5, 5))));
        view.send(Command::Game(ToggleMines));
        view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        assert_eq!(view.scene().status(), Status::Won);
    }
}

#[test]
fn safe_moves_stop_at_the_first_guess_and_show_it() {
    let mut view = FakeView::on("..*/..*/.../.../..*/...", Rules::default());
    view.send(Command::Board(Open(at(1, 1))));
    view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)));
    assert_eq!(view.rows(), ["02F", "02F", "011", "011", "01F", "011"]);

    let mut view = FakeView::on(COIN_FLIPS[0], Rules::default());
    view.send(Command::Board(Open(at(1, 1))));
    view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)));
    assert_eq!((view.rows().concat().as_str(), view.game().auto_play()), ("01.01.", None));
    assert_eq!(view.scene().hint().map(|hint| hint.kind), Some(HintKind::Guess));
}

#[test]
fn auto_play_goes_at_the_views_pace_and_stops_when_the_player_moves() {
    let mut view = FakeView::new(Level::Expert.spec(), Rules::default(), Some(3));
    view.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    view.send(Command::Game(Advance(1)));
    view.send(Command::Game(Advance(1)));
    view.run_jobs();
    view.send(Command::Game(Advance(2)));
    assert_eq!(view.scene().mines_left(), 97);
    view.send(Command::Board(Flag(at(16, 30))));
    assert_eq!(view.send(Command::Game(Advance(100))), []);
}

#[test]
fn a_hint_plays_nothing_and_a_second_one_goes_on_to_a_safe_cell() {
    let mut view = FakeView::on(".*...*.", Rules::default());
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Board(Open(at(1, 7))));
    view.send(Command::Board(Open(at(1, 3))));
    for expected in [(at(1, 2), HintKind::Mined), (at(1, 4), HintKind::Safe)] {
        view.ask_for_whole_hint();
        assert_eq!(view.scene().hint().map(|hint| (hint.cell, hint.kind)), Some(expected));
    }
    assert_eq!(view.rows(), ["1.1...1"]);
    view.send(Command::Board(Flag(at(1, 2))));
    assert_eq!(view.scene().hint(), None);
}

#[test]
fn an_answer_for_a_position_that_has_changed_is_dropped() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Board(Open(at(1, 4))));
    view.send(Command::Board(BoardCommand::Hint));
    view.send(Command::Board(ToggleOdds));
    let answers: Vec<_> = view.jobs.drain(..).map(|job| job.run()).collect();
    view.send(Command::Board(Open(at(3, 1))));
    for answer in answers {
        view.send(Command::Answer(answer));
    }
    assert_eq!((view.scene().hint(), view.scene().odds()), (None, None));
    view.run_jobs();
    assert_eq!(view.scene().odds().unwrap().at(at(1, 1)), Some(1.0));
}

#[test]
fn any_help_makes_a_game_assisted() {
    for help in [
        Command::Board(BoardCommand::Hint),
        Command::Board(ToggleOdds),
        Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)),
        Command::Game(Export),
    ] {
        let mut view = FakeView::new(Level::Expert.spec(), Rules::default(), None);
        view.send(Command::Board(Open(at(9, 9))));
        view.send(help);
        assert!(view.is_assisted_at_its_end());
    }
}

#[test]
fn hints_alone_win_a_no_guess_board_from_any_first_click() {
    let mut view = no_guess(Level::Expert.spec());
    view.settle(Command::Board(Open(at(16, 7))));
    while view.scene().status() == Status::Playing {
        view.ask_for_whole_hint();
        let hint = view.scene().hint().cloned().unwrap();
        assert_ne!(hint.kind, HintKind::Guess);
        view.send(if hint.kind == HintKind::Mined {
            Command::Board(Flag(hint.cell))
        } else {
            Command::Board(Open(hint.cell))
        });
    }
    assert_eq!(view.scene().status(), Status::Won);
}

#[test]
fn without_a_no_guess_board_nothing_opens_until_the_player_has_chosen() {
    for (choice, mines, no_guess_after) in
        [(Fallback::FewerMines, 32, true), (Fallback::OrdinaryBoard, 73, false)]
    {
        let mut view = no_guess(Spec::new(9, 9, 73).unwrap());
        view.settle(Command::Board(Open(at(5, 5))));
        assert_eq!(view.scene().status(), Status::Ready);
        assert_eq!(view.no_board.take().unwrap().fewer_mines.map(Spec::mines), Some(32));
        view.settle(Command::Game(FallBack(choice)));
        assert!(view.face(at(5, 5)).is_open());
        assert_eq!(
            (view.scene().spec().mines(), view.game().no_guess().is_some()),
            (mines, no_guess_after)
        );
    }
}

#[test]
fn making_a_board_can_be_stopped() {
    let mut view = no_guess(Level::Expert.spec());
    view.send(Command::Board(Open(at(1, 1))));
    view.settle(Command::Board(Stop));
    assert_eq!((view.face(at(1, 1)), &view.no_board), (Face::Closed, &None));
    view.settle(Command::Game(ToggleMines));
    assert_eq!(
        (view.rows().concat().matches('*').count(), view.scene().start()),
        (99, Some(at(9, 16)))
    );
}

#[test]
fn with_the_mines_on_show_a_hint_never_guesses() {
    for (board, safe) in COIN_FLIPS.into_iter().zip([at(2, 3), at(1, 3)]) {
        let mut view = FakeView::on(board, Rules::default());
        view.send(Command::Board(Open(at(1, 1))));
        view.send(Command::Game(ToggleMines));
        view.ask_for_whole_hint();
        assert_eq!(
            view.scene().hint().map(|hint| (hint.cell, hint.kind)),
            Some((safe, HintKind::Safe))
        );
    }
}

#[test]
fn a_flag_on_the_start_is_pointed_out() {
    let mut view = no_guess(Level::Beginner.spec());
    view.send(Command::Board(Flag(at(5, 5))));
    view.settle(Command::Game(ToggleMines));
    view.ask_for_whole_hint();
    assert_eq!(
        view.scene().hint().map(|hint| (hint.cell, hint.kind)),
        Some((at(5, 5), HintKind::WrongFlag))
    );
}

#[test]
fn stopping_auto_play_leaves_the_odds_on() {
    let mut view = FakeView::on(BOARD, Rules::default());
    for command in [
        Command::Board(ToggleOdds),
        Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)),
        Command::Board(Stop),
    ] {
        view.send(command);
    }
    assert_eq!((view.scene().shows_odds(), view.game().auto_play()), (true, None));
}

#[test]
fn finishing_goes_on_after_the_choice_of_another_board() {
    let mut view = no_guess(Spec::new(9, 9, 76).unwrap());
    view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    view.settle(Command::Game(FallBack(Fallback::FewerMines)));
    assert_eq!(view.scene().status(), Status::Won);
}

#[test]
fn the_view_of_the_first_open_cell_decides_the_automatic_win_rule() {
    for (first, then, status) in
        [(View::Lawn, View::Grid, Status::Playing), (View::Grid, View::Lawn, Status::Won)]
    {
        let mut view = FakeView::on(".*.", Rules::default());
        for command in [
            Command::SetView(first),
            Command::Board(Open(at(1, 1))),
            Command::SetView(then),
            Command::Board(Open(at(1, 3))),
        ] {
            view.send(command);
        }
        assert_eq!(view.scene().status(), status);
    }
}
