//! The actions that work whichever screen is on show.

use adw::prelude::*;
use strum::IntoEnumIterator;

use crate::engine::{Guesses, View};
use crate::host::{self, Session, scores};
use crate::i18n::gettext;
use crate::presenter::{Command, PencilCommand};
use crate::storage::Setting;
use crate::ui::actions::{Actions, shortcuts};
use crate::ui::header::Header;
use crate::ui::touch_switch::TouchSwitch;
use crate::ui::{Action, Parts, dialogs, speech};

pub(super) fn set_keys(application: &adw::Application, parts: &Parts) {
    for action in Action::iter().filter(|action| !action.has_letter_key()) {
        application.set_accels_for_action(&action.detailed_name(), action.keys());
    }
    parts.stage.views().add_controller(shortcuts(Action::has_letter_key));
}

pub(super) fn add(actions: &Actions, header: &Header, touch_switch: &TouchSwitch) {
    add_games(actions, header.clone());
    add_view(actions, touch_switch.clone());
    add_readouts(actions);
    add_pencil(actions);
    actions.add(Action::Preferences, |parts| parts.present(&dialogs::preferences(&parts.settings)));
    actions
        .add(Action::Shortcuts, |parts| parts.present(&dialogs::shortcuts(parts.settings.get())));
    actions.add(Action::Help, |parts| {
        parts.present(&dialogs::how_to_play(parts.settings.get().theme));
    });
    actions.add(Action::About, |parts| parts.present(&dialogs::about()));
    actions.add(Action::Close, |parts| {
        if let Some(window) = parts.window() {
            window.destroy();
        }
    });
}

fn add_games(actions: &Actions, header: Header) {
    use Action::{
        Beginner, Edit, Expert, GoBack, Intermediate, LargeBoard, NewGame, Pause, Review,
        SmallBoard,
    };
    actions.add_commands(&[NewGame, Beginner, Intermediate, Expert, SmallBoard, LargeBoard]);
    actions.add_commands(&[GoBack, Pause, Review, Edit]);
    actions.add(Action::ChooseGame, move |_| header.open_new_game_popover());
    actions.add(Action::CustomBoard, |parts| {
        let presenter = parts.presenter.clone();
        let choose = move |spec| presenter.send(Command::NewBoard(spec));
        parts.present(&dialogs::custom_board(parts.settings.get().spec, choose));
    });
    actions.add(Action::Daily, |parts| {
        parts.presenter.request(|session| session.play_daily(host::today()));
    });
    actions.add(Action::CopyResult, |parts| {
        let result = scores::daily_result(&parts.presenter.session());
        if let Some(result) = result {
            parts.stage.clipboard().set_text(&result);
            parts.status_line.tell(gettext("Result copied"));
        }
    });
    actions.add(Action::Calendar, |parts| parts.present(&dialogs::calendar(&parts.presenter)));
    actions.add(Action::PlayFair, |parts| {
        parts.presenter.request(|session| session.play_with(Guesses::Fair));
    });
}

fn add_view(actions: &Actions, touch_switch: TouchSwitch) {
    let is_grid = |session: &Session| session.scene().view() == View::Grid;
    actions.add_if(Action::ZoomIn, is_grid, |parts| parts.stage.board().zoom_by(1.0));
    actions.add_if(Action::ZoomOut, is_grid, |parts| parts.stage.board().zoom_by(-1.0));
    actions.add_if(Action::ZoomToFit, is_grid, |parts| parts.stage.board().zoom_to_fit());
    actions.add_if(Action::Flagging, is_grid, move |_| {
        touch_switch.set_flagging(!touch_switch.flagging());
    });
    actions.add(Action::Figures, |parts| {
        parts.settings.change(Setting::Figures(!parts.settings.get().figures));
    });
    actions.add(Action::Fullscreen, |parts| {
        if let Some(window) = parts.window() {
            window.set_fullscreened(!window.is_fullscreen());
        }
    });
    actions.add(Action::Mute, |parts| {
        let is_muted = !parts.settings.get().mute;
        parts.settings.change(Setting::Mute(is_muted));
        let news = if is_muted { gettext("Sound muted") } else { gettext("Sound no longer muted") };
        parts.status_line.tell(news);
    });
}

fn add_pencil(actions: &Actions) {
    actions.add_commands(&[Action::WipePencil]);
    actions.add(Action::Pencil, |parts| {
        let cell = match parts.stage.lawn() {
            Some(lawn) => lawn.aim(),
            None => parts.stage.board().pointed_cell().or(Some(parts.presenter.session().cursor())),
        };
        if let Some(cell) = cell {
            parts.presenter.send(Command::Pencil(PencilCommand::Next(cell)));
        }
    });
}

fn add_readouts(actions: &Actions) {
    actions.add(Action::SayStatus, |parts| {
        speech::say(&parts.stage, &speech::status(&parts.presenter.session()));
    });
    actions.add(Action::SayNeighbours, |parts| {
        let session = parts.presenter.session();
        let cell = parts.stage.lawn().map_or(Some(session.cursor()), |lawn| lawn.aim());
        if let Some(cell) = cell {
            speech::say(&parts.stage, &speech::neighbours(session.scene(), cell));
        }
    });
    // To the status line, or from there back to the board.
    actions.add(Action::LastMessage, |parts| {
        if parts.status_line.focus_child().is_some() {
            parts.stage.focus_view();
        } else {
            parts.status_line.focus_words();
        }
    });
}
