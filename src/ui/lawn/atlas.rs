//! The labels' pictures, side by side in one image.

use gtk::{gdk, pango};

use crate::engine::Face;
use crate::lawn::{Mark, Picture};
use crate::presenter::Role;
use crate::solver::HintKind;
use crate::ui::art::palette::{self, Colour, Palette};
use crate::ui::art::tiles::{Look, Painter, Style};

const SIDE: usize = 128;
/// As in the labels' shader.
const COLUMNS: usize = 16;
pub(super) const SIZE: (i32, i32) = ((COLUMNS * SIDE) as i32, 11 * SIDE as i32);

/// Red, green, blue and opacity, row by row.
pub(super) fn draw(text: pango::Context) -> Vec<u8> {
    // It is always morning on the lawn, whatever the desktop's theme.
    let style =
        Style { pixels: SIDE as i32, hexagon: None, palette: Palette::of(false, false), text };
    let mut image = vec![0; SIZE.0 as usize * SIZE.1 as usize * 4];
    for (picture, texture) in
        Picture::all().filter_map(|picture| Some((picture, paint(picture, &style)?)))
    {
        let mut downloader = gdk::TextureDownloader::new(&texture);
        downloader.set_format(gdk::MemoryFormat::R8g8b8a8Premultiplied);
        let (bytes, stride) = downloader.download_bytes();
        let slot = usize::from(picture.slot());
        let rows = image.chunks_mut(COLUMNS * SIDE * 4).skip(slot / COLUMNS * SIDE);
        for (row, source) in rows.zip(bytes.chunks(stride)) {
            row[slot % COLUMNS * SIDE * 4..][..SIDE * 4].copy_from_slice(&source[..SIDE * 4]);
        }
    }
    image
}

fn paint(picture: Picture, style: &Style) -> Option<gdk::Texture> {
    const WHITE: Colour = Colour(0xffffff);
    let painter = Painter::new(style);
    let closed = Look::plain(Face::Closed);
    let ink = |number: u8| style.palette.digits[usize::from(number.max(1) - 1)];
    let with = |role| Look { role: Some(role), ..closed };
    let marked = |kind| with(Role::Marked(kind));
    let look = match picture {
        Picture::Digit(number) => {
            return painter.outlined_text(&number.to_string(), ink(number), WHITE);
        }
        Picture::Faint(number) => {
            return painter.outlined_text(&number.to_string(), style.palette.dimmed(), WHITE);
        }
        Picture::Alarm(number) => {
            return painter.outlined_text(
                &number.to_string(),
                palette::EXCESS_INK,
                palette::BLAST_GROUND,
            );
        }
        Picture::Circled(number) => return painter.badge(number, Role::Reason),
        Picture::Boxed(number) => return painter.badge(number, Role::SecondReason),
        Picture::Question => return painter.outlined_text("?", style.palette.ink, WHITE),
        Picture::Percent(percent) => {
            return painter.sign(&format!("{percent}%"), palette::shade(percent));
        }
        Picture::Mark(Mark::Start | Mark::Reason | Mark::SecondReason) => {
            Look { is_start: true, ..closed }
        }
        Picture::Mark(Mark::Shaded) => with(Role::Shaded),
        Picture::Mark(Mark::Striped) => with(Role::Striped),
        Picture::Mark(Mark::SupposedMine) => with(Role::Supposed { is_mine: true }),
        Picture::Mark(Mark::SupposedSafe) => with(Role::Supposed { is_mine: false }),
        Picture::Mark(Mark::WouldBeMine) => with(Role::WouldBe { is_mine: true }),
        Picture::Mark(Mark::WouldBeSafe) => with(Role::WouldBe { is_mine: false }),
        Picture::Mark(Mark::KnownMine) => with(Role::KnownMine),
        Picture::Mark(Mark::KnownSafe) => with(Role::KnownSafe),
        Picture::Mark(Mark::Safe) => marked(HintKind::Safe),
        Picture::Mark(Mark::Mined) => marked(HintKind::Mined),
        Picture::Mark(Mark::Guess) => marked(HintKind::Guess),
        Picture::Mark(Mark::WrongFlag) => {
            return painter.outlined_text("×", palette::BLAST_GROUND, WHITE);
        }
    };
    painter.paint(look)
}
