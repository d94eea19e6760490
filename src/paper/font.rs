//! Takes the outlines of letters from the installed fonts.

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use ttf_parser::{Face, OutlineBuilder};

/// The best first. A letter that none of these has comes from any other font.
const FAMILIES: [&str; 6] =
    ["Noto Sans", "Liberation Sans", "DejaVu Sans", "Cantarell", "Ubuntu", "Noto Sans CJK SC"];
/// A glyph's lengths are in these parts of its font's size.
pub(super) const UNITS: f32 = 1000.0;

#[derive(Debug, Default)]
pub(super) struct Glyph {
    pub(super) advance: f32,
    /// Here y runs up.
    pub(super) outline: Vec<Segment>,
}

#[derive(Debug)]
pub(super) enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// Two control points, and the end.
    Curve([f32; 6]),
}

pub(super) struct Fonts(Database);

impl Fonts {
    pub(super) fn installed() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self(database)
    }

    /// `None` if no font has the letter.
    pub(super) fn glyph(&self, letter: char) -> Option<Glyph> {
        let mut faces: Vec<&FaceInfo> = self.0.faces().collect();
        faces.sort_by_key(|face| rank(face));
        faces.iter().find_map(|face| {
            self.0.with_face_data(face.id, |data, index| read_glyph(data, index, letter))?
        })
    }
}

/// The lower, the plainer the font.
fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let is_named = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        FAMILIES.iter().position(is_named).unwrap_or(FAMILIES.len()),
        !face.post_script_name.contains("Sans") || face.monospaced,
    )
}

fn read_glyph(data: &[u8], index: u32, letter: char) -> Option<Glyph> {
    let face = Face::parse(data, index).ok()?;
    let id = face.glyph_index(letter)?;
    let scale = UNITS / f32::from(face.units_per_em());
    let mut tracer = Tracer { scale, last: (0.0, 0.0), outline: Vec::new() };
    // A font of bitmaps has no outlines.
    if face.outline_glyph(id, &mut tracer).is_none() && !letter.is_whitespace() {
        return None;
    }
    Some(Glyph { advance: scale * f32::from(face.glyph_hor_advance(id)?), outline: tracer.outline })
}

struct Tracer {
    scale: f32,
    last: (f32, f32),
    outline: Vec<Segment>,
}

impl Tracer {
    fn scaled<const N: usize>(&self, lengths: [f32; N]) -> [f32; N] {
        lengths.map(|length| (length * self.scale).round())
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.push(Segment::Move(self.scaled([x, y])));
        self.last = (x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.push(Segment::Line(self.scaled([x, y])));
        self.last = (x, y);
    }

    /// PDF has only cubic curves. This one has the shape of the quadratic.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let toward = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
        let (x0, y0) = self.last;
        self.curve_to(toward(x0, x1), toward(y0, y1), toward(x, x1), toward(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.push(Segment::Curve(self.scaled([x1, y1, x2, y2, x, y])));
        self.last = (x, y);
    }

    /// Filling an outline closes it.
    fn close(&mut self) {}
}
