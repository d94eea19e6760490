//! The path of a replay's pointer, with a dot for each click and a cross for each wasted one.

use std::cell::RefCell;

use glam::Vec2;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::Board;
use super::geometry::Geometry;
use crate::engine::{Click, GameRecord, Step};
use crate::ui::{art, toolkit};

const PATH_COLOUR: gdk::RGBA = gdk::RGBA::new(0.85, 0.35, 0.0, 0.85);
const WASTED_COLOUR: gdk::RGBA = gdk::RGBA::new(0.88, 0.1, 0.15, 1.0);
/// More clicks than this in view are auto-play's, and would only blot the board out.
const MOST_CLICKS: usize = 2000;
/// So would a path of more cells than this, which takes a quarter of an hour of play.
const LONGEST_PATH: f32 = 5000.0;
/// Moves of less than this many cells are joined to the next.
const SHORTEST_STRETCH: f32 = 0.15;
/// The time to draw one line grows with its crossings, so the path is drawn in short pieces.
const STRETCHES_IN_A_PIECE: usize = 32;

/// From one position of the pointer to the next, in the viewport's pixels.
type Stretch = [Vec2; 2];

/// The picture is drawn once for each layout, and not for each frame of the replay.
#[derive(Default)]
pub(super) struct ReplayPath(RefCell<Option<(Geometry, Option<gdk::Texture>)>>);

impl Board {
    pub(super) fn forget_replay_path(&self) {
        self.imp().replay_path.0.take();
    }

    pub(super) fn draw_replay_path(&self, snapshot: &gtk::Snapshot) -> Option<()> {
        let scene = self.presenter().scene();
        let replay = scene.replay().filter(|replay| replay.shows_path)?;
        let geometry = self.imp().geometry.get();
        let mut drawn = self.imp().replay_path.0.borrow_mut();
        drawn.take_if(|(drawn_for, _)| *drawn_for != geometry);
        let draw = || (geometry, picture(&replay.record, geometry, toolkit::scale_of(self)));
        let view = view_of(geometry);
        let bounds = Rect::new(0.0, 0.0, view.x, view.y);
        snapshot.append_texture(drawn.get_or_insert_with(draw).1.as_ref()?, &bounds);
        Some(())
    }
}

fn view_of(geometry: Geometry) -> Vec2 {
    Vec2::new(geometry.across.view as f32, geometry.down.view as f32)
}

fn picture(record: &GameRecord, geometry: Geometry, scale: f32) -> Option<gdk::Texture> {
    let snapshot = gtk::Snapshot::new();
    snapshot.scale(scale, scale);
    let samples = record.trail.samples();
    let stretches = if samples.is_empty() {
        stretches_to_draw(clicks(record).map(|step| record.place_of(step)), geometry)
    } else {
        stretches_to_draw(samples.iter().map(|sample| sample.place), geometry)
    };
    draw_line(&snapshot, &stretches);
    draw_clicks(&snapshot, record, geometry);
    let pixels = (view_of(geometry) * scale).round();
    art::texture(&snapshot.to_node()?, pixels.x as i32, pixels.y as i32)
}

fn clicks(record: &GameRecord) -> impl Iterator<Item = Step> {
    record.steps.iter().copied().filter(|step| step.click() != Click::Undo && !step.is_automatic())
}

/// Those in view, or an even sample of them if they are too long.
fn stretches_to_draw(places: impl Iterator<Item = (f32, f32)>, geometry: Geometry) -> Vec<Stretch> {
    let view = view_of(geometry);
    let mut stretches = Vec::new();
    let mut length = 0.0;
    let side = geometry.cell() as f32;
    let mut positions = places.map(|place| Vec2::from(geometry.position_of(place)));
    let mut start = positions.next().unwrap_or_default();
    for end in positions {
        let cells = start.distance(end).min(view.length()) / side;
        if cells < SHORTEST_STRETCH {
            continue;
        }
        let is_in_view = start.min(end).cmple(view).all() && start.max(end).cmpge(Vec2::ZERO).all();
        if is_in_view && !geometry.is_round_the_edge(start.into(), end.into()) {
            stretches.push([start, end]);
            length += cells;
        }
        start = end;
    }
    let step = if length > LONGEST_PATH { (2.0 * length / LONGEST_PATH) as usize } else { 1 };
    stretches.into_iter().step_by(step).collect()
}

fn draw_line(snapshot: &gtk::Snapshot, stretches: &[Stretch]) {
    let stroke = gsk::Stroke::new(1.5);
    stroke.set_line_join(gsk::LineJoin::Bevel);
    for piece in stretches.chunks(STRETCHES_IN_A_PIECE) {
        let line = gsk::PathBuilder::new();
        let mut last = None;
        for &[start, end] in piece {
            if last.replace(end) != Some(start) {
                line.move_to(start.x, start.y);
            }
            line.line_to(end.x, end.y);
        }
        snapshot.append_stroke(&line.to_path(), &stroke, &PATH_COLOUR);
    }
}

fn draw_clicks(snapshot: &gtk::Snapshot, record: &GameRecord, geometry: Geometry) {
    let view = view_of(geometry);
    let placed = clicks(record).map(|step| (step, geometry.position_of(record.place_of(step))));
    let in_view =
        placed.filter(|(_, (x, y))| (0.0..view.x).contains(x) && (0.0..view.y).contains(y));
    let (dots, crosses) = (gsk::PathBuilder::new(), gsk::PathBuilder::new());
    for (step, (x, y)) in in_view.take(MOST_CLICKS) {
        if !step.is_wasted() {
            dots.add_circle(&Point::new(x, y), 2.5);
            continue;
        }
        for slope in [-4.0, 4.0] {
            crosses.move_to(x - 4.0, y - slope);
            crosses.line_to(x + 4.0, y + slope);
        }
    }
    snapshot.append_fill(&dots.to_path(), gsk::FillRule::Winding, &PATH_COLOUR);
    let crosses = crosses.to_path();
    snapshot.append_stroke(&crosses, &gsk::Stroke::new(4.5), &gdk::RGBA::WHITE);
    snapshot.append_stroke(&crosses, &gsk::Stroke::new(2.0), &WASTED_COLOUR);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Level, Shape};

    fn expert(shape: Shape) -> Geometry {
        Geometry::new(Level::Expert.spec_on(shape).size(), (980, 532), None)
    }

    #[test]
    fn a_usual_path_is_drawn_whole_and_a_huge_one_is_thinned() {
        let zigzag = |count: u32| (0..count).map(|nth| ((nth % 30) as f32, (nth % 2) as f32));
        assert_eq!(stretches_to_draw(zigzag(1001), expert(Shape::Square)).len(), 1000);
        let thinned = stretches_to_draw(zigzag(100_000), expert(Shape::Square));
        assert!((500..2000).contains(&thinned.len()), "{}", thinned.len());
    }

    #[test]
    fn a_step_round_the_edge_draws_no_line_across_the_board() {
        let places = [(28.5, 3.5), (29.5, 3.5), (0.5, 3.5), (1.5, 3.5)];
        assert_eq!(stretches_to_draw(places.into_iter(), expert(Shape::Wrapped)).len(), 2);
    }
}
