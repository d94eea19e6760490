//! Writes drawings as the pages of a PDF. It holds the letters that it uses as a font of its own,
//! so it prints the same anywhere.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::drawing::{Drawing, Label, Point, Shape};
use super::font::{Fonts, Glyph, Segment, UNITS};
use crate::i18n::gettext_f;

const FONT: Name = Name(b"Letters");
/// The box that holds any glyph.
const GLYPH_BOX: Rect = Rect { x1: -UNITS, y1: -UNITS, x2: 2.0 * UNITS, y2: 2.0 * UNITS };

/// A letter's code in the document is its index.
type Letters = Vec<(char, Glyph)>;

/// The error names a letter that no installed font has.
pub(crate) fn pdf(pages: &[Drawing]) -> Result<Vec<u8>, String> {
    let fonts = Fonts::installed();
    pdf_with(pages, |letter| fonts.glyph(letter))
}

pub(super) fn pdf_with(
    pages: &[Drawing],
    glyph_of: impl Fn(char) -> Option<Glyph>,
) -> Result<Vec<u8>, String> {
    let letters = letters_of(pages, glyph_of)?;
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let (catalogue, tree) = (ids.bump(), ids.bump());
    let font = write_font(&mut pdf, &mut ids, &letters);

    let mut page_ids = Vec::new();
    for drawing in pages {
        let (id, content) = (ids.bump(), ids.bump());
        pdf.stream(content, &content_of(drawing, &letters));
        let mut page = pdf.page(id);
        page.parent(tree).contents(content);
        page.media_box(Rect::new(0.0, 0.0, drawing.size.0, drawing.size.1));
        page.resources().fonts().pair(FONT, font);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalogue).pages(tree);
    Ok(pdf.finish())
}

fn letters_of(
    pages: &[Drawing],
    glyph_of: impl Fn(char) -> Option<Glyph>,
) -> Result<Letters, String> {
    let mut used = BTreeSet::new();
    for shape in pages.iter().flat_map(|page| &page.shapes) {
        if let Shape::Text(label) = shape {
            used.extend(label.text.chars());
        }
    }
    // All the words are Sapper's own few sentences, which even in Chinese have about a hundred.
    assert!(used.len() <= 256, "a code is one byte");
    let with_glyph = |letter| match glyph_of(letter) {
        Some(glyph) => Ok((letter, glyph)),
        None => {
            Err(gettext_f("no installed font has the letter “{letter}”", &[("letter", &letter)]))
        }
    };
    used.into_iter().map(with_glyph).collect()
}

/// A Type 3 font, whose glyphs are drawn as a page is.
fn write_font(pdf: &mut Pdf, ids: &mut Ref, letters: &Letters) -> Ref {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    // With it, the text can be searched, copied and read aloud.
    let mut unicode = UnicodeCmap::<u8>::new(FONT, system);
    let mut glyphs = Vec::new();
    for ((letter, glyph), code) in letters.iter().zip(0..=u8::MAX) {
        unicode.pair(code, *letter);
        let id = ids.bump();
        pdf.stream(id, &content_of_glyph(glyph));
        glyphs.push((format!("uni{:04X}", u32::from(*letter)), id));
    }
    let (id, unicode_id) = (ids.bump(), ids.bump());
    pdf.cmap(unicode_id, &unicode.finish());

    let named = || glyphs.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let mut font = pdf.type3_font(id);
    font.bbox(GLYPH_BOX).matrix([1.0 / UNITS, 0.0, 0.0, 1.0 / UNITS, 0.0, 0.0]);
    font.first_char(0).last_char(letters.len().saturating_sub(1) as u8);
    font.widths(letters.iter().map(|(_, glyph)| glyph.advance)).to_unicode(unicode_id);
    font.char_procs().pairs(named());
    font.encoding_custom().differences().consecutive(0, named().map(|(name, _)| name));
    id
}

fn content_of_glyph(glyph: &Glyph) -> Vec<u8> {
    let mut content = Content::new();
    let Rect { x1, y1, x2, y2 } = GLYPH_BOX;
    content.start_shape_glyph(glyph.advance, x1, y1, x2, y2);
    for segment in &glyph.outline {
        match *segment {
            Segment::Move([x, y]) => content.move_to(x, y),
            Segment::Line([x, y]) => content.line_to(x, y),
            Segment::Curve([x1, y1, x2, y2, x, y]) => content.cubic_to(x1, y1, x2, y2, x, y),
        };
    }
    if !glyph.outline.is_empty() {
        content.fill_nonzero();
    }
    content.finish().into_vec()
}

fn content_of(drawing: &Drawing, letters: &Letters) -> Vec<u8> {
    let mut content = Content::new();
    // In a PDF, y runs up.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.size.1]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &drawing.shapes {
        match shape {
            Shape::Polygon { corners, ink } => {
                let [red, green, blue] = ink.channels();
                content.set_fill_rgb(red, green, blue);
                trace(&mut content, corners);
                content.fill_nonzero();
            }
            Shape::Line { points, width, ink } => {
                let [red, green, blue] = ink.channels();
                content.set_stroke_rgb(red, green, blue).set_line_width(*width);
                trace(&mut content, points);
                content.stroke();
            }
            Shape::Text(label) => show(&mut content, label, letters),
        }
    }
    content.finish().into_vec()
}

fn trace(content: &mut Content, points: &[Point]) {
    let [(x, y), rest @ ..] = points else { return };
    content.move_to(*x, *y);
    for &(x, y) in rest {
        content.line_to(x, y);
    }
}

fn show(content: &mut Content, label: &Label, letters: &Letters) {
    let code_of = |wanted| letters.iter().position(|&(letter, _)| letter == wanted);
    let codes: Vec<u8> = label.text.chars().filter_map(code_of).map(|code| code as u8).collect();
    let advance: f32 = codes.iter().map(|&code| letters[usize::from(code)].1.advance / UNITS).sum();
    let size = label.size.min(label.room / advance);
    let (x, y) = (label.at.0 - label.align.shift(size * advance), label.at.1);
    let [red, green, blue] = label.ink.channels();
    content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT, size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&codes)).end_text();
}
