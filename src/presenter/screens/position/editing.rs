//! Changes the board: by its numbers, or by its mines.

use std::sync::Arc;

use super::{PositionNote, PositionScreen};
use crate::engine::{Cell, Click, Face, Game, GameRecord, Layout, Rules, Step};
use crate::presenter::context::Context;
use crate::presenter::job::SolverTask;
use crate::presenter::{Move, PositionCommand, Sketch};

impl PositionScreen {
    pub(in crate::presenter) fn edit(&mut self, command: PositionCommand, context: &mut Context) {
        self.note = None;
        let mut sketch = Sketch::clone(&self.sketch);
        match command {
            PositionCommand::Write(cell, face) => return self.write(cell, face, context),
            PositionCommand::SetChangesAlike(is_on) => return self.changes_alike = is_on,
            PositionCommand::Resize(size) => sketch = sketch.resized(size),
            PositionCommand::SetTotal(total) => sketch.shown.total = total,
            PositionCommand::SetCut(_, true) if !sketch.shown.can_be_cut() => return,
            PositionCommand::SetCut(side, true) => sketch.shown.cut |= side,
            PositionCommand::SetCut(side, false) => sketch.shown.cut -= side,
        }
        if sketch == *self.sketch {
            return;
        }
        if !matches!(command, PositionCommand::Resize(_)) {
            sketch = sketch.with_mines_hidden();
            sketch.mines = None;
        }
        self.change(sketch, None, context);
    }

    /// A right click, or F: a mine where the mines are on show, and otherwise a flag.
    pub(super) fn toggle_mark(&mut self, cell: Cell, context: &mut Context) {
        let mark = if self.sketch.shows_mines { Face::Mine } else { Face::Flag };
        self.write(cell, if self.board.face(cell) == mark { Face::Closed } else { mark }, context);
    }

    /// A click where the mines are on show. An empty cell opens its neighbours, as in a game.
    pub(super) fn toggle_open(&mut self, cell: Cell, context: &mut Context) {
        match self.sketch.face(cell) {
            Face::Open(_) => self.write(cell, Face::Closed, context),
            Face::Mine => self.note = Some(PositionNote::CellHoldsMine),
            _ => {
                let Some(layout) = self.layout_or_note() else { return };
                let mut opened = Game::with_layout(layout, Rules::default()).open(cell);
                opened.retain(|&cell| self.sketch.face(cell) != Face::Mine);
                opened.sort_unstable();
                let sketch = self.redrawn(&opened, Face::Open(0));
                self.change(sketch, Some(Move::by_player(Click::Open, cell)), context);
            }
        }
    }

    /// Among mines, a digit or a flag hides them: the board is then its numbers.
    fn write(&mut self, on_board: Cell, face: Face, context: &mut Context) {
        let Some(cell) = self.sketch.shown.to_shown_cell(on_board) else {
            return self.note = Some(PositionNote::CellIsUnseen);
        };
        let sketch = if self.sketch.shows_mines && matches!(face, Face::Mine | Face::Closed) {
            self.redrawn(&[cell], face)
        } else {
            let is_changed =
                |other| other == cell || self.changes_alike && self.sketch.are_alike(cell, other);
            self.sketch.with_face(face, is_changed)
        };
        let click = if face.is_open() { Click::Open } else { Click::Flag };
        if sketch != *self.sketch {
            self.change(sketch, Some(Move::by_player(click, on_board)), context);
        }
    }

    /// The mines with this face on some cells, which stand row by row.
    fn redrawn(&self, cells: &[Cell], face: Face) -> Sketch {
        Sketch::drawn(self.sketch.size(), |cell| {
            if cells.binary_search(&cell).is_ok() { face } else { self.sketch.face(cell) }
        })
    }

    /// Shows the mines that the numbers came from, or else asks the solver for some that fit.
    pub(super) fn show_mines(&mut self, context: &mut Context) {
        let shown = &self.sketch.shown;
        if let Some(layout) = self.sketch.layout() {
            self.place_mines(&layout, context);
        } else if !self.sketch.has_open_cell() {
            self.change(Sketch::drawn(shown.size(), |_| Face::Closed), None, context);
        } else {
            self.layout_job = Some(context.start_job(SolverTask::AnyLayout(shown.for_solver())));
        }
    }

    pub(super) fn place_mines(&mut self, layout: &Layout, context: &mut Context) {
        let sketch = Sketch::of_layout(layout, |cell| self.sketch.face(cell).is_open());
        self.change(sketch, None, context);
    }

    /// The mines, and clicks that open the open cells. The last click is left to the player.
    pub(in crate::presenter) fn game_to_play(&mut self, rules: Rules) -> Option<GameRecord> {
        let layout = Arc::new(self.layout_or_note()?);
        let mut game = Game::with_layout(Arc::clone(&layout), rules);
        let mut steps = Vec::new();
        for cell in self.sketch.size().cells().filter(|&cell| self.sketch.face(cell).is_open()) {
            let opened = game.open(cell);
            if !opened.is_empty() && !game.status().is_over() {
                steps.push(Step::new(0, Click::Open, cell, false));
            }
        }
        Some(GameRecord::of_steps(layout, rules, steps))
    }

    fn layout_or_note(&mut self) -> Option<Layout> {
        let layout = self.sketch.layout();
        self.note = layout.is_none().then_some(PositionNote::NeedsMineAndSafeCell);
        layout
    }
}
