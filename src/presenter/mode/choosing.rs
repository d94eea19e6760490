//! There is no no-guess board, and the player must choose what to play.

use super::playing::interpret;
use super::{Context, Deal, Mode, Playing};
use crate::engine::Grade;
use crate::presenter::output::Output;
use crate::presenter::{Actor, Command, Event, Fallback, NoBoardFound};
use crate::solver::NoBoard;

#[derive(Debug)]
pub(in crate::presenter) struct Choosing {
    deal: Deal,
    failure: NoBoardFound,
}

impl Choosing {
    pub(super) fn new(deal: Deal, failure: &NoBoard, output: &mut Output) -> Self {
        let failure = NoBoardFound {
            cause: failure.to_string(),
            fewer_mines: failure.fewer_mines(),
            is_for_grade: matches!(failure, NoBoard::NotOfGrade(_)),
        };
        let choosing = Self { deal, failure };
        choosing.describe(output);
        choosing
    }

    pub(super) fn handle(self, command: Command, context: &mut Context) -> Mode {
        match command {
            Command::FallBack(Fallback::OrdinaryBoard) => {
                context.round_mut().set_no_guess(None);
                self.deal.begin(context)
            }
            Command::FallBack(Fallback::AnyGrade) => {
                context.round_mut().set_no_guess(Some(Grade::Any));
                self.deal.begin(context)
            }
            Command::FallBack(Fallback::FewerMines) => {
                let Some(spec) = self.failure.fewer_mines else { return Mode::Choosing(self) };
                context.rounds.lower_mines(spec, context.now, context.output);
                context.output.show_new_board();
                self.deal.begin(context)
            }
            Command::Flag(_) => {
                if let Some((click, cell)) = interpret(&command, context.game()) {
                    context.click(click, cell, Actor::Player);
                }
                Mode::Choosing(self)
            }
            Command::Answer(_) => Mode::Choosing(self),
            // Anything else drops the question. Another first click may find a board.
            command => Playing::default().handle(command, context),
        }
    }

    pub(super) fn describe(&self, output: &mut Output) {
        output.push(Event::NoBoardFound(self.failure.clone()));
    }
}
