//! Fair play judges a guess before it is made. All that the player does meanwhile waits its turn.

use super::{Context, Mode, Playing};
use crate::presenter::fair_play::Case;
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::{Command, Event, Job, Move};
use crate::solver::CancelToken;

/// On a board of up to this many cells, judging takes less time than handing a job over would.
const SMALL_BOARD: u32 = 1024;

#[derive(Debug)]
pub(in crate::presenter) struct Judging {
    playing: Playing,
    guess: Move,
    job: PendingJob,
    waiting: Vec<Command>,
}

impl Judging {
    pub(super) fn begin(playing: Playing, guess: Move, case: Case, context: &mut Context) -> Mode {
        if context.game().spec().size().area() <= SMALL_BOARD {
            return playing.make(guess, case.decide(&CancelToken::default()).ok(), context);
        }
        let job = context.output.start_job(Question::Judgement(case));
        Mode::Judging(Box::new(Self { playing, guess, job, waiting: Vec::new() }))
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, context: &mut Context) -> Mode {
        match command {
            Command::Answer(answer) if answer.is_for(Some(&self.job)) => {
                let Solution::Judgement(judgement) = answer.solution else {
                    return Mode::Playing(self.playing);
                };
                let mode = self.playing.make(self.guess, Some(judgement), context);
                return catch_up(mode.follow_up(context), self.waiting, context);
            }
            Command::Stop => return self.playing.handle(command, context),
            Command::Answer(_) | Command::SetMinesShown(_) => {
                self.playing.handle_without_moving(command, context);
            }
            command => self.waiting.push(command),
        }
        Mode::Judging(self)
    }

    pub(super) fn describe(&self, output: &mut Output) {
        self.playing.describe(output);
        output.push(Event::Job(self.job()));
    }

    pub(super) fn job(&self) -> Job {
        self.job.job()
    }

    pub(super) fn playing(&self) -> &Playing {
        &self.playing
    }

    pub(super) fn into_playing(self) -> Playing {
        self.playing
    }
}

/// Carries out the commands that waited. After an ending the rest were not meant for this board.
fn catch_up(mut mode: Mode, waiting: Vec<Command>, context: &mut Context) -> Mode {
    for command in waiting {
        if !context.game().status().is_over() && mode.allows(&command, context.rounds) {
            mode = mode.handle(command, context);
        }
    }
    mode
}
