//! Fair play: the mines move so that a forced guess never loses and, if strict, a needless one does.

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::{
    Cell, Changes, Click, Face, Game, GameRecord, Guesses, Layout, Position, Ruling, Seed,
};
use crate::solver::{CancelToken, Demand, Judge, NoLayout, Risk, SolveError};

/// What fair play remembers of one game.
#[derive(Debug, Default)]
pub(super) struct FairPlay {
    /// It has seen every open number. There is none before the first guess, after an undo, and
    /// while a case has it.
    judge: Option<Arc<Mutex<Judge>>>,
    /// The player has seen their numbers, so no later layout may change them.
    undone_cells: Arc<Vec<Cell>>,
    /// How often the mines have moved.
    redraws: u64,
    has_rescued: bool,
}

/// A move that is not plainly safe, with all that it takes to judge it on any thread.
#[derive(Debug)]
pub(super) struct Case {
    evidence: Evidence,
    cells: Vec<Cell>,
    guesses: Guesses,
    layout: Arc<Layout>,
    undone_cells: Arc<Vec<Cell>>,
    seed: Seed,
    redraws: u64,
}

#[derive(Debug)]
enum Evidence {
    Judge(Arc<Mutex<Judge>>),
    Position(Position),
}

/// What is to become of a move.
#[derive(Debug, Clone)]
pub(super) struct Judgement {
    judge: Arc<Mutex<Judge>>,
    /// `None` for a move that is proved safe.
    pub(super) verdict: Option<GuessVerdict>,
    /// The mines to make the move on, if they are others. An error says why there are none.
    pub(super) redrawn: Result<Option<Arc<Layout>>, NoLayout>,
}

/// What the numbers said of a guess.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GuessVerdict {
    pub(crate) risk: Risk,
    /// For a needless guess, the nearest cell that was proved safe.
    pub(crate) safe_cell: Option<Cell>,
}

impl FairPlay {
    /// For a game that has been played again from these steps: after an undo, or to resume it.
    pub(super) fn after(record: &GameRecord, game: &Game) -> Self {
        let steps = &record.steps;
        let undone_cells =
            if record.can_move_mines() { game.undone_cells(steps) } else { Vec::new() };
        Self {
            judge: None,
            undone_cells: Arc::new(undone_cells),
            redraws: steps.iter().filter(|step| step.moved_mines()).count() as u64,
            has_rescued: steps.iter().any(|step| step.ruling() == Some(Ruling::Rescued)),
        }
    }

    pub(super) fn has_moved_mines(&self) -> bool {
        self.redraws > 0
    }

    pub(super) fn has_rescued(&self) -> bool {
        self.has_rescued
    }

    pub(super) fn see(&self, changed: &Changes) {
        let Some(judge) = &self.judge else { return };
        let mut judge = judge.lock().unwrap_or_else(PoisonError::into_inner);
        for &(cell, face) in changed {
            if let Face::Open(number) = face {
                judge.see(cell, number);
            }
        }
    }

    /// `None` for a click that can be made as it is.
    pub(super) fn case(
        &mut self,
        game: &Game,
        click: Click,
        cell: Cell,
        seed: Seed,
    ) -> Option<Case> {
        let layout = game.layout()?;
        let cells = game.cells_to_open(click, cell);
        if cells.is_empty() || game.start_mark() == Some(cell) {
            return None;
        }
        if let Some(judge) = &self.judge
            && judge.lock().unwrap_or_else(PoisonError::into_inner).are_plainly_safe(&cells)
        {
            return None;
        }
        let evidence = match self.judge.take() {
            Some(judge) => Evidence::Judge(judge),
            None => Evidence::Position(game.position()),
        };
        Some(Case {
            evidence,
            cells,
            guesses: game.rules().guesses,
            layout: Arc::clone(layout),
            undone_cells: Arc::clone(&self.undone_cells),
            seed,
            redraws: self.redraws,
        })
    }

    /// Takes the judge back. Returns what to note on the move's step.
    pub(super) fn accept(&mut self, judgement: &Judgement) -> Option<Ruling> {
        self.judge = Some(Arc::clone(&judgement.judge));
        let is_forced = counts_as_forced(judgement.verdict?.risk);
        let has_moved = matches!(judgement.redrawn, Ok(Some(_)));
        self.redraws += u64::from(has_moved);
        self.has_rescued |= is_forced && has_moved;
        match (is_forced, has_moved) {
            (true, false) => Some(Ruling::Forced),
            (true, true) => Some(Ruling::Rescued),
            (false, true) => Some(Ruling::Punished),
            (false, false) => None,
        }
    }
}

impl Case {
    pub(super) fn decide(&self, token: &CancelToken) -> Result<Judgement, SolveError> {
        let shared = match &self.evidence {
            Evidence::Judge(judge) => Arc::clone(judge),
            Evidence::Position(position) => Arc::new(Mutex::new(Judge::of(position))),
        };
        let mut judge = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let verdict = GuessVerdict::of(&self.cells, &mut judge, token)?;
        let mut redrawn = Ok(None);
        if let Some(demand) = verdict.and_then(|verdict| self.unmet_demand(verdict.risk)) {
            let undone = self.undone_cells.iter().map(|&cell| (cell, self.layout.number(cell)));
            let mut rng = self.seed.rng_for_layout(self.redraws + 1);
            let layout = judge.redraw(&self.cells, demand, undone, &mut rng, token);
            redrawn = layout.map(|layout| Some(Arc::new(layout.with_start_of(&self.layout))));
        }
        token.check()?;
        drop(judge);
        Ok(Judgement { judge: shared, verdict, redrawn })
    }

    /// What the rules demand of the mines, unless they do that already.
    fn unmet_demand(&self, risk: Risk) -> Option<Demand> {
        let hits_mine = self.cells.iter().any(|&cell| self.layout.is_mine(cell));
        match (counts_as_forced(risk), hits_mine) {
            (true, true) => Some(Demand::AllSafe),
            (false, false) if self.guesses == Guesses::Strict => Some(Demand::SomeMine),
            _ => None,
        }
    }
}

impl GuessVerdict {
    /// `None` if the cells are proved safe.
    pub(super) fn of(
        cells: &[Cell],
        judge: &mut Judge,
        token: &CancelToken,
    ) -> Result<Option<Self>, SolveError> {
        let Some(risk) = judge.risk(cells, token)? else { return Ok(None) };
        let safe_cell = if risk.is_needless() { judge.nearest_safe(risk.cell) } else { None };
        Ok(Some(Self { risk, safe_cell }))
    }
}

/// Past the solver's budget, the player has the benefit of the doubt.
fn counts_as_forced(risk: Risk) -> bool {
    !risk.is_needless() || !risk.is_sure && risk.chance < 1.0
}
