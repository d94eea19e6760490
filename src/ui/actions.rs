//! Adds actions to the window or to a screen, and keeps each enabled just while it can be used.

use gtk::prelude::*;
use strum::IntoEnumIterator;

use super::presenter_object::OpenDialog;
use super::{Action, Parts, PresenterObject, help_cost};
use crate::host::Session;

pub(super) struct Actions {
    parts: Parts,
    map: gio::ActionMap,
}

impl Actions {
    pub(super) fn new(parts: &Parts, map: &impl IsA<gio::ActionMap>) -> Self {
        Self { parts: parts.clone(), map: map.clone().upcast() }
    }

    /// Adds actions that do no more than send their command. The presenter says when they can.
    pub(super) fn add_commands(&self, actions: &[Action]) {
        for &action in actions {
            self.add_if(
                action,
                move |session| {
                    action.command(session).is_some_and(|command| session.allows(&command))
                },
                move |parts| {
                    let command = action.command(&parts.presenter.session());
                    if let Some(command) = command {
                        help_cost::send_or_ask(&parts.stage, &parts.presenter, command);
                    }
                },
            );
        }
    }

    pub(super) fn add(&self, action: Action, run: impl Fn(&Parts) + 'static) {
        self.add_if(action, |_| true, run);
    }

    pub(super) fn add_if(
        &self,
        action: Action,
        can_run: impl Fn(&Session) -> bool + 'static,
        run: impl Fn(&Parts) + 'static,
    ) {
        let presenter = &self.parts.presenter;
        let entry = match action.is_on(&presenter.session()) {
            Some(is_on) => gio::SimpleAction::new_stateful(action.name(), None, &is_on.into()),
            None => gio::SimpleAction::new(action.name(), None),
        };
        let parts = self.parts.clone();
        entry.connect_activate(move |_, _| run(&parts));
        let watched = presenter.clone();
        let update = move |entry: &gio::SimpleAction| {
            let session = watched.session();
            let (can_run, is_on) = (can_run(&session), action.is_on(&session));
            drop(session);
            entry.set_enabled(can_run && dialogs_allow(action, &watched));
            if let Some(is_on) = is_on {
                entry.set_state(&is_on.into());
            }
        };
        update(&entry);
        presenter.connect_changed(&entry, update);
        self.map.add_action(&entry);
    }
}

/// Before libadwaita 1.7 a window's keys fire through its dialogs, so the actions are disabled.
fn dialogs_allow(action: Action, presenter: &PresenterObject) -> bool {
    match presenter.open_dialog() {
        None => true,
        Some(OpenDialog::Ending) if action.works_at_ending() => true,
        Some(_) => action == Action::Close,
    }
}

/// The keys of some actions, for one widget. The key of an action that is disabled goes on its way.
pub(super) fn shortcuts(is_wanted: impl Fn(Action) -> bool) -> gtk::ShortcutController {
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    for action in Action::iter().filter(|&action| is_wanted(action) && !action.keys().is_empty()) {
        let trigger = gtk::ShortcutTrigger::parse_string(&action.keys().join("|"));
        let run = gtk::NamedAction::new(&action.detailed_name());
        controller.add_shortcut(gtk::Shortcut::new(trigger, Some(run)));
    }
    controller
}
