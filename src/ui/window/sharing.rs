//! Boards in and out of the window: files, drag and drop, and the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk;

use super::{Window, sketches};
use crate::engine::{GameRecord, Status};
use crate::formats::file::{self, FileError};
use crate::formats::words::Word;
use crate::formats::{self, Content, Format, FormatError, Reading, Replay};
use crate::host::{FirstBoard, export};
use crate::i18n::gettext;
use crate::presenter::{Activity, Command, Sketch};
use crate::text::phrases;
use crate::ui::{background, dialogs};

pub(super) const BOARD_FILE_NAME: &str = "board.txt";

impl Window {
    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
        target.set_types(&[gio::File::static_type(), String::static_type()]);
        target.connect_drop(|target, dropped, _, _| {
            let Some(window) = target.widget().and_downcast::<Self>() else { return false };
            match (dropped.get::<gio::File>(), dropped.get::<String>()) {
                (Ok(file), _) => window.load_file(&file),
                (_, Ok(text)) => window.load_text(text),
                _ => return false,
            }
            true
        });
        self.add_controller(target);
    }

    pub(super) fn open_file(&self) {
        let boards = gtk::FileFilter::new();
        boards.set_name(Some(&gettext("Boards and Replays")));
        for extension in Format::ALL.iter().flat_map(|format| format.extensions()) {
            boards.add_suffix(extension);
        }
        let all = gtk::FileFilter::new();
        all.set_name(Some(&gettext("All Files")));
        all.add_pattern("*");
        let filters: gio::ListStore = [boards, all].into_iter().collect();
        let chooser =
            gtk::FileDialog::builder().title(gettext("Open a Board")).filters(&filters).build();
        let window = self.clone();
        self.set_has_file_dialog(true);
        chooser.open(Some(self), gio::Cancellable::NONE, move |chosen| {
            window.set_has_file_dialog(false);
            if let Ok(file) = chosen {
                window.load_file(&file);
            }
        });
    }

    pub(super) fn paste(&self) {
        let window = self.clone();
        self.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
            window.load_text(text.ok().flatten().map(String::from).unwrap_or_default());
        });
    }

    pub(super) fn copy_code(&self) {
        if let Some(record) = self.exported() {
            self.clipboard()
                .set_text(&record.layout.as_deref().map(formats::write_code).unwrap_or_default());
            self.imp().status_line.tell(gettext("Board code copied"));
        }
    }

    pub(super) fn save_as(&self) {
        let Some(name) = self.name_to_propose() else { return };
        let window = self.clone();
        self.save_under(&name, move |format| {
            let record = window.signed_record()?;
            Some(match format {
                Some(Format::Evf) => Content::Replay(Replay::of_record(&record)?).into(),
                _ => Content::Layout(record.layout.as_deref()?.clone()).into(),
            })
        });
    }

    /// A game that is over is saved as a replay, unless its board is too large for one.
    fn name_to_propose(&self) -> Option<String> {
        let state = self.presenter().scene().state();
        let is_over = state.status.is_over() || state.replay.is_some();
        let has_mines = state.status == Status::Playing || state.start.is_some();
        if has_mines && !is_over {
            // Its mines are not asked for yet, so that cancelling the dialog costs no record.
            return Some(BOARD_FILE_NAME.into());
        }
        let record = self.signed_record()?;
        let is_replay = is_over && Replay::fits(&record);
        Some(if is_replay { export::file_name(&record) } else { BOARD_FILE_NAME.into() })
    }

    fn signed_record(&self) -> Option<GameRecord> {
        let record = self.exported()?;
        Some(self.presenter().session().signed(&record))
    }

    /// Asks where to save, and writes what `board` gives for that name's format.
    pub(super) fn save_under(
        &self,
        proposed_name: &str,
        board: impl FnOnce(Option<Format>) -> Option<Reading> + 'static,
    ) {
        let chooser = gtk::FileDialog::builder()
            .title(gettext("Save the Board or Replay"))
            .initial_name(proposed_name)
            .build();
        let window = self.clone();
        self.set_has_file_dialog(true);
        chooser.save(Some(self), gio::Cancellable::NONE, move |chosen| {
            window.set_has_file_dialog(false);
            let Ok(path) = chosen.map(|file| path_of(&file)) else { return };
            let format = Format::to_write(&path).ok();
            let Some(board) = board(format) else { return };
            let news = if board.view.is_some() && format != Some(Format::Mine) {
                gettext("Saved without the open cells, which only a .mine file keeps")
            } else {
                gettext("Saved")
            };
            match file::save(&path, board) {
                Ok(()) => window.imp().status_line.tell(news),
                Err(error) => {
                    dialogs::message(&gettext("Cannot Save the Board"), &error.to_string())
                        .present(Some(&window));
                }
            }
        });
    }

    /// A view is given the mines only by asking, which makes a game in play assisted.
    fn exported(&self) -> Option<Arc<GameRecord>> {
        self.presenter().send(Command::Export);
        let scene = self.presenter().scene();
        if scene.exported().is_none() {
            self.imp().status_line.tell(gettext("There are no mines until the first click"));
            return None;
        }
        scene.record().cloned()
    }

    fn load_file(&self, file: &gio::File) {
        let path = path_of(file);
        self.load(move || {
            let (_, reading) = file::open(&path).map_err(|error| error.to_string())?;
            Opened::of(reading).map_err(|error| FileError::new(&path, &error).to_string())
        });
    }

    fn load_text(&self, text: String) {
        self.load(move || {
            formats::read_unnamed(text.as_bytes())
                .and_then(|(_, reading)| Opened::of(reading))
                .map_err(|error| phrases::as_sentence(&error.to_string()))
        });
    }

    /// Reads off the main thread. The game in progress stays until there is a board to replace it.
    fn load(&self, read: impl FnOnce() -> Result<Opened, String> + Send + 'static) {
        let window = self.clone();
        glib::spawn_future_local(async move {
            match background::run(read).await {
                Ok(Opened { start, sketch, mut warnings }) => {
                    let activity = window.presenter().scene().state().activity;
                    match sketch {
                        Some(sketch) if activity == Some(Activity::Editor) => {
                            window.presenter().send(Command::Edit(Some(Arc::new(sketch))));
                        }
                        Some(sketch) if sketch.has_open_cell() => {
                            window.begin(start);
                            let news =
                                gettext("Only the Board Editor keeps this file’s open cells");
                            warnings.insert(0, news);
                        }
                        _ => window.begin(start),
                    }
                    for warning in warnings {
                        window.presenter().request(|session| session.warn_of_board(warning));
                    }
                }
                Err(cause) => window.show_cannot_open(&cause),
            }
        });
    }

    pub(super) fn begin(&self, start: FirstBoard) {
        if let FirstBoard::PositionWithoutTotal(position) = start {
            self.ask_for_total(position);
        } else if let Some(command) = start.into_command() {
            self.presenter().send(command);
        }
    }

    pub(in crate::ui) fn show_cannot_open(&self, cause: &str) {
        dialogs::message(&gettext("Cannot Open the Board"), cause).present(Some(self));
    }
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
        let sketch = sketches::to_edit(&reading);
        Ok(Self { start: FirstBoard::of(reading.content)?, sketch, warnings: reading.warnings })
    }
}

fn path_of(file: &gio::File) -> PathBuf {
    file.path().unwrap_or_else(|| file.uri().into())
}
