//! The board: a `gtk::Grid` of buttons that shows the scene, and turns input into commands.

mod cell_button;
mod geometry;
mod keys;
mod mouse;
mod overview;
mod pool;
mod replay_pointer;
mod widget;
mod zoom;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::art::tiles::{Look, Style, Touch};
use super::listen::listen;
use super::{PresenterObject, SettingsObject};
use crate::engine::{Cell, Face};
use crate::presenter::{Command, Event};
pub(super) use geometry::{least_length, opening_room};

glib::wrapper! {
    pub(crate) struct Board(ObjectSubclass<widget::Board>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Scrollable;
}

impl Board {
    /// Wires the board to the presenter, both ways.
    pub(super) fn attach(&self, presenter: &PresenterObject, settings: &SettingsObject) {
        self.imp().presenter.get_or_init(|| presenter.clone());
        presenter.connect_event(self, Self::show_event);
        self.listen_to_mouse();
        self.listen_to_touch();
        self.listen_to_keys();
        self.listen_to_zoom();
        settings.follow(self, |board, settings| {
            board.imp().aids.set(settings.aids);
            board.refresh();
        });

        for change in ["notify::dark", "notify::high-contrast"] {
            listen(&adw::StyleManager::default(), change, self, |board, _| {
                board.outdate_overview();
                board.refresh();
            });
        }
        self.connect_scale_factor_notify(Self::refresh);
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("the window attaches its board before it is shown")
    }

    /// Sends a move. The cursor goes along, so that keys can take over from the mouse.
    fn play(&self, command: Command, cell: Cell) {
        self.imp().cursor.set(cell);
        self.grab_focus();
        self.presenter().send(command);
    }

    fn show_event(&self, event: &Event) {
        let imp = self.imp();
        if matches!(event, Event::Board(_) | Event::Cells(_)) {
            self.outdate_overview();
        }
        match event {
            Event::Board(spec) => {
                // A press that began on the last board must not open a cell on this one.
                imp.pointer.borrow_mut().cancel();
                if !imp.geometry.get().is_for(spec.size()) {
                    imp.zoom.set(None);
                    self.move_cursor_to(spec.size().centre());
                    self.queue_resize();
                }
            }
            Event::State(state) => {
                if let Some(start) = state.start.filter(|_| imp.start.get() != state.start) {
                    self.move_cursor_to(start);
                }
                imp.start.set(state.start);
                if let Some(cell) = state.pointed_at().filter(|&cell| cell != imp.cursor.get()) {
                    self.move_cursor_to(cell);
                }
                if state.replay.is_some() {
                    self.queue_draw();
                }
            }
            Event::Replay(_) => self.queue_draw(),
            Event::Hint(Some(hint)) if !self.is_replay() => {
                imp.wants_room.set(true);
                self.move_cursor_to(hint.cell);
            }
            Event::Cells(_) | Event::Hint(_) | Event::Odds(_) => {}
            _ => return,
        }
        self.refresh();
    }

    pub(super) fn set_flagging(&self, is_flagging: bool) {
        self.imp().is_flagging.set(is_flagging);
    }

    /// With the switch on flagging, opening and flagging change places. A chord stays a chord.
    fn switched(&self, command: Command) -> Command {
        let is_open = |cell| self.presenter().scene().face(cell).is_open();
        match command {
            Command::OpenOrChord(cell) if self.imp().is_flagging.get() && !is_open(cell) => {
                Command::Flag(cell)
            }
            Command::Flag(cell) if self.imp().is_flagging.get() => Command::Open(cell),
            other => other,
        }
    }

    fn is_replay(&self) -> bool {
        self.presenter().scene().state().replay.is_some()
    }

    pub(super) fn cursor(&self) -> Cell {
        self.imp().cursor.get()
    }

    pub(super) fn move_cursor_to(&self, cell: Cell) {
        self.imp().cursor.set(cell);
        self.imp().wanted.set(Some(cell));
        self.queue_allocate();
    }

    fn show_cursor_at(&self, cell: Cell) {
        self.imp().is_cursor_shown.set(true);
        self.move_cursor_to(cell);
    }

    fn cell_under_mouse(&self) -> Option<Cell> {
        self.cell_at(self.imp().mouse_at.get()?)
    }

    fn cell_at(&self, position: (f64, f64)) -> Option<Cell> {
        // The board may have changed since it was last laid out.
        let geometry = Some(self.imp().geometry.get())
            .filter(|geometry| geometry.is_for(self.presenter().scene().size()))?;
        geometry.cell_at(position).filter(|_| !self.is_on_overview(position))
    }

    /// Brings every button up to date. The work follows the viewport's size, not the board's.
    fn refresh(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        if !imp.geometry.get().is_for(scene.size()) {
            // The layout that is on its way will call again.
            return;
        }
        let state = scene.state();
        let under_mouse = self.cell_under_mouse().filter(|_| state.replay.is_none());
        imp.pointer.borrow_mut().move_to(under_mouse);
        let pressed = imp.pointer.borrow().pressed_cells(&scene);
        let hovered = under_mouse.filter(|_| !state.status.is_over());
        let has_cursor = state.replay.is_none() && imp.is_cursor_shown.get() && imp.holds_focus();
        let cursor = state.pointed_at().or(has_cursor.then(|| imp.cursor.get()));

        let aids = imp.aids.get();
        let mut tiles = imp.tiles.borrow_mut();
        tiles.set_style(Style::of(self, imp.geometry.get().cell()));
        for (cell, button) in imp.pool.borrow().iter() {
            let face = scene.face(cell);
            let touch = match face {
                Face::Open(_) => Touch::None,
                _ if pressed.contains(&cell) => Touch::Pressed,
                _ if hovered == Some(cell) => Touch::Hovered,
                _ => Touch::None,
            };
            let look = Look {
                face,
                touch,
                percent: scene.percent(cell),
                role: scene.role(cell),
                tally: scene.tally(cell, aids.dim_finished, aids.mark_excess),
                is_start: state.start == Some(cell),
                has_cursor: cursor == Some(cell),
            };
            button.show_cell(cell, look, tiles.get(look));
        }
    }
}
