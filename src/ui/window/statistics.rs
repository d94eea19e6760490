//! Opens the statistics, and brings them back after a replay that was chosen there.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::presenter::{Command, Event, Screen};
use crate::ui::actions::Actions;
use crate::ui::dialogs::{self, StatisticsView};
use crate::ui::timer::Timer;
use crate::ui::{Action, Parts};

/// What the statistics showed when their replay began.
type ViewToReturnTo = Rc<RefCell<Option<StatisticsView>>>;

pub(super) fn attach(actions: &Actions, parts: &Parts) {
    let view = ViewToReturnTo::default();
    actions.add(
        Action::Statistics,
        glib::clone!(
            #[strong]
            view,
            move |parts| open(parts, &view)
        ),
    );
    let timer = Timer::default();
    parts.presenter.connect_event(
        &parts.stage,
        glib::clone!(
            #[strong]
            parts,
            move |stage, event| {
                let is_at_game = matches!(parts.presenter.scene().screen(), Screen::Game);
                match event {
                    // Later, since the next event may show that the player has begun another game.
                    Event::NewBoard if is_at_game && view.borrow().is_some() => {
                        timer.start(
                            Duration::ZERO,
                            stage,
                            glib::clone!(
                                #[strong]
                                parts,
                                #[strong]
                                view,
                                move |_| {
                                    if view.borrow().is_some() {
                                        open(&parts, &view);
                                    }
                                }
                            ),
                        );
                    }
                    Event::NewBoard | Event::Began { .. } => _ = view.take(),
                    _ => {}
                }
            }
        ),
    );
}

fn open(parts: &Parts, view: &ViewToReturnTo) {
    let presenter = parts.presenter.clone();
    let watch = glib::clone!(
        #[strong]
        view,
        move |record, shown| {
            presenter.send(Command::Watch(record));
            view.replace(Some(shown));
        }
    );
    parts.present(&dialogs::statistics(&parts.presenter, view.take(), watch));
}
