//! How far each tile is mown. The graphics card keeps a copy, and is sent only what changed.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Tile;
use super::walker::middle;
use crate::engine::{Cell, Face, Size};

/// Tiles a second.
const WAVE_SPEED: f32 = 13.0;
/// Tiles further off than this cannot be made out, and are mown at once.
const WAVE_RANGE: f32 = 36.0;
const CUTTING_SECONDS: f32 = 0.22;

/// A tile as the ground's shader reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Texel {
    /// From tall at 0 to short at 255.
    cut: u8,
    /// Nothing, a flag, a mine, a crater or a wrong flag, from 0 to 4.
    spot: u8,
}

#[derive(Debug)]
pub(crate) struct Turf {
    size: Size,
    texels: Vec<Texel>,
    /// For each row, the columns that the graphics card has not been sent.
    unsent: BTreeMap<u16, Range<u16>>,
    /// The tiles that a wave is yet to finish, and how long ago it reached each.
    wave: Vec<(Cell, f32)>,
    mown: u32,
}

impl Turf {
    pub(super) fn new(size: Size) -> Self {
        let mut turf = Self {
            size,
            texels: size.filled_with(Texel::default()),
            unsent: BTreeMap::new(),
            wave: Vec::new(),
            mown: 0,
        };
        turf.resend_all();
        turf
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// How many tiles are mown, or will be when the wave reaches them.
    pub(super) fn mown(&self) -> u32 {
        self.mown
    }

    pub(crate) fn resend_all(&mut self) {
        self.unsent = (0..self.size.height()).map(|row| (row, 0..self.size.width())).collect();
    }

    /// Brings tiles up to date. What is newly mown spreads as a wave `from` a cell, if one is given.
    /// Returns the tiles with a mine that went off.
    pub(super) fn update(
        &mut self,
        tiles: impl Iterator<Item = (Cell, Tile)>,
        from: Option<Cell>,
    ) -> Vec<Cell> {
        let mut exploded = Vec::new();
        let mut changed = vec![(u16::MAX, 0); self.size.height().into()];
        for (cell, tile) in tiles {
            if tile.face == Face::Exploded {
                exploded.push(cell);
            }
            let texel = &mut self.texels[self.size.index(cell)];
            let spot = match tile.face {
                Face::Flag => 1,
                Face::Mine => 2,
                Face::Exploded => 3,
                Face::WrongFlag => 4,
                _ => 0,
            };
            let distance = from
                .map(|from| middle(from).distance(middle(cell)))
                .filter(|&distance| distance < WAVE_RANGE);
            let cut = match (tile.is_mown, distance) {
                (false, _) => 0,
                (true, None) => u8::MAX,
                (true, Some(distance)) if texel.cut == 0 => {
                    self.wave.push((cell, -distance / WAVE_SPEED));
                    // 1 and not 0 marks the tile as taken, so that a second wave skips it.
                    1
                }
                (true, Some(_)) => texel.cut,
            };
            if *texel != (Texel { cut, spot }) {
                self.mown = self.mown + u32::from(cut > 0) - u32::from(texel.cut > 0);
                *texel = Texel { cut, spot };
                let (first, end) = &mut changed[usize::from(cell.row)];
                *first = cell.column.min(*first);
                *end = (cell.column + 1).max(*end);
            }
        }
        for (row, (first, end)) in (0..).zip(changed).filter(|(_, (first, end))| first < end) {
            mark(&mut self.unsent, row, first..end);
        }
        exploded
    }

    /// Moves the wave on, and calls `on_reach` for each tile that it gets to.
    pub(super) fn step(&mut self, seconds: f32, mut on_reach: impl FnMut(Cell)) {
        self.wave.retain_mut(|(cell, age)| {
            if *age <= 0.0 && *age + seconds > 0.0 {
                on_reach(*cell);
            }
            *age += seconds;
            if *age > 0.0 {
                self.texels[self.size.index(*cell)].cut =
                    ((*age / CUTTING_SECONDS * 255.0) as u8).max(1);
                mark(&mut self.unsent, cell.row, cell.column..cell.column + 1);
            }
            *age < CUTTING_SECONDS
        });
    }

    /// From tall at 0 to short at 1.
    pub(super) fn cut(&self, cell: Cell) -> f32 {
        f32::from(self.texels[self.size.index(cell)].cut) / 255.0
    }

    /// Each run of tiles that has changed since the last call, with its first cell.
    pub(crate) fn take_changes(&mut self) -> impl Iterator<Item = (Cell, &[Texel])> {
        std::mem::take(&mut self.unsent).into_iter().map(|(row, columns)| {
            let first = Cell::new(row, columns.start);
            (first, &self.texels[self.size.index(first)..][..columns.len()])
        })
    }
}

fn mark(unsent: &mut BTreeMap<u16, Range<u16>>, row: u16, columns: Range<u16>) {
    let known = unsent.entry(row).or_insert(columns.clone());
    *known = known.start.min(columns.start)..known.end.max(columns.end);
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOWN: Tile = Tile { face: Face::Open(0), is_mown: true, ..Tile::TALL };

    #[test]
    fn a_move_sends_only_what_it_changed() {
        let mut turf = Turf::new(Size::new(2000, 2000).unwrap());
        assert_eq!(turf.take_changes().map(|(_, run)| run.len()).sum::<usize>(), 4_000_000);
        let tiles =
            [(Cell::new(7, 9), MOWN), (Cell::new(7, 10), MOWN), (Cell::new(900, 0), Tile::TALL)];
        turf.update(tiles.into_iter(), None);
        let sent: Vec<_> = turf.take_changes().map(|(first, run)| (first, run.len())).collect();
        assert_eq!(sent, [(Cell::new(7, 9), 2)]);
        assert_eq!(turf.take_changes().count(), 0);
    }

    #[test]
    fn an_opening_spreads_outward_and_ends() {
        let mut turf = Turf::new(Size::new(100, 1).unwrap());
        turf.update(turf.size().cells().map(|cell| (cell, MOWN)), Some(Cell::new(0, 0)));
        let mut reached = Vec::new();
        turf.step(0.3, |cell| reached.push(cell.column));
        assert_eq!(reached, [0, 1, 2, 3]);
        assert!(turf.cut(Cell::new(0, 0)) > 0.99 && turf.cut(Cell::new(0, 10)) < 0.01);
        turf.step(5.0, |_| {});
        assert!(turf.wave.is_empty() && turf.size().cells().all(|cell| turf.cut(cell) > 0.99));
    }
}
