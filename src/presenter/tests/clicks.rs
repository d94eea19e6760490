//! Where the clicks of a win went, and the drills.

use super::{TestView, at};
use crate::coach::{Goal, Learner, PathProgress, Syllabus, Topic};
use crate::engine::{Click, Level, Seed, Status};
use crate::presenter::BoardCommand::{Chord, Flag, Open, Stop, Undo};
use crate::presenter::{
    BoardCommand, CardButton, Command, Course, PracticeCourse, ReplayCommand, Role, Saving, Screen,
};
use crate::solver::HintKind;
use crate::text::explain::Voice;
use crate::text::{clicks, commentary};

const BOARD: &str = "...*./...../*..../...../..*.*";

fn reviewed(board: &str, moves: &[BoardCommand]) -> TestView {
    let mut view = TestView::on(board);
    view.presenter.set_shows_figures(true);
    for &made in moves {
        view.send(Command::Board(made));
    }
    assert_eq!(view.scene().status(), Status::Won);
    view.send(Command::Review);
    view
}

fn open_all(view: &TestView) -> Vec<BoardCommand> {
    let layout = view.scene().game.board().layout().unwrap();
    layout.spec().size().cells().filter(|&cell| !layout.is_mine(cell)).map(Open).collect()
}

#[test]
fn a_proved_saving_is_told_and_shown_and_the_best_line_can_be_watched() {
    // The corner proves the mine. A click in the last row would have opened the second row too.
    let opens = [(1, 1), (2, 1), (2, 2), (2, 3), (1, 3), (3, 1)];
    let mut moves = opens.map(|(row, column)| Open(at(row, column))).to_vec();
    moves.insert(3, Chord(at(1, 1)));
    let mut view = reviewed(".*./.../...", &moves);
    let review = view.scene().replay().unwrap().clicks().unwrap().clone();
    assert_eq!(view.scene().scorecard(view.now).unwrap().fewest, Some(review.fewest));
    assert_eq!(review.fewest, 3);
    assert_eq!(
        clicks::summary(&review),
        "Extra clicks: 4 (needless 1, a proved saving 1, hindsight 2)."
    );

    view.send(Command::Replay(ReplayCommand::Step(-3)));
    let (_, said) = commentary::of(view.scene().replay().unwrap(), Voice::Marks);
    assert!(said.contains("It costs 1 extra click. The numbers proved a better move"), "{said}");
    assert_eq!(view.scene().role(at(1, 2)), Some(Role::Marked(HintKind::Mined)));
    assert_eq!(view.scene().role(at(2, 2)), Some(Role::Reason));

    view.send(Command::Replay(ReplayCommand::WatchBestLine));
    view.send(Command::Replay(ReplayCommand::Step(3)));
    assert_eq!(view.scene().status(), Status::Won);
    view.send(Command::Board(Stop));
    assert_eq!(view.scene().replay().unwrap().record.steps.len(), 7);
}

#[test]
fn the_costs_add_up_to_the_gap_and_a_proved_saving_costs_nothing() {
    let safe_cells = open_all(&TestView::on(BOARD));
    let mut proved = 0;
    for seed in 0..40 {
        let mut view = TestView::on(BOARD);
        let mut rng = Seed::new(seed).rng();
        let mut moves = Vec::new();
        while view.scene().status() != Status::Won {
            let cell = view.scene().size().cell(rng.below(25) as usize);
            let made = match view.scene().face(cell) {
                face if face.is_open() => Chord(cell),
                _ if safe_cells.contains(&Open(cell)) => Open(cell),
                _ => Flag(cell),
            };
            moves.push(made);
            view.send(Command::Board(made));
        }
        let view = reviewed(BOARD, &moves);
        let review = view.scene().replay().unwrap().clicks().unwrap();
        let card = view.scene().scorecard(view.now).unwrap();
        assert_eq!(review.fewest + review.cost_of(|_| true), card.clicks.total());

        for click in &review.costly {
            let Saving::Proved(better) = &click.saving else { continue };
            let last = if better.click == Click::Open { Open } else { Chord };
            let advice: Vec<_> =
                better.flags.iter().copied().map(Flag).chain([last(better.cell)]).collect();
            let view = reviewed(BOARD, &[&moves[..click.step], &advice, &safe_cells].concat());
            let replay = view.scene().replay().unwrap();
            for step in click.step..click.step + advice.len() {
                assert_eq!(replay.clicks().unwrap().at(step), None, "seed {seed}");
                assert_eq!(replay.review.as_ref().unwrap().guess_at(step), None, "seed {seed}");
            }
            proved += 1;
        }
    }
    assert!(proved > 20, "{proved}");
}

#[test]
fn a_proved_zero_is_a_proved_saving() {
    // The one mine is known, so the corner must be a 0, which opens the cell beside it.
    let opens = [(1, 1), (1, 3), (1, 4)].map(|(row, column)| Open(at(row, column)));
    let view = reviewed(".*..", &opens);
    let costly = view.scene().replay().unwrap().clicks().unwrap().at(1).unwrap();
    let Saving::Proved(better) = &costly.saving else { panic!("{costly:?}") };
    assert_eq!((better.click, better.cell), (Click::Open, at(1, 4)));
}

#[test]
fn there_are_no_costs_without_the_figures_or_after_an_undo() {
    let moves = open_all(&TestView::on(BOARD));
    let mut view = reviewed(BOARD, &moves);
    view.presenter.set_shows_figures(false);
    view.send(Command::Tick);
    assert!(view.scene().replay().unwrap().clicks().is_none());
    assert_eq!(view.scene().scorecard(view.now).unwrap().fewest, None);

    let view = reviewed(BOARD, &[&[Open(at(5, 4)), Open(at(1, 5)), Undo], &moves[..]].concat());
    assert!(view.scene().replay().unwrap().clicks().is_none());
}

fn practice(topic: Option<Topic>, has_drills: bool, seed: u64) -> TestView {
    let syllabus = Syllabus::of(&PathProgress::default(), &[]);
    let course = PracticeCourse::new(topic, syllabus, Learner::after([]), Vec::new());
    let mut view = TestView::new(Level::Beginner);
    view.presenter.set_shows_figures(has_drills);
    view.send(Command::Learn(Box::new(Course::Practice(course)), Seed::new(seed)));
    view
}

fn goal_on_show(view: &TestView) -> Goal {
    let Screen::Exercise(exercise) = view.scene().screen() else { panic!("no exercise") };
    exercise.goal().clone()
}

#[test]
fn a_drill_is_missed_by_plain_clicks_and_solved_by_the_best_line() {
    for seed in 0..20 {
        let mut view = practice(Some(Topic::FewestClicks), true, seed);
        let Goal::FewestClicks { safe, best_line } = goal_on_show(&view) else {
            panic!("no drill")
        };
        for cell in safe {
            view.send(Command::Board(Open(cell)));
        }
        assert_eq!(view.words().verdict.unwrap().1, "There is a shorter way");
        view.choose(CardButton::TryAgain);
        for (click, cell) in best_line {
            view.send(Command::Board(match click {
                Click::Open => Open(cell),
                Click::Chord => Chord(cell),
                _ => Flag(cell),
            }));
        }
        assert_eq!(view.words().verdict.unwrap().1, "Solved");
    }
}

#[test]
fn mixed_practice_has_drills_only_with_the_figures_on() {
    let is_drill = |view| matches!(goal_on_show(&view), Goal::FewestClicks { .. });
    let has_drill = |figures| (0..12).any(|seed| is_drill(practice(None, figures, seed)));
    assert!(has_drill(true) && !has_drill(false));
}
