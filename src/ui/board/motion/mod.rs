//! Motion on the grid. The buttons always show the game as it stands, and this is drawn over them
//! for a moment. So neither the game, nor a click, nor a screen reader ever waits for it.

mod confetti;
mod effect;
mod paint;

use std::time::{Duration, Instant};

use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use super::cell_button::CellButton;
use crate::engine::{Cell, Click, Status};
use crate::presenter::{Ending, Event, Move};
use crate::storage::Settings;
use effect::{Change, Effect};
use paint::Canvas;

#[derive(Default)]
pub(super) struct Motion {
    /// A later one is drawn over an earlier one.
    effects: Vec<(Instant, Effect)>,
    confetti_since: Option<Instant>,
    is_ticking: bool,
}

/// Whether both Sapper's settings and the system's allow motion.
pub(in crate::ui) fn is_wanted(settings: Settings) -> bool {
    settings.animations && gtk::Settings::default().is_some_and(|system| allows_motion(&system))
}

fn allows_motion(system: &gtk::Settings) -> bool {
    // Only newer GTKs have this second switch.
    const REDUCED: &str = "gtk-interface-reduced-motion";
    if system.has_property(REDUCED)
        && let Some((_, choice)) = glib::EnumValue::from_value(&system.property_value(REDUCED))
        && choice.nick() == "reduce"
    {
        return false;
    }
    system.is_gtk_enable_animations()
}

impl Motion {
    fn clear(&mut self) {
        self.effects.clear();
        self.confetti_since = None;
    }

    fn drop_finished(&mut self) {
        self.effects.retain(|(start, effect)| !effect.is_over(seconds_since(*start)));
        self.confetti_since.take_if(|start| seconds_since(*start) > confetti::LENGTH);
    }

    fn is_at_rest(&self) -> bool {
        self.effects.is_empty() && self.confetti_since.is_none()
    }
}

impl Board {
    /// How long an ending moves before a dialog may cover it.
    pub(in crate::ui) const ENDING_TIME: Duration = Duration::from_millis(850);

    /// Call it before the buttons are brought up to date.
    pub(super) fn animate(&self, event: &Event) {
        let motion = &self.imp().motion;
        if *event == Event::NewBoard {
            motion.borrow_mut().clear();
            self.queue_draw();
        }
        let is_news = matches!(event, Event::Moved { .. } | Event::Ended);
        if !is_news || !self.is_mapped() {
            return;
        }
        if !is_wanted(self.presenter().session().settings().settings()) {
            return;
        }
        match event {
            Event::Moved { moves, .. } => self.animate_moves(moves),
            Event::Ended if self.presenter().scene().ending().is_some_and(Ending::is_best_time) => {
                motion.borrow_mut().confetti_since = Some(Instant::now());
            }
            _ => {}
        }
        self.tick_until_at_rest();
    }

    fn changes_in_view(&self) -> Vec<Change> {
        let scene = self.presenter().scene();
        let mut changes = Vec::new();
        for (cell, button) in self.imp().pool.borrow().iter() {
            if let Some(look) = button.look()
                && scene.size().contains(cell)
                && look.face != scene.face(cell)
            {
                changes.push(Change { cell, before: look.face, after: scene.face(cell) });
            }
        }
        changes
    }

    fn animate_moves(&self, moves: &[Move]) {
        let mut motion = self.imp().motion.borrow_mut();
        let changes = self.changes_in_view();
        let Some(first) = moves.first() else { return };
        if first.click == Click::Undo {
            motion.clear();
            return;
        }
        let in_view: Vec<Cell> = self.imp().pool.borrow().iter().map(|(cell, _)| cell).collect();
        let effects = match self.presenter().scene().status() {
            Status::Won => effect::of_win(&changes, first.cell, &in_view),
            Status::Lost => effect::of_loss(&changes, first.cell, &in_view),
            Status::Ready | Status::Playing => effect::of_move(&changes, first.cell),
        };
        let now = Instant::now();
        motion.effects.extend(effects.into_iter().map(|effect| (now, effect)));
    }

    fn tick_until_at_rest(&self) {
        let mut motion = self.imp().motion.borrow_mut();
        if motion.is_ticking || motion.is_at_rest() {
            return;
        }
        motion.is_ticking = true;
        self.add_tick_callback(|board, _| {
            let mut motion = board.imp().motion.borrow_mut();
            motion.drop_finished();
            motion.is_ticking = !motion.is_at_rest();
            board.queue_draw();
            if motion.is_ticking { glib::ControlFlow::Continue } else { glib::ControlFlow::Break }
        });
    }

    pub(super) fn draw_motion(&self, snapshot: &gtk::Snapshot) {
        let imp = self.imp();
        let motion = imp.motion.borrow();
        let geometry = imp.geometry.get();
        let pool = imp.pool.borrow();
        let mut tiles = imp.tiles.borrow_mut();
        let side = geometry.cell() as f32;
        // One moment for all cells, however long they take to draw.
        let now = Instant::now();
        for &(start, effect) in &motion.effects {
            // The cell may have been scrolled away.
            let Some(look) = pool.button(effect.cell).and_then(CellButton::look) else {
                continue;
            };
            let x = geometry.across.start_of(effect.cell.column) as f32;
            let y = geometry.down.start_of(effect.cell.row) as f32;
            let bounds = Rect::new(x, y, side, side);
            let progress = effect.progress((now - start).as_secs_f32());
            Canvas { snapshot, tiles: &mut tiles, bounds }.paint(effect.kind, progress, look);
        }
        if let Some(start) = motion.confetti_since {
            let room = (self.width() as f32, self.height() as f32);
            confetti::draw(snapshot, room, seconds_since(start));
        }
    }
}

fn seconds_since(start: Instant) -> f32 {
    start.elapsed().as_secs_f32()
}
