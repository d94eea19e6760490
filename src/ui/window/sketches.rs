//! What a position and the editor need of the window: dialogs, files and the clipboard.

use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::engine::{Face, Layout};
use crate::formats::{self, Content, Format, Reading, ShownPosition};
use crate::host::FirstBoard;
use crate::i18n::gettext;
use crate::presenter::{Activity, Command, Scene, Sketch};
use crate::text::phrases;
use crate::ui::{background, dialogs};

impl Window {
    pub(super) fn shows_sketch(&self) -> bool {
        let activity = self.presenter().scene().state().activity;
        matches!(activity, Some(Activity::Study | Activity::Editor))
    }

    pub(in crate::ui) fn ask_for_total(&self, position: ShownPosition) {
        let window = self.downgrade();
        let dialog = dialogs::mine_total(position.size(), move |spec| {
            let Some(window) = window.upgrade() else { return };
            let position = position.clone();
            glib::spawn_future_local(async move {
                match background::run(move || FirstBoard::position(&position, spec)).await {
                    Ok(start) => window.begin(start),
                    Err(error) => {
                        window.show_cannot_open(&phrases::as_sentence(&error.to_string()));
                    }
                }
            });
        });
        dialog.present(Some(self));
    }

    /// The cells that fit the new size stay as they are.
    pub(super) fn ask_for_size(&self) {
        let presenter = self.presenter().clone();
        let old_size = presenter.scene().size();
        let dialog = dialogs::board_size(old_size, move |size| {
            let sketch = Sketch::drawn(size, |cell| {
                if old_size.contains(cell) { presenter.scene().face(cell) } else { Face::Closed }
            });
            presenter.send(Command::Edit(Some(Arc::new(sketch))));
        });
        dialog.present(Some(self));
    }

    pub(super) fn copy_sketch(&self) {
        let Some(board) = self.sketch_to_share() else { return };
        let (text, news) = if let Content::Layout(layout) = &board.content {
            (formats::write_code(layout), gettext("Board code copied"))
        } else {
            let bytes = Format::Text.write(board).unwrap_or_default();
            (String::from_utf8_lossy(&bytes).into_owned(), gettext("Position copied"))
        };
        self.clipboard().set_text(&text);
        self.imp().status_line.tell(news);
    }

    pub(super) fn save_sketch(&self) {
        let Some(board) = self.sketch_to_share() else { return };
        let name = match board.content {
            Content::Position(_) => "position.txt",
            _ if board.view.is_some() => "board.mine",
            _ => super::sharing::BOARD_FILE_NAME,
        };
        self.save_under(name, move |_| Some(board));
    }

    fn sketch_to_share(&self) -> Option<Reading> {
        let board = board_on_show(&self.presenter().scene());
        if board.is_none() {
            let cause = gettext("A board needs at least one mine, and one cell without.");
            self.imp().status_line.tell(cause);
        }
        board
    }
}

/// A position, or the editor's layout with its open cells. Neither hides anything.
fn board_on_show(scene: &Scene) -> Option<Reading> {
    let size = scene.size();
    let view = ShownPosition::new(size, Some(scene.spec()), |cell| match scene.face(cell) {
        Face::Mine => Face::Closed,
        face => face,
    });
    if scene.state().activity == Some(Activity::Study) {
        return Some(Content::Position(view).into());
    }
    let layout = Layout::from_fn(size, |cell| scene.face(cell) == Face::Mine).ok()?;
    let has_open_cell = size.cells().any(|cell| scene.face(cell).is_open());
    Some(Reading { view: has_open_cell.then_some(view), ..Content::Layout(layout).into() })
}

/// The layout that was read, for an editor that is open. `None` for all that it cannot take.
pub(super) fn to_edit(reading: &Reading) -> Option<Sketch> {
    let Content::Layout(layout) = &reading.content else { return None };
    if !Sketch::fits_editor(layout.spec().size()) {
        return None;
    }
    let is_open = |cell| reading.view.as_ref().is_some_and(|view| view.face(cell).is_open());
    Some(Sketch::of_layout(layout, is_open))
}
