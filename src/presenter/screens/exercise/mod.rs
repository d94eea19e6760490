//! A lesson or a puzzle.
//!
//! The `Exercise` on the board judges each click, and the `Feedback` holds the reason. The `Course`
//! says what the exercise is for, and which one comes next.

mod feedback;

use crate::coach::{ClickResult, Exercise, Goal, Page, Task};
use crate::engine::{Cell, Click, Game, Seed};
use crate::presenter::context::Context;
use crate::presenter::{BoardCommand, Card, CardButton, Clock, Course, Event, Move, Role};
use crate::solver::{Hint, HintKind, Odds};

pub(crate) use feedback::{Feedback, FeedbackCause};

#[derive(Debug)]
pub(crate) struct ExerciseScreen {
    course: Course,
    seed: Seed,
    exercise: Exercise,
    /// It times the first try.
    pub(super) clock: Clock,
    is_first_try: bool,
    feedback: Option<Feedback>,
}

impl ExerciseScreen {
    /// The marks that an exercise can put on a cell. The first that a cell has decides.
    pub(crate) const MARKS: [Role; 5] = [
        Role::Marked(HintKind::Safe),
        Role::Marked(HintKind::Mined),
        Role::Marked(HintKind::Guess),
        Role::Reason,
        Role::Shaded,
    ];

    /// `None` for a course with nothing in it.
    pub(in crate::presenter) fn new(mut course: Course, seed: Seed) -> Option<Self> {
        let exercise = course.exercise(seed)?;
        Some(Self {
            course,
            seed,
            exercise,
            clock: Clock::default(),
            is_first_try: true,
            feedback: None,
        })
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn goal(&self) -> &Goal {
        self.exercise.goal()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.exercise.is_over()
    }

    pub(crate) fn cells_to_find(&self) -> usize {
        self.exercise.wanted().len()
    }

    /// The cells that have one of the [`Self::MARKS`].
    pub(crate) fn marked(&self, mark: Role) -> Vec<Cell> {
        let example = self.page().filter(|page| page.task == Task::Show);
        // The page's own marks would be taken for those of the reason.
        let page = self.page().filter(|_| self.feedback().is_none_or(Feedback::is_aside));
        let cells = match mark {
            Role::Marked(HintKind::Safe) => {
                let shown = example.map_or(&[][..], |page| &page.safe);
                Some([shown, self.exercise.ticks()].concat())
            }
            Role::Marked(HintKind::Mined) => example.map(|page| page.mines.clone()),
            Role::Marked(HintKind::Guess) => {
                self.feedback().map(|feedback| Vec::from_iter(feedback.best_guess))
            }
            Role::Reason => page.map(|page| page.look.clone()),
            Role::Shaded => page.map(|page| page.shade.clone()),
            _ => None,
        };
        cells.unwrap_or_default()
    }

    pub(in crate::presenter) fn role(&self, cell: Cell) -> Option<Role> {
        Self::MARKS.into_iter().find(|&mark| self.marked(mark).contains(&cell))
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        self.exercise.game()
    }

    pub(in crate::presenter) fn hint(&self) -> Option<&Hint> {
        self.feedback()?.proof.as_ref()
    }

    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        let is_example_of_odds =
            self.page().is_some_and(|page| page.task == Task::Show && !page.odds.is_empty());
        let shows_odds = is_example_of_odds || self.feedback().is_some_and(Feedback::shows_odds);
        shows_odds.then(|| self.exercise.odds())
    }

    /// The history keeps the time of a puzzle's first try.
    pub(in crate::presenter) fn is_timed(&self) -> bool {
        self.is_first_try && matches!(self.course, Course::Puzzles(_))
    }

    /// The feedback's button takes the place of Back, so that there are at most three.
    pub(crate) fn card(&self) -> Card {
        let mut card = self.course.card(self.is_over());
        let button = match self.feedback() {
            _ if self.has_next_step() => {
                card.main_button = Some(CardButton::NextStep);
                CardButton::NextStep
            }
            Some(feedback) if !feedback.is_aside() && !feedback.is_praise() => CardButton::TryAgain,
            _ => return card,
        };
        card.buttons.retain(|&other| other != CardButton::Back);
        card.buttons.insert(0, button);
        card
    }

    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        let has_numbers = *self.goal() != Goal::FirstClick;
        match command {
            BoardCommand::Restart => self.card().buttons.contains(&CardButton::TryAgain),
            BoardCommand::Hint => self.has_next_step() || (self.card().has_task && has_numbers),
            BoardCommand::HintStep(_) => self.hint().is_some(),
            BoardCommand::Why(_) => !self.is_over() && has_numbers,
            _ => command.cell().is_some() && !self.is_over(),
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: BoardCommand, context: &mut Context) {
        match command {
            BoardCommand::HintStep(steps) => self.step(steps),
            BoardCommand::Hint if self.has_next_step() => self.step(1),
            BoardCommand::Hint => self.help(Feedback::hint(&self.exercise), context),
            BoardCommand::Why(cell) => {
                if let Some(feedback) = Feedback::why(cell, &self.exercise) {
                    self.help(feedback, context);
                }
            }
            BoardCommand::Restart => self.try_again(context),
            _ => {
                if let Some((click, cell)) = command.click_on(self.board()) {
                    self.play(click, cell, context);
                }
            }
        }
    }

    pub(in crate::presenter) fn press(&mut self, button: CardButton, context: &mut Context) {
        match button {
            CardButton::NextStep => self.step(1),
            CardButton::Answer => self.give_answer(context),
            CardButton::TryAgain => self.try_again(context),
            _ => self.go(button, context),
        }
    }

    fn page(&self) -> Option<&Page> {
        if let Course::Lesson(course) = &self.course { course.page() } else { None }
    }

    fn has_next_step(&self) -> bool {
        self.hint().is_some_and(Hint::has_next_stage)
    }

    fn step(&mut self, steps: i32) {
        if let Some(Feedback { proof: Some(proof), .. }) = &mut self.feedback {
            *proof = proof.stepped(steps);
        }
    }

    fn play(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let (result, changes) = self.exercise.play(click, cell);
        if !changes.is_empty() {
            context.tell_move(Move::by_player(click, cell), changes);
        }
        match result {
            ClickResult::Ignored => return,
            ClickResult::Wrong(_) => self.judge(false, context),
            ClickResult::Solved | ClickResult::Guessed(..) => self.judge(true, context),
            ClickResult::Right | ClickResult::Aside => {}
        }
        self.feedback = Feedback::on_click(result, &self.exercise);
    }

    fn help(&mut self, feedback: Feedback, context: &mut Context) {
        self.judge(false, context);
        self.feedback = Some(feedback);
    }

    fn give_answer(&mut self, context: &mut Context) {
        self.help(Feedback::answer(&self.exercise), context);
        let cells = match (self.hint(), self.goal()) {
            (None, _) => Vec::new(),
            (Some(_), Goal::MarkAll(_)) => self.exercise.wanted(),
            (Some(hint), _) => vec![hint.cell],
        };
        self.exercise.give_answer(&cells);
        context.tell(Event::FacesChanged);
    }

    /// What was marked rightly stays, unless the answer was on show.
    fn try_again(&mut self, context: &mut Context) {
        self.feedback = None;
        if self.is_over() {
            self.exercise.restart();
            context.show_new_board();
        }
    }

    fn go(&mut self, button: CardButton, context: &mut Context) {
        if button == CardButton::Skip {
            self.judge(false, context);
        }
        if let Some(achievement) = self.course.go(button) {
            context.tell(Event::Achieved(achievement));
        }
        self.seed = self.seed.after(1);
        self.feedback = None;
        if let Some(exercise) = self.course.exercise(self.seed) {
            self.exercise = exercise;
            self.clock = Clock::default();
            self.is_first_try = true;
            context.show_new_board();
        } else {
            self.exercise.give_answer(&[]);
        }
    }

    fn judge(&mut self, is_solved: bool, context: &mut Context) {
        if std::mem::take(&mut self.is_first_try)
            && let Some(achievement) = self.course.judge(is_solved, self.clock.elapsed(context.now))
        {
            context.tell(Event::Achieved(achievement));
        }
    }
}
