//! Paints drawings, and spoils a picture as zooming and a chat program do.

use anyhow::Context;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb as Pixel, RgbImage};
use tiny_skia::{FillRule, Paint, Pixmap, Transform};

use super::dice::{Dice, Rgb, brightness, lighter, mix};
use super::marks::Drawing;
use super::skin::Skin;

pub(super) struct Canvas {
    pixels: Pixmap,
    pitch: f32,
    is_smooth: bool,
}

impl Canvas {
    /// The size is in cells.
    pub(super) fn new(skin: &Skin, size: [f32; 2]) -> anyhow::Result<Self> {
        let pitch = skin.pitch as f32;
        let [width, height] = size.map(|cells| (cells * pitch).round() as u32);
        let mut pixels = Pixmap::new(width, height).context("the canvas has no size")?;
        pixels.fill(colour(skin.page));
        Ok(Self { pixels, pitch, is_smooth: skin.is_smooth })
    }

    /// The place is in cells.
    pub(super) fn paint(&mut self, drawing: &Drawing, place: [f32; 2]) {
        let [x, y] = place.map(|cells| (cells * self.pitch).round());
        let scale = self.pitch / 100.0;
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        for (shape, fill) in &drawing.0 {
            let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
            paint.set_color(colour(*fill));
            self.pixels.fill_path(shape, &paint, FillRule::Winding, transform, None);
        }
    }

    /// Darkens every second pixel of a cell.
    pub(super) fn dither(&mut self, place: [f32; 2], amount: u8) {
        let [left, top] = place.map(|cells| (cells * self.pitch).round() as usize);
        let (width, side) = (self.pixels.width() as usize, self.pitch as usize);
        for y in top..top + side {
            for x in (left + y % 2..left + side).step_by(2) {
                for part in &mut self.pixels.data_mut()[4 * (y * width + x)..][..3] {
                    *part = part.saturating_sub(amount);
                }
            }
        }
    }

    /// The picture after it was perhaps zoomed, and perhaps saved as JPEG.
    pub(super) fn spoiled(&self, dice: &mut Dice) -> anyhow::Result<RgbImage> {
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let mut picture = RgbImage::from_fn(width, height, |x, y| {
            let pixel = self.pixels.pixels()[(y * width + x) as usize];
            Pixel([pixel.red(), pixel.green(), pixel.blue()])
        });
        if dice.chance(0.6) {
            let zoom = dice.between((12.0 / self.pitch).max(0.65), (30.0 / self.pitch).max(1.15));
            let sharp = if zoom > 1.0 { FilterType::Nearest } else { FilterType::Lanczos3 };
            let filter = dice.pick(&[FilterType::Triangle, FilterType::CatmullRom, sharp]);
            let [width, height] = [width, height].map(|side| (side as f32 * zoom) as u32);
            picture = imageops::resize(&picture, width, height, filter);
        }
        if dice.chance(0.55) {
            halve_hues(&mut picture);
            let mut file = Vec::new();
            let quality = dice.between(65.0, 92.0) as u8;
            JpegEncoder::new_with_quality(&mut file, quality).encode_image(&picture)?;
            picture = image::load_from_memory(&file)?.into_rgb8();
        }
        Ok(picture)
    }
}

fn colour(parts: Rgb) -> tiny_skia::Color {
    let [red, green, blue] = parts.map(|part| part as u8);
    tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Most JPEG files keep one hue for four pixels. This encoder would keep all four.
fn halve_hues(picture: &mut RgbImage) {
    for top in (0..picture.height() - 1).step_by(2) {
        for left in (0..picture.width() - 1).step_by(2) {
            let places = [(left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)];
            let colours = places.map(|place| picture[place].0.map(f32::from));
            let mean = mix(mix(colours[0], colours[1], 0.5), mix(colours[2], colours[3], 0.5), 0.5);
            for (place, own) in places.into_iter().zip(colours) {
                let colour = lighter(mean, brightness(own) - brightness(mean));
                picture[place] = Pixel(colour.map(|part| part as u8));
            }
        }
    }
}
