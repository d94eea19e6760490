//! One game: the three moves, and what follows from them.

mod flood;
mod set_up;
mod take_back;

use std::sync::Arc;

use super::{Cell, Click, Face, Layout, Position, Rules, Seed, Size, Spec, Step};

/// Cells with their new faces, in the order in which they changed.
pub(crate) type Changes = Vec<(Cell, Face)>;

/// How far a game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// A cell is open, and the game goes on.
    Playing,
    /// The win rule is met.
    Won,
    /// A mine went off.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Debug, Clone)]
enum GameMines {
    /// Waiting for the first click.
    Unlaid(Seed),
    Laid(Arc<Layout>),
}

/// A game of Minesweeper.
///
/// Each move returns the cells whose face it changed. A move that the rules ignore, or one off
/// the board, returns none.
#[derive(Debug, Clone)]
pub struct Game {
    spec: Spec,
    rules: Rules,
    mines: GameMines,
    faces: Vec<Face>,
    status: Status,
    safe_cells_closed: u32,
    flags: u32,
    flags_on_mines: u32,
}

impl Game {
    /// A game whose mines are laid at the first click.
    pub fn new(spec: Spec, rules: Rules, seed: Seed) -> Self {
        Self::all_closed(spec, rules, GameMines::Unlaid(seed))
    }

    /// A game on mines that are laid already. Its first click is not protected.
    pub fn with_layout(layout: impl Into<Arc<Layout>>, rules: Rules) -> Self {
        let layout = layout.into();
        Self::all_closed(layout.spec(), rules, GameMines::Laid(layout))
    }

    fn all_closed(spec: Spec, rules: Rules, mines: GameMines) -> Self {
        Self {
            spec,
            rules,
            mines,
            faces: spec.size().filled_with(Face::Closed),
            status: Status::Ready,
            safe_cells_closed: spec.safe_cells(),
            flags: 0,
            flags_on_mines: 0,
        }
    }

    /// Opens a closed cell that has no flag. The first one opened lays the mines.
    pub fn open(&mut self, cell: Cell) -> Vec<Cell> {
        cells_of(self.click(Click::Open, cell))
    }

    /// Steps a closed cell's mark: flag, question mark if the rules have them, none.
    pub fn flag(&mut self, cell: Cell) -> Vec<Cell> {
        cells_of(self.click(self.next_mark(cell), cell))
    }

    /// What a right click on the cell asks for.
    pub(crate) fn next_mark(&self, cell: Cell) -> Click {
        match self.face_if_on_board(cell) {
            Some(Face::Flag) if self.rules.question_marks => Click::Question,
            Some(Face::Flag | Face::Question) => Click::Clear,
            _ => Click::Flag,
        }
    }

    /// Makes one move. It ignores [`Click::Undo`], which takes playing the game again.
    pub fn click(&mut self, click: Click, cell: Cell) -> Changes {
        match click {
            Click::Open => self.open_closed(cell),
            Click::Chord => self.open_around(cell),
            Click::Flag => self.mark(cell, Face::Flag),
            Click::Question => self.mark(cell, Face::Question),
            Click::Clear => self.mark(cell, Face::Closed),
            Click::Undo => Vec::new(),
        }
    }

    /// Plays the steps that were not undone, from the start and on the same mines.
    pub(crate) fn played_again(&self, steps: &[Step]) -> Self {
        let mut game = Self::all_closed(self.spec, self.rules, self.mines.clone());
        for step in Step::standing(steps).into_iter().filter(|step| !step.is_wasted()) {
            game.click(step.click(), step.cell());
        }
        game
    }

    /// Becomes another game on the same board, and returns what looks different now.
    pub(crate) fn change_to(&mut self, other: Self) -> Changes {
        let before = std::mem::replace(self, other);
        self.cells_where(|index| self.faces[index] != before.faces[index])
    }

    fn cells_where(&self, is_wanted: impl Fn(usize) -> bool) -> Changes {
        let wanted = (0..self.faces.len()).filter(|&index| is_wanted(index));
        wanted.map(|index| (self.size().cell(index), self.faces[index])).collect()
    }

    fn open_closed(&mut self, cell: Cell) -> Changes {
        if !self.would_open(cell) {
            return Vec::new();
        }
        let layout = self.lay_mines(cell);
        self.status = Status::Playing;
        self.open_all(&layout, [cell])
    }

    /// Opens the unflagged neighbours of an open cell, if the flags around it equal its number.
    fn open_around(&mut self, cell: Cell) -> Changes {
        match self.layout().cloned() {
            Some(layout) if self.can_chord(cell) => {
                self.open_all(&layout, self.size().neighbours(cell))
            }
            _ => Vec::new(),
        }
    }

    fn can_chord(&self, cell: Cell) -> bool {
        if !self.accepts_move_at(cell) {
            return false;
        }
        let flags = self.size().neighbours(cell).filter(|&near| self.face(near) == Face::Flag);
        self.face(cell) == Face::Open(flags.count() as u8)
    }

    /// The cells that a click would open by itself, before any flood.
    pub(crate) fn cells_to_open(&self, click: Click, cell: Cell) -> Vec<Cell> {
        match click {
            Click::Open if self.would_open(cell) => vec![cell],
            Click::Chord if self.can_chord(cell) => {
                self.size().neighbours(cell).filter(|&near| self.can_open(near)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn mark(&mut self, cell: Cell, mark: Face) -> Changes {
        if !self.accepts_move_at(cell) || self.face(cell).is_open() || self.face(cell) == mark {
            return Vec::new();
        }
        let on_mine = u32::from(self.layout().is_some_and(|layout| layout.is_mine(cell)));
        if mark == Face::Flag {
            self.flags += 1;
            self.flags_on_mines += on_mine;
        } else if self.face(cell) == Face::Flag {
            self.flags -= 1;
            self.flags_on_mines -= on_mine;
        }
        self.set_face(cell, mark);

        let mut changed = vec![(cell, mark)];
        if let Some(layout) = self.layout().cloned() {
            self.end_if_decided(&layout, &mut changed);
        }
        changed
    }

    /// Lays the mines for a first click on `start`, unless they are laid already.
    pub(crate) fn lay_mines(&mut self, start: Cell) -> Arc<Layout> {
        match self.mines {
            GameMines::Laid(ref layout) => Arc::clone(layout),
            GameMines::Unlaid(seed) => {
                self.lay(Layout::random(self.spec, self.rules.first_click, start, seed).into())
            }
        }
    }

    /// Lays these mines. They must have the game's size, and agree with its open numbers.
    pub(crate) fn lay(&mut self, layout: Arc<Layout>) -> Arc<Layout> {
        if self.flags > 0 {
            let flagged = layout.mines().filter(|&mine| self.face(mine) == Face::Flag);
            self.flags_on_mines = flagged.count() as u32;
        }
        self.mines = GameMines::Laid(Arc::clone(&layout));
        layout
    }

    /// Changes the rules. Call it only before the first cell opens.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// What the player sees of the cell, which must be on the board.
    pub fn face(&self, cell: Cell) -> Face {
        self.faces[self.size().index(cell)]
    }

    /// What the cell shows under Show Mines: as after a loss, only a flag covers a mine.
    pub(crate) fn face_with_mines(&self, cell: Cell) -> Face {
        let is_mine = self.layout().is_some_and(|layout| layout.is_mine(cell));
        if is_mine && self.can_open(cell) { Face::Mine } else { self.face(cell) }
    }

    /// All that a player can see, less the flags.
    pub(crate) fn position(&self) -> Position {
        Position::from_fn(self.spec, |cell| match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The size and the mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The mines less the flags: negative when there are too many flags.
    pub fn mines_left(&self) -> i32 {
        self.spec.mines() as i32 - self.flags as i32
    }

    /// Where the mines are, once they are laid.
    pub fn layout(&self) -> Option<&Arc<Layout>> {
        match &self.mines {
            GameMines::Unlaid(_) => None,
            GameMines::Laid(layout) => Some(layout),
        }
    }

    /// The cell that the mines were laid for, for as long as the board is all closed.
    pub(crate) fn start_mark(&self) -> Option<Cell> {
        if self.status == Status::Ready { self.layout()?.start() } else { None }
    }

    /// How many of the safe cells are open, from 0 to 1.
    pub(crate) fn share_open(&self) -> f64 {
        let safe = self.spec().size().area() - self.spec().mines();
        f64::from(safe - self.safe_cells_closed) / f64::from(safe)
    }

    /// Whether every safe cell is open, but the win rule still asks for flags.
    pub(crate) fn lacks_only_flags(&self) -> bool {
        self.status == Status::Playing && self.safe_cells_closed == 0
    }

    /// Whether only a few numbers are open, and no empty cell.
    pub(crate) fn awaits_first_opening(&self) -> bool {
        const FEW: u32 = 8;
        let open = self.spec.safe_cells() - self.safe_cells_closed;
        open <= FEW && !self.faces.contains(&Face::Open(0))
    }

    /// Whether the cell is on the board, and not open.
    pub(crate) fn is_closed(&self, cell: Cell) -> bool {
        self.face_if_on_board(cell).is_some_and(|face| !face.is_open())
    }

    /// Whether [`Game::open`] would do anything.
    pub(crate) fn would_open(&self, cell: Cell) -> bool {
        self.accepts_move_at(cell) && self.can_open(cell)
    }

    /// Row by row.
    pub(crate) fn flagged_cells(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.face(cell) == Face::Flag).collect()
    }

    /// Whether no cell is open or marked.
    pub(crate) fn is_untouched(&self) -> bool {
        self.faces.iter().all(|&face| face == Face::Closed)
    }

    fn size(&self) -> Size {
        self.spec.size()
    }

    fn face_if_on_board(&self, cell: Cell) -> Option<Face> {
        if self.size().contains(cell) { Some(self.face(cell)) } else { None }
    }

    fn accepts_move_at(&self, cell: Cell) -> bool {
        !self.status.is_over() && self.size().contains(cell)
    }

    fn can_open(&self, cell: Cell) -> bool {
        self.face(cell).can_open()
    }

    fn set_face(&mut self, cell: Cell, face: Face) {
        let index = self.size().index(cell);
        self.faces[index] = face;
    }

    /// Looks for a win, and after a win or a loss shows the final faces of all cells.
    fn end_if_decided(&mut self, layout: &Layout, changed: &mut Changes) {
        let mines = self.spec.mines();
        let all_open = self.safe_cells_closed == 0;
        let flags_exact = self.flags == mines && self.flags_on_mines == mines;
        if self.status == Status::Playing && self.rules.win_rule.is_met(all_open, flags_exact) {
            self.status = Status::Won;
            self.flags = mines;
        }
        if !self.status.is_over() {
            return;
        }
        for index in 0..self.faces.len() {
            if self.faces[index].is_open() {
                continue;
            }
            let cell = self.size().cell(index);
            let face = self.final_face(layout, cell);
            if face != self.face(cell) {
                self.set_face(cell, face);
                match changed.first_mut() {
                    // A flag that this move pulled may change again here. It must be listed only
                    // once.
                    Some(moved) if moved.0 == cell => moved.1 = face,
                    _ => changed.push((cell, face)),
                }
            }
        }
    }

    fn final_face(&self, layout: &Layout, cell: Cell) -> Face {
        match (self.status, self.face(cell), layout.is_mine(cell)) {
            (Status::Won, _, true) => Face::Flag,
            (Status::Won, _, false) => Face::Open(layout.number(cell)),
            (_, Face::Closed | Face::Question, true) => Face::Mine,
            (_, Face::Flag, false) => Face::WrongFlag,
            (_, face, _) => face,
        }
    }
}

fn cells_of(changes: Changes) -> Vec<Cell> {
    changes.into_iter().map(|(cell, _)| cell).collect()
}
