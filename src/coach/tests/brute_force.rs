//! Tries every way to lay mines around some numbers. It shares no code with the solver.

use crate::coach::Diagram;
use crate::engine::{Cell, Face};

/// What may be counted on.
pub(super) struct Clues<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) numbers: Vec<Cell>,
    pub(super) known_mines: Vec<Cell>,
    pub(super) total: bool,
}

impl<'a> Clues<'a> {
    /// These numbers and the flags.
    pub(super) fn only(diagram: &'a Diagram, numbers: &[Cell]) -> Self {
        let known_mines = diagram.cells_with(Face::Flag);
        Self { diagram, numbers: numbers.to_vec(), known_mines, total: false }
    }

    /// Every number and the total, and no flag.
    pub(super) fn all(diagram: &'a Diagram) -> Self {
        let numbers = diagram.size().cells().filter(|&cell| diagram.face(cell).is_open()).collect();
        Self { diagram, numbers, known_mines: Vec::new(), total: true }
    }

    /// The cells that are safe in every way, and those that are mines in every way.
    pub(super) fn proved(&self) -> (Vec<Cell>, Vec<Cell>) {
        let (near, far) = self.unknown_cells();
        let ways = self.ways();
        assert!(!ways.is_empty());
        let mut safe = Vec::new();
        let mut mines = Vec::new();
        for cell in near {
            let count = ways.iter().filter(|way| way.contains(&cell)).count();
            if count == 0 {
                safe.push(cell);
            } else if count == ways.len() {
                mines.push(cell);
            }
        }
        if self.total && ways.iter().all(|way| way.len() == self.mines_left()) {
            safe.extend(&far);
        } else if self.total && ways.iter().all(|way| way.len() + far.len() == self.mines_left()) {
            mines.extend(&far);
        }
        safe.sort_unstable();
        mines.sort_unstable();
        (safe, mines)
    }

    pub(super) fn prove_nothing(&self) -> bool {
        self.proved() == (Vec::new(), Vec::new())
    }

    /// Each is the mines among the cells that touch the numbers.
    pub(super) fn ways(&self) -> Vec<Vec<Cell>> {
        let (near, far) = self.unknown_cells();
        let mut ways = Vec::new();
        self.lay(&near, &mut Vec::new(), &mut ways);
        if self.total {
            ways.retain(|way| (way.len()..=way.len() + far.len()).contains(&self.mines_left()));
        }
        ways
    }

    fn lay(&self, undecided: &[Cell], laid: &mut Vec<Cell>, ways: &mut Vec<Vec<Cell>>) {
        let size = self.diagram.size();
        for &number in &self.numbers {
            let Face::Open(wanted) = self.diagram.face(number) else { panic!("a closed number") };
            let around =
                |cells: &[Cell]| cells.iter().filter(|&&cell| size.touch(cell, number)).count();
            let mines = around(laid) + around(&self.known_mines);
            if !(mines..=mines + around(undecided)).contains(&usize::from(wanted)) {
                return;
            }
        }
        let Some((&next, rest)) = undecided.split_first() else {
            ways.push(laid.clone());
            return;
        };
        self.lay(rest, laid, ways);
        laid.push(next);
        self.lay(rest, laid, ways);
        laid.pop();
    }

    /// Those that touch one of the numbers, and the others.
    fn unknown_cells(&self) -> (Vec<Cell>, Vec<Cell>) {
        let size = self.diagram.size();
        size.cells()
            .filter(|cell| !self.diagram.face(*cell).is_open() && !self.known_mines.contains(cell))
            .partition(|&cell| self.numbers.iter().any(|&number| size.touch(cell, number)))
    }

    fn mines_left(&self) -> usize {
        self.diagram.layout().spec().mines() as usize - self.known_mines.len()
    }
}
