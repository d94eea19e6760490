//! One click, and when it was made.

use super::Cell;

/// What a click asked for. A mark is named by what it leaves on the cell, so that it means the same
/// with and without question marks. The numbers are stored in the history, and never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Click {
    /// Opens a closed cell.
    Open = 0,
    /// Opens around a number.
    Chord = 1,
    /// Places a flag.
    Flag = 2,
    /// Places a question mark.
    Question = 3,
    /// Takes a mark away.
    Clear = 4,
    /// Takes back the last move that has not been undone.
    Undo = 5,
}

/// What fair play did about a guess. The numbers are stored in the history, and never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub(crate) enum Ruling {
    /// It was forced, and the mines stayed.
    Forced = 1,
    /// It was forced, and the mines moved so that it was safe.
    Rescued = 2,
    /// It was needless, and the mines moved so that it lost.
    Punished = 3,
}

const WASTED: u32 = 1 << 28;
const RULING_SHIFT: u32 = 29;
const AUTOMATIC: u32 = 1 << 31;

/// One click and its time. It is packed in eight bytes, since the largest board takes millions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    /// On the game's clock.
    pub(crate) millis: u32,
    /// From the lowest bit: 12 for the column, 12 for the row, 4 for the click, [`WASTED`],
    /// 2 for the ruling, and [`AUTOMATIC`].
    bits: u32,
}

impl Step {
    pub(crate) const BYTES: usize = 8;

    pub(crate) fn new(millis: u32, click: Click, cell: Cell, is_wasted: bool) -> Self {
        let place = u32::from(cell.row) << 12 | u32::from(cell.column);
        Self { millis, bits: place | (click as u32) << 24 | if is_wasted { WASTED } else { 0 } }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new((self.bits >> 12 & 0xfff) as u16, (self.bits & 0xfff) as u16)
    }

    pub(crate) fn click(self) -> Click {
        Click::from_repr(self.bits >> 24 & 0xf).expect("a step is made only with a valid click")
    }

    /// Whether it changed nothing. It still counts against the player's efficiency.
    pub(crate) fn is_wasted(self) -> bool {
        self.bits & WASTED != 0
    }

    /// Whether it followed the move before it by itself. The two are undone together.
    pub(crate) fn is_automatic(self) -> bool {
        self.bits & AUTOMATIC != 0
    }

    pub(crate) fn made_automatically(self) -> Self {
        Self { bits: self.bits | AUTOMATIC, ..self }
    }

    pub(crate) fn ruling(self) -> Option<Ruling> {
        Ruling::from_repr(self.bits >> RULING_SHIFT & 0b11)
    }

    pub(crate) fn with_ruling(self, ruling: Ruling) -> Self {
        Self { bits: self.bits | (ruling as u32) << RULING_SHIFT, ..self }
    }

    /// Whether another layout was drawn for it.
    pub(crate) fn moved_mines(self) -> bool {
        matches!(self.ruling(), Some(Ruling::Rescued | Ruling::Punished))
    }

    /// Whether it opened a cell.
    pub(crate) fn opens(self) -> bool {
        !self.is_wasted() && matches!(self.click(), Click::Open | Click::Chord)
    }

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        (u64::from(self.millis) << 32 | u64::from(self.bits)).to_be_bytes()
    }

    pub(crate) fn from_bytes(bytes: [u8; Self::BYTES]) -> Option<Self> {
        let number = u64::from_be_bytes(bytes);
        let step = Self { millis: (number >> 32) as u32, bits: number as u32 };
        Click::from_repr(step.bits >> 24 & 0xf)?;
        Some(step)
    }

    /// The steps that no undo has taken back, wasted ones included.
    pub(crate) fn standing(steps: &[Self]) -> Vec<Self> {
        let mut standing: Vec<Self> = Self::standing_backward(steps).collect();
        standing.reverse();
        standing
    }

    /// The move that an undo would take back.
    pub(crate) fn to_undo(steps: &[Self]) -> Option<Self> {
        Self::standing_backward(steps).find(|step| !step.is_wasted())
    }

    /// The player's last move and the automatic ones that followed it, the latest first.
    pub(crate) fn last_turn(steps: &[Self]) -> Vec<Self> {
        let mut turn = Vec::new();
        for step in Self::standing_backward(steps).filter(|step| !step.is_wasted()) {
            turn.push(step);
            if !step.is_automatic() {
                break;
            }
        }
        turn
    }

    /// An undo takes back one move, with the wasted clicks that came after it.
    fn standing_backward(steps: &[Self]) -> impl Iterator<Item = Self> {
        let mut undone = 0_usize;
        steps.iter().rev().copied().filter(move |step| {
            if step.click() == Click::Undo {
                undone += 1;
                return false;
            }
            let is_undone = undone > 0;
            if is_undone && !step.is_wasted() {
                undone -= 1;
            }
            !is_undone
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_a_step_is_read_whatever_the_others_are() {
        let cell = Cell::new(1999, 1999);
        for ruling in [Ruling::Forced, Ruling::Rescued, Ruling::Punished] {
            let step = Step::new(7, Click::Chord, cell, true).made_automatically();
            let step = Step::from_bytes(step.with_ruling(ruling).to_bytes()).unwrap();
            assert_eq!((step.millis, step.click(), step.cell()), (7, Click::Chord, cell));
            assert_eq!(step.ruling(), Some(ruling));
            assert!(step.is_wasted() && step.is_automatic());
        }
    }
}
