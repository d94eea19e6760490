//! Invents what is drawn on a tile: digits, flags, mines, and things that are none of these.

use tiny_skia::{Path, Rect, Transform};
use ttf_parser::Face;

use super::dice::{Dice, Rgb, brightness, lighter, mix};
use super::shapes::{self, Point, line, on_circle, oval, polygon};
use crate::formats::picture::network::Class;

/// Shapes with their colours, from back to front.
#[derive(Default, Clone)]
pub(super) struct Drawing(pub(super) Vec<(Path, Rgb)>);

impl Drawing {
    /// A piece of a frame, which runs through a whole tile.
    pub(super) fn bars(ground: Rgb, dice: &mut Dice) -> Self {
        let mut bars = Self::default();
        for _ in 0..=dice.below(2) {
            let at = dice.between(30.0, 70.0);
            let ends = dice.pick(&[[(at, 0.0), (at, 100.0)], [(0.0, at), (100.0, at)]]);
            bars.add(line(&ends, dice.between(4.0, 50.0)), dice.colour_on(ground));
        }
        bars
    }

    pub(super) fn add(&mut self, shape: Option<Path>, colour: Rgb) {
        self.0.extend(shape.map(|shape| (shape, colour)));
    }

    pub(super) fn moved(self, transform: Transform) -> Self {
        let moved = |(shape, colour): (Path, Rgb)| Some((shape.transform(transform)?, colour));
        Self(self.0.into_iter().filter_map(moved).collect())
    }

    /// Centred on a tile of 100 units, with its longer side `size` units long.
    pub(super) fn fitted(self, size: f32) -> Self {
        let bounds = self.0.iter().filter_map(|(shape, _)| shape.compute_tight_bounds());
        let corners = bounds.flat_map(|all| [(all.left(), all.top()), (all.right(), all.bottom())]);
        let corners: Vec<_> = corners.map(tiny_skia::Point::from).collect();
        let Some(all) = Rect::from_points(&corners) else { return self };
        let scale = size / all.width().max(all.height());
        let centred =
            Transform::from_translate(-all.x() - all.width() / 2.0, -all.y() - all.height() / 2.0);
        self.moved(centred.post_scale(scale, scale).post_translate(50.0, 50.0))
    }

    /// On a square or a disc of its own.
    pub(super) fn on_plate(self, colour: Rgb, dice: &mut Dice) -> Self {
        let mut plate = Self::default();
        plate.add(shapes::square(0.0, 100.0, dice.pick(&[0.0, 15.0, 50.0])), colour);
        plate.0.extend(self.fitted(dice.between(65.0, 95.0)).0);
        plate
    }

    /// Sometimes with an outline or a shadow behind it.
    fn decorated(self, dice: &mut Dice) -> Self {
        let Some(&(_, front)) = self.0.first() else { return self };
        let (colour, width) = (dice.colour_on(front), dice.between(3.0, 11.0));
        let shift = Transform::from_translate(dice.between(0.0, 6.0), dice.between(2.0, 6.0));
        let (mut all, kind) = (Self::default(), dice.below(14));
        for (shape, _) in &self.0 {
            match kind {
                0 => all.add(shapes::outline(shape, width), colour),
                1 => all.add(shape.clone().transform(shift), colour),
                _ => {}
            }
        }
        all.0.extend(self.0);
        all
    }
}

/// Draws in one font, on one ground.
pub(super) struct Artist<'a> {
    pub(super) fonts: &'a [Face<'a>],
    /// Without one, digits are made of strokes.
    pub(super) font: Option<&'a Face<'a>>,
    pub(super) ground: Rgb,
    pub(super) dice: Dice,
}

impl Artist<'_> {
    pub(super) fn draw(&mut self, class: Class) -> Drawing {
        let drawing = match (class, self.dice.below(6)) {
            (Class::Blank, _) => Drawing::default(),
            (Class::Digit(digit), _) => self.digit(digit),
            (Class::Flag, 0) => self.one_of(&["⚑", "⚑", "⚐", "🚩", "🏴", "F", "!"]),
            (Class::Flag, _) => self.flag(false),
            (Class::Mine, 0) => self.one_of(&["*", "✹", "✸", "✱", "💣", "💥", "☀", "✿", "⚙"]),
            (Class::Mine, _) => self.mine(),
            (Class::Question, _) => self.one_of(&["?"]),
            (Class::SpoiledFlag, 0) => self.flag(true),
            (Class::SpoiledFlag, _) => self.crossed_out(),
            (Class::Other, _) => self.other(),
        };
        if drawing.0.is_empty() && matches!(class, Class::Flag | Class::Mine) {
            // No font has that symbol.
            return self.draw(class);
        }
        drawing.decorated(&mut self.dice)
    }

    fn ink(&mut self) -> Rgb {
        self.dice.colour_on(self.ground)
    }

    /// A character, made bolder or narrower now and then.
    fn letter(&mut self, shape: Option<Path>) -> Drawing {
        let (mut drawing, colour) = (Drawing::default(), self.ink());
        if let Some(shape) = &shape
            && self.dice.chance(0.3)
        {
            drawing.add(shapes::outline(shape, self.dice.between(1.0, 7.0)), colour);
        }
        drawing.add(shape, colour);
        drawing.moved(Transform::from_scale(self.dice.between(0.85, 1.25), 1.0))
    }

    fn text(&mut self, text: &str) -> Option<Path> {
        let fonts = self.fonts.iter().cycle().skip(self.dice.below(self.fonts.len()));
        fonts.take(self.fonts.len()).find_map(|font| shapes::text(font, text))
    }

    fn one_of(&mut self, texts: &[&str]) -> Drawing {
        let text = self.dice.pick(texts);
        let shape = self.text(text);
        self.letter(shape)
    }

    fn digit(&mut self, digit: u8) -> Drawing {
        let turn = Transform::from_rotate(self.dice.sometimes(0.15, -6.0, 6.0));
        if let Some(shape) = self.font.and_then(|font| shapes::text(font, &digit.to_string())) {
            return self.letter(Some(shape)).moved(turn);
        }
        let mut drawing = Drawing::default();
        drawing.add(shapes::stroked_digit(digit, &mut self.dice), self.ink());
        drawing.moved(turn)
    }

    /// The pole stands at x = 0, from y = 0 to 100.
    fn flag(&mut self, has_question: bool) -> Drawing {
        let cloth_colour = self.ink();
        let pole_colour = match self.dice.below(4) {
            0 => cloth_colour,
            1 => mix(self.ground, self.ink(), self.dice.between(0.1, 0.7)),
            _ => self.ink(),
        };
        let (mut drawing, dice) = (Drawing::default(), &mut self.dice);
        let (width, top) = (dice.between(28.0, 85.0), dice.sometimes(0.5, 0.0, 8.0));
        let bottom = top + dice.between(if has_question { 55.0 } else { 27.0 }, 70.0);
        let (middle, wave) = (f32::midpoint(top, bottom), dice.sometimes(0.5, -8.0, 8.0));
        // How much the cloth narrows towards its tip, and how deep a notch it has there.
        let taper = if has_question { 0.0 } else { dice.pick(&[1.0, 1.0, 1.0, 0.7, 0.0, 0.0]) };
        let notch = if taper < 0.5 { dice.sometimes(0.3, 0.1, 0.35) } else { 0.0 };
        let droop = dice.sometimes(0.4, -10.0, 25.0);
        let hem = |y: f32| {
            (0..=8_u8).map(move |step| {
                let share = f32::from(step) / 8.0;
                let sway = on_circle(wave, share).1 + droop * share;
                (share * width, y + (middle - y) * taper * share + sway)
            })
        };
        let tip = (width * (1.0 - notch), middle + droop);
        let cloth: Vec<Point> = hem(top).chain([tip]).chain(hem(bottom).rev()).collect();

        let pole = dice.between(2.5, 14.0);
        drawing
            .add(line(&[(0.0, dice.pick(&[0.0, 0.0, middle])), (0.0, 100.0)], pole), pole_colour);
        let foot_colour = if dice.chance(0.3) { dice.colour_on(self.ground) } else { pole_colour };
        let (foot, rise) = (dice.between(12.0, 45.0), dice.between(4.0, 24.0));
        let x = dice.sometimes(0.5, 0.0, 0.35 * foot);
        let slab = |half: f32, high: f32| {
            line(&[(x - half, 100.0 - high), (x + half, 100.0 - high)], rise)
        };
        match dice.below(9) {
            0 => drawing.add(slab(foot, 0.0), foot_colour),
            1 | 2 => {
                drawing.add(slab(foot, 0.0), foot_colour);
                drawing.add(slab(foot / 2.0, 0.6 * rise), foot_colour);
            }
            3 => drawing.add(oval((0.0, 98.0), foot, 0.7 * rise), foot_colour),
            5 => {
                let dome = (8..=16_u8).map(|step| on_circle(1.0, f32::from(step) / 16.0));
                let dome = dome.map(|(across, up)| (x + foot * across, 102.0 + 1.3 * rise * up));
                drawing.add(polygon(&dome.collect::<Vec<_>>()), foot_colour);
            }
            4 => {
                let mound = [(x - foot, 102.0), (0.0, 95.0 - rise), (x + foot, 102.0)];
                drawing.add(polygon(&mound), foot_colour);
            }
            _ => {}
        }
        if dice.chance(0.92) {
            drawing.add(polygon(&cloth), cloth_colour);
        }
        let hem_colour = dice.pick(&[cloth_colour, cloth_colour, foot_colour]);
        drawing
            .add(polygon(&cloth).and_then(|cloth| shapes::outline(&cloth, 0.5 * pole)), hem_colour);
        if dice.chance(0.25) {
            let fold = [cloth[3], cloth[5], cloth[13], cloth[15]];
            drawing.add(polygon(&fold), lighter(cloth_colour, dice.around(60.0)));
        }
        let lean = Transform::from_rotate(dice.sometimes(0.35, -22.0, 22.0));
        let facing = dice.pick(&[1.0, -1.0]);
        if has_question {
            let mut question = Drawing::default();
            question.add(self.text("?"), self.dice.colour_on(cloth_colour));
            let place = Transform::from_translate(-50.0, -50.0).post_scale(facing, 1.0);
            let place = place.post_translate(width / 2.0, middle + droop / 2.0);
            drawing.0.extend(question.fitted(0.75 * (bottom - top)).moved(place).0);
        }
        drawing.moved(lean.post_scale(facing, 1.0))
    }

    /// A ball around (0, 0), with spikes, knobs or a fuse.
    fn mine(&mut self) -> Drawing {
        let (colour, second) = (self.ink(), self.ink());
        let (mut drawing, dice) = (Drawing::default(), &mut self.dice);
        let (radius, thickness) = (dice.between(26.0, 42.0), dice.between(5.0, 16.0));
        let (count, kind) = (dice.pick(&[4_u8, 5, 6, 8, 8, 8, 8, 10, 12]), dice.below(8));
        let (start, shorter) = (dice.sometimes(0.3, 0.0, 1.0), dice.sometimes(0.4, 0.0, 8.0));
        for nth in 0..count {
            let turns = start + f32::from(nth) / f32::from(count);
            let tip = on_circle(50.0 - shorter * f32::from(nth % 2), turns);
            let thorn = [on_circle(radius, turns - 0.06), tip, on_circle(radius, turns + 0.06)];
            match kind {
                0..3 => drawing.add(line(&[(0.0, 0.0), tip], thickness), colour),
                3 => drawing.add(polygon(&thorn), colour),
                4 => drawing.add(oval(on_circle(radius, turns), thickness, thickness), colour),
                _ => {}
            }
        }
        if kind == 5 || kind == 6 {
            let turns = dice.between(0.6, 0.9);
            let end = on_circle(radius + dice.between(14.0, 28.0), turns + dice.around(0.07));
            drawing.add(line(&[(0.0, 0.0), on_circle(radius + 7.0, turns)], 18.0), colour);
            drawing.add(line(&[on_circle(radius + 7.0, turns), end], 5.0), colour);
            drawing.add(oval(end, 0.7 * thickness, 0.7 * thickness), second);
        }
        drawing.add(oval((0.0, 0.0), radius, radius), colour);
        let (shine, at) =
            (dice.sometimes(0.65, 5.0, 13.0), dice.pick(&[-0.35, -0.3, 0.0]) * radius);
        let shine_colour = dice.pick(&[[255.0; 3], self.ground, lighter(colour, 80.0), second]);
        drawing.add(oval((at, at), shine, shine), shine_colour);
        drawing
    }

    fn crossed_out(&mut self) -> Drawing {
        let under = if self.dice.chance(0.5) { self.mine() } else { self.flag(false) };
        let mut drawing = under.fitted(self.dice.between(80.0, 105.0));
        let (colour, width) = (self.ink(), self.dice.between(8.0, 17.0));
        drawing.add(line(&[(3.0, 3.0), (97.0, 97.0)], width), colour);
        drawing.add(line(&[(97.0, 3.0), (3.0, 97.0)], width), colour);
        drawing
    }

    /// Words, letters, dots, scribbles, or a mouse pointer.
    fn other(&mut self) -> Drawing {
        let (mut drawing, colour) = (Drawing::default(), self.ink());
        match self.dice.below(8) {
            0 | 1 => {
                let characters = b"0123456789012345:%aenrstMNG";
                let length = 2 + self.dice.below(3);
                let word = (0..length).map(|_| char::from(self.dice.pick(characters)));
                let word: String = word.collect();
                return self.one_of(&[&word]);
            }
            2 | 3 => {
                let characters: Vec<char> =
                    "99XXxACEHKMNRUVWYacehkmnruvwy#+=%<>☺✓♥".chars().collect();
                let character = self.dice.pick(&characters).to_string();
                return self.one_of(&[&character]);
            }
            4 => {
                let (count, start) =
                    (self.dice.pick(&[2_u8, 3, 4, 5]), self.dice.between(0.0, 1.0));
                let radius = self.dice.between(12.0, 22.0);
                for nth in 0..count {
                    let centre = on_circle(40.0, start + f32::from(nth) / f32::from(count));
                    drawing.add(oval(centre, radius, radius), colour);
                }
            }
            5 => {
                let under = self.dice.pick(&Class::ALL[..Class::ALL.len() - 1]);
                drawing = self.draw(under).fitted(80.0);
                let arrow = [
                    (0.0, 0.0),
                    (0.0, 80.0),
                    (18.0, 62.0),
                    (34.0, 92.0),
                    (30.0, 57.0),
                    (55.0, 57.0),
                ];
                let (x, y) = (self.dice.between(15.0, 50.0), self.dice.between(5.0, 40.0));
                let arrow = arrow.map(|(across, down)| (x + across, y + down));
                let fill = self.dice.pick(&[[0.0; 3], [255.0; 3]]);
                drawing.add(polygon(&arrow), fill);
                let edge = [255.0 - brightness(fill); 3];
                drawing.add(polygon(&arrow).and_then(|arrow| shapes::outline(&arrow, 6.0)), edge);
            }
            _ => {
                for _ in 0..3 + self.dice.below(4) {
                    let points = [(); 3].map(|()| (self.dice.around(50.0), self.dice.around(50.0)));
                    drawing.add(line(&points, self.dice.between(4.0, 22.0)), self.ink());
                }
            }
        }
        drawing
    }
}
