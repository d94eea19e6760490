//! What a teacher hands out: worksheets, and the position on show as a print, a picture or a
//! lesson's page.

mod png;

use std::io::Write;
use std::path::Path;

use adw::prelude::*;

use crate::coach::{self, Puzzle};
use crate::engine::{Face, Seed};
use crate::formats::atomic;
use crate::formats::file::FileError;
use crate::host::Session;
use crate::i18n::gettext;
use crate::message;
use crate::paper::{self, Drawing, PaperBoard};
use crate::presenter::{Command, GameCommand, PositionNote};
use crate::text::{cards, phrases};
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs, screens};

pub(super) fn attach(actions: &Actions) {
    let is_on_show = |session: &Session| !session.scene().is_paused();
    actions.add_if(Action::Print, is_on_show, |parts| {
        let board = PaperBoard::of(&parts.presenter.scene());
        print(parts, move || Ok(vec![board?.page()]));
    });
    actions.add_if(Action::SavePicture, is_on_show, save_picture);
    // A page says which cells are proved. That is help in a game, and would spoil a timed exercise.
    let can_give_answers = move |session: &Session| {
        is_on_show(session) && (session.scene().game().is_some() || !session.scene().is_timed())
    };
    actions.add_if(Action::CopyLessonPage, can_give_answers, |parts| {
        if parts.presenter.scene().game().is_none() {
            return copy_lesson_page(parts);
        }
        screens::ask_for_mines(parts, |parts| {
            parts.presenter.send(Command::Game(GameCommand::Export));
            copy_lesson_page(parts);
        });
    });
    actions.add(Action::Worksheet, |parts| {
        let own_parts = parts.clone();
        parts.present(&dialogs::worksheet(move |pattern, count| {
            print(&own_parts, move || {
                let puzzles = Puzzle::series(pattern, None, Seed::random()).take(count);
                Ok(paper::worksheet(&puzzles.collect::<Vec<_>>(), pattern))
            });
        }));
    });
}

/// Draws the pages off the main thread, and gives their PDF to the desktop's print dialog.
fn print(parts: &Parts, draw: impl FnOnce() -> Result<Vec<Drawing>, String> + Send + 'static) {
    let parts = parts.clone();
    glib::spawn_future_local(async move {
        parts.presenter.set_has_file_dialog(true);
        let printed = match parts.status_line.wait_for(move || paper::pdf(&draw()?)).await {
            Ok(pdf) => print_pdf(&parts, &pdf).await,
            Err(cause) => Err(cause),
        };
        parts.presenter.set_has_file_dialog(false);
        if let Err(cause) = printed {
            parts.present(&dialogs::message(
                &gettext("Cannot Print"),
                &phrases::as_sentence(&cause),
            ));
        }
    });
}

async fn print_pdf(parts: &Parts, pdf: &[u8]) -> Result<(), String> {
    let mut file =
        tempfile::NamedTempFile::with_suffix(".pdf").map_err(|error| message::cause(&error))?;
    file.write_all(pdf).map_err(|error| message::cause(&error))?;
    let source = gio::File::for_path(file.path());
    let dialog = gtk::PrintDialog::new();
    match dialog.print_file_future(parts.window().as_ref(), None, &source).await {
        Err(error) if !is_cancelled(&error) => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn is_cancelled(error: &glib::Error) -> bool {
    error.matches(gtk::DialogError::Dismissed)
        || error.matches(gtk::DialogError::Cancelled)
        || error.matches(gio::IOErrorEnum::Cancelled)
}

fn save_picture(parts: &Parts) {
    let refuse = |parts: &Parts, cause: &str| {
        parts.present(&dialogs::message(&gettext("Cannot Save the Board"), cause));
    };
    let board = PaperBoard::of(&parts.presenter.scene());
    let board = match board {
        Ok(board) => board,
        Err(cause) => return refuse(parts, &phrases::as_sentence(&cause)),
    };
    let title = gettext("Save as PNG, SVG or PDF");
    screens::ask_for_path(parts, &title, "position.png", move |parts, path| {
        match write_picture(parts, &board, path) {
            Ok(()) => parts.status_line.tell(gettext("Saved")),
            Err(cause) => refuse(parts, &FileError::new(path, &cause).to_string()),
        }
    });
}

fn write_picture(parts: &Parts, board: &PaperBoard, path: &Path) -> Result<(), String> {
    let bytes = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => png::png(&board.picture(), &parts.stage.pango_context())
            .ok_or_else(|| gettext("the picture could not be drawn"))?,
        Some("svg") => paper::svg(&board.picture()).into_bytes(),
        Some("pdf") => paper::pdf(&[board.page()])?,
        _ => return Err(message::must_end_in(".png, .svg, .pdf")),
    };
    atomic::replace(path, &bytes).map_err(|error| message::cause(&error))
}

fn copy_lesson_page(parts: &Parts) {
    let scene = parts.presenter.scene();
    if scene.counter().is_none() {
        drop(scene);
        return parts.status_line.tell(cards::position_note(PositionNote::NeedsWholeBoard));
    }
    let spec = scene.spec();
    let faces: Vec<Face> = spec.size().cells().map(|cell| scene.face(cell)).collect();
    let parts = parts.clone();
    glib::spawn_future_local(async move {
        match parts.status_line.wait_for(move || coach::lesson_page(spec, &faces)).await {
            Ok(page) => {
                parts.stage.clipboard().set_text(&page);
                parts.status_line.tell(gettext("Lesson page copied"));
            }
            Err(cause) => parts.status_line.tell(phrases::as_sentence(&cause)),
        }
    });
}
