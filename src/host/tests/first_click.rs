//! No first click loses, and a lost daily board is worth another try.

use jiff::civil::{Date, date};

use super::*;
use crate::engine::{Face, Layout};
use crate::presenter::{Event, Sketch};
use crate::solver::daily_layout;

const DAY: Date = date(2026, 3, 3);

/// A session on the day's board, with that board's start and one of its mines.
fn daily(home: &Home, origin: Origin) -> (Session, Cell, Cell) {
    let store = SettingsStore::open(Some(home.folder.path().join("settings.toml")));
    let mut session = Session::new(store, None, home.history(), origin, Box::new(Instant::now));
    session.play_daily(DAY);
    let layout = daily_layout(DAY);
    (session, layout.start().unwrap(), first_mine(&layout))
}

fn first_mine(layout: &Layout) -> Cell {
    layout.spec().size().cells().find(|&cell| layout.is_mine(cell)).unwrap()
}

fn mines_on_show(session: &Session) -> usize {
    let scene = session.scene();
    scene.size().cells().filter(|&cell| scene.face(cell) == Face::Mine).count()
}

#[test]
fn a_first_click_on_a_mine_opens_the_start_even_under_a_flag() {
    let home = Home::new();
    let (mut session, start, mine) = daily(&home, Origin::Player);
    session.send(Command::Board(Flag(start)));
    session.send(Command::Board(Open(mine)));
    let scene = session.scene();
    assert_eq!((scene.face(start), scene.face(mine)), (Face::Open(0), Face::Closed));

    session.send(Command::Load(daily_layout(DAY).into()));
    session.send(Command::Board(Open(mine)));
    assert_eq!(session.scene().status(), Status::Playing);
}

#[test]
fn a_script_a_restart_and_show_mines_keep_the_exact_cell() {
    let table = [
        (Origin::Piped, Command::Tick, 39),
        (Origin::Player, Command::Board(Restart), 0),
        (Origin::Player, Command::Game(ToggleMines), 39),
    ];
    for (origin, command, shown) in table {
        let home = Home::new();
        let (mut session, _, mine) = daily(&home, origin);
        session.send(command);
        session.send(Command::Board(Open(mine)));
        assert_eq!(session.scene().face(mine), Face::Exploded);
        assert_eq!(mines_on_show(&session), shown);
    }
}

#[test]
fn a_lost_daily_board_shows_its_mines_only_when_asked() {
    let home = Home::new();
    let (mut session, _, mine) = daily(&home, Origin::Player);
    for before in [Command::Tick, Command::Board(Restart)] {
        session.send(before);
        session.send(Command::Board(Open(mine)));
        assert_eq!(session.scene().status(), Status::Playing);
        session.take_updates();
        session.send(Command::Board(Open(mine)));
        assert_eq!((session.scene().status(), mines_on_show(&session)), (Status::Lost, 0));
        let Update::Event(Event::Moved { cells, .. }) = &session.take_updates()[0] else {
            panic!()
        };
        assert_eq!(cells[..], [(mine, Face::Exploded)]);
        assert!(session.scene().record().is_none());
        session.send(Command::Edit);
        assert_eq!(mines_on_show(&session), 0);
        session.send(Command::Board(BoardCommand::Stop));
    }
    session.send(Command::Game(ToggleMines));
    assert_eq!(mines_on_show(&session) as u32, session.scene().spec().mines() - 1);
    session.send(Command::NewGame);
    assert_eq!(session.scene().game().unwrap().assist(), None);
}

#[test]
fn no_help_uses_up_a_days_try_unasked() {
    let home = Home::new();
    let mut session = home.game();
    session.send(Command::Board(BoardCommand::ToggleOdds));
    session.send(Command::Game(ToggleMines));
    session.play_daily(DAY);
    assert_eq!(session.scene().game().unwrap().assist(), None);
    assert!(session.would_cost_record(&Command::Board(BoardCommand::Hint)));
}

#[test]
fn studying_a_waiting_games_own_position_is_help_and_studying_another_is_not() {
    for (number, expected) in [(0, Some(Assist::Hint)), (1, None)] {
        let home = Home::new();
        let mut session = home.game();
        let face = |cell| if cell == CENTRE { Face::Open(number) } else { Face::Closed };
        let study = Command::Study(
            Sketch::position(crate::engine::ShownPosition::new(session.scene().size(), None, face))
                .into(),
        );
        session.send(Command::NewGame);
        assert_eq!(session.would_cost_record(&study), expected.is_some());
        session.send(study);
        session.send(Command::GoBack);
        assert_eq!(session.scene().game().unwrap().assist(), expected);
    }
}
