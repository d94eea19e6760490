//! The path, practice and the invitation, with a history in a scratch folder.

use std::fs;
use std::time::Instant;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{Activity, Invitation, Overview, judge_losses, missed_pattern, own_lessons};
use crate::coach::{
    Bookmark, CHAPTERS, Lesson, Losses, PathProgress, PathStep, PuzzleFigures, SIDE_CHAPTERS, Topic,
};
use crate::engine::{Cell, Grade, Level, Shape};
use crate::formats::read_layout;
use crate::host::{BoardKey, Session, Update, scores, today};
use crate::presenter::BoardCommand::{Flag, Hint, HintStep, Open};
use crate::presenter::{CardButton, Command, Course, LessonCourse, Role};
use crate::solver::{HintKind, Pattern};
use crate::storage::SettingsStore;
use crate::storage::history::{History, LessonRow, Origin};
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
        Overview::read(&mut self.history(), today()).unwrap()
    }

    fn lose(&self, board: &str, cells: &[Cell]) -> Session {
        let mut session = self.session();
        session.send(Command::Load(read_layout(board.as_bytes()).unwrap().into()));
        for &cell in cells {
            session.send(Command::Board(Open(cell)));
        }
        assert!(!session.scene().ending().unwrap().is_win());
        session
    }

    fn begin(&self, activity: Activity, day: Date) -> Session {
        let mut session = self.session();
        session.learn(activity.course(&mut self.history(), day));
        session
    }

    fn invitation(&self, day: Date) -> Option<Invitation> {
        Invitation::read(&mut self.history(), day, false).unwrap()
    }

    fn finish_every_lesson(&self) {
        for chapter in &CHAPTERS {
            let lesson = LessonRow { name: chapter.id.into(), page: 0, is_done: true };
            self.history().save_lesson(&lesson).unwrap();
        }
    }

    fn due_on(&self, day: Date) -> usize {
        Overview::read(&mut self.history(), day).unwrap().due_count()
    }
}

fn in_days(days: i32) -> Date {
    today().saturating_add(days.days())
}

fn words(session: &Session) -> CardText {
    CardText::of(session.scene()).unwrap()
}

fn shaded_cell(session: &Session) -> Cell {
    let scene = session.scene();
    scene.size().cells().find(|&cell| scene.role(cell) == Some(Role::Shaded)).unwrap()
}

/// Plays what the hints say until the task is done.
fn win_by_hints(session: &mut Session) {
    while session.scene().card().unwrap().has_task {
        session.send(Command::Board(Hint));
        session.send(Command::Board(HintStep(i32::MAX)));
        let hint = session.scene().hint().unwrap();
        let click = if hint.kind == HintKind::Mined { Flag(hint.cell) } else { Open(hint.cell) };
        session.send(Command::Board(click));
    }
}

const PUZZLES: Activity = Activity::Practice(Some(Topic::Pattern(Pattern::OneOne)));

#[test]
fn the_path_goes_on_in_the_next_session_and_counts_as_no_game() {
    let home = Home::new();
    assert_eq!(home.invitation(today()), Some(Invitation::Newcomer));
    assert_eq!(Invitation::read(&mut home.history(), today(), true).unwrap(), None);
    let mut session = home.begin(Activity::Path, today());
    session.press(BoardKey::Space);
    session.press(BoardKey::Enter);
    assert_eq!(words(&home.begin(Activity::Path, today())).place, "Page 2 of 7");

    while session.scene().card().unwrap().main_button != Some(CardButton::Continue) {
        win_by_hints(&mut session);
        session.press(BoardKey::Enter);
    }
    session.press(BoardKey::Enter);
    win_by_hints(&mut session);
    assert_eq!(home.overview().path.0[0].star_count(), 2);
    assert_eq!(words(&home.begin(Activity::Path, today())).place, "Board 2 of 3");
    let next = Invitation::Path(PathStep { chapter: 0, board: Some(1) });
    assert_eq!(Invitation::read(&mut home.history(), today(), true).unwrap(), Some(next));
    assert_eq!(home.history().entries().unwrap(), []);

    home.history().add_dismissal(today()).unwrap();
    assert_eq!([today(), in_days(1)].map(|day| home.invitation(day)), [None, Some(next)]);
}

#[test]
fn the_shape_of_a_side_chapters_game_holds_until_the_next_launch() {
    let home = Home::new();
    let mut session = home.session();
    session.send(Command::NewBoard(Level::Beginner.spec_on(Shape::Wrapped)));
    let chapter = SIDE_CHAPTERS.start;
    let last = PathStep { chapter, board: Some(CHAPTERS[chapter].boards.len() - 1) };
    session.learn(Course::on_path(PathProgress::default(), last));
    win_by_hints(&mut session);
    session.send(Command::Card(CardButton::Play));
    session.reload_settings();
    session.send(Command::NewGame);
    assert_eq!(session.scene().spec().shape(), Shape::Hex);
    assert_eq!(home.session().scene().spec().shape(), Shape::Wrapped);
}

#[test]
fn a_board_of_the_path_goes_on_after_a_kill_and_remembers_its_help() {
    let home = Home::new();
    let begin = || {
        let mut session = home.session();
        let step = PathStep { chapter: 3, board: Some(1) };
        session.learn(Course::on_path(home.overview().path, step));
        session
    };
    let faces = |session: &Session| -> Vec<_> {
        session.scene().size().cells().map(|cell| session.scene().face(cell)).collect()
    };
    let mut session = begin();
    let at_first = faces(&session);
    session.send(Command::Board(Hint));
    let hint = session.scene().hint().unwrap();
    // The cursor brings what the hint marks into sight.
    assert_eq!(Some(session.cursor()), hint.focus());
    let click = if hint.kind == HintKind::Mined { Flag(hint.cell) } else { Open(hint.cell) };
    session.send(Command::Board(click));
    assert_ne!(faces(&session), at_first);

    let mut later = begin();
    assert_eq!(faces(&later), faces(&session));
    assert!(home.overview().path.0[3].tries[1].was_aided);
    win_by_hints(&mut later);
    assert_eq!(faces(&begin()), at_first);
}

#[test]
fn a_won_daily_gives_a_line_to_share_and_is_offered_the_next_day_with_its_run() {
    let home = Home::new();
    let mut session = home.session();
    session.play_daily(today());
    assert_eq!(scores::daily_result(&session), None);
    let layout = crate::solver::daily_layout(today());
    for cell in layout.start().into_iter().chain(layout.spec().size().cells()) {
        if !layout.is_mine(cell) {
            session.send(Command::Board(Open(cell)));
            session.finish_work();
        }
    }
    let line = scores::daily_result(&session).unwrap();
    assert!(line.starts_with("Sapper · ") && line.contains(&today().to_string()), "{line}");
    assert_eq!(home.invitation(in_days(1)), Some(Invitation::Daily(1)));
    assert!(!matches!(home.invitation(today()), Some(Invitation::Daily(_))));
}

#[test]
fn a_teachers_lesson_keeps_its_page_and_its_game_leaves_the_settings_file_alone() {
    let home = Home::new();
    let page = "[[page]]\ntext = 'Look.'\nboard = '*./11'\n";
    let head = "title = 'Own'\ngame = { level = 'intermediate', grade = 'medium' }\n";
    let lesson = Lesson::read("own/two", &[head, page, page].concat()).unwrap();
    let mut session = home.session();
    let settings = fs::read_to_string(home.0.path().join("settings.toml")).unwrap();
    session.learn(Course::Lesson(LessonCourse::new(lesson, 0)));
    session.press(BoardKey::Enter);
    assert_eq!(home.overview().bookmark("own/two"), Bookmark { page: 1, is_done: false });

    session.press(BoardKey::Enter);
    session.press(BoardKey::Enter);
    assert_eq!(home.overview().bookmark("own/two"), Bookmark { page: 0, is_done: true });
    session.reload_settings();
    session.send(Command::NewGame);
    let kind = (session.scene().spec(), session.scene().game().unwrap().no_guess());
    assert_eq!(kind, (Level::Intermediate.spec(), Some(Grade::Medium)));
    assert_eq!(fs::read_to_string(home.0.path().join("settings.toml")).unwrap(), settings);
}

#[test]
fn the_rating_goes_on_in_the_next_session_and_a_missed_puzzle_is_due_the_next_day() {
    let home = Home::new();
    let mut places = Vec::new();
    for _ in 0..2 {
        let mut session = home.begin(PUZZLES, today());
        places.push(words(&session).place);
        session.send(Command::Card(CardButton::Answer));
    }
    assert_eq!(PuzzleFigures::of(&home.overview().attempts).ratings, [900, 860, 820]);
    assert_eq!(places, [900, 860].map(|rating| format!("1 of 10 · Your rating: {rating}")));
    assert_eq!(home.history().entries().unwrap(), []);

    assert_eq!(home.due_on(today()), 0);
    assert_eq!(home.invitation(in_days(1)), Some(Invitation::Practice(2)));
    assert_eq!(words(&home.begin(Activity::Practice(None), in_days(1))).place, "1 of 10");
}

#[test]
fn a_blunder_returns_at_growing_intervals_and_goes_with_its_game() {
    let home = Home::new();
    home.lose("*.../..../..*.", &[Cell::new(0, 3), Cell::new(0, 0)]);
    home.lose("*.../....", &[Cell::new(0, 3), Cell::new(0, 0)]);
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 2);
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 0);
    assert_eq!(home.overview().losses, Losses { blunders: 1, poor_guesses: 0, bad_luck: 1 });
    assert_eq!(home.due_on(today()), 0, "its pattern is not taught yet");
    home.finish_every_lesson();

    let mut day = today();
    for (is_right, days) in [(false, 1), (true, 3), (true, 7), (true, 21)] {
        let mut session = home.begin(Activity::Practice(None), day);
        let cell = shaded_cell(&session);
        session.send(Command::Board(if is_right { Open(cell) } else { Flag(cell) }));
        day = in_days(days);
        assert_eq!([in_days(days - 1), day].map(|day| home.due_on(day)), [0, 1]);
    }
    let mut session = home.begin(Activity::Practice(None), day);
    session.send(Command::Board(Open(shaded_cell(&session))));
    assert_eq!(words(&session).note, "This one will not come back.");
    assert_eq!(home.due_on(in_days(999)), 0);

    home.history().delete_all().unwrap();
    assert_eq!(home.overview().losses, Losses::default());
}

#[test]
fn a_loss_leads_to_the_lesson_on_its_pattern_and_once_that_is_taught_to_its_puzzles() {
    let home = Home::new();
    let bad_luck = home.lose("*.../....", &[Cell::new(0, 3), Cell::new(0, 0)]);
    assert_eq!(missed_pattern(bad_luck.scene()), None);
    let session = home.lose("..*../*..*./...../.....", &[Cell::new(3, 0), Cell::new(0, 2)]);
    let missed = missed_pattern(session.scene()).unwrap();
    assert_eq!(missed.pattern, Pattern::OneOne);

    let mut session = home.begin(Activity::Missed(missed), today());
    assert_eq!(words(&session).place, "Page 1 of 3");
    while session.scene().card().unwrap().main_button != Some(CardButton::Continue) {
        win_by_hints(&mut session);
        session.press(BoardKey::Enter);
    }
    let drill = words(&home.begin(Activity::Missed(missed), today()));
    assert!(drill.heading == "1-1 Pattern" && drill.place.starts_with("1 of 10"), "{drill:?}");
}

#[test]
fn a_loss_that_the_first_release_stored_counts_too() {
    let home = Home::with_history(include_bytes!("../../../tests/fixtures/history-1.sqlite"));
    assert_eq!(judge_losses(&mut home.history()).unwrap(), 1);
    assert_eq!(home.overview().losses, Losses { blunders: 1, poor_guesses: 0, bad_luck: 0 });
    home.finish_every_lesson();
    assert!(words(&home.begin(Activity::Practice(None), today())).text.contains("that you lost"));
}

#[test]
fn the_rating_and_the_lesson_of_the_third_version_carry_over() {
    let home = Home::with_history(include_bytes!("../../../tests/fixtures/history-3.sqlite"));
    assert_eq!(PuzzleFigures::of(&home.overview().attempts).ratings, [900, 579]);
    assert_eq!(words(&home.begin(Activity::Path, today())).place, "Page 3 of 7");
}

#[test]
fn all_that_the_sixth_version_stored_of_learning_is_kept() {
    let home = Home::with_history(include_bytes!("../../../tests/fixtures/history-6.sqlite"));
    let (stored_on, next_day) = (date(2027, 1, 1), date(2027, 1, 2));
    let overview = home.overview();
    assert_eq!((overview.path.0[0].star_count(), overview.best_run), (3, Some(1)));
    assert_eq!(PuzzleFigures::of(&overview.attempts).ratings, [900, 860]);
    assert_eq!(words(&home.begin(Activity::Path, stored_on)).place, "Page 2 of 3");
    assert!(home.history().has_dismissal(stored_on).unwrap());
    assert_eq!([stored_on, next_day].map(|day| home.due_on(day)), [0, 2]);

    let mut session = home.begin(Activity::Practice(None), next_day);
    assert!(words(&session).text.contains("that you lost"));
    win_by_hints(&mut session);
    session.press(BoardKey::Enter);
    win_by_hints(&mut session);
    assert_eq!(words(&session).note, "This one comes back in 1 day.");
}

#[test]
fn what_cannot_be_stored_is_told_once_and_stored_later() {
    let home = Home::new();
    let mut session = home.begin(PUZZLES, today());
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
    assert_eq!(home.overview().attempts.len(), 4);
}

#[test]
fn a_teachers_lessons_are_read_and_a_bad_file_is_named() {
    let home = Home::new();
    let folder = home.0.path().join("lessons");
    fs::create_dir(&folder).unwrap();
    let lesson =
        "title = 'Größer'\ngame.level = 'expert'\n[[page]]\ntext = 'Go.'\ntask = 'clear'\n";
    let windows_text = format!("\u{feff}{}", lesson.replace('\n', "\r\n"));
    fs::write(folder.join("numbers.TOML"), windows_text).unwrap();
    fs::write(folder.join("bad.toml"), lesson.replace("clear", "dig")).unwrap();
    fs::write(folder.join("notes.txt"), "no lesson").unwrap();

    let (lessons, faults) = own_lessons(Some(&folder));
    let own: Vec<_> = lessons.iter().map(|own| (&own.id[..], &own.title[..])).collect();
    assert_eq!(own, [("own/numbers", "Größer")]);
    let [fault] = &faults[..] else { panic!("{faults:?}") };
    assert!(fault.contains("bad.toml: page 1: task is “dig”: it must be one of: show,"), "{fault}");
}
