//! A replay in place of the game: moving through it, and showing what its review found.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::work::{Outcome, Pending, Question};
use super::{Answer, Clock, Event, Presenter, Review, Round};
use crate::engine::{Cell, Changes, Click, Game, Record, Status, Step};

const SPEEDS: [(f32, &str); 5] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.25, "¼×"), (0.5, "½×")];

/// The controls of a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transport {
    /// Plays or pauses. At the end it plays from the start.
    TogglePlay,
    /// Lets a playing replay catch up with the time. The view sends it for each frame.
    Tick,
    /// Goes to this time on the game's clock.
    Seek(Duration),
    /// Goes this many moves on, or back.
    Step(i32),
    /// Goes to just before the next guess.
    NextGuess,
    /// Goes to just before the last guess.
    PreviousGuess,
    /// Takes the next speed.
    ChangeSpeed,
    /// Begins an assisted game from the position on show.
    PlayFromHere,
    /// Returns to the game.
    Close,
}

/// How far a replay has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Playhead {
    /// How many steps are on the board, and so the index of the next.
    pub(crate) step: usize,
    pub(crate) time: Duration,
    pub(crate) is_playing: bool,
    /// The cell to point at: the next move's, or while it plays the last one's.
    pub(crate) cell: Option<Cell>,
    speed: usize,
}

impl Playhead {
    pub(crate) fn speed_name(self) -> &'static str {
        SPEEDS[self.speed].1
    }
}

#[derive(Debug)]
pub(super) struct Viewer {
    pub(super) record: Arc<Record>,
    pub(super) game: Game,
    pub(super) head: Playhead,
    last_tick: Instant,
    review: Option<Arc<Review>>,
    review_job: Option<Pending>,
    /// Whether to go to the fatal move when the review comes.
    awaits_verdict: bool,
    /// The step whose choices are on show, or on their way.
    choices: Option<usize>,
    choices_job: Option<Pending>,
}

impl Viewer {
    pub(super) fn clock(&self) -> Clock {
        Clock::stopped_at(self.head.time.as_millis() as u32)
    }

    /// The steps that came before this time, or at the end all of them.
    fn steps_before(&self, time: Duration) -> usize {
        let is_end = time >= self.length();
        self.record
            .steps
            .partition_point(|step| is_end || u128::from(step.millis) < time.as_millis())
    }

    fn length(&self) -> Duration {
        Duration::from_millis(self.record.millis().into())
    }

    /// Returns the cells that look different there.
    fn go_to(&mut self, step: usize) -> Changes {
        let from = std::mem::replace(&mut self.head.step, step);
        match self.record.steps.get(from..step) {
            Some(steps) if steps.iter().all(|step| step.click() != Click::Undo) => {
                let made = steps.iter().filter(|step| !step.is_wasted());
                made.flat_map(|step| self.game.click(step.click(), step.cell())).collect()
            }
            _ => self.game.change_to(self.record.game_after(step)),
        }
    }
}

impl Presenter {
    /// Plays it from the start, or for a verdict shows its end.
    pub(super) fn watch(&mut self, record: Arc<Record>, for_verdict: bool, now: Instant) {
        self.give_away(&record.layout);
        self.drop_work();
        self.paused |= self.round.game.status() == Status::Playing;
        let head = Playhead {
            step: 0,
            time: Duration::ZERO,
            is_playing: !for_verdict,
            cell: None,
            speed: 0,
        };
        self.events.push(Event::Replay(Some(Arc::clone(&record))));
        self.viewer = Some(Viewer {
            game: record.game_after(0),
            head,
            last_tick: now,
            review: None,
            review_job: Some(self.hand_out(Question::Review(Arc::clone(&record)))),
            awaits_verdict: for_verdict,
            choices: None,
            choices_job: None,
            record,
        });
        self.wind_clock(now);
        self.tell_board();
        if for_verdict {
            self.stop_at(usize::MAX);
        }
    }

    pub(super) fn work_replay(&mut self, transport: Transport, now: Instant) {
        let Some(viewer) = &mut self.viewer else { return };
        let passed = now.saturating_duration_since(std::mem::replace(&mut viewer.last_tick, now));
        let (head, length) = (viewer.head, viewer.length());
        let guesses =
            || viewer.review.iter().flat_map(|review| &review.guesses).map(|&(step, _)| step);
        let (next, previous) =
            (guesses().find(|&step| step > head.step), guesses().rfind(|&step| step < head.step));
        viewer.awaits_verdict = false;
        match transport {
            Transport::TogglePlay if head.is_playing => {
                viewer.head.is_playing = false;
                self.show_step(head.step);
            }
            Transport::TogglePlay => {
                viewer.head.is_playing = true;
                if head.step == viewer.record.steps.len() {
                    self.seek(Duration::ZERO);
                } else {
                    self.show_step(head.step);
                }
            }
            Transport::Tick if head.is_playing => {
                viewer.head.time = length.min(head.time + passed.mul_f32(SPEEDS[head.speed].0));
                let step = viewer.steps_before(viewer.head.time).max(head.step);
                self.show_step(step);
            }
            Transport::Tick => {}
            Transport::Seek(time) => self.seek(time.min(length)),
            Transport::Step(moves) => self.stop_at(head.step.saturating_add_signed(moves as isize)),
            Transport::NextGuess => self.stop_at(next.unwrap_or(usize::MAX)),
            Transport::PreviousGuess => self.stop_at(previous.unwrap_or(0)),
            Transport::ChangeSpeed => viewer.head.speed = (head.speed + 1) % SPEEDS.len(),
            Transport::PlayFromHere => {
                let mut steps = Step::standing(&viewer.record.steps[..head.step]);
                // There is no playing on from an ending, so this is one move before it.
                while viewer.game.status().is_over() && steps.pop().is_some_and(Step::is_wasted) {}
                let Record { layout, rules, .. } = &*viewer.record;
                let millis = head.time.as_millis() as u32;
                let round =
                    Round::taken_up(layout.spec(), Some(Arc::clone(layout)), *rules, steps, millis);
                self.switch_to(
                    Round { given_steps: round.steps.len(), ..round },
                    self.next.spec,
                    now,
                );
            }
            Transport::Close => {
                self.close_viewer();
                self.begin_round();
            }
        }
    }

    pub(super) fn close_viewer(&mut self) {
        if self.viewer.take().is_some() {
            self.events.push(Event::Replay(None));
        }
    }

    /// For a view that has come after the replay did.
    pub(super) fn describe_viewer(&mut self) {
        let Some(viewer) = &self.viewer else { return };
        self.events.push(Event::Replay(Some(Arc::clone(&viewer.record))));
        self.events.extend(viewer.review.clone().map(Event::Reviewed));
        self.events.extend(viewer.review_job.as_ref().map(Pending::event));
    }

    pub(super) fn take_review(&mut self, answer: &Answer) {
        let Some(viewer) = &mut self.viewer else { return };
        match &answer.outcome {
            Outcome::Review(review)
                if Pending::take_if_answered(&mut viewer.review_job, answer) =>
            {
                viewer.review = Some(Arc::clone(review));
                self.events.push(Event::Reviewed(Arc::clone(review)));
                let now_at = viewer.head.step;
                match review.fatal().filter(|_| viewer.awaits_verdict) {
                    Some((step, _)) => self.stop_at(step),
                    None => self.show_step(now_at),
                }
            }
            Outcome::Choices(odds, reason)
                if Pending::take_if_answered(&mut viewer.choices_job, answer) =>
            {
                self.events
                    .extend([Event::Odds(Some(Arc::clone(odds))), Event::Hint(reason.clone())]);
            }
            _ => {}
        }
    }

    fn seek(&mut self, time: Duration) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.head.time = time;
        let step = if time.is_zero() { 0 } else { viewer.steps_before(time) };
        self.show_step(step);
    }

    /// Pauses at the moment of a step, just before it is made.
    fn stop_at(&mut self, step: usize) {
        let Some(viewer) = &mut self.viewer else { return };
        let step = step.min(viewer.record.steps.len());
        let millis =
            viewer.record.steps.get(step).map_or(viewer.record.millis(), |step| step.millis);
        (viewer.head.is_playing, viewer.head.time) = (false, Duration::from_millis(millis.into()));
        self.show_step(step);
    }

    fn show_step(&mut self, step: usize) {
        let Some(viewer) = &mut self.viewer else { return };
        let changed = viewer.go_to(step);
        let (head, steps) = (&mut viewer.head, &viewer.record.steps);
        head.is_playing &= step < steps.len();
        let pointed_at = if head.is_playing {
            step.checked_sub(1).filter(|_| viewer.record.trail.is_empty())
        } else {
            Some(step)
        };
        head.cell = pointed_at.and_then(|step| steps.get(step)).map(|step| step.cell());

        let guess = viewer
            .review
            .as_ref()
            .and_then(|review| review.guess_at(step))
            .filter(|_| !head.is_playing);
        let choices = guess.map(|_| step);
        if std::mem::replace(&mut viewer.choices, choices) != choices {
            viewer.choices_job =
                guess.map(|risk| Pending::new(Question::Choices(viewer.game.position(), risk)));
            self.events.extend([Event::Hint(None), Event::Odds(None)]);
            self.events.extend(viewer.choices_job.as_ref().map(Pending::event));
        }
        self.tell_cells(changed);
    }
}
