//! The path's boards and the timed run, played from the scene alone.

use std::time::Duration;

use super::TestView;
use crate::coach::{CHAPTERS, PathProgress, PathStep, SIDE_CHAPTERS, Stars, Syllabus};
use crate::engine::{Face, Level, Shape, Status, View};
use crate::presenter::BoardCommand::{Hint, OpenOrChord, Stop};
use crate::presenter::{Achievement, CardButton, Command, Course, TimedRun};

fn board(chapter: usize, board: usize) -> Course {
    Course::on_path(PathProgress::default(), PathStep { chapter, board: Some(board) })
}

fn at(course: Course) -> TestView {
    let mut pupil = TestView::new(Level::Beginner);
    pupil.begin(course);
    pupil
}

impl TestView {
    fn click_safest(&mut self) {
        self.send(Command::Board(OpenOrChord(self.chances()[0].0)));
    }

    fn click_riskiest(&mut self) {
        let (cell, _) = *self.chances().last().unwrap();
        self.send(Command::Board(OpenOrChord(cell)));
    }

    fn seconds_on_clock(&self) -> u64 {
        self.scene().clock().unwrap().reading(self.now).as_secs()
    }
}

#[test]
fn stars_are_for_a_win_for_no_help_and_for_a_fair_time() {
    type Trouble = fn(&mut TestView);
    let table: [(Trouble, bool, bool); 4] = [
        (|_| {}, true, true),
        (|pupil| pupil.send(Command::Board(Hint)), false, true),
        (TestView::click_riskiest, false, true),
        (|pupil| pupil.wait(600), true, false),
    ];
    for (trouble, is_unaided, is_quick) in table {
        let mut pupil = at(board(3, 0));
        let faces = pupil.faces();
        trouble(&mut pupil);
        assert_eq!(pupil.faces(), faces);
        pupil.solve();
        let stars = Stars { is_unaided, is_quick };
        pupil.achievements.retain(|news| !matches!(news, Achievement::BoardTry(..)));
        assert_eq!(pupil.achievements, [Achievement::Board("one-one/1".into(), stars)]);
        assert_eq!(pupil.words().text.matches('★').count(), stars.count());
        pupil.choose(CardButton::Continue);
        assert_eq!(pupil.words().place, "Board 2 of 4");
    }
}

#[test]
fn a_board_that_is_left_goes_on_where_it_was_without_the_time_between() {
    let mut pupil = at(board(1, 0));
    pupil.wait(4);
    pupil.click_safest();
    pupil.wait(2);
    let faces = pupil.faces();
    pupil.send(Command::Board(Stop));
    pupil.wait(100);
    let Some(Achievement::BoardTry(_, left)) = pupil.achievements.pop() else { panic!() };
    let mut path = PathProgress::default();
    path.0[1].tries[0] = left;
    pupil.begin(Course::on_path(path, PathStep { chapter: 1, board: Some(0) }));
    assert_eq!((pupil.faces(), pupil.seconds_on_clock()), (faces, 6));
}

#[test]
fn a_board_goes_onto_the_lawn_and_leaves_the_games_view_alone() {
    let mut pupil = at(board(1, 1));
    assert!(pupil.card().buttons.contains(&CardButton::Lawn));
    pupil.send(Command::SetView(View::Lawn));
    assert_eq!(pupil.scene().view(), View::Lawn);
    pupil.solve();
    pupil.send(Command::Board(Stop));
    assert_eq!(pupil.scene().view(), View::Grid);
}

#[test]
fn the_last_board_of_the_path_or_of_a_side_chapter_leads_to_a_real_game() {
    let on = |shape| Level::Intermediate.spec_on(shape);
    let games = [Level::Expert.spec(), on(Shape::Hex), on(Shape::Wrapped)];
    for (chapter, spec) in (SIDE_CHAPTERS.start - 1..).zip(games) {
        let mut path = PathProgress::default();
        path.0[chapter].stars = vec![Some(Stars::default()), Some(Stars::default()), None];
        let mut pupil = at(Course::on_path(path, PathStep { chapter, board: Some(2) }));
        pupil.solve();
        assert_eq!(pupil.scene().status(), Status::Won);
        pupil.choose(CardButton::Play);
        assert_eq!((pupil.scene().card(), pupil.scene().spec()), (None, spec));
        assert!(pupil.faces().iter().all(|&face| face == Face::Closed));
    }
}

#[test]
fn a_timed_run_takes_ten_seconds_for_a_miss_and_ends_with_the_missed_ones() {
    let syllabus = Syllabus::of(&PathProgress::default(), &[]);
    let mut pupil = at(Course::TimedRun(TimedRun::new(syllabus, Some(1))));
    assert!(!pupil.presenter.allows(&Command::Board(Hint)));
    pupil.click_safest();
    pupil.wait(5);
    pupil.click_riskiest();
    pupil.click_safest();
    assert_eq!((pupil.seconds_on_clock(), &pupil.words().place[..]), (165, "Score: 2"));

    // A click after the end counts for nothing, even before the clock's next tick.
    pupil.now += Duration::from_secs(165);
    pupil.click_safest();
    pupil.send(Command::Tick);
    assert_eq!(pupil.achievements, [Achievement::TimedRun(2)]);
    assert_eq!(pupil.words().note, "A new best score!");

    pupil.choose(CardButton::Review);
    assert_eq!(pupil.words().place, "1 of 1");
    pupil.solve();
    pupil.choose(CardButton::Next);
    assert_eq!(pupil.words().place, "1 of 1 solved");
}

#[test]
fn a_test_of_a_chapter_says_how_it_stands() {
    let last = || at(board(0, CHAPTERS[0].boards.len() - 1));
    let mut pupil = last();
    pupil.solve();
    assert_eq!(pupil.words().note, "You have passed this chapter.");

    let mut pupil = last();
    pupil.send(Command::Board(Hint));
    pupil.click_safest();
    assert!(pupil.words().note.ends_with("this try cannot skip the chapter."));
    pupil.solve();
    assert!(pupil.words().note.starts_with("That does not skip the chapter."));
}
