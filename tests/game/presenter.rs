//! The presenter, seen by a fake view that knows nothing but commands and events.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sapper::engine::{Cell, Click, Face, Level, Rules, Spec, Status, WinRule};
use sapper::presenter::{
    Actor, AutoPlay, Beginning, Command, Ending, Event, Job, NoBoardFound, Presenter, State,
    Transport,
};
use sapper::solver::{Hint, Odds};

use crate::support::{at, draw, layout, rules, symbol};

pub(crate) struct FakeView {
    presenter: Presenter,
    now: Instant,
    pub(crate) spec: Spec,
    faces: HashMap<Cell, Face>,
    pub(crate) state: State,
    pub(crate) ending: Option<Ending>,
    pub(crate) hint: Option<Arc<Hint>>,
    pub(crate) odds: Option<Arc<Odds>>,
    pub(crate) no_board: Option<NoBoardFound>,
    pub(crate) jobs: Vec<Job>,
}

impl FakeView {
    pub(crate) fn new(spec: Spec, rules: Rules, seed: Option<u64>) -> Self {
        let presenter = Presenter::new(spec, rules, seed);
        let mut view = Self {
            presenter,
            now: Instant::now(),
            spec,
            faces: HashMap::new(),
            state: State::default(),
            ending: None,
            hint: None,
            odds: None,
            no_board: None,
            jobs: Vec::new(),
        };
        view.send(Command::Describe);
        view
    }

    pub(crate) fn on(text: &str, rules: Rules) -> Self {
        let mut view = Self::new(Level::Beginner.spec(), rules, Some(1));
        view.send(Command::Load(layout(text).into()));
        view
    }

    pub(crate) fn send(&mut self, command: Command) -> Vec<Event> {
        let events = self.presenter.apply(command, self.now);
        for event in &events {
            match event {
                Event::Board(spec) => {
                    self.spec = *spec;
                    self.faces.clear();
                    self.ending = None;
                    self.odds = None;
                }
                Event::Cells(cells) => self.faces.extend(cells.iter().copied()),
                Event::State(state) => self.state = *state,
                Event::Ended(ending) => self.ending = Some(ending.clone()),
                Event::Hint(hint) => self.hint.clone_from(hint),
                Event::Odds(odds) => self.odds.clone_from(odds),
                Event::NoBoardFound(failure) => self.no_board = Some(failure.clone()),
                Event::Job(job) => self.jobs.push(job.clone()),
                _ => {}
            }
        }
        events
    }

    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.presenter.allows(command)
    }

    pub(crate) fn run_jobs(&mut self) {
        while let Some(job) = self.jobs.pop() {
            self.send(Command::Answer(job.run()));
        }
    }

    /// Sends a command, and lets the solver do all that follows from it.
    pub(crate) fn settle(&mut self, command: Command) {
        self.send(command);
        self.run_jobs();
        while self.state.auto_play.is_some() && !self.state.paused {
            self.send(Command::Advance(7));
            self.run_jobs();
        }
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        self.faces.get(&cell).copied().unwrap_or(Face::Closed)
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        draw(self.spec.size(), |cell| symbol(self.face(cell)))
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
    }

    pub(crate) fn millis(&self) -> u128 {
        self.state.clock.elapsed(self.now).as_millis()
    }

    pub(crate) fn open_until_over(&mut self) -> Ending {
        for cell in self.spec.size().cells() {
            self.send(Command::Open(cell));
        }
        self.ending.clone().expect("opening every cell ends a game")
    }
}

const BOARD: &str = "*.../..../..*.";

fn expert(seed: Option<u64>) -> FakeView {
    FakeView::new(Level::Expert.spec(), Rules::default(), seed)
}

#[test]
fn one_event_carries_all_that_a_move_changed() {
    let mut view = FakeView::on(BOARD, Rules::default());
    let events = view.send(Command::Open(at(1, 4)));
    assert!(
        matches!(&events[..], [Event::Cells(cells), Event::State(_), Event::Moved(moves)] if cells.len() == 6 && moves.len() == 1),
        "{events:?}"
    );
    assert_eq!(view.send(Command::Open(at(1, 4))), []);
    assert_eq!(view.send(Command::Open(at(9, 9))), []);
}

#[test]
fn the_clock_runs_from_the_first_open_cell_to_the_ending_without_pauses() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Flag(at(3, 3)));
    view.wait(5000);
    view.send(Command::Open(at(1, 4)));
    view.wait(1200);
    view.send(Command::TogglePause);
    view.wait(60_000);
    assert_eq!(view.send(Command::Open(at(1, 1))), [], "a paused game takes no move");
    view.send(Command::TogglePause);
    view.wait(34);
    view.send(Command::Open(at(1, 1)));
    view.wait(9000);
    assert_eq!(view.millis(), 1234);
    let ending = view.ending.unwrap();
    assert_eq!(
        (ending.won, ending.time.as_millis(), &*ending.layout),
        (false, 1234, &layout(BOARD))
    );
}

#[test]
fn show_mines_lays_them_for_the_centre_and_protects_no_other_click() {
    let mut view = expert(None);
    view.send(Command::ToggleMines);
    assert_eq!(view.state.start, Some(at(9, 16)));
    assert_eq!(view.rows().concat().matches('*').count(), 99);
    let mine = view.spec.size().cells().find(|&cell| view.face(cell) == Face::Mine).unwrap();

    view.send(Command::ToggleMines);
    assert_eq!(view.rows().concat(), ".".repeat(480));
    view.send(Command::Open(mine));
    assert!(view.ending.is_some_and(|ending| !ending.won && ending.assisted));
}

#[test]
fn a_game_is_assisted_when_its_mines_could_be_known() {
    let mut view = expert(None);
    assert!(!view.open_until_over().assisted);
    view.send(Command::Restart);
    assert!(view.open_until_over().assisted);
    view.send(Command::NewGame);
    assert!(!view.open_until_over().assisted);
    assert!(expert(Some(1)).open_until_over().assisted);
    assert!(FakeView::on(BOARD, Rules::default()).open_until_over().assisted);
}

#[test]
fn a_game_left_in_mid_play_can_be_taken_up_again() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Open(at(1, 4)));
    view.wait(700);
    assert!(view.send(Command::NewBoard(Level::Expert.spec())).contains(&Event::SetAside));
    view.wait(5000);
    assert!(!view.send(Command::NewGame).contains(&Event::SetAside));

    view.send(Command::GoBack);
    view.wait(50);
    assert_eq!(view.rows(), [".100", ".211", "...."]);
    assert_eq!((view.state.status, view.millis()), (Status::Playing, 750));
}

#[test]
fn settings_apply_at_once_only_to_an_untouched_board() {
    let mut view = FakeView::new(Level::Beginner.spec(), Rules::default(), Some(1));
    view.send(Command::SetSpec(Level::Expert.spec()));
    assert_eq!(view.spec, Level::Expert.spec());
    view.send(Command::Open(at(1, 1)));
    view.send(Command::SetSpec(Level::Beginner.spec()));
    assert_eq!((view.spec, view.state.status), (Level::Expert.spec(), Status::Playing));
    view.send(Command::NewGame);
    assert_eq!(view.spec, Level::Beginner.spec());
}

#[test]
fn the_rules_are_fixed_from_the_first_open_cell() {
    let mut view = FakeView::on(".*.", rules(WinRule::Both));
    view.send(Command::Open(at(1, 1)));
    view.send(Command::SetRules(rules(WinRule::Reveal)));
    assert!(view.send(Command::Open(at(1, 3))).contains(&Event::OnlyFlagsMissing));
    assert_eq!(view.state.status, Status::Playing);
}

#[test]
fn a_scene_has_its_ending_again_after_the_review_but_not_after_taking_over() {
    use sapper::presenter::Scene;

    for (transport, has_ending) in [(Transport::Close, true), (Transport::PlayFromHere, false)] {
        let (mut presenter, mut scene) =
            (Presenter::new(Level::Beginner.spec(), Rules::default(), None), Scene::default());
        let mut send = |command| {
            presenter.apply(command, Instant::now()).iter().for_each(|event| scene.update(event));
            scene.ending().is_some()
        };
        send(Command::Load(layout("*../.../...").into()));
        assert!(send(Command::Open(at(1, 1))));
        assert!(!send(Command::Review));
        assert_eq!(send(Command::Replay(transport)), has_ending);
    }
}

#[test]
fn a_move_is_told_with_its_cell_and_its_maker() {
    let moves = |events: Vec<Event>| -> Vec<(Click, Cell, Actor)> {
        let lists = events.into_iter().filter_map(|event| match event {
            Event::Moved(moves) => Some(moves),
            _ => None,
        });
        lists.flatten().map(|made| (made.click, made.cell, made.by)).collect()
    };
    let mut view = FakeView::on(BOARD, Rules::default());
    let table = [
        (Command::OpenOrChord(at(1, 4)), Click::Open, at(1, 4)),
        (Command::Flag(at(3, 3)), Click::Flag, at(3, 3)),
        (Command::OpenOrChord(at(2, 3)), Click::Chord, at(2, 3)),
        (Command::Undo, Click::Undo, at(2, 3)),
        (Command::Flag(at(3, 3)), Click::Clear, at(3, 3)),
    ];
    for (command, click, cell) in table {
        assert_eq!(moves(view.send(command)), [(click, cell, Actor::Player)]);
    }
    assert_eq!(moves(view.send(Command::ToggleMines)), []);
    view.send(Command::AutoPlay(AutoPlay::Finish));
    assert_eq!(
        moves(view.send(Command::Advance(2))),
        [(Click::Flag, at(1, 1), Actor::AutoPlay), (Click::Open, at(2, 1), Actor::AutoPlay)]
    );
    view.settle(Command::Advance(99));
    assert_eq!(view.ending.map(|ending| ending.by), Some(Actor::AutoPlay));
}

#[test]
fn each_game_is_left_before_the_next_begins() {
    let mut view = expert(Some(1));
    let table = [
        (Command::Load(layout(BOARD).into()), false, Beginning::Load),
        (Command::NewGame, true, Beginning::New),
        (Command::GoBack, false, Beginning::GoBack),
        (Command::Restart, true, Beginning::Restart),
    ];
    for (command, is_set_aside, beginning) in table {
        let events = view.send(command);
        let left = events.iter().position(|event| matches!(event, Event::Left(_))).unwrap();
        assert!(matches!(&events[left], Event::Left(game) if game.is_set_aside == is_set_aside));
        assert_eq!(events[left + 1], Event::Began(beginning));
        if beginning == Beginning::Load {
            view.send(Command::Open(at(1, 4)));
        }
    }
}

#[test]
fn a_switch_that_is_set_twice_changes_once() {
    type Switch = (fn(bool) -> Command, fn(State) -> bool);
    let table: [Switch; 3] = [
        (Command::SetPaused, |state| state.paused),
        (Command::SetMinesShown, |state| state.mines_shown),
        (Command::SetOddsShown, |state| state.odds_shown),
    ];
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Open(at(1, 4)));
    for (set, read) in table {
        for is_on in [true, false] {
            view.send(set(is_on));
            assert_eq!(read(view.state), is_on);
            assert_eq!(view.send(set(is_on)), []);
        }
    }
}

#[test]
fn each_mode_allows_its_own_commands() {
    let commands = [
        Command::Open(at(3, 1)),
        Command::Undo,
        Command::TogglePause,
        Command::ToggleMines,
        Command::Review,
        Command::Replay(Transport::Close),
    ];
    let table = [
        (Command::Open(at(1, 4)), [true, true, true, true, false, false]),
        (Command::TogglePause, [false, false, true, true, false, false]),
        (Command::TogglePause, [true, true, true, true, false, false]),
        (Command::Open(at(1, 1)), [false, true, false, true, true, false]),
        (Command::Review, [false, false, false, false, true, true]),
    ];
    let mut view = FakeView::on(BOARD, Rules::default());
    for (command, allowed) in table {
        view.send(command.clone());
        assert_eq!(commands.each_ref().map(|other| view.allows(other)), allowed, "{command:?}");
    }
}
