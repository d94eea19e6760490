//! Draws tiles in invented skins, and lifts their glyphs as the reader would.

use rand::seq::SliceRandom;
use ttf_parser::Face;

use super::canvas::Canvas;
use super::dice::{Dice, mix};
use super::marks::Drawing;
use super::skin::Skin;
use crate::formats::picture::glyph::Glyph;
use crate::formats::picture::network::Class;
use crate::formats::picture::patch::{Frame, Patch};

/// The cells on a side of the sheet that is drawn for each skin.
const SIDE: u8 = 4;

pub(super) struct Example {
    /// The network's inputs in 255ths, so that millions fit in memory.
    inputs: Vec<u8>,
    pub(super) class: Class,
}

impl Example {
    pub(super) fn inputs(&self) -> Vec<f32> {
        self.inputs.iter().map(|&input| f32::from(input) / 255.0).collect()
    }
}

/// A tile of each class, in a new skin.
pub(super) fn of_one_skin(fonts: &[Face], dice: &mut Dice) -> anyhow::Result<Vec<Example>> {
    let skin = Skin::invent(fonts, dice);
    let mut canvas = Canvas::new(&skin, [f32::from(SIDE); 2])?;
    // Flags differ most from skin to skin, and few skins write a 0.
    let mut classes = [Class::ALL.as_slice(), &[Class::Flag]].concat();
    classes[0] = dice.pick(&[Class::Digit(0), Class::Blank, Class::Blank, Class::Flag]);
    classes.shuffle(&mut dice.0);
    let places = (0..SIDE * SIDE).map(|nth| [nth % SIDE, nth / SIDE].map(f32::from));
    let cells: Vec<(Class, [f32; 2])> = classes.into_iter().zip(places).collect();
    for &(class, place) in &cells {
        let is_open = matches!(class, Class::Digit(_)) || dice.chance(0.3);
        let (style, mut mark) = skin.face(class, is_open);
        // Some games dim the numbers that are done with.
        let dimming =
            if is_open && style.is_plain() { dice.sometimes(0.1, 0.4, 0.75) } else { 0.0 };
        for (_, colour) in &mut mark.0 {
            *colour = mix(*colour, style.colour, dimming);
        }
        canvas.paint(&style.draw(dice.around(skin.checker), dice), place);
        if class == Class::Blank && dice.chance(0.08) {
            canvas.dither(place, dice.between(60.0, 255.0) as u8);
        } else if class == Class::Other && dice.chance(0.2) {
            mark = Drawing::bars(style.colour, dice);
        }
        canvas.paint(&mark, place);
    }
    let picture = canvas.spoiled(dice)?;
    let pitch = picture.width() as f32 / f32::from(SIDE);
    let example = |(class, place): (Class, [f32; 2])| {
        // The reader's lattice is never quite exact.
        let corner = place.map(|cells| (cells + dice.around(0.035) + dice.around(0.035)) * pitch);
        let patch = Patch::cut(&picture, Frame { corner, size: [pitch; 2] });
        let glyph = Glyph::lift(&patch, patch.ground())?;
        let inputs = glyph.inputs.iter().map(|input| (input * 255.0).round() as u8).collect();
        Some(Example { inputs, class })
    };
    Ok(cells.into_iter().filter_map(example).collect())
}
