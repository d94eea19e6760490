//! Runs the solver beside the terminal game, and paces auto-play.

use std::thread;
use std::time::{Duration, Instant};

use super::View;
use super::wakes::Wakes;
use crate::i18n::gettext_f;
use crate::presenter::pace::Pace;
use crate::presenter::{Answer, Command, Job, Transport, phrases};

/// How often a running job's progress is drawn.
const PROGRESS: Duration = Duration::from_millis(100);

/// How often a playing replay is drawn.
const FRAME: Duration = Duration::from_millis(30);

#[derive(Default)]
pub(super) struct Work {
    running: Vec<(Job, Instant)>,
    pub(super) pace: Pace,
    last_advance: Option<Instant>,
}

impl View {
    pub(super) fn take_answer(&mut self, job: &Job, answer: thread::Result<Answer>) {
        self.work.running.retain(|(other, _)| other != job);
        self.send(Command::Answer(answer.unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
    }

    /// Does what is due, and returns how long until there may be more.
    pub(super) fn run_work(&mut self, wakes: &Wakes) -> Option<Duration> {
        let state = self.session.scene().state();
        let (wait, advance) = self.work.pace.step();
        let is_playing = state.auto_play.is_some() && !state.paused;
        if is_playing && self.work.last_advance.is_none_or(|last| last.elapsed() >= wait) {
            self.work.last_advance = Some(Instant::now());
            self.send(advance);
        }
        let is_replaying = state.replay.is_some_and(|head| head.is_playing);
        if is_replaying {
            self.send(Command::Replay(Transport::Tick));
        }
        for job in self.session.take_jobs() {
            self.work.running.push((job.clone(), Instant::now()));
            wakes.run(job);
        }
        [
            is_playing.then_some(wait),
            is_replaying.then_some(FRAME),
            (!self.work.running.is_empty()).then_some(PROGRESS),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// What stands in place of the news while the solver is at work.
    pub(super) fn work_line(&self) -> Option<String> {
        if let Some((job, ..)) =
            self.work.running.iter().find(|(_, since)| since.elapsed() > Job::PATIENCE)
        {
            let percent =
                job.progress().map(|share| format!(" {:.0}%", share * 100.0)).unwrap_or_default();
            return Some(gettext_f(
                "{work}  Press Esc to stop.",
                &[("work", &(phrases::work(job) + &percent))],
            ));
        }
        self.session.scene().state().auto_play?;
        Some(gettext_f(
            "Auto-play at speed {speed}. Press + to change it, or Esc to stop.",
            &[("speed", &self.work.pace.name())],
        ))
    }
}
