//! The session, with a history in a scratch folder and a time that the tests set.

mod first_click;
mod race;
mod round_trip;
mod speed;

use std::fs;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::cursor::CursorCause;
use super::{BoardKey, Session, Update};
use crate::engine::{Assist, Cell, GameResult, Grade, Guesses, Level, Status};
use crate::formats::read_layout;
use crate::presenter::BoardCommand::{Flag, HintStep, Open, Restart, Undo};
use crate::presenter::GameCommand::{Export, ToggleMines};
use crate::presenter::{AutoPlay, BoardCommand, Command, Ending, GameCommand, Outcome, Standing};
use crate::storage::history::{Entry, History, Origin};
use crate::storage::{Setting, SettingsStore};

/// Only a game on unknown mines can set a record, so it is played as the history has its mines.
const SETTINGS: &str = "width = 9\nheight = 9\nmines = 30\n";
const CENTRE: Cell = Cell::new(4, 4);

struct Home {
    folder: TempDir,
    now: Arc<Mutex<Instant>>,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), SETTINGS).unwrap();
        Self { folder, now: Arc::new(Mutex::new(Instant::now())) }
    }

    fn history(&self) -> History {
        History::in_folder(self.folder.path().join("history"))
    }

    fn session(&self) -> Session {
        let store = SettingsStore::open(Some(self.folder.path().join("settings.toml")));
        let now = Arc::clone(&self.now);
        Session::new(
            store,
            None,
            self.history(),
            Origin::Player,
            Box::new(move || *now.lock().unwrap()),
        )
    }

    /// A session whose first cell is open.
    fn game(&self) -> Session {
        let mut session = self.session();
        session.send(Command::Board(Open(CENTRE)));
        session.take_updates();
        session
    }

    fn wait(&self, millis: u64) {
        *self.now.lock().unwrap() += Duration::from_millis(millis);
    }

    fn settings(&self) -> String {
        fs::read_to_string(self.folder.path().join("settings.toml")).unwrap()
    }

    fn entries(&self) -> Vec<Entry> {
        self.history().entries().unwrap()
    }

    fn results(&self) -> Vec<(GameResult, bool)> {
        self.entries().iter().map(|entry| (entry.result, entry.is_record)).collect()
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("history/history.sqlite")).unwrap()
    }

    /// Makes every write of a game fail or work again, as a full disk does, and with no wait.
    fn set_writable(&self, is_writable: bool) {
        let sql = if is_writable {
            "DROP TRIGGER no_moves; DROP TRIGGER no_result"
        } else {
            "CREATE TRIGGER no_moves BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'full'); END;
             CREATE TRIGGER no_result BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
        };
        self.database().execute_batch(sql).unwrap();
    }

    /// The cells of the first game that hold a mine, or those that do not.
    fn cells(&self, are_mines: bool) -> Vec<Cell> {
        let bitmap: Vec<u8> = self
            .database()
            .query_row("SELECT bitmap FROM layouts ORDER BY game", [], |row| row.get("bitmap"))
            .unwrap();
        let is_mine = |index: usize| bitmap[index / 8] & (0x80 >> (index % 8)) != 0;
        let size = Level::Beginner.spec().size();
        size.cells().filter(|&cell| is_mine(size.index(cell)) == are_mines).collect()
    }

    fn end_game(&self, session: &mut Session, result: GameResult) -> Ending {
        self.wait(1500);
        for cell in self.cells(result == GameResult::Lost) {
            session.send(Command::Board(Open(cell)));
        }
        *session.scene().ending().unwrap()
    }
}

fn load(session: &mut Session, board: &str) {
    session.send(Command::Load(read_layout(board.as_bytes()).unwrap().into()));
}

fn count_warnings(session: &mut Session) -> usize {
    let updates = session.take_updates();
    updates.iter().filter(|update| matches!(update, Update::Warning(_))).count()
}

#[test]
fn a_win_is_stored_with_its_time_and_told_with_its_rank() {
    let home = Home::new();
    let ending = home.end_game(&mut home.game(), GameResult::Won);
    assert_eq!(ending.rank().map(|rank| rank.place), Some(1));
    assert_eq!((home.results(), home.entries()[0].millis), (vec![(GameResult::Won, true)], 1500));
}

#[test]
fn automatic_moves_are_resumed_and_still_undone_with_their_move() {
    let home = Home::new();
    fs::write(home.folder.path().join("settings.toml"), "auto-flag = true").unwrap();
    let mut session = home.session();
    load(&mut session, "*.*.../....../*..*../....../......");
    session.send(Command::Board(Open(Cell::new(4, 5))));
    let faces = |session: &Session| {
        let scene = session.scene();
        scene.size().cells().map(|cell| scene.face(cell)).collect::<Vec<_>>()
    };
    let played = faces(&session);
    assert!(session.scene().mines_left() < 4);
    session.close();
    drop(session);

    fs::write(home.folder.path().join("settings.toml"), SETTINGS).unwrap();
    let mut session = home.session();
    assert!(session.resume());
    session.send(Command::SetPaused(false));
    assert_eq!(faces(&session), played);
    session.send(Command::Board(Undo));
    assert_eq!((session.scene().status(), session.scene().mines_left()), (Status::Ready, 4));
}

#[test]
fn an_ending_that_could_not_be_stored_is_stored_as_soon_as_it_can_be() {
    let next_steps: [fn(&mut Session); 3] =
        [|session| session.send(Command::NewGame), Session::close, Session::wake];
    for result in [GameResult::Won, GameResult::Lost] {
        for next_step in next_steps {
            let home = Home::new();
            let mut session = home.game();
            home.set_writable(false);
            assert_eq!(home.end_game(&mut session, result).rank().map(|rank| rank.place), None);
            assert_eq!(count_warnings(&mut session), 1);
            assert!(session.has_unsaved_games() && session.next_wake().is_some());

            home.set_writable(true);
            next_step(&mut session);
            assert_eq!(home.results(), [(result, result == GameResult::Won)]);
            assert!(!session.has_unsaved_games() && session.next_wake().is_none());
            drop(session);
            assert!(!home.session().resume());
        }
    }
}

#[test]
fn an_ending_outlives_later_games_and_an_undo_while_nothing_can_be_stored() {
    let home = Home::new();
    let mut session = home.game();
    home.set_writable(false);
    home.end_game(&mut session, GameResult::Lost);
    for command in
        [Command::Board(Undo), Command::NewGame, Command::Board(Open(CENTRE)), Command::NewGame]
    {
        session.send(command);
    }
    home.set_writable(true);
    session.wake();
    assert_eq!(home.results(), [(GameResult::Lost, false), (GameResult::Left, false)]);
}

#[test]
fn a_win_under_another_programs_lock_is_stored_at_the_next_game() {
    let home = Home::new();
    let mut session = home.game();
    let other_program = home.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    home.end_game(&mut session, GameResult::Won);
    other_program.execute_batch("ROLLBACK").unwrap();
    session.send(Command::NewGame);
    assert_eq!(home.results(), [(GameResult::Won, true)]);
}

#[test]
fn the_warning_about_another_programs_lock_lasts_as_long_as_the_lock() {
    let home = Home::new();
    let mut session = home.game();
    let other_program = home.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    session.send(Command::Board(Flag(Cell::new(0, 0))));
    assert!(session.save_warning().unwrap().ends_with("another program keeps it locked"));

    other_program.execute_batch("ROLLBACK").unwrap();
    session.wake();
    assert_eq!(session.save_warning(), None);
}

#[test]
fn a_game_that_is_gone_back_to_has_one_row_and_can_set_a_record() {
    let home = Home::new();
    let mut session = home.game();
    for command in [Command::NewGame, Command::Board(Open(CENTRE)), Command::GoBack] {
        session.send(command);
    }
    assert_eq!(home.results(), [(GameResult::Left, false)]);
    assert_eq!(home.end_game(&mut session, GameResult::Won).rank().map(|rank| rank.place), Some(1));
    assert_eq!(home.entries().len(), 2);
}

#[test]
fn a_game_that_another_session_has_replayed_sets_no_record() {
    let home = Home::new();
    let mut first = home.game();
    first.send(Command::NewGame);
    let second = home.session();
    assert!(second.history().record(home.entries()[0].id).unwrap().is_some());

    first.send(Command::GoBack);
    assert!(first.scene().game().unwrap().assist().is_some());
    let ending = home.end_game(&mut first, GameResult::Won);
    assert_eq!(ending.outcome, Outcome::Won(Standing::Assisted(Assist::LayoutKnown)));
    assert_eq!(home.results(), [(GameResult::Won, false)]);
}

#[test]
fn the_clock_is_stored_each_second_and_a_paused_game_never_wakes() {
    let home = Home::new();
    let mut session = home.game();
    home.wait(2300);
    assert_eq!(session.next_wake(), Some(Duration::from_millis(700)));
    session.wake();
    // No `close`, as in a crash.
    home.wait(500);
    drop(session);

    let mut resumed = home.session();
    assert!(resumed.resume());
    let scene = resumed.scene();
    assert_eq!(
        (scene.is_paused(), scene.clock().unwrap().millis(*home.now.lock().unwrap())),
        (true, 2300)
    );
    assert_eq!(resumed.next_wake(), None);
}

#[test]
fn a_chosen_size_is_saved_and_one_that_came_with_a_board_is_not() {
    let home = Home::new();
    let mut session = home.session();
    load(&mut session, "*../...");
    session.reload_settings();
    session.send(Command::NewGame);
    assert_eq!((session.scene().size().width(), home.settings().as_str()), (3, SETTINGS));

    session.send(Command::NewBoard(Level::Expert.spec()));
    assert_eq!(home.settings(), "width = 30\nheight = 16\nmines = 99\nshape = \"square\"\n");
    assert!(session.take_updates().contains(&Update::Settings));
}

#[test]
fn the_cursor_goes_to_the_centre_the_start_a_hint_and_the_players_move() {
    let home = Home::new();
    let mut session = home.session();
    let mut step = |act: &dyn Fn(&mut Session)| {
        session.take_updates();
        act(&mut session);
        for job in session.start_jobs() {
            session.send(Command::Answer(job.run()));
        }
        let cause = session.take_updates().into_iter().find_map(|update| match update {
            Update::Cursor(cause) => Some(cause),
            _ => None,
        });
        (session.cursor().counted_from_one(), cause)
    };
    assert_eq!(step(&|session| session.press(BoardKey::Home)), ([5, 1], Some(CursorCause::Player)));
    assert_eq!(
        step(&|session| session.send(Command::Board(Open(Cell::new(0, 8))))),
        ([1, 9], None)
    );
    step(&|session| session.press(BoardKey::LastCell));
    assert_eq!(
        step(&|session| session.send(Command::Board(Restart))),
        ([1, 9], Some(CursorCause::Start))
    );
    let small = step(&|session| load(session, "*.../..../..*."));
    assert_eq!(small, ([2, 3], Some(CursorCause::NewSize)));
    step(&|session| session.send(Command::Board(Open(Cell::new(0, 3)))));
    step(&|session| session.send(Command::Board(BoardCommand::Hint)));
    let last_stage = step(&|session| session.send(Command::Board(HintStep(i32::MAX))));
    assert_eq!(last_stage, ([3, 2], Some(CursorCause::Hint)));
}

#[test]
fn the_same_keys_play_a_game_and_control_its_replay() {
    let home = Home::new();
    let mut session = home.session();
    load(&mut session, "*.../..../..*.");
    for key in [BoardKey::Up, BoardKey::Space, BoardKey::FirstCell, BoardKey::Enter] {
        session.press(key);
    }
    session.send(Command::Review);
    for (key, status) in [
        (BoardKey::Left, Status::Playing),
        (BoardKey::Home, Status::Ready),
        (BoardKey::Flag, Status::Ready),
        (BoardKey::Escape, Status::Lost),
    ] {
        session.press(key);
        assert_eq!(session.scene().status(), status, "{key:?}");
    }
    assert!(session.scene().replay().is_none());
}

#[test]
fn auto_play_moves_at_its_pace_however_often_the_session_wakes() {
    let home = Home::new();
    let mut session = home.session();
    load(&mut session, "*****/*****/.....");
    session.send(Command::Game(ToggleMines));
    session.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    for (millis, mines_left) in [(125, 9), (60, 9), (60, 9), (5, 8)] {
        home.wait(millis);
        session.wake();
        assert_eq!(session.scene().mines_left(), mines_left);
    }
    assert_eq!(session.next_wake(), Some(Duration::from_millis(125)));
    session.change_speed();
    assert_eq!(session.next_wake(), Some(Duration::from_millis(25)));
}

#[test]
fn a_job_is_started_once_and_is_slow_until_it_is_answered() {
    let home = Home::new();
    let mut session = home.session();
    session.change_setting(Setting::NoGuess(true));
    session.send(Command::Board(Open(CENTRE)));
    let jobs = session.start_jobs();
    session.wake();
    assert_eq!((jobs.len(), session.start_jobs().len(), session.slow_job()), (1, 0, None));
    home.wait(200);
    assert_eq!(session.slow_job(), Some(&jobs[0]));
    session.send(Command::Answer(jobs[0].run()));
    assert_eq!((session.slow_job(), session.scene().status()), (None, Status::Playing));
}

#[test]
fn only_the_first_try_at_a_daily_board_is_unassisted() {
    let home = Home::new();
    let day = jiff::civil::date(2027, 3, 1);
    let is_assisted = |session: &Session| session.scene().game().unwrap().assist().is_some();
    let [mut first, mut second] = [home.session(), home.session()];
    for session in [&mut first, &mut second] {
        session.play_daily(day);
        assert!(!is_assisted(session));
    }
    first.send(Command::Board(Open(CENTRE)));
    second.send(Command::Board(Open(CENTRE)));
    assert!(!is_assisted(&first) && is_assisted(&second));
    drop(second);

    let layout = crate::solver::daily_layout(day);
    for cell in layout.spec().size().cells().filter(|&cell| !layout.is_mine(cell)) {
        first.send(Command::Board(Open(cell)));
    }
    assert_eq!(home.results(), [(GameResult::Won, true)]);
    assert_eq!(home.history().days_won().unwrap().run(day), 1);
    first.play_daily(day);
    assert!(is_assisted(&first));
}

#[test]
fn a_look_at_a_daily_boards_mines_is_a_try() {
    let home = Home::new();
    let day = jiff::civil::date(2027, 3, 2);
    let mut session = home.session();
    session.play_daily(day);
    session.send(Command::Game(Export));
    let mut later = home.session();
    later.play_daily(day);
    assert!(later.scene().game().unwrap().assist().is_some());
    assert!(!home.history().days_won().unwrap().contains(day));
}

#[test]
fn each_rule_for_guesses_has_its_own_statistics_and_a_replay_of_its_last_mines() {
    let home = Home::new();
    let mut session = home.session();
    for guesses in [Guesses::Fair, Guesses::Strict, Guesses::Luck] {
        session.play_with(guesses);
        session.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        session.finish_work();
        let entry = home.entries().pop().unwrap();
        assert_eq!(entry.category.guesses, guesses);
        let record = home.history().record(entry.id).unwrap().unwrap();
        let replayed = record.game_after(record.steps.len());
        let scene = session.scene();
        assert!(scene.size().cells().all(|cell| replayed.face(cell) == scene.face(cell)));
    }
    assert_eq!(crate::storage::Statistics::of(home.entries()).len(), 3);
}

#[test]
fn choosing_a_rule_for_guesses_leaves_boards_that_need_none() {
    let home = Home::new();
    let mut session = home.session();
    session.change_setting(Setting::Grade(Grade::Hard));
    session.play_with(Guesses::Strict);
    let game = session.scene().game().unwrap();
    assert_eq!((game.guesses(), game.no_guess()), (Guesses::Strict, None));
}

#[test]
fn a_clock_that_starts_on_a_hidden_board_is_paused_and_the_players_own_pause_stays() {
    let home = Home::new();
    let mut session = home.session();
    session.send(Command::NewBoard(Level::Expert.spec()));
    session.change_setting(Setting::NoGuess(true));
    session.send(Command::Board(Open(CENTRE)));
    session.set_hidden(true);
    assert!(!session.scene().is_paused());
    session.finish_work();
    assert!(session.scene().is_paused());
    session.set_hidden(false);
    assert!(session.scene().clock().unwrap().is_running());

    session.send(Command::SetPaused(true));
    session.set_hidden(true);
    session.set_hidden(false);
    assert!(session.scene().is_paused());
}

#[test]
fn a_resumed_game_is_fair_only_while_its_mines_are_unknown() {
    for (command, expected) in [
        (Command::Board(BoardCommand::Hint), Guesses::Fair),
        (Command::Game(Export), Guesses::Luck),
    ] {
        let home = Home::new();
        let mut session = home.session();
        session.play_with(Guesses::Fair);
        session.send(Command::Board(Open(CENTRE)));
        session.send(command);
        drop(session);
        let mut session = home.session();
        assert!(session.resume());
        assert_eq!(session.scene().game().unwrap().guesses(), expected);
    }
}
