//! The recorded player's pointer, over the cells of a replay.

use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::Board;

const ARROW: &str = "M 0 0 L 0 17 L 4.5 13 L 7.5 19.5 L 10.5 18 L 7.5 12 L 13 12 Z";

impl Board {
    pub(super) fn draw_replay_pointer(&self, snapshot: &gtk::Snapshot) -> Option<()> {
        let scene = self.presenter().scene();
        let geometry = self.imp().geometry.get();
        let time = scene.state().replay?.time;
        let (across, down) = scene.record()?.pointer_at(time.as_millis() as u32)?;
        let side = geometry.cell() as f32;
        let arrow = gsk::Path::parse(ARROW).ok()?;
        snapshot.save();
        snapshot.translate(&Point::new(
            geometry.across.start_of(0) as f32 + across * side,
            geometry.down.start_of(0) as f32 + down * side,
        ));
        snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.5), &gdk::RGBA::WHITE);
        snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::BLACK);
        snapshot.restore();
        Some(())
    }
}
