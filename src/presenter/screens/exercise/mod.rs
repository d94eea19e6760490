//! A lesson, a board of the path, or a puzzle.
//!
//! The `Exercise` on the board judges each click, and the `Feedback` holds the reason. The `Course`
//! says what the exercise is for, and which one comes next.

mod feedback;

use std::mem;

use crate::coach::{ClickResult, Exercise, Goal, Page, Task};
use crate::engine::{Cell, Click, Game, Seed, Step, View};
use crate::presenter::context::Context;
use crate::presenter::{
    Achievement, BoardCommand, Card, CardButton, Clock, Course, Event, Move, Role, TimedRun,
};
use crate::solver::{Hint, HintKind, Odds};

pub(crate) use feedback::{Feedback, FeedbackCause};

#[derive(Debug)]
pub(crate) struct ExerciseScreen {
    course: Course,
    seed: Seed,
    exercise: Exercise,
    /// It times a board, a puzzle's first try, or a whole timed run.
    pub(in crate::presenter) clock: Clock,
    is_first_try: bool,
    feedback: Option<Feedback>,
    last_cell: Cell,
    /// Only a board of the path can be on the lawn.
    pub(in crate::presenter) view: View,
}

impl ExerciseScreen {
    /// `None` for a course with nothing in it.
    pub(in crate::presenter) fn new(mut course: Course, seed: Seed) -> Option<Self> {
        let exercise = course.exercise(seed)?;
        let (clock, is_first_try) = match &course {
            Course::TimedRun(_) => (Clock::counting_down(TimedRun::LENGTH), true),
            Course::Board(board) => {
                (Clock::stopped_at(board.try_so_far().millis), !board.try_so_far().was_aided)
            }
            _ => (Clock::default(), true),
        };
        Some(Self {
            course,
            seed,
            last_cell: exercise.game().spec().size().centre(),
            exercise,
            clock,
            is_first_try,
            feedback: None,
            view: View::Grid,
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

    pub(crate) fn clicks(&self) -> usize {
        self.exercise.clicks()
    }

    pub(crate) fn cells_to_find(&self) -> usize {
        self.exercise.wanted().len()
    }

    /// Whether it is a board of the path that is not won yet.
    pub(crate) fn is_board_in_play(&self) -> bool {
        matches!(self.course, Course::Board(_)) && !self.is_over()
    }

    /// The marks that do not come from a proof. The first that a cell has decides.
    pub(crate) fn marks(&self) -> Vec<(Role, Cell)> {
        let mut marks = self.feedback().map_or(&[][..], Feedback::marks).to_vec();
        let mut add = |role, cells: &[Cell]| marks.extend(cells.iter().map(|&cell| (role, cell)));
        // Beside a proof the player's ticks are faint, so that they are not counted with its own.
        let tick =
            if self.hint().is_some() { Role::KnownSafe } else { Role::Marked(HintKind::Safe) };
        add(tick, self.exercise.ticks());
        // The task's own marks would be taken for those of the feedback.
        if self.feedback().is_none_or(Feedback::is_aside) {
            if let Some(page) = self.page() {
                if page.task == Task::Show {
                    add(Role::Marked(HintKind::Safe), &page.safe);
                    add(Role::Marked(HintKind::Mined), &page.mines);
                }
                add(Role::Reason, &page.look);
                add(Role::Shaded, &page.shade);
            }
            if let Goal::Decide(cell) = *self.goal() {
                add(Role::Shaded, &[cell]);
            }
        }
        marks
    }

    /// The cell of a wrong click, while nothing else marks it. It then shows a question mark.
    pub(crate) fn queried_cell(&self) -> Option<Cell> {
        let feedback = self.feedback()?;
        let cell = feedback.own_cell()?;
        let is_in_proof = self.hint().is_some_and(|hint| Role::of(cell, hint).is_some());
        (!is_in_proof && feedback.marks().is_empty()).then_some(cell)
    }

    pub(in crate::presenter) fn role(&self, cell: Cell) -> Option<Role> {
        if self.queried_cell() == Some(cell) {
            return Some(Role::Marked(HintKind::Guess));
        }
        self.marks().into_iter().find(|&(_, marked)| marked == cell).map(|(role, _)| role)
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        self.exercise.game()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.feedback()?.proof()
    }

    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        let is_example_of_odds =
            self.page().is_some_and(|page| page.task == Task::Show && !page.odds.is_empty());
        let shows_odds = is_example_of_odds || self.feedback().is_some_and(Feedback::shows_odds);
        shows_odds.then(|| self.exercise.odds())
    }

    pub(in crate::presenter) fn is_timed(&self) -> bool {
        match self.course {
            Course::Lesson(_) => false,
            Course::Practice(_) => self.is_first_try && !self.is_over(),
            Course::Board(_) | Course::TimedRun(_) => !self.is_over(),
        }
    }

    /// Practice keeps its clock out of sight.
    pub(in crate::presenter) fn shown_clock(&self) -> Option<Clock> {
        matches!(self.course, Course::Board(_) | Course::TimedRun(_)).then_some(self.clock)
    }

    /// Feedback brings one button, and leaves only those that go on.
    pub(crate) fn card(&self) -> Card {
        let mut card = self.course.card(self.is_over());
        if self.view == View::Lawn {
            card.buttons.retain(|&button| button != CardButton::Lawn);
        }
        let Some(feedback) = self.feedback().filter(|feedback| !feedback.is_passing()) else {
            return card;
        };
        let button = match feedback.cause {
            _ if feedback.has_next_page() => CardButton::NextStep,
            FeedbackCause::Hint => CardButton::Done,
            _ => CardButton::TryAgain,
        };
        card.buttons.retain(|button| {
            matches!(button, CardButton::Answer | CardButton::Skip | CardButton::Next)
        });
        if button == CardButton::NextStep {
            // Where Next always is, so that a quick click does not skip the task.
            card.buttons.push(button);
            card.main_button = Some(button);
        } else {
            card.buttons.insert(0, button);
        }
        card
    }

    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        let gives_help =
            *self.goal() != Goal::FirstClick && !matches!(self.course, Course::TimedRun(_));
        match command {
            BoardCommand::Restart => self.card().buttons.contains(&CardButton::TryAgain),
            BoardCommand::Hint => self.has_next_step() || (self.card().has_task && gives_help),
            BoardCommand::HintStep(_) => self.hint().is_some() || self.has_next_step(),
            BoardCommand::Why(_) => !self.is_over() && gives_help,
            _ => command.cell().is_some() && !self.is_over(),
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: BoardCommand, context: &mut Context) {
        match command {
            BoardCommand::HintStep(steps) => self.step(steps),
            BoardCommand::Hint if self.has_next_step() => self.step(1),
            BoardCommand::Hint => {
                self.help(Feedback::hint(&self.exercise, self.last_cell), context);
            }
            BoardCommand::Why(cell) => {
                if let Some(feedback) = Feedback::why(cell, &self.exercise) {
                    self.help(feedback, context);
                }
            }
            _ => {
                self.tick(context);
                if let Some((click, cell)) = command.click_on(self.board()) {
                    self.play(click, cell, context);
                }
            }
        }
    }

    pub(in crate::presenter) fn press(&mut self, button: CardButton, context: &mut Context) {
        match button {
            CardButton::NextStep => self.step(1),
            CardButton::Hint => self.handle(BoardCommand::Hint, context),
            CardButton::Answer => {
                self.help(Feedback::answer(&self.exercise), context);
                self.exercise.end();
            }
            CardButton::TryAgain | CardButton::Done => self.try_again(context),
            CardButton::Back | CardButton::Next | CardButton::Skip | CardButton::Continue => {
                tell(self.course.go(button), context);
                self.show_next(context);
            }
            _ => {}
        }
    }

    /// The course that a button leads to, with a seed for it, if the button leaves this one.
    pub(in crate::presenter) fn course_after(&self, button: CardButton) -> Option<(Course, Seed)> {
        Some((self.course.after(button)?, self.seed.after(1)))
    }

    /// Has a board of the path kept as it stands, after this move or without one.
    pub(in crate::presenter) fn keep_try(
        &mut self,
        made: Option<(Click, Cell)>,
        context: &mut Context,
    ) {
        let millis = self.clock.millis(context.now);
        if !self.is_over()
            && let Course::Board(board) = &mut self.course
        {
            let step = made.map(|(click, cell)| Step::new(millis, click, cell, false));
            context.tell(Event::Achieved(board.note_try(step, !self.is_first_try, millis)));
        }
    }

    /// Ends a timed run whose time is up.
    pub(in crate::presenter) fn tick(&mut self, context: &mut Context) {
        if let Course::TimedRun(run) = &mut self.course
            && !run.is_finished
            && self.clock.reading(context.now).is_zero()
        {
            context.tell(Event::Achieved(run.finish()));
            self.feedback = None;
            self.exercise.end();
        }
    }

    fn page(&self) -> Option<&Page> {
        if let Course::Lesson(course) = &self.course { course.page() } else { None }
    }

    fn has_next_step(&self) -> bool {
        self.feedback().is_some_and(Feedback::has_next_page)
    }

    fn step(&mut self, steps: i32) {
        if let Some(feedback) = &mut self.feedback {
            feedback.turn_page(steps);
        }
    }

    fn play(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let (result, changes) = self.exercise.play(click, cell);
        if result == ClickResult::Ignored {
            return;
        }
        self.last_cell = cell;
        let is_wrong = result.is_wrong();
        if is_wrong {
            self.miss(context);
        } else if self.is_over() {
            let time = self.clock.elapsed(context.now);
            tell(self.course.solve(mem::take(&mut self.is_first_try), time), context);
            self.view = View::Grid;
        }
        if matches!(self.course, Course::TimedRun(_)) && (is_wrong || self.is_over()) {
            if is_wrong {
                self.clock.add(TimedRun::PENALTY);
            }
            self.tick(context);
            self.show_next(context);
            return;
        }
        if !changes.is_empty() {
            context.tell_move(Move::by_player(click, cell), changes);
            self.keep_try(Some((click, cell)), context);
        }
        self.feedback = Feedback::on_click(result, &self.exercise);
    }

    fn help(&mut self, feedback: Feedback, context: &mut Context) {
        self.miss(context);
        self.feedback = Some(feedback);
    }

    fn miss(&mut self, context: &mut Context) {
        if mem::take(&mut self.is_first_try) {
            tell(self.course.miss(self.clock.elapsed(context.now)), context);
            self.keep_try(None, context);
        }
    }

    /// What was marked rightly stays, unless the answer was on show.
    fn try_again(&mut self, context: &mut Context) {
        self.feedback = None;
        if self.is_over() {
            self.exercise.restart();
            context.show_new_board();
        }
    }

    fn show_next(&mut self, context: &mut Context) {
        self.seed = self.seed.after(1);
        self.feedback = None;
        let Some(exercise) = self.course.exercise(self.seed) else { return self.exercise.end() };
        self.exercise = exercise;
        self.is_first_try = true;
        if !self.clock.counts_down() {
            self.clock = Clock::default();
        }
        context.show_new_board();
    }
}

fn tell(achievements: impl IntoIterator<Item = Achievement>, context: &mut Context) {
    for achievement in achievements {
        context.tell(Event::Achieved(achievement));
    }
}
