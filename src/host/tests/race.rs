//! Racing the best game, and a replay.

use super::*;
use crate::engine::Split;

/// Opens the safe cells in their order, and waits this long before each click.
fn win(home: &Home, session: &mut Session, wait: u64) {
    session.send(Command::Board(Open(CENTRE)));
    let last_game = "SELECT bitmap FROM layouts ORDER BY game DESC";
    let mines: Vec<u8> = home.database().query_row(last_game, [], |row| row.get(0)).unwrap();
    for (index, cell) in session.scene().size().cells().enumerate() {
        let is_mine = mines[index / 8] & (0x80 >> (index % 8)) != 0;
        if !is_mine && !session.scene().face(cell).is_open() {
            home.wait(wait);
            session.send(Command::Board(Open(cell)));
        }
    }
}

fn last_split(session: &Session) -> Split {
    let splits = session.splits();
    assert!(splits.is_sorted_by(|one, next| one.share < next.share && one.millis <= next.millis));
    *splits.last().unwrap()
}

#[test]
fn a_game_races_the_best_before_it_and_can_set_a_record() {
    let home = Home::new();
    let mut session = home.session();
    session.change_setting(Setting::Figures(true));
    win(&home, &mut session, 1000);
    let first = home.entries()[0].millis;
    assert_eq!(session.race(), None);
    assert_eq!(last_split(&session), Split { share: 1.0, millis: first, rivals_millis: None });

    session.send(Command::NewGame);
    assert_eq!(session.race().map(|race| (race.own, race.rival)), Some((0.0, 0.0)));
    win(&home, &mut session, 10);
    let second = home.entries()[1].millis;
    assert_eq!(session.scene().ending().unwrap().rank().unwrap().place, 1);
    assert_eq!(
        last_split(&session),
        Split { share: 1.0, millis: second, rivals_millis: Some(first) }
    );

    session.send(Command::NewGame);
    session.send(Command::Board(Open(CENTRE)));
    home.wait(u64::from(second) - 1);
    assert!(session.race().unwrap().rival < 1.0);
    home.wait(1);
    let race = session.race().unwrap();
    let open = session.scene().size().cells().filter(|&cell| session.scene().face(cell).is_open());
    assert_eq!((race.own, race.rival), (open.count() as f64 / 51.0, 1.0));

    session.change_setting(Setting::Figures(false));
    assert_eq!(session.race(), None);
}

#[test]
fn a_replay_is_raced_on_its_mines_as_an_assisted_game() {
    let home = Home::new();
    let mut session = home.session();
    session.change_setting(Setting::Figures(true));
    win(&home, &mut session, 100);
    let watched = home.entries()[0].millis;
    session.send(Command::Review);
    session.send(Command::Board(Restart));
    assert!(!session.race().unwrap().is_against_best);
    win(&home, &mut session, 200);
    assert_eq!(
        last_split(&session),
        Split { share: 1.0, millis: 2 * watched, rivals_millis: Some(watched) }
    );
    assert!(session.scene().game().unwrap().assist().is_some());

    session.send(Command::NewGame);
    assert!(session.race().unwrap().is_against_best);
}
