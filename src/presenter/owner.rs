//! The presenter itself: the one place where a command meets the engine.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use super::advice::Advice;
use super::auto_play::Run;
use super::dealing::Deal;
use super::round::{Round, Terms};
use super::viewer::Viewer;
use super::work::{Pending, Question};
use super::{Command, Ending, Event};
use crate::engine::{Cell, Changes, Click, Figures, Rules, Seed, Spec, Status, View};
use crate::solver::Guess;

/// Owns the game, its clock and its switches. It needs no display, no clock and no thread.
#[derive(Debug)]
pub struct Presenter {
    pub(super) round: Round,
    /// The last game that was left in mid-play, and the size that was to follow it.
    pub(super) set_aside: Option<(Round, Spec)>,
    pub(super) next: Terms,
    pub(super) next_seed: Seed,
    /// Whoever knows the seed can know the mines.
    pub(super) seed_is_known: bool,
    pub(super) paused: bool,
    pub(super) view: View,
    pub(super) mines_shown: bool,
    pub(super) advice: Advice,
    pub(super) auto_play: Option<Run>,
    pub(super) deal: Option<Deal>,
    pub(super) viewer: Option<Viewer>,
    /// The answer to the command at hand.
    pub(super) events: Vec<Event>,
}

impl Presenter {
    /// A presenter with a board that is ready to click. Without a `seed`, games are random.
    pub fn new(spec: Spec, rules: Rules, seed: Option<u64>) -> Self {
        let first_seed = seed.map_or_else(Seed::random, Seed::new);
        let terms = Terms { spec, rules, no_guess: false };
        Self {
            round: Round::dealt(terms, first_seed, seed.is_some()),
            set_aside: None,
            next: terms,
            next_seed: first_seed.after(1),
            seed_is_known: seed.is_some(),
            paused: false,
            view: View::Grid,
            mines_shown: false,
            advice: Advice::default(),
            auto_play: None,
            deal: None,
            viewer: None,
            events: Vec::new(),
        }
    }

    /// Carries out a command at the time `now`, and returns what views must show for it.
    pub fn apply(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let before = self.state();
        let describe = command == Command::Describe;
        if matches!(
            command,
            Command::Open(_) | Command::Flag(_) | Command::Chord(_) | Command::OpenOrChord(_)
        ) {
            // A player who moves has taken the game back.
            self.auto_play = None;
        }
        if !self.round.has_begun {
            self.round.game.set_rules(self.next.rules.in_view(self.view));
        }
        match command {
            Command::Describe => self.describe(),
            Command::OpenOrChord(cell) if self.is_open(cell) => self.play(Click::Chord, cell, now),
            Command::Open(cell) | Command::OpenOrChord(cell) => self.open(cell, now),
            Command::Flag(cell) => self.play(self.round.game.next_mark(cell), cell, now),
            Command::Chord(cell) => self.play(Click::Chord, cell, now),
            Command::NewGame => self.new_game(self.next.spec, now),
            Command::NewBoard(spec) => self.new_game(spec, now),
            Command::Load(layout) => {
                let spec = layout.spec();
                self.switch_to(Round::on_known_mines(layout, self.next.rules), spec, now);
            }
            Command::Restart => self.restart(now),
            Command::Undo => self.undo(now),
            Command::GoBack => self.go_back(now),
            Command::TogglePause | Command::ToggleMines | Command::ToggleOdds
                if self.viewer.is_some() => {}
            Command::TogglePause => self.toggle_pause(now),
            Command::ToggleMines => self.toggle_mines(),
            Command::SetSpec(spec) => self.set_next(Terms { spec, ..self.next }),
            Command::SetRules(rules) => self.set_next(Terms { rules, ..self.next }),
            Command::SetNoGuess(no_guess) => self.set_next(Terms { no_guess, ..self.next }),
            Command::SetView(view) => self.view = view,
            Command::Export => self.export(),
            Command::Hint => self.ask_for_hint(),
            Command::ToggleOdds => self.toggle_odds(),
            Command::AutoPlay(mode) => self.start_auto_play(mode),
            Command::Advance(moves) => self.advance(moves, now),
            Command::FallBack(choice) => self.fall_back(choice, now),
            Command::Stop => self.stop(),
            Command::Watch(record) => self.watch(record, false, now),
            Command::Review => {
                if let Some(record) =
                    self.round.record().filter(|_| self.round.game.status().is_over())
                {
                    self.watch(Arc::new(record), true, now);
                }
            }
            Command::Replay(transport) => self.work_replay(transport, now),
            Command::Answer(answer) => {
                self.take_advice(&answer);
                self.take_review(&answer);
                self.take_board(&answer, now);
                self.take_plan(answer);
            }
        }
        if describe || self.state() != before {
            self.events.push(Event::State(self.state()));
        }
        // First the board and its cells, then the state, and then any news about them.
        self.events.sort_by_key(|event| match event {
            Event::Board(_) | Event::Cells(_) => 0,
            Event::State(_) => 1,
            _ => 2,
        });
        mem::take(&mut self.events)
    }

    /// The game on the board, and the one that was set aside.
    pub(crate) fn rounds(&self) -> (&Round, Option<&Round>) {
        (&self.round, self.set_aside.as_ref().map(|(round, _)| round))
    }

    /// The view that the game is played in, whatever a replay is shown in.
    pub(crate) fn view(&self) -> View {
        self.view
    }

    /// Puts a game from the history in place of the first, before there is any view to tell.
    pub(crate) fn resume(&mut self, round: Round, view: View) {
        (self.paused, self.view, self.round) =
            (round.game.status() == Status::Playing, view, round);
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.is_at_hand() && !self.round.game.status().is_over()
    }

    pub(super) fn is_at_hand(&self) -> bool {
        !self.paused && !self.is_dealing() && self.viewer.is_none()
    }

    pub(super) fn open(&mut self, cell: Cell, now: Instant) {
        if self.takes_moves() && (!self.round.game.would_open(cell) || self.lay_mines(cell, true)) {
            self.play(Click::Open, cell, now);
        }
    }

    fn play(&mut self, click: Click, cell: Cell, now: Instant) {
        if self.takes_moves() {
            let changed = self.round.click(click, cell, now);
            self.tell_move(changed, None, now);
        }
    }

    fn undo(&mut self, now: Instant) {
        let was_over = self.round.game.status().is_over();
        let Some(changed) = self.is_at_hand().then(|| self.round.undo(now)).flatten() else {
            return;
        };
        self.auto_play = None;
        self.wind_clock(now);
        if was_over {
            // To a view, an ending lasts until there is another board.
            self.begin_round();
        } else {
            self.tell_cells(changed);
            self.update_advice(true);
        }
    }

    /// Tells all that follows from the cells that moves changed. The last may have been a guess.
    pub(super) fn tell_move(&mut self, changed: Changes, guess: Option<Guess>, now: Instant) {
        if changed.is_empty() {
            return;
        }
        let has_opened = changed.iter().any(|(_, face)| face.is_open());
        self.update_advice(has_opened);
        self.tell_cells(changed);
        self.wind_clock(now);

        let Round { game, clock, assisted, steps, .. } = &self.round;
        if let Some(layout) = game.layout().filter(|_| game.status().is_over()) {
            let won = game.status() == Status::Won;
            self.auto_play = None;
            self.events.push(Event::Ended(Ending {
                won,
                time: clock.elapsed(now),
                assisted: *assisted,
                lost_guess: guess.filter(|_| !won).map(|guess| guess.chance),
                layout: Arc::clone(layout),
                figures: Figures::of(game, layout, steps),
                rank: None,
            }));
        } else if has_opened && game.lacks_only_flags() && self.auto_play.is_none() {
            self.events.push(Event::OnlyFlagsMissing);
        }
    }

    /// Gives the view a job for the solver.
    pub(super) fn hand_out(&mut self, question: Question) -> Pending {
        let pending = Pending::new(question);
        self.events.push(pending.event());
        pending
    }

    fn export(&mut self) {
        let watched = self.viewer.as_ref().map(|viewer| Arc::clone(&viewer.record));
        if let Some(record) = watched.or_else(|| self.round.record().map(Arc::new)) {
            self.give_away(&record.layout);
            self.events
                .extend([Event::Exported(Arc::clone(&record.layout)), Event::Recorded(record)]);
        }
    }

    fn toggle_pause(&mut self, now: Instant) {
        self.paused = !self.paused && self.round.game.status() == Status::Playing;
        self.wind_clock(now);
    }

    fn toggle_mines(&mut self) {
        self.mines_shown = !self.mines_shown;
        self.lay_mines_if_shown();
        self.tell_mines();
        match self.auto_play.as_ref().map(|run| run.mode) {
            // It starts afresh, with or without the mines to go by.
            Some(mode) => self.start_auto_play(mode),
            // A hint may have promised a first click that is no longer protected.
            None => self.show_hint(None),
        }
    }

    /// Show Mines needs mines to show, so it lays them as if the centre had been clicked.
    pub(super) fn lay_mines_if_shown(&mut self) {
        if self.mines_shown {
            self.round.assisted = true;
            self.lay_mines(self.round.game.spec().size().centre(), false);
        }
    }

    /// The clock runs exactly while a game is in play and not paused.
    pub(super) fn wind_clock(&mut self, now: Instant) {
        let running = self.round.game.status() == Status::Playing && !self.paused;
        self.round.clock.set_running(running, now);
    }

    fn is_open(&self, cell: Cell) -> bool {
        let game = &self.round.game;
        game.spec().size().contains(cell) && game.face(cell).is_open()
    }
}
