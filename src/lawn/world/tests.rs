use super::*;
use crate::engine::Face;
use crate::lawn::{Governor, Motion};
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
    world.walker.hold(Motion::TurnLeft, true);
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
fn after_an_ending_nothing_is_in_reach_and_the_player_stays_put() {
    let mut world = World::new(Size::new(9, 9).unwrap());
    let place = world.walker.place;
    world.end(false);
    world.walker.hold(Motion::Forward, true);
    world.step(1.0);
    assert_eq!((world.aim(), world.walker.place), (None, place));
}
