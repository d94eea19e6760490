//! A panel and a group of actions for each screen. They exist only while their screen is on show.

mod card_panel;

mod exercise;
mod figures;
mod game;
mod legend;
mod panel;
mod position;
mod replay;
mod replay_bar;
mod saving;
mod shared_actions;
mod step_bar;

use std::cell::Cell;
use std::mem::{self, Discriminant};
use std::rc::Rc;

use gtk::prelude::*;

use super::Parts;
use super::actions::Actions;
use crate::presenter::{Event, Screen};
pub(super) use saving::{ask_for_mines, ask_for_path};

/// Keeps the panel beside the board, and the window's `screen.` actions, those of the screen on show.
pub(super) fn attach(parts: &Parts) {
    let on_show: Rc<Cell<Option<Discriminant<Screen>>>> = Rc::default();
    let (presenter, last_shown) = (parts.presenter.clone(), Rc::clone(&on_show));
    parts.presenter.connect_event(&parts.split, move |_, event| {
        // Each replay gets a panel of its own, even straight after another.
        if *event == Event::NewBoard && presenter.scene().replay().is_some() {
            last_shown.set(None);
        }
    });
    let own_parts = parts.clone();
    parts.presenter.connect_changed(&parts.split, move |_| {
        let screen = Some(mem::discriminant(own_parts.presenter.scene().screen()));
        if on_show.replace(screen) != screen {
            show(&own_parts);
        }
    });
}

fn show(parts: &Parts) {
    let group = gio::SimpleActionGroup::new();
    let actions = Actions::new(parts, &group);
    let build = match parts.presenter.scene().screen() {
        Screen::Game => game::build,
        Screen::Replay(_) => replay::build,
        Screen::Exercise(_) => exercise::build,
        Screen::Position(_) => position::build,
    };
    let panel = build(parts, &actions);
    if let Some(window) = parts.window() {
        window.insert_action_group("screen", Some(&group));
    }
    parts.split.set_panel(&panel);
    parts.stage.focus_view();
}
