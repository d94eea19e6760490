//! A replay: moving through it, and showing what its review found.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{BoardFigures, Cell, Click, Game, GameOptions, GameRecord, Scorecard, Step};
use crate::presenter::context::Context;
use crate::presenter::finding::{Explanation, Finding};
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::presenter::{
    Answer, BoardCommand, ClickReview, CostlyClick, Event, ReplayCommand, Review, Role,
};
use crate::solver::{Hint, Odds};

const SPEEDS: [(f32, &str); 5] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.25, "¼×"), (0.5, "½×")];

#[derive(Debug)]
#[allow(clippy::struct_excessive_bools, reason = "they do not depend on each other")]
pub(crate) struct ReplayScreen {
    pub(crate) record: Arc<GameRecord>,
    /// How many steps are on the board, and so the index of the next.
    pub(crate) step: usize,
    pub(crate) time: Duration,
    pub(crate) is_playing: bool,
    pub(crate) shows_path: bool,
    /// Whether the player has come back to it from its best line.
    pub(crate) is_back_from_best_line: bool,
    pub(crate) review: Option<Arc<Review>>,
    /// Which page of the review's explanation is on show, counted from 0.
    pub(crate) page: usize,
    /// The game as it stood at `step`.
    board: Game,
    board_figures: Option<BoardFigures>,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_tick: Instant,
    review_job: Option<PendingJob>,
    /// Whether to go to the fatal move when the review comes.
    awaits_verdict: bool,
    /// The step of the guess or the long pause whose explanation is on show, or on its way.
    explained_step: Option<usize>,
    explanation_job: Option<PendingJob>,
    explanation: Explanation,
    /// It is kept once it is answered, so that it is not started again.
    clicks_job: Option<PendingJob>,
    clicks: Option<Arc<ClickReview>>,
    /// If this is a best line, the replay that it was asked for in.
    return_to: Option<Box<Self>>,
}

impl ReplayScreen {
    pub(in crate::presenter) fn playing(record: Arc<GameRecord>, context: &mut Context) -> Self {
        let review_job = Some(context.start_job(SolverTask::Review(Arc::clone(&record))));
        Self { review_job, ..Self::without_review(record, context) }
    }

    fn without_review(record: Arc<GameRecord>, context: &Context) -> Self {
        Self {
            step: 0,
            time: Duration::ZERO,
            is_playing: true,
            shows_path: false,
            is_back_from_best_line: false,
            review: None,
            page: 0,
            board: record.game_after(0),
            board_figures: record.layout.as_deref().and_then(BoardFigures::if_quick),
            speed: 0,
            last_tick: context.now,
            review_job: None,
            awaits_verdict: false,
            explained_step: None,
            explanation_job: None,
            explanation: Explanation::default(),
            clicks_job: None,
            clicks: None,
            return_to: None,
            record,
        }
    }

    /// It waits at the end until the review has come.
    pub(in crate::presenter) fn at_verdict(record: Arc<GameRecord>, context: &mut Context) -> Self {
        let mut replay = Self::playing(record, context);
        replay.awaits_verdict = true;
        replay.stop_at(usize::MAX, context);
        replay
    }

    pub(crate) fn millis(&self) -> u32 {
        self.time.as_millis() as u32
    }

    pub(crate) fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub(crate) fn pages(&self) -> usize {
        self.explanation.pages.len()
    }

    pub(crate) fn has_next_page(&self) -> bool {
        self.page + 1 < self.pages()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.explanation.pages.get(self.page)
    }

    /// Whether the page on show is the first about its cell.
    pub(crate) fn begins_a_reason(&self) -> bool {
        let cell_at =
            |page: usize| self.explanation.pages.get(page).map(|hint| (hint.cell, hint.kind));
        self.page == 0 || cell_at(self.page - 1) != cell_at(self.page)
    }

    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        self.explanation.odds.as_deref()
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        &self.board
    }

    pub(in crate::presenter) fn scorecard(&self) -> Scorecard {
        self.record.scorecard_at(&self.board, self.step, self.millis(), self.board_figures)
    }

    /// The next move's cell, or while it plays the last one's.
    pub(in crate::presenter) fn pointed_at(&self) -> Option<Cell> {
        let steps = &self.record.steps;
        let step = if self.is_playing {
            // Where a move was made with the mouse, the recorded pointer shows it.
            steps[..self.step].last().filter(|&&last| !self.is_at_pointer(last))
        } else {
            steps.get(self.step)
        };
        step.map(|step| step.cell())
    }

    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        match command {
            BoardCommand::Hint => self.has_next_page(),
            BoardCommand::HintStep(_) | BoardCommand::Restart => true,
            _ => false,
        }
    }

    /// Past the last page, it shows the last.
    pub(in crate::presenter) fn turn_page(&mut self, command: BoardCommand) {
        let pages = if let BoardCommand::HintStep(pages) = command { pages } else { 1 };
        let last = self.pages().saturating_sub(1);
        self.page = self.page.saturating_add_signed(pages as isize).min(last);
    }

    pub(in crate::presenter) fn tick(&mut self, context: &mut Context) {
        let passed = context.now.saturating_duration_since(self.last_tick);
        self.last_tick = context.now;
        if self.is_playing {
            self.time = (self.time + passed.mul_f32(SPEEDS[self.speed].0)).min(self.length());
            self.show_step(self.steps_before(self.time).max(self.step), context);
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: ReplayCommand, context: &mut Context) {
        self.last_tick = context.now;
        self.awaits_verdict = false;
        let step = self.step;
        match command {
            ReplayCommand::TogglePlay => self.set_playing(!self.is_playing, context),
            ReplayCommand::SetPlaying(is_playing) => self.set_playing(is_playing, context),
            ReplayCommand::Seek(time) => self.seek(time.min(self.length()), context),
            ReplayCommand::Step(moves) => {
                self.stop_at(step.saturating_add_signed(moves as isize), context);
            }
            ReplayCommand::NextFinding => {
                let next = self.findings().filter(|&found| found > step).min();
                self.stop_at(next.unwrap_or(usize::MAX), context);
            }
            ReplayCommand::PreviousFinding => {
                let previous = self.findings().filter(|&found| found < step).max();
                self.stop_at(previous.unwrap_or(0), context);
            }
            ReplayCommand::SlowStretch(nth) => {
                let pacing = self.review.as_ref().and_then(|review| review.pacing.as_ref());
                if let Some(stretch) = pacing.and_then(|pacing| pacing.stretches.get(nth)) {
                    self.stop_at(stretch.step, context);
                }
            }
            ReplayCommand::Detour(nth) => {
                if let Some(detour) = self.clicks().and_then(|clicks| clicks.detours.get(nth)) {
                    self.stop_at(detour.step, context);
                }
            }
            ReplayCommand::WatchBestLine => self.watch_best_line(context),
            ReplayCommand::ChangeSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ReplayCommand::TogglePath => self.shows_path = !self.shows_path,
            // It leaves this screen, so the presenter takes it.
            ReplayCommand::PlayFromHere => {}
        }
    }

    pub(in crate::presenter) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        if let Some(waiting) = &mut self.return_to {
            return waiting.take_answer(answer, context);
        }
        let is_review = answer.is_for(self.review_job.as_ref());
        let is_explanation = answer.is_for(self.explanation_job.as_ref());
        let is_clicks = answer.is_for(self.clicks_job.as_ref());
        match answer.solution {
            Solution::ClickReview(clicks) if is_clicks => self.clicks = clicks,
            Solution::Review(review) if is_review => {
                self.review_job = None;
                let fatal = review.fatal();
                self.review = Some(review);
                match fatal {
                    Some((step, _)) if self.awaits_verdict => self.stop_at(step, context),
                    _ => self.explain_step(context),
                }
            }
            Solution::Explanation(explanation) if is_explanation => {
                self.explanation_job = None;
                self.explanation = explanation;
            }
            _ => {}
        }
    }

    /// A game to play on with. There is no playing on from an ending, so from there it stands one
    /// move before that.
    pub(in crate::presenter) fn record_so_far(&self) -> GameRecord {
        let mut steps = Step::standing(&self.record.steps[..self.step]);
        if self.board.status().is_over() {
            let last_move = steps.iter().rposition(|step| !step.is_wasted());
            steps.truncate(last_move.unwrap_or(0));
        }
        let options = GameOptions::new(self.board.spec(), self.board.rules());
        GameRecord {
            layout: self.record.layout.clone(),
            steps,
            clock_millis: self.millis(),
            ..GameRecord::new(options)
        }
    }

    fn set_playing(&mut self, is_playing: bool, context: &mut Context) {
        self.is_playing = is_playing;
        if is_playing && self.step == self.record.steps.len() {
            self.seek(Duration::ZERO, context);
        } else {
            self.show_step(self.step, context);
        }
    }

    fn seek(&mut self, time: Duration, context: &mut Context) {
        self.time = time;
        let step = if time.is_zero() { 0 } else { self.steps_before(time) };
        self.show_step(step, context);
    }

    /// Pauses at the moment of a step, just before it is made.
    fn stop_at(&mut self, step: usize, context: &mut Context) {
        let step = step.min(self.record.steps.len());
        let millis = self.record.steps.get(step).map_or(self.record.millis(), |step| step.millis);
        self.is_playing = false;
        self.time = Duration::from_millis(millis.into());
        self.show_step(step, context);
    }

    /// Forward it makes the moves. Backward, or over an undo, it plays the game from its start.
    fn show_step(&mut self, step: usize, context: &mut Context) {
        match self.record.steps.get(self.step..step) {
            Some(steps) if steps.iter().all(|step| step.click() != Click::Undo) => {
                for step in steps.iter().filter(|step| !step.is_wasted()) {
                    self.board.click(step.click(), step.cell());
                }
            }
            _ => self.board = self.record.game_after(step),
        }
        if step != self.step {
            self.step = step;
            context.tell(Event::FacesChanged);
        }
        self.is_playing &= step < self.record.steps.len();
        self.explain_step(context);
    }

    fn is_at_pointer(&self, step: Step) -> bool {
        let pointer = self.record.trail.until(step.millis).last();
        let cell = pointer.and_then(|sample| sample.cell(self.board.spec().size()));
        // A wasted right click counts at its release, by when the pointer may have moved on.
        cell == Some(step.cell()) || cell.is_some() && step.is_wasted()
    }

    /// Paused before a guess or after a long pause, the board shows what there was to see.
    fn explain_step(&mut self, context: &mut Context) {
        let step = self.step;
        let review = if self.is_playing { None } else { self.review.as_deref() };
        let risk = review.and_then(|review| review.guess_at(step));
        let is_found =
            risk.is_some() || review.is_some_and(|review| review.pause_at(step).is_some());
        if is_found.then_some(step) == self.explained_step {
            return;
        }
        self.explained_step = is_found.then_some(step);
        self.explanation = Explanation::default();
        self.page = 0;
        self.explanation_job = None;
        if is_found {
            let finding = Finding::new(&self.board, self.record.steps[step], risk);
            self.explanation_job = Some(context.start_job(SolverTask::Finding(finding)));
        }
    }

    /// The steps of the guesses, the long pauses and the listed detours.
    fn findings(&self) -> impl Iterator<Item = usize> {
        let guesses = self.review.iter().flat_map(|review| &review.guesses).map(|&(step, _)| step);
        let pauses = self.review.iter().flat_map(|review| &review.pauses).map(|&(step, _)| step);
        let detours = self.clicks.iter().flat_map(|clicks| &clicks.detours);
        guesses.chain(pauses).chain(detours.map(|detour| detour.step))
    }

    /// The steps that came before this time, or at the end all of them.
    fn steps_before(&self, time: Duration) -> usize {
        let steps = &self.record.steps;
        if time >= self.length() {
            return steps.len();
        }
        steps.partition_point(|step| u128::from(step.millis) < time.as_millis())
    }

    fn length(&self) -> Duration {
        Duration::from_millis(self.record.millis().into())
    }
}

/// Where the clicks went.
impl ReplayScreen {
    pub(crate) fn clicks(&self) -> Option<&ClickReview> {
        self.clicks.as_deref()
    }

    /// The next click, if the replay has stopped before one that cost anything.
    pub(crate) fn costly_click(&self) -> Option<&CostlyClick> {
        if self.is_playing { None } else { self.clicks()?.at(self.step) }
    }

    /// Whether it has stopped at a guess or after a long pause.
    pub(crate) fn is_explaining(&self) -> bool {
        self.explained_step.is_some()
    }

    pub(crate) fn is_best_line(&self) -> bool {
        self.return_to.is_some()
    }

    pub(in crate::presenter) fn role(&self, cell: Cell) -> Option<Role> {
        let click = self.costly_click().filter(|_| !self.is_explaining())?;
        click.saving.role(cell, self.board().face(cell).is_open())
    }

    pub(in crate::presenter) fn set_reviews_clicks(
        &mut self,
        is_wanted: bool,
        context: &mut Context,
    ) {
        if !is_wanted {
            (self.clicks_job, self.clicks) = (None, None);
        } else if self.clicks_job.is_none() && !self.is_best_line() {
            let task = SolverTask::ClickReview(Arc::clone(&self.record));
            self.clicks_job = Some(context.start_job(task));
        }
    }

    pub(in crate::presenter) fn leave_best_line(&mut self, context: &mut Context) {
        if let Some(replay) = self.return_to.take() {
            *self = Self { is_playing: false, is_back_from_best_line: true, ..*replay };
            context.show_new_board();
        }
    }

    fn watch_best_line(&mut self, context: &mut Context) {
        let Some(clicks) = self.clicks() else { return };
        let best_line = Self::without_review(Arc::clone(&clicks.best_line), context);
        let replay = mem::replace(self, best_line);
        self.return_to = Some(Box::new(replay));
        context.show_new_board();
    }
}
