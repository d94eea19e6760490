//! Brings boards into the window: from files, by drag and drop, and from the clipboard.

use std::sync::Arc;

use adw::prelude::*;
use gtk::gdk;

use crate::formats::file::{self, FileError};
use crate::formats::words::Word;
use crate::formats::{self, Content, Format, FormatError, Reading, ShownPosition};
use crate::host::{FirstBoard, learning};
use crate::i18n::gettext;
use crate::presenter::{Command, Screen, Sketch};
use crate::storage::lesson_files;
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, background, dialogs, help_cost};

pub(super) fn attach(window: &adw::ApplicationWindow, actions: &Actions, parts: &Parts) {
    actions.add(Action::Open, choose_file);
    actions.add(Action::Paste, |parts| {
        let parts = parts.clone();
        parts.stage.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
            load_text(&parts, text.ok().flatten().map(String::from).unwrap_or_default());
        });
    });
    let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
    target.set_types(&[gio::File::static_type(), String::static_type()]);
    let parts = parts.clone();
    target.connect_drop(move |_, dropped, _, _| {
        match (dropped.get::<gio::File>(), dropped.get::<String>()) {
            (Ok(file), _) => load_file(&parts, &file),
            (_, Ok(text)) => load_text(&parts, text),
            _ => return false,
        }
        true
    });
    window.add_controller(target);
}

pub(super) fn show_cannot_open(parts: &Parts, cause: &str) {
    parts.present(&dialogs::message(&gettext("Cannot Open the Board"), cause));
}

pub(super) fn ask_for_total(parts: &Parts, position: ShownPosition) {
    let (size, own_parts) = (position.size(), parts.clone());
    parts.present(&dialogs::mine_total(size, move |spec| {
        let position = position.clone();
        load(&own_parts, move || {
            let start = FirstBoard::position(&position, spec)
                .map_err(|error| phrases::as_sentence(&error.to_string()))?;
            Ok(Opened { start, sketch: None, warnings: Vec::new() })
        });
    }));
}

fn choose_file(parts: &Parts) {
    let boards = gtk::FileFilter::new();
    boards.set_name(Some(&gettext("Boards and Replays")));
    for extension in Format::ALL.iter().flat_map(|format| format.extensions()) {
        boards.add_suffix(extension);
    }
    boards.add_suffix(lesson_files::EXTENSION);
    let all = gtk::FileFilter::new();
    all.set_name(Some(&gettext("All Files")));
    all.add_pattern("*");
    let filters: gio::ListStore = [boards, all].into_iter().collect();
    let chooser =
        gtk::FileDialog::builder().title(gettext("Open a Board")).filters(&filters).build();

    let parts = parts.clone();
    parts.presenter.set_has_file_dialog(true);
    chooser.open(parts.window().as_ref(), gio::Cancellable::NONE, move |chosen| {
        parts.presenter.set_has_file_dialog(false);
        if let Ok(file) = chosen {
            load_file(&parts, &file);
        }
    });
}

fn load_file(parts: &Parts, file: &gio::File) {
    let path = dialogs::path_of(file);
    load(parts, move || {
        if let Some(lesson) = learning::open_lesson(&path) {
            let start = FirstBoard::Lesson(lesson?);
            return Ok(Opened { start, sketch: None, warnings: Vec::new() });
        }
        let (_, reading) = file::open(&path).map_err(|error| error.to_string())?;
        Opened::of(reading).map_err(|error| FileError::new(&path, &error).to_string())
    });
}

fn load_text(parts: &Parts, text: String) {
    load(parts, move || {
        formats::read_unnamed(text.as_bytes())
            .and_then(|(_, reading)| Opened::of(reading))
            .map_err(|error| phrases::as_sentence(&error.to_string()))
    });
}

/// Reads off the main thread. The game in progress stays until there is a board to replace it.
fn load(parts: &Parts, read: impl FnOnce() -> Result<Opened, String> + Send + 'static) {
    let parts = parts.clone();
    glib::spawn_future_local(async move {
        match background::run(read).await {
            Ok(opened) => opened.show(&parts),
            Err(cause) => show_cannot_open(&parts, &cause),
        }
    });
}

/// What to put on the board, and the reader's doubts about it.
struct Opened {
    start: FirstBoard,
    /// The same for the editor, which takes it if it is open.
    sketch: Option<Sketch>,
    warnings: Vec<String>,
}

impl Opened {
    fn of(reading: Reading) -> Result<Self, FormatError> {
        let is_open = |cell| reading.view.as_ref().is_some_and(|view| view.face(cell).is_open());
        let sketch = match &reading.content {
            Content::Layout(layout) if Sketch::fits_editor(layout.spec().size()) => {
                Some(Sketch::of_layout(layout, is_open))
            }
            _ => None,
        };
        Ok(Self { start: FirstBoard::of(reading.content)?, sketch, warnings: reading.warnings })
    }

    fn show(mut self, parts: &Parts) {
        let presenter = &parts.presenter;
        let is_editing = matches!(presenter.scene().screen(), Screen::Editor(_));
        if !is_editing && self.sketch.as_ref().is_some_and(Sketch::has_open_cell) {
            self.warnings.insert(0, gettext("Only the Board Editor keeps this file’s open cells"));
        }
        match (self.sketch, self.start) {
            (Some(sketch), _) if is_editing => {
                presenter.send(Command::Edit(Some(Arc::new(sketch))));
            }
            (_, FirstBoard::PositionWithoutTotal(position)) => ask_for_total(parts, position),
            (_, start) => {
                if let Some(command) = start.into_command() {
                    help_cost::send_or_ask(&parts.stage, presenter, command);
                }
            }
        }
        for warning in self.warnings {
            presenter.request(|session| session.warn_of_board(warning));
        }
    }
}
