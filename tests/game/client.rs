//! The cases that the client asked for by name.

use sapper::engine::{Level, Rules, Status};
use sapper::presenter::BoardCommand::{Open, Restart};
use sapper::presenter::{AutoPlay, Command, GameCommand};

use crate::presenter::FakeView;
use crate::support::{at, game, rows};

#[test]
fn win_a_game() {
    let mut game = game("*.../..../..*.");
    game.open(at(1, 4));
    assert_eq!(rows(&game), [".100", ".211", "...."]);
    for cell in [at(2, 1), at(3, 1), at(3, 2)] {
        game.open(cell);
        assert_eq!(game.status(), Status::Playing);
    }
    game.open(at(3, 4));
    assert_eq!(game.status(), Status::Won);
    assert_eq!(rows(&game), ["F100", "1211", "01F1"]);
    assert_eq!(game.mines_left(), 0);
}

#[test]
fn lose_a_game() {
    let mut game = game("*.../..../..*.");
    game.open(at(1, 4));
    game.flag(at(3, 1));
    game.open(at(1, 1));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(rows(&game), ["X100", ".211", "!.*."]);
    assert_eq!(game.open(at(2, 1)), []);
}

#[test]
fn restart_keeps_the_mines() {
    let mut view = FakeView::new(Level::Expert.spec(), Rules::default(), None);
    view.send(Command::Board(Open(at(5, 5))));
    let opened = view.rows();
    view.open_until_over();
    let with_mines_shown = view.rows();

    view.send(Command::Board(Restart));
    assert_eq!((view.scene().status(), view.scene().start()), (Status::Ready, Some(at(5, 5))));
    assert_eq!(view.rows().concat(), ".".repeat(480));
    view.send(Command::Board(Open(at(5, 5))));
    assert_eq!(view.rows(), opened);
    view.open_until_over();
    assert_eq!(view.rows(), with_mines_shown);
}

#[test]
fn auto_finish_wins_a_game() {
    let mut view = FakeView::on("*.../..../..*.", Rules::default());
    view.send(Command::Board(Open(at(1, 4))));
    view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    assert_eq!(view.scene().status(), Status::Won);
    assert_eq!(view.rows(), ["F100", "1211", "01F1"]);
}
