use super::*;
use crate::engine::Face;
use crate::lawn::{Frame, Governor};
use crate::storage::Detail;

fn picture(world: &mut World) -> (Vec<u8>, usize) {
    let mut frame = Frame::default();
    world.draw(&mut frame, 1.6, Governor::new(Detail::High, false).quality(), |_| Tile::TALL);
    let things = frame
        .tufts
        .iter()
        .map(|(_, tufts)| tufts.len())
        .chain(frame.props.iter().map(Vec::len))
        .sum();
    (
        [bytemuck::bytes_of(&frame.globals), bytemuck::cast_slice(&frame.props.concat())].concat(),
        things,
    )
}

#[test]
fn a_frame_holds_no_more_on_the_largest_lawn_than_on_a_large_one() {
    let things = |side| picture(&mut World::new(Size::new(side, side).unwrap())).1;
    assert!(
        things(200) > 500 && things(2000) <= things(200) + 20,
        "{} {}",
        things(200),
        things(2000)
    );
}

#[test]
fn without_animations_nothing_moves_by_itself_even_after_a_blast() {
    for is_animated in [true, false] {
        let mut world = World { is_animated, ..World::new(Size::new(9, 9).unwrap()) };
        let cell = Cell::new(4, 4);
        world.update(
            [(cell, Tile { face: Face::Exploded, is_mown: true, ..Tile::TALL })].into_iter(),
            Some(cell),
        );
        let before = picture(&mut world);
        world.step(0.1);
        assert_eq!(
            (picture(&mut world) != before, world.is_in_motion()),
            (is_animated, is_animated)
        );
    }
}

#[test]
fn the_wind_dies_down_unless_the_player_walks_and_comes_back_with_any_move() {
    let mut world = World::new(Size::new(9, 9).unwrap());
    world.walker.hold(Movement::TurnLeft, true);
    world.step(60.0);
    world.walker.let_go();
    for (seconds, moves) in [(1.0, true), (10.0, false)] {
        world.step(seconds);
        let before = picture(&mut world);
        world.step(0.1);
        assert_eq!((picture(&mut world) != before, world.is_in_motion()), (moves, moves));
    }
    world.reset_idle_time();
    assert!(world.is_in_motion());
}

#[test]
fn looking_follows_the_sensitivity_and_can_be_inverted() {
    let aim = |sensitivity, invert_look| {
        let mut world = World::new(Size::new(9, 9).unwrap());
        world.settings.mouse_sensitivity = sensitivity;
        world.settings.invert_look = invert_look;
        world.look(100.0, 100.0);
        world.aim()
    };
    assert_eq!(
        [aim(100, false), aim(300, false), aim(100, true)],
        [Some(Cell::new(6, 5)), Some(Cell::new(8, 5)), None]
    );
}

#[test]
fn after_an_ending_the_player_stays_put_until_the_view_has_risen_and_can_then_walk() {
    let mut world = World::new(Size::new(9, 9).unwrap());
    let place = world.walker.place;
    world.end(true, false);
    world.hold(Movement::Forward, true);
    world.step(1.0);
    assert_eq!((world.aim(), world.walker.place), (None, place));

    run(&mut world, 2.0);
    world.hold(Movement::Forward, true);
    world.step(0.5);
    assert_eq!(world.walker.place, place - Vec2::Y * 2.0);
    world.press(Trigger::Key, 0);
    assert_eq!((world.release(0), world.engine()), (None, None));
}

/// Steps the world, and returns the tiles that the mower was pushed into.
fn run(world: &mut World, seconds: f32) -> Vec<Cell> {
    let mut cells = Vec::new();
    for _ in 0..(seconds * 50.0).round() as u32 {
        world.step(0.02);
        cells.extend(world.take_pushed_into());
    }
    cells
}

#[test]
fn only_holding_the_button_while_walking_mows_and_it_takes_each_tile_in_front_once() {
    for is_animated in [true, false] {
        let mut world = World { is_animated, ..World::new(Size::new(9, 20).unwrap()) };
        world.hold(Movement::Forward, true);
        assert_eq!(run(&mut world, 1.0), []);
        world.hold(Movement::Forward, false);

        world.press(Trigger::Key, 0);
        assert_eq!(run(&mut world, 1.0), []);
        world.hold(Movement::Forward, true);
        world.hold(Movement::Run, true);
        assert_eq!(run(&mut world, 2.0), [13, 12, 11, 10].map(|row| Cell::new(row, 4)));
        assert_eq!(world.release(3000), None);
        assert_eq!(run(&mut world, 1.0), []);
    }
}

#[test]
fn a_short_press_clicks_the_tile_it_was_aimed_at_and_a_long_one_does_not_standing_or_walking() {
    for is_walking in [false, true] {
        for (millis, is_click) in [(200, true), (600, false)] {
            let mut world = World::new(Size::new(9, 20).unwrap());
            world.hold(Movement::Forward, is_walking);
            let aim = world.aim();
            world.press(Trigger::Pointer, 0);
            let mown = run(&mut world, millis as f32 / 1000.0);
            assert_eq!(!mown.is_empty(), is_walking && !is_click);
            assert_eq!(world.release(millis), if is_click { aim } else { None });
        }
    }
}

#[test]
fn a_press_is_no_click_once_the_tool_the_view_or_the_mouse_is_taken_away() {
    let interruptions: [fn(&mut World); 4] =
        [World::swap_tool, World::let_go, World::let_go_of_buttons, |world| {
            world.face(Cell::new(0, 0));
        }];
    for interrupt in interruptions {
        let mut world = World::new(Size::new(9, 9).unwrap());
        world.press(Trigger::Pointer, 0);
        interrupt(&mut world);
        run(&mut world, 1.0);
        assert_eq!((world.is_mowing(), world.release(100)), (false, None));
    }
}

#[test]
fn the_flag_in_hand_mows_nothing_and_the_mower_stays_inside_the_fence() {
    let mut world = World::new(Size::new(9, 9).unwrap());
    world.swap_tool();
    world.hold(Movement::Forward, true);
    world.press(Trigger::Key, 0);
    assert!(world.release(0).is_some());
    world.press(Trigger::Key, 0);
    assert_eq!((run(&mut world, 1.0), world.engine()), (vec![], None));
    world.swap_tool();
    run(&mut world, 5.0);
    assert!(world.walker.place.y < 0.0 && world.mower.place.y > -0.3);
}

#[test]
fn the_engine_starts_with_the_player_strains_at_a_cut_and_stops_when_left_alone() {
    let mut world = World::new(Size::new(9, 9).unwrap());
    assert_eq!(world.engine(), None);
    world.look(1.0, 0.0);
    assert_eq!(world.engine(), Some(0.0));
    let cell = Cell::new(4, 4);
    world.update([(cell, MOWN)].into_iter(), Some(cell));
    run(&mut world, 0.3);
    assert!(world.engine() > Some(0.7));
    run(&mut world, 3.0);
    assert!(world.engine().is_some_and(|strain| strain < 0.01));
    run(&mut world, 11.0);
    assert_eq!((world.engine(), world.is_in_motion()), (None, false));
}

const MOWN: Tile = Tile { face: Face::Open(1), is_mown: true, ..Tile::TALL };

#[test]
fn the_lifted_view_keeps_the_aim_in_its_middle_and_shows_four_tiles_on_every_side() {
    let mut world = World::new(Size::new(30, 30).unwrap());
    world.look(200.0, 60.0);
    let focus = world.walker.focus();
    world.hold_peek(true);
    for _ in 0..20 {
        world.step(0.02);
        assert!(world.camera(1.6).project(focus).unwrap().distance(Vec2::splat(0.5)) < 1e-3);
    }
    for way in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        let spot = world.camera(1.6).project(focus + way * 4.0).unwrap();
        assert!(spot.min_element() > 0.0 && spot.max_element() < 1.0, "{spot}");
    }
    world.hold_peek(false);
    run(&mut world, 0.4);
    assert!(world.camera(1.6).eye.distance(world.walker.eye()) < 1e-3);
}

#[test]
fn a_pause_draws_nothing_of_the_board() {
    let quality = Governor::new(Detail::High, false).quality();
    let paused = |tile: Tile| {
        let mut world = World::new(Size::new(9, 9).unwrap());
        world.update(world.turf.size().cells().map(|cell| (cell, tile)), None);
        world.is_paused = true;
        let mut frame = Frame::default();
        world.draw(&mut frame, 1.6, quality, |_| tile);
        assert!(frame.labels.is_empty() && !world.is_in_motion());
        let tufts: usize = frame.tufts.iter().map(|(_, tufts)| tufts.len()).sum();
        (tufts, frame.props.concat().len())
    };
    assert_eq!(paused(MOWN), paused(Tile::TALL));
    assert_eq!(paused(Tile { face: Face::Flag, ..Tile::TALL }), paused(Tile::TALL));
}
