//! The screen of the board editor.

use std::sync::Arc;

use gtk::prelude::*;

use super::card_panel::CardPanel;
use super::{saving, shared_actions};
use crate::engine::{Face, Layout};
use crate::formats::{Content, Reading, ShownPosition};

use crate::presenter::{Command, EditorNote, Sketch};
use crate::text::cards;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs};

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::Undo]);
    shared_actions::add_stop_and_details(actions, parts);
    actions.add(Action::ResizeBoard, ask_for_size);
    for action in [Action::Copy, Action::CopyCode] {
        actions.add(action, |parts| {
            if let Some(layout) = layout(parts) {
                saving::copy_code(parts, &layout);
            }
        });
    }
    actions.add(Action::SaveAs, save);
    CardPanel::new(parts).upcast()
}

/// The cells that fit the new size stay as they are.
fn ask_for_size(parts: &Parts) {
    let presenter = parts.presenter.clone();
    let old_size = presenter.scene().size();
    parts.present(&dialogs::board_size(old_size, move |size| {
        let sketch = Sketch::drawn(size, |cell| {
            if old_size.contains(cell) { presenter.scene().face(cell) } else { Face::Closed }
        });
        presenter.send(Command::Edit(Some(Arc::new(sketch))));
    }));
}

/// Saves the mines, with the cells that are open.
fn save(parts: &Parts) {
    let Some(layout) = layout(parts) else { return };
    let scene = parts.presenter.scene();
    let is_open = |cell| scene.face(cell).is_open();
    let open_cells = ShownPosition::new(scene.size(), Some(scene.spec()), |cell| {
        if is_open(cell) { scene.face(cell) } else { Face::Closed }
    });
    let view = scene.size().cells().any(is_open).then_some(open_cells);
    drop(scene);
    let name = if view.is_some() { "board.mine" } else { saving::BOARD_FILE_NAME };
    let board = Reading { view, ..Content::Layout(layout).into() };
    saving::save(parts, name, move |_, _| Some(board));
}

/// Where the board is none yet, the status line says why.
fn layout(parts: &Parts) -> Option<Layout> {
    let scene = parts.presenter.scene();
    let layout = Layout::from_fn(scene.size(), |cell| scene.face(cell) == Face::Mine).ok();
    if layout.is_none() {
        parts.status_line.tell(cards::editor_note(EditorNote::NeedsMineAndSafeCell));
    }
    layout
}
