//! A board's shape. Its table alone says which cells touch.

/// So many rows down, and so many cells to the right.
pub(crate) type Offset = (i32, i32);

/// No shape has more neighbours, so that a set of directions fits in a byte.
pub(crate) const MOST_NEIGHBOURS: usize = 8;

/// How the cells of a board lie to each other.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Eight neighbours, and fewer at an edge.
    #[default]
    Square,
    /// Six neighbours. Every second row lies half a cell to the right.
    Hex,
    /// Squares, where each edge touches the opposite one.
    Wrapped,
    /// Cells touch a knight's move apart. It shows that a table is all that a shape needs.
    #[cfg(test)]
    Knight,
}

impl strum::VariantArray for Shape {
    const VARIANTS: &[Self] = &[Self::Square, Self::Hex, Self::Wrapped];
}

impl strum::VariantNames for Shape {
    const VARIANTS: &[&str] = &["square", "hex", "wrapped"];
}

const SQUARES: &[Offset] = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// Here "down" means down and half a cell to the right, so that one table serves every row.
const HEXAGONS: &[Offset] = &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)];

impl Shape {
    /// The steps that lead to a cell's neighbours, row by row. The last is the way back from the
    /// first, and so on.
    pub(crate) const fn directions(self) -> &'static [Offset] {
        match self {
            Self::Square | Self::Wrapped => SQUARES,
            Self::Hex => HEXAGONS,
            #[cfg(test)]
            Self::Knight => {
                &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
            }
        }
    }

    /// Whether a step off an edge leads in from the opposite one.
    pub fn wraps(self) -> bool {
        self == Self::Wrapped
    }

    /// Whether every second row lies half a cell to the right.
    pub fn is_staggered(self) -> bool {
        self == Self::Hex
    }

    /// Whether this row, counted from 0, lies half a cell to the right.
    pub fn is_indented(self, row: u16) -> bool {
        self.is_staggered() && row % 2 == 1
    }

    /// Whether the cells are squares that touch at their sides and corners, as the named patterns
    /// take them to be.
    pub(crate) fn has_square_neighbours(self) -> bool {
        self.directions() == SQUARES
    }

    /// Whether a cell touches the next one in its row.
    pub(crate) fn touches_sideways(self) -> bool {
        self.directions().contains(&(0, 1))
    }

    /// The most rows or columns that a neighbour is away.
    pub(crate) fn reach(self) -> u32 {
        let length = |&(down, right): &Offset| down.unsigned_abs().max(right.unsigned_abs());
        self.directions().iter().map(length).max().unwrap_or(0)
    }

    /// The columns that steps straight "down" have gained by this row: on a staggered board, one
    /// in every two rows.
    pub(super) fn drift(self, row: i32) -> i32 {
        if self.is_staggered() { row.div_euclid(2) } else { 0 }
    }
}

#[cfg(test)]
impl Shape {
    /// The shapes that the property tests run on.
    pub(crate) const TESTED: [Self; 4] = [Self::Square, Self::Hex, Self::Wrapped, Self::Knight];

    /// Numbers for seeded cases, each with a shape: `count` on squares, and a third as many on each other.
    pub(crate) fn cases(count: u32) -> impl Iterator<Item = (u32, Self)> {
        let on = move |shape| if shape == Self::Square { count } else { count.div_ceil(3) };
        Self::TESTED
            .into_iter()
            .flat_map(move |shape| (0..on(shape)).map(move |case| (case, shape)))
    }
}
