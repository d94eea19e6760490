//! A replay in place of the game: moving through it, and showing what its review found.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Context, Mode};
use crate::engine::{BoardFigures, Click, Game, GameRecord, Scorecard, Step};
use crate::presenter::finding::Finding;
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::round::Round;
use crate::presenter::{Answer, Beginning, Clock, Command, Event, Playhead, Review, Transport};
use crate::solver::Hint;

#[derive(Debug)]
pub(in crate::presenter) struct Replaying {
    record: Arc<GameRecord>,
    /// The game as it stood at the playhead.
    game: Game,
    board_figures: Option<BoardFigures>,
    head: Playhead,
    last_tick: Instant,
    review: Option<Arc<Review>>,
    review_job: Option<PendingJob>,
    /// Whether to go to the fatal move when the review comes.
    awaits_verdict: bool,
    /// The step of the guess or the long pause whose explanation is on show, or on its way.
    explained_step: Option<usize>,
    explanation_job: Option<PendingJob>,
    pages: Vec<Arc<Hint>>,
}

impl Replaying {
    /// A review begins at the end. Any other replay plays from the start.
    pub(super) fn new(
        record: Arc<GameRecord>,
        is_review: bool,
        now: Instant,
        output: &mut Output,
    ) -> Self {
        output.push(Event::Replay(Some(Arc::clone(&record))));
        let mut replaying = Self {
            game: record.game_after(0),
            board_figures: record.layout.as_deref().and_then(BoardFigures::if_quick),
            head: Playhead::default(),
            last_tick: now,
            review: None,
            review_job: Some(output.start_job(Question::Review(Arc::clone(&record)))),
            awaits_verdict: is_review,
            explained_step: None,
            explanation_job: None,
            pages: Vec::new(),
            record,
        };
        if is_review {
            replaying.stop_at(usize::MAX, output);
        } else {
            replaying.head.is_playing = true;
        }
        replaying
    }

    pub(in crate::presenter) fn record(&self) -> &Arc<GameRecord> {
        &self.record
    }

    pub(in crate::presenter) fn game(&self) -> &Game {
        &self.game
    }

    pub(in crate::presenter) fn playhead(&self) -> Playhead {
        self.head
    }

    pub(in crate::presenter) fn clock(&self) -> Clock {
        Clock::stopped_at(self.head.time.as_millis() as u32)
    }

    pub(in crate::presenter) fn scorecard(&self) -> Scorecard {
        let millis = self.head.time.as_millis() as u32;
        self.record.scorecard_at(&self.game, self.head.step, millis, self.board_figures)
    }

    pub(super) fn has_next_page(&self) -> bool {
        self.head.has_next_page()
    }

    pub(super) fn handle(mut self, command: Command, context: &mut Context) -> Mode {
        match command {
            Command::Replay(Transport::Close) => {
                self.leave(context.output);
                return Mode::paused_if_in_play(context.round());
            }
            Command::Replay(Transport::PlayFromHere) => {
                let round = self.round_from_here();
                self.leave(context.output);
                let beginning = Beginning::PlayFromHere;
                context.rounds.switch_to(round, beginning, context.now, context.output);
                return Mode::default();
            }
            Command::Replay(transport) => {
                self.move_playhead(transport, context.now, context.output);
            }
            Command::HintInStages => self.show_page(self.head.page + 1, context.output),
            Command::HintStep(pages) => {
                self.show_page(
                    self.head.page.saturating_add_signed(pages as isize),
                    context.output,
                );
            }
            Command::Answer(answer) => self.take_answer(answer, context.output),
            _ => {}
        }
        Mode::Replaying(self)
    }

    pub(super) fn describe(&self, output: &mut Output) {
        output.push(Event::Replay(Some(Arc::clone(&self.record))));
        if let Some(review) = &self.review {
            output.push(Event::Reviewed(Arc::clone(review)));
        }
        if let Some(pending) = &self.review_job {
            output.push(Event::Job(pending.job()));
        }
    }

    pub(super) fn leave(self, output: &mut Output) {
        if self.explained_step.is_some() {
            output.push(Event::Hint(None));
            output.push(Event::Odds(None));
        }
        output.push(Event::Replay(None));
        output.show_new_board();
    }

    fn move_playhead(&mut self, transport: Transport, now: Instant, output: &mut Output) {
        let passed = now.saturating_duration_since(self.last_tick);
        self.last_tick = now;
        self.awaits_verdict = false;
        let step = self.head.step;
        match transport {
            Transport::TogglePlay => self.set_playing(!self.head.is_playing, output),
            Transport::SetPlaying(is_playing) => self.set_playing(is_playing, output),
            Transport::Tick if self.head.is_playing => {
                let time = self.head.time + passed.mul_f32(self.head.speed());
                self.head.time = time.min(self.length());
                self.show_step(self.steps_before(self.head.time).max(step), output);
            }
            Transport::Seek(time) => self.seek(time.min(self.length()), output),
            Transport::Step(moves) => {
                self.stop_at(step.saturating_add_signed(moves as isize), output);
            }
            Transport::NextGuess | Transport::NextFinding => {
                let stops = self.stops(transport == Transport::NextFinding);
                let next = stops.into_iter().filter(|&stop| stop > step).min();
                self.stop_at(next.unwrap_or(usize::MAX), output);
            }
            Transport::PreviousGuess | Transport::PreviousFinding => {
                let stops = self.stops(transport == Transport::PreviousFinding);
                let previous = stops.into_iter().filter(|&stop| stop < step).max();
                self.stop_at(previous.unwrap_or(0), output);
            }
            Transport::SlowStretch(nth) => {
                let pacing = self.review.as_ref().and_then(|review| review.pacing.as_ref());
                if let Some(stretch) = pacing.and_then(|pacing| pacing.stretches.get(nth)) {
                    self.stop_at(stretch.step, output);
                }
            }
            Transport::ChangeSpeed => self.head.change_speed(),
            Transport::TogglePath => self.head.shows_path = !self.head.shows_path,
            Transport::Tick | Transport::PlayFromHere | Transport::Close => {}
        }
    }

    fn take_answer(&mut self, answer: Answer, output: &mut Output) {
        if answer.is_for(self.review_job.as_ref()) {
            self.review_job = None;
            if let Solution::Review(review) = answer.solution {
                self.show_review(review, output);
            }
        } else if answer.is_for(self.explanation_job.as_ref()) {
            self.explanation_job = None;
            if let Solution::Explanation(explanation) = answer.solution {
                output.push(Event::Odds(explanation.odds));
                self.pages = explanation.pages;
                self.show_page(0, output);
            }
        }
    }

    /// Past the last page, it shows the last.
    fn show_page(&mut self, page: usize, output: &mut Output) {
        self.head.pages = self.pages.len();
        self.head.page = page.min(self.pages.len().saturating_sub(1));
        output.push(Event::Hint(self.pages.get(self.head.page).cloned()));
    }

    fn show_review(&mut self, review: Arc<Review>, output: &mut Output) {
        let fatal = review.fatal();
        self.review = Some(Arc::clone(&review));
        output.push(Event::Reviewed(review));
        match fatal {
            Some((step, _)) if self.awaits_verdict => self.stop_at(step, output),
            _ => self.show_step(self.head.step, output),
        }
    }

    /// There is no playing on from an ending, so from there this is one move before it.
    fn round_from_here(&self) -> Round {
        let mut steps = Step::standing(&self.record.steps[..self.head.step]);
        if self.game.status().is_over() {
            let last_move = steps.iter().rposition(|step| !step.is_wasted());
            steps.truncate(last_move.unwrap_or(0));
        }
        let options =
            crate::engine::GameOptions::new(self.record.options.spec, self.record.options.rules);
        let record = GameRecord {
            layout: self.record.layout.clone(),
            steps,
            clock_millis: self.head.time.as_millis() as u32,
            ..GameRecord::new(options)
        };
        Round::on_known_mines(record, crate::engine::Assist::Restart)
    }

    fn set_playing(&mut self, is_playing: bool, output: &mut Output) {
        self.head.is_playing = is_playing;
        if is_playing && self.head.step == self.record.steps.len() {
            self.seek(Duration::ZERO, output);
        } else {
            self.show_step(self.head.step, output);
        }
    }

    fn seek(&mut self, time: Duration, output: &mut Output) {
        self.head.time = time;
        let step = if time.is_zero() { 0 } else { self.steps_before(time) };
        self.show_step(step, output);
    }

    /// Pauses at the moment of a step, just before it is made.
    fn stop_at(&mut self, step: usize, output: &mut Output) {
        let step = step.min(self.record.steps.len());
        let millis = self.record.steps.get(step).map_or(self.record.millis(), |step| step.millis);
        self.head.is_playing = false;
        self.head.time = Duration::from_millis(millis.into());
        self.show_step(step, output);
    }

    fn show_step(&mut self, step: usize, output: &mut Output) {
        self.move_game_to(step, output);
        let steps = &self.record.steps;
        if step == steps.len() {
            self.head.is_playing = false;
        }
        let pointed_at = if self.head.is_playing {
            // Where a move was made with the mouse, the recorded pointer shows it.
            steps[..step].last().filter(|&&last| !self.is_at_pointer(last))
        } else {
            steps.get(step)
        };
        self.head.cell = pointed_at.map(|step| step.cell());
        self.explain_step(output);
    }

    fn is_at_pointer(&self, step: Step) -> bool {
        let pointer = self.record.trail.until(step.millis).last();
        let cell = pointer.and_then(|sample| sample.cell(self.game.spec().size()));
        // A wasted right click counts at its release, by when the pointer may have moved on.
        cell == Some(step.cell()) || cell.is_some() && step.is_wasted()
    }

    /// Forward it makes the moves. Backward, or over an undo, it plays the game from its start.
    fn move_game_to(&mut self, step: usize, output: &mut Output) {
        match self.record.steps.get(self.head.step..step) {
            Some(steps) if steps.iter().all(|step| step.click() != Click::Undo) => {
                for step in steps.iter().filter(|step| !step.is_wasted()) {
                    output.add_cells(self.game.click(step.click(), step.cell()));
                }
            }
            _ => output.add_cells(self.game.change_to(self.record.game_after(step))),
        }
        self.head.step = step;
    }

    /// Paused before a guess or after a long pause, the board shows what there was to see.
    fn explain_step(&mut self, output: &mut Output) {
        let step = self.head.step;
        let review = if self.head.is_playing { None } else { self.review.as_deref() };
        let risk = review.and_then(|review| review.guess_at(step));
        let is_found =
            risk.is_some() || review.is_some_and(|review| review.pause_at(step).is_some());
        if is_found.then_some(step) == self.explained_step {
            return;
        }
        self.explained_step = is_found.then_some(step);
        self.explanation_job = None;
        self.pages.clear();
        self.show_page(0, output);
        output.push(Event::Odds(None));
        if is_found {
            let finding = Finding::new(&self.game, self.record.steps[step], risk);
            self.explanation_job = Some(output.start_job(Question::Finding(finding)));
        }
    }

    /// The steps of the guesses, and perhaps of the long pauses too.
    fn stops(&self, with_pauses: bool) -> Vec<usize> {
        let Some(review) = &self.review else { return Vec::new() };
        let mut steps: Vec<usize> = review.guesses.iter().map(|&(step, _)| step).collect();
        if with_pauses {
            steps.extend(review.pauses.iter().map(|&(step, _)| step));
        }
        steps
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
