//! A position. Nobody knows its mines, so no cell opens: a click asks "Why?".

use std::sync::Arc;

use super::editor::EditorScreen;
use super::hints::Hints;
use crate::engine::Game;
use crate::presenter::context::Context;
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::presenter::{Answer, BoardCommand, Card, CardButton, Move, Sketch};
use crate::solver::{Hint, Odds};

#[derive(Debug)]
pub(crate) struct PositionScreen {
    board: Game,
    /// The editor that it came from, and returns to.
    pub(in crate::presenter) editor: Option<EditorScreen>,
    odds: Option<Arc<Odds>>,
    odds_job: PendingJob,
    shows_odds: bool,
    hints: Box<Hints>,
}

impl PositionScreen {
    pub(in crate::presenter) fn new(
        position: &Sketch,
        editor: Option<EditorScreen>,
        context: &mut Context,
    ) -> Self {
        let board = position.on_board();
        let odds_job = context.start_job(SolverTask::Odds(board.position()));
        Self { board, editor, odds: None, odds_job, shows_odds: true, hints: Box::default() }
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hints.on_show()
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        &self.board
    }

    pub(in crate::presenter) fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// The odds make way for a proof, whose marks they would drown.
    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        let has_proof = self.hint().is_some_and(|hint| hint.proof().is_some());
        if self.shows_odds && !has_proof { self.odds.as_deref() } else { None }
    }

    pub(in crate::presenter) fn card(&self) -> Card {
        let Some(hint) = self.hint() else {
            let other = if self.editor.is_some() { CardButton::Edit } else { CardButton::Copy };
            return Card::with_task(&[other, CardButton::Hint]);
        };
        let onward = if hint.has_next_stage() { CardButton::NextStep } else { CardButton::Done };
        let mut buttons = vec![onward];
        if hint.has_previous_stage() {
            buttons.insert(0, CardButton::Back);
        }
        Card { buttons, main_button: Some(onward), has_task: true }
    }

    pub(in crate::presenter) fn handle(&mut self, command: BoardCommand, context: &mut Context) {
        match command {
            BoardCommand::Open(cell)
            | BoardCommand::OpenOrChord(cell)
            | BoardCommand::Why(cell)
                if self.board.is_closed(cell) =>
            {
                self.hints.ask_why(&self.board, cell, context);
            }
            BoardCommand::Flag(cell) => {
                let click = self.board.next_mark(cell);
                let changed = self.board.click(click, cell);
                if !changed.is_empty() {
                    context.tell_move(Move::by_player(click, cell), changed);
                    self.hints.clear();
                }
            }
            BoardCommand::Hint if self.hint().is_some_and(Hint::has_next_stage) => {
                self.hints.step(1, context);
            }
            BoardCommand::Hint => {
                self.hints.ask(&self.board, self.board.spec().size().centre(), context);
            }
            BoardCommand::HintStep(steps) => self.hints.step(steps, context),
            BoardCommand::ToggleOdds => self.shows_odds = !self.shows_odds,
            _ => {}
        }
    }

    pub(in crate::presenter) fn press(&mut self, button: CardButton, context: &mut Context) {
        match button {
            CardButton::Hint => self.handle(BoardCommand::Hint, context),
            CardButton::NextStep => self.hints.step(1, context),
            CardButton::Back => self.hints.step(-1, context),
            CardButton::Done => self.hints.clear(),
            _ => {}
        }
    }

    pub(in crate::presenter) fn clear_hint(&mut self) {
        self.hints.clear();
    }

    pub(in crate::presenter) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let is_for_odds = answer.is_for(Some(&self.odds_job));
        let is_for_hint = self.hints.is_waiting_for(&answer);
        match answer.solution {
            Solution::Odds(odds) if is_for_odds => self.odds = Some(odds),
            Solution::Hint(hint) if is_for_hint => self.hints.show_answer(hint, context),
            _ => {}
        }
    }
}
