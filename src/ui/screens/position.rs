//! The screen of a position to study.

use gtk::prelude::*;

use super::card_panel::CardPanel;
use super::{saving, shared_actions};

use crate::ui::actions::Actions;
use crate::ui::{Action, Parts};

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::ShowOdds]);
    shared_actions::add_hints(actions);
    shared_actions::add_stop_and_details(actions, parts);
    actions.add(Action::Copy, saving::copy_position);
    actions.add(Action::SaveAs, |parts| {
        saving::save(parts, "position.txt", |parts, _| Some(saving::position(parts)));
    });
    CardPanel::new(parts).upcast()
}
