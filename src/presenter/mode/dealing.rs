//! Lays the mines. An ordinary board has them at once; a no-guess board takes the solver, and can fail.

use super::{Choosing, Context, Mode, Playing};
use crate::engine::{Cell, Click};
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::{Actor, Assist, AutoPlay, Command, Event};

/// What the mines are wanted for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Deal {
    pub(super) start: Cell,
    /// `None` for Show Mines, which lays the mines without opening the cell.
    pub(super) clicked_by: Option<Actor>,
    /// Auto-play that waits for the mines.
    pub(super) auto_play: Option<AutoPlay>,
}

impl Deal {
    pub(super) fn begin(self, context: &mut Context) -> Mode {
        let Some(seed) = context.round().no_guess().and(context.round().record().seed) else {
            context.round_mut().lay_random_mines(self.start);
            return self.finish(context);
        };
        let grade = context.round().no_guess().unwrap_or_default();
        let question = Question::NoGuessBoard(context.game().spec(), self.start, grade, seed);
        Mode::Dealing(Dealing { deal: self, job: context.output.start_job(question) })
    }

    /// Goes on with what was waiting, now that the mines are laid.
    fn finish(self, context: &mut Context) -> Mode {
        if context.mines_shown {
            context.output.redraw_mines();
        }
        let mut playing = Playing::default();
        if let Some(reach) = self.auto_play {
            playing.start_auto_play(reach, context);
        }
        match self.clicked_by {
            Some(by) => playing.play(Click::Open, self.start, by, context),
            None => Mode::Playing(playing),
        }
    }
}

#[derive(Debug)]
pub(in crate::presenter) struct Dealing {
    deal: Deal,
    job: PendingJob,
}

impl Dealing {
    pub(super) fn handle(mut self, command: Command, context: &mut Context) -> Mode {
        match command {
            Command::Stop => Mode::default(),
            Command::AutoPlay(reach) => {
                context.round_mut().mark_assisted(Assist::AutoPlay);
                self.deal.auto_play = Some(reach);
                Mode::Dealing(self)
            }
            Command::Answer(answer) if answer.is_for(Some(&self.job)) => match answer.solution {
                Solution::Board(Ok(layout)) => {
                    context.round_mut().lay_mines(layout);
                    self.deal.finish(context)
                }
                Solution::Board(Err(failure)) => {
                    Mode::Choosing(Choosing::new(self.deal, &failure, context.output))
                }
                _ => Mode::default(),
            },
            _ => Mode::Dealing(self),
        }
    }

    pub(super) fn auto_play(&self) -> Option<AutoPlay> {
        self.deal.auto_play
    }

    /// The mines may have been asked for before there was a view to run the job.
    pub(super) fn describe(&self, output: &mut Output) {
        output.push(Event::Job(self.job.job()));
    }
}
