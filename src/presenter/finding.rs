//! What the review shows of one guess or one long pause: the odds, and the reasons page by page.

use std::sync::Arc;

use crate::engine::{Cell, Click, Face, Game, Position, Step};
use crate::solver::{CancelToken, Hint, HintKind, HintReason, HintRequest, Odds, Risk, SolveError};

/// The moment before a move.
#[derive(Debug)]
pub(super) struct Finding {
    position: Position,
    flags: Vec<Cell>,
    /// Where the move was made.
    cell: Cell,
    /// `None` for a safe move, after a long pause.
    risk: Option<Risk>,
    loses: bool,
    /// The flags without a mine that a losing chord went by.
    wrong_flags: Vec<Cell>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Explanation {
    /// Those of the guess, and of the best that there was.
    pub(super) odds: Option<Arc<Odds>>,
    pub(super) pages: Vec<Hint>,
}

impl Finding {
    pub(super) fn new(game: &Game, step: Step, risk: Option<Risk>) -> Self {
        let is_mine = |cell: Cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let mine = game.cells_to_open(step.click(), step.cell()).into_iter().find(|&c| is_mine(c));
        let mut wrong_flags = Vec::new();
        if mine.is_some() && step.click() == Click::Chord {
            wrong_flags.extend(game.spec().size().neighbours(step.cell()));
            wrong_flags.retain(|&cell| game.face(cell) == Face::Flag && !is_mine(cell));
        }
        // A chord's riskiest cell need not be the one that went off.
        let risk = match (risk, mine) {
            (Some(risk), Some(cell)) if !is_mine(risk.cell) => Some(Risk { cell, ..risk }),
            _ => risk,
        };
        Self {
            position: game.position(),
            flags: game.flagged_cells(),
            cell: risk.map_or(step.cell(), |risk| risk.cell),
            risk,
            loses: mine.is_some(),
            wrong_flags,
        }
    }

    /// What a guess gave up or a chord's wrong flag comes first, then the mine that went off, and
    /// last a safe cell.
    pub(super) fn explain(&self, token: &CancelToken) -> Result<Explanation, SolveError> {
        let why = |cell| Hint::for_cell(&self.position, &self.flags, cell, token);
        let odds = Odds::of(&self.position, token)?;
        let mut hints = Vec::new();
        if self.risk.is_some_and(|risk| risk.best > 0.0) && self.wrong_flags.is_empty() {
            hints.extend(Hint::reviewing(&self.position, self.cell, token)?);
        }
        if let Some(&flag) = self.wrong_flags.first() {
            let mut hint = Hint::given(flag, HintReason::Chorded, true);
            hint.marked.clone_from(&self.wrong_flags);
            hints.push(hint);
        }
        if self.loses {
            hints.extend(why(self.cell)?);
        }
        if self.risk.is_none() {
            hints.extend(self.simplest_safe_cell(token)?);
        } else if let Some(safe) = self.nearest_safe_cell(&odds) {
            hints.extend(why(safe)?);
        }
        let lowest = |risk: Risk| risk.safer.unwrap_or(risk.best);
        Ok(Explanation {
            odds: self.risk.map(|risk| Arc::new(odds.narrowed(risk.cell, lowest(risk)))),
            pages: without_repeats(hints.iter().flat_map(Hint::reasons)),
        })
    }

    fn nearest_safe_cell(&self, odds: &Odds) -> Option<Cell> {
        let safe = self.position.size().cells().filter(|&cell| odds.at(cell) == Some(0.0));
        safe.min_by_key(|cell| cell.squared_distance(self.cell))
    }

    /// What a hint would have shown.
    fn simplest_safe_cell(&self, token: &CancelToken) -> Result<Option<Hint>, SolveError> {
        let request = HintRequest { flags: self.flags.clone(), near: self.cell, skips_mines: true };
        let (_, hint) = Hint::with_odds(&self.position, &request, token)?;
        Ok(hint.filter(|hint| matches!(hint.kind, HintKind::Safe | HintKind::WrongFlag)))
    }
}

/// A mine and the safe cell beside it often have most of their proof in common.
fn without_repeats(pages: impl Iterator<Item = Hint>) -> Vec<Hint> {
    let mut told = Vec::new();
    let mut is_new = |page: &Hint| {
        let proof = page.proof().filter(|proof| !proof.suppose);
        let Some((proof, index)) = proof.zip(page.step_on_show()) else { return true };
        let step = &proof.steps[index];
        let claim = (step.numbers.clone(), step.cells.clone(), step.least, step.most);
        let is_new = !told.contains(&claim);
        told.push(claim);
        is_new
    };
    pages.filter(|page| is_new(page)).collect()
}
