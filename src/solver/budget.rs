//! Limits on the solver's work. They count steps and bytes, never time, so that an answer is the
//! same on any machine.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::SolveError;

/// Lets another thread cancel the solver, and see how far it has come.
#[derive(Debug, Default)]
pub(crate) struct CancelToken {
    is_cancelled: AtomicBool,
    thousandths: AtomicU32,
}

impl CancelToken {
    pub(crate) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        f64::from(self.thousandths.load(Ordering::Relaxed)) / 1000.0
    }

    fn report(&self, progress: f64) {
        self.thousandths.fetch_max((progress.min(1.0) * 1000.0) as u32, Ordering::Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), SolveError> {
        if self.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }
}

/// What is left to spend on one task. A step is about one multiplication.
pub(super) struct Budget<'a> {
    pub(super) token: &'a CancelToken,
    steps: u64,
    all_steps: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(token: &'a CancelToken, steps: u64) -> Self {
        Self { token, steps, all_steps: steps }
    }

    /// Returns `None` once the steps are used up, or the work is cancelled.
    #[must_use]
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps as u64);
        if self.steps == 0 || self.token.is_cancelled() { None } else { Some(()) }
    }

    /// Tells the token how much is spent.
    pub(super) fn report(&self) {
        self.token.report(1.0 - self.steps as f64 / self.all_steps as f64);
    }
}
