//! What a hint says, held to what it marks on the board.

use super::{TestView, at};
use crate::engine::{Cell, Face, FirstClick, Layout, Seed, Shape, Spec, Status};
use crate::presenter::BoardCommand::{Flag, Hint, HintStep, IsAnythingSafe, Open, Stop, Why};
use crate::presenter::{Command, Role, Scene};
use crate::solver::HintKind;
use crate::text::explain::{self, Voice};

const AMOUNTS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

fn said(view: &TestView) -> String {
    explain::stage(view.scene().hint().unwrap(), Voice::Marks)
}

/// The count that stands for `#` in each place where the words have this form.
fn counts(words: &str, form: &str) -> Vec<usize> {
    let (before, after) = form.split_once('#').unwrap();
    let count = |rest: &str| {
        let end = rest.find([' ', '.']).unwrap_or(rest.len());
        let spelled =
            AMOUNTS.iter().position(|&amount| amount == &rest[..end]).map(|index| index + 1);
        spelled.or(rest[..end].parse().ok()).filter(|_| rest[end..].starts_with(after))
    };
    words.split(before).skip(1).filter_map(count).collect()
}

/// Returns how many counts it checked.
fn check_counts(scene: &Scene, words: &str) -> usize {
    let with = |role| scene.size().cells().filter(move |&cell| scene.role(cell) == Some(role));
    let safe = [Role::Marked(HintKind::Safe), Role::Marked(HintKind::WrongFlag)];
    let table: [(&str, &[Role]); 8] = [
        ("the # shaded cells", &[Role::Shaded]),
        ("the # striped cells", &[Role::Striped]),
        ("open the # safe cells", &safe[..1]),
        ("flag the # mines", &[Role::Marked(HintKind::Mined)]),
        ("its # other cells are safe", &safe),
        ("It has # cells to choose from", &[Role::Shaded, Role::Marked(HintKind::Guess)]),
        ("Then # more cell", &[Role::WouldBe { is_mine: true }]),
        ("Another # cells would be safe", &[Role::WouldBe { is_mine: false }]),
    ];
    let mut checked = 0;
    for (form, roles) in table {
        let marked: usize = roles.iter().map(|&role| with(role).count()).sum();
        for count in counts(words, form) {
            // At the last stage, the safe cells of the step before are ticked too.
            let is_a_part =
                form.starts_with("its") && words.contains("You can open") && count < marked;
            assert!(count == marked || is_a_part, "“{form}” beside {marked} marks in: {words}");
            checked += 1;
        }
    }
    for (form, role) in [("The circled #", Role::Reason), ("The boxed #", Role::SecondReason)] {
        for digit in counts(words, form) {
            assert!(with(role).any(|cell| scene.face(cell) == Face::Open(digit as u8)), "{words}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn each_count_in_a_sentence_matches_the_marks_on_the_board() {
    let mut checked = 0;
    for (seed, shape) in Shape::cases(25) {
        let seed = Seed::new(seed.into());
        let spec = Spec::shaped(shape, 10, 9, 20).unwrap();
        let layout = Layout::random(spec, FirstClick::Opening, at(4, 4), seed);
        let mut rng = seed.after(1).rng();
        let mut view = TestView::on("*.");
        view.send(Command::Load(layout.clone().into()));
        view.send(Command::Board(Open(at(4, 4))));
        while view.scene().status() == Status::Playing {
            let is_closed = |cell: &Cell| view.scene().face(*cell) == Face::Closed;
            let closed: Vec<Cell> = spec.size().cells().filter(is_closed).collect();
            for question in [Why(closed[rng.below(closed.len() as u32) as usize]), Hint] {
                view.send(Command::Board(Stop));
                view.send(Command::Board(question));
                checked += check_counts(view.scene(), &said(&view));
                while view.scene().hint().unwrap().has_next_stage() {
                    view.send(Command::Board(HintStep(1)));
                    checked += check_counts(view.scene(), &said(&view));
                }
            }
            let cell = view.scene().hint().unwrap().cell;
            view.send(Command::Board(if layout.is_mine(cell) { Flag(cell) } else { Open(cell) }));
            if layout.is_mine(cell) && view.scene().face(cell) != Face::Flag {
                break;
            }
        }
    }
    assert!(checked > 3000, "{checked}");
}

fn study(text: &str, question: crate::presenter::BoardCommand) -> TestView {
    let mut view = super::sketches::pasted(text);
    view.send(Command::Board(question));
    view
}

#[test]
fn uneven_odds_are_explained_by_their_two_cases() {
    let mut view = study(&format!("30x1x4/.1.1{}", ".".repeat(26)), Why(at(1, 3)));
    assert!(said(&view).ends_with("two cells to choose from, but they are not equally likely."));
    view.send(Command::Board(HintStep(1)));
    assert!(said(&view).ends_with("were a mine. Another two cells would be safe."));
    view.send(Command::Board(HintStep(1)));
    assert!(said(&view).ends_with("were safe. Then two more cells would be mines."));
    view.send(Command::Board(HintStep(1)));
    let words = said(&view);
    assert!(
        words.contains("is 88%") && words.contains("is a mine, the numbers need one mine fewer"),
        "{words}"
    );
}

#[test]
fn a_coin_flip_beside_safer_cells_says_why_it_is_best() {
    let rows = format!("30x2x8/.3*{0}/.3*{0}", ".".repeat(27));
    let mut view = study(&rows, Hint);
    view.send(Command::Board(HintStep(1)));
    assert!(
        said(&view).contains("50%. It is a coin flip that nothing can settle"),
        "{}",
        said(&view)
    );
}

#[test]
fn a_reduced_pattern_shows_its_reduction() {
    let view = study("???/232/*2*", Hint);
    assert!(said(&view).contains("2-3 becomes 1-1"), "{}", said(&view));
}

#[test]
fn a_hint_can_stop_at_whether_anything_is_safe() {
    let mut view = TestView::on(".**./..../....");
    view.send(Command::Board(Open(at(3, 1))));
    view.send(Command::Board(IsAnythingSafe));
    let scene = view.scene();
    assert_eq!(explain::title(scene.hint().unwrap()), "Is Anything Safe?");
    assert!(
        said(&view).starts_with("Yes")
            && scene.size().cells().all(|cell| scene.role(cell).is_none())
    );
    view.send(Command::Board(Hint));
    assert!(said(&view).starts_with("Look at the marked numbers"));

    let mut view = TestView::on(".*..*");
    view.send(Command::Board(Open(at(1, 1))));
    view.send(Command::Board(IsAnythingSafe));
    assert_eq!(said(&view), "No cell is sure to be safe, so you must guess.");
}

#[test]
fn spoken_advice_names_its_cells_when_the_step_has_named_others_too() {
    let mut view = TestView::on("***./..../....");
    view.send(Command::Board(Open(at(3, 1))));
    view.send(Command::Board(Flag(at(1, 1))));
    view.send(Command::Board(Hint));
    view.send(Command::Board(Hint));
    let words = explain::stage(view.scene().hint().unwrap(), Voice::Places);
    let ending = "See row 1, column 1; row 1, column 2; row 1, column 3. \
        You can flag the two mines. See row 1, column 2; row 1, column 3.";
    assert!(words.ends_with(ending), "{words}");
}
