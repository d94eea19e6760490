//! Fair play and grades, as a view gets them from the presenter.

use sapper::engine::{Cell, Face, Grade, Guesses, Level, Rules, Spec, Status, WinRule};
use sapper::presenter::BoardCommand::{Flag, Open, Restart, Stop, Undo};
use sapper::presenter::GameCommand::{Export, FallBack, ToggleMines};
use sapper::presenter::{AutoPlay, Command, Event, Fallback, GameCommand};

use crate::presenter::FakeView;
use crate::support::{at, layout};

fn game(spec: Spec, guesses: Guesses, seed: u64) -> FakeView {
    let rules = Rules { guesses, ..Rules::default() };
    FakeView::new(spec, rules, Some(seed))
}

/// Too large to be judged at once.
fn large_game(guesses: Guesses, seed: u64) -> FakeView {
    game(Spec::new(40, 40, 400).expect("a board"), guesses, seed)
}

/// Plays on until a guess is forced, and returns the best one.
fn play_to_guess(view: &mut FakeView) -> Cell {
    view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)));
    view.scene().hint().expect("a guess").cell
}

#[test]
fn auto_play_never_loses() {
    for guesses in [Guesses::Fair, Guesses::Strict] {
        let expert = (0..40).map(|seed| game(Level::Expert.spec(), guesses, seed));
        for mut view in expert.chain((0..4).map(|seed| large_game(guesses, seed))) {
            view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
            assert_eq!(view.scene().status(), Status::Won);
        }
    }
}

#[test]
fn the_same_seed_and_moves_give_the_same_game() {
    let finished = |seed| {
        let mut view = large_game(Guesses::Fair, seed);
        view.settle(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        view.rows()
    };
    assert_eq!(finished(1), finished(1));
    assert_ne!(finished(1), finished(2));
}

#[test]
fn clicks_wait_their_turn_while_one_is_judged() {
    let mut patient = large_game(Guesses::Fair, 3);
    let mut hasty = large_game(Guesses::Fair, 3);
    let mut guess = play_to_guess(&mut patient);
    play_to_guess(&mut hasty);
    let before = hasty.rows();

    // One view answers each job at once, and notes down its moves.
    let mut moves = Vec::new();
    for _ in 0..6 {
        moves.extend([
            Command::Board(Flag(guess)),
            Command::Board(Flag(guess)),
            Command::Board(Open(guess)),
        ]);
        patient.settle(Command::Board(Open(guess)));
        patient.ask_for_whole_hint();
        let hint = patient.scene().hint().cloned().expect("a hint");
        if hint.chance >= 1.0 {
            patient.ask_for_whole_hint();
        }
        guess = patient.scene().hint().expect("a hint").cell;
    }
    assert_eq!(patient.scene().status(), Status::Playing);

    for command in &moves[2..] {
        hasty.send(command.clone());
    }
    assert_eq!(hasty.rows(), before);
    let mut cells = Vec::new();
    while let Some(job) = hasty.jobs.pop() {
        for event in hasty.send(Command::Answer(job.run())) {
            if let Event::Moved { moves: made, .. } = event {
                cells.extend(made.iter().map(|made| made.cell));
            }
        }
    }
    assert_eq!(hasty.rows(), patient.rows());
    let cell_of = |command: &Command| match *command {
        Command::Board(Flag(cell) | Open(cell)) => cell,
        _ => unreachable!(),
    };
    assert_eq!(cells, moves[2..].iter().map(cell_of).collect::<Vec<_>>());
}

#[test]
fn a_click_that_is_being_judged_can_be_stopped() {
    let mut view = large_game(Guesses::Strict, 3);
    let guess = play_to_guess(&mut view);
    view.send(Command::Board(Open(guess)));
    view.settle(Command::Board(Stop));
    assert_eq!(view.face(guess), Face::Closed);
    view.settle(Command::Board(Open(guess)));
    assert!(view.face(guess).is_open());
}

#[test]
fn the_mines_never_move_once_they_could_be_known() {
    let ways: [&[Command]; 4] = [
        &[Command::Game(ToggleMines), Command::Game(ToggleMines)],
        &[Command::Game(Export)],
        &[Command::Board(Restart)],
        &[Command::Load(layout("..*/...").into())],
    ];
    for commands in ways {
        let mut view = game(Level::Expert.spec(), Guesses::Strict, 1);
        view.settle(Command::Board(Open(at(4, 4))));
        view.ask_for_whole_hint();
        assert_eq!(view.game().guesses(), Guesses::Strict);
        for command in commands {
            view.send(command.clone());
        }
        assert_eq!(view.game().guesses(), Guesses::Luck, "{commands:?}");
        view.send(Command::NewGame);
        assert_eq!(view.game().guesses(), Guesses::Strict);
    }

    // A needless guess loses, and after the undo the same mines are still there.
    let mut view = game(Level::Expert.spec(), Guesses::Strict, 1);
    view.settle(Command::Board(Open(at(4, 4))));
    view.settle(Command::Board(Open(at(16, 30))));
    let lost = view.scene().record().and_then(|record| record.layout().cloned()).expect("a loss");
    view.send(Command::Board(Undo));
    assert_eq!((view.scene().status(), view.game().guesses()), (Status::Playing, Guesses::Luck));
    let far_cells = (20..30).map(|column| at(15, column));
    let safe = far_cells.into_iter().find(|&cell| !lost.is_mine(cell)).expect("a safe cell");
    view.settle(Command::Board(Open(safe)));
    assert_eq!(view.face(safe), Face::Open(lost.number(safe)));
}

#[test]
fn flags_alone_win_no_fair_game() {
    for (guesses, status) in [(Guesses::Luck, Status::Won), (Guesses::Fair, Status::Playing)] {
        let rules = Rules { guesses, win_rule: WinRule::Flag, ..Rules::default() };
        let mut view = FakeView::on("..*/...", rules);
        view.send(Command::Board(Open(at(1, 1))));
        view.send(Command::Board(Flag(at(1, 3))));
        assert_eq!(view.scene().status(), status);
    }
}

#[test]
fn the_player_chooses_when_no_board_has_the_grade() {
    let mut view = game(Spec::new(200, 200, 1).expect("a board"), Guesses::Luck, 1);
    view.set_options(|options| options.no_guess = Some(Grade::Hard));
    assert_eq!(view.game().no_guess(), Some(Grade::Hard));
    view.settle(Command::Board(Open(at(1, 1))));
    assert!(view.no_board.clone().expect("no board").is_for_grade);
    view.settle(Command::Game(FallBack(Fallback::AnyGrade)));
    assert_eq!(view.game().no_guess(), Some(Grade::Any));
    assert_eq!(view.face(at(1, 1)), Face::Open(0));
}

#[test]
fn a_board_whose_mines_have_moved_is_no_longer_called_no_guess() {
    let mut moved = 0;
    for seed in 0..10 {
        let mut known = game(Level::Expert.spec(), Guesses::Luck, seed);
        let mut view = game(Level::Expert.spec(), Guesses::Strict, seed);
        for view in [&mut known, &mut view] {
            view.set_options(|options| options.no_guess = Some(Grade::Any));
            view.settle(Command::Board(Open(at(4, 4))));
            view.settle(Command::Board(Open(at(16, 30))));
        }
        assert_eq!(view.scene().status(), Status::Lost);
        let has_moved = known.scene().status() == Status::Playing;
        view.send(Command::Board(Restart));
        assert_eq!(view.game().no_guess().is_some(), !has_moved);
        moved += u32::from(has_moved);
    }
    assert!(moved > 0);
}
