//! The middle button off the board starts a new game, as in the classic programs.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, graphene};

use super::{Action, Window};
use crate::presenter::Command;

impl Window {
    pub(super) fn start_games_by_middle_button(&self) {
        let click = gtk::GestureClick::builder()
            .button(gdk::BUTTON_MIDDLE)
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        click.connect_pressed(|click, _, x, y| {
            if let Some(window) = click.widget().and_downcast::<Self>()
                && window.is_place_to_start(graphene::Point::new(x as f32, y as f32))
            {
                click.set_state(gtk::EventSequenceState::Claimed);
                window.presenter().send(Command::NewGame);
            }
        });
        self.add_controller(click);
    }

    fn is_place_to_start(&self, point: graphene::Point) -> bool {
        let board = &self.imp().board;
        let is_covered = self.presenter().scene().state().is_game_covered();
        let is_off_board = self
            .compute_point(&**board, &point)
            .is_some_and(|point| !board.is_near_cells((point.x().into(), point.y().into())));
        is_off_board && !is_covered && self.lawn().is_none() && self.dialogs_allow(Action::NewGame)
    }
}
