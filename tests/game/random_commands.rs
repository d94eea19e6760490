//! Random commands in every mode, with answers that come late, twice or never.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sapper::engine::{
    Automation, Cell, Face, GameOptions, GameRecord, Grade, Guesses, Rules, Shape, Spec, Status,
    View,
};
use sapper::presenter::BoardCommand::{
    Flag, HintStep, OpenOrChord, Restart, Stop, ToggleOdds, Undo, Why,
};
use sapper::presenter::GameCommand::{Advance, Export, FallBack, ToggleMines};
use sapper::presenter::{
    Answer, AutoPlay, BoardCommand, Command, Event, Fallback, GameCommand, GameScreen,
    ReplayCommand,
};
use sapper::solver::{HintKind, Odds};

use crate::presenter::FakeView;

struct Monkey {
    random: ChaCha8Rng,
    view: FakeView,
    /// Answers that have been worked out and not sent. Some were sent before.
    answers: Vec<Answer>,
    records: Vec<Arc<GameRecord>>,

    /// The search for a no-guess board can take long, so only some runs ask for one.
    asks_for_no_guess: bool,
    /// The kinds of thing that have happened, to show that the test gets to them.
    seen: BTreeSet<&'static str>,
}

#[test]
fn a_view_that_follows_the_events_misses_nothing() {
    let mut seen = BTreeSet::new();
    for seed in 0..400 {
        let rules = Rules {
            guesses: [Guesses::Luck, Guesses::Fair, Guesses::Strict][seed as usize % 3],
            ..Rules::default()
        };
        let mut monkey = Monkey {
            random: ChaCha8Rng::seed_from_u64(seed),
            // Just too large to be searched to the end from every first click.
            view: FakeView::new(Spec::new(6, 5, 5).unwrap(), rules, Some(seed)),
            answers: Vec::new(),
            records: Vec::new(),

            asks_for_no_guess: seed % 8 == 0,
            seen: BTreeSet::new(),
        };
        for _ in 0..150 {
            monkey.step();
        }

        seen.extend(monkey.seen);
    }
    let expected = [
        "dealing",
        "dropped answer",
        "ending",
        "fallback",
        "hint",
        "odds",
        "replay",
        "review",
        "undo",
    ];
    assert_eq!(Vec::from_iter(seen), expected);
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn step(&mut self) {
        self.view.wait(100);
        if !self.view.jobs.is_empty() && self.below(2) == 0 {
            let index = self.below(self.view.jobs.len());
            self.answers.push(self.view.jobs.remove(index).run());
        }
        let command = self.command();
        let odds_before = self.view.scene().odds().cloned();
        let is_allowed = self.view.allows(&command);
        let events = self.view.send(command.clone());
        assert!(is_allowed || events.is_empty(), "{command:?} is not allowed, and gave {events:?}");
        check_order(&events);
        self.note(&command, &events, odds_before.as_ref());
        self.check_what_is_on_show();
        self.check_against_the_scene();
    }

    fn command(&mut self) -> Command {
        let cell = Cell::new(self.below(6) as u16, self.below(6) as u16);
        let is_on = self.below(2) == 0;
        // The last has too many mines for a no-guess board.
        let (width, mines) = self.pick(&[(2, 1), (3, 2), (4, 3), (5, 4), (4, 14)]);
        let shape = self.pick(&[Shape::Square, Shape::Square, Shape::Hex, Shape::Wrapped]);
        let square = Spec::new(width, 4, mines).expect("a board");
        let mut spec = Spec::shaped(shape, width, 4, mines).unwrap_or(square);
        if self.below(8) == 0 && !self.asks_for_no_guess {
            // Large enough that fair play judges a guess in a job.
            spec = Spec::shaped(shape, 260, 4, 300).expect("a board");
        }
        let options = self.view.scene().next_options();
        let no_guess = (is_on && self.asks_for_no_guess).then_some(Grade::Any);
        let automation = Automation { flags: is_on, opens: is_on };
        match self.below(20) {
            0..5 => Command::Board(OpenOrChord(cell)),
            5..7 => Command::Board(Flag(cell)),
            7..11 if !self.answers.is_empty() => {
                let index = self.below(self.answers.len());
                let comes_again = self.below(5) == 0;
                if comes_again {
                    Command::Answer(self.answers[index].clone())
                } else {
                    Command::Answer(self.answers.remove(index))
                }
            }
            15..18 if self.view.allows(&Command::Game(FallBack(Fallback::OrdinaryBoard))) => {
                Command::Game(FallBack(self.pick(&[Fallback::FewerMines, Fallback::OrdinaryBoard])))
            }
            11 if !self.records.is_empty() => Command::Watch(self.pick(&self.records.clone())),
            12 if self.is_replay() => {
                self.pick(&[Command::Tick, Command::Tick, Command::Board(Stop)])
            }
            13..15 if self.is_replay() => Command::Replay(self.pick(&[
                ReplayCommand::TogglePlay,
                ReplayCommand::SetPlaying(is_on),
                ReplayCommand::Seek(Duration::from_millis(300)),
                ReplayCommand::Step(-1),
                ReplayCommand::Step(2),
                ReplayCommand::NextFinding,
                ReplayCommand::PreviousFinding,
                ReplayCommand::PlayFromHere,
            ])),
            _ => self.pick(&[
                Command::NewGame,
                Command::NewBoard(spec),
                Command::SetOptions(GameOptions { spec, ..options }),
                Command::SetOptions(GameOptions { no_guess, ..options }),
                Command::SetView(if is_on { View::Lawn } else { View::Grid }),
                Command::Board(Restart),
                Command::SetOptions(GameOptions {
                    automation,
                    has_least_three_bv: is_on,
                    ..options
                }),
                Command::Board(Undo),
                Command::Board(Undo),
                Command::GoBack,
                Command::TogglePause,
                Command::SetPaused(false),
                Command::Game(ToggleMines),
                Command::Game(ToggleMines),
                Command::Board(BoardCommand::Hint),
                Command::Board(BoardCommand::Hint),
                Command::Board(Why(cell)),
                Command::Board(HintStep(if is_on { 1 } else { -1 })),
                Command::Board(ToggleOdds),
                Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)),
                Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)),
                Command::Game(Advance(2)),
                Command::Game(Advance(9)),
                Command::Board(Stop),
                Command::Game(FallBack(Fallback::FewerMines)),
                Command::Game(FallBack(Fallback::OrdinaryBoard)),
                Command::Game(Export),
                Command::Review,
            ]),
        }
    }

    fn is_replay(&self) -> bool {
        self.view.scene().game().is_none()
    }

    fn note(&mut self, command: &Command, events: &[Event], odds_before: Option<&Odds>) {
        let scene = self.view.scene();
        let new_odds = scene.odds().filter(|&odds| Some(odds) != odds_before);
        let has = |is_so: fn(&Event) -> bool| events.iter().any(is_so);
        let is_answer = matches!(command, Command::Answer(_));
        let kinds = [
            ("dealing", has(|event| matches!(event, Event::Job(job) if job.progress().is_some()))),
            (
                "dropped answer",
                is_answer && events.is_empty() && new_odds.is_none() && !self.is_replay(),
            ),
            ("ending", events.contains(&Event::Ended)),
            ("fallback", matches!(command, Command::Game(FallBack(_))) && !events.is_empty()),
            ("hint", events.contains(&Event::Hint)),
            ("odds", new_odds.is_some()),
            ("replay", self.is_replay()),
            ("review", self.is_replay() && scene.hint().is_some()),
            ("undo", *command == Command::Board(Undo) && !events.is_empty()),
        ];
        self.seen.extend(kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0));
        if *command == Command::Game(Export) {
            self.records.extend(scene.record().cloned().map(Arc::new));
        }
        // Whenever odds come, they are of the position on show.
        if let Some(odds) = new_odds {
            for cell in scene.spec().size().cells() {
                let is_open = scene.face(cell).is_open();
                assert!(!is_open || odds.at(cell).is_none(), "odds on an open cell");
                assert!(is_open || self.is_replay() || odds.at(cell).is_some(), "odds are missing");
            }
        }
    }

    fn check_what_is_on_show(&self) {
        let (view, scene) = (&self.view, self.view.scene());
        let is_hidden =
            !scene.game().is_some_and(GameScreen::shows_mines) && scene.status() != Status::Lost;
        assert!(!(is_hidden && view.rows().concat().contains('*')), "a mine is given away");
        assert!(!scene.is_paused() || scene.status() == Status::Playing);
        assert!(!view.is_auto_playing() || !scene.status().is_over());
        assert_eq!(scene.ending().is_some(), scene.status().is_over() && !self.is_replay());
        if let Some(hint) = scene.hint() {
            let face = view.face(hint.cell);
            assert!(!face.is_open(), "a hint has outlived its position");
            assert!(hint.kind != HintKind::WrongFlag || face == Face::Flag);
        }
    }

    fn check_against_the_scene(&self) {
        let scene = self.view.scene();
        for cell in scene.spec().size().cells() {
            assert_eq!(self.view.face(cell), scene.face(cell), "no event told of {cell:?}");
        }
    }
}

/// A new board comes first, and all moves come as one event.
fn check_order(events: &[Event]) {
    assert!(!events.iter().skip(1).any(|event| *event == Event::NewBoard), "{events:?}");
    assert!(events.iter().filter(|event| matches!(event, Event::Moved { .. })).count() <= 1);
}
