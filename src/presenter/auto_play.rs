//! Finish Game and Play Safe Moves. The solver plans, and the view sets the pace.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::round::Round;
use super::work::{Outcome, Pending, Question};
use super::{Answer, Presenter};
use crate::engine::{Cell, Changes, Click, Face};
use crate::solver::{Guess, Hint, Player};

/// How far the solver plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AutoPlay {
    /// To the end, guessing where it must.
    Finish,
    /// Up to the first guess, which it shows as a hint.
    SafeMoves,
}

#[derive(Debug, Clone, Copy)]
enum Move {
    Flag(Cell),
    Open(Cell),
    Guess(Guess),
}

/// Auto-play while it runs.
#[derive(Debug)]
pub(super) struct Run {
    pub(super) mode: AutoPlay,
    moves: VecDeque<Move>,
    job: Option<Pending>,
    player: Option<Arc<Mutex<Player>>>,
    /// The numbers that have come to light since the last plan.
    unseen: Vec<(Cell, u8)>,
    /// With the mines on show there is nothing to solve, and it goes row by row.
    next_row: u16,
}

impl Presenter {
    pub(super) fn start_auto_play(&mut self, mode: AutoPlay) {
        if self.round.game.status().is_over() || self.viewer.is_some() {
            return;
        }
        self.show_hint(None);
        self.round.assisted = true;
        self.auto_play = Some(Run {
            mode,
            moves: VecDeque::new(),
            job: None,
            player: None,
            unseen: Vec::new(),
            next_row: 0,
        });
    }

    /// Makes up to `count` of the planned moves, and asks for a plan when they run out.
    pub(super) fn advance(&mut self, count: u32, now: Instant) {
        let can_move = self.takes_moves();
        let Some(mut run) = self.auto_play.take_if(|run| can_move && run.job.is_none()) else {
            return;
        };
        if let Some(start) = self.round.protected_cell() {
            let mut changed = Vec::new();
            unflag(&mut self.round, start, now, &mut changed);
            self.tell_cells(changed);
            self.auto_play = Some(run);
            return self.open(start, now);
        }

        let (mut changed, mut last_guess, mut made) = (Vec::new(), None, 0);
        while made < count && !self.round.game.status().is_over() {
            let Some(next) = run.moves.pop_front().or_else(|| self.read_next_row(&mut run)) else {
                break;
            };
            last_guess = if let Move::Guess(guess) = next { Some(guess) } else { None };
            if let Some(guess) = last_guess.filter(|_| run.mode == AutoPlay::SafeMoves) {
                self.tell_move(changed, None, now);
                let is_flagged = self.round.game.face(guess.cell) == Face::Flag;
                return self.show_hint(Some(Arc::new(Hint::guess(guess, is_flagged))));
            }
            let before = changed.len();
            make(next, &mut self.round, now, &mut changed);
            made += u32::from(changed.len() > before);
        }

        let game = &self.round.game;
        if run.player.is_some() {
            let number = |&(cell, face): &(Cell, Face)| {
                if let Face::Open(number) = face { Some((cell, number)) } else { None }
            };
            run.unseen.extend(changed.iter().filter_map(number));
        }
        if run.moves.is_empty() && !self.mines_shown && !game.status().is_over() {
            let question = match run.player.clone() {
                Some(player) => Question::NextPlan(player, mem::take(&mut run.unseen)),
                None => Question::FirstPlan(game.position()),
            };
            run.job = Some(self.hand_out(question));
        }
        self.auto_play = Some(run);
        self.tell_move(changed, last_guess, now);
    }

    pub(super) fn take_plan(&mut self, answer: Answer) {
        let Some(run) = &mut self.auto_play else { return };
        if let (true, Outcome::Plan(player, plan)) =
            (Pending::take_if_answered(&mut run.job, &answer), answer.outcome)
        {
            run.player = Some(player);
            run.moves.extend(plan.mines.into_iter().map(Move::Flag));
            run.moves
                .extend(plan.safe.into_iter().map(Move::Open).chain(plan.guess.map(Move::Guess)));
        }
    }

    fn read_next_row(&self, run: &mut Run) -> Option<Move> {
        let size = self.round.game.spec().size();
        let layout = self
            .round
            .game
            .layout()
            .filter(|_| self.mines_shown && run.next_row < size.height())?;
        run.moves
            .extend(size.row(run.next_row).map(|cell| {
                if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) }
            }));
        run.next_row += 1;
        run.moves.pop_front()
    }
}

/// Plays as a person would have to, whatever mark is on the cell, and wastes no click.
fn make(planned: Move, round: &mut Round, now: Instant, changed: &mut Changes) {
    match planned {
        Move::Flag(cell) => {
            while round.game.would_open(cell) {
                changed.extend(round.flag(cell, now));
            }
        }
        Move::Open(cell) | Move::Guess(Guess { cell, .. }) => {
            unflag(round, cell, now, changed);
            if round.game.would_open(cell) {
                changed.extend(round.click(Click::Open, cell, now));
            }
        }
    }
}

fn unflag(round: &mut Round, cell: Cell, now: Instant, changed: &mut Changes) {
    if round.game.face(cell) == Face::Flag {
        changed.extend(round.flag(cell, now));
    }
}
