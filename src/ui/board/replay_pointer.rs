//! The recorded player's pointer and its path, over the cells of a replay.

use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::Board;
use crate::engine::{Click, PointerSample, Step};
use crate::presenter::Scene;

const ARROW: &str = "M 0 0 L 0 17 L 4.5 13 L 7.5 19.5 L 10.5 18 L 7.5 12 L 13 12 Z";
const PATH_COLOUR: gdk::RGBA = gdk::RGBA::new(0.85, 0.35, 0.0, 0.85);
const WASTED_COLOUR: gdk::RGBA = gdk::RGBA::new(0.88, 0.1, 0.15, 1.0);
/// More clicks than this are auto-play's on a large board, and would only blot it out.
const MOST_CLICKS: usize = 5000;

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
        snapshot.translate(&self.point_at(sample.place));
        snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.5), &gdk::RGBA::WHITE);
        snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::BLACK);
        snapshot.restore();
        Some(())
    }

    /// The whole game's path, with a dot for each click and a cross for each wasted one.
    pub(super) fn draw_replay_path(&self, snapshot: &gtk::Snapshot) -> Option<()> {
        let scene = self.presenter().scene();
        if !scene.replay()?.shows_path {
            return None;
        }
        let record = scene.record()?;
        let is_click = |step: &&Step| step.click() != Click::Undo && !step.is_automatic();
        let clicks = || record.steps.iter().filter(is_click).take(MOST_CLICKS);

        let mut places: Vec<_> = record.trail.samples().iter().map(|sample| sample.place).collect();
        if places.is_empty() {
            places.extend(clicks().map(|&step| record.place_of(step)));
        }
        let line = gsk::PathBuilder::new();
        let start = self.point_at(*places.first()?);
        line.move_to(start.x(), start.y());
        for point in places.into_iter().map(|place| self.point_at(place)) {
            line.line_to(point.x(), point.y());
        }
        let stroke = gsk::Stroke::new(1.5);
        stroke.set_line_join(gsk::LineJoin::Round);
        snapshot.append_stroke(&line.to_path(), &stroke, &PATH_COLOUR);

        let (dots, crosses) = (gsk::PathBuilder::new(), gsk::PathBuilder::new());
        for &step in clicks() {
            let point = self.point_at(record.place_of(step));
            if !step.is_wasted() {
                dots.add_circle(&point, 2.5);
                continue;
            }
            for slope in [-4.0, 4.0] {
                crosses.move_to(point.x() - 4.0, point.y() - slope);
                crosses.line_to(point.x() + 4.0, point.y() + slope);
            }
        }
        snapshot.append_fill(&dots.to_path(), gsk::FillRule::Winding, &PATH_COLOUR);
        let crosses = crosses.to_path();
        snapshot.append_stroke(&crosses, &gsk::Stroke::new(4.5), &gdk::RGBA::WHITE);
        snapshot.append_stroke(&crosses, &gsk::Stroke::new(2.0), &WASTED_COLOUR);
        Some(())
    }

    fn point_at(&self, (across, down): (f32, f32)) -> Point {
        let geometry = self.imp().geometry.get();
        let side = geometry.cell() as f32;
        Point::new(
            geometry.across.start_of(0) as f32 + across * side,
            geometry.down.start_of(0) as f32 + down * side,
        )
    }
}
