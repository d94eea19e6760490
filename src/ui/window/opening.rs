//! Brings boards into the window: from files, by drag and drop, and from the clipboard.

use std::mem;

use adw::prelude::*;
use gtk::gdk;

use crate::formats::file;
use crate::formats::words::Word;
use crate::formats::{self, Format, Reading};
use crate::host::{FirstBoard, learning};
use crate::i18n::gettext;
use crate::presenter::Sketch;
use crate::storage::lesson_files;
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs, help_cost};

pub(super) fn attach(window: &adw::ApplicationWindow, actions: &Actions, parts: &Parts) {
    actions.add(Action::Open, choose_file);
    actions.add(Action::Paste, |parts| {
        glib::spawn_future_local(paste(parts.clone()));
    });
    let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
    target.set_types(&[
        gio::File::static_type(),
        gdk::Texture::static_type(),
        String::static_type(),
    ]);
    let parts = parts.clone();
    target.connect_drop(move |_, dropped, _, _| load_value(&parts, dropped));
    window.add_controller(target);
}

pub(super) fn show_cannot_open(parts: &Parts, cause: &str) {
    parts.present(&dialogs::message(&gettext("Cannot Open the Board"), cause));
}

/// A file that was copied comes before a picture, and a picture before its description in words.
async fn paste(parts: Parts) {
    let clipboard = parts.stage.clipboard();
    let offered = clipboard.formats().union_deserialize_types();
    let kinds = [gio::File::static_type(), gdk::Texture::static_type(), String::static_type()];
    for kind in kinds.into_iter().filter(|&kind| offered.contains_type(kind)) {
        if let Ok(value) = clipboard.read_value_future(kind, glib::Priority::DEFAULT).await
            && load_value(&parts, &value)
        {
            return;
        }
    }
    load_bytes(&parts, Vec::new);
}

/// Returns whether it is of a kind that can hold a board.
fn load_value(parts: &Parts, value: &glib::Value) -> bool {
    if let Ok(file) = value.get::<gio::File>() {
        load_file(parts, &file);
    } else if let Ok(picture) = value.get::<gdk::Texture>() {
        load_bytes(parts, move || picture.save_to_png_bytes().to_vec());
    } else if let Ok(text) = value.get::<String>() {
        load_bytes(parts, || text.into_bytes());
    } else {
        return false;
    }
    true
}

fn choose_file(parts: &Parts) {
    let boards = gtk::FileFilter::new();
    boards.set_name(Some(&gettext("Boards, Pictures and Replays")));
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
            return Ok(Opened { start, warnings: Vec::new() });
        }
        let (_, reading) = file::open(&path).map_err(|error| error.to_string())?;
        Ok(Opened::of(reading))
    });
}

fn load_bytes(parts: &Parts, bytes: impl FnOnce() -> Vec<u8> + Send + 'static) {
    load(parts, move || {
        formats::read_unnamed(&bytes())
            .map(|(_, reading)| Opened::of(reading))
            .map_err(|error| phrases::as_sentence(&error.to_string()))
    });
}

/// Reads off the main thread. The game in progress stays until there is a board to replace it.
fn load(parts: &Parts, read: impl FnOnce() -> Result<Opened, String> + Send + 'static) {
    let parts = parts.clone();
    glib::spawn_future_local(async move {
        match parts.status_line.wait_for(read).await {
            Ok(opened) => opened.show(&parts),
            Err(cause) => show_cannot_open(&parts, &cause),
        }
    });
}

/// What to put on the board, and what the player must be told of it.
struct Opened {
    start: FirstBoard,
    warnings: Vec<String>,
}

impl Opened {
    fn of(mut reading: Reading) -> Self {
        Self { warnings: mem::take(&mut reading.warnings), start: FirstBoard::of(reading) }
    }

    fn show(self, parts: &Parts) {
        let presenter = &parts.presenter;
        let is_placing_mines =
            presenter.scene().position().is_some_and(|screen| screen.sketch().shows_mines());
        let start = match self.start {
            FirstBoard::Board(layout)
                if is_placing_mines && Sketch::can_take_mines(layout.spec().size()) =>
            {
                FirstBoard::Position(Sketch::of_layout(&layout, |_| false))
            }
            start => start,
        };
        if let Some(command) = start.into_command() {
            help_cost::send_or_ask(&parts.stage, presenter, command);
        }
        for warning in self.warnings {
            presenter.request(|session| session.warn_of_board(warning));
        }
    }
}
