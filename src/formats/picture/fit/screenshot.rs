//! Draws a whole screenshot of a game in an invented skin, to try the reader on.

use image::{RgbImage, imageops};
use tiny_skia::Transform;
use ttf_parser::Face;

use super::canvas::Canvas;
use super::dice::Dice;
use super::marks::Drawing;
use super::shapes::{self, polygon};
use super::skin::Skin;
use crate::engine::{Cell, Side, Sides, Size};
use crate::formats::picture::network::Class;

/// The most of a cell that a crop leaves at its edge. With more, the cell could be read.
const LARGEST_SLIVER: f32 = 0.7;

pub(super) struct Screenshot {
    pub(super) picture: RgbImage,
    /// The whole cells in it, as rows of board text.
    pub(super) rows: Vec<String>,
    pub(super) cut: Sides,
}

impl Screenshot {
    pub(super) fn invent(fonts: &[Face], dice: &mut Dice) -> anyhow::Result<Self> {
        let skin = Skin::invent(fonts, dice);
        let (width, height) = dice.pick(&[(8, 8), (9, 9), (10, 14), (16, 16), (18, 14), (30, 16)]);
        let size = Size::new(width, height)?;
        let symbols = play(size, dice);
        let corner = [dice.between(0.5, 5.0), dice.between(2.0, 5.0)];
        let end = [corner[0] + width as f32, corner[1] + height as f32];
        let page = end.map(|end| end + dice.between(0.5, 4.0));
        let mut canvas = Canvas::new(&skin, page)?;
        canvas.paint(&surroundings(&skin, fonts, size, dice), corner);

        let slope = dice.sometimes(0.15, -40.0, 40.0) / width as f32;
        let hovered = dice.chance(0.2).then(|| size.cell(dice.below(symbols.len())));
        for (cell, &symbol) in size.cells().zip(&symbols) {
            let (style, mark) = match symbol {
                '.' => skin.face(Class::Blank, false),
                'F' => skin.face(Class::Flag, false),
                '*' => skin.face(Class::Mine, true),
                '0' => skin.face(Class::Blank, true),
                digit => skin.face(Class::Digit(digit as u8 - b'0'), true),
            };
            let light = skin.checker * f32::from((cell.row + cell.column) % 2)
                + slope * f32::from(cell.column)
                + if hovered == Some(cell) { 20.0 } else { 0.0 };
            let place = [corner[0] + f32::from(cell.column), corner[1] + f32::from(cell.row)];
            canvas.paint(&style.draw(light, dice), place);
            canvas.paint(&mark, place);
        }
        let picture = canvas.spoiled(dice)?;

        let cut: Sides = Sides::all().iter().filter(|_| width > 9 && dice.chance(0.12)).collect();
        let mut lost = |side| if cut.contains(side) { 1 + dice.below(2) } else { 0 };
        let [left, top, right, bottom] =
            [Side::Left, Side::Top, Side::Right, Side::Bottom].map(&mut lost);
        let mut span = |axis: usize, before: usize, after: usize, pixels: u32| {
            let sliver = [(); 2].map(|()| dice.between(0.0, LARGEST_SLIVER));
            let from = if before > 0 { corner[axis] + before as f32 - sliver[0] } else { 0.0 };
            let to = if after > 0 { end[axis] - after as f32 + sliver[1] } else { page[axis] };
            [from, to - from].map(|cells| (cells / page[axis] * pixels as f32).round() as u32)
        };
        let [x, across] = span(0, left, right, picture.width());
        let [y, down] = span(1, top, bottom, picture.height());
        let rows = symbols.chunks(width as usize).take(height as usize - bottom).skip(top);
        Ok(Self {
            picture: imageops::crop_imm(&picture, x, y, across, down).to_image(),
            rows: rows.map(|row| row[left..row.len() - right].iter().collect()).collect(),
            cut,
        })
    }
}

/// Frames around the board, and a counter above it.
fn surroundings(skin: &Skin, fonts: &[Face], size: Size, dice: &mut Dice) -> Drawing {
    let [width, height] = [size.width(), size.height()].map(|cells| 100.0 * f32::from(cells));
    let mut drawing = Drawing::default();
    let mut margin = dice.sometimes(0.6, 10.0, 90.0);
    while margin > 5.0 {
        let (right, bottom) = (width + margin, height + margin);
        let corners = [(-margin, -margin), (right, -margin), (right, bottom), (-margin, bottom)];
        drawing.add(polygon(&corners), dice.colour());
        margin *= dice.between(0.0, 0.8);
    }
    for text in ["040", "Mines", "1:23"] {
        let scale = dice.between(0.4, 0.8);
        let (x, y) = (dice.between(0.0, width - 200.0), dice.between(-130.0, -25.0));
        let place = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        let shape = shapes::text(&fonts[dice.below(fonts.len())], text);
        drawing.add(shape.and_then(|shape| shape.transform(place)), dice.colour_on(skin.page));
    }
    drawing
}

/// A game after some safe clicks, as board text. Some games are lost, and show their mines.
fn play(size: Size, dice: &mut Dice) -> Vec<char> {
    let density = dice.between(0.12, 0.22);
    let mines: Vec<bool> = size.cells().map(|_| dice.chance(density)).collect();
    let is_mine = |cell: Cell| mines[size.index(cell)];
    let mut symbols = size.filled_with('.');
    let clicks = 6 + dice.below(symbols.len() / 4);
    let mut to_open: Vec<Cell> = (0..clicks).map(|_| size.cell(dice.below(mines.len()))).collect();
    while let Some(cell) = to_open.pop() {
        if !is_mine(cell) && symbols[size.index(cell)] == '.' {
            let number = size.neighbours(cell).filter(|&near| is_mine(near)).count() as u8;
            symbols[size.index(cell)] = char::from(b'0' + number);
            to_open.extend(size.neighbours(cell).filter(|_| number == 0));
        }
    }
    let (flagged, is_lost) = (dice.sometimes(0.7, 0.1, 0.8), dice.chance(0.15));
    for cell in size.cells().filter(|&cell| is_mine(cell)) {
        let is_reached = size.neighbours(cell).any(|near| symbols[size.index(near)].is_numeric());
        if is_reached && dice.chance(flagged) {
            symbols[size.index(cell)] = 'F';
        } else if is_lost {
            symbols[size.index(cell)] = '*';
        }
    }
    symbols
}
