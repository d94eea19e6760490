use super::*;
use crate::lawn::walker::{extent, middle};

const INTERMEDIATE: (u32, u32) = (16, 16);

struct Garden {
    street: Street,
    walker: Walker,
    size: Size,
}

impl Garden {
    fn new((width, height): (u32, u32)) -> Self {
        let size = Size::new(width, height).unwrap();
        Self { street: Street::default(), walker: Walker::new(size), size }
    }

    /// Returns what was heard meanwhile.
    fn wait(&mut self, seconds: u32) -> Vec<StreetSound> {
        for _ in 0..seconds * 10 {
            self.street.step(0.1, true, &self.walker, self.size);
        }
        self.street.take_cues()
    }

    fn wide_awake(sides: (u32, u32)) -> Self {
        let mut garden = Self::new(sides);
        garden.street.hear(garden.size.area(), garden.size);
        garden.street.catch_up(&garden.walker, garden.size);
        garden
    }
}

fn remarks(cues: &[StreetSound]) -> Vec<Remark> {
    let remark = |cue: &StreetSound| {
        if let StreetSound::Remark(remark) = cue { Some(*remark) } else { None }
    };
    cues.iter().filter_map(remark).collect()
}

#[test]
fn it_sleeps_until_there_is_mowing_and_then_wakes_bit_by_bit() {
    let mut garden = Garden::new(INTERMEDIATE);
    assert_eq!(garden.wait(60), []);
    garden.street.hear(200, garden.size);
    assert_eq!(garden.wait(3), [StreetSound::Shutter]);
    assert!(garden.street.visitors.is_empty() && garden.street.is_stirring());

    let cues = garden.wait(60);
    assert!(cues.contains(&StreetSound::Bark));
    assert_eq!(remarks(&cues), [Remark { mood: Mood::Grumbling, turn: 0 }]);
    assert_eq!(garden.street.visitors.len(), VISITORS.len());
    assert!(!garden.street.is_stirring());
}

#[test]
fn steady_mowing_gets_three_grumbles_a_minute_at_most_and_thinking_gets_none() {
    let mut garden = Garden::wide_awake((100, 100));
    let mut cues = Vec::new();
    for second in 1..=59 {
        garden.street.hear(garden.size.area() + second, garden.size);
        cues.extend(garden.wait(1));
    }
    let turns: Vec<_> = remarks(&cues).iter().map(|remark| remark.turn).collect();
    assert_eq!(turns, [0, 1, 2]);
    garden.wait(20);
    assert_eq!(garden.wait(200), []);
}

#[test]
fn even_a_sleeping_street_answers_an_ending_once() {
    for mood in [Mood::Cheering, Mood::Sulking] {
        let mut garden = Garden::new(INTERMEDIATE);
        garden.street.set_mood(mood);
        assert_eq!(garden.wait(3), [StreetSound::Remark(Remark { mood, turn: 0 })]);
        assert!(garden.street.visitors.iter().all(Visitor::has_arrived));
        assert_eq!(garden.wait(60), []);
    }
}

#[test]
fn any_lawn_has_a_neighbour_and_nobody_comes_inside_the_fence() {
    for sides in [(1, 2), (2, 1), (3, 3), (9, 9), (30, 16), (2000, 1), (2000, 2000)] {
        let mut garden = Garden::new(sides);
        garden.street.set_mood(Mood::Cheering);
        for _ in 0..100 {
            garden.street.step(0.05, true, &garden.walker, garden.size);
            for visitor in &garden.street.visitors {
                let (place, _) = visitor.course();
                let outside = (-place).max(place - extent(garden.size)).max_element();
                assert!(outside > 1.2, "{sides:?} {place}");
            }
        }
        assert!(garden.street.visitors.iter().any(Visitor::can_speak), "{sides:?}");
    }
}

#[test]
fn a_bubble_hides_no_tile_and_no_map_wherever_the_player_looks() {
    let map = (Vec2::new(740.0, 10.0), Vec2::splat(210.0));
    let screen = BubbleRoom {
        size: Vec2::new(960.0, 600.0),
        bubble: Vec2::new(260.0, 32.0),
        taken: vec![map],
    };
    let mut garden = Garden::wide_awake(INTERMEDIATE);
    let mut shown = 0;
    for cell in garden.size.cells() {
        garden.walker.face(cell);
        let lens = Camera::lens(70.0, 1.6);
        let camera = Camera { eye: garden.walker.eye(), rotation: garden.walker.rotation(), lens };
        let remark = Remark { mood: Mood::Grumbling, turn: 0 };
        garden.street.speech = Some(SpokenRemark { remark, speaker: None, seconds_left: 1.0 });
        let Some(Bubble { corner, .. }) = garden.street.place_bubble(camera, garden.size, &screen)
        else {
            continue;
        };
        shown += 1;
        let end = corner + screen.bubble;
        assert!(end.x <= map.0.x || corner.y >= map.0.y + map.1.y);
        for tile in garden.size.cells().map(middle) {
            let spot = camera.project(Vec3::new(tile.x, 0.2, tile.y));
            let spot = spot.map(|spot| spot * screen.size);
            assert!(!spot.is_some_and(|spot| corner.cmple(spot).all() && spot.cmple(end).all()));
        }
    }
    assert!(shown > 128, "{shown}");
}
