//! Lessons and puzzles, played from the scene alone.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::coach::{Learner, Lesson};
use crate::engine::{Cell, Face, Level, Position, Rules, Seed, Status};
use crate::presenter::{
    Achievement, Card, Choice, Command, Course, Event, Presenter, Report, Scene, Sitting, Tone,
};
use crate::solver::{CancelToken, Odds, Pattern};

struct Pupil {
    presenter: Presenter,
    scene: Scene,
    now: Instant,
    achievements: Vec<Achievement>,
    endings: usize,
}

impl Pupil {
    fn new() -> Self {
        let mut pupil = Self {
            presenter: Presenter::new(Level::Expert.spec(), Rules::default(), None),
            scene: Scene::default(),
            now: Instant::now(),
            achievements: Vec::new(),
            endings: 0,
        };
        pupil.send(Command::Describe);
        pupil
    }

    fn begin(&mut self, course: Course) {
        self.send(Command::Learn(Sitting { course, seed: Seed::new(16) }));
    }

    fn at_puzzles(pattern: Option<Pattern>) -> Self {
        let mut pupil = Self::new();
        pupil.begin(Course::Puzzles { pattern, learner: Learner::default() });
        pupil
    }

    fn send(&mut self, command: Command) {
        for event in self.presenter.apply(command, self.now) {
            self.scene.update(&event);
            match event {
                Event::Achieved(Report(achievement)) => self.achievements.push(achievement),
                Event::Ended(_) => self.endings += 1,
                _ => {}
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        assert!(self.card().choices.contains(&choice), "{choice:?} on {:?}", self.card());
        self.send(Command::Choose(choice));
    }

    fn card(&self) -> &Card {
        self.scene.card().unwrap()
    }

    fn faces(&self) -> Vec<Face> {
        self.scene.size().cells().map(|cell| self.scene.face(cell)).collect()
    }

    /// The closed cells with their chances of a mine, the lowest first.
    fn chances(&self) -> Vec<(Cell, f64)> {
        let position = Position::from_fn(self.scene.spec(), |cell| match self.scene.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        });
        let odds = Odds::of(&position, &CancelToken::default()).unwrap();
        let closed =
            self.scene.size().cells().filter(|&cell| self.scene.face(cell) == Face::Closed);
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
                    moves.push(Command::OpenOrChord(cell));
                } else if chance >= 1.0 {
                    moves.push(Command::Flag(cell));
                }
            }
            if moves.is_empty() {
                moves.push(Command::OpenOrChord(chances[0].0));
            }
            if self.card().text.contains("lick the") && self.card().heading == "Chords" {
                let has_flag = |&cell: &Cell| {
                    let flags = self.scene.size().neighbours(cell);
                    let flags = flags.filter(|&near| self.scene.face(near) == Face::Flag).count();
                    self.scene.face(cell) == Face::Open(flags as u8)
                };
                moves =
                    self.scene.size().cells().filter(has_flag).map(Command::OpenOrChord).collect();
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
        self.card().verdict.as_ref().map(|&(tone, _)| tone)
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
        let mut pupil = Pupil::new();
        pupil.begin(Course::Lesson { lessons: Arc::clone(&lessons), index, page: 0 });
        let mut tasks = 0;
        while pupil.card().main_choice != Some(Choice::PlayGame) {
            assert!(pupil.card().choices.len() <= 3);
            if pupil.card().has_task {
                pupil.solve();
                assert_eq!(pupil.tone(), Some(Tone::Right));
                tasks += 1;
            }
            pupil.choose(Choice::Next);
        }
        assert!(tasks >= 3, "{}", lesson.id);
        let done = Achievement::Page { lesson: lesson.id.clone(), page: 0, is_done: true };
        assert_eq!(pupil.achievements.last(), Some(&done));

        pupil.choose(Choice::PlayGame);
        let state = pupil.scene.state();
        assert_eq!((pupil.scene.card(), pupil.scene.spec()), (None, lesson.game.level.spec()));
        assert_eq!(
            (state.status, state.grade, pupil.endings),
            (Status::Ready, lesson.game.grade, 0)
        );
    }
}

#[test]
fn a_click_on_a_mine_gets_its_proof_and_no_loss() {
    let mut pupil = Pupil::at_puzzles(Some(Pattern::OneTwoOne));
    let faces = pupil.faces();
    let (mine, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::OpenOrChord(mine));
    assert_eq!(pupil.card().verdict, Some((Tone::Wrong, "That cell is a mine".to_owned())));
    assert_eq!(pupil.scene.hint().map(|hint| hint.cell), Some(mine));
    assert_eq!((pupil.faces(), pupil.scene.state().status), (faces, Status::Playing));

    let mut sentences = vec![pupil.card().text.clone()];
    while pupil.card().choices.contains(&Choice::NextStep) {
        pupil.choose(Choice::NextStep);
        sentences.push(pupil.card().text.clone());
    }
    assert!(sentences.iter().all(|sentence| sentence.ends_with('.')), "{sentences:?}");
    pupil.choose(Choice::TryAgain);
    assert_eq!((pupil.tone(), pupil.scene.hint()), (None, None));
    pupil.solve();
    assert_eq!((pupil.results(), pupil.endings), (vec![false], 0));
}

#[test]
fn only_a_first_try_without_help_wins_rating() {
    let mut pupil = Pupil::at_puzzles(None);
    pupil.now += Duration::from_secs(7);
    pupil.solve();
    let [Achievement::Puzzle(first)] = pupil.achievements[..] else { panic!("no attempt") };
    assert_eq!((first.time, first.was_named), (Duration::from_secs(7), false));
    assert!(pupil.card().place.contains("(+"), "{}", pupil.card().place);

    pupil.choose(Choice::Next);
    pupil.send(Command::HintInStages);
    assert!(pupil.card().place.contains("(−"), "{}", pupil.card().place);
    pupil.solve();
    pupil.choose(Choice::Next);
    pupil.choose(Choice::Answer);
    assert!(!pupil.card().has_task);
    pupil.choose(Choice::Next);
    pupil.send(Command::Stop);
    assert_eq!(pupil.results(), [true, false, false]);
}

#[test]
fn a_hint_does_not_advise_a_safe_cell_that_is_marked_already() {
    let mut pupil = Pupil::at_puzzles(Some(Pattern::Chain));
    let mut proofs_through_marked_cells = 0;
    for _ in 0..40 {
        for (cell, _) in pupil.chances().into_iter().filter(|&(_, chance)| chance <= 0.0) {
            if pupil.card().has_task {
                pupil.send(Command::OpenOrChord(cell));
            }
        }
        if pupil.card().has_task {
            pupil.send(Command::HintInStages);
            while pupil.scene.hint().unwrap().has_next_stage() {
                pupil.send(Command::HintInStages);
            }
            let proof = pupil.scene.hint().unwrap().proof().unwrap();
            proofs_through_marked_cells += usize::from(!proof.proved(false).is_empty());
            let text = &pupil.card().text;
            assert!(text.contains("You can flag") && !text.contains("You can open"), "{text}");
            pupil.solve();
        }
        pupil.choose(Choice::Next);
    }
    assert!(proofs_through_marked_cells > 0);
}

#[test]
fn the_game_waits_paused_and_unassisted() {
    let mut pupil = Pupil::new();
    pupil.send(Command::Open(Cell::new(8, 8)));
    pupil.now += Duration::from_secs(5);
    let faces = pupil.faces();
    pupil.begin(Course::Puzzles { pattern: None, learner: Learner::default() });
    pupil.now += Duration::from_mins(1);
    for command in [Command::HintInStages, Command::ToggleMines, Command::ToggleOdds, Command::Undo]
    {
        pupil.send(command);
    }
    pupil.solve();
    pupil.send(Command::Stop);

    let state = pupil.scene.state();
    assert_eq!((pupil.faces(), pupil.scene.card(), pupil.scene.hint()), (faces, None, None));
    assert_eq!((state.paused, state.assist), (true, None));
    assert_eq!(state.clock.elapsed(pupil.now), Duration::from_secs(5));
}

#[test]
fn show_mines_shows_none_of_a_puzzle() {
    let mut pupil = Pupil::new();
    pupil.send(Command::SetMinesShown(true));
    pupil.begin(Course::Puzzles { pattern: None, learner: Learner::default() });
    assert!(!pupil.faces().contains(&Face::Mine));
    pupil.send(Command::Stop);
    assert!(pupil.faces().contains(&Face::Mine));
}

#[test]
fn a_risky_guess_is_answered_with_the_odds() {
    let lessons: Arc<[Lesson]> = Lesson::built_in().into();
    let index = lessons.iter().position(|lesson| lesson.id == "guessing").unwrap();
    let mut pupil = Pupil::new();
    pupil.begin(Course::Lesson { lessons, index, page: 2 });
    assert_eq!(pupil.scene.odds(), None);
    let (riskiest, _) = *pupil.chances().last().unwrap();
    pupil.send(Command::OpenOrChord(riskiest));
    assert_eq!(pupil.card().verdict, Some((Tone::Wrong, "There is a safer cell".to_owned())));
    assert!(pupil.scene.odds().is_some());
}
