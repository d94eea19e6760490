//! The presenter, seen by a fake view that knows nothing but commands, events and the scene.

use std::collections::HashMap;

use std::time::{Duration, Instant};

use sapper::engine::{
    Cell, Click, Face, GameOptions, GameRecord, Level, Rules, Spec, Status, WinRule,
};
use sapper::presenter::BoardCommand::{Flag, Open, OpenOrChord, Restart, Stop, Undo};
use sapper::presenter::GameCommand::{Advance, Export, ToggleMines};
use sapper::presenter::{
    Actor, AutoPlay, Beginning, BoardCommand, Command, Ending, Event, GameCommand, GameScreen,
    GameStore, Job, NoBoardFound, Presenter, Rank, ReplayCommand, Scene,
};

use crate::support::{at, draw, layout, rules, symbol};

pub(crate) struct FakeView {
    presenter: Presenter,
    store: FakeStore,
    now: Instant,
    /// Read again only where the events say that they have changed, as on the lawn.
    faces: HashMap<Cell, Face>,
    pub(crate) no_board: Option<NoBoardFound>,
    pub(crate) jobs: Vec<Job>,
}

/// Notes what the presenter asks of it.
#[derive(Default)]
struct FakeStore(Vec<String>);

impl GameStore for FakeStore {
    fn save(&mut self, _: &mut GameRecord, _: Status, _: bool) -> Option<Rank> {
        self.0.push("save".into());
        None
    }

    fn leave(&mut self, _: &GameRecord, is_set_aside: bool) {
        self.0.push(format!("leave {is_set_aside}"));
    }

    fn go_back(&mut self, _: &GameRecord, is_set_aside: bool) {
        self.0.push(format!("go back {is_set_aside}"));
    }
}

impl FakeView {
    pub(crate) fn new(spec: Spec, rules: Rules, seed: Option<u64>) -> Self {
        Self {
            presenter: Presenter::new(GameOptions::new(spec, rules), seed),
            store: FakeStore::default(),
            now: Instant::now(),
            faces: HashMap::new(),
            no_board: None,
            jobs: Vec::new(),
        }
    }

    pub(crate) fn on(text: &str, rules: Rules) -> Self {
        let mut view = Self::new(Level::Beginner.spec(), rules, Some(1));
        view.send(Command::Load(layout(text).into()));
        view
    }

    pub(crate) fn send(&mut self, command: Command) -> Vec<Event> {
        self.store.0.clear();
        let events = self.presenter.apply(command, self.now, &mut self.store);
        let scene = self.presenter.scene();
        let with_face = |cell| (cell, scene.face(cell));
        for event in &events {
            match event {
                Event::NewBoard | Event::FacesChanged => {
                    self.faces = scene.spec().size().cells().map(with_face).collect();
                }
                Event::Moved { cells, .. } => {
                    self.faces.extend(cells.iter().map(|&(cell, _)| with_face(cell)));
                }
                Event::NoBoardFound(failure) => self.no_board = Some(failure.clone()),
                Event::Job(job) => self.jobs.push(job.clone()),
                _ => {}
            }
        }
        events
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.presenter.scene()
    }

    pub(crate) fn game(&self) -> &GameScreen {
        self.scene().game().expect("the game is on show")
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.scene().ending().copied()
    }

    pub(crate) fn is_auto_playing(&self) -> bool {
        self.scene().game().is_some_and(|game| game.auto_play().is_some())
    }

    pub(crate) fn set_options(&mut self, change: impl FnOnce(&mut GameOptions)) {
        let mut options = self.scene().next_options();
        change(&mut options);
        self.send(Command::SetOptions(options));
    }

    /// Asks for the game's record, as for a file.
    pub(crate) fn record(&mut self) -> Option<GameRecord> {
        self.send(Command::Game(Export));
        self.scene().record().cloned()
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
        while self.is_auto_playing() && !self.scene().is_paused() {
            self.send(Command::Game(Advance(7)));
            self.run_jobs();
        }
    }

    /// Asks for a hint, and goes on to its last stage.
    pub(crate) fn ask_for_whole_hint(&mut self) {
        self.settle(Command::Board(BoardCommand::Hint));
        self.send(Command::Board(BoardCommand::HintStep(i32::MAX)));
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        self.faces.get(&cell).copied().unwrap_or(Face::Closed)
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        draw(self.scene().spec().size(), |cell| symbol(self.face(cell)))
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
    }

    pub(crate) fn millis(&self) -> u128 {
        self.scene().clock().expect("a clock").elapsed(self.now).as_millis()
    }

    pub(crate) fn open_until_over(&mut self) {
        for cell in self.scene().spec().size().cells() {
            self.send(Command::Board(Open(cell)));
        }
        assert!(self.ending().is_some(), "opening every cell ends a game");
    }

    pub(crate) fn is_assisted_at_its_end(&mut self) -> bool {
        self.open_until_over();
        self.game().assist().is_some()
    }
}

const BOARD: &str = "*.../..../..*.";

fn expert(seed: Option<u64>) -> FakeView {
    FakeView::new(Level::Expert.spec(), Rules::default(), seed)
}

#[test]
fn one_event_carries_all_that_a_move_changed() {
    let mut view = FakeView::on(BOARD, Rules::default());
    let events = view.send(Command::Board(Open(at(1, 4))));
    assert!(
        matches!(&events[..], [Event::Moved { moves, cells }] if cells.len() == 6 && moves.len() == 1),
        "{events:?}"
    );
    assert_eq!(view.send(Command::Board(Open(at(1, 4)))), []);
    assert_eq!(view.send(Command::Board(Open(at(9, 9)))), []);
}

#[test]
fn the_clock_runs_from_the_first_open_cell_to_the_ending_without_pauses() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Board(Flag(at(3, 3))));
    view.wait(5000);
    view.send(Command::Board(Open(at(1, 4))));
    view.wait(1200);
    view.send(Command::TogglePause);
    view.wait(60_000);
    assert_eq!(view.send(Command::Board(Open(at(1, 1)))), [], "a paused game takes no move");
    view.send(Command::TogglePause);
    view.wait(34);
    view.send(Command::Board(Open(at(1, 1))));
    view.wait(9000);
    assert_eq!(view.millis(), 1234);
    let ending = view.ending().unwrap();
    assert_eq!(
        (
            ending.is_win(),
            ending.time.as_millis(),
            &**view.scene().record().unwrap().layout().unwrap()
        ),
        (false, 1234, &layout(BOARD))
    );
}

#[test]
fn show_mines_lays_them_for_the_centre_and_protects_no_other_click() {
    let mut view = expert(None);
    view.send(Command::Game(ToggleMines));
    assert_eq!(view.scene().start(), Some(at(9, 16)));
    assert_eq!(view.rows().concat().matches('*').count(), 99);
    let mine =
        view.scene().spec().size().cells().find(|&cell| view.face(cell) == Face::Mine).unwrap();

    view.send(Command::Game(ToggleMines));
    assert_eq!(view.rows().concat(), ".".repeat(480));
    view.send(Command::Board(Open(mine)));
    assert!(view.ending().is_some_and(|ending| !ending.is_win()) && view.game().assist().is_some());
}

#[test]
fn a_game_is_assisted_when_its_mines_could_be_known() {
    let mut view = expert(None);
    assert!(!view.is_assisted_at_its_end());
    view.send(Command::Board(Restart));
    assert!(view.is_assisted_at_its_end());
    view.send(Command::NewGame);
    assert!(!view.is_assisted_at_its_end());
    assert!(expert(Some(1)).is_assisted_at_its_end());
    assert!(FakeView::on(BOARD, Rules::default()).is_assisted_at_its_end());
}

#[test]
fn a_game_left_in_mid_play_can_be_taken_up_again() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Board(Open(at(1, 4))));
    view.wait(700);
    let sets_aside = Event::Began { from: Beginning::New, has_set_aside: true };
    assert!(view.send(Command::NewBoard(Level::Expert.spec())).contains(&sets_aside));
    view.wait(5000);
    assert!(!view.send(Command::NewGame).contains(&sets_aside));

    view.send(Command::GoBack);
    view.wait(50);
    assert_eq!(view.rows(), [".100", ".211", "...."]);
    assert_eq!((view.scene().status(), view.millis()), (Status::Playing, 750));
}

#[test]
fn settings_apply_at_once_only_to_an_untouched_board() {
    let mut view = FakeView::new(Level::Beginner.spec(), Rules::default(), Some(1));
    view.set_options(|options| options.spec = Level::Expert.spec());
    assert_eq!(view.scene().spec(), Level::Expert.spec());
    view.send(Command::Board(Open(at(1, 1))));
    view.set_options(|options| options.spec = Level::Beginner.spec());
    assert_eq!(
        (view.scene().spec(), view.scene().status()),
        (Level::Expert.spec(), Status::Playing)
    );
    view.send(Command::NewGame);
    assert_eq!(view.scene().spec(), Level::Beginner.spec());
}

#[test]
fn the_rules_are_fixed_from_the_first_open_cell() {
    let mut view = FakeView::on(".*.", rules(WinRule::Both));
    view.send(Command::Board(Open(at(1, 1))));
    view.set_options(|options| options.rules = rules(WinRule::Reveal));
    assert!(view.send(Command::Board(Open(at(1, 3)))).contains(&Event::OnlyFlagsMissing));
    assert_eq!(view.scene().status(), Status::Playing);
}

#[test]
fn a_scene_has_its_ending_again_after_the_review_but_not_after_taking_over() {
    for (command, has_ending) in
        [(Command::Board(Stop), true), (Command::Replay(ReplayCommand::PlayFromHere), false)]
    {
        let mut view = FakeView::on("*../.../...", Rules::default());
        let mut send = |command| {
            view.send(command);
            view.ending().is_some()
        };
        assert!(send(Command::Board(Open(at(1, 1)))));
        assert!(!send(Command::Review));
        assert_eq!(send(command), has_ending);
    }
}

#[test]
fn the_scene_gives_the_mines_only_once_the_game_is_assisted_or_over() {
    for command in [Command::Game(Export), Command::Game(ToggleMines)] {
        let mut view = expert(None);
        view.send(Command::Board(Open(at(9, 9))));
        assert!(view.scene().record().is_none());
        view.send(command);
        assert!(view.scene().record().is_some() && view.game().assist().is_some());
    }
    let mut view = expert(None);
    assert!(!view.is_assisted_at_its_end() && view.scene().record().is_some());
}

#[test]
fn a_move_is_told_with_its_cell_and_its_maker() {
    let moves = |events: Vec<Event>| -> Vec<(Click, Cell, Actor)> {
        let lists = events.into_iter().filter_map(|event| match event {
            Event::Moved { moves, .. } => Some(moves),
            _ => None,
        });
        lists.flatten().map(|made| (made.click, made.cell, made.by)).collect()
    };
    let mut view = FakeView::on(BOARD, Rules::default());
    let table = [
        (Command::Board(OpenOrChord(at(1, 4))), Click::Open, at(1, 4)),
        (Command::Board(Flag(at(3, 3))), Click::Flag, at(3, 3)),
        (Command::Board(OpenOrChord(at(2, 3))), Click::Chord, at(2, 3)),
        (Command::Board(Undo), Click::Undo, at(2, 3)),
        (Command::Board(Flag(at(3, 3))), Click::Clear, at(3, 3)),
    ];
    for (command, click, cell) in table {
        assert_eq!(moves(view.send(command)), [(click, cell, Actor::Player)]);
    }
    assert_eq!(moves(view.send(Command::Game(ToggleMines))), []);
    view.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    assert_eq!(
        moves(view.send(Command::Game(Advance(2)))),
        [(Click::Flag, at(1, 1), Actor::AutoPlay), (Click::Open, at(2, 1), Actor::AutoPlay)]
    );
    view.settle(Command::Game(Advance(99)));
    assert_eq!(view.ending().map(|ending| ending.by), Some(Actor::AutoPlay));
}

#[test]
fn each_game_is_left_before_the_next_begins() {
    let mut view = expert(Some(1));
    let table = [
        (Command::Load(layout(BOARD).into()), false, Beginning::Load),
        (Command::NewGame, true, Beginning::New),
        (Command::GoBack, false, Beginning::GoBack),
        (Command::Board(Restart), true, Beginning::Restart),
    ];
    for (command, is_set_aside, beginning) in table {
        let events = view.send(command);
        let leaving = if beginning == Beginning::GoBack { "go back" } else { "leave" };
        assert_eq!(view.store.0, [format!("{leaving} {is_set_aside}"), "save".into()]);
        assert_eq!(
            events,
            [Event::NewBoard, Event::Began { from: beginning, has_set_aside: is_set_aside }]
        );
        if beginning == Beginning::Load {
            view.send(Command::Board(Open(at(1, 4))));
        }
    }
}

#[test]
fn a_pause_that_is_set_twice_changes_once() {
    let mut view = FakeView::on(BOARD, Rules::default());
    view.send(Command::Board(Open(at(1, 4))));
    for is_on in [true, true, false, false] {
        assert_eq!(view.send(Command::SetPaused(is_on)), []);
        assert_eq!(view.scene().is_paused(), is_on);
    }
}

#[test]
fn each_screen_allows_its_own_commands() {
    let commands = [
        Command::Board(Open(at(3, 1))),
        Command::Board(Undo),
        Command::TogglePause,
        Command::Game(ToggleMines),
        Command::Review,
        Command::Replay(ReplayCommand::TogglePlay),
    ];
    let table = [
        (Command::Board(Open(at(1, 4))), [true, true, true, true, false, false]),
        (Command::TogglePause, [false, false, true, true, false, false]),
        (Command::TogglePause, [true, true, true, true, false, false]),
        (Command::Board(Open(at(1, 1))), [false, true, false, true, true, false]),
        (Command::Review, [false, false, false, false, true, true]),
    ];
    let mut view = FakeView::on(BOARD, Rules::default());
    for (command, allowed) in table {
        view.send(command.clone());
        assert_eq!(commands.each_ref().map(|other| view.allows(other)), allowed, "{command:?}");
    }
}
