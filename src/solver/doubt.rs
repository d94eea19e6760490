//! Why a cell is neither proved safe nor a mine, and why its chance is what it is.

use super::count::Count;
use super::field::{Field, Known};
use super::{CancelToken, Number, Odds, Position};
use crate::engine::Cell;

/// A chance this near to a number's mines divided by its cells needs no more explaining.
const NEARLY_EVEN: f64 = 0.05;

/// The number that says the most about a cell, and still leaves it open. Cells stand row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub(crate) number: Number,
    /// Its closed cells that are proved to be mines, and proved safe.
    pub(crate) mines: Vec<Cell>,
    pub(crate) safe: Vec<Cell>,
    /// The others.
    pub(crate) cells: Vec<Cell>,
    /// Only where those are not equally likely: the cell as a mine, and as safe.
    pub(crate) cases: Option<Box<[DoubtCase; 2]>>,
    /// Whether the cell is a mine more often than its number alone would suggest.
    pub(crate) leans_to_mine: bool,
}

/// What follows from supposing a cell to be a mine, or safe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct DoubtCase {
    pub(crate) mines: Vec<Cell>,
    pub(crate) safe: Vec<Cell>,
    /// The fewest mines with which all the board's numbers can then be met.
    pub(crate) fewest_mines: u32,
}

impl Doubt {
    /// `None` if no number touches the cell.
    pub(super) fn about(
        cell: Cell,
        position: &Position,
        odds: &Odds,
        token: &CancelToken,
    ) -> Option<Self> {
        let size = position.size();
        let doubts = size.neighbours(cell).filter_map(|near| {
            let number = Number { cell: near, value: position.number(near)? };
            let with = |is_chance: fn(f64) -> bool| {
                let mut cells: Vec<Cell> = size.neighbours(near).collect();
                cells.retain(|&cell| odds.at(cell).is_some_and(is_chance));
                cells.sort_unstable();
                cells
            };
            Some(Self {
                number,
                mines: with(|chance| chance >= 1.0),
                safe: with(|chance| chance <= 0.0),
                cells: with(|chance| chance > 0.0 && chance < 1.0),
                cases: None,
                leans_to_mine: false,
            })
        });
        let mut doubt = doubts.min_by_key(|doubt| doubt.cells.len())?;
        let excess = odds.at(cell)? - f64::from(doubt.needs()) / doubt.cells.len() as f64;
        doubt.leans_to_mine = excess > 0.0;
        if odds.is_exact() && excess.abs() > NEARLY_EVEN {
            let case = |known| DoubtCase::of(cell, known, position, odds, token);
            doubt.cases =
                case(Known::Mine).zip(case(Known::Safe)).map(|cases| Box::new(cases.into()));
        }
        Some(doubt)
    }

    /// The mines that the number has yet to get.
    pub(crate) fn needs(&self) -> i32 {
        i32::from(self.number.value) - self.mines.len() as i32
    }
}

impl DoubtCase {
    fn of(
        cell: Cell,
        known: Known,
        position: &Position,
        odds: &Odds,
        token: &CancelToken,
    ) -> Option<Self> {
        let mut field = Field::of(position);
        field.prove(field.place(cell), known);
        field.deduce().ok()?;
        let is_in_doubt = |&other: &Cell| {
            other != cell && odds.at(other).is_some_and(|chance| chance > 0.0 && chance < 1.0)
        };
        let following = |known: Known| {
            let places = field.proved.iter().filter(|&&place| field.known(place) == known);
            let mut cells: Vec<Cell> =
                places.map(|&place| field.cell(place)).filter(is_in_doubt).collect();
            cells.sort_unstable();
            cells
        };
        let (mines, safe) = (following(Known::Mine), following(Known::Safe));
        let fewest_mines = *Count::of(&mut field, token).ok()?.possible_totals(&field)?.start();
        Some(Self { mines, safe, fewest_mines })
    }
}
