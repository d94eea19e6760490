//! The game's aids: hints, Show Mines, Show Odds and auto-play.

use super::auto_player::{AutoPlayer, PlannedMove};
use super::dealing::Deal;
use super::round::LastMove;
use super::{GamePhase, GameScreen};
use crate::engine::{Assist, Cell, Click, Face, Game};
use crate::presenter::context::Context;
use crate::presenter::job::{Solution, SolverTask};
use crate::presenter::{Actor, AutoPlay, Event, Move};
use crate::solver::{Guess, Hint, HintKind, HintReason};

impl GameScreen {
    /// Brings Show Mines and Show Odds up to date after a command. They stay on for later games.
    pub(in crate::presenter) fn update_aids(&mut self, context: &mut Context) {
        if self.shows_mines {
            self.rounds.current.mark_assisted(Assist::ShowMines);
            self.rounds.mark_mines_seen();
            if self.board().layout().is_none() && matches!(self.phase, GamePhase::Playing) {
                // It needs mines to show, so it lays them as if the centre had been clicked.
                let start = self.board().spec().size().centre();
                self.deal(Deal { start, clicked_by: None }, context);
            }
        }
        if self.odds.is_shown && context.has_new_position {
            self.rounds.current.mark_assisted(Assist::Odds);
            self.odds.update(self.rounds.current.game(), context);
        }
    }

    /// Left on from an earlier game, they would use up the one try at a day's board.
    pub(in crate::presenter) fn switch_aids_off(&mut self) {
        self.shows_mines = false;
        self.odds.is_shown = false;
    }

    pub(super) fn toggle_mines(&mut self, context: &mut Context) {
        self.stop_choosing();
        self.shows_mines = !self.shows_mines;
        // A hint may have promised a first click that is no longer protected.
        self.hints.clear();
        // Auto-play starts afresh, with or without the mines to go by.
        self.auto_player = self.auto_play().map(AutoPlayer::new);
        context.tell(Event::FacesChanged);
    }

    /// Shows more of the hint on show, or else asks for a new one.
    pub(super) fn give_hint(&mut self, context: &mut Context) {
        self.auto_player = None;
        if self.hints.is_working() {
            return;
        }
        if let Some(hint) = self.hints.on_show() {
            let is_still_the_best = hint.kind != HintKind::Mined && !self.hints.is_why;
            if hint.has_next_stage() || is_still_the_best {
                self.hints.step(1, context);
                return;
            }
        }
        let round = &self.rounds.current;
        if round.needs_start_search() {
            self.hints.start(start_search(round.game()), context);
        } else if let Some(start) = round.protected_cell() {
            self.hints.is_why = false;
            self.hints.show(safe_cell(round.game(), start, HintReason::Start), context);
        } else {
            self.hints.ask(
                round.game().position(),
                round.game().flagged_cells(),
                round.last_cell(),
                context,
            );
        }
    }

    /// Before the first click the answer is plain, and the usual hint gives it.
    pub(super) fn tell_whether_safe(&mut self, context: &mut Context) {
        let round = &self.rounds.current;
        if round.protected_cell().is_some() {
            return self.give_hint(context);
        }
        self.auto_player = None;
        let game = round.game();
        self.hints.ask_whether(game.position(), game.flagged_cells(), round.last_cell(), context);
    }

    pub(super) fn explain(&mut self, cell: Cell, context: &mut Context) {
        self.auto_player = None;
        let round = &self.rounds.current;
        // Until the mines are laid, the rules protect whichever cell is opened first.
        if round.game().layout().is_none() || round.protected_cell() == Some(cell) {
            self.hints.is_why = true;
            self.hints.show(safe_cell(round.game(), cell, HintReason::FirstClick), context);
        } else {
            self.hints.ask_why(
                round.game().position(),
                round.game().flagged_cells(),
                cell,
                context,
            );
        }
    }

    pub(super) fn take_hint(&mut self, solution: Solution, context: &mut Context) {
        let round = &self.rounds.current;
        let board = round.game();
        match solution {
            Solution::Start(best) => {
                let start = round.unflagged_start(best.cell);
                let mut hint = safe_cell(board, start, HintReason::Start);
                if start == best.cell {
                    hint.win = best.win;
                }
                self.hints.show(hint, context);
            }
            // With the mines on show nobody need guess.
            Solution::Hint(Some(hint))
                if self.shows_mines && !self.hints.is_why && hint.kind == HintKind::Guess =>
            {
                match nearest_safe_cell(board, hint.cell) {
                    Some(cell) => {
                        self.hints.show(safe_cell(board, cell, HintReason::Shown), context);
                    }
                    None => self.hints.clear(),
                }
            }
            Solution::Hint(hint) => self.hints.show_answer(hint, context),
            _ => self.hints.clear(),
        }
    }

    /// Makes up to `most` of auto-play's planned moves, and asks for a plan when they run out.
    pub(super) fn advance(&mut self, most: u32, context: &mut Context) {
        if self.round().protected_cell().is_some() {
            self.open_start(context);
            return;
        }
        let mut moves = 0;
        while moves < most {
            let Some(player) = &mut self.auto_player else { return };
            let board = self.rounds.current.game();
            let Some(planned) = player.next_move(board, self.shows_mines) else { break };
            match planned {
                PlannedMove::Guess(guess) if player.reach() == AutoPlay::SafeMoves => {
                    let is_flagged = board.face(guess.cell) == Face::Flag;
                    self.auto_player = None;
                    self.hints.show(Hint::guess(guess, is_flagged), context);
                }
                PlannedMove::Guess(guess) if self.round().record().can_move_mines() => {
                    self.unflag(guess.cell, context);
                    self.play(auto_move(Click::Open, guess.cell), context);
                    return;
                }
                PlannedMove::Guess(guess) => {
                    moves += self.auto_open(guess.cell, Some(guess), context);
                }
                PlannedMove::Open(cell) => moves += self.auto_open(cell, None, context),
                PlannedMove::Flag(cell) => {
                    moves += u32::from(board.would_open(cell));
                    while self.board().would_open(cell) {
                        self.auto_click(self.board().next_mark(cell), cell, None, context);
                    }
                }
            }
        }
        if let Some(player) = &mut self.auto_player
            && !self.shows_mines
        {
            player.plan_if_needed(&self.rounds.current, context);
        }
    }

    fn open_start(&mut self, context: &mut Context) {
        let round = &self.rounds.current;
        let Some(mut start) = round.protected_cell() else { return };
        if round.needs_start_search()
            && let Some(player) = &mut self.auto_player
        {
            let Some(best) = player.searched_start(start_search(round.game()), context) else {
                return;
            };
            start = round.unflagged_start(best);
        }
        self.unflag(start, context);
        self.play(auto_move(Click::Open, start), context);
    }

    /// Plays as a person would have to, whatever mark is on the cell, and wastes no click.
    /// Returns 1 if there was anything to do, and else 0.
    fn auto_open(&mut self, cell: Cell, guess: Option<Guess>, context: &mut Context) -> u32 {
        let is_closed = self.board().is_closed(cell);
        self.unflag(cell, context);
        if self.board().would_open(cell) {
            self.auto_click(Click::Open, cell, guess, context);
        }
        u32::from(is_closed)
    }

    fn unflag(&mut self, cell: Cell, context: &mut Context) {
        if self.board().face(cell) == Face::Flag {
            self.auto_click(self.board().next_mark(cell), cell, None, context);
        }
    }

    /// The solver has proved the move, or knows its risk, so fair play need not look at it.
    fn auto_click(
        &mut self,
        click: Click,
        cell: Cell,
        guess: Option<Guess>,
        context: &mut Context,
    ) {
        let made = auto_move(click, cell);
        let changed = self.rounds.current.click(made, None, context.now);
        self.tell_move(LastMove { made, verdict: None, guess }, changed, context);
    }
}

fn auto_move(click: Click, cell: Cell) -> Move {
    Move { click, cell, by: Actor::AutoPlay }
}

fn start_search(board: &Game) -> SolverTask {
    SolverTask::Start(board.spec(), board.rules().first_click)
}

/// A hint that needs no solver.
fn safe_cell(board: &Game, cell: Cell, reason: HintReason) -> Hint {
    Hint::given(cell, reason, board.face(cell) == Face::Flag)
}

fn nearest_safe_cell(board: &Game, near: Cell) -> Option<Cell> {
    let layout = board.layout()?;
    let cells = board.spec().size().cells();
    let safe = cells.filter(|&cell| !layout.is_mine(cell) && !board.face(cell).is_open());
    safe.min_by_key(|cell| cell.row.abs_diff(near.row) + cell.column.abs_diff(near.column))
}
