//! Saves what is on show to a file, or copies it.

use adw::prelude::*;

use crate::engine::{Face, GameRecord, Layout, ShownPosition, Status};
use crate::formats::{self, Content, Format, Reading, Replay, file};
use crate::host::export;
use crate::i18n::gettext;
use crate::presenter::{Command, GameCommand};
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, dialogs};

pub(super) const BOARD_FILE_NAME: &str = "board.txt";

/// For the game and a replay.
pub(super) fn add_record_actions(actions: &Actions) {
    actions.add(Action::Copy, |parts| {
        let scene = parts.presenter.scene();
        let is_in_play = scene
            .game()
            .is_some_and(|game| scene.status() == Status::Playing || game.hides_lost_mines());
        drop(scene);
        if is_in_play { copy_position(parts) } else { ask_for_mines(parts, copy_mines) }
    });
    actions.add(Action::CopyCode, |parts| ask_for_mines(parts, copy_mines));
    actions.add(Action::SaveAs, |parts| ask_for_mines(parts, save_mines));
}

/// Goes on at once if the mines are no secret. Otherwise the player must agree to what it costs.
pub(in crate::ui) fn ask_for_mines(parts: &Parts, go_on: fn(&Parts)) {
    if !has_secret_mines(parts) {
        go_on(parts);
        return;
    }
    let body = gettext(
        "With them, anyone can see where the mines are. This game will set no record, and no guess in it will be rescued.",
    );
    let dialog = adw::AlertDialog::new(Some(&gettext("Give Out the Mines?")), Some(&body));
    dialog.add_responses(&[("cancel", &gettext("_Cancel")), ("give", &gettext("_Give Them Out"))]);
    dialog.set_default_response(Some("cancel"));
    dialog.set_close_response("cancel");
    let asking_parts = parts.clone();
    dialog.connect_response(Some("give"), move |_, _| go_on(&asking_parts));
    parts.present(dialog.upcast_ref());
}

fn has_secret_mines(parts: &Parts) -> bool {
    let scene = parts.presenter.scene();
    let has_mines = scene.status() != Status::Ready || scene.start().is_some();
    has_mines && scene.record().is_none()
}

fn copy_mines(parts: &Parts) {
    if let Some(layout) = exported(parts).and_then(|record| record.layout) {
        copy_code(parts, &layout);
    }
}

fn save_mines(parts: &Parts) {
    let Some(name) = name_to_propose(parts) else { return };
    save(parts, &name, |parts, format| {
        let record = exported(parts)?;
        Some(match format {
            Some(Format::Evf) => Content::Replay(Replay::of_record(&record)?).into(),
            _ => Content::Layout(record.layout.as_deref()?.clone()).into(),
        })
    });
}

pub(super) fn copy_code(parts: &Parts, layout: &Layout) {
    parts.stage.clipboard().set_text(&formats::write_code(layout));
    parts.status_line.tell(gettext("Board code copied"));
}

/// It holds only what the player sees, so it is no help.
pub(super) fn copy_position(parts: &Parts) {
    let bytes = Format::Text.write(position(parts)).unwrap_or_default();
    parts.stage.clipboard().set_text(&String::from_utf8_lossy(&bytes));
    parts.status_line.tell(gettext("Position copied"));
}

pub(super) fn position(parts: &Parts) -> Reading {
    let scene = parts.presenter.scene();
    if let Some(screen) = scene.position() {
        return Content::from(screen.sketch().shown()).into();
    }
    let face = |cell| match scene.face(cell) {
        face @ (Face::Open(_) | Face::Flag) => face,
        _ => Face::Closed,
    };
    Content::from(&ShownPosition::new(scene.size(), Some(scene.spec().mines()), face)).into()
}

/// Asks where to save, and writes what `board` gives for that name's format.
pub(super) fn save(
    parts: &Parts,
    proposed_name: &str,
    board: impl FnOnce(&Parts, Option<Format>) -> Option<Reading> + 'static,
) {
    ask_for_path(parts, &gettext("Save the Board or Replay"), proposed_name, move |parts, path| {
        let format = Format::to_write(path).ok();
        let Some(board) = board(parts, format) else { return };
        let news = if board.view.is_some() && format != Some(Format::Mine) {
            gettext("Saved without the open cells, which only a .mine file keeps")
        } else {
            gettext("Saved")
        };
        match file::save(path, board) {
            Ok(()) => parts.status_line.tell(news),
            Err(error) => parts
                .present(&dialogs::message(&gettext("Cannot Save the Board"), &error.to_string())),
        }
    });
}

/// A game that is over is saved as a replay, unless its board is too large for one.
fn name_to_propose(parts: &Parts) -> Option<String> {
    if has_secret_mines(parts) {
        // Its mines are not asked for yet, so that cancelling the dialog costs no record.
        return Some(BOARD_FILE_NAME.into());
    }
    let record = exported(parts)?;
    let is_over =
        parts.presenter.scene().status().is_over() || parts.presenter.scene().replay().is_some();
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

/// Asks where to save, and calls `write` unless the player cancels.
pub(in crate::ui) fn ask_for_path(
    parts: &Parts,
    title: &str,
    proposed_name: &str,
    write: impl FnOnce(&Parts, &std::path::Path) + 'static,
) {
    let chooser = gtk::FileDialog::builder().title(title).initial_name(proposed_name).build();
    let parts = parts.clone();
    parts.presenter.set_has_file_dialog(true);
    chooser.save(parts.window().as_ref(), gio::Cancellable::NONE, move |chosen| {
        parts.presenter.set_has_file_dialog(false);
        if let Ok(file) = chosen {
            write(&parts, &dialogs::path_of(&file));
        }
    });
}
