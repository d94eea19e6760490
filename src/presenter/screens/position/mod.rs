//! A position to ask "Is this a guess?" of. It can be edited by its numbers, or by its mines.
//!
//! A view sees the solver's board, which has a line of unseen cells past each cut side.

mod editing;
mod memory;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::hints::Hints;
use crate::engine::{Cell, Face, Game};
use crate::presenter::context::Context;
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::presenter::{Answer, BoardCommand, Card, CardButton, Event, Move, Role, Sketch};
use crate::solver::{Hint, HintKind, HintRequest, Misfit, Odds, Study};
pub(in crate::presenter) use memory::SketchMemory;

/// Undo keeps whole boards, up to this many cells in all.
const MOST_CELLS_TO_UNDO: usize = 20_000_000;

#[derive(Debug)]
pub(crate) struct PositionScreen {
    sketch: Arc<Sketch>,
    board: Game,
    /// The sketches before it, the oldest first.
    earlier: VecDeque<Arc<Sketch>>,
    /// What the solver says of the sketch, once it has answered.
    study: Option<Result<Arc<Study>, Misfit>>,
    study_job: Option<PendingJob>,
    layout_job: Option<PendingJob>,
    hints: Hints,
    shows_odds: bool,
    /// Whether what is written on a cell goes to all that are like it.
    pub(crate) changes_alike: bool,
    pub(crate) note: Option<PositionNote>,
}

/// Why the last command did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionNote {
    CellHoldsMine,
    CellIsUnseen,
    NeedsMineAndSafeCell,
    NeedsWholeBoard,
}

/// What a view marks on a cell of a position, apart from any hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Remark {
    /// It may have been misread.
    Doubtful,
    /// It is one of the numbers that no layout fits.
    Clashing,
    /// It lies past a cut side.
    Unseen,
}

impl PositionScreen {
    pub(in crate::presenter) fn new(sketch: Arc<Sketch>, context: &mut Context) -> Self {
        let mut screen = Self {
            board: sketch.on_board(),
            sketch,
            earlier: VecDeque::new(),
            study: None,
            study_job: None,
            layout_job: None,
            hints: Hints::default(),
            shows_odds: false,
            changes_alike: false,
            note: None,
        };
        screen.ask_solver(context);
        screen
    }

    pub(crate) fn sketch(&self) -> &Arc<Sketch> {
        &self.sketch
    }

    /// Nothing is said of a reading that is still in doubt.
    pub(crate) fn study(&self) -> Option<&Study> {
        self.study.as_ref()?.as_deref().ok().filter(|_| self.sketch.doubtful.is_none())
    }

    pub(crate) fn misfit(&self) -> Option<&Misfit> {
        self.study.as_ref()?.as_ref().err()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hints.on_show()
    }

    /// Whether the hint is about a cell of the player's choice.
    pub(crate) fn is_asked_why(&self) -> bool {
        self.hints.is_why
    }

    /// What the counter shows: the mines that are placed, or else those that are not marked.
    pub(in crate::presenter) fn counter(&self) -> Option<i32> {
        let shown = &self.sketch.shown;
        if self.sketch.shows_mines {
            return Some(shown.total.unwrap_or(0) as i32);
        }
        Some(shown.spec()?.mines() as i32 - shown.marked_cells().len() as i32)
    }

    pub(in crate::presenter) fn board(&self) -> &Game {
        &self.board
    }

    pub(crate) fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// The odds make way for a proof, whose marks they would drown.
    pub(in crate::presenter) fn odds(&self) -> Option<&Odds> {
        let has_proof = self.hint().is_some_and(|hint| hint.proof().is_some());
        if self.shows_odds && !has_proof { Some(&self.study()?.odds) } else { None }
    }

    pub(crate) fn remark(&self, on_board: Cell) -> Option<Remark> {
        let Some(cell) = self.sketch.shown.to_shown_cell(on_board) else {
            return Some(Remark::Unseen);
        };
        if self.misfit().is_some_and(|misfit| misfit.numbers.binary_search(&on_board).is_ok()) {
            return Some(Remark::Clashing);
        }
        self.sketch.doubtful()?.binary_search(&cell).ok().map(|_| Remark::Doubtful)
    }

    /// The cell that the answer calls the best guess, while no hint is on show.
    pub(crate) fn best_guess(&self) -> Option<Cell> {
        let is_named = self.hint().is_none() && !self.sketch.shows_mines && !self.shows_odds;
        let guess = self.study()?.plan.guess?;
        (is_named && guess.is_exact && self.sketch.has_open_cell()).then_some(guess.cell)
    }

    pub(in crate::presenter) fn role(&self, cell: Cell) -> Option<Role> {
        let is_plain = self.board.face(cell) == Face::Closed;
        let is_guess = is_plain && self.study()?.plan.guess?.cell == cell;
        (is_guess && self.best_guess().is_some()).then_some(Role::Marked(HintKind::Guess))
    }

    pub(in crate::presenter) fn card(&self) -> Card {
        use CardButton::{
            Back, Clear, Confirm, Done, HideMines, Hint, NextStep, Play, Resize, ShowMines,
        };
        let (buttons, main_button) = match self.hint() {
            Some(hint) => {
                let onward = if hint.has_next_stage() { NextStep } else { Done };
                let buttons =
                    if hint.has_previous_stage() { vec![Back, onward] } else { vec![onward] };
                (buttons, Some(onward))
            }
            None if self.sketch.shows_mines => (vec![Resize, Clear, HideMines, Play], None),
            None if self.misfit().is_some() => (Vec::new(), None),
            None if self.sketch.doubtful.is_some() => (vec![Confirm], Some(Confirm)),
            None if self.sketch.mines.is_some() => (vec![ShowMines, Play, Hint], Some(Hint)),
            None if self.can_take_mines() => (vec![ShowMines, Hint], Some(Hint)),
            None => (vec![Hint], Some(Hint)),
        };
        Card { buttons, main_button, has_task: true }
    }

    /// Mines for its numbers can be found only on a whole board with a total.
    fn can_take_mines(&self) -> bool {
        let is_known = self.sketch.shown.spec().is_some() || !self.sketch.has_open_cell();
        is_known && Sketch::can_take_mines(self.sketch.size())
    }

    pub(super) fn allows(&self, command: BoardCommand) -> bool {
        let can_be_asked = self.misfit().is_none() && self.sketch.doubtful.is_none();
        match command {
            BoardCommand::Undo => !self.earlier.is_empty(),
            BoardCommand::Restart | BoardCommand::CallOff(_) => false,
            BoardCommand::Hint | BoardCommand::HintStep(_) | BoardCommand::ToggleOdds => {
                can_be_asked
            }
            BoardCommand::Why(cell) => can_be_asked && self.board.spec().size().contains(cell),
            _ => command.cell().is_none_or(|cell| self.board.spec().size().contains(cell)),
        }
    }

    pub(in crate::presenter) fn handle(&mut self, command: BoardCommand, context: &mut Context) {
        self.note = None;
        match command {
            BoardCommand::Open(cell) | BoardCommand::OpenOrChord(cell)
                if self.sketch.shows_mines =>
            {
                self.toggle_open(cell, context);
            }
            BoardCommand::Open(cell)
            | BoardCommand::OpenOrChord(cell)
            | BoardCommand::Why(cell) => {
                self.ask_why(cell, context);
            }
            BoardCommand::Flag(cell) => self.toggle_mark(cell, context),
            BoardCommand::Hint if self.hint().is_some_and(Hint::has_next_stage) => {
                self.hints.step(1, context);
            }
            BoardCommand::Hint => {
                let shown = &self.sketch.shown;
                let centre = shown.to_solver_cell(shown.size().centre());
                // The answer is about safe cells, so that is what it must prove.
                let request =
                    HintRequest { flags: shown.marked_cells(), near: centre, skips_mines: true };
                self.hints.start(SolverTask::Hint(shown.for_solver(), request), context);
            }
            BoardCommand::HintStep(steps) => self.hints.step(steps, context),
            BoardCommand::ToggleOdds => self.shows_odds = !self.shows_odds,
            BoardCommand::Undo => {
                if let Some(sketch) = self.earlier.pop_back() {
                    self.show(sketch, None, context);
                }
            }
            _ => {}
        }
    }

    pub(in crate::presenter) fn press(&mut self, button: CardButton, context: &mut Context) {
        self.note = None;
        let mut sketch = Sketch::clone(&self.sketch);
        match button {
            CardButton::Hint => self.handle(BoardCommand::Hint, context),
            CardButton::NextStep => self.hints.step(1, context),
            CardButton::Back => self.hints.step(-1, context),
            CardButton::Done => self.hints.clear(),
            CardButton::ShowMines => self.show_mines(context),
            CardButton::HideMines => self.change(sketch.with_mines_hidden(), None, context),
            CardButton::Clear => {
                self.change(Sketch::drawn(sketch.size(), |_| Face::Closed), None, context);
            }
            CardButton::Confirm => {
                sketch.doubtful = None;
                self.change(sketch, None, context);
            }
            _ => {}
        }
    }

    pub(in crate::presenter) fn clear_hint(&mut self) {
        self.hints.clear();
    }

    pub(in crate::presenter) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let is_for_study = answer.is_for(self.study_job.as_ref());
        let is_for_layout = answer.is_for(self.layout_job.as_ref());
        let is_for_hint = self.hints.is_waiting_for(&answer);
        match answer.solution {
            Solution::Study(study) if is_for_study => self.study = Some(study),
            Solution::Hint(hint) if is_for_hint => self.hints.show_answer(hint, context),
            Solution::AnyLayout(Some(layout)) if is_for_layout => {
                self.place_mines(&layout, context);
            }
            Solution::AnyLayout(None) if is_for_layout => {
                self.note = Some(PositionNote::NeedsWholeBoard);
            }
            _ => {}
        }
    }

    /// Shows another board, which Undo takes back. The odds wait to be asked for again.
    pub(in crate::presenter) fn replace(&mut self, sketch: Arc<Sketch>, context: &mut Context) {
        self.note = None;
        self.shows_odds = false;
        self.change(Arc::unwrap_or_clone(sketch), None, context);
        context.show_new_board();
    }

    fn ask_why(&mut self, cell: Cell, context: &mut Context) {
        let shown = &self.sketch.shown;
        let is_closed = matches!(shown.solver_face(cell), Face::Closed | Face::Flag);
        if self.remark(cell) == Some(Remark::Unseen) {
            self.note = Some(PositionNote::CellIsUnseen);
        } else if is_closed && self.allows(BoardCommand::Why(cell)) {
            self.hints.ask_why(shown.for_solver(), shown.marked_cells(), cell, context);
        }
    }

    fn change(&mut self, sketch: Sketch, made: Option<Move>, context: &mut Context) {
        if self.earlier.len() * self.sketch.size().area() as usize > MOST_CELLS_TO_UNDO {
            self.earlier.pop_front();
        }
        self.earlier.push_back(Arc::clone(&self.sketch));
        self.show(Arc::new(sketch), made, context);
    }

    /// `made` is the move on a cell that led to it, if one did.
    fn show(&mut self, sketch: Arc<Sketch>, made: Option<Move>, context: &mut Context) {
        let board = sketch.on_board();
        let before = mem::replace(&mut self.sketch, sketch);
        if board.spec().size() == self.board.spec().size() {
            let changed = self.board.change_to(board);
            match made {
                Some(made) => context.tell_move(made, changed),
                None => context.tell(Event::FacesChanged),
            }
        } else {
            self.board = board;
            context.show_new_board();
        }
        self.hints.clear();
        self.layout_job = None;
        if before.shown.for_solver() != self.sketch.shown.for_solver() {
            self.ask_solver(context);
        }
    }

    fn ask_solver(&mut self, context: &mut Context) {
        self.study = None;
        self.study_job = Some(context.start_job(SolverTask::Study(self.sketch.shown.clone())));
    }
}
