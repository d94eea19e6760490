//! Random commands in every mode, with answers that come late, twice or never.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sapper::engine::{Cell, Face, GameRecord, Guesses, Rules, Spec, Status, View};
use sapper::presenter::{Answer, AutoPlay, Command, Event, Fallback, Transport};
use sapper::solver::HintKind;

use crate::presenter::FakeView;

struct Monkey {
    random: ChaCha8Rng,
    view: FakeView,
    /// Answers that have been worked out and not sent. Some were sent before.
    answers: Vec<Answer>,
    records: Vec<Arc<GameRecord>>,
    is_replay: bool,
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
            is_replay: false,
            asks_for_no_guess: seed % 8 == 0,
            seen: BTreeSet::new(),
        };
        for _ in 0..150 {
            monkey.step();
        }
        monkey.check_against_a_fresh_description();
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
        let is_allowed = self.view.allows(&command);
        let events = self.view.send(command.clone());
        assert!(is_allowed || events.is_empty(), "{command:?} is not allowed, and gave {events:?}");
        check_order(&events);
        self.note(&command, &events);
        self.check_what_is_on_show();
        // Seldom, since a description would also mend what the events had missed.
        if self.below(10) == 0 {
            self.check_against_a_fresh_description();
        }
    }

    fn command(&mut self) -> Command {
        let cell = Cell::new(self.below(6) as u16, self.below(6) as u16);
        let is_on = self.below(2) == 0;
        // The last has too many mines for a no-guess board.
        let (width, mines) = self.pick(&[(2, 1), (3, 2), (4, 3), (5, 4), (4, 14)]);
        let mut spec = Spec::new(width, 4, mines).expect("a board");
        if self.below(8) == 0 && !self.asks_for_no_guess {
            // Large enough that fair play judges a guess in a job.
            spec = Spec::new(260, 4, 300).expect("a board");
        }
        match self.below(20) {
            0..5 => Command::OpenOrChord(cell),
            5..7 => Command::Flag(cell),
            7..11 if !self.answers.is_empty() => {
                let index = self.below(self.answers.len());
                let comes_again = self.below(5) == 0;
                if comes_again {
                    Command::Answer(self.answers[index].clone())
                } else {
                    Command::Answer(self.answers.remove(index))
                }
            }
            15..18 if self.view.allows(&Command::FallBack(Fallback::OrdinaryBoard)) => {
                Command::FallBack(self.pick(&[Fallback::FewerMines, Fallback::OrdinaryBoard]))
            }
            11 if !self.records.is_empty() => Command::Watch(self.pick(&self.records.clone())),
            12..15 if self.is_replay => Command::Replay(self.pick(&[
                Transport::TogglePlay,
                Transport::SetPlaying(is_on),
                Transport::Tick,
                Transport::Seek(Duration::from_millis(300)),
                Transport::Step(-1),
                Transport::Step(2),
                Transport::NextGuess,
                Transport::PreviousGuess,
                Transport::PlayFromHere,
                Transport::Close,
            ])),
            _ => self.pick(&[
                Command::NewGame,
                Command::NewBoard(spec),
                Command::SetSpec(spec),
                Command::SetNoGuess(is_on && self.asks_for_no_guess),
                Command::SetView(if is_on { View::Lawn } else { View::Grid }),
                Command::Restart,
                Command::SetAutomation(sapper::engine::Automation { flags: is_on, opens: is_on }),
                Command::Undo,
                Command::Undo,
                Command::GoBack,
                Command::TogglePause,
                Command::SetPaused(false),
                Command::ToggleMines,
                Command::SetMinesShown(false),
                Command::Hint,
                Command::HintInStages,
                Command::Why(cell),
                Command::HintStep(if is_on { 1 } else { -1 }),
                Command::ToggleOdds,
                Command::AutoPlay(AutoPlay::Finish),
                Command::AutoPlay(AutoPlay::SafeMoves),
                Command::Advance(2),
                Command::Advance(9),
                Command::Stop,
                Command::FallBack(Fallback::FewerMines),
                Command::FallBack(Fallback::OrdinaryBoard),
                Command::Export,
                Command::Review,
            ]),
        }
    }

    fn note(&mut self, command: &Command, events: &[Event]) {
        match (command, events.is_empty()) {
            (Command::Answer(_), true) => self.seen.insert("dropped answer"),
            (Command::Undo, false) => self.seen.insert("undo"),
            (Command::FallBack(_), false) => self.seen.insert("fallback"),
            _ => false,
        };
        for event in events {
            let kind = match event {
                Event::Recorded(record) => {
                    self.records.push(Arc::clone(record));
                    continue;
                }
                Event::Replay(record) => {
                    self.is_replay = record.is_some();
                    "replay"
                }
                Event::Job(job) if job.progress().is_some() => "dealing",
                Event::Ended(_) => "ending",
                Event::Hint(Some(_)) => "hint",
                Event::Odds(Some(_)) => "odds",
                Event::Reviewed(_) => "review",
                _ => continue,
            };
            self.seen.insert(kind);
        }
        // Whenever odds come, they are of the position on show.
        if let Some(odds) = &self.view.odds
            && events.iter().any(|event| matches!(event, Event::Odds(_)))
        {
            for cell in self.view.spec.size().cells() {
                let is_open = self.view.face(cell).is_open();
                assert!(!is_open || odds.at(cell).is_none(), "odds on an open cell");
                assert!(is_open || self.is_replay || odds.at(cell).is_some(), "odds are missing");
            }
        }
    }

    fn check_what_is_on_show(&self) {
        let (view, state) = (&self.view, self.view.state);
        let is_hidden = !state.mines_shown && state.status != Status::Lost;
        assert!(!(is_hidden && view.rows().concat().contains('*')), "a mine is given away");
        assert!(!state.paused || state.status == Status::Playing);
        assert!(state.auto_play.is_none() || !state.status.is_over());
        if let Some(hint) = &view.hint {
            let face = view.face(hint.cell);
            assert!(!face.is_open(), "a hint has outlived its position");
            assert!(hint.kind != HintKind::WrongFlag || face == Face::Flag);
        }
    }

    fn check_against_a_fresh_description(&mut self) {
        let followed = (self.view.rows(), self.view.state);
        self.view.send(Command::Describe);
        assert_eq!(followed, (self.view.rows(), self.view.state));
    }
}

/// The board, its cells and the state come first, each at most once.
fn check_order(events: &[Event]) {
    let rank = |event: &Event| match event {
        Event::Board(_) => 0,
        Event::Cells(_) => 1,
        Event::State(_) => 2,
        _ => 3,
    };
    let is_in_order = events.is_sorted_by(|one, next| rank(one) < rank(next) || rank(next) == 3);
    assert!(is_in_order, "{events:?}");
}
