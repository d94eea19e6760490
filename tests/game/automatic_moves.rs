//! Auto-flag and auto-open.

use sapper::engine::{Automation, Cell, Face, Guesses, Rules, Spec, Status, WinRule};
use sapper::presenter::BoardCommand::{Flag, Open, Stop, Undo};
use sapper::presenter::{Actor, Command, Event, ReplayCommand};

use crate::presenter::FakeView;
use crate::support::{at, rules};

/// Opening its right side shows the mine in the third row, and none of the others.
const BOARD: &str = "*.*.../....../*..*../....../......";

fn with(view: &mut FakeView, auto_flag: bool, auto_open: bool) {
    view.set_options(|options| {
        options.automation = Automation { flags: auto_flag, opens: auto_open }
    });
}

fn on_board(auto_flag: bool, auto_open: bool) -> FakeView {
    let mut view = FakeView::on(BOARD, Rules::default());
    with(&mut view, auto_flag, auto_open);
    view
}

#[test]
fn auto_flag_flags_what_one_number_shows_and_opens_nothing() {
    let mut view = on_board(true, false);
    let events = view.send(Command::Board(Open(at(5, 6))));
    assert_eq!(view.rows(), ["...100", "...210", "...F10", "111110", "000000"]);
    let Some(Event::Moved { moves, .. }) = events.last() else { panic!("{events:?}") };
    let actors: Vec<Actor> = moves.iter().map(|made| made.by).collect();
    assert_eq!(actors, [Actor::Player, Actor::Automatic]);

    // A flag that the player pulls stays away.
    view.send(Command::Board(Flag(at(3, 4))));
    assert_eq!(view.face(at(3, 4)), Face::Closed);
}

#[test]
fn auto_open_waits_for_a_numbers_last_flag() {
    let mut view = on_board(false, true);
    view.send(Command::Board(Open(at(5, 6))));
    assert_eq!(view.rows(), ["...100", "...210", "....10", "111110", "000000"]);
    view.send(Command::Board(Flag(at(3, 4))));
    assert_eq!(view.rows(), ["...100", "...210", ".11F10", "111110", "000000"]);
}

#[test]
fn a_wrong_flag_then_loses_as_the_players_own_chord_would() {
    let mut view = on_board(false, true);
    view.send(Command::Board(Open(at(5, 6))));
    let before = view.rows();
    view.send(Command::Board(Flag(at(3, 2))));
    let ending = view.ending().expect("an ending");
    assert_eq!((ending.is_win(), ending.by), (false, Actor::Player));
    view.send(Command::Board(Undo));
    assert_eq!((view.rows(), view.scene().status()), (before, Status::Playing));
}

#[test]
fn the_last_flags_win_a_game_that_asks_for_them_with_no_reminder() {
    let mut view = FakeView::on("*../.../...", rules(WinRule::Both));
    with(&mut view, true, false);
    let events = view.send(Command::Board(Open(at(3, 3))));
    assert_eq!(view.scene().status(), Status::Won);
    assert!(!events.contains(&Event::OnlyFlagsMissing));
}

#[test]
fn either_makes_a_game_assisted_once_a_move_is_made_with_it() {
    for (auto_flag, auto_open) in [(false, false), (true, false), (false, true)] {
        let mut view = FakeView::new(Spec::new(9, 9, 35).unwrap(), Rules::default(), None);
        with(&mut view, true, true);
        with(&mut view, auto_flag, auto_open);
        view.send(Command::Board(Open(at(5, 5))));
        with(&mut view, false, false);
        assert_eq!(view.is_assisted_at_its_end(), auto_flag || auto_open);
    }
}

/// The wide board has fair play judge its guesses in jobs.
#[test]
fn both_together_never_err_and_undo_and_replay_exactly() {
    let mut automatic_wins = 0;
    for seed in 0..60 {
        let rules = Rules {
            guesses: [Guesses::Luck, Guesses::Fair, Guesses::Strict][seed % 3],
            ..Rules::default()
        };
        let (width, mines) = if seed % 4 == 0 { (130, 150) } else { (9, 8) };
        let mut view = FakeView::new(Spec::new(width, 8, mines).unwrap(), rules, Some(seed as u64));
        with(&mut view, true, true);

        let mut positions = vec![view.rows()];
        for cell in [at(4, 4), at(1, 1), at(8, 9), at(1, 9)] {
            if view.face(cell) == Face::Closed && !view.scene().status().is_over() {
                view.wait(100);
                view.settle(Command::Board(Open(cell)));
                positions.push(view.rows());
                check_that_nothing_plain_is_left(&view, cell);
            }
        }
        automatic_wins += usize::from(view.scene().status() == Status::Won);
        check_replay(&mut view);

        positions.pop();
        while let Some(position) = positions.pop() {
            view.send(Command::Board(Undo));
            assert_eq!(view.rows(), position, "seed {seed}");
        }
        assert!(!view.allows(&Command::Board(Undo)));
    }
    assert!(automatic_wins >= 5, "{automatic_wins}");
}

fn check_that_nothing_plain_is_left(view: &FakeView, clicked: Cell) {
    if view.scene().status() == Status::Lost {
        assert_eq!(view.face(clicked), Face::Exploded, "an automatic move lost");
        assert!(!view.rows().concat().contains('!'), "an automatic flag is wrong");
        return;
    }
    let size = view.scene().spec().size();
    for cell in size.cells() {
        let Face::Open(number) = view.face(cell) else { continue };
        let around = size.neighbours(cell).map(|near| view.face(near));
        let closed: Vec<Face> = around.filter(|face| !face.is_open()).collect();
        assert!(closed.len() != usize::from(number) || !closed.contains(&Face::Closed));
    }
}

fn check_replay(view: &mut FakeView) {
    let played = view.rows();
    let record = view.record().expect("a record");
    view.settle(Command::Watch(record.into()));
    view.settle(Command::Replay(ReplayCommand::Step(i32::MAX)));
    assert_eq!(view.rows(), played);
    view.send(Command::Board(Stop));
    view.send(Command::SetPaused(false));
}
