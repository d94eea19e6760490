//! Lessons and puzzles, played from the scene alone.

use std::sync::Arc;
use std::time::Duration;

use super::TestView;
use crate::coach::{Learner, Lesson};
use crate::engine::{Cell, Face, Level, Position, Seed, Status};
use crate::presenter::BoardCommand::{Flag, Open, OpenOrChord, Stop, ToggleOdds, Undo};
use crate::presenter::GameCommand::ToggleMines;
use crate::presenter::{
    Achievement, BoardCommand, CardButton, Command, Course, LessonCourse, PuzzleCourse,
};
use crate::solver::{CancelToken, Odds, Pattern};
use crate::text::cards::Tone;

impl TestView {
    fn begin(&mut self, course: Course) {
        self.send(Command::Learn(course, Seed::new(16)));
    }

    fn at_puzzles(pattern: Option<Pattern>) -> Self {
        let mut pupil = TestView::new(Level::Expert);
        pupil.begin(Course::Puzzles(PuzzleCourse::new(pattern, Learner::default())));
        pupil
    }

    fn faces(&self) -> Vec<Face> {
        self.scene().size().cells().map(|cell| self.scene().face(cell)).collect()
    }

    /// The closed cells with their chances of a mine, the lowest first.
    fn chances(&self) -> Vec<(Cell, f64)> {
        let position =
            Position::from_fn(self.scene().spec(), |cell| match self.scene().face(cell) {
                Face::Open(number) => Some(number),
                _ => None,
            });
        let odds = Odds::of(&position, &CancelToken::default()).unwrap();
        let closed =
            self.scene().size().cells().filter(|&cell| self.scene().face(cell) == Face::Closed);
        let mut chances: Vec<_> = closed.map(|cell| (cell, odds.at(cell).unwrap())).collect();
        chances.sort_by(|one, other| one.1.total_cmp(&other.1));
        chances
    }

    /// Plays all that is proved, or else the safest cell, until the task is done.
    fn solve(&mut self) {
        for _ in 0..30 {
            let chances = self.chances();
            let mut moves = Vec::new();
            for &(cell, chance) in &chances {
                if chance <= 0.0 {
                    moves.push(Command::Board(OpenOrChord(cell)));
                } else if chance >= 1.0 {
                    moves.push(Command::Board(Flag(cell)));
                }
            }
            if moves.is_empty() {
                moves.push(Command::Board(OpenOrChord(chances[0].0)));
            }
            if self.words().text.contains("lick the") && self.words().heading == "Chords" {
                let has_flag = |&cell: &Cell| {
                    let flags = self.scene().size().neighbours(cell);
                    let flags = flags.filter(|&near| self.scene().face(near) == Face::Flag).count();
                    self.scene().face(cell) == Face::Open(flags as u8)
                };
                moves = self
                    .scene()
                    .size()
                    .cells()
                    .filter(has_flag)
                    .map(OpenOrChord)
                    .map(Command::Board)
                    .collect();
            }
            for command in moves {
                self.send(command);
                assert_ne!(self.tone(), Some(Tone::Wrong), "{:?}", self.card());
                if !self.card().has_task {
                    return;
                }
            }
        }
        panic!("not solved: {:?}", self.card());
    }

    fn tone(&self) -> Option<Tone> {
        self.words().verdict.as_ref().map(|&(tone, _)| tone)
    }

    fn results(&self) -> Vec<bool> {
        let solved = |achievement: &Achievement| match achievement {
            Achievement::Puzzle(attempt) => attempt.is_solved,
            other => panic!("{other:?}"),
        };
        self.achievements.iter().map(solved).collect()
    }
}

#[test]
fn every_lesson_can_be_played_to_the_game_that_it_proposes() {
    let lessons: Arc<[Lesson]> = Lesson::built_in().into();
    for (index, lesson) in lessons.iter().enumerate() {
        let mut pupil = TestView::new(Level::Expert);
        pupil.begin(Course::Lesson(LessonCourse::new(Arc::clone(&lessons), index, 0)));
        let mut tasks = 0;
        while pupil.card().main_button != Some(CardButton::Play) {
            assert!(pupil.card().buttons.len() <= 3);
            if pupil.card().has_task {
                pupil.solve();
                assert_eq!(pupil.tone(), Some(Tone::Right));
                tasks += 1;
            }
            pupil.choose(CardButton::Next);
        }
        assert!(tasks >= 3, "{}", lesson.id);
        let done = Achievement::Page { lesson: lesson.id.clone(), page: 0, is_done: true };
        assert_eq!(pupil.achievements.last(), Some(&done));

        pupil.choose(CardButton::Play);

        assert_eq!(
            (pupil.scene().card(), pupil.scene().spec()),
            (None, lesson.game.unwrap().level.spec())
        );
        assert_eq!(
            (
                pupil.scene().status(),
                pupil.scene().game().unwrap().no_guess().unwrap_or_default(),
                pupil.endings
            ),
            (Status::Ready, lesson.game.unwrap().grade, 0)
        );
    }
}

#[test]
fn a_click_on_a_mine_gets_its_proof_and_no_loss() {
    let mut pupil = TestView::at_puzzles(Some(Pattern::OneTwoOne));
    let faces = pupil.faces();
    let (mine, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::Board(OpenOrChord(mine)));
    assert_eq!(pupil.words().verdict, Some((Tone::Wrong, "That cell is a mine".to_owned())));
    assert_eq!(pupil.scene().hint().map(|hint| hint.cell), Some(mine));
    assert_eq!((pupil.faces(), pupil.scene().status()), (faces, Status::Playing));

    let mut sentences = vec![pupil.words().text.clone()];
    while pupil.card().buttons.contains(&CardButton::NextStep) {
        pupil.choose(CardButton::NextStep);
        sentences.push(pupil.words().text.clone());
    }
    assert!(sentences.iter().all(|sentence| sentence.ends_with('.')), "{sentences:?}");
    pupil.choose(CardButton::TryAgain);
    assert_eq!((pupil.tone(), pupil.scene().hint()), (None, None));
    pupil.solve();
    assert_eq!((pupil.results(), pupil.endings), (vec![false], 0));
}

#[test]
fn only_a_first_try_without_help_wins_rating() {
    let mut pupil = TestView::at_puzzles(None);
    pupil.now += Duration::from_secs(7);
    pupil.solve();
    let [Achievement::Puzzle(first)] = pupil.achievements[..] else { panic!("no attempt") };
    assert_eq!((first.time, first.was_named), (Duration::from_secs(7), false));
    assert!(pupil.words().place.contains("(+"), "{}", pupil.words().place);

    pupil.choose(CardButton::Next);
    pupil.send(Command::Board(BoardCommand::Hint));
    assert!(pupil.words().place.contains("(−"), "{}", pupil.words().place);
    pupil.solve();
    pupil.choose(CardButton::Next);
    pupil.choose(CardButton::Answer);
    assert!(!pupil.card().has_task);
    pupil.choose(CardButton::Next);
    pupil.send(Command::Board(Stop));
    assert_eq!(pupil.results(), [true, false, false]);
}

#[test]
fn a_puzzles_time_leaves_out_its_pauses() {
    let mut pupil = TestView::at_puzzles(None);
    pupil.wait(2);
    pupil.send(Command::SetPaused(true));
    pupil.wait(60);
    assert!(
        pupil.scene().is_paused() && !pupil.presenter.allows(&Command::Board(BoardCommand::Hint))
    );
    pupil.send(Command::SetPaused(false));
    pupil.wait(3);
    pupil.solve();
    let [Achievement::Puzzle(first)] = pupil.achievements[..] else { panic!("no attempt") };
    assert_eq!(first.time, Duration::from_secs(5));
}

#[test]
fn a_hint_does_not_advise_a_safe_cell_that_is_marked_already() {
    let mut pupil = TestView::at_puzzles(Some(Pattern::Chain));
    let mut proofs_through_marked_cells = 0;
    for _ in 0..40 {
        for (cell, _) in pupil.chances().into_iter().filter(|&(_, chance)| chance <= 0.0) {
            if pupil.card().has_task {
                pupil.send(Command::Board(OpenOrChord(cell)));
            }
        }
        if pupil.card().has_task {
            pupil.send(Command::Board(BoardCommand::Hint));
            while pupil.scene().hint().unwrap().has_next_stage() {
                pupil.send(Command::Board(BoardCommand::Hint));
            }
            let proof = pupil.scene().hint().unwrap().proof().unwrap();
            proofs_through_marked_cells += usize::from(!proof.proved(false).is_empty());
            let text = pupil.words().text;
            assert!(text.contains("You can flag") && !text.contains("You can open"), "{text}");
            pupil.solve();
        }
        pupil.choose(CardButton::Next);
    }
    assert!(proofs_through_marked_cells > 0);
}

#[test]
fn the_game_waits_paused_and_unassisted() {
    let mut pupil = TestView::new(Level::Expert);
    pupil.send(Command::Board(Open(Cell::new(8, 8))));
    pupil.now += Duration::from_secs(5);
    let faces = pupil.faces();
    pupil.begin(Course::Puzzles(PuzzleCourse::new(None, Learner::default())));
    pupil.now += Duration::from_mins(1);
    for command in [
        Command::Board(BoardCommand::Hint),
        Command::Game(ToggleMines),
        Command::Board(ToggleOdds),
        Command::Board(Undo),
    ] {
        pupil.send(command);
    }
    pupil.solve();
    pupil.send(Command::Board(Stop));

    assert_eq!((pupil.faces(), pupil.scene().card(), pupil.scene().hint()), (faces, None, None));
    assert_eq!((pupil.scene().is_paused(), pupil.scene().game().unwrap().assist()), (true, None));
    assert_eq!(pupil.scene().clock().unwrap().elapsed(pupil.now), Duration::from_secs(5));
}

#[test]
fn show_mines_shows_none_of_a_puzzle() {
    let mut pupil = TestView::new(Level::Expert);
    pupil.send(Command::Game(ToggleMines));
    pupil.begin(Course::Puzzles(PuzzleCourse::new(None, Learner::default())));
    assert!(!pupil.faces().contains(&Face::Mine));
    pupil.send(Command::Board(Stop));
    assert!(pupil.faces().contains(&Face::Mine));
}

#[test]
fn a_risky_guess_is_answered_with_the_odds() {
    let lessons: Arc<[Lesson]> = Lesson::built_in().into();
    let index = lessons.iter().position(|lesson| lesson.id == "guessing").unwrap();
    let mut pupil = TestView::new(Level::Expert);
    pupil.begin(Course::Lesson(LessonCourse::new(lessons, index, 2)));
    assert_eq!(pupil.scene().odds(), None);
    let (riskiest, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::Board(OpenOrChord(riskiest)));
    assert_eq!(pupil.words().verdict, Some((Tone::Wrong, "There is a safer cell".to_owned())));
    assert!(pupil.scene().odds().is_some());
}
