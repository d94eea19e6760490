//! The screen of a position: its answer, the picture that it was read from, and what edits it.

mod controls;
mod picture;

use gtk::prelude::*;

use super::card_panel::CardPanel;
use super::{saving, shared_actions};
use crate::engine::Layout;
use crate::formats::{Content, Reading};
use crate::presenter::{Command, PositionCommand, PositionNote, Sketch};
use crate::text::cards;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs};

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::ShowOdds, Action::Undo]);
    shared_actions::add_hints(actions);
    shared_actions::add_stop_and_details(actions, parts);
    actions.add(Action::ResizeBoard, ask_for_size);
    actions.add(Action::CopyCode, copy_code);
    actions.add(Action::Copy, |parts| {
        if sketch(parts).is_some_and(|sketch| sketch.shows_mines()) {
            copy_code(parts);
        } else {
            saving::copy_position(parts);
        }
    });
    actions.add(Action::SaveAs, save);

    let panel = CardPanel::new(parts);
    panel.add_above_words(&picture::build(parts, &panel));
    panel.add_below_words(&controls::build(parts));
    panel.upcast()
}

fn sketch(parts: &Parts) -> Option<std::sync::Arc<Sketch>> {
    parts.presenter.scene().position().map(|screen| screen.sketch().clone())
}

fn ask_for_size(parts: &Parts) {
    let Some(sketch) = sketch(parts) else { return };
    let presenter = parts.presenter.clone();
    parts.present(&dialogs::board_size(sketch.shown().size(), move |size| {
        presenter.send(Command::Position(PositionCommand::Resize(size)));
    }));
}

fn copy_code(parts: &Parts) {
    if let Some(layout) = layout(parts) {
        saving::copy_code(parts, &layout);
    }
}

/// Saves what is on show: the position, or the mines with the cells that are open.
fn save(parts: &Parts) {
    let Some(sketch) = sketch(parts).filter(|sketch| sketch.shows_mines()) else {
        return saving::save(parts, "position.txt", |parts, _| Some(saving::position(parts)));
    };
    let Some(layout) = layout(parts) else { return };
    let view = sketch.has_open_cell().then(|| sketch.shown().into());
    let name = if view.is_some() { "board.mine" } else { saving::BOARD_FILE_NAME };
    let board = Reading { view, ..Content::Layout(layout).into() };
    saving::save(parts, name, move |_, _| Some(board));
}

/// Where the board is none yet, the status line says why.
fn layout(parts: &Parts) -> Option<Layout> {
    let layout = sketch(parts)?.layout();
    if layout.is_none() {
        parts.status_line.tell(cards::position_note(PositionNote::NeedsMineAndSafeCell));
    }
    layout
}
