//! Lessons and puzzles, played from the scene alone.

use std::time::Duration;

use super::TestView;
use crate::coach::{
    Bookmark, CHAPTERS, GUESSING, Goal, Learner, PathProgress, PathStep, Syllabus, Topic,
};
use crate::engine::{Cell, Face, Level, Position, Seed, Status};
use crate::presenter::BoardCommand::{Flag, Open, OpenOrChord, Stop, ToggleOdds, Undo};
use crate::presenter::GameCommand::ToggleMines;
use crate::presenter::{
    Achievement, BoardCommand, CardButton, Command, Course, LessonCourse, PracticeCourse, Role,
    Screen,
};
use crate::solver::{CancelToken, HintKind, Odds, Pattern};
use crate::text::cards::Tone;

fn practice(pattern: Option<Pattern>) -> Course {
    let syllabus = Syllabus::of(&PathProgress::default(), &[]);
    let topic = pattern.map(Topic::Pattern);
    Course::Practice(PracticeCourse::new(topic, syllabus, Learner::default(), Vec::new()))
}

fn lesson(chapter: usize) -> Course {
    Course::on_path(PathProgress::default(), PathStep { chapter, board: None })
}

impl TestView {
    pub(super) fn begin(&mut self, course: Course) {
        self.send(Command::Learn(Box::new(course), Seed::new(16)));
    }

    fn at_puzzles(pattern: Option<Pattern>) -> Self {
        let mut pupil = TestView::new(Level::Expert);
        pupil.begin(practice(pattern));
        pupil
    }

    pub(super) fn faces(&self) -> Vec<Face> {
        self.scene().size().cells().map(|cell| self.scene().face(cell)).collect()
    }

    /// The closed cells with their chances of a mine, the lowest first.
    pub(super) fn chances(&self) -> Vec<(Cell, f64)> {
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
    pub(super) fn solve(&mut self) {
        for _ in 0..200 {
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
                moves.push(Command::Board(OpenOrChord(self.best_play().unwrap_or(chances[0].0))));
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

    fn best_play(&self) -> Option<Cell> {
        let Screen::Exercise(screen) = self.scene().screen() else { return None };
        let Goal::BestPlay(wins) = screen.goal() else { return None };
        wins.iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|&(cell, _)| cell)
    }

    fn count_of(&self, kind: HintKind) -> usize {
        let has_mark = |&cell: &Cell| self.scene().role(cell) == Some(Role::Marked(kind));
        self.scene().size().cells().filter(has_mark).count()
    }

    /// Goes to the next puzzle, also past a sitting's end.
    fn next_puzzle(&mut self) {
        self.choose(CardButton::Next);
        if !self.card().has_task {
            self.choose(CardButton::Continue);
        }
    }

    fn tone(&self) -> Option<Tone> {
        self.words().verdict.as_ref().map(|&(tone, _)| tone)
    }

    fn results(&self) -> Vec<bool> {
        let solved = |achievement: &Achievement| match achievement {
            Achievement::Puzzle(attempt) => Some(attempt.is_solved),
            _ => None,
        };
        self.achievements.iter().filter_map(solved).collect()
    }
}

#[test]
fn every_lesson_can_be_played_to_its_first_board() {
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let mut pupil = TestView::new(Level::Expert);
        pupil.begin(lesson(index));
        let mut tasks = 0;
        while pupil.card().main_button != Some(CardButton::Continue) {
            assert!(pupil.card().buttons.len() <= 3);
            if pupil.card().has_task {
                pupil.solve();
                assert_eq!(pupil.tone(), Some(Tone::Right));
                tasks += 1;
            }
            pupil.choose(CardButton::Next);
        }
        assert!(tasks >= 3, "{}", chapter.id);
        let done = Achievement::Page(chapter.id.into(), Bookmark { page: 0, is_done: true });
        assert_eq!(pupil.achievements.last(), Some(&done));
        pupil.choose(CardButton::Continue);
        assert_eq!(pupil.words().place, format!("Board 1 of {}", chapter.boards.len()));
    }
}

#[test]
fn a_drill_that_is_skipped_or_answered_earns_no_tick_and_is_where_the_lesson_goes_on() {
    for buttons in [&[CardButton::Skip][..], &[CardButton::Answer, CardButton::Next]] {
        let mut pupil = TestView::new(Level::Expert);
        pupil.begin(lesson(3));
        for button in [&[CardButton::Next; 2], buttons].concat() {
            pupil.choose(button);
        }
        while pupil.card().has_task {
            pupil.solve();
            pupil.choose(CardButton::Next);
        }
        let undone = Achievement::Page("one-one".into(), Bookmark { page: 2, is_done: false });
        assert_eq!(pupil.achievements.last(), Some(&undone));
        assert!(pupil.words().note.contains("no tick"));
    }
}

#[test]
fn a_wrong_click_is_marked_on_every_page_of_its_reason() {
    let mut longer_proofs = 0;
    for pattern in [Pattern::Done, Pattern::OneTwo, Pattern::Chain] {
        let mut pupil = TestView::at_puzzles(Some(pattern));
        for _ in 0..4 {
            for (cell, chance) in pupil.chances() {
                pupil.send(Command::Board(if chance <= 0.0 { Flag(cell) } else { Open(cell) }));
                let kind = match chance {
                    ..=0.0 => HintKind::Safe,
                    1.0.. => HintKind::Mined,
                    _ => HintKind::Guess,
                };
                assert_eq!(pupil.scene().role(cell), Some(Role::Marked(kind)), "{}", pupil.board());
                while pupil.card().buttons.contains(&CardButton::NextStep) {
                    pupil.choose(CardButton::NextStep);
                    assert!(pupil.scene().role(cell).is_some());
                    longer_proofs += 1;
                }
            }
            pupil.solve();
            pupil.next_puzzle();
        }
    }
    assert!(longer_proofs > 10);
}

#[test]
fn the_counts_in_an_answer_are_those_of_its_marks() {
    for pattern in [Pattern::Full, Pattern::OneOne, Pattern::OneTwoTwoOne] {
        let mut pupil = TestView::at_puzzles(Some(pattern));
        for _ in 0..5 {
            pupil.choose(CardButton::Answer);
            let chances = pupil.chances();
            let mut lines = Vec::new();
            for (kind, name, chance) in
                [(HintKind::Safe, "Proved safe", 0.0), (HintKind::Mined, "Proved mines", 1.0)]
            {
                let proved = chances.iter().filter(|cell| (cell.1 - chance).abs() < 1e-9).count();
                assert_eq!(pupil.count_of(kind), proved);
                lines.extend((proved > 0).then(|| format!("{name}: {proved}")));
            }
            assert_eq!(pupil.words().text, lines.join("\n"));

            // Each step of the proof then ticks only the cells that it speaks of.
            while pupil.card().buttons.contains(&CardButton::NextStep) {
                pupil.choose(CardButton::NextStep);
                let hint = pupil.scene().hint().unwrap();
                let step = &hint.proof().unwrap().steps[hint.step_on_show().unwrap()];
                let safe = if step.settles() == Some(false) { step.cells.len() } else { 0 };
                assert_eq!(pupil.count_of(HintKind::Safe), safe, "{}", pupil.words().text);
            }
            pupil.next_puzzle();
        }
    }
}

#[test]
fn a_click_on_a_mine_gets_its_proof_and_no_loss() {
    let mut pupil = TestView::at_puzzles(Some(Pattern::OneTwoOne));
    let faces = pupil.faces();
    let (mine, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::Board(OpenOrChord(mine)));
    assert_eq!(pupil.words().verdict, Some((Tone::Wrong, "That cell is a mine".to_owned())));
    assert_eq!((pupil.faces(), pupil.scene().status()), (faces, Status::Playing));

    let mut sentences = vec![pupil.words().text.clone()];
    while pupil.card().buttons.contains(&CardButton::NextStep) {
        pupil.choose(CardButton::NextStep);
        sentences.push(pupil.words().text.clone());
    }
    assert!(sentences.iter().all(|sentence| sentence.ends_with('.')), "{sentences:?}");
    assert_eq!(pupil.scene().hint().map(|hint| hint.cell), Some(mine));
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
        pupil.next_puzzle();
    }
    assert!(proofs_through_marked_cells > 0);
}

#[test]
fn the_game_waits_paused_and_unassisted() {
    let mut pupil = TestView::new(Level::Expert);
    pupil.send(Command::Board(Open(Cell::new(8, 8))));
    pupil.now += Duration::from_secs(5);
    let faces = pupil.faces();
    pupil.begin(practice(None));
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
    pupil.begin(practice(None));
    assert!(!pupil.faces().contains(&Face::Mine));
    pupil.send(Command::Board(Stop));
    assert!(pupil.faces().contains(&Face::Mine));
}

#[test]
fn a_risky_guess_is_answered_with_the_odds() {
    let mut pupil = TestView::new(Level::Expert);
    pupil.begin(Course::Lesson(LessonCourse::new(CHAPTERS[GUESSING].lesson(), 2)));
    assert_eq!(pupil.scene().odds(), None);
    let (riskiest, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::Board(OpenOrChord(riskiest)));
    assert_eq!(pupil.words().verdict, Some((Tone::Wrong, "There is a safer cell".to_owned())));
    assert!(pupil.scene().odds().is_some());
}
