//! The game's screen: the player or auto-play makes moves. Only this can reach the round.

mod aids;
mod auto_player;
mod dealing;
mod follow_ups;
mod odds_overlay;
mod round;
mod rounds;

use std::mem;
use std::time::Instant;

use jiff::civil::Date;

use super::hints::Hints;
use crate::engine::{
    Assist, Buttons, Cell, Changes, Click, Face, Game, GameOptions, GameRecord, Grade, Guesses,
    Scorecard, Spec, View,
};
use crate::presenter::context::Context;
use crate::presenter::fair_play::Judgement;
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::presenter::{
    Actor, Answer, AutoPlay, BoardCommand, Clock, Command, Ending, Event, GameCommand, Job,
    LossVerdict, Move, Sketch,
};
use crate::solver::{CancelToken, Hint, Odds};
use auto_player::AutoPlayer;
use dealing::Deal;
use follow_ups::FollowUps;
use odds_overlay::OddsOverlay;
use round::{LastMove, Round};

pub(in crate::presenter) use rounds::Rounds;

/// On a board of up to this many cells, judging takes less time than handing a job over would.
const SMALL_BOARD: u32 = 1024;

/// The game, with its hint, its odds and its auto-play.
#[derive(Debug)]
pub struct GameScreen {
    rounds: Rounds,
    phase: GamePhase,
    hints: Hints,
    odds: OddsOverlay,
    shows_mines: bool,
    auto_player: Option<AutoPlayer>,
    follow_ups: FollowUps,
    /// The move that has just ended the game, until that is stored.
    last_move: Option<LastMove>,
}

#[derive(Debug, Default)]
enum GamePhase {
    /// The board takes moves until its game is over.
    #[default]
    Playing,
    /// The solver is making a no-guess board.
    Dealing(Deal, PendingJob),
    /// It found none, and the player must choose what to play. It may have a smaller count to try.
    Choosing(Deal, Option<Spec>),
    /// Fair play judges a guess before it is made. All that the player does meanwhile waits.
    Judging { guess: Move, job: PendingJob, waiting: Vec<Command> },
}

/// What a view may read.
impl GameScreen {
    /// Why the game is assisted, if it is.
    pub fn assist(&self) -> Option<Assist> {
        self.round().assist()
    }

    /// The grade, if this board needs no guess, or will need none once its mines are laid.
    pub fn no_guess(&self) -> Option<Grade> {
        self.round().no_guess()
    }

    /// What becomes of a guess. It is [`Guesses::Luck`] once the mines could be known.
    pub fn guesses(&self) -> Guesses {
        self.round().record().guesses()
    }

    /// Whether Show Mines is on.
    pub fn shows_mines(&self) -> bool {
        self.shows_mines
    }

    /// Whether this is a lost daily board whose mines wait until the player asks for them.
    pub fn hides_lost_mines(&self) -> bool {
        self.rounds.hides_lost_mines()
    }

    /// How far auto-play will go, while it runs.
    pub fn auto_play(&self) -> Option<AutoPlay> {
        match self.phase {
            GamePhase::Choosing(..) => None,
            _ => self.auto_player.as_ref().map(AutoPlayer::reach),
        }
    }

    /// They can change until the first cell opens.
    pub(crate) fn options(&self) -> GameOptions {
        self.round().record().options
    }

    pub(crate) fn share_open(&self) -> f64 {
        self.board().share_open()
    }

    /// The date of a daily board.
    pub(crate) fn daily(&self) -> Option<Date> {
        self.round().record().daily
    }

    pub(crate) fn has_had_rescue(&self) -> bool {
        self.round().has_had_rescue()
    }

    /// The job that a move of the player's waits for, if there is one.
    pub(crate) fn judging_job(&self) -> Option<Job> {
        if let GamePhase::Judging { job, .. } = &self.phase { Some(job.job()) } else { None }
    }
}

/// What the presenter and the scene ask.
impl GameScreen {
    pub(in crate::presenter) fn new(options: GameOptions, seed: Option<u64>) -> Self {
        Self {
            rounds: Rounds::new(options, seed),
            phase: GamePhase::Playing,
            hints: Hints::default(),
            odds: OddsOverlay::default(),
            shows_mines: false,
            auto_player: None,
            follow_ups: FollowUps::default(),
            last_move: None,
        }
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        self.round().game()
    }

    /// `None` while the mines are a secret, or not laid.
    pub(in crate::presenter) fn record(&self) -> Option<&GameRecord> {
        let record = self.round().record();
        let is_secret = !record.are_mines_known || self.hides_lost_mines();
        (!is_secret && record.layout.is_some()).then_some(record)
    }

    pub(in crate::presenter) fn allows_on_board(
        &self,
        command: BoardCommand,
        is_paused: bool,
    ) -> bool {
        let takes_input = !is_paused && !matches!(self.phase, GamePhase::Dealing(..));
        match command {
            BoardCommand::ToggleOdds | BoardCommand::Restart | BoardCommand::Stop => true,
            BoardCommand::HintStep(_) => takes_input,
            BoardCommand::CallOff(cell) => {
                takes_input
                    && self.round().is_in_play()
                    && self.board().spec().size().contains(cell)
            }
            BoardCommand::Undo => takes_input && self.round().can_undo(),
            _ => takes_input && !self.board().status().is_over(),
        }
    }

    pub(in crate::presenter) fn allows(&self, command: GameCommand, is_paused: bool) -> bool {
        match command {
            GameCommand::ToggleMines | GameCommand::Export => true,
            GameCommand::AutoPlay(_) => !self.board().status().is_over(),
            GameCommand::Advance(_) => {
                let has_plan =
                    self.auto_player.as_ref().is_some_and(|player| !player.is_planning());
                has_plan && !is_paused && matches!(self.phase, GamePhase::Playing)
            }
            GameCommand::FallBack(_) => matches!(self.phase, GamePhase::Choosing(..)),
        }
    }

    pub(in crate::presenter) fn handle_on_board(
        &mut self,
        command: BoardCommand,
        context: &mut Context,
    ) {
        let keeps_phase = matches!(command, BoardCommand::ToggleOdds | BoardCommand::Stop);
        if !keeps_phase && self.must_wait(Command::Board(command)) {
            return;
        }
        if !keeps_phase && !matches!(command, BoardCommand::Flag(_)) {
            self.stop_choosing();
        }
        if let Some((click, cell)) = command.click_on(self.board()) {
            // A player who moves has taken the game back.
            if matches!(self.phase, GamePhase::Playing) {
                self.auto_player = None;
            }
            let cell = if click == Click::Open { self.lead_to_start(cell, context) } else { cell };
            self.play(Move::by_player(click, cell), context);
            self.follow_up(context);
            return;
        }
        match command {
            BoardCommand::Why(cell) if !self.board().is_closed(cell) => return,
            _ => self.note_help(&Command::Board(command)),
        }
        match command {
            BoardCommand::Hint => self.give_hint(context),
            BoardCommand::IsAnythingSafe => self.tell_whether_safe(context),
            BoardCommand::Why(cell) => self.explain(cell, context),
            BoardCommand::HintStep(steps) => self.hints.step(steps, context),
            BoardCommand::ToggleOdds => self.odds.toggle(context),
            BoardCommand::CallOff(cell) => self.rounds.current.call_off(cell, context.now),
            BoardCommand::Undo => self.undo(context),
            BoardCommand::Stop => self.stop(),
            _ => {}
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: GameCommand, context: &mut Context) {
        if matches!(command, GameCommand::AutoPlay(_)) && self.must_wait(Command::Game(command)) {
            return;
        }
        if matches!(command, GameCommand::ToggleMines | GameCommand::Export)
            && self.hides_lost_mines()
        {
            // This shows only the lost board's, and leaves the switch off for the next game.
            self.rounds.mark_mines_seen();
            context.tell(Event::FacesChanged);
            return;
        }
        self.note_help(&Command::Game(command));
        match command {
            GameCommand::ToggleMines => self.toggle_mines(context),
            GameCommand::AutoPlay(reach) => {
                self.stop_choosing();
                self.hints.clear();
                self.auto_player = Some(AutoPlayer::new(reach));
            }
            GameCommand::Advance(moves) => self.advance(moves, context),
            GameCommand::FallBack(fallback) => self.fall_back(fallback, context),
            GameCommand::Export => {
                if let Some(layout) = self.board().layout().cloned() {
                    self.rounds.mark_layout_known(&layout);
                }
            }
        }
        self.follow_up(context);
    }

    /// The answer goes to the one part that waits for it, or is dropped if none does any more.
    pub(in crate::presenter) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let phases_job = match &self.phase {
            GamePhase::Dealing(_, job) | GamePhase::Judging { job, .. } => Some(job),
            GamePhase::Playing | GamePhase::Choosing(..) => None,
        };
        if answer.is_for(phases_job) {
            match (mem::take(&mut self.phase), answer.solution) {
                (GamePhase::Dealing(deal, _), Solution::Board(board)) => {
                    self.take_board(deal, board, context);
                }
                (GamePhase::Judging { guess, waiting, .. }, Solution::Judgement(judgement)) => {
                    self.make(guess, Some(judgement), context);
                    self.catch_up(waiting, context);
                }
                _ => {}
            }
            self.follow_up(context);
        } else if self.odds.is_waiting_for(&answer) {
            self.odds.take_answer(answer, context);
        } else if self.hints.is_waiting_for(&answer) {
            self.take_hint(answer.solution, context);
        } else if let Some(player) = &mut self.auto_player {
            player.take_answer(answer);
        }
    }

    /// Has the game kept. Only then is its ending built, since the store knows its rank.
    pub(in crate::presenter) fn save(&mut self, context: &mut Context) {
        let rank = self.rounds.save(context.store);
        if let Some(last_move) = self.last_move.take() {
            let next = self.next_options();
            self.rounds.current.end(last_move, rank, next, context.now);
            if !self.hides_lost_mines() {
                self.rounds.mark_mines_seen();
            }
            context.tell(Event::Ended);
        }
    }

    /// For when the board leaves the screen. Dropping a job cancels it.
    pub(in crate::presenter) fn drop_work(&mut self) {
        self.stop_moving();
        self.odds.forget();
    }

    pub(in crate::presenter) fn rounds(&mut self) -> &mut Rounds {
        &mut self.rounds
    }

    pub(in crate::presenter) fn next_options(&self) -> GameOptions {
        self.rounds.next_options()
    }

    pub(in crate::presenter) fn would_be_helped_by(&self, position: &Sketch) -> bool {
        self.rounds.would_be_helped_by(position)
    }

    pub(in crate::presenter) fn can_go_back(&self) -> bool {
        self.rounds.can_go_back()
    }

    pub(crate) fn is_kept_off_lawn(&self) -> bool {
        self.rounds.is_kept_off_lawn()
    }

    pub(in crate::presenter) fn view(&self) -> View {
        self.round().record().view
    }

    pub(in crate::presenter) fn clock(&self) -> Clock {
        self.round().clock()
    }

    pub(in crate::presenter) fn ending(&self) -> Option<&Ending> {
        self.round().ending()
    }

    pub(in crate::presenter) fn last_cell(&self) -> Cell {
        self.round().last_cell()
    }

    pub(in crate::presenter) fn scorecard(&self, now: Instant) -> Scorecard {
        self.round().scorecard(now)
    }

    pub(in crate::presenter) fn hint(&self) -> Option<&Hint> {
        self.hints.on_show()
    }

    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        self.odds.odds.as_deref()
    }

    pub(in crate::presenter) fn shows_odds(&self) -> bool {
        self.odds.is_shown
    }

    pub(in crate::presenter) fn set_clock_running(&mut self, is_running: bool, now: Instant) {
        self.rounds.current.set_clock_running(is_running, now);
    }

    pub(in crate::presenter) fn track_pointer(
        &mut self,
        place: (f32, f32),
        buttons: Buttons,
        now: Instant,
    ) {
        self.rounds.current.track_pointer(place, buttons, now);
    }
}

/// The way of a move.
impl GameScreen {
    /// The cell that a click on `cell` opens. A flag on the start comes off first.
    fn lead_to_start(&mut self, cell: Cell, context: &mut Context) -> Cell {
        let start = self.rounds.unseen_start().filter(|_| self.board().would_open(cell));
        let Some(start) = start else { return cell };
        if self.board().face(start) == Face::Flag {
            self.play(Move::by_player(Click::Clear, start), context);
        }
        start
    }

    /// Makes one move. The first that opens a cell has the mines laid before it, and a guess under
    /// fair play is judged before it.
    fn play(&mut self, made: Move, context: &mut Context) {
        let board = self.board();
        if made.click == Click::Open && board.would_open(made.cell) && board.layout().is_none() {
            self.deal(Deal { start: made.cell, clicked_by: Some(made.by) }, context);
            return;
        }
        match self.rounds.current.case(made.click, made.cell) {
            None => self.make(made, None, context),
            Some(case) if self.board().spec().size().area() <= SMALL_BOARD => {
                self.make(made, case.decide(&CancelToken::default()).ok(), context);
            }
            Some(case) => {
                let job = context.start_job(SolverTask::Judgement(case));
                self.phase = GamePhase::Judging { guess: made, job, waiting: Vec::new() };
            }
        }
    }

    /// Makes a move on the mines that fair play has decided on, if it was asked.
    fn make(&mut self, made: Move, judgement: Option<Judgement>, context: &mut Context) {
        let automation = self.next_options().automation;
        let round = &mut self.rounds.current;
        // The mines may have been shown while the move was being judged.
        let judgement = judgement.filter(|_| round.record().can_move_mines());
        let ruling = judgement.as_ref().and_then(|judgement| round.accept(judgement));
        let verdict = LossVerdict::of(made, round.game(), judgement.as_ref());
        let is_automated = made.by != Actor::AutoPlay && automation.is_on();
        if is_automated && (made.click == Click::Open || round.is_in_play()) {
            round.mark_assisted(Assist::Automation);
        }

        let changed = round.click(made, ruling, context.now);
        if is_automated {
            self.follow_ups.plan(automation, &changed, round.game());
        } else {
            self.follow_ups = FollowUps::default();
        }
        self.tell_move(LastMove { made, verdict, guess: None }, changed, context);
    }

    /// Tells of a move and of all that follows from it, unless it changed nothing.
    fn tell_move(&mut self, last_move: LastMove, mut changed: Changes, context: &mut Context) {
        if changed.is_empty() {
            return;
        }
        if self.hides_lost_mines() {
            changed.retain(|&(_, face)| face.with_mines_hidden() == face);
        }
        self.hints.clear();
        if let Some(player) = &mut self.auto_player {
            player.see(&changed);
        }
        context.tell_move(last_move.made, changed);
        if self.board().status().is_over() {
            self.auto_player = None;
            self.last_move = Some(last_move);
            context.has_new_position = true;
        } else if self.board().lacks_only_flags()
            && context.has_new_position
            && self.auto_player.is_none()
            && self.follow_ups.is_empty()
        {
            context.tell(Event::OnlyFlagsMissing);
        }
    }

    /// Makes the automatic moves that are due, until one of them has to wait for fair play.
    fn follow_up(&mut self, context: &mut Context) {
        while matches!(self.phase, GamePhase::Playing)
            && let Some((click, cell)) = self.follow_ups.take_next()
        {
            self.play(Move { click, cell, by: Actor::Automatic }, context);
        }
    }

    /// Keeps the command for later if a guess is being judged. Returns whether it did.
    fn must_wait(&mut self, command: Command) -> bool {
        let GamePhase::Judging { waiting, .. } = &mut self.phase else { return false };
        waiting.push(command);
        true
    }

    /// Carries out the commands that waited. After an ending the rest were not meant for this board.
    fn catch_up(&mut self, waiting: Vec<Command>, context: &mut Context) {
        self.follow_up(context);
        for command in waiting {
            match command {
                _ if self.board().status().is_over() => return,
                Command::Board(command) if self.allows_on_board(command, false) => {
                    self.handle_on_board(command, context);
                }
                Command::Game(command) => self.handle(command, context),
                _ => {}
            }
        }
    }

    fn undo(&mut self, context: &mut Context) {
        self.auto_player = None;
        self.hints.clear();
        if self.board().status().is_over() {
            // To a view, an ending lasts until there is another board.
            self.odds.forget();
            context.show_new_board();
        }
        let changed = self.rounds.current.undo(context.now);
        context.tell_move(Move::by_player(Click::Undo, self.last_cell()), changed);
    }

    fn note_help(&mut self, command: &Command) {
        if let Some(help) = command.help() {
            self.rounds.current.mark_assisted(help.assist());
        }
    }

    /// The odds go off only if they are all that is waited for.
    fn stop(&mut self) {
        let is_hinting = self.hints.is_working() || self.hints.on_show().is_some();
        match self.phase {
            // Without mines there is nothing to show.
            GamePhase::Dealing(..) | GamePhase::Choosing(..) => self.shows_mines = false,
            GamePhase::Playing if self.auto_player.is_none() && !is_hinting => self.odds.stop(),
            GamePhase::Playing | GamePhase::Judging { .. } => {}
        }
        self.stop_moving();
    }

    fn stop_moving(&mut self) {
        self.phase = GamePhase::Playing;
        self.auto_player = None;
        self.follow_ups = FollowUps::default();
        self.hints.clear();
    }

    fn round(&self) -> &Round {
        &self.rounds.current
    }
}
