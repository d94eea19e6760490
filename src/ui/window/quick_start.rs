//! The middle button off the board starts a new game, as in the classic programs.

use adw::prelude::*;
use gtk::{gdk, graphene};

use crate::ui::{Action, Parts};

pub(super) fn attach(window: &adw::ApplicationWindow, parts: &Parts) {
    let click = gtk::GestureClick::builder()
        .button(gdk::BUTTON_MIDDLE)
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    let parts = parts.clone();
    click.connect_pressed(move |click, _, x, y| {
        let board = parts.stage.board();
        let point = click.widget().and_then(|window| {
            window.compute_point(board, &graphene::Point::new(x as f32, y as f32))
        });
        let is_off_board =
            point.is_some_and(|point| !board.is_near_cells((point.x().into(), point.y().into())));
        // Only the game's screen has the action.
        if is_off_board
            && parts.stage.lawn().is_none()
            && parts.presenter.open_dialog().is_none()
            && board.activate_action(&Action::QuickStart.detailed_name(), None).is_ok()
        {
            click.set_state(gtk::EventSequenceState::Claimed);
        }
    });
    window.add_controller(click);
}
