//! The fewest clicks of the board on show, for the figures.

use std::sync::Arc;

use super::context::Context;
use super::job::{PendingJob, Solution, SolverTask};
use super::{Answer, Event};
use crate::engine::Layout;

#[derive(Debug)]
pub(super) struct FewestClicks {
    layout: Arc<Layout>,
    job: PendingJob,
    /// `None` until the search is back, and if it was not exact.
    pub(super) clicks: Option<u32>,
}

impl FewestClicks {
    pub(super) fn search(layout: Arc<Layout>, context: &mut Context) -> Self {
        let job = context.start_job(SolverTask::FewestClicks(Arc::clone(&layout)));
        Self { layout, job, clicks: None }
    }

    pub(super) fn is_of(&self, layout: &Arc<Layout>) -> bool {
        Arc::ptr_eq(&self.layout, layout)
    }

    pub(super) fn take_answer(&mut self, answer: &Answer, context: &mut Context) {
        if let Solution::FewestClicks(clicks) = answer.solution
            && answer.is_for(Some(&self.job))
        {
            self.clicks = clicks;
            context.tell(Event::FewestClicksFound);
        }
    }
}
