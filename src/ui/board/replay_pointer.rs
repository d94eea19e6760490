//! The recorded player's pointer, over the cells of a replay.

use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::Board;
use crate::engine::PointerSample;
use crate::presenter::Scene;

const ARROW: &str = "M 0 0 L 0 17 L 4.5 13 L 7.5 19.5 L 10.5 18 L 7.5 12 L 13 12 Z";

/// The pointer's trail up to the playhead, while a replay is on show.
pub(super) fn samples_so_far(scene: &Scene) -> Option<&[PointerSample]> {
    let replay = scene.replay()?;
    Some(replay.record.trail.until(replay.millis()))
}

impl Board {
    pub(super) fn draw_replay_pointer(&self, snapshot: &gtk::Snapshot) -> Option<()> {
        let scene = self.presenter().scene();
        let sample = samples_so_far(&scene)?.last()?;
        let arrow = gsk::Path::parse(ARROW).ok()?;
        snapshot.save();
        let (x, y) = self.imp().geometry.get().position_of(sample.place);
        snapshot.translate(&Point::new(x, y));
        snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.5), &gdk::RGBA::WHITE);
        snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::BLACK);
        snapshot.restore();
        Some(())
    }
}
