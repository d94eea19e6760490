//! A lesson or a puzzle in place of the game, which waits.
//!
//! The `Exercise` on the board judges each click, and the `Feedback` puts that in words. A `Run`
//! says what the exercise is for, and which one comes next.

mod feedback;
mod lesson_run;
mod mistake_run;
mod puzzle_run;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::playing::interpret;
use super::{CardMode, Context, Mode};
use crate::coach::{ClickResult, Exercise, Goal, Proposal};
use crate::engine::{Cell, Click, Game, Seed};
use crate::presenter::output::Output;
use crate::presenter::{
    Achievement, Activity, Actor, Card, Choice, Command, Course, Event, Move, Report, Sitting,
};
use feedback::Feedback;
use lesson_run::LessonRun;
use mistake_run::MistakeRun;
use puzzle_run::PuzzleRun;

/// A series of exercises.
trait Run {
    /// The one at the place that it has come to. `None` at its end, where the last board stays.
    fn exercise(&mut self, seed: Seed) -> Option<Exercise>;

    /// The card for that exercise, before any feedback.
    fn card(&self, exercise: &Exercise) -> Card;

    /// Takes the result of the first try: solved, or else a wrong click or help.
    fn judge(&mut self, is_solved: bool, time: Duration) -> Option<Achievement>;

    /// Goes to another place.
    fn go(&mut self, choice: Choice) -> Option<Achievement>;
}

#[derive(Debug)]
enum AnyRun {
    Lesson(LessonRun),
    Puzzles(PuzzleRun),
    Mistakes(MistakeRun),
}

#[derive(Debug)]
pub(in crate::presenter) struct Learning {
    run: AnyRun,
    seed: Seed,
    exercise: Exercise,
    /// When the exercise came on show, until its first try has been judged.
    first_try: Option<Instant>,
    feedback: Feedback,
    card: Arc<Card>,
}

impl CardMode for Learning {
    fn activity(&self) -> Activity {
        match self.run {
            AnyRun::Lesson(_) => Activity::Lesson,
            AnyRun::Puzzles(_) | AnyRun::Mistakes(_) => Activity::Puzzle,
        }
    }

    fn game(&self) -> &Game {
        self.exercise.game()
    }

    fn allows(&self, command: &Command) -> Option<bool> {
        let has_choice = |choice| self.card.choices.contains(&choice);
        let has_numbers = *self.exercise.goal() != Goal::FirstClick;
        let is_open = !self.exercise.is_over();
        Some(match *command {
            Command::Open(_) | Command::Flag(_) | Command::Chord(_) | Command::OpenOrChord(_) => {
                is_open
            }
            Command::Choose(choice) => has_choice(choice),
            Command::Restart => has_choice(Choice::TryAgain),
            Command::HintInStages => {
                has_choice(Choice::NextStep) || self.card.has_task && has_numbers
            }
            Command::HintStep(_) => self.card.hint.is_some(),
            Command::Why(_) => is_open && has_numbers,
            _ => return None,
        })
    }

    fn handle(mut self: Box<Self>, command: Command, context: &mut Context) -> Mode {
        match command {
            Command::Stop | Command::Choose(Choice::Close) => return Mode::uncover(context),
            Command::Choose(Choice::NextStep) => self.feedback.step(1),
            Command::HintStep(steps) => self.feedback.step(steps),
            Command::HintInStages if self.feedback.has_next_step() => self.feedback.step(1),
            Command::HintInStages => {
                self.judge(false, context);
                self.feedback = Feedback::hint(&self.exercise);
            }
            Command::Why(cell) => self.explain(cell, context),
            Command::Choose(Choice::Answer) => self.give_answer(context),
            Command::Restart | Command::Choose(Choice::TryAgain) => self.try_again(context),
            Command::Choose(choice) => self.go(choice, context),
            command => match interpret(&command, self.game()) {
                Some((click, cell)) => self.play(click, cell, context),
                None => return Mode::Card(self),
            },
        }
        self.write_card();
        self.describe(context.output);
        Mode::Card(self)
    }

    fn describe(&self, output: &mut Output) {
        let is_example_of_odds = matches!(&self.run, AnyRun::Lesson(run) if run.shows_odds());
        let shows_odds = is_example_of_odds || self.feedback.shows_odds();
        output.push(Event::Odds(shows_odds.then(|| Arc::new(self.exercise.odds().clone()))));
        output.push(Event::Card(Some(Arc::clone(&self.card))));
    }

    fn proposal(&self) -> Option<Proposal> {
        match &self.run {
            AnyRun::Lesson(run) => Some(run.proposal()),
            AnyRun::Puzzles(_) | AnyRun::Mistakes(_) => None,
        }
    }
}

impl Learning {
    /// `None` for a course with nothing in it.
    pub(super) fn new(sitting: Sitting, now: Instant) -> Option<Box<Self>> {
        let mut run = match sitting.course {
            Course::Lesson { lessons, index, page } => {
                AnyRun::Lesson(LessonRun::new(lessons, index, page)?)
            }
            Course::Puzzles { pattern, learner } => {
                AnyRun::Puzzles(PuzzleRun::new(pattern, learner))
            }
            Course::Mistakes(blunders) => AnyRun::Mistakes(MistakeRun::new(blunders)),
        };
        let exercise = run.get().exercise(sitting.seed)?;
        let mut learning = Self {
            run,
            seed: sitting.seed,
            exercise,
            first_try: Some(now),
            feedback: Feedback::None,
            card: Arc::default(),
        };
        learning.write_card();
        Some(Box::new(learning))
    }

    fn play(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let (verdict, changes) = self.exercise.play(click, cell);
        if !changes.is_empty() {
            context.output.add_move(Move { click, cell, by: Actor::Player }, changes);
        }
        match verdict {
            ClickResult::Ignored => return,
            ClickResult::Wrong(_) => self.judge(false, context),
            ClickResult::Solved | ClickResult::Guessed(..) => self.judge(true, context),
            ClickResult::Right | ClickResult::Aside => {}
        }
        self.feedback = Feedback::on(verdict, &self.exercise);
    }

    fn explain(&mut self, cell: Cell, context: &mut Context) {
        if let Some(feedback) = Feedback::why(cell, &self.exercise) {
            self.judge(false, context);
            self.feedback = feedback;
        }
    }

    fn give_answer(&mut self, context: &mut Context) {
        self.judge(false, context);
        let (feedback, cells) = Feedback::answer(&self.exercise);
        self.feedback = feedback;
        context.output.add_cells(self.exercise.give_answer(&cells));
    }

    /// What was marked rightly stays, unless the answer was on show.
    fn try_again(&mut self, context: &mut Context) {
        self.feedback = Feedback::None;
        if self.exercise.is_over() {
            self.exercise.restart();
            context.output.show_new_board();
        }
    }

    fn go(&mut self, choice: Choice, context: &mut Context) {
        if choice == Choice::Skip {
            self.judge(false, context);
        }
        report(self.run.get().go(choice), context.output);
        self.seed = self.seed.after(1);
        self.feedback = Feedback::None;
        if let Some(exercise) = self.run.get().exercise(self.seed) {
            self.exercise = exercise;
            self.first_try = Some(context.now);
            context.output.show_new_board();
        } else {
            self.exercise.give_answer(&[]);
        }
    }

    fn judge(&mut self, is_solved: bool, context: &mut Context) {
        if let Some(since) = self.first_try.take() {
            let time = context.now.saturating_duration_since(since);
            report(self.run.get().judge(is_solved, time), context.output);
        }
    }

    fn write_card(&mut self) {
        let mut card = self.run.get().card(&self.exercise);
        card.marks.safe.extend(self.exercise.ticks());
        self.feedback.add_to(&mut card, &self.exercise);
        self.card = Arc::new(card);
    }
}

impl AnyRun {
    fn get(&mut self) -> &mut dyn Run {
        match self {
            Self::Lesson(run) => run,
            Self::Puzzles(run) => run,
            Self::Mistakes(run) => run,
        }
    }
}

fn report(achievement: Option<Achievement>, output: &mut Output) {
    if let Some(achievement) = achievement {
        output.push(Event::Achieved(Report(achievement)));
    }
}
