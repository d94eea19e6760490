//! Saves what is on show to a file, or copies it.

use adw::prelude::*;

use crate::engine::{GameRecord, Status};
use crate::formats::{self, Content, Format, Reading, Replay, file};
use crate::host::export;
use crate::i18n::gettext;
use crate::presenter::{Command, GameCommand};
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs};

pub(super) const BOARD_FILE_NAME: &str = "board.txt";

/// For the game and a replay.
pub(super) fn add_record_actions(actions: &Actions) {
    actions.add(Action::CopyCode, |parts| {
        if let Some(layout) = exported(parts).and_then(|record| record.layout) {
            copy(parts, &formats::write_code(&layout), gettext("Board code copied"));
        }
    });
    actions.add(Action::SaveAs, |parts| {
        let Some(name) = name_to_propose(parts) else { return };
        save(parts, &name, |parts, format| {
            let record = exported(parts)?;
            Some(match format {
                Some(Format::Evf) => Content::Replay(Replay::of_record(&record)?).into(),
                _ => Content::Layout(record.layout.as_deref()?.clone()).into(),
            })
        });
    });
}

pub(super) fn copy(parts: &Parts, text: &str, news: String) {
    parts.stage.clipboard().set_text(text);
    parts.status_line.tell(news);
}

/// Asks where to save, and writes what `board` gives for that name's format.
pub(super) fn save(
    parts: &Parts,
    proposed_name: &str,
    board: impl FnOnce(&Parts, Option<Format>) -> Option<Reading> + 'static,
) {
    let chooser = gtk::FileDialog::builder()
        .title(gettext("Save the Board or Replay"))
        .initial_name(proposed_name)
        .build();
    let parts = parts.clone();
    parts.presenter.set_has_file_dialog(true);
    chooser.save(parts.window().as_ref(), gio::Cancellable::NONE, move |chosen| {
        parts.presenter.set_has_file_dialog(false);
        let Ok(path) = chosen.map(|file| dialogs::path_of(&file)) else { return };
        let format = Format::to_write(&path).ok();
        let Some(board) = board(&parts, format) else { return };
        let news = if board.view.is_some() && format != Some(Format::Mine) {
            gettext("Saved without the open cells, which only a .mine file keeps")
        } else {
            gettext("Saved")
        };
        match file::save(&path, board) {
            Ok(()) => parts.status_line.tell(news),
            Err(error) => parts
                .present(&dialogs::message(&gettext("Cannot Save the Board"), &error.to_string())),
        }
    });
}

/// A game that is over is saved as a replay, unless its board is too large for one.
fn name_to_propose(parts: &Parts) -> Option<String> {
    let scene = parts.presenter.scene();
    let is_over = scene.status().is_over() || scene.replay().is_some();
    let has_mines = scene.status() == Status::Playing || scene.start().is_some();
    drop(scene);
    if has_mines && !is_over {
        // Its mines are not asked for yet, so that cancelling the dialog costs no record.
        return Some(BOARD_FILE_NAME.into());
    }
    let record = exported(parts)?;
    Some(if is_over && Replay::fits(&record) {
        export::file_name(&record)
    } else {
        BOARD_FILE_NAME.into()
    })
}

/// A view is given the mines only by asking, which makes a game in play assisted.
fn exported(parts: &Parts) -> Option<GameRecord> {
    parts.presenter.send(Command::Game(GameCommand::Export));
    let record = parts.presenter.session().signed_record();
    if record.is_none() {
        parts.status_line.tell(gettext("There are no mines until the first click"));
    }
    record
}
