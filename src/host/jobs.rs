//! The solver's jobs that have not been answered yet.

use std::mem;
use std::time::Instant;

use crate::presenter::{Answer, Job};

#[derive(Default)]
pub(super) struct Jobs {
    waiting: Vec<Job>,
    /// Each with the time when it started.
    running: Vec<(Job, Instant)>,
}

impl Jobs {
    pub(super) fn add(&mut self, job: Job) {
        self.waiting.push(job);
    }

    /// Returns the waiting jobs, which the caller must run.
    pub(super) fn start(&mut self, now: Instant) -> Vec<Job> {
        self.running.extend(self.waiting.iter().map(|job| (job.clone(), now)));
        mem::take(&mut self.waiting)
    }

    pub(super) fn finish(&mut self, answer: &Answer) {
        self.running.retain(|(job, _)| !answer.is_from(job));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.running.is_empty()
    }

    pub(super) fn slow_job(&self, now: Instant) -> Option<&Job> {
        self.running.iter().find(|&&(_, since)| now - since >= Job::PATIENCE).map(|(job, _)| job)
    }
}
