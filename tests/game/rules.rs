//! One test for each rule.

use sapper::engine::{
    Click, FirstClick, Game, Layout, Rules, Seed, Size, Spec, SpecError, Status, WinRule,
};

use crate::support::{at, game, layout, one_line, rows, rules};

#[test]
fn chording_on_a_wrong_flag_loses() {
    let mut game = game("*../.../...");
    game.open(at(2, 2));
    game.flag(at(1, 2));
    game.click(Click::Chord, at(2, 2));
    assert_eq!(rows(&game), ["X!0", "110", "000"]);
}

#[test]
fn every_mine_that_a_chord_opens_goes_off() {
    let mut game = game("*.*/.../...");
    game.open(at(2, 2));
    game.flag(at(2, 1));
    game.flag(at(2, 3));
    game.click(Click::Chord, at(2, 2));
    assert_eq!(rows(&game), ["X2X", "!2!", "000"]);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = game("*../.../...");
    game.open(at(2, 2));
    assert_eq!(game.click(Click::Chord, at(2, 2)), []);
    game.flag(at(1, 1));
    game.flag(at(1, 2));
    assert_eq!(game.click(Click::Chord, at(2, 2)), []);
}

#[test]
fn a_flood_goes_round_a_flag_and_a_chord_on_a_zero_finishes_it() {
    let mut game = game("*....");
    game.flag(at(1, 3));
    game.open(at(1, 5));
    assert_eq!(rows(&game), ["..F00"]);
    game.flag(at(1, 3));
    game.click(Click::Chord, at(1, 4));
    assert_eq!(rows(&game), ["F1000"]);
}

#[test]
fn question_marks_come_after_flags_and_protect_nothing() {
    let rules = Rules { question_marks: true, ..Rules::default() };
    let mut game = Game::with_layout(layout(".*..."), rules);
    for expected in ["...F.", "...?.", ".....", "...F.", "...?."] {
        game.flag(at(1, 4));
        assert_eq!(rows(&game), [expected]);
    }
    game.open(at(1, 5));
    assert_eq!(rows(&game), ["..100"]);
}

#[test]
fn flags_may_outnumber_the_mines_before_the_first_click() {
    let mut game = game("*..");
    for column in 1..=3 {
        game.flag(at(1, column));
    }
    assert_eq!((game.mines_left(), game.status()), (-2, Status::Ready));
    assert_eq!(game.open(at(1, 3)), []);
}

#[test]
fn each_win_rule() {
    use Status::{Playing, Won};
    let table = [
        (WinRule::Auto, Won, Playing),
        (WinRule::Reveal, Won, Playing),
        (WinRule::Flag, Won, Won),
        (WinRule::Both, Playing, Playing),
    ];
    for (rule, all_open, all_flagged) in table {
        let mut start = Game::with_layout(layout(".*."), rules(rule));
        start.open(at(1, 1));
        let (mut opened, mut flagged) = (start.clone(), start);
        opened.open(at(1, 3));
        flagged.flag(at(1, 2));
        assert_eq!((opened.status(), flagged.status()), (all_open, all_flagged), "{rule:?}");
        opened.flag(at(1, 2));
        assert_eq!(opened.status(), Won, "{rule:?}");
    }
}

#[test]
fn flags_alone_win_nothing_until_a_cell_is_open() {
    let mut game = Game::with_layout(layout(".*."), rules(WinRule::Flag));
    game.flag(at(1, 2));
    assert_eq!(game.status(), Status::Ready);
    game.open(at(1, 1));
    assert_eq!(rows(&game), ["1F1"]);
}

#[test]
fn an_opening_is_spared_for_as_long_as_it_fits() {
    let lay = |mines| {
        Layout::random(Spec::new(3, 3, mines).unwrap(), FirstClick::Opening, at(1, 1), Seed::new(1))
    };
    assert_eq!(one_line(&lay(5)), "..*/..*/***");
    assert_eq!(one_line(&lay(8)), ".**/***/***");
}

#[test]
fn the_limits_of_a_board() {
    assert!(Spec::new(1, 2, 1).is_ok() && Spec::new(2000, 2000, 3_999_999).is_ok());
    let full = SpecError::Mines(Size::new(3, 3).unwrap());
    let table = [
        ((0, 5, 1), SpecError::Width),
        ((2001, 5, 1), SpecError::Width),
        ((5, u32::MAX, 1), SpecError::Height),
        ((1, 1, 1), SpecError::OneCell),
        ((3, 3, 0), full),
        ((3, 3, 9), full),
    ];
    for ((width, height, mines), error) in table {
        assert_eq!(Spec::new(width, height, mines), Err(error));
    }
}

#[test]
fn the_largest_board_floods_without_recursion() {
    let corner = Layout::from_fn(Size::new(2000, 2000).unwrap(), |cell| cell == at(1, 1)).unwrap();
    let mut game = Game::with_layout(corner, Rules::default());
    assert_eq!(game.open(at(2000, 2000)).len(), 4_000_000);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_clicked_cell_leads_those_that_a_flood_changed() {
    let mut game = sapper::engine::Game::with_layout(
        crate::support::layout("*....../......."),
        sapper::engine::Rules::default(),
    );
    assert_eq!(game.open(at(1, 5))[0], at(1, 5));
}
