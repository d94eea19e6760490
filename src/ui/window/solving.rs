//! The solver in the window: its jobs off the main thread, auto-play's pace, and the bar that shows
//! both and stops them.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Action, Window};
use crate::i18n::gettext;
use crate::presenter::pace::Pace;
use crate::presenter::{AutoPlay, Command, Event, Job, phrases};
use crate::ui::timer::Timer;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Solving {
    /// The jobs that are out, and since when.
    jobs: RefCell<Vec<(Job, Instant)>>,
    progress_timer: Timer,
    pace: Cell<Pace>,
    pace_timer: Timer,
}

impl Window {
    pub(super) fn update_solving(&self, event: &Event) {
        match event {
            Event::Job(job) => self.run_job(job.clone()),
            Event::State(_) => self.keep_pace(),
            Event::Hint(_) | Event::Board(_) => {}
            _ => return,
        }
        self.update_work_bar();
    }

    pub(super) fn change_pace(&self) {
        let solving = &self.imp().solving;
        solving.pace.set(solving.pace.get().next());
        self.update_work_bar();
    }

    fn run_job(&self, job: Job) {
        self.imp().solving.jobs.borrow_mut().push((job.clone(), Instant::now()));
        let window = self.downgrade();
        glib::spawn_future_local(async move {
            let running = job.clone();
            let answer = crate::ui::background::run(move || running.run()).await;
            if let Some(window) = window.upgrade() {
                window.imp().solving.jobs.borrow_mut().retain(|(other, _)| *other != job);
                window.presenter().send(Command::Answer(answer));
                window.update_work_bar();
            }
        });
    }

    fn keep_pace(&self) {
        let (solving, state) = (&self.imp().solving, self.presenter().scene().state());
        if state.auto_play.is_none() || state.paused {
            solving.pace_timer.stop();
        } else if !solving.pace_timer.is_running() {
            let (wait, advance) = solving.pace.get().step();
            solving.pace_timer.start(wait, self, move |window| {
                window.presenter().send(advance);
                window.keep_pace();
            });
        }
    }

    fn update_work_bar(&self) {
        let (imp, state) = (self.imp(), self.presenter().scene().state());
        let jobs = imp.solving.jobs.borrow();
        let slow =
            jobs.iter().find(|(_, since)| since.elapsed() >= Job::PATIENCE).map(|(job, _)| job);
        let doing =
            match state.auto_play.filter(|_| slow.is_none_or(|job| job.progress().is_none())) {
                Some((AutoPlay::Finish, _)) => Some(gettext("Finishing")),
                Some((AutoPlay::SafeMoves, _)) => Some(gettext("Playing safe moves")),
                None => slow.map(phrases::work),
            };
        imp.work_bar.set_visible(doing.is_some() && state.replay.is_none());
        imp.work_label.set_label(&doing.unwrap_or_default());
        imp.pace_button.set_visible(state.auto_play.is_some());
        imp.pace_label.set_label(&imp.solving.pace.get().name());
        imp.work_progress.set_visible(slow.is_some());
        match slow.and_then(Job::progress).filter(|&share| share > 0.0) {
            Some(share) => imp.work_progress.set_fraction(share),
            None if slow.is_some() => imp.work_progress.pulse(),
            None => {}
        }

        let is_paced = state.auto_play.is_some() || state.replay.is_some();
        let can_stop = is_paced || !jobs.is_empty() || self.presenter().scene().hint().is_some();
        self.enable(Action::Stop, can_stop);
        self.enable(Action::Faster, is_paced);
        if jobs.is_empty() {
            imp.solving.progress_timer.stop();
        } else if !imp.solving.progress_timer.is_running() {
            imp.solving.progress_timer.start(PROGRESS_INTERVAL, self, Self::update_work_bar);
        }
    }
}
