//! The lights and the shutters of the houses.

use glam::{Quat, Vec3};

use crate::lawn::models::{Facade, Model, SHUTTER_HINGE};
use crate::lawn::viewpoint::eased;
use crate::lawn::{Frame, Prop, hash_noise};

/// For each kind of sleeper, how awake the street is when the light goes on and the shutters open.
const SLEEPERS: [(f32, f32); 4] = [(0.02, 0.08), (0.1, 0.19), (0.26, 0.42), (0.45, 0.7)];
/// How much more awake the street gets while a shutter swings.
const SWING: f32 = 0.02;
const OPEN_ANGLE: f32 = 2.95;

const DARK: Vec3 = Vec3::new(0.2, 0.27, 0.38);
const LIT: Vec3 = Vec3::new(1.0, 0.82, 0.25);

pub(super) fn shutters_open_between(before: f32, after: f32) -> bool {
    SLEEPERS.iter().any(|&(_, shutters)| before <= shutters && shutters < after)
}

pub(super) fn draw(frame: &mut Frame, model: Model, house: Prop, awake: f32) {
    let Some(facade) = Facade::of(model) else { return };
    let [sleeper] = hash_noise(house.place.x as i32, house.place.z as i32);
    let (light, shutters) = SLEEPERS[(sleeper * SLEEPERS.len() as f32) as usize];
    let facing = Quat::from_array(house.rotation);
    let on_wall = |x: f32, y: f32, scale: f32| {
        let place = house.place + facing * Vec3::new(x, y, facade.wall + 0.1) * house.scale;
        Prop::at(place, house.scale * scale).turned(facing)
    };
    let glass = |prop: Prop| {
        if awake > light { prop.tinted(LIT).glowing(1.0) } else { prop.tinted(DARK) }
    };

    frame.add(Model::Panes, glass(on_wall(facade.door, 1.6, 0.62)));
    let angle = OPEN_ANGLE * eased((awake - shutters) / SWING);
    for (x, y) in facade.windows {
        frame.add(Model::Panes, glass(on_wall(x, y, 1.0)));
        // The right shutter is the left one upside down.
        for (side, roll) in [(-1.0, 0.0), (1.0, std::f32::consts::PI)] {
            let swing = Quat::from_rotation_y(side * angle) * Quat::from_rotation_z(roll);
            let mut shutter = on_wall(x + side * SHUTTER_HINGE, y, 1.0);
            shutter.place += facing * Vec3::Z * 0.08;
            frame.add(Model::Shutter, shutter.turned(facing * swing).tinted(facade.trim()));
        }
    }
}
