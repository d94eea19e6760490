//! The board: a `gtk::Grid` of buttons that shows the scene, and turns input into commands.

mod cell_button;
mod frame;
mod geometry;
mod hand_keys;
mod keys;
mod motion;
mod mouse;
mod overview;
mod pool;
mod replay_path;
mod replay_pointer;
mod rim;
mod widget;
mod zoom;

use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::art::tiles::{Look, Sprite, Style, Tiles, Touch};
use super::listen::listen;

use super::{PresenterObject, SettingsObject, help_cost};
use crate::engine::{Cell, Face, Shape};
use crate::presenter::pointer::Pointer;
use crate::presenter::{BoardCommand, Command, Event};
pub(super) use geometry::{least_room, opening_room};
pub(super) use motion::is_wanted as is_motion_wanted;

/// After this long with one size of cell, the window is no longer being resized.
const SETTLED: Duration = Duration::from_millis(150);

/// How long the neighbours of a number stay lit after a key or a finger has pressed it.
const LIGHT_TIME: Duration = Duration::from_millis(700);

glib::wrapper! {
    pub(crate) struct Board(ObjectSubclass<widget::Board>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Scrollable;
}

impl Board {
    /// Wires the board to the presenter, both ways.
    pub(super) fn attach(&self, presenter: &PresenterObject, settings: &SettingsObject) {
        self.imp().presenter.get_or_init(|| presenter.clone());
        presenter.connect_event(self, Self::hear);
        presenter.connect_changed(self, Self::show_scene);
        presenter.connect_cursor_moved(self, |board, cause| {
            board.imp().cursor_cause.set(Some(cause));
            board.scroll_to_cursor();
        });
        self.scroll_to_cursor();
        self.listen_to_mouse();
        self.listen_to_touch();
        self.listen_to_keys();
        self.listen_to_zoom();
        self.listen_to_rim();
        settings.follow(self, |board, settings| {
            board.imp().aids.set(settings.aids());
            board.imp().pointer.borrow_mut().set_left_click_chords(settings.left_click_chords);
            board.set_fixed_cell(settings.cell_size);
            board.set_hand_keys(settings);
            if board.imp().theme.replace(settings.theme) != settings.theme {
                board.invalidate_overview();
            }
            board.refresh();
        });

        for change in ["notify::dark", "notify::high-contrast"] {
            listen(&adw::StyleManager::default(), change, self, |board, _| {
                board.invalidate_overview();
                board.refresh();
            });
        }
        self.connect_scale_factor_notify(Self::refresh);
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("the window attaches its board before it is shown")
    }

    /// Sends a move. The cursor goes along, and so does the focus.
    fn play(&self, command: BoardCommand) {
        match command.cell() {
            Some(cell) if self.is_asking() => self.ask_why(cell),
            _ => self.presenter().send(Command::Board(command)),
        }
        self.grab_focus();
        // On a position a click chooses the cell that the keypad writes on.
        if self.presenter().scene().position().is_some_and(|screen| !screen.sketch().shows_mines())
        {
            self.imp().is_cursor_shown.set(true);
            self.refresh();
        }
    }

    fn ask_why(&self, cell: Cell) {
        if !self.presenter().scene().face(cell).is_open() {
            self.set_asking(false);
            help_cost::send_or_ask(self, self.presenter(), Command::Board(BoardCommand::Why(cell)));
        }
    }

    pub(super) fn connect_stopped_asking(&self, handler: impl Fn() + 'static) {
        self.imp().on_stopped_asking.get_or_init(|| Box::new(handler));
    }

    pub(super) fn is_asking(&self) -> bool {
        self.imp().is_asking.get()
    }

    /// While it asks, a click on a cell asks "Why?" and makes no move.
    pub(super) fn set_asking(&self, is_asking: bool) {
        if self.imp().is_asking.replace(is_asking) == is_asking {
            return;
        }
        self.show_pointer();
        if !is_asking && let Some(handler) = self.imp().on_stopped_asking.get() {
            handler();
        }
        // Escape has something to stop while it asks.
        self.presenter().redraw();
    }

    /// The keyboard's cursor while that is on show, or else the cell under the mouse.
    pub(super) fn pointed_cell(&self) -> Option<Cell> {
        if self.imp().is_cursor_shown.get() { Some(self.cursor()) } else { self.cell_under_mouse() }
    }

    /// The cell whose button has the focus.
    pub(super) fn focused_cell(&self) -> Option<Cell> {
        let cursor = self.cursor();
        self.imp().pool.borrow().button(cursor)?.is_focus().then_some(cursor)
    }

    fn hear(&self, event: &Event) {
        let imp = self.imp();
        self.animate(event);
        if matches!(event, Event::NewBoard | Event::FacesChanged | Event::Moved { .. }) {
            self.invalidate_overview();
        }
        if *event == Event::NewBoard {
            // A press that began on the last board must not open a cell on this one.
            imp.pointer.borrow_mut().cancel();
            self.set_asking(false);
            self.set_shift((0, 0));
            imp.pressed_number.take();
            self.forget_replay_path();
            if !imp.geometry.get().is_for(self.presenter().scene().size()) {
                imp.zoom.set(imp.fixed_cell.get());
                self.scroll_to_cursor();
                self.queue_resize();
            }
        }
    }

    fn show_scene(&self) {
        let imp = self.imp();
        // While auto-play or a replay moves the cursor, a screen reader could not keep up with it.
        let is_driven = self.presenter().scene().plays_by_itself();
        if imp.is_cursor_driven.replace(is_driven) != is_driven && imp.holds_focus() {
            self.grab_focus();
        }
        if self.presenter().scene().replay().is_some() {
            // The recorded pointer moves.
            self.queue_draw();
        }
        self.refresh();
    }

    /// How much of a room the board would cover, with its margin. One that scrolls covers it all.
    pub(super) fn footprint(&self, room: (i32, i32)) -> (i32, i32) {
        geometry::footprint(self.presenter().scene().size(), room, self.imp().zoom.get())
    }

    pub(super) fn set_flagging(&self, is_flagging: bool) {
        self.imp().is_flagging.set(is_flagging);
    }

    /// With the switch on flagging, opening and flagging change places. A chord stays a chord.
    fn with_touch_switch(&self, command: BoardCommand) -> BoardCommand {
        let is_open = |cell| self.presenter().scene().face(cell).is_open();
        match command {
            BoardCommand::Open(cell) | BoardCommand::OpenOrChord(cell)
                if self.imp().is_flagging.get() && !is_open(cell) =>
            {
                BoardCommand::Flag(cell)
            }
            BoardCommand::Flag(cell) if self.imp().is_flagging.get() => BoardCommand::Open(cell),
            other => other,
        }
    }

    fn cursor(&self) -> Cell {
        self.presenter().session().cursor()
    }

    fn scroll_to_cursor(&self) {
        self.imp().scrolls_to_cursor.set(true);
        self.queue_allocate();
    }

    /// For when a key is used.
    fn show_cursor(&self) {
        self.imp().is_cursor_shown.set(true);
        self.scroll_to_cursor();
    }

    /// A chord that just misses the edge is still meant for the board.
    pub(super) fn is_near_cells(&self, (x, y): (f64, f64)) -> bool {
        const MISS: f64 = 8.0;
        let geometry = self.imp().geometry.get();
        let corners = [(-MISS, -MISS), (-MISS, MISS), (MISS, -MISS), (MISS, MISS)];
        corners.iter().any(|(across, down)| geometry.cell_at((x + across, y + down)).is_some())
            || self.is_on_rim((x, y))
    }

    fn cell_under_mouse(&self) -> Option<Cell> {
        self.cell_at(self.imp().mouse_at.get()?)
    }

    fn cell_at(&self, position: (f64, f64)) -> Option<Cell> {
        let geometry = self.imp().geometry.get();
        // The board may have changed since it was last laid out.
        let is_current = geometry.is_for(self.presenter().scene().size());
        if !is_current || self.is_on_overview(position) || self.imp().rim.is_dragged() {
            return None;
        }
        geometry.cell_at(position)
    }

    /// Lights the neighbours of a number for a moment. The mouse does so while it is held.
    fn light_around(&self, cell: Cell) {
        if self.cells_lit_by(cell).is_empty() {
            return;
        }
        self.imp().pressed_number.set(Some(cell));
        self.imp().pressed_timer.start(LIGHT_TIME, self, |board| {
            board.imp().pressed_number.take();
            board.refresh();
        });
        self.refresh();
    }

    /// Everybody knows the neighbours of a square, so only the other shapes show them.
    fn cells_lit_by(&self, pressed: Cell) -> Vec<Cell> {
        let scene = self.presenter().scene();
        let size = scene.size();
        let is_number = size.contains(pressed) && matches!(scene.face(pressed), Face::Open(1..));
        if is_number && size.shape() != Shape::Square {
            size.neighbours(pressed).collect()
        } else {
            Vec::new()
        }
    }

    /// Brings every button up to date. The work follows the viewport's size, not the board's.
    fn refresh(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        let geometry = imp.geometry.get();
        if !geometry.is_for(scene.size()) {
            // The layout that is on its way will call again.
            return;
        }

        let under_mouse = if scene.replay().is_some() { None } else { self.cell_under_mouse() };
        imp.pointer.borrow_mut().move_to(under_mouse);
        let pressed = match replay_pointer::samples_so_far(&scene) {
            Some(samples) => Pointer::recorded(samples, &scene).pressed_cells(&scene),
            None => imp.pointer.borrow().pressed_cells(&scene),
        };
        let hovered = if scene.status().is_over() { None } else { under_mouse };
        let has_cursor = imp.is_cursor_shown.get() && imp.holds_focus();
        let cursor = if has_cursor { Some(self.cursor()) } else { scene.pointed_at() };

        let held = imp.pointer.borrow().pressed_cell().or(imp.pressed_number.get());
        let lit = held.map(|cell| self.cells_lit_by(cell)).unwrap_or_default();

        let aids = imp.aids.get();
        let mut tiles = imp.tiles.borrow_mut();
        let is_restyled = tiles.set_style(Style::for_tiles(self, geometry.tile, imp.theme.get()));
        if is_restyled {
            imp.tiles_timer
                .start(SETTLED, self, |board| board.imp().tiles.borrow_mut().draw_ahead());
        }
        let look_of = |cell, tiles: &Tiles| {
            let face = scene.face(cell);
            let touch = match face {
                Face::Open(_) => Touch::None,
                _ if pressed.contains(&cell) => Touch::Pressed,
                _ if hovered == Some(cell) => Touch::Hovered,
                _ => Touch::None,
            };
            let slot = geometry.slot_of(cell);
            Look {
                face,
                touch,
                percent: scene.percent(cell),
                role: scene.role(cell),
                remark: scene.remark(cell),
                tally: scene.tally(cell, aids),
                is_start: scene.start() == Some(cell),
                has_cursor: cursor == Some(cell),
                is_lit: lit.contains(&cell),
                is_odd: tiles.is_odd(slot.row, slot.column),
            }
        };
        for (cell, button) in imp.pool.borrow().iter() {
            let look = look_of(cell, &tiles);
            if is_restyled || !button.shows(cell, look) {
                button.show_cell(cell, look, tiles.get(look), geometry.tile);
            }
        }
        let dimmed = |(cell, bounds)| {
            let look = Look { has_cursor: false, ..look_of(cell, &tiles) };
            Some((tiles.sprite(Sprite::Dimmed(look))?.clone(), bounds))
        };
        self.show_rim(geometry.rim().into_iter().filter_map(dimmed).collect());
    }
}
