//! The actions that several screens have.

use crate::engine::View;
use crate::host::{BoardKey, Session};
use crate::i18n::gettext;
use crate::presenter::{BoardCommand, Command};
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::lawn::Lawn;
use crate::ui::{Action, Parts, dialogs, help_cost};

/// Escape, and the warnings, for a screen whose panel is always taken.
pub(super) fn add_stop_and_details(actions: &Actions, parts: &Parts) {
    actions.add(Action::Stop, |parts| match parts.stage.lawn() {
        // A player who only wants the mouse back must not lose the board too.
        Some(lawn) if lawn.has_mouse() => lawn.release_input(),
        // Nor must one who presses it once too often.
        Some(_) if parts.presenter.scene().view() == View::Lawn => {
            parts.presenter.send(Command::SetView(View::Grid));
        }
        _ => _ = stop(parts),
    });
    add_details(actions, parts, |parts, warnings| {
        parts.present(&dialogs::message(&gettext("Warnings"), warnings));
    });
}

pub(super) fn add_details(actions: &Actions, parts: &Parts, show: impl Fn(&Parts, &str) + 'static) {
    let status_line = parts.status_line.clone();
    actions.add_if(
        Action::Details,
        move |_| status_line.has_warnings(),
        move |parts| {
            show(parts, &parts.status_line.take_warnings().join("\n\n"));
        },
    );
}

/// Returns `false` if all that it did was to stop waiting for a cell to explain.
pub(super) fn stop(parts: &Parts) -> bool {
    if parts.stage.board().is_asking() {
        parts.stage.board().set_asking(false);
        return false;
    }
    // The lawn never sees this key, since the action takes it first.
    if let Some(lawn) = parts.stage.lawn() {
        lawn.release_input();
    }
    parts.presenter.request(|session| session.press(BoardKey::Escape));
    true
}

pub(super) fn add_lawn(actions: &Actions, can_switch: fn(&Session) -> bool) {
    actions.add_if(Action::Lawn, can_switch, |parts| {
        let view = if parts.stage.lawn().is_some() { View::Grid } else { View::Lawn };
        if view.for_shape(parts.presenter.scene().size().shape()) == view {
            parts.presenter.send(Command::SetView(view));
        } else {
            parts.status_line.tell(phrases::no_lawn_for_shape());
        }
    });
    actions.add_if(
        Action::Story,
        |session| session.scene().view() == View::Lawn,
        |parts| parts.stage.tell_story(),
    );
}

pub(super) fn add_hints(actions: &Actions) {
    let why = |cell| Command::Board(BoardCommand::Why(cell));
    actions.add_commands(&[Action::Hint, Action::HintBack]);
    actions.add_if(
        Action::Why,
        move |session| session.allows(&why(session.cursor())),
        move |parts| {
            let board = parts.stage.board();
            let lawn = parts.stage.lawn();
            let cell = lawn.as_ref().map_or_else(|| board.pointed_cell(), Lawn::aim);
            let closed = cell.filter(|&cell| !parts.presenter.scene().face(cell).is_open());
            if let Some(cell) = closed {
                board.set_asking(false);
                help_cost::send_or_ask(board, &parts.presenter, why(cell));
            } else if lawn.is_some() {
                parts.status_line.tell(gettext("Aim at long grass, and ask again"));
            } else {
                // From the menu or a button no cell is pointed at, so the next click says which is meant.
                board.set_asking(true);
                parts.status_line.tell(gettext("Choose the closed cell to explain"));
                parts.stage.focus_view();
            }
        },
    );
}
