//! Turns a PNG, JPEG or WebP file into pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use crate::formats::FormatError;
use crate::i18n::{gettext, gettext_f};

const MOST_MEGAPIXELS: u64 = 50;
/// The search for the lattice takes time by the square of a side.
const LONGEST_SIDE: u32 = 30_000;

pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok()?;
    matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP).then_some(format)
}

/// A picture that is too large is refused by its header, before any pixel is unpacked.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, FormatError> {
    let format = format_of(bytes)
        .ok_or_else(|| FormatError(gettext("this is no PNG, JPEG or WebP picture")))?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(|_| damaged())?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(FormatError(gettext_f(
            "the picture is larger than the limit of {limit} megapixels",
            &[("limit", &MOST_MEGAPIXELS)],
        )));
    }
    if width.max(height) > LONGEST_SIDE {
        return Err(FormatError(gettext_f(
            "a side of the picture is longer than the limit of {limit} pixels",
            &[("limit", &LONGEST_SIDE)],
        )));
    }
    if format == ImageFormat::Jpeg && is_unfinished_jpeg(bytes) {
        return Err(damaged());
    }
    let picture = DynamicImage::from_decoder(decoder).map_err(|_| damaged())?;
    Ok(picture.into_rgb8())
}

/// The decoder would fill the missing rows with grey, and the board would seem to end there.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: &[u8] = &[0xFF, 0xDA];
    const END_OF_IMAGE: &[u8] = &[0xFF, 0xD9];
    bytes.windows(2).rfind(|pair| [START_OF_SCAN, END_OF_IMAGE].contains(pair))
        != Some(END_OF_IMAGE)
}

fn damaged() -> FormatError {
    FormatError(gettext("the picture is damaged or incomplete"))
}
