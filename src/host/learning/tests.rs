//! Lessons, puzzles and mistakes, with a history in a scratch folder.

use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use super::{Overview, judge_losses, unsolved_blunders};
use crate::coach::{Bookmark, Losses, Suggestion};
use crate::engine::{Cell, Grade, Level};
use crate::formats::read_layout;
use crate::host::{BoardKey, Session, Update};
use crate::presenter::BoardCommand::{HintStep, Open};
use crate::presenter::{CardButton, Command, Course, LessonCourse, MistakeCourse};
use crate::solver::Pattern;
use crate::storage::SettingsStore;
use crate::storage::history::{History, Origin};
use crate::text::cards::CardText;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_history(file: &[u8]) -> Self {
        let home = Self::new();
        fs::write(home.0.path().join("history.sqlite"), file).unwrap();
        home
    }

    fn history(&self) -> History {
        History::in_folder(self.0.path().to_owned())
    }

    /// No test closes it, so what it has stored is what a kill would leave.
    fn session(&self) -> Session {
        let store = SettingsStore::open(Some(self.0.path().join("settings.toml")));
        Session::new(store, None, self.history(), Origin::Player, Box::new(Instant::now))
    }

    fn overview(&self) -> Overview {
        Overview::read(&mut self.history())
    }

    fn lose(&self, board: &str, cells: &[Cell]) {
        let mut session = self.session();
        session.send(Command::Load(read_layout(board.as_bytes()).unwrap().into()));
        for &cell in cells {
            session.send(Command::Board(Open(cell)));
        }
        assert!(!session.scene().ending().unwrap().is_win());
    }

    fn at_mistakes(&self) -> Session {
        let mut session = self.session();
        session.learn(Course::Mistakes(MistakeCourse::new(
            unsolved_blunders(&mut self.history()).unwrap(),
        )));
        session
    }
}

#[test]
fn a_lesson_keeps_its_page_and_its_game_leaves_the_settings_file_alone() {
    let home = Home::new();
    let lessons = home.overview().lessons;
    let mut session = home.session();
    let settings = fs::read_to_string(home.0.path().join("settings.toml")).unwrap();
    session.learn(Course::Lesson(LessonCourse::new(lessons, 5, 0)));
    session.press(BoardKey::Enter);
    let progress = home.overview().progress;
    assert_eq!(progress.bookmarks[5], Bookmark { page: 1, is_done: false });
    assert_eq!(progress.suggestion(), Suggestion::Lesson(5));

    while let Some(choice) = session.scene().card().and_then(|card| card.buttons.last().copied()) {
        session.send(Command::Card(choice));
    }
    assert_eq!(home.overview().progress.bookmarks[5], Bookmark { page: 0, is_done: true });
    session.reload_settings();
    session.send(Command::NewGame);
    let kind = (session.scene().spec(), session.scene().game().unwrap().no_guess());
    assert_eq!(kind, (Level::Intermediate.spec(), Some(Grade::Medium)));
    assert_eq!(fs::read_to_string(home.0.path().join("settings.toml")).unwrap(), settings);
    assert_eq!(home.history().entries().unwrap(), []);
}

#[test]
fn the_rating_goes_on_in_the_next_session() {
    let home = Home::new();
    let mut places = Vec::new();
    for _ in 0..2 {
        let mut session = home.session();
        session.start_puzzles(Some(Pattern::OneOne));
        places.push(CardText::of(session.scene()).unwrap().place.clone());
        session.send(Command::Card(CardButton::Answer));
    }
    let progress = home.overview().progress;
    let [first, second, third] = progress.ratings[..] else { panic!("{progress:?}") };
    assert!(first > second && second > third);
    assert_eq!(places, [first, second].map(|rating| format!("Your rating: {rating}")));
    assert_eq!((progress.patterns[0].tries, progress.patterns[0].solved), (2, 0));
    assert_eq!(home.history().entries().unwrap(), []);
}

#[test]
fn a_blunder_returns_until_it_is_solved_and_goes_with_its_game() {
    let home = Home::new();
    home.lose("*.../..../..*.", &[Cell::new(0, 3), Cell::new(0, 0)]);
    home.lose("*.../....", &[Cell::new(0, 3), Cell::new(0, 0)]);
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 2);
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 0);
    let waiting = Losses { blunders: 1, bad_luck: 1, unsolved: 1 };

    let safe = Command::Board(Open(Cell::new(2, 0)));
    for commands in [
        vec![Command::Card(CardButton::Skip)],
        vec![
            Command::Card(CardButton::Answer),
            Command::Board(HintStep(i32::MAX)),
            Command::Card(CardButton::TryAgain),
            safe.clone(),
        ],
        vec![Command::Board(Open(Cell::new(1, 0))), safe.clone()],
    ] {
        let mut session = home.at_mistakes();
        for command in commands {
            assert!(session.allows(&command), "{command:?}");
            session.send(command);
        }
        assert!(!session.scene().card().unwrap().has_task);
        assert_eq!(home.overview().progress.losses, waiting);
    }
    home.at_mistakes().send(safe);
    assert_eq!(home.overview().progress.losses, Losses { unsolved: 0, ..waiting });
    assert_eq!(home.at_mistakes().scene().card(), None);

    home.history().delete_all().unwrap();
    assert_eq!(home.overview().progress.losses, Losses::default());
}

#[test]
fn a_loss_that_the_first_release_stored_counts_too() {
    let home = Home::with_history(include_bytes!("../../../tests/fixtures/history-1.sqlite"));
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 1);
    assert_eq!(home.overview().progress.losses, Losses { blunders: 1, bad_luck: 0, unsolved: 1 });
    assert!(home.at_mistakes().scene().card().unwrap().has_task);
}

#[test]
fn what_cannot_be_stored_is_told_once_and_stored_later() {
    let home = Home::new();
    let mut session = home.session();
    session.start_puzzles(Some(Pattern::Done));
    session.send(Command::Card(CardButton::Answer));
    let database = rusqlite::Connection::open(home.0.path().join("history.sqlite")).unwrap();
    let refuse =
        "CREATE TRIGGER refuse BEFORE INSERT ON puzzles BEGIN SELECT raise(FAIL, 'no'); END";
    for sql in [refuse, "", "DROP TRIGGER refuse"] {
        database.execute_batch(sql).unwrap();
        session.send(Command::Card(CardButton::Next));
        session.send(Command::Card(CardButton::Answer));
    }
    let is_warning = |update: &&Update| matches!(update, Update::Warning(_));
    assert_eq!(session.take_updates().iter().filter(is_warning).count(), 1);
    assert_eq!(home.overview().progress.patterns[0].tries, 4);
}

#[test]
fn a_teachers_lessons_follow_the_others_and_a_bad_file_is_named() {
    let home = Home::new();
    let folder = home.0.path().join("lessons");
    fs::create_dir(&folder).unwrap();
    let lesson =
        "title = 'Größer'\ngame.level = 'expert'\n[[page]]\ntext = 'Go.'\ntask = 'clear'\n";
    let windows_text = format!("\u{feff}{}", lesson.replace('\n', "\r\n"));
    fs::write(folder.join("numbers.TOML"), windows_text).unwrap();
    fs::write(folder.join("bad.toml"), lesson.replace("clear", "dig")).unwrap();
    fs::write(folder.join("notes.txt"), "no lesson").unwrap();

    let overview = home.overview();
    let own: Vec<_> =
        overview.lessons[12..].iter().map(|own| (&own.id[..], &own.title[..])).collect();
    assert_eq!(own, [("own/numbers", "Größer")]);
    let [fault] = &overview.faults[..] else { panic!("{:?}", overview.faults) };
    assert!(fault.contains("bad.toml: page 1: task is “dig”: it must be one of: show,"), "{fault}");
}
