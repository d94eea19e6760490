//! Motion on the grid. The buttons always show the game as it stands, and this is drawn over them
//! for a moment. So neither the game, nor a click, nor a screen reader ever waits for it.

mod confetti;
mod effect;
mod paint;

use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use super::cell_button::CellButton;
use crate::engine::{Cell, Click, Status};
use crate::presenter::{Ending, Event, Move};
use crate::storage::Settings;
use crate::ui::timer::Timer;
use effect::{Change, Effect, EffectKind};
use paint::Canvas;

#[derive(Default)]
pub(super) struct Motion {
    /// A later one is drawn over an earlier one.
    effects: Vec<RunningEffect>,
    confetti_since: Option<Instant>,
    is_ticking: bool,
    ripple_timer: Timer,
}

struct RunningEffect {
    effect: Effect,
    start: Instant,
    progress: f32,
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

    /// Goes on to this moment, and returns whether anything looks different there.
    fn advance(&mut self, now: Instant) -> bool {
        let mut has_moved = self.confetti_since.is_some();
        for running in &mut self.effects {
            let progress = running.effect.progress((now - running.start).as_secs_f32());
            has_moved |= progress > running.progress;
            running.progress = progress;
        }
        self.effects.retain(|running| running.progress < 1.0);
        self.confetti_since.take_if(|start| seconds_since(*start) > confetti::LENGTH);
        has_moved
    }

    fn needs_every_frame(&self) -> bool {
        self.confetti_since.is_some()
            || self.effects.iter().any(|running| running.effect.kind != EffectKind::Uncover)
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
        self.move_until_at_rest();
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
            self.queue_draw();
            return;
        }
        let in_view: Vec<Cell> = self.imp().pool.borrow().iter().map(|(cell, _)| cell).collect();
        let scene = self.presenter().scene();
        let effects = match scene.status() {
            Status::Won => effect::of_win(scene.size(), &changes, first.cell, &in_view),
            Status::Lost => effect::of_loss(scene.size(), &changes, first.cell, &in_view),
            Status::Ready | Status::Playing => effect::of_move(scene.size(), &changes, first.cell),
        };
        let start = Instant::now();
        let run = |effect: Effect| RunningEffect { effect, start, progress: effect.progress(0.0) };
        motion.effects.extend(effects.into_iter().map(run));
    }

    fn move_until_at_rest(&self) {
        let mut motion = self.imp().motion.borrow_mut();
        if motion.is_ticking || motion.is_at_rest() {
            return;
        }
        if motion.needs_every_frame() {
            motion.is_ticking = true;
            self.add_tick_callback(|board, _| {
                board.advance_motion();
                let mut motion = board.imp().motion.borrow_mut();
                motion.is_ticking = !motion.is_at_rest();
                if motion.is_ticking {
                    glib::ControlFlow::Continue
                } else {
                    glib::ControlFlow::Break
                }
            });
        } else if !motion.ripple_timer.is_running() {
            motion.ripple_timer.start(
                Duration::from_secs_f32(effect::RIPPLE_STEP),
                self,
                |board| {
                    board.advance_motion();
                    board.move_until_at_rest();
                },
            );
        }
    }

    fn advance_motion(&self) {
        if self.imp().motion.borrow_mut().advance(Instant::now()) {
            self.queue_draw();
        }
    }

    pub(super) fn draw_motion(&self, snapshot: &gtk::Snapshot) {
        let imp = self.imp();
        let motion = imp.motion.borrow();
        let geometry = imp.geometry.get();
        let pool = imp.pool.borrow();
        let mut tiles = imp.tiles.borrow_mut();

        // With these in a group of their own, GTK paints again only the area that they cover.
        let group = gtk::Snapshot::new();
        for &RunningEffect { effect, progress, .. } in &motion.effects {
            // The cell may have been scrolled away.
            let Some(look) = pool.button(effect.cell).and_then(CellButton::look) else {
                continue;
            };
            let bounds = geometry.bounds_of(effect.cell);
            let mut canvas = Canvas { snapshot: &group, tiles: &mut tiles, bounds };
            canvas.paint(effect.kind, progress, look);
        }
        if let Some(node) = group.to_node() {
            snapshot.append_node(node);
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
