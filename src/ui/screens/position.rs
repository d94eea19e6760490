//! The screen of a position to study.

use gtk::prelude::*;

use super::card_panel::CardPanel;
use super::{saving, shared_actions};
use crate::formats::{Content, Format, Reading, ShownPosition};
use crate::i18n::gettext;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts};

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::ShowOdds]);
    shared_actions::add_hints(actions);
    shared_actions::add_stop_and_details(actions, parts);
    actions.add(Action::CopyCode, |parts| {
        let bytes = Format::Text.write(position(parts)).unwrap_or_default();
        saving::copy(parts, &String::from_utf8_lossy(&bytes), gettext("Position copied"));
    });
    actions.add(Action::SaveAs, |parts| {
        saving::save(parts, "position.txt", |parts, _| Some(position(parts)));
    });
    CardPanel::new(parts).upcast()
}

fn position(parts: &Parts) -> Reading {
    let scene = parts.presenter.scene();
    Content::Position(ShownPosition::new(scene.size(), Some(scene.spec()), |cell| scene.face(cell)))
        .into()
}
