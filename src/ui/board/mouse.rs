//! The mouse and the touch screen.

use std::rc::Rc;

use gtk::gdk::{self, EventType, ModifierType};
use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::engine::Cell;
use crate::presenter::pointer::{Button, Pointer};
use crate::presenter::{BoardCommand, Command, PencilCommand, Scene};

impl Board {
    pub(super) fn listen_to_mouse(&self) {
        let right_click = gtk::GestureClick::builder().button(gdk::BUTTON_SECONDARY).build();
        right_click.connect_pressed(|gesture, _, _, _| {
            if let Some(board) =
                board_of(gesture).filter(|_| !is_for_pencil(gesture.current_event_state()))
            {
                board.handle_button(|pointer, scene| pointer.press(Button::Right, false, scene));
            }
        });
        self.add_controller(right_click);

        // A second button cancels a gesture, so chords and slides need the raw events.
        let raw = gtk::EventControllerLegacy::new();
        raw.set_propagation_phase(gtk::PropagationPhase::Capture);
        raw.connect_event(|controller, event| {
            if let Some(board) = board_of(controller) {
                board.handle_raw(event);
            }
            glib::Propagation::Proceed
        });
        self.add_controller(raw);

        let motion = gtk::EventControllerMotion::new();
        motion.connect_leave(|controller| {
            if let Some(board) = board_of(controller) {
                board.imp().mouse_at.set(None);
                board.refresh();
            }
        });
        self.add_controller(motion);
    }

    pub(super) fn listen_to_touch(&self) {
        let touched = Rc::new(std::cell::Cell::new(None));
        let tap = gtk::GestureClick::builder().touch_only(true).build();
        tap.connect_pressed(glib::clone!(
            #[strong]
            touched,
            move |gesture, _, x, y| {
                let pressed =
                    touched_cell(gesture, x, y).inspect(|(board, cell)| board.light_around(*cell));
                touched.set(pressed.map(|(_, cell)| cell));
            }
        ));
        tap.connect_released(move |gesture, _, x, y| {
            let first_cell = touched.take();
            // A finger that has moved on to another cell was swiping.
            if let Some((board, cell)) = touched_cell(gesture, x, y)
                && first_cell == Some(cell)
            {
                board.play(board.with_touch_switch(BoardCommand::OpenOrChord(cell)));
            }
        });
        self.add_controller(tap.clone());

        let long_press = gtk::GestureLongPress::builder().touch_only(true).build();
        long_press.connect_pressed(move |gesture, x, y| {
            // Lifting the finger must not count as a tap too.
            tap.set_state(gtk::EventSequenceState::Denied);
            if let Some((board, cell)) = touched_cell(gesture, x, y) {
                board.play(board.with_touch_switch(BoardCommand::Flag(cell)));
            }
        });
        self.add_controller(long_press);
    }

    fn handle_raw(&self, event: &gdk::Event) {
        let kind = event.event_type();
        if kind == EventType::GrabBroken {
            self.imp().pointer.borrow_mut().cancel();
            self.refresh();
            return;
        }
        let is_mouse = matches!(
            kind,
            EventType::ButtonPress | EventType::ButtonRelease | EventType::MotionNotify
        );
        if !is_mouse || event.is_pointer_emulated() {
            return;
        }
        let before = self.cell_under_mouse();
        self.imp().mouse_at.set(self.position_of(event));
        let modifiers = event.modifier_state();
        if kind != EventType::ButtonRelease {
            self.imp().pointer.borrow_mut().keep_only(|button| modifiers.contains(mask(button)));
        }
        if kind == EventType::MotionNotify {
            self.track_pointer();
            self.show_pointer();
        }
        match (kind, button_of(event)) {
            (EventType::ButtonPress, _)
                if self.imp().mouse_at.get().is_some_and(|at| self.is_on_overview(at)) => {}
            (EventType::ButtonPress, Some(Button::Left)) if self.is_mouse_on_rim() => {}
            (EventType::ButtonPress, Some(button)) if is_for_pencil(modifiers) => {
                if let Some(cell) = self.cell_under_mouse() {
                    let is_mine = button == Button::Right;
                    self.presenter().send(Command::Pencil(PencilCommand::Toggle { cell, is_mine }));
                }
            }
            // A mouse reports a thousand times a second, mostly from within one cell.
            (EventType::MotionNotify, _) if self.cell_under_mouse() == before => {}
            (EventType::ButtonPress, Some(button @ (Button::Left | Button::Middle))) => {
                self.handle_button(|pointer, scene| {
                    pointer.press(button, modifiers.contains(ModifierType::SHIFT_MASK), scene)
                });
            }
            (EventType::ButtonRelease, Some(button)) => {
                self.handle_button(|pointer, _| pointer.release(button));
            }
            _ => self.refresh(),
        }
    }

    /// Gives a press or a release to the state machine, and sends the command that comes of it.
    fn handle_button(&self, input: impl FnOnce(&mut Pointer, &Scene) -> Option<BoardCommand>) {
        let imp = self.imp();
        let cell = self.cell_under_mouse();
        imp.is_cursor_shown.set(false);
        imp.pointer.borrow_mut().move_to(cell);
        let command = input(&mut imp.pointer.borrow_mut(), &self.presenter().scene());
        self.track_pointer();
        if let Some(command) = command {
            // The right button always flags.
            let is_flag = matches!(command, BoardCommand::Flag(_));
            self.play(if is_flag { command } else { self.with_touch_switch(command) });
        }
        self.refresh();
    }

    fn is_mouse_on_rim(&self) -> bool {
        self.imp().mouse_at.get().is_some_and(|position| self.is_on_rim(position))
    }

    /// The pointer's picture says what a click would do, where that is no move.
    pub(super) fn show_pointer(&self) {
        let name = if self.imp().rim.is_dragged() || self.is_mouse_on_rim() {
            Some("move")
        } else {
            self.is_asking().then_some("help")
        };
        if WidgetExt::cursor(self).and_then(|cursor| cursor.name()).as_deref() != name {
            self.set_cursor_from_name(name);
        }
    }

    /// Has the mouse's place and buttons recorded for the replay.
    fn track_pointer(&self) {
        let imp = self.imp();
        let Some(position) = imp.mouse_at.get() else { return };
        let place = imp.geometry.get().place_at(position);
        self.presenter().track_pointer(place, imp.pointer.borrow().buttons());
    }

    /// A raw event's position is on the whole surface, the window's shadow included.
    fn position_of(&self, event: &gdk::Event) -> Option<(f64, f64)> {
        let ((x, y), native) = (event.position()?, self.native()?);
        let (left, top) = native.surface_transform();
        let point = native.compute_point(self, &Point::new((x - left) as f32, (y - top) as f32))?;
        Some((point.x().into(), point.y().into()))
    }
}

pub(super) fn board_of(controller: &impl IsA<gtk::EventController>) -> Option<Board> {
    controller.widget().and_downcast()
}

fn touched_cell(gesture: &impl IsA<gtk::EventController>, x: f64, y: f64) -> Option<(Board, Cell)> {
    let board = board_of(gesture).filter(|board| !board.is_near_overview((x, y)))?;
    let cell = board.cell_at((x, y))?;
    Some((board, cell))
}

/// With Ctrl, the left button pencils a cell as safe, and the right one as a mine.
fn is_for_pencil(modifiers: ModifierType) -> bool {
    modifiers.contains(ModifierType::CONTROL_MASK)
}

fn button_of(event: &gdk::Event) -> Option<Button> {
    match event.downcast_ref::<gdk::ButtonEvent>()?.button() {
        gdk::BUTTON_PRIMARY => Some(Button::Left),
        gdk::BUTTON_MIDDLE => Some(Button::Middle),
        gdk::BUTTON_SECONDARY => Some(Button::Right),
        _ => None,
    }
}

fn mask(button: Button) -> ModifierType {
    match button {
        Button::Left => ModifierType::BUTTON1_MASK,
        Button::Middle => ModifierType::BUTTON2_MASK,
        Button::Right => ModifierType::BUTTON3_MASK,
    }
}
