//! The pictures here are painted without `fit`, so the network has seen none of their skins.

use std::io::{Cursor, Write};
use std::path::Path;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};

use crate::engine::{Face, ShownPosition, Side, Sides};
use crate::formats::{Format, FormatError, read_unnamed, symbol};

const GAME: &str =
    "..10001F../..10012.../F21001F.../110002..../000001F.../011102..../12F211..../..........";
const LOST: &str =
    "..10001F../.*10012..*/F21001*.../110002.*../000001*.../011102..../12*211*..*/.*.*......";
const PITCH: u32 = 24;
const MARGIN: u32 = 40;

#[derive(Debug, Clone, Copy)]
enum Skin {
    Bevels,
    DarkWithGaps,
    Chessboard,
}

/// Seven rows of five dots.
fn dots(symbol: char) -> [u8; 7] {
    match symbol {
        '1' => [0b00100, 0b01100, 0b00100, 0b00100, 0b00100, 0b00100, 0b01110],
        '2' => [0b01110, 0b10001, 0b00001, 0b00010, 0b00100, 0b01000, 0b11111],
        '3' => [0b11110, 0b00001, 0b00001, 0b01110, 0b00001, 0b00001, 0b11110],
        'F' => [0b01100, 0b01110, 0b01111, 0b01110, 0b01000, 0b01000, 0b11100],
        '*' => [0b00100, 0b10101, 0b01110, 0b11111, 0b01110, 0b10101, 0b00100],
        'x' => [0b10001, 0b10001, 0b01010, 0b00100, 0b01010, 0b10001, 0b10001],
        _ => [0; 7],
    }
}

impl Skin {
    const ALL: [Self; 3] = [Self::Bevels, Self::DarkWithGaps, Self::Chessboard];

    /// The colour of one pixel of a cell.
    fn colour(self, symbol: char, is_odd: bool, x: u32, y: u32) -> [u8; 3] {
        let is_ink = (7..17).contains(&x)
            && (5..19).contains(&y)
            && dots(symbol)[(y as usize - 5) / 2] & (0b10000 >> ((x - 7) / 2)) != 0;
        let (is_open, shade) = (symbol.is_ascii_digit(), 10 * u8::from(is_odd));
        match self {
            _ if is_ink && symbol == 'F' => [220, 20, 20],
            Self::DarkWithGaps if is_ink => [240; 3],
            _ if is_ink => [20, 30, 110],
            Self::Bevels if is_open && x.min(y) == 0 => [130; 3],
            Self::Bevels if !is_open && x.min(y) < 2 => [250; 3],
            Self::Bevels if !is_open && x.max(y) >= PITCH - 2 => [120; 3],
            Self::Bevels => [195; 3],
            Self::DarkWithGaps if x.min(y) == 0 || x.max(y) == PITCH - 1 => [20; 3],
            Self::DarkWithGaps if is_open => [45; 3],
            Self::DarkWithGaps => [90, 100, 120],
            Self::Chessboard if is_open => [230 + shade, 220 + shade, 200 + shade],
            Self::Chessboard => [110 + shade, 170 + shade, 220 + shade],
        }
    }

    fn paint(self, rows: &str) -> RgbImage {
        let rows: Vec<Vec<char>> = rows.split('/').map(|row| row.chars().collect()).collect();
        let (width, height) = (PITCH * rows[0].len() as u32, PITCH * rows.len() as u32);
        let board = RgbImage::from_fn(width, height, |x, y| {
            let (column, row) = ((x / PITCH) as usize, (y / PITCH) as usize);
            Rgb(self.colour(rows[row][column], (row + column) % 2 == 1, x % PITCH, y % PITCH))
        });
        let mut page = RgbImage::from_pixel(width + 2 * MARGIN, height + 2 * MARGIN, Rgb([20; 3]));
        imageops::replace(&mut page, &board, MARGIN.into(), MARGIN.into());
        page
    }
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read_file(bytes: &[u8]) -> Result<ShownPosition, FormatError> {
    let (format, reading) = read_unnamed(bytes)?;
    assert_eq!(format, Format::Picture);
    reading.into_position()
}

fn read(picture: &RgbImage) -> Result<ShownPosition, FormatError> {
    super::read_pixels(picture)?.read()
}

fn rows(position: &ShownPosition) -> String {
    let symbol = |cell| match position.face(cell) {
        Face::Mine => '*',
        face => symbol(face),
    };
    let size = position.size();
    let rows: Vec<String> =
        (0..size.height()).map(|row| size.row(row).map(symbol).collect()).collect();
    rows.join("/")
}

#[test]
fn every_skin_is_read_from_every_kind_of_file_and_at_any_zoom() {
    let files = [(ImageFormat::Png, 100), (ImageFormat::Jpeg, 137), (ImageFormat::WebP, 79)];
    for skin in Skin::ALL {
        let picture = skin.paint(GAME);
        for (format, zoom) in files {
            let (width, height) = (picture.width() * zoom / 100, picture.height() * zoom / 100);
            let zoomed = imageops::resize(&picture, width, height, FilterType::Triangle);
            let read =
                read_file(&saved(&zoomed, format)).map(|read| (rows(&read), read.cut, read.total));
            assert_eq!(read, Ok((GAME.into(), Sides::empty(), None)), "{skin:?} {format:?}");
        }
    }
}

#[test]
fn a_lost_game_shows_its_mines() {
    assert_eq!(rows(&read(&Skin::DarkWithGaps.paint(LOST)).unwrap()), LOST);
}

#[test]
fn a_side_is_cut_unless_the_board_is_seen_to_end() {
    let without_two_columns: Vec<&str> = GAME.split('/').map(|row| &row[2..]).collect();
    for skin in Skin::ALL {
        let picture = skin.paint(GAME);
        // On the border between two cells, and through a cell.
        for left in [MARGIN + 2 * PITCH, MARGIN + 3 * PITCH / 2] {
            let cropped = imageops::crop_imm(&picture, left, 0, u32::MAX, u32::MAX).to_image();
            let position = read(&cropped).unwrap();
            assert_eq!(rows(&position), without_two_columns.join("/"), "{skin:?}");
            assert_eq!(position.cut, Side::Left, "{skin:?}");
        }
        let tight = imageops::crop_imm(&picture, MARGIN, MARGIN, 10 * PITCH, 8 * PITCH).to_image();
        assert_eq!(read(&tight).unwrap().cut, Sides::all(), "{skin:?}");
    }
}

#[test]
fn a_side_that_another_window_covers_is_cut() {
    let mut picture = Skin::Bevels.paint(GAME);
    let window = RgbImage::from_pixel(200, 400, Rgb([255; 3]));
    imageops::replace(&mut picture, &window, (MARGIN + 8 * PITCH + 10).into(), 0);
    let position = read(&picture).unwrap();
    assert_eq!((position.size().width(), position.cut), (8, Side::Right.into()));
}

#[test]
fn the_kept_picture_is_exactly_the_cells() {
    let kept = super::read_pixels(&Skin::Chessboard.paint(GAME)).unwrap().picture.unwrap();
    assert_eq!((kept.width, kept.height), (10 * PITCH, 8 * PITCH));
    assert_eq!(kept.rgba.len() as u32, 4 * kept.width * kept.height);
    assert_eq!(kept.rgba[..4], [110, 170, 220, 255]);
}

#[test]
fn what_cannot_be_read_for_sure_is_refused() {
    let error = |rows: &str| read(&Skin::Bevels.paint(rows)).unwrap_err().0;
    let unknown_glyph = error(&GAME.replacen('.', "x", 1));
    assert!(unknown_glyph.contains("row 1, column 1"), "{unknown_glyph}");
    let empty_beside_closed = error(&GAME.replacen("..1", "..0", 1));
    assert!(empty_beside_closed.contains("touches a closed one"), "{empty_beside_closed}");
    let no_digits = error(&GAME.replace(['1', '2', '3'], "x"));
    assert!(no_digits.contains("no numbers"), "{no_digits}");
}

#[test]
fn a_picture_has_to_show_one_board() {
    let mut page = RgbImage::from_pixel(700, 300, Rgb([20; 3]));
    assert!(read(&page).unwrap_err().0.contains("no board"));
    imageops::replace(&mut page, &Skin::Bevels.paint(GAME), 0, 0);
    imageops::replace(&mut page, &Skin::DarkWithGaps.paint(GAME), 345, 11);
    assert!(read(&page).unwrap_err().0.contains("two boards"));
}

#[test]
fn noise_and_stripes_of_any_size_are_no_board() {
    let sides = [1, 2, 7, 31, 64, 150];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        for period in [2, 11, 13] {
            let shade = |x: u32, y: u32| (x / period * 97 + y / period * 57 + x * y % period) as u8;
            let picture = RgbImage::from_fn(width, height, |x, y| Rgb([shade(x, y); 3]));
            assert!(read(&picture).is_err(), "{width}×{height}, {period}");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = saved(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(); 2].concat());
    assert!(read_file(&file).unwrap_err().0.contains("50 megapixels"));
}

#[test]
fn a_grid_of_too_many_cells_is_refused() {
    let grid = RgbImage::from_fn(1224, 1224, |x, y| {
        Rgb([if (x % 12).min(y % 12) == 0 { 0 } else { 200 }; 3])
    });
    assert!(read(&grid).unwrap_err().0.contains("limit of 10000"));
}

#[test]
fn half_a_file_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = saved(&Skin::Bevels.paint(GAME), format);
        let error = read_file(&file[..file.len() / 2]).unwrap_err();
        assert!(error.0.contains("damaged or incomplete"), "{format:?}: {error}");
    }
}

#[test]
fn the_samples_are_read_rightly_or_refused() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/pictures");
    let Ok(truth) = std::fs::read_to_string(folder.join("truth.tsv")) else {
        // Past the test runner, which would swallow it.
        return writeln!(std::io::stderr(), "skipped: the outside samples are absent").unwrap();
    };
    for line in truth.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let read = read_file(&std::fs::read(folder.join(fields[0])).unwrap());
        // One skin has no grid, and one has dots for digits.
        if read.is_ok() || !["kminesgreen", "libreminesdots"].contains(&fields[1]) {
            assert_eq!(
                read.map(|read| rows(&read)),
                Ok(fields[4].replace('?', ".")),
                "{}",
                fields[0]
            );
        }
    }
}
