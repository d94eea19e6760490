//! The presenter itself: the one place where a command meets the engine.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use super::round::Round;
use super::{Command, Ending, Event, State};
use crate::engine::{Cell, Face, Game, Rules, Seed, Spec, Status};

/// Owns the game, its clock and the Show Mines switch. It needs no display and reads no clock.
#[derive(Debug)]
pub struct Presenter {
    round: Round,
    /// The last game that was left in mid-play, and the size that was to follow it.
    set_aside: Option<(Round, Spec)>,
    next_spec: Spec,
    next_rules: Rules,
    next_seed: Seed,
    /// Whoever knows the seed can know the mines.
    seed_is_known: bool,
    paused: bool,
    mines_shown: bool,
    /// The answer to the command at hand.
    events: Vec<Event>,
}

impl Presenter {
    /// A presenter with a board that is ready to click. Without a `seed`, games are random.
    pub fn new(spec: Spec, rules: Rules, seed: Option<u64>) -> Self {
        let first_seed = seed.map_or_else(Seed::random, Seed::new);
        Self {
            round: Round::dealt(spec, rules, first_seed, seed.is_some()),
            set_aside: None,
            next_spec: spec,
            next_rules: rules,
            next_seed: first_seed.after(1),
            seed_is_known: seed.is_some(),
            paused: false,
            mines_shown: false,
            events: Vec::new(),
        }
    }

    /// Carries out a command at the time `now`, and returns what views must show for it.
    pub fn apply(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let before = self.state();
        let describe = command == Command::Describe;
        match command {
            Command::Describe => self.tell_board(),
            Command::Open(cell) => self.play(Game::open, cell, now),
            Command::Flag(cell) => self.play(Game::flag, cell, now),
            Command::Chord(cell) => self.play(Game::chord, cell, now),
            Command::OpenOrChord(cell) => self.play(open_or_chord, cell, now),
            Command::NewGame => self.new_game(self.next_spec, now),
            Command::NewBoard(spec) => self.new_game(spec, now),
            Command::Load(layout) => {
                let spec = layout.spec();
                self.switch_to(Round::on_known_mines(layout, self.next_rules), spec, now);
            }
            Command::Restart => self.restart(now),
            Command::GoBack => self.go_back(now),
            Command::TogglePause => self.toggle_pause(now),
            Command::ToggleMines => self.toggle_mines(),
            Command::SetSpec(spec) => self.set_next(spec, self.next_rules),
            Command::SetRules(rules) => self.set_next(self.next_spec, rules),
        }
        if describe || self.state() != before {
            // After the board and its cells, and before any news about them.
            let drawing = |event: &Event| matches!(event, Event::Board(_) | Event::Cells(_));
            let place = self.events.partition_point(drawing);
            self.events.insert(place, Event::State(self.state()));
        }
        mem::take(&mut self.events)
    }

    fn play(&mut self, make_move: fn(&mut Game, Cell) -> Vec<Cell>, cell: Cell, now: Instant) {
        if self.paused {
            return;
        }
        let lacked_only_flags = self.round.game.lacks_only_flags();
        let changed = make_move(&mut self.round.game, cell);
        if changed.is_empty() {
            return;
        }
        self.tell_cells(changed);
        self.wind_clock(now);

        let Round { game, clock, assisted, .. } = &self.round;
        if let Some(layout) = game.layout().filter(|_| game.status().is_over()) {
            self.events.push(Event::Ended(Ending {
                won: game.status() == Status::Won,
                time: clock.elapsed(now),
                assisted: *assisted,
                layout: Arc::clone(layout),
            }));
        } else if game.lacks_only_flags() && !lacked_only_flags {
            self.events.push(Event::OnlyFlagsMissing);
        }
    }

    fn new_game(&mut self, spec: Spec, now: Instant) {
        let round = Round::dealt(spec, self.next_rules, self.next_seed, self.seed_is_known);
        self.next_seed = self.next_seed.after(1);
        self.switch_to(round, spec, now);
    }

    fn restart(&mut self, now: Instant) {
        if let Some(layout) = self.round.game.layout().cloned() {
            // Whoever goes back to this game may have seen more of its mines by then.
            self.round.assisted = true;
            self.switch_to(Round::on_known_mines(layout, self.next_rules), self.next_spec, now);
        } else {
            self.round.game.restart();
            self.tell_board();
        }
    }

    fn go_back(&mut self, now: Instant) {
        if let Some((round, next_spec)) = self.set_aside.take() {
            self.switch_to(round, next_spec, now);
        }
    }

    /// Puts another game on the board, and keeps the last one if it was in mid-play.
    fn switch_to(&mut self, round: Round, next_spec: Spec, now: Instant) {
        let mut left = mem::replace(&mut self.round, round);
        let left_spec = mem::replace(&mut self.next_spec, next_spec);
        self.paused = false;
        self.wind_clock(now);
        self.lay_mines_if_shown();
        self.tell_board();
        if left.game.status() == Status::Playing {
            left.clock.set_running(false, now);
            self.set_aside = Some((left, left_spec));
            self.events.push(Event::SetAside);
        }
    }

    fn toggle_pause(&mut self, now: Instant) {
        self.paused = !self.paused && self.round.game.status() == Status::Playing;
        self.wind_clock(now);
    }

    fn toggle_mines(&mut self) {
        self.mines_shown = !self.mines_shown;
        self.lay_mines_if_shown();
        let game = &self.round.game;
        let mines = game.layout().into_iter().flat_map(|layout| layout.mines());
        let changed = mines.filter(|&mine| game.face_with_mines(mine) != game.face(mine)).collect();
        self.tell_cells(changed);
    }

    /// Show Mines needs mines to show, so it lays them as if the centre had been clicked.
    fn lay_mines_if_shown(&mut self) {
        if self.mines_shown {
            let game = &mut self.round.game;
            game.lay_mines(game.spec().size().centre());
            self.round.assisted = true;
        }
    }

    fn set_next(&mut self, spec: Spec, rules: Rules) {
        if (spec, rules) == (self.next_spec, self.next_rules) {
            return;
        }
        (self.next_spec, self.next_rules) = (spec, rules);
        match self.round.seed {
            Some(seed) if self.round.game.is_untouched() => {
                self.round = Round::dealt(spec, rules, seed, self.round.assisted);
                self.lay_mines_if_shown();
                self.tell_board();
            }
            _ => self.round.game.set_rules(rules),
        }
    }

    /// The clock runs exactly while a game is in play and not paused.
    fn wind_clock(&mut self, now: Instant) {
        let running = self.round.game.status() == Status::Playing && !self.paused;
        self.round.clock.set_running(running, now);
    }

    fn tell_board(&mut self) {
        let spec = self.round.game.spec();
        self.events.push(Event::Board(spec));
        self.tell_cells(
            spec.size().cells().filter(|&cell| self.face(cell) != Face::Closed).collect(),
        );
    }

    fn tell_cells(&mut self, cells: Vec<Cell>) {
        if !cells.is_empty() {
            let faces = cells.into_iter().map(|cell| (cell, self.face(cell))).collect();
            self.events.push(Event::Cells(faces));
        }
    }

    fn face(&self, cell: Cell) -> Face {
        let game = &self.round.game;
        if self.mines_shown { game.face_with_mines(cell) } else { game.face(cell) }
    }

    fn state(&self) -> State {
        let game = &self.round.game;
        State {
            status: game.status(),
            mines_left: game.mines_left(),
            clock: self.round.clock,
            paused: self.paused,
            mines_shown: self.mines_shown,
            start: game.start_mark(),
            next_spec: self.next_spec,
        }
    }
}

/// The rules ignore at least one of the two, whatever the cell.
fn open_or_chord(game: &mut Game, cell: Cell) -> Vec<Cell> {
    let opened = game.open(cell);
    if opened.is_empty() { game.chord(cell) } else { opened }
}
