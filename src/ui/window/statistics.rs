//! Opens the statistics, and brings them back after a replay that was chosen there.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::presenter::{Command, Event};
use crate::ui::actions::Actions;
use crate::ui::dialogs::{self, StatisticsView};
use crate::ui::timer::Timer;
use crate::ui::{Action, Parts};

struct StatisticsOpener {
    parts: Parts,
    /// What the statistics showed when their replay began.
    view_to_return_to: RefCell<Option<StatisticsView>>,
    timer: Timer,
}

pub(super) fn attach(actions: &Actions, parts: &Parts) {
    let opener = Rc::new(StatisticsOpener {
        parts: parts.clone(),
        view_to_return_to: RefCell::default(),
        timer: Timer::default(),
    });
    let listener = Rc::clone(&opener);
    parts.presenter.connect_event(&parts.stage, move |_, event| listener.hear(event));
    actions.add(Action::Statistics, move |_| opener.open());
}

impl StatisticsOpener {
    fn hear(self: &Rc<Self>, event: &Event) {
        match event {
            // Later, since the next event may show that the player has begun another game.
            Event::NewBoard if self.parts.presenter.scene().game().is_some() => {
                let opener = Rc::clone(self);
                self.timer.start(Duration::ZERO, &self.parts.stage, move |_| {
                    if opener.view_to_return_to.borrow().is_some() {
                        opener.open();
                    }
                });
            }
            Event::NewBoard | Event::Began { .. } => _ = self.view_to_return_to.take(),
            _ => {}
        }
    }

    fn open(self: &Rc<Self>) {
        let opener = Rc::clone(self);
        let watch = move |record, shown| {
            opener.parts.presenter.send(Command::Watch(record));
            opener.view_to_return_to.replace(Some(shown));
        };
        let view = self.view_to_return_to.take();
        self.parts.present(&dialogs::statistics(&self.parts.presenter, view, watch));
    }
}
