//! Draws a board with its row and column numbers, so that it survives a grey photocopy.

use super::drawing::{Area, Drawing, Ink, PAGE, PRINTED, Point, circle, rectangle};
use crate::engine::{Cell, Face, Size};
use crate::i18n::gettext_f;
use crate::presenter::{Remark, Role, Scene};
use crate::solver::HintKind;
use crate::text::phrases;

/// On a page, the cells of a larger board would be under 2 mm wide.
const LONGEST_SIDE: u16 = 100;
/// The strip for the row and column numbers, as a share of a cell's side.
const RULER: f32 = 0.7;
/// A cell's side in a picture, and at most on a page of its own.
const LARGE_CELL: f32 = 40.0;
/// In cells' widths: from one row of hexagons to the next, and how far a tip stands out of a square.
const HEXAGON_ROW: f32 = 0.866;
const HEXAGON_TIP: f32 = 0.077;
const CAPTION_SIZE: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 24.0;

/// Light enough to write on with a pencil.
const CLOSED: Ink = Ink(0xd9d9d9);
const UNSEEN: Ink = Ink(0xf0f0f0);
const SHADED: Ink = Ink(0xa9a0d8);
const STRIPED: Ink = Ink(0xf0cf7a);
const RED: Ink = Ink(0xc01c28);
const GREEN: Ink = Ink(0x146c3a);

/// What one cell shows.
#[derive(Debug, Clone, Copy)]
pub(super) struct PaperCell {
    pub(super) face: Face,
    pub(super) role: Option<Role>,
    pub(super) percent: Option<u8>,
    /// Whether it lies past a cut side, and may not exist.
    pub(super) is_unseen: bool,
}

/// A board with a line of text above it.
#[derive(Debug, Clone)]
pub(crate) struct PaperBoard {
    pub(super) caption: String,
    pub(super) size: Size,
    /// Row by row.
    pub(super) cells: Vec<PaperCell>,
}

impl PaperBoard {
    /// The board on show, with the marks of a hint and the odds. The error says why there is none.
    pub(crate) fn of(scene: &Scene) -> Result<Self, String> {
        let size = scene.size();
        if size.width().max(size.height()) > LONGEST_SIDE {
            return Err(gettext_f(
                "the board must have from 1 to {columns} columns and from 1 to {rows} rows",
                &[("columns", &LONGEST_SIDE), ("rows", &LONGEST_SIDE)],
            ));
        }
        let paper_cell = |cell| PaperCell {
            face: scene.face(cell),
            role: scene.role(cell),
            percent: scene.percent(cell),
            is_unseen: scene.remark(cell) == Some(Remark::Unseen),
        };
        let mut caption = phrases::counter(scene);
        if size.shape().wraps() {
            // Nothing else on the page shows that.
            caption = format!("{caption} · {}", phrases::shape_name(size.shape()));
        }
        Ok(Self { caption, size, cells: size.cells().map(paper_cell).collect() })
    }

    /// A picture just large enough for the board.
    pub(crate) fn picture(&self) -> Drawing {
        const MARGIN: f32 = 12.0;
        const CAPTION_WIDTH: f32 = 200.0;
        let (across, down) = self.extent();
        let width = ((across + RULER) * LARGE_CELL).max(CAPTION_WIDTH);
        let height = (down + RULER) * LARGE_CELL + CAPTION_HEIGHT;
        let mut drawing = Drawing::white((width + 2.0 * MARGIN, height + 2.0 * MARGIN));
        self.draw(&mut drawing, Area { left: MARGIN, top: MARGIN, width, height }, LARGE_CELL);
        drawing
    }

    /// A page, which lies on its side for a wide board.
    pub(crate) fn page(&self) -> Drawing {
        let (mut size, mut area) = (PAGE, PRINTED);
        if self.size.width() > self.size.height() {
            size = (size.1, size.0);
            area = Area { left: area.top, top: area.left, width: area.height, height: area.width };
        }
        let mut drawing = Drawing::white(size);
        self.draw(&mut drawing, area, LARGE_CELL);
        drawing
    }

    /// Its width and height, in cells.
    fn extent(&self) -> Point {
        let (columns, rows) = (f32::from(self.size.width()), f32::from(self.size.height()));
        if self.size.shape().is_staggered() {
            (columns + 0.5, (rows - 1.0) * HEXAGON_ROW + 1.0 + 2.0 * HEXAGON_TIP)
        } else {
            (columns, rows)
        }
    }

    /// The top left corner of the square that a cell's signs are drawn in.
    fn corner(&self, Cell { row, column }: Cell) -> Point {
        let shape = self.size.shape();
        let across = f32::from(column) + if shape.is_indented(row) { 0.5 } else { 0.0 };
        let row = f32::from(row);
        (across, if shape.is_staggered() { HEXAGON_TIP + row * HEXAGON_ROW } else { row })
    }

    /// Draws it in the area's top left corner, with cells as large as fit, up to `largest_side`.
    pub(super) fn draw(&self, drawing: &mut Drawing, area: Area, largest_side: f32) {
        let (columns, rows) = (self.size.width(), self.size.height());
        let (right, bottom) = self.extent();
        let side = largest_side
            .min(area.width / (right + RULER))
            .min((area.height - CAPTION_HEIGHT) / (bottom + RULER));
        let (left, top) = (area.left + RULER * side, area.top + CAPTION_HEIGHT + RULER * side);
        let at = |across: f32, down: f32| (left + across * side, top + down * side);

        let caption_room = area.width - RULER * side;
        let baseline = (left, area.top + CAPTION_SIZE);
        drawing.write(self.caption.clone(), baseline, CAPTION_SIZE, caption_room);
        for column in 1..=columns {
            let middle = at(f32::from(column) - 0.5, -RULER / 2.0);
            drawing.write_centred(column.to_string(), middle, 0.36 * side, Ink::GREY);
        }
        for row in 1..=rows {
            let middle = at(-RULER / 2.0, self.corner(Cell::new(row - 1, 0)).1 + 0.5);
            drawing.write_centred(row.to_string(), middle, 0.36 * side, Ink::GREY);
        }

        let is_hex = self.size.shape().is_staggered();
        let outline = if is_hex { hexagon() } else { rectangle((0.0, 0.0), (1.0, 1.0)) };
        for (place, &cell) in self.size.cells().zip(&self.cells) {
            let (across, down) = self.corner(place);
            let mut pen = CellPen { drawing, corner: at(across, down), side };
            pen.draw(cell, &outline);
            if is_hex {
                pen.line(&outline, 0.02, Ink::GREY);
            }
        }
        if is_hex {
            return;
        }

        for across in (1..columns).map(f32::from) {
            drawing.line(vec![at(across, 0.0), at(across, bottom)], 0.02 * side, Ink::GREY);
        }
        for down in (1..rows).map(f32::from) {
            drawing.line(vec![at(0.0, down), at(right, down)], 0.02 * side, Ink::GREY);
        }
        drawing.line(rectangle(at(0.0, 0.0), at(right, bottom)), 0.05 * side, Ink::BLACK);
    }
}

/// Around the square from (0, 0) to (1, 1), past which only its tips reach.
fn hexagon() -> Vec<Point> {
    let (top, bottom) = (-HEXAGON_TIP, 1.0 + HEXAGON_TIP);
    let (upper, lower) = (bottom - HEXAGON_ROW, top + HEXAGON_ROW);
    vec![
        (0.5, top),
        (1.0, upper),
        (1.0, lower),
        (0.5, bottom),
        (0.0, lower),
        (0.0, upper),
        (0.5, top),
    ]
}

/// Draws in one cell, whose corners are (0, 0) and (1, 1).
struct CellPen<'a> {
    drawing: &'a mut Drawing,
    corner: Point,
    side: f32,
}

impl CellPen<'_> {
    const MIDDLE: Point = (0.5, 0.5);

    fn draw(&mut self, cell: PaperCell, outline: &[Point]) {
        if let Face::Open(number) = cell.face {
            self.number(number, cell.role);
            return;
        }
        let ground = match cell.role {
            Some(Role::Shaded) => SHADED,
            Some(Role::Striped) => STRIPED,
            _ if cell.is_unseen => UNSEEN,
            _ => CLOSED,
        };
        self.fill(outline, ground);
        match (cell.face, cell.role) {
            (Face::WrongFlag, _) | (_, Some(Role::Marked(HintKind::WrongFlag))) => {
                self.flag();
                self.line(&[(0.2, 0.2), (0.8, 0.8)], 0.07, Ink::BLACK);
                self.line(&[(0.8, 0.2), (0.2, 0.8)], 0.07, Ink::BLACK);
            }
            (Face::Flag, _) => self.flag(),
            (Face::Exploded, _) => self.mine(RED),
            (Face::Mine, _) | (_, Some(Role::Marked(HintKind::Mined))) => self.mine(Ink::BLACK),
            (_, Some(Role::Marked(HintKind::Safe))) => self.tick(GREEN),
            (_, Some(Role::KnownMine | Role::WouldBe { is_mine: true })) => self.mine(Ink::GREY),
            (_, Some(Role::KnownSafe | Role::WouldBe { is_mine: false })) => self.tick(Ink::GREY),
            (Face::Question, _)
            | (_, Some(Role::Marked(HintKind::Guess) | Role::Supposed { .. })) => {
                self.write("?".into(), 0.6);
            }
            _ if cell.is_unseen => self.write("…".into(), 0.5),
            _ => {
                if let Some(percent) = cell.percent {
                    self.write(format!("{percent}%"), 0.3);
                }
            }
        }
    }

    fn number(&mut self, number: u8, role: Option<Role>) {
        if number > 0 {
            self.write(number.to_string(), 0.6);
        }
        match role {
            Some(Role::Reason) => self.line(&circle(Self::MIDDLE, 0.4), 0.05, Ink::BLACK),
            Some(Role::SecondReason) => {
                self.line(&rectangle((0.14, 0.14), (0.86, 0.86)), 0.05, Ink::BLACK);
            }
            _ => {}
        }
    }

    fn flag(&mut self) {
        self.fill(&[(0.38, 0.2), (0.76, 0.37), (0.38, 0.54)], RED);
        self.line(&[(0.38, 0.2), (0.38, 0.78)], 0.06, Ink::BLACK);
        self.line(&[(0.26, 0.78), (0.54, 0.78)], 0.07, Ink::BLACK);
    }

    fn mine(&mut self, ink: Ink) {
        self.fill(&circle(Self::MIDDLE, 0.21), ink);
        for (across, down) in [(0.29, 0.0), (0.0, 0.29), (0.2, 0.2), (0.2, -0.2)] {
            self.line(&[(0.5 - across, 0.5 - down), (0.5 + across, 0.5 + down)], 0.07, ink);
        }
    }

    fn tick(&mut self, ink: Ink) {
        self.line(&[(0.26, 0.53), (0.43, 0.7), (0.75, 0.31)], 0.1, ink);
    }

    fn fill(&mut self, corners: &[Point], ink: Ink) {
        self.drawing.fill(corners.iter().map(|&corner| self.at(corner)).collect(), ink);
    }

    fn line(&mut self, points: &[Point], width: f32, ink: Ink) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.drawing.line(points, width * self.side, ink);
    }

    fn write(&mut self, text: String, size: f32) {
        self.drawing.write_centred(text, self.at(Self::MIDDLE), size * self.side, Ink::BLACK);
    }

    fn at(&self, (across, down): Point) -> Point {
        (self.corner.0 + across * self.side, self.corner.1 + down * self.side)
    }
}
