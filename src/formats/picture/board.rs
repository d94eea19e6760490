//! Settles where a board ends, and at which sides it is cut off.

use std::collections::HashMap;
use std::rc::Rc;

use image::RgbImage;

use super::edges::Plane;
use super::lattice::{Area, Lattice, Place, SHORTEST_SIDE, places};
use super::network::{Chances, Class};
use super::patch::quantile;
use super::tile::Tile;
use crate::engine::{Cell, Side, Sides, Size};

/// A step in brightness from which on the borders between cells can be followed.
const CLEAR_STEP: f32 = 4.0;
/// What has fewer cells across is taken for a piece of a board.
const NARROWEST_BOARD: usize = 5;
/// A tile whose look is this near to that of one on the board is of the same skin.
const KNOWN_LOOK: f32 = 15.0;

pub(super) struct Board {
    pub(super) lattice: Lattice,
    pub(super) size: Size,
    /// Row by row.
    pub(super) tiles: Vec<Rc<Tile>>,
    pub(super) cut: Sides,
    /// False if what lies beside the board could as well be more of it.
    pub(super) has_clear_outline: bool,
}

impl Board {
    /// Starts from the lattice's area, and moves each side to where the tiles end.
    pub(super) fn on(lattice: Lattice, picture: &RgbImage, planes: &[Plane; 2]) -> Option<Self> {
        let mut survey = Survey { picture, planes, lattice, tiles: HashMap::new(), is_ruled: true };
        for side in Sides::all() {
            survey.trim(side);
        }
        while !survey.is_hopeless() {
            survey.is_ruled = survey.digits_have_edges();
            if !Sides::all().iter().any(|side| survey.grow(side) || survey.bridge(side)) {
                break;
            }
        }

        let area = survey.lattice.area.clone();
        Some(Self {
            size: Size::new(area[0].len() as u32, area[1].len() as u32).ok()?,
            tiles: survey.uncovered_tiles(),
            cut: Sides::all().iter().filter(|&side| !survey.is_seen_to_end(side)).collect(),
            has_clear_outline: Sides::all().iter().all(|side| survey.is_clear(side)),
            lattice: survey.lattice,
        })
    }

    /// Whether there are numbers, and little that does not belong on a board.
    pub(super) fn has_numbers(&self) -> bool {
        let digits = self.tiles.iter().filter(|tile| tile.is_digit()).count();
        let others = self.tiles.iter().filter(|tile| tile.class == Class::Other).count();
        digits > 2 * others
    }

    /// A few cells are a board in a picture that is cropped to them, and otherwise an accident.
    pub(super) fn is_speck(&self) -> bool {
        let ([xs, ys], [across, down]) = (self.lattice.pixels(0.0), &self.lattice.rulers);
        self.lattice.area.iter().any(|cells| cells.len() < NARROWEST_BOARD)
            && 4 * xs.len() * ys.len() < across.length * down.length
    }

    /// Looks more closely at the glyphs of which the network is not sure.
    pub(super) fn look_again(&mut self, picture: &RgbImage) {
        for (place, tile) in places(&self.lattice.area).zip(&mut self.tiles) {
            if tile.clearness() < 0.97 {
                *tile = Rc::new(tile.looked_at_again(picture, self.lattice.frame(place)));
            }
        }
    }

    pub(super) fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[self.size.index(cell)]
    }

    /// How many more neighbours could hold a mine than the cell's number asks for.
    /// Those beyond a cut side always could.
    pub(super) fn room_around(&self, cell: Cell, could_hold: impl Fn(Cell) -> bool) -> i32 {
        let Some(number) = self.tile(cell).clear_digit() else { return 0 };
        let is_at = |side| match side {
            Side::Top => cell.row == 0,
            Side::Left => cell.column == 0,
            Side::Bottom => cell.row + 1 == self.size.height(),
            Side::Right => cell.column + 1 == self.size.width(),
        };
        let shown = self.size.neighbours(cell).count();
        let unseen = if self.cut.iter().any(is_at) { 8 - shown } else { 0 };
        let holders = self.size.neighbours(cell).filter(|&near| could_hold(near));
        (holders.count() + unseen) as i32 - i32::from(number)
    }

    /// Whether some number would lack room for its mines if these cells were open.
    pub(super) fn needs_for_mines(&self, cells: &[Cell]) -> bool {
        let mut touching: Vec<Cell> =
            cells.iter().flat_map(|&cell| self.size.neighbours(cell)).collect();
        touching.retain(|&cell| self.tile(cell).is_digit());
        touching.sort_unstable();
        let could_hold = |cell| !self.tile(cell).is_digit();
        cells.iter().all(|&cell| could_hold(cell))
            && touching
                .chunk_by(|one, other| one == other)
                .any(|touches| self.room_around(touches[0], could_hold) < touches.len() as i32)
    }
}

/// The axis that crosses this side, and whether the side is at its far end.
fn axis_of(side: Side) -> (usize, bool) {
    match side {
        Side::Left => (0, false),
        Side::Right => (0, true),
        Side::Top => (1, false),
        Side::Bottom => (1, true),
    }
}

struct Survey<'a> {
    picture: &'a RgbImage,
    planes: &'a [Plane; 2],
    lattice: Lattice,
    tiles: HashMap<Place, Rc<Tile>>,
    /// Whether open cells have edges. In some skins only the closed ones do.
    is_ruled: bool,
}

impl Survey<'_> {
    fn tile(&mut self, place: Place) -> Rc<Tile> {
        let read = || Rc::new(Tile::read(self.picture, self.lattice.frame(place)));
        Rc::clone(self.tiles.entry(place).or_insert_with(read))
    }

    fn tiles_in(&mut self, area: &Area) -> Vec<Rc<Tile>> {
        places(area).map(|place| self.tile(place)).collect()
    }

    fn edge_count(&self, place: Place) -> usize {
        self.lattice.edges(self.planes, place).filter(|&is_seen| is_seen).count()
    }

    /// The board's last row or column at this side.
    fn last_line(&self, side: Side) -> Area {
        let (axis, is_far) = axis_of(side);
        let mut line = self.lattice.area.clone();
        let at = if is_far { line[axis].end - 1 } else { line[axis].start };
        line[axis] = at..at + 1;
        line
    }

    /// The row or column after the last, if it is in the picture.
    fn next_line(&self, side: Side) -> Option<Area> {
        let (axis, is_far) = axis_of(side);
        let mut line = self.last_line(side);
        let at = if is_far { line[axis].end } else { line[axis].start.checked_sub(1)? };
        line[axis] = at..at + 1;
        (at < self.lattice.rulers[axis].count()).then_some(line)
    }

    fn move_out(&mut self, side: Side, lines: isize) {
        let (axis, is_far) = axis_of(side);
        let cells = &mut self.lattice.area[axis];
        if is_far {
            cells.end = cells.end.saturating_add_signed(lines);
        } else {
            cells.start = cells.start.saturating_add_signed(-lines);
        }
    }

    fn is_foreign(&mut self, line: &Area) -> bool {
        let tiles = self.tiles_in(line);
        2 * tiles.iter().filter(|tile| tile.class == Class::Other).count() > tiles.len()
    }

    fn trim(&mut self, side: Side) {
        while self.lattice.area[axis_of(side).0].len() > SHORTEST_SIDE
            && self.is_foreign(&self.last_line(side))
        {
            self.move_out(side, -1);
        }
    }

    /// Whether so much is foreign that this will be no board, however it grows.
    fn is_hopeless(&mut self) -> bool {
        const SPARE: usize = 20;
        let tiles = self.tiles_in(&self.lattice.area.clone());
        let others = tiles.iter().filter(|tile| tile.class == Class::Other).count();
        others > SPARE + tiles.iter().filter(|tile| tile.is_digit()).count()
    }

    /// Whether the digits in the area mostly have edges on every side.
    fn digits_have_edges(&mut self) -> bool {
        let mut digits: Vec<Place> = places(&self.lattice.area).collect();
        digits.retain(|&place| self.tile(place).is_digit());
        4 * digits.iter().filter(|&&place| self.edge_count(place) == 4).count() > 3 * digits.len()
    }

    /// Takes in the next line, if it belongs to the board.
    fn grow(&mut self, side: Side) -> bool {
        let Some(line) = self.next_line(side) else { return false };
        let is_ruled_alike = [0.25, 0.5, 0.75].iter().all(|&depth| self.goes_on(side, depth));
        let belongs =
            (is_ruled_alike && self.is_mostly_known(&line)) || self.has_more_tiles_than_not(&line);
        if belongs {
            self.move_out(side, 1);
        }
        belongs
    }

    /// Takes in a few lines of empty cells that have no edges, if the board goes on after them.
    fn bridge(&mut self, side: Side) -> bool {
        const WIDEST: usize = 5;
        let before = self.lattice.area.clone();
        for _ in 0..WIDEST {
            if !self.blends_in(side) {
                break;
            }
            self.move_out(side, 1);
            if self.grow(side) {
                return true;
            }
        }
        self.lattice.area = before;
        false
    }

    fn is_known(&mut self, place: Place) -> bool {
        let look = self.tile(place).look;
        places(&self.lattice.area).any(|inside| self.tile(inside).look.distance(&look) < KNOWN_LOOK)
    }

    fn is_mostly_known(&mut self, line: &Area) -> bool {
        let known = places(line).filter(|&place| self.is_known(place)).count();
        2 * known > places(line).count() && !self.is_foreign(line)
    }

    /// Whether the board has this very glyph, on a like tile.
    fn is_known_glyph(&mut self, place: Place) -> bool {
        let tile = self.tile(place);
        tile.class != Class::Blank
            && self.is_known(place)
            && places(&self.lattice.area).any(|inside| self.tile(inside).has_same_glyph(&tile))
    }

    /// Where lines are faint or missing: weighs the cells that show a tile against those that
    /// show something foreign.
    fn has_more_tiles_than_not(&mut self, line: &Area) -> bool {
        let knows_digits = places(&self.lattice.area).any(|place| self.tile(place).is_digit());
        let vote = |place| {
            let tile = self.tile(place);
            if self.is_ruled && self.edge_count(place) < 2 {
                -1
            } else if tile.class == Class::Blank {
                i32::from(!self.is_ruled && self.edge_count(place) == 4 && self.is_known(place))
            } else if self.is_known_glyph(place) {
                1
            } else if tile.is_digit() {
                i32::from(!self.is_ruled && (!knows_digits || self.is_known(place)))
            } else if matches!(tile.class, Class::Flag | Class::Mine) {
                0
            } else {
                -1
            }
        };
        places(line).map(vote).sum::<i32>() > 0
    }

    /// How clearly the borders between the cells cross a line that runs along this side,
    /// `depth` cells outside it. `None` if that line is not in the picture.
    fn borders_at(&self, side: Side, depth: f32) -> Option<f32> {
        let (axis, is_far) = axis_of(side);
        let (ruler, cells) = (&self.lattice.rulers[axis], &self.lattice.area[axis]);
        let at = if is_far {
            ruler.border(cells.end) + depth * ruler.pitch
        } else {
            ruler.border(cells.start) - depth * ruler.pitch
        };
        let (other, plane) = (&self.lattice.rulers[1 - axis], &self.planes[1 - axis]);
        let borders = self.lattice.area[1 - axis].clone().skip(1).map(|cell| other.border(cell));
        let steps = borders.map(|border| f32::from(plane.step_near(border, at, other.pitch)));
        (0.0..ruler.length as f32).contains(&at).then(|| quantile(steps, 0.45))
    }

    /// How clear the borders at this depth are, as a share of those one cell further in.
    /// `None` if those are too faint to compare with.
    fn share_of_borders(&self, side: Side, depth: f32) -> Option<f32> {
        let pixel = 1.0 / self.lattice.rulers[axis_of(side).0].pitch;
        let inside = [-pixel, 0.0, pixel].map(|shift| self.borders_at(side, depth - 1.0 + shift));
        let inside = inside.into_iter().flatten().reduce(f32::min)?;
        let outside = self.borders_at(side, depth)?;
        (inside >= CLEAR_STEP).then(|| if outside < CLEAR_STEP { 0.0 } else { outside / inside })
    }

    fn goes_on(&self, side: Side, depth: f32) -> bool {
        self.share_of_borders(side, depth).is_some_and(|share| share >= 0.25)
    }

    /// Fainter borders may be those of another kind of tile, so they must be all but gone.
    fn stops(&self, side: Side, depth: f32) -> bool {
        self.share_of_borders(side, depth).is_some_and(|share| share < 0.08)
    }

    /// The board ends where its last tiles are whole, and no other tiles begin after them.
    fn is_seen_to_end(&self, side: Side) -> bool {
        let is_covered = self.is_ruled && self.stops(side, -0.2);
        let is_only_a_piece = self.lattice.area[axis_of(side).0].len() < NARROWEST_BOARD;
        if is_covered
            || is_only_a_piece
            || [0.15, 0.2, 0.25, 0.3].iter().any(|&depth| self.goes_on(side, depth))
        {
            return false;
        }
        let stops = |&depth: &f32| self.stops(side, depth);
        self.next_line(side).is_some()
            || (self.is_ruled && [0.08, 0.12, 0.16, 0.2, 0.3, 0.4].iter().any(stops))
    }

    /// Whether it is plain that the next line is no whole line of the board.
    fn is_clear(&mut self, side: Side) -> bool {
        let Some(line) = self.next_line(side) else { return true };
        // Something may cover a part of the next line. The board is then cut off there.
        let is_covered = self.is_ruled && !self.is_seen_to_end(side) && !self.goes_on(side, 0.75);
        let is_left_out = |place| {
            self.tile(place).is_digit()
                && self.is_known_glyph(place)
                && (!is_covered || self.edge_count(place) == 4)
        };
        !places(&line).any(is_left_out) && (is_covered || !self.blends_in(side))
    }

    /// Whether the next line could be one of tiles that have no edges.
    fn blends_in(&mut self, side: Side) -> bool {
        let Some(line) = self.next_line(side) else { return false };
        let known = self.tiles_in(&self.lattice.area.clone());
        let (last, next) = (self.tiles_in(&self.last_line(side)), self.tiles_in(&line));
        let is_alike = |one: &Tile, other: &Tile| one.look.distance(&other.look) < 7.0;
        let could_follow = |(last, next): &(&Rc<Tile>, &Rc<Tile>)| match last.class {
            Class::Digit(_) => known.iter().any(|tile| is_alike(tile, next)),
            _ => is_alike(last, next),
        };
        5 * last.iter().zip(&next).filter(could_follow).count() >= 4 * last.len()
    }

    /// The tiles. Where a ruled board shows no edge at all, something lies over it.
    fn uncovered_tiles(&mut self) -> Vec<Rc<Tile>> {
        let places = places(&self.lattice.area);
        let tile = |place| {
            let tile = self.tile(place);
            if self.is_ruled && tile.class == Class::Blank && self.edge_count(place) == 0 {
                let (class, chances) = (Class::Other, Chances::certain(Class::Other));
                return Rc::new(Tile { chances, class, ..Tile::clone(&tile) });
            }
            tile
        };
        places.map(tile).collect()
    }
}
