//! Opens the statistics, and brings them back after a replay that was chosen there.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::presenter::{Command, Event};
use crate::ui::dialogs::{self, StatisticsView};
use crate::ui::timer::Timer;

#[derive(Default)]
pub(super) struct Return {
    /// What the statistics showed when their replay began.
    view: RefCell<Option<StatisticsView>>,
    timer: Timer,
}

impl Window {
    pub(super) fn open_statistics(&self) {
        let view = self.imp().statistics.view.take();
        let watch = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |record, view| {
                window.presenter().send(Command::Watch(record));
                window.imp().statistics.view.replace(Some(view));
            }
        );
        dialogs::statistics(self.presenter(), view, watch).present(Some(self));
    }

    pub(super) fn return_to_statistics(&self, event: &Event) {
        let statistics = &self.imp().statistics;
        match event {
            // Later, since the next event may show that the player has gone on to something else.
            Event::Replay(None) => statistics.timer.start(Duration::ZERO, self, |window| {
                let is_at_game = !window.presenter().scene().state().is_game_covered();
                if is_at_game && window.imp().statistics.view.borrow().is_some() {
                    window.open_statistics();
                }
            }),
            Event::Began(_) | Event::Replay(Some(_)) | Event::Card(Some(_)) => {
                statistics.view.take();
            }
            _ => {}
        }
    }
}
