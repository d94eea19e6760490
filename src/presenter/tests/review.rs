//! What the review says of a loss, of a pause, and of the search for an opening.

use super::{TestView, at};
use crate::engine::Cell;
use crate::presenter::BoardCommand::{Chord, Flag, HintStep, Open};
use crate::presenter::{BoardCommand, Command, LossVerdict, ReplayCommand, Role};
use crate::solver::HintKind;
use crate::text::commentary;
use crate::text::explain::Voice;

fn said(view: &TestView) -> String {
    let (heading, text) = commentary::of(view.scene().replay().unwrap(), Voice::Marks);
    format!("{heading}: {text}")
}

#[test]
fn a_loss_is_explained_by_its_mine_and_then_by_the_nearest_safe_cell() {
    let mut view = TestView::on(".*...*.");
    for cell in [at(1, 1), at(1, 3), at(1, 2)] {
        view.send(Command::Board(Open(cell)));
    }
    view.send(Command::Review);
    assert_eq!(
        said(&view),
        "Lost by a Blunder: This move hit a proved mine, and there was a safe cell to open instead. \
         Here is why it was a mine (Just Enough Cells). The circled 1 needs one mine. It has only one cell left. \
         So that cell is a mine."
    );
    assert_eq!(view.scene().role(at(1, 2)), Some(Role::Marked(HintKind::Mined)));
    assert_eq!(commentary::lowest_risk_on_show(view.scene()), Some(0));

    view.send(Command::Board(BoardCommand::Hint));
    assert_eq!(
        said(&view),
        "Lost by a Blunder: Here is why another cell was safe (All Mines Found). \
         The circled 1 already touches its mine. So its other cell is safe."
    );
    assert_eq!(view.scene().role(at(1, 4)), Some(Role::Marked(HintKind::Safe)));
    assert_eq!(commentary::lowest_risk_on_show(view.scene()), None);
    assert!(!view.presenter.allows(&Command::Board(BoardCommand::Hint)));
}

#[test]
fn after_a_chord_it_points_at_the_wrong_flag_and_never_ticks_it() {
    let mut view = TestView::on(".*...*.");
    let moves = [
        Command::Board(Open(at(1, 1))),
        Command::Board(Open(at(1, 3))),
        Command::Board(Flag(at(1, 4))),
        Command::Board(Chord(at(1, 3))),
        Command::Review,
    ];
    for command in moves {
        view.send(command);
    }
    let wrong_flag = Some(Role::Marked(HintKind::WrongFlag));
    assert!(
        said(&view).ends_with("The chord went by the marked flag, which has no mine under it.")
    );
    assert_eq!(view.scene().role(at(1, 4)), wrong_flag);

    view.send(Command::Board(HintStep(1)));
    assert!(said(&view).contains("Here is why it was a mine"));
    view.send(Command::Board(HintStep(1)));
    assert!(said(&view).ends_with("The marked flag is wrong."));
    assert_eq!(view.scene().role(at(1, 4)), wrong_flag);
}

#[test]
fn a_long_pause_counts_only_while_a_cell_could_be_proved() {
    let mut view = TestView::on(".*...*....*.");
    // Before column 3 nothing is safe. Before column 4 that cell is.
    for (seconds, column) in [(0, 1), (30, 3), (20, 4), (1, 7), (1, 8), (1, 12)] {
        view.wait(seconds);
        view.send(Command::Board(Open(at(1, column))));
    }
    view.send(Command::Review);
    assert!(said(&view).ends_with("Long pauses: 1."), "{}", said(&view));

    view.send(Command::Replay(ReplayCommand::Step(i32::MIN)));
    view.send(Command::Replay(ReplayCommand::Step(1)));
    view.send(Command::Replay(ReplayCommand::NextFinding));
    assert_eq!(
        said(&view),
        "Long Pause: This move took 20 seconds, and there was a safe cell to find. \
         Here is why (All Mines Found). \
         The circled 1 already touches its mine. So its other cell is safe."
    );
}

#[test]
fn clicks_to_find_a_first_opening_are_no_needless_guesses() {
    // The first two 1s prove column 4 safe. Column 9 is an opening, and column 6 a mine.
    let lose_after = |columns: &[u16]| {
        let mut view = TestView::on(".*...*......*.*.");
        for &column in columns {
            view.send(Command::Board(Open(at(1, column))));
        }
        view.send(Command::Board(Open(at(1, 15))));
        let loss = view.scene().ending().unwrap().verdict().unwrap();
        view.send(Command::Review);
        view.send(Command::Replay(ReplayCommand::Step(i32::MAX)));
        (loss, said(&view))
    };
    let (loss, summary) = lose_after(&[1, 3]);
    assert!(matches!(loss, LossVerdict::SoughtOpening(_)));
    assert!(summary.starts_with("Lost by Bad Luck"), "{summary}");
    assert!(summary.ends_with("Needless guesses: 0. Clicks to find an opening: 1."), "{summary}");

    let (loss, summary) = lose_after(&[1, 3, 9]);
    assert!(matches!(loss, LossVerdict::NeedlessGuess { .. }));
    assert!(summary.ends_with("Needless guesses: 1. Clicks to find an opening: 1."), "{summary}");
}

#[test]
fn a_guess_in_a_searched_endgame_is_set_beside_the_best() {
    // One mine is left in three cells. The middle one shows a 1 wherever it is.
    let review_of = |columns: &[u16]| {
        let mut view = TestView::on(".*..*");
        for &column in columns {
            view.send(Command::Board(Open(at(1, column))));
        }
        view.send(Command::Review);
        view.send(Command::Replay(ReplayCommand::Step(i32::MIN)));
        view.send(Command::Replay(ReplayCommand::Step(1)));
        assert_eq!(view.scene().role(at(1, 3)), Some(Role::Marked(HintKind::Guess)));
        said(&view)
    };
    assert_eq!(
        review_of(&[1, 4, 3]),
        "Forced Guess: No cell was safe. The chance of a mine was 33%, and the lowest on offer \
         was 33%. The rest of the game was searched to the end: the best play wins 2 of the 3 \
         possible layouts, or 67%. This guess gave up 1 of them, and left a chance of 33%. \
         The marked cell was the best."
    );
    assert!(review_of(&[1, 3, 4]).ends_with("or 67%. This guess gave up none of that."));
}

/// The pages of the review of a loss on this cell, after the bottom row was opened.
fn pages_after_losing(layout: &str, mine: Cell) -> Vec<String> {
    let mut view = TestView::on(layout);
    let bottom = view.scene().size().height();
    for command in
        [Command::Board(Open(at(bottom, 1))), Command::Board(Open(mine)), Command::Review]
    {
        view.send(command);
    }
    let mut pages = vec![said(&view)];
    while view.scene().replay().unwrap().has_next_page() {
        view.send(Command::Board(HintStep(1)));
        pages.push(said(&view));
    }
    pages
}

#[test]
fn a_pattern_is_named_and_no_step_is_told_twice() {
    let pages = pages_after_losing(".**./..../....", at(1, 2));
    assert!(pages[0].contains("(1-2-2-1 Pattern)") && pages.len() == 5, "{pages:#?}");
}

#[test]
fn a_guess_far_riskier_than_another_is_poor_in_the_ending_and_in_the_review() {
    let mut view = TestView::on(".*......../........../........../........../.........*");
    for command in [Command::Board(Open(at(1, 1))), Command::Board(Open(at(1, 2)))] {
        view.send(command);
    }
    let verdict = view.scene().ending().unwrap().verdict().unwrap();
    assert!(matches!(verdict, LossVerdict::PoorGuess { .. }) && !verdict.is_blunder());
    view.send(Command::Review);
    let words = "Lost by a Poor Guess: A guess was needed, but the chance of a mine was 33% here, and only 2% in another cell.";
    assert!(said(&view).starts_with(words), "{}", said(&view));
}
